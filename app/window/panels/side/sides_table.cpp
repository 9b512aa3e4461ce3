#include "app/window/panels/side/parts.h"

#include <QPainter>

#include "core/analysis/sides/side_words.h"
#include "core/base/text.h"

namespace terrain {
namespace {

struct SideRow {
  SideTopic topic;
  QString name;
  QString tip;
  BySide<QString> figures;
  /// The side that leads by too much.
  std::optional<std::size_t> leader;
};

QString count_name(Counted counted) {
  if (counted == Counted::HardCover) return tr("Hard cover in its half");
  if (counted == Counted::SoftCover) return tr("Soft cover in its half");
  return counted == Counted::Points ? tr("Points") : tr("Terrain in its half");
}

std::vector<SideRow> side_rows(const Standing& standing, const Sides& sides, const Board& board) {
  std::vector<SideRow> rows;
  const std::optional<BySide<Half>> halves = halves_of(sides.starts, board);
  for (const Tally& tally : standing.tallies) {
    if (!halves || !standing.shows(halves->front())) break;
    SideRow& row = rows.emplace_back();
    row.topic = tally.counted;
    row.name = count_name(tally.counted);
    if (standing.limits_gaps()) row.tip = to_qt(allowance_text(standing));
    for (std::size_t side = 0; side < 2; ++side) {
      row.figures.at(side) = to_qt(figure_text(tally, halves->at(side)));
      if (tally.is_behind(halves->at(1 - side))) row.leader = side;
    }
  }
  for (const Comparison& each : sides.comparisons) {
    rows.push_back({each.measure,
                    to_qt(name_of(each.measure)),
                    to_qt(explanation_of(each, board.unit)),
                    {to_qt(figure_text(each, 0, board.unit)), to_qt(figure_text(each, 1, board.unit))},
                    each.is_even() || sides.is_raid ? std::nullopt : std::optional(each.leader())});
  }
  return rows;
}

QColor side_ink(std::size_t side) { return side == 0 ? current_theme().accent : current_theme().bad; }

QRectF side_column(const QWidget& row, std::size_t side) {
  const double wide = 5.9 * em(row);
  return {row.width() - (wide * static_cast<double>(2 - side)), 0, wide, static_cast<double>(row.height())};
}

/// One row. Pointing at it or giving it the focus shows it on the board, and pressing it keeps it there.
class SideRowButton : public QPushButton {
 public:
  SideRowButton(SidesModel& model, QWidget* parent) : QPushButton(parent), model_(model) {
    setObjectName("side-row");
    setFocusPolicy(Qt::TabFocus);
    setAutoDefault(true);
    setCheckable(true);
    setMouseTracking(true);
    on_click(this, [this] { model_.pin(row_.topic); });
  }

  void show_row(SideRow row, const BySide<QString>& names) {
    row_ = std::move(row);
    setChecked(model_.pinned() == row_.topic);
    setAccessibleName(row_.name);
    const QString figures = tr("%1 %2, %3 %4.").arg(names[0], row_.figures[0], names[1], row_.figures[1]);
    setAccessibleDescription(row_.leader ? tr("%1 This favours %2.").arg(figures, names.at(*row_.leader)) : figures);
    // Rich text is wrapped, where plain text would run across the screen.
    setToolTip("<p>" + (row_.tip + " " + tr("Click to keep it on the board.")).toHtmlEscaped());
    show();
    update();
  }

  [[nodiscard]] QSize sizeHint() const override { return {ems(*this, 20), ems(*this, 1.55)}; }
  [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

 private:
  bool event(QEvent* event) override {
    const QEvent::Type type = event->type();
    // A row that appears under a resting pointer has not been pointed at.
    const bool arrives = type == QEvent::MouseMove || type == QEvent::FocusIn;
    if (arrives) model_.point_at(row_.topic);
    const bool leaves = type == QEvent::Leave || type == QEvent::FocusOut || type == QEvent::Hide;
    if ((arrives || leaves) && std::exchange(is_pointed_at_, arrives) && leaves) model_.point_at(std::nullopt);
    return QPushButton::event(event);
  }

  void paintEvent(QPaintEvent* /*event*/) override {
    const Theme theme = current_theme();
    QPainter painter(this);
    if (is_pointed_at_ || isChecked()) painter.fillRect(rect(), theme.soft_accent);
    painter.fillRect(0, 0, width(), 1, theme.track);
    painter.setPen(theme.accent);
    if (isChecked()) painter.fillRect(0, 0, 2, height(), theme.accent);
    if (hasFocus()) painter.drawRect(rect().adjusted(0, 0, -1, -1));
    painter.setFont(scaled_font(*this, 0.92, row_.leader.has_value()));
    painter.setPen(row_.leader ? theme.text : theme.quiet);
    painter.drawText(rect().adjusted(ems(*this, 0.35), 0, 0, 0), Qt::AlignVCenter, row_.name);
    for (std::size_t side = 0; side < 2; ++side)
      painter.drawText(side_column(*this, side), Qt::AlignCenter, row_.figures.at(side));
    if (!row_.leader) return;
    // The arrow stands between the figures, and points at the side that is favoured.
    const PainterScope scope(painter, {side_column(*this, 1).left(), height() / 2.0}, 0.3 * em(*this));
    const double way = *row_.leader == 0 ? -1 : 1;
    painter.setRenderHint(QPainter::Antialiasing);
    fill_shape(painter, polygon_path(Polygon{{way, 0}, {-way, -1}, {-way, 1}}), side_ink(*row_.leader));
  }

  SidesModel& model_;
  SideRow row_;
  bool is_pointed_at_ = false;
};

BySide<QString> side_names(const Sides& sides) {
  return {printable(to_qt(capitalised(sides.starts[0].name))), printable(to_qt(capitalised(sides.starts[1].name)))};
}

/// Each name is underlined as its side's lines are drawn on the board.
void paint_side_names(QWidget& table, const BySide<QString>& names) {
  QPainter painter(&table);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setFont(scaled_font(table, 0.92, true));
  for (std::size_t side = 0; side < 2; ++side) {
    QRectF cell = side_column(table, side);
    cell.setHeight(1.3 * em(table));
    painter.setPen(side_ink(side));
    // The first name may run back over the empty corner of the table.
    const double over =
        side == 0 ? std::max(0.0, painter.fontMetrics().horizontalAdvance(names[0]) + (0.4 * em(table)) - cell.width())
                  : 0;
    const QRectF room = cell.adjusted(-std::min(over, cell.left()), 0, 0, 0);
    painter.drawText(room, Qt::AlignCenter,
                     painter.fontMetrics().elidedText(names.at(side), Qt::ElideRight, qRound(room.width())));
    const Point foot{cell.center().x(), cell.bottom() + 1};
    const Point reach{1.4 * em(table), 0};
    stroke_for_side(painter, line_path(foot - reach, foot + reach), side, side_ink(side), 0.16 * em(table));
  }
}

}  // namespace

QWidget* new_sides_table(WindowParts& parts, QWidget* parent) {
  QWidget* table = with_name(new QWidget(parent), "sides", tr("The two sides"));
  QBoxLayout* column = new_column({}, table);
  space_in_ems(*table, {0, 1.7, 0, 0}, 0);
  SidesModel& model = parts.sides_model;
  on_event(*table, QEvent::Paint, [table, &model] {
    if (const std::optional<Sides>& sides = model.status().sides) paint_side_names(*table, side_names(*sides));
  });
  // They are all made now, so that Tab comes to them where the table stands.
  constexpr std::size_t kMostRows = 12;
  std::vector<SideRowButton*> buttons;
  while (buttons.size() < kMostRows) column->addWidget(buttons.emplace_back(new SideRowButton(model, table)));
  follow(model, &SidesModel::changed, *table, [=, &parts, &model] {
    const PlanStatus& status = model.status();
    if (!status.sides) return;
    const std::vector<SideRow> rows = side_rows(status.standing, *status.sides, parts.plan().board);
    for (std::size_t index = 0; index < buttons.size(); ++index) {
      if (index < rows.size()) buttons[index]->show_row(rows[index], side_names(*status.sides));
      if (index >= rows.size()) buttons[index]->hide();
    }
    table->update();
  });
  return table;
}

}  // namespace terrain
