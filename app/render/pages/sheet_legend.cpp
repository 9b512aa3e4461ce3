#include <QObject>
#include <algorithm>
#include "app/render/ground/route_painter.h"
#include "app/render/map/board_painter.h"
#include "app/render/map/line_map.h"
#include "app/render/map/map_margins.h"
#include "app/render/pages/compact_pdf_painter.h"
#include "app/render/pages/sheet_blocks.h"
#include "app/render/paint/hatching.h"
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

void paint_route_swatch(const Shared<RouteKind>& kind, const std::string& ground, Style style, QPainter& painter) {
  const double y = kSwatchTable.height / 2;
  Board swatch;
  swatch.add_route(kind, {{0, y}, {1.8, y}, {kSwatchTable.width, y}}).width = kind->is_shallow ? 0.7 : 1.4;
  painter.scale(7, 7);
  if (style == Style::Line) {
    paint_line_routes(painter, swatch.routes, kSwatchTable, 1.2);
  } else {
    paint_routes(painter, swatch.routes, kSwatchTable, ground);
  }
}

void paint_kind_swatch(const Piece& piece, const std::string& ground, Style style, QPainter& painter) {
  if (style == Style::Line) paint_marking(painter, kSwatch.grown(-1).corners(), marking_of(piece), 7.5);
  if (style != Style::Line) paint_sample(painter, kSwatch, &piece, ground);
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
        {to_qt(kind.name + which) + to_qt(worth), std::bind_front(paint_kind_swatch, *piece, board.ground, style)});
  }
  for (const Shared<RouteKind>& kind : route_kinds()) {
    if (!board.has_route(kind->id)) continue;
    items.push_back({to_qt(kind->id), std::bind_front(paint_route_swatch, kind, board.ground, style)});
  }
  return items;
}

}  // namespace

Block legend_block(const Plan& plan, const FlowedPages& sheet, double scale) {
  constexpr double kCompassRoom = 150;
  constexpr double kLegendRow = 20;
  const Lettering words = sheet.lettering(Face::Plain);
  Block legend;
  std::vector<std::pair<Point, LegendItem>> placed;
  Point next{kCompassRoom, 2};
  for (const LegendItem& item : legend_items(plan, sheet.style())) {
    const double needs = kSwatch.right + 4 + text_width(item.words, words);
    if (next.x + needs > sheet.width()) next = {kCompassRoom, next.y + kLegendRow};
    placed.emplace_back(next, item);
    legend.texts.push_back({item.words, next + Point{kSwatch.right + 4, kSwatch.bottom / 2}, words});
    next.x += needs + 9;
  }
  legend.height = std::max(next.y + kLegendRow, 2 * kLegendRow) + 4;
  legend.drawing = [=, unit = plan.board.unit, style = sheet.style()](QPainter& painter) {
    paint_north_star(painter, {12, 27}, 6.4, style);
    paint_scale_bar(painter, {34, 15}, kCompassRoom - 60, scale, unit, words);
    for (const auto& [at, item] : placed) {
      const PainterScope scope(painter, at, 1);
      paint_compactly(painter, kSwatch, item.paint_swatch);
    }
  };
  return legend;
}

}  // namespace terrain
