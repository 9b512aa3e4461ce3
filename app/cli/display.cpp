#include "app/cli/display.h"

#include <QByteArray>
#include <QString>
#include <QtGlobal>
#include <iostream>

namespace terrain {

bool has_display() {
#if defined(Q_OS_MACOS) || defined(Q_OS_WIN)
  return true;
#else
  // A platform that needs neither X nor Wayland, such as `vnc`, is the user's own choice. Nobody can see `offscreen`.
  const QByteArray platform = qgetenv("QT_QPA_PLATFORM");
  if (platform.startsWith("offscreen") || platform == "minimal") return false;
  if (!platform.isEmpty() && !platform.contains("xcb") && !platform.contains("wayland")) return true;
  return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY");
#endif
}

void draw_without_display() {
  qputenv("QT_QPA_PLATFORM", "offscreen");
  // A desktop's theme plug-in would look for the display.
  qunsetenv("QT_QPA_PLATFORMTHEME");
  // Qt warns of a missing XDG_RUNTIME_DIR, which a server lacks and drawing does not need.
  qInstallMessageHandler([](QtMsgType /*type*/, const QMessageLogContext& /*context*/, const QString& message) {
    if (!message.startsWith("QStandardPaths:")) std::cerr << message.toStdString() << '\n';
  });
}

}  // namespace terrain
