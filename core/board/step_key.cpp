#include "core/board/step_key.h"

#include <algorithm>

#include "core/base/text.h"

namespace terrain {

void StepKey::pack() {
  constexpr std::size_t kBytes = sizeof(std::uint64_t);
  const std::size_t count = std::min(text_.size(), start_.size() * kBytes);
  for (std::size_t at = 0; at < count; ++at)
    start_[at / kBytes] |= std::uint64_t{static_cast<unsigned char>(text_[at])} << (8 * (kBytes - 1 - (at % kBytes)));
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
