#include <QKeyEvent>
#include <algorithm>

#include "app/window/board/board_view.h"

namespace terrain {
namespace {

constexpr Inches kNudge = 0.5;
constexpr Inches kStride = 3;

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

/// The loose piece that lies nearest in that direction, if any does.
const Piece* next_piece_towards(const Board& board, Point from, Point way) {
  const Piece* nearest = nullptr;
  const auto cost = [&](const Piece& piece) {
    return dot(piece.centre - from, way) + (2 * std::abs(cross(piece.centre - from, way)));
  };
  for (const Piece& piece : board.pieces) {
    if (!piece.square && dot(piece.centre - from, way) > 0 && (nearest == nullptr || cost(piece) < cost(*nearest)))
      nearest = &piece;
  }
  return nearest;
}

}  // namespace

void BoardView::pick_up_or_drop() {
  std::optional<Action> exchange = exchange_under_way();
  if (highlights_.carried_piece && highlights_.selected_piece)
    exchange = SwapPieces{*highlights_.carried_piece, *highlights_.selected_piece};
  highlights_.carried = !highlights_.carried && highlights_.selected && !board().is_empty(*highlights_.selected)
                            ? highlights_.selected
                            : std::nullopt;
  highlights_.carried_piece = highlights_.carried_piece ? std::nullopt : highlights_.selected_piece;
  setFocus();
  emit hinted(highlights_.carried || highlights_.carried_piece
                  ? tr("Go to another with the arrow keys and press Enter; Esc puts it back")
                  : "");
  if (exchange) emit asked(*exchange, Motion::Animated);
  show_frame();
}

void BoardView::select_next_piece() {
  std::vector<Id> loose;
  for (const Piece& piece : board().pieces) {
    if (!piece.square) loose.push_back(piece.id);
  }
  if (loose.empty()) return;
  const auto current = std::ranges::find(loose, highlights_.selected_piece);
  select_piece(current == loose.end() || current + 1 == loose.end() ? loose.front() : *(current + 1));
  setFocus();
}

void BoardView::press_arrow_among_pieces(Point way, Qt::KeyboardModifiers modifiers) {
  const Piece* piece = board().find(highlights_.selected_piece.value_or(Id{}));
  if (piece == nullptr) {
    select_next_piece();
  } else if (modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier)) {
    emit asked(MovePiece{piece->id, piece->centre + way * (modifiers.testFlag(Qt::ShiftModifier) ? kNudge : kStride)},
               Motion::Instant);
  } else if (const Piece* next = next_piece_towards(board(), piece->centre, way)) {
    select_piece(next->id);
  }
}

void BoardView::press_arrow(Square step, Qt::KeyboardModifiers modifiers) {
  if (highlights_.selected_piece || !board().grid.has_squares()) {
    press_arrow_among_pieces({static_cast<Inches>(step.column), static_cast<Inches>(step.row)}, modifiers);
    return;
  }
  if (!highlights_.selected) {
    select(highlights_.step.value_or(Square{}));
    return;
  }
  const Square from = *highlights_.selected;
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

void BoardView::press_enter() {
  if (highlights_.carried || highlights_.carried_piece) {
    pick_up_or_drop();
  } else if (selected_route() != nullptr) {
    last_place_ = selected_bend();
    emit route_menu_asked(on_screen(Box{}.moved(selected_bend())).center());
  } else if (highlights_.selected_piece) {
    emit piece_chosen(*highlights_.selected_piece);
  } else if (highlights_.selected && is_face_down(*highlights_.selected)) {
    emit asked(RevealCardOn{*highlights_.selected}, Motion::Animated);
  } else if (highlights_.selected) {
    emit square_chosen(*highlights_.selected);
  }
}

void BoardView::keyPressEvent(QKeyEvent* event) {
  const bool is_carrying = highlights_.carried || highlights_.carried_piece;
  std::optional<Square> step = arrow_step(event->key());
  // Arrows go by the screen, however the view is turned.
  for (int turn = 0; step && turn < quarter_turns_; ++turn) step = Square{.row = -step->column, .column = step->row};
  const std::optional<Point> way = step ? std::optional(Point{1.0 * step->column, 1.0 * step->row}) : std::nullopt;
  if (press_key_on_tape(*event, way)) return;
  if (way && selected_route() != nullptr) {
    press_arrow_on_route(*way, event->modifiers());
  } else if (step) {
    press_arrow(*step, event->modifiers());
    if (!is_carrying)
      emit hinted(
          tr("Enter: change · Shift+arrows: nudge · Ctrl+arrows: move · [ and ]: turn · + and −: resize · Delete: "
             "remove"));
  } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
    // Ctrl+Enter accepts a suggestion, and comes here only when there is none.
    if (!event->modifiers().testFlag(Qt::ControlModifier)) press_enter();
  } else if (event->key() == Qt::Key_Escape) {
    const bool had_something =
        press_ || highlights_.selected || highlights_.selected_piece || highlights_.selected_route;
    if (!press_ && !is_carrying) select(std::nullopt);
    press_.reset();
    highlights_.dragged_route.reset();
    highlights_.dragged_objective.reset();
    highlights_.carried.reset();
    highlights_.carried_piece.reset();
    if (sight_worker_.is_busy()) sight_worker_.cancel();
    if (highlights_.sight.dragged) update_sight();
    choice_model_.pick_card(std::nullopt);
    emit hinted("");
    show_frame();
    event->setAccepted(had_something);
  } else {
    QWidget::keyPressEvent(event);
  }
}

}  // namespace terrain
