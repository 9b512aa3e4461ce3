#include "app/window/kit/layouts.h"
#include <QWidget>

namespace terrain {

void add_parts(QBoxLayout& layout, const std::vector<LayoutPart>& parts) {
  for (const LayoutPart& part : parts) {
    if (QWidget* const* widget = std::get_if<QWidget*>(&part)) layout.addWidget(*widget);
    if (QLayout* const* inner = std::get_if<QLayout*>(&part)) layout.addLayout(*inner);
    if (const int* gap = std::get_if<int>(&part)) layout.addSpacing(*gap);
    const Stretched* stretched = std::get_if<Stretched>(&part);
    if (stretched != nullptr && stretched->widget == nullptr) layout.addStretch();
    if (stretched != nullptr && stretched->widget != nullptr)
      layout.addWidget(stretched->widget, 1, stretched->is_centred ? Qt::AlignVCenter : Qt::Alignment());
  }
}

QBoxLayout* new_row(const std::vector<LayoutPart>& parts, QWidget* parent) {
  auto* row = new QHBoxLayout;
  if (parent != nullptr) parent->setLayout(row);
  add_parts(*row, parts);
  return row;
}

QBoxLayout* new_column(const std::vector<LayoutPart>& parts, QWidget* parent) {
  auto* column = new QVBoxLayout;
  if (parent != nullptr) parent->setLayout(column);
  add_parts(*column, parts);
  return column;
}

}  // namespace terrain
