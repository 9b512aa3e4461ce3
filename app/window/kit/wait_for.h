#pragma once

#include <QString>
#include <QWidget>
#include <functional>

namespace terrain {

/// Is told the share that is done. It stops the work by throwing.
using ProgressWatcher = std::function<void(double)>;

/// Does the work off the window's thread, while the window takes no input. Work that is slow shows its progress, and a
/// way to stop it. Returns false if it was stopped, and throws what the work threw.
bool wait_for(QWidget& window, const QString& label, const std::function<void(const ProgressWatcher&)>& work);

}  // namespace terrain
