#pragma once

#include <QWidget>
#include <array>
#include <optional>

#include "app/window/animation/animator.h"
#include "app/window/board/camera.h"
#include "app/window/board/scene_painter.h"
#include "app/window/board/score_pill.h"
#include "app/window/board/tools.h"
#include "app/window/state/choice_model.h"
#include "app/window/state/suggestion_model.h"

namespace terrain {

/// The table with its four scores. It shows the animator's frames and says what the player asks for.
/// board_view_input.cpp finds what lies under the pointer, and passes the mouse and the keys on to the tools.
class BoardView : public QWidget {
  Q_OBJECT

 public:
  BoardView(Animator& animator, const SuggestionModel& suggestion_model, ChoiceModel& choice_model, QWidget* parent);

  void set_shows_labels(bool shown);
  [[nodiscard]] const Viewport& viewport() const { return viewport_; }
  [[nodiscard]] const Snapshot& state() const { return *animator_.reveal().after; }
  [[nodiscard]] QRect rect_of(Square square) const;
  [[nodiscard]] const Highlights& highlights() const { return highlights_; }

  void select(const Selection& selection);
  [[nodiscard]] std::optional<Square> selected() const { return selected_as<Square>(highlights_.selection); }
  [[nodiscard]] std::optional<Id> selected_piece() const { return selected_as<Id>(highlights_.selection); }
  /// Null where no route is selected.
  [[nodiscard]] const Route* selected_route() const;
  /// The place of the selected bend.
  [[nodiscard]] Point selected_bend() const;
  void select_next_piece() { piece_tool_.select_next(); }
  void select_next_route();
  /// Where a piece that is added would go: the last place that was clicked, or else the middle.
  [[nodiscard]] Point last_place() const { return last_place_.value_or(board().table.box().centre()); }
  [[nodiscard]] QRect on_screen(const Box& box) const;
  /// Picks up the selected square's pieces, or puts down those that have been picked up.
  void pick_up_or_drop();

  void set_measuring(bool measuring);
  void zoom(double factor) { camera_.zoom(factor, QRectF(rect()).center()); }
  /// `way` is in shares of the view's size.
  void pan(Point way) { camera_.pan({way.x * width(), way.y * height()}); }
  void fit() { camera_.fit(); }
  void set_quarter_turns(int turns);
  void set_sight(Overlay overlay, bool follows_pointer);
  [[nodiscard]] const SightWorker& sight_worker() const { return sight_worker_; }
  /// The square that the players' own roll or card is awaited for.
  void set_awaited(std::optional<Square> square);
  void set_spotlight(std::optional<Measurements> measurements);

  // What the tools work with.
  [[nodiscard]] const Board& board() const { return state().plan.board; }
  /// The board on show, which holds a piece that is being placed.
  [[nodiscard]] const Board& shown_board() const;
  [[nodiscard]] Highlights& highlights() { return highlights_; }
  [[nodiscard]] ChoiceModel& choice_model() { return choice_model_; }
  [[nodiscard]] Camera& camera() { return camera_; }
  [[nodiscard]] bool is_placing() const;
  [[nodiscard]] bool is_overriding() const { return suggestion_model_.overridden() != nullptr; }
  [[nodiscard]] bool is_face_down(Square square) const;
  void set_last_place(Point place) { last_place_ = place; }
  /// Works sight out for the board, with any piece that is being dragged where it now is.
  void update_sight();

 signals:
  void asked(const terrain::Action& action, terrain::Motion motion);
  void square_chosen(terrain::Square square);
  void piece_chosen(terrain::Id piece);
  void place_chosen(terrain::Point place);
  void square_menu_asked(const QPoint& where);
  void route_menu_asked(const QPoint& where);
  void objective_chosen();
  void measuring_ended();
  void crossing_menu_asked(const StepKey& key, const QPoint& where);
  void selection_changed();
  /// What a click or a key would do now, for the status bar.
  void hinted(const QString& hint);

 protected:
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  bool event(QEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void contextMenuEvent(QContextMenuEvent* event) override;
  void leaveEvent(QEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;

 private:
  struct Press {
    /// On the screen, and then on the table.
    QPointF place;
    Point at;
    /// The tool that has taken hold, if one has.
    Tool* tool = nullptr;
    bool drags = false;
  };

  /// In the order in which they are asked.
  [[nodiscard]] std::array<Tool*, 5> tools() {
    return {&tape_tool_, &route_tool_, &objective_tool_, &piece_tool_, &ground_tool_};
  }
  [[nodiscard]] const Preview* preview() const;
  [[nodiscard]] Box deck_box() const;
  void lay_out();
  void show_frame();

  [[nodiscard]] Target target_at(QPointF place) const;
  void point_at(QPointF place);
  void show_hint(const Target& target);
  void click(const Target& target, const QPoint& where);
  void let_go();
  /// Returns false where there was nothing to put back or to deselect.
  bool escape();
  bool pinch(const QEvent& event);
  void paint_sight_key(QPainter& painter) const;
  [[nodiscard]] const Snapshot* asked_preview() const;
  [[nodiscard]] Scene scene() const;

  Animator& animator_;
  const SuggestionModel& suggestion_model_;
  ChoiceModel& choice_model_;
  std::array<ScorePill*, 4> pills_{};
  SightWorker sight_worker_;
  Camera camera_;
  Viewport viewport_;
  int quarter_turns_ = 0;
  /// The labels as they are placed for a view on its side, and the snapshot that they are for.
  std::vector<Label> sideways_labels_;
  std::shared_ptr<const Snapshot> sideways_for_;
  ScenePainter scene_painter_;
  Highlights highlights_;
  bool shows_labels_ = true;
  TapeTool tape_tool_{*this};
  RouteTool route_tool_{*this};
  ObjectiveTool objective_tool_{*this};
  PieceTool piece_tool_{*this};
  GroundTool ground_tool_{*this};
  std::optional<Press> press_;
  std::optional<Point> last_place_;
  std::optional<Square> awaited_;
};

}  // namespace terrain
