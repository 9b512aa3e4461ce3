#pragma once

#include <QCheckBox>
#include <QFrame>
#include <QHBoxLayout>
#include <QLabel>
#include <optional>
#include <vector>

#include "app/window/dialogs/picker/piece_tile.h"
#include "core/analysis/balance/suggestions.h"
#include "core/plan/plan.h"

namespace terrain {

/// A pop-up of every piece, by kind, with what each kind would do to the two gaps. It deletes itself on closing.
class PiecePicker : public QFrame {
  Q_OBJECT

 public:
  struct Asks {
    QString title;
    /// It picks the piece for one change of this, and the gaps count the other changes too.
    Suggestion suggestion;
    std::size_t change = 0;
    bool offers_nothing = true;
  };

  PiecePicker(const Plan& plan, const Asks& asks, QWidget* parent);

  /// Adds a button for something else to do with the square, which leaves the picker open.
  void add_command(QAction& action);
  /// Adds a button for a menu of things to do that close the picker.
  void add_menu(const QList<QAction*>& actions);
  /// Lets the pick join what the square holds, if it has room for more.
  void offer_second_piece();
  /// Opens it next to this area of the screen, covering as little of it as it can.
  void show_beside(const QRect& area);

 signals:
  void considered(const std::optional<terrain::Suggestion>& suggestion);
  void picked(const terrain::Suggestion& suggestion);
  /// The player has put what the square holds on a hill, or taken it off.
  void hill_toggled(const terrain::Suggestion& suggestion);

 protected:
  void keyPressEvent(QKeyEvent* event) override;
  bool eventFilter(QObject* watched, QEvent* event) override;
  void hideEvent(QHideEvent* event) override;

 private:
  struct Group {
    /// Null for open ground.
    const TerrainKind* kind;
    QLabel* title;
    QLabel* effect;
  };
  struct Choice {
    PieceTile* tile;
    std::optional<PieceChoice> piece;
  };

  QWidget* add_group(const TerrainKind* kind);
  void add_tile(QHBoxLayout& row, const std::optional<PieceChoice>& piece);
  [[nodiscard]] Suggestion with(const std::optional<PieceChoice>& piece) const;
  void show_effects();

  Board board_;
  const RuleTables& rules_;
  bool has_points_;
  std::vector<TerrainKind> kinds_;
  Suggestion suggestion_;
  std::size_t change_;
  QCheckBox* on_hill_;
  QCheckBox* as_well_;
  QHBoxLayout* footer_;
  std::vector<Group> groups_;
  std::vector<Choice> choices_;
};

}  // namespace terrain
