#include "tests/fuzz/accepted.h"

#include <QGuiApplication>
#include <array>
#include <set>
#include "app/cli/platform.h"
#include "app/export/formats.h"
#include "core/analysis/sight/sight.h"
#include "core/base/errors.h"
#include "core/document/history.h"
#include "core/io/plan_file/plan_file.h"
#include "core/io/reports/reports.h"
#include "core/play/advice/status.h"
#include "core/play/step_view.h"
#include "core/play/stepping/stepping.h"
#include "core/rule_sets/registry.h"

namespace terrain::test {
namespace {

void need_fonts() {
  static std::string name = "fuzz";
  static std::array<char*, 2> values{name.data(), nullptr};
  static int count = 1;
  if (QCoreApplication::instance() != nullptr) return;
  draw_without_display();
  // It is never destroyed, as Qt cannot shut down among the other statics.
  static const QGuiApplication* const application = new QGuiApplication(count, values.data());
  static_cast<void>(application);
}

void score_and_draw(const Plan& plan, bool as_sheet) {
  board_json(plan, fixes_for(plan, kSuggestionsAtATime));
  board_text(plan);
  log_text(plan);
  step_view(plan);
  static_cast<void>(plan.cards());
  static_cast<void>(plan.broken_rules());
  if (mesh_size(plan.board.land) < 1000) sight_of(plan.board);
  need_fonts();
  encoded(plan, Format::Csv, {});
  encoded(plan, as_sheet ? Format::Pdf : Format::Png, {.ppi = 2, .style = as_sheet ? Style::Line : Style::Colour});
}

void play_on(const Plan& plan) {
  try {
    if (const std::optional<Plan> back = History(plan).one_step_back()) step_view(*back);
    board_json(balanced(finish_from_seed(reroll_last(plan))));
  } catch (const ChoiceError&) {
    // The rules may find no room on a board that has been tampered with, and say so.
    return;
  }
}

}  // namespace

void try_reader(const std::function<std::optional<Plan>()>& read) {
  std::optional<Plan> plan;
  try {
    plan = read();
  } catch (const UserError& error) {
    if (std::string_view(error.what()).find('\n') != std::string_view::npos) throw;
  }
  if (!plan) return;
  const std::string saved = write_plan(*plan);
  // Many inputs give one plan, and drawing is slow.
  static std::set<std::size_t> tried;
  if (!tried.insert(std::hash<std::string>()(saved)).second) return;
  if (write_plan(read_plan(saved, "saved")) != saved) throw std::logic_error("The plan changed when it was saved");
  score_and_draw(*plan, saved.size() % 2 == 0);
  play_on(*plan);
}

}  // namespace terrain::test
