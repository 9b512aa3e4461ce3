#pragma once

#include <QWidget>
#include <array>
#include <optional>

#include "core/analysis/balance/cover.h"
#include "core/analysis/balance/scores.h"

namespace terrain {

/// One half's live score, which stands beside that half.
class ScorePill : public QWidget {
  Q_OBJECT

 public:
  ScorePill(Half half, QWidget* parent);

  struct Reading {
    Scores scores;
    /// A half that is further behind than this is marked. There is none before the last card.
    std::optional<int> max_gap;
    /// The scores that a preview would give.
    std::optional<Scores> proposed;
    /// What follows the figure, such as "%".
    QString unit;
    /// These stand in place of the scores, where the rule set goes by cover.
    std::optional<Cover> cover;
    std::optional<Cover> proposed_cover;
    /// Only so many of the halves have anything to show.
    std::size_t halves = kHalves.size();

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
  [[nodiscard]] bool is_wide() const { return is_wide_; }
  [[nodiscard]] bool is_behind() const;

  Half half_;
  bool is_wide_ = true;
  Reading reading_;
  bool is_wanted_ = true;
};

}  // namespace terrain
