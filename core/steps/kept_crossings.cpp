#include "core/steps/kept_crossings.h"

#include <algorithm>
#include <set>
#include <tuple>

#include "core/placement/route_intersections.h"

namespace terrain {

bool carries_road(const Crossing& crossing, const Board& board) {
  return std::ranges::any_of(road_crossings(board), [&crossing](const RouteIntersection& meeting) {
    return distance(meeting.at, crossing.centre) < 0.1;
  });
}

void keep_result(Plan& plan, const std::string& key, std::string_view result) {
  if (!plan.is_answered(key) || plan.result(key) != result) plan.answers[key] = Answer::by_hand(result);
}

void keep_road_crossings(Plan& plan, const Plan& before, const std::vector<std::string>& keys) {
  const std::vector<RouteIntersection> meetings = road_crossings(plan.board);
  std::vector<std::tuple<Inches, std::string, std::string>> pairs;
  for (const Crossing& old : before.board.crossings) {
    if (!before.is_answered(old.key) || !carries_road(old, before.board)) continue;
    for (std::size_t index = 0; index < keys.size(); ++index)
      pairs.emplace_back(distance(meetings.at(index).at, old.centre), old.key, keys[index]);
  }
  std::ranges::sort(pairs);
  std::set<std::string> old_keys;
  std::set<std::string> new_keys;
  for (const auto& [apart, old_key, new_key] : pairs) {
    if (old_keys.contains(old_key) || new_keys.contains(new_key)) continue;
    old_keys.insert(old_key);
    new_keys.insert(new_key);
    keep_result(plan, new_key, before.result(old_key));
  }
  for (const std::string& key : keys) {
    if (old_keys.contains(key) && !new_keys.contains(key)) plan.answers.erase(key);
  }
}

std::vector<std::string> numbered_crossing_keys(const Board& board) {
  std::vector<std::string> keys(road_crossings(board).size());
  for (std::size_t index = 0; index < keys.size(); ++index) keys[index] = numbered_key("crossing", index + 1);
  return keys;
}

}  // namespace terrain
