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
  std::optional<Id> under;
  for (const Piece& piece : board.pieces) {
    if (piece.id == ignored) continue;
    // A hill comes before what stands on it.
    if (inside(*piece.outline, at)) under = piece.id;
    // A fence is thin, so the ground within its corner counts as well.
    if (within_reach(*piece.outline, at, 0.3) ||
        (piece.square() && distance(piece.centre, at) < 0.6 * std::min(piece.width, piece.depth)))
      near = piece.id;
  }
  return under ? under : near;
}

bool PieceTool::press(const Target& target, Point /*at*/) {
  if (!target.piece) return false;
  held_ = view.shown_board().find(*target.piece)->hill().value_or(*target.piece);
  group_ = view.selected_pieces();
  if (group_.size() < 2 || std::ranges::count(group_, *target.piece) == 0) group_ = {held_};
  return true;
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
  if (!board.table().grown(lettering_unit(board)).contains(drag.now)) return;
  const Piece* selected = view.selected_piece();
  if (group_.size() == 1 && board.find(held_) != nullptr && view.highlights().selection != Selection())
    view.select(selected != nullptr && selected->hill() == held_ ? selected->id : held_);
  if (group_.size() > 1) {
    emit view.asked(MovePieces{group_, drag.shift()}, Motion::Instant);
  } else if (exchange) {
    emit view.asked(*exchange, Motion::Instant);
  } else if (board.find(held_) == nullptr) {
    emit view.asked(ChooseOffer{view.choice_model().chosen().id, piece.centre + drag.shift()}, Motion::Instant);
  } else if (!piece.square() && under != nullptr && !under->square() &&
             (piece.kind == kScatter) == (under->kind == kScatter) && piece.needs == under->needs) {
    emit view.asked(SwapPieces{held_, under->id}, Motion::Animated);
  } else {
    emit view.asked(MovePiece{held_, piece.centre + drag.shift()}, Motion::Instant);
  }
}

void PieceTool::let_go() { drag_.reset(); }

std::optional<ExchangeSquares> PieceTool::exchange_under_way() const {
  const Board& board = view.board();
  const std::optional<Square> carried = selected_as<Square>(view.highlights().carried);
  if (const std::optional<Square> selected = view.selected(); carried && selected && carried != selected)
    return ExchangeSquares{*carried, *selected, {}};
  if (!drag_ || group_.size() > 1) return std::nullopt;
  const Piece& piece = *view.shown_board().find(held_);
  const std::optional<Square> from = piece.square();
  const Square to = board.square_at(drag_->now);
  if (!from || !board.land.box().contains(drag_->now) || to == from) return std::nullopt;
  // A piece that overhangs may be taken hold of in its neighbour's square, and is not thereby moved there.
  const Point landing = piece.centre + drag_->shift();
  if (to == board.square_at(drag_->start) && board.square_at(landing) == from) return std::nullopt;
  return ExchangeSquares{*from, to, landing};
}

bool PieceTool::click(const Target& target, const QPoint& /*where*/) {
  if (!target.piece) return false;
  if (view.board().find(*target.piece) == nullptr) {
    emit view.asked(view.choice_model().next_action(), Motion::Animated);
    return true;
  }
  std::vector<Id> ids = target.extends ? view.selected_pieces() : std::vector<Id>();
  if (std::erase(ids, *target.piece) == 0) ids.push_back(*target.piece);
  view.select_pieces(ids);
  if (!ids.empty()) emit view.clicked_to_edit();
  return true;
}

void PieceTool::pick_up_or_drop() {
  std::optional<Action> exchange = exchange_under_way();
  Selection& carried = view.highlights().carried;
  const Piece* piece = view.selected_piece();
  if (const std::optional<Id> other = selected_as<Id>(carried); other && piece != nullptr)
    exchange = SwapPieces{*other, piece->id};
  const bool picks_up = carried == Selection() && piece != nullptr;
  carried = {};
  if (picks_up) carried = piece->square() ? Selection(piece->square().value_or(Square{})) : Selection(piece->id);
  emit view.hinted(picks_up ? QObject::tr("Go to another with the arrow keys and press Enter; Esc puts it back") : "");
  if (exchange) emit view.asked(*exchange, Motion::Animated);
}

void PieceTool::select_next() {
  std::vector<Id> loose;
  for (const Piece& piece : view.board().pieces) {
    if (!piece.square()) loose.push_back(piece.id);
  }
  if (loose.empty()) return;
  const auto current = std::ranges::find(loose, selected_as<Id>(view.highlights().selection));
  view.go_to(current == loose.end() || current + 1 == loose.end() ? loose.front() : *(current + 1));
  view.setFocus();
}

void PieceTool::press_arrow_among_pieces(Point way, Qt::KeyboardModifiers modifiers) {
  const Piece* piece = view.selected_piece();
  if (piece == nullptr) {
    select_next();
  } else if (modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier)) {
    emit view.asked(
        MovePiece{piece->id, piece->centre + way * (modifiers.testFlag(Qt::ShiftModifier) ? kSmallStep : kLargeStep)},
        Motion::Instant);
  } else if (const Piece* next = next_piece_towards(view.board(), piece->centre, way)) {
    view.go_to(next->id);
  }
}

void PieceTool::press_arrow_among_squares(Point way, Qt::KeyboardModifiers modifiers) {
  const Board& board = view.board();
  const std::optional<Square> from = view.selected();
  if (!from) {
    view.go_to(view.highlights().step.value_or(Square{}));
    return;
  }
  const Square to{.row = from->row + static_cast<int>(way.y), .column = from->column + static_cast<int>(way.x)};
  if (modifiers.testFlag(Qt::ShiftModifier)) {
    if (view.selected_piece() == nullptr) return;
    const Piece& piece = *board.find(view.selected_piece()->hill().value_or(view.selected_piece()->id));
    emit view.asked(MovePiece{piece.id, piece.centre + way * kSmallStep}, Motion::Instant);
  } else if (board.grid.holds(to)) {
    if (modifiers.testFlag(Qt::ControlModifier)) emit view.asked(ExchangeSquares{*from, to, {}}, Motion::Animated);
    view.go_to(to);
  }
}

void PieceTool::move_together(Point way, Qt::KeyboardModifiers modifiers) {
  const std::vector<Id> ids = view.selected_pieces();
  const Box square = view.selected() ? view.board().box_of({}) : Box{0, 0, kLargeStep, kLargeStep};
  view.select_pieces(ids);
  emit view.asked(
      MovePieces{ids, modifiers.testFlag(Qt::ShiftModifier) ? way * kSmallStep
                                                            : Point{way.x * square.width(), way.y * square.height()}},
      Motion::Instant);
}

bool PieceTool::press_key(const QKeyEvent& event, std::optional<Point> way) {
  const bool is_carrying = view.highlights().carried != Selection();
  const bool is_loose = view.selected_piece() != nullptr && !view.selected();
  if (way) {
    if (view.selected_pieces().size() > 1 && event.modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier)) {
      move_together(*way, event.modifiers());
    } else if (is_loose || !view.board().grid.has_squares()) {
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
  if (!is_carrying && is_loose) emit view.palette_asked();
  return is_carrying || is_loose;
}

QString PieceTool::hint(const Target& target) const {
  if (!target.piece || view.board().find(*target.piece) == nullptr) return "";
  return QObject::tr("Click to select it · Shift+click: several · Drag to move or swap it · Right-click for more");
}

}  // namespace terrain
