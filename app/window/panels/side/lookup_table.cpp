#include "app/window/panels/side/lookup_table.h"

#include <QPainter>

#include "app/window/kit/fields.h"

namespace terrain {
namespace {

/// A longer table runs on in a second column.
constexpr std::size_t kRowsInColumn = 6;
constexpr double kRowEms = 1.95;
constexpr double kLowestRowEms = 1.5;
constexpr double kTallestRowEms = 2.6;

}  // namespace

LookupTable::LookupTable(QWidget* parent) : QWidget(parent) {
  with_name(this, "lookup", tr("Roll table"));
  setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void LookupTable::show_rows(const std::vector<LookupRow>& rows, std::optional<std::size_t> lit) {
  rows_ = rows;
  lit_ = lit;
  setAccessibleDescription(lit ? to_qt(rows.at(*lit).when + ": " + rows.at(*lit).gives) : "");
  update();
}

int LookupTable::height_in(const QWidget& parent) { return ems(parent, kRowEms * kRowsInColumn); }

QSize LookupTable::sizeHint() const {
  return {ems(*this, 12), ems(*this, (is_cramped(*this) ? kLowestRowEms : kRowEms) * kRowsInColumn)};
}

void LookupTable::paintEvent(QPaintEvent* /*event*/) {
  if (rows_.empty()) return;
  const Theme theme = current_theme();
  const double pad = 0.75 * em(*this);
  const std::size_t columns = (rows_.size() + kRowsInColumn - 1) / kRowsInColumn;
  const std::size_t in_column = (rows_.size() + columns - 1) / columns;
  const QSizeF cell(width() / static_cast<double>(columns),
                    std::min(kTallestRowEms * em(*this), height() / static_cast<double>(in_column)));
  const double top = (height() - (cell.height() * static_cast<double>(in_column))) / 2;
  double first_width = 0;
  for (const LookupRow& row : rows_) {
    first_width = std::max(first_width, QFontMetricsF(scaled_font(*this, 1, true)).horizontalAdvance(to_qt(row.when)));
  }

  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  for (std::size_t index = 0; index < rows_.size(); ++index) {
    const bool is_lit = index == lit_;
    const std::size_t column = index / in_column;
    const QPointF corner(cell.width() * static_cast<double>(column),
                         top + (cell.height() * static_cast<double>(index % in_column)));
    const QRectF box = QRectF(corner, cell).adjusted(1, 1, -1, -1);
    painter.setPen(QPen(is_lit ? theme.accent : theme.track, is_lit ? 1.6 : 1));
    painter.setBrush(is_lit ? theme.soft_accent : theme.card);
    painter.drawRoundedRect(box, 0.35 * em(*this), 0.35 * em(*this));
    const QRectF text = box.adjusted(pad, 0, -pad, 0);
    painter.setFont(scaled_font(*this, 1, is_lit));
    painter.setPen(theme.text);
    painter.drawText(text, Qt::AlignVCenter, to_qt(rows_[index].when));
    // What it gives comes before the aside, where there is no room for both.
    const QRectF rest = text.adjusted(first_width + pad, 0, pad / 2, 0);
    const bool has_room = std::ranges::all_of(rows_, [&](const LookupRow& row) {
      return QFontMetricsF(scaled_font(*this, 1, true)).horizontalAdvance(to_qt(row.gives + row.aside)) <
             rest.width() - pad / 2;
    });
    painter.drawText(rest, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(to_qt(rows_[index].gives), Qt::ElideRight, qRound(rest.width())));
    painter.setPen(is_lit ? theme.text : theme.quiet);
    if (has_room) painter.drawText(text, Qt::AlignVCenter | Qt::AlignRight, to_qt(rows_[index].aside));
  }
}

}  // namespace terrain
