#include "app/window/dialogs/files/file_commands.h"

#include <QDir>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMessageBox>
#include <QPrintDialog>
#include <QPrintPreviewDialog>
#include <QPrinter>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QTimer>
#include <QToolBar>
#include <QToolButton>

#include "app/export/file_io.h"
#include "app/export/kept_inputs.h"
#include "app/export/numbered_files.h"
#include "app/export/pdf.h"
#include "app/render/map/map_margins.h"
#include "app/render/paint/paths.h"
#include "app/window/dialogs/export/export_dialog.h"
#include "app/window/dialogs/export/printing.h"
#include "app/window/dialogs/generator/generator_dialog.h"
#include "app/window/kit/form_dialog.h"
#include "app/window/kit/menu_items.h"
#include "app/window/kit/unsaved_text.h"
#include "app/window/kit/wording.h"
#include "core/base/errors.h"
#include "core/batch/event.h"
#include "core/rule_sets/registry.h"
#include "core/rules/rules_toml.h"

namespace terrain {

namespace {

Plan as_handed_out(const Session& session) {
  return session.planned_event() != nullptr ? with_events_name(session.plan(), *session.planned_event())
                                            : session.plan();
}

/// A generator as the player's file has it now, which may be newer than the board's.
Shared<RuleSet> latest_of(const Shared<RuleSet>& rule_set, const Preferences& preferences) {
  for (const OwnGenerator& own : rule_set->generator.empty() ? std::vector<OwnGenerator>() : preferences.generators()) {
    if (own.rule_set->info.id == rule_set->info.id) return own.rule_set;
  }
  return rule_set;
}

}  // namespace

FileCommands::FileCommands(Session& session, Preferences& preferences, QMenu& menu, QWidget& window)
    : export_job(new ExportJob(&window)), session_(session), preferences_(preferences), window_(window) {
  new_board =
      add_command(menu, tr("&New board"), {Qt::Key_N, QKeySequence::New}, [this] { start_board(fresh_seed()); });
  add_command(menu, tr("E&mpty board, to build by hand"), {QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_N)}, [this] {
    if (may_leave_board()) session_.begin(empty_plan(settings(), fresh_seed()));
  });
  fill_on_opening(*menu.addMenu(tr("R&ule set")), [this](QMenu& all) { fill_rule_sets(all); });
  add_command(menu, tr("&Open…"), {QKeySequence::Open}, [this] { ask_and_open(); });
  fill_on_opening(*menu.addMenu(tr("Open &recent")), [this](QMenu& recent) { fill_recent(recent); });
  menu.addSeparator();
  save_document = add_command(menu, tr("&Save"), {QKeySequence::Save}, [this] { save(session_.path()); });
  add_command(menu, tr("Save &as…"), {QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_S)}, [this] { save({}); });
  menu.addSeparator();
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
  quit = add_command(menu, tr("&Quit"), {QKeySequence(Qt::CTRL | Qt::Key_Q)}, [this] { window_.close(); });
  connect(&session, &Session::refused, this, &FileCommands::report);
  connect(export_job, &ExportJob::ended, this, &FileCommands::end_export);
  UnsavedText::of(window).set_opener("export", [this](const QString&) { ask_and_export(); });
  UnsavedText::of(window).set_opener("generator", [this](const QString& path) { show_generator(path); });
}

void FileCommands::report(const QString& message) { show_warning(window_, message); }

bool FileCommands::attempt(const std::function<void()>& work) {
  try {
    work();
    return true;
  } catch (const UserError& error) {
    report(QString::fromUtf8(error.what()));
    return false;
  }
}

bool FileCommands::may_leave_board() {
  UnsavedText::of(window_).finish_fields();
  if (!session_.has_unsaved_edits()) return true;
  QMessageBox box(QMessageBox::Question, tr("Terrain Planner"),
                  session_.planned_event() != nullptr ? tr("This event has changes that are not saved. Save it first?")
                                                      : tr("This board has changes that are not saved. Save it first?"),
                  QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &frontmost(window_));
  box.button(QMessageBox::Discard)->setText(tr("&Don’t save"));
  const int answer = box.exec();
  return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(session_.path()));
}

bool FileCommands::may_quit() {
  if (export_job->is_running() &&
      QMessageBox::question(&window_, tr("Terrain Planner"),
                            tr("An export is still being written. Stop it and quit?")) != QMessageBox::Yes)
    return false;
  return may_leave_board();
}

BoardSettings FileCommands::settings() const {
  // A table of an event may have been denied a route, or have a size of its own.
  BoardSettings settings =
      session_.planned_event() != nullptr ? session_.planned_event()->settings : settings_of(session_.plan());
  const Shared<RuleSet> own = preferences_.customised_rule_set(*latest_of(settings.rule_set, preferences_));
  if (own->generator != settings.rule_set->generator) return settings_of(preferences_.fresh_plan(*own));
  if (own->house_rules != settings.rule_set->house_rules) settings.max_gap = max_gap_under(*own);
  settings.rule_set = own;
  return settings;
}

void FileCommands::start_board(Seed seed) {
  if (may_leave_board()) session_.begin(new_plan(settings(), seed));
}

bool FileCommands::start_rule_set(const RuleSet& rule_set) {
  if (!may_leave_board()) return false;
  session_.begin(preferences_.fresh_plan(rule_set));
  emit rule_set_picked();
  return true;
}

void FileCommands::open(const QString& path) {
  if (is_generator_file(path)) {
    open_generator_file(path);
    return;
  }
  Input input;
  if (!attempt([&] { input = open_input(path, settings()); })) return;
  UnsavedText::of(window_).finish_fields();
  const bool had_edits = session_.has_unsaved_edits();
  if (!may_leave_board()) return;
  // The edits may just have been saved to this very file.
  if (had_edits && path != "-" && !attempt([&] { input = open_input(path, settings()); })) return;
  // A typed grid or a picture is the player's own file, which Save must not replace with a plan.
  session_.resume(input.document(),
                  input.form == Input::Form::Saved && path != "-" ? QFileInfo(path).absoluteFilePath() : QString(),
                  input.document());
  if (input.form != Input::Form::Saved) files_read_ << path;
  if (path != "-") preferences_.add_recent_file(path);
  if (input.event) {
    emit event_opened();
  } else if (input.note) {
    emit done(to_qt(*input.note));
  } else if (input.plan.rule_set != preferences_.customised_rule_set(*input.plan.rule_set)) {
    emit done(tr("This board keeps the terrain and the rules that it was made with. New boards use your own."));
  }
}

void FileCommands::paste(const QString& text) {
  Input input;
  if (attempt([&] { input = read_input(text.toStdString(), tr("The clipboard").toStdString(), settings()); }) &&
      may_leave_board()) {
    session_.resume(input.document(), {}, {});
    if (input.note) emit done(to_qt(*input.note));
  }
}

void FileCommands::open_generator_file(const QString& path) {
  std::string text;
  if (!attempt([&] { text = open_text(path); })) return;
  const QString whole = QFileInfo(path).absoluteFilePath();
  files_read_ << whole;
  try {
    const Shared<RuleSet> rule_set = generator_rule_set(text, QFileInfo(path).fileName().toStdString());
    if (!start_rule_set(*rule_set)) return;
    if (std::ranges::count(rule_sets(), rule_set) == 0) preferences_.keep_generator({whole, rule_set});
    preferences_.set_folder_of(path);
    emit done(tr("%1 is in the list of rule sets.").arg(to_qt(rule_set->info.name)));
  } catch (const FileError&) {
    show_generator(whole);
  }
}

void FileCommands::show_generator(const QString& path) {
  for (GeneratorDialog* shown : window_.findChildren<GeneratorDialog*>()) {
    if (shown->path() != path || !shown->isVisible()) continue;
    shown->raise();
    shown->activateWindow();
    return;
  }
  files_read_ << path;
  auto* dialog = new GeneratorDialog(path, preferences_, window_);
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  connect(dialog, &GeneratorDialog::chosen, this, [this](const Plan& plan) {
    if (!may_leave_board()) return;
    session_.begin(plan);
    emit rule_set_picked();
  });
  dialog->show();
}

void FileCommands::copy_generator(std::string_view text, const QString& name) {
  const QString path = ask_for_path(tr("Where to keep your generator"), "toml", name);
  if (path.isEmpty()) return;
  const std::string copy = renamed_generator(text, QFileInfo(path).completeBaseName().toStdString());
  if (!attempt([&] { write_file(path, QByteArray::fromStdString(copy)); })) return;
  preferences_.set_folder_of(path);
  show_generator(QFileInfo(path).absoluteFilePath());
}

void FileCommands::new_generator() { copy_generator(built_in_generator("example"), tr("My generator")); }

void FileCommands::edit_generator() {
  const Shared<RuleSet> rule_set = latest_of(session_.plan().rule_set, preferences_);
  for (const OwnGenerator& own : preferences_.generators()) {
    if (own.rule_set->info.id != rule_set->info.id || !QFileInfo::exists(own.path)) continue;
    show_generator(own.path);
    return;
  }
  copy_generator(rule_set->generator, tr("My %1").arg(to_qt(rule_set->info.name).toLower().replace('/', ' ')));
}

void FileCommands::fill_rule_sets(QMenu& menu) {
  const Shared<RuleSet> current = session_.plan().rule_set;
  bool is_listed = false;
  const auto add = [&](const Shared<RuleSet>& rule_set) {
    const bool is_current = rule_set->info.id == current->info.id;
    is_listed = is_listed || is_current;
    add_choice(menu, without_mnemonic(to_qt(rule_set->info.name)), is_current, [this, rule_set, current] {
      if (rule_set->info.id != current->info.id || rule_set->generator != current->generator) start_rule_set(*rule_set);
    });
  };
  std::ranges::for_each(rule_sets(), add);
  const bool is_built_in = is_listed;
  menu.addSeparator();
  for (const OwnGenerator& own : preferences_.generators()) add(own.rule_set);
  const bool is_own = is_listed && !is_built_in;
  if (!is_listed) add(current);
  menu.addSeparator();
  add_command(menu, tr("&New generator…"), {}, [this] { new_generator(); });
  if (!current->generator.empty()) add_command(menu, tr("&Edit this generator…"), {}, [this] { edit_generator(); });
  if (!is_own) return;
  add_command(menu, tr("&Take it off this list"), {}, [this, current] {
    preferences_.forget_generator(current->info.id);
    emit done(tr("%1 leaves the list with this board. Its file is not deleted.").arg(to_qt(current->info.name)));
  });
}

void FileCommands::fill_recent(QMenu& menu) {
  for (const QString& path : preferences_.recent_files()) {
    add_command(menu, without_mnemonic(QDir::toNativeSeparators(path)), {}, [this, path] { open(path); });
  }
  if (menu.isEmpty()) menu.addAction(tr("Nothing yet"))->setEnabled(false);
}

void FileCommands::ask_and_open() {
  const QString path = QFileDialog::getOpenFileName(
      &frontmost(window_), tr("Open a plan, an event, a map, a typed grid or a generator"), preferences_.folder(),
      tr("Plans, events, maps, grids and generators (*.terrain *.terrain-event *.png "
         "*.svg *.csv *.tsv *.txt *.md *.toml);;All files (*)"));
  if (!path.isEmpty()) open(path);
}

QString FileCommands::ask_for_file(const QString& title, const QString& filter) {
  QString path =
      QFileDialog::getOpenFileName(&frontmost(window_), title, preferences_.folder(), filter + tr(";;All files (*)"));
  if (!path.isEmpty()) files_read_ << path;
  return path;
}

QStringList FileCommands::inputs() const { return files_read_ + preferences_.generator_files(); }

QString FileCommands::ask_for_path(const QString& title, const QString& ending, QString name, std::size_t tables) {
  const std::optional<Seed> seed = session_.plan().seed;
  if (name.isEmpty()) name = QFileInfo(session_.path()).completeBaseName();
  if (const Event* event = session_.planned_event(); event != nullptr && name.isEmpty())
    name = event->name.empty() ? tr("event")
                               : to_qt(event->name).replace(QRegularExpression(R"([/\\:*?"<>|])"), " ").simplified();
  if (name.isEmpty()) name = seed ? tr("board-%1").arg(*seed) : tr("board");
  QFileDialog dialog(&frontmost(window_), title, preferences_.folder(), ending.toUpper() + " (*." + ending + ")");
  dialog.setAcceptMode(QFileDialog::AcceptSave);
  dialog.setOption(QFileDialog::DontConfirmOverwrite, tables > 0);
  dialog.selectFile(name + "." + ending);
  if (dialog.exec() != QDialog::Accepted) return {};
  QString path = dialog.selectedFiles().value(0);
  // The ending is added here, since a desktop's own dialog would add it after asking whether to replace the file.
  const bool has_ending = QFileInfo(path).suffix().toLower() == ending;
  if (!has_ending) path += "." + ending;
  QStringList unasked;
  const auto check = [&] {
    if (tables > 0) {
      unasked = checked_table_files(path, tables, inputs() << session_.path());
    } else {
      check_keeps_inputs(path, ending.startsWith(ending_of(Format::Plan)) ? inputs() : inputs() << session_.path());
      if (!has_ending && QFileInfo::exists(path)) unasked << path;
    }
  };
  if (!attempt(check)) return {};
  if (unasked.isEmpty()) return path;
  QMessageBox box(QMessageBox::Warning, title,
                  (unasked.size() == 1 ? tr("%1 exists already. Replace it?") : tr("%1 exist already. Replace them?"))
                      .arg(listed_files(unasked)),
                  QMessageBox::Yes | QMessageBox::No, &frontmost(window_));
  box.setTextFormat(Qt::PlainText);
  box.setDefaultButton(QMessageBox::No);
  return box.exec() == QMessageBox::Yes ? path : QString();
}

QString FileCommands::ask_about_changed_file(const QString& path) {
  QMessageBox box(
      QMessageBox::Warning, tr("Terrain Planner"),
      tr("%1 has changed since you opened or saved it, perhaps in another window.").arg(QFileInfo(path).fileName()),
      QMessageBox::Cancel, &frontmost(window_));
  box.setTextFormat(Qt::PlainText);
  box.setInformativeText(tr("Replacing it would lose those changes."));
  QPushButton* elsewhere = box.addButton(tr("Save under &another name…"), QMessageBox::AcceptRole);
  const QPushButton* replace = box.addButton(tr("&Replace it"), QMessageBox::DestructiveRole);
  box.setDefaultButton(elsewhere);
  box.exec();
  if (box.clickedButton() == elsewhere)
    return ask_where_to_save(tr("%1 (mine)").arg(QFileInfo(path).completeBaseName()));
  return box.clickedButton() == replace ? path : QString();
}

QString FileCommands::ask_where_to_save(const QString& name) {
  return session_.planned_event() != nullptr ? ask_for_path(tr("Save the event"), ending_of(Format::Event), name)
                                             : ask_for_path(tr("Save the plan"), ending_of(Format::Plan), name);
}

bool FileCommands::save(const QString& known_path) {
  UnsavedText::of(window_).finish_fields();
  QString path = known_path.isEmpty() ? ask_where_to_save({}) : known_path;
  if (!known_path.isEmpty() && session_.file_has_changed()) path = ask_about_changed_file(path);
  if (path.isEmpty()) return false;
  if (!attempt([&] { write_file(path, QByteArray::fromStdString(write_document(session_.document()))); })) return false;
  session_.mark_saved(path);
  preferences_.add_recent_file(path);
  emit done(tr("Saved %1").arg(QDir::toNativeSeparators(path)));
  return true;
}

void FileCommands::ask_and_export() {
  if (export_job->is_running()) {
    report(tr("The last export is still being written. Wait for it to end, or stop it at the foot of the window."));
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
  } else if (const QString path = ask_for_path(tr("Export"), ending_of(choices.format())); !path.isEmpty()) {
    running_export_ = choices;
    export_job->start(as_handed_out(session_), choices, path);
  }
}

void FileCommands::export_cards() {
  const QString path = ask_for_path(tr("Cards to cut out"), "pdf", to_qt(session_.plan().info().id) + "-to-cut-out");
  const auto write = [&] {
    PdfPack pack(preferences_.export_choices().options);
    pack.add_cards(session_.plan());
    write_file(path, pack.finish());
  };
  if (!path.isEmpty() && attempt(write))
    emit done(tr("Wrote %1. Print it on both sides, turned on the long edge.").arg(QDir::toNativeSeparators(path)));
}

void FileCommands::end_export(const QString& path, const ExportJob::Ending& ending) {
  if (!ending.error.isEmpty()) {
    report(ending.error);
  } else if (ending.is_written) {
    preferences_.set_export_choices(running_export_);
    preferences_.set_folder_of(path);
    emit done(tr("Exported %1").arg(QDir::toNativeSeparators(path)));
  } else {
    emit done(tr("The export was stopped, and nothing was written"));
  }
}

bool FileCommands::print_sheets(const ExportOptions& options, int boards) {
  UnsavedText::of(window_).finish_fields();
  std::vector<Plan> plans{as_handed_out(session_)};
  for (int later = 1; later < boards; ++later)
    plans.push_back(following_board(plans.front(), static_cast<Seed>(later)));
  return preview_and_print(boards > 1 ? tr("Print %1 sheets").arg(boards) : tr("Print the sheet"),
                           document_title(plans.front()), options.paper,
                           [&](QSizeF paper) { return sheets_of(plans, options, paper); });
}

bool FileCommands::ask_and_print(QPrinter& printer, const PagesForPaper& pages_for) {
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
  // The system's dialog does not open where there is no printer.
  const bool has_dialog = printer.outputFormat() == QPrinter::NativeFormat;
#else
  const bool has_dialog = true;
#endif
  if (has_dialog) {
    if (QPrintDialog(&printer, &frontmost(window_)).exec() != QDialog::Accepted) return false;
  } else {
    const QString path = ask_for_path(tr("Print to a file"), "pdf");
    if (path.isEmpty()) return false;
    printer.setOutputFileName(path);
  }
  const QString file = printer.outputFileName();
  const auto print_it = [&] {
    check_keeps_inputs(file, inputs() << session_.path());
    QGuiApplication::setOverrideCursor(Qt::WaitCursor);
    const QScopeGuard finished(&QGuiApplication::restoreOverrideCursor);
    print_job(printer, pages_for);
  };
  if (!attempt(print_it)) return false;
  emit done(file.isEmpty() ? tr("Sent to the printer") : tr("Wrote %1").arg(QDir::toNativeSeparators(file)));
  return true;
}

bool FileCommands::preview_and_print(const QString& title, const QString& document_name, QPageSize::PageSizeId paper,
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
      QTimer::singleShot(0, &preview, [this, message = QString::fromUtf8(error.what())] { report(message); });
    }
  });
  return preview.exec() == QDialog::Accepted;
}

}  // namespace terrain
