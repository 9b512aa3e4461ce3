#include "core/rule_sets/registry.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <algorithm>

#include <mutex>
#include <ranges>
#include "core/base/errors.h"
#include "core/base/find.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/plan/coast_options.h"
#include "core/rule_sets/age_of_sail/age_of_sail.h"
#include "core/rule_sets/attackers_choice/attackers_choice.h"
#include "core/rule_sets/blank/blank.h"
#include "core/rule_sets/blood_and_plunder/blood_and_plunder.h"
#include "core/rule_sets/bolt_action/bolt_action.h"
#include "core/rule_sets/generator/generator.h"
#include "core/rule_sets/terrain_cards/terrain_cards.h"
#include "core/rules/catalogue.h"
#include "core/rules/fields.h"
#include "core/rules/house_rules.h"
#include "core/rules/rule_file.h"
#include "core/transaction/symmetry.h"
#include "core/transaction/transaction.h"

namespace terrain {
namespace {

struct Definition {
  /// It names the rule set's file in resources/rules.
  std::string_view id;
  /// It is called again for each set of house rules and each collection.
  void (*define)(RuleSet&);
};

constexpr std::array kDefinitions{
    Definition{"blood-and-plunder", plunder::define}, Definition{"attackers-choice", attack::define},
    Definition{"bolt-action", bolt::define},          Definition{"terrain-cards", terrain_cards::define},
    Definition{"age-of-sail", sail::define},          Definition{kBlankTable, blank::define}};

/// Those that are written in C++, then the generators, and last the blank table.
const std::vector<std::string>& built_in_ids() {
  static const std::vector<std::string> ids = [] {
    std::vector<std::string> all = TomlField::built_in("generators.toml").texts("built-in");
    for (const Definition& definition : std::views::reverse(kDefinitions))
      all.emplace(definition.id == kBlankTable ? all.end() : all.begin(), definition.id);
    return all;
  }();
  return ids;
}

Shared<RuleSet> read_built_in(std::string_view id) {
  const Definition* definition = find_in(kDefinitions, id, &Definition::id);
  if (definition == nullptr) return generator_rule_set(built_in_generator(id), id, id);
  const TomlField file = built_in_rules_file(id);
  RuleFile read = read_built_in_parts(file.texts("parts"));
  read_rule_file(file, read);
  RuleSet rule_set;
  rule_set.info = std::move(read.info);
  rule_set.info.id = id;
  rule_set.rules = std::move(read.rules);
  definition->define(rule_set);
  return Shared(std::move(rule_set));
}

RuleTables under_house_rules(const RuleSet& published, std::string_view toml, std::string_view source) {
  const std::string& id = published.info.id;
  const TomlField file = TomlField::parse(toml, source);
  std::vector<TomlField> originals;
  if (published.generator.empty())
    originals = {built_in_rules_file(id), TomlField::built_in(fmt::format("released-rules/{}.toml", id))};
  RuleTables rules = with_house_rules(published.info, published.rules, file, originals);
  if (published.hooks.check_house_rules) published.hooks.check_house_rules(rules, file);
  return rules;
}

void check_value(const Option& option, std::string_view value) {
  if (option.takes == Option::Takes::Counts) {
    counts_in(option, value);
    return;
  }
  if (option.takes_length()) {
    const std::optional<double> number = parse_number(value);
    if (number && number >= parse_number(option.values.front()) && number <= parse_number(option.values.back())) return;
    throw ChoiceError(fmt::format("{} is not a value for {}. Give a number from {} to {}.", in_quotes(value),
                                  option.key, option.values.front(), option.values.back()));
  }
  const bool is_list = option.takes == Option::Takes::List;
  if (is_list && (value == kNone || value.empty())) return;
  for (const std::string_view item : is_list ? split(value, ',') : std::vector{value}) {
    if (is_among(is_list ? trimmed(item) : item, option.values)) continue;
    throw ChoiceError(
        fmt::format("{} is not a value for {}. Choose {}.", in_quotes(item), option.key, listed(option.values, "or")));
  }
}

/// For a plan whose land is still the whole table. Throws ChoiceError where the sea would leave too little of it.
void make_room_for_sea(Plan& plan) {
  const TableSize table = plan.board.land;
  const std::vector<Edge> edges = edges_with_room(plan, table);
  if (edges.empty()) {
    throw ChoiceError(
        fmt::format("A sea of {} leaves too little of a table of {}, as a third of it must be land. The most room for "
                    "the sea is {}.",
                    plan.unit.exact_text(sea_depth(plan)), plan.unit.exact_text(table),
                    plan.unit.exact_text(deepest_sea(plan, table))));
  }
  plan.whole_table = table;
  if (edges.size() == 1) plan.board.land = land_beside_sea(plan, table, edges.front());
}

}  // namespace

const std::vector<Shared<RuleSet>>& rule_sets() {
  static const std::vector<Shared<RuleSet>> all = mapped(built_in_ids(), rule_set_named);
  return all;
}

const Shared<RuleSet>& default_rule_set() { return rule_set_named(kDefinitions.front().id); }

const Shared<RuleSet>& rule_set_named(std::string_view id) {
  // Each is read when it is first asked for, as most runs need only one.
  const std::vector<std::string>& ids = built_in_ids();
  static std::vector<std::once_flag> once(ids.size());
  static std::vector<Shared<RuleSet>> made(ids.size());
  const auto place = static_cast<std::size_t>(std::ranges::find(ids, id) - ids.begin());
  if (place == ids.size())
    throw ChoiceError(fmt::format("{} is not a rule set. Choose {}, or give a generator's .toml file.", in_quotes(id),
                                  listed(ids, "or")));
  std::call_once(once[place], [&] { made[place] = read_built_in(id); });
  return made[place];
}

Shared<RuleSet> generator_rule_set(std::string_view text, std::string_view source, std::string_view id) {
  RuleSet rule_set = generator::read_generator(text, source);
  if (!id.empty()) {
    rule_set.info.id = id;
  } else if (is_among(rule_set.info.id, built_in_ids()) && rule_set_named(rule_set.info.id)->generator != text) {
    rule_set.info.id += "-own";
  }
  return Shared(std::move(rule_set));
}

std::string renamed_generator(std::string_view text, std::string_view name) {
  std::string plain(name);
  std::erase_if(plain, [](char byte) { return byte == '"' || byte == '\\' || static_cast<unsigned char>(byte) < ' '; });
  // A byte that carries a character on starts with the bits 10.
  while (character_count(plain) > kLongestName) {
    while ((static_cast<unsigned char>(plain.back()) & 0xC0U) == 0x80U) plain.pop_back();
    plain.pop_back();
  }
  std::vector<std::string_view> lines = split(text, '\n');
  const std::string line = fmt::format(R"(name = "{}")", plain);
  const std::size_t number = TomlField::parse(text, "")["name"].line();
  if (!trimmed(plain).empty()) lines.at(number - 1) = line;
  return fmt::format("{}", fmt::join(lines, "\n"));
}

Shared<RuleSet> as_published(const RuleSet& rule_set) {
  const std::string& id = rule_set.info.id;
  if (is_among(id, built_in_ids()) && rule_set_named(id)->generator == rule_set.generator) return rule_set_named(id);
  const bool is_unchanged = rule_set.house_rules.empty() && !rule_set.collection;
  return is_unchanged ? Shared(rule_set) : generator_rule_set(rule_set.generator, id, id);
}

Shared<RuleSet> customised(const RuleSet& base, std::string house_rules, std::optional<Collection> collection,
                           std::string_view source) {
  Shared<RuleSet> published = as_published(base);
  if (house_rules.empty() && !collection) return published;
  RuleSet rule_set = *published;
  if (!house_rules.empty()) rule_set.rules = under_house_rules(*published, house_rules, source);
  if (collection) rule_set.rules = with_collection_types(std::move(rule_set.rules), *collection);
  rule_set.house_rules = std::move(house_rules);
  rule_set.collection = std::move(collection);
  // A generator's steps look its rules up as they go, while steps in C++ are made for the rules.
  if (base.generator.empty()) find_in(kDefinitions, base.info.id, &Definition::id)->define(rule_set);
  return Shared(std::move(rule_set));
}

void check_table(const RuleSetInfo& info, TableSize table, const Unit& unit) {
  constexpr Inches kMostFeet = 12;
  const std::string hint = std::max(table.width, table.height) <= kMostFeet && unit == Unit{}
                               ? fmt::format(" For feet, write {:g}x{:g}ft.", table.width, table.height)
                               : "";
  const TableSize least = info.least_table;
  if (table.width < least.width || table.height < least.height) {
    throw ChoiceError(fmt::format("A table of {} is too small. The least for this rule set is {}.{}",
                                  unit.exact_text(table), unit.exact_text(least), hint));
  }
  if (table.width > limits::kTableSide || table.height > limits::kTableSide) {
    throw ChoiceError(fmt::format("A table of {} is too large. The limit is {} a side.", unit.exact_text(table),
                                  unit.exact_text(limits::kTableSide)));
  }
}

void check_option(const RuleSetInfo& info, std::string_view key, std::string_view value) {
  const Option* option = find_in(info.options, key, &Option::key);
  if (option == nullptr)
    throw ChoiceError(fmt::format("{} is not an option of {}. Choose {}.", in_quotes(key), info.id,
                                  listed(mapped(info.options, &Option::key), "or")));
  check_value(*option, value);
}

Plan new_plan(const BoardSettings& settings, std::optional<Seed> seed) {
  const RuleSet& rule_set = *settings.rule_set;
  Plan plan;
  plan.rule_set = settings.rule_set;
  plan.seed = seed;
  plan.max_gap = settings.max_gap;
  plan.own_dice = settings.own_dice;
  plan.unit = settings.unit;
  plan.board.grid = rule_set.info.grid;
  plan.board.land = settings.table.value_or(rule_set.info.table_sizes.front());
  check_table(rule_set.info, plan.board.land, plan.unit);
  for (const Option& option : rule_set.info.options) plan.options[option.key] = option.default_value;
  for (const auto& [key, value] : settings.options) {
    check_option(rule_set.info, key, value);
    plan.options[key] = value;
  }
  if (wants_coast(plan) && sea_depth(plan) > 0 && (settings.table || !rule_set.generator.empty()))
    make_room_for_sea(plan);
  if (rule_set.hooks.check_options) rule_set.hooks.check_options(plan);
  if (plan.option_or(kSymmetric, "") == "yes") begin_symmetry(plan);
  for (const Step* step : rule_set.steps()) step->start(plan);
  Transaction change(plan, ChangeCause::SetUp);
  change.settle();
  if (plan.board.is_symmetric) change.leading_half = Half::Top;
  change.commit();
  return plan;
}

}  // namespace terrain
