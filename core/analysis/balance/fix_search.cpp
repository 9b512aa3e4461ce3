#include "core/analysis/balance/fix_search.h"

#include <algorithm>
#include <bit>
#include <limits>

namespace terrain {
namespace {

constexpr FixCost kNoFix = std::numeric_limits<FixCost>::max() / 2;
constexpr int kNoReach = std::numeric_limits<int>::min() / 2;

/// How far the gaps lie in each direction that a search tests its reach in.
std::array<int, 10> pushes_of(const Leads& gaps) {
  const auto [a, b, c] = gaps;
  return {a, -a, b, -b, c, -c, a + b, -a - b, a - b, b - a};
}

}  // namespace

FixSearch::FixSearch(std::vector<FixSquare> squares, const FixGoal& goal)
    : squares_(std::move(squares)),
      goal_(goal),
      start_{goal.start, goal.stock.value_or(FixStock{})},
      reach_(squares_.size() + 1) {
  const auto [a, b, c] = goal.allowed;
  std::ranges::fill(reach_, std::array{a, a, b, b, c, c, a + b, a + b, a + b, a + b});
  while (length_ + 1 < goal.shortest) allow_one_more_change();
}

void FixSearch::allow_one_more_change() {
  const std::size_t stride = squares_.size() + 1;
  const std::size_t row = ++length_ * stride;
  reach_.resize(row + stride);
  reach_.back().fill(kNoReach);
  for (std::size_t first = squares_.size(); first-- > 0;) {
    Reach most;
    most.fill(kNoReach / 2);
    for (const FixOption& option : squares_[first])
      std::ranges::transform(most, pushes_of(option.shift), most.begin(), std::ranges::max);
    for (std::size_t way = 0; way < most.size(); ++way) {
      const int fewer = reach_[row - stride + first + 1].at(way);
      reach_[row + first].at(way) =
          first + length_ < stride ? std::max(reach_[row + first + 1].at(way), fewer + most.at(way)) : kNoReach;
    }
  }
}

bool FixSearch::in_reach(std::size_t first_square, std::size_t changes, const Leads& gaps) const {
  const Reach& reach = reach_[(changes * (squares_.size() + 1)) + first_square];
  return std::ranges::equal(pushes_of(plus({}, gaps, -1)), reach, std::less_equal());
}

FixSearch::State FixSearch::after(State state, const FixOption& option) const {
  state.gaps = plus(state.gaps, option.shift);
  if (goal_.stock) {
    std::ranges::transform(state.stock, option.stock, state.stock.begin(),
                           [](std::int8_t had, std::int8_t more) { return static_cast<std::int8_t>(had + more); });
  }
  return state;
}

bool FixSearch::is_fixed(const State& state) const {
  return std::ranges::equal(state.gaps, goal_.allowed, [](int gap, int allowed) { return std::abs(gap) <= allowed; }) &&
         (!goal_.stock || std::ranges::min(state.stock) >= 0);
}

FixCost FixSearch::least_cost(std::size_t first_square, std::size_t changes, State state) {
  const auto [a, b, c] = state.gaps;
  if (changes == 0) return is_fixed(state) ? (std::abs(a) + std::abs(b) + std::abs(c)) * goal_.gap_cost : kNoFix;
  if (!in_reach(first_square, changes, state.gaps)) return kNoFix;
  if (goal_.stock) {
    // More pieces than there are changes left make no difference, so such states are one.
    for (std::int8_t& count : state.stock) count = std::min(count, static_cast<std::int8_t>(changes));
  }
  StateKey key{(first_square << 8U) | changes, std::bit_cast<std::uint64_t>(state.stock)};
  for (const int gap : state.gaps) key.first = (key.first << 16U) | static_cast<std::uint16_t>(gap);
  if (const auto known = least_costs_.find(key); known != least_costs_.end()) return known->second;

  const FixSquare& square = squares_[first_square];
  FixCost least = least_cost(first_square + 1, changes, state);
  for (const FixOption& option : square)
    least = std::min(least, option.cost + least_cost(first_square + 1, changes - 1, after(state, option)));
  least_costs_.emplace(key, least);
  return least;
}

/// Looks only at the parts that hold the newest step, as the others were looked at on the way here.
bool FixSearch::part_is_enough(const Fix& steps) const {
  const auto with = [this](const State& state, FixStep step) {
    return after(state, squares_[step.square][step.option]);
  };
  std::vector<State> parts{with(start_, steps.back())};
  for (std::size_t i = 0; i + 1 < steps.size(); ++i) {
    const std::size_t without = parts.size();
    for (std::size_t part = 0; part < without; ++part) parts.push_back(with(parts[part], steps[i]));
  }
  if (steps.size() == length_) parts.pop_back();
  return std::ranges::any_of(parts, [this](const State& state) { return is_fixed(state); });
}

void FixSearch::extend(const Partial& partial) {
  const std::size_t left = length_ - partial.steps.size() - 1;
  const std::size_t first = partial.steps.empty() ? 0 : partial.steps.back().square + 1U;
  for (std::size_t index = first; index < squares_.size(); ++index) {
    const FixSquare& square = squares_[index];
    for (std::size_t choice = 0; choice < square.size(); ++choice) {
      const FixOption& option = square[choice];
      const State state = after(partial.state, option);
      const FixCost rest = least_cost(index + 1, left, state);
      if (rest >= kNoFix) continue;
      Fix steps = partial.steps;
      steps.push_back({static_cast<std::uint8_t>(index), static_cast<std::uint8_t>(choice)});
      open_.push({partial.spent + option.cost + rest, std::move(steps), partial.spent + option.cost, state});
    }
  }
}

std::optional<Fix> FixSearch::next(std::size_t longest) {
  while (true) {
    if (open_.empty()) {
      if (length_ >= std::min(longest, squares_.size())) return std::nullopt;
      allow_one_more_change();
      extend({.promise = 0, .steps = {}, .spent = 0, .state = start_});
      continue;
    }
    const Partial best = open_.top();
    open_.pop();
    if (part_is_enough(best.steps)) continue;
    if (best.steps.size() == length_) return best.steps;
    extend(best);
  }
}

}  // namespace terrain
