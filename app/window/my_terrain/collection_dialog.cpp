#include "app/window/my_terrain/collection_dialog.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QHBoxLayout>
#include <QHeaderView>
#include <QStyledItemDelegate>
#include <QVBoxLayout>
#include "app/export/files.h"
#include "app/render/paths.h"
#include "app/window/theme.h"
#include "core/board/errors.h"
#include "core/io/collections/collection_sheet.h"
#include "core/io/reports/piece_list.h"

namespace terrain {
namespace {

constexpr int kKindField = 1;

/// Offers the rule set's kinds, and whatever other kind the cell has.
class KindDelegate : public QStyledItemDelegate {
 public:
  KindDelegate(const Rules& rules, QObject* parent) : QStyledItemDelegate(parent), rules_(rules) {}

  QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                        const QModelIndex& index) const override {
    auto* list = new QComboBox(parent);
    for (const Kind& kind : rules_.kinds) list->addItem(to_qt(kind_words(kind.id)));
    if (list->findText(index.data().toString()) < 0) list->addItem(index.data().toString());
    return list;
  }

 private:
  const Rules& rules_;
};

}  // namespace

CollectionDialog::CollectionDialog(const Plan& plan, const std::optional<Collection>& collection, FileCommands& files,
                                   QWidget& window)
    : QDialog(&window),
      rules_(system_named(plan.system).rules()),
      files_(files),
      used_(new QCheckBox(tr("&Use only this terrain"), this)),
      table_(new QTableWidget(0, 5, this)) {
  setWindowTitle(tr("My terrain"));
  used_->setChecked(plan.custom->collection || !collection);
  table_->setAccessibleName(tr("Pieces"));
  table_->setHorizontalHeaderLabels({tr("Name"), tr("Kind"), tr("Count"), tr("Width"), tr("Depth")});
  table_->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
  table_->setColumnWidth(kKindField, ems(window, 11));
  table_->setItemDelegateForColumn(kKindField, new KindDelegate(rules_, table_));
  table_->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::SelectedClicked |
                          QAbstractItemView::EditKeyPressed | QAbstractItemView::AnyKeyPressed);
  table_->setTabKeyNavigation(false);
  QLabel* advice = new_label("quiet", this);
  advice->setText(tr("Sizes are in inches, or type a unit: 10 cm. A board never needs more of a piece than you have."));

  auto* tools = new QHBoxLayout;
  const auto add_tool = [&](const QString& text, const std::function<void()>& perform) {
    QPushButton* button = new_button(text, this);
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, perform);
    tools->addWidget(button);
  };
  add_tool(tr("&Add a piece"), [this] {
    add_row({tr("New piece").toStdString(), rules_.kinds.front().id, 1, 6, 4});
    table_->setCurrentCell(table_->rowCount() - 1, 0);
    table_->editItem(table_->currentItem());
  });
  add_tool(tr("&Remove"), [this] { table_->removeRow(table_->currentRow()); });
  tools->addStretch();
  add_tool(tr("Ready-&made set"),
           [this, ground = plan.board.ground] { show_collection(starter_collection(rules_, ground)); });
  add_tool(tr("&Open a spreadsheet…"), [this] { open_file(); });
  add_tool(tr("E&xport…"), [this] { export_file(); });

  auto* foot = new QHBoxLayout;
  for (const auto& [kind, name] : {std::pair{"road", tr("Roa&d")}, {"river", tr("Ri&ver")}}) {
    QDoubleSpinBox* length = routes_[kind] = new QDoubleSpinBox(this);
    length->setRange(-1, kMostRoute);
    length->setDecimals(0);
    length->setSuffix("″");
    length->setSpecialValueText(tr("No limit"));
    auto* label = new QLabel(name, this);
    label->setBuddy(length);
    foot->addWidget(label);
    foot->addWidget(length);
  }
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel, this);
  connect(buttons, &QDialogButtonBox::accepted, this, &CollectionDialog::accept);
  connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
  foot->addWidget(buttons, 1);
  auto* column = new QVBoxLayout(this);
  for (QWidget* part : std::initializer_list<QWidget*>{used_, advice, table_}) column->addWidget(part);
  column->addLayout(tools);
  column->addLayout(foot);
  show_collection(collection.value_or(starter_collection(rules_, plan.board.ground)));
  resize(QSize(ems(window, 58), ems(window, 48)).boundedTo(window.size() * 0.9));
}

void CollectionDialog::show_collection(const Collection& collection) {
  table_->setRowCount(0);
  for (const Owned& piece : collection.pieces) add_row(piece);
  for (const auto& [kind, length] : routes_)
    length->setValue(collection.routes.contains(kind) ? std::floor(collection.routes.at(kind)) : -1);
}

void CollectionDialog::add_row(const Owned& piece) {
  const auto side = [](Inches length) { return length > 0 ? QString::number(length) : QString(); };
  const QStringList cells{to_qt(piece.name), to_qt(kind_words(piece.kind)), QString::number(piece.count),
                          side(piece.width), side(piece.depth)};
  table_->insertRow(table_->rowCount());
  for (int field = 0; field < cells.size(); ++field)
    table_->setItem(table_->rowCount() - 1, field, new QTableWidgetItem(cells[field]));
  if (kind_for(piece, rules_) == nullptr)
    table_->item(table_->rowCount() - 1, kKindField)->setToolTip(tr("This rule set has no use for it"));
}

Collection CollectionDialog::collection() const {
  Collection whole;
  for (int row = 0; row < table_->rowCount(); ++row) {
    // Each row is read as a sheet of its own, so that cells may be typed in all the ways that a file's may.
    std::string sheet = "Name,Kind,Count,Width,Depth\n";
    for (int field = 0; field < table_->columnCount(); ++field)
      sheet += (field > 0 ? "," : "") + csv_text(table_->item(row, field)->text().simplified().toStdString());
    try {
      std::ranges::copy(read_collection(sheet, "", rules_).pieces, std::back_inserter(whole.pieces));
    } catch (const FileError& error) {
      throw FileError(
          tr("Row %1: %2").arg(row + 1).arg(QString::fromUtf8(error.what()).section(": ", 1)).toStdString());
    }
  }
  for (const auto& [kind, length] : routes_) {
    if (length->value() >= 0) whole.routes[kind] = length->value();
  }
  return whole;
}

void CollectionDialog::accept() {
  if (files_.attempt([this] { static_cast<void>(collection()); })) QDialog::accept();
}

void CollectionDialog::open_file() {
  const QString path = files_.ask_for_file(tr("Open a collection"), tr("Spreadsheets (*.csv *.tsv *.txt)"));
  if (!path.isEmpty() && files_.attempt([&] { show_collection(open_collection(path, rules_)); }))
    used_->setChecked(true);
}

void CollectionDialog::export_file() {
  std::string sheet;
  if (!files_.attempt([&] { sheet = collection_csv(collection()); })) return;
  const QString path = files_.ask_for_path(tr("Export the collection"), "csv", tr("my-terrain"));
  // The byte order mark tells a spreadsheet that the names are UTF-8.
  if (!path.isEmpty()) files_.attempt([&] { write_file(path, "\xEF\xBB\xBF" + QByteArray::fromStdString(sheet)); });
}

}  // namespace terrain
