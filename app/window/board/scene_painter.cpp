#include "app/window/board/scene_painter.h"

#include <QPainterPathStroker>
#include "app/render/cards_and_dice/cards_and_dice.h"
#include "app/render/map/board_painter.h"
#include "app/render/map/marker_painter.h"
#include "app/render/map/piece_painter.h"
#include "app/render/map/wind_painter.h"
#include "app/render/paint/fast_paint.h"
#include "app/render/paint/palette.h"
#include "app/render/paint/text_painter.h"
#include "app/window/board/card_buttons.h"
#include "app/window/board/tool_painter.h"

namespace terrain {
namespace {

enum class Pictured : std::uint8_t {
  Underlay,
  Piece,
  Crossing,
  Label,
  Card,
  Deck,
  Frame,
  Selected,
  Tag,
  Wind,
  Objective,
  Lock,
  Side
};

/// A sprite's key is a hash of all that its drawing depends on.
template <typename... Values>
std::size_t key_of(Pictured what, const Values&... values) {
  return qHashMulti(static_cast<std::size_t>(what) + 1, values...);
}

std::size_t hash_of(const std::vector<Point>& points) {
  return qHashBits(points.data(), points.size() * sizeof(Point));
}
std::size_t hash_of(const Box& box) { return qHashMulti(0, box.left, box.top, box.right, box.bottom); }
std::size_t hash_of(const Tile* tile) {
  if (tile == nullptr) return 0;
  const std::vector<Piece>& pieces = tile->picture.pieces;
  return qHashMulti(0, to_qt(tile->id + tile->detail), tile->facing, pieces.empty() ? 0 : pieces.front().look_seed);
}

/// The tag, which lies around the origin, in the corner of the square where it hides least.
Box in_free_corner(const Box& tag, const Box& square, const Scene& scene) {
  const Box centres = square.room_for(tag);
  const auto hidden_at = [&](Point corner) {
    double hidden = 0;
    for (const Scene::Shown<Label>& label : scene.labels)
      hidden += label.thing->box.touches(tag.moved(corner)) ? tag.width() * tag.height() : 0;
    for (const Piece& piece : scene.board->pieces) hidden += area_in(*piece.outline, tag.moved(corner)) / 2;
    return std::round(10 * hidden);
  };
  return tag.moved(std::ranges::min({Point{centres.left, centres.top},
                                     {centres.right, centres.top},
                                     {centres.left, centres.bottom},
                                     {centres.right, centres.bottom}},
                                    {}, hidden_at));
}

/// The part of the table that growing routes and a rising tide have reached.
QPainterPath uncovered_by(const Scene::Growth& growth, const Board& board) {
  QPainterPath uncovered;
  uncovered.setFillRule(Qt::WindingFill);
  for (const Route& route : growth.begun) {
    const QPen with_banks(Qt::black, route.width + kArtOverhang, Qt::SolidLine, Qt::RoundCap, Qt::BevelJoin);
    uncovered.addPath(QPainterPathStroker(with_banks).createStroke(line_path(*route.points)));
  }
  if (const std::optional<Shore> shore = board.shore(); shore && growth.tide) {
    constexpr Inches kPastBeach = 6;
    const bool is_at_sea = board.table() == board.land.box();
    const Box whole = bounds(is_at_sea ? shore->dry_ground() : shore->sea());
    const Inches to_go =
        (std::abs(dot({whole.width(), whole.height()}, shore->inland())) + kPastBeach) * (1 - *growth.tide);
    uncovered.addPath(polygon_path(is_at_sea ? moved(shore->dry_ground(), shore->inland() * (to_go - kPastBeach))
                                             : shore->sea(kPastBeach - to_go)));
  }
  return uncovered;
}

/// Paints all that lies over the ground in one frame. `painter` works in pixels.
struct FramePainter {
  QPainter& painter;
  const Viewport& viewport;
  Sprites& sprites;
  const Scene& scene;
  const Highlights& highlights;
  const Board& board = *scene.board;
  Inches unit = lettering_unit(board);

  [[nodiscard]] QPainterPath square_path(Square square) const {
    return box_path(board.box_of(square).grown(-0.12 * unit), 0.3 * unit);
  }

  /// Paints a sprite that is turned about the middle of its extent, so that it reads upright in a turned view.
  void upright(std::size_t key, const Box& extent, const Drawing& drawing,
               const SpriteTransform& transform = {}) const {
    const Box on_its_side = Box{-extent.height() / 2, -extent.width() / 2, extent.height() / 2, extent.width() / 2};
    const auto turned_back = [&](QPainter& onto) {
      onto.translate(to_qt(extent.centre()));
      onto.rotate(-viewport.turn());
      onto.translate(-to_qt(extent.centre()));
      drawing(onto);
    };
    sprites.paint(painter, key, viewport.quarter_turns % 2 == 0 ? extent : on_its_side.moved(extent.centre()),
                  turned_back, transform);
  }

  void upright(const Label& label, const SpriteTransform& transform) const {
    const std::size_t key =
        key_of(Pictured::Label, label.name, label.kind + label.cover, label.value.value_or(0), hash_of(label.box));
    upright(key, label.box.grown(0.4 * label.size), [&](QPainter& onto) { paint_label(onto, label); }, transform);
  }

  void underlay(const QImage& picture) const {
    constexpr double kFaintly = 0.6;
    const Box table = board.table();
    sprites.paint(painter, key_of(Pictured::Underlay, picture.cacheKey(), hash_of(table)), table, [&](QPainter& onto) {
      onto.setOpacity(kFaintly);
      onto.setRenderHint(QPainter::SmoothPixmapTransform);
      onto.drawImage(to_qt(table), picture);
    });
  }

  void washes() const {
    const auto wash = [this](const Box& box, const QColor& colour) {
      painter.fillRect(viewport.on_screen(box).toRect(), colour);
    };
    for (const Scene::Proposal& proposal : scene.proposals)
      wash(board.box_of(proposal.square), {0xDD, 0xEE, 0xFF, 120});
    for (const Polygon& place : scene.lit)
      fill_shape(painter, viewport.transform().map(polygon_path(place)), {0xFF, 0xF3, 0xB0, 105});
    if (highlights.pointed_at) wash(board.box_of(*highlights.pointed_at), {0xFF, 0xFF, 0xF0, 64});
    if (const Square* carried = std::get_if<Square>(&highlights.carried))
      wash(board.box_of(*carried), palette::faded(palette::kGold, 0.6));
    if (highlights.half) wash(box_of(*highlights.half, board), {0xFF, 0xFC, 0xD8, 110});
    if (highlights.shading.isNull()) return;
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setTransform(viewport.transform(), true);
    painter.drawImage(to_qt(board.land.box()), highlights.shading);
  }

  void terrain() const {
    for (const Scene::Shown<Crossing>& shown : scene.crossings) {
      const Polygon outline = outline_of(*shown.thing);
      const auto draw = [&](QPainter& onto) { paint_crossing(onto, *shown.thing); };
      sprites.paint(painter, key_of(Pictured::Crossing, to_qt(shown.thing->kind), hash_of(outline)),
                    bounds(outline).grown(kArtOverhang), draw, shown.transform);
    }
    for (const Scene::Shown<Piece>& shown : scene.pieces) {
      const Piece& piece = *shown.thing;
      const std::size_t key =
          key_of(Pictured::Piece, to_qt(piece.type + piece.art), piece.look_seed, piece.turn, hash_of(*piece.outline),
                 piece.entrance ? piece.entrance->faces : -1.0, piece.wants_room());
      const auto draw = [&](QPainter& onto) { paint_piece(onto, piece, board.table()); };
      sprites.paint(painter, key, bounds(*piece.outline).grown(kArtOverhang), draw, shown.transform);
    }
  }

  void wind() const {
    const std::optional<Degrees> towards = highlights.dragged.wind ? highlights.dragged.wind : board.wind;
    if (!towards) return;
    const Box rose = wind_box(board);
    const auto draw = [&](QPainter& onto) {
      paint_wind(onto, rose.centre(), rose.width() / 2, towards, scene.wind_settled);
    };
    sprites.paint(painter, key_of(Pictured::Wind, *towards, scene.wind_settled, hash_of(rose)), rose.grown(0.2), draw);
    if (scene.wind_settled >= 1 && !highlights.dragged.wind) upright(wind_label(board), {});
  }

  void sight() const {
    const PainterScope scope(painter, viewport.transform());
    highlights.sight.paint(painter, board);
  }

  void sides(const SidePicture& picture) const {
    {
      const PainterScope scope(painter, viewport.transform());
      picture.paint(painter);
    }
    for (const SidePicture::Tag& tag : picture.tags) {
      const std::size_t key = key_of(Pictured::Side, tag.text, tag.side, hash_of(tag.box));
      upright(key, tag.box.grown(0.2 * unit), [&tag](QPainter& onto) { tag.paint(onto); });
    }
  }

  void arrows() const {
    const PainterScope scope(painter, viewport.transform());
    for (const Polyline& trace : scene.traces) stroke_as_ghost(line_path(trace));
    for (const auto& [from, to] : scene.arrows) {
      const Point back = heading(bearing(from - to)) * (0.8 * unit);
      // It stops short of an objective, which would hide its head.
      const Point tip = is_among(to, board.objectives, &Objective::at) ? to + (back * 1.2) : to;
      QPainterPath arrow = line_path(from, tip);
      for (const Degrees barb : {-32, 32}) add_line(arrow, tip, tip + turned(back, barb));
      stroke_marks(painter, arrow, round_pen(palette::kPaper, 0.42 * unit));
      stroke_marks(painter, arrow, round_pen(palette::kNavy, 0.22 * unit));
    }
  }

  void stroke_as_ghost(const QPainterPath& line) const {
    stroke_shape(painter, line, round_pen(palette::kPaper, 0.26 * unit));
    stroke_dashed(painter, line, {palette::kNavy, 0.15 * unit, 0.4 * unit, 0.36 * unit});
  }

  void square_frames() const {
    for (const Scene::Proposal& proposal : scene.proposals) {
      const Box square = board.box_of(proposal.square);
      sprites.paint(painter, key_of(Pictured::Frame, hash_of(square)), square.grown(unit), [&](QPainter& onto) {
        stroke_dashed(onto, square_path(proposal.square), {palette::kNavy, 0.17 * unit, 0.45 * unit, 0.42 * unit});
      });
    }
    const PainterScope scope(painter, viewport.transform());
    if (highlights.step) stroke_shape(painter, square_path(*highlights.step), round_pen(palette::kNavy, 0.16 * unit));
    if (const Square* selected = std::get_if<Square>(&highlights.selection))
      stroke_as_tool(painter, square_path(*selected), unit);
  }

  void labels() const {
    for (const Scene::Shown<Label>& shown : scene.labels) {
      if (!shown.thing->points_at) continue;
      const PainterScope scope(painter, viewport.transform());
      painter.setOpacity(shown.transform.opacity);
      paint_leader(painter, *shown.thing);
    }
    for (const Scene::Shown<Label>& shown : scene.labels) upright(*shown.thing, shown.transform);
  }

  void objectives() const {
    const std::optional<std::pair<std::size_t, Point>>& dragged = highlights.dragged.objective;
    for (std::size_t index = 0; index < board.objectives.size(); ++index) {
      const Box box = objective_box(board, board.objectives[index]);
      const Point shift = dragged && dragged->first == index ? dragged->second - box.centre() : Point{};
      const auto draw = [&box](QPainter& onto) { paint_objective(onto, box, Style::Colour); };
      upright(key_of(Pictured::Objective, hash_of(box)), box.grown(0.2), draw, {.shift = shift});
    }
  }

  void locks() const {
    const auto lock_at = [this](Point place) {
      const Box box = Box{}.grown(0.75 * unit).moved(place);
      upright(key_of(Pictured::Lock, hash_of(box)), box.grown(0.1), [&box](QPainter& onto) { paint_lock(onto, box); });
    };
    for (const Square square : board.locked_squares)
      lock_at({board.box_of(square).left + unit, board.box_of(square).bottom - unit});
    for (const Piece& piece : board.pieces) {
      if (piece.has_own_lock()) lock_at(piece.centre);
    }
    for (const Route& route : board.routes) {
      if (route.locked) lock_at(place_along(*route.points, std::min(2.5, line_length(*route.points) / 2)).at);
    }
  }

  void pointed_at() const {
    if (highlights.half) {
      const QRegion rest = QRegion(viewport.on_screen(board.table()).toRect()) -
                           viewport.on_screen(box_of(*highlights.half, board)).toRect();
      for (const QRect& part : rest) painter.fillRect(part, QColor(0x20, 0x22, 0x18, 105));
    }
    const PainterScope scope(painter, viewport.transform());
    fill_shape(painter, highlights.hovered, QColor(0xFF, 0xFF, 0xFF, 70));
  }

  void proposal_tags() const {
    const Lettering lettering{Face::Figures, 0.72 * unit, palette::kPaper, false};
    for (const Scene::Proposal& proposal : scene.proposals) {
      const Box square = board.box_of(proposal.square);
      const Inches half = (text_width(proposal.tag, lettering) / 2) + (0.45 * unit);
      const Box tag = in_free_corner({-half, -0.58 * unit, half, 0.58 * unit}, square.grown(-0.12 * unit), scene);
      sprites.paint(painter, key_of(Pictured::Tag, proposal.tag, hash_of(tag)), tag.grown(0.2 * unit),
                    [&](QPainter& onto) {
                      fill_shape(onto, box_path(tag, 0.3 * unit), palette::kNavy);
                      paint_text(onto, proposal.tag, tag.centre(), lettering);
                    });
    }
  }

  void cards() const {
    for (const Scene::LaidCard& card : scene.cards) {
      const Box box = card_box_on(board, card.square);
      const Box extent = box.grown(0.05 * box.height());
      if (board.grid.has_sectors()) {
        const auto draw = [&](QPainter& onto) { paint_tile(onto, box, card.tile); };
        sprites.paint(painter, key_of(Pictured::Card, hash_of(card.tile), hash_of(box)), extent, draw, card.transform);
      } else {
        const std::size_t key = key_of(Pictured::Card, card.face ? to_qt(card.face->code()) : QString(), hash_of(box));
        upright(key, extent, [&](QPainter& onto) { paint_card(onto, box, card.face); }, card.transform);
      }
    }
  }

  void outlines() const {
    const PainterScope scope(painter, viewport.transform());
    for (const Piece* ghost : scene.ghosts) stroke_as_ghost(polygon_path(*ghost->outline));
    for (const Piece* piece : scene.rule_breakers)
      stroke_dashed(painter, polygon_path(*piece->outline), {palette::kBad, 0.17 * unit, 0.4 * unit, 0.36 * unit});
    for (const Polygon& place : scene.lit) {
      stroke_shape(painter, polygon_path(place), round_pen(palette::kLettering, 0.26 * unit));
      stroke_dashed(painter, polygon_path(place), {kToolYellow, 0.16 * unit, 0.7 * unit, 0.4 * unit});
    }
  }

  void selected_outlines() const {
    for (const Scene::Shown<Piece>& shown : scene.pieces) {
      const Selection own(shown.thing->id);
      const Polygon& outline = *shown.thing->outline;
      if (shown.transform != SpriteTransform{} || (own != highlights.carried && own != highlights.selection &&
                                                   std::ranges::count(highlights.also_selected, shown.thing->id) == 0))
        continue;
      sprites.paint(painter, key_of(Pictured::Selected, hash_of(outline)), bounds(outline).grown(unit),
                    [&](QPainter& onto) { stroke_as_tool(onto, polygon_path(outline), 0.7 * unit); });
    }
  }

  void card_choices() const {
    const PainterScope scope(painter, viewport.transform());
    for (const Square square : highlights.cards.lit) {
      const QPainterPath edge = box_path(card_box_on(board, square), unit);
      if (square == highlights.cards.picked) {
        stroke_as_tool(painter, edge, 1.6 * unit);
      } else {
        stroke_shape(painter, edge, round_pen(palette::kNavy.lighter(150), 0.3 * unit));
      }
    }
    paint_card_buttons(painter, board, highlights.cards);
  }

  void deck(const Box& box) const {
    const bool of_tiles = board.grid.has_sectors();
    sprites.paint(painter, key_of(Pictured::Deck, hash_of(box), of_tiles ? 1 : 0), box.grown(0.3 * box.height()),
                  [&](QPainter& onto) { paint_pile(onto, box.centre(), box.height(), of_tiles); });
  }
};

}  // namespace

void ScenePainter::paint(QPainter& painter, const Viewport& viewport, const Scene& scene, const Highlights& highlights,
                         bool with_labels) {
  sprites_.begin_frame(viewport);
  paint_table(painter, viewport, scene);
  const FramePainter paint{painter, viewport, sprites_, scene, highlights};
  if (scene.underlay != nullptr) paint.underlay(*scene.underlay);
  paint.washes();
  paint.terrain();
  paint.wind();
  paint.sight();
  paint.square_frames();
  paint.arrows();
  if (scene.sides != nullptr) paint.sides(*scene.sides);
  if (with_labels && !highlights.spotlight && scene.sides == nullptr) paint.labels();
  paint.objectives();
  paint.locks();
  paint.pointed_at();
  paint.proposal_tags();
  paint.cards();
  paint.outlines();
  paint.selected_outlines();
  paint.card_choices();
  paint_tools(painter, viewport, *scene.board, highlights);
  if (scene.deck) paint.deck(*scene.deck);
  if (sprites_.is_behind()) repaint_();
}

void ScenePainter::paint_table(QPainter& painter, const Viewport& viewport, const Scene& scene) {
  // The ground knows only the pieces that are at rest on it.
  Board board = *scene.board;
  board.pieces.clear();
  for (const Scene::Shown<Piece>& shown : scene.pieces) {
    if (shown.transform == SpriteTransform{}) board.pieces.push_back(*shown.thing);
  }
  const PainterScope scope(painter);
  if (scene.growth) {
    if (!std::exchange(is_growing_, true)) old_backdrop_.start_from(backdrop_);
    Board old = board;
    old.routes = scene.growth->kept;
    // The tide comes in over a table that is still all of one ground.
    if (old.coast && scene.growth->tide)
      old.coast->shore = Shared(std::vector(Coast::kPoints, ShorePoint{old.coast->is_at_sea() ? 999.0 : -999.0}));
    old_backdrop_.paint(painter, viewport, old);
    // A route draws itself by uncovering the finished table, as drawing it afresh would take longer than a frame.
    const QPainterPath uncovered = uncovered_by(*scene.growth, board);
    if (!uncovered.isEmpty()) {
      const PainterScope clipping(painter);
      painter.setClipPath(viewport.transform().map(uncovered), Qt::IntersectClip);
      backdrop_.paint(painter, viewport, board);
    }
  } else {
    is_growing_ = false;
    old_backdrop_.forget();
    backdrop_.paint(painter, viewport, board);
  }
  painter.setTransform(viewport.transform(), true);
  paint_grid(painter, board, scene.grid_wholeness);
}

}  // namespace terrain
