#pragma once

#include <QLineEdit>

#include "core/board/board.h"

namespace terrain {

/// The field for a length. In any locale it takes a decimal point or comma, a fraction and a unit.
class LengthEdit : public QLineEdit {
  Q_OBJECT

 public:
  /// `name` is for messages and screen readers. A length that is typed without a unit is in `unit`.
  LengthEdit(const QString& name, Inches length, Unit unit, QWidget* parent);

  void set_length(Inches length, Unit unit);

  /// Throws ChoiceError, and takes the focus, for text that is not a length within these bounds.
  Inches length(Inches lowest, Inches highest);

 private:
  [[nodiscard]] std::optional<Inches> typed() const;
  [[nodiscard]] QString text_for(Inches length) const;
  void show_doubt(bool is_doubtful);

  Unit unit_;
  /// What it started with, which its text gives rounded.
  Inches first_;
};

}  // namespace terrain
