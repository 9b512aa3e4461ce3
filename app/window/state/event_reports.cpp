#include "app/window/state/event_reports.h"

#include <algorithm>
#include <utility>

#include "core/analysis/table_check.h"
#include "core/batch/shortfalls.h"

namespace terrain {

void EventReports::follow(const Document& document) {
  const std::vector<Checked> known = std::exchange(tables_, {});
  std::vector<std::size_t> unchecked;
  for (const Table& table : document.tables) {
    const auto same = std::ranges::find_if(known, [&table](const Checked& old) {
      return old.plan->board == table.plan->board && old.plan->ignored_findings == table.plan->ignored_findings;
    });
    if (same == known.end() || !same->findings) unchecked.push_back(tables_.size());
    tables_.push_back({table.plan, same != known.end() ? same->findings : std::nullopt});
  }
  job_.start([this, document, unchecked](const Progress& progress) {
    QStringList shortfalls;
    for (const std::string& sentence : shortfalls_of(document)) shortfalls << QString::fromStdString(sentence);
    progress.post([this, shortfalls] {
      shortfalls_ = shortfalls;
      emit changed();
    });
    for (const std::size_t index : unchecked) {
      QStringList findings;
      for (const Finding& finding : findings_on(document.table(index)))
        findings << QString::fromStdString(finding.text);
      progress.post([this, index, findings] {
        tables_.at(index).findings = findings;
        emit changed();
      });
    }
  });
}

}  // namespace terrain
