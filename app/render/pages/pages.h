#pragma once

#include <QPainter>
#include <functional>
#include <vector>

#include "app/render/map/sight_painter.h"
#include "core/document/document.h"

/// All that can be printed. The PDF, the printer and the preview take their pages from here. Sizes are in points.
namespace terrain {

inline constexpr double kPointsInInch = 72;

struct Page {
  /// The way round that it is to be printed.
  QSizeF paper;
  /// Paints from the corner of the paper. It owns all that it uses.
  std::function<void(QPainter&)> paint;
  /// For the properties of a file that starts with this page.
  QString title = "";
};
using Pages = std::vector<Page>;

/// The sheet that players set the table from: the map, a row for each piece, and what to fetch. It takes one page
/// unless the map would have to be too small for that.
Pages set_up_sheet(const Plan& plan, QSizeF paper, Style style, Overlay overlay);
/// The table at 1:1, over as many overlapping pages as it takes, after an index page. The paper is turned the way that
/// needs fewest.
Pages true_scale_pages(const Plan& plan, QSizeF paper, Style style);
/// A rule set's own cards, to cut out. Each page of faces is followed by its backs, for printing on both sides.
/// Throws ChoiceError for a rule set that has none.
Pages card_pages(const Plan& plan, QSizeF paper);
/// The front of an event's pack: its date and notes, every table in small, what falls short, and the totals.
Pages event_overview(const Document& document, QSizeF paper, Style style);
/// What to carry to each table of an event, with a box to tick for each item.
Pages packing_lists(const Document& document, QSizeF paper, Style style);

}  // namespace terrain
