#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/play/actions.h"
#include "core/play/event.h"

/// All that an organiser can do to an event. Each function throws ChoiceError for what cannot be done.
namespace terrain {

/// Is told the share that is done. It stops the work by throwing.
using EventWatcher = std::function<void(double)>;

/// The event with so many more tables, which share what the others leave. They differ, are even, hold about as much as
/// each other, and together use no more than is owned.
Event with_more_tables(Event event, int count, Seed first, const EventWatcher& watcher = {});

/// Other boards for the tables at these places, which share what the rest leave. They keep their names and sizes.
Event dealt_again(Event event, const std::vector<std::size_t>& places, Seed first, const EventWatcher& watcher = {});

/// The tables after it move up a number. The last one cannot be removed.
Event without_table(Event event, std::size_t index);

/// A table to edit: its collection is its own box, and all that is left in the cupboard.
Plan opened_table(const Event& event, std::size_t index);

/// The event with this plan as the table of its number. The plan's collection must be that of `opened_table`.
Event with_table(Event event, const Plan& plan, bool is_edit);

/// Every table keeps its board and its edits, and as many of its pieces as the new collection allows.
Event with_cupboard(Event event, const std::optional<Collection>& cupboard, const EventWatcher& watcher = {});

/// Makes a change of set-up to every table, and to those that are added later. `losses` gains a line for each table
/// that could not keep all of its edits.
Event with_set_up(Event event, const Action& action, std::vector<std::string>& losses,
                  const EventWatcher& watcher = {});

/// An event of plans that were made apart. Each keeps its own rules and collection.
Event event_of(const std::vector<Plan>& plans);

/// A table as it is handed out, with the event's name before its own.
Plan with_events_name(Plan table, const Event& event);

}  // namespace terrain
