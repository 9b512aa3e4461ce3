#include "core/analysis/spread.h"

#include <algorithm>

namespace terrain {

double Spread::mean() const {
  double mean = 0;
  for (int value = lowest; value <= highest(); ++value) mean += value * at(value);
  return mean;
}

void Spread::add(const Spread& other, double chance) {
  Spread both{std::min(lowest, other.lowest), {}};
  for (int value = both.lowest; value <= std::max(highest(), other.highest()); ++value)
    both.chances.push_back(at(value) + (chance * other.at(value)));
  *this = std::move(both);
}

Spread sum_of(const Spread& one, const Spread& other) {
  constexpr double kNegligible = 1e-20;
  std::vector<double> sums(one.chances.size() + other.chances.size() - 1);
  for (std::size_t first = 0; first < one.chances.size(); ++first) {
    for (std::size_t second = 0; second < other.chances.size(); ++second)
      sums[first + second] += one.chances[first] * other.chances[second];
  }
  while (sums.size() > 1 && sums.back() < kNegligible) sums.pop_back();
  const auto start = std::find_if(sums.begin(), sums.end() - 1, [](double chance) { return chance >= kNegligible; });
  return {one.lowest + other.lowest + static_cast<int>(start - sums.begin()), {start, sums.end()}};
}

}  // namespace terrain
