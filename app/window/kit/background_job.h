#pragma once

#include <QThreadPool>

namespace terrain {

/// Qt hands the window's large fills to its pool of threads and waits for them. A long job on that pool holds one of
/// these, which lends the pool a thread in its place, so that the window stays alive even on one core.
class ReleasedPoolThread {
 public:
  ReleasedPoolThread() { pool_->releaseThread(); }
  ReleasedPoolThread(const ReleasedPoolThread&) = delete;
  ReleasedPoolThread& operator=(const ReleasedPoolThread&) = delete;
  ReleasedPoolThread(ReleasedPoolThread&&) = delete;
  ReleasedPoolThread& operator=(ReleasedPoolThread&&) = delete;
  ~ReleasedPoolThread() { pool_->reserveThread(); }

 private:
  QThreadPool* pool_ = QThreadPool::globalInstance();
};

}  // namespace terrain
