#pragma once

#include <QByteArray>
#include <QString>
#include <QStringList>
#include <functional>
#include <map>

#include "core/document/document.h"

/// For the path NAME.png, the numbered files are NAME-1.png, NAME-2.png and so on.
namespace terrain {

/// True where something has this name, even a link that leads nowhere.
bool is_taken(const QString& path);

/// Those that exist, by their numbers.
std::map<Seed, QString> existing_numbered_files(const QString& path);

/// The files that so many tables would replace. Throws FileError if one is among `inputs` or cannot be written.
QStringList checked_table_files(const QString& path, std::size_t tables, const QStringList& inputs);

/// A sentence that names the files numbered after the last table, which could be taken for tables. It is empty if there
/// are none.
QString leftovers_text(const QString& path, std::size_t tables);

/// Writes a file for each table. If `encode` throws or a write fails, the files that this has added are removed, and a
/// FileError also says which old ones have been replaced by then.
void write_numbered_tables(const Document& document, const QString& path,
                           const std::function<QByteArray(const Plan&)>& encode);

/// "a.png, b.png and c.png", without their folders.
QString listed_files(const QStringList& paths);

}  // namespace terrain
