#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>
#include "core/board/coast.h"
#include "core/board/route.h"
#include "core/board/unit.h"

namespace terrain {

/// Where a side sets up.
struct Zone {
  static constexpr Inches kLeastDepth = 0.5;

  enum class Shape : std::uint8_t {
    /// It reaches `depth` in from an edge of the land.
    Strip,
    /// The sea, and `depth` of the shore.
    Landing,
    Outline,
  };

  std::string name;
  Edge edge = Edge::Top;
  Inches depth = 0;
  Shape shape = Shape::Strip;
  /// Only the shape of that name has one. `Board::outline_of` gives that of any zone.
  Polygon outline;

  static Zone strip(std::string name, Edge edge, Inches depth) {
    return {std::move(name), edge, depth, Shape::Strip, {}};
  }

  friend bool operator==(const Zone&, const Zone&) = default;
};

struct Objective {
  std::string name;
  Point at;

  friend bool operator==(const Objective&, const Objective&) = default;
};

/// "stone walls", or just as players have typed it.
std::string name_in_sentence(const Piece& piece);

/// True for the ground of a game at sea.
inline bool is_sea(std::string_view ground) { return ground == "sea" || ground == "heavy-seas"; }

struct Board {
  /// What the squares and the halves divide. Without a coast it is the whole table. Places are measured from its top
  /// left corner, so the terrain lies the same way whichever edge a sea is added to.
  TableSize land;
  std::optional<Coast> coast;
  /// What covers the table, such as `sea` or `desert`. Empty for plain grass.
  std::string ground;
  /// The way that the wind blows.
  std::optional<Degrees> wind;
  /// Its pieces are labelled with their cover, and not with their points.
  bool goes_by_cover = false;
  /// Its rivers are only rough ground, as they are shallow or its rule set has no crossings.
  bool rivers_are_waded = false;
  /// Each piece and route is kept with a twin under a half turn.
  bool is_symmetric = false;
  /// Nothing is seen from further away than this, as in a forest.
  std::optional<Inches> sight_range;
  /// What its lengths are shown in: the plan's unit, or one that its rule set has.
  Unit unit;
  /// Varies the picture of the ground.
  LookSeed look_seed = 0;
  /// Has no squares where the rule set has no grid.
  Grid grid;
  /// A hill comes before what stands on it.
  std::vector<Piece> pieces;
  std::vector<Route> routes;
  std::vector<Crossing> crossings;
  /// Zones and objectives score nothing, and are in nothing's way.
  std::vector<Zone> zones;
  std::vector<Objective> objectives;
  std::set<Square> locked_squares;

  /// The land, with any strip that is set aside for the sea. Players measure from its corner.
  [[nodiscard]] Box table() const;
  [[nodiscard]] TableSize table_size() const { return {rounded(table().width()), rounded(table().height())}; }
  [[nodiscard]] std::optional<Shore> shore() const;
  [[nodiscard]] Polygon outline_of(const Zone& zone) const;
  /// 0 for a zone that has the first zone's name, and 1 for any other.
  [[nodiscard]] std::size_t side_of(const Zone& zone) const { return zone.name == zones.front().name ? 0 : 1; }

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
  /// True for what is locked or placed by hand, and for a square with such a piece. The program leaves those alone.
  [[nodiscard]] bool is_held(const Piece& piece) const { return piece.is_placed() || is_locked(piece); }
  [[nodiscard]] bool is_held(Square square) const;
  /// True once players have placed a piece, or drawn or shaped a route. What makes way then keeps its size.
  [[nodiscard]] bool is_arranged_by_hand() const;
  /// True when players have locked or shaped it, so that the program does not lay it again unasked.
  [[nodiscard]] bool is_fixed(std::string_view route_kind) const;
  /// The first piece that this answer put here, or null.
  [[nodiscard]] const Piece* made_by(const StepKey& key) const;
  [[nodiscard]] std::vector<const Piece*> pieces_in(Square square) const;
  [[nodiscard]] bool is_empty(Square square) const;
  [[nodiscard]] int value_of(Square square) const;
  [[nodiscard]] Id unused_id() const;
  /// Lays a branch at the usual width of its kind, and returns it.
  Route& add_route(const Shared<RouteKind>& kind, Polyline points, StepKey placed_by = {});
  void remove_routes(std::string_view kind);
  [[nodiscard]] bool has_route(std::string_view kind) const;

  [[nodiscard]] std::vector<Route> routes_of(std::string_view kind) const;
  /// How much of the centre lines of that kind lies in the square.
  [[nodiscard]] Inches length_in(Square square, std::string_view route_kind) const;
  /// The nearest point on a centre line of that kind.
  [[nodiscard]] std::optional<Point> nearest_route_point(Point point, std::string_view route_kind) const;

  friend bool operator==(const Board&, const Board&) = default;
};

}  // namespace terrain
