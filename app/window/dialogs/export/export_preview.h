#pragma once

#include <QFutureWatcher>
#include <QImage>
#include <QWidget>
#include <functional>
#include <optional>
#include "app/window/state/export_choices.h"
#include "core/play/document.h"

namespace terrain {

/// Shows what an export will look like. It is drawn off the window's thread, so typing never waits for it.
class ExportPreview : public QWidget {
  Q_OBJECT

 public:
  struct Result {
    QImage image;
    /// Shown where there is no picture.
    QString text;
    /// "1 page", or why it cannot be made.
    QString caption;
    bool is_possible = true;
    int pages = 1;
  };

  explicit ExportPreview(QWidget* parent);
  Q_DISABLE_COPY_MOVE(ExportPreview)
  ~ExportPreview() override { drawing_.waitForFinished(); }

  void show_export(const Plan& plan, const ExportChoices& choices);
  /// One page of an event's pack, counted from 0, or else its last.
  void show_pack(const Document& document, const ExportOptions& options, int page);
  [[nodiscard]] bool is_up_to_date() const { return !is_drawing_; }
  [[nodiscard]] const Result& result() const { return shown_; }

 signals:
  void drawn();

 protected:
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;

 private:
  void draw_again();

  /// Fills in the result, for so many pixels.
  std::function<void(Result&, QSize)> draw_;
  QFutureWatcher<Result> drawing_;
  bool is_drawing_ = false;
  bool is_stale_ = false;
  Result shown_;
};

}  // namespace terrain
