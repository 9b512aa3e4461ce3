#pragma once

#include <QFutureWatcher>
#include <QProgressBar>
#include <QTimer>
#include <QWidget>
#include "app/export/pdf.h"
#include "app/window/state/export_choices.h"

namespace terrain {

/// Writes one export at a time off the window's thread. While a long one runs, this shows its progress and a way to
/// stop it. A stopped export leaves no file.
class ExportJob : public QWidget {
  Q_OBJECT

 public:
  explicit ExportJob(QWidget* parent);
  Q_DISABLE_COPY_MOVE(ExportJob)
  ~ExportJob() override;

  void start(const Plan& plan, const ExportChoices& choices, const QString& path);

  void stop() { work_.cancel(); }
  [[nodiscard]] bool is_running() const { return is_running_; }

  struct Ending {
    bool is_written = false;
    /// Empty for an export that was written or stopped.
    QString error;
  };

 signals:
  void ended(const QString& path, const terrain::ExportJob::Ending& ending);

 private:
  QProgressBar* bar_;
  QTimer delay_;
  QFutureWatcher<Ending> work_;
  QString path_;

  bool is_running_ = false;
};

}  // namespace terrain
