#include "core/systems/half_deal.h"

#include <fmt/format.h>

#include "core/board/words.h"

namespace terrain {
namespace {

std::string deal_key(Half half) { return "deal/" + std::string(name_of(half)); }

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

std::string_view table_for_card(const Plan& plan, const Rules& rules, Square square) {
  const std::optional<Card> card = card_on(plan, square);
  const CardGroup* group = card ? rules.deck.group_of(*card) : nullptr;
  return group != nullptr && rules.find_table(group->result) != nullptr ? std::string_view(group->result)
                                                                        : std::string_view();
}

void settle_by_hand(Plan& plan, Square square) { plan.answers[square_key("square", square)] = Answer::by_hand(""); }

bool is_settled_by_hand(const Plan& plan, Square square) { return plan.is_answered(square_key("square", square)); }

std::vector<Prompt> with_card_prompts(std::vector<Prompt> rolls, const Plan& plan, const Deck& deck, Half half,
                                      int stage, std::string_view who, std::size_t most) {
  if (rolls.size() >= most && plan.is_answered(deal_key(half))) return rolls;
  const std::vector<Square> squares = squares_of(half, plan.board.grid);
  std::vector<std::size_t> face_down;
  std::vector<Card> turned;
  for (std::size_t place = 0; place < squares.size(); ++place) {
    if (const Answer* card = plan.answer(square_key("card", squares[place]))) {
      turned.push_back(card->card.value_or(Card{}));
    } else if (!is_settled_by_hand(plan, squares[place])) {
      face_down.push_back(place);
    }
  }
  if (!face_down.empty() && !plan.is_answered(deal_key(half))) {
    const Asking asking{deal_key(half), stage, fmt::format("The {} half", name_of(half)), std::nullopt, who};
    return {asking.deal(fmt::format("Deal the {} half", name_of(half)))};
  }
  for (const std::size_t place : face_down) {
    if (rolls.size() >= most) break;
    const Square square = squares[place];
    const Asking asking{square_key("card", square), stage, square.name(), square, who};
    rolls.push_back(
        asking.turn(TurnCard{deal_key(half), place, deck.cards(), turned}, "Turn the card on " + square.name()));
  }
  return rolls;
}

void word_dealing(const Rules& rules, LogEntry& entry) {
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

std::vector<CardOnBoard> cards_on_squares(const Plan& plan, const Rules& rules) {
  std::vector<CardOnBoard> cards;
  for (const Half half : {Half::Top, Half::Bottom}) {
    if (!plan.is_answered(deal_key(half))) continue;
    for (const Square square : squares_of(half, plan.board.grid)) {
      const bool is_black = card_on(plan, square) && table_for_card(plan, rules, square).empty();
      if (!is_black && !is_settled_by_hand(plan, square) && plan.board.is_empty(square))
        cards.push_back({square, card_on(plan, square)});
    }
  }
  return cards;
}

}  // namespace terrain
