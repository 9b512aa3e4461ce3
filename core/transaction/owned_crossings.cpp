#include <fmt/format.h>

#include "core/base/text.h"
#include "core/placement/collection/usage.h"
#include "core/placement/symmetry/mirror.h"
#include "core/transaction/consequences.h"

namespace terrain {
namespace {

/// Takes so many of the crossing's kind, or else of the other supply, and returns that kind. It is null for neither.
const CrossingKind* supplied_kind(const Crossing& crossing, int count, const Board& board, const RuleTables& rules,
                                  Collection& left) {
  if (take_crossings(left, crossing.kind, count)) return rules.find_crossing(crossing.kind);
  const CrossingKind* other = find_where(rules.crossings, [&crossing](const CrossingKind& kind) {
    return supply_of(kind.id) != supply_of(crossing.kind);
  });
  const bool will_do = other != nullptr && (carries_road(crossing, board) || supply_of(other->id) == kFord);
  return will_do && take_crossings(left, other->id, count) ? other : nullptr;
}

}  // namespace

void keep_crossings_owned(Transaction& change) {
  Board& board = change.plan.board;
  const RuleTables& rules = change.plan.rules();
  if (!rules.collection->lists(kBridge) && !rules.collection->lists(kFord)) return;
  Collection left = *rules.collection;
  std::vector<Crossing> kept;
  // Twins are supplied together. The first takes for both, and leaves here the kind that the second is to be.
  std::map<StepKey, const CrossingKind*> supplied;
  for (Crossing crossing : board.crossings) {
    const Crossing* twin = board.is_symmetric ? twin_among(board.crossings, crossing, board.land) : nullptr;
    if (twin != nullptr && (twin->key == crossing.key || twin->kind != crossing.kind)) twin = nullptr;
    const CrossingKind* kind = supplied.contains(crossing.key)
                                   ? supplied.at(crossing.key)
                                   : supplied_kind(crossing, twin != nullptr ? 2 : 1, board, rules, left);
    if (twin != nullptr) supplied[twin->key] = kind;
    if (kind == nullptr) continue;
    crossing.kind = kind->id;
    crossing.name = kind->name;
    crossing.kind_name = kind->kind_name;
    crossing.has_landings = kind->has_landings;
    kept.push_back(std::move(crossing));
  }
  board.crossings = std::move(kept);
  if (change.entry == nullptr) return;
  const CrossingKind* decided = rules.find_crossing(change.plan.result(change.entry->key));
  if (decided == nullptr || !rules.collection->lists(supply_of(decided->id))) return;
  const Crossing* laid = find_in(board.crossings, change.entry->key, &Crossing::key);
  if (laid == nullptr) {
    change.remark(fmt::format("No {} is left, so there is none here.", supply_of(decided->id)));
  } else if (laid->kind != decided->id) {
    change.remark(fmt::format("No {} is left, so it is a {}.", supply_of(decided->id), lower_case(laid->name)));
  }
}

}  // namespace terrain
