#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/document/document.h"

/// All that an organiser can do to the tables of an event. Each function throws ChoiceError for what cannot be done.
namespace terrain {

/// Is told the share that is done. It stops the work by throwing.
using EventWatcher = std::function<void(double)>;

/// The event with so many more tables, which share what the others leave. They differ, are even, hold about as much as
/// each other, and together use no more than is owned.
Document with_more_tables(Document document, int count, Seed first, const EventWatcher& watcher = {});

/// Other boards for the tables at these places, which share what the rest leave. They keep their names and sizes.
Document dealt_again(Document document, const std::vector<std::size_t>& places, Seed first,
                     const EventWatcher& watcher = {});

/// The tables after it move up a number. The last one cannot be removed.
Document without_table(Document document, std::size_t index);

/// Every table keeps its board and its edits, and as many of its pieces as the new collection allows.
Document with_collection(Document document, const std::optional<Collection>& collection,
                         const EventWatcher& watcher = {});

/// Makes a change of set-up to every table, and to those that are added later. `losses` gains a sentence for each table
/// that could not keep all of its edits.
Document with_set_up(Document document, const Action& action, std::vector<std::string>& losses,
                     const EventWatcher& watcher = {});

/// An event of plans that were made apart. Each keeps its own rules and collection.
Document event_of(const std::vector<Plan>& plans);

}  // namespace terrain
