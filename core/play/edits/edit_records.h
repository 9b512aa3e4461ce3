#pragma once

#include "core/plan/plan.h"

/// What a plan's records say of players' work on it.
namespace terrain {

/// True when the plan holds something that its seed alone would not give again.
bool has_edits(const Plan& plan);
/// True as well once it has a title or notes, or cards have been drawn during the game.
bool is_worth_saving(const Plan& plan);
/// True for a piece that players have changed, added or locked, or that fills a square which they have decided.
bool is_players_own(const Piece& piece, const Plan& plan);

}  // namespace terrain
