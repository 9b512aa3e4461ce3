#include "app/window/kit/wait_for.h"

#include <QEventLoop>
#include <QProgressDialog>
#include <QPushButton>
#include <QTimer>
#include <chrono>
#include <future>

#include "app/window/kit/form_dialog.h"
#include "app/window/kit/job_bar.h"

namespace terrain {
namespace {

/// Work that is over by now needs no event loop, so nothing else happens meanwhile.
constexpr std::chrono::milliseconds kUnnoticedWait(30);

/// Returns when the job ends, or the player asks it to stop.
void show_progress_of(const Job& job, QEventLoop& loop, QWidget& window, const QString& label) {
  QProgressDialog dialog(label, QObject::tr("Stop"), 0, 0, &frontmost(window));
  dialog.setWindowTitle(QObject::tr("Terrain Planner"));
  dialog.setModal(true);
  // A Space or an Enter that was meant for the window must not press it.
  auto* stop = dialog.findChild<QPushButton*>();
  stop->setFocusPolicy(Qt::NoFocus);
  stop->setAutoDefault(false);
  // The dialog's own `setValue` would run the event loop from within it.
  auto* bar = dialog.findChild<QProgressBar*>();
  QObject::connect(&job, &Job::progressed, bar, [bar](int steps) { show_steps(*bar, steps); });
  QObject::connect(&dialog, &QProgressDialog::canceled, &loop, &QEventLoop::quit);
  QObject::connect(&dialog, &QDialog::rejected, &loop, &QEventLoop::quit);
  dialog.show();
  loop.exec();
}

}  // namespace

bool wait_for(QWidget& window, const QString& label, std::function<void(const Progress&)> work, Stopping stopping) {
  const auto outcome = std::make_shared<std::promise<void>>();
  std::future<void> done = outcome->get_future();
  const LooseJob job(new Job);
  job->start([outcome, work = std::move(work)](const Progress& progress) {
    try {
      work(progress);
      outcome->set_value();
    } catch (const std::exception&) {
      outcome->set_exception(std::current_exception());
    }
  });
  if (done.wait_for(kUnnoticedWait) != std::future_status::ready) {
    QEventLoop loop;
    QObject::connect(job.get(), &Job::ended, &loop, &QEventLoop::quit);
    QTimer quiet;
    QObject::connect(&quiet, &QTimer::timeout, &loop, &QEventLoop::quit);
    quiet.start(Job::kQuietMilliseconds);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    quiet.stop();
    if (job->is_running()) show_progress_of(*job, loop, window, label);
    job->stop();
    if (job->is_running() && stopping == Stopping::AtNextCheck) loop.exec(QEventLoop::ExcludeUserInputEvents);
    if (stopping == Stopping::AtNextCheck) job->wait();
  }
  if (done.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return false;
  done.get();
  return true;
}

}  // namespace terrain
