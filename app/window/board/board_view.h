#pragma once

#include <QWidget>
#include <array>
#include <optional>

#include "app/window/animation/animator.h"
#include "app/window/board/camera.h"
#include "app/window/board/pose_bar.h"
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
  /// Without them the table has all the room.
  void set_shows_scores(bool shown);
  [[nodiscard]] const Viewport& viewport() const { return viewport_; }
  [[nodiscard]] const Snapshot& state() const { return *animator_.reveal().after; }
  [[nodiscard]] QRect rect_of(Square square) const;
  [[nodiscard]] const Highlights& highlights() const { return highlights_; }

  /// board_view_selection.cpp keeps the selection.
  void select(const Selection& selection);
  void select_pieces(const std::vector<Id>& ids);
  /// Selects by keyboard, which keeps any pieces that are being gathered.
  void go_to(const Selection& selection);
  /// Keeps the selected pieces selected while the arrows go on to others.
  void gather();
  /// The selected square, or that of the selected piece.
  [[nodiscard]] std::optional<Square> selected() const;
  /// The piece that was selected last, or the uppermost in the selected square. Null if there is none.
  [[nodiscard]] const Piece* selected_piece() const;
  [[nodiscard]] std::vector<Id> selected_pieces() const;
  /// Shows the selected piece's size and direction beside it, for as long as it stays selected.
  void show_pose(Grip grip);
  void type_pose();
  /// Null where no route is selected.
  [[nodiscard]] const Route* selected_route() const;
  /// The place of the selected bend.
  [[nodiscard]] Point selected_bend() const;
  void select_next_piece() { piece_tool_.select_next(); }
  /// The shore comes after the last route.
  void select_next_route();
  [[nodiscard]] bool is_shore_selected() const { return std::holds_alternative<ShoreHandle>(highlights_.selection); }
  /// There are none without a coast.
  [[nodiscard]] Polyline shore_handles() const;
  /// Where a piece that is added would go: the last place that was clicked, or else the middle.
  [[nodiscard]] Point last_place() const { return last_place_.value_or(board().land.box().centre()); }
  [[nodiscard]] QRect on_screen(const Box& box) const;
  /// Picks up the selected square's pieces, or puts down those that have been picked up.
  void pick_up_or_drop();

  /// Shows a piece from the palette under the pointer, which is at `where` on the screen.
  void carry_in(const PieceChoice& choice, const QPoint& where);
  /// Adds the piece that is being carried in, if it is over the table and is wanted.
  void end_carrying_in(bool is_wanted);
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

  [[nodiscard]] bool is_face_down(Square square) const;
  void set_last_place(Point place) { last_place_ = place; }
  /// True while a click on open ground takes the selected piece there, as just after it is added.
  [[nodiscard]] bool click_moves() const { return click_moves_ && selected_pieces().size() == 1; }
  void set_click_moves(bool moves) { click_moves_ = moves; }
  /// Works sight out for the board, with any piece that is being dragged where it now is.
  void update_sight();

 signals:
  void asked(const terrain::Action& action, terrain::Motion motion);
  /// The pointer has selected something.
  void clicked_to_edit();
  void palette_asked();
  void grip_clicked(terrain::Grip grip);
  void scores_shown(const terrain::ScorePill::Reading& reading);
  void piece_menu_asked(const QPoint& where);
  void route_menu_asked(const QPoint& where);
  void shore_menu_asked(const QPoint& where);
  void zone_clicked();
  void wind_menu_asked(const QPoint& where);
  void objective_menu_asked(std::size_t objective, const QPoint& where);
  void measuring_ended();
  void crossing_menu_asked(const StepKey& key, const QPoint& where);
  void selection_changed();
  /// What a click or a key would do now, for the status bar.
  void hinted(const QString& hint);
  /// What has been typed could not be used.
  void objected(const QString& reason);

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
    bool extends = false;
  };

  /// In the order in which they are asked.
  [[nodiscard]] std::array<Tool*, 7> tools() {
    return {&tape_tool_, &handle_tool_, &route_tool_, &shore_tool_, &marker_tool_, &piece_tool_, &ground_tool_};
  }
  [[nodiscard]] const Preview* preview() const;
  [[nodiscard]] Box deck_box() const;
  void lay_out();
  void show_frame();
  void show_scores();
  /// Lets go of what is no longer on the board.
  void revise_selection();
  [[nodiscard]] Handles handles() const;
  void place_pose_bar();
  [[nodiscard]] std::optional<Id> piece_labelled_at(Point at) const;

  [[nodiscard]] Target target_at(QPointF place) const;
  /// Finds the crossing, the zone's border, the route or the shore that is at the target's place.
  void find_line(Target& target, Point at) const;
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
  bool shows_scores_ = true;
  TapeTool tape_tool_{*this};
  HandleTool handle_tool_{*this};
  RouteTool route_tool_{*this};
  ShoreTool shore_tool_{*this};
  MarkerTool marker_tool_{*this};
  PieceTool piece_tool_{*this};
  GroundTool ground_tool_{*this};
  PoseBar* pose_bar_ = new PoseBar(this);
  /// The handle whose field typing goes to, while the pose bar is wanted.
  std::optional<Grip> pose_grip_;
  std::optional<Grip> lit_grip_;
  bool is_gathering_ = false;
  bool click_moves_ = false;
  /// The square of the selected piece, which is selected instead if the piece goes.
  std::optional<Square> selected_square_;
  /// A piece from the palette, at the middle of the table, and where it is being held.
  struct CarriedIn {
    PieceChoice choice;
    Piece piece;
    std::optional<Point> at;
  };
  std::optional<CarriedIn> carried_in_;
  std::optional<Press> press_;
  std::optional<Point> last_place_;
  std::optional<Square> awaited_;
};

}  // namespace terrain
