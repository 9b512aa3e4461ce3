#include "core/event/event.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/base/errors.h"
#include "core/base/find.h"
#include "core/base/limits.h"
#include "core/event/same_mix.h"
#include "core/event/shares.h"
#include "core/event/table_dealer.h"
#include "core/placement/collection/usage.h"
#include "core/play/advice/balancing.h"
#include "core/play/set_up/change_settings.h"

namespace terrain {
namespace {

void check_table_count(std::size_t count) {
  if (std::cmp_greater(count, limits::kEventTables))
    throw ChoiceError(fmt::format("The limit is {} tables at an event.", limits::kEventTables));
}

void tell(const EventWatcher& watcher, std::size_t done, std::size_t all) {
  if (watcher) watcher(static_cast<double>(done) / static_cast<double>(all));
}

/// What the table's box has of the rows of another collection, going by their names.
Collection needs_of(const Plan& table, const Collection& collection) {
  const Collection& box = *table.rules().collection;
  const std::vector<std::string> old_ids = row_type_ids(box);
  const std::vector<std::string> ids = row_type_ids(collection);
  Collection needs = emptied(collection);
  for (std::size_t row = 0; row < ids.size(); ++row) {
    const auto old = std::ranges::find(old_ids, ids[row]);
    if (old != old_ids.end() && !is_pooled(needs.pieces[row]))
      needs.pieces[row].count = box.pieces[static_cast<std::size_t>(old - old_ids.begin())].count;
  }
  return needs;
}

/// Even shares, but a table gets what it has out from those that have it to spare, and an edited one from any other.
std::vector<Collection> shares_keeping_boxes(const Document& document, const Collection& collection) {
  std::vector<Collection> shares = shares_of(collection, document.event, document.tables.size());
  const std::vector<Collection> needs =
      mapped(document.tables, [&](const Table& table) { return needs_of(*table.plan, collection); });
  for (std::size_t row = 0; row < collection.pieces.size(); ++row) {
    const auto held = [&](std::size_t table) -> int& { return shares[table].pieces[row].count; };
    int spare = collection.pieces[row].count;
    for (std::size_t table = 0; table < shares.size(); ++table) spare -= held(table);
    for (std::size_t table = 0; table < shares.size(); ++table) {
      const auto take = [&](int& from, int kept) {
        const int taken = std::max(0, std::min(needs[table].pieces[row].count - held(table), from - kept));
        from -= taken;
        held(table) += taken;
      };
      take(spare, 0);
      for (std::size_t other = 0; other < shares.size(); ++other) take(held(other), needs[other].pieces[row].count);
      for (std::size_t other = 0; other < shares.size() && document.tables[table].is_edited; ++other) {
        if (!document.tables[other].is_edited) take(held(other), 0);
      }
    }
  }
  return shares;
}

/// A table stays as it is unless the change has made it uneven or unfair.
Plan evened_again(const Plan& plan, const Plan& before) {
  const Standing standing = judge(plan);
  if (!standing.is_even()) return standing == judge(before) ? plan : balanced(balance_by_moves(plan));
  return plan.board == before.board || is_unfair(before) ? plan : made_fair(plan);
}

ActionResult with_change(const Plan& plan, const Action& action) {
  const Customise* rules = std::get_if<Customise>(&action);
  if (rules == nullptr) return result_of(plan, action);
  return result_of(plan,
                   Customise{customised(*plan.rule_set, rules->rule_set->house_rules, plan.rule_set->collection)});
}

/// The table with its box, and its share of the docks and boats that it and the later tables have still to take.
Plan opened_for_set_up(const Document& document, std::size_t index) {
  if (!document.event.collection()) return document.table(index);
  Collection share = unused_collection(document);
  const auto sharers = static_cast<int>(document.tables.size() - index);
  for (CollectionRow& row : share.pieces) {
    const TerrainKind* kind = kind_for(row, document.table(index).rules());
    if (kind != nullptr && document.table(index).rules().type(kind->types.front()).needs != Needs::Land)
      row.count = (row.count + sharers - 1) / sharers;
  }
  add_collection(share, *document.table(index).rules().collection, 1);
  return with_share(document.table(index), share);
}

/// Where the cupboard cannot give any table another's mix, those that are unedited keep what all of them have.
Document with_common_pieces(Document document) {
  for (Table& table : document.tables) {
    for (const Table& other : document.tables) {
      if (!table.is_edited && !other.is_edited)
        table.plan = boxed(cut_down_to(*other.plan, *table.plan), document.event);
    }
  }
  return document;
}

/// Gives the tables that players have not edited the model's mix. Those that cannot match it supply the model of the
/// next round.
Document alike_again(Document document) {
  constexpr int kMostRounds = 4;
  std::vector<Table> unlike = document.tables;
  for (int round = 0; round < kMostRounds && !unlike.empty(); ++round) {
    const Plan model = model_table(unlike);
    unlike.clear();
    for (std::size_t index = 0; index < document.tables.size(); ++index) {
      Table& table = document.tables[index];
      if (table.is_edited || mix_of(*table.plan) == mix_of(model)) continue;
      Plan like = made_like(model, opened_table(document, index));
      if (Plan fair = made_fair(like); mix_of(fair) == mix_of(like)) like = std::move(fair);
      if (!is_worse_laid(like, *table.plan)) table.plan = boxed(like, document.event);
      if (mix_of(*table.plan) != mix_of(model)) unlike.push_back(table);
    }
  }
  return unlike.empty() ? document : with_common_pieces(std::move(document));
}

}  // namespace

Document with_more_tables(Document document, int count, Seed first, const EventWatcher& watcher) {
  check_table_count(document.tables.size() + static_cast<std::size_t>(count));
  document.event.settings.own_dice = false;
  for (Plan& plan :
       dealt_tables(document, std::vector(static_cast<std::size_t>(count), document.event.settings), first, watcher)) {
    plan.table_number = static_cast<int>(document.tables.size()) + 1;
    document.tables.push_back({boxed(plan, document.event)});
  }
  return document;
}

Document dealt_again(Document document, const std::vector<std::size_t>& places, Seed first,
                     const EventWatcher& watcher) {
  if (places.empty()) return document;
  Document staying = document;
  std::erase_if(staying.tables, [&places](const Table& table) {
    return std::ranges::count(places, static_cast<std::size_t>(table.plan->table_number - 1)) > 0;
  });
  std::vector<BoardSettings> wanted;
  for (const std::size_t place : places) {
    BoardSettings& settings = wanted.emplace_back(settings_of(document.table(place)));
    settings.own_dice = false;
    // Which routes a table may have depends on what is left.
    for (const std::string_view kind : {kRoad, kRiver}) {
      if (settings.rule_set->info.id != document.event.settings.rule_set->info.id) break;
      settings.options.erase(std::string(kind));
      if (const auto own = document.event.settings.options.find(kind); own != document.event.settings.options.end())
        settings.options.insert(*own);
    }
  }
  std::vector<Plan> plans = dealt_tables(staying, wanted, first, watcher);
  for (std::size_t index = 0; index < places.size(); ++index) {
    const Plan& old = document.table(places[index]);
    Plan& plan = plans[index];
    plan.title = old.title;
    if (!old.notes.empty()) plan.notes = old.notes;
    plan.table_number = old.table_number;
    document.tables[places[index]] = {boxed(plan, document.event)};
  }
  return document;
}

Document without_table(Document document, std::size_t index) {
  if (document.tables.size() == 1) throw ChoiceError("An event needs a table, so the last one cannot be removed.");
  document.tables.erase(document.tables.begin() + static_cast<std::ptrdiff_t>(index));
  for (; index < document.tables.size(); ++index) {
    Plan plan = document.table(index);
    --plan.table_number;
    document.tables[index].plan = Shared(std::move(plan));
  }
  document.open = std::min(document.open, document.tables.size() - 1);
  return document;
}

Document with_collection(Document document, const std::optional<Collection>& collection, const EventWatcher& watcher) {
  if (document.event.collection() == collection) return document;
  document.event.settings = drawing_on(document.event.settings, collection);
  const std::vector<Collection> shares =
      collection ? shares_keeping_boxes(document, *collection) : std::vector<Collection>();
  Collection pool = collection.value_or(Collection());
  std::vector<std::size_t> places(document.tables.size());
  std::iota(places.begin(), places.end(), 0);
  std::ranges::sort(places, {},
                    [&document](std::size_t place) { return std::pair{!document.tables[place].is_edited, place}; });
  for (std::size_t done = 0; done < places.size(); ++done) {
    tell(watcher, done, places.size());
    Table& table = document.tables[places[done]];
    std::optional<Collection> share;
    if (collection) {
      share = shares[places[done]];
      share->routes = pool.routes;
      for (std::size_t row = 0; row < pool.pieces.size(); ++row) {
        if (is_pooled(pool.pieces[row])) share->pieces[row].count = pool.pieces[row].count;
      }
    }
    Plan plan = with_other_collection(*table.plan, share);
    // A table that still has all its pieces keeps its board, unless their new sizes leave it uneven.
    if (!table.is_edited && (mix_of(plan) != mix_of(*table.plan) || !judge(plan).is_even()))
      plan = evened_again(plan, *table.plan);
    table.plan = boxed(plan, document.event);
    if (collection) add_collection(pool, *table.plan->rules().collection, -1);
  }
  return document;
}

Document with_set_up(Document document, const Action& action, std::vector<std::string>& losses,
                     const EventWatcher& watcher) {
  if (!document.is_event) return with_action(std::move(document), action, losses);
  document.event.settings = settings_of(with_change(new_plan(document.event.settings, 0), action).plan);
  Action for_table = action;
  for (std::size_t index = 0; index < document.tables.size(); ++index) {
    tell(watcher, index, document.tables.size());
    const Plan old = opened_for_set_up(document, index);
    try {
      auto [plan, lost] = with_change(old, for_table);
      if (!lost.empty() && document.tables[index].is_edited) losses.push_back(document.about_table(index, lost));
      if (!document.tables[index].is_edited) plan = evened_again(plan, old);
      if (SetOption* option = std::get_if<SetOption>(&for_table); document.event.is_alike && option != nullptr)
        option->value = option_like(plan, option->key, option->value);
      document.tables[index].plan = boxed(plan, document.event);
    } catch (const ChoiceError& error) {
      throw ChoiceError(document.about_table(index, error.what()));
    }
  }
  return document.event.is_alike ? alike_again(std::move(document)) : document;
}

Document event_of(const std::vector<Plan>& plans) {
  check_table_count(plans.size());
  Document document(Event{});
  document.event.settings = drawing_on(settings_of(plans.front()), std::nullopt);
  document.event.settings.own_dice = false;
  for (Plan plan : plans) {
    plan.table_number = static_cast<int>(document.tables.size()) + 1;
    document.tables.push_back({Shared(std::move(plan)), true});
  }
  return document;
}

}  // namespace terrain
