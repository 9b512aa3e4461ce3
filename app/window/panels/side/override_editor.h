#pragma once

#include <QFrame>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>
#include <vector>

#include "app/window/state/suggestion_model.h"

namespace terrain {

/// The chosen suggestion, opened up so that each of its changes can be altered or dropped.
class OverrideEditor : public QFrame {
  Q_OBJECT

 public:
  OverrideEditor(const Session& session, SuggestionModel& suggestion_model, QWidget* parent);

 private:
  struct Row {
    QWidget* whole;
    QPushButton* piece;
    QPushButton* square;
    QPushButton* drop;
    QLabel* effect;
  };

  void refresh();
  void add_row();
  void pick_piece(std::size_t change);
  void pick_square(std::size_t change);

  const Session& session_;
  SuggestionModel& suggestion_model_;
  QVBoxLayout* list_;
  std::vector<Row> rows_;
  QLabel* result_;
  QPushButton* apply_;
};

}  // namespace terrain
