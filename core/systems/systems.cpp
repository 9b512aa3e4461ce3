#include "core/systems/systems.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/board/errors.h"
#include "core/board/limits.h"
#include "core/board/words.h"
#include "core/systems/age_of_sail/age_of_sail.h"
#include "core/systems/attackers_choice/attackers_choice.h"
#include "core/systems/blood_and_plunder/blood_and_plunder.h"
#include "core/systems/bolt_action/bolt_action.h"
#include "core/systems/terrain_cards/terrain_cards.h"

namespace terrain {

namespace {

void check_value(const Option& option, std::string_view value) {
  if (option.takes == Option::Takes::Number) {
    const std::optional<double> number = parse_number(value);
    if (number && number >= parse_number(option.values.front()) && number <= parse_number(option.values.back())) return;
    throw ChoiceError(fmt::format("{} is not a value for {}. Give a number from {} to {}.", in_quotes(value),
                                  option.key, option.values.front(), option.values.back()));
  }
  const bool is_list = option.takes == Option::Takes::List;
  if (is_list && (value == kNone || value.empty())) return;
  for (const std::string_view item : is_list ? split(value, ',') : std::vector{value}) {
    if (std::ranges::count(option.values, is_list ? trimmed(item) : item) > 0) continue;
    throw ChoiceError(
        fmt::format("{} is not a value for {}. Choose {}.", in_quotes(item), option.key, listed(option.values, "or")));
  }
}

}  // namespace

const std::vector<const System*>& systems() {
  static const BloodAndPlunder blood_and_plunder;
  static const AttackersChoice attackers_choice;
  static const BoltAction bolt_action;
  static const TerrainCards terrain_cards;
  static const AgeOfSail age_of_sail;
  static const std::vector<const System*> all{&blood_and_plunder, &attackers_choice, &bolt_action, &terrain_cards,
                                              &age_of_sail};
  return all;
}

const System& system_named(std::string_view id) {
  for (const System* system : systems()) {
    if (system->about().id == id) return *system;
  }
  std::vector<std::string> ids;
  for (const System* system : systems()) ids.push_back(system->about().id);
  throw ChoiceError(fmt::format("{} is not a rule set. Choose {}.", in_quotes(id), listed(ids, "or")));
}

void check_table(const System& system, Table table) {
  const About& about = system.about();
  if (!about.least_table && std::ranges::count(about.tables, table) == 0) {
    std::vector<std::string> sizes;
    sizes.reserve(about.tables.size());
    for (const Table usual : about.tables) sizes.push_back(size_text(usual.width, usual.height));
    throw ChoiceError(fmt::format("A table of {} does not suit this rule set. It needs {}.",
                                  size_text(table.width, table.height), listed(sizes, "or")));
  }
  const Table least = about.least_table.value_or(table);
  if (table.width < least.width || table.height < least.height) {
    throw ChoiceError(fmt::format("A table of {} is too small. The least for this rule set is {}.",
                                  size_text(table.width, table.height), size_text(least.width, least.height)));
  }
  if (table.width > limits::kTableSide || table.height > limits::kTableSide) {
    throw ChoiceError(fmt::format("A table of {} is too large. The limit is {:g}″ a side.",
                                  size_text(table.width, table.height), limits::kTableSide));
  }
}

void check_option(const System& system, std::string_view key, std::string_view value) {
  std::vector<std::string> keys;
  for (const Option& option : system.about().options) {
    keys.push_back(option.key);
    if (option.key != key) continue;
    check_value(option, value);
    return;
  }
  throw ChoiceError(
      fmt::format("{} is not an option of {}. Choose {}.", in_quotes(key), system.about().id, listed(keys, "or")));
}

Plan new_plan(const Setup& setup, std::optional<Seed> seed) {
  const System& system = setup.system.empty() ? *systems().front() : system_named(setup.system);
  const About& about = system.about();
  Plan plan;
  plan.system = about.id;
  plan.seed = seed;
  plan.aim = setup.aim;
  plan.own_dice = setup.own_dice;
  plan.board.grid = about.grid;
  plan.board.table = setup.table.value_or(about.tables.front());
  check_table(system, plan.board.table);
  for (const Option& option : about.options) plan.options[option.key] = option.usual;
  for (const auto& [key, value] : setup.options) {
    check_option(system, key, value);
    plan.options[key] = value;
  }
  system.check(plan);
  system.furnish(plan);
  system.start(plan);
  return plan;
}

}  // namespace terrain
