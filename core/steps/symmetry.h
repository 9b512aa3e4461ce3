#pragma once

#include <cstdint>

#include "core/plan/step.h"

/// Boards on which each piece, route, crossing, zone and objective has a twin under a half turn.
namespace terrain {

/// What has happened to a symmetric plan.
enum class Happening : std::uint8_t { Answered, TookBack, Edited };

/// Does to the twins what has been done since `before`, and `entry` says where that keeps a piece off the board. It
/// leaves a plan that is not symmetric alone. Throws ChoiceError for an edit whose twin the collection has no route
/// for.
void keep_symmetric(Plan& plan, const Plan& before, Happening happening, LogEntry* entry = nullptr);

/// Makes the other half the twin of this one, once.
void copy_half(Plan& plan, Half half);

/// The bottom half of a symmetric board is dealt no cards. Once the board is no longer so, those of its squares that
/// are empty are dealt again, unless the board is finished. Throws ChoiceError for a table with a coast.
void begin_symmetry(Plan& plan);
void end_symmetry(Plan& plan);

}  // namespace terrain
