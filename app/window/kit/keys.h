#pragma once

#include <QKeyEvent>
#include <QKeySequence>
#include <QList>

namespace terrain {

/// The letter, digit or slash that a key stands for on any layout: its own if that is a Latin letter, and otherwise the
/// one in its place on a US keyboard. It is `Qt::Key_unknown` for any other key.
Qt::Key latin_key(const QKeyEvent& event);

/// Ctrl and the key. On macOS, where Ctrl stands for Command, the system has that with H and M, so Control is used.
QKeySequence with_free_modifier(Qt::Key key);
/// Delete, and on macOS, where the key of that name is Backspace, also Command with that.
QList<QKeySequence> remove_keys(Qt::KeyboardModifiers modifiers = {});

}  // namespace terrain
