#pragma once

#include <QKeyEvent>

namespace terrain {

/// The letter, digit or slash that a key stands for on any layout: its own if that is a Latin letter, and otherwise the
/// one in its place on a US keyboard. It is `Qt::Key_unknown` for any other key.
Qt::Key latin_key(const QKeyEvent& event);

}  // namespace terrain
