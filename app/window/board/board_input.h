#pragma once

#include <QContextMenuEvent>
#include <QMouseEvent>
#include <QWidget>
#include <functional>

#include "app/window/board/tool.h"

namespace terrain {

/// Takes the mouse, the keys and the gestures of the board's view. It offers each press, click, key and hint to the
/// tools in turn, until one takes it.
class BoardInput : public QObject, public ToolContext {
  Q_OBJECT

 public:
  /// `target_at` says what lies at a place in the view.
  BoardInput(QWidget& view, const ToolContext& context, std::function<Target(QPointF)> target_at);

  [[nodiscard]] bool is_dragging() const { return press_ && press_->drags; }
  /// Forgets any press or drag.
  void let_go();
  void set_measuring(bool measuring);
  /// Takes out the line tool or the area tool, or with no brush puts it away.
  void set_brush(const std::optional<Brush>& brush);
  /// Has a piece from the palette follow the pointer until it is put down. With none, the hand is emptied.
  void take_up(const std::optional<PieceChoice>& choice);
  /// These are for a drag that began on the palette.
  void carry_in(const QMouseEvent& event);
  void drop_carried_in();

 signals:
  /// The highlights are different.
  void changed();
  /// Pieces have been dragged further, or put back.
  void drag_changed();

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  struct Press {
    /// On the screen, and then on the table.
    QPointF place;
    Point at;
    Target target;
    /// The tool that has taken hold, if one has.
    Tool* tool = nullptr;
    bool drags = false;
  };

  void press(const QMouseEvent& event);
  void move(QPointF place);
  void release(const QMouseEvent& event);
  void click(const Target& target);
  void ask_for_menu(const QContextMenuEvent& event);
  void point_at(QPointF place);
  /// Tells the tools where the pointer is, and returns true if one of them is out.
  bool hover(QPointF place);
  [[nodiscard]] Drag drag_to(Point start, QPointF place) const;
  void show_hint(const Target& target);
  /// Each returns false for an event that is not the board's.
  bool offer_key(const BoardKey& key);
  bool press_key(QKeyEvent& event);
  bool move_camera(const QEvent& event);
  /// Returns false where there was nothing to put back or to deselect.
  bool escape();

  QWidget& view_;
  std::function<Target(QPointF)> target_at_;
  /// In the order in which they are asked.
  std::vector<std::unique_ptr<Tool>> tools_;
  std::optional<Press> press_;
  /// Ctrl was up at the last event of the mouse.
  bool snaps_ = true;
};

}  // namespace terrain
