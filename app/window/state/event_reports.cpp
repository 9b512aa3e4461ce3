#include "app/window/state/event_reports.h"

#include <algorithm>
#include <utility>

#include "app/render/map/map_margins.h"
#include "app/window/kit/fields.h"
#include "core/analysis/table_check.h"
#include "core/base/find.h"
#include "core/event/shortfalls.h"

namespace terrain {

void EventReports::follow(const Document& document) {
  const std::vector<Checked> known = std::exchange(tables_, {});
  std::vector<std::size_t> unchecked;
  for (const Table& table : document.tables) {
    const auto same = std::ranges::find(known, table.plan, &Checked::plan);
    tables_.push_back({table.plan, same != known.end() ? same->report : std::nullopt});
    if (!tables_.back().report) unchecked.push_back(tables_.size() - 1);
  }
  job_.start([this, document, unchecked](const Progress& progress) {
    for (const std::size_t index : unchecked) {
      const Plan& plan = document.table(index);
      const Report report{standing_of(plan), to_qt(mapped(findings_on(plan), &Finding::text))};
      progress.post([this, index, report] {
        tables_.at(index).report = report;
        emit changed();
      });
    }
    progress.post([this, shortfalls = to_qt(shortfalls_of(document))] {
      shortfalls_ = shortfalls;
      emit changed();
    });
  });
}

}  // namespace terrain
