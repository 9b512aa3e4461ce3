#include "core/board/step_key.h"

#include <algorithm>

#include "core/base/text.h"

namespace terrain {

void StepKey::pack() {
  std::array<char, sizeof(start_)> bytes{};
  text_.copy(bytes.data(), bytes.size());
  const auto byte = [&bytes](std::size_t at) { return std::uint64_t{static_cast<unsigned char>(bytes[at])}; };
  const auto four = [&byte](std::size_t at) {
    return (byte(at) << 24U) | (byte(at + 1) << 16U) | (byte(at + 2) << 8U) | byte(at + 3);
  };
  start_ = {(four(0) << 32U) | four(4), (four(8) << 32U) | four(12)};
}

std::optional<Square> StepKey::square() const {
  const std::size_t slash = text_.find('/');
  if (slash == std::string::npos || (slash + 3 < text_.size() && text_[slash + 3] != '/')) return std::nullopt;
  return parse_square(std::string_view(text_).substr(slash + 1, 2));
}

StepKey StepKey::mirrored(Grid grid, Mirror mirror) const {
  const std::vector<std::string_view> parts = split(text_, '/');
  StepKey key(parts.front());
  for (const std::string_view part : std::span(parts).subspan(1)) {
    const std::optional<Square> square = parse_square(part);
    const Square column{.row = 0, .column = part.size() == 1 ? part.front() - 'A' : -1};
    if (square && grid.holds(*square)) {
      key = key.with(reflected(*square, grid, mirror));
    } else if (grid.holds(column)) {
      key = key.with(static_cast<GridColumn>(reflected(column, grid, mirror).column));
    } else {
      // After a square, left and right are the sides of its road.
      key = key.with(reflected(part, key.square() ? Mirror{mirror.swaps_hands(), false} : mirror));
    }
  }
  return key;
}

}  // namespace terrain
