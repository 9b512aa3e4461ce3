#pragma once

#include <QFutureWatcher>
#include <QObject>
#include <QPromise>
#include <QThreadPool>
#include <atomic>
#include <functional>
#include <memory>
#include <utility>

namespace terrain {

/// What a job's work holds, to speak to the window's thread. It converts to `std::function<void(double)>`.
class Progress {
 public:
  using Callback = std::function<void()>;

  /// For work outside any job, which is never stopped and cannot post.
  Progress() = default;
  Progress(QPromise<Callback>& promise, const std::atomic<bool>& must_stop)
      : promise_(&promise), must_stop_(&must_stop) {}

  /// Throws if the work is to stop. What it throws is no `std::exception`, so no handler of errors takes it.
  void check() const;
  /// Reports the share that is done, and checks.
  void operator()(double share) const;
  /// Checks, and has the window's thread call this, unless the work is cancelled first. It hands over part of a result.
  void post(Callback callback) const;

 private:
  QPromise<Callback>* promise_ = nullptr;
  const std::atomic<bool>* must_stop_ = nullptr;
};

/// Does work off the window's thread, one piece at a time. Its signals and callbacks come on the window's thread.
/// Destroying it cancels the work and waits for its next check, so declare it after any member that the work uses.
class Job : public QObject {
  Q_OBJECT

 public:
  /// Progress is counted from 0 to this.
  static constexpr int kSteps = 1000;
  /// Work that is over by now never shows its progress.
  static constexpr int kQuietMilliseconds = 400;

  struct Abandon {
    void operator()(Job* job) const;
  };

  Job();
  Q_DISABLE_COPY_MOVE(Job)
  ~Job() override;

  /// Cancels any earlier work, and then calls `done(work(progress))`, of which only `done` is on the window's thread.
  template <typename Work, typename Done>
  void start(Work work, Done done) {
    enqueue([work = std::move(work), done = std::move(done)](const Progress& progress) -> Progress::Callback {
      return [done, result = work(progress)]() mutable { done(std::move(result)); };
    });
  }
  /// The same for work that returns nothing.
  void start(std::function<void(const Progress&)> work);

  /// Ends the work at its next check, which emits `stopped`. Work that is past its last check is done as usual.
  void stop() { must_stop_ = true; }
  /// Drops the work: nothing more is heard of it but `ended`, which is emitted at once.
  void cancel();
  /// Holds this thread until cancelled work has left its own.
  void wait() { watcher_.waitForFinished(); }
  [[nodiscard]] bool is_running() const { return is_running_; }

  /// The threads of all jobs.
  static QThreadPool& pool();

 signals:
  void started();
  void progressed(int steps);
  /// It is no longer running, for whatever reason. This comes before `done`, `stopped` or `failed`.
  void ended();
  void stopped();
  /// The work threw. If nothing is connected to this, the exception is thrown again on the window's thread.
  void failed(const QString& message);

 private:
  /// Returns what the window's thread is to do at the end.
  using Task = std::function<Progress::Callback(const Progress&)>;

  void enqueue(Task task);
  void launch();
  Progress::Callback attempt(const Task& task, const Progress& progress);
  void finish();

  QFutureWatcher<Progress::Callback> watcher_;
  /// Waits for cancelled work to leave its thread.
  Task next_;
  Progress::Callback ending_;
  std::atomic<bool> must_stop_ = false;
  bool is_running_ = false;
  bool has_thread_ = false;
};

/// Holds a job whose work owns all that it uses. Letting go cancels the work, and does not wait for its next check.
using LooseJob = std::unique_ptr<Job, Job::Abandon>;

}  // namespace terrain
