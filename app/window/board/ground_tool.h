#pragma once

#include "app/window/board/tool.h"

namespace terrain {

/// Takes what is left: it turns and chooses cards, opens squares and bare ground, and pans a zoomed view.
class GroundTool : public Tool {
 public:
  using Tool::Tool;

  bool press(const Target& target, Point at) override;
  void drag(const Drag& drag) override;
  bool click(const Target& target, const QPoint& where) override;
  bool press_key(const QKeyEvent& event, std::optional<Point> way) override;
  [[nodiscard]] QString hint(const Target& target) const override;
};

}  // namespace terrain
