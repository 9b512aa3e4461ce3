#include "core/play/own_dice.h"

#include <fmt/format.h>
#include <algorithm>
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
  constexpr std::string_view kKeys = "1234567890ETABCDFGHI";
  return number <= std::ssize(kKeys) ? std::string(1, kKeys[static_cast<std::size_t>(number - 1)]) : "";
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
  std::vector<CardGroup> groups;
  groups.reserve(by_rank.size());
  for (const auto& [rank, group] : by_rank) groups.push_back(group);
  return groups;
}

std::vector<ManualAnswer> card_entries(const RevealCard& turn, const Deck& deck) {
  std::vector<ManualAnswer> entries;
  for (const CardGroup& group : groups_for(turn, deck)) {
    const auto is_alike = [&group](Card card) { return std::ranges::count(group.cards, card) > 0; };
    std::vector<Card> unseen;
    std::ranges::copy_if(turn.deck, std::back_inserter(unseen), is_alike);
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
    return card_entries(*card, rules.deck_named(card->deck_name));
  if (const RevealTile* tile = std::get_if<RevealTile>(&prompt.ask)) return tile_entries(*tile, rules, facing);
  std::vector<ManualAnswer> entries;
  if (const RollDie* die = std::get_if<RollDie>(&prompt.ask)) {
    for (const int roll : die->dice.rolls())
      entries.push_back({key_for_number(roll),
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

bool is_typed_as_digits(const Prompt& prompt) {
  const RollDie* die = std::get_if<RollDie>(&prompt.ask);
  return die != nullptr && key_for_number(die->dice.highest()).empty();
}

std::vector<ManualAnswer> digits_after(const std::string& tens, const std::vector<ManualAnswer>& rolls) {
  std::vector<ManualAnswer> entries;
  for (ManualAnswer roll : rolls) {
    const std::string digits = fmt::format("{:02}", roll.answer.roll % 100);
    roll.key = digits.substr(tens.size(), 1);
    if (!digits.starts_with(tens) || std::ranges::count(entries, roll.key, &ManualAnswer::key) > 0) continue;
    entries.push_back(tens.empty() ? ManualAnswer{roll.key, roll.key + " …", "", {}, {}} : roll);
  }
  if (!tens.empty()) entries.push_back({"/", "Type it again", "", {}, {}});
  return entries;
}

std::string instruction_for(const Prompt& prompt) {
  if (const RollDie* die = std::get_if<RollDie>(&prompt.ask)) {
    const Dice dice = die->dice;
    if (is_typed_as_digits(prompt))
      return fmt::format("Roll {} and type two digits{}", dice.phrase(), dice.lowest() < 10 ? " (07 is 7)" : "");
    return fmt::format("Roll {} and type {}{}", dice.phrase(), dice.count > 1 ? "the total" : "it",
                       dice.highest() >= 10 ? " (0 is 10)" : "");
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
      for (const CardGroup& group : groups_for(*turn, rules.deck_named(turn->deck_name))) {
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
