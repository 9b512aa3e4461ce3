#pragma once

#include <string>
#include <vector>

#include "core/plan/plan.h"

/// The thirteen set-ups, as lists of things to place.
namespace terrain::attack {

inline constexpr int kDrawStage = 0;
inline constexpr int kMiddleStage = 1;
inline constexpr int kListStage = 2;
inline constexpr int kScatterStage = 3;

inline constexpr int kFirstSettlement = 11;
inline constexpr int kArrangements = 13;

inline constexpr std::string_view kAttacker = "Attacker";
inline constexpr std::string_view kDefender = "Defender";

enum class Where : std::uint8_t {
  Middle,
  ThroughTown,
  NearCentre,
  /// Near the centre piece, on a side that the others of its like have not taken.
  OwnSide,
  NextToCentre,
  NextToCentreNearMiddle,
  NearMiddle,
  Edge,
  OneEdge,
  OppositeEdge,
  Anywhere,
};

/// One thing to place.
struct Slot {
  /// "a thicket or a hill".
  std::string_view noun;
  /// Sorts, kinds, or the routes that `is_route` knows.
  std::vector<std::string_view> choices;
  Where where = Where::Anywhere;
};

struct Arrangement {
  std::string_view name;
  /// The centre piece is the first.
  std::vector<Slot> slots;
  std::string_view ground;
  std::string_view effect;
};

const Arrangement& arrangement_for(int card);
/// The card of the plan's set-up, or 0 before it is picked.
int card_of(const Plan& plan);
/// Raze and Plunder need structures, and a settlement to hold them.
bool needs_structures(const Plan& plan);

/// A slot in its place in the order of play.
struct PlacementTurn {
  /// `place/1` is the centre piece, whenever it is placed.
  std::string key;
  const Slot* slot = nullptr;
  std::string_view who;
  int stage = kListStage;
};

inline constexpr std::string_view kCentreKey = "place/1";
std::vector<PlacementTurn> turns_of(const Plan& plan);

}  // namespace terrain::attack
