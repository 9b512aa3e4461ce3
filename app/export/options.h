#pragma once

#include <QPageSize>
#include "app/render/map/map_sheet.h"

namespace terrain {

struct ExportOptions {
  /// Pixels for each inch of table.
  double ppi = 40;
  QPageSize::PageSizeId paper = QPageSize::A4;
  Margins margins = Margins::Full;
  /// A PDF of the table at 1:1, over many pages.
  bool true_scale = false;
  Style style = Style::Colour;
  bool with_exposure = false;
  bool with_lanes = false;

  /// In points.
  [[nodiscard]] QSizeF paper_size() const { return QPageSize(paper).size(QPageSize::Point); }
  [[nodiscard]] Overlay overlay() const { return {with_exposure, with_lanes}; }
  [[nodiscard]] MapSheet map_of(const Plan& plan) const { return {plan, margins, style, overlay()}; }
};

/// Letter where the locale uses it, and otherwise A4.
QPageSize::PageSizeId local_paper();

}  // namespace terrain
