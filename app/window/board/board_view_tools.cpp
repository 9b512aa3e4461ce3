#include <QApplication>
#include <QGestureEvent>
#include <QKeyEvent>
#include <QNativeGestureEvent>
#include <QWheelEvent>
#include <utility>
#include "app/render/paint/fast_paint.h"
#include "app/window/board/board_view.h"
#include "app/window/kit/theme.h"
#include "core/placement/loose_placement.h"
#include "core/placement/route_shaping.h"

namespace terrain {
namespace {

/// An arrow moves a bend or the tape's end this far, and with Ctrl or Shift the other.
constexpr Inches kSmallStep = 0.5;
constexpr Inches kLargeStep = 3;

}  // namespace

void BoardView::select_route(Id route, std::size_t bend) {
  highlights_.selected.reset();
  highlights_.selected_piece.reset();
  highlights_.selected_route = route;
  highlights_.selected_bend = bend;
  tell_selection();
  show_frame();
}

void BoardView::select_next_route() {
  const std::vector<Route>& routes = board().routes;
  if (routes.empty()) return;
  const auto current =
      std::ranges::find(routes, highlights_.selected_route, [](const Route& route) { return std::optional(route.id); });
  select_route((current == routes.end() || current + 1 == routes.end() ? routes.front() : *(current + 1)).id, 0);
  setFocus();
  emit hinted(tr(
      "Arrows: another bend · Shift+arrows, Ctrl+arrows: move it · B: add a bend · Delete: remove it · Enter: more"));
}

Point BoardView::selected_bend() const {
  const Polyline bends = selected_route() != nullptr ? bends_of(*selected_route()) : Polyline{last_place()};
  return bends[std::min(highlights_.selected_bend, bends.size() - 1)];
}

void BoardView::press_arrow_on_route(Point way, Qt::KeyboardModifiers modifiers) {
  const Id id = selected_route()->id;
  const Point from = selected_bend();
  if (modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier)) {
    // An end steps right off the edge, which would otherwise draw it back.
    const Point far = from + way * kLargeStep;
    const bool leaves_edge =
        !board().table.box().grown(-0.1).contains(from) && board().table.box().grown(-0.1).contains(far);
    emit asked(
        MoveBend{id, from, modifiers.testFlag(Qt::ControlModifier) || leaves_edge ? far : from + way * kSmallStep},
        Motion::Instant);
    return;
  }
  const Polyline bends = bends_of(*selected_route());
  const std::size_t now = nearest_bend(*selected_route(), from);
  const auto lead = [&](std::size_t bend) { return dot(bends[bend] - from, way); };
  const std::size_t before = now > 0 ? now - 1 : now;
  const std::size_t next = std::min(now + 1, bends.size() - 1);
  select_route(id, lead(next) >= lead(before) ? next : before);
}

std::optional<std::pair<Id, Point>> BoardView::grip_at(QPointF place) const {
  if (const Route* selected = selected_route()) {
    const Point bend = bends_of(*selected).at(nearest_bend(*selected, viewport_.on_table(place)));
    if (QLineF(viewport_.on_screen(bend), place).length() < 1.3 * em(*this)) return std::pair{selected->id, bend};
  }
  const Target target = target_at(place);
  if (target.route == nullptr || !target.place) return std::nullopt;
  return std::pair{target.route->id, nearest_on_line(*target.route->points, *target.place)};
}

void BoardView::drag_tool(Press& press, QPointF to) {
  const QPointF stride = to - std::exchange(press.now, to);
  const bool has_hold = press.route || press.objective || camera_.is_zoomed();
  press.drags =
      press.drags || (has_hold && (to - press.start).manhattanLength() >= QApplication::startDragDistance() / 2.0);
  if (!press.drags) return;
  const Point at = board().table.box().nearest(viewport_.on_table(to));
  const Point shift = viewport_.on_table(to) - viewport_.on_table(press.start);
  highlights_.route = {};
  if (highlights_.tape) {
    highlights_.tape->second = at;
  } else if (press.route) {
    const auto [bent, bend] = with_bend(*board().find_route(press.route->first), press.route->second);
    highlights_.selected_bend = bend;
    highlights_.dragged_route = with_bend_moved(bent, bend, bends_of(bent).at(bend) + shift, board());
  } else if (press.objective) {
    highlights_.dragged_objective = {*press.objective, at};
  } else {
    camera_.pan(stride);
  }
  update();
}

void BoardView::drop_tool(const Press& press) {
  const std::optional<std::pair<std::size_t, Point>> objective =
      std::exchange(highlights_.dragged_objective, std::nullopt);
  highlights_.dragged_route.reset();
  if (press.route) {
    const auto [id, from] = *press.route;
    const auto [bent, bend] = with_bend(*board().find_route(id), from);
    const Point shift = viewport_.on_table(press.now) - viewport_.on_table(press.start);
    emit asked(MoveBend{id, from, bends_of(bent).at(bend) + shift}, Motion::Instant);
    select_route(id, bend);
  } else if (objective) {
    SetMarkers markers{board().zones, board().objectives};
    markers.objectives.at(objective->first).at = objective->second;
    emit asked(markers, Motion::Instant);
  }
}

void BoardView::set_measuring(bool measuring) {
  const Piece* piece = board().find(highlights_.selected_piece.value_or(Id{}));
  if (highlights_.selected && !board().is_empty(*highlights_.selected))
    piece = board().pieces_in(*highlights_.selected).front();
  const Point start = piece != nullptr ? piece->centre : last_place();
  press_.reset();
  highlights_.tape.reset();
  if (measuring) highlights_.tape = {start, board().table.box().nearest(start + Point{2 * kLargeStep, 0})};
  setFocus();
  emit hinted(hint_for({}));
  show_frame();
}

bool BoardView::press_key_on_tape(const QKeyEvent& event, std::optional<Point> way) {
  if (!highlights_.tape) return false;
  auto& [from, to] = *highlights_.tape;
  if (way) {
    to = board().table.box().nearest(
        to +
        *way * (event.modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier) ? kLargeStep : kSmallStep));
  } else if (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter) {
    from = to;
  } else {
    if (event.key() == Qt::Key_Escape) emit measuring_ended();
    return event.key() == Qt::Key_Escape;
  }
  emit hinted(tr("The tape reads %1").arg(to_qt(board().unit.length_text(distance(from, to)))));
  update();
  return true;
}

void BoardView::set_quarter_turns(int turns) {
  quarter_turns_ = turns % 4;
  lay_out();
}

void BoardView::set_awaited(std::optional<Square> square) {
  awaited_ = square;
  show_frame();
}

void BoardView::set_sight(Overlay overlay, bool follows_pointer) {
  highlights_.sight.overlay = overlay;
  highlights_.sight.follows_pointer = follows_pointer;
  highlights_.sight.eye = highlights_.sight.eye.value_or(last_place());
  update_sight();
}

void BoardView::update_sight() {
  std::optional<Board>& dragged = highlights_.sight.dragged;
  dragged.reset();
  if (press_ && press_->drags && press_->piece) {
    const Id id = *press_->piece;
    const Point shift = viewport_.on_table(press_->now) - viewport_.on_table(press_->start);
    for (Piece& piece : dragged.emplace(shown_board()).pieces) {
      if (piece.id == id || piece.stands_on == id || piece.belongs_to == id)
        piece = with_pose(piece, piece.centre + shift, piece.turn);
    }
  }
  // The figures wait for the last step, unless a player has asked to see sight.
  if (highlights_.sight.is_on() || !state().status.next) {
    sight_worker_.start(dragged ? *dragged : board(), highlights_.sight.overlay.lanes);
  } else {
    sight_worker_.cancel();
  }
}

void BoardView::paint_sight_key(QPainter& painter) const {
  const double size = 0.8 * em(*this);
  const Box box = Box{0, -1.3 * size, (kExposureKeyWidth - 1) * size, 1.3 * size}.moved({size, height() - (2 * size)});
  painter.setRenderHint(QPainter::Antialiasing);
  paint_shape(painter, box_path(box, size / 2), palette::kPaper, round_pen(current_theme().line, 1));
  paint_exposure_key(painter, {box.left, box.centre().y}, size, Style::Colour);
}

void BoardView::set_spotlight(std::optional<PieceMeasurements> placing) {
  highlights_.spotlight = std::move(placing);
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
  press_.reset();
  camera_.zoom(fingers->scaleFactor(), mapFromGlobal(fingers->centerPoint()));
  return true;
}

}  // namespace terrain
