#include "app/render/card_painter.h"

#include "app/render/ink.h"
#include "app/render/lettering.h"
#include "app/render/paths.h"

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
    painter.fillPath(place.map(part), card.is_red() ? kRedSuit : kBlackSuit);
}

/// These two paint a card one unit tall, around the origin.
void paint_back(QPainter& painter) {
  const Box panel = card_box({}, 1).grown(-0.045);
  painter.fillPath(box_path(panel, 0.035), ink::kNavy);
  painter.strokePath(box_path(panel.grown(-0.03), 0.02), round_pen(ink::faded(ink::kGold, 0.55), 0.007));
  painter.strokePath(circle_path({}, 0.19), round_pen(ink::kGold, 0.009));
  for (const Degrees way : {45, 135, 225, 315, 0, 90, 180, 270}) {
    const double reach = std::fmod(way, 90) == 0 ? 0.26 : 0.165;
    for (const Degrees side : {-45, 45}) {
      painter.fillPath(polygon_path(Polygon{{}, heading(way) * reach, heading(way + side) * 0.058}),
                       side < 0 ? ink::kGold : ink::kGold.darker(135));
    }
  }
}

void paint_face(QPainter& painter, Card card) {
  const bool is_face_card = card.rank >= kJack;
  if (is_face_card) {
    paint_shape(painter, box_path({-0.175, -0.3, 0.175, 0.3}, 0.03), {0xFA, 0xF0, 0xD2},
                round_pen(ink::kGold.darker(115), 0.008));
    const Polygon coronet{{-0.11, -0.07}, {-0.135, -0.21}, {-0.06, -0.14}, {0, -0.24},
                          {0.06, -0.14},  {0.135, -0.21},  {0.11, -0.07}};
    paint_shape(painter, polygon_path(coronet), {0xE2, 0xB0, 0x3C}, round_pen(ink::kDarkWood, 0.008));
  }
  paint_suit(painter, card, {0, is_face_card ? 0.11 : 0}, is_face_card ? 0.24 : 0.34);
  const Lettering rank{Face::Figures, 0.15, card.is_red() ? kRedSuit : kBlackSuit, false};
  for (const Degrees turn : {0, 180}) {
    const PainterScope scope(painter);
    painter.rotate(turn);
    paint_text(painter, to_qt(card.rank_name()), {-0.262, -0.395}, rank);
    paint_suit(painter, card, {-0.262, -0.245}, 0.1);
  }
}

}  // namespace

Box card_box(Point centre, double height) {
  return Box{-height * kCardShape / 2, -height / 2, height * kCardShape / 2, height / 2}.moved(centre);
}

void paint_card(QPainter& painter, const Box& box, std::optional<Card> face) {
  const PainterScope scope(painter);
  painter.translate(to_qt(box.centre()));
  painter.scale(box.width() / kCardShape, box.height());
  const QPainterPath card = box_path(card_box({}, 1), 0.06);
  painter.fillPath(card.translated(0.018, 0.026), ink::kShadow);
  paint_shape(painter, card, kCardStock, round_pen({0x6A, 0x64, 0x58}, 0.008));
  if (face) {
    paint_face(painter, *face);
  } else {
    paint_back(painter);
  }
}

}  // namespace terrain
