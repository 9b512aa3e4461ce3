#include "app/render/map/side_painter.h"

#include <algorithm>

#include "app/render/map/labels.h"
#include "app/render/map/marker_painter.h"
#include "core/analysis/sides/side_words.h"
#include "core/analysis/sight/sight_mesh.h"
#include "core/base/text.h"

namespace terrain {
namespace {

constexpr BySide<QColor> kSideColours{{{0x16, 0x4A, 0xA8}, {0xB8, 0x22, 0x18}}};

/// A field has a pixel for each cell of the land. Its red is how much of that is the first side's, and its green the
/// second's.
QImage blank_field(TableSize land, Inches cell) {
  QImage field(std::max(1, qRound(land.width / cell)), std::max(1, qRound(land.height / cell)), QImage::Format_RGB32);
  field.fill(Qt::black);
  return field;
}

QImage field_of_points(TableSize land, const BySide<Polyline>& points) {
  QImage field = blank_field(land, kMeshStep);
  for (std::size_t side = 0; side < 2; ++side) {
    for (const Point at : points.at(side)) {
      const QPoint pixel(static_cast<int>(at.x / land.width * field.width()),
                         static_cast<int>(at.y / land.height * field.height()));
      if (field.valid(pixel)) field.setPixel(pixel, field.pixel(pixel) | (side == 0 ? 0xFF0000U : 0x00FF00U));
    }
  }
  return field;
}

QImage field_of_claims(TableSize land, const SideWalks& walks) {
  QImage field = blank_field(land, 1);
  for (int y = 0; y < field.height(); ++y) {
    for (int x = 0; x < field.width(); ++x) {
      const std::size_t cell =
          walks.map.cell_at({(x + 0.5) * land.width / field.width(), (y + 0.5) * land.height / field.height()});
      const int first = qRound(255 * walks.claim_on(cell));
      if (std::ranges::min(walks.to_cell(cell)) < SideWalks::kLongest)
        field.setPixel(x, y, qRgb(first, 255 - first, 0));
    }
  }
  return field;
}

/// The ground where a field is over a half, with a rounded edge.
QImage wash_of(const QImage& field) {
  constexpr int kPixels = 720;
  constexpr int kStripe = 5;
  const auto smoothed = [](const QImage& image, QSize size) {
    return image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
  };
  // Each pass rounds the cells' corners a little more.
  const QImage fine = smoothed(smoothed(smoothed(field, field.size() * 2), field.size() * 3),
                               field.size().scaled(kPixels, kPixels, Qt::KeepAspectRatio).expandedTo({1, 1}));
  const auto ink = [](std::size_t side, int level, int opacity) {
    const QColor& colour = kSideColours.at(side);
    return qPremultiply(
        qRgba(colour.red(), colour.green(), colour.blue(), std::clamp((level - 116) * opacity / 20, 0, opacity)));
  };
  QImage wash(fine.size(), QImage::Format_ARGB32_Premultiplied);
  for (int y = 0; y < wash.height(); ++y) {
    const auto* levels = reinterpret_cast<const QRgb*>(fine.constScanLine(y));
    auto* line = reinterpret_cast<QRgb*>(wash.scanLine(y));
    for (int x = 0; x < wash.width(); ++x) {
      const bool is_stripe = (x + y) % (3 * kStripe) < kStripe;
      const QRgb first = ink(0, qRed(levels[x]), 120);
      const QRgb second = ink(1, qGreen(levels[x]), is_stripe ? 165 : 60);
      line[x] = qAlpha(first) > qAlpha(second) ? first : second;
    }
  }
  return wash;
}

}  // namespace

std::optional<BySide<Half>> halves_of(const BySide<Start>& starts, const Board& board) {
  const auto starts_in = [&board](const Start& start, Half half) {
    const Point middle = board.land.box().centre();
    const Point inward = box_of(half, board).centre() - middle;
    return std::ranges::all_of(start.zones, [&](const Polygon& zone) {
      const Point away = bounds(zone).centre() - middle;
      return dot(away, inward) > length(inward) && std::abs(cross(away, inward)) < length(inward);
    });
  };
  for (const Half half : kHalves) {
    if (starts_in(starts[0], half) && starts_in(starts[1], opposite(half))) return BySide<Half>{half, opposite(half)};
  }
  return std::nullopt;
}

void stroke_for_side(QPainter& painter, const QPainterPath& line, std::size_t side, const QColor& colour,
                     double width) {
  if (side == 0) {
    stroke_shape(painter, line, round_pen(colour, width));
  } else {
    stroke_dashed(painter, line, {colour, width, 1.2 * width, 1.4 * width});
  }
}

SidePicture::SidePicture(const Board& board, const SideWalks& walks, const Sides& sides, SideTopic topic)
    : land_(board.land.box()), unit_(lettering_unit(board)), starts_(sides.starts) {
  const SideMeasure* measure = std::get_if<SideMeasure>(&topic);
  const Comparison* comparison = measure != nullptr ? sides.find(*measure) : nullptr;
  const std::optional<BySide<Half>> halves = measure == nullptr ? halves_of(starts_, board) : std::nullopt;
  for (std::size_t side = 0; side < 2; ++side) {
    if (halves) outlines.at(side) = {box_of(halves->at(side), board).grown(-0.3 * unit_).corners()};
    if (comparison == nullptr) continue;
    for (const Id id : comparison->pieces.at(side))
      taken_.push_back(bounds(outlines.at(side).emplace_back(*board.find(id)->outline)));
  }
  for (const Objective& objective : board.objectives) taken_.push_back(objective_box(board, objective));
  if (topic == SideTopic(SideMeasure::Objectives)) add_walks(board, walks);
  if (topic == SideTopic(SideMeasure::Ground)) wash = wash_of(field_of_claims(board.land, walks));
  if (comparison != nullptr && comparison->points != BySide<Polyline>())
    wash = wash_of(field_of_points(board.land, comparison->points));
  add_names();
}

SidePicture::Tag SidePicture::tag_of(std::string_view text, std::size_t side) const {
  const Lettering lettering{Face::Figures, 0.95 * unit_, kSideColours.at(side)};
  const QString shown = elided(printable(to_qt(text)), lettering, land_.width() / 2);
  return {shown, side, lettering, box_round({}, {(text_width(shown, lettering) / 2) + (0.45 * unit_), 0.75 * unit_})};
}

void SidePicture::add_tags(std::vector<Tag> stack, const Polyline& places) {
  const Inches line = 1.7 * unit_;
  Box whole;
  for (const Tag& tag : stack) whole = box_round({}, {std::max(whole.right, tag.box.right), whole.bottom + (line / 2)});
  const Box room = land_.room_for(whole);
  const auto hidden_at = [&](Point place) {
    return std::ranges::count_if(taken_, [&](const Box& box) { return box.touches(whole.moved(room.nearest(place))); });
  };
  const Box& laid = taken_.emplace_back(whole.moved(room.nearest(std::ranges::min(places, {}, hidden_at))));
  Point next{laid.centre().x, laid.top + (line / 2)};
  for (Tag& tag : stack) {
    tag.box = tag.box.moved(next);
    tags.push_back(std::move(tag));
    next.y += line;
  }
}

void SidePicture::add_names() {
  for (std::size_t side = 0; side < 2; ++side) {
    for (const Polygon& zone : starts_.at(side).zones) {
      const Box box = bounds(zone);
      const Point along = box.width() > box.height() ? Point{box.width(), 0} : Point{0, box.height()};
      add_tags({tag_of(capitalised(starts_.at(side).name), side)},
               mapped(std::array{0.0, 0.2, -0.2, 0.38, -0.38},
                      [&](double share) { return box.centre() + (along * share); }));
    }
  }
}

void SidePicture::add_walks(const Board& board, const SideWalks& walks) {
  for (const Objective& objective : board.objectives) {
    Comparison lengths;
    lengths.measure = SideMeasure::Objectives;
    lengths.values = walks.to(objective.at);
    for (std::size_t side = 0; side < 2; ++side) ways.at(side).push_back(walks.walks.at(side).way_to(objective.at));
    add_tags({tag_of(figure_text(lengths, 0, board.unit), 0), tag_of(figure_text(lengths, 1, board.unit), 1)},
             mapped(std::array{90, 270, 45, 315, 135, 225, 0, 180},
                    [&](int way) { return objective.at + (heading(way) * (2.9 * unit_)); }));
  }
}

void SidePicture::Tag::paint(QPainter& painter) const {
  const QPainterPath edge = box_path(box, box.height() / 4);
  fill_shape(painter, edge, palette::kPaper);
  stroke_for_side(painter, edge, side, lettering.colour, lettering.size / 8);
  paint_text(painter, text, box.centre(), lettering);
}

void SidePicture::paint(QPainter& painter) const {
  painter.setRenderHint(QPainter::SmoothPixmapTransform);
  if (!wash.isNull()) painter.drawImage(to_qt(land_), wash);
  for (std::size_t side = 0; side < 2; ++side) {
    const auto stroke = [&](const QPainterPath& line, double width) {
      stroke_shape(painter, line, round_pen(palette::kPaper, (width + 0.16) * unit_));
      stroke_for_side(painter, line, side, kSideColours.at(side), width * unit_);
    };
    for (const Polygon& zone : starts_.at(side).zones) stroke(polygon_path(zone), 0.12);
    for (const Polygon& outline : outlines.at(side)) {
      fill_shape(painter, polygon_path(outline), palette::faded(kSideColours.at(side), 0.3));
      stroke(polygon_path(outline), 0.2);
    }
    for (const Polyline& way : ways.at(side)) {
      if (!way.empty()) stroke(line_path(way), 0.22);
    }
  }
}

}  // namespace terrain
