#pragma once

#include <QObject>
#include <cstdint>
#include <optional>

#include "app/window/board/board_view.h"
#include "app/window/state/advice_model.h"
#include "app/window/state/session.h"

namespace terrain {

/// The parts of the editor's page that a command can send the keys to.
enum class EditorPart : std::uint8_t { Palette, Search, Name };

/// Editing by hand: whether the palette is on show, and what picking from it would do.
class Editor : public QObject {
  Q_OBJECT

 public:
  Editor(Session& session, AdviceModel& advice_model, BoardView& board);

  [[nodiscard]] bool is_open() const { return is_open_ || is_overriding(); }
  [[nodiscard]] bool is_overriding() const { return session_.before_draft() != nullptr; }
  /// A pick from the palette adds a piece, whatever is selected.
  [[nodiscard]] bool is_adding() const { return is_adding_; }
  /// Why the last edit did nothing, until the next.
  [[nodiscard]] const QString& note() const { return note_; }

  void open(EditorPart part);
  /// With no place, a piece goes beside the selection, or else in the nearest empty square.
  void begin_adding(std::optional<Point> place = std::nullopt);
  void toggle_adding();
  /// Lets go of the selection. An override is kept or dropped.
  void close(bool keeps_override);
  /// Closes, unless players are overriding.
  void make_way();

  /// What picking this piece would do.
  [[nodiscard]] std::vector<Action> actions_for(const PieceChoice& choice) const;
  void pick(const PieceChoice& choice);
  /// Makes the edits as one change, and selects what they add.
  void apply(const std::vector<Action>& actions, Motion motion = Motion::Animated);

 signals:
  void changed();
  void focus_asked(terrain::EditorPart part);

 private:
  void follow_session();
  void follow_selection();
  void select_newcomers(const Board& before, bool only_first);
  [[nodiscard]] Point place_for(const TerrainKind& kind) const;
  void announce();

  Session& session_;
  AdviceModel& advice_model_;
  BoardView& board_;
  SelectionModel& selection_;
  bool is_open_ = false;
  bool is_adding_ = false;
  /// The selected piece has only just been added, at a place that the program chose.
  bool is_unplaced_ = false;
  std::optional<Point> place_;
  QString note_;
  /// As they were at the last change.
  bool was_overriding_ = false;
  bool was_finished_ = false;
  int board_number_ = 0;
};

}  // namespace terrain
