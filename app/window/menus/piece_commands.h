#pragma once

#include <QMenu>

#include "app/window/board/board_view.h"
#include "app/window/state/suggestion_model.h"

namespace terrain {

class PiecePicker;

/// What can be done to the selected square or loose piece, and the pickers that a click on the board opens.
class PieceCommands : public QObject {
  Q_OBJECT

 public:
  PieceCommands(Session& session, SuggestionModel& suggestion_model, BoardView& board, QMenu& menu);

  QAction* lock = nullptr;

 private:
  /// The selected loose piece, or else the uppermost in the selected square. Null if there is none.
  [[nodiscard]] const Piece* selected() const;
  void choose_for_selection();
  void choose_for_square(Square square);
  void choose_for_piece(Id id);
  void choose_for_place(Point place);
  void add_footer(PiecePicker& picker) const;

  void turn(Degrees by);
  void resize(double factor);
  void remove();
  void toggle_hill();
  void toggle_lock();
  void reroll();
  void rename();
  void refresh();

  Session& session_;
  SuggestionModel& suggestion_model_;
  BoardView& board_;
  QAction* choose_ = nullptr;
  QAction* add_ = nullptr;
  QAction* next_ = nullptr;
  QAction* hill_ = nullptr;
  QAction* remove_ = nullptr;
  QAction* carry_ = nullptr;
  QAction* reroll_ = nullptr;
  QAction* rename_ = nullptr;
  QAction* blocks_ = nullptr;
  /// Turning and resizing, which the pickers offer as well.
  std::vector<QAction*> adjustments_;
};

}  // namespace terrain
