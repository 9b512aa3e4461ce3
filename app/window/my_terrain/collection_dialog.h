#pragma once

#include <QCheckBox>
#include <QDialog>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QTableWidget>
#include "app/window/commands/file_commands.h"
#include "core/rules/collection.h"

namespace terrain {

/// "My terrain": the pieces that the players own.
class CollectionDialog : public QDialog {
  Q_OBJECT

 public:
  /// With no collection it starts from a ready-made one for the plan's rule set.
  CollectionDialog(const Plan& plan, const std::optional<Collection>& collection, FileCommands& files, QWidget& window);

  /// Throws FileError, naming the row, for one that cannot be understood.
  [[nodiscard]] Collection collection() const;
  [[nodiscard]] bool is_used() const { return used_->isChecked(); }

  void accept() override;

 private:
  void show_collection(const Collection& collection);
  void add_row(const Owned& piece);
  void open_file();
  void export_file();

  const Rules& rules_;
  FileCommands& files_;
  QCheckBox* used_;
  QTableWidget* table_;
  std::map<std::string, QDoubleSpinBox*> routes_;
};

}  // namespace terrain
