#include "core/io/reports/reports.h"

#include <algorithm>
#include <iterator>
#include "core/analysis/table_check.h"
#include "core/io/json/json_writing.h"
#include "core/placement/outline.h"
#include "core/placement/shore_shaping.h"
#include "core/placement/square_placement.h"
#include "core/play/status.h"
#include "core/rule_sets/registry.h"
#include "core/steps/transaction.h"

namespace terrain {
namespace {

JsonOut reported(const Scores& scores) {
  return {{"top", scores.top}, {"bottom", scores.bottom}, {"left", scores.left}, {"right", scores.right}};
}

/// Reports measure from the corner of the whole table.
Point on_table(Point place, const Board& board) {
  return board.coast ? rounded(place - board.table().corner()) : place;
}

JsonOut reported_points(const std::vector<Point>& points, const Board& board) {
  return board.coast ? json_points(rounded(moved(points, board.table().corner() * -1))) : json_points(points);
}

void add_place(JsonOut& out, Point place, const Board& board) {
  out["x"] = json_number(on_table(place, board).x);
  out["y"] = json_number(on_table(place, board).y);
}

JsonOut reported(const Zone& zone, const Board& board) {
  JsonOut out;
  out["name"] = zone.name;
  if (zone.shape == Zone::Shape::Strip) {
    out["edge"] = name_of(zone.edge);
    out["depth"] = json_number(zone.depth);
  }
  out["outline"] = reported_points(board.outline_of(zone), board);
  return out;
}

void add_coast(JsonOut& out, const Board& board, const Shore& shore) {
  add_place(out["land"], {}, board);
  out["land"].update(json_table(board.land));
  out["regions"].push_back({{"kind", "sea"}, {"outline", reported_points(shore.sea(), board)}});
}

JsonOut reported(const Piece& piece, const Board& board) {
  constexpr std::size_t kMostMembers = 11;
  JsonOut out = json_object(kMostMembers);
  out["kind"] = piece.kind;
  out["name"] = piece.name;
  const Square square = board.home_of(piece).value_or(board.square_at(piece.centre));
  if (board.grid.has_named_squares() &&
      (piece.square() || (piece.needs == Needs::Land && board.land.box().contains(piece.centre))))
    out["square"] = square.name();
  if (board.grid.has_sectors()) out["sector"] = (square.row * board.grid.columns) + square.column + 1;
  out["value"] = piece.value;
  add_place(out, piece.centre, board);
  out["angle"] = json_number(piece.faces());
  out["outline"] = reported_points(*piece.outline, board);
  if (piece.crowded) out["crowded"] = true;
  if (piece.is_centrepiece()) out["central"] = true;
  if (piece.blocks_sight) out["blocks-sight"] = true;
  return out;
}

JsonOut reported(const Route& route, const Board& board) {
  JsonOut out{{"kind", route.kind->id}, {"width", json_number(route.width)}};
  out["points"] = reported_points(*route.points, board);
  return out;
}

JsonOut reported(const Crossing& crossing, const Board& board) {
  JsonOut out;
  out["kind"] = crossing.kind;
  add_place(out, crossing.centre, board);
  return out;
}

template <typename Item>
JsonOut reported_list(const std::vector<Item>& items, const Board& board) {
  JsonOut list = JsonOut::array();
  for (const Item& item : items) list.push_back(reported(item, board));
  return list;
}

/// Each owned piece is listed by itself, so that a script can count them.
JsonOut reported_pieces(const Board& board) {
  std::vector<Piece> parts;
  for (const Piece& piece : board.pieces) std::ranges::move(parts_of(piece), std::back_inserter(parts));
  return reported_list(parts, board);
}

JsonOut reported(const Suggestion& suggestion, const Board& board, const RuleTables& rules) {
  JsonOut changes = JsonOut::array();
  for (const Change& change : suggestion.changes) {
    if (change.at) {
      changes.push_back({{"to", code_of(change.to, rules)}});
      add_place(changes.back(), *change.at, board);
      continue;
    }
    changes.push_back({{"square", change.square.name()},
                       {"from", code_of(contents_of(board, change.square), rules)},
                       {"to", code_of(change.to, rules)}});
    if (suggestion.is_exchange(changes.size() - 1)) changes.back()["move"] = true;
  }
  JsonOut out{{"changes", changes}, {"scores", reported(score_after(board, rules, suggestion))}};
  if (suggestion.is_move()) out["move"] = true;
  return out;
}

JsonOut reported_grid(const Board& board, const RuleTables& rules) {
  JsonOut grid = JsonOut::array();
  for (const Square square : board.grid.squares()) {
    if (square.column == 0) grid.push_back(JsonOut::array());
    grid.back().push_back(code_of(contents_of(board, square), rules));
  }
  return grid;
}

JsonOut reported_facts(const Plan& plan) {
  JsonOut facts = JsonOut::object();
  for (const Fact& fact : plan.info().facts) {
    const auto found = plan.facts.find(fact.key);
    if (found == plan.facts.end()) continue;
    std::visit([&](const auto& value) { facts[fact.key] = value; }, found->second);
    if (const std::optional<double> number = plan.fact_as<double>(fact.key)) facts[fact.key] = json_number(*number);
  }
  return facts;
}

JsonOut reported_shares(const Plan& plan) {
  JsonOut shares = JsonOut::object();
  for (const Half half : kHalves)
    shares[std::string(name_of(half))] = json_number(std::round(share_of(half, plan) * 1e4) / 1e4);
  return shares;
}

JsonOut reported(const Plan& plan) {
  constexpr std::size_t kMostMembers = 20;
  const Board& board = plan.board;
  const PlanStatus status = status_of(plan);
  JsonOut out = json_object(kMostMembers);
  out["system"] = plan.info().id;
  out["seed"] = plan.seed ? JsonOut(*plan.seed) : JsonOut();
  out["table"] = json_table(board.table_size());
  out["facts"] = reported_facts(plan);
  if (board.grid.has_squares()) out["grid"] = reported_grid(board, plan.rules());
  out["scores"] = status.has_points ? reported(status.scores) : JsonOut();
  if (!status.has_points)
    out[plan.info().measure == Measure::OpenWater ? "open-water" : "covered"] = reported_shares(plan);
  if (status.cover) {
    out["hard-cover"] = reported(status.cover->hard);
    out["soft-cover"] = reported(status.cover->soft);
  }
  out["pieces"] = reported_pieces(board);
  out["routes"] = reported_list(whole_routes(board), board);
  out["crossings"] = reported_list(board.crossings, board);
  if (const std::optional<Shore> shore = board.shore()) add_coast(out, board, *shore);
  if (!board.zones.empty()) out["zones"] = reported_list(board.zones, board);
  add_objectives(out, board, board.table().corner());
  if (!plan.rule_set->house_rules.empty()) out["house-rules"] = true;
  if (plan.table_number > 0) out["table-number"] = plan.table_number;
  // Sentences in JSON give inches, as its numbers do.
  const std::vector<std::string> effects = board.unit == Unit{} ? plan.effects() : only_in_unit(plan, {}).effects();
  if (!effects.empty()) out["effects"] = effects;
  if (status.next) out["unfinished"] = true;
  return out;
}

}  // namespace

std::string board_json(const Plan& plan) { return on_one_line(reported(plan)); }

std::string board_json(const Plan& plan, const std::vector<Suggestion>& suggestions) {
  JsonOut out = reported(plan);
  JsonOut& list = out["suggestions"] = JsonOut::array();
  for (const Suggestion& suggestion : suggestions) list.push_back(reported(suggestion, plan.board, plan.rules()));
  return on_one_line(out);
}

std::string rule_sets_json() {
  JsonOut list = JsonOut::array();
  for (const Shared<RuleSet>& rule_set : rule_sets()) {
    JsonOut options = JsonOut::array();
    for (const Option& option : rule_set->info.options) {
      options.push_back({{"key", option.key}, {"default", option.default_value}, {"values", option.values}});
    }
    list.push_back({{"id", rule_set->info.id}, {"name", rule_set->info.name}, {"options", options}});
  }
  return on_one_line(list);
}

std::string odds_json(const Odds& odds) {
  // The last places of a sum of many chances are rounding, and would differ between compilers.
  const auto tidy = [](double value) { return json_number(std::round(value * 1e10) / 1e10); };
  JsonOut within = JsonOut::array();
  for (const double chance : odds.within) within.push_back(tidy(chance));
  return on_one_line({{"mean-half", tidy(odds.mean_half)}, {"within", within}});
}

std::string sight_json(const Sight& sight) {
  const auto tidy = [](double value) { return json_number(std::round(value * 1e8) / 1e8); };
  JsonOut sheltered = JsonOut::object();
  for (const Half half : kHalves) sheltered[std::string(name_of(half))] = tidy(sight.shelter_of(half));
  return on_one_line({{"coverage", tidy(sight.coverage)}, {"open", tidy(sight.open)}, {"sheltered", sheltered}});
}

std::string check_json(const Plan& plan) {
  JsonOut findings = JsonOut::array();
  for (const Finding& finding : findings_on(only_in_unit(plan, {})))
    findings.push_back({{"id", id_of(finding.check)}, {"text", finding.text}});
  return on_one_line({{"findings", findings}});
}

}  // namespace terrain
