#include "app/window/board/tools.h"

#include "app/render/map/labels.h"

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

bool PieceTool::press(const Target& target, Point /*at*/) {
  if (!target.piece) return false;
  held_ = shown.board_with_offer().find(*target.piece)->hill().value_or(*target.piece);
  group_ = selection.pieces();
  if (group_.size() < 2 || std::ranges::count(group_, *target.piece) == 0) group_ = {held_};
  return true;
}

void PieceTool::drag(const Drag& drag) {
  drag_ = drag;
  highlights.dragged_pieces = group_;
  highlights.drag_shift = drag.shift();
  const std::optional<ExchangeSquares> exchange = exchange_under_way();
  highlights.pointed_at = exchange ? std::optional(exchange->to) : std::nullopt;
}

void PieceTool::drop(const Drag& drag) {
  drag_ = drag;
  const std::optional<ExchangeSquares> exchange = exchange_under_way();
  let_go();
  const Piece piece = *shown.board_with_offer().find(held_);
  const Piece* under = board().find(piece_at(board(), drag.now, held_).value_or(Id{}));
  if (!board().table().grown(lettering_unit(board())).contains(drag.now)) return;
  const Piece* selected = selection.piece();
  if (group_.size() == 1 && board().find(held_) != nullptr && selection.current() != Selection())
    selection.select(selected != nullptr && selected->hill() == held_ ? selected->id : held_);
  if (group_.size() > 1) {
    emit requests.asked(MovePieces{group_, drag.shift()}, Motion::Instant);
  } else if (exchange) {
    emit requests.asked(*exchange, Motion::Instant);
  } else if (board().find(held_) == nullptr) {
    emit requests.asked(ChooseOffer{shown.choices().chosen().id, piece.centre + drag.shift()}, Motion::Instant);
  } else if (!piece.square() && under != nullptr && !under->square() &&
             (piece.kind == kScatter) == (under->kind == kScatter) && piece.needs == under->needs) {
    emit requests.asked(SwapPieces{held_, under->id}, Motion::Animated);
  } else {
    emit requests.asked(MovePiece{held_, piece.centre + drag.shift()}, Motion::Instant);
  }
}

void PieceTool::let_go() {
  drag_.reset();
  highlights.dragged_pieces.clear();
}

std::optional<ExchangeSquares> PieceTool::exchange_under_way() const {
  const std::optional<Square> carried = selected_as<Square>(highlights.carried);
  if (const std::optional<Square> selected = selection.square(); carried && selected && carried != selected)
    return ExchangeSquares{*carried, *selected, {}};
  if (!drag_ || group_.size() > 1) return std::nullopt;
  const Piece& piece = *shown.board_with_offer().find(held_);
  const std::optional<Square> from = piece.square();
  const Square to = board().square_at(drag_->now);
  if (!from || !board().land.box().contains(drag_->now) || to == from) return std::nullopt;
  // A piece that overhangs may be taken hold of in its neighbour's square, and is not thereby moved there.
  const Point landing = piece.centre + drag_->shift();
  if (to == board().square_at(drag_->start) && board().square_at(landing) == from) return std::nullopt;
  return ExchangeSquares{*from, to, landing};
}

bool PieceTool::click(const Target& target) {
  if (!target.piece) return false;
  if (board().find(*target.piece) == nullptr) {
    emit requests.asked(shown.choices().next_action(), Motion::Animated);
    return true;
  }
  std::vector<Id> ids = target.extends ? selection.pieces() : std::vector<Id>();
  if (std::erase(ids, *target.piece) == 0) ids.push_back(*target.piece);
  selection.select_pieces(ids);
  if (!ids.empty()) emit requests.clicked_to_edit();
  return true;
}

void PieceTool::pick_up_or_drop() {
  std::optional<Action> exchange = exchange_under_way();
  Selection& carried = highlights.carried;
  const Piece* piece = selection.piece();
  if (const std::optional<Id> other = selected_as<Id>(carried); other && piece != nullptr)
    exchange = SwapPieces{*other, piece->id};
  const bool picks_up = carried == Selection() && piece != nullptr;
  carried = {};
  if (picks_up) carried = piece->square() ? Selection(piece->square().value_or(Square{})) : Selection(piece->id);
  emit requests.hinted(picks_up ? QObject::tr("Go to another with the arrow keys and press Enter; Esc puts it back")
                                : "");
  if (exchange) emit requests.asked(*exchange, Motion::Animated);
}

void PieceTool::press_arrow_among_pieces(Point way, const QKeyEvent& event) {
  const Piece* piece = selection.piece();
  if (piece == nullptr) {
    selection.select_next_piece();
  } else if (moves(event)) {
    emit requests.asked(MovePiece{piece->id, piece->centre + way * step_of(event)}, Motion::Instant);
  } else if (const Piece* next = next_piece_towards(board(), piece->centre, way)) {
    selection.go_to(next->id);
  }
}

void PieceTool::press_arrow_among_squares(Point way, const QKeyEvent& event) {
  const std::optional<Square> from = selection.square();
  if (!from) {
    selection.go_to(highlights.step.value_or(Square{}));
    return;
  }
  const Square to{.row = from->row + static_cast<int>(way.y), .column = from->column + static_cast<int>(way.x)};
  if (event.modifiers().testFlag(Qt::ShiftModifier)) {
    if (selection.piece() == nullptr) return;
    const Piece& piece = *board().find(selection.piece()->hill().value_or(selection.piece()->id));
    emit requests.asked(MovePiece{piece.id, piece.centre + way * kSmallStep}, Motion::Instant);
  } else if (board().grid.holds(to)) {
    if (event.modifiers().testFlag(Qt::ControlModifier))
      emit requests.asked(ExchangeSquares{*from, to, {}}, Motion::Animated);
    selection.go_to(to);
  }
}

void PieceTool::move_together(Point way, const QKeyEvent& event) {
  const std::vector<Id> ids = selection.pieces();
  const Box square = selection.square() ? board().box_of({}) : Box{0, 0, kLargeStep, kLargeStep};
  selection.select_pieces(ids);
  emit requests.asked(MovePieces{ids, event.modifiers().testFlag(Qt::ShiftModifier)
                                          ? way * kSmallStep
                                          : Point{way.x * square.width(), way.y * square.height()}},
                      Motion::Instant);
}

bool PieceTool::press_key(const QKeyEvent& event, std::optional<Point> way) {
  const bool is_carrying = highlights.carried != Selection();
  const bool is_loose = selection.piece() != nullptr && !selection.square();
  if (way) {
    if (selection.pieces().size() > 1 && moves(event)) {
      move_together(*way, event);
    } else if (is_loose || !board().grid.has_squares()) {
      press_arrow_among_pieces(*way, event);
    } else {
      press_arrow_among_squares(*way, event);
    }
    if (!is_carrying)
      emit requests.hinted(
          QObject::tr("Enter: change · Shift+arrows: nudge · Ctrl+arrows: move · [ and ]: turn · + and −: resize · "
                      "Delete: remove"));
    return true;
  }
  if (!is_enter(event)) return false;
  if (is_carrying) pick_up_or_drop();
  if (!is_carrying && is_loose) emit requests.palette_asked();
  return is_carrying || is_loose;
}

QString PieceTool::hint(const Target& target) const {
  if (!target.piece || board().find(*target.piece) == nullptr) return "";
  return QObject::tr("Click to select it · Shift+click: several · Drag to move or swap it · Right-click for more");
}

}  // namespace terrain
