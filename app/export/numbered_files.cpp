#include "app/export/numbered_files.h"

#include <QFile>
#include <QFileInfo>
#include <QScopeGuard>

#include "app/export/file_io.h"
#include "app/export/formats.h"
#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/batch/event.h"

namespace terrain {
namespace {

/// A plan or a picture says which table it is. A spreadsheet is taken for one only while the numbers run on.
bool is_old_table(const QString& path, int number, bool runs_on) {
  if (!QFileInfo(path).isFile()) return false;
  if (format_of(path) == Format::Csv) return runs_on;
  try {
    return open_input(path, {}).plan.table_number == number;
  } catch (const UserError&) {
    return false;
  }
}

QStringList remove_further_tables(const QString& path, int last) {
  QStringList removed;
  for (int number = last + 1; number <= limits::kEventTables; ++number) {
    const QString old = with_suffix(path, QString::number(number));
    if (!is_old_table(old, number, removed.size() == number - last - 1)) continue;
    if (!QFile::remove(old))
      throw FileError(QObject::tr("The tables were written, but %1 is from an earlier export and could not be removed.")
                          .arg(source_name(old))
                          .toStdString());
    removed << old;
  }
  return removed;
}

}  // namespace

QStringList write_numbered_tables(const Event& event, const QString& path,
                                  const std::function<QByteArray(const Plan&)>& encode) {
  QStringList made;
  QStringList replaced;
  const auto remove_unfinished = qScopeGuard([&made] {
    for (const QString& file : made) QFile::remove(file);
  });
  for (std::size_t index = 0; index < event.tables.size(); ++index) {
    const QString file = with_suffix(path, QString::number(index + 1));
    const bool is_new = !QFile::exists(file);
    try {
      write_file(file, encode(with_events_name(opened_table(event, index), event)));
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
  return remove_further_tables(path, static_cast<int>(event.tables.size()));
}

}  // namespace terrain
