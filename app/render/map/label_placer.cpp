#include "app/render/map/label_placer.h"

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

#include "app/render/map/piece_painter.h"

namespace terrain {
namespace {

constexpr double kNever = std::numeric_limits<double>::max();
/// An area under this is only rounding.
constexpr double kNoArea = 1e-6;

double shared_area(const Box& a, const Box& b) {
  const Box both = a.within(b);
  return std::max(0.0, both.width()) * std::max(0.0, both.height());
}

std::array<Point, 4> corners_of_box(const Box& box) {
  return {{{box.left, box.top}, {box.right, box.top}, {box.right, box.bottom}, {box.left, box.bottom}}};
}

Box kept_within(const Box& box, const Box& area) {
  const Point half{box.width() / 2, box.height() / 2};
  const Box centres{area.left + half.x, area.top + half.y, area.right - half.x, area.bottom - half.y};
  return box.moved(centres.nearest(box.centre()) - box.centre());
}

std::vector<Point> ring_round(Point middle, Inches radius) {
  constexpr int kWays = 12;
  std::vector<Point> places;
  places.reserve(kWays);
  for (int way = 0; way < kWays; ++way) places.push_back(middle + heading(way * 360.0 / kWays) * radius);
  return places;
}

}  // namespace

LabelPlacer::LabelPlacer(const Board& board, std::vector<Box> lettering, bool sideways)
    : board_(board), lettering_(std::move(lettering)), sideways_(sideways) {
  for (const Piece& piece : board.pieces) {
    extents_.push_back(bounds(*piece.outline));
    if (piece.entrance) signs_.push_back(bounds(entrance_mark(piece)));
  }
  for (const Crossing& crossing : board.crossings) signs_.push_back(bounds(outline_of(crossing)).grown(-0.3));
}

void LabelPlacer::place(const std::vector<Label>& wordings, const Subject& subject) {
  constexpr int kRings = 5;
  for (int ring = 0; ring <= kRings; ++ring) {
    const Label* chosen = nullptr;
    Spot best{{}, kNever};
    double curtness = 0;
    for (const Label& label : wordings) {
      if (curtness >= best.cost) break;
      const Box upright = label.box;
      const Box shape = sideways_ ? Box{upright.top, upright.left, upright.bottom, upright.right} : upright;
      // Its halo must not eat into the outline beside it.
      std::vector<Point> places = subject.places_for(shape.grown(0.2 * label.size));
      if (ring > 0) places = ring_round(places.front(), ring * label.size);
      const std::optional<Spot> spot = best_of(shape, label.size, places, subject);
      if (spot && spot->cost + curtness < best.cost) {
        best = {spot->box, spot->cost + curtness};
        chosen = &label;
      }
      curtness += 2 * label.size * label.size;
    }
    if (chosen == nullptr) continue;
    labels_.push_back(*chosen);
    labels_.back().box = chosen->box.moved(best.box.centre());
    lettering_.push_back(best.box.grown(0.18 * chosen->size));
    return;
  }
}

std::optional<LabelPlacer::Spot> LabelPlacer::best_of(const Box& shape, Inches size, const std::vector<Point>& places,
                                                      const Subject& subject) const {
  Spot best{{}, kNever};
  double lateness = 0;
  const Box table = board_.table.box().grown(-0.12);
  for (const Point at : places) {
    for (const Box& area : {subject.home.grown(-0.12), table}) {
      const Box box = kept_within(kept_within(shape.moved(at), area), table);
      double cost = lateness + (0.3 * ((box.width() * box.height()) - shared_area(box, subject.home)));
      for (const Box& sign : signs_) cost += 8 * shared_area(box, sign);
      if (cost >= best.cost || std::ranges::any_of(lettering_, [&box](const Box& other) { return other.touches(box); }))
        continue;
      cost += cost_to_pieces(box, size, subject);
      if (cost < best.cost) cost += cost_to_routes(box);
      if (cost < best.cost) best = {box, cost};
    }
    lateness += 0.05 * size * size;
  }
  return best.cost < kNever ? std::optional(best) : std::nullopt;
}

/// A road or a river is still plain with a label across it, so this counts for little.
double LabelPlacer::cost_to_routes(const Box& box) const {
  Inches hidden = 0;
  for (const Route& route : board_.routes) {
    for (const Polyline& part : clipped(*route.points, box.grown(route.width / 4))) hidden += line_length(part);
  }
  return 0.06 * hidden * std::min(box.width(), box.height());
}

/// A label that lies on another piece, or nearer to it than to its own, would be read as that piece's.
double LabelPlacer::cost_to_pieces(const Box& box, Inches size, const Subject& subject) const {
  const std::array<Point, 4> corners = corners_of_box(box);
  double cost = 0;
  Inches own_gap = subject.pieces.empty() ? 0 : kNever;
  for (const Piece* piece : subject.pieces) {
    own_gap = std::min(own_gap, gap(*piece->outline, corners));
    // A thin or a small piece has less to spare.
    cost += area_in(*piece->outline, box) * std::clamp(3 * size / std::min(piece->width, piece->depth), 1.0, 4.0);
  }
  cost += size * std::max(0.0, own_gap - (0.55 * size));
  const Box near = box.grown(own_gap);
  for (std::size_t i = 0; i < extents_.size(); ++i) {
    const Piece& piece = board_.pieces[i];
    if (!extents_[i].touches(near) || std::ranges::count(subject.pieces, &piece) > 0) continue;
    const double hidden = area_in(*piece.outline, box);
    if (hidden > kNoArea) {
      cost += (3 * hidden) + (2 * size * size);
    } else if (within_reach(*piece.outline, corners, own_gap)) {
      cost += size * size;
    }
  }
  return cost;
}

std::vector<Point> places_by(const std::vector<const Piece*>& pieces, const Box& shape) {
  Polygon all;
  for (const Piece* piece : pieces) all.insert(all.end(), piece->outline->begin(), piece->outline->end());
  const Box art = bounds(all);
  const Point middle = art.centre();
  const Inches aside = shape.right + 0.7;
  const Inches under = art.bottom + shape.bottom + 0.15;
  const Inches over = art.top + shape.top - 0.15;
  std::vector<Point> places{{middle.x, under},
                            {middle.x, under + 0.6},
                            {middle.x - aside, under},
                            {middle.x + aside, under},
                            {middle.x, over},
                            {middle.x, over - 0.6},
                            {middle.x - aside, over},
                            {art.left - aside, middle.y},
                            {art.right + aside, middle.y}};
  // A turned or a curved piece leaves room in the corners of its box: these lie just clear of the outline itself.
  constexpr int kHalvings = 6;
  const Box reach = shape.grown(0.15);
  const Point farthest{(art.width() / 2) + reach.right, (art.height() / 2) + reach.bottom};
  for (const Point way : ring_round({}, 1.42)) {
    Point blocked = middle;
    Point clear = middle + Point{way.x * farthest.x, way.y * farthest.y};
    for (int halving = 0; halving < kHalvings; ++halving) {
      const Point tried = between(blocked, clear, 0.5);
      const auto is_hidden = [&](const Piece* piece) { return area_in(*piece->outline, reach.moved(tried)) > kNoArea; };
      (std::ranges::any_of(pieces, is_hidden) ? blocked : clear) = tried;
    }
    places.push_back(clear);
  }
  return places;
}

}  // namespace terrain
