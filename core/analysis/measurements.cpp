#include "core/analysis/measurements.h"

#include <fmt/format.h>
#include <algorithm>
#include <array>
#include "core/base/text.h"
#include "core/rules/rules_toml.h"

namespace terrain {
namespace {

std::string_view compass_point(Degrees way) {
  constexpr std::array kPoints{"N", "NE", "E", "SE", "S", "SW", "W", "NW"};
  return kPoints.at(static_cast<std::size_t>(std::lround(normalised(way) / 45)) % kPoints.size());
}

std::string run_text(Degrees way) {
  const Degrees run = std::fmod(whole_degrees(way), 180);
  constexpr std::array kRuns{"N–S", "NE–SW", "E–W", "SE–NW", "N–S"};
  return fmt::format("{}, {:g}°", kRuns.at(static_cast<std::size_t>(std::lround(run / 45))), run);
}

std::string facing_text(const Piece& piece) {
  if (const std::optional<Entrance> door = piece.entrance)
    return fmt::format("door {}, {:g}°", compass_point(door->faces), whole_degrees(door->faces));
  return run_text(piece.turn + (piece.width >= piece.depth ? 90 : 0));
}

Edge nearer_side(Point point, TableSize table) { return point.x <= table.width / 2 ? Edge::Left : Edge::Right; }
Edge nearer_end(Point point, TableSize table) { return point.y <= table.height / 2 ? Edge::Top : Edge::Bottom; }

PieceMeasurements placing_at(const Board& board, Point centre, std::optional<Square> square) {
  const auto from = [&](Edge edge) {
    return fmt::format("{} {}", board.unit.length_text(distance_from(edge, centre, board.table)), name_of(edge));
  };
  PieceMeasurements measurements;
  measurements.centre = centre;
  if (board.grid.exists()) measurements.square = board.grid.name_of(square.value_or(board.square_at(centre)));
  measurements.across = from(nearer_side(centre, board.table));
  measurements.down = from(nearer_end(centre, board.table));
  return measurements;
}

/// a to z, then aa, ab and so on.
std::string letter_mark(std::size_t index) {
  constexpr std::size_t kLetters = 26;
  return (index < kLetters ? "" : letter_mark((index / kLetters) - 1)) + static_cast<char>('a' + (index % kLetters));
}

}  // namespace

std::vector<PieceMeasurements> measurements_of(const Board& board) {
  Board ruled;
  ruled.table = board.table;
  ruled.grid = board.grid.exists() ? board.grid : Grid{Grid::Type::Squares, 6, 3};
  std::vector<std::pair<Square, std::size_t>> order;
  order.reserve(board.pieces.size());
  for (const Piece& piece : board.pieces)
    order.emplace_back(board.home_of(piece).value_or(ruled.square_at(piece.centre)), order.size());
  std::ranges::sort(order);

  std::vector<PieceMeasurements> all;
  for (const auto& [square, index] : order) {
    const Piece& piece = board.pieces[index];
    PieceMeasurements& measurements = all.emplace_back(placing_at(board, piece.centre, square));
    measurements.mark = std::to_string(all.size());
    measurements.name = piece.name;
    measurements.kind = piece.kind_name;
    measurements.size = board.unit.size_text(piece.width, piece.depth);
    measurements.facing = facing_text(piece);
    measurements.piece = piece.id;
  }
  for (const Crossing& crossing : board.crossings) {
    PieceMeasurements& measurements = all.emplace_back(placing_at(board, crossing.centre, std::nullopt));
    measurements.mark = letter_mark(all.size() - order.size() - 1);
    measurements.name = crossing.name;
    measurements.kind = crossing.kind_name;
    measurements.size = board.unit.size_text(crossing.width, crossing.span);
    measurements.facing = run_text(crossing.direction);
  }
  return all;
}

std::vector<std::string> marker_lines(const Board& board) {
  std::vector<std::string> lines;
  lines.reserve(board.zones.size() + board.objectives.size());
  for (const Zone& zone : board.zones)
    lines.push_back(
        fmt::format("{}: {} deep from the {} edge", zone.name, board.unit.length_text(zone.depth), name_of(zone.edge)));
  for (const Objective& objective : board.objectives) {
    const PieceMeasurements place = placing_at(board, objective.at, std::nullopt);
    lines.push_back(fmt::format("{}: {}, {}", objective.name, place.across, place.down));
  }
  return lines;
}

std::vector<RouteEnd> route_ends(const Board& board) {
  constexpr Inches kAtTheEdge = 0.1;
  const TableSize table = board.table;
  std::vector<RouteEnd> ends;
  const auto add = [&](const Route& route, Point end) {
    const Edge edge = std::ranges::min(kEdges, {}, [&](Edge each) { return distance_from(each, end, table); });
    if (distance_from(edge, end, table) > kAtTheEdge) return;
    const Edge from = edge == Edge::Top || edge == Edge::Bottom ? nearer_side(end, table) : nearer_end(end, table);
    ends.push_back({capitalised(route.kind->id),
                    fmt::format("{} edge, {} from the {}", name_of(edge),
                                board.unit.length_text(distance_from(from, end, table)), name_of(from))});
  };
  for (const Shared<RouteKind>& each : route_kinds()) {
    const std::string& kind = each->id;
    for (const Route& route : board.routes_of(kind)) {
      for (const Polyline& part : clipped(*route.points, table.box())) {
        add(route, part.front());
        add(route, part.back());
      }
    }
  }
  return ends;
}

}  // namespace terrain
