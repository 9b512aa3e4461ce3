#pragma once

#include <QWidget>
#include <functional>

#include "core/document/document.h"

namespace terrain {

/// Asks what an event is to be, starting from `usual`, and returns false if the player thinks better of it. `choose`
/// gives the event a collection and its name. `take` gets the event and how many tables it is to have, and returns
/// false to have the question asked again.
bool ask_for_event(Event usual, std::function<void(Event&)> choose, QWidget& window,
                   const std::function<bool(const Event&, int)>& take);

}  // namespace terrain
