#pragma once

#include <string>
#include <vector>

#include "core/rule_sets/registry.h"

namespace terrain {

struct EventTable {
  /// Its title is the table's name. Where the event has a collection, the plan's own is its box: just what it uses.
  Shared<Plan> plan;
  /// Players have changed it, so it stays when the others are dealt again.
  bool is_edited = false;

  friend bool operator==(const EventTable&, const EventTable&) = default;
};

/// Many tables from one cupboard. Like a plan it is a value, which undo keeps and saving writes.
struct Event {
  std::string name;
  std::string date;
  std::string notes;
  /// For new tables. Its collection, if it has one, is the cupboard.
  BoardSettings settings;
  /// What players know the cupboard by, such as the name of its file.
  std::string collection_name;
  /// What each table must have, as `filter_from` takes it.
  std::vector<std::string> tests;
  /// Every table has the same mix of kinds.
  bool is_alike = false;
  /// In the order of their numbers, which run from 1.
  std::vector<EventTable> tables;

  [[nodiscard]] const std::optional<Collection>& cupboard() const { return settings.rule_set->collection; }
  [[nodiscard]] const Plan& table(std::size_t index) const { return *tables.at(index).plan; }

  friend bool operator==(const Event&, const Event&) = default;
};

/// The same event, with its lengths shown in this unit.
Event in_unit(Event event, const Unit& unit);

}  // namespace terrain
