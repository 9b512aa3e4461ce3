#include "app/window/kit/job.h"

#include <QCoreApplication>
#include <QMetaMethod>
#include <QtConcurrentRun>
#include <exception>

namespace terrain {
namespace {

struct WorkStopped {};

}  // namespace

void Progress::check() const {
  if (promise_ != nullptr && (*must_stop_ || promise_->isCanceled())) throw WorkStopped();
}

void Progress::operator()(double share) const {
  check();
  if (promise_ != nullptr) promise_->setProgressValue(qRound(share * Job::kSteps));
}

void Progress::post(Callback callback) const {
  check();
  promise_->addResult(std::move(callback));
}

// It is not Qt's global pool, as the window's thread hands large fills to that and waits for them.
QThreadPool& Job::pool() {
  // With more threads than cores, short work need not queue behind long.
  constexpr int kSpareThreads = 6;
  static QThreadPool* const threads = [] {
    auto* all = new QThreadPool(QCoreApplication::instance());
    all->setMaxThreadCount(QThread::idealThreadCount() + kSpareThreads);
    // Abandoned work must end while there are still fonts.
    qAddPostRoutine([] { pool().waitForDone(); });
    return all;
  }();
  return *threads;
}

Job::Job() {
  connect(&watcher_, &QFutureWatcherBase::resultReadyAt, this, [this](int index) {
    if (!watcher_.isCanceled()) watcher_.resultAt(index)();
  });
  connect(&watcher_, &QFutureWatcherBase::progressValueChanged, this, &Job::progressed);
  connect(&watcher_, &QFutureWatcherBase::finished, this, &Job::finish);
}

Job::~Job() {
  watcher_.cancel();
  wait();
}

void Job::start(std::function<void(const Progress&)> work) {
  enqueue([work = std::move(work)](const Progress& progress) -> Progress::Callback {
    work(progress);
    return [] {};
  });
}

void Job::cancel() {
  watcher_.cancel();
  next_ = nullptr;
  if (std::exchange(is_running_, false)) emit ended();
}

void Job::Abandon::operator()(Job* job) const {
  job->disconnect();
  job->cancel();
  job->setParent(&pool());
  connect(&job->watcher_, &QFutureWatcherBase::finished, job, &QObject::deleteLater);
  if (!job->has_thread_) job->deleteLater();
}

void Job::enqueue(Task task) {
  watcher_.cancel();
  next_ = std::move(task);
  must_stop_ = false;
  is_running_ = true;
  if (!has_thread_) launch();
  emit started();
}

void Job::launch() {
  has_thread_ = true;
  watcher_.setFuture(
      QtConcurrent::run(&pool(), [this, task = std::exchange(next_, nullptr)](QPromise<Progress::Callback>& promise) {
        promise.setProgressRange(0, kSteps);
        ending_ = attempt(task, Progress(promise, must_stop_));
      }));
}

Progress::Callback Job::attempt(const Task& task, const Progress& progress) {
  try {
    return task(progress);
  } catch (const WorkStopped&) {
    return [this] { emit stopped(); };
  } catch (const std::exception& error) {
    return [this, message = QString::fromUtf8(error.what()), thrown = std::current_exception()] {
      if (!isSignalConnected(QMetaMethod::fromSignal(&Job::failed))) std::rethrow_exception(thrown);
      emit failed(message);
    };
  }
}

void Job::finish() {
  has_thread_ = false;
  const Progress::Callback ending = std::exchange(ending_, nullptr);
  if (next_) {
    launch();
  } else if (std::exchange(is_running_, false)) {
    emit ended();
    ending();
  }
}

}  // namespace terrain
