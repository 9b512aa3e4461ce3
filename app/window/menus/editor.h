#pragma once

#include <QObject>
#include <cstdint>
#include <map>
#include <optional>

#include "app/window/board/board_view.h"
#include "app/window/state/advice_model.h"
#include "app/window/state/session.h"

namespace terrain {

/// The parts of the editor's page that a command can send the keys to.
enum class EditorPart : std::uint8_t { Palette, Search, Name, Pose };

/// Editing by hand: whether the palette is on show, and what picking from it would do.
class Editor : public QObject {
  Q_OBJECT

 public:
  Editor(Session& session, AdviceModel& advice_model, BoardView& board);

  [[nodiscard]] bool is_open() const { return is_open_ || is_overriding() || brush().has_value(); }
  [[nodiscard]] bool is_overriding() const { return session_.before_draft() != nullptr; }
  /// A pick from the palette adds a piece, whatever is selected.
  [[nodiscard]] bool is_adding() const { return is_adding_; }
  /// What the line tool or the area tool draws, while one is out.
  [[nodiscard]] std::optional<Brush> brush() const;
  /// Why the last edit did nothing, until the next.
  [[nodiscard]] const QString& note() const { return note_; }
  /// Which of the program's pieces made way for the last edit, until the next.
  [[nodiscard]] const QString& news() const { return news_; }

  void open(EditorPart part);
  /// With no place, a piece goes beside the selection, or else in the nearest empty square.
  void begin_adding(std::optional<Point> place = std::nullopt);
  void toggle_adding();
  /// Takes out the tool, with what it last drew.
  void begin_drawing(Drawn drawn);
  void set_brush(const Brush& brush);
  /// Puts away whatever tool is out, so that a click selects.
  void end_tools();
  /// Lets go of the selection. An override is kept or dropped.
  void close(bool keeps_override);
  /// Closes, unless players are overriding.
  void make_way();

  /// What picking this piece would do.
  [[nodiscard]] std::vector<Action> actions_for(const PieceChoice& choice) const;
  /// True where a click on this piece takes it in hand, as no place has been chosen for it.
  [[nodiscard]] bool takes_in_hand(const PieceChoice& choice) const;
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
  [[nodiscard]] bool is_empty_table() const;
  void put_tools_away();
  void clear_words();
  void announce();

  Session& session_;
  AdviceModel& advice_model_;
  BoardView& board_;
  SelectionModel& selection_;
  bool is_open_ = false;
  bool is_adding_ = false;
  /// What each tool last drew, under the rule set that is open.
  std::map<Drawn, Brush> brushes_;
  std::optional<Point> place_;
  QString note_;
  QString news_;
  /// As they were at the last change.
  Shared<RuleSet> rule_set_;
  bool was_overriding_ = false;
  bool was_finished_ = false;
  int board_number_ = 0;
};

}  // namespace terrain
