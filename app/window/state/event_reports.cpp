#include "app/window/state/event_reports.h"

#include <algorithm>
#include <utility>

#include "app/window/kit/background_job.h"
#include "core/analysis/table_check.h"
#include "core/batch/shortfalls.h"

namespace terrain {

EventReports::EventReports() {
  connect(&work_, &QFutureWatcherBase::resultReadyAt, this, [this](int index) {
    const Report report = work_.resultAt(index);
    if (report.table) {
      tables_.at(*report.table).findings = report.sentences;
    } else {
      shortfalls_ = report.sentences;
    }
    emit changed();
  });
  connect(&work_, &QFutureWatcherBase::finished, this, [this] { is_working_ = false; });
}

EventReports::~EventReports() {
  work_.cancel();
  work_.waitForFinished();
}

void EventReports::follow(const Event& event) {
  work_.cancel();
  const std::vector<Checked> known = std::exchange(tables_, {});
  std::vector<std::size_t> unchecked;
  for (const EventTable& table : event.tables) {
    const auto same = std::ranges::find_if(known, [&table](const Checked& old) {
      return old.plan->board == table.plan->board && old.plan->ignored_findings == table.plan->ignored_findings;
    });
    if (same == known.end() || !same->findings) unchecked.push_back(tables_.size());
    tables_.push_back({table.plan, same != known.end() ? same->findings : std::nullopt});
  }
  is_working_ = true;
  work_.setFuture(run_in_background<Report>([shared = Shared(event), unchecked](QPromise<Report>& promise) {
    Report shortfalls;
    for (const std::string& sentence : shortfalls_of(*shared)) shortfalls.sentences << QString::fromStdString(sentence);
    promise.addResult(shortfalls);
    for (const std::size_t index : unchecked) {
      stop_if_cancelled(promise);
      Report report{index, {}};
      for (const Finding& finding : findings_on(shared->table(index)))
        report.sentences << QString::fromStdString(finding.text);
      promise.addResult(report);
    }
  }));
}

}  // namespace terrain
