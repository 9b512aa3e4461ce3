#include "core/document/document.h"

#include <fmt/format.h>

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/placement/collection/usage.h"
#include "core/play/edits/edit_records.h"
#include "core/play/set_up/change_settings.h"
#include "core/transaction/transaction.h"

namespace terrain {

std::string Document::about_table(std::size_t index, const std::string& text) const {
  return is_event ? fmt::format("Table {}: {}", index + 1, text) : text;
}

Document in_unit(Document document, const Unit& unit) {
  document.event.settings.unit = unit;
  for (Table& table : document.tables) {
    if (table.plan->unit != unit) table.plan = Shared(in_unit(*table.plan, unit));
  }
  return document;
}

BoardSettings settings_of(const Document& document) {
  return document.is_event ? document.event.settings : settings_of(document.plan());
}

bool is_worth_saving(const Document& document) { return document.is_event || is_worth_saving(document.plan()); }

BoardSettings drawing_on(BoardSettings settings, std::optional<Collection> collection) {
  settings.rule_set = customised(*settings.rule_set, settings.rule_set->house_rules, std::move(collection));
  return settings;
}

Collection unused_collection(const Document& document) {
  const std::optional<Collection>& whole = document.event.collection();
  if (!whole) return {};
  Collection unused = emptied(*whole);
  add_collection(unused, *whole, 1);
  for (const Table& table : document.tables) add_collection(unused, *table.plan->rules().collection, -1);
  return unused;
}

Plan with_share(Plan plan, const Collection& share) {
  if (plan.rule_set->collection != share) plan.rule_set = customised(*plan.rule_set, plan.rule_set->house_rules, share);
  return plan;
}

Shared<Plan> boxed(Plan plan, const Event& event) {
  if (!event.collection()) return Shared(std::move(plan));
  const Collection box = used_by(plan.board, *plan.rules().collection);
  return Shared(with_share(std::move(plan), box));
}

Plan opened_table(const Document& document, std::size_t index) {
  if (!document.event.collection()) return document.table(index);
  Collection share = unused_collection(document);
  add_collection(share, *document.table(index).rules().collection, 1);
  return with_share(document.table(index), share);
}

Plan handed_out(Plan table, const Event& event) {
  if (table.title.starts_with(event.name)) return table;
  const std::string title = table.title.empty() ? event.name : event.name + ": " + table.title;
  table.title = character_count(title) <= limits::kNameLength ? title : event.name;
  return table;
}

Document with_plan(Document document, Plan plan, bool is_edit) {
  Table& table = document.tables.at(document.open);
  table.is_edited = table.is_edited || is_edit;
  table.plan = boxed(std::move(plan), document.event);
  return document;
}

Document with_action(Document document, const Action& action, std::vector<std::string>& losses) {
  const Plan before = opened_table(document, document.open);
  auto [after, lost] = result_of(before, action);
  if (after == before) return document;
  if (!lost.empty()) losses.push_back(document.about_table(document.open, lost));
  return with_plan(std::move(document), std::move(after), edits_board(before, action));
}

}  // namespace terrain
