#include "app/window/kit/keys.h"

#include <QGuiApplication>
#include <QOperatingSystemVersion>
#include <array>
#include <string_view>

namespace terrain {
namespace {

constexpr bool kIsMac = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::MacOS;

struct KeyRow {
  /// The scan code of its first key, as a PC's keyboard sends it.
  quint32 first;
  std::string_view keys;
};
constexpr std::array<KeyRow, 4> kKeyRows{{{2, "1234567890"}, {16, "QWERTYUIOP"}, {30, "ASDFGHJKL"}, {44, "ZXCVBNM"}}};

}  // namespace

Qt::Key latin_key(const QKeyEvent& event) {
  const int key = event.key();
  if ((key >= Qt::Key_A && key <= Qt::Key_Z) || (key >= Qt::Key_Slash && key <= Qt::Key_9))
    return static_cast<Qt::Key>(key);
  // X11 and Wayland count keys from 8.
  const quint32 code = event.nativeScanCode() - (QGuiApplication::platformName() == "windows" ? 0 : 8);
  for (const KeyRow& row : kKeyRows) {
    if (code >= row.first && code - row.first < row.keys.size())
      return static_cast<Qt::Key>(row.keys[code - row.first]);
  }
  return Qt::Key_unknown;
}

QKeySequence with_free_modifier(Qt::Key key) { return {(kIsMac ? Qt::META : Qt::CTRL) | key}; }

QList<QKeySequence> remove_keys(Qt::KeyboardModifiers modifiers) {
  QList<QKeySequence> keys{QKeyCombination(modifiers, Qt::Key_Delete)};
  if (kIsMac) keys << QKeyCombination(modifiers | Qt::ControlModifier, Qt::Key_Backspace);
  return keys;
}

}  // namespace terrain
