#include "core/systems/systems.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/board/errors.h"
#include "core/board/limits.h"
#include "core/board/words.h"
#include "core/systems/blood_and_plunder/blood_and_plunder.h"

namespace terrain {

const std::vector<const System*>& systems() {
  static const BloodAndPlunder blood_and_plunder;
  static const std::vector<const System*> all{&blood_and_plunder};
  return all;
}

const System& system_named(std::string_view id) {
  std::vector<std::string> ids;
  for (const System* system : systems()) {
    if (system->about().id == id) return *system;
    ids.push_back(system->about().id);
  }
  throw ChoiceError(fmt::format("{} is not a rule set. Choose {}.", in_quotes(id), listed(ids, "or")));
}

void check_table(const System& system, Table table) {
  const Table least = system.about().tables.front();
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
    if (std::ranges::find(option.values, value) != option.values.end()) return;
    throw ChoiceError(
        fmt::format("{} is not a value for {}. Choose {}.", in_quotes(value), key, listed(option.values, "or")));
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
  plan.board.grid = about.grid;
  plan.board.table = setup.table.value_or(about.tables.front());
  check_table(system, plan.board.table);
  for (const Option& option : about.options) plan.options[option.key] = option.usual;
  for (const auto& [key, value] : setup.options) {
    check_option(system, key, value);
    plan.options[key] = value;
  }
  return system.start(std::move(plan));
}

}  // namespace terrain
