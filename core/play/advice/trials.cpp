#include <algorithm>
#include <map>
#include <tuple>

#include "core/placement/placer/outline.h"
#include "core/placement/placer/placer.h"
#include "core/placement/placer/where_rule.h"
#include "core/play/advice/advice.h"
#include "core/play/advice/fair_moves.h"
#include "core/play/edits/choices_by_hand.h"
#include "core/steps/decide_crossings.h"

namespace terrain {
namespace {

constexpr std::size_t kPlacesTried = 4;

Action fix_by(BoardEdit edit) { return AcceptSuggestion{{{std::move(edit)}}}; }

/// The most open places in the ground, well apart and each in a square of its own.
Polyline barest_places(const Polygon& ground, const Board& board) {
  constexpr Inches kLeastApart = 5;
  Polyline places;
  const auto is_new = [&](Point spot) {
    return inside(ground, spot) && std::ranges::none_of(places, [&](Point other) {
             return distance(other, spot) < kLeastApart ||
                    (board.grid.has_squares() && board.square_at(other) == board.square_at(spot));
           });
  };
  Piece probe;
  probe.outline = Shared(Box{}.grown(kBase / 2).corners());
  PlaceRequest request = nearest_room(with_pose(probe, bounds(ground).centre(), 0), bounds(ground), is_new);
  request.appeal.room = 1;
  request.steps = 10;
  while (places.size() < 2 * kPlacesTried) {
    const std::optional<Placement> found = place(board, no_habits(), request);
    if (!found) break;
    places.push_back(found->piece.centre);
  }
  return places;
}

/// Pieces near the bare ground grow or move towards it, and new ones go on it.
std::vector<Action> for_bare_ground(const Plan& plan, const Polygon& ground) {
  const Board& board = plan.board;
  const Polyline places = barest_places(ground, board);
  if (places.empty()) return {};
  std::vector<const Piece*> near;
  for (const Piece& piece : board.pieces) {
    if (piece.kind != kScatter && !piece.hill() && !piece.house() && !board.is_held(piece) &&
        within_reach(*piece.outline, ground, 3))
      near.push_back(&piece);
  }
  std::ranges::sort(
      near, {}, [&places](const Piece* piece) { return std::pair{gap(*piece->outline, places.front()), piece->id}; });
  near.resize(std::min(near.size(), kPlacesTried));

  std::vector<Action> trials;
  for (const Piece* piece : near) {
    if (piece->square()) trials.push_back(fix_by(MovePiece{piece->id, places.front()}));
    if (plan.rules().type(piece->type).is_moulded() && piece->growth() == 1 && piece->square())
      trials.push_back(fix_by(ResizePiece{piece->id, 1.25}));
  }
  const std::vector<PieceChoice> choices = pieces_to_add(plan);
  std::size_t tried = 0;
  for (const Point spot : places) {
    const bool is_taken = board.grid.has_squares() && !is_among(board.square_at(spot), free_squares(board, spot));
    if (is_taken || ++tried > kPlacesTried) continue;
    for (const PieceChoice& choice : choices) {
      const PieceType& type = plan.rules().type(choice.type);
      if (keeps_to(plan.rules().usual_where, board,
                   with_pose(loose_piece(board, plan.rules().kind(choice.kind), type, 0), spot, 0)))
        trials.push_back(fix_by(AddPiece{choice, spot}));
    }
  }
  return trials;
}

std::vector<Action> for_crowding(const Plan& plan) {
  const Board& board = plan.board;
  std::vector<Action> trials;
  std::vector<Action> removals;
  for (const Piece& piece : board.pieces) {
    if (!piece.wants_room() || board.is_locked(piece) || trials.size() > 16 * kPlacesTried) continue;
    trials.push_back(fix_by(MovePiece{piece.id, piece.centre}));
    if (piece.is_placed()) continue;
    // A model is the size that it is.
    if (!plan.rules().type(piece.type).in_collection && piece.needs == Needs::Land)
      trials.push_back(fix_by(ResizePiece{piece.id, 0.7}));
    if (const std::optional<Square> own = piece.square(); own && !board.is_held(*own)) {
      for (const Square square : free_squares(board, piece.centre)) trials.emplace_back(ExchangeSquares{*own, square});
    }
    removals.emplace_back(RemovePiece{piece.id});
  }
  trials.insert(trials.end(), removals.begin(), removals.end());
  return trials;
}

std::vector<Action> for_river(const Plan& plan, const Polygon& banks) {
  const Board& board = plan.board;
  const auto* step = plan.rule_set->step<DecideCrossings>();
  std::vector<StepKey> keys = step != nullptr ? step->spare_crossings(plan) : std::vector<StepKey>();
  // A square with nothing in it has room on both banks, and the middle of the table serves both sides.
  std::ranges::sort(keys, {}, [&board](const StepKey& key) {
    const Square square = key.square().value_or(Square{});
    return std::tuple{!board.is_empty(square), distance(board.box_of(square).centre(), board.land.box().centre()),
                      square};
  });
  std::vector<Action> trials = mapped(keys, [](const StepKey& key) { return Action(AddCrossing{key, ""}); });
  if (!trials.empty()) return trials;
  // The first half of the banks is one side of the river.
  for (const std::size_t sixteenths : {4U, 3U, 5U, 2U, 6U}) {
    const Inches down = board.land.box().grown(-2).nearest(banks.at(banks.size() * sixteenths / 16)).y;
    trials.emplace_back(AddRoute{std::string(kRoad), {{0, down}, {board.land.width, down}}});
  }
  return trials;
}

}  // namespace

std::vector<PieceChoice> pieces_to_add(const Plan& plan) {
  const RuleTables& rules = plan.rules();
  const auto drawbacks = [&](const PieceChoice& choice) {
    const PieceType& type = rules.type(choice.type);
    return std::tuple{type.building, !type.is_moulded(), std::ranges::count(plan.board.pieces, type.id, &Piece::type),
                      -type.width * type.depth};
  };
  std::map<std::pair<int, bool>, PieceChoice> best;
  for (const TerrainKind& kind : kinds_on_offer(plan.board, rules, !plan.board.grid.has_squares())) {
    if (kind.id == kScatter || kind.last_resort || (plan.info().has_points() && kind.value <= 0) || !kind.is_suggested)
      continue;
    for (const std::string& type : kind.types) {
      if (rules.type(type).needs_river) continue;
      const PieceChoice choice{kind.id, type};
      PieceChoice& held = best.try_emplace({kind.value, rules.type(type).blocks_sight}, choice).first->second;
      if (drawbacks(choice) < drawbacks(held)) held = choice;
    }
  }
  return mapped(best, [](const auto& sort_and_choice) { return sort_and_choice.second; });
}

std::vector<Action> trials_for(const Plan& plan, const Finding& finding) {
  // The sides have a search of their own.
  if (finding.check == Check::OneSided || finding.check == Check::CutOff) return {};
  if (finding.check == Check::Crowded) return for_crowding(plan);
  if (finding.check == Check::RiverWithoutCrossing) return for_river(plan, finding.places.front());
  return for_bare_ground(plan, finding.places.front());
}

}  // namespace terrain
