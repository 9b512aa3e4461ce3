#pragma once

#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>
#include <functional>

#include "app/window/kit/form_dialog.h"
#include "core/play/event.h"

namespace terrain {

/// Asks what an event is to be, before it has any tables.
class NewEventDialog : public FormDialog {
  Q_OBJECT

 public:
  /// `usual` gives an event with the player's settings as they are now, which `edit_collection` may change.
  NewEventDialog(std::function<Event()> usual, const std::function<void()>& edit_collection, QWidget& window);

  [[nodiscard]] Event planned() const;
  [[nodiscard]] int tables() const { return tables_->value(); }

 private:
  void show_settings();

  std::function<Event()> usual_;
  QLineEdit* name_;
  QSpinBox* tables_;
  QLabel* terrain_;
  QCheckBox* alike_;
  QCheckBox* symmetric_;
};

}  // namespace terrain
