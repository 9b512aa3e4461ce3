// Prints a digest of what the engine gives for many seeds, set-ups and seeded runs of actions, so that two builds can
// be compared. With a group and a seed as arguments, it prints that run's saved plans in full.
#include <iostream>

#include "core/base/errors.h"
#include "core/io/collection_sheet/collection_sheet.h"
#include "core/io/plan_file/plan_file.h"
#include "core/io/reports/reports.h"
#include "core/play/change_settings.h"
#include "core/play/status.h"
#include "core/play/stepping.h"
#include "tests/support/boards.h"
#include "tests/support/random_actions.h"

namespace terrain::test {
namespace {

using Sink = std::function<void(const std::string&)>;

BoardSettings random_setup(const RuleSet& rule_set, Chance& chance) {
  const RuleSetInfo& info = rule_set.info;
  BoardSettings settings;

  settings.table = chance.one_of(info.table_sizes);
  for (const Option& option : info.options) {
    if (chance.coin()) settings.options[option.key] = chance.one_of(option.values);
  }
  const std::string house_rules =
      info.has_points() && chance.from(0, 4) == 0
          ? "max-gap = 1\nkinds = [{ id = \"" + rule_set.rules.kinds.front().id + "\", value = 1 }]\n"
          : "";
  std::optional<Collection> collection;
  if (chance.from(0, 3) == 0) {
    collection = chance.coin() ? read_collection(fixture("collections/club.csv"), "club.csv", rule_set.rules)
                               : starter_collection(rule_set.rules, "");
  }
  settings.rule_set = customised(info.id, house_rules, collection);
  return settings;
}

Action random_change_of_setup(const Plan& plan, Chance& chance) {
  const BoardSettings settings = random_setup(*plan.rule_set, chance);
  if (settings.options.empty() || chance.coin()) return Customise{settings.rule_set};
  return SetOption{settings.options.rbegin()->first, settings.options.rbegin()->second};
}

std::string state_of(const Plan& plan) {
  std::string text = write_plan(plan) + board_json(plan) + (status_of(plan).has_verdicts ? " final" : "") +
                     (can_reroll(plan) ? " reroll" : "") + (has_edits(plan) ? " edited\n" : "\n");
  for (const Prompt& prompt : pending(plan))
    text += prompt.key.text() + " " + std::to_string(prompt.stage) + title_of(prompt, plan.board.grid) + prompt.action +
            prompt.who + "\n";
  for (const CardOnBoard& card : plan.cards()) text += card.square.name() + (card.is_face_down() ? "v" : "^");
  for (const Card card : plan.hand()) text += card.code();
  for (const BrokenRule& rule : plan.broken_rules()) text += rule.text;
  return text + "\n";
}

void attempt(const Sink& sink, const std::function<void()>& work) { sink(error_message_of<UserError>(work)); }

void dealt_board(const RuleSet& rule_set, Seed seed, const Sink& sink) {
  Chance chance(seed, "pins");
  const Plan plan = balanced(finish_from_seed(new_plan(random_setup(rule_set, chance), seed)));
  sink(state_of(plan));
  sink(write_plan(read_plan(write_plan(plan), "plan")));
}

void run_of_actions(const RuleSet& rule_set, Seed seed, const Sink& sink) {
  Chance chance(seed, "pins");
  const BoardSettings settings = random_setup(rule_set, chance);
  Plan plan = seed % 10 == 9 ? empty_plan(settings, seed) : new_plan(settings, seed);
  if (seed % 3 != 0) plan = finish_from_seed(plan);
  for (int step = 0; step < 30; ++step) {
    attempt(sink, [&] {
      if (chance.from(0, 7) == 0) {
        for (int back = chance.from(1, 30); back > 0 && can_undo_step(plan); --back) plan = undo_last_step(plan);
        return;
      }
      const Action action =
          chance.from(0, 19) == 0 ? random_change_of_setup(plan, chance) : random_table_action(plan, chance);
      sink("== action " + std::to_string(action.index()) + "\n");
      plan = apply_action(plan, action);
    });
    sink(state_of(plan));
  }
}

void print_pins(const std::vector<std::string>& wanted) {
  for (const Shared<RuleSet>& rule_set : rule_sets()) {
    for (const bool is_run : {false, true}) {
      const std::string group = rule_set->info.id + (is_run ? "/actions" : "/dealt");
      for (Seed seed = 0; seed < (is_run ? 300U : 500U); ++seed) {
        const bool in_full = wanted == std::vector{group, std::to_string(seed)};
        if (!wanted.empty() && !in_full && (wanted.size() > 1 || !group.starts_with(wanted.front()))) continue;
        std::string all;
        const Sink sink = [&all](const std::string& text) { all += text; };
        attempt(sink, [&] { (is_run ? run_of_actions : dealt_board)(*rule_set, seed, sink); });
        std::cout << group << ' ' << seed << ' ' << (in_full ? all : std::to_string(Chance(0, all).bits()))
                  << std::endl;
      }
    }
  }
}

}  // namespace
}  // namespace terrain::test

int main(int count, char** arguments) { terrain::test::print_pins({arguments + 1, arguments + count}); }
