#pragma once

#include <string_view>

#include "core/io/json/json_field.h"
#include "core/io/json/json_writing.h"
#include "core/plan/plan.h"

/// The parts of a saved plan that a saved event has too. For the source files of core/io alone.
namespace terrain {

JsonOut plan_json(const Plan& plan);
JsonOut collection_json(const Collection& collection);
/// Throws FileError, which starts with `what`, for text that is too long to open again.
std::string file_text(const JsonOut& json, std::string_view what, std::size_t most_bytes);
/// About the size of the file, from its bulky parts.
std::size_t rough_size(const Plan& plan);

void check_format(const JsonField& file);
/// From the members `system`, `generator`, `house-rules` and `collection`.
Shared<RuleSet> rule_set_in(const JsonField& file, std::string_view source);
Plan plan_in(const JsonField& file, const Shared<RuleSet>& rule_set);

}  // namespace terrain
