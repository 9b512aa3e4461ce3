#pragma once

#include <QLocale>
#include <QString>
#include <algorithm>
#include <chrono>
#include <functional>
#include <optional>
#include <vector>

#include "core/plan/plan.h"

namespace terrain::test {

/// No placing or drawing has been tuned to the seeds from here on. Change it if any ever is.
inline constexpr Seed kFirstSeed = 80'001;

struct Figure {
  /// What the row's target is about.
  double value = 0;
  QString text;
};

/// One input of a row. One with no function is left empty.
struct Trial {
  QString input;
  std::function<Figure()> measure;
  /// The value that the figure should not pass.
  std::optional<double> target = std::nullopt;
};

/// One feature of the program, or a baseline for the row above it.
struct Row {
  QString feature;
  /// Of the targets.
  QString unit;
  Trial usual;
  Trial ten_times{};
};

std::vector<Row> command_line_rows();
std::vector<Row> engine_rows();
std::vector<Row> window_rows();

/// To three figures, or else whole: "0.742 ms", "1,310 ms".
inline QString in_ms(double milliseconds) {
  const QLocale english(QLocale::English);
  return (milliseconds < 100 ? english.toString(milliseconds, 'g', 3) : english.toString(qRound(milliseconds))) + " ms";
}

template <typename Work>
double milliseconds_for(const Work& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

/// The value that this share of the others do not pass.
inline double percentile(std::vector<double> values, double share) {
  std::ranges::sort(values);
  return values.at(std::min(values.size() - 1, static_cast<std::size_t>(share * static_cast<double>(values.size()))));
}

/// Times `work(0)`, `work(1)` and so on, and gives the median or another percentile.
template <typename Work>
Figure time_each(std::size_t runs, const Work& work, double share = 0.5) {
  std::vector<double> times;
  times.reserve(runs);
  for (std::size_t run = 0; run < runs; ++run) times.push_back(milliseconds_for([&] { work(run); }));
  return {percentile(times, share), in_ms(percentile(times, share))};
}

}  // namespace terrain::test
