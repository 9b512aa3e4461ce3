#pragma once

#include <memory>
#include <optional>

#include "app/window/board/board_requests.h"
#include "app/window/board/highlights.h"
#include "app/window/board/selection_model.h"
#include "app/window/kit/tr.h"

namespace terrain {

/// All that a tool may use.
struct ToolContext {
  const ShownPlan& shown;
  SelectionModel& selection;
  Highlights& highlights;
  BoardRequests& requests;
  Camera& camera;
};

/// The pointer's way since the button went down, on the table.
struct Drag {
  Point start;
  Point now;
  /// How far things snap, which is not at all while Ctrl is held.
  Inches reach = 0;

  [[nodiscard]] Point shift() const { return now - start; }
};

/// An arrow moves a thing by the small step, and with Ctrl by the large one.
inline constexpr Inches kSmallStep = 0.5;
inline constexpr Inches kLargeStep = 3;

/// A key that is pressed on the board.
struct BoardKey {
  /// That of an arrow, on the table.
  std::optional<Point> way;
  bool is_enter = false;
  bool is_escape = false;
  /// Backspace, or the keys that undo.
  bool takes_back = false;
  /// Shift and Ctrl, with either of which an arrow moves a thing and not the selection.
  bool is_small = false;
  bool is_large = false;

  [[nodiscard]] bool moves() const { return is_small || is_large; }
  [[nodiscard]] Inches step() const { return is_small ? kSmallStep : kLargeStep; }
};

/// Works one type of thing on the board, by mouse and by keyboard. It shows its work through the highlights.
/// Each is in the source file of its name.
class Tool : protected ToolContext {
 public:
  explicit Tool(const ToolContext& context) : ToolContext(context) {}
  Q_DISABLE_COPY_MOVE(Tool)
  virtual ~Tool() = default;

  /// The pointer is here, with no button down. Returns true where the tool is out, so that nothing else is lit.
  virtual bool hover(Point /*at*/, Inches /*reach*/) { return false; }
  /// Returns true to take hold of what is there, and so to be given any drag and drop that follow.
  virtual bool press(const Target& target, Point at) = 0;
  virtual void drag(const Drag& drag) = 0;
  virtual void drop(const Drag& /*drag*/) {}
  /// Returns false for a target that is not this tool's.
  virtual bool click(const Target& /*target*/) { return false; }
  /// Returns false for a key that is not this tool's.
  virtual bool press_key(const BoardKey& /*key*/) { return false; }
  /// What a click or a drag would do, or nothing for a target that is not this tool's.
  [[nodiscard]] virtual QString hint(const Target& target) const = 0;

 protected:
  [[nodiscard]] const Board& board() const { return shown.board(); }
  [[nodiscard]] const Plan& plan() const { return shown.state().plan; }
};

/// The tape measure, which takes every press and arrow while it is out.
std::unique_ptr<Tool> new_tape_tool(const ToolContext& context);
/// Draws a wall, a route or an area by its corners, and takes every press and arrow while it is out.
std::unique_ptr<Tool> new_drawing_tool(const ToolContext& context);
/// Puts down the piece that has been taken from the palette.
std::unique_ptr<Tool> new_adding_tool(const ToolContext& context);
/// Reshapes the selected wall or area by its edge.
std::unique_ptr<Tool> new_edge_tool(const ToolContext& context);
/// Turns, resizes and removes the selection by its handles.
std::unique_ptr<Tool> new_handle_tool(const ToolContext& context);
/// Selects and bends routes, and opens the menus of crossings.
std::unique_ptr<Tool> new_route_tool(const ToolContext& context);
/// Selects and shapes the shore.
std::unique_ptr<Tool> new_shore_tool(const ToolContext& context);
/// Moves objectives, drags zones by their borders, and turns the wind.
std::unique_ptr<Tool> new_marker_tool(const ToolContext& context);
/// Selects and moves pieces.
std::unique_ptr<Tool> new_piece_tool(const ToolContext& context);
/// Takes what is left: it turns and chooses cards, selects squares, and with a drag selects pieces or pans a zoomed
/// view.
std::unique_ptr<Tool> new_ground_tool(const ToolContext& context);

/// Picks up the selected square or loose piece, or swaps what has been picked up with it.
void pick_up_or_drop(const ToolContext& context);
/// The exchange of squares that doing so now would make.
std::optional<ExchangeSquares> exchange_under_way(const ToolContext& context);

}  // namespace terrain
