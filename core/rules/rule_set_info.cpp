#include "core/rules/rule_set_info.h"

#include <fmt/format.h>
#include <algorithm>
#include "core/base/errors.h"
#include "core/base/text.h"

namespace terrain {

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
    const int count = whole_number_in(trimmed(parts.back()), 0, kMostOfACard);
    if (parts.size() != 2 || std::ranges::count(option.values, trimmed(parts.front())) == 0 ||
        parse_number(trimmed(parts.back())) != count)
      throw ChoiceError(
          fmt::format("{} is not a value for {}. Give {}.", in_quotes(item), option.key, counts_text(option)));
    counts[std::string(trimmed(parts.front()))] = count;
  }
  return counts;
}

std::string counts_text(const Option& option) {
  std::vector<std::string> presets;
  presets.reserve(option.presets.size());
  for (const auto& [name, list] : option.presets) presets.push_back(name);
  return fmt::format(
      "a list, with commas, of {}; or of cards with a count from 0 to {}, such as {}:2. The cards are {}",
      listed(presets, "or"), kMostOfACard, option.values.back(), listed(option.values, "and"));
}

}  // namespace terrain
