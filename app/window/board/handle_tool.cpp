#include "app/window/board/tool.h"

namespace terrain {
namespace {

/// In steps of 5°, and drawn to the points of the compass.
Degrees snapped(Degrees way) {
  return std::abs(std::remainder(way, 45)) < 6 ? 45 * std::round(way / 45) : 5 * std::round(way / 5);
}

class HandleTool : public Tool {
 public:
  using Tool::Tool;

  bool press(const Target& target, Point /*at*/) override {
    held_ = target.grip;
    return held_.has_value();
  }

  void drag(const Drag& drag) override {
    if (held_ == Grip::Remove) return;
    const Reshaping reshaping = highlights.dragged.reshaping.emplace(reshaping_by(drag));
    highlights.dragged.drop = held_ == Grip::Turn ? Action(RotatePiece{reshaping.piece, reshaping.turn})
                                                  : Action(ResizePiece{reshaping.piece, reshaping.factor});
    selection.show_pose(held_.value_or(Grip::Turn));
  }

  void drop(const Drag& drag) override {
    if (held_ == Grip::Remove) return;
    const Reshaping reshaping = reshaping_by(drag);
    if (reshaping.turn != 0) emit requests.asked(RotatePiece{reshaping.piece, reshaping.turn});
    if (reshaping.factor != 1) emit requests.asked(ResizePiece{reshaping.piece, reshaping.factor});
  }

  bool click(const Target& target) override {
    if (target.grip) emit requests.grip_clicked(*target.grip);
    return target.grip.has_value();
  }

  [[nodiscard]] QString hint(const Target& target) const override {
    if (target.grip == Grip::Turn) return tr("Drag to turn it, or click for one step");
    if (target.grip == Grip::Resize) return tr("Drag to resize it, or click for one step larger");
    return target.grip ? tr("Click to remove it") : "";
  }

 private:
  [[nodiscard]] Reshaping reshaping_by(const Drag& drag) const {
    const Piece& piece = *selection.piece();
    const Point from = drag.start - piece.centre;
    const Point to = drag.now - piece.centre;
    if (held_ == Grip::Turn)
      return {piece.id, turn_between(piece.faces(), snapped(piece.faces() + bearing(to) - bearing(from))), 1};
    // The handle lies outside the piece, whose corner moves as far as the pointer does.
    const Inches reach = length({piece.width, piece.depth}) / 2;
    return {piece.id, 0, std::clamp(1 + (dot(drag.shift(), heading(bearing(from))) / reach), 0.3, 2.5)};
  }

  std::optional<Grip> held_;
};

}  // namespace

std::unique_ptr<Tool> new_handle_tool(const ToolContext& context) { return std::make_unique<HandleTool>(context); }

}  // namespace terrain
