#pragma once

#include <QWidget>
#include <optional>

#include "core/analysis/balance/scores.h"

namespace terrain {

/// One half's live score, which stands beside that half.
class ScorePill : public QWidget {
  Q_OBJECT

 public:
  ScorePill(Half half, QWidget* parent);

  struct Reading {
    Scores scores;
    bool has_verdict = false;
    /// The scores that a preview would give.
    std::optional<Scores> proposed;
    /// What follows the figure, such as "%", and what stands under it, such as "4 hard, 2 soft".
    QString unit;
    QString note;

    friend bool operator==(const Reading&, const Reading&) = default;
  };
  void show_reading(const Reading& reading);
  /// It is wide above or below the table, and tall beside it.
  void set_wide(bool wide) { is_wide_ = wide; }

  [[nodiscard]] QSize sizeHint() const override;

 signals:
  void pointed_at(bool is_pointed_at);

 protected:
  void paintEvent(QPaintEvent* event) override;
  bool event(QEvent* event) override;

 private:
  struct Run {
    QString text;
    QFont font;
    QColor colour;
  };
  [[nodiscard]] std::vector<Run> runs() const;
  [[nodiscard]] bool is_wide() const { return is_wide_; }

  Half half_;
  bool is_wide_ = true;
  Reading reading_;
};

}  // namespace terrain
