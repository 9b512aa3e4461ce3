#pragma once

#include <QFile>
#include <QProcess>
#include <algorithm>

namespace terrain::test {

/// The most memory that a process has held so far. Linux keeps it in /proc; elsewhere the figure is 0.
inline double peak_megabytes(qint64 process) {
  QFile status(QString("/proc/%1/status").arg(process));
  if (!status.open(QIODevice::ReadOnly)) return 0;
  return QString(status.readAll()).section("VmHWM:", 1).section("kB", 0, 0).toDouble() * 1024 / 1e6;
}

/// Runs a program to its end.
inline double peak_megabytes(const QString& path, const QStringList& arguments) {
  QProcess program;
  program.setStandardOutputFile(QProcess::nullDevice());
  program.start(path, arguments);
  double peak = 0;
  while (!program.waitForFinished(2) && program.state() != QProcess::NotRunning)
    peak = std::max(peak, peak_megabytes(program.processId()));
  return peak;
}

}  // namespace terrain::test
