#include "app/window/dialogs/markers/marker_dialog.h"

#include <map>
#include <set>
#include "app/window/kit/fields.h"
#include "app/window/kit/form_dialog.h"
#include "app/window/kit/length_edit.h"
#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/placement/markers.h"

namespace terrain {
namespace {

/// A row of fields for each zone or objective.
class MarkerList : public QWidget {
 public:
  MarkerList(const Board& board, QWidget* parent) : QWidget(parent), board_(board) { rows_->setContentsMargins({}); }

  void add(const Zone& zone) {
    QBoxLayout& row = begin_row(zone.name);
    zones_[row.parentWidget()] = zone;
    if (zone.shape == Zone::Shape::Landing) add_length(row, tr("Depth from the water"), zone.depth);
    if (zone.shape == Zone::Shape::Outline) add_place(row, bounds(zone.outline).centre());
    if (zone.shape == Zone::Shape::Strip) {
      const QStringList edges{tr("Top edge"), tr("Bottom edge"), tr("Left edge"), tr("Right edge")};
      row.addWidget(with_name(new_list(edges, static_cast<int>(zone.edge), row.parentWidget()), "", tr("Edge")));
      add_length(row, tr("Depth"), zone.depth);
    }
    end_row(row);
  }

  void add(const Objective& objective) {
    QBoxLayout& row = begin_row(objective.name);
    add_place(row, objective.at);
    end_row(row);
  }

  /// The rows so far are the board's own markers, until one of their fields changes.
  void watch_rows() {
    for (int index = 0; index < count(); ++index) {
      const QWidget* row = *untouched_.insert(rows_->itemAt(index)->widget()).first;
      const auto touch = [this, row] { untouched_.erase(row); };
      for (const QLineEdit* field : row->findChildren<QLineEdit*>())
        connect(field, &QLineEdit::textChanged, this, touch);
      if (const auto* edges = row->findChild<QComboBox*>())
        connect(edges, &QComboBox::currentIndexChanged, this, touch);
    }
  }

  [[nodiscard]] int count() const { return rows_->count(); }

  /// Throws ChoiceError for a length that is not one, or that is off the table.
  void read_into(SetMarkers& markers) const {
    for (int index = 0; index < count(); ++index) {
      const QWidget& row = *rows_->itemAt(index)->widget();
      const std::string name = row.findChild<QLineEdit*>("name")->text().trimmed().toStdString();
      const QList<LengthEdit*> fields = row.findChildren<LengthEdit*>();
      try {
        if (zones_.contains(&row)) {
          markers.zones.push_back(zone_in(row, fields));
          markers.zones.back().name = name;
          if (is_edited(row)) markers.edited.zones.insert(markers.zones.size() - 1);
        } else {
          markers.objectives.push_back({name, place_in(fields)});
          if (is_edited(row)) markers.edited.objectives.insert(markers.objectives.size() - 1);
        }
      } catch (const ChoiceError& error) {
        throw ChoiceError(in_quotes(name) + ". " + error.what());
      }
    }
  }

 private:
  [[nodiscard]] bool is_edited(const QWidget& row) const { return !untouched_.contains(&row); }

  [[nodiscard]] Point place_in(const QList<LengthEdit*>& fields) const {
    const Box table = board_.table();
    return table.corner() + Point{fields.at(0)->length(0, table.width()), fields.at(1)->length(0, table.height())};
  }

  [[nodiscard]] Zone zone_in(const QWidget& row, const QList<LengthEdit*>& fields) const {
    Zone zone = zones_.at(&row);
    if (zone.shape == Zone::Shape::Outline)
      return dragged(board_, zone, place_in(fields) - bounds(zone.outline).centre());
    if (const QComboBox* list = row.findChild<QComboBox*>()) zone.edge = static_cast<Edge>(list->currentIndex());
    zone.depth =
        fields.at(0)->length(Zone::kLeastDepth, runs_across(zone.edge) ? board_.land.height : board_.land.width);
    return zone;
  }

  void add_place(QBoxLayout& row, Point place) const {
    add_length(row, tr("From the left"), place.x - board_.table().left);
    add_length(row, tr("From the top"), place.y - board_.table().top);
  }

  QBoxLayout& begin_row(const std::string& text) {
    QBoxLayout* row = new_row({}, new QWidget(this));
    row->setContentsMargins({});
    QLineEdit* name = with_name(new_name_field(text, "", row->parentWidget()), "name", tr("Name"));
    row->addWidget(name, 1);
    rows_->addWidget(row->parentWidget());
    name->setFocus();
    name->selectAll();
    return *row;
  }

  void add_length(QBoxLayout& row, const QString& name, Inches length) const {
    auto* field = new LengthEdit(name, length, board_.unit, row.parentWidget());
    field->setMaximumWidth(ems(*this, 7));
    add_parts(row, {new QLabel(name, row.parentWidget()), field});
  }

  void end_row(QBoxLayout& row) {
    QWidget* holder = row.parentWidget();
    row.addWidget(FormDialog::new_field_tool(tr("Remove"), holder, [this, holder] {
      rows_->removeWidget(holder);
      holder->hide();
    }));
  }

  const Board& board_;
  QBoxLayout* rows_ = new_column({}, this);
  /// Each row of a zone, with the zone as it was.
  std::map<const QWidget*, Zone> zones_;
  std::set<const QWidget*> untouched_;
};

Zone next_zone(const MarkerList& zones, TableSize table) {
  const auto index = static_cast<std::size_t>(zones.count());
  return Zone::strip(tr("Side %1").arg(to_qt(column_name(zones.count()))).toStdString(),
                     kEdges.at(index % kEdges.size()), table.height / 4);
}

}  // namespace

std::optional<SetMarkers> ask_for_markers(const Board& board, Point place, QWidget& window) {
  FormDialog dialog(tr("Zones and objectives"), &window);
  dialog.recover_as("markers");
  auto* page = new QWidget(&dialog);
  auto* lists = new QVBoxLayout(page);
  const auto add_list = [&](const QString& heading, const QString& adding,
                            const std::function<void(MarkerList&)>& add) {
    QLabel* title = new_label("strong", page, heading);
    auto* list = new MarkerList(board, page);
    const auto add_one = [list, add] {
      if (std::cmp_less(list->count(), limits::kMarkers)) add(*list);
    };
    add_parts(*lists, {title, list});
    lists->addWidget(FormDialog::new_field_tool(adding, page, add_one, ""), 0, Qt::AlignLeft);
    lists->addSpacing(ems(window, 0.8));
    return list;
  };
  MarkerList* zones = add_list(tr("Deployment zones, which Options can also lay"), tr("Add a &zone"),
                               [&](MarkerList& list) { list.add(next_zone(list, board.land)); });
  MarkerList* objectives = add_list(
      tr("Objectives, which can also be dragged on the board"), tr("&Add an objective"), [&](MarkerList& list) {
        const Point beside = place + Point{4.0 * list.count(), 0};
        list.add(Objective{tr("Objective %1").arg(to_qt(column_name(list.count()))).toStdString(),
                           board.land.box().nearest(beside)});
      });
  lists->addStretch();
  for (const Zone& zone : board.zones) zones->add(zone);
  for (const Objective& objective : board.objectives) objectives->add(objective);
  zones->watch_rows();
  objectives->watch_rows();

  new_column({new_scroller(page), dialog.new_buttons()}, &dialog);
  fit_dialog(dialog, window, 54, 28);
  SetMarkers markers;
  dialog.check = [&] {
    markers = {};
    zones->read_into(markers);
    objectives->read_into(markers);
  };
  return dialog.exec() == QDialog::Accepted ? std::optional(markers) : std::nullopt;
}

}  // namespace terrain
