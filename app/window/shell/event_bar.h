#pragma once

#include <QWidget>

#include "app/window/menus/event_commands.h"

namespace terrain {

/// The row that says which table of which event is open, and leads to the others. It shows only for an event.
class EventBar : public QWidget {
  Q_OBJECT

 public:
  EventBar(const Session& session, const EventCommands& events, QWidget* parent);
};

}  // namespace terrain
