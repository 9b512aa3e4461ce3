#include "core/rules/rule_set_info.h"

#include "core/base/text.h"

namespace terrain {

std::vector<std::string> items_in(std::string_view list) {
  std::vector<std::string> items;
  for (const std::string_view item : split(list, ',')) {
    if (!trimmed(item).empty() && item != kNone) items.emplace_back(trimmed(item));
  }
  return items;
}

}  // namespace terrain
