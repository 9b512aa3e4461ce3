#include "core/rule_sets/generator/readers.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/find.h"
#include "core/base/limits.h"
#include "core/base/text.h"

namespace terrain::generator {
namespace {

std::string read_part(const TomlField& field, Grid grid) {
  const std::string word = as_word(field.text());
  const std::optional<Square> square = parse_square(capitalised(word));
  if ((square || word == "square") && !grid.exists())
    field.refuse(R"(there are no squares without a grid. Put grid = "4x4" or the like at the top of the file.)");
  if (square && !grid.holds(*square))
    field.refuse(
        fmt::format("{} is not on the grid, which runs from A1 to {}.", square->name(), grid.squares().back().name()));
  if (square) return square->name();
  return read_word(field, "a square such as B2, or a part of the table",
                   {"square", "quarter", "half", "top", "bottom", "left", "right", "top-left", "top-right",
                    "bottom-left", "bottom-right", "own-half", "other-half"});
}

Nearness read_nearness(const TomlField& field, const RuleTables& rules) {
  std::vector<std::string> names = landmark_names();
  for (const TerrainKind& kind : rules.kinds) names.push_back(kind.id);
  const std::string word = read_word(field, "something to be near", names);
  const std::ptrdiff_t index = std::ranges::find(names, word) - names.begin();
  Nearness nearness(static_cast<Nearness::To>(std::min(index, static_cast<std::ptrdiff_t>(Nearness::To::Kind))));
  if (nearness.to == Nearness::To::Kind) nearness.kind = word;
  return nearness;
}

DiceSum read_scatter(const TomlField& field) {
  return field.is_number() ? DiceSum{{0, 0}, field.whole_number(0, Dice::kHighestRoll)} : read_dice(field);
}

}  // namespace

std::vector<std::string> read_parts(const TomlField& table, std::string_view key, Grid grid) {
  const std::vector<TomlField> fields = at_most(std::size_t{kLongestGridSide} * kLongestGridSide, table, key);
  return mapped(fields, [grid](const TomlField& field) { return read_part(field, grid); });
}

Where read_where(const TomlField& parent, const RuleTables& rules, Grid grid) {
  Where where;
  const std::optional<TomlField> table = parent.find("where");
  if (!table) return where;
  if (!table->is_table()) table->refuse(R"(this must be in braces, as in where = { near = "centre", within = 6 }.)");
  check_keys(
      *table, "'where'",
      {"in", "near", "within", "apart", "from-centre", "from-edges", "from-long-edges", "from-short-edges", "scatter"});
  where.in = read_parts(*table, "in", grid);
  const auto length = [&table = *table](std::string_view key, std::optional<Inches> otherwise = {}) {
    return table.find(key) ? read_length(table[key], 0, limits::kTableSide / 2) : otherwise;
  };
  if (const std::optional<TomlField> field = table->find("near")) {
    where.near_to = {read_nearness(*field, rules)};
    where.near_to.front().within = length("within").value_or(Nearness::kUsualWithin);
  } else if (table->find("within")) {
    table->refuse(R"('within' needs something to measure from, as in near = "road".)");
  }
  where.apart = length("apart");
  where.from_centre = length("from-centre");
  where.from_long_edges = length("from-long-edges", length("from-edges"));
  where.from_short_edges = length("from-short-edges", length("from-edges"));
  if (const std::optional<TomlField> field = table->find("scatter")) where.scatter = read_scatter(*field);
  return where;
}

}  // namespace terrain::generator
