#include "core/play/stepping/own_dice.h"

#include <fmt/format.h>
#include <algorithm>
#include "core/base/find.h"
#include "core/base/text.h"

namespace terrain {
namespace {

constexpr int kHours = 12;

Answer own_answer(int roll, std::optional<Card> card = {}, std::string result = {}) {
  Answer answer;
  answer.roll = roll;
  answer.card = card;
  answer.result = std::move(result);
  answer.by_own_dice = true;
  return answer;
}

/// 0 is 10, and then E and T are eleven and twelve.
std::string key_for_number(int number) {
  constexpr std::string_view kKeys = "1234567890ET";
  return {kKeys.at(static_cast<std::size_t>(number - 1))};
}

/// Past a d10 a roll is typed as it is written, but with a 0 before one that a longer roll starts with.
std::string keys_for_roll(int roll, Dice dice) {
  if (dice.highest() <= 10) return key_for_number(roll);
  return 10 * roll > dice.highest() && roll < Dice::kHighestRoll ? std::to_string(roll)
                                                                 : fmt::format("{:02}", roll % 100);
}

std::vector<CardGroup> groups_for(const RevealCard& turn, const Deck& deck) {
  if (!turn.by_rank) return deck.groups;
  std::map<int, CardGroup> by_rank;
  for (const Card card : deck.cards()) {
    CardGroup& group = by_rank[card.is_joker() ? kHours + 2 : card.rank];
    group.name = card.is_joker() ? "Joker" : card.rank_name();
    group.key = card.is_joker() ? "X" : group.name.substr(group.name.size() - 1);
    group.cards.push_back(card);
    group.spare = group.cards.front();
  }
  return mapped(by_rank, &std::map<int, CardGroup>::value_type::second);
}

std::vector<ManualAnswer> card_entries(const RevealCard& turn, const Deck& deck) {
  std::vector<ManualAnswer> entries;
  for (const CardGroup& group : groups_for(turn, deck)) {
    const auto is_alike = [&group](Card card) { return std::ranges::count(group.cards, card) > 0; };
    std::vector<Card> unseen = filtered(turn.deck, is_alike);
    const std::ptrdiff_t left = std::ssize(unseen) - std::ranges::count_if(turn.turned, is_alike);
    for (const Card seen : turn.turned) {
      if (const auto copy = std::ranges::find(unseen, seen); copy != unseen.end()) unseen.erase(copy);
    }
    entries.push_back({group.key, group.name, group.label, std::max(0, static_cast<int>(left)),
                       own_answer(0, unseen.empty() ? group.spare : unseen.front())});
  }
  return entries;
}

std::vector<ManualAnswer> tile_entries(const RevealTile& turn, const RuleTables& rules, int facing) {
  constexpr std::string_view kKeys = "ABCDEFGHIJKLMNOPQRSTUVWXYZ1234567890";
  std::vector<ManualAnswer> entries;
  for (const std::string& id : turn.deck) {
    const std::string name = rules.find_feature_card(id)->name();
    const Answer answer = own_answer(0, {}, fmt::format("{}/{}", id, facing));
    if (std::ranges::count(entries, name, &ManualAnswer::name) == 0)
      entries.push_back({std::string(kKeys.substr(std::min(entries.size(), kKeys.size()), 1)), name, "", 0, answer});
    ManualAnswer& entry = *std::ranges::find(entries, name, &ManualAnswer::name);
    if (std::ranges::count(turn.turned, id) > 0) continue;
    if (entry.left == 0) entry.answer = answer;
    entry.left = entry.left.value_or(0) + 1;
  }
  return entries;
}

}  // namespace

std::vector<ManualAnswer> manual_answers_for(const Prompt& prompt, const RuleTables& rules, int facing) {
  if (const RevealCard* card = std::get_if<RevealCard>(&prompt.ask))
    return card_entries(*card, rules.deck(card->deck_name));
  if (const RevealTile* tile = std::get_if<RevealTile>(&prompt.ask)) return tile_entries(*tile, rules, facing);
  std::vector<ManualAnswer> entries;
  if (const RollDie* die = std::get_if<RollDie>(&prompt.ask)) {
    for (const int roll : die->dice.rolls())
      entries.push_back({keys_for_roll(roll, die->dice),
                         std::to_string(roll),
                         rules.table(die->table).row_for(roll).label,
                         {},
                         own_answer(roll)});
  } else if (std::holds_alternative<SpinArrow>(prompt.ask)) {
    for (int hour = 1; hour <= kHours; ++hour)
      entries.push_back(
          {key_for_number(hour), fmt::format("{} o’clock", hour), "", {}, own_answer(hour * 360 / kHours)});
  }
  return entries;
}

std::vector<ManualAnswer> entries_after(const std::string& typed, std::vector<ManualAnswer> all) {
  constexpr std::size_t kMostRolls = 20;
  if (all.size() <= kMostRolls || all.front().answer.roll == 0) return all;
  std::vector<ManualAnswer> entries;
  for (const ManualAnswer& roll : all) {
    if (!roll.key.starts_with(typed)) continue;
    const std::string next = roll.key.substr(0, typed.size() + 1);
    if (std::ranges::count(entries, next, &ManualAnswer::key) == 0)
      entries.push_back(next == roll.key ? roll : ManualAnswer{next, next + " …", "", {}, {}});
  }
  return entries;
}

std::string instruction_for(const Prompt& prompt) {
  if (const RollDie* die = std::get_if<RollDie>(&prompt.ask)) {
    const Dice dice = die->dice;
    const std::string lowest = keys_for_roll(dice.lowest(), dice);
    const std::string hint = lowest.starts_with('0') ? fmt::format(" ({} is {})", lowest, dice.lowest()) : "";
    return fmt::format("Roll {} and type {}{}", dice.phrase(), dice.count > 1 && !dice.is_digits ? "the total" : "it",
                       dice.highest() == 10 ? " (0 is 10)" : hint);
  }
  if (std::holds_alternative<SpinArrow>(prompt.ask)) return "Type the hour it points to (north is 12)";
  if (std::holds_alternative<RevealTile>(prompt.ask)) return "Turn the card and say which it is";
  return prompt.reveals_card() ? "Type the card’s key, or click it" : "Shuffle and deal your own cards";
}

bool fits(const Answer& answer, const Prompt& prompt) {
  if (const RollDie* die = std::get_if<RollDie>(&prompt.ask)) return die->dice.can_give(answer.roll);
  if (std::holds_alternative<SpinArrow>(prompt.ask)) return answer.roll >= 1 && answer.roll <= 360;
  if (const RevealTile* tile = std::get_if<RevealTile>(&prompt.ask))
    return std::ranges::count(tile->deck, split(answer.result, '/').front()) > 0;
  if (prompt.choice() != nullptr) return prompt.offers(answer.result);
  if (const RevealCard* turn = std::get_if<RevealCard>(&prompt.ask); turn != nullptr && !turn->deck_name.empty())
    return std::ranges::count(turn->deck, answer.card) > 0;
  return answer.card.has_value() == prompt.reveals_card();
}

std::vector<LogEntry> cards_like(const Plan& plan, const Prompt& prompt, const ManualAnswer& entry) {
  const RuleTables& rules = plan.rules();
  const auto name_of_card = [&](const Answer& answer) {
    if (const RevealCard* turn = std::get_if<RevealCard>(&prompt.ask)) {
      for (const CardGroup& group : groups_for(*turn, rules.deck(turn->deck_name))) {
        if (std::ranges::count(group.cards, answer.card) > 0) return group.name;
      }
    }
    const FeatureCard* tile = rules.find_feature_card(split(answer.result, '/').front());
    return tile != nullptr ? tile->name() : std::string();
  };
  const auto is_same_deal = [&](const LogEntry& step) {
    if (!step.table.empty()) return step.table == prompt.table() && step.key.topic() == prompt.key.topic();
    return step.square ? plan.rule_set->hooks.deal_key(plan.board.grid, *step.square) == prompt.reroll_key()
                       : step.key.is_within(prompt.reroll_key());
  };
  std::vector<LogEntry> cards;
  for (const Shared<LogEntry>& step : plan.log) {
    const Answer* answer = plan.answer(step->key);
    if (step->type == LogEntry::Type::Card && answer != nullptr && step->key != prompt.key && is_same_deal(*step) &&
        name_of_card(*answer) == entry.name)
      cards.push_back(*step);
  }
  return cards;
}

}  // namespace terrain
