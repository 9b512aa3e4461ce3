#include "app/window/dialogs/collection/collection_dialog.h"

#include <QFileInfo>
#include <QHeaderView>
#include <array>

#include "app/export/file_io.h"
#include "app/window/dialogs/collection/picture_delegate.h"
#include "core/base/find.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/rules/lengths.h"
#include "core/rules/pictures.h"

namespace terrain {
namespace {

constexpr int kKindField = 1;
constexpr int kCardField = 6;
constexpr int kPictureField = 7;
constexpr int kReadingField = 8;
constexpr int kShiftedRole = Qt::UserRole;
/// The row is new, and the player has not yet said what kind it is.
constexpr int kKindFollowsNameRole = Qt::UserRole + 1;

/// Offers the rule set's kinds, and takes any other word.
class KindDelegate : public QStyledItemDelegate {
 public:
  KindDelegate(const RuleTables& rules, QObject* parent) : QStyledItemDelegate(parent), rules_(rules) {}

  QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                        const QModelIndex& /*index*/) const override {
    auto* list = new QComboBox(parent);
    list->setEditable(true);
    for (const TerrainKind& kind : rules_.kinds) list->addItem(to_qt(kind_words(kind.id)));
    for (const std::string_view kind : {kRoad, kRiver, kBridge, kFord}) list->addItem(to_qt(kind_words(kind)));
    return list;
  }

 private:
  const RuleTables& rules_;
};

QString reading_text(const CollectionRow& piece, const RuleTables& rules, const Unit& unit) {
  if (piece.is_section())
    return tr("%1 of %2").arg(to_qt(unit.exact_text(piece.width * piece.count)), to_qt(piece.kind));
  if (piece.kind == kBridge || piece.kind == kFord) return QString("%1 × %2").arg(piece.count).arg(to_qt(piece.kind));
  const TerrainKind* kind = kind_for(piece, rules);
  if (kind == nullptr) return tr("%1, which this rule set does not use").arg(to_qt(kind_words(piece.kind)));
  const QString count = QString::number(piece.count);
  const QString name = to_qt(kind->id == kScatter ? kind->id : kind->name);
  QString size = piece.width > 0 ? to_qt(unit.exact_text({piece.width, piece.depth})) : tr("usual size");
  if (piece.height) size = tr("%1, %2 high").arg(size, to_qt(unit.exact_text(*piece.height)));
  return piece.card ? tr("%1 × %2, %3, on the %4").arg(count, name, size, to_qt(piece.card->name()))
                    : tr("%1 × %2, %3").arg(count, name, size);
}

}  // namespace

CollectionDialog::CollectionDialog(const Plan& plan, const Collection& collection, bool is_used, Owner owner,
                                   FileDialogs& files, QWidget& window)
    : FormDialog(std::array{tr("My terrain"), tr("This board’s terrain"), tr("This event’s terrain")}.at(
                     static_cast<std::size_t>(owner)),
                 &frontmost(window)),
      rules_(as_published(*plan.rule_set)->rules),
      known_(with_further_kinds(rules_, mapped(collection.pieces, &CollectionRow::kind))),
      kinds_(known_),
      files_(files),
      shown_unit_(plan.unit) {
  used_->setChecked(is_used);
  for (const auto& [name, unit] :
       {std::pair{tr("inches"), 1.0}, {tr("centimetres"), kCentimetre}, {tr("millimetres"), kMillimetre}})
    unit_->addItem(name, unit);
  auto* unit_label = new QLabel(tr("&Sizes are in"), this);
  unit_label->setBuddy(unit_);
  news_->setText(
      tr("A board never needs more of a piece than you have. Roads, rivers, bridges and fords are limited only if they "
         "are listed."));
  notes_->setReadOnly(true);
  notes_->setTabChangesFocus(true);
  notes_->setFixedHeight(ems(window, 8));
  set_up_table();
  table_->setColumnHidden(kCardField, !plan.info().has_named_cards);
  if (plan.info().has_named_cards)
    news_->setText(news_->text() +
                   tr(" Give a piece a playing card, such as QD, and it is laid when that card is turned."));
  auto* column = new QVBoxLayout(this);
  if (owner != Owner::Player)
    column->addWidget(new_plan_banner(owner == Owner::Board
                                          ? tr("This list belongs to the open board. Your own is kept apart.")
                                          : tr("This list is saved with the event, and all its tables draw on it. To "
                                               "use it elsewhere too, press Export."),
                                      tr("Sho&w my terrain")));
  add_parts(*column,
            {new_row({Stretched{used_}, unit_label, unit_}), news_, notes_, table_, new_tools(plan.board.ground)});
  show_sheet(sheet_of(collection, shown_unit_));
  connect(unit_, &QComboBox::currentIndexChanged, this, &CollectionDialog::show_readings);
  has_changes = [this, first = sheet()] { return sheet().rows != first.rows || sheet().unit != first.unit; };
  extra_state = [this] { return QStringList{file_name_, notes_->toPlainText()}; };
  restore_extra_state = [this](const QVariant& state) {
    file_name_ = state.toStringList().value(0);
    show_notes(state.toStringList().value(1));
  };
  check = [this] {
    if (const QList<int> bad = show_readings(); !bad.isEmpty()) table_->setCurrentCell(bad.front(), 0);
    static_cast<void>(this->collection());
  };
  fit_dialog(*this, window, 84, 48);
}

void CollectionDialog::set_up_table() {
  table_->setColumnCount(kReadingField + 1);
  table_->setHorizontalHeaderLabels({tr("Name"), tr("Kind"), tr("Count"), tr("Width"), tr("Depth"), tr("Height"),
                                     tr("Card"), tr("Picture"), tr("Read as")});
  table_->horizontalHeader()->setStretchLastSection(true);
  int field = 0;
  for (const double width : {12.5, 9.5, 4.2, 4.5, 4.5, 4.5, 7.5, 16.0})
    table_->setColumnWidth(field++, ems(*parentWidget(), width));
  table_->setItemDelegateForColumn(kKindField, new KindDelegate(rules_, table_));
  table_->setItemDelegateForColumn(kPictureField, new_picture_delegate(table_));
  table_->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::SelectedClicked |
                          QAbstractItemView::EditKeyPressed | QAbstractItemView::AnyKeyPressed);
  table_->setTabKeyNavigation(false);
  connect(table_, &QTableWidget::cellChanged, this, [this](int row, int changed) {
    const QSignalBlocker quiet(table_);
    QTableWidgetItem& name = *table_->item(row, 0);
    if (changed == kKindField) name.setData(kKindFollowsNameRole, false);
    const std::optional<std::string> kind = kinds_.spoken_of(name.text().toStdString());
    if (kind && name.data(kKindFollowsNameRole).toBool())
      table_->item(row, kKindField)->setText(to_qt(kind_words(*kind)));
    // The player has now looked at which column each cell is in.
    name.setData(kShiftedRole, false);
    show_reading(row);
  });
  connect(table_, &QTableWidget::cellClicked, this, [this](int row, int clicked) {
    if (clicked != kPictureField) return;
    table_->editItem(table_->item(row, clicked));
    if (auto* list = qobject_cast<QComboBox*>(table_->cellWidget(row, clicked))) list->showPopup();
  });
}

QLayout* CollectionDialog::new_tools(const std::string& ground) {
  auto* tools = new QHBoxLayout;
  const auto add_tool = [&](const QString& text, const std::function<void()>& perform) {
    QPushButton* button = new_tool(text, this, perform);
    // Taking the focus ends any edit of a cell.
    button->setFocusPolicy(Qt::StrongFocus);
    tools->addWidget(button);
  };
  add_tool(tr("&Add a piece"), [this] {
    const std::size_t line = table_->rowCount() > 0 ? row_at(table_->rowCount() - 1).line + 1 : 1;
    add_row({line, tr("New piece").toStdString(), kind_words(rules_.kinds.front().id), "1", "", "", "", false, "", ""});
    table_->scrollToBottom();
    table_->setCurrentCell(table_->rowCount() - 1, 0);
    table_->currentItem()->setData(kKindFollowsNameRole, true);
    table_->editItem(table_->currentItem());
  });
  add_tool(tr("&Remove"), [this] { table_->removeRow(table_->currentRow()); });
  add_tool(tr("Ready-&made set"), [this, ground] {
    if (may_replace_rows()) show_sheet(sheet_of(starter_collection(rules_, ground), shown_unit_));
  });
  add_tool(tr("&Open a spreadsheet…"), [this] { open_file(); });
  add_tool(tr("E&xport…"), [this] { export_file(); });
  tools->addWidget(new_buttons(), 1);
  return tools;
}

SheetRow CollectionDialog::row_at(int row) const {
  const auto text = [&](int field) { return table_->item(row, field)->text().simplified().toStdString(); };
  return {table_->verticalHeaderItem(row)->text().toUInt(),
          text(0),
          text(1),
          text(2),
          text(3),
          text(4),
          text(5),
          table_->item(row, 0)->data(kShiftedRole).toBool(),
          text(kCardField),
          text(kPictureField)};
}

Sheet CollectionDialog::sheet() const {
  Sheet sheet;
  sheet.unit = unit_->currentData().toDouble();
  for (int row = 0; row < table_->rowCount(); ++row) sheet.rows.push_back(row_at(row));
  return sheet;
}

Collection CollectionDialog::collection() const { return collection_of(sheet(), windowTitle().toStdString(), known_); }

bool CollectionDialog::may_replace_rows() { return sheet().rows == shown_rows_ || may_discard(); }

void CollectionDialog::show_sheet(const Sheet& sheet) {
  table_->setRowCount(0);
  notes_->hide();
  const Inches unit = sheet.unit.value_or(1);
  if (unit_->findData(unit) < 0) unit_->addItem(to_qt(unit_sign(unit)), unit);
  unit_->setCurrentIndex(unit_->findData(unit));
  for (const SheetRow& row : sheet.rows) add_row(row);
  shown_rows_ = this->sheet().rows;
}

void CollectionDialog::show_notes(const QString& text) {
  notes_->setPlainText(text);
  notes_->setVisible(!text.isEmpty());
}

void CollectionDialog::add_row(const SheetRow& row) {
  const QSignalBlocker quiet(table_);
  const int index = table_->rowCount();
  table_->insertRow(index);
  if (!row.card.empty()) table_->showColumn(kCardField);
  table_->setVerticalHeaderItem(index, new QTableWidgetItem(QString::number(row.line)));
  int field = 0;
  for (const std::string& cell :
       {row.name, row.kind, row.count, row.width, row.depth, row.height, row.card, row.picture, std::string()})
    table_->setItem(index, field++, new QTableWidgetItem(to_qt(cell)));
  table_->item(index, 0)->setData(kShiftedRole, row.is_shifted);
  table_->item(index, kReadingField)->setFlags(Qt::ItemIsEnabled);
  show_reading(index);
}

bool CollectionDialog::show_reading(int row) {
  const QSignalBlocker quiet(table_);
  const RowReading reading = read_row(row_at(row), unit_->currentData().toDouble(), kinds_);
  const bool is_good = reading.fault.empty();
  QTableWidgetItem& item = *table_->item(row, kReadingField);
  item.setText(is_good ? reading_text(reading.piece, rules_, shown_unit_) : "✕ " + to_qt(capitalised(reading.fault)));
  const bool drops_height =
      is_good && !reading.piece.height && !reading.piece.is_section() && !row_at(row).height.empty();
  if (drops_height) item.setText(to_qt(reading.guesses.back()));
  item.setToolTip("<p>" + item.text().toHtmlEscaped() + "</p>");
  item.setForeground(is_good && !drops_height ? current_theme().quiet : current_theme().bad);
  const TerrainKind* kind = is_good ? kind_for(reading.piece, rules_) : nullptr;
  table_->item(row, kPictureField)
      ->setData(kDrawnAsRole, kind != nullptr ? to_qt(picture_for(reading.piece, *kind, rules_).id) : "");
  if (!is_good || drops_height) table_->resizeRowToContents(row);
  return is_good;
}

QList<int> CollectionDialog::show_readings() {
  QList<int> bad;
  for (int row = 0; row < table_->rowCount(); ++row) {
    if (!show_reading(row)) bad << row;
  }
  return bad;
}

void CollectionDialog::open_file() {
  if (!may_replace_rows()) return;
  const QString path = files_.ask_for_file(tr("Open a collection"), tr("Spreadsheets (*.csv *.tsv *.txt *.md)"));
  Sheet opened;
  if (path.isEmpty() || !files_.attempt([&] { opened = open_sheet(path, rules_); })) return;
  show_sheet(opened);
  used_->setChecked(true);
  file_name_ = QFileInfo(path).fileName().left(limits::kNameLength);
  const QList<int> bad = show_readings();
  const QString unit = opened.unit ? tr("It gives its sizes in %1.").arg(unit_->currentText())
                                   : tr("A size with no unit is taken to be in inches.");
  news_->setText(
      tr("Read %1 from %2. %3").arg(to_qt(counted(opened.rows.size(), "row")), QFileInfo(path).fileName(), unit) +
      (bad.isEmpty() ? ""
                     : tr(" Correct or remove the %1 marked ✕.")
                           .arg(to_qt(counted(static_cast<std::size_t>(bad.size()), "row")))));
  show_notes(to_qt(notes_on(opened, rules_)).join('\n'));
  table_->setCurrentCell(bad.value(0), 0);
  table_->setFocus();
}

void CollectionDialog::export_file() {
  std::string text;
  if (files_.attempt([&] { text = collection_csv(collection()); }))
    files_.ask_and_write(tr("Export the collection"), "csv", tr("my-terrain"), csv_bytes(text));
}

}  // namespace terrain
