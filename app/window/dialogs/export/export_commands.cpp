#include "app/window/dialogs/export/export_commands.h"

#include <QDir>

#include "app/export/file_io.h"
#include "app/export/pdf.h"
#include "app/render/map/map_margins.h"
#include "app/render/paint/paths.h"
#include "app/window/dialogs/export/export_dialog.h"
#include "app/window/dialogs/export/print_preview.h"
#include "app/window/kit/job_bar.h"
#include "app/window/kit/menu_items.h"
#include "app/window/kit/question.h"
#include "app/window/kit/unsaved_text.h"
#include "core/batch/board_search.h"

namespace terrain {
namespace {

/// With more than one board, balanced ones from the seeds that follow come after the first.
Pages pages_of_run(const Plan& first, int boards, const ExportOptions& options, QSizeF paper,
                   const PagesWatcher& watcher) {
  Pages pages = pages_of(first, options, paper);
  for (int board = 1; board < boards; ++board) {
    watcher(static_cast<double>(board) / boards);
    std::ranges::move(pages_of(following_board(first, static_cast<Seed>(board)), options, paper),
                      std::back_inserter(pages));
  }
  return pages;
}

QByteArray bytes_of(const Plan& plan, const ExportChoices& choices, const Progress& progress) {
  const ExportOptions options = choices.options_for(plan);
  if (choices.format() != Format::Pdf) return encoded(plan, choices.format(), options);
  const int boards = choices.product == Product::Sheet ? choices.boards : 1;
  const Pages pages =
      pages_of_run(plan, boards, options, options.paper_size(), [&](double share) { progress(share / 2); });
  return pdf_of(pages, options.paper, [&](double share) { progress(boards > 1 ? 0.5 + (share / 2) : share); });
}

}  // namespace

ExportCommands::ExportCommands(Session& session, Preferences& preferences, FileDialogs& dialogs, QMenu& menu,
                               QWidget& window)
    : session_(session), preferences_(preferences), dialogs_(dialogs), window_(window) {
  export_map = add_command(menu, tr("&Export…"), {QKeySequence(Qt::CTRL | Qt::Key_E)}, [this] { ask_and_export(); },
                           {.tip = tr("Write a set-up sheet, a picture of the map, or a spreadsheet")});
  print = add_command(menu, tr("&Print…"), {QKeySequence::Print},
                      [this] { print_sheets(preferences_.export_choices().options, 1); },
                      {.tip = tr("Preview and print the set-up sheet")});
  add_command(menu, tr("&Cards to cut out…"), {}, [this] { export_cards(); },
              {.visible = [this] { return session_.plan().rule_set->hooks.own_cards != nullptr; }});
  menu.addSeparator();
  progress_bar = new_job_bar(export_job_, tr("Exporting, %p%"), &window);
  connect(&export_job_, &Job::failed, &dialogs, &FileDialogs::report);
  connect(&export_job_, &Job::stopped, this,
          [this] { emit dialogs_.done(tr("The export was stopped, and nothing was written")); });
  UnsavedText::of(window).set_opener("export", [this](const QString&) { ask_and_export(); });
}

bool ExportCommands::may_quit() {
  return !export_job_.is_running() || confirm(window_, tr("An export is still being written. Stop it and quit?"));
}

void ExportCommands::ask_and_export() {
  if (export_job_.is_running()) {
    dialogs_.report(
        tr("The last export is still being written. Wait for it to end, or stop it at the foot of the window."));
    return;
  }
  UnsavedText::of(window_).finish_fields();
  const std::optional<ExportOrder> order = ask_for_export(session_.plan(), preferences_.export_choices(), window_);
  if (!order) return;
  const ExportChoices& choices = order->choices;
  session_.perform(order->words, Motion::Instant);
  if (order->is_for_printer) {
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
  const auto bytes = [plan = session_.plan(),
                      options = preferences_.export_choices().options](const Progress& progress) {
    return pdf_of(card_pages(plan, options.paper_size()), options.paper, progress);
  };
  if (dialogs_.wait_and_write(tr("Writing the cards"), path, bytes))
    emit dialogs_.done(
        tr("Wrote %1. Print it on both sides, turned on the long edge.").arg(QDir::toNativeSeparators(path)));
}

bool ExportCommands::print_sheets(const ExportOptions& options, int boards) {
  UnsavedText::of(window_).finish_fields();
  const Plan first = handed_out(session_.plan(), session_.document().event);
  const auto pages_for =
      std::bind_front(pages_of_run, first, boards, ExportChoices{Product::Sheet, options}.options_for(first));
  const QString title = boards > 1 ? tr("Print %1 sheets").arg(boards) : tr("Print the sheet");
  return preview_and_print({title, document_title(first), options.paper, pages_for}, dialogs_, window_);
}

}  // namespace terrain
