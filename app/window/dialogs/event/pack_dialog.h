#pragma once

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

#include "app/window/dialogs/export/export_commands.h"
#include "app/window/dialogs/export/export_preview.h"
#include "app/window/kit/form_dialog.h"

namespace terrain {

/// Asks for an event's date and notes, and how its pack is to be made, beside a preview of each page.
class PackDialog : public FormDialog {
  Q_OBJECT

 public:
  /// What `exec` returns for "Print".
  static constexpr int kPrint = 2;

  PackDialog(Document document, const ExportOptions& options, QWidget& window);

  [[nodiscard]] Document worded_document() const;
  [[nodiscard]] ExportOptions options() const;
  /// A PDF is the pack, and any other format a file for each table.
  [[nodiscard]] Format format() const;

 private:
  QComboBox* new_list(const char* name, const QStringList& items, int current);
  QLayout* new_pager();
  void refresh();
  void show_outlook();

  Document document_;
  ExportOptions options_;
  ExportPreview* preview_;
  QLabel* caption_;
  QLineEdit* date_;
  QPlainTextEdit* notes_;
  QComboBox* product_;
  QComboBox* style_;
  QComboBox* paper_;
  QPushButton* export_;
  QPushButton* print_ = nullptr;
  QPushButton* back_ = nullptr;
  QPushButton* on_ = nullptr;
  int page_ = 0;
};

/// Shows the dialog for the session's event, and then prints or writes what it asks for. Returns what was written, for
/// the player to read.
QString ask_and_make_pack(Session& session, Preferences& preferences, FileDialogs& files, ExportCommands& exports,
                          QWidget& window);

}  // namespace terrain
