#include "core/steps/roll_terrain.h"

#include <fmt/format.h>
#include <algorithm>
#include <bitset>

#include "core/base/text.h"
#include "core/placement/pieces/square_placement.h"
#include "core/steps/deal_half.h"
#include "core/steps/roll_entrances.h"

namespace terrain {
namespace {

bool rolled_a_piece(const Plan& plan, Square square, const StepKey& key, const TerrainKind* hill) {
  const RuleTables& rules = plan.rules();
  const Answer* roll = plan.answer(key);
  // Where something else has taken the hill's place, there is none for a second piece to stand on.
  const auto is_hill = [&rules](const Piece* piece) { return rules.kind(piece->kind).hill; };
  if (roll != nullptr && std::ranges::none_of(plan.board.pieces_in(square), is_hill)) return true;
  for (std::size_t repeat = 2; roll != nullptr; ++repeat) {
    if (hill == nullptr || roll->result != hill->id) return true;
    roll = plan.answer(key.with(repeat));
  }
  return false;
}

constexpr int kMostRows = 9;
constexpr std::size_t kMostGridSquares = std::size_t{26} * kMostRows;
std::size_t bit_of(Square square) {
  return (static_cast<std::size_t>(square.column) * kMostRows) + static_cast<std::size_t>(square.row);
}

bool is_first_roll(const StepKey& key) { return key == StepKey(key.topic(), key.square().value_or(Square{})); }

class RollTerrain : public Step {
 public:
  explicit RollTerrain(const RuleTables& rules) {
    for (const CardGroup& group : rules.deck().groups) {
      if (rules.find_table(group.result) != nullptr) traits.topics.push_back(group.result);
    }
    traits.affects_score = true;
  }

  void list_due(const Plan& plan, PromptList& due) const override {
    const TerrainKind* hill = plan.rules().find_hill();
    // Most red cards have their piece by now, and a look at the board is quicker than a search of the answers.
    std::bitset<kMostGridSquares> filled;
    for (const Piece& piece : plan.board.pieces) {
      const InSquare* place = piece.as<InSquare>();
      if (place != nullptr && (hill == nullptr || piece.kind != hill->id)) filled.set(bit_of(place->square));
    }
    for (const auto [square, card] : turned_cards(plan, due.stage().half)) {
      if (filled.test(bit_of(square))) continue;
      const CardGroup* group = plan.rules().deck().group_of(card);
      if (group == nullptr || std::ranges::count(traits.topics, group->result) == 0) continue;
      const std::string_view table = group->result;
      const StepKey first(table, square);
      if (rolled_a_piece(plan, square, first, hill) || is_decided_by_hand(plan, square)) continue;
      const bool on_hill = plan.is_answered(first);
      due.add(PromptBuilder{next_repeat(plan, first), on_hill ? "on the hill" : std::string(table) + " terrain", square}
                  .roll(plan.rules(), table,
                        on_hill ? "Roll for what is on " + square.name() + "’s hill"
                                : "Roll for " + square.name() + "’s terrain"));
    }
  }

  Changed apply(Plan& plan, const Prompt& prompt, const Answer& answer, LogEntry& entry) const override {
    const Square square = prompt.square.value_or(Square{});
    const TerrainKind& kind = plan.rules().kind(answer.result);
    entry.card = card_on(plan, square);
    if (kind.hill && !is_first_roll(prompt.key)) {
      entry.note = fmt::format("rolled {} again", answer.roll);
      entry.outcome = "A square has one hill at most, so this is rolled again.";
      return Changed::Facts;
    }
    const Id id =
        SquarePlacer(plan.board, plan.rules(), plan.dice_seed()).add(square, {kind.id, ""}, prompt.key.topic());
    face_road(plan, id);
    const Piece& piece = *plan.board.find(id);
    entry.note = fmt::format("rolled {}: {}", answer.roll, lower_case(piece.name));
    entry.outcome = kind.hill
                        ? "A hill. Roll again for what stands on it."
                        : kind_with_example(kind, plan.rules().type(piece.type)) + ". Any piece of that kind will do.";
    return Changed::Facts;
  }

  Changed undo(Plan& plan, const StepKey& key, const Answer& answer) const override {
    const TerrainKind* kind = plan.rules().find_kind(answer.result);
    if (kind == nullptr || (kind->hill && !is_first_roll(key))) return Changed::Facts;
    std::erase_if(plan.board.pieces, [&](const Piece& piece) {
      return piece.square() == key.square() && (is_first_roll(key) || !plan.rules().kind(piece.kind).hill);
    });
    return Changed::Facts;
  }
};

}  // namespace

SharedStep roll_terrain(const RuleTables& rules) { return std::make_shared<RollTerrain>(rules); }

}  // namespace terrain
