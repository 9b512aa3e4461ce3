#pragma once

#include <algorithm>
#include <functional>
#include <ranges>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <vector>

/// Searches of lists and maps. One that finds an item gives a pointer, or null.
namespace terrain {

template <std::ranges::forward_range Items, typename Test>
const std::ranges::range_value_t<Items>* find_where(const Items& items, const Test& passes) {
  const std::ranges::iterator_t<const Items> found = std::ranges::find_if(items, passes);
  return found != std::ranges::end(items) ? &*found : nullptr;
}

template <std::ranges::forward_range Items, typename Value, typename Part = std::identity>
const std::ranges::range_value_t<Items>* find_in(const Items& items, const Value& value, Part part = {}) {
  return find_where(items,
                    [&](const std::ranges::range_value_t<Items>& item) { return std::invoke(part, item) == value; });
}

template <std::ranges::forward_range Items, typename Value, typename Part = std::identity>
bool is_among(const Value& value, const Items& items, Part part = {}) {
  return find_in(items, value, part) != nullptr;
}

/// What the map has under this key.
template <typename Map, typename Key>
const typename Map::mapped_type* find_under(const Map& map, const Key& key) {
  const auto found = map.find(key);
  return found != map.end() ? &found->second : nullptr;
}

/// What a search for this id has found. Throws std::out_of_range where that is nothing.
template <typename Item>
const Item& required(const Item* found, std::string_view id) {
  if (found == nullptr) throw std::out_of_range("Nothing is called " + std::string(id));
  return *found;
}

/// 0, 1, 2 and so on, one for each item.
template <typename Items>
auto indices_of(const Items& items) {
  return std::views::iota(std::size_t{0}, std::ranges::size(items));
}

/// What a function or a member gives for each item, in their order.
template <typename Items, typename Part>
auto mapped(const Items& items, const Part& part) {
  std::vector<std::decay_t<std::invoke_result_t<const Part&, std::ranges::range_reference_t<const Items>>>> results;
  results.reserve(std::ranges::size(items));
  for (const auto& item : items) results.push_back(std::invoke(part, item));
  return results;
}

/// The items that pass the test, in their order.
template <typename Items, typename Test>
std::vector<std::ranges::range_value_t<Items>> filtered(const Items& items, const Test& passes) {
  std::vector<std::ranges::range_value_t<Items>> kept;
  std::ranges::copy_if(items, std::back_inserter(kept), passes);
  return kept;
}

/// The keys of a map, or the names of a table's members.
template <typename Pairs>
std::vector<std::string> names_in(const Pairs& pairs) {
  return mapped(pairs, &Pairs::value_type::first);
}

}  // namespace terrain
