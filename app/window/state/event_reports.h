#pragma once

#include <QObject>
#include <QStringList>
#include <optional>
#include <vector>

#include "app/window/kit/job.h"
#include "core/document/document.h"

namespace terrain {

/// How each table of an event stands, and where the event falls short. It is worked out in the
/// background, and again only for the tables that change.
class EventReports : public QObject {
  Q_OBJECT

 public:
  struct Report {
    /// Its verdict and its coverage.
    QString standing;
    /// Those of the table check.
    QStringList findings;
  };

  void follow(const Document& document);

  /// There is no result while it is being worked out.
  [[nodiscard]] std::optional<Report> report(std::size_t table) const { return tables_.at(table).report; }
  [[nodiscard]] const QStringList& shortfalls() const { return shortfalls_; }
  [[nodiscard]] bool is_working() const { return job_.is_running(); }

 signals:
  void changed();

 private:
  struct Checked {
    Shared<Plan> plan;
    std::optional<Report> report;
  };

  std::vector<Checked> tables_;
  QStringList shortfalls_;
  Job job_;
};

}  // namespace terrain
