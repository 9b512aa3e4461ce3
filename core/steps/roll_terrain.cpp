#include "core/steps/deal_half.h"

#include <fmt/format.h>
#include <algorithm>

#include "core/base/find.h"
#include "core/base/text.h"
#include "core/placement/pieces/square_placement.h"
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

bool is_first_roll(const StepKey& key) { return key == StepKey(key.topic(), key.square().value_or(Square{})); }

class RollTerrain : public Step {
 public:
  explicit RollTerrain(const RuleTables& rules) : Step({.topics = {}, .affects_score = true}) {
    for (const CardGroup& group : rules.deck().groups) {
      if (rules.find_table(group.result) != nullptr) traits.topics.push_back(group.result);
    }
  }

  void list_due(const Plan& plan, PromptList& due) const override {
    const TerrainKind* hill = plan.rules().find_hill();
    const Deck& deck = plan.rules().deck();
    std::vector<TurnedCard> cards = turned_cards(plan, due.stage().half);
    // Most red cards have their piece by now, and a look at the board is quicker than a search of the answers.
    for (const Piece& piece : plan.board.pieces) {
      const auto card = std::ranges::find(cards, piece.square(), &TurnedCard::square);
      if (card != cards.end() && (hill == nullptr || piece.kind != hill->id)) cards.erase(card);
    }
    std::ranges::sort(cards, {}, &TurnedCard::square);
    for (const auto [square, card] : cards) {
      const CardGroup* group = deck.group_of(card);
      if (group == nullptr || !is_among(group->result, traits.topics)) continue;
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
    if (kind.hill && !is_first_roll(prompt.key))
      return describe(entry, fmt::format("rolled {} again", answer.roll),
                      "A square has one hill at most, so this is rolled again.");
    const Id id =
        SquarePlacer(plan.board, plan.rules(), plan.dice_seed()).add(square, {kind.id, ""}, prompt.key.topic());
    face_road(plan, id);
    const Piece& piece = *plan.board.find(id);
    const std::string note = fmt::format("rolled {}: {}", answer.roll, lower_case(piece.name));
    if (kind.hill) return describe(entry, note, "A hill. Roll again for what stands on it.");
    return describe(entry, note,
                    kind_with_example(kind, plan.rules().type(piece.type)) + ". Any piece of that kind will do.");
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
