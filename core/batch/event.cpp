#include "core/batch/event.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <tuple>
#include <utility>

#include "core/analysis/sight/coverage.h"
#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/batch/cupboard.h"
#include "core/batch/evening.h"
#include "core/batch/same_mix.h"
#include "core/batch/shortfalls.h"
#include "core/batch/table_dealer.h"
#include "core/placement/usage.h"
#include "core/plan/coast_options.h"
#include "core/play/change_settings.h"
#include "core/play/lost_edits.h"
#include "core/play/status.h"
#include "core/play/stepping.h"

namespace terrain {
namespace {

void check_table_count(std::size_t count) {
  if (std::cmp_greater(count, limits::kEventTables))
    throw ChoiceError(fmt::format("The limit is {} tables at an event.", limits::kEventTables));
}

Shared<Plan> boxed(const Event& event, const Plan& plan) {
  return Shared<Plan>(event.cupboard() ? with_share(plan, used_by(plan.board, *plan.rules().collection)) : plan);
}

void tell(const EventWatcher& watcher, std::size_t done, std::size_t all) {
  if (watcher) watcher(static_cast<double>(done) / static_cast<double>(all));
}

BoardSettings drawing_on(BoardSettings settings, const Collection& share) {
  settings.rule_set = customised(*settings.rule_set, settings.rule_set->house_rules, share);
  return settings;
}

/// That of the tables that stay, or where there are none, what the shares come to as a rule.
double usual_coverage(const Event& staying, const std::vector<Collection>& shares) {
  constexpr std::size_t kSamples = 9;
  std::vector<double> coverages;
  coverages.reserve(staying.tables.size() + kSamples);
  for (const EventTable& table : staying.tables) coverages.push_back(coverage_of(table.plan->board));
  for (std::size_t sample = 0; staying.tables.empty() && sample < kSamples; ++sample) {
    // The first shares have the largest pieces, so the samples are spread over them all.
    const BoardSettings settings =
        drawing_on(staying.settings, shares[((2 * sample) + 1) * shares.size() / (2 * kSamples)]);
    coverages.push_back(coverage_of(balanced(finish_from_seed(new_plan(settings, static_cast<Seed>(sample)))).board));
  }
  std::ranges::sort(coverages);
  return coverages[coverages.size() / 2];
}

/// A board for each of the settings, from what the tables that stay have left.
std::vector<Plan> dealt_tables(const Event& staying, const std::vector<BoardSettings>& wanted, Seed first,
                               const EventWatcher& watcher) {
  const int full = full_amount(usual_needs(staying.settings));
  Collection pool = staying.cupboard() ? left_in_cupboard(staying) : Collection();
  Event sharing = staying;
  // A table that joins others has their mix to go by, and needs no share that is just like the next.
  sharing.is_alike = staying.is_alike && (staying.tables.empty() || wanted.size() > 1);
  const std::vector<Collection> shares =
      staying.cupboard() ? shares_of(pool, sharing, wanted.size()) : std::vector<Collection>();
  const std::optional<double> coverage = shares.empty() ? std::nullopt : std::optional(usual_coverage(staying, shares));
  TableAim aim{full, std::nullopt, std::nullopt, {}};
  if (staying.is_alike && !staying.tables.empty()) aim.model = model_table(staying);

  TableDealer dealer(staying, first);
  std::vector<Plan> plans;
  for (BoardSettings settings : wanted) {
    tell(watcher, plans.size(), wanted.size());
    const TableSize usual = staying.settings.table.value_or(settings.rule_set->info.table_sizes.front());
    aim.coverage = settings.table.value_or(usual) == usual ? coverage : std::nullopt;
    if (!shares.empty()) {
      Collection share = shares[plans.size()];

      const RouteShare routes =
          routes_for_table(pool, settings.table.value_or(usual), wanted.size() - plans.size(), staying.is_alike);
      add_collection(share, routes.allowed, 1);
      aim.routes = routes.due;
      aim.amount = std::min(full, bulk_in(share, *settings.rule_set));
      settings = drawing_on(std::move(settings), share);
    }
    const Plan& plan = plans.emplace_back(dealer.next(settings, aim));
    if (!shares.empty()) add_collection(pool, used_by(plan.board, *plan.rules().collection), -1);
    if (staying.is_alike && !aim.model) aim.model = plan;
  }
  return plans;
}

/// What the table's box has of the rows of another collection, going by their names.
Collection needs_of(const Plan& table, const Collection& cupboard) {
  const Collection& box = *table.rules().collection;
  const std::vector<std::string> old_ids = owned_type_ids(box);
  const std::vector<std::string> ids = owned_type_ids(cupboard);
  Collection needs = emptied(cupboard);
  for (std::size_t row = 0; row < ids.size(); ++row) {
    const auto old = std::ranges::find(old_ids, ids[row]);
    if (old != old_ids.end() && !is_pooled(needs.pieces[row]))
      needs.pieces[row].count = box.pieces[static_cast<std::size_t>(old - old_ids.begin())].count;
  }
  return needs;
}

/// Even shares, but a table gets what it has out from those that have it to spare, and an edited one from any other.
std::vector<Collection> shares_keeping_boxes(const Event& event, const Collection& cupboard) {
  std::vector<Collection> shares = shares_of(cupboard, event, event.tables.size());
  std::vector<Collection> needs;
  needs.reserve(shares.size());
  for (const EventTable& table : event.tables) needs.push_back(needs_of(*table.plan, cupboard));
  for (std::size_t row = 0; row < cupboard.pieces.size(); ++row) {
    const auto held = [&](std::size_t table) -> int& { return shares[table].pieces[row].count; };
    int spare = cupboard.pieces[row].count;
    for (std::size_t table = 0; table < shares.size(); ++table) spare -= held(table);
    for (std::size_t table = 0; table < shares.size(); ++table) {
      const auto take = [&](int& from, int kept) {
        const int taken = std::max(0, std::min(needs[table].pieces[row].count - held(table), from - kept));
        from -= taken;
        held(table) += taken;
      };
      take(spare, 0);
      for (std::size_t other = 0; other < shares.size(); ++other) take(held(other), needs[other].pieces[row].count);
      for (std::size_t other = 0; other < shares.size() && event.tables[table].is_edited; ++other) {
        if (!event.tables[other].is_edited) take(held(other), 0);
      }
    }
  }
  return shares;
}

/// A table whose scores a change has left alone stays as it is.
Plan evened_again(Plan plan, const Plan& before) {
  if (needs_no_fix(plan) ||
      (score(plan.board) == score(before.board) && !needs_no_fix(before) && plan.max_gap == before.max_gap))
    return plan;
  return balanced_without_crowding(evened_by_moves(std::move(plan)));
}

Plan with_change(const Plan& plan, const Action& action) {
  const Customise* rules = std::get_if<Customise>(&action);
  if (rules == nullptr) return apply_action(plan, action);
  return apply_action(plan,
                      Customise{customised(*plan.rule_set, rules->rule_set->house_rules, plan.rule_set->collection)});
}

/// The table with its box, and its share of the docks and boats that it and the later tables have still to take.
Plan opened_for_set_up(const Event& event, std::size_t index) {
  if (!event.cupboard()) return event.table(index);
  Collection share = left_in_cupboard(event);
  const auto sharers = static_cast<int>(event.tables.size() - index);
  for (OwnedPiece& row : share.pieces) {
    const TerrainKind* kind = kind_for(row, event.table(index).rules());
    if (kind != nullptr && event.table(index).rules().type(kind->types.front()).needs != Needs::Land)
      row.count = (row.count + sharers - 1) / sharers;
  }
  add_collection(share, *event.table(index).rules().collection, 1);
  return with_share(event.table(index), share);
}

/// Gives the tables that players have not edited the mix of the barest of them, which the others have the pieces for.
/// One that cannot match it is the model of the next round.
Event alike_again(Event event) {
  constexpr int kMostRounds = 4;
  for (int round = 0; round < kMostRounds; ++round) {
    const Plan model = *std::ranges::min(event.tables, {}, [](const EventTable& table) {
                          return std::tuple{table.is_edited, table.plan->board.pieces.size(), table.plan->table_number};
                        }).plan;
    for (std::size_t index = 0; index < event.tables.size(); ++index) {
      if (event.tables[index].is_edited || mix_of(event.table(index)) == mix_of(model)) continue;
      const Plan like = made_like(model, opened_table(event, index));
      if (!is_more_crowded(like, event.table(index))) event = with_table(std::move(event), like, false);
    }
  }
  return event;
}

}  // namespace

Event with_more_tables(Event event, int count, Seed first, const EventWatcher& watcher) {
  check_table_count(event.tables.size() + static_cast<std::size_t>(count));
  event.settings.own_dice = false;
  for (Plan& plan : dealt_tables(event, std::vector(static_cast<std::size_t>(count), event.settings), first, watcher)) {
    plan.table_number = static_cast<int>(event.tables.size()) + 1;
    event.tables.push_back({boxed(event, plan)});
  }
  return event;
}

Event dealt_again(Event event, const std::vector<std::size_t>& places, Seed first, const EventWatcher& watcher) {
  if (places.empty()) return event;
  Event staying = event;
  std::erase_if(staying.tables, [&places](const EventTable& table) {
    return std::ranges::count(places, static_cast<std::size_t>(table.plan->table_number - 1)) > 0;
  });
  std::vector<BoardSettings> wanted;
  for (const std::size_t place : places) {
    BoardSettings& settings = wanted.emplace_back(settings_of(event.table(place)));
    settings.own_dice = false;
    // Which routes a table may have depends on what is left.
    for (const std::string_view kind : {kRoad, kRiver}) {
      if (settings.rule_set->info.id != event.settings.rule_set->info.id) break;
      settings.options.erase(std::string(kind));
      if (const auto own = event.settings.options.find(kind); own != event.settings.options.end())
        settings.options.insert(*own);
    }
  }
  std::vector<Plan> plans = dealt_tables(staying, wanted, first, watcher);
  for (std::size_t index = 0; index < places.size(); ++index) {
    const Plan& old = event.table(places[index]);
    Plan& plan = plans[index];
    plan.title = old.title;
    if (!old.notes.empty()) plan.notes = old.notes;
    plan.table_number = old.table_number;
    event.tables[places[index]] = {boxed(event, plan)};
  }
  return event;
}

Event without_table(Event event, std::size_t index) {
  if (event.tables.size() == 1) throw ChoiceError("An event needs a table, so the last one cannot be removed.");
  event.tables.erase(event.tables.begin() + static_cast<std::ptrdiff_t>(index));
  for (; index < event.tables.size(); ++index) {
    Plan plan = event.table(index);
    --plan.table_number;
    event.tables[index].plan = Shared(std::move(plan));
  }
  return event;
}

Plan opened_table(const Event& event, std::size_t index) {
  if (!event.cupboard()) return event.table(index);
  Collection share = left_in_cupboard(event);
  add_collection(share, *event.table(index).rules().collection, 1);
  return with_share(event.table(index), share);
}

Event with_table(Event event, const Plan& plan, bool is_edit) {
  EventTable& table = event.tables.at(static_cast<std::size_t>(plan.table_number - 1));
  table.is_edited = table.is_edited || (is_edit && plan.board != table.plan->board);
  table.plan = boxed(event, plan);
  return event;
}

Event with_cupboard(Event event, const std::optional<Collection>& cupboard, const EventWatcher& watcher) {
  if (event.cupboard() == cupboard) return event;
  event.settings.rule_set = customised(*event.settings.rule_set, event.settings.rule_set->house_rules, cupboard);
  const std::vector<Collection> shares = cupboard ? shares_keeping_boxes(event, *cupboard) : std::vector<Collection>();
  Collection pool = cupboard.value_or(Collection());
  std::vector<std::size_t> places(event.tables.size());
  std::iota(places.begin(), places.end(), 0);
  std::ranges::sort(places, {},
                    [&event](std::size_t place) { return std::pair{!event.tables[place].is_edited, place}; });
  for (std::size_t done = 0; done < places.size(); ++done) {
    tell(watcher, done, places.size());
    EventTable& table = event.tables[places[done]];
    std::optional<Collection> share;
    if (cupboard) {
      share = shares[places[done]];
      share->routes = pool.routes;
      for (std::size_t row = 0; row < pool.pieces.size(); ++row) {
        if (is_pooled(pool.pieces[row])) share->pieces[row].count = pool.pieces[row].count;
      }
    }
    Plan plan = with_other_collection(*table.plan, share);
    if (!table.is_edited) plan = evened_again(std::move(plan), *table.plan);
    table.plan = boxed(event, plan);
    if (cupboard) add_collection(pool, *table.plan->rules().collection, -1);
  }
  return event;
}

Event with_set_up(Event event, const Action& action, std::vector<std::string>& losses, const EventWatcher& watcher) {
  event.settings = settings_of(with_change(new_plan(event.settings, 0), action));
  Action for_table = action;
  for (std::size_t index = 0; index < event.tables.size(); ++index) {
    tell(watcher, index, event.tables.size());
    const Plan old = opened_for_set_up(event, index);
    try {
      Plan plan = with_change(old, for_table);
      if (const std::string lost = lost_edits(old, plan); !lost.empty() && event.tables[index].is_edited)
        losses.push_back(fmt::format("Table {}: {}", index + 1, lost));
      if (!event.tables[index].is_edited) plan = evened_again(std::move(plan), old);
      // Tables that are alike all take the coast that the first one rolls.
      if (SetOption* option = std::get_if<SetOption>(&for_table);
          event.is_alike && option != nullptr && option->key == kCoast && plan.board.coast && option->value == "roll")
        option->value = plan.fact(kCoast);
      event = with_table(std::move(event), plan, false);
    } catch (const ChoiceError& error) {
      throw ChoiceError(fmt::format("Table {}: {}", index + 1, error.what()));
    }
  }
  return event.is_alike ? alike_again(std::move(event)) : event;
}

Event event_of(const std::vector<Plan>& plans) {
  check_table_count(plans.size());
  Event event;
  event.settings = settings_of(plans.front());
  event.settings.rule_set = customised(*event.settings.rule_set, event.settings.rule_set->house_rules, std::nullopt);
  event.settings.own_dice = false;
  for (Plan plan : plans) {
    plan.table_number = static_cast<int>(event.tables.size()) + 1;
    event.tables.push_back({Shared(std::move(plan)), true});
  }
  return event;
}

Plan with_events_name(Plan table, const Event& event) {
  if (event.name.empty() || table.title.starts_with(event.name)) return table;
  const std::string title = table.title.empty() ? event.name : event.name + ": " + table.title;
  table.title = character_count(title) <= limits::kNameLength ? title : event.name;
  return table;
}

}  // namespace terrain
