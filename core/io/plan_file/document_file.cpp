#include "core/io/plan_file/document_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/io/plan_file/plan_file.h"
#include "core/io/plan_file/plan_json.h"
#include "core/plan/coast_options.h"

namespace terrain {
namespace {

JsonOut table_json(const Table& table, const Event& event) {
  JsonOut out{{"edited", table.is_edited}};
  JsonOut plan = plan_json(*table.plan);
  for (const char* const member : {"program", "format", "table-number"}) plan.erase(member);
  const RuleSet& own = *event.settings.rule_set;
  const RuleSet& its = *table.plan->rule_set;
  if (its.generator == own.generator && its.info.id == own.info.id && (own.collection || !its.collection))
    plan.erase("generator");
  if (event.collection()) {
    const Collection& box = *table.plan->rules().collection;
    plan.erase("collection");
    out["box"] = {{"counts", JsonOut::array()}, {"routes", box.routes}};
    for (const CollectionRow& row : box.pieces) out["box"]["counts"].push_back(row.count);
  }
  out["plan"] = std::move(plan);
  return out;
}

/// Takes what the table's box holds from `left`.
Collection box_in(const JsonField& field, Collection& left) {
  Collection box = emptied(left);
  const std::vector<JsonField> counts = field["counts"].items(box.pieces.size());
  if (counts.size() < box.pieces.size()) field["counts"].refuse("it needs a count for each row of the collection.");
  for (std::size_t row = 0; row < counts.size(); ++row) {
    box.pieces[row].count = counts[row].integer(0, kMostInRow);
    if (box.pieces[row].count > left.pieces[row].count)
      counts[row].refuse(
          fmt::format("the tables use more of {} than the collection has.", in_quotes(box.pieces[row].name)));
  }
  for (auto& [kind, length] : box.routes) length = field["routes"][kind].number(0, left.routes.at(kind) + 0.1);
  add_collection(left, box, -1);
  return box;
}

Table table_in(const JsonField& field, const Document& document, Collection& left, std::string_view source) {
  const JsonField saved = field["plan"];
  const RuleSet& own = *document.event.settings.rule_set;
  const bool is_of_event = saved["system"].text() == own.info.id && !saved.find("generator");
  const bool has_own_collection = saved.find("collection").has_value();
  if (document.event.collection() && has_own_collection)
    saved["collection"].refuse("a table draws on the event's collection.");
  Shared<RuleSet> rule_set = document.event.settings.rule_set;
  if (!is_of_event || has_own_collection) rule_set = rule_set_in(saved, source);
  std::optional<Collection> collection = rule_set->collection;
  if (document.event.collection()) collection = box_in(field["box"], left);
  rule_set = customised(*rule_set, saved.text_or_empty("house-rules", limits::kTextBytes), std::move(collection),
                        fmt::format("{}, house-rules", source));
  Plan plan = plan_in(saved, rule_set);
  plan.table_number = static_cast<int>(document.tables.size()) + 1;
  return {Shared(std::move(plan)), field.flag("edited")};
}

BoardSettings settings_in(const JsonField& file, std::string_view source) {
  constexpr std::size_t kLongestOption = 5000;
  BoardSettings settings;
  settings.rule_set = rule_set_in(file, source);
  if (const std::optional<JsonField> table = file.find("table"))
    settings.table = {(*table)["width"].number(0, limits::kTableSide),
                      (*table)["height"].number(0, limits::kTableSide)};
  settings.max_gap = file["max-gap"].integer(0, limits::kLargestMaxGap);
  for (const auto& [key, value] : file["options"].members(limits::kKeys))
    settings.options[key] = value.text(kLongestOption);
  return settings;
}

/// An event whose seas were added to its tables stored their land as its size. New tables get the size of those, or
/// where none is left, at least room for the sea.
void take_whole_size(Document& document, bool may_have_grown) {
  BoardSettings& settings = document.event.settings;
  const RuleSetInfo& info = settings.rule_set->info;
  if (!may_have_grown && (settings.table || settings.rule_set->generator.empty())) return;
  const TableSize stored = settings.table.value_or(info.table_sizes.front());
  const auto has_grown = [stored](const Table& table) {
    return table.plan->whole_table && table.plan->board.land == stored;
  };
  if (const auto grown = std::ranges::find_if(document.tables, has_grown); grown != document.tables.end()) {
    settings.table = grown->plan->whole_table;
    return;
  }
  Plan blank;
  blank.rule_set = settings.rule_set;
  for (const Option& option : info.options)
    blank.options[option.key] =
        settings.options.contains(option.key) ? settings.options.at(option.key) : option.default_value;
  if (blank.options.contains(kSeaEdge) && wants_coast(blank) && edges_with_room(blank, stored).empty())
    settings.table = table_with_sea(blank, stored, edge_named(blank.option(kSeaEdge)).value_or(Edge::Bottom));
}

Document event_in(const JsonField& file, std::string_view source) {
  const JsonField about = file["event"];
  Document document(Event{});
  document.event.name = about.text_or_empty("name");
  document.event.date = about.text_or_empty("date");
  document.event.notes = about.text_or_empty("notes", limits::kNotesLength);
  document.event.collection_name = about.text_or_empty("collection-name");
  document.event.is_alike = about.flag("alike");
  for (const JsonField& test : about["where"].items(limits::kKeys)) document.event.tests.push_back(test.text());
  document.event.settings = settings_in(file, source);
  Collection left = document.event.collection().value_or(Collection());
  for (const JsonField& field : file["tables"].items(limits::kEventTables))
    document.tables.push_back(table_in(field, document, left, source));
  if (document.tables.empty()) file["tables"].refuse("an event needs a table.");
  take_whole_size(document, file.flag("table-may-grow"));
  try {
    new_plan(document.event.settings, 0);
  } catch (const ChoiceError& error) {
    file["options"].refuse(error.what());
  }
  return document;
}

}  // namespace

std::string write_document(const Document& document) {
  if (!document.is_event) return write_plan(document.plan());
  const Event& event = document.event;
  const RuleSet& rule_set = *event.settings.rule_set;
  JsonOut out({{"program", kPlanProgram},
               {"format", kPlanFormat},
               {"event",
                {{"name", event.name},
                 {"date", event.date},
                 {"notes", event.notes},
                 {"collection-name", event.collection_name},
                 {"alike", event.is_alike},
                 {"where", event.tests}}},
               {"system", rule_set.info.id},
               {"options", event.settings.options},
               {"max-gap", event.settings.max_gap}});
  if (const std::optional<TableSize> table = event.settings.table) out["table"] = json_table(*table);
  if (!rule_set.generator.empty()) out["generator"] = rule_set.generator;
  if (!rule_set.house_rules.empty()) out["house-rules"] = rule_set.house_rules;
  if (rule_set.collection) out["collection"] = collection_json(*rule_set.collection);
  for (const Table& table : document.tables) out["tables"].push_back(table_json(table, event));
  return file_text(out, "The event", limits::kEventBytes);
}

void check_savable(const Document& document) {
  check_savable(document.plan());
  std::size_t size = 0;
  for (const Table& table : document.tables) size += rough_size(*table.plan);
  if (size > limits::kEventBytes / 4) write_document(document);
}

std::size_t most_bytes_for(std::string_view start) {
  constexpr std::size_t kHeading = 256;
  return start.substr(0, kHeading).find(R"("event":)") != std::string_view::npos ? limits::kEventBytes
                                                                                 : limits::kTextBytes;
}

Document read_document(std::string_view text, std::string_view source) {
  const nlohmann::json json = parse_json(text, source);
  const JsonField file(json, source);
  check_format(file);
  if (file.find("event")) return event_in(file, source);
  return plan_in(file, rule_set_in(file, source));
}

}  // namespace terrain
