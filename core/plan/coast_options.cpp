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

}  // namespace

std::string_view wanted_coast(const Plan& plan) {
  if (const std::string_view chosen = plan.option_or(kCoast, kNone); chosen != kNone) return chosen;
  if (const Scenario* scenario = scenario_of(plan); scenario != nullptr && !scenario->coast.empty())
    return scenario->coast;
  return plan.option_or("deployment", kNone) == "landing" ? "beach" : kNone;
}

Inches sea_depth(const Plan& plan) { return rounded(parse_number(plan.option_or("sea-depth", "")).value_or(0)); }

TableSize land_beside_sea(const Plan& plan, TableSize table, Edge sea_edge) {
  Inches& side = runs_across(sea_edge) ? table.height : table.width;
  side = rounded(side - sea_depth(plan));
  return table;
}

std::vector<Edge> edges_with_room(const Plan& plan, TableSize table) {
  const std::vector<Edge> roomy = edges_that_leave(plan.info().table_sizes.front(), plan, table);
  return roomy.empty() ? edges_that_leave(plan.info().least_table, plan, table) : roomy;
}

bool leaves_usual_land(const Plan& plan, TableSize table) {
  return !edges_that_leave(plan.info().table_sizes.front(), plan, table).empty();
}

}  // namespace terrain
