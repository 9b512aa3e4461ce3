#pragma once

#include <QColor>
#include <array>
#include <cstdint>
#include <string_view>

namespace terrain {

/// A table of resources/grounds.toml.
struct GroundStyle {
  enum class Marks : std::uint8_t { Tufts, Blades, Ferns, Ripples, Canopy, ThickCanopy, Waves, Breakers };

  QColor usual;
  QColor dry;
  QColor rich;
  QColor lush;
  QColor shaded;
  QColor trodden;
  QColor bank;
  QColor road;
  QColor rut;
  /// From the bank to the channel.
  std::array<QColor, 3> water;
  Marks marks = Marks::Tufts;
  QColor mark;

  [[nodiscard]] bool is_sea() const { return marks == Marks::Waves || marks == Marks::Breakers; }
  [[nodiscard]] bool is_forest() const { return marks == Marks::Canopy || marks == Marks::ThickCanopy; }
};

/// An unknown ground is grass.
const GroundStyle& ground_style(std::string_view ground);

}  // namespace terrain
