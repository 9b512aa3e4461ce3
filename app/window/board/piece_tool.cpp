#include "app/window/board/tools.h"

#include "app/render/map/labels.h"
#include "app/render/paint/paths.h"
#include "app/window/board/board_view.h"

namespace terrain {
namespace {

/// The loose piece that lies nearest in that direction, if any does.
const Piece* next_piece_towards(const Board& board, Point from, Point way) {
  const Piece* nearest = nullptr;
  const auto cost = [&](const Piece& piece) {
    return dot(piece.centre - from, way) + (2 * std::abs(cross(piece.centre - from, way)));
  };
  for (const Piece& piece : board.pieces) {
    if (!piece.square() && dot(piece.centre - from, way) > 0 && (nearest == nullptr || cost(piece) < cost(*nearest)))
      nearest = &piece;
  }
  return nearest;
}

}  // namespace

std::optional<Id> piece_at(const Board& board, Point at, std::optional<Id> ignored) {
  std::optional<Id> near;
  for (const Piece& piece : board.pieces) {
    if (piece.id == ignored) continue;
    if (inside(*piece.outline, at)) return piece.hill().value_or(piece.id);
    // A fence is thin, so the ground within its corner counts as well.
    if (within_reach(*piece.outline, at, 0.3) ||
        (piece.square() && distance(piece.centre, at) < 0.6 * std::min(piece.width, piece.depth))) {
      near = piece.hill().value_or(piece.id);
    }
  }
  return near;
}

bool PieceTool::press(const Target& target, Point /*at*/) {
  held_ = target.piece.value_or(Id{});
  return target.piece.has_value();
}

void PieceTool::drag(const Drag& drag) {
  drag_ = drag;
  view.setCursor(Qt::ClosedHandCursor);
  const std::optional<ExchangeSquares> exchange = exchange_under_way();
  view.highlights().pointed_at = exchange ? std::optional(exchange->to) : std::nullopt;
  view.update_sight();
}

void PieceTool::drop(const Drag& drag) {
  drag_ = drag;
  const std::optional<ExchangeSquares> exchange = exchange_under_way();
  drag_.reset();
  const Board& board = view.board();
  const Piece piece = *view.shown_board().find(held_);
  const Piece* under = board.find(piece_at(board, drag.now, held_).value_or(Id{}));
  if (!board.table.box().grown(lettering_unit(board)).contains(drag.now)) return;
  if (exchange) {
    emit view.asked(*exchange, Motion::Instant);
  } else if (board.find(held_) == nullptr) {
    emit view.asked(ChooseOffer{view.choice_model().chosen().id, piece.centre + drag.shift()}, Motion::Instant);
  } else if (!piece.square() && under != nullptr && !under->square()) {
    emit view.asked(SwapPieces{held_, under->id}, Motion::Animated);
  } else {
    emit view.asked(MovePiece{held_, piece.centre + drag.shift()}, Motion::Instant);
  }
}

void PieceTool::let_go() { drag_.reset(); }

std::optional<std::pair<Id, Point>> PieceTool::dragged() const {
  return drag_ ? std::optional(std::pair{held_, drag_->shift()}) : std::nullopt;
}

std::optional<ExchangeSquares> PieceTool::exchange_under_way() const {
  const Board& board = view.board();
  const std::optional<Square> carried = selected_as<Square>(view.highlights().carried);
  if (const std::optional<Square> selected = view.selected(); carried && selected && carried != selected)
    return ExchangeSquares{*carried, *selected, {}};
  if (!drag_) return std::nullopt;
  const Piece& piece = *view.shown_board().find(held_);
  const std::optional<Square> from = piece.square();
  const Square to = board.square_at(drag_->now);
  if (!from || !board.table.box().contains(drag_->now) || to == from) return std::nullopt;
  // A piece that overhangs may be taken hold of in its neighbour's square, and is not thereby moved there.
  const Point landing = piece.centre + drag_->shift();
  if (to == board.square_at(drag_->start) && board.square_at(landing) == from) return std::nullopt;
  return ExchangeSquares{*from, to, landing};
}

bool PieceTool::click(const Target& target, const QPoint& /*where*/) {
  if (!target.piece) return false;
  if (view.board().find(*target.piece) == nullptr) {
    emit view.asked(view.choice_model().next_action(), Motion::Animated);
  } else if (target.square) {
    view.select(*target.square);
    emit view.square_chosen(*target.square);
  } else {
    view.select(*target.piece);
    emit view.piece_chosen(*target.piece);
  }
  return true;
}

void PieceTool::pick_up_or_drop() {
  std::optional<Action> exchange = exchange_under_way();
  Selection& carried = view.highlights().carried;
  const std::optional<Id> piece = view.selected_piece();
  const std::optional<Square> square = view.selected();
  if (const std::optional<Id> other = selected_as<Id>(carried); other && piece) exchange = SwapPieces{*other, *piece};
  const bool picks_up = carried == Selection() && (piece || (square && !view.board().is_empty(*square)));
  carried = picks_up ? view.highlights().selection : Selection();
  emit view.hinted(picks_up ? QObject::tr("Go to another with the arrow keys and press Enter; Esc puts it back") : "");
  if (exchange) emit view.asked(*exchange, Motion::Animated);
}

void PieceTool::select_next() {
  std::vector<Id> loose;
  for (const Piece& piece : view.board().pieces) {
    if (!piece.square()) loose.push_back(piece.id);
  }
  if (loose.empty()) return;
  const auto current = std::ranges::find(loose, view.selected_piece());
  view.select(current == loose.end() || current + 1 == loose.end() ? loose.front() : *(current + 1));
  view.setFocus();
}

void PieceTool::press_arrow_among_pieces(Point way, Qt::KeyboardModifiers modifiers) {
  const Piece* piece = view.board().find(view.selected_piece().value_or(Id{}));
  if (piece == nullptr) {
    select_next();
  } else if (modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier)) {
    emit view.asked(
        MovePiece{piece->id, piece->centre + way * (modifiers.testFlag(Qt::ShiftModifier) ? kSmallStep : kLargeStep)},
        Motion::Instant);
  } else if (const Piece* next = next_piece_towards(view.board(), piece->centre, way)) {
    view.select(next->id);
  }
}

void PieceTool::press_arrow_among_squares(Point way, Qt::KeyboardModifiers modifiers) {
  const Board& board = view.board();
  const std::optional<Square> from = view.selected();
  if (!from) {
    view.select(view.highlights().step.value_or(Square{}));
    return;
  }
  const Square to{.row = from->row + static_cast<int>(way.y), .column = from->column + static_cast<int>(way.x)};
  if (modifiers.testFlag(Qt::ShiftModifier)) {
    if (board.is_empty(*from)) return;
    const Piece& piece = *board.pieces_in(*from).front();
    emit view.asked(MovePiece{piece.id, piece.centre + way * kSmallStep}, Motion::Instant);
  } else if (board.grid.holds(to)) {
    if (modifiers.testFlag(Qt::ControlModifier)) emit view.asked(ExchangeSquares{*from, to, {}}, Motion::Animated);
    view.select(to);
  }
}

bool PieceTool::press_key(const QKeyEvent& event, std::optional<Point> way) {
  const bool is_carrying = view.highlights().carried != Selection();
  const std::optional<Id> piece = view.selected_piece();
  if (way) {
    if (piece || !view.board().grid.has_squares()) {
      press_arrow_among_pieces(*way, event.modifiers());
    } else {
      press_arrow_among_squares(*way, event.modifiers());
    }
    if (!is_carrying)
      emit view.hinted(
          QObject::tr("Enter: change · Shift+arrows: nudge · Ctrl+arrows: move · [ and ]: turn · + and −: resize · "
                      "Delete: remove"));
    return true;
  }
  if (!is_enter(event)) return false;
  if (is_carrying) pick_up_or_drop();
  if (!is_carrying && piece) emit view.piece_chosen(*piece);
  return is_carrying || piece;
}

QString PieceTool::hint(const Target& target) const {
  if (!target.piece || view.board().find(*target.piece) == nullptr) return "";
  return QObject::tr("Click to change %1, or drag the piece; dropped on another piece, the two swap")
      .arg(target.square ? to_qt(target.square->name()) : QObject::tr("it"));
}

}  // namespace terrain
