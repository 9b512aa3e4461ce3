#pragma once

#include <QBoxLayout>
#include <variant>
#include <vector>

namespace terrain {

/// A widget that takes a share of the spare room. With no widget, the room is left empty.
struct Stretched {
  QWidget* widget = nullptr;
  Qt::Alignment alignment = Qt::Alignment();
};
/// What a row or a column holds. A number is a gap of so many pixels.
using LayoutPart = std::variant<QWidget*, QLayout*, Stretched, int>;

void add_parts(QBoxLayout& layout, const std::vector<LayoutPart>& parts);
QBoxLayout* new_row(const std::vector<LayoutPart>& parts, QWidget* parent = nullptr);
QBoxLayout* new_column(const std::vector<LayoutPart>& parts, QWidget* parent = nullptr);

}  // namespace terrain
