#include <fmt/format.h>
#include <algorithm>
#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/io/json/json_writing.h"
#include "core/io/plan_file/plan_file.h"
#include "core/io/plan_file/plan_json.h"
#include "core/rules/coast_shape.h"

namespace terrain {
namespace {

template <typename Enumeration>
std::string word_for(Enumeration value, const std::vector<std::string>& words) {
  return words.at(static_cast<std::size_t>(value));
}

JsonOut saved(const Origin& origin) {
  return {{"key", origin.key.text()}, {"kind", origin.kind}, {"look", origin.look_seed}};
}

void add_pose(JsonOut& out, const Pose& pose) {
  out["x"] = json_number(pose.centre.x);
  out["y"] = json_number(pose.centre.y);
  out["turn"] = json_number(pose.turn);
  out["width"] = json_number(pose.width);
  out["depth"] = json_number(pose.depth);
  if (pose.entrance) {
    out["entrance"] = {{"faces", json_number(pose.entrance->faces)},
                       {"by", word_for(pose.entrance->cause, plan_words::entrance_causes())}};
  }
  if (pose.crowded) out["crowded"] = true;
  out["outline"] = json_points(*pose.outline);
}

JsonOut saved(const Piece& piece) {
  JsonOut out{{"id", piece.id}, {"kind", piece.kind}, {"sort", piece.type}, {"name", piece.name}};
  const InSquare* place = piece.as<InSquare>();
  if (place != nullptr) out["square"] = place->square.name();
  if (const std::optional<Id> hill = piece.hill()) out["stands-on"] = *hill;
  if (const Attached* garden = piece.as<Attached>())
    out["belongs-to"] = {{"id", garden->house}, {"side", json_number(garden->side)}};
  if (!piece.placed_by.empty()) out["key"] = piece.placed_by.text();
  out["look"] = piece.look_seed;
  if (place != nullptr && place->type_was_chosen) out["chosen"] = true;
  if (piece.is_centrepiece()) out["central"] = true;
  if (piece.has_own_lock()) out["locked"] = true;
  if (piece.growth() != 1) out["growth"] = json_number(piece.growth());
  if (piece.twin) out["twin"] = *piece.twin;
  if (piece.by_hand) {
    const ByHand& by_hand = **piece.by_hand;
    out["by-hand"] = {
        {"origin", saved(by_hand.origin)}, {"posed", by_hand.is_posed}, {"named", by_hand.name.has_value()}};
    if (by_hand.blocks_sight) out["blocks-sight"] = *by_hand.blocks_sight;
  }
  add_pose(out, piece);
  return out;
}

JsonOut saved(const CollectionRow& piece) {
  JsonOut out{{"name", piece.name},
              {"kind", piece.kind},
              {"count", piece.count},
              {"width", json_number(piece.width)},
              {"depth", json_number(piece.depth)}};
  if (piece.card) out["card"] = piece.card->code();
  if (piece.picture) out["picture"] = *piece.picture;
  return out;
}

JsonOut saved(const Battle& battle) {
  JsonOut ships = JsonOut::array();
  for (const Ship& ship : battle.ships) {
    JsonOut hits = JsonOut::array();
    for (const StepKey& hit : ship.hits) hits.push_back(hit.text());
    ships.push_back({{"name", ship.name},
                     {"fleet", ship.fleet},
                     {"stars", ship.stars},
                     {"hits", hits},
                     {"further-losses", ship.further_losses}});
  }
  return {{"fleets", battle.fleets}, {"phases", battle.phases}, {"ships", ships},
          {"target", battle.target}, {"turn", battle.turn},     {"drawn", battle.drawn}};
}

JsonOut saved(const Route& route) {
  JsonOut out{{"id", route.id}, {"kind", route.kind->id}, {"width", json_number(route.width)}};
  if (!route.placed_by.empty()) out["key"] = route.placed_by.text();
  if (route.locked) out["locked"] = true;
  if (!route.bends.empty()) out["bends"] = json_points(route.bends);
  out["points"] = json_points(*route.points);
  return out;
}

JsonOut saved(const Crossing& crossing) {
  JsonOut out{{"key", crossing.key.text()},
              {"kind", crossing.kind},
              {"x", json_number(crossing.centre.x)},
              {"y", json_number(crossing.centre.y)},
              {"direction", json_number(crossing.direction)}};
  if (crossing.width != Crossing{}.width) out["width"] = json_number(crossing.width);
  if (crossing.span != Crossing{}.span) out["span"] = json_number(crossing.span);
  return out;
}

JsonOut saved(const Zone& zone) {
  JsonOut out{{"name", zone.name}};
  if (zone.shape != Zone::Shape::Strip) out["shape"] = word_for(zone.shape, plan_words::zone_shapes());
  if (zone.shape == Zone::Shape::Outline) {
    out["outline"] = json_points(zone.outline);
  } else {
    out["edge"] = name_of(zone.edge);
    out["depth"] = json_number(zone.depth);
  }
  return out;
}

JsonOut saved(const Coast& coast) {
  JsonOut out{{"water", JsonOut::array()}, {"banks", JsonOut::array()}};
  for (const ShorePoint point : *coast.shore) {
    out["water"].push_back(json_number(point.water));
    out["banks"].push_back(word_for(point.bank, bank_words()));
  }
  if (coast.locked) out["locked"] = true;
  return out;
}

JsonOut saved(const Answer& answer) {
  JsonOut out{{"by", word_for(answer.source, plan_words::answer_sources())}};
  if (answer.roll != 0) out["roll"] = answer.roll;
  if (answer.by_own_dice) out["own"] = true;
  if (answer.card) out["card"] = answer.card->code();
  if (!answer.result.empty()) out["result"] = answer.result;
  if (answer.spot) out["spot"] = {{"x", json_number(answer.spot->x)}, {"y", json_number(answer.spot->y)}};
  return out;
}

JsonOut saved(const LogEntry& entry, Grid grid) {
  JsonOut out{{"step", word_for(entry.type, plan_words::steps())}, {"key", entry.key.text()}};
  if (entry.square) out["square"] = entry.square->name();
  if (entry.card) out["card"] = entry.card->code();
  if (!entry.table.empty()) out["table"] = entry.table;
  if (entry.roll != 0) out["roll"] = entry.roll;
  if (entry.by_own_dice) out["own"] = true;
  if (!entry.who.empty()) out["who"] = entry.who;
  if (!entry.title.empty()) out["title"] = title_of(entry, grid);
  if (!entry.outcome.empty()) out["outcome"] = entry.outcome;
  out["note"] = entry.note;
  if (entry.is_left_off) out["left-off"] = true;
  for (const auto& [id, pose] : entry.displaced) add_pose(out["displaced"].emplace_back(JsonOut{{"id", id}}), pose);
  return out;
}

template <typename Item>
JsonOut saved_list(const std::vector<Item>& items) {
  JsonOut list = JsonOut::array();
  for (const Item& item : items) list.push_back(saved(item));
  return list;
}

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

}  // namespace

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

void check_savable(const Plan& plan) {
  check_counts(plan);
  if (rough_size(plan) > limits::kTextBytes / 4) write_plan(plan);
}

JsonOut collection_json(const Collection& collection) {
  return {{"pieces", saved_list(collection.pieces)}, {"routes", collection.routes}};
}

JsonOut plan_json(const Plan& plan) {
  check_counts(plan);
  JsonOut answers = JsonOut::object();
  for (const auto& [key, answer] : plan.answers) answers[key.text()] = saved(answer);
  JsonOut facts = JsonOut::object();
  for (const auto& [key, fact] : plan.facts) facts[key] = fact_text(fact);
  JsonOut rerolls = JsonOut::object();
  for (const auto& [key, count] : plan.rerolls) rerolls[key.text()] = count;
  JsonOut log = JsonOut::array();
  for (const Shared<LogEntry>& entry : plan.log) log.push_back(saved(*entry, plan.board.grid));
  JsonOut out({{"program", kPlanProgram},
               {"format", kPlanFormat},
               {"system", plan.info().id},
               {"options", plan.options},
               {"seed", plan.seed ? JsonOut(*plan.seed) : JsonOut()},
               {"table", json_table(plan.board.land)},
               {"max-gap", plan.max_gap},
               {"kept", plan.kept},
               {"facts", facts},
               {"pieces", saved_list(plan.board.pieces)},
               {"routes", saved_list(plan.board.routes)},
               {"crossings", saved_list(plan.board.crossings)},
               {"answers", answers},
               {"rerolls", rerolls},
               {"log", log}});
  if (!plan.title.empty()) out["title"] = plan.title;
  if (!plan.notes.empty()) out["notes"] = plan.notes;
  if (!plan.ignored_findings.empty()) out["ignored-findings"] = plan.ignored_findings;
  if (plan.own_dice) out["own-dice"] = true;
  if (plan.mirror.left_right) out["mirrored-left-right"] = true;
  if (plan.mirror.top_bottom) out["mirrored-top-bottom"] = true;
  for (const Square square : plan.board.locked_squares) out["locked"].push_back({{"square", square.name()}});
  out["by-hand"] = {{"removed", saved_list(plan.by_hand.removed)},
                    {"edited", plan.by_hand.is_edited},
                    {"shore", plan.by_hand.has_shaped_shore},
                    {"crossings", plan.by_hand.has_chosen_crossings}};
  if (plan.table_number > 0) out["table-number"] = plan.table_number;
  if (!plan.rule_set->generator.empty()) out["generator"] = plan.rule_set->generator;
  if (!plan.rule_set->house_rules.empty()) out["house-rules"] = plan.rule_set->house_rules;
  if (const std::optional<Collection>& collection = plan.rule_set->collection)
    out["collection"] = collection_json(*collection);
  if (plan.battle != Battle()) out["battle"] = saved(plan.battle);
  if (plan.whole_table) out["whole-table"] = json_table(*plan.whole_table);
  if (plan.board.coast) out["shore"] = saved(*plan.board.coast);
  if (!plan.board.zones.empty()) out["zones"] = saved_list(plan.board.zones);
  add_objectives(out, plan.board);
  return out;
}

std::string file_text(const JsonOut& json, std::string_view what, std::size_t most_bytes) {
  std::string text = indented(json);
  if (text.size() > limits::kTextBytes) text = on_one_line(json);
  if (text.size() > most_bytes) refuse_as_too_large(std::string(what) + " could not be opened again", most_bytes);
  return text;
}

std::string write_plan(const Plan& plan) { return file_text(plan_json(plan), "The plan", limits::kTextBytes); }

}  // namespace terrain
