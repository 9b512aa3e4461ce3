#pragma once

#include <array>
#include <string>
#include <vector>

#include "core/base/find.h"
#include "core/board/step_key.h"

/// What players keep track of during a game at sea.
namespace terrain {

/// The topic of a line of the log that tells of the game, and not of the table.
inline constexpr std::string_view kGameEvent = "game";

inline constexpr int kStarPoints = 7;
inline constexpr int kMostStars = 12;
inline constexpr std::size_t kMostFleets = 6;
inline constexpr std::size_t kMostShips = 60;

struct Ship {
  std::string name;
  /// Its place among the battle's fleets.
  std::size_t fleet = 0;
  int stars = 3;
  /// The keys of the damage cards that were drawn against it, in order.
  std::vector<StepKey> hits;
  /// Crew points that players have crossed off besides the one for each hit. It is below 0 if they have given some
  /// back.
  int further_losses = 0;

  [[nodiscard]] int crew() const { return stars * kStarPoints; }
  [[nodiscard]] int crossed_off() const {
    return std::clamp(static_cast<int>(hits.size()) + further_losses, 0, crew());
  }
  [[nodiscard]] bool has_struck() const { return crossed_off() == crew(); }

  friend bool operator==(const Ship&, const Ship&) = default;
};

struct Battle {
  std::vector<std::string> fleets{"First fleet", "Second fleet"};
  /// The names of the three turn cards that each fleet has.
  std::array<std::string, 3> phases{"Phase 1", "Phase 2", "Phase 3"};
  std::vector<Ship> ships;
  /// The place of the ship that damage cards are drawn against. With none of the ships', they go on no record.
  std::size_t target = 0;
  /// How often the turn deck has been shuffled, and the cards that have been drawn since. Each fleet's three are
  /// numbered in turn.
  int turn = 0;
  std::vector<std::size_t> drawn;

  [[nodiscard]] std::size_t turn_cards() const { return fleets.size() * phases.size(); }
  /// "First fleet: Phase 2".
  [[nodiscard]] std::string turn_card_name(std::size_t card) const {
    return fleets.at(card / phases.size()) + ": " + phases.at(card % phases.size());
  }
  /// Null where the card was drawn against no ship.
  [[nodiscard]] const Ship* ship_hit_by(const StepKey& key) const {
    return find_where(ships, [&key](const Ship& ship) { return is_among(key, ship.hits); });
  }

  friend bool operator==(const Battle&, const Battle&) = default;
};

}  // namespace terrain
