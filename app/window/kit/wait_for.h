#pragma once

#include <QString>
#include <QWidget>
#include <functional>

#include "app/window/kit/job.h"

namespace terrain {

/// Runs a job to its end, while the window is painted but takes no input. Work that is slow shows its progress, and a
/// way to stop it. Returns false if it was stopped, and throws what the work threw.
bool wait_for(QWidget& window, const QString& label, const std::function<void(const Progress&)>& work);

}  // namespace terrain
