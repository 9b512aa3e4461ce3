#pragma once

#include <optional>
#include <variant>

#include "core/board/piece.h"

namespace terrain {

struct RouteBend {
  Id route{};
  /// Its place in the list that `bends_of` gives.
  std::size_t bend = 0;

  friend bool operator==(RouteBend, RouteBend) = default;
};

struct ShoreHandle {
  /// Its place in the list that `shore_handles` gives.
  std::size_t index = 0;

  friend bool operator==(ShoreHandle, ShoreHandle) = default;
};

/// What keys and the Edit menu act on: nothing, a square, a piece, a route by one of its bends, or the shore.
using Selection = std::variant<std::monostate, Square, Id, RouteBend, ShoreHandle>;

/// How a handle that is being dragged would shift, turn or resize a piece.
struct Reshaping {
  Id piece{};
  Point shift;
  Degrees turn = 0;
  double factor = 1;
};

/// What is selected, if it is a `Thing`.
template <typename Thing>
std::optional<Thing> selected_as(const Selection& selection) {
  const Thing* thing = std::get_if<Thing>(&selection);
  return thing != nullptr ? std::optional(*thing) : std::nullopt;
}

}  // namespace terrain
