#include "core/rule_sets/generator/readers.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/text.h"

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

class Extents {
 public:
  Extents(const Recipe& recipe, const RuleTables& rules, TableSize land) : recipe_(recipe), rules_(rules), land_(land) {
    for (const auto& [id, rows] : recipe.outcomes) chances_[id] = rules.chances_of(id);
  }

  /// Follows every table one roll deeper, and returns the id of the first that has passed the limit, if any has.
  std::optional<std::string> deepen() {
    for (const auto& [id, rows] : recipe_.outcomes) {
      Extent whole{.rolls = 1};
      for (const auto& [result, chance] : chances_.at(id)) whole.add(of(rows.at(result)), chance);
      known_[id] = whole;
      if (whole.rolls > kMostRollsOfTable) return id;
    }
    return std::nullopt;
  }

  Extent of(const Outcome& outcome) {
    if (!mean_counts_.contains(&outcome)) {
      for (const auto& [count, chance] : chances_of_counts(outcome, rules_, land_))
        mean_counts_[&outcome] += static_cast<double>(count) * chance;
    }
    const double count = mean_counts_.at(&outcome);
    Extent whole{.rolls = outcome.count_table.empty() ? 0.0 : 1.0};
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
  ByName<std::map<std::string, double>> chances_;
  std::map<const Outcome*, double> mean_counts_;
  ByName<Extent> known_;
};

void check_goal(const StepRecipe& step, std::size_t number, const Extent& once, const TomlField& field) {
  if (once.pieces == 0) field.refuse(fmt::format("step {} places no piece, so it could never end.", number));
  if (step.until_no_lanes && once.blocking == 0)
    field.refuse(fmt::format(
        "nothing that step {} places blocks sight, so it could never end. It needs a kind with blocks-sight = true.",
        number));
  if (once.routes > 0) field.refuse("a step with 'until' cannot lay roads or rivers. Give those a step of their own.");
}

/// Where the table or deck of this name stands in the file, or else the file's start.
TomlField place_of_lookup(std::string_view name, const TomlField& file) {
  for (const std::string_view section : {"tables", "decks"}) {
    for (const auto& [key, field] : file.members(section)) {
      if (as_word(key) == name) return field;
    }
  }
  return file;
}

}  // namespace

void check_extent(const Recipe& recipe, const RuleTables& rules, TableSize land, Grid grid, const TomlField& file) {
  // A table that never ends gains a roll or more in each round.
  constexpr int kRounds = 150;
  Extents extents(recipe, rules, land);
  for (int round = 0; round < kRounds; ++round) {
    if (const std::optional<std::string> id = extents.deepen()) {
      const std::string name = id->substr(kOwnPrefix.size());
      place_of_lookup(name, file)
          .refuse(fmt::format(
              "{} loops: one roll on it leads to more than {:g} others on average, or never ends. Give it more "
              "rows that call for no further roll.",
              in_quotes(name), kMostRollsOfTable));
    }
  }
  const std::vector<TomlField> steps = file.items("steps");
  Extent sum;
  for (std::size_t index = 0; index < recipe.steps.size(); ++index) {
    const StepRecipe& step = recipe.steps[index];
    const TomlField& place = steps.empty() ? file : steps.at(index);
    const Extent once = extents.of(step.outcome);
    if (step.has_goal()) check_goal(step, index + 1, once, place.find("until").value_or(place));
    // Steps with conditions are mostly alternatives, so each is added only to those that are always done.
    Extent with_step = sum;
    with_step.add(once, static_cast<double>(parts_done(step, grid).size()));
    if (step.when.empty()) sum = with_step;
    for (const auto& [amount, most, things] : {std::tuple{with_step.pieces, kMostPieces, "pieces"},
                                               {with_step.rolls, kMostRolls, "rolls"},
                                               {with_step.routes, kMostRoutes, "roads and rivers"}}) {
      if (amount > most + 0.01)
        place.refuse(fmt::format("with step {} a board takes about {:.0f} {}. The limit is {:g}.", index + 1, amount,
                                 things, most));
    }
  }
}

}  // namespace terrain::generator
