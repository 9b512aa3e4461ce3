#pragma once

#include <QWidget>
#include <array>
#include <optional>

#include "app/window/advice.h"
#include "app/window/animator.h"
#include "app/window/board/scene_painter.h"
#include "app/window/board/score_pill.h"

namespace terrain {

/// The table with its four scores. It shows the animator's frames and says what the player asks for.
/// board_view.cpp has the showing, and board_view_input.cpp the asking.
class BoardView : public QWidget {
  Q_OBJECT

 public:
  BoardView(Animator& animator, const Advice& advice, QWidget* parent);

  void set_shows_labels(bool shown);
  [[nodiscard]] const Viewport& viewport() const { return viewport_; }
  [[nodiscard]] QRect rect_of(Square square) const;
  [[nodiscard]] const Marks& marks() const { return marks_; }

  /// The square that keys and the Edit menu act on.
  [[nodiscard]] std::optional<Square> selected() const { return marks_.selected; }
  void select(std::optional<Square> square);
  /// Picks up the selected square's pieces, or puts down those that have been picked up.
  void pick_up_or_drop();

 signals:
  void asked(const terrain::Action& action, terrain::Motion motion);
  void square_chosen(terrain::Square square);
  void square_menu_asked(const QPoint& where);
  void route_menu_asked(const std::string& kind, const QPoint& where);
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

 private:
  /// What lies under the pointer. Of a card, a piece, a crossing and a route, only the uppermost is set.
  struct Target {
    std::optional<Square> square;
    bool face_down_card = false;
    std::optional<Id> piece;
    const Crossing* crossing = nullptr;
    const Route* route = nullptr;
  };
  struct Press {
    QPointF start;
    QPointF now;
    std::optional<Id> piece;
    bool drags = false;
  };

  [[nodiscard]] const Snapshot& state() const { return *animator_.reveal().after; }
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

  Animator& animator_;
  const Advice& advice_;
  std::array<ScorePill*, 4> pills_{};
  Viewport viewport_;
  ScenePainter scene_painter_;
  Marks marks_;
  bool shows_labels_ = true;
  std::optional<Press> press_;
};

}  // namespace terrain
