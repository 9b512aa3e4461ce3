#include "core/rule_sets/bolt_action/bolt_action.h"

#include <fmt/format.h>
#include <algorithm>
#include <numeric>

#include "core/base/find.h"
#include "core/rule_sets/bolt_action/route_lines.h"
#include "core/steps/decide_crossings.h"
#include "core/steps/roll_fact.h"

namespace terrain::bolt {
namespace {

constexpr std::size_t kLeastCrossings = 3;
constexpr std::string_view kAnyRoad = "any-road";
constexpr std::string_view kColumnTable = "column";

bool is_deep(const Plan& plan) { return plan.fact(kRiver) == "deep"; }

SharedStep roll_river_end(const StepKey& key, std::string title, std::string subject) {
  const auto has_river = [](const Plan& plan) { return plan.fact(kRiver) != kNone; };
  const std::shared_ptr<Step> roll = std::make_shared<RollFact>(
      FactRoll{"", std::move(title), std::move(subject), key.text(), "stretch", {}, has_river, lay_river});
  roll->traits = {.topics = {key.text()}, .rerolled_with_routes = {std::string(kRiver)}};
  return roll;
}

/// A river keeps its course when only its depth changes.
void lay_missing_river(Plan& plan) {
  if (plan.fact(kRiver) == kNone || !plan.board.has_route(kRiver)) lay_river(plan);
}

class RollRiverDepth : public RollRoute {
 public:
  RollRiverDepth() : RollRoute(kRiver, "The river’s depth", "the river’s depth", lay_missing_river) {}

  /// A river that players draw needs only the roll for its depth.
  void revise_for_routes(Plan& plan, const RouteChange& change) const override {
    RollRoute::revise_for_routes(plan, change);
    if (!change.has_shaped(kRiver) || plan.fact(kRiver) != kDrawn) return;
    plan.facts.erase(name());
    plan.answers.erase(StepKey(kRiver));
    plan.answers[enters_key()] = plan.answers[leaves_key()] = Answer::skipped();
  }
};

/// Outside Europe, a first roll says whether there is a road at all.
class RollRoad : public RollRoute {
 public:
  RollRoad() : RollRoute(kRoad, "The road", "the road’s layout", lay_road) { traits.topics.emplace_back(kAnyRoad); }

  void list_due(const Plan& plan, PromptList& due) const override {
    const bool always_has_road = plan.board.ground == "europe" || plan.board.ground == "normandy";
    if (always_has_road || plan.is_answered(StepKey(kAnyRoad)) || plan.facts.contains(kRoad)) {
      RollRoute::list_due(plan, due);
    } else {
      due.add(PromptBuilder{StepKey(kAnyRoad), "Is there a road?"}.roll(plan.rules(), kAnyRoad, "Roll for a road"));
    }
  }

  Changed apply(Plan& plan, const Prompt& prompt, const Answer& answer, LogEntry& entry) const override {
    const bool is_layout = prompt.key.topic() == kRoad;
    if (!is_layout && answer.result != kNone) return describe_roll(plan, entry);
    const Changed changed = RollRoute::apply(plan, prompt, answer, entry);
    // The names of the squares keep their capitals.
    if (is_layout) entry.note = fmt::format("{}, rolled {}: {}", entry.title, answer.roll, drawn_label(plan, entry));
    return changed;
  }
};

int column_in(const Answer& rolled, Grid grid) {
  return rolled.result.empty() ? 0 : std::clamp(rolled.result.front() - 'A', 0, grid.columns - 1);
}

int column_of(const CrossingSite& site, const Board& board) { return board.square_at(rounded(site.centre())).column; }

StepKey column_key(int column) { return StepKey("crossing", static_cast<GridColumn>(column)); }

/// The river has three crossings: where the road meets it, and then in columns that are rolled for.
class RollRiverCrossings : public DecideCrossings {
 public:
  RollRiverCrossings() {
    traits.topics.emplace_back(kColumnTable);
    traits.rerolled_with_routes = {std::string(kRiver)};
    traits.follows_first = true;
  }

  void list_due(const Plan& plan, PromptList& due) const override {
    if (plan.fact(kRiver) == kNone || !plan.board.has_route(kRiver)) return;
    const std::vector<CrossingSite> all = sites(plan);
    for (const CrossingSite& site : all) {
      if (is_deep(plan) || plan.is_answered(site.key)) continue;
      const std::string place = "column " + column_name(column_of(site, plan.board));
      due.add(PromptBuilder{site.key, (site.road ? "Road meets river in " : "The crossing in ") + place}.roll(
          plan.rules(), kTopic, "Roll for the crossing in " + place));
      return;
    }
    if (std::max(all.size(), plan.board.crossings.size()) >= kLeastCrossings) return;
    due.add(PromptBuilder{StepKey(kColumnTable, answered_in_turn(plan, StepKey(kColumnTable)) + 1), "Another crossing"}
                .roll(plan.rules(), kColumnTable, "Roll for a crossing’s column"));
  }

  Changed apply(Plan& plan, const Prompt& prompt, const Answer& answer, LogEntry& entry) const override {
    if (prompt.key.topic() != kColumnTable) return describe_roll(plan, entry, Changed::Layout);
    Plan before = plan;
    before.answers.erase(prompt.key);
    const bool is_new = sites(plan).size() > sites(before).size();
    entry.note = fmt::format("Crossing, rolled {}: column {}{}", answer.roll, answer.result, is_new ? "" : " has one");
    entry.outcome = is_new ? "The river needs three crossings, and this column gets one."
                           : "That column has a crossing, so this is rolled again.";
    return Changed::Layout;
  }

  /// A roll for a column becomes the one that gives its mirror image.
  void mirror(Plan& plan, const StepKey& key, Answer& answer, Mirror mirror) const override {
    if (!mirror.left_right || key.topic() != kColumnTable) return;
    answer.result = column_name(plan.board.grid.columns - 1 - column_in(answer, plan.board.grid));
    if (answer.roll == 0) return;
    const std::vector<TableRow>& rows = plan.rules().table(kColumnTable).rows;
    const auto row = std::ranges::find(rows, answer.result, &TableRow::result);
    if (row == rows.end()) answer.source = Answer::Source::Hand;
    if (row != rows.end()) answer.roll = row->lowest;
  }

  [[nodiscard]] std::vector<Choice> alternatives(const Plan& plan, const StepKey& key) const override {
    const auto suits = [&plan](const Choice& choice) { return !is_deep(plan) || choice.id == "bridge"; };
    return filtered(DecideCrossings::alternatives(plan, key), suits);
  }

 private:
  [[nodiscard]] std::string_view kind_at(const Plan& plan, const StepKey& key) const override {
    return is_deep(plan) ? "bridge" : plan.result(key);
  }

  static Box column_area(int column, const Board& board) {
    Box area = board.box_of({.row = 0, .column = column}).grown(-0.1);
    area.bottom = board.land.height;
    return area;
  }

  /// The columns that have none of these sites, where players have added a crossing or where they have not.
  static std::vector<CrossingSite> other_columns(const Plan& plan, const std::vector<CrossingSite>& taken,
                                                 bool is_added) {
    std::vector<CrossingSite> others;
    for (int column = 0; column < plan.board.grid.columns && !taken.empty(); ++column) {
      const StepKey key(kTopic, "added", static_cast<GridColumn>(column));
      const auto is_in_it = [&](const CrossingSite& site) { return column_of(site, plan.board) == column; };
      const auto runs_through = [&](const Route& route) {
        return route.is(kRiver) && !clipped(*route.points, column_area(column, plan.board)).empty();
      };
      if (plan.is_answered(key) == is_added && std::ranges::none_of(taken, is_in_it) &&
          std::ranges::any_of(plan.board.routes, runs_through))
        others.push_back({key, std::nullopt, column_area(column, plan.board)});
    }
    return others;
  }

  [[nodiscard]] std::vector<CrossingSite> spare_sites(const Plan& plan) const override {
    return plan.board.is_symmetric ? std::vector<CrossingSite>() : other_columns(plan, rolled_sites(plan), false);
  }

  [[nodiscard]] std::vector<CrossingSite> sites(const Plan& plan) const override {
    std::vector<CrossingSite> all = rolled_sites(plan);
    std::ranges::move(other_columns(plan, all, true), std::back_inserter(all));
    return all;
  }

  static std::vector<CrossingSite> rolled_sites(const Plan& plan) {
    const Board& board = plan.board;
    if (!board.has_route(kRiver) || !plan.facts.contains(kRoad)) return {};
    std::vector<CrossingSite> all = road_sites(board);
    for (std::size_t roll = 1;; ++roll) {
      const Answer* rolled = plan.answer(StepKey(kColumnTable, roll));
      // A crossing that an edit has kept stays, even where the road now makes up the number.
      if (rolled == nullptr || (all.size() >= kLeastCrossings && rolled->source != Answer::Source::Hand)) return all;
      const int column = column_in(*rolled, board.grid);
      if (std::ranges::none_of(all, [&](const CrossingSite& site) { return column_of(site, board) == column; }))
        all.push_back({column_key(column), std::nullopt, column_area(column, board)});
    }
  }

  static std::vector<int> rolled_columns(const Plan& plan) {
    std::vector<int> columns;
    for (const CrossingSite& site : rolled_sites(plan)) {
      if (!site.road) columns.push_back(column_of(site, plan.board));
    }
    return columns;
  }

  /// Crossings that are off the road keep their columns, or take the nearest that is free.
  void keep_crossings(Plan& plan, const Plan& before) const override {
    keep_road_crossings(plan, before, road_sites(plan.board));
    if (!plan.board.has_route(kRiver)) return;
    const std::vector<int> kept = rolled_columns(before);
    std::vector<int> free(static_cast<std::size_t>(plan.board.grid.columns));
    std::iota(free.begin(), free.end(), 0);
    for (const CrossingSite& site : road_sites(plan.board)) std::erase(free, column_of(site, plan.board));
    if (kept != rolled_columns(plan)) plan.erase_answers(StepKey(kColumnTable));
    const bool needs_columns = answered_in_turn(plan, StepKey(kColumnTable)) == 0;
    std::size_t roll = 0;
    for (const auto& [from, to] : nearest_pairs(kept, free, [](int one, int other) { return std::abs(one - other); })) {
      if (needs_columns) keep_result(plan, StepKey(kColumnTable, ++roll), column_name(to));
      if (before.is_answered(column_key(from))) keep_result(plan, column_key(to), before.result(column_key(from)));
    }
  }
};

}  // namespace

Stage route_stage() {
  return {.name = "Routes",
          .groups = {{roll_river_end(enters_key(), "The river, on the left", "where the river enters")},
                     {roll_river_end(leaves_key(), "The river, on the right", "where the river leaves")},
                     {std::make_shared<RollRiverDepth>()},
                     {std::make_shared<RollRoad>()},
                     {std::make_shared<RollRiverCrossings>()}},
          .stays_finished = true};
}

}  // namespace terrain::bolt
