#include "app/render/labels.h"

#include <QCoreApplication>
#include <QStringList>
#include <algorithm>

#include <functional>
#include "app/render/ink.h"
#include "app/render/lettering.h"
#include "app/render/marker_painter.h"
#include "app/render/paths.h"
#include "app/render/piece_painter.h"
#include "core/board/limits.h"
#include "core/board/words.h"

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
      if (garden.belongs_to == piece->id) kinds << (kinds.isEmpty() ? "+ " : "") + to_qt(garden.kind_name);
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
  if (piece.value != 0 && !piece.central) details << to_qt(signed_number(piece.value));
  if (!is_slight) details << to_qt(board.unit.size_text(piece.width, piece.depth));
  if (piece.crowded) details << QCoreApplication::translate("Label", "crowded");
  Label label = measured(name, details.join(", "), name_unit(board) * (is_slight ? 0.72 : 0.95), board.table.width / 2,
                         least_size);
  label.piece = piece.id;
  return label;
}

double shared_area(const Box& a, const Box& b) {
  return std::max(0.0, std::min(a.right, b.right) - std::max(a.left, b.left)) *
         std::max(0.0, std::min(a.bottom, b.bottom) - std::max(a.top, b.top));
}

Box kept_within(const Box& box, const Box& area) {
  const Point half{box.width() / 2, box.height() / 2};
  const Box centres{area.left + half.x, area.top + half.y, area.right - half.x, area.bottom - half.y};
  return box.moved(centres.nearest(box.centre()) - box.centre());
}

class LabelPlacer {
 public:
  LabelPlacer(const Board& board, const LabelRoom& room)
      : board_(board), lettering_(room.taken), sideways_(room.sideways) {
    for (const Objective& objective : board.objectives) lettering_.push_back(objective_box(board, objective));
    for (const Piece& piece : board.pieces) {
      art_.emplace_back(bounds(*piece.outline), &*piece.outline);
      if (piece.square) lettering_.push_back(badge_box(board, *piece.square, room.least_size));
      if (piece.entrance) signs_.push_back(entrance_box(piece, piece.entrance->faces));
    }
    if (board.wind) lettering_.push_back(wind_box(board));
    for (const Square sector : board.grid.sectors ? board.grid.squares() : std::vector<Square>())
      lettering_.push_back(sector_number_box(board, sector, room.least_size));
    for (const Crossing& crossing : board.crossings) signs_.push_back(bounds(outline_of(crossing)).grown(-0.3));
  }

  /// Puts the label at the least harmful of the places, of which the earlier are better. It strays from `home` only
  /// to avoid hiding something. Where other lettering has them all, it goes to the nearest free ground, or is left out.
  void place(Label label, const std::function<std::vector<Point>(const Label&)>& places_for, const Box& home) {
    constexpr int kRings = 5;
    const Box upright = label.box;
    if (sideways_) label.box = {upright.top, upright.left, upright.bottom, upright.right};
    std::vector<Point> places = places_for(label);
    const Point first = places.front();
    for (int ring = 1; ring <= kRings + 1; ++ring) {
      if (const std::optional<Box> best = best_of(label, places, home)) {
        label.box = upright.moved(best->centre());
        lettering_.push_back(best->grown(0.1));
        labels_.push_back(std::move(label));
        return;
      }
      places.clear();
      for (int way = 0; way < 360; way += 30) places.push_back(first + heading(way) * (ring * label.size));
    }
  }

  [[nodiscard]] const std::vector<Label>& labels() const { return labels_; }

 private:
  [[nodiscard]] std::optional<Box> best_of(const Label& label, const std::vector<Point>& places,
                                           const Box& home) const {
    std::optional<Box> best;
    double least = std::numeric_limits<double>::max();
    double lateness = 0;
    const Box table = board_.table.box().grown(-0.12);
    for (const Point at : places) {
      for (const Box& area : {home.grown(-0.12), table}) {
        const Box box = kept_within(kept_within(label.box.moved(at), area), table);
        if (std::ranges::any_of(lettering_, [&box](const Box& other) { return other.touches(box); })) continue;
        const double strayed = (box.width() * box.height()) - shared_area(box, home);
        if (const double cost = harm(box) + (0.3 * strayed) + lateness; cost < least) {
          least = cost;
          best = box;
        }
      }
      lateness += 0.05 * label.size * label.size;
    }
    return best;
  }

  static Box entrance_box(const Piece& piece, Degrees faces) {
    Point door = piece.centre;
    for (int step = 0; step < 100 && inside(*piece.outline, door); ++step) door = door + heading(faces) * 0.2;
    return Box{-0.4, -0.4, 0.4, 0.4}.moved(door + heading(faces) * 0.15);
  }

  /// The area that the label would hide, where a sign counts for much more than art, and art for more than a route.
  [[nodiscard]] double harm(const Box& box) const {
    constexpr int kAcross = 7;
    constexpr int kDown = 3;
    double hidden = 0;
    for (const Box& other : signs_) hidden += 8 * shared_area(box, other);
    std::vector<std::pair<Point, Inches>> route_points;
    for (const Route& route : board_.routes) {
      for (const Point point : *route.points) {
        if (box.grown(route.width / 2).contains(point))
          route_points.emplace_back(point, std::max(0.6, route.width / 2));
      }
    }
    const auto is_on_route = [&route_points](Point at) {
      return std::ranges::any_of(
          route_points, [at](const std::pair<Point, Inches>& disc) { return distance(disc.first, at) < disc.second; });
    };
    const double sample_area = box.width() * box.height() / (kAcross * kDown);
    for (int across = 0; across < kAcross; ++across) {
      for (int down = 0; down < kDown; ++down) {
        const Point at{box.left + (box.width() * (across + 0.5) / kAcross),
                       box.top + (box.height() * (down + 0.5) / kDown)};
        if (std::ranges::any_of(art_,
                                [at](const Art& each) { return each.first.contains(at) && inside(*each.second, at); }))
          hidden += sample_area;
        if (down == 1 && is_on_route(at)) hidden += 0.08 * kDown * sample_area;
      }
    }
    return hidden;
  }

  const Board& board_;
  using Art = std::pair<Box, const Polygon*>;
  std::vector<Art> art_;
  std::vector<Box> lettering_;
  bool sideways_;
  /// Entrances and crossings.
  std::vector<Box> signs_;
  std::vector<Label> labels_;
};

std::vector<Point> places_by(const std::vector<const Piece*>& pieces, const Label& label) {
  Polygon all;
  for (const Piece* piece : pieces) all.insert(all.end(), piece->outline->begin(), piece->outline->end());
  const Box art = bounds(all);
  const Inches x = art.centre().x;
  const Inches clear = label.box.bottom + 0.15;
  const Inches aside = label.box.right + 0.7;
  const Inches under = art.bottom + clear;
  const Inches over = art.top - clear;
  return {{x, under},
          {x, under + 0.6},
          {x - aside, under},
          {x + aside, under},
          {x, over},
          {x, over - 0.6},
          {x - aside, over},
          {art.left - aside, art.centre().y},
          {art.right + aside, art.centre().y}};
}

std::vector<Point> places_by_crossing(const Crossing& crossing, const Label& label) {
  std::vector<Point> places;
  for (const Inches gap : {1.7, 2.5}) {
    const Inches x = gap + label.box.right;
    const Inches y = gap + label.box.bottom;
    for (const Point step : {Point{0, y}, {x, 0}, {-x, 0}, {0, -y}, {x, y}, {-x, y}, {x, -y}, {-x, -y}}) {
      places.push_back(crossing.centre + step);
    }
  }
  return places;
}

}  // namespace

Inches lettering_unit(const Board& board) { return std::sqrt(board.table.width * board.table.height / (48 * 36)); }

std::vector<Label> labels_for(const Board& board, const LabelRoom& room) {
  LabelPlacer placer(board, room);
  for (const Square square : board.grid.squares()) {
    if (board.is_empty(square)) continue;
    const Label label = square_label(board, square, room.least_size);
    placer.place(
        label, [&](const Label& laid) { return places_by(board.pieces_in(square), laid); }, board.box_of(square));
  }
  for (const Piece& piece : board.pieces) {
    if (piece.square || piece.belongs_to) continue;
    const Label label = loose_label(board, piece, room.least_size);
    placer.place(
        label, [&](const Label& laid) { return places_by({&piece}, laid); },
        bounds(*piece.outline).grown(std::max(label.box.height(), label.box.right)));
  }
  for (const Crossing& crossing : board.crossings) {
    const Label label = measured(to_qt(crossing.name), to_qt(crossing.kind_name), name_unit(board) * 0.9,
                                 board.table.width / 2, room.least_size);
    placer.place(label, [&](const Label& laid) { return places_by_crossing(crossing, laid); }, board.table.box());
  }
  const auto place_name = [&](const std::string& name, const char* kind, const std::vector<Point>& places,
                              const Box& home) {
    Label label = measured(to_qt(name), QCoreApplication::translate("Label", kind), name_unit(board) * 0.9,
                           board.table.width / 3, room.least_size);
    placer.place(std::move(label), [&places](const Label& /*laid*/) { return places; }, home);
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
  for (const Point corner :
       {Point{corners.right, corners.top}, {corners.left, corners.top}, {corners.right, corners.bottom}}) {
    const auto is_hidden = [&](const Crossing& crossing) {
      return within_reach(outline_of(crossing), corner, 0.7 * unit);
    };
    if (std::ranges::none_of(board.crossings, is_hidden)) return badge.moved(corner);
  }
  return badge.moved({corners.left, corners.bottom});
}

}  // namespace terrain
