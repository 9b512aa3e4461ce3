#include "app/render/cards_and_dice/cards_and_dice.h"

#include "app/render/map/wind_painter.h"
#include "app/render/paint/text_painter.h"

namespace terrain {
namespace {

constexpr QColor kCardStock{0xFF, 0xFD, 0xF6};
constexpr QColor kRedSuit{0xB8, 0x26, 0x20};
constexpr QColor kBlackSuit{0x20, 0x22, 0x28};
constexpr int kJack = 11;

QPainterPath heart() {
  QPainterPath path({0, 0.5});
  path.cubicTo(-0.16, 0.22, -0.48, 0.04, -0.48, -0.22);
  path.cubicTo(-0.48, -0.54, -0.08, -0.58, 0, -0.24);
  path.cubicTo(0.08, -0.58, 0.48, -0.54, 0.48, -0.22);
  path.cubicTo(0.48, 0.04, 0.16, 0.22, 0, 0.5);
  return path;
}

/// The suit's sign, one unit tall. Fonts cannot be relied on for these.
std::vector<QPainterPath> suit_parts(Suit suit) {
  const QPainterPath stalk = polygon_path(Polygon{{0, 0}, {0.06, 0.34}, {0.18, 0.5}, {-0.18, 0.5}, {-0.06, 0.34}});
  switch (suit) {
    case Suit::Hearts:
      return {heart()};
    case Suit::Diamonds:
      return {polygon_path(Polygon{{0, -0.54}, {0.4, 0}, {0, 0.54}, {-0.4, 0}})};
    case Suit::Spades:
      return {QTransform(0.92, 0, 0, -0.82, 0, -0.1).map(heart()), stalk};
    case Suit::Clubs:
      return {circle_path({0, -0.27}, 0.23), circle_path({-0.25, 0.09}, 0.23), circle_path({0.25, 0.09}, 0.23),
              circle_path({}, 0.12), stalk};
  }
  return {};
}

void paint_suit(QPainter& painter, Card card, Point centre, double height) {
  const QTransform place(height, 0, 0, height, centre.x, centre.y);
  for (const QPainterPath& part : suit_parts(card.suit))
    fill_shape(painter, place.map(part), card.is_red() ? kRedSuit : kBlackSuit);
}

/// A card's parts are painted one unit tall, around the origin.
void paint_blank_card(QPainter& painter, const Box& card) {
  const QPainterPath shape = box_path(card, 0.06);
  fill_shape(painter, shape.translated(0.018, 0.026), palette::kShadow);
  paint_shape(painter, shape, kCardStock, round_pen({0x6A, 0x64, 0x58}, 0.008));
}

void paint_back(QPainter& painter, const Box& card) {
  const Box panel = card.grown(-0.045);
  fill_shape(painter, box_path(panel, 0.035), palette::kNavy);
  stroke_shape(painter, box_path(panel.grown(-0.03), 0.02), round_pen(palette::faded(palette::kGold, 0.55), 0.007));
  stroke_shape(painter, circle_path({}, 0.19), round_pen(palette::kGold, 0.009));
  for (const Degrees way : {45, 135, 225, 315, 0, 90, 180, 270}) {
    const double reach = std::fmod(way, 90) == 0 ? 0.26 : 0.165;
    paint_compass_point(painter, way, reach, 0.058, {palette::kGold, palette::kGold.darker(135)}, Qt::NoPen);
  }
}

/// A jester in cap and bells.
void paint_joker(QPainter& painter, const QColor& colour) {
  const QColor gold{0xE2, 0xB0, 0x3C};
  const QPen edge = round_pen(palette::kLine, 0.008);
  const Polygon collar{{-0.07, 0.12}, {-0.18, 0.22}, {-0.08, 0.215}, {-0.075, 0.3}, {0, 0.24},
                       {0.075, 0.3},  {0.08, 0.215}, {0.18, 0.22},   {0.07, 0.12}};
  paint_shape(painter, polygon_path(collar), colour, edge);
  paint_shape(painter, circle_path({0, 0.06}, 0.108), {0xFA, 0xE6, 0xC8}, edge);
  QPainterPath peak({-0.06, 0});
  peak.quadTo(-0.08, -0.2, 0.02, -0.3);
  peak.quadTo(0.03, -0.16, 0.07, 0);
  paint_shape(painter, peak, gold, edge);
  for (const double side : {-1, 1}) {
    QPainterPath horn({0, 0});
    horn.cubicTo(side * 0.02, -0.2, side * 0.17, -0.25, side * 0.19, -0.08);
    horn.quadTo(side * 0.12, -0.14, side * 0.105, 0);
    paint_shape(painter, horn, colour, edge);
    paint_shape(painter, circle_path({side * 0.19, -0.06}, 0.024), gold, edge);
    fill_shape(painter, circle_path({side * 0.04, 0.058}, 0.012), palette::kLine);
  }
  paint_shape(painter, circle_path({0.025, -0.31}, 0.024), colour, edge);
  paint_shape(painter, box_path({-0.115, -0.02, 0.115, 0.02}, 0.015), gold, edge);
  QPainterPath grin({-0.055, 0.098});
  grin.quadTo(0, 0.16, 0.055, 0.098);
  stroke_shape(painter, grin, round_pen(palette::kLine, 0.011));
  for (const Degrees turn : {0, 180}) {
    const PainterScope scope(painter);
    painter.rotate(turn);
    paint_lines(painter, {"J", "O", "K", "E", "R"}, {-0.285, -0.42}, 0.088, {Face::Figures, 0.09, colour});
  }
}

void paint_face(QPainter& painter, Card card) {
  const bool is_face_card = card.rank >= kJack;
  if (is_face_card) {
    paint_shape(painter, box_path({-0.175, -0.3, 0.175, 0.3}, 0.03), {0xFA, 0xF0, 0xD2},
                round_pen(palette::kGold.darker(115), 0.008));
    const Polygon coronet{{-0.11, -0.07}, {-0.135, -0.21}, {-0.06, -0.14}, {0, -0.24},
                          {0.06, -0.14},  {0.135, -0.21},  {0.11, -0.07}};
    paint_shape(painter, polygon_path(coronet), {0xE2, 0xB0, 0x3C}, round_pen(palette::kDarkWood, 0.008));
  }
  paint_suit(painter, card, {0, is_face_card ? 0.11 : 0}, is_face_card ? 0.24 : 0.34);
  const Lettering rank{Face::Figures, 0.15, card.is_red() ? kRedSuit : kBlackSuit};
  for (const Degrees turn : {0, 180}) {
    const PainterScope scope(painter);
    painter.rotate(turn);
    paint_text(painter, to_qt(card.rank_name()), {-0.262, -0.395}, rank);
    paint_suit(painter, card, {-0.262, -0.245}, 0.1);
  }
}

}  // namespace

Box card_box(Point centre, double height) { return box_round(centre, Point{kCardShape, 1} * (height / 2)); }

void paint_card(QPainter& painter, const Box& box, std::optional<Card> face) {
  const PainterScope scope(painter, box, {kCardShape, 1});
  paint_blank_card(painter, card_box({}, 1));
  if (!face) {
    paint_back(painter, card_box({}, 1));
  } else if (face->is_joker()) {
    paint_joker(painter, face->is_red() ? kRedSuit : kBlackSuit);
  } else {
    paint_face(painter, *face);
  }
}

void paint_square_card(QPainter& painter, const Box& box, bool face_up) {
  const Box card{-0.5, -0.5, 0.5, 0.5};
  const PainterScope scope(painter, box, {1, 1});
  paint_blank_card(painter, card);
  if (face_up) {
    paint_shape(painter, box_path(card.grown(-0.035), 0.035), palette::kGround.lighter(112),
                round_pen(palette::kGround, 0.005));
  } else {
    paint_back(painter, card);
  }
}

}  // namespace terrain
