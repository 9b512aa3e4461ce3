#include <QApplication>
#include <QKeyEvent>
#include <QMouseEvent>
#include <algorithm>

#include "app/render/piece_painter.h"
#include "app/render/route_painter.h"
#include "app/window/board/board_view.h"

namespace terrain {
namespace {

constexpr Inches kNudge = 0.5;

/// The piece under the point, or the hill that it stands on, as they move together.
std::optional<Id> piece_at(const Board& board, Point at) {
  std::optional<Id> near;
  for (const Piece& piece : board.pieces) {
    if (inside(*piece.outline, at)) return piece.stands_on.value_or(piece.id);
    // A fence is thin, so the ground within its corner counts as well.
    if (within_reach(*piece.outline, at, 0.3) ||
        distance(piece.centre, at) < 0.6 * std::min(piece.width, piece.depth)) {
      near = piece.stands_on.value_or(piece.id);
    }
  }
  return near;
}

std::optional<Square> arrow_step(int key) {
  switch (key) {
    case Qt::Key_Left:
      return Square{.row = 0, .column = -1};
    case Qt::Key_Right:
      return Square{.row = 0, .column = 1};
    case Qt::Key_Up:
      return Square{.row = -1, .column = 0};
    case Qt::Key_Down:
      return Square{.row = 1, .column = 0};
    default:
      return std::nullopt;
  }
}

}  // namespace

bool BoardView::is_face_down(Square square) const {
  return std::ranges::count(state().cards, CardOnBoard{square, std::nullopt}) > 0;
}

BoardView::Target BoardView::target_at(QPointF place) const {
  const Point at = viewport_.on_table(place);
  Target target;
  if (!board().table.box().contains(at)) return target;
  const Square square = board().square_at(at);
  target.square = square;
  if (advice_.overridden() != nullptr) return target;
  target.face_down_card = is_face_down(square) && card_box_on(board(), square).grown(0.3).contains(at);
  if (target.face_down_card) return target;
  target.piece = piece_at(board(), at);
  if (target.piece) {
    target.square = board().find(*target.piece)->square;
    return target;
  }
  for (const Crossing& crossing : board().crossings) {
    if (inside(outline_of(crossing), at)) target.crossing = &crossing;
  }
  for (const Route& route : board().routes) {
    if (target.crossing == nullptr && distance(nearest_on_line(*route.points, at), at) < route.width / 2)
      target.route = &route;
  }
  return target;
}

std::optional<ExchangeSquares> BoardView::exchange_under_way() const {
  if (marks_.carried && marks_.selected && marks_.carried != marks_.selected)
    return ExchangeSquares{*marks_.carried, *marks_.selected, {}};
  if (!press_ || !press_->drags || !press_->piece) return std::nullopt;
  const Piece& piece = *board().find(*press_->piece);
  const Point pointer = viewport_.on_table(press_->now);
  if (!piece.square || !board().table.box().contains(pointer) || board().square_at(pointer) == piece.square)
    return std::nullopt;
  // A piece that overhangs may be taken hold of in its neighbour's square, and is not thereby moved there.
  const Point landing = piece.centre + (pointer - viewport_.on_table(press_->start));
  const bool has_stayed = board().square_at(pointer) == board().square_at(viewport_.on_table(press_->start));
  if (has_stayed && board().square_at(landing) == piece.square) return std::nullopt;
  return ExchangeSquares{*piece.square, board().square_at(pointer), landing};
}

void BoardView::point_at(QPointF place) {
  const Target target = target_at(place);
  const QString name = target.square ? to_qt(target.square->name()) : QString();
  QPainterPath route;
  route.setFillRule(Qt::WindingFill);
  QString hint;
  if (target.crossing != nullptr) {
    route = polygon_path(outline_of(*target.crossing));
    hint = tr("Click to change this crossing");
  } else if (target.route != nullptr) {
    for (const Route& branch : board().routes_of(target.route->kind)) route.addPath(route_shape(branch, board().table));
    hint = tr("Click to change the %1, or to lay it another way").arg(to_qt(target.route->kind));
  } else if (target.face_down_card) {
    hint = tr("Click to turn the card on %1, or beside the card to choose the terrain yourself").arg(name);
  } else if (target.piece) {
    hint = tr("Click to change %1, or drag the piece; dropped on another piece, the two swap").arg(name);
  } else if (target.square) {
    hint =
        (advice_.overridden() != nullptr ? tr("Click to make the change at %1") : tr("Click to choose terrain for %1"))
            .arg(name);
  }
  emit hinted(hint);
  if (target.square) {
    setCursor(target.piece ? Qt::OpenHandCursor : Qt::PointingHandCursor);
  } else {
    unsetCursor();
  }
  const std::optional<Square> square = route.isEmpty() ? target.square : std::nullopt;
  if (square == marks_.pointed_at && route == marks_.route) return;
  marks_.pointed_at = square;
  marks_.route = route;
  update();
}

void BoardView::mousePressEvent(QMouseEvent* event) {
  animator_.finish();
  if (event->button() != Qt::LeftButton) return;
  press_ = Press{.start = event->position(),
                 .now = event->position(),
                 .piece = target_at(event->position()).piece,
                 .drags = false};
}

void BoardView::mouseMoveEvent(QMouseEvent* event) {
  if (!press_ || !press_->piece) {
    point_at(event->position());
    return;
  }
  press_->now = event->position();
  press_->drags =
      press_->drags || (press_->now - press_->start).manhattanLength() >= QApplication::startDragDistance() / 2.0;
  if (!press_->drags) return;
  setCursor(Qt::ClosedHandCursor);
  const std::optional<ExchangeSquares> exchange = exchange_under_way();
  marks_.pointed_at = exchange ? std::optional(exchange->to) : std::nullopt;
  show_frame();
}

void BoardView::mouseReleaseEvent(QMouseEvent* event) {
  if (event->button() != Qt::LeftButton || !press_) return;
  press_->now = event->position();
  const Press press = *press_;
  const std::optional<ExchangeSquares> exchange = exchange_under_way();
  press_.reset();
  if (exchange) {
    emit asked(*exchange, Motion::Instant);
  } else if (press.drags) {
    drop(press);
  } else if (const Target target = target_at(press.start); target.square == target_at(press.now).square) {
    click(target, event->globalPosition().toPoint());
  }
  point_at(press.now);
  show_frame();
}

void BoardView::drop(const Press& press) {
  const Point pointer = viewport_.on_table(press.now);
  if (!press.piece || !board().table.box().grown(lettering_unit(board())).contains(pointer)) return;
  const Point to = board().find(*press.piece)->centre + (pointer - viewport_.on_table(press.start));
  emit asked(MovePiece{*press.piece, to}, Motion::Instant);
}

void BoardView::click(const Target& target, const QPoint& where) {
  marks_.carried.reset();
  select(std::nullopt);
  if (!target.square) return;
  if (target.face_down_card) {
    emit asked(TurnCardOn{*target.square}, Motion::Animated);
  } else if (target.crossing != nullptr) {
    emit crossing_menu_asked(std::string(target.crossing->key), where);
  } else if (target.route != nullptr) {
    emit route_menu_asked(std::string(target.route->kind), where);
  } else {
    if (advice_.overridden() == nullptr) select(target.square);
    emit square_chosen(*target.square);
  }
}

void BoardView::contextMenuEvent(QContextMenuEvent* event) {
  const bool by_key = event->reason() == QContextMenuEvent::Keyboard;
  const Target target = by_key ? Target{.square = marks_.selected, .piece = {}} : target_at(event->pos());
  if (!target.square) return;
  if (target.crossing != nullptr || target.route != nullptr) {
    click(target, event->globalPos());
    return;
  }
  select(target.square);
  emit square_menu_asked(by_key ? mapToGlobal(rect_of(*target.square).center()) : event->globalPos());
}

void BoardView::leaveEvent(QEvent* /*event*/) { point_at({-1, -1}); }

void BoardView::pick_up_or_drop() {
  const std::optional<ExchangeSquares> exchange = exchange_under_way();
  const bool picks_up = !marks_.carried && marks_.selected && !board().is_empty(*marks_.selected);
  marks_.carried = picks_up ? marks_.selected : std::nullopt;
  setFocus();
  emit hinted(picks_up ? tr("Go to another square with the arrow keys and press Enter; Esc puts it back") : "");
  if (exchange) emit asked(*exchange, Motion::Animated);
  show_frame();
}

void BoardView::press_arrow(Square step, Qt::KeyboardModifiers modifiers) {
  if (!marks_.selected) {
    select(marks_.step.value_or(Square{}));
    return;
  }
  const Square from = *marks_.selected;
  const Square to{.row = from.row + step.row, .column = from.column + step.column};
  if (modifiers.testFlag(Qt::ShiftModifier)) {
    if (board().is_empty(from)) return;
    const Piece& piece = *board().pieces_in(from).front();
    emit asked(MovePiece{piece.id, piece.centre + Point{step.column * kNudge, step.row * kNudge}}, Motion::Instant);
  } else if (board().grid.holds(to)) {
    if (modifiers.testFlag(Qt::ControlModifier)) emit asked(ExchangeSquares{from, to, {}}, Motion::Animated);
    select(to);
    show_frame();
  }
}

void BoardView::keyPressEvent(QKeyEvent* event) {
  const bool is_enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
  if (const std::optional<Square> step = arrow_step(event->key())) {
    press_arrow(*step, event->modifiers());
    if (!marks_.carried)
      emit hinted(
          tr("Enter: change · Shift+arrows: nudge · Ctrl+arrows: move · [ and ]: turn · H: hill · Delete: clear"));
  } else if (is_enter && marks_.carried) {
    pick_up_or_drop();
  } else if (is_enter && marks_.selected && is_face_down(*marks_.selected)) {
    emit asked(TurnCardOn{*marks_.selected}, Motion::Animated);
  } else if (is_enter && marks_.selected) {
    emit square_chosen(*marks_.selected);
  } else if (event->key() == Qt::Key_Escape) {
    if (!press_ && !marks_.carried) select(std::nullopt);
    press_.reset();
    marks_.carried.reset();
    emit hinted("");
    show_frame();
  } else {
    QWidget::keyPressEvent(event);
  }
}

}  // namespace terrain
