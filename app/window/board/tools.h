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

/// Turns, resizes and removes the selection by its handles.
class HandleTool : public Tool {
 public:
  using Tool::Tool;
  bool press(const Target& target, Point at) override;
  void drag(const Drag& drag) override;
  void drop(const Drag& drag) override;
  void let_go() override;
  bool click(const Target& target) override;
  [[nodiscard]] QString hint(const Target& target) const override;

 private:
  [[nodiscard]] Reshaping reshaping_by(const Drag& drag) const;

  std::optional<Grip> held_;
};

/// Selects and bends routes, and opens the menus of crossings.
class RouteTool : public Tool {
 public:
  using Tool::Tool;

  bool press(const Target& target, Point at) override;
  void drag(const Drag& drag) override;
  void drop(const Drag& drag) override;
  void let_go() override;
  bool click(const Target& target) override;
  bool press_key(const QKeyEvent& event, std::optional<Point> way) override;
  [[nodiscard]] QString hint(const Target& target) const override;

 private:
  void step_or_move(const Route& route, Point way, const QKeyEvent& event);

  /// The route that the last press took hold of, if any, and the place on it.
  Id held_{};
  Point grip_;
};

/// Selects and shapes the shore.
class ShoreTool : public Tool {
 public:
  using Tool::Tool;

  bool press(const Target& target, Point at) override;
  void drag(const Drag& drag) override;
  void drop(const Drag& drag) override;
  void let_go() override;
  bool click(const Target& target) override;
  bool press_key(const QKeyEvent& event, std::optional<Point> way) override;
  [[nodiscard]] QString hint(const Target& target) const override;

 private:
  void select_near(Point place);
};

/// Moves objectives, drags zones by their borders, and turns the wind.
class MarkerTool : public Tool {
 public:
  using Tool::Tool;

  bool press(const Target& target, Point at) override;
  void drag(const Drag& drag) override;
  void drop(const Drag& drag) override;
  void let_go() override;
  bool click(const Target& target) override;
  [[nodiscard]] QString hint(const Target& target) const override;

 private:
  [[nodiscard]] SetMarkers markers_after(const Drag& drag) const;
  [[nodiscard]] Degrees wind_after(const Drag& drag) const;

  Target held_;
};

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

/// Takes what is left: it turns and chooses cards, selects squares, and with a drag selects pieces or pans a zoomed
/// view.
class GroundTool : public Tool {
 public:
  GroundTool(const ToolContext& context, ChoiceModel& choices, Camera& camera)
      : Tool(context), choices_(choices), camera_(camera) {}

  bool press(const Target& target, Point at) override;
  void drag(const Drag& drag) override;
  void drop(const Drag& drag) override;
  void let_go() override;
  bool click(const Target& target) override;
  bool press_key(const QKeyEvent& event, std::optional<Point> way) override;
  [[nodiscard]] QString hint(const Target& target) const override;

 private:
  [[nodiscard]] bool moves_piece_to(const Target& target) const;

  ChoiceModel& choices_;
  Camera& camera_;
  bool pans_ = false;
};

}  // namespace terrain
