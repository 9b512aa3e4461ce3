#pragma once

#include <QWidget>
#include <array>
#include <optional>

#include "app/window/animation/animator.h"
#include "app/window/board/camera.h"
#include "app/window/board/scene_painter.h"
#include "app/window/board/score_pill.h"
#include "app/window/state/choice_model.h"
#include "app/window/state/suggestion_model.h"

namespace terrain {

/// The table with its four scores. It shows the animator's frames and says what the player asks for.
/// board_view.cpp has the showing, board_view_mouse.cpp and board_view_keys.cpp the asking, and board_view_tools.cpp
/// the routes' handles, the tape measure and the view.
class BoardView : public QWidget {
  Q_OBJECT

 public:
  BoardView(Animator& animator, const SuggestionModel& suggestion_model, ChoiceModel& choice_model, QWidget* parent);

  void set_shows_labels(bool shown);
  [[nodiscard]] const Viewport& viewport() const { return viewport_; }
  [[nodiscard]] const Snapshot& state() const { return *animator_.reveal().after; }
  [[nodiscard]] QRect rect_of(Square square) const;
  [[nodiscard]] const Highlights& highlights() const { return highlights_; }

  /// The square that keys and the Edit menu act on.
  [[nodiscard]] std::optional<Square> selected() const { return highlights_.selected; }
  void select(std::optional<Square> square);
  /// The same for a loose piece. Only one of the two is ever selected.
  [[nodiscard]] std::optional<Id> selected_piece() const { return highlights_.selected_piece; }
  void select_piece(std::optional<Id> piece);
  void select_next_piece();
  /// Where a piece that is added would go: the last place that was clicked, or else the middle.
  [[nodiscard]] Point last_place() const { return last_place_.value_or(board().table.box().centre()); }
  [[nodiscard]] QRect on_screen(const Box& box) const;
  /// Picks up the selected square's pieces, or puts down those that have been picked up.
  void pick_up_or_drop();

  /// The same for a route, and one of its bends. It is the only selection, if there is one.
  [[nodiscard]] const Route* selected_route() const {
    return board().find_route(highlights_.selected_route.value_or(Id{}));
  }
  void select_route(Id route, std::size_t bend);
  void select_next_route();
  /// The place of the selected bend.
  [[nodiscard]] Point selected_bend() const;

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
  void set_spotlight(std::optional<PieceMeasurements> placing);

 signals:
  void asked(const terrain::Action& action, terrain::Motion motion);
  void square_chosen(terrain::Square square);
  void piece_chosen(terrain::Id piece);
  void place_chosen(terrain::Point place);
  void square_menu_asked(const QPoint& where);
  void route_menu_asked(const QPoint& where);
  void objective_chosen();
  void measuring_ended();
  void crossing_menu_asked(const std::string& key, const QPoint& where);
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
  /// What lies under the pointer. Of a card, a piece, a crossing and a route, only the uppermost is set.
  struct Target {
    /// Empty off the table.
    std::optional<Point> place;
    std::optional<Square> square;
    /// The card there, if it is face down or a click may choose it.
    std::optional<Square> card;
    std::optional<Id> piece;
    const Crossing* crossing = nullptr;
    const Route* route = nullptr;
    std::optional<std::size_t> objective;
  };
  struct Press {
    QPointF start;
    QPointF now;
    std::optional<Id> piece;
    bool drags = false;
    /// What else may be dragged: a route, by this place on it, or an objective.
    std::optional<std::pair<Id, Point>> route = std::nullopt;
    std::optional<std::size_t> objective = std::nullopt;
  };

  [[nodiscard]] const Board& board() const { return state().plan.board; }
  [[nodiscard]] const Preview* preview() const;
  [[nodiscard]] Box deck_box() const;
  void lay_out();
  void show_frame();

  [[nodiscard]] bool is_face_down(Square square) const;
  [[nodiscard]] Target target_at(QPointF place) const;
  /// The exchange that letting go of the dragged piece here would make.
  [[nodiscard]] std::optional<ExchangeSquares> exchange_under_way() const;
  void point_at(QPointF place);
  void click(const Target& target, const QPoint& where);
  void drop(const Press& press);
  void press_arrow(Square step, Qt::KeyboardModifiers modifiers);
  void press_arrow_among_pieces(Point way, Qt::KeyboardModifiers modifiers);
  void press_enter();
  /// The place on a route that a press here takes hold of: a bend that is on show, or else the line itself.
  [[nodiscard]] std::optional<std::pair<Id, Point>> grip_at(QPointF place) const;
  /// Follows a drag of anything but a piece.
  void drag_tool(Press& press, QPointF to);
  void drop_tool(const Press& press);
  void press_arrow_on_route(Point way, Qt::KeyboardModifiers modifiers);
  /// Returns false for a key that is not the tape measure's.
  bool press_key_on_tape(const QKeyEvent& event, std::optional<Point> way);
  bool pinch(const QEvent& event);
  void tell_selection();
  /// Works sight out for the board, with any piece that is being dragged where it now is.
  void update_sight();
  void paint_sight_key(QPainter& painter) const;
  [[nodiscard]] QString hint_for(const Target& target) const;
  [[nodiscard]] bool is_placing() const;
  /// The board on show, which holds a piece that is being placed.
  [[nodiscard]] const Board& shown_board() const;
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
  std::optional<Press> press_;
  std::optional<Point> last_place_;
  std::optional<Square> awaited_;
};

}  // namespace terrain
