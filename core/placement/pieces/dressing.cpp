#include "core/placement/pieces/dressing.h"

#include <algorithm>

#include "core/base/limits.h"
#include "core/board/coverage.h"
#include "core/placement/pieces/collection_limits.h"
#include "core/placement/pieces/loose_placement.h"

namespace terrain {
namespace {

/// There is a pair of pieces for so many inches of the side of a square as large as the open ground.
constexpr Inches kSideForPair = 7.4;
constexpr int kMostPairs = 14;
/// Anything wider would be taken for terrain that counts.
constexpr Inches kWidestDressing = 3;
/// A piece is not put where it likes it less than this, such as barrels far from any door.
constexpr double kLeastAppeal = 0.6;
/// What a piece loses for each of its type on the table. Trees and bushes are not noticed twice as a well is.
constexpr double kForEachRepeat = 1.6;
constexpr double kForEachWildRepeat = 0.45;

/// The piece of scatter that likes some place in the quarter best, and has been used least.
std::optional<Piece> best_for(const Box& quarter, const Board& board, const RuleTables& rules, Chance& chance) {
  const TerrainKind& kind = rules.kind(kScatter);
  const std::optional<Shore> sea = board.coast && board.coast->is_at_sea() ? board.shore() : std::nullopt;
  std::optional<Piece> best;
  double most = 0;
  for (const std::string& id : kind.types) {
    const PieceType& type = rules.type(id);
    if (rules.has_collection ? left_of(type, board) == 0 : !type.suits(board.ground) || type.width > kWidestDressing)
      continue;
    const double scale = type.shape == Shape::Blob && !type.in_collection ? chance.between(0.9, 1.2) : 1;
    Piece piece = loose_piece(board, kind, type, chance.bits(), Point{type.width, type.depth} * scale);
    piece.placed_by = StepKey(kDressing);
    PlaceRequest request(std::move(piece), quarter.grown(-0.9), {{.overhang = 0.3}});
    request.allows = [&sea](Point centre) { return !sea || sea->offshore(centre) > kWidestDressing; };
    request.appeal.habit = 1;
    const std::optional<Placement> found = place(board, rules, request);
    if (!found || (found->appeal < kLeastAppeal && !type.in_collection)) continue;
    const auto repeats = static_cast<double>(std::ranges::count(board.pieces, id, &Piece::type));
    const double appeal =
        std::min(found->appeal, 3.0) -
        ((type.habit.liking_for(Feature::Bare) >= 1 ? kForEachWildRepeat : kForEachRepeat) * repeats) +
        chance.between(0, 1);
    if (best && appeal <= most) continue;
    best = found->piece;
    most = appeal;
  }
  return best;
}

}  // namespace

bool is_dressed(const Board& board) { return std::ranges::any_of(board.pieces, &Piece::is_dressing); }

void undress(Board& board) {
  std::erase_if(board.pieces, [](const Piece& piece) { return piece.is_dressing(); });
}

void dress(Board& board, const RuleTables& rules, Chance chance) {
  undress(board);
  const Box table = board.land.box();
  const Point middle = table.centre();
  const double open = table.width() * table.height() * (1 - coverage(board));
  // With few types to choose from, as at sea, fewer pieces look better.
  const int most =
      rules.has_collection ? kMostPairs : std::min(kMostPairs, static_cast<int>(rules.kind(kScatter).types.size()));
  const int pairs = std::min(most, static_cast<int>(std::lround(std::sqrt(std::max(0.0, open)) / kSideForPair)));
  const Box quarter{0, 0, middle.x, middle.y};
  for (int pair = 0; pair < pairs && board.pieces.size() + 2 <= limits::kPieces; ++pair) {
    // A piece in each of two opposite quarters is one in every half.
    const std::size_t before = board.pieces.size();
    for (const Point corner :
         pair % 2 == 0 ? std::array{Point{}, middle} : std::array{Point{middle.x, 0}, Point{0, middle.y}}) {
      if (std::optional<Piece> piece = best_for(quarter.moved(corner), board, rules, chance))
        board.pieces.push_back(*std::move(piece));
    }
    if (board.pieces.size() == before + 1) board.pieces.pop_back();
  }
}

void move_dressing_aside(Board& board) {
  for (Piece& piece : board.pieces) {
    if (piece.is_dressing() &&
        (!board.table().grown(0.01).holds(bounds(*piece.outline)) || is_obstructed(board, piece)))
      piece = moved_to_free_space(board, piece);
  }
  std::erase_if(board.pieces, [](const Piece& piece) { return piece.crowded && piece.is_dressing(); });
}

}  // namespace terrain
