#pragma once

#include <algorithm>
#include <functional>
#include <ranges>

/// Searches that give a pointer, or null. An array's iterator is a pointer with some compilers and not with others.
namespace terrain {

template <std::ranges::contiguous_range Items, typename Test>
const std::ranges::range_value_t<Items>* find_where(const Items& items, const Test& passes) {
  const std::ranges::iterator_t<const Items> found = std::ranges::find_if(items, passes);
  return found != std::ranges::end(items) ? &*found : nullptr;
}

template <std::ranges::contiguous_range Items, typename Value, typename Part = std::identity>
const std::ranges::range_value_t<Items>* find_in(const Items& items, const Value& value, Part part = {}) {
  return find_where(items,
                    [&](const std::ranges::range_value_t<Items>& item) { return std::invoke(part, item) == value; });
}

}  // namespace terrain
