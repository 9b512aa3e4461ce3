#pragma once

#include <QWidget>
#include <optional>

#include "core/analysis/balance/standing.h"

namespace terrain {

/// One half's live score, which stands beside that half.
class ScorePill : public QWidget {
  Q_OBJECT

 public:
  ScorePill(Half half, QWidget* parent);

  struct Reading {
    Standing standing;
    /// No half is marked as behind before the last card.
    bool has_verdicts = false;
    /// What a preview would give.
    std::optional<Standing> proposed = std::nullopt;

    friend bool operator==(const Reading&, const Reading&) = default;
  };
  void show_reading(const Reading& reading);
  /// It is wide above or below the table, and tall beside it.
  void set_wide(bool wide) { is_wide_ = wide; }

  /// A pill with nothing to show is hidden all the same.
  void set_wanted(bool wanted);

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
  [[nodiscard]] bool is_behind() const { return reading_.has_verdicts && reading_.standing.is_behind(half_); }

  Half half_;
  bool is_wide_ = true;
  Reading reading_;
  bool is_wanted_ = true;
};

}  // namespace terrain
