#pragma once

#include "app/window/board/tool.h"

namespace terrain {

/// Bends routes, and opens the menus of routes and crossings.
class RouteTool : public Tool {
 public:
  using Tool::Tool;

  bool press(const Target& target, Point at) override;
  void drag(const Drag& drag) override;
  void drop(const Drag& drag) override;
  void let_go() override;
  bool click(const Target& target, const QPoint& where) override;
  bool press_key(const QKeyEvent& event, std::optional<Point> way) override;
  [[nodiscard]] QString hint(const Target& target) const override;

 private:
  void step_or_move(const Route& route, Point way, Qt::KeyboardModifiers modifiers);

  /// The route that the last press took hold of, if any, and the place on it.
  Id held_{};
  Point grip_;
};

}  // namespace terrain
