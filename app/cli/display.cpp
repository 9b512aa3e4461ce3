#include "app/cli/display.h"

#include <QByteArray>
#include <QString>
#include <QtGlobal>
#include <iostream>

namespace terrain {

#ifdef Q_OS_WIN
namespace {

/// DirectWrite, the default, cannot embed the program's own fonts in a PDF, which would then have outlines for text.
constexpr const char* kWindowsPlatform = "windows:fontengine=freetype";

}  // namespace
#endif

std::unique_ptr<QApplication> application_on_display(int& count, char** values) {
#ifdef Q_OS_WIN
  qputenv("QT_QPA_PLATFORM", kWindowsPlatform);
#elif !defined(Q_OS_MACOS)
  QByteArray platforms = qgetenv("QT_QPA_PLATFORM");
  if (platforms.isEmpty()) {
    if (!qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")) platforms += "wayland;";
    if (!qEnvironmentVariableIsEmpty("DISPLAY")) platforms += "xcb;";
    if (platforms.isEmpty()) return nullptr;
  }
  // Qt aborts when no platform starts, as with a stale DISPLAY, so the list ends in one that always does.
  qputenv("QT_QPA_PLATFORM", platforms + ";offscreen");
#endif
  std::unique_ptr<QApplication> application = std::make_unique<QApplication>(count, values);
  const bool is_unseen = QApplication::platformName() == "offscreen" || QApplication::platformName() == "minimal";
  return is_unseen ? nullptr : std::move(application);
}

void draw_without_display() {
  // Windows needs no display to draw, and only its own platform knows its fonts.
#ifdef Q_OS_WIN
  qputenv("QT_QPA_PLATFORM", kWindowsPlatform);
#else
  qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
  // A desktop's theme plug-in would look for the display.
  qunsetenv("QT_QPA_PLATFORMTHEME");
  // Qt warns of a missing XDG_RUNTIME_DIR, of window hints and of a locale that is not UTF-8, none of which matters
  // here.
  qInstallMessageHandler([](QtMsgType /*type*/, const QMessageLogContext& /*context*/, const QString& message) {
    if (!message.startsWith("Detected locale") && !message.startsWith("QStandardPaths:") &&
        !message.startsWith("This plugin does not support"))
      std::cerr << message.toStdString() << '\n';
  });
}

}  // namespace terrain
