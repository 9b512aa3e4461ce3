#include "core/rule_sets/bolt_action/steps.h"

#include <fmt/format.h>
#include <algorithm>

#include "core/base/text.h"
#include "core/rule_sets/bolt_action/plots.h"
#include "core/rule_sets/bolt_action/route_lines.h"
#include "core/steps/deal_half.h"

namespace terrain::bolt {
namespace {

constexpr std::array<std::string_view, 3> kDetails{"garden", "garden-side", "facing"};

/// The table that the square's card, or its first roll, calls for next. Empty once its piece is known.
std::string_view table_due(const Plan& plan, Square square) {
  const RuleTables& rules = plan.rules();
  std::string_view table = table_for_card(plan, square);
  if (table.empty() || is_decided_by_hand(plan, square)) return {};
  const Answer* first = plan.answer(StepKey(table, square));
  if (first == nullptr) return table;
  table = rules.table(table).row_for(std::clamp(first->roll, 1, rules.table(table).dice.sides)).result;
  return rules.find_table(table) != nullptr && !plan.is_answered(StepKey(table, square)) ? table : std::string_view();
}

bool is_detail(const StepKey& key) { return std::ranges::count(kDetails, key.topic()) > 0; }

/// A building that players have put down stays there until it has a garden to fit or a way to face.
bool lays_plot(const Plan& plan, const StepKey& detail) {
  const Square square = detail.square().value_or(Square{});
  return detail.topic() != "garden" || (is_road_square(plan.board, square) && !is_decided_by_hand(plan, square));
}

class RollPlots : public Step {
 public:
  RollPlots() {
    traits.topics = {"terrain", "field", "wood", "hill", "building", "storeys", std::string(named_key({}).topic())};
    traits.topics.insert(traits.topics.end(), kDetails.begin(), kDetails.end());
    traits.affects_score = true;
  }

  void list_due(const Plan& plan, PromptList& due) const override {
    for (const Square square : squares_of(due.stage().half, plan.board.grid)) {
      if (due.is_full()) return;
      if (const PieceType* named = named_type_on(plan, square); named != nullptr && !is_decided_by_hand(plan, square)) {
        due.add(PromptBuilder{named_key(square), named->name, square}.choose({offer("lay", "Lay " + named->name)}, ""));
        continue;
      }
      std::string_view table = table_due(plan, square);
      if (table.empty()) table = detail_due(plan, square);
      if (table.empty()) continue;
      std::string subject(table == "storeys" ? "house" : table);
      std::ranges::replace(subject, '-', ' ');
      Prompt prompt = PromptBuilder{StepKey(table, square), "the " + subject, square}.roll(
          plan.rules(), table, fmt::format("Roll for {}’s {}", square.name(), subject));
      if (table == "facing" && plan.option("facing") == "order-die") prompt.ask = SpinArrow{};
      prompt.is_detail = is_detail(prompt.key);
      due.add(std::move(prompt));
    }
  }

  Changed apply(Plan& plan, const Prompt& prompt, const Answer& answer, LogEntry& entry) const override {
    const Square square = prompt.square.value_or(Square{});
    entry.card = card_on(plan, square);
    if (prompt.choice() != nullptr) {
      const PieceType& type = plan.rules().type(plan.rules().deck().group_of(entry.card.value_or(Card{}))->result);
      add_dealt_piece(plan, square, plan.rules().kind_of(type), type);
      return describe(entry, "Laid " + type.name);
    }
    if (std::holds_alternative<SpinArrow>(prompt.ask)) {
      plan.answers.at(prompt.key).result = std::to_string(answer.roll % 360);
      entry.note = fmt::format("faces {}°", answer.roll % 360);
      entry.outcome = fmt::format("It faces the way that the order die’s arrow points: {}°.", answer.roll % 360);
    } else {
      const std::string& label = rolled_row(plan, entry).label;
      entry.note = fmt::format("rolled {}: {}", answer.roll, lower_case(label));
      entry.outcome =
          prompt.key.topic() == "facing" ? fmt::format("It faces {}, with north at 12.", label) : label + ".";
    }
    if (prompt.is_detail) {
      if (lays_plot(plan, prompt.key)) lay_plot(plan, square);
    } else if (const TerrainKind* kind = plan.rules().find_kind(answer.result)) {
      add_dealt_piece(plan, square, *kind, regional_type(plan.board, plan.rules(), *kind));
      entry.outcome = kind_with_example(*kind, regional_type(plan.board, plan.rules(), *kind)) + ".";
    }
    return Changed::Facts;
  }

  Changed undo(Plan& plan, const StepKey& key, const Answer& /*answer*/) const override {
    if (!is_detail(key)) {
      std::erase_if(plan.board.pieces,
                    [&key, before = plan.board](const Piece& piece) { return before.home_of(piece) == key.square(); });
    } else if (lays_plot(plan, key)) {
      lay_plot(plan, key.square().value_or(Square{}));
    }
    return Changed::Facts;
  }

  /// A new building still rolls for its garden and facing. Anything else that a player has put in a square needs no
  /// roll.
  void revise_for_square(Plan& plan, Square decided) const override {
    const std::vector<const Piece*> pieces = plan.board.pieces_in(decided);
    const bool is_new_building =
        pieces.size() == 1 && plan.rules().type(pieces.front()->type).building && !pieces.front()->entrance;
    for (const std::string_view topic : kDetails) {
      plan.erase_answers(StepKey(topic, decided));
      if (!is_new_building) plan.answers[StepKey(topic, decided)] = Answer::skipped();
    }
  }

  void follow(Plan& plan, Changed changed) const override {
    if (changed == Changed::Layout) tend_plots(plan);
  }
};

}  // namespace

SharedStep roll_plots() { return std::make_shared<RollPlots>(); }

}  // namespace terrain::bolt
