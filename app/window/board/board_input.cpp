#include "app/window/board/board_input.h"

#include <QApplication>
#include <QGestureEvent>
#include <QNativeGestureEvent>
#include <QWheelEvent>
#include <algorithm>
#include <array>

#include "app/window/kit/theme.h"
#include "core/base/find.h"
#include "core/play/edits/choices_by_hand.h"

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

bool takes_back(const QKeyEvent& event) {
  return event.key() == Qt::Key_Backspace || event.matches(QKeySequence::Undo);
}

}  // namespace

BoardInput::BoardInput(QWidget& view, const ToolContext& context, std::function<Target(QPointF)> target_at)
    : ToolContext(context), view_(view), target_at_(std::move(target_at)) {
  for (const auto new_tool : {new_tape_tool, new_drawing_tool, new_adding_tool, new_handle_tool, new_edge_tool,
                              new_route_tool, new_shore_tool, new_marker_tool, new_piece_tool, new_ground_tool})
    tools_.push_back(new_tool(context));
  view.setMouseTracking(true);
  view.grabGesture(Qt::PinchGesture);
  view.installEventFilter(this);
}

bool BoardInput::eventFilter(QObject* /*watched*/, QEvent* event) {
  const QEvent::Type type = event->type();
  if (const auto* mouse = dynamic_cast<const QMouseEvent*>(event))
    snaps_ = !mouse->modifiers().testFlag(Qt::ControlModifier);
  switch (type) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
      press(*static_cast<QMouseEvent*>(event));
      return true;
    case QEvent::MouseMove:
      move(static_cast<QMouseEvent*>(event)->position());
      return true;
    case QEvent::MouseButtonRelease:
      release(*static_cast<QMouseEvent*>(event));
      return true;
    case QEvent::ContextMenu:
      ask_for_menu(*static_cast<QContextMenuEvent*>(event));
      return true;
    case QEvent::Leave:
      point_at({-1, -1});
      return false;
    case QEvent::ShortcutOverride:
      // While something is half drawn, these keys take back its last corner.
      if (highlights.drafting && !highlights.drafting->course.empty() && takes_back(*static_cast<QKeyEvent*>(event)))
        event->accept();
      return false;
    case QEvent::KeyPress:
      return press_key(*static_cast<QKeyEvent*>(event));
    default:
      return move_camera(*event);
  }
}

void BoardInput::show_hint(const Target& target) {
  QString hint;
  for (const auto& tool : tools_) hint = hint.isEmpty() ? tool->hint(target) : hint;
  emit requests.hinted(hint);
}

Drag BoardInput::drag_to(Point start, QPointF place) const {
  constexpr double kSnapEms = 0.55;
  const Viewport viewport = camera.viewport();
  return {start, viewport.on_table(place), snaps_ ? kSnapEms * em(view_) / viewport.pixels_per_inch : 0};
}

bool BoardInput::hover(QPointF place) {
  const Drag here = drag_to({}, QRectF(view_.rect()).contains(place) ? place : QPointF(-1e5, -1e5));
  return std::ranges::any_of(tools_, [&here](const auto& tool) { return tool->hover(here.now, here.reach); });
}

void BoardInput::point_at(QPointF place) {
  const bool is_tool_out = hover(place);
  const Target target = is_tool_out ? Target() : target_at_(place);
  show_hint(target);
  if (is_tool_out) emit changed();
  if (is_tool_out || target.edge) {
    view_.setCursor(Qt::CrossCursor);
  } else if (target.place || target.grip) {
    view_.setCursor(target.piece ? Qt::OpenHandCursor : Qt::PointingHandCursor);
  } else {
    view_.unsetCursor();
  }
  const bool moves_eye = highlights.sight.follows_pointer && target.place;
  if (moves_eye) highlights.sight.eye = target.place;
  const QPainterPath lit = shape_of(target, shown);
  const std::optional<Square> square = lit.isEmpty() ? target.square : std::nullopt;
  if (moves_eye || square != highlights.pointed_at || lit != highlights.hovered ||
      target.grip != highlights.hovered_grip)
    view_.update();
  highlights.pointed_at = square;
  highlights.hovered = lit;
  highlights.hovered_grip = target.grip;
}

void BoardInput::let_go() {
  press_.reset();
  highlights.dragged = {};
  shown.sides.follow_drag(std::nullopt);
}

void BoardInput::press(const QMouseEvent& event) {
  shown.animator.finish();
  if (event.button() != Qt::LeftButton) return;
  Press held{event.position(), camera.viewport().on_table(event.position()), target_at_(event.position())};
  hover(event.position());
  held.target.extends = event.modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
  for (const auto& tool : tools_) {
    if (held.tool == nullptr && tool->press(held.target, held.at)) held.tool = tool.get();
  }
  held.drags = highlights.tape.has_value();
  press_ = held;
  view_.update();
}

void BoardInput::move(QPointF place) {
  if (!press_) {
    point_at(place);
    return;
  }
  const bool has_moved = (place - press_->place).manhattanLength() >= QApplication::startDragDistance() / 2.0;
  if (press_->tool == nullptr || (!press_->drags && !has_moved)) return;
  press_->drags = true;
  highlights.hovered = {};
  press_->tool->drag(drag_to(press_->at, place));
  shown.sides.follow_drag(highlights.dragged.drop);
  view_.update();
  if (highlights.dragged.pieces.empty()) return;
  view_.setCursor(Qt::ClosedHandCursor);
  emit drag_changed();
}

void BoardInput::release(const QMouseEvent& event) {
  if (event.button() != Qt::LeftButton || !press_) return;
  const Press held = *press_;
  press_.reset();
  if (held.drags) {
    held.tool->drag(drag_to(held.at, event.position()));
    held.tool->drop(drag_to(held.at, event.position()));
  } else {
    click(held.target);
  }
  let_go();
  point_at(event.position());
  if (highlights.sight.dragged) emit drag_changed();
  emit changed();
}

void BoardInput::click(const Target& target) {
  if (highlights.carried != Selection() && target.place) {
    const bool is_of_squares = selected_as<Square>(highlights.carried) && target.square;
    selection.select(is_of_squares ? Selection(target.square.value_or(Square{}))
                                   : Selection(target.piece.value_or(Id{})));
    pick_up_or_drop(*this);
    return;
  }
  highlights.carried = {};
  if (target.place) selection.set_last_place(*target.place);
  for (const auto& tool : tools_) {
    if (tool->click(target)) return;
  }
}

void BoardInput::ask_for_menu(const QContextMenuEvent& event) {
  if (highlights.drafting || highlights.carried_in) {
    // The other button finishes what is being drawn, or else empties the hand.
    const bool finishes = highlights.drafting && highlights.drafting->course.size() > 1;
    offer_key({.way = {}, .is_enter = finishes, .is_escape = !finishes});
    emit changed();
    return;
  }
  const bool is_by_key = event.reason() == QContextMenuEvent::Keyboard;
  const Target target = is_by_key ? Target() : target_at_(event.pos());
  if (!is_by_key && !target.place && !target.grip) return;
  const Piece* piece = is_by_key ? selection.piece() : nullptr;
  const Point at = piece != nullptr ? bounds(*piece->outline).centre() : camera.viewport().on_table(event.pos());
  if (target.place) selection.set_last_place(*target.place);
  if (target.crossing != nullptr || target.route != nullptr || target.is_shore) {
    click(target);
  } else if (target.piece && shown.board().find(*target.piece) != nullptr) {
    if (std::ranges::count(selection.pieces(), *target.piece) == 0) selection.select(*target.piece);
  } else if (target.place && !target.objective) {
    selection.select(target.square && shown.board().is_empty(*target.square) ? Selection(*target.square) : Selection());
  }
  // A click on a crossing has opened its menu.
  if (target.crossing == nullptr) emit requests.menu_asked(target, at);
}

bool BoardInput::offer_key(const BoardKey& key) {
  return std::ranges::any_of(tools_, [&key](const auto& tool) { return tool->press_key(key); });
}

bool BoardInput::press_key(QKeyEvent& event) {
  const bool has_control = event.modifiers().testFlag(Qt::ControlModifier);
  // Ctrl+Enter accepts a suggestion, so it does not count.
  const BoardKey key{.way = way_of_arrow(event.key(), camera.viewport().quarter_turns),
                     .is_enter = (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter) && !has_control,
                     .is_escape = event.key() == Qt::Key_Escape,
                     .takes_back = takes_back(event),
                     .is_small = event.modifiers().testFlag(Qt::ShiftModifier),
                     .is_large = has_control};
  if (!offer_key(key)) {
    if (!key.is_escape) return false;
    event.setAccepted(escape());
  }
  emit changed();
  return true;
}

bool BoardInput::escape() {
  const bool is_holding = press_ || highlights.carried != Selection();
  // With nothing in hand, Esc ends an override, which is the window's to do.
  const bool had_something = is_holding || (selection.current() != Selection() && shown.advice.overridden() == nullptr);
  if (!is_holding) selection.select({});
  let_go();
  highlights.carried = {};
  if (highlights.sight.is_busy()) highlights.sight.cancel();
  if (highlights.sight.dragged) emit drag_changed();
  shown.choices.pick_card(std::nullopt);
  emit requests.hinted("");
  return had_something;
}

bool BoardInput::move_camera(const QEvent& event) {
  if (const auto* wheel = dynamic_cast<const QWheelEvent*>(&event)) {
    // Two fingers on a touchpad pan, and a wheel, or those with Ctrl, zoom.
    if (wheel->phase() != Qt::NoScrollPhase && !wheel->modifiers().testFlag(Qt::ControlModifier)) {
      camera.pan(wheel->pixelDelta());
    } else {
      camera.zoom(std::pow(1.25, wheel->angleDelta().y() / 120.0), wheel->position());
    }
    return true;
  }
  if (const auto* pad = dynamic_cast<const QNativeGestureEvent*>(&event);
      pad != nullptr && pad->gestureType() == Qt::ZoomNativeGesture) {
    camera.zoom(1 + pad->value(), pad->position());
    return true;
  }
  const auto* gestures = dynamic_cast<const QGestureEvent*>(&event);
  const auto* fingers =
      gestures != nullptr ? qobject_cast<const QPinchGesture*>(gestures->gesture(Qt::PinchGesture)) : nullptr;
  if (fingers == nullptr) return false;
  let_go();
  camera.zoom(fingers->scaleFactor(), view_.mapFromGlobal(fingers->centerPoint()));
  return true;
}

void BoardInput::set_measuring(bool measuring) {
  let_go();
  const Point start = selection.piece() != nullptr ? selection.piece()->centre : selection.last_place();
  highlights.tape.reset();
  if (measuring) highlights.tape = {start, shown.board().table().nearest(start + Point{2 * kLargeStep, 0})};
  view_.setFocus();
  show_hint({});
  emit changed();
}

void BoardInput::set_brush(const std::optional<Brush>& brush) {
  std::optional<Drafting>& draft = highlights.drafting;
  if (draft && brush && draft->brush.drawn == brush->drawn) {
    draft->brush = *brush;
  } else {
    let_go();
    draft = brush ? std::optional(Drafting{*brush, {}, {}, {}}) : std::nullopt;
  }
  if (!brush) view_.unsetCursor();
  show_hint({});
  emit changed();
}

void BoardInput::take_up(const std::optional<PieceChoice>& choice) {
  if (!choice && !highlights.carried_in) return;
  let_go();
  highlights.carried_in_at.reset();
  highlights.carried_in.reset();
  if (choice) highlights.carried_in = new_piece(shown.state().plan, *choice, shown.board().land.box().centre());
  show_hint({});
  emit changed();
}

void BoardInput::carry_in(const QMouseEvent& event) {
  snaps_ = !event.modifiers().testFlag(Qt::ControlModifier);
  hover(view_.mapFromGlobal(event.globalPosition()));
  emit changed();
}

void BoardInput::drop_carried_in() {
  if (highlights.carried_in) click({});
  show_hint({});
  emit changed();
}

}  // namespace terrain
