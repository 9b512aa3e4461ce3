#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace terrain {

/// The dice of one roll.
struct Dice {
  static constexpr int kHighestRoll = 100;

  int sides = 0;
  int count = 1;
  /// Two dice give the tens and the units, as a d66 does, and are not added.
  bool is_digits = false;

  [[nodiscard]] int lowest() const { return is_digits ? 11 : count; }
  [[nodiscard]] int highest() const { return sides * (is_digits ? 11 : count); }
  [[nodiscard]] bool can_give(int roll) const;
  /// Every roll that they can give, from the lowest.
  [[nodiscard]] std::vector<int> rolls() const;
  [[nodiscard]] double chance_of(int roll) const;
  [[nodiscard]] int roll_of(const std::vector<int>& faces) const;
  /// Faces that give the roll, as near to each other as they can be.
  [[nodiscard]] std::vector<int> faces_for(int roll) const;
  /// "d10", "2d6" or "d66".
  [[nodiscard]] std::string name() const;
  /// "a d10" or "2d6".
  [[nodiscard]] std::string phrase() const;

  friend bool operator==(Dice, Dice) = default;
};

/// Dice, and a number to add to their roll.
struct DiceSum {
  Dice dice;
  int plus = 0;

  /// "d6+4".
  [[nodiscard]] std::string name() const;
};

/// There is no result unless the text is a whole number within the bounds.
std::optional<int> number_within(std::string_view text, int lowest, int highest);

/// Reads "d6", "2D6", "d66", "d%" or "d6 + 4". There is no result for other text, or for a roll above `kHighestRoll`.
std::optional<DiceSum> parse_dice(std::string_view text);

}  // namespace terrain
