#include "core/io/reports/json_report.h"

#include "core/base/text.h"
#include "core/io/json/json_writing.h"
#include "core/placement/square_placement.h"
#include "core/play/status.h"
#include "core/play/stepping.h"
#include "core/rule_sets/registry.h"

namespace terrain {
namespace {

JsonOut reported(const Scores& scores) {
  return {{"top", scores.top}, {"bottom", scores.bottom}, {"left", scores.left}, {"right", scores.right}};
}

JsonOut reported(const Piece& piece, const Board& board) {
  JsonOut out = JsonOut::object();
  out["kind"] = piece.kind;
  out["name"] = piece.name;
  const Square square = board.home_of(piece).value_or(board.square_at(piece.centre));
  if (board.grid.has_squares()) out["square"] = square.name();
  if (board.grid.sectors) out["sector"] = (square.row * board.grid.columns) + square.column + 1;
  out["value"] = piece.value;
  out["x"] = json_number(piece.centre.x);
  out["y"] = json_number(piece.centre.y);
  out["angle"] = json_number(piece.entrance ? piece.entrance->faces : piece.turn);
  out["outline"] = json_points(*piece.outline);
  if (piece.crowded) out["crowded"] = true;
  if (piece.central) out["central"] = true;
  if (piece.blocks_sight) out["blocks-sight"] = true;
  return out;
}

JsonOut reported(const Route& route) {
  JsonOut out{{"kind", route.kind}, {"width", json_number(route.width)}};
  out["points"] = json_points(*route.points);
  return out;
}

JsonOut reported(const Crossing& crossing) {
  return {{"kind", crossing.kind}, {"x", json_number(crossing.centre.x)}, {"y", json_number(crossing.centre.y)}};
}

template <typename Item>
JsonOut reported_list(const std::vector<Item>& items) {
  JsonOut list = JsonOut::array();
  for (const Item& item : items) list.push_back(reported(item));
  return list;
}

JsonOut reported(const Suggestion& suggestion, const Board& board, const RuleTables& rules) {
  JsonOut changes = JsonOut::array();
  for (const Change& change : suggestion.changes) {
    if (change.at) {
      changes.push_back(
          {{"to", code_of(change.to, rules)}, {"x", json_number(change.at->x)}, {"y", json_number(change.at->y)}});
      continue;
    }
    changes.push_back({{"square", change.square.name()},
                       {"from", code_of(contents_of(board, change.square), rules)},
                       {"to", code_of(change.to, rules)}});
    if (suggestion.move) changes.back()["move"] = true;
  }
  JsonOut out{{"changes", changes}, {"scores", reported(score_after(board, rules, suggestion))}};
  if (suggestion.move) out["move"] = true;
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
  for (const Fact& fact : system_of(plan).about().facts) {
    const std::string_view value = plan.fact(fact.key);
    if (value.empty()) continue;
    facts[fact.key] = value;
    if (fact.type == Fact::Type::Number) facts[fact.key] = json_number(parse_number(value).value_or(0));
    if (fact.type == Fact::Type::Flag) facts[fact.key] = value == "true";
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
  const Board& board = plan.board;
  const System& system = system_of(plan);
  const PlanStatus status = status_of(plan);
  JsonOut pieces = JsonOut::array();
  for (const Piece& piece : board.pieces) pieces.push_back(reported(piece, board));

  JsonOut out = JsonOut::object();
  // The members are a list of pairs with constant keys, which growing would copy whole.
  constexpr std::size_t kMembers = 16;
  out.get_ref<JsonOut::object_t&>().reserve(kMembers);
  out["system"] = plan.system;
  out["seed"] = plan.seed ? JsonOut(*plan.seed) : JsonOut();
  out["table"] = json_table(board.table);
  out["facts"] = reported_facts(plan);
  if (board.grid.has_squares()) out["grid"] = reported_grid(board, system.rules());
  out["scores"] = status.has_points ? reported(status.scores) : JsonOut();
  if (!status.has_points)
    out[system.about().measure == Measure::OpenWater ? "open-water" : "covered"] = reported_shares(plan);
  if (status.hard_cover) out["hard-cover"] = reported(*status.hard_cover);
  if (status.soft_cover) out["soft-cover"] = reported(*status.soft_cover);
  out["pieces"] = std::move(pieces);
  out["routes"] = reported_list(board.routes);
  out["crossings"] = reported_list(board.crossings);
  add_markers(out, board);
  if (!plan.custom->house_rules.empty()) out["house-rules"] = true;
  if (plan.table_number > 0) out["table-number"] = plan.table_number;
  if (const std::vector<std::string> effects = system.effects(plan); !effects.empty()) out["effects"] = effects;
  if (status.next) out["unfinished"] = true;
  return out;
}

}  // namespace

std::string board_json(const Plan& plan) { return on_one_line(reported(plan)); }

std::string board_json(const Plan& plan, const std::vector<Suggestion>& suggestions) {
  JsonOut out = reported(plan);
  out["suggestions"] = JsonOut::array();
  for (const Suggestion& suggestion : suggestions) {
    out["suggestions"].push_back(reported(suggestion, plan.board, system_of(plan).rules()));
  }
  return on_one_line(out);
}

std::string rule_sets_json() {
  JsonOut list = JsonOut::array();
  for (const System* system : rule_sets()) {
    JsonOut options = JsonOut::array();
    for (const Option& option : system->about().options) {
      options.push_back({{"key", option.key}, {"default", option.usual}, {"values", option.values}});
    }
    list.push_back({{"id", system->about().id}, {"name", system->about().name}, {"options", options}});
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

}  // namespace terrain
