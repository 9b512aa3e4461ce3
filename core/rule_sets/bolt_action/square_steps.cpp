#include "core/rule_sets/bolt_action/square_steps.h"

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/rule_sets/bolt_action/plots.h"
#include "core/rule_sets/bolt_action/roadsides.h"
#include "core/rule_sets/bolt_action/route_lines.h"
#include "core/rule_sets/bolt_action/stages.h"

namespace terrain::bolt {
namespace {

constexpr int kCardsInHalf = 12;
constexpr std::array<std::string_view, 3> kDetails{"garden", "garden-side", "facing"};

/// The table that the square's card, or its first roll, calls for next. Empty once its piece is known.
std::string_view table_due(const Plan& plan, const RuleTables& rules, Square square) {
  std::string_view table = table_for_card(plan, rules, square);
  if (table.empty() || is_decided_by_hand(plan, square)) return {};
  const Answer* first = plan.answer(square_key(table, square));
  if (first == nullptr) return table;
  table = rules.table(table).row_for(std::clamp(first->roll, 1, rules.table(table).die)).result;
  return rules.find_table(table) != nullptr && !plan.is_answered(square_key(table, square)) ? table
                                                                                            : std::string_view();
}

std::string_view detail_due(const Plan& plan, const RuleTables& rules, Square square) {
  const std::vector<const Piece*> pieces = plan.board.pieces_in(square);
  if (pieces.empty() || plan.board.locked_squares.contains(square)) return {};
  const auto is_due = [&](std::string_view topic) { return !plan.is_answered(square_key(topic, square)); };
  if (rules.type(pieces.front()->type).building) {
    if (is_due("garden")) return "garden";
    if (rules.find_kind(plan.result(square_key("garden", square))) != nullptr && is_due("garden-side"))
      return "garden-side";
  }
  return is_due("facing") && !is_road_square(plan, square) ? "facing" : "";
}

std::optional<Prompt> square_prompt(const Plan& plan, const RuleTables& rules, PromptBuilder builder, Square square) {
  std::string_view table = table_due(plan, rules, square);
  if (table.empty()) table = detail_due(plan, rules, square);
  if (table.empty()) return std::nullopt;
  std::string subject(table == "storeys" ? "house" : table);
  std::ranges::replace(subject, '-', ' ');
  builder.key = square_key(table, square);
  builder.title = fmt::format("{}: the {}", square.name(), subject);
  builder.square = square;
  const std::string action = fmt::format("Roll for {}’s {}", square.name(), subject);
  return table == "facing" && plan.option("facing") == "order-die" ? builder.spin(action)
                                                                   : builder.roll(rules, table, action);
}

bool is_detail(const LogEntry& entry) {
  return entry.step == LogEntry::Step::Spin || std::ranges::count(kDetails, entry.table) > 0;
}

void apply_square_roll(Plan& plan, const RuleTables& rules, Square square, LogEntry& entry) {
  entry.card = card_on(plan, square);
  if (entry.step == LogEntry::Step::Spin) {
    plan.answers.at(entry.key).result = std::to_string(entry.roll % 360);
    entry.note = fmt::format("faces {}°", entry.roll % 360);
    entry.outcome = fmt::format("It faces the way that the order die’s arrow points: {}°.", entry.roll % 360);
  } else {
    const TableRow& row = rules.table(entry.table).row_for(entry.roll);
    entry.note = fmt::format("rolled {}: {}", entry.roll, lower_case(row.label));
    entry.outcome =
        entry.table == "facing" ? fmt::format("It faces {}, with north at 12.", row.label) : row.label + ".";
  }
  if (is_detail(entry)) {
    if (entry.table != "garden") lay_plot(plan, rules, square);
  } else if (const TerrainKind* kind = rules.find_kind(plan.result(entry.key))) {
    add_rolled_piece(plan, rules, square, *kind);
    entry.outcome = kind_with_example(*kind, regional_type(plan.board, rules, *kind)) + ".";
  }
}

}  // namespace

Deck deck_of(const Plan& plan, const RuleTables& rules) {
  // House rules that make up the deck take the place of the options.
  if (std::ssize(rules.deck.cards()) == kCardsInHalf) return rules.deck;
  const int terrain = whole_number_in(plan.option("terrain-cards"), 0, kCardsInHalf);
  const int buildings = whole_number_in(plan.option("building-cards"), 0, kCardsInHalf - terrain);
  Deck deck = rules.deck;
  const std::array counts{terrain, buildings, kCardsInHalf - terrain - buildings};
  for (std::size_t group = 0; group < counts.size(); ++group)
    deck.groups.at(group).cards.resize(static_cast<std::size_t>(counts.at(group)));
  return deck;
}

std::vector<Prompt> half_prompts(const Plan& plan, const RuleTables& rules, Half half, std::size_t most) {
  const PromptBuilder builder{"", half == Half::Top ? kTopStage : kBottomStage, "", std::nullopt,
                              half == Half::Top ? kFirstPlayer : kSecondPlayer};
  const std::vector<Square> squares = squares_of(half, plan.board.grid);
  std::vector<Prompt> prompts;
  for (const Square square : squares) {
    if (std::optional<Prompt> roll = square_prompt(plan, rules, builder, square)) prompts.push_back(*std::move(roll));
  }
  prompts = with_card_prompts(std::move(prompts), plan, deck_of(plan, rules), half, builder.stage, builder.who, most);
  if (!prompts.empty()) return prompts;
  for (const Square square : squares) {
    if (prompts.size() < most && is_road_square(plan, square))
      std::ranges::move(roadside_prompts(plan, rules, builder, square), std::back_inserter(prompts));
  }
  return prompts;
}

bool every_square_is_known(const Plan& plan, const RuleTables& rules) {
  return std::ranges::all_of(plan.board.grid.squares(), [&](Square square) {
    return is_decided_by_hand(plan, square) || (card_on(plan, square) && table_due(plan, rules, square).empty());
  });
}

void apply_square_step(Plan& plan, const RuleTables& rules, LogEntry& entry) {
  if (!entry.square || entry.card) {
    word_dealing(rules, entry);
  } else if (entry.key.starts_with(kRoadsideTopic)) {
    apply_roadside_roll(plan, rules, *entry.square, entry);
  } else {
    apply_square_roll(plan, rules, *entry.square, entry);
  }
}

void take_back_square_step(Plan& plan, const RuleTables& rules, const LogEntry& entry) {
  if (!entry.square || entry.roll == 0 || entry.key.starts_with(kRoadsideTopic) || entry.table == "garden") return;
  if (is_detail(entry)) {
    lay_plot(plan, rules, *entry.square);
  } else {
    const Board before = plan.board;
    std::erase_if(plan.board.pieces, [&](const Piece& piece) { return before.home_of(piece) == entry.square; });
  }
}

void settle_square(Plan& plan, const RuleTables& rules, Square square) {
  decide_by_hand(plan, square);
  const std::vector<const Piece*> pieces = plan.board.pieces_in(square);
  const bool is_new_building =
      pieces.size() == 1 && rules.type(pieces.front()->type).building && !pieces.front()->entrance;
  for (const std::string_view topic : kDetails) {
    plan.erase_answers(square_key(topic, square));
    if (!is_new_building) plan.answers[square_key(topic, square)] = Answer::by_hand("");
  }
}

}  // namespace terrain::bolt
