#include "core/steps/deal_half.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>
#include "core/base/text.h"

namespace terrain {
namespace {

std::string deal_key(Half half) { return "deal/" + std::string(name_of(half)); }

std::string_view table_for(const CardGroup* group, const RuleTables& rules) {
  return group != nullptr && rules.find_table(group->result) != nullptr ? std::string_view(group->result)
                                                                        : std::string_view();
}

/// True while the square's card, or a roll that it led to, calls for a roll on a table.
bool awaits_roll(const Plan& plan, const RuleTables& rules, Square square) {
  std::string_view table = table_for_card(plan, rules, square);
  for (std::size_t rolls = 0; rolls < rules.tables.size() && rules.find_table(table) != nullptr; ++rolls) {
    const Answer* roll = plan.answer(square_key(table, square));
    if (roll == nullptr) return true;
    table = roll->result;
  }
  return false;
}

/// The cards of a half that are face up, in reading order. One walk over their keys is much quicker than a search for
/// each.
std::vector<std::pair<Square, Card>> turned_in(Half half, const Plan& plan) {
  constexpr std::string_view kTopic = "card/";
  const Grid grid = plan.board.grid;
  std::vector<std::pair<Square, Card>> cards;
  cards.reserve(static_cast<std::size_t>(grid.columns) * static_cast<std::size_t>(grid.rows));
  for (auto next = plan.answers.lower_bound(kTopic); next != plan.answers.end() && next->first.starts_with(kTopic);
       ++next) {
    const std::optional<Square> square = parse_square(std::string_view(next->first).substr(kTopic.size()));
    if (square && grid.holds(*square) && counts_for(half, *square, grid))
      cards.emplace_back(*square, next->second.card.value_or(Card{}));
  }
  std::ranges::sort(cards, {}, &std::pair<Square, Card>::first);
  return cards;
}

}  // namespace

std::vector<Square> squares_of(Half half, Grid grid) {
  std::vector<Square> squares = grid.squares();
  std::erase_if(squares, [&](Square square) { return !counts_for(half, square, grid); });
  return squares;
}

std::optional<Card> card_on(const Plan& plan, Square square) {
  const Answer* turned = plan.answer(square_key("card", square));
  return turned != nullptr ? turned->card : std::nullopt;
}

std::string_view table_for_card(const Plan& plan, const RuleTables& rules, Square square) {
  const std::optional<Card> card = card_on(plan, square);
  return table_for(card ? rules.deck.group_of(*card) : nullptr, rules);
}

std::vector<std::pair<Square, std::string_view>> tables_for_cards(const Plan& plan, const RuleTables& rules,
                                                                  Half half) {
  std::vector<std::pair<Square, std::string_view>> tables;
  for (const auto& [square, card] : turned_in(half, plan)) {
    if (const std::string_view table = table_for(rules.deck.group_of(card), rules); !table.empty())
      tables.emplace_back(square, table);
  }
  return tables;
}

void decide_by_hand(Plan& plan, Square square) { plan.answers[square_key("square", square)] = Answer::by_hand(""); }

bool is_decided_by_hand(const Plan& plan, Square square) { return plan.is_answered(square_key("square", square)); }

std::vector<Prompt> with_card_prompts(std::vector<Prompt> rolls, const Plan& plan, const Deck& deck, Half half,
                                      int stage, std::string_view who, std::size_t most) {
  if (rolls.size() >= most && plan.is_answered(deal_key(half))) return rolls;
  const std::vector<Square> squares = squares_of(half, plan.board.grid);
  std::vector<std::size_t> face_down;
  const std::vector<std::pair<Square, Card>> face_up = turned_in(half, plan);
  std::vector<Card> turned;
  turned.reserve(face_up.size());
  for (std::size_t place = 0; place < squares.size(); ++place) {
    if (turned.size() < face_up.size() && face_up[turned.size()].first == squares[place]) {
      turned.push_back(face_up[turned.size()].second);
    } else if (face_down.size() < most && !is_decided_by_hand(plan, squares[place])) {
      face_down.push_back(place);
    }
  }
  if (!face_down.empty() && !plan.is_answered(deal_key(half))) {
    const PromptBuilder builder{deal_key(half), stage, fmt::format("The {} half", name_of(half)), std::nullopt, who};
    return {builder.deal(fmt::format("Deal the {} half", name_of(half)))};
  }
  for (const std::size_t place : face_down) {
    if (rolls.size() >= most) break;
    const Square square = squares[place];
    const PromptBuilder builder{square_key("card", square), stage, square.name(), square, who};
    rolls.push_back(
        builder.turn(RevealCard{deal_key(half), place, deck.cards(), turned}, "Turn the card on " + square.name()));
  }
  return rolls;
}

void word_dealing(const RuleTables& rules, LogEntry& entry) {
  if (!entry.card) {
    entry.note = entry.title + " is dealt";
    entry.outcome = "A shuffled card lies on each square. Turn them in order, or click any one.";
    return;
  }
  const CardGroup& group = *rules.deck.group_of(*entry.card);
  const bool needs_roll = rules.find_table(group.result) != nullptr;
  entry.note = entry.card->name() + " " + (needs_roll ? group.result : lower_case(group.label));
  entry.title += ": " + lower_case(group.label);
  entry.outcome = "A " + lower_case(group.name) +
                  (needs_roll ? " card. A roll says what stands here." : " card leaves the square empty.");
}

std::vector<CardOnBoard> cards_on_squares(const Plan& plan, const RuleTables& rules) {
  std::vector<CardOnBoard> cards;
  for (const Half half : {Half::Top, Half::Bottom}) {
    if (!plan.is_answered(deal_key(half))) continue;
    for (const Square square : squares_of(half, plan.board.grid)) {
      const bool is_spent = card_on(plan, square) && !awaits_roll(plan, rules, square);
      if (!is_spent && !is_decided_by_hand(plan, square) && plan.board.is_empty(square))
        cards.push_back({square, card_on(plan, square)});
    }
  }
  return cards;
}

}  // namespace terrain
