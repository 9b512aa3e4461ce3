#include <fmt/format.h>

#include <QApplication>
#include <QRegularExpression>
#include <QSettings>
#include <QTemporaryDir>
#include <cstdio>

#include "app/cli/platform.h"
#include "tests/bench/row.h"

namespace terrain::test {
namespace {

/// Three cells: the input, the figure, which is bold if it misses, and the target.
QString cells_of(const Trial& trial, const QString& unit) {
  if (!trial.measure) return " | | ";
  const QString target = trial.target ? QString("%L1 %2").arg(*trial.target).arg(unit) : "";
  try {
    const Figure figure = trial.measure();
    const bool misses = trial.target && figure.value > *trial.target;
    return trial.input + " | " + (misses ? "**" + figure.text + "**" : figure.text) + " | " + target;
  } catch (const std::exception& error) {
    return trial.input + " | **failed: " + QString::fromUtf8(error.what()).simplified() + "** | " + target;
  }
}

void print_table(const QRegularExpression& filter) {
  fmt::print("| Through | Feature | Usual input | Measured | Target | Ten times as large | Measured | Target |\n");
  fmt::print("|---|---|---|---|---|---|---|---|\n");
  for (const auto& [through, rows] : {std::pair{QString("Window"), window_rows()},
                                      {"Command line", command_line_rows()},
                                      {"Engine", engine_rows()}}) {
    for (const Row& row : rows) {
      if (!filter.match(through + " " + row.feature).hasMatch()) continue;
      const QStringList cells{through, row.feature, cells_of(row.usual, row.unit), cells_of(row.ten_times, row.unit)};
      fmt::print("| {} |\n", cells.join(" | ").toStdString());
      std::fflush(stdout);
    }
  }
}

}  // namespace
}  // namespace terrain::test

/// Prints the table in Markdown. An argument is a regular expression, which picks rows by their first two cells.
int main(int count, char** values) {
  terrain::draw_without_display();
  // The run must neither read nor change the user's own settings, nor find the user's printers.
  const QTemporaryDir settings;
  qputenv("CUPS_SERVER", settings.filePath("cups.sock").toLocal8Bit());
  qputenv("DBUS_SYSTEM_BUS_ADDRESS", "unix:path=" + settings.filePath("no-bus").toLocal8Bit());
  qputenv("XDG_DATA_HOME", settings.path().toLocal8Bit());
  const QApplication application(count, values);
  QApplication::setOrganizationName("terrain-planner");
  QSettings::setDefaultFormat(QSettings::IniFormat);
  QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());
  const QRegularExpression filter(QApplication::arguments().value(1), QRegularExpression::CaseInsensitiveOption);
  if (!filter.isValid()) {
    fmt::print(stderr, "The filter is not a regular expression: {}\n", filter.errorString().toStdString());
    return 2;
  }
  terrain::test::print_table(filter);
  return 0;
}
