#pragma once

#include "core/batch/board_search.h"

namespace terrain {

/// Many tables from one collection. Each plan's own collection is what the other tables leave it.
struct Event {
  /// Its collection, if it has one, is the club's.
  BoardSettings settings;
  BoardFilter wanted;
  std::vector<Plan> plans;
  /// How many full tables the collection could fill and what to borrow, if it is short, and which tables are not even.
  std::vector<std::string> advice;
};

/// Is told the share that is done. It stops the work by throwing.
using EventWatcher = std::function<void(double)>;

/// The tables differ, are even, hold about as much as each other, and together use no more than is owned.
Event planned_event(const BoardSettings& settings, const BoardFilter& wanted, int tables, Seed first,
                    const EventWatcher& watcher = {});

/// Puts an edited plan in place of a table, and gives the others what it leaves.
void replace_table(Event& event, Plan plan);
/// Another board for one table, of about the same amount.
void reroll_table(Event& event, std::size_t index, Seed first);

}  // namespace terrain
