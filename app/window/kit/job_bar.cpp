#include "app/window/kit/job_bar.h"

#include <QPushButton>
#include <QTimer>

#include "app/window/kit/layouts.h"
#include "app/window/kit/theme.h"

namespace terrain {

QWidget* new_job_bar(Job& job, const QString& label, QWidget* parent) {
  auto* row = new QWidget(parent);
  auto* bar = new QProgressBar(row);
  bar->setAccessibleName(QObject::tr("Progress"));
  bar->setFormat(label);
  QPushButton* button = new_button(QObject::tr("Stop"), row, "small");
  new_row({bar, button}, row)->setContentsMargins({});
  row->setObjectName("job-bar");
  row->hide();
  auto* quiet = new QTimer(row);
  quiet->setSingleShot(true);
  quiet->setInterval(Job::kQuietMilliseconds);
  QObject::connect(quiet, &QTimer::timeout, row, &QWidget::show);
  QObject::connect(button, &QPushButton::clicked, &job, &Job::stop);
  QObject::connect(&job, &Job::started, quiet, qOverload<>(&QTimer::start));
  QObject::connect(&job, &Job::started, bar, [bar] { bar->setRange(0, 0); });
  QObject::connect(&job, &Job::progressed, bar, [bar](int steps) { show_steps(*bar, steps); });
  QObject::connect(&job, &Job::ended, quiet, &QTimer::stop);
  QObject::connect(&job, &Job::ended, row, &QWidget::hide);
  return row;
}

void show_steps(QProgressBar& bar, int steps) {
  bar.setMaximum(steps > 0 ? Job::kSteps : 0);
  bar.setValue(steps);
}

}  // namespace terrain
