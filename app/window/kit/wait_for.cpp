#include "app/window/kit/wait_for.h"

#include <QEventLoop>
#include <QProgressDialog>
#include <QTimer>
#include <exception>

#include "app/window/kit/form_dialog.h"
#include "app/window/kit/job_bar.h"

namespace terrain {
namespace {

/// Returns when the job ends, or the player asks it to stop.
void show_progress_of(Job& job, QEventLoop& loop, QWidget& window, const QString& label) {
  QProgressDialog dialog(label, QObject::tr("Stop"), 0, 0, &frontmost(window));
  dialog.setWindowTitle(QObject::tr("Terrain Planner"));
  dialog.setWindowModality(Qt::ApplicationModal);
  // The dialog's own `setValue` would run the event loop from within it.
  auto* bar = dialog.findChild<QProgressBar*>();
  QObject::connect(&job, &Job::progressed, bar, [bar](int steps) { show_steps(*bar, steps); });
  QObject::connect(&dialog, &QProgressDialog::canceled, &loop, &QEventLoop::quit);
  QObject::connect(&dialog, &QDialog::rejected, &loop, &QEventLoop::quit);
  dialog.show();
  loop.exec();
  job.stop();
}

}  // namespace

bool wait_for(QWidget& window, const QString& label, const std::function<void(const Progress&)>& work) {
  std::exception_ptr failure;
  bool is_done = false;
  QEventLoop loop;
  Job job;
  QObject::connect(&job, &Job::ended, &loop, &QEventLoop::quit);
  job.start([&](const Progress& progress) {
    try {
      work(progress);
      is_done = true;
    } catch (const std::exception&) {
      failure = std::current_exception();
    }
  });
  QTimer quiet;
  QObject::connect(&quiet, &QTimer::timeout, &loop, &QEventLoop::quit);
  quiet.start(Job::kQuietMilliseconds);
  loop.exec(QEventLoop::ExcludeUserInputEvents);
  quiet.stop();
  if (job.is_running()) show_progress_of(job, loop, window, label);
  if (job.is_running()) loop.exec(QEventLoop::ExcludeUserInputEvents);
  job.wait();
  if (failure) std::rethrow_exception(failure);
  return is_done;
}

}  // namespace terrain
