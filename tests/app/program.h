#pragma once

#include <QProcess>
#include <string>

#include "tests/app/scratch.h"

namespace terrain::test {

struct Outcome {
  int status = 0;
  std::string out;
  std::string notes;
};

/// Runs a shell command in the folder with no display. `planner` in it is the real program.
inline Outcome shell(const Scratch& scratch, const QString& command) {
  QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
  for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) environment.remove(name);
  environment.insert("PLANNER", TERRAIN_PROGRAM);
  environment.insert("GRIDS", TERRAIN_FIXTURES "/grids");
  QProcess process;
  process.setProcessEnvironment(environment);
  process.setWorkingDirectory(scratch.folder());
  process.start("sh", {"-c", R"(planner() { "$PLANNER" "$@"; }; )" + command});
  process.closeWriteChannel();
  if (!process.waitForFinished(120'000)) throw std::runtime_error(command.toStdString() + " did not end");
  return {process.exitCode(), process.readAllStandardOutput().toStdString(),
          process.readAllStandardError().toStdString()};
}

}  // namespace terrain::test
