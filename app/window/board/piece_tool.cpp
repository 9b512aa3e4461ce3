#include "app/window/board/tool.h"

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

class PieceTool : public Tool {
 public:
  using Tool::Tool;

  bool press(const Target& target, Point /*at*/) override {
    if (!target.piece) return false;
    held_ = shown.board_with_offer().find(*target.piece)->hill().value_or(*target.piece);
    group_ = selection.pieces();
    if (group_.size() < 2 || std::ranges::count(group_, *target.piece) == 0) group_ = {held_};
    return true;
  }

  void drag(const Drag& drag) override {
    const std::optional<ExchangeSquares> exchange = exchange_by(drag);
    highlights.dragged.pieces = group_;
    highlights.dragged.shift = drag.shift();
    highlights.dragged.exchange = exchange;
    highlights.dragged.drop = action_by(drag);
    highlights.pointed_at = exchange ? std::optional(exchange->to) : std::nullopt;
  }

  void drop(const Drag& drag) override {
    const std::optional<Action> action = action_by(drag);
    highlights.dragged = {};
    if (!action) return;
    const Piece* selected = selection.piece();
    if (group_.size() == 1 && board().find(held_) != nullptr && selection.current() != Selection())
      selection.select(selected != nullptr && selected->hill() == held_ ? selected->id : held_);
    emit requests.asked(*action, std::holds_alternative<SwapPieces>(*action) ? Motion::Animated : Motion::Instant);
  }

  bool click(const Target& target) override {
    if (!target.piece) return false;
    if (board().find(*target.piece) == nullptr) {
      emit requests.asked(shown.choices.next_action(), Motion::Animated);
      return true;
    }
    std::vector<Id> ids = target.extends ? selection.pieces() : std::vector<Id>();
    if (std::erase(ids, *target.piece) == 0) ids.push_back(*target.piece);
    selection.select_pieces(ids);
    if (!ids.empty()) emit requests.clicked_to_edit();
    return true;
  }

  bool press_key(const BoardKey& key) override {
    const bool is_carrying = highlights.carried != Selection();
    const bool is_loose = selection.piece() != nullptr && !selection.square();
    if (key.way) {
      if (selection.pieces().size() > 1 && key.moves()) {
        move_together(*key.way, key);
      } else if (is_loose || !board().grid.has_squares()) {
        press_arrow_among_pieces(*key.way, key);
      } else {
        press_arrow_among_squares(*key.way, key);
      }
      if (!is_carrying)
        emit requests.hinted(
            tr("Enter: change · Shift+arrows: nudge · Ctrl+arrows: move · [ and ]: turn · + and −: resize · "
               "Delete: remove"));
      return true;
    }
    if (!key.is_enter) return false;
    if (is_carrying) pick_up_or_drop(*this);
    if (!is_carrying && is_loose) emit requests.palette_asked();
    return is_carrying || is_loose;
  }

  [[nodiscard]] QString hint(const Target& target) const override {
    if (!target.piece || board().find(*target.piece) == nullptr) return "";
    return tr("Click to select it · Shift+click: several · Drag to move or swap it · Right-click for more");
  }

 private:
  /// A piece that is let go off the table stays where it was.
  [[nodiscard]] std::optional<Action> action_by(const Drag& drag) const {
    if (!board().table().grown(lettering_unit(board())).contains(drag.now)) return std::nullopt;
    if (group_.size() > 1) return MovePieces{group_, drag.shift()};
    if (const std::optional<ExchangeSquares> exchange = exchange_by(drag)) return *exchange;
    const Piece& piece = *shown.board_with_offer().find(held_);
    if (board().find(held_) == nullptr) return ChooseOffer{shown.choices.chosen().id, piece.centre + drag.shift()};
    const Piece* under = board().find(piece_at(board(), drag.now, held_).value_or(Id{}));
    if (!piece.square() && under != nullptr && !under->square() &&
        (piece.kind == kScatter) == (under->kind == kScatter) && piece.needs == under->needs)
      return SwapPieces{held_, under->id};
    return MovePiece{held_, piece.centre + drag.shift()};
  }

  [[nodiscard]] std::optional<ExchangeSquares> exchange_by(const Drag& drag) const {
    const Piece& piece = *shown.board_with_offer().find(held_);
    const std::optional<Square> from = piece.square();
    const Square to = board().square_at(drag.now);
    if (!from || group_.size() > 1 || !board().land.box().contains(drag.now) || to == from) return std::nullopt;
    // A piece that overhangs may be taken hold of in its neighbour's square, and is not thereby moved there.
    const Point landing = piece.centre + drag.shift();
    if (to == board().square_at(drag.start) && board().square_at(landing) == from) return std::nullopt;
    return ExchangeSquares{*from, to, landing};
  }

  void press_arrow_among_pieces(Point way, const BoardKey& key) {
    const Piece* piece = selection.piece();
    if (piece == nullptr) {
      selection.select_next_piece();
    } else if (key.moves()) {
      emit requests.asked(MovePiece{piece->id, piece->centre + way * key.step()});
    } else if (const Piece* next = next_piece_towards(board(), piece->centre, way)) {
      selection.go_to(next->id);
    }
  }

  void press_arrow_among_squares(Point way, const BoardKey& key) {
    const std::optional<Square> from = selection.square();
    if (!from) {
      selection.go_to(highlights.step.value_or(Square{}));
      return;
    }
    const Square to{.row = from->row + static_cast<int>(way.y), .column = from->column + static_cast<int>(way.x)};
    if (key.is_small) {
      if (selection.piece() == nullptr) return;
      const Piece& piece = *board().find(selection.piece()->hill().value_or(selection.piece()->id));
      emit requests.asked(MovePiece{piece.id, piece.centre + way * kSmallStep});
    } else if (board().grid.holds(to)) {
      if (key.is_large) emit requests.asked(ExchangeSquares{*from, to, {}}, Motion::Animated);
      selection.go_to(to);
    }
  }

  void move_together(Point way, const BoardKey& key) {
    const std::vector<Id> ids = selection.pieces();
    const Box square = selection.square() ? board().box_of({}) : Box{0, 0, kLargeStep, kLargeStep};
    selection.select_pieces(ids);
    emit requests.asked(
        MovePieces{ids, key.is_small ? way * kSmallStep : Point{way.x * square.width(), way.y * square.height()}});
  }

  /// The piece that the last press took hold of, or its hill, and all that go along.
  Id held_{};
  std::vector<Id> group_;
};

}  // namespace

std::unique_ptr<Tool> new_piece_tool(const ToolContext& context) { return std::make_unique<PieceTool>(context); }

std::optional<ExchangeSquares> exchange_under_way(const ToolContext& context) {
  const std::optional<Square> carried = selected_as<Square>(context.highlights.carried);
  const std::optional<Square> selected = context.selection.square();
  return carried && selected && carried != selected ? ExchangeSquares{*carried, *selected, {}}
                                                    : context.highlights.dragged.exchange;
}

void pick_up_or_drop(const ToolContext& context) {
  std::optional<Action> exchange = exchange_under_way(context);
  Selection& carried = context.highlights.carried;
  const Piece* piece = context.selection.piece();
  if (const std::optional<Id> other = selected_as<Id>(carried); other && piece != nullptr)
    exchange = SwapPieces{*other, piece->id};
  const bool picks_up = carried == Selection() && piece != nullptr;
  carried = {};
  if (picks_up) carried = piece->square() ? Selection(piece->square().value_or(Square{})) : Selection(piece->id);
  emit context.requests.hinted(picks_up ? tr("Go to another with the arrow keys and press Enter; Esc puts it back")
                                        : "");
  if (exchange) emit context.requests.asked(*exchange, Motion::Animated);
}

}  // namespace terrain
