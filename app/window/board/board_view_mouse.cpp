#include <QApplication>
#include <QMouseEvent>
#include <algorithm>

#include "app/render/map/marker_painter.h"
#include "app/render/map/piece_painter.h"
#include "app/render/map/route_painter.h"
#include "app/window/board/board_view.h"
#include "core/placement/route_shaping.h"

namespace terrain {
namespace {

/// The piece under the point, or the hill that it stands on, as they move together.
std::optional<Id> piece_at(const Board& board, Point at, std::optional<Id> ignored = std::nullopt) {
  std::optional<Id> near;
  for (const Piece& piece : board.pieces) {
    if (piece.id == ignored) continue;
    if (inside(*piece.outline, at)) return piece.stands_on.value_or(piece.id);
    // A fence is thin, so the ground within its corner counts as well.
    if (within_reach(*piece.outline, at, 0.3) ||
        (piece.square && distance(piece.centre, at) < 0.6 * std::min(piece.width, piece.depth))) {
      near = piece.stands_on.value_or(piece.id);
    }
  }
  return near;
}

}  // namespace

bool BoardView::is_face_down(Square square) const {
  return std::ranges::any_of(
      state().cards, [square](const CardOnBoard& card) { return card.square == square && card.is_face_down(); });
}

BoardView::Target BoardView::target_at(QPointF place) const {
  const Point at = viewport_.on_table(place);
  Target target;
  if (!board().table.box().contains(at)) return target;
  target.place = at;
  const Square square = board().square_at(at);
  if (board().grid.has_squares()) target.square = square;
  if (suggestion_model_.overridden() != nullptr) return target;
  const bool has_card = std::ranges::count(state().cards, square, &CardOnBoard::square) > 0 &&
                        card_box_on(board(), square).grown(0.3).contains(at);
  if (has_card && (is_face_down(square) || board().grid.sectors)) {
    target.card = square;
    return target;
  }
  for (std::size_t index = 0; index < board().objectives.size(); ++index) {
    if (objective_box(board(), board().objectives[index]).contains(at)) target.objective = index;
  }
  if (target.objective) return target;
  target.piece = piece_at(shown_board(), at);
  if (target.piece) {
    target.square = shown_board().find(*target.piece)->square;
    return target;
  }
  if (is_placing()) return target;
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
  if (highlights_.carried && highlights_.selected && highlights_.carried != highlights_.selected)
    return ExchangeSquares{*highlights_.carried, *highlights_.selected, {}};
  if (!press_ || !press_->drags || !press_->piece) return std::nullopt;
  const Piece& piece = *shown_board().find(*press_->piece);
  const Point pointer = viewport_.on_table(press_->now);
  if (!piece.square || !board().table.box().contains(pointer) || board().square_at(pointer) == piece.square)
    return std::nullopt;
  // A piece that overhangs may be taken hold of in its neighbour's square, and is not thereby moved there.
  const Point landing = piece.centre + (pointer - viewport_.on_table(press_->start));
  const bool has_stayed = board().square_at(pointer) == board().square_at(viewport_.on_table(press_->start));
  if (has_stayed && board().square_at(landing) == piece.square) return std::nullopt;
  return ExchangeSquares{*piece.square, board().square_at(pointer), landing};
}

QString BoardView::hint_for(const Target& target) const {
  const QString name = target.square ? to_qt(target.square->name()) : QString();
  if (highlights_.tape)
    return tr("Drag to measure, or move the end with the arrows and press Enter to start from there; Esc ends");
  if (!target.place) return {};
  if (target.crossing != nullptr) return tr("Click to change this crossing");
  if (target.route != nullptr) return tr("Click to change the %1, or drag to bend it").arg(to_qt(target.route->kind));
  if (target.objective) return tr("Drag the objective, or click to rename or remove it");
  if (target.card && !is_face_down(*target.card))
    return std::ranges::count(highlights_.lit_cards, *target.card) > 0 ? tr("Click to choose this card") : "";
  if (target.card)
    return target.square
               ? tr("Click to turn the card on %1, or beside the card to choose the terrain yourself").arg(name)
               : tr("Click to turn this card");
  if (is_placing() && (!target.piece || board().find(*target.piece) == nullptr))
    return tr("Click or drag to place it; its centre belongs on the lit ground");
  if (target.piece)
    return tr("Click to change %1, or drag the piece; dropped on another piece, the two swap")
        .arg(target.square ? name : tr("it"));
  if (suggestion_model_.overridden() != nullptr) return tr("Click to make the change here");
  return target.square ? tr("Click to choose terrain for %1").arg(name) : tr("Click to add a piece here");
}

void BoardView::point_at(QPointF place) {
  const Target target = target_at(place);
  QPainterPath lit;
  lit.setFillRule(Qt::WindingFill);
  if (target.crossing != nullptr) lit = polygon_path(outline_of(*target.crossing));
  if (target.piece && !target.square) lit = polygon_path(*shown_board().find(*target.piece)->outline);
  if (target.route != nullptr) {
    for (const Route& branch : board().routes_of(target.route->kind)) lit.addPath(route_shape(branch, board().table));
  }
  emit hinted(hint_for(target));
  if (highlights_.sight.follows_pointer && target.place) {
    highlights_.sight.eye = target.place;
    update();
  }
  if (target.place) {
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

void BoardView::mousePressEvent(QMouseEvent* event) {
  animator_.finish();
  if (event->button() != Qt::LeftButton) return;
  const Target target = target_at(event->position());
  press_ = Press{.start = event->position(), .now = event->position(), .piece = target.piece, .drags = false};
  if (highlights_.tape) {
    const Point at = board().table.box().nearest(viewport_.on_table(event->position()));
    highlights_.tape = {at, at};
    press_->piece.reset();
    press_->drags = true;
    update();
    return;
  }
  press_->objective = target.objective;
  press_->route = grip_at(event->position());
  if (press_->route) press_->piece.reset();
}

void BoardView::mouseMoveEvent(QMouseEvent* event) {
  if (!press_) {
    point_at(event->position());
    return;
  }
  if (!press_->piece) {
    drag_tool(*press_, event->position());
    return;
  }
  press_->now = event->position();
  press_->drags =
      press_->drags || (press_->now - press_->start).manhattanLength() >= QApplication::startDragDistance() / 2.0;
  if (!press_->drags) return;
  setCursor(Qt::ClosedHandCursor);
  highlights_.route = {};
  const std::optional<ExchangeSquares> exchange = exchange_under_way();
  highlights_.pointed_at = exchange ? std::optional(exchange->to) : std::nullopt;
  update_sight();
}

void BoardView::mouseReleaseEvent(QMouseEvent* event) {
  if (event->button() != Qt::LeftButton || !press_) return;
  press_->now = event->position();
  const Press press = *press_;
  const std::optional<ExchangeSquares> exchange = exchange_under_way();
  press_.reset();
  if (exchange) {
    emit asked(*exchange, Motion::Instant);
  } else if (press.drags && !press.piece) {
    drop_tool(press);
  } else if (press.drags) {
    drop(press);
  } else if (press.route) {
    const Route& route = *board().find_route(press.route->first);
    last_place_ = press.route->second;
    select_route(route.id, nearest_bend(route, press.route->second));
    emit route_menu_asked(event->globalPosition().toPoint());
  } else if (const Target target = target_at(press.start);
             target.square == target_at(press.now).square && target.card == target_at(press.now).card) {
    click(target, event->globalPosition().toPoint());
  }
  point_at(press.now);
  if (highlights_.sight.dragged) update_sight();
  show_frame();
}

void BoardView::drop(const Press& press) {
  const Point pointer = viewport_.on_table(press.now);
  if (!press.piece || !board().table.box().grown(lettering_unit(board())).contains(pointer)) return;
  const Piece piece = *shown_board().find(*press.piece);
  const Point to = piece.centre + (pointer - viewport_.on_table(press.start));
  const Piece* under = board().find(piece_at(board(), pointer, piece.id).value_or(Id{}));
  if (board().find(piece.id) == nullptr) {
    emit asked(ChooseOffer{choice_model_.chosen().id, to}, Motion::Instant);
  } else if (!piece.square && under != nullptr && !under->square) {
    emit asked(SwapPieces{piece.id, under->id}, Motion::Animated);
  } else {
    emit asked(MovePiece{piece.id, to}, Motion::Instant);
  }
}

void BoardView::click(const Target& target, const QPoint& where) {
  highlights_.carried.reset();
  highlights_.carried_piece.reset();
  select(std::nullopt);
  if (!target.place) return;
  last_place_ = target.place;
  const bool is_overriding = suggestion_model_.overridden() != nullptr;
  if (target.card && is_face_down(*target.card)) {
    emit asked(RevealCardOn{*target.card}, Motion::Animated);
  } else if (target.card) {
    choice_model_.pick_card(target.card);
  } else if (target.piece && board().find(*target.piece) == nullptr) {
    emit asked(choice_model_.next_action(), Motion::Animated);
  } else if (is_placing() && !target.piece) {
    emit asked(ChooseOffer{choice_model_.chosen().id, target.place}, Motion::Animated);
  } else if (target.crossing != nullptr) {
    emit crossing_menu_asked(std::string(target.crossing->key), where);
  } else if (target.route != nullptr) {
    select_route(target.route->id, nearest_bend(*target.route, *target.place));
    emit route_menu_asked(where);
  } else if (target.objective) {
    emit objective_chosen();
  } else if (target.square) {
    if (!is_overriding) select(target.square);
    emit square_chosen(*target.square);
  } else if (target.piece) {
    select_piece(target.piece);
    emit piece_chosen(*target.piece);
  } else {
    emit place_chosen(*target.place);
  }
}

void BoardView::contextMenuEvent(QContextMenuEvent* event) {
  if (event->reason() == QContextMenuEvent::Keyboard) {
    emit square_menu_asked(highlights_.selected ? mapToGlobal(rect_of(*highlights_.selected).center())
                                                : event->globalPos());
    return;
  }
  const Target target = target_at(event->pos());
  if (!target.place) return;
  if (target.crossing != nullptr || target.route != nullptr) {
    click(target, event->globalPos());
    return;
  }
  last_place_ = target.place;
  select(target.square);
  if (target.piece && !target.square && board().find(*target.piece) != nullptr) select_piece(target.piece);
  emit square_menu_asked(event->globalPos());
}

void BoardView::leaveEvent(QEvent* /*event*/) { point_at({-1, -1}); }

}  // namespace terrain
