#pragma once

#include <string>
#include <vector>

#include "core/play/actions.h"
#include "core/rule_sets/registry.h"

namespace terrain {

struct Table {
  /// It has its own rule set. Where the event has a collection, the plan's own is its box: just what it uses.
  Shared<Plan> plan;
  /// Players have changed this table of an event, so it stays when the others are dealt again.
  bool is_edited = false;

  friend bool operator==(const Table&, const Table&) = default;
};

/// What the tables of an event have in common.
struct Event {
  std::string name;
  std::string date;
  std::string notes;
  /// For new tables. Its collection, if it has one, is the one that all tables share.
  BoardSettings settings;
  /// What players know that collection by, such as the name of its file.
  std::string collection_name;
  /// What each table must have, as `filter_from` takes it.
  std::vector<std::string> tests;
  /// Every table has the same mix of kinds.
  bool is_alike = false;

  [[nodiscard]] const std::optional<Collection>& collection() const { return settings.rule_set->collection; }

  friend bool operator==(const Event&, const Event&) = default;
};

/// What players open, change and save: one table, or the many of an event. It is a value, whose copies share their
/// plans.
struct Document {
  /// In the order of their numbers, which at an event run from 1.
  std::vector<Table> tables;
  /// The table that actions are for.
  std::size_t open = 0;
  /// For a single plan it is blank, so there is no name to add and no collection to share.
  Event event;
  bool is_event = false;

  Document() = default;
  /// A plan is a document of one table.
  Document(Plan plan) : tables{{Shared(std::move(plan))}} {}
  /// An event that has no tables yet.
  explicit Document(Event planned) : event(std::move(planned)), is_event(true) {}

  [[nodiscard]] const Plan& table(std::size_t index) const { return *tables.at(index).plan; }
  /// The open table as it is stored. `opened_table` gives it to edit.
  [[nodiscard]] const Plan& plan() const { return table(open); }
  /// The event's name, or a single plan's title.
  [[nodiscard]] const std::string& name() const { return is_event ? event.name : plan().title; }
  /// The text, after the table's number where it is one of an event's.
  [[nodiscard]] std::string about_table(std::size_t index, const std::string& text) const;

  /// Turning to another table changes nothing.
  friend bool operator==(const Document& a, const Document& b) {
    return a.is_event == b.is_event && a.tables == b.tables && a.event == b.event;
  }
};

/// The same document, with its lengths shown in this unit.
Document in_unit(Document document, const Unit& unit);
/// What a further board is made with. One table of an event may have been denied a route, or have a size of its own.
BoardSettings settings_of(const Document& document);
/// False for a board that its seed alone would give again.
bool is_worth_saving(const Document& document);

/// The same settings, with this collection in place of their own.
BoardSettings drawing_on(BoardSettings settings, std::optional<Collection> collection);
/// What no table uses of the event's collection. It is empty where there is none.
Collection unused_collection(const Document& document);
/// The plan with another collection, which must have all that is on its board.
Plan with_share(Plan plan, const Collection& share);
/// The plan as a table of this event stores it, with only its box of any shared collection.
Shared<Plan> boxed(Plan plan, const Event& event);
/// A table to edit: of a shared collection it has its own box, and all that no table uses.
Plan opened_table(const Document& document, std::size_t index);
/// A table as it is handed out, with the event's name before its own.
Plan handed_out(Plan table, const Event& event);

/// The document with this plan as its open table. Any shared collection of the plan's must be that of `opened_table`.
Document with_plan(Document document, Plan plan, bool is_edit);
/// The document after an action on its open table. `losses` gains a sentence if that could not keep all of its edits.
/// Throws ChoiceError.
Document with_action(Document document, const Action& action, std::vector<std::string>& losses);

}  // namespace terrain
