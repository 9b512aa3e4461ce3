#pragma once

#include "core/board/piece.h"

namespace terrain {

/// One row of resources/routes.toml.
struct RouteKind {
  /// A way crosses water by a bridge or a ford.
  enum class Medium : std::uint8_t { Way, Water };

  std::string id;
  /// Its name in a menu, with & before its letter.
  std::string menu_name;
  Medium medium = Medium::Way;
  Inches usual_width = 0;
  /// The route of a collection that it is laid with.
  std::string laid_with;
  /// Water that is too shallow for a dark channel or for ripples.
  bool is_shallow = false;

  friend bool operator==(const RouteKind& a, const RouteKind& b) { return a.id == b.id; }
};

/// The ids of the kinds that rules speak of: doors face a road, and a shoreline needs a river.
inline constexpr std::string_view kRoad = "road";
inline constexpr std::string_view kRiver = "river";

/// The widths that players may give a route.
inline constexpr Inches kNarrowestRoute = 0.25;
inline constexpr Inches kWidestRoute = 24;

/// One branch of a road, a river or the like.
struct Route {
  Id id{};
  Shared<RouteKind> kind;
  Inches width = 0;
  Shared<Polyline> points;
  /// The answer that laid it, where taking that back takes the route away.
  StepKey placed_by;
  bool locked = false;
  /// The points of the line that a player can drag, once it has been shaped by hand. The first and last are its ends.
  Polyline bends;

  [[nodiscard]] bool is(std::string_view kind_id) const { return kind->id == kind_id; }
  [[nodiscard]] bool is_water() const { return kind->medium == RouteKind::Medium::Water; }
  friend bool operator==(const Route&, const Route&) = default;
};

/// A bridge, a ford or shallows.
struct Crossing {
  /// The key of the answer that decided its kind.
  StepKey key;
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
  /// Pieces keep off the bank at each of its ends.
  bool has_landings = true;

  friend bool operator==(const Crossing&, const Crossing&) = default;
};

}  // namespace terrain
