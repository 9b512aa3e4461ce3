#include "core/analysis/odds.h"

#include <algorithm>
#include <numeric>
#include <vector>

#include "core/analysis/spread.h"

namespace terrain {
namespace {

/// What a result adds to its square. On a hill the table is rolled until it gives something else.
Spread spread_of(const std::string& result, const RuleTables& rules, bool on_hill = false) {
  if (rules.find_table(result) == nullptr) return {};
  Spread spread = Spread::none();
  double counted = 0;
  for (const auto& [next, chance] : rules.chances_of(result)) {
    const TerrainKind* kind = rules.find_kind(next);
    if (on_hill && kind != nullptr && kind->hill) continue;
    const Spread own = kind != nullptr ? Spread{kind->value, {1}} : spread_of(next, rules);
    spread.add(kind != nullptr && kind->hill ? sum_of(own, spread_of(result, rules, true)) : own, chance);
    counted += chance;
  }
  for (double& chance : spread.chances) chance /= counted;
  return spread;
}

double ways_to_pick(int from, int count) {
  double ways = 1;
  for (int each = 0; each < count; ++each) ways = ways * (from - each) / (each + 1);
  return ways;
}

/// The joint chances of a half's total, and of its left less its right.
class HalfOdds {
 public:
  HalfOdds(const RuleTables& rules, const Deck& deck, Grid grid) : side_((grid.columns / 2) * (grid.rows / 2)) {
    int most = 0;
    for (const CardGroup& group : deck.groups) {
      const Spread one = spread_of(group.result, rules);
      std::vector<Spread>& sums = sums_.emplace_back(1);
      while (sums.size() <= group.cards.size()) sums.push_back(sum_of(sums.back(), one));
      most += static_cast<int>(group.cards.size()) * std::max(-one.lowest, one.highest());
    }
    reach_ = most + limits::kLargestMaxGap;
    chances_.resize(width() * width());
    const int cards = static_cast<int>(deck.cards().size());
    share_out(0, {side_, cards - (2 * side_), side_}, {},
              1 / (ways_to_pick(cards, side_) * ways_to_pick(cards - side_, side_)));
  }

  /// No total or lead is further than this from 0.
  [[nodiscard]] int reach() const { return reach_ - limits::kLargestMaxGap; }
  [[nodiscard]] double at(int total, int lead) const { return chances_[index(total, lead)]; }

 private:
  [[nodiscard]] std::size_t width() const { return (2 * static_cast<std::size_t>(reach_)) + 1; }
  [[nodiscard]] std::size_t index(int total, int lead) const {
    return (static_cast<std::size_t>(total + reach_) * width()) + static_cast<std::size_t>(lead + reach_);
  }

  /// Tries every way for the group's cards to fall on the left, the centre and the right.
  void share_out(std::size_t group, std::array<int, 3> room, const std::array<Spread, 3>& parts, double chance) {
    if (group == sums_.size()) {
      add(parts, chance);
      return;
    }
    const std::vector<Spread>& sums = sums_[group];
    const int cards = static_cast<int>(sums.size()) - 1;
    const auto with = [&](std::size_t part, int count) {
      return sum_of(parts.at(part), sums[static_cast<std::size_t>(count)]);
    };
    for (int left = 0; left <= std::min(cards, room[0]); ++left) {
      for (int right = std::max(0, cards - left - room[1]); right <= std::min(cards - left, room[2]); ++right) {
        const int centre = cards - left - right;
        share_out(group + 1, {room[0] - left, room[1] - centre, room[2] - right},
                  {with(0, left), with(1, centre), with(2, right)},
                  chance * ways_to_pick(cards, left) * ways_to_pick(cards - left, right));
      }
    }
  }

  void add(const std::array<Spread, 3>& parts, double chance) {
    for (int left = parts[0].lowest; left <= parts[0].highest(); ++left) {
      for (int right = parts[2].lowest; right <= parts[2].highest(); ++right) {
        const double sides = chance * parts[0].at(left) * parts[2].at(right);
        for (int centre = parts[1].lowest; centre <= parts[1].highest(); ++centre)
          chances_[index(left + centre + right, left - right)] += sides * parts[1].at(centre);
      }
    }
  }

  int side_;
  /// The array runs on past every possible value by the largest gap, so that `add_gaps` stays within it.
  int reach_ = 0;
  /// For each group, the spread of none of its cards, of one, and so on.
  std::vector<std::vector<Spread>> sums_;
  std::vector<double> chances_;
};

/// Adds the chance of each larger gap, where the top half has this total and lead. The bottom must have much the same
/// total, and much the opposite lead.
void add_gaps(const HalfOdds& half, int total, int lead, Odds& odds) {
  constexpr int kMost = limits::kLargestMaxGap;
  for (int down = -kMost; down <= kMost; ++down) {
    for (int across = -kMost; across <= kMost; ++across) {
      const auto gap = static_cast<std::size_t>(std::max(std::abs(down), std::abs(across)));
      odds.within.at(gap) += half.at(total, lead) * half.at(total + down, across - lead);
    }
  }
}

}  // namespace

Odds odds_of(const RuleTables& rules, const Deck& deck, Grid grid) {
  const HalfOdds half(rules, deck, grid);
  Odds odds;
  for (int total = -half.reach(); total <= half.reach(); ++total) {
    for (int lead = -half.reach(); lead <= half.reach(); ++lead) {
      odds.mean_half += half.at(total, lead) * total;
      if (half.at(total, lead) > 0) add_gaps(half, total, lead, odds);
    }
  }
  std::partial_sum(odds.within.begin(), odds.within.end(), odds.within.begin());
  return odds;
}

}  // namespace terrain
