#pragma once

#include <QLabel>
#include <QScrollArea>
#include <vector>

#include "app/window/panels/editor/piece_tile.h"
#include "core/plan/plan.h"

namespace terrain {

/// A picture of every piece that the board may have, by kind.
class Palette : public QScrollArea {
  Q_OBJECT

 public:
  explicit Palette(QWidget* parent);

  /// Marks the selected piece, if there is one, and scrolls to it.
  void show_for(const Plan& plan, const Piece* selected, bool loose_first);
  void search(const QString& words);
  /// The marked piece if it is on show, or else the first. Null where the search has found none.
  [[nodiscard]] PieceTile* first_tile() const;

 signals:
  void considered(const std::optional<terrain::PieceChoice>& choice);
  void picked(const terrain::PieceChoice& choice);
  void dragged(const terrain::PieceChoice& choice, const QPoint& where);
  void dropped();

 protected:
  void resizeEvent(QResizeEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  struct Group {
    TerrainKind kind;
    QLabel* title;
    std::vector<PieceTile*> tiles;
  };

  void fill(const Plan& plan);
  void add_tile(Group& group, const PieceType& type);
  [[nodiscard]] std::vector<const Group*> groups_in_order() const;
  void lay_out();

  QWidget* sheet_ = new QWidget(this);
  QLabel* nothing_;
  std::vector<Group> groups_;
  /// What the tiles were made for.
  Shared<RuleSet> rule_set_;
  std::string ground_;
  std::string words_;
  bool loose_first_ = false;
  /// In the order in which they lie.
  std::vector<PieceTile*> shown_;
};

}  // namespace terrain
