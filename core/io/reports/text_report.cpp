#include "core/io/reports/reports.h"

#include <fmt/format.h>
#include <algorithm>

#include "core/analysis/sides/side_words.h"
#include "core/base/text.h"
#include "core/io/text/text_rows.h"
#include "core/io/typed_grid/typed_grid.h"
#include "core/play/actions.h"
#include "core/play/advice/status.h"
#include "core/play/edits/descriptions.h"
#include "core/rule_sets/registry.h"

namespace terrain {
namespace {

/// "Top 7, bottom 12: uneven, gap 5".
std::string halves_line(const PlanStatus& status, Half half) {
  const Standing& standing = status.standing;
  if (!standing.shows(half)) return "";
  return fmt::format("{} {}{} {} {}{}\n", capitalised(name_of(half)), figure_text(standing, half),
                     standing.tallies.size() > 1 ? ';' : ',', name_of(opposite(half)),
                     figure_text(standing, opposite(half)),
                     status.has_verdicts ? ": " + verdict_text(standing, half) : "");
}

std::string values_text(const Option& option) {
  if (option.takes == Option::Takes::Counts) return counts_text(option);
  if (option.takes_length()) return fmt::format("a number from {} to {}", option.values.front(), option.values.back());
  return (option.takes == Option::Takes::List ? "a list, with commas, of " : "") + listed(option.values, "or");
}

std::string score_fixes_text(const Plan& plan, const std::vector<TriedFix>& fixes) {
  const Standing standing = judge(plan);
  if (standing.is_even()) return "";
  std::string text = fixes.empty() ? "There is no room for a piece that would help.\n" : "";
  int number = 0;
  for (const TriedFix& fix : fixes) {
    text += fmt::format("{} {}.\n  That gives {}.\n", fixes.size() == 1 ? "Fix:" : fmt::format("Fix {}:", ++number),
                        without_controls(detailed_text(changes_of(fix, plan))), figures_text(judge(fix.result)));
  }
  return text;
}

/// A row for each measure, with an arrow at the side that leads too far.
std::string sides_table(const Sides& sides, const Unit& unit) {
  std::string text = fmt::format("  {:26}{:>10}  {:>10}\n", "", without_controls(capitalised(sides.starts[0].name)),
                                 without_controls(capitalised(sides.starts[1].name)));
  for (const Comparison& each : sides.comparisons) {
    const auto cell = [&](std::size_t side) {
      return (each.is_even() || each.leader() != side ? "" : "▸ ") + figure_text(each, side, unit);
    };
    text += fmt::format("  {:26}{:>10}  {:>10}\n", name_of(each.measure), cell(0), cell(1));
  }
  return text;
}

}  // namespace

std::string title_text(const Plan& plan) {
  return fmt::format("{}{}, {}, {}\n", plan.info().name, plan.rule_set->house_rules.empty() ? "" : " under house rules",
                     plan.seed ? fmt::format("seed {}", *plan.seed) : "typed grid with no seed", plan.table_text());
}

std::string log_text(const Plan& plan) {
  std::string text;
  for (const LogLine& line : log_lines(plan)) {
    text += (line.place.empty() ? "" : "  " + line.place + "  ") + without_controls(line.text) + '\n';
  }
  return text;
}

std::string board_text(const Plan& plan) {
  const PlanStatus status = status_of(plan);
  const RuleSet& rule_set = *plan.rule_set;
  const Board& board = plan.board;
  std::string text = board.grid.has_squares() ? grid_text(board, rule_set.rules) : "";
  for (const Piece& piece : board.pieces) {
    if (board.grid.has_squares()) break;
    const Point centre = piece.centre - board.table().corner();
    text += fmt::format("  {} ({}), {}, centre {:g} from the left and {:g} from the top\n",
                        without_controls(piece.name), piece.kind_name, board.unit.size_text(piece.width, piece.depth),
                        std::round(centre.x * board.unit.per_inch), std::round(centre.y * board.unit.per_inch));
  }
  if (!text.empty()) text += '\n';
  for (const std::string& effect : plan.effects()) text += without_controls(effect) + '\n';
  if (status.standing.needs_explaining) text += rule_set.info.scoring + '\n';
  text += halves_line(status, Half::Top) + halves_line(status, Half::Left);
  if (const std::optional<Tally> guide = status.standing.guide)
    text += fmt::format("The points are only a guide: {}.\n", figures_text({{*guide}}));
  if (status.has_verdicts) text += headline(status.standing) + ".\n";
  if (const Sides* sides = status.judged_sides()) text += without_controls(verdict_text(*sides, board.unit)) + '\n';
  if (status.next) return status.has_verdicts ? text : text + "The board is not finished.\n";
  for (const std::string& obstacle : obstacles_to_play(plan)) text += without_controls(obstacle) + '\n';
  return text;
}

std::string suggestions_text(const Plan& plan, const std::vector<TriedFix>& fixes) {
  const Plan& even = fixes.empty() ? plan : fixes.front().result;
  const std::string text = score_fixes_text(plan, fixes);
  const std::optional<Sides> sides = sides_of(even);
  if (!sides || sides->distance_from_fair() == 0)
    return text.empty() && judge(plan).limits_gaps() ? "No fix is needed.\n" : text;
  const std::string verdict = fixes.empty()
                                  ? ""
                                  : fmt::format("After {} fix: {}\n", fixes.size() == 1 ? "that" : "the first",
                                                verdict_text(*sides, plan.board.unit));
  const std::vector<TriedFix> fair = fair_fixes_for(even, 1);
  if (fair.empty()) return text + verdict + "No small change makes it fair.\n";
  return text + verdict +
         fmt::format("Make it fair: {}\n", without_controls(instructions_text(changes_of(fair.front(), even))));
}

std::string summary_text(const Plan& plan, bool judges_sides) {
  Standing standing = judge(plan);
  // A line in a list has figures even for a sea with nothing in it.
  if (standing.half_count == 0) standing.half_count = kHalves.size();
  const std::string_view verdict = standing.is_even() ? " (even)" : " (uneven)";
  const PlanStatus status = judges_sides ? status_of(plan) : PlanStatus();
  const Sides* sides = status.unfair_sides();
  return fmt::format("Seed {}: {}{}{}\n", plan.dice_seed(), figures_text(standing),
                     standing.limits_gaps() ? verdict : "",
                     sides != nullptr ? without_controls(fmt::format(". {}.", headline(*sides))) : "");
}

std::string rule_sets_text() {
  std::string text;
  for (const Shared<RuleSet>& rule_set : rule_sets()) {
    const RuleSetInfo& info = rule_set->info;
    text += fmt::format("{}: {}\n  {}\n", info.id, info.name, info.credit);
    for (const Option& option : info.options) {
      text += fmt::format("  {} (usually {}): {}\n", option.key, option.default_value, values_text(option));
    }
  }
  return text;
}

std::string full_log_text(const Plan& plan) {
  std::string text;
  for (const Shared<LogEntry>& entry : plan.log) {
    const std::optional<Square> square = entry->square;
    text += fmt::format("{:4}{} ({})\n", square ? plan.board.grid.name_of(*square) : "",
                        capitalised(note_of(*entry, plan.board)), maker_of(*entry));
  }
  return text;
}

std::string odds_text(const Odds& odds, int max_gap) {
  std::string text = fmt::format(
      "A half scores {:.2f} on average. As dealt, {:.2f}% of boards have both gaps within {}.\n\nLarger gap   Boards   "
      "That or less\n",
      odds.mean_half, 100 * odds.within.at(static_cast<std::size_t>(max_gap)), max_gap);
  double below = 0;
  for (std::size_t gap = 0; gap < odds.within.size(); ++gap) {
    text += fmt::format("{:>10}  {:6.2f}%  {:12.2f}%\n", gap, 100 * (odds.within.at(gap) - below),
                        100 * odds.within.at(gap));
    below = odds.within.at(gap);
  }
  text += fmt::format("{:>10}  {:6.2f}%\n", "more", 100 * std::max(0.0, 1 - below));
  return odds.assumes_room ? text + "\nThese odds hold as long as every piece finds room.\n" : text;
}

std::string sight_text(const Sight& sight) {
  return fmt::format(
      "Pieces cover {:.0f}% of the table. Of all pairs of points, {:.0f}% see each other.\nSheltered: top {:.0f}%, "
      "bottom {:.0f}%, left {:.0f}%, right {:.0f}%.\n",
      100 * sight.coverage, 100 * sight.open, 100 * sight.sheltered[0], 100 * sight.sheltered[1],
      100 * sight.sheltered[2], 100 * sight.sheltered[3]);
}

std::string check_text(const Plan& plan) {
  std::string text;
  for (const Advice& advice : check_advice(plan)) {
    text += advice.actions.empty()
                ? without_controls(advice.sentence) + '\n'
                : fmt::format("{}\n  {}: {}\n", without_controls(advice.detail),
                              advice.caption.empty() ? "Fix" : advice.caption, without_controls(advice.sentence));
  }
  if (text.empty()) text = "The table passes the check.\n";
  if (const std::optional<Sides> sides = sides_of(plan)) {
    if (sides->distance_from_fair() == 0) text += headline(*sides) + ".\n";
    text += sides_table(*sides, plan.board.unit);
  }
  if (plan.ignored_findings.empty()) return text;
  return text +
         "Ignored: " + without_controls(listed({plan.ignored_findings.begin(), plan.ignored_findings.end()}, "and")) +
         ".\n";
}

std::string csv_text(std::string_view text) {
  return (starts_like_formula(text) ? "\"'" : "\"") + with_replaced(std::string(text), {"\""}, "\"\"") + '"';
}

}  // namespace terrain
