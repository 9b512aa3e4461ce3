#pragma once

#include "core/rules/rule_set_info.h"
#include "core/rules/rule_tables.h"

/// The make-up of a deck of feature cards.
namespace terrain {

struct CardCount {
  const FeatureCard* card = nullptr;
  int count = 0;
};

/// Each different card once, in the order of the deck. `counts` are by `FeatureCard::key`, and the rest are as usual.
std::vector<CardCount> card_counts(const RuleTables& rules, const std::map<std::string, int>& counts);

/// The id of each card and copy. A seed's deal depends on their order.
std::vector<std::string> card_ids(const RuleTables& rules, const std::vector<CardCount>& counts);

/// The value of the option that gives these counts: a preset where one does, and otherwise those that are not as usual.
std::string deck_value(const Option& option, const RuleTables& rules, const std::vector<CardCount>& counts);

}  // namespace terrain
