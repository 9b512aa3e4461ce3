#include "app/cli/platform.h"

#include <QDir>
#include <QFontDatabase>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <iostream>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#else
#include <unistd.h>
#endif

namespace terrain {

#ifdef Q_OS_WIN

/// DirectWrite, the default, cannot embed the program's own fonts in a PDF, which would then have outlines for text.
constexpr const char* kWindowsPlatform = "windows:fontengine=freetype";

std::vector<std::string> arguments_of(int count, char** values) {
  // The values have lost every letter that the ANSI code page lacks. Qt asks Windows for the whole command line.
  const QCoreApplication application(count, values);
  std::vector<std::string> arguments;
  for (const QString& argument : QCoreApplication::arguments().mid(1)) arguments.push_back(argument.toStdString());
  return arguments;
}

void prepare_streams() {
  for (std::FILE* stream : {stdin, stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
  static const UINT usual = GetConsoleOutputCP();
  SetConsoleOutputCP(CP_UTF8);
  std::atexit([] {
    std::fflush(nullptr);
    SetConsoleOutputCP(usual);
  });
}

bool notes_go_to_terminal() { return _isatty(_fileno(stderr)) != 0; }

#else

std::vector<std::string> arguments_of(int count, char** values) { return {values + 1, values + count}; }

void prepare_streams() {
  // A file that passes the user's size quota then fails like any other write, and does not end the program.
  std::signal(SIGXFSZ, SIG_IGN);
}

bool notes_go_to_terminal() { return isatty(STDERR_FILENO) != 0; }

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

void load_own_fonts() {
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
  const QDir program(QCoreApplication::applicationDirPath());
  for (const char* const folder : {"fonts", "../Resources/fonts"}) {
    for (const QFileInfo& font : QDir(program.filePath(folder)).entryInfoList({"*.otf", "*.ttf"}))
      QFontDatabase::addApplicationFont(font.filePath());
  }
#endif
}

}  // namespace terrain
