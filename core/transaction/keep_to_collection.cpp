#include "core/transaction/keep_to_collection.h"

#include <fmt/format.h>
#include <algorithm>

#include "core/base/text.h"
#include "core/placement/collection/substitution.h"
#include "core/placement/collection/usage.h"

namespace terrain {
namespace {

/// True for a piece that the program has picked, and that was not there before an edit.
bool must_fit(const Piece& piece, const Transaction& change) {
  const InSquare* place = piece.as<InSquare>();
  const bool was_picked = place != nullptr ? !place->type_was_chosen : piece.house() || !piece.placed_by.empty();
  const Piece* earlier = change.cause == ChangeCause::Edit ? change.before().board.find(piece.id) : nullptr;
  return change.entry != nullptr && was_picked && !change.plan.board.is_locked(piece) &&
         (earlier == nullptr || earlier->type != piece.type);
}

/// A route that is new takes the width of the owned sections.
void give_routes_owned_widths(Transaction& change) {
  Board& board = change.plan.board;
  for (Route& route : board.routes) {
    const bool was_there = change.cause == ChangeCause::Edit
                               ? std::ranges::count(change.before().board.routes, route) > 0
                               : board.is_fixed(route.kind->id);
    if (!was_there) route.width = owned_width(*route.kind, *change.plan.rules().collection).value_or(route.width);
  }
}

void name_owned_piece(const Board& before, const Board& board, LogEntry& entry) {
  const auto piece = std::ranges::find_if(board.pieces, [&before](const Piece& each) {
    return before.find(each.id) != nullptr && before.find(each.id)->type != each.type;
  });
  if (piece == board.pieces.end()) return;
  entry.note += fmt::format(" ({})", piece->name);
  entry.outcome = fmt::format("From the shelf: {} ({}).", piece->name, piece->kind_name);
}

}  // namespace

void keep_routes_and_pieces_owned(Transaction& change) {
  Plan& plan = change.plan;
  if (!plan.rules().has_collection) return;
  LogEntry* entry = change.entry;
  const Board before = plan.board;
  std::vector<std::string> remarks = keep_routes_to_collection(plan.board, *plan.rules().collection);
  give_routes_owned_widths(change);
  const RollTable* table = entry != nullptr ? plan.rules().find_table(entry->table) : nullptr;
  Chance chance = plan.chance(entry != nullptr ? entry->key : StepKey(), "shelf");
  const bool is_shared = plan.rule_set->hooks.share_of_collection && change.cause == ChangeCause::Answer;
  const auto substitute = [&] {
    const std::optional<RuleTables> share =
        is_shared ? std::optional(plan.rule_set->hooks.share_of_collection(plan)) : std::nullopt;
    const Substitution how{share ? *share : plan.rules(), table, chance,
                           [&plan](const Piece& piece) { return plan.legal_spots(piece.placed_by); },
                           [&change](const Piece& piece) { return must_fit(piece, change); }};
    std::ranges::move(substitute_owned_pieces(plan.board, how), std::back_inserter(remarks));
  };
  substitute();
  if (plan.board != before) {
    // Doors, gardens and crossings follow the change, and a new garden must be an owned one too.
    change.note(Changed::Layout);
    change.settle();
    substitute();
  }
  if (entry == nullptr) return;
  if (remarks.empty()) name_owned_piece(before, plan.board, *entry);
  for (const std::string& sentence : remarks) change.remark(sentence);
  if (is_shared && !remarks.empty() && !plan.board.is_symmetric)
    entry->outcome += " Each side has its share of the collection.";
}

void keep_crossings_owned(Transaction& change) {
  Plan& plan = change.plan;
  if (!plan.rules().has_collection) return;
  keep_crossings_to_collection(plan.board, plan.rules());
  if (change.entry == nullptr) return;
  const CrossingKind* decided = plan.rules().find_crossing(plan.result(change.entry->key));
  if (decided == nullptr || !plan.rules().collection->lists(supply_of(decided->id))) return;
  const auto laid = std::ranges::find(plan.board.crossings, change.entry->key, &Crossing::key);
  if (laid == plan.board.crossings.end()) {
    change.remark(fmt::format("No {} is left, so there is none here.", supply_of(decided->id)));
  } else if (laid->kind != decided->id) {
    change.remark(fmt::format("No {} is left, so it is a {}.", supply_of(decided->id), lower_case(laid->name)));
  }
}

}  // namespace terrain
