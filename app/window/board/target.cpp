#include "app/window/board/target.h"

#include <algorithm>
#include <tuple>

#include "app/render/ground/route_painter.h"
#include "app/render/map/marker_painter.h"
#include "app/render/map/piece_painter.h"
#include "core/placement/markers.h"
#include "core/placement/routes_and_shore/shore_shaping.h"

namespace terrain {
namespace {

std::optional<std::size_t> zone_with_border_at(const Board& board, Point at, Inches reach) {
  for (std::size_t index = 0; index < board.zones.size(); ++index) {
    for (const Polyline& border : inner_border(board, board.zones[index])) {
      if (distance(nearest_on_line(border, at), at) < reach) return index;
    }
  }
  return std::nullopt;
}

std::optional<Id> piece_labelled_at(const Snapshot& state, Point at) {
  const Board& board = state.plan.board;
  for (const Label& label : state.labels) {
    if (!label.box.contains(at)) continue;
    std::optional<Id> piece = label.piece;
    for (const Piece& each : board.pieces) {
      if (label.square && each.square() == label.square && !each.is_placed()) piece = each.id;
    }
    return piece;
  }
  return std::nullopt;
}

/// Finds the crossing, the zone's border, the route or the shore that is at the place.
void find_line(Target& target, const Board& board, Point at, Inches reach) {
  for (const Crossing& crossing : board.crossings) {
    if (inside(outline_of(crossing), at)) target.crossing = &crossing;
  }
  if (target.crossing != nullptr) return;
  for (const Route& route : whole_routes(board)) {
    if (distance(nearest_on_line(*route.points, at), at) < route.width / 2) target.route = board.find_route(route.id);
  }
  const std::optional<Shore> shore = board.shore();
  target.is_shore = shore && std::abs(shore->offshore(at)) < 1.6 * reach;
  if (!target.is_shore) target.zone = zone_with_border_at(board, at, reach);
  if (target.is_shore || target.zone) target.route = nullptr;
  if (target.route != nullptr) target.on_route = nearest_on_line(*target.route->points, at);
}

}  // namespace

std::optional<Id> piece_at(const Board& board, Point at) {
  constexpr Inches kNearMiss = 0.3;
  // A fence is thin, so a near miss counts, and so does the ground within a dealt one's corner.
  const auto miss_of = [at](const Piece& piece) {
    const bool is_thin = area_of(*piece.outline) < 0.6 * line_length(closed(*piece.outline));
    if (inside(*piece.outline, at) || (is_thin && within_reach(*piece.outline, at, kNearMiss / 2))) return 0;
    if (within_reach(*piece.outline, at, kNearMiss)) return 1;
    return piece.square() && !piece.is_placed() && distance(piece.centre, at) < 0.6 * std::min(piece.width, piece.depth)
               ? 2
               : 3;
  };
  std::tuple<int, double, std::optional<Id>> best{3, 0, std::nullopt};
  for (const Piece& piece : board.pieces) {
    if (!piece.outline->empty() && bounds(*piece.outline).grown(kNearMiss).contains(at))
      best = std::min(best, {miss_of(piece), area_of(*piece.outline), piece.id});
  }
  return std::get<2>(best);
}

Target target_on(const ShownPlan& shown, Point at, Inches text_size, bool labels_count) {
  const Board& board = shown.board();
  Target target;
  if (!board.table().contains(at)) return target;
  target.place = at;
  const Square square = board.square_at(at);
  if (board.grid.has_squares() && board.land.box().contains(at)) target.square = square;

  const bool has_card = std::ranges::count(shown.state().cards, square, &CardOnBoard::square) > 0 &&
                        card_box_on(board, square).grown(0.3).contains(at);
  if (has_card && (shown.is_face_down(square) || board.grid.has_sectors())) {
    target.card = square;
    return target;
  }
  for (std::size_t index = 0; index < board.objectives.size(); ++index) {
    if (objective_box(board, board.objectives[index]).contains(at)) target.objective = index;
  }
  target.is_wind = board.wind && !target.objective && !shown.is_placing() &&
                   distance(at, wind_box(board).centre()) < wind_box(board).width() / 2;
  if (target.is_wind) return target;
  // A zone's border is drawn over the pieces, so it can be taken there too, though only on the line itself.
  if (!target.objective && !shown.is_placing()) target.zone = zone_with_border_at(board, at, 0.25 * text_size);
  if (target.objective || target.zone) return target;
  target.piece = piece_at(shown.board_with_offer(), at);
  if (!target.piece && labels_count && !shown.is_placing()) target.piece = piece_labelled_at(shown.state(), at);
  if (target.piece) {
    target.square = shown.board_with_offer().find(*target.piece)->square();
    return target;
  }
  if (!shown.is_placing()) find_line(target, board, at, 0.55 * text_size);
  return target;
}

QPainterPath shape_of(const Target& target, const ShownPlan& shown) {
  const Board& board = shown.board();
  QPainterPath lit;
  lit.setFillRule(Qt::WindingFill);
  if (target.crossing != nullptr) lit = polygon_path(outline_of(*target.crossing));
  if (target.piece) lit = polygon_path(*shown.board_with_offer().find(*target.piece)->outline);
  if (target.route != nullptr) {
    for (const Route& branch : board.routes_of(target.route->kind->id)) lit.addPath(route_shape(branch, board.land));
  }
  const std::optional<Shore> shore = target.is_shore ? board.shore() : std::nullopt;
  std::vector<Polyline> lines =
      target.zone ? inner_border(board, board.zones.at(*target.zone)) : std::vector<Polyline>();
  if (shore) lines.push_back(shore->line());
  for (const Polyline& line : lines)
    lit.addPath(QPainterPathStroker(QPen(Qt::black, lettering_unit(board), Qt::SolidLine, Qt::FlatCap))
                    .createStroke(line_path(line)));
  return lit;
}

}  // namespace terrain
