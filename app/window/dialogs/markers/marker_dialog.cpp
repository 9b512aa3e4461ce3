#include "app/window/dialogs/markers/marker_dialog.h"

#include <QComboBox>
#include <QLineEdit>
#include <QObject>
#include <QScrollArea>
#include <map>
#include <utility>
#include "app/render/paint/paths.h"
#include "app/window/kit/form_dialog.h"
#include "app/window/kit/layouts.h"
#include "app/window/kit/length_edit.h"
#include "app/window/kit/theme.h"
#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/placement/markers.h"

namespace terrain {
namespace {

/// A row of fields for each zone or objective.
class MarkerList : public QWidget {
 public:
  MarkerList(const Board& board, QWidget* parent) : QWidget(parent), board_(board), rows_(new QVBoxLayout(this)) {
    rows_->setContentsMargins({});
  }

  void add(const Zone& zone) {
    QHBoxLayout& row = begin_row(zone.name);
    zones_[row.parentWidget()] = zone;
    if (zone.shape == Zone::Shape::Landing) add_length(row, QObject::tr("Depth from the water"), zone.depth);
    if (zone.shape == Zone::Shape::Outline) add_place(row, bounds(zone.outline).centre());
    if (zone.shape != Zone::Shape::Strip) {
      end_row(row);
      return;
    }
    auto* edge = new QComboBox(row.parentWidget());
    edge->addItems(
        {QObject::tr("Top edge"), QObject::tr("Bottom edge"), QObject::tr("Left edge"), QObject::tr("Right edge")});
    edge->setAccessibleName(QObject::tr("Edge"));
    edge->setCurrentIndex(static_cast<int>(zone.edge));
    row.addWidget(edge);
    add_length(row, QObject::tr("Depth"), zone.depth);
    end_row(row);
  }

  void add(const Objective& objective) {
    QHBoxLayout& row = begin_row(objective.name);
    add_place(row, objective.at);
    end_row(row);
  }

  [[nodiscard]] int count() const { return rows_->count(); }

  /// All that is in the fields, whether or not it makes sense.
  [[nodiscard]] QStringList typed() const {
    QStringList texts;
    for (int index = 0; index < count(); ++index) {
      const QWidget& row = *rows_->itemAt(index)->widget();
      for (const QLineEdit* field : row.findChildren<QLineEdit*>()) texts << field->text();
      for (const QComboBox* list : row.findChildren<QComboBox*>()) texts << list->currentText();
    }
    return texts;
  }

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
        } else {
          markers.objectives.push_back({name, place_in(fields)});
        }
      } catch (const ChoiceError& error) {
        throw ChoiceError(in_quotes(name) + ". " + error.what());
      }
    }
  }

 private:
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

  void add_place(QHBoxLayout& row, Point place) const {
    add_length(row, QObject::tr("From the left"), place.x - board_.table().left);
    add_length(row, QObject::tr("From the top"), place.y - board_.table().top);
  }

  QHBoxLayout& begin_row(const std::string& text) {
    auto* row = new QHBoxLayout(new QWidget(this));
    row->setContentsMargins({});
    auto* name = new QLineEdit(to_qt(text), row->parentWidget());
    name->setObjectName("name");
    name->setAccessibleName(QObject::tr("Name"));
    name->setMaxLength(static_cast<int>(limits::kNameLength));
    row->addWidget(name, 1);
    rows_->addWidget(row->parentWidget());
    name->setFocus();
    name->selectAll();
    return *row;
  }

  void add_length(QHBoxLayout& row, const QString& name, Inches length) const {
    auto* field = new LengthEdit(name, length, board_.unit, row.parentWidget());
    field->setMaximumWidth(ems(*this, 7));
    row.addWidget(new QLabel(name, row.parentWidget()));
    row.addWidget(field);
  }

  void end_row(QHBoxLayout& row) {
    QWidget* holder = row.parentWidget();
    QPushButton* remove = new_button(QObject::tr("Remove"), holder, "small");
    remove->setAutoDefault(false);
    FormDialog::mark_as_changing_fields(*remove);
    connect(remove, &QPushButton::clicked, this, [this, holder] {
      rows_->removeWidget(holder);
      holder->hide();
    });
    row.addWidget(remove);
  }

  const Board& board_;
  QVBoxLayout* rows_;
  /// Each row of a zone, with the zone as it was.
  std::map<const QWidget*, Zone> zones_;
};

Zone next_zone(const MarkerList& zones, TableSize table) {
  const auto index = static_cast<std::size_t>(zones.count());
  return Zone::strip(QObject::tr("Side %1").arg(to_qt(column_name(zones.count()))).toStdString(),
                     kEdges.at(index % kEdges.size()), table.height / 4);
}

}  // namespace

std::optional<SetMarkers> ask_for_markers(const Board& board, Point place, QWidget& window) {
  FormDialog dialog(QObject::tr("Zones and objectives"), &window);
  dialog.recover_as("markers");
  auto* page = new QWidget(&dialog);
  auto* lists = new QVBoxLayout(page);
  const auto add_list = [&](const QString& heading, const QString& adding,
                            const std::function<void(MarkerList&)>& add) {
    QLabel* title = new_label("strong", page, heading);
    auto* list = new MarkerList(board, page);
    QPushButton* button = new_button(adding, page);
    button->setAutoDefault(false);
    FormDialog::mark_as_changing_fields(*button);
    QObject::connect(button, &QPushButton::clicked, list, [list, add] {
      if (std::cmp_less(list->count(), limits::kMarkers)) add(*list);
    });
    add_parts(*lists, {title, list});
    lists->addWidget(button, 0, Qt::AlignLeft);
    lists->addSpacing(ems(window, 0.8));
    return list;
  };
  MarkerList* zones = add_list(QObject::tr("Deployment zones, which Options can also lay"), QObject::tr("Add a &zone"),
                               [&](MarkerList& list) { list.add(next_zone(list, board.land)); });
  MarkerList* objectives =
      add_list(QObject::tr("Objectives, which can also be dragged on the board"), QObject::tr("&Add an objective"),
               [&](MarkerList& list) {
                 const Point beside = place + Point{4.0 * list.count(), 0};
                 list.add(Objective{QObject::tr("Objective %1").arg(to_qt(column_name(list.count()))).toStdString(),
                                    board.land.box().nearest(beside)});
               });
  lists->addStretch();
  for (const Zone& zone : board.zones) zones->add(zone);
  for (const Objective& objective : board.objectives) objectives->add(objective);

  auto* scrolled = new QScrollArea(&dialog);
  scrolled->setWidget(page);
  scrolled->setWidgetResizable(true);
  scrolled->setFrameShape(QFrame::NoFrame);
  new_column({scrolled, dialog.new_buttons()}, &dialog);
  dialog.resize(QSize(ems(window, 54), ems(window, 28)).boundedTo(window.size() * 0.9));
  dialog.has_changes = [=, first = zones->typed() + objectives->typed()] {
    return zones->typed() + objectives->typed() != first;
  };
  SetMarkers markers;
  dialog.check = [&] {
    markers = {};
    zones->read_into(markers);
    objectives->read_into(markers);
  };
  return dialog.exec() == QDialog::Accepted ? std::optional(markers) : std::nullopt;
}

}  // namespace terrain
