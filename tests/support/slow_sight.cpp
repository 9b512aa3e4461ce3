#include "tests/support/slow_sight.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include "core/base/find.h"
#include "core/placement/pieces/loose_placement.h"
#include "tests/support/boards.h"

namespace terrain::test {
namespace {

bool is_strictly_in(const Polygon& outline, Point point) {
  double winding = 0;
  for (std::size_t i = 0; i < outline.size(); ++i) {
    const Point from = outline[i] - point;
    const Point to = outline[(i + 1) % outline.size()] - point;
    if (std::abs(cross(from, to)) < 1e-9 && dot(from, to) < 1e-9) return false;
    winding += std::atan2(cross(from, to), dot(from, to));
  }
  return std::abs(winding) > 1;
}

double plain_area(const Polygon& outline) {
  double twice = 0;
  for (std::size_t i = 0; i < outline.size(); ++i) twice += cross(outline[i], outline[(i + 1) % outline.size()]);
  return std::abs(twice) / 2;
}

/// A hill stands on the larger hills under its centre, and anything else on all of them.
Inches ground_under(const Board& board, Point place, const Piece* standing = nullptr) {
  Inches height = 0;
  for (const Piece& hill : board.pieces) {
    if (!hill.traits.is_hill || !is_strictly_in(*hill.outline, place)) continue;
    if (standing == nullptr || !standing->traits.is_hill ||
        plain_area(*hill.outline) > plain_area(*standing->outline) + 0.005)
      height = std::max(height, ground_under(board, hill.centre, &hill) + hill.traits.height);
  }
  return height;
}

/// A piece that is no taller than a model is solid, and a taller one only if it says so.
bool stops_lines(const Piece& piece) {
  return piece.traits.height > 0 && (piece.blocks_sight || piece.traits.height <= 1.25);
}

struct Model {
  Point at;
  Inches eyes = 0;
};

struct Block {
  const Piece* piece = nullptr;
  Inches top = 0;
  Box box;
};

std::vector<Block> blocks_on(const Board& board) {
  std::vector<Block> blocks;
  for (const Piece& piece : board.pieces) {
    if (stops_lines(piece))
      blocks.push_back(
          {&piece, ground_under(board, piece.centre, &piece) + piece.traits.height, bounds(*piece.outline)});
  }
  return blocks;
}

/// The share of the way at which the segment is first inside the block. It is cut wherever it meets a side or the level
/// of the top, and the middle of each part is tried.
std::optional<double> way_into(const Block& block, Model from, Model to) {
  if (std::min(from.eyes, to.eyes) > block.top - 1e-9 || !block.box.touches(bounds(from.at, to.at)))
    return std::nullopt;
  const Polygon& outline = *block.piece->outline;
  std::vector<double> cuts{0, 1};
  for (std::size_t i = 0; i < outline.size(); ++i) {
    const Point side = outline[(i + 1) % outline.size()] - outline[i];
    const double slant = cross(to.at - from.at, side);
    if (std::abs(slant) < 1e-9) continue;
    const double along_side = cross(outline[i] - from.at, to.at - from.at) / slant;
    if (along_side > -1e-9 && along_side < 1 + 1e-9)
      cuts.push_back(std::clamp(cross(outline[i] - from.at, side) / slant, 0.0, 1.0));
  }
  if (cuts.size() == 2) return std::nullopt;
  if (from.eyes != to.eyes) cuts.push_back(std::clamp((block.top - from.eyes) / (to.eyes - from.eyes), 0.0, 1.0));
  std::ranges::sort(cuts);
  const auto found = std::ranges::adjacent_find(cuts, [&](double a, double b) {
    return b - a > 1e-11 && std::lerp(from.eyes, to.eyes, (a + b) / 2) < block.top &&
           is_strictly_in(outline, between(from.at, to.at, (a + b) / 2));
  });
  if (found == cuts.end()) return std::nullopt;
  const bool holds_a_model = is_strictly_in(outline, from.at) || is_strictly_in(outline, to.at);
  return holds_a_model && !block.piece->traits.is_hill ? std::nullopt : std::optional(*found);
}

bool models_see(const Board& board, const std::vector<Block>& blocks, Model from, Model to) {
  if (board.sight_range && distance(from.at, to.at) > *board.sight_range) return false;
  return std::ranges::none_of(blocks, [&](const Block& block) { return way_into(block, from, to).has_value(); });
}

Model model_at(const Board& board, Point place, Inches eye_height) {
  return {place, ground_under(board, place) + eye_height};
}

std::vector<Sight::Viewpoint> viewpoints_on(const Board& board, Inches eye_height) {
  std::vector<Sight::Viewpoint> points;
  for (int y = 1; y < board.land.height; y += 2) {
    for (int x = 1; x < board.land.width; x += 2) {
      const Point at{1.0 * x, 1.0 * y};
      if (std::ranges::none_of(board.pieces, [=](const Piece& piece) {
            return stops_lines(piece) && !piece.traits.is_hill && piece.traits.height > eye_height &&
                   is_strictly_in(*piece.outline, at);
          }))
        points.push_back({at, 0});
    }
  }
  return points;
}

}  // namespace

bool slow_sees(const Board& board, Point from, Point to, Inches eye_height) {
  return models_see(board, blocks_on(board), model_at(board, from, eye_height), model_at(board, to, eye_height));
}

const Piece* slow_blocker(const Board& board, Point from, Point to, Inches eye_height) {
  std::pair<double, const Piece*> nearest{2, nullptr};
  for (const Block& block : blocks_on(board)) {
    const std::optional<double> way =
        way_into(block, model_at(board, from, eye_height), model_at(board, to, eye_height));
    if (way && *way < nearest.first) nearest = {*way, block.piece};
  }
  return nearest.second;
}

Sight slow_sight(const Board& board, Inches eye_height) {
  Sight sight;
  sight.points = viewpoints_on(board, eye_height);
  const std::vector<Block> blocks = blocks_on(board);
  const std::vector<Model> models =
      mapped(sight.points, [&](const Sight::Viewpoint& point) { return model_at(board, point.at, eye_height); });
  const auto halves_of = [middle = board.land.box().centre()](Point at) {
    return std::array{(at.y < middle.y), (at.y > middle.y), (at.x < middle.x), (at.x > middle.x)};
  };
  const auto others = static_cast<double>(sight.points.size() - 1);
  std::array<double, 4> sizes{};
  for (std::size_t half = 0; half < 4; ++half) {
    sizes.at(half) = static_cast<double>(std::ranges::count_if(
        sight.points, [&](const Sight::Viewpoint& point) { return halves_of(point.at).at(half); }));
  }
  for (Sight::Viewpoint& eye : sight.points) {
    std::array<int, 4> watchers{};
    const Model model = model_at(board, eye.at, eye_height);
    for (const Model& other : models) {
      if (other.at == eye.at || !models_see(board, blocks, model, other)) continue;
      eye.exposure += 1 / others;
      for (std::size_t half = 0; half < 4; ++half) watchers.at(half) += halves_of(other.at).at(half) ? 1 : 0;
    }
    sight.open += eye.exposure / (others + 1);
    for (std::size_t half = 0; half < 4; ++half) {
      if (halves_of(eye.at).at(half) && 2 * watchers.at(half ^ 1U) < sizes.at(half ^ 1U))
        sight.sheltered.at(half) += 1 / sizes.at(half);
    }
  }
  return sight;
}

Board sight_board(TableSize table, int pieces, std::uint32_t seed) {
  Chance chance(seed, "sight");
  Board board;
  board.land = table;
  const RuleTables& rules = plunder_rules();
  for (int each = 0; each < pieces; ++each) {
    const PieceType& type = rules.type(
        chance.one_of(std::vector<std::string>{"house", "church", "dense-jungle", "hill", "dense-tree-line"}));
    const Point place{chance.between(0, table.width), chance.between(0, table.height)};
    board.pieces.push_back(moved_to_free_space(
        board, with_pose(loose_piece(board, rules.kind_of(type), type, chance.bits()), place, chance.between(0, 360))));
  }
  return board;
}

}  // namespace terrain::test
