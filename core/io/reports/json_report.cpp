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

namespace terrain {
namespace {

JsonOut reported(const Scores& scores) {
  return {{"top", scores.top}, {"bottom", scores.bottom}, {"left", scores.left}, {"right", scores.right}};
}

/// Reports measure from the corner of the whole table.
Point on_table(Point place, const Board& board) {
  return board.coast ? rounded(place - board.table().corner()) : place;
}

JsonRecord& add_points(JsonRecord& out, std::string_view key, const std::vector<Point>& points, const Board& board) {
  return board.coast ? out.add_points(key, rounded(moved(points, board.table().corner() * -1)))
                     : out.add_points(key, points);
}

JsonRecord& add_place(JsonRecord& out, Point place, const Board& board) {
  return out.add_number("x", on_table(place, board).x).add_number("y", on_table(place, board).y);
}

JsonRecord reported(const Zone& zone, const Board& board) {
  JsonRecord out;
  out.add_text("name", zone.name);
  if (zone.shape == Zone::Shape::Strip) out.add_text("edge", name_of(zone.edge)).add_number("depth", zone.depth);
  return add_points(out, "outline", board.outline_of(zone), board);
}

void add_coast(JsonRecord& out, const Board& board, const Shore& shore) {
  const Point corner = on_table({}, board);
  out.add("land", {{"x", json_number(corner.x)},
                   {"y", json_number(corner.y)},
                   {"width", json_number(board.land.width)},
                   {"height", json_number(board.land.height)}});
  JsonRecord sea;
  out.add_written("regions", "[" + add_points(sea.add_text("kind", "sea"), "outline", shore.sea(), board).text() + "]");
}

JsonRecord reported(const Piece& piece, const Board& board) {
  JsonRecord out;
  out.add_text("kind", piece.kind).add_text("name", piece.name);
  const Square square = board.home_of(piece).value_or(board.square_at(piece.centre));
  if (board.grid.has_named_squares() &&
      (piece.square() || (piece.needs == Needs::Land && board.land.box().contains(piece.centre))))
    out.add_text("square", square.name());
  if (board.grid.has_sectors()) out.add_number("sector", (square.row * board.grid.columns) + square.column + 1);
  add_place(out.add_number("value", piece.value), piece.centre, board);
  add_points(out.add_number("angle", piece.faces()), "outline", *piece.outline, board);
  if (piece.crowded) out.add_written("crowded", "true");
  if (piece.is_centrepiece()) out.add_written("central", "true");
  if (piece.blocks_sight) out.add_written("blocks-sight", "true");
  return out;
}

JsonRecord reported(const Route& route, const Board& board) {
  JsonRecord out;
  add_points(out.add_text("kind", route.kind->id).add_number("width", route.width), "points", *route.points, board);
  return out;
}

JsonRecord reported(const Crossing& crossing, const Board& board) {
  JsonRecord out;
  add_place(out.add_text("kind", crossing.kind), crossing.centre, board);
  return out;
}

template <typename Item>
std::string reported_list(const std::vector<Item>& items, const Board& board) {
  std::string list = "[";
  for (const Item& item : items) list.append(list.size() > 1 ? "," : "").append(reported(item, board).text());
  return list += ']';
}

/// Each owned piece is listed by itself, so that a script can count them.
std::string reported_pieces(const Board& board) {
  if (std::ranges::none_of(board.pieces, [](const Piece& piece) { return piece.parts.has_value(); }))
    return reported_list(board.pieces, board);
  std::vector<Piece> parts;
  for (const Piece& piece : board.pieces) std::ranges::move(parts_of(piece), std::back_inserter(parts));
  return reported_list(parts, board);
}

JsonOut reported(const Suggestion& suggestion, const Board& board, const RuleTables& rules) {
  JsonOut changes = JsonOut::array();
  for (const Change& change : suggestion.changes) {
    if (change.at) {
      changes.push_back({{"to", code_of(change.to, rules)},
                         {"x", json_number(on_table(*change.at, board).x)},
                         {"y", json_number(on_table(*change.at, board).y)}});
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

JsonRecord reported(const Plan& plan) {
  const Board& board = plan.board;
  const PlanStatus status = status_of(plan);
  JsonRecord out;
  out.add_text("system", plan.info().id).add_written("seed", plan.seed ? std::to_string(*plan.seed) : "null");
  out.add("table", json_table(board.table_size())).add("facts", reported_facts(plan));
  if (board.grid.has_squares()) out.add("grid", reported_grid(board, plan.rules()));
  out.add("scores", status.has_points ? reported(status.scores) : JsonOut());
  if (!status.has_points)
    out.add(plan.info().measure == Measure::OpenWater ? "open-water" : "covered", reported_shares(plan));
  if (status.cover) out.add("hard-cover", reported(status.cover->hard)).add("soft-cover", reported(status.cover->soft));
  out.add_written("pieces", reported_pieces(board))
      .add_written("routes",
                   board.coast ? reported_list(whole_routes(board), board) : reported_list(board.routes, board));
  out.add_written("crossings", reported_list(board.crossings, board));
  if (const std::optional<Shore> shore = board.shore()) add_coast(out, board, *shore);
  if (!board.zones.empty()) out.add_written("zones", reported_list(board.zones, board));
  JsonOut markers = JsonOut::object();
  add_objectives(markers, board, board.table().corner());
  for (const auto& marker : markers.items()) out.add(marker.key(), marker.value());
  if (!plan.rule_set->house_rules.empty()) out.add("house-rules", true);
  if (plan.table_number > 0) out.add("table-number", plan.table_number);
  if (const std::vector<std::string> effects = plan.effects(); !effects.empty()) out.add("effects", effects);
  if (status.next) out.add("unfinished", true);
  return out;
}

}  // namespace

std::string board_json(const Plan& plan) { return reported(plan).text(); }

std::string board_json(const Plan& plan, const std::vector<Suggestion>& suggestions) {
  JsonOut list = JsonOut::array();
  for (const Suggestion& suggestion : suggestions) list.push_back(reported(suggestion, plan.board, plan.rules()));
  return reported(plan).add("suggestions", list).text();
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
  for (const Finding& finding : findings_on(plan))
    findings.push_back({{"id", id_of(finding.check)}, {"text", finding.text}});
  return on_one_line({{"findings", findings}});
}

}  // namespace terrain
