#pragma once

#include <QDialog>
#include <QFutureWatcher>
#include <QLabel>
#include <QSpinBox>
#include <set>
#include "app/window/dialogs/files/file_commands.h"
#include "app/window/dialogs/find/gallery.h"
#include "core/batch/event.h"

namespace terrain {

/// The tables of an event. Any one of them can be opened in the window, and the event follows its edits.
class EventDialog : public QDialog {
  Q_OBJECT

 public:
  EventDialog(Session& session, const Preferences& preferences, FileCommands& files, QWidget& window);
  Q_DISABLE_COPY_MOVE(EventDialog)
  ~EventDialog() override;

  [[nodiscard]] const Event& planned() const { return event_; }

  /// An event, or with no tables, why there is none.
  struct Outcome {
    Event event;
    QString failure;
  };

 private:
  bool may_replace(const QString& choice_model, const QString& answer);
  void make();
  void take(const Outcome& outcome);
  [[nodiscard]] std::size_t selected() const { return static_cast<std::size_t>(std::max(0, gallery_->currentRow())); }
  void show_table(std::size_t index);
  [[nodiscard]] bool is_table_open() const { return opened_ == session_.history().board_number(); }
  void put_in_window(std::size_t index);
  void open_table();
  void follow_edit();
  void reroll();
  void export_pack();
  void save_plans();

  Session& session_;
  const Preferences& preferences_;
  FileCommands& files_;
  QSpinBox* count_;
  QPushButton* make_;
  Gallery* gallery_;
  QLabel* news_;
  /// The buttons that need an event.
  std::vector<QPushButton*> buttons_;
  Event event_;
  /// The board of the window's history that is one of this event's tables.
  std::optional<int> opened_;
  /// The tables that players have changed by hand.
  std::set<std::size_t> edited_;
  QFutureWatcher<Outcome> making_;
};

}  // namespace terrain
