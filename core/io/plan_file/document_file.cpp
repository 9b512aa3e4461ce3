#include "core/io/plan_file/document_file.h"

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/io/plan_file/plan_file.h"
#include "core/io/plan_file/plan_format.h"
#include "core/io/plan_file/plan_migration.h"
#include "core/io/plan_file/plan_validation.h"

namespace terrain {
namespace {

void check_counts(const Plan& plan) {
  const auto check = [](std::size_t count, std::size_t most, std::string_view things) {
    if (count > most)
      throw FileError(fmt::format("The plan could not be opened again. The limit is {} {}.", most, things));
  };
  check(plan.board.pieces.size(), limits::kPieces, "pieces");
  check(plan.board.routes.size(), limits::kRoutes, "routes");
  check(plan.by_hand.removed.size(), limits::kKeys, "removed pieces");
  check(plan.board.crossings.size(), limits::kPieces, "crossings");
  check(std::max(plan.answers.size(), plan.rerolls.size()), limits::kKeys, "cards and rolls");
  check(static_cast<std::size_t>(plan.board.unused_id()) - 1, limits::kLargestCount, "for an id");
  for (const auto& [key, count] : plan.rerolls)
    check(static_cast<std::size_t>(count), limits::kLargestCount, "rerolls");
  for (const Route& route : plan.board.routes) check(route.points->size(), limits::kPoints, "points in a route");
}

/// About the size of the file, from its bulky parts.
std::size_t rough_size(const Plan& plan) {
  constexpr std::size_t kRecord = 200;
  constexpr std::size_t kPoint = 16;
  const std::optional<Collection>& collection = plan.rule_set->collection;
  std::size_t size =
      plan.rule_set->house_rules.size() + plan.rule_set->generator.size() +
      (kRecord * (plan.answers.size() + plan.facts.size() + (collection ? collection->pieces.size() : 0)));
  for (const Piece& piece : plan.board.pieces) size += kRecord + piece.name.size() + (kPoint * piece.outline->size());
  for (const Route& route : plan.board.routes) size += kPoint * (route.points->size() + route.bends.size());
  for (const Shared<LogEntry>& entry : plan.log)
    size += (kRecord * (1 + (4 * entry->displaced.size()))) + entry->note.size() + entry->outcome.size();
  return size;
}

SavedRules saved_rules(const RuleSet& rule_set) {
  return {rule_set.info.id, rule_set.generator, rule_set.house_rules, rule_set.collection};
}

void put_plan(const JsonField& file, Plan plan, SavedRules rules) {
  check_counts(plan);
  describe_rules(file, rules);
  describe_set_up(file, plan);
  describe_board(file, plan);
}

/// It leaves out what the event says: the table's number, and a generator or a collection that is the event's.
void put_table(const JsonField& field, Table& table, const Event& event) {
  field["edited"].holds(table.is_edited);
  const RuleSet& own = *event.settings.rule_set;
  Plan plan = *table.plan;
  SavedRules rules = saved_rules(*plan.rule_set);
  plan.table_number = 0;
  if (rules.generator == own.generator && rules.system == own.info.id && (own.collection || !rules.collection))
    rules.generator.clear();
  if (own.collection) {
    Collection box = *plan.rules().collection;
    describe_box(field["box"], box, box);
    rules.collection.reset();
  }
  put_plan(field["plan"], std::move(plan), std::move(rules));
}

Shared<RuleSet> published_in(const JsonField& file, const SavedRules& rules) {
  return check_at(file["system"], [&] {
    return rules.generator.empty()
               ? rule_set_named(rules.system)
               : generator_rule_set(rules.generator, fmt::format("{}, generator", file.source()), rules.system);
  });
}

Shared<RuleSet> customised_in(const JsonField& file, const RuleSet& published, const SavedRules& rules) {
  return customised(published, rules.house_rules, rules.collection, fmt::format("{}, house-rules", file.source()));
}

Shared<RuleSet> rule_set_in(const JsonField& file) {
  const SavedRules rules = file.as<SavedRules>(describe_rules);
  return customised_in(file, *published_in(file, rules), rules);
}

Plan plan_in(const JsonField& file, const Shared<RuleSet>& rule_set) {
  Plan plan;
  plan.rule_set = rule_set;
  plan.board.grid = rule_set->info.grid;
  describe_set_up(file, plan);
  accept_set_up(file, plan);
  describe_board(file, plan);
  check_saved_board(file, plan);
  // A piece that fills a square is locked with it.
  for (const JsonField& piece : file["pieces"].items(limits::kPieces)) {
    if (piece.has("square") && piece.has("locked") && piece["locked"].as<bool>())
      plan.board.locked_squares.insert(parse_square(piece["square"].as<std::string>()).value_or(Square{}));
  }
  if (!file.has("by-hand") || !file["by-hand"].has("edited")) plan.by_hand.is_edited = logs_an_edit(plan);
  if (!file.has("by-hand")) record_edits_of_format_2(plan);
  return plan;
}

/// Takes what the table's box holds from `left`.
Table table_in(const JsonField& field, const Document& document, Collection& left) {
  const JsonField saved = field["plan"];
  const Shared<RuleSet>& own = document.event.settings.rule_set;
  SavedRules rules = saved.as<SavedRules>(describe_rules);
  if (own->collection) {
    if (rules.collection) saved["collection"].refuse("a table draws on the event's collection.");
    Collection& box = rules.collection.emplace(emptied(left));
    describe_box(field["box"], box, left);
    add_collection(left, box, -1);
  }
  const bool is_of_event = rules.system == own->info.id && rules.generator.empty();
  Plan plan = plan_in(saved, customised_in(saved, is_of_event ? *own : *published_in(saved, rules), rules));
  plan.table_number = static_cast<int>(document.tables.size()) + 1;
  return {Shared(std::move(plan)), field.has("edited") && field["edited"].as<bool>()};
}

Document event_in(const JsonField& file) {
  Document document(file.as<Event>(describe_event));
  document.event.settings.rule_set = rule_set_in(file);
  Collection left = document.event.collection().value_or(Collection());
  for (const JsonField& field : file["tables"].items(limits::kEventTables))
    document.tables.push_back(table_in(field, document, left));
  file["tables"].refuse_if(document.tables.empty(), "an event needs a table.");
  take_whole_size(document, file.has("table-may-grow") && file["table-may-grow"].as<bool>());
  check_at(file["options"], [&] { new_plan(document.event.settings, 0); });
  return document;
}

/// The text of a file that `put` fills. Throws FileError, which starts with `what`, if that is too long to open again.
template <typename Put>
std::string file_text(std::string_view what, std::size_t most_bytes, const Put& put) {
  JsonOut json;
  describe_format(JsonField(json));
  put(JsonField(json));
  std::string text = indented(json);
  if (text.size() > limits::kTextBytes) text = on_one_line(json);
  if (text.size() > most_bytes) refuse_as_too_large(std::string(what) + " could not be opened again", most_bytes);
  return text;
}

}  // namespace

std::string write_plan(const Plan& plan) {
  return file_text("The plan", limits::kTextBytes,
                   [&plan](const JsonField& file) { put_plan(file, plan, saved_rules(*plan.rule_set)); });
}

std::string write_document(const Document& document) {
  if (!document.is_event) return write_plan(document.plan());
  return file_text("The event", limits::kEventBytes, [&document](const JsonField& file) {
    Event event = document.event;
    SavedRules rules = saved_rules(*event.settings.rule_set);
    describe_event(file, event);
    describe_rules(file, rules);
    std::vector<Table> tables = document.tables;
    file["tables"].holds(tables, limits::kEventTables, put_table, event);
  });
}

void check_savable(const Document& document) {
  check_counts(document.plan());
  if (rough_size(document.plan()) > limits::kTextBytes / 4) write_plan(document.plan());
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
  describe_format(file);
  return file.has("event") ? event_in(file) : plan_in(file, rule_set_in(file));
}

Plan read_plan(std::string_view text, std::string_view source) { return read_document(text, source).plan(); }

}  // namespace terrain
