#include "core/plan/coast_options.h"

#include <algorithm>
#include "core/base/text.h"
#include "core/plan/scenario_needs.h"

namespace terrain {
namespace {

std::vector<Edge> edges_that_leave(TableSize least, const Plan& plan, TableSize table) {
  const std::optional<Edge> chosen = edge_named(plan.option(kSeaEdge));
  std::vector<Edge> edges;
  for (const Edge edge : kEdges) {
    const TableSize land = land_beside_sea(plan, table, edge);
    if (chosen.value_or(edge) == edge && land.width >= least.width && land.height >= least.height)
      edges.push_back(edge);
  }
  return edges;
}

/// It is rounded down, so that a third of a table that was typed in centimetres is allowed too.
TableSize third_of(TableSize table) {
  return {std::floor(table.width / 0.3) / 10, std::floor(table.height / 0.3) / 10};
}

}  // namespace

std::string_view wanted_coast(const Plan& plan) {
  if (const std::string_view chosen = plan.option_or(kCoast, kNone); chosen != kNone) return chosen;
  if (const Scenario* scenario = scenario_of(plan); scenario != nullptr && !scenario->coast.empty())
    return scenario->coast;
  return plan.option_or("deployment", kNone) == "landing" ? "beach" : kNone;
}

Inches sea_depth(const Plan& plan) { return rounded(parse_number(plan.option_or(kSeaDepth, "")).value_or(0)); }

TableSize land_beside_sea(const Plan& plan, TableSize table, Edge sea_edge) {
  Inches& side = runs_across(sea_edge) ? table.height : table.width;
  side = rounded(side - sea_depth(plan));
  return table;
}

TableSize table_with_sea(const Plan& plan, TableSize land, Edge sea_edge) {
  Inches& side = runs_across(sea_edge) ? land.height : land.width;
  side = rounded(side + sea_depth(plan));
  return land;
}

std::vector<Edge> edges_with_room(const Plan& plan, TableSize table) {
  std::vector<Edge> edges;
  for (const TableSize least : {plan.info().table_sizes.front(), plan.info().least_table, third_of(table)}) {
    if (edges.empty()) edges = edges_that_leave(least, plan, table);
  }
  return edges;
}

Inches deepest_sea(const Plan& plan, TableSize table) {
  const std::optional<Edge> chosen = edge_named(plan.option(kSeaEdge));
  const Point sea{table.width - third_of(table).width, table.height - third_of(table).height};
  if (!chosen) return rounded(std::max(sea.x, sea.y));
  return rounded(runs_across(*chosen) ? sea.y : sea.x);
}

}  // namespace terrain
