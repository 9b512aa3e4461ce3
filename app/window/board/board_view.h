#pragma once

#include <QWidget>
#include <array>
#include <optional>

#include "app/window/board/board_input.h"
#include "app/window/board/scene_painter.h"
#include "app/window/board/score_pill.h"

namespace terrain {

/// Shows the table and its four scores, at each of the animator's frames.
class BoardView : public QWidget {
  Q_OBJECT

 public:
  BoardView(const ShownPlan& shown, QWidget* parent);

  [[nodiscard]] const ShownPlan& shown_plan() const { return shown_; }
  [[nodiscard]] const Snapshot& state() const { return shown_.state(); }
  [[nodiscard]] const Board& board() const { return shown_.board(); }
  [[nodiscard]] const SelectionModel& selection() const { return selection_; }
  [[nodiscard]] SelectionModel& selection() { return selection_; }
  [[nodiscard]] BoardInput& input() { return input_; }
  [[nodiscard]] BoardRequests& requests() { return requests_; }
  [[nodiscard]] Camera& camera() { return camera_; }
  [[nodiscard]] Viewport viewport() const { return camera_.viewport(); }
  [[nodiscard]] const Highlights& highlights() const { return highlights_; }
  /// False while anything is shown as it was, or is still to be drawn.
  [[nodiscard]] bool is_painted() const { return scene_painter_.is_finished() && !viewport().is_moving; }
  /// These measure from the corner of the whole screen.
  [[nodiscard]] QRect on_screen(const Box& box) const;
  [[nodiscard]] QPoint on_screen(Point place) const { return on_screen(Box{}.moved(place)).topLeft(); }

  void set_shows_labels(bool shown);
  /// Without them the table has all the room.
  void set_shows_scores(bool shown);
  void set_quarter_turns(int turns);
  void set_sight(Overlay overlay, bool follows_pointer);
  /// The square that the players' own roll or card is awaited for.
  void set_awaited(std::optional<Square> square);
  void set_spotlight(std::optional<Measurements> measurements);
  /// Takes the keys, for a command that they go on from, and shows any hint of how.
  void take_keys(const QString& hint = {});

 signals:
  void scores_shown(const terrain::ScorePill::Reading& reading);

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  void follow_selection();
  [[nodiscard]] Target target_at(QPointF place) const;
  [[nodiscard]] const Preview* preview() const;
  [[nodiscard]] Scene scene() const;
  [[nodiscard]] Handles handles() const;
  [[nodiscard]] Box deck_box() const;
  [[nodiscard]] bool shows_deck() const;
  void lay_out();
  void show_frame();
  void show_scores();
  void show_edge_grips();
  /// Works sight out for the board, with any piece that is being dragged where it now is.
  void update_sight();

  ShownPlan shown_;
  SelectionModel selection_{shown_};
  Highlights highlights_;
  BoardRequests requests_;
  Camera camera_;
  BoardInput input_{
      *this, {shown_, selection_, highlights_, requests_, camera_}, std::bind_front(&BoardView::target_at, this)};
  ScenePainter scene_painter_{[this] { update(); }};
  std::array<ScorePill*, 4> pills_{};
  /// The plan's underlay, and the picture that it gives.
  std::optional<Shared<std::string>> underlay_;
  QImage underlay_picture_;
  /// The labels as they are placed for a view on its side, and the snapshot that they are for.
  std::vector<Label> sideways_labels_;
  std::shared_ptr<const Snapshot> sideways_for_;
  std::optional<Square> awaited_;
  int quarter_turns_ = 0;
  bool shows_labels_ = true;
  bool shows_scores_ = true;
};

}  // namespace terrain
