#pragma once

#include <string_view>
#include <vector>
#include "core/rules/card.h"

namespace terrain {

/// The cards that words such as "QD", "hearts", "2-5", "red faces", "aces" or "7 to 10 of clubs" stand for, in the
/// order of the pack. There are none for other words.
std::vector<Card> cards_called(std::string_view words);

}  // namespace terrain
