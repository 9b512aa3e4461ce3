#include "app/window/kit/field_values.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QMetaProperty>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTableWidget>
#include <algorithm>
#include <array>
#include <utility>
#include <vector>

namespace terrain {
namespace {

using NamedFields = std::vector<std::pair<QString, QWidget*>>;

bool is_field(const QWidget& widget) {
  return std::ranges::any_of(
      std::array{"QLineEdit", "QPlainTextEdit", "QSpinBox", "QComboBox", "QCheckBox", "QTableWidget"},
      [&widget](const char* type) { return widget.inherits(type); });
}

/// A field is known by its class, its object name, and how many like it come before it.
void gather_fields(const QWidget& parent, NamedFields& fields, QHash<QString, int>& seen) {
  for (QWidget* child : parent.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
    if (child->isWindow()) continue;
    if (is_field(*child)) {
      const QString name = QString(child->metaObject()->className()) + "/" + child->objectName() + "/";
      fields.emplace_back(name + QString::number(seen[name]++), child);
    } else {
      gather_fields(*child, fields, seen);
    }
  }
}

NamedFields fields_in(const QWidget& form) {
  NamedFields fields;
  QHash<QString, int> seen;
  gather_fields(form, fields, seen);
  return fields;
}

QByteArray cell_bytes(const QTableWidgetItem* item, const QWidget* editor = nullptr) {
  QByteArray bytes;
  if (item == nullptr) return bytes;
  QTableWidgetItem cell(*item);
  if (const auto* list = qobject_cast<const QComboBox*>(editor); list != nullptr && list->isEditable())
    cell.setText(list->currentText());
  if (const auto* line = qobject_cast<const QLineEdit*>(editor)) cell.setText(line->text());
  QDataStream stream(&bytes, QIODevice::WriteOnly);
  stream.setVersion(QDataStream::Qt_6_0);
  stream << cell << item->flags();
  return bytes;
}

QTableWidgetItem* new_cell(const QByteArray& bytes) {
  if (bytes.isEmpty()) return nullptr;
  auto* cell = new QTableWidgetItem;
  Qt::ItemFlags flags;
  QDataStream stream(bytes);
  stream.setVersion(QDataStream::Qt_6_0);
  stream >> *cell >> flags;
  cell->setFlags(flags);
  return cell;
}

/// Each row is its heading and then its cells.
QVariantList rows_in(const QTableWidget& table) {
  QVariantList rows;
  for (int row = 0; row < table.rowCount(); ++row) {
    QByteArrayList cells{cell_bytes(table.verticalHeaderItem(row))};
    for (int column = 0; column < table.columnCount(); ++column)
      cells << cell_bytes(table.item(row, column), table.cellWidget(row, column));
    rows << QVariant::fromValue(cells);
  }
  return rows;
}

void set_rows(QTableWidget& table, const QVariantList& rows) {
  const auto fits = [&table](const QVariant& row) {
    return row.value<QByteArrayList>().size() == table.columnCount() + 1;
  };
  if (!std::ranges::all_of(rows, fits)) return;
  const QSignalBlocker quiet(table);
  table.setRowCount(0);
  for (const QVariant& each : rows) {
    const auto cells = each.value<QByteArrayList>();
    const int row = table.rowCount();
    table.insertRow(row);
    table.setVerticalHeaderItem(row, new_cell(cells.front()));
    for (int column = 0; column < table.columnCount(); ++column)
      table.setItem(row, column, new_cell(cells[column + 1]));
  }
}

QVariant field_value(const QWidget& field) {
  if (const auto* table = qobject_cast<const QTableWidget*>(&field)) return rows_in(*table);
  if (const auto* list = qobject_cast<const QComboBox*>(&field))
    return QVariantList{list->currentText(), list->currentData()};
  return field.metaObject()->userProperty().read(&field);
}

void set_field_value(QWidget& field, const QVariant& value) {
  if (auto* table = qobject_cast<QTableWidget*>(&field)) {
    set_rows(*table, value.toList());
  } else if (auto* list = qobject_cast<QComboBox*>(&field)) {
    const QString text = value.toList().value(0).toString();
    const QVariant data = value.toList().value(1);
    if (list->findText(text) < 0 && data.isValid()) list->addItem(text, data);
    list->setCurrentText(text);
  } else if (auto* page = qobject_cast<QPlainTextEdit*>(&field)) {
    // Unlike `setPlainText`, this counts as a change, which can be undone.
    page->selectAll();
    page->insertPlainText(value.toString());
  } else {
    field.metaObject()->userProperty().write(&field, value);
  }
}

}  // namespace

QVariantMap field_values(const QWidget& form) {
  QVariantMap values;
  for (const auto& [name, field] : fields_in(form)) values[name] = field_value(*field);
  return values;
}

void set_field_values(QWidget& form, const QVariantMap& values) {
  for (const auto& [name, field] : fields_in(form)) {
    if (values.contains(name) && values[name] != field_value(*field)) set_field_value(*field, values[name]);
  }
}

}  // namespace terrain
