#include "core/io/plan_file/plan_validation.h"

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/plan/coast_options.h"
#include "core/play/stepping/stepping.h"
#include "core/rule_sets/registry.h"
#include "core/transaction/transaction.h"

namespace terrain {
namespace {

/// Makes a number or a flag of a fact that is one.
FactValue saved_fact(const JsonField& field, const std::string& key, const Plan& plan) {
  if (const RollTable* table = plan.rules().find_table(key)) {
    std::vector<std::string> results = mapped(table->rows, &TableRow::result);
    results.insert(results.begin(), {std::string(kNone), std::string(kDrawn)});
    return field.as<std::string>(results);
  }
  std::string text(plan.fact(key));
  const Fact* known = find_in(plan.info().facts, key, &Fact::key);
  if (known == nullptr || known->type == Fact::Type::Word || text.empty()) return text;
  if (known->type == Fact::Type::Flag) {
    field.refuse_if(text != "true" && text != "false", in_quotes(text) + " is neither true nor false.");
    return text == "true";
  }
  const std::optional<double> number = parse_number(text);
  if (!number) field.refuse(in_quotes(text) + " is not a finite number.");
  return *number;
}

void accept_coast(const JsonField& file, Plan& plan) {
  const std::optional<Edge> edge = edge_named(plan.fact(kSeaEdge));
  for (const std::string key : {"coast", "sea-edge"}) {
    const bool is_known = key == kCoast ? plan.fact(key) != kNone && plan.fact(key) != kDrawn : edge.has_value();
    if (plan.facts.contains(key) && !(is_known && wants_coast(plan)))
      file["facts"][key].refuse("it does not agree with the options.");
  }
  if (const std::optional<TableSize> table = plan.whole_table) {
    const auto leaves_the_land = [&](Edge each) { return land_beside_sea(plan, *table, each) == plan.board.land; };
    const bool agrees =
        edge ? leaves_the_land(*edge) : *table == plan.board.land || std::ranges::any_of(kEdges, leaves_the_land);
    if (!wants_coast(plan) || edges_with_room(plan, *table).empty() || !agrees)
      file["whole-table"].refuse("it does not agree with the table and the sea.");
  } else if (edge && sea_depth(plan) > 0) {
    plan.whole_table = table_with_sea(plan, plan.board.land, *edge);
    check_at(file["table"], [&] { check_table(plan.info(), plan.chosen_table()); });
  }
  if (edge && plan.facts.contains(kCoast))
    plan.board.coast = Coast{std::string(plan.fact(kCoast)), *edge, sea_depth(plan), {}, false};
  if (!plan.board.coast && file.has("shore")) file["shore"].refuse("the facts name no coast for it.");
}

/// Lays the pieces one by one, so that the one that is refused is the one too many.
void check_saved_pieces(const JsonField& list, const Plan& plan) {
  const RuleTables& rules = plan.rules();
  Board laid;
  std::map<std::string_view, int> used;
  for (const JsonField& field : list.items(limits::kPieces)) {
    const Piece& piece = plan.board.pieces[laid.pieces.size()];
    if (const std::optional<Id> id = piece.hill()) {
      const Piece* hill = laid.find(*id);
      if (hill == nullptr || (!rules.kind(hill->kind).hill && !hill->traits.is_hill) ||
          (hill->square() != piece.square() && !hill->is_placed() && !piece.is_placed()))
        field["stands-on"].refuse("this must be the id of a hill in the same square, earlier in the list.");
    }
    const Piece* house = plan.board.find(piece.house().value_or(Id{}));
    if (piece.house() && (house == nullptr || !house->square()))
      list.refuse(in_quotes(piece.name) + " belongs to something that is not a square's building.");
    laid.pieces.push_back(piece);
    if (const std::optional<Square> square = piece.square()) {
      if (const std::optional<std::string> fault = fault_in({{piece.kind, ""}}, rules)) field.refuse(*fault);
      if (!piece.crowded && !plan.board.box_of(*square).touches(bounds(*piece.outline)))
        field["square"].refuse(fmt::format("the piece does not lie in {}.", square->name()));
    }
    used[piece.part_type()] += piece.part_count();
    if (const std::optional<int> most = rules.type(piece.part_type()).in_collection;
        most && used[piece.part_type()] > *most)
      field["sort"].refuse(fmt::format("the collection has only {} of these.", *most));
  }
}

void check_saved_facts(const JsonField& facts, const Plan& plan) {
  for (const std::string& route : plan.info().routes) {
    const std::string_view shape = plan.fact(route);
    if (shape.empty() || !is_among(route, plan.info().facts, &Fact::key) || plan.rules().find_table(route) == nullptr)
      continue;
    const bool is_laid = plan.board.has_route(route);
    // A collection may have none of a route to lay, and the rolls for its course may be still to come.
    if (shape == kNone ? is_laid : !is_laid && !plan.rules().has_collection && !next_prompt(plan))
      facts[route].refuse(
          fmt::format("it says {}, but the board has {} {}.", in_quotes(shape), is_laid ? "a" : "no", route));
  }
}

void check_saved_routes(const JsonField& file, const Board& board) {
  // More than any rounding, and less than any real move.
  constexpr Inches kSlack = 0.5;
  for (auto route = board.routes.begin(); const JsonField& field : file["routes"].items(limits::kRoutes)) {
    if (!route->bends.empty() && std::max(distance(route->bends.front(), route->points->front()),
                                          distance(route->bends.back(), route->points->back())) > kSlack)
      field["bends"].refuse("they do not start and end where the route's points do.");
    ++route;
  }
  std::set<StepKey> keys;
  for (const JsonField& field : file["crossings"].items(limits::kPieces)) {
    const Crossing& crossing = board.crossings[keys.size()];
    const auto is_crossed = [&crossing](const Route& route) {
      return route.is_water() &&
             distance(nearest_on_line(*route.points, crossing.centre), crossing.centre) <= route.width;
    };
    field["key"].refuse_if(!keys.insert(crossing.key).second, "another crossing has this key.");
    field.refuse_if(std::ranges::none_of(board.routes, is_crossed),
                    "there is no river or stream here for it to cross.");
  }
}

/// An answer that stands is the one that the log last gives for its key.
void check_saved_answers(const JsonField& file, const Plan& plan) {
  const std::vector<JsonField> lines = file["log"].items(limits::kLogEntries);
  std::set<StepKey> seen;
  for (std::size_t index = plan.log.size(); index-- > 0;) {
    const LogEntry& entry = *plan.log[index];
    const Answer* answer = plan.answer(entry.key);
    if (entry.type == LogEntry::Type::Edit || answer == nullptr || answer->source == Answer::Source::Hand ||
        !seen.insert(entry.key).second)
      continue;
    const std::string cause = fmt::format("it does not agree with the answer for {}.", in_quotes(entry.key.text()));
    if (entry.type == LogEntry::Type::Card && answer->card != entry.card) lines[index].at("card").refuse(cause);
    if (entry.type == LogEntry::Type::Roll &&
        (answer->roll != entry.roll || answer->result != plan.rules().table(entry.table).row_for(entry.roll).result))
      lines[index]["roll"].refuse(cause);
  }
  for (const auto& [key, answer] : plan.answers) {
    const std::optional<Card> card = answer.card;
    const auto holds_it = [card](const Deck& deck) { return card && deck.group_of(*card) != nullptr; };
    if (card && std::ranges::none_of(std::views::values(plan.rules().decks), holds_it))
      file["answers"].refuse(
          fmt::format("the card {} for {} is not in the deck.", card->code(), in_quotes(key.text())));
  }
}

void check_saved_battle(const JsonField& battle, const Plan& plan) {
  for (const JsonField& ship : battle["ships"].items(kMostShips)) {
    for (const JsonField& hit : ship["hits"].items(limits::kKeys)) {
      const Answer* drawn = plan.answer(hit.as<StepKey>());
      if (drawn == nullptr || !drawn->card)
        hit.refuse(in_quotes(hit.as<std::string>()) + " is not a card that has been drawn.");
    }
  }
  std::set<int> drawn;
  for (const JsonField& card : battle["drawn"].items(plan.battle.turn_cards()))
    card.refuse_if(!drawn.insert(card.as<int>(0, limits::kLargestCount)).second, "this card has been drawn already.");
}

}  // namespace

void accept_set_up(const JsonField& file, Plan& plan) {
  const RuleSetInfo& info = plan.info();
  check_at(file[plan.whole_table ? "whole-table" : "table"], [&] { check_table(info, plan.chosen_table()); });
  for (const std::string& key : names_in(plan.options))
    check_at(file["options"][key], [&] { check_option(info, key, plan.options[key]); });
  for (const Option& option : info.options) plan.options.emplace(option.key, option.default_value);
  for (auto& [key, fact] : plan.facts) fact = saved_fact(file["facts"][key], key, plan);
  if (const Hooks& hooks = plan.rule_set->hooks; hooks.check_options)
    check_at(file["options"], [&] { hooks.check_options(plan); });
  derive_table(plan);
  accept_coast(file, plan);
}

void check_saved_board(const JsonField& file, const Plan& plan) {
  std::set<Id> ids;
  for (const char* const list : {"pieces", "routes"}) {
    for (const JsonField& each : file[list].items(limits::kPieces))
      each["id"].refuse_if(!ids.insert(each["id"].as<Id>(1, limits::kLargestCount)).second,
                           "another piece or route has this id.");
  }
  check_saved_pieces(file["pieces"], plan);
  if (file.has("battle")) check_saved_battle(file["battle"], plan);
  check_saved_facts(file["facts"], plan);
  check_saved_routes(file, plan.board);
  check_saved_answers(file, plan);
}

}  // namespace terrain
