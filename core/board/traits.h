#pragma once

#include <cstdint>

#include "core/geometry/point.h"

namespace terrain {

/// How high a model's eyes are above what it stands on.
inline constexpr Inches kEyeHeight = 1.25;
/// The height of a low piece that is made to block sight.
inline constexpr Inches kScreenHeight = 2;

enum class Going : std::uint8_t { Open, Rough, Impassable };
enum class Protection : std::uint8_t { None, Soft, Hard };

/// What a piece means to models. resources/pieces.toml explains each.
struct Traits {
  Inches height = 0;
  Going going = Going::Open;
  Protection protection = Protection::None;
  /// Models and pieces stand on its top.
  bool is_hill = false;
  /// A building, a ruin, a fort or a village, whether or not it has an entrance.
  bool is_building = false;

  friend bool operator==(const Traits&, const Traits&) = default;
};

}  // namespace terrain
