#include "core/layout/fit.h"

#include <algorithm>
#include <array>

#include "core/layout/ground.h"
#include "core/layout/outline.h"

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
constexpr Inches kSquareMargin = 0.15;
constexpr int kCoarseSteps = 14;
constexpr int kFineSteps = 44;

/// One way of lying: a size and a turn, around the origin.
struct Pose {
  Inches width;
  Inches depth;
  Degrees turn;
  Polygon shape;
  Box extent;
};

class RoomSearch {
 public:
  RoomSearch(const Board& board, Piece piece, const Sort& sort, const Wish& wish)
      : board_(board),
        piece_(std::move(piece)),
        sort_(sort),
        wish_(wish),
        home_(piece_.square ? board.box_of(*piece_.square) : board.table.box()),
        hill_(piece_.stands_on ? board.find(*piece_.stands_on) : nullptr),
        ground_(board, piece_, home_.grown(is_rigid() ? std::max(sort.width, sort.depth) * piece_.growth : spill())),
        full_size_(outline_of(sort.shape, sort.width, sort.depth, piece_.look)) {}

  std::optional<Piece> find(const std::vector<Degrees>& turns, int steps) {
    steps_ = steps;
    lattice_.clear();
    spots_.clear();
    const Box within = home_.grown(-kSquareMargin);
    if (is_rigid()) {
      if (std::optional<Piece> found = find_in(within, piece_.growth, turns)) return found;
      return find_in(board_.table.box().grown(-kSquareMargin), piece_.growth, turns);
    }
    const double start = starting_size();
    for (const double shrinking : kShrinking) {
      if (std::optional<Piece> found = find_in(within, start * shrinking, turns)) return found;
      if (spill() == 0) continue;
      const Box spilling = home_.grown(spill()).within(board_.table.box().grown(-kSquareMargin));
      if (std::optional<Piece> found = find_in(spilling, start * shrinking, turns)) return found;
    }
    return std::nullopt;
  }

  /// The spot furthest from the routes, for a piece that has no room.
  Piece crowded() {
    const Pose pose = pose_of(is_rigid() ? 1 : kShrinking[4], wish_.turn);
    const Box centres = board_.table.box().room_for(pose.extent);
    const Point roomiest =
        std::ranges::max(lattice(), {}, [this](Point centre) { return ground_.spot_at(centre).room; });
    Piece piece = placed(pose, centres.nearest(roomiest));
    piece.crowded = true;
    return piece;
  }

 private:
  /// A building or an owned piece overhangs its square, as it cannot shrink.
  [[nodiscard]] bool is_rigid() const { return sort_.building || sort_.owned; }
  [[nodiscard]] Inches spill() const { return sort_.spills || piece_.growth > 1 ? kSpill : 0; }

  [[nodiscard]] double starting_size() const {
    const double roominess = std::clamp(std::min(home_.width(), home_.height()) / kUsualSquareSide, 1.0, kMostGrowth);
    const double growth = piece_.growth * (sort_.spills ? 1 : roominess);
    const bool shares = std::ranges::any_of(board_.pieces, [this](const Piece& other) {
      return other.id != piece_.id && other.square == piece_.square && other.stands_on == piece_.stands_on;
    });
    return growth * (shares ? kSharedSize : 1) * (hill_ != nullptr ? kHilltopSize : 1);
  }

  [[nodiscard]] Pose pose_of(double scale, Degrees turn) const {
    const Inches width = rounded(sort_.width * scale);
    const Inches depth = rounded(sort_.depth * scale);
    Polygon shape = sort_.shape == Shape::Corner ? outline_of(sort_.shape, width, depth, piece_.look) : full_size_;
    if (sort_.shape != Shape::Corner) {
      for (Point& point : shape) point = point * scale;
    }
    shape = rounded(turned(shape, whole_degrees(turn)));
    const Box extent = bounds(shape);
    return {width, depth, whole_degrees(turn), std::move(shape), extent};
  }

  /// A lattice over the square, nearest to the wish first.
  const std::vector<Point>& lattice() {
    if (!lattice_.empty()) return lattice_;
    std::vector<std::pair<double, std::size_t>> order;
    std::vector<Inches> across;
    std::vector<Inches> down;
    for (int step = 0; step < steps_; ++step) {
      across.push_back(rounded(home_.left + (home_.width() * (step + 0.5) / steps_)));
      down.push_back(rounded(home_.top + (home_.height() * (step + 0.5) / steps_)));
    }
    const auto centre_of = [&](std::size_t index) {
      return Point{across[index % across.size()], down[index / across.size()]};
    };
    order.reserve(across.size() * down.size());
    for (std::size_t index = 0; index < across.size() * down.size(); ++index)
      order.emplace_back(squared_length(centre_of(index) - wish_.centre), index);
    std::ranges::sort(order);
    lattice_.reserve(order.size());
    for (const auto& [away, index] : order) lattice_.push_back(centre_of(index));
    spots_.resize(lattice_.size());
    return lattice_;
  }

  /// Most of the lattice is never tried, so a spot is measured only when it is.
  const Ground::Spot& measured(std::size_t index) {
    std::optional<Ground::Spot>& known = spots_[index];
    if (!known) known = ground_.spot_at(lattice_[index]);
    return *known;
  }

  /// A building needs only its centre on its hill. Anything else lies wholly on it.
  [[nodiscard]] bool keeps_to_hill(const Pose& pose, Point centre) const {
    if (hill_ == nullptr) return true;
    const Polygon& slope = *hill_->outline;
    if (!inside(slope, centre)) return false;
    return is_rigid() || std::ranges::all_of(pose.shape, [&](Point at) { return inside(slope, at + centre); });
  }

  [[nodiscard]] bool suits(const Pose& pose, const Ground::Spot& spot) const {
    const Inches least_room = sort_.shape == Shape::Corner ? 0 : 0.4 * std::min(pose.width, pose.depth);
    return spot.room >= least_room && keeps_to_hill(pose, spot.centre) &&
           ground_.is_free(pose.shape, pose.extent, spot);
  }

  std::optional<Piece> find_in(const Box& area, double scale, const std::vector<Degrees>& turns) {
    for (const Degrees turn : turns) {
      const Pose pose = pose_of(scale, turn);
      const Box centres = area.room_for(pose.extent);
      if (centres.width() < 0 || centres.height() < 0) continue;
      const Point wished = rounded(centres.nearest(home_.grown(-kSquareMargin).nearest(wish_.centre)));
      if (suits(pose, ground_.spot_at(wished))) return placed(pose, wished);
      for (std::size_t index = 0; index < lattice().size(); ++index) {
        if (centres.contains(lattice_[index]) && suits(pose, measured(index))) return placed(pose, lattice_[index]);
      }
    }
    return std::nullopt;
  }

  [[nodiscard]] Piece placed(const Pose& pose, Point centre) const {
    Piece piece = piece_;
    piece.centre = rounded(centre);
    piece.turn = pose.turn;
    piece.width = pose.width;
    piece.depth = pose.depth;
    piece.outline = Shared(rounded(moved(pose.shape, piece.centre)));
    piece.crowded = false;
    return piece;
  }

  const Board& board_;
  Piece piece_;
  const Sort& sort_;
  Wish wish_;
  Box home_;
  const Piece* hill_;
  Ground ground_;
  Polygon full_size_;
  int steps_ = kCoarseSteps;
  std::vector<Point> lattice_;
  std::vector<std::optional<Ground::Spot>> spots_;
};

/// The wish's own turn, then others in steps of `step` from the nearest right angle, where routes leave most room.
std::vector<Degrees> turns_from(Degrees wished, int step) {
  const Degrees upright = std::round(wished / 90) * 90;
  std::vector<Degrees> turns{wished, upright, upright + 90};
  for (int turn = step; turn < 180; turn += step) {
    if (turn != 90) turns.push_back(upright + turn);
  }
  return turns;
}

}  // namespace

Piece fitted(const Board& board, Piece piece, const Sort& sort, const Wish& wish) {
  RoomSearch search(board, std::move(piece), sort, wish);
  if (std::optional<Piece> found = search.find(turns_from(wish.turn, 45), kCoarseSteps)) return *std::move(found);
  if (std::optional<Piece> found = search.find(turns_from(wish.turn, 15), kFineSteps)) return *std::move(found);
  return search.crowded();
}

std::optional<Piece> fitted_unturned(const Board& board, Piece piece, const Sort& sort, const Wish& wish) {
  return RoomSearch(board, std::move(piece), sort, wish).find({wish.turn}, kCoarseSteps);
}

}  // namespace terrain
