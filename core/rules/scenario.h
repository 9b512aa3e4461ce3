#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace terrain {

/// A table of resources/scenarios.toml, which explains each member.
struct Scenario {
  std::string id;
  std::string name;
  int structures = 0;
  std::string piece;
  std::vector<std::string> moorings;
  std::string coast;
  std::string reminder;
};

const std::vector<Scenario>& scenarios();
/// Null where there is none.
const Scenario* find_scenario(std::string_view id);

}  // namespace terrain
