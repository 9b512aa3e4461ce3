#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/analysis/sight/sight.h"
#include "core/plan/plan.h"

/// Players' rules of thumb for a good table, which even points do not make.
namespace terrain {

/// The gravest first.
enum class Check : std::uint8_t {
  RiverWithoutCrossing,
  Crowded,
  LittleTerrain,
  BareQuarter,
  OpenLane,
  ZoneWithoutCover,
  UnevenShelter
};
inline constexpr std::array kChecks{Check::RiverWithoutCrossing, Check::Crowded,  Check::LittleTerrain,
                                    Check::BareQuarter,          Check::OpenLane, Check::ZoneWithoutCover,
                                    Check::UnevenShelter};
/// One more piece can mend what these find, and they are quick to make.
inline constexpr std::array kChecksOfBareGround{Check::BareQuarter, Check::OpenLane, Check::ZoneWithoutCover};

/// "open-lane".
std::string_view id_of(Check check);

/// A board has at most one for each check, and it names the worst place.
struct Finding {
  Check check = Check::Crowded;
  /// One sentence.
  std::string text;
  std::vector<Polygon> places;
  /// How far the whole board is from passing. It is above 0, and compares only with that of the same check.
  double shortfall = 0;
};

/// Shelter takes long to work out, and is not checked on a table whose mesh has more points than this.
inline constexpr int kLargestCheckedMesh = 2500;

std::optional<Finding> finding_of(Check check, const Plan& plan);
/// What the check of shelter says of this sight. It is empty where the halves are near enough.
std::string shelter_warning(const Plan& plan, const Sight& sight);
/// Those of these checks that the players have not ignored.
std::vector<Finding> findings_on(const Plan& plan, std::span<const Check> checks = kChecks);

/// What stands in the way of playing a finished board as it lies, in a sentence each: a river with no way over, pieces
/// with no room, or what its scenario lacks. Whatever gives a verdict on the board gives these too, ignored or not.
std::vector<std::string> obstacles_to_play(const Plan& plan);

}  // namespace terrain
