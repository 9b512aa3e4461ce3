#include "app/cli/platform.h"

#include <QCoreApplication>
#include <QDir>
#include <QFontDatabase>
#include <csignal>
#include <cstdio>
#include <cstdlib>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#else
#include <unistd.h>
#endif

namespace terrain {

#ifdef Q_OS_WIN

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
