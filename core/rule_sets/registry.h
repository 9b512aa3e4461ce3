#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/plan/plan.h"

namespace terrain {

/// The id of the rule set that deals nothing.
inline constexpr std::string_view kBlankTable = "blank";

/// Every rule set, as published. The first is the default.
const std::vector<Shared<RuleSet>>& rule_sets();
const Shared<RuleSet>& default_rule_set();
/// Throws ChoiceError, with the list of right ids.
const Shared<RuleSet>& rule_set_named(std::string_view id);
/// The rule set that a generator file defines. Without an `id`, it takes one from its name. Throws FileError, which
/// names `source`, the line and what was expected.
Shared<RuleSet> generator_rule_set(std::string_view text, std::string_view source, std::string_view id = {});
/// The text of a generator with another name, cut to the limit. Its comments and all else stay as they are.
std::string renamed_generator(std::string_view text, std::string_view name);
/// The rule set without its house rules and its collection.
Shared<RuleSet> as_published(const RuleSet& rule_set);
/// The rule set under these house rules and with this collection, in place of its own. Throws FileError for faulty
/// house rules, naming `source`.
Shared<RuleSet> customised(const RuleSet& base, std::string house_rules, std::optional<Collection> collection,
                           std::string_view source = "house rules");

/// The largest gap that the rules give, or else the default one.
inline int max_gap_under(const RuleSet& rule_set) { return rule_set.rules.max_gap.value_or(kDefaultMaxGap); }

/// The choices that are made before the first roll. Whatever is left out takes the rule set's default.
struct BoardSettings {
  Shared<RuleSet> rule_set = default_rule_set();
  /// The whole table, which any sea takes its room from. With none, a generator has the first size in its file, and any
  /// other rule set a table with room for its usual land beside the sea.
  std::optional<TableSize> table;
  ByName<std::string> options;
  int max_gap = kDefaultMaxGap;
  bool own_dice = false;
  Unit unit = {};

  friend bool operator==(const BoardSettings&, const BoardSettings&) = default;
};

/// Throws ChoiceError for a size that the rule set does not offer.
void check_table(const RuleSetInfo& info, TableSize table, const Unit& unit = {});
/// Throws ChoiceError for an option or a value that the rule set does not offer.
void check_option(const RuleSetInfo& info, std::string_view key, std::string_view value);

Plan new_plan(const BoardSettings& settings, std::optional<Seed> seed);

}  // namespace terrain
