#pragma once

#include <QLabel>
#include <QMainWindow>
#include <memory>

#include "app/window/menus/window_parts.h"
#include "app/window/panels/table_mode/modes.h"
#include "app/window/state/recovery.h"

namespace terrain {

/// Assembles the parts of the window. It opens on a fresh board that is ready to step, or on the one that a crash left.
class MainWindow : public QMainWindow {
  Q_OBJECT

 public:
  explicit MainWindow(const SeedSource& seeds);
  Q_DISABLE_COPY_MOVE(MainWindow)
  ~MainWindow() override;

  void open(const QString& path);
  [[nodiscard]] const Session& session() const { return parts_.session; }
  [[nodiscard]] Session& session() { return parts_.session; }
  [[nodiscard]] const Animator& animator() const { return parts_.animator; }
  [[nodiscard]] const AdviceModel& advice_model() const { return parts_.advice_model; }
  [[nodiscard]] const SidesModel& sides_model() const { return parts_.sides_model; }

 protected:
  void closeEvent(QCloseEvent* event) override;
  void dragEnterEvent(QDragEnterEvent* event) override;
  void dropEvent(QDropEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  /// Watches the whole application.
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  void assemble(const QMenu& help_menu);
  bool may_quit();
  void show_hint(const QString& hint);
  void show_title();

  WindowParts parts_;
  Recovery recovery_{parts_.session, parts_.unsaved_text, parts_.preferences, *this};
  QLabel* hint_ = new QLabel(this);
  std::unique_ptr<Modes> modes_;
};

}  // namespace terrain
