#pragma once

#include <cstdint>

#include "core/plan/plan.h"

namespace terrain {

/// Which of the players' words are shown beside a board.
enum class ShownWords : std::uint8_t { None, Title, TitleAndNotes };

/// The plan as it may be made public, in a picture or on the clipboard. It is the same board, without what that does
/// not show: other words, the rest of the collection, the ships' records, the comments of rule files, and any line of
/// the log that could tell of those.
Plan as_shown(const Plan& plan, ShownWords words = ShownWords::None);

}  // namespace terrain
