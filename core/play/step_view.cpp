#include "core/play/step_view.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/board/words.h"
#include "core/play/steps.h"
#include "core/systems/systems.h"

namespace terrain {
namespace {

void show_roll_table(StepView& view, const RollTable& table, const Rules& rules) {
  view.die_sides = table.die;
  for (const TableRow& row : table.rows) {
    if (view.roll >= row.lowest && view.roll <= row.highest) view.lit_row = view.rows.size();
    const Kind* kind = rules.find_kind(row.result);
    view.rows.push_back(
        {row.lowest == row.highest ? std::to_string(row.lowest) : fmt::format("{}–{}", row.lowest, row.highest),
         row.label, kind != nullptr ? signed_number(kind->value) : ""});
  }
}

/// The cards that have been turned since the last deal.
std::vector<Card> cards_seen(const Plan& plan) {
  std::vector<Card> seen;
  for (const Shared<LogEntry>& entry : plan.log) {
    const std::optional<Card> card = entry->card;
    if (entry->step == LogEntry::Step::Deal) seen.clear();
    if (entry->step == LogEntry::Step::Card && card) seen.push_back(*card);
  }
  return seen;
}

void show_deck(StepView& view, const Deck& deck, const std::vector<Card>& seen) {
  view.shows_deck = !view.card;
  for (const CardGroup& group : deck.groups) {
    if (view.card && deck.group_of(*view.card) == &group) view.lit_row = view.rows.size();
    const std::ptrdiff_t left =
        std::ranges::count_if(group.cards, [&seen](Card card) { return std::ranges::find(seen, card) == seen.end(); });
    view.rows.push_back({group.name, group.label, fmt::format("{} left", left)});
  }
}

}  // namespace

StepView step_view(const Plan& plan) {
  const Rules& rules = system_of(plan).rules();
  const auto last = std::ranges::find_if(plan.log.rbegin(), plan.log.rend(), [](const Shared<LogEntry>& entry) {
    return entry->step != LogEntry::Step::Edit;
  });
  StepView view;
  const RollTable* table = nullptr;
  if (last != plan.log.rend()) {
    const LogEntry& entry = **last;
    view.title = entry.title;
    view.outcome = entry.outcome;
    view.card = entry.card;
    view.roll = entry.roll;
    table = rules.find_table(entry.table);
  } else if (const std::optional<Prompt> first = next_prompt(plan)) {
    view.title = first->title;
    view.outcome = "Press Space for each card and roll, and the table fills as you go.";
    if (const RollDie* die = std::get_if<RollDie>(&first->ask)) table = rules.find_table(die->table);
  }
  if (table != nullptr) {
    show_roll_table(view, *table, rules);
  } else {
    show_deck(view, rules.deck, cards_seen(plan));
  }
  return view;
}

}  // namespace terrain
