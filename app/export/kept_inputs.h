#pragma once

#include <QString>
#include <QStringList>

namespace terrain {

/// True for two paths of one existing file, however they are spelt or linked. "-" is standard input.
bool is_same_file(const QString& first, const QString& second);

/// Throws FileError if writing `output` would replace one of the files that were read.
void check_keeps_inputs(const QString& output, const QStringList& inputs);

}  // namespace terrain
