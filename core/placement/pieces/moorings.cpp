#include "core/placement/pieces/moorings.h"

#include <algorithm>

#include "core/placement/pieces/collection_limits.h"
#include "core/placement/pieces/waterside.h"
#include "core/placement/placer/outline.h"
#include "core/placement/routes_and_shore/shore_shaping.h"

namespace terrain {
namespace {

constexpr Inches kShoreStep = 0.75;
/// Between a boat and the dock that it lies at.
constexpr Inches kFender = 0.25;

/// The poses that one piece might take on a coast, each with its appeal.
class Berths {
 public:
  Berths(const Board& board, const Shore& shore, const Piece& piece, Chance& chance)
      : board_(board),
        shore_(shore),
        piece_(piece),
        chance_(chance),
        ways_(ways_to_water(board)),
        favoured_(chance.between(0.15, 0.85) * shore.length()) {
    for (int step = 1; step * kShoreStep < shore.length(); ++step) {
      const Inches along = step * kShoreStep;
      if (piece.needs == Needs::Shore) offer_dock(along, 0);
      if (piece.needs == Needs::Shallows) offer_beached(along);
      if (piece.needs == Needs::Shallows || piece.needs == Needs::Water) offer_anchored(along);
      if (piece.needs == Needs::Land) offer_on_quay(along);
    }
    for (const Route& way : ways_) {
      if (piece.needs == Needs::Shore && !way.is_water()) offer_dock(shore.along(way.points->back()), 20);
    }
    for (const Piece& dock : board.pieces) {
      if (dock.needs == Needs::Shore && piece.needs == Needs::Shallows) offer_alongside(dock);
    }
  }

  [[nodiscard]] std::vector<Candidate> all() && { return std::move(berths_); }

 private:
  void offer(Point centre, Degrees turn, double appeal) {
    berths_.push_back({centre, turn, appeal - (std::abs(shore_.along(centre) - favoured_) / shore_.length())});
  }

  /// To the nearest piece that needs this, up to `most`.
  [[nodiscard]] Inches room_at(Point place, Needs needs, Inches most) const {
    for (const Piece& other : board_.pieces)
      most = other.needs == needs ? std::min(most, gap(*other.outline, place)) : most;
    return most;
  }

  /// To the end of the nearest river, or of the nearest road, up to `most`.
  [[nodiscard]] Inches to_way(Point place, bool is_water, Inches most) const {
    for (const Route& way : ways_)
      most = way.is_water() == is_water ? std::min(most, distance(way.points->back(), place)) : most;
    return most;
  }

  void offer_dock(Inches along, double appeal) {
    const std::array for_bank{0.0, -4.0, 5.0};
    const Candidate dock = berth_for_dock(shore_, piece_, along);
    const Degrees turn = dock.turn.value_or(0);
    const Point root = shore_.waterline_at(along);
    for (const Inches beside : {-piece_.width, piece_.width})
      appeal += for_bank.at(static_cast<std::size_t>(shore_.bank_at(along + beside))) / 2;
    appeal += (1.5 * room_at(dock.centre, Needs::Shore, 7.5)) + to_way(root, true, 5) -
              (std::abs(turn_between(bearing(shore_.inland() * -1), turn)) / 20);
    offer(dock.centre, turn, appeal - std::max(0.0, 5 - std::min(along, shore_.length() - along)));
  }

  void offer_alongside(const Piece& dock) {
    for (const double side : {-1.0, 1.0}) {
      for (const Inches out : {0.0, 0.6, 1.2}) {
        const Point centre = dock.centre + turned(Point{side * (((dock.width + piece_.width) / 2) + kFender),
                                                        ((piece_.depth - dock.depth) / 2) - out},
                                                  dock.turn);
        if (shore_.offshore(centre) > piece_.depth / 2)
          offer(centre, dock.turn, 4 - out + room_at(centre, Needs::Shallows, 6));
      }
    }
  }

  /// A road that has no dock ends where the boats land.
  void offer_beached(Inches along) {
    const Degrees turn = shore_.seaward_at(along) + 180 + chance_.between(-22, 22);
    const Point centre = shore_.waterline_at(along) - (heading(turn) * (piece_.depth * 0.24));
    if (shore_.bank_at(along) != Bank::Sand || std::min(along, shore_.length() - along) < 3) return;
    offer(centre, turn,
          room_at(centre, Needs::Shallows, 4) + room_at(centre, Needs::Shore, 3) -
              (0.3 * (to_way(centre, false, 9) - 9)) + to_way(centre, true, 4) - 4);
  }

  /// Where it has no room to lie to the wind, it is moored along the shore.
  void offer_anchored(Inches along) {
    const Degrees lengthwise = bearing(shore_.inland()) + 90;
    const Degrees to_wind = board_.wind.value_or(lengthwise) + 180;
    const Degrees moored = lengthwise + (std::abs(turn_between(lengthwise, to_wind)) < 90 ? 0 : 180);
    for (const double share : {0.5, 0.36}) {
      const Point centre = shore_.place(along, std::max(share * shore_.water_at(along), (piece_.width / 2) + 0.4));
      const double room = (room_at(centre, Needs::Shore, 9) + room_at(centre, Needs::Shallows, 9) +
                           std::min(shore_.water_at(along), 9.0)) /
                          3;
      offer(centre, to_wind, room - 8);
      offer(centre, moored + std::clamp(turn_between(moored, to_wind), -12.0, 12.0), room - 9);
      offer(centre, moored, room - 10);
    }
  }

  void offer_on_quay(Inches along) {
    const Point centre = shore_.place(along, shore_.water_at(along) + 0.35 + (piece_.depth / 2));
    if (shore_.bank_at(along) == Bank::Quay)
      offer(centre, bearing(shore_.inland()),
            room_at(centre, Needs::Land, 4) - std::abs(room_at(centre, Needs::Shore, 9) - 2));
  }

  const Board& board_;
  const Shore& shore_;
  const Piece& piece_;
  Chance& chance_;
  std::vector<Route> ways_;
  /// A slight pull to one part of the shore, which differs from seed to seed.
  Inches favoured_;
  std::vector<Candidate> berths_;
};

}  // namespace

const Piece* moor(Board& board, const RuleTables& rules, std::string_view type, const StepKey& placed_by,
                  Chance& chance) {
  const TerrainKind& kind = rules.kind_of(rules.type(type));
  const PieceType* used = rules.has_collection ? owned_type_left(kind, board, rules) : &rules.type(type);
  const std::optional<Shore> shore = board.shore();
  if (used == nullptr || !shore) return nullptr;
  const LookSeed look = chance.bits();
  // A dock comes in sections, so it is shorter where the sea is narrow.
  for (const double share :
       used->needs == Needs::Shore && !used->in_collection ? std::vector{1.0, 0.8, 0.6, 0.45} : std::vector{1.0}) {
    const Piece unplaced = loose_piece(board, kind, *used, look, {used->width, used->depth * share});
    // It starts at the water's edge, since a piece that starts on the land keeps to that.
    PlaceRequest request = nearest_room(with_pose(unplaced, shore->waterline_at(0), 0), board.table().grown(-0.3));
    request.piece.placed_by = placed_by;
    request.candidates = Berths(board, *shore, request.piece, chance).all();
    if (std::optional<Placement> found = request.candidates.empty() ? std::nullopt : place(board, rules, request))
      return &board.pieces.emplace_back(std::move(found->piece));
  }
  return nullptr;
}

}  // namespace terrain
