#include "app/window/state/check_model.h"

#include <QtConcurrentRun>

namespace terrain {

CheckModel::CheckModel(const Session& session) {
  pool_.setMaxThreadCount(1);
  connect(&work_, &QFutureWatcherBase::finished, this, [this] {
    if (!is_working_ || work_.isCanceled()) return;
    is_working_ = false;
    items_ = work_.result();
    emit changed();
  });
  connect(&session, &Session::changed, this, [this, &session] { start(session); });
  start(session);
}

void CheckModel::start(const Session& session) {
  work_.cancel();
  items_.clear();
  is_working_ = session.status().phase == Phase::Ready;
  if (is_working_) {
    work_.setFuture(QtConcurrent::run(&pool_, [plan = session.plan()] {
      std::vector<Item> items;
      for (const Finding& finding : findings_on(plan)) items.push_back({finding, remedy_for(plan, finding)});
      return items;
    }));
  }
  emit changed();
}

}  // namespace terrain
