#include "app/window/kit/wait_for.h"

#include <QEventLoop>
#include <QFutureWatcher>
#include <QProgressDialog>
#include <QTimer>
#include <exception>

#include "app/window/kit/background_job.h"
#include "app/window/kit/form_dialog.h"

namespace terrain {

bool wait_for(QWidget& window, const QString& label, const std::function<void(const ProgressWatcher&)>& work) {
  constexpr int kSteps = 1000;
  constexpr int kQuietMilliseconds = 400;
  std::exception_ptr failure;
  bool is_done = false;
  QFutureWatcher<void> working;
  QEventLoop loop;
  QObject::connect(&working, &QFutureWatcherBase::finished, &loop, &QEventLoop::quit);
  working.setFuture(run_in_background<void>([&](QPromise<void>& promise) {
    promise.setProgressRange(0, kSteps);
    try {
      work([&](double share) {
        stop_if_cancelled(promise);
        promise.setProgressValue(qRound(share * kSteps));
      });
      is_done = true;
    } catch (const std::exception&) {
      failure = std::current_exception();
    }
  }));
  QTimer quiet;
  QObject::connect(&quiet, &QTimer::timeout, &loop, &QEventLoop::quit);
  quiet.start(kQuietMilliseconds);
  loop.exec(QEventLoop::ExcludeUserInputEvents);
  quiet.stop();
  if (!working.isFinished()) {
    QProgressDialog progress(label, QObject::tr("Stop"), 0, kSteps + 1, &frontmost(window));
    progress.setWindowTitle(QObject::tr("Terrain Planner"));
    progress.setModal(true);
    QObject::connect(&working, &QFutureWatcherBase::progressValueChanged, &progress, &QProgressDialog::setValue);
    QObject::connect(&progress, &QProgressDialog::canceled, &working, &QFutureWatcherBase::cancel);
    progress.show();
    loop.exec();
  }
  working.waitForFinished();
  if (failure) std::rethrow_exception(failure);
  return is_done;
}

}  // namespace terrain
