#include "core/io/text_report.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/board/words.h"
#include "core/io/typed_grid.h"
#include "core/play/actions.h"
#include "core/play/assessment.h"
#include "core/play/descriptions.h"
#include "core/systems/systems.h"

namespace terrain {
namespace {

std::string gap_line(const Scores& scores, Half half, bool has_verdict) {
  const int gap = scores.gap_of(half);
  return fmt::format("{} {}, {} {}: gap {}{}{}\n", capitalised(name_of(half)), scores.of(half), name_of(opposite(half)),
                     scores.of(opposite(half)), gap, has_verdict ? ", " : "",
                     has_verdict ? name_of(verdict_on(gap)) : "");
}

/// A saved plan's words reach a terminal as text, never as its control codes.
std::string printable(std::string text) {
  std::ranges::replace_if(text, [](char byte) { return byte >= 0 && byte < ' '; }, ' ');
  return text;
}

}  // namespace

std::string title_text(const Plan& plan) {
  return fmt::format("{}, {}, {}\n", system_of(plan).about().name,
                     plan.seed ? fmt::format("seed {}", *plan.seed) : "typed grid with no seed",
                     size_text(plan.board.table.width, plan.board.table.height));
}

std::string log_text(const Plan& plan) {
  std::string text;
  for (const LogLine& line : log_lines(plan)) {
    text += (line.place.empty() ? "" : "  " + line.place + "  ") + printable(line.text) + '\n';
  }
  return text;
}

std::string board_text(const Plan& plan) {
  const Assessment assessment = assess(plan);
  return grid_text(plan.board, system_of(plan).rules()) + '\n' +
         gap_line(assessment.scores, Half::Top, assessment.has_verdicts) +
         gap_line(assessment.scores, Half::Left, assessment.has_verdicts) +
         (assessment.has_verdicts ? headline(assessment.scores, plan.aim) : "Some squares are still to be dealt") +
         ".\n";
}

std::string suggestions_text(const Plan& plan, const std::vector<Suggestion>& suggestions) {
  if (suggestions.empty()) return "No fix is needed.\n";
  const Rules& rules = system_of(plan).rules();
  std::string text;
  int number = 0;
  for (const Suggestion& suggestion : suggestions) {
    const Board fixed = after(plan, Accept{suggestion}).board;
    text +=
        fmt::format("{} {}.\n  That gives {}.\n", suggestions.size() == 1 ? "Fix:" : fmt::format("Fix {}:", ++number),
                    sentence_for(describe(suggestion, plan.board, fixed, rules)), scores_text(score(fixed)));
  }
  return text;
}

std::string summary_text(const Plan& plan) {
  const Scores scores = score(plan.board);
  const int gap = std::max(scores.gap_of(Half::Top), scores.gap_of(Half::Left));
  return fmt::format("Seed {}: {} ({})\n", plan.dice_seed(), scores_text(scores), name_of(verdict_on(gap)));
}

std::string systems_text() {
  std::string text;
  for (const System* system : systems()) {
    const About& about = system->about();
    text += fmt::format("{}: {}\n  {}\n", about.id, about.name, about.credit);
    for (const Option& option : about.options) {
      text += fmt::format("  {} (usually {}): {}\n", option.key, option.usual, listed(option.values, "or"));
    }
  }
  return text;
}

}  // namespace terrain
