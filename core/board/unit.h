#pragma once

#include <string>
#include <string_view>

#include "core/board/grid.h"

namespace terrain {

/// What lengths are shown in. The board itself is always in inches, and so is all that is saved.
struct Unit {
  std::string sign = "″";
  double per_inch = 1;

  /// "8 × 6.5″", to the nearest half, or whole centimetre.
  [[nodiscard]] std::string size_text(Inches width, Inches depth) const;
  /// "12.3″", to the nearest tenth.
  [[nodiscard]] std::string length_text(Inches length) const;
  /// A length as it would be typed: to a hundredth of an inch, and to a tenth of any other unit.
  [[nodiscard]] double exact(Inches length) const;
  /// "7.25″" or "120 cm".
  [[nodiscard]] std::string exact_text(Inches length) const;
  /// "48 × 36″" or "120 × 90 cm".
  [[nodiscard]] std::string exact_text(TableSize size) const;
  /// A note from a rule file, with each length such as 6″ or 8 × 4″ in this unit. Any other form, such as 2d6″ or
  /// 6 to 12″, stays in inches, so that it is still true.
  [[nodiscard]] std::string converted(std::string_view sentence) const;

  friend bool operator==(const Unit&, const Unit&) = default;
};

inline Unit centimetres() { return {" cm", 2.54}; }

/// Centimetres for a table whose sides are round only in those, and otherwise inches.
Unit unit_of_size(TableSize table);

}  // namespace terrain
