#pragma once

#include <QByteArray>
#include <QString>
#include <QStringList>
#include <functional>

#include "core/play/event.h"

namespace terrain {

/// Writes NAME-1, NAME-2 and so on, one for each table, and then removes the files of any further tables that an
/// earlier export has left. Returns their paths. If `encode` throws or a write fails, the new files are removed, and a
/// FileError also says which old ones have been replaced by then.
QStringList write_numbered_tables(const Event& event, const QString& path,
                                  const std::function<QByteArray(const Plan&)>& encode);

}  // namespace terrain
