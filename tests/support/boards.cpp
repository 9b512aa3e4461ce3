#include "tests/support/boards.h"

#include <fstream>
#include <sstream>

#include "core/io/typed_grid/typed_grid.h"
#include "core/placement/pieces/square_placement.h"
#include "core/play/stepping/stepping.h"

namespace terrain::test {

const RuleTables& plunder_rules() { return rule_set_named("blood-and-plunder")->rules; }

std::vector<std::string> rule_set_ids() {
  std::vector<std::string> ids;
  for (const Shared<RuleSet>& rule_set : rule_sets()) {
    if (!rule_set->info.is_blank()) ids.push_back(rule_set->info.id);
  }
  return ids;
}

std::vector<std::string> coded_rule_set_ids() {
  std::vector<std::string> ids = rule_set_ids();
  std::erase_if(ids, [](const std::string& id) { return !rule_set_named(id)->generator.empty(); });
  return ids;
}

Square at(std::string_view name) { return {.row = name[1] - '1', .column = name[0] - 'A'}; }

Plan typed(std::string_view grid) { return plan_from_grid(grid, "grid", {}); }

Plan fresh(Seed seed, const ByName<std::string>& options, TableSize table) {
  return new_plan({.rule_set = rule_set_named("blood-and-plunder"), .table = table, .options = options, .max_gap = 2},
                  seed);
}

Plan dealt(Seed seed, const ByName<std::string>& options, TableSize table) {
  return finish_from_seed(fresh(seed, options, table));
}

Plan started(const std::string& id, Seed seed, const ByName<std::string>& options, std::optional<TableSize> table) {
  return new_plan({.rule_set = rule_set_named(id), .table = table, .options = options, .max_gap = 2}, seed);
}

Plan played_out(const std::string& id, Seed seed, const ByName<std::string>& options, std::optional<TableSize> table) {
  return finish_from_seed(started(id, seed, options, table));
}

std::vector<Suggestion> suggestions_for(const Plan& plan, std::size_t count) {
  std::vector<Suggestion> suggestions;
  for (TriedFix& fix : fixes_for(plan, count)) suggestions.push_back(std::move(fix.suggestion));
  return suggestions;
}

ByName<std::string> no_routes() { return {{"road", "none"}, {"river", "none"}}; }
ByName<std::string> both_routes() { return {{"road", "any"}, {"river", "any"}}; }

std::string codes(const Plan& plan) {
  std::string text;
  for (const Square square : plan.board.grid.squares()) {
    text += (text.empty() ? "" : " ") + code_of(contents_of(plan.board, square), plan.rules());
  }
  return text;
}

std::string fixture(std::string_view name) {
  const std::ifstream file(TERRAIN_FIXTURES "/" + std::string(name), std::ios::binary);
  if (!file) throw std::runtime_error("There is no fixture called " + std::string(name));
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return bytes.str();
}

}  // namespace terrain::test
