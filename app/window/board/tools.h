#pragma once

#include <memory>

#include "app/window/board/tool.h"
#include "core/play/actions.h"

/// Each tool is in the source file of its name.
namespace terrain {

/// The tape measure, which takes every press and arrow while it is out.
std::unique_ptr<Tool> new_tape_tool(const ToolContext& context);
/// Turns, resizes and removes the selection by its handles.
std::unique_ptr<Tool> new_handle_tool(const ToolContext& context);
/// Selects and bends routes, and opens the menus of crossings.
std::unique_ptr<Tool> new_route_tool(const ToolContext& context);
/// Selects and shapes the shore.
std::unique_ptr<Tool> new_shore_tool(const ToolContext& context);
/// Moves objectives, drags zones by their borders, and turns the wind.
std::unique_ptr<Tool> new_marker_tool(const ToolContext& context);
/// Takes what is left: it turns and chooses cards, selects squares, and with a drag selects pieces or pans a zoomed
/// view.
std::unique_ptr<Tool> new_ground_tool(const ToolContext& context, ChoiceModel& choices, Camera& camera);

/// Selects, moves and swaps pieces, whether they fill a square or lie loose.
class PieceTool : public Tool {
 public:
  using Tool::Tool;

  bool press(const Target& target, Point at) override;
  void drag(const Drag& drag) override;
  void drop(const Drag& drag) override;
  void let_go() override;
  bool click(const Target& target) override;
  bool press_key(const QKeyEvent& event, std::optional<Point> way) override;
  [[nodiscard]] QString hint(const Target& target) const override;

  /// Picks up what is selected, or puts down what has been picked up.
  void pick_up_or_drop();
  /// The exchange that letting go here would make.
  [[nodiscard]] std::optional<ExchangeSquares> exchange_under_way() const;

 private:
  void press_arrow_among_pieces(Point way, const QKeyEvent& event);
  void press_arrow_among_squares(Point way, const QKeyEvent& event);
  void move_together(Point way, const QKeyEvent& event);

  /// The piece that the last press took hold of, or its hill, and all that go along.
  Id held_{};
  std::vector<Id> group_;
  std::optional<Drag> drag_;
};

}  // namespace terrain
