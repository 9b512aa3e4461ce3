#include "app/render/map/labels.h"

#include <QCoreApplication>
#include <QStringList>
#include <algorithm>
#include <limits>

#include "app/render/map/label_placer.h"
#include "app/render/map/marker_painter.h"
#include "app/render/map/piece_painter.h"
#include "app/render/paint/paths.h"
#include "core/base/text.h"

namespace terrain {
namespace {

/// Names must fit their squares, however large the table is.
Inches name_unit(const Board& board) {
  return std::min(lettering_unit(board), std::max(1.0, board.box_of({}).width() / 11));
}

Label square_label(const Board& board, Square square, Inches least_size) {
  QStringList names;
  QStringList kinds;
  bool crowded = false;
  for (const Piece* piece : board.pieces_in(square)) {
    const QString name = to_qt(piece->name);
    names << (names.isEmpty() ? name : name.left(1).toLower() + name.mid(1));
    if (name.compare(to_qt(piece->kind_name), Qt::CaseInsensitive) != 0) kinds << to_qt(piece->kind_name);
    crowded = crowded || piece->crowded;
    for (const Piece& garden : board.pieces) {
      if (garden.house() == piece->id) kinds << (kinds.isEmpty() ? "+ " : "") + to_qt(garden.kind_name);
    }
  }
  const QString kind = kinds.join(" + ") + (crowded ? QCoreApplication::translate("Label", " (crowded)") : "");
  Label label = measured(names.join(", "), kind, name_unit(board), board.box_of(square).width() * 0.98, least_size);
  label.square = square;
  return label;
}

Label loose_label(const Board& board, const Piece& piece, Inches least_size) {
  const bool is_slight = std::max(piece.width, piece.depth) < 3 || board.grid.has_squares();
  const QString name = to_qt(piece.name);
  QStringList details;
  if (name.compare(to_qt(piece.kind_name), Qt::CaseInsensitive) != 0) details << to_qt(piece.kind_name);
  if (piece.value != 0 && !piece.is_centrepiece()) details << to_qt(signed_number(piece.value));
  if (!is_slight) details << to_qt(board.unit.size_text(piece.width, piece.depth));
  if (piece.crowded) details << QCoreApplication::translate("Label", "crowded");
  Label label = measured(name, details.join(", "), name_unit(board) * (is_slight ? 0.72 : 0.95), board.table.width / 2,
                         least_size);
  label.piece = piece.id;
  return label;
}

/// All the lettering that has its place before any label does.
std::vector<Box> fixed_lettering(const Board& board, const LabelRoom& room) {
  std::vector<Box> boxes = room.taken;
  for (const Objective& objective : board.objectives) boxes.push_back(objective_box(board, objective));
  for (const Piece& piece : board.pieces) {
    if (const std::optional<Square> square = piece.square())
      boxes.push_back(badge_box(board, *square, room.least_size));
  }
  if (board.wind) boxes.push_back(wind_box(board));
  for (const Square sector : board.grid.has_sectors() ? board.grid.squares() : std::vector<Square>())
    boxes.push_back(sector_number_box(board, sector, room.least_size));
  return boxes;
}

std::vector<Label> wordings_of(const Label& label, const LabelRoom& room) {
  if (!room.kinds_are_listed || label.kind.isEmpty()) return {label};
  return {label, name_alone(label)};
}

/// The pieces, with the gardens that go with them.
LabelPlacer::Subject subject_of(const Board& board, const std::vector<const Piece*>& pieces, const Box& home) {
  std::vector<const Piece*> all = pieces;
  for (const Piece& garden : board.pieces) {
    if (std::ranges::any_of(pieces, [&garden](const Piece* piece) { return garden.house() == piece->id; }))
      all.push_back(&garden);
  }
  return {all, home, [all](const Box& shape) { return places_by(all, shape); }};
}

std::vector<Point> places_by_crossing(const Crossing& crossing, const Box& shape) {
  std::vector<Point> places;
  for (const Inches gap : {1.7, 2.5}) {
    const Inches x = gap + shape.right;
    const Inches y = gap + shape.bottom;
    for (const Point step : {Point{0, y}, {x, 0}, {-x, 0}, {0, -y}, {x, y}, {-x, y}, {x, -y}, {-x, -y}}) {
      places.push_back(crossing.centre + step);
    }
  }
  return places;
}

/// The shares of pieces that a value would hide there, added up. Any part of a crossing counts as the whole.
double hidden_by_badge(const Board& board, const Box& badge) {
  double hidden = 0;
  for (const Crossing& crossing : board.crossings)
    hidden += within_reach(outline_of(crossing), badge.centre(), 0.6 * badge.height()) ? 1 : 0;
  for (const Piece& piece : board.pieces) {
    const Box extent = bounds(*piece.outline);
    if (extent.touches(badge))
      hidden += area_in(*piece.outline, badge) / std::max(area_in(*piece.outline, extent), 0.01);
  }
  return hidden;
}

}  // namespace

Inches lettering_unit(const Board& board) { return std::sqrt(board.table.width * board.table.height / (48 * 36)); }

std::vector<Label> labels_for(const Board& board, const LabelRoom& room) {
  LabelPlacer placer(board, fixed_lettering(board, room), room.sideways);
  for (const Square square : board.grid.squares()) {
    if (board.is_empty(square)) continue;
    placer.place(wordings_of(square_label(board, square, room.least_size), room),
                 subject_of(board, board.pieces_in(square), board.box_of(square)));
  }
  for (const Piece& piece : board.pieces) {
    if (piece.square() || piece.house()) continue;
    const Label label = loose_label(board, piece, room.least_size);
    const Box home = bounds(*piece.outline).grown(std::max(label.box.height(), label.box.right));
    placer.place(wordings_of(label, room), subject_of(board, {&piece}, home));
  }
  for (const Crossing& crossing : board.crossings) {
    const Label label = measured(to_qt(crossing.name), to_qt(crossing.kind_name), name_unit(board) * 0.9,
                                 board.table.width / 2, room.least_size);
    placer.place(wordings_of(label, room), {{}, board.table.box(), [&crossing](const Box& shape) {
                                              return places_by_crossing(crossing, shape);
                                            }});
  }
  const auto place_name = [&](const std::string& name, const char* kind, const std::vector<Point>& places,
                              const Box& home) {
    const Label label = measured(to_qt(name), QCoreApplication::translate("Label", kind), name_unit(board) * 0.9,
                                 board.table.width / 3, room.least_size);
    placer.place({label}, {{}, home, [&places](const Box& /*shape*/) { return places; }});
  };
  for (const Objective& objective : board.objectives) {
    const Inches unit = lettering_unit(board);
    const std::vector<Point> around{{0, 2 * unit}, {0, -2 * unit}, {3.5 * unit, 0}, {-3.5 * unit, 0}};
    place_name(objective.name, QT_TRANSLATE_NOOP("Label", "objective"), moved(around, objective.at), board.table.box());
  }
  for (const Zone& zone : board.zones) {
    const Box box = zone.box_on(board.table);
    std::vector<Point> places;
    for (const double along : {0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8, 0.1, 0.9}) {
      for (const double deep : {0.5, 0.15, 0.85}) {
        const Point share = box.width() > box.height() ? Point{along, deep} : Point{deep, along};
        places.push_back({box.left + (box.width() * share.x), box.top + (box.height() * share.y)});
      }
    }
    place_name(zone.name, QT_TRANSLATE_NOOP("Label", "deployment zone"), places, box);
  }
  return placer.labels();
}

Box wind_box(const Board& board) {
  // Pieces keep 8″ from the long edges, so a corner is always free.
  const Inches side = std::min(7.4, board.table.height / 4);
  return Box{-side, 0, 0, side}.moved({board.table.width - 0.4, 0.4});
}

Box sector_number_box(const Board& board, Square sector, Inches least_size) {
  const Inches unit = std::max(lettering_unit(board), least_size / 0.8);
  return Box{0.2 * unit, 0.3 * unit, 1.2 * unit, 1.3 * unit}.moved(
      {board.box_of(sector).left, board.box_of(sector).top});
}

Box badge_box(const Board& board, Square square, Inches least_size) {
  const Box box = board.box_of(square);
  const Inches unit = std::max(name_unit(board), least_size / 0.8);
  const Box badge = Box{-0.9 * unit, -0.575 * unit, 0.9 * unit, 0.575 * unit};
  const Box corners{box.left + (1.15 * unit), box.top + (0.825 * unit), box.right - (1.15 * unit),
                    box.bottom - (0.825 * unit)};
  // It keeps to the top right unless it would hide more there than the corner of a large piece.
  Box best = badge;
  double least = std::numeric_limits<double>::max();
  double lateness = 0;
  for (const Point corner : {Point{corners.right, corners.top},
                             {corners.left, corners.top},
                             {corners.right, corners.bottom},
                             {corners.left, corners.bottom}}) {
    if (const double cost = hidden_by_badge(board, badge.moved(corner)) + lateness; cost < least) {
      least = cost;
      best = badge.moved(corner);
    }
    lateness += lateness == 0 ? 0.04 : 0.005;
    if (least <= lateness) break;
  }
  return best;
}

}  // namespace terrain
