#pragma once

#include <functional>

#include "app/window/state/preferences.h"
#include "app/window/state/session.h"

namespace terrain {

/// How a document is saved and spoken of, which differs between a plan and an event.
struct DocumentWords {
  Format format;
  /// For a file, where the document has no name.
  QString stem;
  QString save_title;
  QString unsaved;
  QString recovered;
};

/// Asks which file to read or write, and says how that went. No output may replace a file that has been read.
class FileDialogs : public QObject {
  Q_OBJECT

 public:
  FileDialogs(const Session& session, const Preferences& preferences, QWidget& window)
      : session_(session), preferences_(preferences), window_(window) {}

  /// Asks where to write a file with this ending, or a numbered one for each of so many tables, and whether to replace
  /// any that exist. The answer is empty if the player thinks better of it, or a file that was read would be replaced.
  QString ask_for_path(const QString& title, const QString& ending, QString name = {}, std::size_t tables = 0);
  /// Asks where, and writes the bytes there.
  void ask_and_write(const QString& title, const QString& ending, const QString& name, const QByteArray& bytes);
  /// Asks for a file to read. The answer is empty if the player thinks better of it.
  QString ask_for_file(const QString& title, const QString& filter);
  /// For a file that is read without `ask_for_file`.
  void keep_from_outputs(const QString& path) { files_read_ << path; }
  /// The files that no output may replace. Only saving may replace the document's own.
  [[nodiscard]] QStringList kept_files() const { return inputs() << session_.path(); }

  /// For the open document.
  [[nodiscard]] DocumentWords words() const;

  void report(const QString& message);
  /// Runs the work, and reports its error if it has one.
  bool attempt(const std::function<void()>& work);
  /// Makes the bytes off the window's thread, and writes them. Returns false if that fails, which is reported, or is
  /// stopped.
  bool wait_and_write(const QString& label, const QString& path,
                      const std::function<QByteArray(const Progress&)>& make);

 signals:
  /// For the status bar.
  void done(const QString& what);

 private:
  [[nodiscard]] QStringList inputs() const { return files_read_ + preferences_.generator_files(); }

  const Session& session_;
  const Preferences& preferences_;
  QWidget& window_;
  /// The pictures, grids, sheets and rules that have been read in this run.
  QStringList files_read_;
};

}  // namespace terrain
