#include "core/rules/feature_deck.h"

#include <fmt/format.h>
#include <algorithm>

namespace terrain {

std::vector<CardCount> card_counts(const RuleTables& rules, const std::map<std::string, int>& counts) {
  std::vector<CardCount> all;
  for (const FeatureCard& card : rules.feature_cards) {
    if (all.empty() || all.back().card->key() != card.key()) all.push_back({&card, 0});
    const auto given = counts.find(card.key());
    all.back().count = given != counts.end() ? given->second : all.back().count + static_cast<int>(!card.extra);
  }
  return all;
}

std::vector<std::string> card_ids(const RuleTables& rules, const std::vector<CardCount>& counts) {
  std::vector<std::string> ids;
  for (const CardCount& each : counts) {
    std::vector<std::string> own;
    for (const FeatureCard& card : rules.feature_cards) {
      if (card.key() == each.card->key()) own.push_back(card.id);
    }
    for (std::size_t copy = 0; std::cmp_less(copy, each.count); ++copy)
      ids.push_back(copy < own.size() ? own[copy] : fmt::format("{}*{}", own.front(), copy + 1));
  }
  return ids;
}

std::string deck_value(const Option& option, const RuleTables& rules, const std::vector<CardCount>& counts) {
  for (const auto& [name, list] : option.presets) {
    if (std::ranges::equal(counts, card_counts(rules, counts_in(option, name)), {}, &CardCount::count,
                           &CardCount::count))
      return name;
  }
  const std::vector<CardCount> usual = card_counts(rules, {});
  std::string value;
  for (std::size_t index = 0; index < counts.size(); ++index) {
    if (counts[index].count != usual.at(index).count)
      value += fmt::format("{}{}:{}", value.empty() ? "" : ",", counts[index].card->key(), counts[index].count);
  }
  return value;
}

}  // namespace terrain
