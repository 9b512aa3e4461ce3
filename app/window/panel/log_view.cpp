#include "app/window/panel/log_view.h"

#include "app/render/paths.h"
#include "app/window/theme.h"

namespace terrain {

LogView::LogView(QWidget* parent) : QTextEdit(parent) {
  setObjectName("log");
  setReadOnly(true);
  setFocusPolicy(Qt::TabFocus);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  document()->setDocumentMargin(0);
}

void LogView::show_log(const Plan& plan) {
  if (plan.log == shown_) return;
  shown_ = plan.log;
  QStringList rows;
  // The whole log has a window of its own.
  constexpr std::size_t kMostLines = 60;
  const std::vector<LogLine> lines = log_lines(plan);
  for (const LogLine& line : std::span(lines).last(std::min(lines.size(), kMostLines))) {
    const QString text = to_qt(line.text).toHtmlEscaped();
    rows.prepend(line.place.empty()
                     ? "<tr><td colspan='2'>" + text + "</td></tr>"
                     : "<tr><td width='9%'><b>" + to_qt(line.place) + "</b></td><td>" + text + "</td></tr>");
  }
  setHtml("<style>td { padding-bottom: 4px; }</style><table width='100%' cellspacing='0'>" + rows.join("") +
          "</table>");
}

QSize LogView::minimumSizeHint() const { return {ems(*this, 10), ems(*this, 1.6)}; }

}  // namespace terrain
