#pragma once

#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <functional>

#include "app/window/dialogs/files/file_commands.h"
#include "app/window/dialogs/find/gallery.h"
#include "app/window/state/event_reports.h"

namespace terrain {

/// The window's own commands that the view of an event offers too.
struct EventTools {
  QAction& undo;
  QAction& redo;
  QAction& collection;
  QAction& rules;
  std::function<void(QMenu&)> fill_sizes;
  /// Returns what was written, for the player to read.
  std::function<QString()> make_pack;
};

/// Every table of the session's event, side by side. The one that is picked is the one that the window has open.
class EventDialog : public QDialog {
  Q_OBJECT

 public:
  EventDialog(Session& session, const FileCommands& files, const EventTools& tools, QWidget& window);
  Q_DISABLE_COPY_MOVE(EventDialog)
  /// Hiding takes a name that is being typed, which needs the members.
  ~EventDialog() override { hide(); }

  [[nodiscard]] const EventReports& reports() const { return reports_; }

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  QPushButton* new_command(const QString& text, const std::function<void()>& perform, const char* role = "");
  QPushButton* new_command(QAction& action, const QString& text);
  QLayout* new_heading(const EventTools& tools, QAction& save);
  QWidget* new_side(const EventTools& tools);
  void refresh();
  void show_reports();
  void add_table();
  void deal_tables(const std::vector<std::size_t>& places);
  bool may_lose_edits(const QString& question, const QString& answer);
  void reroll();
  void deal_again();
  void remove();

  Session& session_;
  EventReports reports_;
  Gallery* gallery_;
  QLineEdit* name_;
  QLabel* particulars_;
  QLabel* number_;
  QLineEdit* table_name_;
  QPushButton* size_;
  QLabel* standing_;
  QLabel* findings_;
  QLabel* shortfalls_;
  QLabel* news_;
};

}  // namespace terrain
