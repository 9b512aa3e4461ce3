#pragma once

#include <QMenu>
#include <functional>

#include "app/window/dialogs/files/file_commands.h"
#include "app/window/dialogs/find/gallery.h"
#include "app/window/kit/fields.h"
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

 private:
  QPushButton* new_command(const QString& text, const std::function<void()>& perform, const char* role = "");
  QPushButton* new_command(QAction& action, const QString& text);
  /// What is typed in it is taken when it is left, and comes back after a crash under `recovered_as`.
  QLineEdit* new_field(const char* id, const char* recovered_as, const QString& hint,
                       void (EventDialog::*take)(const std::string&));
  QWidget* new_side(const EventTools& tools);
  void refresh();
  void show_reports();
  void name_event(const std::string& name);
  void name_table(const std::string& name);
  void add_table();
  void deal_tables(const std::vector<std::size_t>& places);
  bool may_lose_edits(const QString& question, const QString& answer);
  void reroll();
  void deal_again();
  void remove();

  Session& session_;
  EventReports reports_;
  Gallery* gallery_ = with_name(new Gallery(this), "gallery", tr("Tables"));
  QLineEdit* name_ = new_field("name", "event-name", tr("The event’s name"), &EventDialog::name_event);
  QLabel* particulars_ = with_name(new_label("quiet", this), "particulars");
  QLabel* number_ = new_label("heading", this);
  QLineEdit* table_name_ = new_field("table-name", "table-name", tr("A name for this table"), &EventDialog::name_table);
  QPushButton* size_ = with_name(new_button("", this), "size");
  QLabel* standing_ = new_label("strong", this);
  QLabel* findings_ = with_name(new_label("", this), "findings");
  QLabel* shortfalls_ = with_name(new_label("", this), "shortfalls");
  QLabel* news_ = with_name(new_label("quiet", this), "news");
};

}  // namespace terrain
