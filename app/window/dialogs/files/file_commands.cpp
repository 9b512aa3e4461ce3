#include "app/window/dialogs/files/file_commands.h"

#include <QDir>
#include <QFileDialog>

#include "app/export/file_io.h"
#include "app/render/paint/paths.h"
#include "app/window/kit/form_dialog.h"
#include "app/window/kit/menu_items.h"
#include "app/window/kit/question.h"
#include "app/window/kit/unsaved_text.h"
#include "app/window/kit/wait_for.h"
#include "core/base/errors.h"
#include "core/play/set_up/change_settings.h"

namespace terrain {
namespace {

/// True when the file no longer holds what was last read from it or saved to it.
bool has_changed_on_disk(const Session::SavedFile& file) {
  try {
    return QFileInfo(file.path).isFile() &&
           write_document(open_input(file.path, {}).document) != write_document(file.document);
  } catch (const UserError&) {
    return true;
  }
}

}  // namespace

FileCommands::FileCommands(Session& session, Preferences& preferences, QMenu& menu, QWidget& window)
    : dialogs(session, preferences, window), session_(session), preferences_(preferences), window_(window) {
  new_board = add_command(menu, tr("&New board"), {Qt::Key_N, QKeySequence::New},
                          [this] { start_board(session_.next_seed()); });
  add_command(menu, tr("E&mpty board, to build by hand"), {QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_N)}, [this] {
    if (may_leave_board()) session_.begin(empty_plan(settings(), session_.next_seed()));
  });
  rule_sets = menu.addMenu(tr("R&ule set"));
  add_command(menu, tr("&Open…"), {QKeySequence::Open}, [this] { ask_and_open(); });
  add_menu(menu, tr("Open &recent"), [this](QMenu& recent) {
    for (const QString& path : preferences_.recent_files())
      add_command(recent, without_mnemonic(QDir::toNativeSeparators(path)), {}, [this, path] { open(path); });
    if (recent.isEmpty()) recent.addAction(tr("Nothing yet"))->setEnabled(false);
  });
  menu.addSeparator();
  save_document = add_command(menu, tr("&Save"), {QKeySequence::Save}, [this] { save(session_.path()); });
  add_command(menu, tr("Save &as…"), {QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_S)}, [this] { save({}); });
  menu.addSeparator();
  quit = add_command(menu, tr("&Quit"), {QKeySequence(Qt::CTRL | Qt::Key_Q)}, [this] { window_.close(); });
}

bool FileCommands::may_leave_board() {
  UnsavedText::of(window_).finish_fields();
  if (!session_.has_unsaved_edits()) return true;
  const std::optional<std::size_t> answer =
      ask_question(window_, {.text = dialogs.words().unsaved,
                             .answers = {{tr("&Save")}, {tr("&Don’t save"), QMessageBox::DestructiveRole}},
                             .usual = 0});
  return answer == 1 || (answer == 0 && save(session_.path()));
}

BoardSettings FileCommands::settings() const {
  BoardSettings settings = settings_of(session_.document());
  const Shared<RuleSet> own = preferences_.customised_rule_set(*preferences_.latest_of(settings.rule_set));
  if (own->generator != settings.rule_set->generator) return preferences_.settings_for(*own);
  if (own->house_rules != settings.rule_set->house_rules) settings.max_gap = max_gap_under(*own);
  settings.rule_set = own;
  return settings;
}

void FileCommands::start_board(Seed seed) {
  if (may_leave_board()) session_.begin(new_plan(settings(), seed));
}

std::optional<Input> FileCommands::read(const std::function<Input(const BoardSettings&)>& reader) {
  std::optional<Input> input;
  dialogs.attempt([&] {
    input = wait_for_result(window_, tr("Opening"), [shared = Shared(reader), usual = settings()](const Progress&) {
      return (*shared)(usual);
    });
  });
  return input;
}

void FileCommands::open(const QString& path) {
  if (is_generator_file(path)) {
    emit generator_opened(path);
    return;
  }
  const auto reader = [path](const BoardSettings& usual) { return open_input(path, usual); };
  std::optional<Input> input = read(reader);
  if (!input) return;
  UnsavedText::of(window_).finish_fields();
  const bool had_edits = session_.has_unsaved_edits();
  if (!may_leave_board()) return;
  // The edits may just have been saved to this very file.
  if (had_edits && path != "-") input = read(reader);
  if (!input) return;
  // A typed grid or a picture is the player's own file, which Save must not replace with a plan.
  const bool is_saved = input->form == Input::Form::Saved;
  const QString home = is_saved && path != "-" ? QFileInfo(path).absoluteFilePath() : QString();
  if (!session_.begin(input->document, {home, input->document})) return;
  if (!is_saved) dialogs.keep_from_outputs(path);
  if (path != "-") preferences_.add_recent_file(path);
  if (input->document.is_event) {
    emit event_opened();
  } else if (input->note) {
    emit dialogs.done(to_qt(*input->note));
  } else if (session_.plan().rule_set != preferences_.customised_rule_set(*session_.plan().rule_set)) {
    emit dialogs.done(tr("This board keeps the terrain and the rules that it was made with. New boards use your own."));
  }
}

void FileCommands::paste(const QString& text) {
  const std::optional<Input> input = read([text](const BoardSettings& usual) {
    return read_input(text.toStdString(), tr("The clipboard").toStdString(), usual);
  });
  if (input && may_leave_board() && session_.begin(input->document) && input->note)
    emit dialogs.done(to_qt(*input->note));
}

void FileCommands::ask_and_open() {
  const QString path = QFileDialog::getOpenFileName(
      &frontmost(window_), tr("Open a plan, an event, a map, a layout, a typed grid or a generator"),
      preferences_.folder(),
      tr("Plans, events, maps, grids and generators (*.terrain *.terrain-event *.png "
         "*.svg *.csv *.tsv *.txt *.md *.toml);;All files (*)"));
  if (!path.isEmpty()) open(path);
}

QString FileCommands::ask_about_changed_file(const QString& path) {
  const QFileInfo file(path);
  const std::optional<std::size_t> answer = ask_question(
      window_,
      {.text = tr("%1 has changed since you opened or saved it, perhaps in another window.").arg(file.fileName()),
       .details = tr("Replacing it would lose those changes."),
       .answers = {{tr("Save under &another name…")}, {tr("&Replace it"), QMessageBox::DestructiveRole}},
       .usual = 0,
       .icon = QMessageBox::Warning});
  if (answer == 0) return ask_where_to_save(tr("%1 (mine)").arg(file.completeBaseName()));
  return answer ? path : QString();
}

QString FileCommands::ask_where_to_save(const QString& name) {
  return dialogs.ask_for_path(dialogs.words().save_title, ending_of(dialogs.words().format), name);
}

bool FileCommands::save(const QString& known_path) {
  UnsavedText::of(window_).finish_fields();
  const std::optional<bool> has_changed =
      wait_for_result(window_, tr("Saving"), [file = session_.file(), known_path](const Progress&) {
        return !known_path.isEmpty() && has_changed_on_disk(file);
      });
  if (!has_changed) return false;
  QString path = known_path.isEmpty() ? ask_where_to_save({}) : known_path;
  if (*has_changed) path = ask_about_changed_file(path);
  const auto bytes = [document = session_.document()](const Progress&) {
    return QByteArray::fromStdString(write_document(document));
  };
  if (!dialogs.wait_and_write(tr("Saving"), path, bytes)) return false;
  session_.mark_saved(path);
  preferences_.add_recent_file(path);
  emit dialogs.done(tr("Saved %1").arg(QDir::toNativeSeparators(path)));
  return true;
}

}  // namespace terrain
