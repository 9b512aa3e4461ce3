#include "app/window/dialogs/files/file_dialogs.h"

#include <QFileDialog>
#include <QRegularExpression>

#include "app/export/file_io.h"
#include "app/export/kept_inputs.h"
#include "app/export/numbered_files.h"
#include "app/render/paint/paths.h"
#include "app/window/kit/form_dialog.h"
#include "app/window/kit/question.h"
#include "app/window/kit/wait_for.h"
#include "core/base/errors.h"

namespace terrain {

DocumentWords FileDialogs::words() const {
  if (session_.document().is_event)
    return {Format::Event, tr("event"), tr("Save the event"),
            tr("This event has changes that are not saved. Save it first?"),
            tr("The program did not close properly last time. This is the event as you left it.")};
  const std::optional<Seed> seed = session_.plan().seed;
  return {Format::Plan, seed ? tr("board-%1").arg(*seed) : tr("board"), tr("Save the plan"),
          tr("This board has changes that are not saved. Save it first?"),
          tr("The program did not close properly last time. This is the board as you left it.")};
}

void FileDialogs::report(const QString& message) { show_warning(window_, message); }

bool FileDialogs::attempt(const std::function<void()>& work) {
  try {
    work();
    return true;
  } catch (const UserError& error) {
    report(QString::fromUtf8(error.what()));
    return false;
  }
}

bool FileDialogs::wait_and_write(const QString& label, const QString& path,
                                 const std::function<QByteArray(const Progress&)>& make) {
  const auto write = [&](const Progress& progress) {
    const QByteArray bytes = make(progress);
    progress.check();
    write_file(path, bytes);
  };
  bool is_written = false;
  if (!path.isEmpty()) attempt([&] { is_written = wait_for(window_, label, write); });
  return is_written;
}

void FileDialogs::ask_and_write(const QString& title, const QString& ending, const QString& name,
                                const QByteArray& bytes) {
  wait_and_write(tr("Saving"), ask_for_path(title, ending, name), [&bytes](const Progress&) { return bytes; });
}

QString FileDialogs::ask_for_file(const QString& title, const QString& filter) {
  QString path =
      QFileDialog::getOpenFileName(&frontmost(window_), title, preferences_.folder(), filter + tr(";;All files (*)"));
  if (!path.isEmpty()) files_read_ << path;
  return path;
}

QString FileDialogs::ask_for_path(const QString& title, const QString& ending, QString name, std::size_t tables) {
  if (name.isEmpty()) name = QFileInfo(session_.path()).completeBaseName();
  if (name.isEmpty())
    name = to_qt(session_.document().event.name).replace(QRegularExpression(R"([/\\:*?"<>|])"), " ").simplified();
  if (name.isEmpty()) name = words().stem;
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
      unasked = checked_table_files(path, tables, kept_files());
    } else {
      check_keeps_inputs(path, ending.startsWith(ending_of(Format::Plan)) ? inputs() : kept_files());
      if (!has_ending && QFileInfo::exists(path)) unasked << path;
    }
  };
  if (!attempt(check)) return {};
  const QString question =
      unasked.size() == 1 ? tr("%1 exists already. Replace it?") : tr("%1 exist already. Replace them?");
  return unasked.isEmpty() || confirm(window_, question.arg(listed_files(unasked))) ? path : QString();
}

}  // namespace terrain
