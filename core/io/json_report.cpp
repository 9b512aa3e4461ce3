#include "core/io/json_report.h"

#include "core/io/json_writing.h"
#include "core/layout/arrange.h"
#include "core/play/steps.h"
#include "core/systems/systems.h"

namespace terrain {
namespace {

JsonOut reported(const Scores& scores) {
  return {{"top", scores.top}, {"bottom", scores.bottom}, {"left", scores.left}, {"right", scores.right}};
}

JsonOut reported(const Piece& piece) {
  JsonOut out = JsonOut::object();
  out["kind"] = piece.kind;
  out["name"] = piece.name;
  if (piece.square) out["square"] = piece.square->name();
  out["value"] = piece.value;
  out["x"] = json_number(piece.centre.x);
  out["y"] = json_number(piece.centre.y);
  out["angle"] = json_number(piece.entrance ? piece.entrance->faces : piece.turn);
  out["outline"] = json_points(*piece.outline);
  if (piece.crowded) out["crowded"] = true;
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

JsonOut reported(const Suggestion& suggestion, const Board& board, const Rules& rules) {
  JsonOut changes = JsonOut::array();
  for (const Change& change : suggestion.changes) {
    changes.push_back({{"square", change.square.name()},
                       {"from", code_of(contents_of(board, change.square), rules)},
                       {"to", code_of(change.to, rules)}});
    if (suggestion.move) changes.back()["move"] = true;
  }
  JsonOut out{{"changes", changes}, {"scores", reported(score_after(board, rules, suggestion))}};
  if (suggestion.move) out["move"] = true;
  return out;
}

JsonOut reported(const Plan& plan) {
  const Board& board = plan.board;
  const Rules& rules = system_of(plan).rules();
  JsonOut grid = JsonOut::array();
  for (const Square square : board.grid.squares()) {
    if (square.column == 0) grid.push_back(JsonOut::array());
    grid.back().push_back(code_of(contents_of(board, square), rules));
  }
  JsonOut facts = JsonOut::object();
  for (const RouteKind& route : system_of(plan).about().routes) {
    if (const auto fact = plan.facts.find(route.id); fact != plan.facts.end()) facts[route.id] = fact->second;
  }
  JsonOut out = JsonOut::object();
  // The members are a list of pairs with constant keys, which growing would copy whole.
  constexpr std::size_t kMembers = 12;
  out.get_ref<JsonOut::object_t&>().reserve(kMembers);
  out["system"] = plan.system;
  out["seed"] = plan.seed ? JsonOut(*plan.seed) : JsonOut();
  out["table"] = json_table(board.table);
  out["facts"] = std::move(facts);
  out["grid"] = std::move(grid);
  out["scores"] = reported(score(board));
  out["pieces"] = reported_list(board.pieces);
  out["routes"] = reported_list(board.routes);
  out["crossings"] = reported_list(board.crossings);
  if (next_prompt(plan)) out["unfinished"] = true;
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

std::string systems_json() {
  JsonOut list = JsonOut::array();
  for (const System* system : systems()) {
    JsonOut options = JsonOut::array();
    for (const Option& option : system->about().options) {
      options.push_back({{"key", option.key}, {"default", option.usual}, {"values", option.values}});
    }
    list.push_back({{"id", system->about().id}, {"name", system->about().name}, {"options", options}});
  }
  return on_one_line(list);
}

}  // namespace terrain
