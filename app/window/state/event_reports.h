#pragma once

#include <QFutureWatcher>
#include <QObject>
#include <QStringList>
#include <optional>
#include <vector>

#include "core/play/event.h"

namespace terrain {

/// What the table check finds on each table of an event, and where the event falls short. It is worked out in the
/// background, and again only for the tables that change.
class EventReports : public QObject {
  Q_OBJECT

 public:
  EventReports();
  Q_DISABLE_COPY_MOVE(EventReports)
  ~EventReports() override;

  void follow(const Event& event);

  /// There is no result while it is being worked out.
  [[nodiscard]] std::optional<QStringList> findings(std::size_t table) const { return tables_.at(table).findings; }
  [[nodiscard]] const QStringList& shortfalls() const { return shortfalls_; }
  [[nodiscard]] bool is_working() const { return is_working_; }

  /// The findings of one table, or with no table the shortfalls.
  struct Report {
    std::optional<std::size_t> table;
    QStringList sentences;
  };

 signals:
  void changed();

 private:
  struct Checked {
    Shared<Plan> plan;
    std::optional<QStringList> findings;
  };

  std::vector<Checked> tables_;
  QStringList shortfalls_;
  bool is_working_ = false;
  QFutureWatcher<Report> work_;
};

}  // namespace terrain
