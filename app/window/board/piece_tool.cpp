#include "app/window/board/tool.h"

#include "app/render/map/labels.h"
#include "core/base/find.h"
#include "core/placement/by_hand/arranging.h"
#include "core/placement/by_hand/snapping.h"
#include "core/placement/pieces/waterside.h"
#include "core/placement/placer/outline.h"

namespace terrain {
namespace {

/// The piece in no square that lies nearest in that direction, if any does.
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
    held_ = *target.piece;
    group_ = selection.pieces();
    if (group_.size() < 2 || std::ranges::count(group_, *target.piece) == 0) group_ = {held_};
    return true;
  }

  void drag(const Drag& drag) override {
    const Board& shown_board = shown.board_with_offer();
    const Piece& piece = *shown_board.find(held_);
    Snap snap = snapped_piece(piece, piece.centre + drag.shift(), group_, shown_board, plan().rules(), drag.reach);
    Pieces posed = moved(pieces_with(group_, shown_board), snap.at - piece.centre, shown_board);
    Piece& held = *std::ranges::find(posed, held_, &Piece::id);
    // A dock snaps to the shore.
    if (const std::optional<Shore> shore = board().shore();
        shore && piece.needs == Needs::Shore && posed.size() == 1 && drag.reach > 0)
      held = with_pose(held, berths_near(*shore, held).front());
    highlights.dragged.pieces = group_;
    highlights.dragged.shift = held.centre - piece.centre;
    highlights.dragged.guides = std::move(snap.guides);
    highlights.dragged.gauged = held;
    highlights.pointed_at =
        piece.square() && posed.size() == 1 ? std::optional(board().square_at(held.centre)) : std::nullopt;
    // A piece that is let go off the table stays where it was.
    highlights.dragged.drop.reset();
    if (!board().table().grown(lettering_unit(board())).contains(drag.now)) return;
    highlights.dragged.drop = board().find(held_) == nullptr
                                  ? Action(ChooseOffer{shown.choices.chosen().id, held.centre})
                                  : Action(PlacePieces{PlacePieces::Verb::Move, posed});
  }

  void drop(const Drag& /*drag*/) override {
    const std::optional<Action> action = std::exchange(highlights.dragged, {}).drop;
    if (!action) return;
    if (group_.size() == 1 && board().find(held_) != nullptr && selection.current() != Selection())
      selection.select(held_);
    emit requests.asked(*action);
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
      const bool swaps_squares = key.is_large && selection.others().empty() && selected_as<Square>(selection.current());
      if (!selection.pieces().empty() && key.moves() && !swaps_squares) {
        nudge(*key.way * key.step());
      } else if (is_loose || !board().grid.has_squares()) {
        press_arrow_among_pieces(*key.way);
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
    return tr(
        "Click to select it · Shift+click: several · Drag to move it, with Ctrl for no snapping · Right-click for "
        "more");
  }

 private:
  void press_arrow_among_pieces(Point way) {
    const Piece* piece = selection.piece();
    if (piece == nullptr) {
      selection.select_next_piece();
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
    if (key.is_small || !board().grid.holds(to)) return;
    if (key.is_large) emit requests.asked(ExchangeSquares{*from, to}, Motion::Animated);
    selection.go_to(to);
  }

  void nudge(Point by) {
    // The selection goes with the pieces, and not with any square that they leave.
    const std::vector<Id> ids = selection.pieces();
    if (selected_as<Square>(selection.current())) selection.select_pieces(ids);
    emit requests.asked(PlacePieces{PlacePieces::Verb::Move, moved(pieces_with(ids, board()), by, board())});
  }

  /// The piece that the last press took hold of, and all that go along.
  Id held_{};
  std::vector<Id> group_;
};

}  // namespace

std::unique_ptr<Tool> new_piece_tool(const ToolContext& context) { return std::make_unique<PieceTool>(context); }

std::optional<ExchangeSquares> exchange_under_way(const ToolContext& context) {
  const std::optional<Square> carried = selected_as<Square>(context.highlights.carried);
  const std::optional<Square> other =
      context.highlights.pointed_at ? context.highlights.pointed_at : context.selection.square();
  return carried && other && carried != other ? std::optional(ExchangeSquares{*carried, *other}) : std::nullopt;
}

void pick_up_or_drop(const ToolContext& context) {
  context.highlights.pointed_at.reset();
  std::optional<Action> exchange = exchange_under_way(context);
  Selection& carried = context.highlights.carried;
  const Piece* piece = context.selection.piece();
  if (const Piece* other = context.shown.board().find(selected_as<Id>(carried).value_or(Id{}));
      other != nullptr && piece != nullptr)
    exchange = PlacePieces{PlacePieces::Verb::Arrange, swapped(*other, *piece)};
  const bool picks_up = carried == Selection() && piece != nullptr;
  carried = {};
  if (picks_up) carried = piece->square() ? Selection(piece->square().value_or(Square{})) : Selection(piece->id);
  emit context.requests.hinted(
      picks_up ? tr("Click another, or go to it with the arrow keys and press Enter; Esc puts it back") : "");
  if (exchange) emit context.requests.asked(*exchange, Motion::Animated);
}

}  // namespace terrain
