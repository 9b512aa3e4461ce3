#include "core/steps/deal_half.h"

#include <fmt/format.h>
#include <algorithm>
#include <ranges>

#include "core/base/text.h"

namespace terrain {
namespace {

constexpr std::string_view kDealTopic = "deal";
constexpr std::string_view kCardTopic = "card";

StepKey deal_key_for(Grid grid, Square square) {
  return StepKey(kDealTopic, counts_for(Half::Top, square, grid) ? Half::Top : Half::Bottom);
}

/// True while the square's card, or a roll that it led to, calls for a roll on a table.
bool awaits_roll(const Plan& plan, Square square) {
  std::string_view table = table_for_card(plan, square);
  for (std::size_t rolls = 0; rolls < plan.rules().roll_tables.size() && plan.rules().find_table(table) != nullptr;
       ++rolls) {
    const Answer* roll = plan.answer(StepKey(table, square));
    if (roll == nullptr) return true;
    table = roll->result;
  }
  return false;
}

/// Cards lie on their squares until they are found to be black or have been rolled for.
std::vector<CardOnBoard> cards_on_squares(const Plan& plan) {
  std::vector<CardOnBoard> cards;
  for (const Square square : plan.board.grid.squares()) {
    const bool is_spent = card_on(plan, square) && !awaits_roll(plan, square) && named_type_on(plan, square) == nullptr;
    if (plan.is_answered(deal_key_for(plan.board.grid, square)) && !is_spent && !is_decided_by_hand(plan, square) &&
        plan.board.is_empty(square))
      cards.push_back({square, card_on(plan, square)});
  }
  return cards;
}

class DealHalf : public Step {
 public:
  DealHalf() {
    traits.topics = {std::string(kDealTopic)};
    traits.affects_score = true;
  }

  void list_due(const Plan& plan, PromptList& due) const override {
    const Half half = due.stage().half;
    const auto needs_card = [&plan](Square square) {
      return !plan.is_answered(StepKey(kCardTopic, square)) && !is_decided_by_hand(plan, square);
    };
    if (plan.is_answered(StepKey(kDealTopic, half)) ||
        std::ranges::none_of(squares_of(half, plan.board.grid), needs_card))
      return;
    due.add(PromptBuilder{StepKey(kDealTopic, half), fmt::format("The {} half", name_of(half))}.ask(
        DealCards{}, fmt::format("Deal the {} half", name_of(half))));
  }

  Changed apply(Plan& /*plan*/, const Prompt& /*prompt*/, const Answer& /*answer*/, LogEntry& entry) const override {
    entry.note = entry.title + " is dealt";
    entry.outcome = "A shuffled card lies on each square. Turn them in order, or click any one.";
    return Changed::Facts;
  }
};

class RevealHalf : public Step {
 public:
  RevealHalf() {
    traits.topics = {std::string(kCardTopic)};
    traits.affects_score = true;
  }

  void list_due(const Plan& plan, PromptList& due) const override {
    const Half half = due.stage().half;
    const std::vector<TurnedCard> face_up = turned_cards(plan, half);
    if (std::ssize(face_up) * 2 == std::ptrdiff_t{plan.board.grid.columns} * plan.board.grid.rows) return;
    const std::vector<Square> squares = squares_of(half, plan.board.grid);
    std::vector<Card> turned(face_up.size());
    std::ranges::transform(face_up, turned.begin(), &TurnedCard::card);
    for (std::size_t place = 0; place < squares.size() && !due.is_full(); ++place) {
      const Square square = squares[place];
      if (std::ranges::count(face_up, square, &TurnedCard::square) > 0 || is_decided_by_hand(plan, square)) continue;
      const bool has_own_deck = plan.rule_set->hooks.deck != nullptr;
      RevealCard card{StepKey(kDealTopic, half),
                      place,
                      has_own_deck ? plan.deck(half).cards() : plan.rules().deck().cards(),
                      turned,
                      false,
                      {}};
      due.add(PromptBuilder{StepKey(kCardTopic, square), "", square}.ask(std::move(card),
                                                                         "Turn the card on " + square.name()));
    }
  }

  Changed apply(Plan& plan, const Prompt& prompt, const Answer& answer, LogEntry& entry) const override {
    const CardGroup& group = *plan.rules().deck().group_of(answer.card.value_or(Card{}));
    if (plan.rules().find_type(group.result) != nullptr) {
      entry.note = group.name + " " + group.label;
      entry.title = group.label;
      entry.outcome = "This card is that piece’s own, so there is no roll for what it is.";
      return Changed::Facts;
    }
    const bool needs_roll = plan.rules().find_table(group.result) != nullptr;
    entry.title = lower_case(group.label);
    entry.note = card_words(plan, prompt, answer) + " " + (needs_roll ? group.result : entry.title);
    entry.outcome = "A " + lower_case(group.name) +
                    (needs_roll ? " card. A roll says what stands here." : " card leaves the square empty.");
    return Changed::Facts;
  }
};

}  // namespace

std::array<Stage, 2> deal_halves(Hooks& hooks, const SharedStep& rolls, const std::vector<SharedStep>& afterwards) {
  hooks.cards = cards_on_squares;
  hooks.card_key = [](const Plan& /*plan*/, Square square) { return StepKey(kCardTopic, square); };
  hooks.deal_key = deal_key_for;
  const std::vector<std::vector<SharedStep>> groups{
      {std::make_shared<DealHalf>()}, {rolls, std::make_shared<RevealHalf>()}, afterwards};
  return {{{"Top", groups, kNobody, Half::Top, afterwards.empty()},
           {"Bottom", groups, kNobody, Half::Bottom, afterwards.empty()}}};
}

std::optional<Card> card_on(const Plan& plan, Square square) {
  const Answer* turned = plan.answer(StepKey(kCardTopic, square));
  return turned != nullptr ? turned->card : std::nullopt;
}

std::string_view table_for_card(const Plan& plan, Square square) {
  const std::optional<Card> card = card_on(plan, square);
  const CardGroup* group = card ? plan.rules().deck().group_of(*card) : nullptr;
  return group != nullptr && plan.rules().find_table(group->result) != nullptr ? group->result : std::string_view();
}

std::vector<TurnedCard> turned_cards(const Plan& plan, Half half) {
  static const StepKey first(kCardTopic, "A");
  static const StepKey beyond(kCardTopic, "a");
  const Grid grid = plan.board.grid;
  // One walk over the cards' keys is much quicker than a search for each.
  std::vector<TurnedCard> cards;
  cards.reserve(static_cast<std::size_t>(grid.columns) * static_cast<std::size_t>(grid.rows));
  for (const auto& [key, answer] :
       std::ranges::subrange(plan.answers.lower_bound(first), plan.answers.lower_bound(beyond))) {
    const std::optional<Square> square = parse_square(std::string_view(key.text()).substr(kCardTopic.size() + 1));
    if (square && grid.holds(*square) && counts_for(half, *square, grid))
      cards.push_back({*square, answer.card.value_or(Card{})});
  }
  std::ranges::sort(cards, {}, &TurnedCard::square);
  return cards;
}

const PieceType* named_type_on(const Plan& plan, Square square) {
  const Answer* turned = plan.rules().has_collection ? plan.answer(StepKey(kCardTopic, square)) : nullptr;
  return turned != nullptr && !plan.is_answered(named_key(square)) ? plan.rules().find_type(turned->result) : nullptr;
}

}  // namespace terrain
