#include <benchmark/benchmark.h>

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>

#include "app/cli/display.h"

int main(int count, char** values) {
  benchmark::Initialize(&count, values);
  terrain::draw_without_display();
  const QApplication application(count, values);
  const QTemporaryDir settings;
  QSettings::setDefaultFormat(QSettings::IniFormat);
  QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());
  qputenv("XDG_DATA_HOME", settings.path().toLocal8Bit());
  benchmark::RunSpecifiedBenchmarks();
  return 0;
}
