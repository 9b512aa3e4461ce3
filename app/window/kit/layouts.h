#pragma once

#include <QBoxLayout>
#include <QWidget>
#include <variant>
#include <vector>

namespace terrain {

/// A widget that takes a share of the spare room. With no widget, the room is left empty.
struct Stretched {
  QWidget* widget = nullptr;
  /// It keeps its own height, in the middle of its row.
  bool is_centred = false;
};
/// What a row or a column holds. A number is a gap of so many pixels.
using LayoutPart = std::variant<QWidget*, QLayout*, Stretched, int>;

void add_parts(QBoxLayout& layout, const std::vector<LayoutPart>& parts);
/// With a parent, these become its layout.
QBoxLayout* new_row(const std::vector<LayoutPart>& parts, QWidget* parent = nullptr);
QBoxLayout* new_column(const std::vector<LayoutPart>& parts, QWidget* parent = nullptr);

}  // namespace terrain
