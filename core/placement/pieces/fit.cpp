#include "core/placement/pieces/fit.h"

#include <algorithm>
#include <array>

#include "core/placement/placer/outline.h"
#include "core/plan/chance.h"

namespace terrain {
namespace {

constexpr std::array kShrinking{1.0, 0.88, 0.76, 0.65, 0.55, 0.45, 0.36, 0.28, 0.2};
/// The catalogue's sizes suit a square of this side. Area terrain grows a little with larger squares.
constexpr Inches kUsualSquareSide = 9;
constexpr double kMostGrowth = 1.35;
/// Area terrain that shares a square with more of its like starts this much smaller.
constexpr double kSharedSize = 0.6;
/// What stands on a hill starts smaller too, so that the hill shows around it.
constexpr double kHilltopSize = 0.72;
/// A centre stays plainly inside its square.
constexpr Inches kInsideSquare = 0.15;
/// An area rounds off about this far past its square.
constexpr Inches kAreaOverhang = 2;
/// Areas stop growing with their square once it has this many square inches.
constexpr double kLargestSquare = 500;

Box home_of(const Board& board, const Piece& piece) {
  return piece.square() ? board.box_of(piece.square().value_or(Square{})) : board.land.box();
}

bool shares_its_ground(const Board& board, const Piece& piece) {
  return std::ranges::any_of(board.pieces, [&piece](const Piece& other) {
    return other.id != piece.id && other.square() == piece.square() && other.hill() == piece.hill();
  });
}

/// The size of a piece that keeps its shape, as a share of the catalogue's.
double usual_scale(const Board& board, const PieceType& type, const Piece& piece) {
  if (type.is_rigid()) return piece.growth();
  if (type.habit.fill > 0 && !type.spills) return std::sqrt(usual_area(board, type, piece) / (type.width * type.depth));
  const Box home = home_of(board, piece);
  const double roominess = std::clamp(std::min(home.width(), home.height()) / kUsualSquareSide, 1.0, kMostGrowth);
  return piece.growth() * (type.spills ? plot_scale(board) : roominess) *
         (shares_its_ground(board, piece) ? kSharedSize : 1) * (piece.hill() ? kHilltopSize : 1);
}

/// Asks for the piece at its usual size, with its centre in its square.
PlaceRequest square_request(const Board& board, const PieceType& type, const Piece& piece, Point centre, Degrees turn) {
  PlaceRequest request(piece, home_of(board, piece).grown(-kInsideSquare));
  request.piece.centre = centre;
  request.piece.turn = turn;
  if (type.is_moulded()) {
    request.area = usual_area(board, type, piece);
  } else {
    // A field keeps the proportions that it has been given.
    const Inches depth = type.spills && piece.width > 0 ? type.width * piece.depth / piece.width : type.depth;
    set_size(request.piece, type.shape, Point{type.width, depth} * usual_scale(board, type, piece));
  }
  return request;
}

/// How far a piece may reach past its square. That is further once a player has made it larger.
Inches overhang_of(const Board& board, const PieceType& type, const Piece& piece) {
  const Inches side = type.is_moulded() ? home_of(board, piece).width() / 2 : std::max(type.width, type.depth);
  if (type.is_rigid()) return kInsideSquare + (side * piece.growth());
  return kInsideSquare + (type.is_moulded() ? kAreaOverhang : kSpill) + (side * std::max(0.0, piece.growth() - 1));
}

}  // namespace

double plot_scale(const Board& board) {
  constexpr Inches kPlotSquare = 12;
  return std::min(kMostGrowth, std::sqrt(board.box_of({}).width() * board.box_of({}).height()) / kPlotSquare);
}

bool is_under_size(const Piece& piece, const Board& board, const RuleTables& rules) {
  const PieceType& type = rules.type(piece.type);
  return type.spills && !type.in_collection && piece.square() && piece.growth() == 1 &&
         narrowest(*piece.outline) < 6.02 * plot_scale(board);
}

double usual_area(const Board& board, const PieceType& type, const Piece& piece) {
  constexpr double kOnHill = 0.36;
  constexpr double kOvalShare = 0.82;
  const Box home = home_of(board, piece);
  double area = type.spills ? kOvalShare * type.width * type.depth * plot_scale(board) * plot_scale(board)
                            : type.habit.fill * std::min(home.width() * home.height(), kLargestSquare);
  if (const Piece* hill = board.find(piece.hill().value_or(Id{})); hill != nullptr && !hill->outline->empty())
    area = kOnHill * area_of(*hill->outline);
  const double scale = piece.growth() * (shares_its_ground(board, piece) ? kSharedSize : 1);
  return area * scale * scale * Chance(piece.look_seed, "size").between(0.82, 1.18);
}

double growth_of(const Board& board, const PieceType& type, const Piece& piece) {
  return piece.growth() * (type.is_moulded() ? std::sqrt(area_of(*piece.outline) / usual_area(board, type, piece))
                                             : piece.width / (type.width * usual_scale(board, type, piece)));
}

PlaceRequest composing(const Board& board, const RuleTables& rules, const Piece& piece) {
  constexpr std::size_t kMostShrinkings = 5;
  constexpr Inches kSummit = 1.6;
  constexpr Inches kBuildingInset = 0.75;
  const PieceType& type = rules.type(piece.type);
  const Piece* hill = board.find(piece.hill().value_or(Id{}));
  PlaceRequest request = square_request(board, type, piece, piece.centre, piece.turn);
  if (hill == nullptr || !type.is_moulded()) request.appeal.habit = 1;
  if (type.is_moulded()) {
    request.ladder = {{.overhang = overhang_of(board, type, request.piece)}};
    return request;
  }
  // Even in a corner, most of a building lies in its own square.
  request.home = request.home.grown(type.building ? -kBuildingInset : -kInsideSquare);
  if (hill != nullptr) request.home = request.home.within(Box{}.grown(kSummit).moved(hill->centre));
  request.ladder = type.is_rigid() ? Ladder{{Spacing::Playable}, {Spacing::Touching}}
                                   : at_scales({{Spacing::Playable}}, std::span(kShrinking).first(kMostShrinkings));
  return request;
}

PlaceRequest fitting(const Board& board, const RuleTables& rules, const Piece& piece, const PreferredPose& preferred) {
  const PieceType& type = rules.type(piece.type);
  const Inches overhang = overhang_of(board, type, piece);
  PlaceRequest request = square_request(board, type, piece, preferred.centre, preferred.turn);
  if (type.is_moulded()) {
    request.ladder = {{Spacing::Playable, 1, overhang},
                      {Spacing::Touching, 1, overhang},
                      {Spacing::Clear, 1, overhang},
                      {Spacing::Clear, kShrinking[7], overhang, 0, true}};
    return request;
  }
  request.ladder.clear();
  const auto add = [&request](const Relaxation& rung) {
    std::ranges::copy(at_scales({rung}, kShrinking), std::back_inserter(request.ladder));
  };
  if (preferred.is_approximate) add({Spacing::Touching, 1, overhang, 45, true});
  add({Spacing::Clear, 1, overhang, 45});
  add({Spacing::Clear, 1, overhang, 15, true});
  return request;
}

Piece crowded_in_square(const Board& board, const RuleTables& rules, PlaceRequest request) {
  request.appeal.room = 1;
  const bool is_rigid = rules.type(request.piece.type).is_rigid();
  request.ladder = {{Spacing::Crowded, is_rigid ? 1 : kShrinking[4]}};
  if (request.area > 0) set_size(request.piece, Shape::Blob, Point{1, 1} * std::sqrt(request.area));
  request.area = 0;
  return placed_or_crowded(board, rules, request);
}

Piece fitted(const Board& board, const RuleTables& rules, const Piece& piece, const PreferredPose& preferred) {
  const PlaceRequest request = fitting(board, rules, piece, preferred);
  std::optional<Placement> found = place(board, rules, request);
  Piece laid = found ? std::move(found->piece) : crowded_in_square(board, rules, request);
  laid.entrance = piece.entrance;
  return laid;
}

}  // namespace terrain
