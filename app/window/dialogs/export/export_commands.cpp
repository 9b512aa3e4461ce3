#include "app/window/dialogs/export/export_commands.h"

#include <QDir>
#include <QMessageBox>

#include "app/export/file_io.h"
#include "app/export/pdf.h"
#include "app/render/map/map_margins.h"
#include "app/render/paint/paths.h"
#include "app/window/dialogs/export/export_dialog.h"
#include "app/window/dialogs/export/print_preview.h"
#include "app/window/kit/job_bar.h"
#include "app/window/kit/menu_items.h"
#include "app/window/kit/unsaved_text.h"
#include "app/window/kit/wait_for.h"
#include "core/batch/board_search.h"
#include "core/play/set_up/change_settings.h"

namespace terrain {
namespace {

Plan board_in_run(const Plan& first, int place) {
  return place == 0 ? first : following_board(first, static_cast<Seed>(place));
}

QByteArray bytes_of(const Plan& plan, const ExportChoices& choices, const Progress& progress) {
  const ExportOptions options = choices.options_for(plan);
  if (choices.format() != Format::Pdf) return encoded(plan, choices.format(), options);
  const int boards = choices.product == Product::Sheet ? choices.boards : 1;
  Pages run;
  for (int board = 0; board < boards; ++board) {
    progress(0.5 * board / boards);
    add_to_run(run, board_in_run(plan, board), options, boards - board - 1);
  }
  return pdf_of(run, options.paper, [&](double share) { progress(boards > 1 ? 0.5 + (share / 2) : share); });
}

}  // namespace

ExportCommands::ExportCommands(Session& session, Preferences& preferences, FileDialogs& dialogs, QMenu& menu,
                               QWidget& window)
    : session_(session), preferences_(preferences), dialogs_(dialogs), window_(window) {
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
  progress_bar = new_job_bar(export_job_, tr("Exporting, %p%"), &window);
  connect(&export_job_, &Job::failed, &dialogs, &FileDialogs::report);
  connect(&export_job_, &Job::stopped, this,
          [this] { emit dialogs_.done(tr("The export was stopped, and nothing was written")); });
  UnsavedText::of(window).set_opener("export", [this](const QString&) { ask_and_export(); });
}

bool ExportCommands::may_quit() {
  return !export_job_.is_running() ||
         QMessageBox::question(&window_, tr("Terrain Planner"),
                               tr("An export is still being written. Stop it and quit?")) == QMessageBox::Yes;
}

void ExportCommands::ask_and_export() {
  if (export_job_.is_running()) {
    dialogs_.report(
        tr("The last export is still being written. Wait for it to end, or stop it at the foot of the window."));
    return;
  }
  UnsavedText::of(window_).finish_fields();
  ExportDialog dialog(session_.plan(), preferences_.export_choices(), window_);
  const int answer = dialog.exec();
  if (answer == QDialog::Rejected) return;
  const ExportChoices choices = dialog.choices();
  session_.perform(dialog.words(), Motion::Instant);
  if (answer == ExportDialog::kPrint) {
    if (print_sheets(choices.options, choices.boards)) preferences_.set_export_choices(choices);
  } else if (const QString path = dialogs_.ask_for_path(tr("Export"), ending_of(choices.format())); !path.isEmpty()) {
    start_export(choices, path);
  }
}

void ExportCommands::start_export(const ExportChoices& choices, const QString& path) {
  const auto write = [plan = handed_out(session_.plan(), session_.document().event), choices,
                      path](const Progress& progress) {
    check_writable(path);
    const QByteArray bytes = bytes_of(plan, choices, progress);
    progress.check();
    write_file(path, bytes);
    return path;
  };
  export_job_.start(write, [this, choices](const QString& written) {
    preferences_.set_export_choices(choices);
    preferences_.set_folder_of(written);
    emit dialogs_.done(tr("Exported %1").arg(QDir::toNativeSeparators(written)));
  });
}

void ExportCommands::export_cards() {
  const QString path =
      dialogs_.ask_for_path(tr("Cards to cut out"), "pdf", to_qt(session_.plan().info().id) + "-to-cut-out");
  if (path.isEmpty()) return;
  const auto write = [&path, plan = session_.plan(),
                      options = preferences_.export_choices().options](const Progress& progress) {
    write_file(path, pdf_of(card_pages(plan, options.paper_size()), options.paper, progress));
  };
  dialogs_.attempt([&] {
    if (wait_for(window_, tr("Writing the cards"), write))
      emit dialogs_.done(
          tr("Wrote %1. Print it on both sides, turned on the long edge.").arg(QDir::toNativeSeparators(path)));
  });
}

bool ExportCommands::print_sheets(const ExportOptions& options, int boards) {
  UnsavedText::of(window_).finish_fields();
  const Plan first = handed_out(session_.plan(), session_.document().event);
  const ExportOptions for_sheet = ExportChoices{Product::Sheet, options}.options_for(first);
  const auto pages_for = [first, for_sheet, boards](QSizeF paper, const PagesWatcher& watcher) {
    Pages sheets;
    for (int board = 0; board < boards; ++board) {
      watcher(static_cast<double>(board) / boards);
      std::ranges::move(pages_of(board_in_run(first, board), for_sheet, paper), std::back_inserter(sheets));
    }
    return sheets;
  };
  const QString title = boards > 1 ? tr("Print %1 sheets").arg(boards) : tr("Print the sheet");
  return preview_and_print({title, document_title(first), options.paper, pages_for}, dialogs_, session_, window_);
}

}  // namespace terrain
