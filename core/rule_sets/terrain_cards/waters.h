#pragma once

#include "core/rule_sets/terrain_cards/sectors.h"

/// What the stream cards may become.
namespace terrain::terrain_cards {

inline StepKey water_key() { return StepKey("water"); }

inline constexpr Inches kRiverWidth = 4;

/// One stream or river, by its ends and corners. A second one may end on the first.
struct Course {
  std::string_view kind;
  Polyline corners;
};

struct Waters {
  /// It starts with the case: `one`, `T`, `h`, `L`, `away`, `apart`, or `RS1` to `RS6`.
  std::string id;
  std::string label;
  std::vector<Course> courses;
};

/// Every way that the rules allow. There is none with no stream card.
std::vector<Waters> possible_waters(const Plan& plan, const std::vector<Sector>& sectors);
void lay_waters(Plan& plan, const Waters& waters);

}  // namespace terrain::terrain_cards
