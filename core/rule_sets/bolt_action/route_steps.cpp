#include "core/rule_sets/bolt_action/route_steps.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "core/base/text.h"
#include "core/placement/route_intersections.h"
#include "core/rule_sets/bolt_action/route_lines.h"
#include "core/rule_sets/bolt_action/stages.h"
#include "core/steps/kept_crossings.h"

namespace terrain::bolt {
namespace {

constexpr std::size_t kLeastCrossings = 3;
constexpr std::string_view kAnyRoadKey = "any-road";

struct Site {
  std::string key;
  int column = 0;
  /// Where a road crosses. Other crossings have none.
  std::optional<RouteIntersection> meeting;
};

int column_in(const Answer& rolled, Grid grid) {
  return rolled.result.empty() ? 0 : std::clamp(rolled.result.front() - 'A', 0, grid.columns - 1);
}

/// The places that have a crossing: where the road meets the river, then the columns that have been rolled.
std::vector<Site> crossing_sites(const Plan& plan) {
  std::vector<Site> sites;
  if (plan.board.routes_of(kRiver).empty() || !plan.facts.contains(kRoad)) return sites;
  for (const RouteIntersection& meeting : road_crossings(plan.board)) {
    sites.push_back(
        {numbered_key("crossing", sites.size() + 1), plan.board.square_at(rounded(meeting.at)).column, meeting});
  }
  for (std::size_t roll = 1;; ++roll) {
    const Answer* rolled = plan.answer(numbered_key("column", roll));
    // A crossing that an edit has kept stays, even where the road now makes up the number.
    if (rolled == nullptr || (sites.size() >= kLeastCrossings && rolled->source != Answer::Source::Hand)) break;
    const int column = column_in(*rolled, plan.board.grid);
    if (std::ranges::count(sites, column, &Site::column) == 0)
      sites.push_back({"crossing/" + column_name(column), column, std::nullopt});
  }
  return sites;
}

std::optional<Prompt> crossing_prompt(const Plan& plan, const RuleTables& rules) {
  if (plan.fact(kRiver) == kNone) return std::nullopt;
  const std::vector<Site> sites = crossing_sites(plan);
  for (const Site& site : sites) {
    if (plan.fact(kRiver) == "deep" || plan.is_answered(site.key)) continue;
    const std::string place = "column " + column_name(site.column);
    return PromptBuilder{site.key, kRoutesStage, (site.meeting ? "Road meets river in " : "The crossing in ") + place}
        .roll(rules, "crossing", "Roll for the crossing in " + place);
  }
  if (sites.size() >= kLeastCrossings || plan.board.routes_of(kRiver).empty()) return std::nullopt;
  std::size_t roll = 1;
  while (plan.is_answered(numbered_key("column", roll))) ++roll;
  return PromptBuilder{numbered_key("column", roll), kRoutesStage, "Another crossing"}.roll(
      rules, "column", "Roll for a crossing’s column");
}

void word_column_roll(const Plan& plan, std::size_t sites_before, LogEntry& entry) {
  const bool is_new = crossing_sites(plan).size() > sites_before;
  entry.note =
      fmt::format("Crossing, rolled {}: column {}{}", entry.roll, plan.result(entry.key), is_new ? "" : " has one");
  entry.outcome = is_new ? "The river needs three crossings, and this column gets one."
                         : "That column has a crossing, so this is rolled again.";
}

}  // namespace

std::optional<Prompt> route_prompt(const Plan& plan, const RuleTables& rules) {
  const auto ask = [&rules](std::string_view key, std::string_view table, std::string title, std::string action) {
    return PromptBuilder{std::string(key), kRoutesStage, std::move(title)}.roll(rules, table, std::move(action));
  };
  if (plan.fact(kRiver) != kNone) {
    if (!plan.is_answered(kEntersKey))
      return ask(kEntersKey, "stretch", "The river, on the left", "Roll for where the river enters");
    if (!plan.is_answered(kLeavesKey))
      return ask(kLeavesKey, "stretch", "The river, on the right", "Roll for where the river leaves");
    if (!plan.facts.contains(kRiver)) return ask(kRiver, kRiver, "The river’s depth", "Roll for the river’s depth");
  }
  if (plan.facts.contains(kRoad)) return crossing_prompt(plan, rules);
  const bool always_has_road = plan.option("region") == "europe" || plan.option("region") == "normandy";
  if (!always_has_road && !plan.is_answered(kAnyRoadKey))
    return ask(kAnyRoadKey, kAnyRoadKey, "Is there a road?", "Roll for a road");
  return ask(kRoad, kRoad, "The road", "Roll for the road’s layout");
}

void apply_route_roll(Plan& plan, const RuleTables& rules, LogEntry& entry) {
  const TableRow& row = rules.table(entry.table).row_for(entry.roll);
  entry.note =
      fmt::format("{}, rolled {}: {}", entry.title, entry.roll, entry.key == kRoad ? row.label : lower_case(row.label));
  entry.outcome = row.label + ".";
  if (entry.table == "column") {
    Plan before = plan;
    before.answers.erase(entry.key);
    word_column_roll(plan, crossing_sites(before).size(), entry);
  } else if (entry.key == kLeavesKey) {
    lay_river(plan);
  } else if (entry.key == kRiver) {
    plan.facts[entry.key] = row.result;
  } else if (entry.key == kRoad || row.result == kNone) {
    plan.facts[std::string(kRoad)] = row.result;
    lay_road(plan);
  }
}

void take_back_route_roll(Plan& plan, const LogEntry& entry) {
  if (entry.key == kRiver) plan.facts.erase(entry.key);
  if (entry.key == kRoad || entry.key == kAnyRoadKey) {
    plan.facts.erase(std::string(kRoad));
    lay_road(plan);
  }
  if (entry.key == kLeavesKey) lay_river(plan);
}

void set_route_by_hand(Plan& plan, std::string_view kind, std::string_view shape) {
  const bool keeps_shape = shape.empty() || plan.fact(kind) == shape;
  if (keeps_shape && plan.board.routes_of(kind).empty()) return;
  if (keeps_shape) {
    ++plan.rerolls[std::string(kind) + "/place"];
  } else {
    plan.facts[std::string(kind)] = shape;
    plan.answers[std::string(kind)] = Answer::by_hand(shape);
  }
  if (kind == kRoad) {
    lay_road(plan);
  } else if (keeps_shape || shape == kNone || plan.board.routes_of(kRiver).empty()) {
    lay_river(plan);
  }
}

void keep_crossings(Plan& plan, const Plan& before) {
  keep_road_crossings(plan, before, numbered_crossing_keys(plan.board));
  if (plan.board.routes_of(kRiver).empty()) return;
  const auto off_road = [](std::vector<Site> sites) {
    std::erase_if(sites, [](const Site& site) { return site.meeting.has_value(); });
    return sites;
  };
  std::vector<Site> kept = off_road(crossing_sites(before));
  std::vector<int> free(static_cast<std::size_t>(plan.board.grid.columns));
  std::iota(free.begin(), free.end(), 0);
  for (const RouteIntersection& meeting : road_crossings(plan.board))
    std::erase(free, plan.board.square_at(rounded(meeting.at)).column);
  if (!std::ranges::equal(kept, off_road(crossing_sites(plan)), {}, &Site::column, &Site::column))
    plan.erase_answers("column");
  // Those whose own column is free choose first.
  std::ranges::sort(kept, {}, [&free](const Site& site) {
    return std::pair{std::ranges::count(free, site.column) == 0, site.column};
  });
  const bool needs_columns = !plan.is_answered(numbered_key("column", 1));
  for (std::size_t index = 0; index < kept.size() && !free.empty(); ++index) {
    const Site& site = kept[index];
    const auto nearest =
        std::ranges::min_element(free, {}, [&site](int column) { return std::abs(column - site.column); });
    if (needs_columns) keep_result(plan, numbered_key("column", index + 1), column_name(*nearest));
    if (before.is_answered(site.key)) keep_result(plan, "crossing/" + column_name(*nearest), before.result(site.key));
    free.erase(nearest);
  }
}

void reflect_column_rolls(Plan& plan, const RuleTables& rules) {
  const std::vector<TableRow>& rows = rules.table("column").rows;
  for (auto& [key, answer] : plan.answers) {
    if (!key.starts_with("column/")) continue;
    answer.result = column_name(plan.board.grid.columns - 1 - column_in(answer, plan.board.grid));
    if (answer.roll == 0) continue;
    const auto row = std::ranges::find(rows, answer.result, &TableRow::result);
    if (row == rows.end()) answer.source = Answer::Source::Hand;
    if (row != rows.end()) answer.roll = row->lowest;
    for (Shared<LogEntry>& shared : plan.log) {
      if (shared->key != key) continue;
      LogEntry entry = *shared;
      entry.roll = answer.roll;
      shared = Shared(std::move(entry));
    }
  }
}

void place_crossings(Plan& plan, const RuleTables& rules) {
  Board& board = plan.board;
  board.crossings.clear();
  for (const Site& site : crossing_sites(plan)) {
    const CrossingKind* kind = rules.find_crossing(plan.fact(kRiver) == "deep" ? "bridge" : plan.result(site.key));
    if (kind == nullptr) continue;
    Box column = board.box_of({.row = 0, .column = site.column}).grown(-0.1);
    column.bottom = board.table.height;
    board.crossings.push_back(
        crossing_at(site.meeting ? *site.meeting : place_for_crossing(board, column), site.key, *kind));
  }
}

}  // namespace terrain::bolt
