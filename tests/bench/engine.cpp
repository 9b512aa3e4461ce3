#include <QBuffer>
#include <QPdfWriter>

#include "app/export/formats.h"
#include "app/render/map/map_sheet.h"
#include "core/document/history.h"
#include "core/play/advice/status.h"
#include "tests/bench/row.h"
#include "tests/support/boards.h"
#include "tests/support/hand.h"
#include "tests/support/random_actions.h"
#include "tests/support/slow_sight.h"
#include "tests/support/slow_suggestions.h"
#include "tests/support/slow_walks.h"

/// Parts of the engine that are too quick to time through the program, each beside a plainer way to do its work.
namespace terrain::test {
namespace {

using PlanWork = std::function<void(const Plan&)>;

Seed nth_seed(std::size_t run) { return kFirstSeed + static_cast<Seed>(run); }

void suggest_fixes(const Plan& plan) {
  judge(plan);
  suggestions_for(plan, kSuggestionsAtATime);
}

void suggest_exhaustively(const Plan& plan) { slow_suggestions(plan.board, kDefaultMaxGap, kSuggestionsAtATime, 3); }

/// A random change to one square of each board, and then the work.
Figure after_edits(std::size_t runs, const PlanWork& work) {
  std::vector<std::pair<Plan, Action>> edits;
  for (std::size_t run = 0; run < runs; ++run) {
    Chance chance(nth_seed(run), "bench");
    const Plan plan = dealt(nth_seed(run));
    edits.emplace_back(plan, FillSquare{chance.one_of(plan.board.grid.squares()), random_contents(plan, chance)});
  }
  return time_each(runs, [&](std::size_t run) { work(apply_action(edits[run].first, edits[run].second)); }, 0.99);
}

/// One half as low as a square can go and the other as high, with and without the exact aim.
Figure hardest_edit() {
  const std::string low = "Imp+Imp+Imp ";
  const std::string high = "E+HC+HC+HC ";
  std::vector<Plan> plans;
  for (const std::array<std::string, 4>& rows :
       {std::array{low, low, high, high}, std::array<std::string, 4>{"- ", "- ", high, high},
        std::array{low, high, high, high}}) {
    std::string grid;
    for (const std::string& cell : rows)
      grid.append(cell).append(cell).append(cell).append(high).append(high).append("\n");
    for (const int max_gap : {0, 2}) plans.push_back(apply_action(typed(grid), SetMaxGap{max_gap}));
  }
  const auto edit = [&](std::size_t run) {
    suggest_fixes(apply_action(plans[run], FillSquare{at("C1"), {{"rough", ""}}}));
  };
  return time_each(plans.size(), edit, 1);
}

Trial sight_trial(TableSize table, int pieces, const std::function<void(const Board&)>& work, std::size_t runs,
                  std::optional<double> target = {}) {
  const auto measure = [=] {
    std::vector<Board> boards;
    boards.reserve(runs);
    for (std::size_t run = 0; run < runs; ++run) boards.push_back(sight_board(table, pieces, nth_seed(run)));
    return time_each(runs, [&](std::size_t run) { work(boards[run]); });
  };
  return {QString("%1×%2″, %3 blocking pieces").arg(table.width).arg(table.height).arg(pieces), measure, target};
}

Trial sides_trial(const std::string& id, TableSize table, const PlanWork& work, std::size_t runs,
                  std::optional<double> target = {}) {
  const auto measure = [=] {
    std::vector<Plan> plans;
    plans.reserve(runs);
    for (std::size_t run = 0; run < runs; ++run)
      plans.push_back(
          evened(played_out(id, nth_seed(run), {{"deployment", "long-edges"}, {"objectives", "3"}}, table)));
    return time_each(runs, [&](std::size_t run) { work(plans[run]); });
  };
  return {QString("%1, %2×%3″")
              .arg(QString::fromStdString(rule_set_named(id)->info.name))
              .arg(table.width)
              .arg(table.height),
          measure, target};
}

void judge_sides(const Plan& plan) { sides_of(plan); }
void find_fair_fix(const Plan& plan) { fair_fixes_for(plan, 1); }

void walk_slowly(const Plan& plan) {
  for (const Start& start : starts_on(plan.board)) std::ignore = SlowWalks(plan.board, start.zones, 0.5).to({1, 1});
}

Trial undo_trial(int steps) {
  const auto turn_and_undo = [steps](std::size_t run) {
    const Plan first = dealt(nth_seed(run));
    History history(first);
    for (int step = 0; step < steps; ++step)
      history.change_to(apply_action(history.plan(), turning(history.plan(), first.board.pieces.front().id, 45)));
    while (history.place() > 0) history.undo();
  };
  return {QString("%L1 edits").arg(steps), [turn_and_undo] { return time_each(3, turn_and_undo); }};
}

Row drawing_row(const QString& feature, const PlanWork& work) {
  constexpr std::size_t kRuns = 7;
  const auto measure = [work] {
    std::vector<Plan> plans;
    plans.reserve(kRuns);
    for (std::size_t run = 0; run < kRuns; ++run) plans.push_back(dealt(nth_seed(run)));
    return time_each(kRuns, [&](std::size_t run) { work(plans[run]); });
  };
  return {feature, "ms", {"Blood & Plunder", measure}};
}

void png_by_qt(const Plan& plan) {
  QBuffer buffer;
  map_image(plan, {}).save(&buffer, "PNG");
}

void map_straight_onto_pdf(const Plan& plan) {
  QBuffer buffer;
  buffer.open(QIODevice::WriteOnly);
  QPdfWriter pdf(&buffer);
  QPainter painter(&pdf);
  MapSheet(plan, Margins::Full).paint(painter, painter.viewport());
}

Figure exact_odds() {
  const Plan blank = started("blood-and-plunder", 0);
  return time_each(20, [&blank](std::size_t /*run*/) { odds_for(blank); });
}

Figure sampled_odds() {
  return time_each(1, [](std::size_t /*run*/) {
    for (std::size_t board = 0; board < 1000; ++board) judge(dealt(nth_seed(board), no_routes()));
  });
}

}  // namespace

std::vector<Row> engine_rows() {
  const auto quick_sight = [](const Board& board) { sight_of(board); };
  return {{"From an edit to three suggestions, p99",
           "ms",
           {"2,000 edits", [] { return after_edits(2000, suggest_fixes); }, 16}},
          {"From an edit to three suggestions, baseline: exhaustive search",
           "ms",
           {"100 edits", [] { return after_edits(100, suggest_exhaustively); }}},
          {"From an edit to three suggestions, at worst", "ms", {"The hardest boards", hardest_edit, 50}},
          {"Lines of sight", "ms", sight_trial({60, 44}, 9, quick_sight, 30, 3),
           sight_trial({190, 139}, 90, quick_sight, 3)},
          {"Lines of sight, baseline: the plain method", "ms",
           sight_trial(
               {60, 44}, 9, [](const Board& board) { slow_sight(board); }, 1)},
          {"Lines of sight on a crowded table", "ms", sight_trial({72, 48}, 40, quick_sight, 30, 16)},
          {"Judging the sides", "ms", sides_trial("blood-and-plunder", {48, 36}, judge_sides, 100, 4),
           sides_trial("skirmish", {152, 152}, judge_sides, 3)},
          {"Judging the sides of a larger table", "ms", sides_trial("bolt-action", {72, 48}, judge_sides, 100, 4)},
          {"Judging the sides, baseline: the plain method’s walks alone", "ms",
           sides_trial("blood-and-plunder", {48, 36}, walk_slowly, 1)},
          {"Finding a fix for the sides", "ms", sides_trial("blood-and-plunder", {48, 36}, find_fair_fix, 100, 16),
           sides_trial("skirmish", {152, 152}, find_fair_fix, 3)},
          {"Exact odds", "ms", {"Blood & Plunder", exact_odds, 20}},
          {"Exact odds, baseline: a sample", "ms", {"1,000 boards", sampled_odds}},
          {"Editing and undoing", "ms", undo_trial(500), undo_trial(5000)},
          drawing_row("A picture", [](const Plan& plan) { encoded(plan, Format::Png, {}); }),
          drawing_row("A picture, baseline: Qt’s own PNG writer", png_by_qt),
          drawing_row("A sheet", [](const Plan& plan) { encoded(plan, Format::Pdf, {}); }),
          drawing_row("A sheet, baseline: the map alone, straight onto a PDF", map_straight_onto_pdf)};
}

}  // namespace terrain::test
