#include "core/rule_sets/bolt_action/bolt_action.h"

#include <fmt/format.h>
#include <algorithm>

#include "core/base/find.h"
#include "core/base/text.h"
#include "core/rule_sets/bolt_action/plots.h"
#include "core/rule_sets/bolt_action/route_lines.h"
#include "core/steps/deal_half.h"

namespace terrain::bolt {
namespace {

constexpr std::array<std::string_view, 3> kDetails{"garden", "garden-side", "facing"};

bool is_detail(const StepKey& key) { return is_among(key.topic(), kDetails); }

class RollPlots : public Step {
 public:
  RollPlots() : Step({.topics = {"terrain", "field", "wood", "hill", "building", "storeys"}, .affects_score = true}) {
    traits.topics.emplace_back(named_key({}).topic());
    traits.topics.insert(traits.topics.end(), kDetails.begin(), kDetails.end());
  }

  void list_due(const Plan& plan, PromptList& due) const override {
    for (const Square square : squares_of(due.stage().half, plan.board.grid)) {
      if (due.is_full()) return;
      if (const PieceType* named = named_type_on(plan, square); named != nullptr && !is_decided_by_hand(plan, square)) {
        due.add(PromptBuilder{named_key(square), named->name, square}.choose({offer("lay", "Lay " + named->name)}, ""));
        continue;
      }
      std::string_view table = table_due(plan, square);
      if (table.empty() || is_decided_by_hand(plan, square)) table = detail_due(plan, square);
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
      const std::string& label = drawn_label(plan, entry);
      entry.note = fmt::format("rolled {}: {}", answer.roll, lower_case(label));
      entry.outcome =
          prompt.key.topic() == "facing" ? fmt::format("It faces {}, with north at 12.", label) : label + ".";
    }
    if (prompt.is_detail) {
      follow_detail(plan, prompt.key);
    } else if (const TerrainKind* kind = plan.rules().find_kind(answer.result)) {
      add_dealt_piece(plan, square, *kind, regional_type(plan.board, plan.rules(), *kind));
      entry.outcome = kind_with_example(*kind, regional_type(plan.board, plan.rules(), *kind)) + ".";
    }
    return Changed::Facts;
  }

  Changed undo(Plan& plan, const StepKey& key, const Answer& /*answer*/) const override {
    if (is_detail(key)) {
      follow_detail(plan, key);
    } else {
      std::erase_if(plan.board.pieces,
                    [&key, before = plan.board](const Piece& piece) { return before.home_of(piece) == key.square(); });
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
