#include "core/rule_sets/registry.h"

#include <fmt/format.h>

#include <algorithm>

#include <array>
#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/rule_sets/age_of_sail/age_of_sail.h"
#include "core/rule_sets/attackers_choice/attackers_choice.h"
#include "core/rule_sets/blood_and_plunder/blood_and_plunder.h"
#include "core/rule_sets/bolt_action/bolt_action.h"
#include "core/rule_sets/terrain_cards/terrain_cards.h"
#include "core/rules/house_rules.h"

namespace terrain {

namespace {

void check_value(const Option& option, std::string_view value) {
  if (option.takes == Option::Takes::Centimetres) {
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

using Maker = std::shared_ptr<const System> (*)(std::optional<RuleTables>);

template <typename RuleSet>
std::shared_ptr<const System> make_system(std::optional<RuleTables> rules) {
  return std::make_shared<const RuleSet>(std::move(rules));
}

constexpr std::array<Maker, 5> kMakers{make_system<BloodAndPlunder>, make_system<AttackersChoice>,
                                       make_system<BoltAction>, make_system<TerrainCards>, make_system<AgeOfSail>};

}  // namespace

const std::vector<const System*>& rule_sets() {
  static std::vector<std::shared_ptr<const System>> owners;
  static const std::vector<const System*> all = [] {
    std::vector<const System*> made;
    made.reserve(kMakers.size());
    for (const Maker make : kMakers) made.push_back(owners.emplace_back(make(std::nullopt)).get());
    return made;
  }();
  return all;
}

int cards_in_half(const RuleSetInfo& about) {
  return about.grid.has_squares() ? about.grid.columns * about.grid.rows / 2 : 0;
}

Shared<Custom> customised(std::string_view system, std::string house_rules, std::optional<Collection> collection,
                          std::string_view source) {
  if (house_rules.empty() && !collection) return {};
  const System& usual = rule_set_named(system);
  RuleTables rules =
      house_rules.empty() ? usual.rules() : with_house_rules(system, cards_in_half(usual.about()), house_rules, source);
  if (collection) rules = with_owned_pieces(std::move(rules), *collection);
  const Maker make = kMakers.at(static_cast<std::size_t>(std::ranges::find(rule_sets(), &usual) - rule_sets().begin()));
  return Shared(Custom{std::move(house_rules), std::move(collection), make(std::move(rules))});
}

const System& rule_set_named(std::string_view id) {
  for (const System* system : rule_sets()) {
    if (system->about().id == id) return *system;
  }
  std::vector<std::string> ids;
  for (const System* system : rule_sets()) ids.push_back(system->about().id);
  throw ChoiceError(fmt::format("{} is not a rule set. Choose {}.", in_quotes(id), listed(ids, "or")));
}

void check_table(const System& system, TableSize table) {
  constexpr Inches kMostFeet = 12;
  const RuleSetInfo& about = system.about();
  const std::string hint = std::max(table.width, table.height) <= kMostFeet
                               ? fmt::format(" For feet, write {:g}x{:g}ft.", table.width, table.height)
                               : "";
  if (!about.least_table && std::ranges::count(about.tables, table) == 0) {
    std::vector<std::string> sizes;
    sizes.reserve(about.tables.size());
    for (const TableSize usual : about.tables) sizes.push_back(size_text(usual.width, usual.height));
    throw ChoiceError(fmt::format("A table of {} does not suit this rule set. It needs {}.{}",
                                  size_text(table.width, table.height), listed(sizes, "or"), hint));
  }
  const TableSize least = about.least_table.value_or(table);
  if (table.width < least.width || table.height < least.height) {
    throw ChoiceError(fmt::format("A table of {} is too small. The least for this rule set is {}.{}",
                                  size_text(table.width, table.height), size_text(least.width, least.height), hint));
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

Plan new_plan(const BoardSettings& settings, std::optional<Seed> seed) {
  const System& usual = settings.system.empty() ? *rule_sets().front() : rule_set_named(settings.system);
  const System& system = settings.custom->system ? *settings.custom->system : usual;
  const RuleSetInfo& about = system.about();
  Plan plan;
  plan.system = about.id;
  plan.seed = seed;
  plan.max_gap = settings.max_gap;
  plan.own_dice = settings.own_dice;
  plan.custom = settings.custom;
  plan.board.grid = about.grid;
  plan.board.table = settings.table.value_or(about.tables.front());
  check_table(system, plan.board.table);
  for (const Option& option : about.options) plan.options[option.key] = option.usual;
  for (const auto& [key, value] : settings.options) {
    check_option(system, key, value);
    plan.options[key] = value;
  }
  system.check(plan);
  system.furnish(plan);
  system.start(plan);
  system.keep_to_shelf(plan, nullptr);
  return plan;
}

}  // namespace terrain
