#include "app/window/dialogs/export/export_job.h"

#include <QPushButton>
#include <QtConcurrentRun>
#include "app/export/file_io.h"
#include "app/export/pdf.h"
#include "app/window/kit/background_job.h"
#include "app/window/kit/layouts.h"
#include "app/window/kit/theme.h"
#include "core/play/change_settings.h"

namespace terrain {
namespace {

constexpr int kWholeJob = 1000;
/// An export that is over by now never shows its progress.
constexpr int kQuietMilliseconds = 400;

QByteArray bytes_of(const Plan& plan, const ExportChoices& choices, const PdfPack::Watcher& watcher) {
  const ExportOptions options = choices.options_for(plan);
  if (choices.format() != Format::Pdf) return encoded(plan, choices.format(), options);
  const int boards = choices.product == Product::Sheet ? choices.boards : 1;
  PdfPack pack(options);
  for (int board = 0; board < boards; ++board) {
    pack.add(board == 0 ? plan : following_board(plan, static_cast<Seed>(board)), boards - board - 1,
             [&](double share) { watcher((board + share) / boards); });
  }
  return pack.finish();
}

}  // namespace

ExportJob::ExportJob(QWidget* parent) : QWidget(parent), bar_(new QProgressBar(this)) {
  setObjectName("export-job");
  bar_->setAccessibleName(tr("Export progress"));
  bar_->setFormat(tr("Exporting, %p%"));
  QPushButton* button = new_button(tr("Stop"), this, "small");
  connect(button, &QPushButton::clicked, this, &ExportJob::stop);
  new_row({bar_, button}, this)->setContentsMargins({});
  delay_.setSingleShot(true);
  connect(&delay_, &QTimer::timeout, this, &QWidget::show);
  connect(&work_, &QFutureWatcherBase::progressValueChanged, bar_, &QProgressBar::setValue);
  connect(&work_, &QFutureWatcherBase::finished, this, [this] {
    delay_.stop();
    hide();
    is_running_ = false;
    emit ended(path_, work_.isCanceled() ? Ending{} : work_.result());
  });
}

ExportJob::~ExportJob() {
  stop();
  work_.waitForFinished();
}

void ExportJob::start(const Plan& plan, const ExportChoices& choices, const QString& path) {
  path_ = path;
  is_running_ = true;

  // A picture is made in one go, so its bar only shows that work is going on.
  bar_->setRange(0, choices.format() == Format::Pdf ? kWholeJob : 0);
  bar_->setValue(0);
  delay_.start(kQuietMilliseconds);
  work_.setFuture(run_in_background<Ending>([path, choices, shared = Shared(plan)](QPromise<Ending>& promise) {
    promise.setProgressRange(0, kWholeJob);
    const auto watcher = [&](double share) {
      stop_if_cancelled(promise);
      promise.setProgressValue(qRound(share * kWholeJob));
    };
    try {
      check_writable(path);
      const QByteArray bytes = bytes_of(*shared, choices, watcher);
      watcher(1);
      write_file(path, bytes);
      promise.addResult(Ending{true, {}});
    } catch (const std::exception& error) {
      promise.addResult(Ending{false, QString::fromUtf8(error.what())});
    }
  }));
}

}  // namespace terrain
