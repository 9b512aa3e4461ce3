#pragma once

#include <QGridLayout>
#include <QPushButton>
#include <QWidget>
#include "core/play/stepping/own_dice.h"

namespace terrain {

/// A button for each thing that a die or a card can show, with the key that enters it.
class EntryPad : public QWidget {
  Q_OBJECT

 public:
  explicit EntryPad(QWidget* parent);

  /// With no prompt it is empty.
  void show_prompt(const Prompt* prompt, const RuleTables& rules);
  /// True for many more entries than a roll table has rows.
  [[nodiscard]] bool is_long() const;
  /// Only the keys are shown, for a screen that is read from afar.
  void set_terse(bool terse) { is_terse_ = terse; }

  [[nodiscard]] bool takes(const QString& key) const;
  void type(const QString& key);

 signals:
  void picked(const terrain::ManualAnswer& entry);

 private:
  [[nodiscard]] QString words_for(const ManualAnswer& entry) const;
  void fill();
  /// Takes the entry that has these keys, or waits for the rest of them.
  void enter(const std::string& keys);

  std::optional<Prompt> prompt_;
  const RuleTables* rules_ = nullptr;
  std::vector<ManualAnswer> all_;
  /// Those that have a button.
  std::vector<ManualAnswer> entries_;
  /// How a square card lies.
  int facing_ = 0;
  /// The first of a roll's two digits, once it has been typed.
  std::string typed_;
  bool is_terse_ = false;
  QGridLayout* grid_;
  QPushButton* turn_;
  std::vector<QPushButton*> buttons_;
};

}  // namespace terrain
