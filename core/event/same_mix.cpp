#include "core/event/same_mix.h"

#include <algorithm>
#include <ranges>
#include <set>
#include <utility>
#include <vector>

#include "core/analysis/balance/additions.h"
#include "core/base/find.h"
#include "core/placement/pieces/collection_limits.h"
#include "core/placement/pieces/moorings.h"
#include "core/plan/coast_options.h"
#include "core/play/actions.h"
#include "core/play/advice/balancing.h"
#include "core/play/edits/edit.h"
#include "core/steps/coast_steps.h"

namespace terrain {
namespace {

using KindsInSquare = std::vector<std::string>;

constexpr std::string_view kMixNote = "Given the same mix as the other tables";

KindsInSquare kinds_in(const Board& board, Square square) { return mapped(board.pieces_in(square), &Piece::kind); }

Plan with_squares_of(const Board& model, const Plan& plan) {
  const Grid grid = plan.board.grid;
  // The other half of a symmetric board follows by itself.
  std::vector<Square> squares = plan.board.is_symmetric ? squares_of(Half::Top, grid) : grid.squares();
  std::multiset<KindsInSquare> lacking;
  for (const Square square : squares) lacking.insert(kinds_in(model, square));
  Chance chance = plan.chance(StepKey("mix"), "squares");
  chance.shuffle(squares);
  std::erase_if(squares, [&](Square square) { return !lacking.extract(kinds_in(plan.board, square)).empty(); });
  if (squares.empty()) return plan;
  Edit edit(plan);
  for (const Square square : squares) edit.squares().fill(square, {});
  for (const Square square : squares) {
    Contents contents;
    for (const std::string& kind : *lacking.begin()) contents.push_back({kind, ""});
    lacking.erase(lacking.begin());
    edit.squares().fill(square, contents);
  }
  return edit.settle(squares).commit_merging("mix", std::string(kMixNote));
}

/// Lays a piece of a kind that the model has on its shore or its sea. Returns false where it still has to go on land.
bool add_by_shore(Edit& edit, const std::string& kind, const Board& model) {
  const auto moored = std::ranges::find_if(
      model.pieces, [&](const Piece& piece) { return piece.kind == kind && !model.land.box().contains(piece.centre); });
  if (moored == model.pieces.end()) return false;
  Chance chance = edit.plan.chance(moorings_key(), "mix");
  return moor(edit.plan.board, edit.rules(), moored->type, moorings_key(), chance) != nullptr ||
         moored->needs != Needs::Land;
}

Plan with_loose_pieces_of(const Board& model, const Plan& plan) {
  const int lot = plan.board.is_symmetric ? 2 : 1;
  std::map<std::string, int> surplus;
  for (const Piece& piece : plan.board.pieces) surplus[piece.kind] += static_cast<int>(!piece.square());
  for (const Piece& piece : model.pieces) surplus[piece.kind] -= static_cast<int>(!piece.square());
  Edit edit(plan);
  const Point centre = plan.board.land.box().centre();
  for (const Piece& piece : std::views::reverse(plan.board.pieces)) {
    if (piece.square() || surplus[piece.kind] < lot || (lot > 1 && piece.centre.y >= centre.y)) continue;
    surplus[piece.kind] -= lot;
    edit.remove(piece.id);
  }
  // The ids of the pieces that have gone must not come back, or their twins would take the new ones for them.
  const Plan fewer = edit.plan.board == plan.board ? plan : edit.settle().commit_merging("mix", std::string(kMixNote));
  Edit more(fewer);
  for (const auto& [kind, count] : surplus) {
    for (int added = lot; added <= -count; added += lot) {
      // A stand-in would only make the tables less alike.
      if (more.rules().has_collection && left_of(more.rules().kind(kind), more.plan.board, more.rules()) == 0) break;
      if (add_by_shore(more, kind, model)) continue;
      if (const std::optional<Point> place = evenest_open_place(more.plan.board, more.rules(), {kind, ""}))
        more.loose().add({kind, ""}, *place);
    }
  }
  return more.plan.board == fewer.board ? fewer : more.settle().commit_merging("mix", std::string(kMixNote));
}

Plan with_mix_of(const Plan& model, const Plan& plan) {
  return with_loose_pieces_of(model.board, plan.board.grid.has_squares() ? with_squares_of(model.board, plan) : plan);
}

}  // namespace

std::map<std::string, int> mix_of(const Plan& plan) {
  std::map<std::string, int> mix;
  for (const Piece& piece : plan.board.pieces) ++mix[piece.kind];
  for (const Route& route : plan.board.routes) mix[route.kind->id] = 1;
  return mix;
}

const Plan& model_table(const std::vector<Table>& tables) {
  std::map<std::map<std::string, int>, int> tables_with;
  for (const Table& table : tables) ++tables_with[mix_of(*table.plan)];
  return *std::ranges::min_element(tables, {}, [&tables_with](const Table& table) {
            return std::tuple{-tables_with.at(mix_of(*table.plan)), table.is_edited, table.plan->board.pieces.size()};
          })->plan;
}

std::string option_like(const Plan& model, std::string_view key, std::string_view value) {
  return std::string(key == kCoast && value == "roll" && model.board.coast ? model.fact(kCoast) : value);
}

std::map<std::string, int> mix_beyond(const Plan& model, const Plan& plan) {
  std::map<std::string, int> surplus = mix_of(plan);
  for (const auto& [kind, count] : mix_of(model)) surplus[kind] -= count;
  std::erase_if(surplus, [](const std::pair<const std::string, int>& each) { return each.second == 0; });
  return surplus;
}

Plan cut_down_to(const Plan& other, Plan plan) {
  const Board before = plan.board;
  for (const Piece& piece : std::views::reverse(before.pieces)) {
    // Its twin or its house may have taken it along.
    if (plan.board.find(piece.id) != nullptr && mix_beyond(other, plan)[piece.kind] > 0)
      plan = apply_action(plan, RemovePiece{piece.id});
  }
  return plan.board == before ? plan : balance_by_moves(plan);
}

Plan made_like(const Plan& model, const Plan& plan) {
  // A building that moves rolls for its garden again.
  return with_mix_of(model, balance_by_moves(with_mix_of(model, plan)));
}

}  // namespace terrain
