#pragma once

#include <QScopeGuard>
#include <QtConcurrent/QtConcurrentRun>

namespace terrain {

/// Unwinds work in the background that is no longer wanted. It is no std::exception, so no handler of errors takes it.
struct Cancelled {};

template <typename Result>
void stop_if_cancelled(const QPromise<Result>& promise) {
  if (promise.isCanceled()) throw Cancelled();
}

/// Runs `work(promise)` off the window's thread. Cancelling the future ends it at its next `stop_if_cancelled`.
template <typename Result, typename Work>
QFuture<Result> run_in_background(Work work) {
  return QtConcurrent::run([work = std::move(work)](QPromise<Result>& promise) {
    // Qt hands the window's large fills to this pool and waits for them, so even on one core it must have a free
    // thread.
    QThreadPool::globalInstance()->releaseThread();
    const auto reserve = qScopeGuard([] { QThreadPool::globalInstance()->reserveThread(); });
    try {
      work(promise);
    } catch (const Cancelled&) {
      return;
    }
  });
}

}  // namespace terrain
