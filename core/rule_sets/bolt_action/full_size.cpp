#include "core/rule_sets/bolt_action/full_size.h"

#include <algorithm>

#include "core/placement/fit.h"
#include "core/placement/loose_placement.h"
#include "core/placement/moulding.h"
#include "core/rule_sets/bolt_action/route_lines.h"
#include "core/rule_sets/bolt_action/steps.h"

namespace terrain::bolt {
namespace {

/// With a little to spare for rounding, in squares of the usual size.
constexpr Inches kLeastAcross = 6.06;
constexpr Inches kBetweenPlaces = 0.3;
constexpr Inches kFurthestSpill = 7;

/// Finds the largest of a few sizes that has room for one piece, with its centre in its square and on its side of the
/// road.
class RoomyPlace {
 public:
  RoomyPlace(const Plan& plan, const Piece& piece, Inches least_width)
      : piece_(piece),
        least_width_(least_width),
        type_(plan.rules().type(piece.type)),
        square_(piece.square().value_or(Square{})),
        obstacles_(with_verges_kept(plan, square_, piece.centre, Verges::FarEnds)),
        scale_(plot_scale(plan.board)),
        ground_(obstacles_.box_of(square_).grown(kFurthestSpill).within(obstacles_.land.box().grown(-0.12))),
        surroundings_(obstacles_, plan.rules(), piece, ground_),
        follows_road_(is_road_square(plan, square_)) {
    surroundings_.join_all();
    const Box home = obstacles_.box_of(square_).grown(-0.1);
    for (int row = 0; row * kBetweenPlaces <= home.height(); ++row) {
      for (int column = 0; column * kBetweenPlaces <= home.width(); ++column) {
        const Point place = rounded(home.corner() + Point{column * kBetweenPlaces, row * kBetweenPlaces});
        if (surroundings_.is_open(place, (type_.is_moulded() ? 0.3 : 0.5) * least_width * scale_) &&
            !crosses_road(obstacles_, piece.centre, place))
          places_.push_back(place);
      }
    }
    std::ranges::sort(places_, {},
                      [&home](Point place) { return std::tuple{distance(place, home.centre()), place.x, place.y}; });
  }

  [[nodiscard]] std::optional<Piece> find() const { return type_.is_moulded() ? moulded_area() : field(); }

 private:
  [[nodiscard]] std::optional<Piece> field() const {
    std::vector<Point> sizes{{9.6, least_width_}, {7.8, least_width_}, {kLeastAcross, least_width_}};
    if (least_width_ == kLeastAcross) sizes.insert(sizes.begin(), {{9.6, 8.4}, {9.6, 7.2}, {7.8, 7.2}});
    for (const Point size : sizes) {
      // Its front keeps the facing that was rolled, and beside a road it lies along that.
      for (const auto& [is_deep, lean] : {std::pair{false, 0}, {true, 0}, {false, 6}, {false, -6}, {false, 45}}) {
        if (lean != 0 && !follows_road_) continue;
        Piece piece = with_pose(piece_, {}, 0);
        piece.width = rounded((is_deep ? size.y : size.x) * scale_);
        piece.depth = rounded((is_deep ? size.x : size.y) * scale_);
        piece.outline =
            Shared(Box{0, 0, piece.width, piece.depth}.moved(Point{piece.width, piece.depth} * -0.5).corners());
        piece = with_pose(piece, {}, piece_.turn + lean);
        const Box centres = ground_.room_for(bounds(*piece.outline));
        const auto has_room = [&](Point place) {
          return centres.contains(place) && surroundings_.has_room_for(moved(*piece.outline, place));
        };
        if (const auto place = std::ranges::find_if(places_, has_room); place != places_.end())
          return with_pose(piece, *place, piece.turn);
      }
    }
    return std::nullopt;
  }

  [[nodiscard]] std::optional<Piece> moulded_area() const {
    constexpr std::size_t kMostTried = 14;
    const Mould mould{0.9 * type_.width * type_.depth * scale_ * scale_, 1, ground_, ground_};
    // The places with most room all round are tried first.
    std::vector<std::pair<Inches, std::size_t>> by_room;
    for (const Point place : places_) {
      Inches room = 1.5;
      while (room < 4.5 && ground_.grown(-room).contains(place) && surroundings_.is_open(place, room)) room += 0.3;
      by_room.emplace_back(-room, by_room.size());
    }
    std::ranges::sort(by_room);
    for (const auto& [room, index] : std::span(by_room).first(std::min(by_room.size(), kMostTried))) {
      Piece piece = piece_;
      piece.centre = places_[index];
      std::optional<Piece> area = moulded(piece, mould, surroundings_);
      if (area && narrowest(*area->outline) >= least_width_ * scale_ &&
          std::max(area->width, area->depth) >= kLeastAcross * scale_)
        return area;
    }
    return std::nullopt;
  }

  Piece piece_;
  Inches least_width_;
  const PieceType& type_;
  Square square_;
  Board obstacles_;
  double scale_;
  Box ground_;
  Surroundings surroundings_;
  bool follows_road_;
  std::vector<Point> places_;
};

bool may_be_relaid(const Piece& piece, const Plan& plan) {
  const PieceType& type = plan.rules().type(piece.type);
  return type.spills && !type.owned && piece.square() && piece.growth() == 1 && !plan.board.is_locked(piece);
}

bool lay_in_roomy_place(Plan& plan, const Piece& piece, Inches least_width = kLeastAcross) {
  const std::optional<Piece> found = RoomyPlace(plan, piece, least_width).find();
  if (found) *plan.board.find(piece.id) = *found;
  return found.has_value();
}

}  // namespace

void bring_to_full_size(Plan& plan, Square square) {
  Board& board = plan.board;
  if (board.pieces_in(square).size() != 1) return;
  const Piece piece = *board.pieces_in(square).front();
  if (!may_be_relaid(piece, plan) || !is_under_size(piece, board, plan.rules()) || lay_in_roomy_place(plan, piece))
    return;

  const std::vector<Piece> before = board.pieces;
  std::vector<Piece> neighbours;
  for (Piece& other : board.pieces) {
    if (other.id == piece.id || !may_be_relaid(other, plan) ||
        !bounds(*other.outline).touches(board.box_of(square).grown(kSpill)))
      continue;
    neighbours.push_back(other);
    other.outline = {};
  }
  bool has_room = !neighbours.empty() && lay_in_roomy_place(plan, piece);
  for (const Piece& other : neighbours) *board.find(other.id) = other;
  for (const Piece& other : neighbours) {
    const Polygon& outline = *board.find(piece.id)->outline;
    if (has_room && (within_reach(*other.outline, outline, 0.15) || nearly_touch(*other.outline, outline)))
      has_room = lay_in_roomy_place(plan, other);
  }
  if (has_room) return;
  board.pieces = before;
  // Between a road and a river it makes up in length what it lacks in width.
  const bool is_short = std::max(piece.width, piece.depth) < kLeastAcross * plot_scale(board);
  for (const Inches width : {5.2, 4.4, 3.6, 2.8}) {
    if (!is_short && narrowest(*piece.outline) >= width * plot_scale(board)) return;
    if (lay_in_roomy_place(plan, piece, width)) return;
  }
}

}  // namespace terrain::bolt
