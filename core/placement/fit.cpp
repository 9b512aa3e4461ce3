#include "core/placement/fit.h"

#include <algorithm>
#include <array>

#include "core/placement/composition.h"
#include "core/placement/free_space.h"
#include "core/placement/outline.h"
#include "core/placement/surroundings.h"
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
constexpr Inches kSquareMargin = 0.15;
constexpr int kCoarseSteps = 14;
constexpr int kPlayableSteps = 28;
constexpr int kFineSteps = 44;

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

/// A player has made it larger than its square, so it overhangs by more.
Leeway area_leeway(const Board& board, const Piece& piece) {
  const Box home = home_of(board, piece);
  return {home, kAreaOverhang + (std::max(0.0, piece.growth() - 1) * home.width() / 2), {}, {}};
}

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
  RoomSearch(const Board& board, Piece piece, const PieceType& type, const PreferredPose& preferred)
      : board_(board),
        piece_(std::move(piece)),
        type_(type),
        preferred_(preferred),
        home_(home_of(board, piece_)),
        hill_(board.find(piece_.hill().value_or(Id{}))),
        free_space_(board, piece_, home_.grown(overhang())),
        full_depth_(type.spills && piece_.width > 0 ? type.width * piece_.depth / piece_.width : type.depth),
        full_size_(outline_of(type.shape, type.width, full_depth_, piece_.look_seed)) {}

  std::optional<Piece> find(const std::vector<Degrees>& turns, int steps, bool is_playable = false) {
    steps_ = steps;
    is_playable_ = is_playable;
    across_.clear();
    down_.clear();
    spots_.clear();
    const Box area = home_.grown(overhang()).within(board_.land.box().grown(-kSquareMargin));
    const double start = usual_scale(board_, type_, piece_);
    for (const double shrinking : std::span(kShrinking).first(type_.is_rigid() ? 1 : kShrinking.size())) {
      if (std::optional<Piece> found = find_in(area, start * shrinking, turns)) return found;
    }
    return std::nullopt;
  }

  /// The spot furthest from the routes, for a piece that has no room.
  Piece crowded() {
    const Pose pose = pose_of(type_.is_rigid() ? 1 : kShrinking[4], preferred_.turn);
    const Box centres = board_.land.box().room_for(pose.extent);
    const Candidate roomiest =
        std::ranges::max(candidates_in(home_), {}, [this](Candidate each) { return measured(each.second).room; });
    Piece piece = placed(pose, centres.nearest(centre_of(roomiest.second)));
    piece.crowded = true;
    return piece;
  }

 private:
  [[nodiscard]] Inches overhang() const {
    const Inches side = std::max(type_.width, type_.depth);
    return type_.is_rigid() ? side * piece_.growth() : kSpill + (side * std::max(0.0, piece_.growth() - 1));
  }

  [[nodiscard]] Pose pose_of(double scale, Degrees turn) const {
    const Inches width = rounded(type_.width * scale);
    const Inches depth = rounded(full_depth_ * scale);
    Polygon shape = type_.shape == Shape::Corner ? outline_of(type_.shape, width, depth, piece_.look_seed) : full_size_;
    if (type_.shape != Shape::Corner) {
      for (Point& point : shape) point = point * scale;
    }
    shape = rounded(turned(shape, whole_degrees(turn)));
    const Box extent = bounds(shape);
    return {width, depth, whole_degrees(turn), std::move(shape), extent};
  }

  /// A place on the lattice that lies over the square, with its squared distance from the preferred centre.
  using Candidate = std::pair<double, std::size_t>;

  [[nodiscard]] Point centre_of(std::size_t index) const {
    return {across_[index % across_.size()], down_[index / across_.size()]};
  }

  /// The lattice's places within `centres`, nearest to the preferred centre first.
  std::vector<Candidate> candidates_in(const Box& centres) {
    for (int step = static_cast<int>(across_.size()); step < steps_; ++step) {
      across_.push_back(rounded(home_.left + (home_.width() * (step + 0.5) / steps_)));
      down_.push_back(rounded(home_.top + (home_.height() * (step + 0.5) / steps_)));
    }
    spots_.resize(across_.size() * down_.size());
    std::vector<Candidate> found;
    found.reserve(spots_.size());
    for (std::size_t row = 0; row < down_.size(); ++row) {
      if (down_[row] < centres.top || down_[row] > centres.bottom) continue;
      for (std::size_t column = 0; column < across_.size(); ++column) {
        const Point centre{across_[column], down_[row]};
        if (centres.contains(centre))
          found.emplace_back(squared_length(centre - preferred_.centre), (row * across_.size()) + column);
      }
    }
    std::ranges::sort(found);
    return found;
  }

  /// Most of the lattice is never tried, so a spot is measured only when it is.
  const FreeSpace::Spot& measured(std::size_t index) {
    std::optional<FreeSpace::Spot>& known = spots_[index];
    if (!known) known = free_space_.spot_at(centre_of(index));
    return *known;
  }

  /// A building needs only its centre on its hill. Anything else lies wholly on it.
  [[nodiscard]] bool keeps_to_hill(const Pose& pose, Point centre) const {
    if (hill_ == nullptr) return true;
    const Polygon& slope = *hill_->outline;
    if (!inside(slope, centre)) return false;
    return type_.is_rigid() || std::ranges::all_of(pose.shape, [&](Point at) { return inside(slope, at + centre); });
  }

  [[nodiscard]] bool suits(const Pose& pose, const FreeSpace::Spot& spot) const {
    const Inches least_room = type_.shape == Shape::Corner ? 0 : 0.4 * std::min(pose.width, pose.depth);
    return spot.room >= least_room && keeps_to_hill(pose, spot.centre) &&
           free_space_.is_free(pose.shape, pose.extent, spot) &&
           (!is_playable_ || leaves_room_for_bases(board_, piece_, moved(pose.shape, spot.centre)));
  }

  std::optional<Piece> find_in(const Box& area, double scale, const std::vector<Degrees>& turns) {
    for (const Degrees turn : turns) {
      const Pose pose = pose_of(scale, turn);
      const Box centres = area.room_for(pose.extent);
      if (centres.width() < 0 || centres.height() < 0) continue;
      const Point wanted = rounded(centres.nearest(home_.grown(-kSquareMargin).nearest(preferred_.centre)));
      if (home_.contains(wanted) && suits(pose, free_space_.spot_at(wanted))) return placed(pose, wanted);
      for (const auto& [away, index] : candidates_in(centres)) {
        if (suits(pose, measured(index))) return placed(pose, centre_of(index));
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
  const PieceType& type_;
  PreferredPose preferred_;
  Box home_;
  const Piece* hill_;
  FreeSpace free_space_;
  /// A field keeps the proportions that it has been given.
  Inches full_depth_;
  Polygon full_size_;
  int steps_ = kCoarseSteps;
  bool is_playable_ = false;
  std::vector<Inches> across_;
  std::vector<Inches> down_;
  std::vector<std::optional<FreeSpace::Spot>> spots_;
};

/// The preferred pose's own turn, then others in steps of `step` from the nearest right angle, where routes leave most
/// room.
std::vector<Degrees> turns_from(Degrees wanted, int step) {
  const Degrees upright = std::round(wanted / 90) * 90;
  std::vector<Degrees> turns{wanted, upright, upright + 90};
  for (int turn = step; turn < 180; turn += step) {
    if (turn != 90) turns.push_back(upright + turn);
  }
  return turns;
}

/// There is no result for a piece that keeps its shape.
std::optional<Piece> moulded_at(const Board& board, const RuleTables& rules, Piece piece,
                                const PreferredPose& preferred) {
  const PieceType& type = rules.type(piece.type);
  if (!type.is_moulded()) return std::nullopt;
  piece.centre = preferred.centre;
  piece.turn = preferred.turn;
  Leeway leeway = area_leeway(board, piece);
  if (const Piece* hill = board.find(piece.hill().value_or(Id{})))
    leeway.allows = [hill](Point centre) { return inside(*hill->outline, centre); };
  return moulded_nearby(board, rules, piece, usual_area(board, type, piece), leeway);
}

}  // namespace

double plot_scale(const Board& board) {
  constexpr Inches kPlotSquare = 12;
  return std::min(kMostGrowth, std::sqrt(board.box_of({}).width() * board.box_of({}).height()) / kPlotSquare);
}

bool is_under_size(const Piece& piece, const Board& board, const RuleTables& rules) {
  const PieceType& type = rules.type(piece.type);
  return type.spills && !type.owned && piece.square() && piece.growth() == 1 &&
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

std::optional<Piece> composed(const Board& board, const RuleTables& rules, Piece piece,
                              const std::function<Degrees(Point)>& turn_at) {
  constexpr std::size_t kMostShrinkings = 5;
  constexpr Inches kSummit = 1.6;
  const PieceType& type = rules.type(piece.type);
  if (type.is_moulded() && piece.hill()) return moulded_at(board, rules, piece, {piece.centre, piece.turn});
  if (type.is_moulded())
    return best_moulded(board, rules, piece, usual_area(board, type, piece), area_leeway(board, piece));
  const double scale = usual_scale(board, type, piece);
  Leeway leeway{home_of(board, piece), std::max(type.width, type.depth) * scale, turn_at, {}, type.is_rigid()};
  if (const Piece* hill = board.find(piece.hill().value_or(Id{}))) {
    leeway.home = Box{}.grown(kSummit).moved(hill->centre).within(leeway.home);
    leeway.allows = [hill](Point centre) { return inside(*hill->outline, centre); };
  }
  piece.centre = {};
  piece.turn = 0;
  for (const double shrinking : std::span(kShrinking).first(type.is_rigid() ? 1 : kMostShrinkings)) {
    piece.width = rounded(type.width * scale * shrinking);
    piece.depth = rounded(type.depth * scale * shrinking);
    piece.outline = Shared(outline_of(type.shape, piece.width, piece.depth, piece.look_seed));
    if (std::optional<Composed> found = best_placed(board, rules, piece, leeway)) {
      found->piece.entrance = piece.entrance;
      return std::move(found->piece);
    }
  }
  return std::nullopt;
}

Piece fitted(const Board& board, const RuleTables& rules, Piece piece, const PreferredPose& preferred) {
  const PieceType& type = rules.type(piece.type);
  if (std::optional<Piece> area = moulded_at(board, rules, piece, preferred)) return *std::move(area);
  RoomSearch search(board, std::move(piece), type, preferred);
  if (std::optional<Piece> found =
          preferred.is_rough ? search.find(turns_from(preferred.turn, 45), kPlayableSteps, true) : std::nullopt)
    return *std::move(found);
  if (std::optional<Piece> found = search.find(turns_from(preferred.turn, 45), kCoarseSteps)) return *std::move(found);
  if (std::optional<Piece> found = search.find(turns_from(preferred.turn, 15), kFineSteps)) return *std::move(found);
  return search.crowded();
}

std::optional<Piece> fitted_unturned(const Board& board, const RuleTables& rules, Piece piece,
                                     const PreferredPose& preferred) {
  const PieceType& type = rules.type(piece.type);
  if (std::optional<Piece> area = moulded_at(board, rules, piece, preferred)) return area;
  RoomSearch search(board, std::move(piece), type, preferred);
  if (std::optional<Piece> found =
          preferred.is_rough ? search.find({preferred.turn}, kPlayableSteps, true) : std::nullopt)
    return found;
  return search.find({preferred.turn}, kCoarseSteps);
}

}  // namespace terrain
