#pragma once

#include "core/play/edits/action.h"

/// The changes by hand to pieces, routes, the shore, a battle and settings, and rerolls. `apply_action` calls them.
namespace terrain {

Plan perform(const Plan& plan, const FillSquare& action);
Plan perform(const Plan& plan, const ExchangeSquares& action);
Plan perform(const Plan& plan, const PlacePieces& action);
Plan perform(const Plan& plan, AllowOverlap action);
Plan perform(const Plan& plan, const SetKind& action);
Plan perform(const Plan& plan, const RenamePiece& action);
Plan perform(const Plan& plan, SetBlocksSight action);
Plan perform(const Plan& plan, SetHeight action);
Plan perform(const Plan& plan, const AddPiece& action);
Plan perform(const Plan& plan, const ReplacePiece& action);
Plan perform(const Plan& plan, RemovePiece action);
Plan perform(const Plan& plan, DressTable action);

Plan perform(const Plan& plan, const LayRoute& action);
Plan perform(const Plan& plan, const ChangeCrossing& action);
Plan perform(const Plan& plan, const AddCrossing& action);
Plan perform(const Plan& plan, const AddRoute& action);
Plan perform(const Plan& plan, SetRouteWidth action);
Plan perform(const Plan& plan, RemoveRoute action);
Plan perform(const Plan& plan, AddBend action);
Plan perform(const Plan& plan, MoveBend action);
Plan perform(const Plan& plan, RemoveBend action);
Plan perform(const Plan& plan, MoveShore action);
Plan perform(const Plan& plan, LayShore action);

Plan perform(const Plan& plan, SetWind action);
Plan perform(Plan plan, const SetFleets& action);
Plan perform(Plan plan, AimAt action);
Plan perform(Plan plan, CrossOffCrew action);
Plan perform(Plan plan, const RepairHit& action);
Plan perform(Plan plan, CaptureShip action);
Plan perform(Plan plan, DrawTurnCard action);

Plan perform(const Plan& plan, ResizeTable action);
Plan perform(Plan plan, const SetOption& action);
Plan perform(const Plan& plan, const Customise& action);
Plan perform(Plan plan, const SetMarkers& action);
Plan perform(Plan plan, const SetTitle& action);
Plan perform(Plan plan, const SetUnderlay& action);

/// What is locked stays, and a ChoiceError gives the reason where nothing can be rolled again.
Plan perform(const Plan& plan, const Reroll& action);

}  // namespace terrain
