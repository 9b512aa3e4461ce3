#pragma once

#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <thread>
#include <vector>

namespace terrain::test {

/// Times each call of `work(0)`, `work(1)` and so on, and reports the median, the 99th percentile and the worst.
/// Calls begin at least `interval` apart.
template <typename Work>
void time_each(benchmark::State& state, const Work& work, std::chrono::milliseconds interval = {}) {
  using Clock = std::chrono::steady_clock;
  std::vector<double> milliseconds;
  while (state.KeepRunning()) {
    const Clock::time_point start = Clock::now();
    work(milliseconds.size());
    milliseconds.push_back(std::chrono::duration<double, std::milli>(Clock::now() - start).count());
    std::this_thread::sleep_until(start + interval);
  }
  std::ranges::sort(milliseconds);
  state.counters["median_ms"] = milliseconds[milliseconds.size() / 2];
  state.counters["p99_ms"] = milliseconds[milliseconds.size() * 99 / 100];
  state.counters["worst_ms"] = milliseconds.back();
}

}  // namespace terrain::test
