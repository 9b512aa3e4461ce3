#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <set>
#include "core/base/shared.h"
#include "core/board/grid.h"

namespace terrain {

/// Names a piece or a route for as long as it is on the board.
enum class Id : std::int32_t {};
/// Varies a piece's outline and its picture, the same way wherever the board is opened.
using LookSeed = std::uint32_t;

struct Entrance {
  enum class Cause : std::uint8_t { Road, Roll, Player };

  Degrees faces = 0;
  Cause cause = Cause::Roll;

  friend bool operator==(Entrance, Entrance) = default;
};

struct Piece {
  Id id{};
  /// What counts in play, such as `hard-cover`, and the words for it.
  std::string kind;
  std::string kind_name;
  /// Which piece of the catalogue it is, such as `ledges`, and the words for it.
  std::string type;
  std::string name;
  /// The piece of the catalogue that it is drawn as, where it is one of the players' own.
  std::string art;
  int value = 0;
  /// The square that it fills and scores in, even when it overhangs. A loose piece has none.
  std::optional<Square> square;
  std::optional<Id> stands_on;
  /// The house that a garden goes with, and the side of it that it lies on, clockwise from the front.
  std::optional<Id> belongs_to;
  Degrees side_of_house = 0;
  /// The key of the answer that put a loose piece here. Empty for one that a player added.
  std::string key;

  Point centre;
  Degrees turn = 0;
  /// Its size before it is turned.
  Inches width = 0;
  Inches depth = 0;
  /// Its footprint on the table.
  Shared<Polygon> outline;
  std::optional<Entrance> entrance;
  LookSeed look_seed = 0;
  /// It found no room, so it may overlap something.
  bool crowded = false;
  /// A player picked this type, so the program does not swap it for another.
  bool chosen = false;
  /// It counts for no half.
  bool central = false;
  /// A road may run through it, as through a village.
  bool takes_road = false;
  bool blocks_sight = false;
  /// How much larger a player has made a square's piece, which fitting it again keeps to.
  double growth = 1;
  /// A loose piece that suggestions and rerolls leave alone. A square's pieces are locked with their square.
  bool locked = false;

  friend bool operator==(const Piece&, const Piece&) = default;
};

/// The kind of piece that is only for looks.
inline constexpr std::string_view kScatter = "scatter";

inline constexpr std::string_view kRoad = "road";
inline constexpr std::string_view kRiver = "river";
inline constexpr std::string_view kStream = "stream";

/// The bends of a route that no player has shaped.
inline Polyline unshaped() { return {}; }

/// One branch of a road or a river.
struct Route {
  Id id{};
  std::string kind;
  Inches width = 0;
  Shared<Polyline> points;
  /// The key of the answer that laid it, where taking that back takes the route away.
  std::string key;
  bool locked = false;
  /// The points of the line that a player can drag, once it has been shaped by hand. The first and last are its ends.
  Polyline bends = unshaped();

  friend bool operator==(const Route&, const Route&) = default;
};

/// A bridge, a ford or shallows.
struct Crossing {
  /// The key of the answer that settled its kind.
  std::string key;
  std::string kind;
  /// "Bridge", and under it "hard cover".
  std::string name;
  std::string kind_name;
  Point centre;
  /// The way across the water.
  Degrees direction = 0;
  /// The widths of the way across and of the water.
  Inches width = 3;
  Inches span = 3;

  friend bool operator==(const Crossing&, const Crossing&) = default;
};

/// A strip along one edge, where a side sets up.
struct Zone {
  static constexpr Inches kLeastDepth = 0.5;
  std::string name;
  Edge edge = Edge::Top;
  Inches depth = 0;

  [[nodiscard]] Box box_on(TableSize table) const;
  friend bool operator==(const Zone&, const Zone&) = default;
};

struct Objective {
  std::string name;
  Point at;

  friend bool operator==(const Objective&, const Objective&) = default;
};

/// What sizes are shown in. The board itself is always in inches.
struct Unit {
  std::string sign = "″";
  double per_inch = 1;

  /// "8 × 6.5″", to the nearest half.
  [[nodiscard]] std::string size_text(Inches width, Inches depth) const;
  /// "12.3″", to the nearest tenth.
  [[nodiscard]] std::string length_text(Inches length) const;

  friend bool operator==(const Unit&, const Unit&) = default;
};

inline Unit centimetres() { return {" cm", 2.54}; }

struct Board {
  TableSize table;
  /// What covers the table, such as `sea` or `desert`. Empty for plain grass.
  std::string ground;
  /// The way that the wind blows.
  std::optional<Degrees> wind;
  Unit unit;
  /// Has no squares where the rule set has no grid.
  Grid grid;
  /// A hill comes before what stands on it.
  std::vector<Piece> pieces;
  std::vector<Route> routes;
  std::vector<Crossing> crossings;
  /// These score nothing, and are in nothing's way.
  std::vector<Zone> zones;
  std::vector<Objective> objectives;
  std::set<Square> locked_squares;

  [[nodiscard]] Box box_of(Square square) const;
  /// The nearest square, for a point off the table.
  [[nodiscard]] Square square_at(Point point) const;

  [[nodiscard]] const Piece* find(Id id) const;
  [[nodiscard]] Piece* find(Id id);
  [[nodiscard]] const Route* find_route(Id id) const;
  /// The square that a piece fills, or that its house does.
  [[nodiscard]] std::optional<Square> home_of(const Piece& piece) const;
  [[nodiscard]] bool is_locked(const Piece& piece) const;
  [[nodiscard]] bool is_locked(std::string_view route_kind) const;
  /// True when players have locked or shaped it, so that the program does not lay it again unasked.
  [[nodiscard]] bool is_fixed(std::string_view route_kind) const;
  /// The first piece that this answer put here, or null.
  [[nodiscard]] const Piece* made_by(std::string_view key) const;
  [[nodiscard]] std::vector<const Piece*> pieces_in(Square square) const;
  [[nodiscard]] bool is_empty(Square square) const;
  [[nodiscard]] int value_of(Square square) const;
  [[nodiscard]] Id unused_id() const;

  [[nodiscard]] std::vector<Route> routes_of(std::string_view kind) const;
  /// How much of the centre lines of that kind lies in the square.
  [[nodiscard]] Inches length_in(Square square, std::string_view route_kind) const;
  /// The nearest point on a centre line of that kind.
  [[nodiscard]] std::optional<Point> nearest_route_point(Point point, std::string_view route_kind) const;

  friend bool operator==(const Board&, const Board&) = default;
};

}  // namespace terrain
