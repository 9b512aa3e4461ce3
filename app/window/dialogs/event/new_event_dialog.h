#pragma once

#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>
#include <functional>

#include "app/window/kit/form_dialog.h"
#include "core/document/document.h"

namespace terrain {

/// Asks what an event is to be, before it has any tables.
class NewEventDialog : public FormDialog {
  Q_OBJECT

 public:
  /// Gives the event the collection that the player chooses, and its name.
  using CollectionChooser = std::function<void(Event&)>;

  /// `usual` has the player's settings, and no tables.
  NewEventDialog(Event usual, CollectionChooser choose, QWidget& window);

  void choose_collection();

  [[nodiscard]] Event planned() const;
  [[nodiscard]] int tables() const { return tables_->value(); }

 private:
  void show_settings();
  void restore_collection(const QStringList& name_and_csv);

  Event event_;
  CollectionChooser choose_;
  QLineEdit* name_;
  QSpinBox* tables_;
  QLabel* terrain_;
  QCheckBox* alike_;
  QCheckBox* symmetric_;
};

}  // namespace terrain
