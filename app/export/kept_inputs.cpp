#include "app/export/kept_inputs.h"

#include <QFileInfo>
#include <QObject>
#include <filesystem>

#include "app/export/file_io.h"
#include "core/base/errors.h"

namespace terrain {

bool is_same_file(const QString& first, const QString& second) {
  const auto native = [](const QString& path) {
    return std::filesystem::path((path == "-" ? QString("/dev/stdin") : path).toStdU16String());
  };
  std::error_code missing;
  return std::filesystem::equivalent(native(first), native(second), missing);
}

void check_keeps_inputs(const QString& output, const QStringList& inputs) {
  // A device or a pipe is written to, never replaced.
  if (!QFileInfo(output).isFile()) return;
  for (const QString& input : inputs) {
    if (!is_same_file(output, input)) continue;
    const QString message =
        QFileInfo(input).fileName() == QFileInfo(output).fileName()
            ? QObject::tr("%1: the program has read this file, and will not write over it. Choose another name.")
                  .arg(source_name(output))
            : QObject::tr("%1: the program has read this file as %2, and will not write over it. Choose another name.")
                  .arg(source_name(output), source_name(input));
    throw FileError(message.toStdString());
  }
}

}  // namespace terrain
