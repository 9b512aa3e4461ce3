#pragma once

#include <QProgressBar>

#include "app/window/kit/job.h"

namespace terrain {

/// A job's progress and a button that stops it, for work that leaves the window in use. It shows only while slow work
/// runs. In the label, `%p` is the percentage.
QWidget* new_job_bar(Job& job, const QString& label, QWidget* parent);

/// Until there is progress to show, the bar only shows that work is going on.
void show_steps(QProgressBar& bar, int steps);

}  // namespace terrain
