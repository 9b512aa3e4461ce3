#pragma once

#include "app/window/board/tool.h"

namespace terrain {

/// The tape measure, which takes every press and arrow while it is out.
class TapeTool : public Tool {
 public:
  using Tool::Tool;

  bool press(const Target& target, Point at) override;
  void drag(const Drag& drag) override;

  bool press_key(const QKeyEvent& event, std::optional<Point> way) override;
  [[nodiscard]] QString hint(const Target& target) const override;

  void set_measuring(bool measuring);
};

}  // namespace terrain
