#include "app/window/dialogs/export/export_commands.h"

#include <QDir>
#include <QGuiApplication>
#include <QMessageBox>
#include <QPrintDialog>
#include <QPrintPreviewDialog>
#include <QPrinter>
#include <QScopeGuard>
#include <QTimer>
#include <QToolBar>
#include <QToolButton>

#include "app/export/file_io.h"
#include "app/export/kept_inputs.h"
#include "app/render/map/map_margins.h"
#include "app/render/paint/paths.h"
#include "app/window/dialogs/export/export_dialog.h"
#include "app/window/kit/form_dialog.h"
#include "app/window/kit/menu_items.h"
#include "app/window/kit/unsaved_text.h"
#include "core/base/errors.h"
#include "core/play/change_settings.h"

namespace terrain {

ExportCommands::ExportCommands(Session& session, Preferences& preferences, FileDialogs& dialogs, QMenu& menu,
                               QWidget& window)
    : export_job(new ExportJob(&window)),
      session_(session),
      preferences_(preferences),
      dialogs_(dialogs),
      window_(window) {
  export_map = add_command(menu, tr("&Export…"), {QKeySequence(Qt::CTRL | Qt::Key_E)}, [this] { ask_and_export(); });
  export_map->setToolTip(tr("Write a set-up sheet, a picture of the map, or a spreadsheet"));
  print = add_command(menu, tr("&Print…"), {QKeySequence::Print},
                      [this] { print_sheets(preferences_.export_choices().options, 1); });
  print->setToolTip(tr("Preview and print the set-up sheet"));
  QAction* cards = add_command(menu, tr("&Cards to cut out…"), {}, [this] { export_cards(); });
  const auto offer_cards = [this, cards] { cards->setVisible(session_.plan().rule_set->hooks.own_cards != nullptr); };
  connect(&session, &Session::changed, this, offer_cards);
  offer_cards();
  menu.addSeparator();
  connect(export_job, &ExportJob::ended, this, &ExportCommands::end_export);
  UnsavedText::of(window).set_opener("export", [this](const QString&) { ask_and_export(); });
}

bool ExportCommands::may_quit() {
  return !export_job->is_running() ||
         QMessageBox::question(&window_, tr("Terrain Planner"),
                               tr("An export is still being written. Stop it and quit?")) == QMessageBox::Yes;
}

void ExportCommands::ask_and_export() {
  if (export_job->is_running()) {
    dialogs_.report(
        tr("The last export is still being written. Wait for it to end, or stop it at the foot of the window."));
    return;
  }
  UnsavedText::of(window_).finish_fields();
  ExportDialog dialog(session_.plan(), preferences_.export_choices(), &window_);
  const int answer = dialog.exec();
  if (answer == QDialog::Rejected) return;
  const ExportChoices choices = dialog.choices();
  session_.perform(dialog.words(), Motion::Instant);
  if (answer == ExportDialog::kPrint) {
    if (print_sheets(choices.options, choices.boards)) preferences_.set_export_choices(choices);
  } else if (const QString path = dialogs_.ask_for_path(tr("Export"), ending_of(choices.format())); !path.isEmpty()) {
    running_export_ = choices;
    export_job->start(handed_out(session_.plan(), session_.document().event), choices, path);
  }
}

void ExportCommands::export_cards() {
  const QString path =
      dialogs_.ask_for_path(tr("Cards to cut out"), "pdf", to_qt(session_.plan().info().id) + "-to-cut-out");
  const auto write = [&] {
    PdfPack pack(preferences_.export_choices().options);
    pack.add_cards(session_.plan());
    write_file(path, pack.finish());
  };
  if (!path.isEmpty() && dialogs_.attempt(write))
    emit dialogs_.done(
        tr("Wrote %1. Print it on both sides, turned on the long edge.").arg(QDir::toNativeSeparators(path)));
}

void ExportCommands::end_export(const QString& path, const ExportJob::Ending& ending) {
  if (!ending.error.isEmpty()) {
    dialogs_.report(ending.error);
  } else if (ending.is_written) {
    preferences_.set_export_choices(running_export_);
    preferences_.set_folder_of(path);
    emit dialogs_.done(tr("Exported %1").arg(QDir::toNativeSeparators(path)));
  } else {
    emit dialogs_.done(tr("The export was stopped, and nothing was written"));
  }
}

bool ExportCommands::print_sheets(const ExportOptions& options, int boards) {
  UnsavedText::of(window_).finish_fields();
  std::vector<Plan> plans{handed_out(session_.plan(), session_.document().event)};
  for (int later = 1; later < boards; ++later)
    plans.push_back(following_board(plans.front(), static_cast<Seed>(later)));
  return preview_and_print(boards > 1 ? tr("Print %1 sheets").arg(boards) : tr("Print the sheet"),
                           document_title(plans.front()), options.paper,
                           [&](QSizeF paper) { return sheets_of(plans, options, paper); });
}

bool ExportCommands::ask_and_print(QPrinter& printer, const PagesForPaper& pages_for) {
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
  // The system's dialog does not open where there is no printer.
  const bool has_dialog = printer.outputFormat() == QPrinter::NativeFormat;
#else
  const bool has_dialog = true;
#endif
  if (has_dialog) {
    if (QPrintDialog(&printer, &frontmost(window_)).exec() != QDialog::Accepted) return false;
  } else {
    const QString path = dialogs_.ask_for_path(tr("Print to a file"), "pdf");
    if (path.isEmpty()) return false;
    printer.setOutputFileName(path);
  }
  const QString file = printer.outputFileName();
  const auto print_it = [&] {
    check_keeps_inputs(file, dialogs_.inputs() << session_.path());
    QGuiApplication::setOverrideCursor(Qt::WaitCursor);
    const QScopeGuard finished(&QGuiApplication::restoreOverrideCursor);
    print_job(printer, pages_for);
  };
  if (!dialogs_.attempt(print_it)) return false;
  emit dialogs_.done(file.isEmpty() ? tr("Sent to the printer") : tr("Wrote %1").arg(QDir::toNativeSeparators(file)));
  return true;
}

bool ExportCommands::preview_and_print(const QString& title, const QString& document_name, QPageSize::PageSizeId paper,
                                       const PagesForPaper& pages_for) {
  QPrinter printer(QPrinter::HighResolution);
  printer.setDocName(document_name);
  printer.setPageSize(QPageSize(paper));
  printer.setFullPage(true);
  QPrintPreviewDialog preview(&printer, &frontmost(window_));
  preview.setWindowTitle(title);
  preview.resize(window_.size() * 0.85);
  // Qt's own button for printing is a small picture at the end of the row, and reports no failure.
  for (QToolBar* bar : preview.findChildren<QToolBar*>()) {
    QAction* print_action = bar->actions().last();
    if (auto* button = qobject_cast<QToolButton*>(bar->widgetForAction(print_action)))
      button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    print_action->disconnect(&preview);
    connect(print_action, &QAction::triggered, this, [&] {
      if (ask_and_print(printer, pages_for)) preview.accept();
      // The next try starts from every page.
      printer.setPrintRange(QPrinter::AllPages);
    });
  }
  connect(&preview, &QPrintPreviewDialog::paintRequested, this, [&](QPrinter* device) {
    QGuiApplication::setOverrideCursor(Qt::WaitCursor);
    const QScopeGuard finished(&QGuiApplication::restoreOverrideCursor);
    try {
      print_pages(*device, pages_for);
    } catch (const UserError& error) {
      QTimer::singleShot(0, &preview, [this, message = QString::fromUtf8(error.what())] { dialogs_.report(message); });
    }
  });
  return preview.exec() == QDialog::Accepted;
}

}  // namespace terrain
