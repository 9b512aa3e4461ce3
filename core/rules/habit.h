#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <string_view>

namespace terrain {

/// What a piece may like to lie beside, in the order of their words in `habit.cpp`.
enum class Feature : std::uint8_t {
  None,
  Road,
  River,
  Junction,
  Door,
  Quay,
  Bare,
  Building,
  Barrier,
  Cargo,
  Field,
  Wood,
  Tree,
  Water,
  Heath,
  Fire,
  Rock,
  Hill,
};
inline constexpr std::size_t kFeatures = 18;

/// A table of resources/habits.toml, which explains each member.
struct Habit {
  Feature is = Feature::None;
  std::array<double, kFeatures> likes{};
  std::bitset<kFeatures> joins;
  std::bitset<kFeatures> opens_to;
  double fill = 0;

  [[nodiscard]] double liking_for(Feature feature) const { return likes.at(static_cast<std::size_t>(feature)); }
  [[nodiscard]] bool may_touch(Feature feature) const { return joins.test(static_cast<std::size_t>(feature)); }
  [[nodiscard]] bool faces(Feature feature) const { return opens_to.test(static_cast<std::size_t>(feature)); }
};

/// "wood".
std::string_view name_of(Feature feature);
/// A piece with no habit, whose name is empty, likes nothing. Throws FileError for an unknown name.
Habit habit_named(std::string_view name);

}  // namespace terrain
