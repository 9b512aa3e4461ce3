#include "core/steps/deal_half.h"

#include <fmt/format.h>
#include <algorithm>

#include "core/base/find.h"
#include "core/base/text.h"

namespace terrain {
namespace {

constexpr std::string_view kDealTopic = "deal";
constexpr std::string_view kCardTopic = "card";

const StepKey& deal_key_of(Half half) {
  static const std::array keys{StepKey(kDealTopic, Half::Top), StepKey(kDealTopic, Half::Bottom)};
  return keys.at(static_cast<std::size_t>(half));
}

StepKey deal_key_for(Grid grid, Square square) {
  return deal_key_of(square.row < grid.rows / 2 ? Half::Top : Half::Bottom);
}

/// Cards lie on their squares until they are found to be black or have been rolled for.
std::vector<CardOnBoard> cards_on_squares(const Plan& plan) {
  std::vector<CardOnBoard> cards;
  for (const Square square : plan.board.grid.squares()) {
    const bool is_spent =
        card_on(plan, square) && table_due(plan, square).empty() && named_type_on(plan, square) == nullptr;
    if (plan.is_answered(deal_key_for(plan.board.grid, square)) && !is_spent && !is_decided_by_hand(plan, square) &&
        plan.board.is_empty(square))
      cards.push_back({square, card_on(plan, square)});
  }
  return cards;
}

class DealHalf : public Step {
 public:
  DealHalf() : Step({.topics = {std::string(kDealTopic)}, .affects_score = true}) {}

  void list_due(const Plan& plan, PromptList& due) const override {
    const Half half = due.stage().half;
    const auto needs_card = [&plan](Square square) {
      return !plan.is_answered(StepKey(kCardTopic, square)) && !is_decided_by_hand(plan, square);
    };
    if (plan.is_answered(deal_key_of(half)) || std::ranges::none_of(squares_of(half, plan.board.grid), needs_card))
      return;
    due.add(PromptBuilder{deal_key_of(half), fmt::format("The {} half", name_of(half))}.ask(
        DealCards{}, fmt::format("Deal the {} half", name_of(half))));
  }

  Changed apply(Plan& /*plan*/, const Prompt& /*prompt*/, const Answer& /*answer*/, LogEntry& entry) const override {
    return describe(entry, entry.title + " is dealt",
                    "A shuffled card lies on each square. Turn them in order, or click any one.");
  }
};

class RevealHalf : public Step {
 public:
  RevealHalf() : Step({.topics = {std::string(kCardTopic)}, .affects_score = true}) {}

  void list_due(const Plan& plan, PromptList& due) const override {
    const Half half = due.stage().half;
    const Grid grid = plan.board.grid;
    const std::vector<TurnedCard> face_up = turned_cards(plan, half);
    const int cards = grid.columns * grid.rows / 2;
    for (int place = 0; place < cards && !due.is_full(); ++place) {
      const Square square{(place + (half == Half::Top ? 0 : cards)) / grid.columns, place % grid.columns};
      if (is_among(square, face_up, &TurnedCard::square) || is_decided_by_hand(plan, square)) continue;
      std::vector<Card> deck = plan.rule_set->hooks.deck ? plan.deck(half).cards() : plan.rules().deck().cards();
      RevealCard card{deal_key_of(half),
                      static_cast<std::size_t>(place),
                      std::move(deck),
                      mapped(face_up, &TurnedCard::card),
                      false,
                      {}};
      due.add(PromptBuilder{StepKey(kCardTopic, square), "", square}.ask(std::move(card),
                                                                         "Turn the card on " + square.name()));
    }
  }

  Changed apply(Plan& plan, const Prompt& prompt, const Answer& answer, LogEntry& entry) const override {
    const CardGroup& group = *plan.rules().deck().group_of(answer.card.value_or(Card{}));
    if (named_type_on(plan, prompt.square.value_or(Square{})) != nullptr) {
      entry.title = group.label;
      return describe(entry, group.name + " " + group.label,
                      "This card is that piece’s own, so there is no roll for what it is.");
    }
    const bool needs_roll = plan.rules().find_table(group.result) != nullptr;
    entry.title = lower_case(group.label);
    return describe(entry, card_words(plan, prompt, answer) + " " + (needs_roll ? group.result : entry.title),
                    "A " + lower_case(group.name) +
                        (needs_roll ? " card. A roll says what stands here." : " card leaves the square empty."));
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

std::string_view table_due(const Plan& plan, Square square) {
  const RuleTables& rules = plan.rules();
  const std::optional<Card> card = card_on(plan, square);
  const CardGroup* group = card ? rules.deck().group_of(*card) : nullptr;
  std::string_view table = group != nullptr ? group->result : std::string_view();
  for (std::size_t rolls = 0; rolls < rules.roll_tables.size() && rules.find_table(table) != nullptr; ++rolls) {
    const Answer* roll = plan.answer(StepKey(table, square));
    if (roll == nullptr) return table;
    table = roll->result;
  }
  return {};
}

std::vector<TurnedCard> turned_cards(const Plan& plan, Half half) {
  static const StepKey first(kCardTopic, "A");
  const Grid grid = plan.board.grid;
  // One walk over the cards' keys is much quicker than a search for each.
  std::vector<TurnedCard> cards;
  cards.reserve(static_cast<std::size_t>(grid.columns) * static_cast<std::size_t>(grid.rows));
  for (auto next = plan.answers.lower_bound(first); next != plan.answers.end(); ++next) {
    const std::string_view key = next->first.text();
    if (!key.starts_with(kCardTopic) || key.size() <= kCardTopic.size()) break;
    const std::optional<Square> square = parse_square(key.substr(kCardTopic.size() + 1));
    if (square && counts_for(half, *square, grid) && grid.holds(*square))
      cards.push_back({*square, next->second.card.value_or(Card{})});
  }
  return cards;
}

const PieceType* named_type_on(const Plan& plan, Square square) {
  const Answer* turned = plan.rules().has_collection ? plan.answer(StepKey(kCardTopic, square)) : nullptr;
  return turned != nullptr && !plan.is_answered(named_key(square)) ? plan.rules().find_type(turned->result) : nullptr;
}

}  // namespace terrain
