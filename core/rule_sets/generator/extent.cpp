#include "core/rule_sets/generator/extent.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/text.h"
#include "core/placement/where_rule.h"

namespace terrain::generator {
namespace {

constexpr double kMostRollsOfTable = 50;
constexpr double kMostRolls = 600;
constexpr double kMostPieces = 200;
constexpr double kMostRoutes = 12;

/// What something calls for on average.
struct Extent {
  double rolls = 0;
  double pieces = 0;
  double routes = 0;
  /// Of the pieces.
  double blocking = 0;

  void add(const Extent& other, double times) {
    rolls += times * other.rolls;
    pieces += times * other.pieces;
    routes += times * other.routes;
    blocking += times * other.blocking;
  }
};

/// The chance of each row of a table or a deck, by the number that is its result.
std::vector<double> chances_of(const std::string& id, const RuleTables& rules, std::size_t rows) {
  std::vector<double> chances(rows);
  const auto of_row = [&chances](const std::string& result) -> double& { return chances.at(std::stoul(result) - 1); };
  if (const RollTable* table = rules.find_table(id)) {
    for (const int roll : table->dice.rolls()) of_row(table->row_for(roll).result) += table->dice.chance_of(roll);
    return chances;
  }
  const Deck& deck = rules.deck_named(id);
  for (const CardGroup& group : deck.groups)
    of_row(group.result) = static_cast<double>(group.cards.size()) / static_cast<double>(deck.cards().size());
  return chances;
}

class Extents {
 public:
  Extents(const Recipe& recipe, const RuleTables& rules, TableSize land) : recipe_(recipe), rules_(rules), land_(land) {
    for (const auto& [id, rows] : recipe.outcomes) chances_[id] = chances_of(id, rules, rows.size());
    for (const auto& [id, table] : rules.roll_tables) {
      for (const int roll : table.dice.rolls())
        mean_counts_[id] += table.dice.chance_of(roll) * parse_number(table.row_for(roll).result).value_or(0);
    }
  }

  /// Follows every table one roll deeper, and returns the id of the first that has passed the limit, if any has.
  std::optional<std::string> deepen() {
    for (const auto& [id, rows] : recipe_.outcomes) {
      Extent whole{.rolls = 1};
      for (std::size_t row = 0; row < rows.size(); ++row) whole.add(of(rows[row]), chances_.at(id)[row]);
      known_[id] = whole;
      if (whole.rolls > kMostRollsOfTable) return id;
    }
    return std::nullopt;
  }

  [[nodiscard]] Extent of(const Outcome& outcome) const {
    const bool is_rolled = !outcome.count_table.empty();
    const double count = (is_rolled ? mean_counts_.at(outcome.count_table) : outcome.count) *
                         static_cast<double>(lengths_in(land_, outcome));
    Extent whole{.rolls = is_rolled ? 1.0 : 0.0};
    for (const std::vector<std::string>& item : outcome.items) {
      for (const std::string& word : item) whole.add(of(word), count / static_cast<double>(item.size()));
    }
    return whole;
  }

 private:
  [[nodiscard]] Extent of(const std::string& word) const {
    if (is_lookup(word)) return known_.contains(word) ? known_.at(word) : Extent{};
    const TerrainKind* kind = rules_.find_kind(word);
    if (kind == nullptr) return {.routes = is_route(word) ? 1.0 : 0.0};
    const auto blocks = [this](const std::string& type) { return rules_.type(type).blocks_sight; };
    return {.pieces = 1, .blocking = std::ranges::any_of(kind->types, blocks) ? 1.0 : 0.0};
  }

  const Recipe& recipe_;
  const RuleTables& rules_;
  TableSize land_;
  ByName<std::vector<double>> chances_;
  ByName<double> mean_counts_;
  ByName<Extent> known_;
};

void check_goal(const StepRecipe& step, const Extent& once, const TomlField& field) {
  if (once.pieces == 0) field.refuse("this step places no piece, so it could never end.");
  if (step.until_no_lanes && once.blocking == 0)
    field.refuse("nothing that this step places blocks sight, so it could never end. Give a kind blocks-sight = true.");
  if (once.routes > 0) field.refuse("a step with 'until' cannot lay roads or rivers. Give those a step of their own.");
}

}  // namespace

void check_extent(const Recipe& recipe, const RuleSet& rule_set, const ByName<TomlField>& lookups,
                  const std::vector<TomlField>& steps) {
  // A table that never ends gains a roll or more in each round.
  constexpr int kRounds = 150;
  const TableSize land = rule_set.info.table_sizes.front();
  const Grid grid = rule_set.info.grid;
  Extents extents(recipe, rule_set.rules, land);
  for (int round = 0; round < kRounds; ++round) {
    if (const std::optional<std::string> id = extents.deepen()) {
      const std::string name = id->substr(kOwnPrefix.size());
      lookups.at(name).refuse(
          fmt::format("{} loops: one roll on it leads to more than {:g} others on average, or never ends. Give it more "
                      "rows that call for no further roll.",
                      in_quotes(name), kMostRollsOfTable));
    }
  }
  Extent sum;
  for (std::size_t index = 0; index < steps.size(); ++index) {
    const StepRecipe& step = recipe.steps.at(index);
    const Extent once = extents.of(step.outcome);
    if (step.has_goal()) check_goal(step, once, steps[index]["until"]);
    std::size_t parts = step.each.empty() ? 1 : 0;
    for (const std::string& part : step.each) parts += parts_called(part, grid).size();
    // Steps with conditions are mostly alternatives, so each is added only to those that are always done.
    Extent with_step = sum;
    with_step.add(once, static_cast<double>(parts));
    if (step.when.empty()) sum = with_step;
    for (const auto& [amount, most, things] : {std::tuple{with_step.pieces, kMostPieces, "pieces"},
                                               {with_step.rolls, kMostRolls, "rolls"},
                                               {with_step.routes, kMostRoutes, "roads and rivers"}}) {
      if (amount > most + 0.01)
        steps[index].refuse(
            fmt::format("with this step a board takes about {:.0f} {}. The limit is {:g}.", amount, things, most));
    }
  }
}

}  // namespace terrain::generator
