#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/analysis/sides/sides.h"
#include "core/plan/plan.h"

/// Players' rules of thumb for a good table, which even points do not make.
namespace terrain {

/// The gravest first.
enum class Check : std::uint8_t {
  RiverWithoutCrossing,
  CutOff,
  OneSided,
  Crowded,
  LittleTerrain,
  BareQuarter,
  OpenLane,
  ZoneWithoutCover
};
inline constexpr std::array kChecks{
    Check::RiverWithoutCrossing, Check::CutOff,      Check::OneSided, Check::Crowded,
    Check::LittleTerrain,        Check::BareQuarter, Check::OpenLane, Check::ZoneWithoutCover};
/// One fix for the sides may mend all of these.
inline constexpr std::array kChecksOfFairness{Check::RiverWithoutCrossing, Check::CutOff, Check::OneSided};
/// Those that are quick to make, and that another deal may well pass.
inline constexpr std::array kQuickChecks{Check::RiverWithoutCrossing, Check::LittleTerrain, Check::BareQuarter,
                                         Check::OpenLane, Check::ZoneWithoutCover};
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

std::optional<Finding> finding_of(Check check, const Plan& plan);
/// Those of these checks that the players have not ignored.
std::vector<Finding> findings_on(const Plan& plan, std::span<const Check> checks = kChecks);

/// What stands in the way of playing a finished board as it lies, in a sentence each: a river with no way over, pieces
/// with no room, or what its scenario lacks. Whatever gives a verdict on the board gives these too, ignored or not.
std::vector<std::string> obstacles_to_play(const Plan& plan);

}  // namespace terrain
