#pragma once

#include <string>
#include <string_view>
#include "core/rules/density.h"
#include "core/rules/rule_set_info.h"

namespace terrain {

class TomlField;

/// The rule set that a file of house rules names, or nothing. Throws FileError.
std::string rule_set_of_house_rules(std::string_view toml, std::string_view source);

/// A rule set's published rules with the file's laid over them. The file may repeat what house rules cannot change, as
/// one of the `originals` has it. Throws FileError, which names the line and the cause.
RuleTables with_house_rules(const RuleSetInfo& info, RuleTables published, const TomlField& file,
                            const std::vector<TomlField>& originals);

/// Only what differs from the published rules, which is nothing at all if they are the same.
std::string house_rules_toml(const RuleSetInfo& info, const RuleTables& published, const RuleTables& rules);

}  // namespace terrain
