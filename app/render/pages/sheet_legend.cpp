#include <QObject>
#include <algorithm>
#include "app/render/ground/route_painter.h"
#include "app/render/map/board_painter.h"
#include "app/render/map/line_map.h"
#include "app/render/map/map_margins.h"
#include "app/render/pages/compact_pdf_painter.h"
#include "app/render/pages/sheet_blocks.h"
#include "app/render/paint/fast_paint.h"
#include "app/render/paint/hatching.h"
#include "app/render/paint/paths.h"
#include "core/base/text.h"
#include "core/rules/catalogue.h"

namespace terrain {
namespace {

constexpr Box kSwatch{0, 0, 25, 16};

struct LegendItem {
  QString words;
  std::function<void(QPainter&)> paint_swatch;
};

/// A swatch is drawn as a table of this size would be.
constexpr TableSize kSwatchTable{kSwatch.right / 7, kSwatch.bottom / 7};

void paint_route_swatch(QPainter& painter, const Shared<RouteKind>& kind, const std::string& ground, Style style) {
  const double y = kSwatchTable.height / 2;
  const std::vector<Route> routes{{Id{1},
                                   kind,
                                   kind->is_shallow ? 0.7 : 1.4,
                                   Shared(Polyline{{0, y}, {1.8, y}, {kSwatchTable.width, y}}),
                                   {},
                                   false,
                                   {}}};
  painter.scale(7, 7);
  if (style == Style::Line) {
    paint_line_routes(painter, routes, kSwatchTable, 1.2);
  } else {
    paint_routes(painter, routes, kSwatchTable, ground);
  }
}

void paint_kind_swatch(QPainter& painter, const Piece& piece, const std::string& ground, Style style) {
  if (style != Style::Line) {
    paint_sample(painter, kSwatch, &piece, ground);
    return;
  }
  const Box box = kSwatch.grown(-1);
  paint_marking(painter, box.corners(), marking_of(piece), 7.5);
}

std::vector<LegendItem> legend_items(const Plan& plan, Style style) {
  const Board& board = plan.board;
  std::vector<LegendItem> items;
  for (const TerrainKind& kind : plan.rules().kinds) {
    const auto piece = std::ranges::find(board.pieces, kind.id, &Piece::kind);
    if (piece == board.pieces.end()) continue;
    // A wall and bocage are both "hard cover".
    const auto is_namesake = [&](const Piece& other) {
      return other.kind != kind.id && other.kind_name == piece->kind_name;
    };
    std::string worth = kind.value != 0 ? " " + signed_number(kind.value) : "";
    const std::string& cover = plan.rules().type(piece->type).cover;
    // The kind of a roadside is named for its cover already.
    if (board.goes_by_cover) worth = cover.empty() || (kind.loose && !piece->house()) ? "" : ", " + cover;
    const std::string which =
        std::ranges::any_of(board.pieces, is_namesake) ? " (" + lower_case(piece->name) + ")" : "";
    items.push_back(
        {to_qt(kind.name + which) + to_qt(worth), [sample = *piece, ground = board.ground, style](QPainter& painter) {
           paint_kind_swatch(painter, sample, ground, style);
         }});
  }
  for (const Shared<RouteKind>& kind : route_kinds()) {
    if (!board.has_route(kind->id)) continue;
    items.push_back({to_qt(kind->id), [kind, ground = board.ground, style](QPainter& painter) {
                       paint_route_swatch(painter, kind, ground, style);
                     }});
  }
  return items;
}

}  // namespace

Blocks legend_blocks(const Plan& plan, Style style, double width, double scale) {
  constexpr double kCompassRoom = 150;
  constexpr double kLegendRow = 20;
  const Lettering words = set_in(Face::Plain, kSmallestPrint, style);
  std::vector<std::pair<Point, LegendItem>> placed;
  Point next{kCompassRoom, 2};
  for (const LegendItem& item : legend_items(plan, style)) {
    const double needs = kSwatch.right + 4 + text_width(item.words, words);
    if (next.x + needs > width) next = {kCompassRoom, next.y + kLegendRow};
    placed.emplace_back(next, item);
    next.x += needs + 9;
  }
  return {{std::max(next.y + kLegendRow, 2 * kLegendRow) + 4, [=, unit = plan.board.unit](QPainter& painter) {
             paint_north_star(painter, {12, 27}, 6.4, style);
             paint_text(painter, QObject::tr("N"), {12, 6}, set_in(Face::Serif, 11, style));
             paint_scale_bar(painter, {{34, 15}, scale, kCompassRoom - 60, kSmallestPrint}, unit, style);
             for (const auto& [at, item] : placed) {
               const PainterScope scope(painter);
               painter.translate(to_qt(at));
               paint_compactly(painter, kSwatch, item.paint_swatch);
               paint_text(painter, item.words, {kSwatch.right + 4, kSwatch.bottom / 2}, words, Qt::AlignLeft);
             }
           }}};
}

}  // namespace terrain
