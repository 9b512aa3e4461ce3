#include "core/rules/rule_set_info.h"

#include <fmt/format.h>
#include <algorithm>
#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/rules/fields.h"

namespace terrain {

void ChangeableTable::allow(const std::string& name, const TableRow& row) {
  if (std::ranges::any_of(results, [&row](const Result& each) { return each.row.result == row.result; })) return;
  std::string free_name = name;
  const auto has_it = [&free_name](const Result& each) { return as_word(each.name) == as_word(free_name); };
  for (int number = 2; std::ranges::any_of(results, has_it); ++number) free_name = fmt::format("{} {}", name, number);
  results.push_back({free_name, row});
}

const std::string& ChangeableTable::name_of(std::string_view result) const {
  return std::ranges::find_if(results, [result](const Result& each) { return each.row.result == result; })->name;
}

std::vector<std::string> items_in(std::string_view list) {
  std::vector<std::string> items;
  for (const std::string_view item : split(list, ',')) {
    if (!trimmed(item).empty() && item != kNone) items.emplace_back(trimmed(item));
  }
  return items;
}

std::map<std::string, int> counts_in(const Option& option, std::string_view list) {
  std::map<std::string, int> counts;
  for (const std::string& item : items_in(list)) {
    const auto preset = std::ranges::find(option.presets, item, &std::pair<std::string, std::string>::first);
    if (preset != option.presets.end()) {
      for (const auto& [value, count] : counts_in(option, preset->second)) counts[value] = count;
      continue;
    }
    const std::vector<std::string_view> parts = split(item, ':');
    const std::optional<int> count = number_within(trimmed(parts.back()), 0, kMostOfACard);
    if (parts.size() != 2 || !is_among(trimmed(parts.front()), option.values) || !count)
      throw ChoiceError(
          fmt::format("{} is not a value for {}. Give {}.", in_quotes(item), option.key, counts_text(option)));
    counts[std::string(trimmed(parts.front()))] = *count;
  }
  return counts;
}

std::string counts_text(const Option& option) {
  return fmt::format(
      "a list, with commas, of {}; or of cards with a count from 0 to {}, such as {}:2. The cards are {}",
      listed(names_in(option.presets), "or"), kMostOfACard, option.values.back(), listed(option.values, "and"));
}

}  // namespace terrain
