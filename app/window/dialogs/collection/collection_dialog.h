#pragma once

#include <QCheckBox>
#include <QPlainTextEdit>
#include <QTableWidget>

#include "app/window/dialogs/files/file_dialogs.h"
#include "app/window/kit/fields.h"
#include "app/window/kit/form_dialog.h"
#include "core/io/collection_sheet/collection_sheet.h"

namespace terrain {

/// "My terrain": the pieces that the players own, each beside how it is understood.
class CollectionDialog : public FormDialog {
  Q_OBJECT

 public:
  /// Whose collection it is.
  enum class Owner : std::uint8_t { Player, Board, Event };

  CollectionDialog(const Plan& plan, const Collection& collection, bool is_used, Owner owner, FileDialogs& files,
                   QWidget& window);

  /// Throws FileError, which names every row that cannot be understood.
  [[nodiscard]] Collection collection() const;
  [[nodiscard]] bool is_used() const { return used_->isChecked(); }
  /// The name of the spreadsheet that has been opened, if one has.
  [[nodiscard]] const QString& file_name() const { return file_name_; }

 private:
  void set_up_table();
  QLayout* new_tools(const std::string& ground);
  [[nodiscard]] SheetRow row_at(int row) const;
  [[nodiscard]] Sheet sheet() const;
  /// Asks first, if rows have been typed since the sheet was shown.
  bool may_replace_rows();
  void show_sheet(const Sheet& sheet);
  void show_notes(const QString& text);
  void add_row(const SheetRow& row);
  /// Returns false for a row that cannot be understood.
  bool show_reading(int row);
  /// Returns the rows that cannot be understood.
  QList<int> show_readings();
  void open_file();
  void export_file();

  RuleTables rules_;
  /// The same, with any other kinds that the collection has.
  RuleTables known_;
  KindFinder kinds_;
  FileDialogs& files_;
  /// The players' own setting. A spreadsheet that has been opened keeps its cells in its own unit.
  Unit shown_unit_;
  QString file_name_;
  /// The rows as they were before any was typed.
  std::vector<SheetRow> shown_rows_;
  QCheckBox* used_ = new QCheckBox(tr("&Use only this terrain"), this);
  QComboBox* unit_ = with_name(new QComboBox(this), "unit");
  QLabel* news_ = with_name(new_label("quiet", this), "news");
  /// What was left out of the sheet that has been opened, and what was guessed.
  QPlainTextEdit* notes_ = with_name(new QPlainTextEdit(this), "notes", tr("What was left out or guessed"));
  QTableWidget* table_ = with_name(new QTableWidget(this), "", tr("Pieces"));
};

}  // namespace terrain
