#include "core/plan/option_text.h"

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/plan/coast_options.h"
#include "core/plan/scenario_needs.h"

namespace terrain {

std::string value_text(const Option& option, std::string_view value, const Unit& unit) {
  if (option.takes == Option::Takes::InchLength) return unit.exact_text(parse_number(value).value_or(0));
  if (const std::string* name = find_under(option.value_names, std::string(value))) return *name;
  return with_replaced(with_replaced(capitalised(value), {","}, ", "), {"-"}, " ");
}

std::string options_text(const Plan& plan) {
  std::vector<std::string> parts;
  for (const Option& option : plan.info().options) {
    const std::string_view value = plan.option(option.key);
    if (option.key == scenario_key().text()) continue;
    if (value != option.default_value && !option.for_show && (!option.is_for_coast || wants_coast(plan)))
      parts.push_back(option.name + ": " + value_text(option, value, plan.board.unit));
  }
  if (plan.max_gap != plan.rules().max_gap.value_or(kDefaultMaxGap) && plan.info().has_points())
    parts.push_back(fmt::format("Largest gap: {}", plan.max_gap));
  if (plan.rule_set->collection) parts.emplace_back("Terrain from a collection");
  return joined_text(parts, " · ");
}

}  // namespace terrain
