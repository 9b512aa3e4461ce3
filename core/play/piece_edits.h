#pragma once

#include "core/play/actions.h"

namespace terrain {

/// The actions on squares and pieces, for `apply_action`.
Plan perform(const Plan& plan, const FillSquare& action);
Plan perform(const Plan& plan, const ExchangeSquares& action);
Plan perform(const Plan& plan, MovePiece action);
Plan perform(const Plan& plan, RotatePiece action);
Plan perform(const Plan& plan, ResizePiece action);
Plan perform(const Plan& plan, const RenamePiece& action);
Plan perform(const Plan& plan, SetBlocksSight action);
Plan perform(const Plan& plan, const AddPiece& action);
Plan perform(const Plan& plan, const ReplacePiece& action);
Plan perform(const Plan& plan, SwapPieces action);
Plan perform(const Plan& plan, RemovePiece action);

}  // namespace terrain
