#include <gtest/gtest.h>

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>

#include "app/cli/platform.h"
#include "tests/app/window/player.h"

int main(int count, char** values) {
  testing::InitGoogleTest(&count, values);
  terrain::draw_without_display();
  // The tests must neither read nor change the user's own settings, nor find the user's printers.
  const QTemporaryDir settings;
  qputenv("CUPS_SERVER", settings.filePath("cups.sock").toLocal8Bit());
  qputenv("DBUS_SYSTEM_BUS_ADDRESS", "unix:path=" + settings.filePath("no-bus").toLocal8Bit());
  const QApplication application(count, values);
  QApplication::setOrganizationName("terrain-planner");
  QSettings::setDefaultFormat(QSettings::IniFormat);
  QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());
  if (count > 1 && std::string_view(values[1]) == "--play-for-ever") return terrain::test::play_for_ever();
  qputenv("XDG_DATA_HOME", settings.path().toLocal8Bit());
  return RUN_ALL_TESTS();
}
