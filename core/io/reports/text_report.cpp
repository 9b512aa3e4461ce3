#include "core/io/reports/reports.h"

#include <fmt/format.h>
#include <algorithm>

#include "core/base/text.h"
#include "core/io/text/text_rows.h"
#include "core/io/typed_grid/typed_grid.h"
#include "core/play/actions.h"
#include "core/play/descriptions.h"
#include "core/play/remedy.h"
#include "core/play/status.h"
#include "core/rule_sets/registry.h"

namespace terrain {
namespace {

std::string halves_line(const PlanStatus& status, Half half) {
  if (status.shown_halves.empty()) return "";
  const auto figure = [&status](Half each) {
    return fmt::format("{} {}{}{}", name_of(each), status.scores.of(each), status.has_points ? "" : "%",
                       status.cover ? " (" + cover_text(*status.cover, each) + ")" : "");
  };
  std::string line = capitalised(figure(half)) + ", " + figure(opposite(half));
  if (status.has_points) line += fmt::format(": gap {}", status.scores.gap_of(half));
  if (!status.has_verdicts || std::ranges::count(status.shown_halves, half) == 0) return line + '\n';
  return fmt::format("{}, {}{}\n", line, name_of(verdict_on(half, status)), status.cover ? " in cover" : "");
}

std::string sides_text(const Cover& cover) {
  return fmt::format("the top {}, and the bottom {}", cover_text(cover, Half::Top), cover_text(cover, Half::Bottom));
}

std::string values_text(const Option& option) {
  if (option.takes == Option::Takes::Counts) return counts_text(option);
  if (option.takes_length()) return fmt::format("a number from {} to {}", option.values.front(), option.values.back());
  return (option.takes == Option::Takes::List ? "a list, with commas, of " : "") + listed(option.values, "or");
}

/// A saved plan's words reach a terminal as text, never as its control codes.
std::string printable(std::string text) {
  std::ranges::replace_if(text, [](char byte) { return byte >= 0 && byte < ' '; }, ' ');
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
    text += (line.place.empty() ? "" : "  " + line.place + "  ") + printable(line.text) + '\n';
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
    text += fmt::format("  {} ({}), {}, centre {:g} from the left and {:g} from the top\n", printable(piece.name),
                        piece.kind_name, board.unit.size_text(piece.width, piece.depth),
                        std::round(centre.x * board.unit.per_inch), std::round(centre.y * board.unit.per_inch));
  }
  if (!text.empty()) text += '\n';
  for (const std::string& effect : plan.effects()) text += printable(effect) + '\n';
  if (rule_set.info.measure != Measure::Points && !status.shown_halves.empty()) text += rule_set.info.scoring + '\n';
  text += halves_line(status, Half::Top) + halves_line(status, Half::Left);
  if (status.has_verdicts) text += headline(status, plan.max_gap) + ".\n";
  if (status.next) return status.has_verdicts ? text : text + "The board is not finished.\n";
  for (const std::string& obstacle : obstacles_to_play(plan)) text += printable(obstacle) + '\n';
  return text;
}

std::string suggestions_text(const Plan& plan, const std::vector<Suggestion>& suggestions) {
  if (!plan.info().has_points()) return "";
  if (suggestions.empty())
    return status_of(plan).is_even ? "No fix is needed.\n" : "There is no room for a piece that would help.\n";
  const RuleTables& rules = plan.rules();
  std::string text = status_of(plan).is_even ? "The points of the long sides are not, and could be evened too.\n" : "";
  int number = 0;
  for (const Suggestion& suggestion : suggestions) {
    const Board fixed = apply_action(plan, AcceptSuggestion{suggestion}).board;
    text +=
        fmt::format("{} {}.\n  That gives {}.\n", suggestions.size() == 1 ? "Fix:" : fmt::format("Fix {}:", ++number),
                    sentence_for(describe(suggestion, plan.board, fixed, rules)),
                    plan.info().measure == Measure::Cover ? sides_text(cover_of(fixed)) : scores_text(score(fixed)));
  }
  return text;
}

std::string summary_text(const Plan& plan) {
  const PlanStatus status = status_of(plan);
  const Scores& scores = status.scores;
  if (!status.has_points) return fmt::format("Seed {}: {} (per cent)\n", plan.dice_seed(), scores_text(scores));
  const Verdict verdict = std::max(verdict_on(Half::Top, status), verdict_on(Half::Left, status));
  return fmt::format("Seed {}: {} ({})\n", plan.dice_seed(),
                     scores_text(scores) + (status.cover ? "; cover of " + sides_text(*status.cover) : ""),
                     name_of(verdict));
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
  return text + fmt::format("{:>10}  {:6.2f}%\n", "more", 100 * std::max(0.0, 1 - below));
}

std::string sight_text(const Plan& plan, const Sight& sight) {
  const std::string warning = is_even_on_points(plan) ? shelter_warning(sight) : "";
  return fmt::format(
      "Pieces cover {:.0f}% of the table. Of all pairs of points, {:.0f}% see each other.\nSheltered: top {:.0f}%, "
      "bottom {:.0f}%, left {:.0f}%, right {:.0f}%.\n{}",
      100 * sight.coverage, 100 * sight.open, 100 * sight.sheltered[0], 100 * sight.sheltered[1],
      100 * sight.sheltered[2], 100 * sight.sheltered[3], warning.empty() ? "" : warning + '\n');
}

std::string check_text(const Plan& plan) {
  std::string text;
  for (const Finding& finding : findings_on(plan)) {
    const std::optional<Remedy> remedy = remedy_for(plan, finding);
    text += printable(finding.text) + (remedy ? "\n  Fix: " + printable(remedy->text) : "") + '\n';
  }
  if (text.empty()) text = "The table passes the check.\n";
  if (plan.ignored_findings.empty()) return text;
  return text + "Ignored: " + printable(listed({plan.ignored_findings.begin(), plan.ignored_findings.end()}, "and")) +
         ".\n";
}

std::string csv_text(std::string_view text) {
  std::string cell = starts_like_formula(text) ? "\"'" : "\"";
  for (const char byte : text) cell.append(byte == '"' ? 2 : 1, byte);
  return cell + '"';
}

std::string pieces_csv(const Board& board) {
  const Unit& unit = board.unit;
  const std::string last_cell = unit == Unit{} ? "" : "," + std::string(trimmed(unit.sign));
  std::string text = fmt::format("name,kind,value,x,y,angle,width,depth{}\r\n", last_cell.empty() ? "" : ",unit");
  for (const Piece& piece : board.pieces) {
    const Point centre = piece.centre - board.table().corner();
    text += fmt::format("{},{},{},{:g},{:g},{:g},{:g},{:g}{}\r\n", csv_text(piece.name), piece.kind, piece.value,
                        unit.exact(centre.x), unit.exact(centre.y), piece.turn, unit.exact(piece.width),
                        unit.exact(piece.depth), last_cell);
  }
  return text;
}

}  // namespace terrain
