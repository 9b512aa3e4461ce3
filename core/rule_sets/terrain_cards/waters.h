#pragma once

#include "core/rule_sets/terrain_cards/sectors.h"

/// What the stream cards may become.
namespace terrain::terrain_cards {

inline StepKey water_key() { return StepKey("water"); }

/// One stream or river, by its ends and corners. A second one may end on the first.
struct Watercourse {
  std::string_view kind;
  Polyline corners;

  friend bool operator==(const Watercourse&, const Watercourse&) = default;
};

struct Waters {
  /// It starts with the case: `one`, `T`, `h`, `L`, `away`, `apart`, `RS1` to `RS6`, `mill` or `dry`.
  std::string id;
  std::string label;
  std::vector<Watercourse> courses;
};

/// Every way that the rules allow. With no stream card there is none, unless a watermill wants water.
std::vector<Waters> possible_waters(const Plan& plan, const std::vector<Sector>& sectors);
/// Lays water that follows these corners, with the uneven bends of a real stream. Its ends keep their places.
void add_watercourse(Board& board, const Watercourse& course, Chance& chance);
void lay_waters(Plan& plan, const Waters& waters);

}  // namespace terrain::terrain_cards
