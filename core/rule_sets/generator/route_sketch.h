#pragma once

#include <optional>
#include <string>
#include <vector>
#include "core/board/board.h"
#include "core/plan/chance.h"

namespace terrain::generator {

std::vector<std::string> route_shape_names();

/// Lays a route of this shape, or with none any way from edge to edge, that turns or forks somewhere in `through`. It
/// meets other routes squarely, and runs over as few pieces as it can. Returns false if no way was found.
bool lay_route(Board& board, std::string_view kind, std::string_view shape, const Box& through,
               const StepKey& placed_by, Chance chance);

}  // namespace terrain::generator
