#include "app/window/board/tool.h"

#include "core/placement/by_hand/snapping.h"
#include "core/placement/placer/outline.h"
#include "core/play/edits/choices_by_hand.h"

namespace terrain {
namespace {

class AddingTool : public Tool {
 public:
  using Tool::Tool;

  bool hover(Point at, Inches reach) override {
    if (!highlights.carried_in) return false;
    const Piece& piece = *highlights.carried_in;
    highlights.dragged = {};
    highlights.carried_in_at.reset();
    if (!board().table().contains(at)) return true;
    Snap snap = snapped_piece(piece, at, {}, board(), plan().rules(), reach);
    snap.at = board().table().nearest(snap.at);
    // What belongs on the water turns to suit the shore.
    const Piece posed = reach > 0 && piece.needs != Needs::Land ? new_piece(plan(), {piece.kind, piece.type}, at)
                                                                : with_pose(piece, snap.at, piece.turn);
    if (posed.turn != piece.turn) highlights.carried_in = posed;
    highlights.carried_in_at = posed.centre;
    highlights.dragged.guides = std::move(snap.guides);
    highlights.dragged.gauged = posed;
    highlights.dragged.drop = PlacePieces{PlacePieces::Verb::Add, {posed}};
    return true;
  }

  bool press(const Target& /*target*/, Point /*at*/) override { return highlights.carried_in.has_value(); }
  void drag(const Drag& drag) override { hover(drag.now, drag.reach); }
  void drop(const Drag& /*drag*/) override { click({}); }

  bool click(const Target& target) override {
    if (!highlights.carried_in) return false;
    const Piece piece = *highlights.carried_in;
    const std::optional<Action> addition = std::exchange(highlights.dragged, {}).drop;
    highlights.carried_in.reset();
    highlights.carried_in_at.reset();
    if (addition) emit requests.asked(*addition);
    if (addition && target.extends) highlights.carried_in = new_piece(plan(), {piece.kind, piece.type}, piece.centre);
    return true;
  }

  bool press_key(const BoardKey& key) override {
    if (!highlights.carried_in) return false;
    const Point at = highlights.carried_in_at.value_or(selection.last_place());
    if (key.way) hover(board().table().nearest(at + (*key.way * (key.moves() ? kLargeStep : kSmallStep))), 0);
    if (key.is_enter && !highlights.carried_in_at) hover(at, 0);
    if (key.is_escape) highlights.dragged = {};
    if (key.is_enter || key.is_escape) click({});
    return key.way || key.is_enter || key.is_escape;
  }

  [[nodiscard]] QString hint(const Target& /*target*/) const override {
    return highlights.carried_in
               ? tr("Click to put it down · Shift+click: keep another in hand · Ctrl: no snapping · Esc: put it back")
               : "";
  }
};

}  // namespace

std::unique_ptr<Tool> new_adding_tool(const ToolContext& context) { return std::make_unique<AddingTool>(context); }

}  // namespace terrain
