#pragma once

#include <QObject>
#include <vector>

#include "app/window/board/selection.h"
#include "app/window/board/shown_plan.h"

namespace terrain {

/// What is selected on the board.
class SelectionModel : public QObject {
  Q_OBJECT

 public:
  explicit SelectionModel(const ShownPlan& shown) : shown_(shown) {}

  [[nodiscard]] const Selection& current() const { return current_; }
  /// The pieces that are selected besides.
  [[nodiscard]] const std::vector<Id>& others() const { return others_; }
  /// The selected square, or that of the selected piece.
  [[nodiscard]] std::optional<Square> square() const;
  /// The piece that was selected last, or the uppermost in the selected square. Null if there is none.
  [[nodiscard]] const Piece* piece() const;
  [[nodiscard]] std::vector<Id> pieces() const;
  /// Null where no route is selected.
  [[nodiscard]] const Route* route() const;
  /// The place of the selected bend.
  [[nodiscard]] Point bend() const;
  [[nodiscard]] bool is_shore() const { return std::holds_alternative<ShoreHandle>(current_); }
  /// There are none without a coast.
  [[nodiscard]] Polyline shore_handles() const;

  void select(const Selection& selection);
  void select_pieces(const std::vector<Id>& ids);
  /// Selects by keyboard, which keeps any pieces that are being gathered.
  void go_to(const Selection& selection);
  /// Selects a bend that is being dragged, which is announced only when it is dropped.
  void hold(RouteBend bend);
  /// Keeps the selected pieces selected while the arrows go on to others.
  void gather();
  void select_next_piece();
  /// The shore comes after the last route.
  void select_next_route();
  /// Lets go of what is no longer on the board.
  void revise();

  /// Where a piece that is added would go: the last place that was clicked, or else the middle.
  [[nodiscard]] Point last_place() const { return last_place_.value_or(board().land.box().centre()); }
  void set_last_place(Point place) { last_place_ = place; }
  /// True while a click on open ground takes the selected piece there, as while a suggestion is on trial.
  [[nodiscard]] bool click_moves() const { return click_moves_ && pieces().size() == 1; }
  void set_click_moves(bool moves) { click_moves_ = moves; }
  /// The arrow keys work on the grip of the selected piece's edge that is nearest to this place, if one is given.
  void hold_edge(std::optional<Point> place);
  [[nodiscard]] std::optional<Point> edge_place() const { return edge_place_; }

 signals:
  void changed();

 private:
  [[nodiscard]] const Board& board() const { return shown_.board(); }

  const ShownPlan& shown_;
  Selection current_;
  std::vector<Id> others_;
  std::optional<Point> last_place_;
  /// The square of the selected piece, which is selected instead if the piece goes.
  std::optional<Square> last_square_;
  std::optional<Point> edge_place_;
  bool is_gathering_ = false;
  bool click_moves_ = false;
};

}  // namespace terrain
