#include "core/rule_sets/attackers_choice/draw_steps.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/text.h"
#include "core/rule_sets/attackers_choice/arrangements.h"

namespace terrain::attack {
namespace {

constexpr std::size_t kHandSize = 3;
constexpr std::string_view kRedraw = "redraw";
constexpr std::string_view kSwap = "swap/";

std::string set_up_name(int card) { return lower_case(arrangement_for(card).name); }

/// A hand's choices are `redraw`, `swap/7H`, or the number of a set-up.
bool picks_set_up(std::string_view result) { return parse_number(result).has_value(); }

Prompt settlement_prompt(const Plan& plan) {
  std::vector<Offer> offers;
  for (int card = kFirstSettlement; card <= kArrangements; ++card)
    offers.push_back(offer(std::to_string(card), "Take the " + set_up_name(card)));
  propose_one(offers, offers.size(), plan, "hand/1");
  return PromptBuilder{"hand/1", kDrawStage, "Pick a settlement", std::nullopt, kAttacker}.choose(
      offers, "This scenario needs structures, so no cards are drawn.");
}

Prompt hand_prompt(const Plan& plan, const std::vector<Card>& hand, std::size_t cards_left) {
  std::size_t round = 1;
  while (plan.is_answered(numbered_key("hand", round))) ++round;
  const std::string key = numbered_key("hand", round);
  std::vector<Offer> offers;
  for (const Card card : hand) {
    const std::string id = std::to_string(card.rank);
    if (card.is_joker() || std::ranges::count(offers, id, &Offer::id) > 0) continue;
    offers.push_back(offer(id, fmt::format("Take the {}: {}", card.name(), set_up_name(card.rank))));
  }
  if (!offers.empty()) propose_one(offers, offers.size(), plan, key);
  const bool has_event = std::ranges::any_of(hand, &Card::is_joker);
  if (offers.empty() || (has_event && cards_left >= kHandSize))
    offers.push_back(offer(std::string(kRedraw), "Throw the hand away and draw again"));
  for (const Card card : hand) {
    if (card.is_joker() || cards_left == 0) continue;
    offers.push_back(
        {std::string(kSwap) + card.code(), fmt::format("Swap the {}: we lack its terrain", card.name()), {}, true});
  }
  return PromptBuilder{key, kDrawStage, "Pick a card", std::nullopt, kAttacker}.choose(
      offers, has_event ? "Its number names the set-up. With an event in hand, you may draw three new cards."
                        : "Its number names the set-up.");
}

}  // namespace

std::vector<Card> hand_of(const Plan& plan) {
  std::vector<Card> hand;
  std::size_t round = 0;
  const auto discard = [&] {
    const std::string_view result = plan.result(numbered_key("hand", ++round));
    std::erase_if(hand,
                  [result](Card card) { return result == kRedraw || result == std::string(kSwap) + card.code(); });
  };
  for (const Card card : cards_drawn(plan, "draw")) {
    hand.push_back(card);
    if (hand.size() == kHandSize) discard();
  }
  return hand;
}

std::optional<Prompt> draw_prompt(const Plan& plan, const RuleTables& rules) {
  if (!plan.is_answered("attacker")) {
    std::vector<Offer> offers{offer("top", "The top player attacks"), offer("bottom", "The bottom player attacks")};
    propose_one(offers, offers.size(), plan, "attacker");
    return PromptBuilder{"attacker", kDrawStage, "Who attacks?"}.choose(
        offers, "Settle it as your scenario says. The attacker picks the set-up.");
  }
  if (card_of(plan) != 0) return std::nullopt;
  if (needs_structures(plan)) return settlement_prompt(plan);

  const std::vector<Card> hand = hand_of(plan);
  RevealCard draw = next_draw(plan, "draw", rules.deck);
  draw.by_rank = true;
  if (hand.size() >= kHandSize)
    return hand_prompt(plan, hand, draw.deck.size() - std::min(draw.deck.size(), draw.turned.size()));
  const PromptBuilder builder{numbered_key("draw", draw.turned.size() + 1), kDrawStage, "The attacker’s hand",
                              std::nullopt, kAttacker};
  return builder.turn(draw,
                      std::array{"Draw the first card", "Draw the second card", "Draw the third card"}.at(hand.size()));
}

void apply_draw_step(Plan& plan, LogEntry& entry) {
  const std::string result(plan.result(entry.key));
  if (entry.card) {
    entry.note = fmt::format("Drew {}: {}", entry.card->name(),
                             entry.card->is_joker() ? "an event" : set_up_name(entry.card->rank));
  } else if (entry.key == "attacker") {
    entry.note = fmt::format("The {} player attacks", result);
  } else if (picks_set_up(result)) {
    plan.facts["setup"] = result;
    entry.note = fmt::format("The attacker picks set-up {}: {}", result, set_up_name(card_of(plan)));
  } else {
    entry.note = result == kRedraw ? "The attacker throws the hand away" : "The attacker swaps a card for a fresh one";
  }
  entry.outcome = entry.note + ".";
}

void take_back_draw_step(Plan& plan, const LogEntry& entry) {
  if (entry.key.starts_with("hand/")) plan.facts.erase("setup");
}

}  // namespace terrain::attack
