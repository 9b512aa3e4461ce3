#include "core/rule_sets/attackers_choice/attackers_choice.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <algorithm>

#include "core/base/find.h"
#include "core/base/text.h"
#include "core/rule_sets/attackers_choice/arrangements.h"
#include "core/steps/prompt_builder.h"

namespace terrain::attack {
namespace {

constexpr std::string_view kWhoAttacks = "attacker";
constexpr std::string_view kDraw = "draw";
constexpr std::string_view kHand = "hand";
constexpr std::string_view kShuffle = "shuffle";
constexpr std::size_t kHandSize = 3;
/// A hand's choices are `redraw`, `swap/7H`, or the number of a set-up.
constexpr std::string_view kRedraw = "redraw";
constexpr std::string_view kSwap = "swap/";

std::string arrangement_name(int card) { return lower_case(arrangement_for(card).name); }

Offer arrangement_offer(const Plan& plan, int card, std::string label) {
  const Arrangement& arrangement = arrangement_for(card);
  const std::string_view lack = lack_for(arrangement, plan.rules());
  std::string detail = arrangement.effect.empty() ? fmt::format("{}", fmt::join(arrangement.list, " "))
                                                  : plan.board.unit.converted(arrangement.effect);
  if (!lack.empty()) detail = fmt::format("Your collection cannot build this: it is short of {}.", lack);
  return {std::to_string(card), std::move(label), {}, false, std::move(detail), true};
}

Prompt settlement_prompt(const Plan& plan) {
  std::vector<Offer> offers;
  for (int card = kFirstSettlement; card <= kArrangements; ++card)
    offers.push_back(arrangement_offer(plan, card, "Take the " + arrangement_name(card)));
  propose_one(offers, offers.size(), plan, StepKey(kHand, std::size_t{1}));
  return PromptBuilder{StepKey(kHand, std::size_t{1}), "Pick a settlement", std::nullopt, name_of(Player::Attacker)}
      .choose(offers, "This scenario needs structures, so no cards are drawn.");
}

Prompt hand_prompt(const Plan& plan, const std::vector<Card>& hand, std::size_t cards_left) {
  const StepKey key(kHand, answered_in_turn(plan, StepKey(kHand)) + 1);
  std::vector<Offer> offers;
  for (const Card card : hand) {
    const std::string id = std::to_string(card.rank);
    if (card.is_joker() || is_among(id, offers, &Offer::id)) continue;
    offers.push_back(
        arrangement_offer(plan, card.rank, fmt::format("Take the {}: {}", card.name(), arrangement_name(card.rank))));
  }
  if (!offers.empty()) propose_one(offers, offers.size(), plan, key);
  const bool has_event = std::ranges::any_of(hand, &Card::is_joker);
  if (offers.empty() || (has_event && cards_left >= kHandSize))
    offers.push_back(offer(kRedraw, "Throw the hand away and draw again"));
  for (const Card card : hand) {
    if (card.is_joker() || cards_left == 0) continue;
    const bool is_lacking = !lack_for(arrangement_for(card.rank), plan.rules()).empty();
    const std::string label = fmt::format("We lack terrain for the {}: draw another", card.name());
    offers.push_back(offer(std::string(kSwap) + card.code(), label, {}, !is_lacking));
  }
  return PromptBuilder{key, "Pick a card", std::nullopt, name_of(Player::Attacker)}.choose(
      offers, has_event ? "Each card is a set-up. With an event in hand, you may draw three new ones."
                        : "Each card is a set-up. Click one to see it on the table.");
}

class PickAttacker : public Step {
 public:
  PickAttacker()
      : Step({.topics = {std::string(kWhoAttacks)}, .affects_score = true, .is_asked_on_empty_board = false}) {}

  void list_due(const Plan& plan, PromptList& due) const override {
    const StepKey key(kWhoAttacks);
    if (plan.is_answered(key)) return;
    std::vector<Offer> offers{offer("top", "The top player attacks"), offer("bottom", "The bottom player attacks")};
    propose_one(offers, offers.size(), plan, key);
    due.add(PromptBuilder{key, "Who attacks?"}.choose(
        offers, "Settle it as your scenario says. The attacker picks the set-up."));
  }

  Changed apply(Plan& /*plan*/, const Prompt& /*prompt*/, const Answer& answer, LogEntry& entry) const override {
    return describe(entry, fmt::format("The {} player attacks", answer.result));
  }

  void mirror(Plan& /*plan*/, const StepKey& /*key*/, Answer& answer, Mirror mirror) const override {
    answer.result = std::string(reflected(answer.result, mirror));
  }
};

/// The attacker draws to a hand of three, and takes one card, swaps one or throws the hand away.
class PickArrangement : public Step {
 public:
  PickArrangement()
      : Step({.topics = {std::string(kDraw), std::string(kHand)},
              .affects_score = true,
              .is_asked_on_empty_board = false}) {}

  void start(Plan& plan) const override {
    if (const std::optional<double> card = parse_number(plan.option("setup"))) plan.facts["setup"] = *card;
  }

  void list_due(const Plan& plan, PromptList& due) const override {
    if (card_of(plan) == 0) due.add(needs_structures(plan) ? settlement_prompt(plan) : next_prompt_of_hand(plan));
  }

  Changed apply(Plan& plan, const Prompt& prompt, const Answer& answer, LogEntry& entry) const override {
    if (const std::optional<Card> card = answer.card)
      return describe(entry, fmt::format("Drew {}: {}", card_words(plan, prompt, answer),
                                         card->is_joker() ? "an event" : arrangement_name(card->rank)));
    const std::optional<double> picked = parse_number(answer.result);
    if (!picked)
      return describe(entry, answer.result == kRedraw ? "The attacker throws the hand away"
                                                      : "The attacker swaps a card for a fresh one");
    plan.facts["setup"] = *picked;
    return describe(entry,
                    fmt::format("The attacker picks set-up {}: {}", answer.result, arrangement_name(card_of(plan))));
  }

  Changed undo(Plan& plan, const StepKey& key, const Answer& /*answer*/) const override {
    if (key.topic() == kHand) plan.facts.erase("setup");
    return Changed::Facts;
  }

 private:
  static Prompt next_prompt_of_hand(const Plan& plan) {
    const std::vector<Card> hand = hand_of(plan);
    RevealCard draw = next_draw(plan, StepKey(kDraw));
    draw.by_rank = true;
    if (hand.size() >= kHandSize)
      return hand_prompt(plan, hand, draw.deck.size() - std::min(draw.deck.size(), draw.turned.size()));
    return PromptBuilder{draw.deal.with(draw.turned.size() + 1), "The attacker’s hand", std::nullopt,
                         name_of(Player::Attacker)}
        .ask(draw, std::array{"Draw the first card", "Draw the second card", "Draw the third card"}.at(hand.size()));
  }
};

class ShuffleBack : public Step {
 public:
  ShuffleBack() : Step({.topics = {std::string(kShuffle)}, .affects_score = true}) {}

  void list_due(const Plan& plan, PromptList& due) const override {
    if (answered_in_turn(plan, StepKey(kDraw)) > 0 && !plan.is_answered(StepKey(kShuffle)))
      due.add(PromptBuilder{StepKey(kShuffle), "The activation deck"}.ask(DealCards{}, "Shuffle the cards back in"));
  }

  Changed apply(Plan& /*plan*/, const Prompt& /*prompt*/, const Answer& /*answer*/, LogEntry& entry) const override {
    return describe(entry, "The drawn cards are shuffled back into the deck");
  }
};

}  // namespace

Stage draw_stage() { return {"Cards", {{std::make_shared<PickAttacker>()}, {std::make_shared<PickArrangement>()}}}; }

SharedStep shuffle_back() { return std::make_shared<ShuffleBack>(); }

std::vector<Card> hand_of(const Plan& plan) {
  std::vector<Card> hand;
  std::size_t round = 0;
  for (const Card card : card_of(plan) == 0 ? cards_drawn(plan, StepKey(kDraw)) : std::vector<Card>()) {
    hand.push_back(card);
    const std::string_view result = hand.size() == kHandSize ? plan.result(StepKey(kHand, ++round)) : "";
    std::erase_if(hand,
                  [result](Card held) { return result == kRedraw || result == std::string(kSwap) + held.code(); });
  }
  return hand;
}

std::string arrangement_effect(const Plan& plan) {
  if (card_of(plan) == 0) return "";
  const std::string_view attacker = plan.result(StepKey(kWhoAttacks));
  return fmt::format("Set-up {}: {}.", card_of(plan), arrangement_name(card_of(plan))) +
         (attacker.empty() ? "" : fmt::format(" The {} player attacks.", attacker));
}

}  // namespace terrain::attack
