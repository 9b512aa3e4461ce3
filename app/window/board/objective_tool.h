#pragma once

#include "app/window/board/tool.h"

namespace terrain {

/// Moves objectives.
class ObjectiveTool : public Tool {
 public:
  using Tool::Tool;

  bool press(const Target& target, Point at) override;
  void drag(const Drag& drag) override;
  void drop(const Drag& drag) override;
  void let_go() override;
  bool click(const Target& target, const QPoint& where) override;
  [[nodiscard]] QString hint(const Target& target) const override;

 private:
  std::size_t held_ = 0;
};

}  // namespace terrain
