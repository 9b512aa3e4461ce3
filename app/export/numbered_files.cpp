#include "app/export/numbered_files.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QScopeGuard>

#include "app/export/file_io.h"
#include "app/export/kept_inputs.h"
#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/base/text.h"

namespace terrain {

bool is_taken(const QString& path) { return QFileInfo::exists(path) || QFileInfo(path).isSymLink(); }

std::map<Seed, QString> existing_numbered_files(const QString& path) {
  std::map<Seed, QString> files;
  for (const QString& name : QFileInfo(path).dir().entryList(QDir::AllEntries | QDir::Hidden | QDir::System)) {
    bool is_number = false;
    const Seed number = name.section('.', -2, -2).section('-', -1).toUInt(&is_number);
    // The file system decides whether the case of the name matters.
    const QString file = with_suffix(path, QString::number(number));
    if (is_number && is_taken(file)) files[number] = file;
  }
  return files;
}

QStringList checked_table_files(const QString& path, std::size_t tables, const QStringList& inputs) {
  check_writable(with_suffix(path, "1"));
  QStringList replaced;
  for (const auto& [number, file] : existing_numbered_files(path)) {
    if (number == 0 || number > tables) continue;
    check_writable(file);
    check_keeps_inputs(file, inputs);
    replaced << file;
  }
  return replaced;
}

QString leftovers_text(const QString& path, std::size_t tables) {
  QStringList left;
  for (const auto& [number, file] : existing_numbered_files(path)) {
    if (number > tables && number <= limits::kEventTables) left << file;
  }
  if (left.isEmpty()) return {};
  return (left.size() == 1 ? QObject::tr("%1 was there already, and is not one of these tables.")
                           : QObject::tr("%1 were there already, and are not among these tables."))
      .arg(listed_files(left));
}

QString listed_files(const QStringList& paths) {
  std::vector<std::string> names;
  for (const QString& path : paths) names.push_back(QFileInfo(path).fileName().toStdString());
  return QString::fromStdString(listed(names, "and"));
}

void write_numbered_tables(const Document& document, const QString& path,
                           const std::function<QByteArray(const Plan&)>& encode) {
  QStringList made;
  QStringList replaced;
  const auto remove_unfinished = qScopeGuard([&made] {
    for (const QString& file : made) QFile::remove(file);
  });
  for (std::size_t index = 0; index < document.tables.size(); ++index) {
    const QString file = with_suffix(path, QString::number(index + 1));
    const bool is_new = !is_taken(file);
    try {
      write_file(file, encode(handed_out(opened_table(document, index), document.event)));
    } catch (const FileError& error) {
      const QString rest =
          replaced.isEmpty()
              ? QObject::tr("No table has been written.")
              : QObject::tr("By then the export had replaced %1, so the files do not all belong together.")
                    .arg(replaced.join(", "));
      throw FileError(error.what() + (" " + rest).toStdString());
    }
    if (is_new) made << file;
    if (!is_new) replaced << QFileInfo(file).fileName();
  }
  made.clear();
}

}  // namespace terrain
