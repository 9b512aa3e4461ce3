#pragma once

#include "app/window/kit/theme.h"
#include "app/window/panels/side/offer_button.h"
#include "app/window/state/choice_model.h"

namespace terrain {

/// A player's choices, with the chosen one marked. Those that do not fit are in a menu at the end, unless they are
/// made on the cards on the board.
class OfferList : public QWidget {
  Q_OBJECT

 public:
  OfferList(ChoiceModel& choice_model, QWidget* parent);

 private:
  void refresh();

  ChoiceModel& choice_model_;
  std::vector<OfferButton*> buttons_;
  /// The offer that each button stands for.
  std::vector<std::size_t> shown_;
  QPushButton* more_ = new_button("", this, "small");
};

}  // namespace terrain
