#pragma once

#include "app/window/board/tool.h"
#include "core/play/actions.h"

/// Each tool is in the source file of its name.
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

/// Selects, moves and swaps pieces, whether they fill a square or lie loose.
class PieceTool : public Tool {
 public:
  using Tool::Tool;

  bool press(const Target& target, Point at) override;
  void drag(const Drag& drag) override;
  void drop(const Drag& drag) override;
  void let_go() override;
  bool click(const Target& target, const QPoint& where) override;
  bool press_key(const QKeyEvent& event, std::optional<Point> way) override;
  [[nodiscard]] QString hint(const Target& target) const override;

  /// Picks up what is selected, or puts down what has been picked up.
  void pick_up_or_drop();
  void select_next();
  /// The piece that is being dragged, and how far it has gone.
  [[nodiscard]] std::optional<std::pair<Id, Point>> dragged() const;
  /// The exchange that letting go here would make.
  [[nodiscard]] std::optional<ExchangeSquares> exchange_under_way() const;

 private:
  void press_arrow_among_pieces(Point way, Qt::KeyboardModifiers modifiers);
  void press_arrow_among_squares(Point way, Qt::KeyboardModifiers modifiers);

  Id held_{};
  std::optional<Drag> drag_;
};

/// The piece under the point, or the hill that it stands on, as they move together.
std::optional<Id> piece_at(const Board& board, Point at, std::optional<Id> ignored = std::nullopt);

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
