#pragma once

#include <algorithm>
#include <atomic>
#include <deque>
#include <functional>
#include <future>
#include <thread>

#include "core/plan/chance.h"

namespace terrain {

/// What some work gives for each of a run of seeds, in order. It is worked out ahead, in batches side by side.
template <typename Result>
class SeedRun {
 public:
  /// With 0 threads it has one on each core.
  SeedRun(Seed first, int count, unsigned threads, std::function<Result(Seed)> work)
      : work_(std::move(work)),
        seed_(first),
        unstarted_(count),
        threads_(threads > 0 ? threads : std::max(1U, std::thread::hardware_concurrency())) {}
  SeedRun(const SeedRun&) = delete;
  SeedRun(SeedRun&&) = delete;
  SeedRun& operator=(const SeedRun&) = delete;
  SeedRun& operator=(SeedRun&&) = delete;
  ~SeedRun() { is_dropped_ = true; }

  /// Throws what the work threw.
  Result next() {
    constexpr int kBatch = 32;
    // With a batch in hand for each thread, no core waits for a slow one ahead of it.
    for (; unstarted_ > 0 && ready_.empty() && batches_.size() <= threads_; unstarted_ -= kBatch, seed_ += kBatch)
      batches_.push_back(std::async(threads_ == 1 ? std::launch::deferred : std::launch::async, &SeedRun::batch, this,
                                    seed_, std::min(kBatch, unstarted_)));
    if (ready_.empty()) {
      ready_ = batches_.front().get();
      batches_.pop_front();
    }
    Result result = std::move(ready_.front());
    ready_.pop_front();
    return result;
  }

 private:
  [[nodiscard]] std::deque<Result> batch(Seed seed, int count) const {
    std::deque<Result> results;
    while (std::ssize(results) < count && !is_dropped_) results.push_back(work_(seed++));
    return results;
  }

  std::function<Result(Seed)> work_;
  Seed seed_;
  int unstarted_;
  unsigned threads_;
  std::atomic<bool> is_dropped_ = false;
  std::deque<Result> ready_;
  /// It is last, as destroying it waits for the threads.
  std::deque<std::future<std::deque<Result>>> batches_;
};

}  // namespace terrain
