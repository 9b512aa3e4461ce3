#include "core/rules/dice.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "core/base/find.h"
#include "core/base/text.h"

namespace terrain {

std::optional<int> number_within(std::string_view text, int lowest, int highest) {
  const int number = whole_number_in(text, lowest, highest);
  return parse_number(text) == number ? std::optional(number) : std::nullopt;
}

bool Dice::can_give(int roll) const {
  return roll >= lowest() && roll <= highest() && (!is_digits || (roll % 10 >= 1 && roll % 10 <= sides));
}

std::vector<int> Dice::rolls() const {
  return filtered(std::views::iota(lowest(), std::max(lowest(), highest() + 1)),
                  [this](int roll) { return can_give(roll); });
}

double Dice::chance_of(int roll) const {
  if (!can_give(roll)) return 0;
  if (is_digits) return 1.0 / (sides * sides);
  std::vector<double> totals{1};
  for (int die = 0; die < count; ++die) {
    std::vector<double> next(totals.size() + static_cast<std::size_t>(sides));
    for (std::size_t total = 0; total < totals.size(); ++total) {
      for (int face = 1; face <= sides; ++face) next[total + static_cast<std::size_t>(face)] += totals[total] / sides;
    }
    totals = std::move(next);
  }
  return totals.at(static_cast<std::size_t>(roll));
}

int Dice::roll_of(const std::vector<int>& faces) const {
  return is_digits ? (10 * faces.front()) + faces.back() : std::accumulate(faces.begin(), faces.end(), 0);
}

std::vector<int> Dice::faces_for(int roll) const {
  if (is_digits) return {roll / 10, roll % 10};
  std::vector<int> faces;
  for (int left = count; left > 0; --left) roll -= faces.emplace_back(roll / left);
  return faces;
}

std::string Dice::name() const {
  if (is_digits) return fmt::format("d{0}{0}", sides);
  return count == 1 ? fmt::format("d{}", sides) : fmt::format("{}d{}", count, sides);
}

std::string Dice::phrase() const { return (count == 1 || is_digits ? "a " : "") + name(); }

std::string DiceSum::name() const { return dice.name() + (plus != 0 ? fmt::format("{:+}", plus) : ""); }

std::optional<DiceSum> parse_dice(std::string_view text) {
  constexpr int kMostDice = 6;
  const std::string plain = without_signs(lower_case(text), " ");
  const std::size_t letter = plain.find('d');
  if (letter == std::string::npos) return std::nullopt;
  const std::size_t sign = std::min(plain.find_first_of("+-", letter), plain.size());
  const std::string sides_text = plain.substr(letter + 1, sign - letter - 1);
  const std::optional<int> count = letter == 0 ? 1 : number_within(plain.substr(0, letter), 1, kMostDice);
  const std::optional<int> sides = number_within(sides_text == "%" ? "100" : sides_text, 2, Dice::kHighestRoll);
  const std::optional<int> plus =
      sign == plain.size() ? 0 : number_within(plain.substr(sign + 1), 0, Dice::kHighestRoll);
  if (!count || !sides || !plus || *count * *sides > Dice::kHighestRoll) return std::nullopt;
  return DiceSum{*sides == 66 ? Dice{6, 2, true} : Dice{*sides, *count}, plain[sign] == '-' ? -*plus : *plus};
}

}  // namespace terrain
