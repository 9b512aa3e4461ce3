#pragma once

#include "core/plan/plan.h"

/// The thirteen set-ups, as lists of things to place.
namespace terrain::attack {

/// The stages in which the centre piece, the rest of a list, and any more terrain are placed.
inline constexpr int kMiddleStage = 2;
inline constexpr int kListStage = 3;
inline constexpr int kExtrasStage = 4;

inline constexpr int kFirstSettlement = 11;
inline constexpr int kArrangements = 13;

enum class Player : std::uint8_t { Attacker, Defender };

inline Player opponent_of(Player player) { return player == Player::Attacker ? Player::Defender : Player::Attacker; }
inline std::string_view name_of(Player player) { return player == Player::Attacker ? "Attacker" : "Defender"; }

/// How a piece must lie to those that were placed before it.
enum class Side : std::uint8_t { Any, Own, SharedEdge, OppositeEdge };

/// One thing to place.
struct Slot {
  /// "a thicket or a hill".
  std::string noun;
  /// Types, kinds, or the routes that `is_route` knows.
  std::vector<std::string> choices;
  /// With none, it may go anywhere.
  std::vector<Nearness> near_to;
  Side side = Side::Any;
};

struct Arrangement {
  std::string name;
  /// The centre piece is the first.
  std::vector<Slot> slots;
  std::string ground;
  std::string effect;
  std::optional<Inches> sight_range;
  /// A line for each group of slots: "Near the edges: a thicket or a hill × 2".
  std::vector<std::string> list;
};

/// Card 0 has one with nothing in it.
const Arrangement& arrangement_for(int card);
/// The card of the plan's set-up, or 0 before it is picked.
int card_of(const Plan& plan);
/// Raze and Plunder need structures, and a settlement to hold them.
bool needs_structures(const Plan& plan);

/// The centre piece has this key, whenever it is placed.
inline StepKey centre_key() { return StepKey("place", std::size_t{1}); }

/// A slot in its place in the order of play.
struct PlacementTurn {
  StepKey key;
  const Slot* slot = nullptr;
  Player player = Player::Attacker;
  int stage = kListStage;

  [[nodiscard]] bool is_centre() const { return key == centre_key(); }
};

std::vector<PlacementTurn> turns_of(const Plan& plan);

/// "a lake", for the first thing in the set-up that the plan's collection cannot supply. It is empty where there is
/// none.
std::string_view lack_for(const Arrangement& arrangement, const RuleTables& rules);

/// True for the choices `road`, `corner-road`, `middle-road`, `river`, `one-street` and `two-streets`.
bool is_route(std::string_view choice);
/// "a road from corner to corner".
std::string_view route_phrase(std::string_view choice);

/// Lays such a choice in one of the ways that it might lie, through `spot` if there is one. It takes no heed of the
/// pieces, but for a town's centre.
void add_routes(Board& board, const StepKey& key, std::string_view choice, std::optional<Point> spot, Chance& chance);

}  // namespace terrain::attack
