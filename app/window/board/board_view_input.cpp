#include <QApplication>
#include <QGestureEvent>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QNativeGestureEvent>
#include <QWheelEvent>
#include <algorithm>
#include "app/render/ground/route_painter.h"
#include "app/render/map/marker_painter.h"
#include "app/render/map/piece_painter.h"
#include "app/window/board/board_view.h"
#include "app/window/kit/theme.h"
#include "core/base/find.h"
#include "core/placement/markers.h"
#include "core/placement/shore_shaping.h"

namespace terrain {
namespace {

/// The way that an arrow key points on a table that is turned by so many right angles.
std::optional<Point> way_of_arrow(int key, int quarter_turns) {
  constexpr std::array kArrows{Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left};
  constexpr std::array<Point, 4> kWays{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
  const auto* const arrow = find_in(kArrows, key);
  if (arrow == nullptr) return std::nullopt;
  return kWays.at(static_cast<std::size_t>(arrow - kArrows.data() + 4 - quarter_turns) % kWays.size());
}

std::optional<std::size_t> zone_with_border_at(const Board& board, Point at, Inches reach) {
  for (std::size_t index = 0; index < board.zones.size(); ++index) {
    for (const Polyline& border : inner_border(board, board.zones[index])) {
      if (distance(nearest_on_line(border, at), at) < reach) return index;
    }
  }
  return std::nullopt;
}

}  // namespace

bool BoardView::is_face_down(Square square) const {
  return std::ranges::any_of(
      state().cards, [square](const CardOnBoard& card) { return card.square == square && card.is_face_down(); });
}

std::optional<Id> BoardView::piece_labelled_at(Point at) const {
  if (!shows_labels_ || quarter_turns_ % 2 == 1 || preview() != nullptr || is_placing()) return std::nullopt;
  for (const Label& label : state().labels) {
    if (!label.box.contains(at)) continue;
    return label.square && !board().is_empty(*label.square) ? board().pieces_in(*label.square).back()->id : label.piece;
  }
  return std::nullopt;
}

Target BoardView::target_at(QPointF place) const {
  const Point at = viewport_.on_table(place);
  Target target;
  target.grip = handles().grip_at(place);
  if (target.grip || !board().table().contains(at)) return target;
  target.place = at;
  const Square square = board().square_at(at);
  if (board().grid.has_squares() && board().land.box().contains(at)) target.square = square;

  const bool has_card = std::ranges::count(state().cards, square, &CardOnBoard::square) > 0 &&
                        card_box_on(board(), square).grown(0.3).contains(at);
  if (has_card && (is_face_down(square) || board().grid.has_sectors())) {
    target.card = square;
    return target;
  }
  for (std::size_t index = 0; index < board().objectives.size(); ++index) {
    if (objective_box(board(), board().objectives[index]).contains(at)) target.objective = index;
  }
  target.is_wind = board().wind && !target.objective && !is_placing() &&
                   distance(at, wind_box(board()).centre()) < wind_box(board()).width() / 2;
  if (target.is_wind) return target;
  // A zone's border is drawn over the pieces, so it can be taken there too, though only on the line itself.
  if (!target.objective && !is_placing())
    target.zone = zone_with_border_at(board(), at, 0.25 * em(*this) / viewport_.pixels_per_inch);
  if (target.objective || target.zone) return target;
  target.piece = piece_at(shown_board(), at);
  if (!target.piece) target.piece = piece_labelled_at(at);
  if (target.piece) {
    target.square = shown_board().find(*target.piece)->square();
    return target;
  }
  if (!is_placing()) find_line(target, at);
  return target;
}

void BoardView::find_line(Target& target, Point at) const {
  const Inches reach = 0.55 * em(*this) / viewport_.pixels_per_inch;
  for (const Crossing& crossing : board().crossings) {
    if (inside(outline_of(crossing), at)) target.crossing = &crossing;
  }
  if (target.crossing != nullptr) return;
  for (const Route& route : whole_routes(board())) {
    if (distance(nearest_on_line(*route.points, at), at) < route.width / 2) target.route = board().find_route(route.id);
  }
  const std::optional<Shore> shore = board().shore();
  target.is_shore = shore && std::abs(shore->offshore(at)) < 1.6 * reach;
  if (!target.is_shore) target.zone = zone_with_border_at(board(), at, reach);
  if (target.is_shore || target.zone) target.route = nullptr;
}

void BoardView::show_hint(const Target& target) {
  QString hint;
  for (const Tool* tool : tools()) hint = hint.isEmpty() ? tool->hint(target) : hint;
  emit hinted(hint);
}

void BoardView::point_at(QPointF place) {
  const Target target = target_at(place);
  QPainterPath lit;
  lit.setFillRule(Qt::WindingFill);
  if (target.crossing != nullptr) lit = polygon_path(outline_of(*target.crossing));
  if (target.piece) lit = polygon_path(*shown_board().find(*target.piece)->outline);
  if (target.route != nullptr) {
    for (const Route& branch : board().routes_of(target.route->kind->id))
      lit.addPath(route_shape(branch, board().land));
  }
  const std::optional<Shore> shore = target.is_shore ? board().shore() : std::nullopt;
  std::vector<Polyline> lines =
      target.zone ? inner_border(board(), board().zones.at(*target.zone)) : std::vector<Polyline>();
  if (shore) lines.push_back(shore->line());
  for (const Polyline& line : lines)
    lit.addPath(QPainterPathStroker(QPen(Qt::black, lettering_unit(board()), Qt::SolidLine, Qt::FlatCap))
                    .createStroke(line_path(line)));
  show_hint(target);
  if (highlights_.sight.follows_pointer && target.place) {
    highlights_.sight.eye = target.place;
    update();
  }
  if (std::exchange(lit_grip_, target.grip) != target.grip) update();
  if (target.place || target.grip) {
    setCursor(target.piece ? Qt::OpenHandCursor : Qt::PointingHandCursor);
  } else {
    unsetCursor();
  }
  const std::optional<Square> square = lit.isEmpty() ? target.square : std::nullopt;
  if (square == highlights_.pointed_at && lit == highlights_.route) return;
  highlights_.pointed_at = square;
  highlights_.route = lit;
  update();
}

void BoardView::let_go() {
  press_.reset();
  for (Tool* tool : tools()) tool->let_go();
}

void BoardView::mousePressEvent(QMouseEvent* event) {
  animator_.finish();
  if (event->button() != Qt::LeftButton) return;
  Press press{event->position(), viewport_.on_table(event->position())};
  press.extends = event->modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
  Target target = target_at(press.place);
  target.extends = press.extends;
  for (Tool* tool : tools()) {
    if (press.tool == nullptr && tool->press(target, press.at)) press.tool = tool;
  }
  press.drags = press.tool == &tape_tool_;
  press_ = press;
  update();
}

void BoardView::mouseMoveEvent(QMouseEvent* event) {
  if (!press_) {
    point_at(event->position());
    return;
  }
  const bool has_moved =
      (event->position() - press_->place).manhattanLength() >= QApplication::startDragDistance() / 2.0;
  if (press_->tool == nullptr || (!press_->drags && !has_moved)) return;
  press_->drags = true;
  highlights_.route = {};
  press_->tool->drag({press_->at, viewport_.on_table(event->position())});
  update();
}

void BoardView::mouseReleaseEvent(QMouseEvent* event) {
  if (event->button() != Qt::LeftButton || !press_) return;
  const Press press = *press_;
  press_.reset();
  if (press.drags) {
    press.tool->drop({press.at, viewport_.on_table(event->position())});
  } else {
    Target target = target_at(press.place);
    target.extends = press.extends;
    click(target, event->globalPosition().toPoint());
  }
  let_go();
  point_at(event->position());
  if (highlights_.sight.dragged) update_sight();
  show_frame();
}

void BoardView::click(const Target& target, const QPoint& where) {
  highlights_.carried = {};
  if (target.place) last_place_ = target.place;
  for (Tool* tool : tools()) {
    if (tool->click(target, where)) return;
  }
}

void BoardView::contextMenuEvent(QContextMenuEvent* event) {
  const bool is_by_key = event->reason() == QContextMenuEvent::Keyboard;
  const Target target = is_by_key ? Target() : target_at(event->pos());
  if (!is_by_key && !target.place && !target.grip) return;
  const Piece* piece = selected_piece();
  const QPoint where = is_by_key && piece != nullptr ? on_screen(bounds(*piece->outline)).center() : event->globalPos();
  if (target.place) last_place_ = target.place;
  if (target.objective) {
    emit objective_menu_asked(*target.objective, where);
    return;
  }
  if (target.crossing != nullptr || target.route != nullptr || target.is_shore) {
    click(target, where);
  } else if (target.piece && board().find(*target.piece) != nullptr) {
    if (std::ranges::count(selected_pieces(), *target.piece) == 0) select(*target.piece);
  } else if (target.place) {
    select(target.square && board().is_empty(*target.square) ? Selection(*target.square) : Selection());
  }
  if (selected_route() != nullptr) emit route_menu_asked(where);
  if (is_shore_selected()) emit shore_menu_asked(where);
  if (selected_route() == nullptr && !is_shore_selected() && target.crossing == nullptr) emit piece_menu_asked(where);
}

void BoardView::leaveEvent(QEvent* /*event*/) { point_at({-1, -1}); }

void BoardView::keyPressEvent(QKeyEvent* event) {
  const std::optional<Point> way = way_of_arrow(event->key(), quarter_turns_);
  if (std::ranges::any_of(tools(), [&](Tool* tool) { return tool->press_key(*event, way); })) {
    show_frame();
  } else if (pose_bar_->isVisible() && event->key() >= Qt::Key_0 && event->key() <= Qt::Key_9) {
    type_pose();
    QApplication::sendEvent(focusWidget(), event);
  } else if (event->key() == Qt::Key_Escape) {
    event->setAccepted(escape());
  } else {
    QWidget::keyPressEvent(event);
  }
}

bool BoardView::escape() {
  const bool is_holding = press_ || highlights_.carried != Selection();
  // With nothing in hand, Esc ends an override, which is the window's to do.
  const bool had_something =
      is_holding || (highlights_.selection != Selection() && suggestion_model_.overridden() == nullptr);
  if (!is_holding) select({});
  let_go();
  highlights_.carried = {};
  if (sight_worker_.is_busy()) sight_worker_.cancel();
  if (highlights_.sight.dragged) update_sight();
  choice_model_.pick_card(std::nullopt);
  emit hinted("");
  show_frame();
  return had_something;
}

void BoardView::pick_up_or_drop() {
  setFocus();
  piece_tool_.pick_up_or_drop();
  show_frame();
}

void BoardView::set_measuring(bool measuring) {
  let_go();
  tape_tool_.set_measuring(measuring);
  setFocus();
  show_hint({});
  show_frame();
}

void BoardView::wheelEvent(QWheelEvent* event) {
  // Two fingers on a touchpad pan, and a wheel, or those with Ctrl, zoom.
  if (event->phase() != Qt::NoScrollPhase && !event->modifiers().testFlag(Qt::ControlModifier)) {
    camera_.pan(event->pixelDelta());
  } else {
    camera_.zoom(std::pow(1.25, event->angleDelta().y() / 120.0), event->position());
  }
}

bool BoardView::pinch(const QEvent& event) {
  if (const auto* pad = dynamic_cast<const QNativeGestureEvent*>(&event);
      pad != nullptr && pad->gestureType() == Qt::ZoomNativeGesture) {
    camera_.zoom(1 + pad->value(), pad->position());
    return true;
  }
  const auto* gestures = dynamic_cast<const QGestureEvent*>(&event);
  const auto* fingers =
      gestures != nullptr ? qobject_cast<const QPinchGesture*>(gestures->gesture(Qt::PinchGesture)) : nullptr;
  if (fingers == nullptr) return false;
  let_go();
  camera_.zoom(fingers->scaleFactor(), mapFromGlobal(fingers->centerPoint()));
  return true;
}

}  // namespace terrain
