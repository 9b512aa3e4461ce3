#pragma once

#include <QLabel>
#include <QScrollArea>

#include "app/window/panels/editor/piece_tile.h"

namespace terrain {

/// A picture of every piece that the board may have, by kind. The rule set's own come first.
class Palette : public QScrollArea {
  Q_OBJECT

 public:
  Palette(WindowParts& parts, QWidget* parent);

  /// Marks the selected piece, if there is one, and scrolls to it. With a brush, it has only what that tool can draw.
  void show_for(const Plan& plan, const Piece* selected, const std::optional<Brush>& brush);
  void search(const QString& words);
  /// The marked piece if it is on show, or else the first. Null where the search has found none.
  [[nodiscard]] PieceTile* first_tile() const;

 protected:
  void resizeEvent(QResizeEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  struct Group {
    TerrainKind kind;
    bool is_own;
    QLabel* title;
    std::vector<PieceTile*> tiles;
  };

  void fill(const Plan& plan);
  void add_group(const Plan& plan, const TerrainKind& kind, bool is_own);
  [[nodiscard]] std::vector<const Group*> groups_in_order() const;
  /// Those of its tiles that suit the search and the tool, the best first.
  [[nodiscard]] std::vector<PieceTile*> wanted_of(const Group& group) const;
  void lay_out();

  WindowParts& parts_;
  QWidget* sheet_ = new QWidget(this);
  QLabel* nothing_;
  std::vector<Group> groups_;
  /// What the tiles were made for.
  Shared<RuleSet> rule_set_;
  std::string ground_;
  std::string words_;
  Drawn drawn_ = Drawn::Never;
  /// In the order in which they lie.
  std::vector<PieceTile*> shown_;
};

}  // namespace terrain
