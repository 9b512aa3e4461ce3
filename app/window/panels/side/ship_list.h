#pragma once

#include <QLabel>
#include <QPushButton>

#include "app/window/panels/side/offer_button.h"
#include "app/window/state/session.h"

namespace terrain {

/// Each ship's record. A click on one aims the damage cards at it.
class ShipList : public QWidget {
  Q_OBJECT

 public:
  ShipList(Session& session, QWidget* parent);

  void show_ships(const Plan& plan);

 private:
  struct Row {
    QWidget* all;
    OfferButton* name;
    QWidget* detail;
    QLabel* stars;
    QLabel* damage;
    QLabel* struck;
  };

  void add_row();

  Session& session_;
  std::vector<Row> rows_;
};

}  // namespace terrain
