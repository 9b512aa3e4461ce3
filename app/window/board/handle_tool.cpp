#include "app/window/board/tool.h"

#include "app/render/paint/paths.h"
#include "core/base/find.h"
#include "core/placement/by_hand/arranging.h"
#include "core/placement/by_hand/snapping.h"

namespace terrain {
namespace {

class HandleTool : public Tool {
 public:
  using Tool::Tool;

  bool press(const Target& target, Point /*at*/) override {
    held_ = target.grip;
    return held_.has_value();
  }

  void drag(const Drag& drag) override {
    const Pieces pieces = pieces_with(selection.pieces(), board());
    if (held_ == Grip::Remove || pieces.empty()) return;
    const PlacePieces placing = held_ == Grip::Turn ? turning(pieces, drag) : resizing(pieces.front(), drag);
    highlights.dragged.reshapings = mapped(indices_of(pieces), [&](std::size_t index) {
      const Piece& old = pieces[index];
      const Piece& now = placing.pieces[index];
      return Reshaping{old.id, now.centre - old.centre, turn_between(old.turn, now.turn), now.width / old.width};
    });
    const Piece& last = placing.pieces.back();
    highlights.dragged.reading = {held_ == Grip::Turn
                                      ? QString("%1°").arg(last.faces())
                                      : to_qt(board().unit.exact_text(TableSize{last.width, last.depth})),
                                  drag.now};
    highlights.dragged.drop = placing;
  }

  void drop(const Drag& /*drag*/) override {
    if (const std::optional<Action> placing = std::exchange(highlights.dragged, {}).drop) emit requests.asked(*placing);
  }

  bool click(const Target& target) override {
    if (target.grip) emit requests.grip_clicked(*target.grip);
    return target.grip.has_value();
  }

  [[nodiscard]] QString hint(const Target& target) const override {
    if (target.grip == Grip::Turn) return tr("Drag to turn it, or click for one step · Ctrl: any angle");
    if (target.grip == Grip::Resize) return tr("Drag to resize it, or click for one step larger");
    return target.grip ? tr("Click to remove it") : "";
  }

 private:
  /// One piece snaps to the table's angles, and several turn by whole steps.
  static PlacePieces turning(const Pieces& pieces, const Drag& drag) {
    const Point pivot = pivot_of(pieces);
    const Degrees from = pieces.size() == 1 ? pieces.front().faces() : 0;
    const Degrees to = from + bearing(drag.now - pivot) - bearing(drag.start - pivot);
    const Degrees step = drag.reach > 0 ? kSnapAngle : 1;
    return {PlacePieces::Verb::Turn, turned(pieces, turn_between(from, step * std::round(to / step)))};
  }

  /// The handle lies outside the piece, whose corner moves as far as the pointer does.
  [[nodiscard]] PlacePieces resizing(const Piece& piece, const Drag& drag) const {
    constexpr Inches kSizeStep = 0.25;
    const Inches corner = length({piece.width, piece.depth}) / 2;
    Inches width = piece.width *
                   std::clamp(1 + (dot(drag.shift(), heading(bearing(drag.start - piece.centre))) / corner), 0.2, 4.0);
    if (drag.reach > 0) width = kSizeStep * std::max(1.0, std::round(width / kSizeStep));
    return {PlacePieces::Verb::Resize, {enlarged(piece, width / piece.width, plan().rules())}};
  }

  std::optional<Grip> held_;
};

}  // namespace

std::unique_ptr<Tool> new_handle_tool(const ToolContext& context) { return std::make_unique<HandleTool>(context); }

}  // namespace terrain
