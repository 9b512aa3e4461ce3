#pragma once

#include <vector>

#include "core/placement/placer/obstacles.h"

namespace terrain {

/// What draws one piece or repels it, in and round one part of the table.
class Landmarks {
 public:
  Landmarks(const Board& board, const RuleTables& rules, const Piece& piece, const Box& area,
            std::span<const Id> lifted = {});

  /// A piece, a door, a junction or a bit of a route, taken as a disc.
  struct Landmark {
    Feature feature = Feature::None;
    Point centre;
    Inches radius = 0;
    /// A piece has a turn, and a route a step along it. Few routes are ever asked for their turn.
    Degrees own_turn = 0;
    Point along = {0, 0};

    /// The turn of a piece that lies square with it.
    [[nodiscard]] Degrees turn() const { return along == Point{} ? own_turn : bearing(along) - 90; }
  };

  /// How much a piece of this radius likes the place. `door` is where one stands to go in, if it has a way in.
  [[nodiscard]] double appeal(Point centre, Inches radius, std::optional<Point> door = std::nullopt) const;
  /// About how far it is to the nearest piece, route or edge of the table.
  [[nodiscard]] Inches room_at(Point place) const;
  /// The landmark that draws the piece most at this place, or null.
  [[nodiscard]] const Landmark* favourite_at(Point place) const;

 private:
  void add_line(Feature feature, const Polyline& line, Inches radius, const Box& area);
  void add_routes(const Board& board, const Box& area);

  const Habit& habit_;
  Box table_;
  std::vector<Landmark> all_;
  /// Those that the habit likes or dislikes, sorted by feature.
  std::vector<Landmark> relevant_;
};

}  // namespace terrain
