#include "tests/support/boards.h"

#include <fstream>
#include <sstream>

#include "core/io/grids/typed_grid.h"
#include "core/layout/arrange.h"
#include "core/play/steps.h"

namespace terrain::test {

const Rules& plunder_rules() { return system_named("blood-and-plunder").rules(); }

Square at(std::string_view name) { return {.row = name[1] - '1', .column = name[0] - 'A'}; }

Plan typed(std::string_view grid) { return plan_from_grid(grid, "grid", {}); }

Plan fresh(Seed seed, const ByKey<std::string>& options, Table table) {
  return new_plan({.system = "blood-and-plunder", .table = table, .options = options, .aim = 2}, seed);
}

Plan dealt(Seed seed, const ByKey<std::string>& options, Table table) { return finished(fresh(seed, options, table)); }

Plan started(const std::string& system, Seed seed, const ByKey<std::string>& options, std::optional<Table> table) {
  return new_plan({.system = system, .table = table, .options = options, .aim = 2}, seed);
}

Plan played_out(const std::string& system, Seed seed, const ByKey<std::string>& options, std::optional<Table> table) {
  return finished(started(system, seed, options, table));
}

ByKey<std::string> no_routes() { return {{"road", "none"}, {"river", "none"}}; }
ByKey<std::string> both_routes() { return {{"road", "any"}, {"river", "any"}}; }

std::string codes(const Plan& plan) {
  std::string text;
  for (const Square square : plan.board.grid.squares()) {
    text += (text.empty() ? "" : " ") + code_of(contents_of(plan.board, square), system_of(plan).rules());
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
