#include "app/window/board/tool.h"

#include "core/base/find.h"
#include "core/geometry/curve.h"
#include "core/placement/by_hand/drawing.h"
#include "core/placement/by_hand/snapping.h"

namespace terrain {
namespace {

class EdgeTool : public Tool {
 public:
  using Tool::Tool;

  bool press(const Target& target, Point /*at*/) override {
    held_ = target.edge.value_or(Point{});
    return target.edge.has_value();
  }

  void drag(const Drag& drag) override {
    const Piece& piece = *selection.piece();
    Snap snap{held_ + drag.shift(), {}};
    if (plan().rules().type(piece.type).shape != Shape::Blob) {
      Board others = board();
      std::erase(others.pieces, piece);
      const Polyline neighbour = is_drawn_as_line(piece) ? Polyline{corner_beside(held_)} : Polyline();
      snap = snapped_corner(snap.at, neighbour, 0, others, plan().rules(), drag.reach);
    }
    const PlacePieces pulled = pulling(held_, snap.at);
    highlights.dragged.lines = {closed(*pulled.pieces.front().outline)};
    highlights.dragged.guides = std::move(snap.guides);
    highlights.dragged.drop = pulled;
  }

  void drop(const Drag& /*drag*/) override {
    if (const std::optional<Action> pulled = std::exchange(highlights.dragged, {}).drop) emit requests.asked(*pulled);
  }

  bool click(const Target& target) override { return target.edge.has_value(); }

  bool press_key(const BoardKey& key) override {
    const std::optional<Point> place = selection.edge_place();
    const Polyline& grips = highlights.edge_grips;
    if (!place || grips.empty()) return false;
    const std::size_t now = nearest_index(grips, *place);
    if (key.way && key.moves()) {
      const Point to = grips[now] + (*key.way * key.step());
      emit requests.asked(pulling(grips[now], to));
      selection.hold_edge(to);
    } else if (key.way) {
      const bool goes_on = key.way->x + key.way->y > 0;
      selection.hold_edge(grips[(now + (goes_on ? 1 : grips.size() - 1)) % grips.size()]);
    } else if (key.is_enter || key.is_escape) {
      selection.hold_edge(std::nullopt);
    }
    return key.way || key.is_enter || key.is_escape;
  }

  [[nodiscard]] QString hint(const Target& target) const override {
    return target.edge ? tr("Drag to reshape it · Ctrl: no snapping") : "";
  }

 private:
  [[nodiscard]] bool is_drawn_as_line(const Piece& piece) const {
    return how_drawn(plan().rules().type(piece.type)) == Drawn::AsLine;
  }

  [[nodiscard]] Point corner_beside(Point grip) const {
    const std::size_t index = nearest_index(highlights.edge_grips, grip);
    return highlights.edge_grips.at(index > 0 ? index - 1 : 1);
  }

  [[nodiscard]] PlacePieces pulling(Point from, Point to) const {
    const Piece& piece = *selection.piece();
    return {PlacePieces::Verb::Reshape,
            {with_edge_pulled(piece, plan().rules().type(piece.type), from, board().table().nearest(to))}};
  }

  /// The place on the edge that the last press took hold of.
  Point held_;
};

}  // namespace

std::unique_ptr<Tool> new_edge_tool(const ToolContext& context) { return std::make_unique<EdgeTool>(context); }

}  // namespace terrain
