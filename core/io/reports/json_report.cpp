#include "core/io/reports/reports.h"

#include <fmt/format.h>
#include <algorithm>
#include "core/analysis/sides/side_words.h"
#include "core/analysis/table_check.h"
#include "core/io/json/json_text.h"
#include "core/placement/pieces/square_placement.h"
#include "core/placement/placer/outline.h"
#include "core/placement/routes_and_shore/shore_shaping.h"
#include "core/play/stepping/stepping.h"
#include "core/rule_sets/registry.h"
#include "core/transaction/transaction.h"

namespace terrain {
namespace {

/// An empty object with room for so many members. One that outgrows its room copies all that is in it.
JsonOut json_object(std::size_t members) {
  JsonOut::object_t object;
  object.reserve(members);
  return object;
}

JsonOut json_table(TableSize table) {
  return {{"width", json_number(table.width)}, {"height", json_number(table.height)}};
}

JsonOut reported(const Scores& scores, double whole = 1) {
  JsonOut out = json_object(kHalves.size());
  for (const Half half : kHalves) out[std::string(name_of(half))] = json_number(scores.of(half) / whole);
  return out;
}

/// Reports measure from the corner of the whole table.
Point on_table(Point place, const Board& board) {
  return board.coast ? rounded(place - board.table().corner()) : place;
}

/// A board holds lengths in hundredths, and whole numbers are much quicker to write than others.
void append_length(std::string& text, Inches length) {
  const long hundredths = std::lround(std::abs(length) * 100);
  if (length < 0) text += '-';
  text += fmt::format_int(hundredths / 100).c_str();
  if (hundredths % 100 != 0) text.append({'.', static_cast<char>('0' + (hundredths / 10 % 10))});
  if (hundredths % 10 != 0) text += static_cast<char>('0' + (hundredths % 10));
}

/// Points are most of a report, and nlohmann/json is slow to hold and to write them. So a list of them is written here
/// as a string, and `report_text` takes its quotes off.
JsonOut reported_points(const std::vector<Point>& points, const Board& board) {
  std::string text = "[";
  for (const Point point : points) {
    const Point at = on_table(point, board);
    append_length(text += text.size() > 1 ? ",[" : "[", at.x);
    append_length(text += ',', at.y);
    text += ']';
  }
  return text + ']';
}

/// A quote in a string is escaped, so only a key can be taken for one of these.
std::string report_text(const JsonOut& report) {
  std::string text = on_one_line(report);
  for (const std::string_view start : {R"("outline":"[)", R"("points":"[)"}) {
    for (std::size_t at = text.find(start); at != std::string::npos; at = text.find(start, at + 1)) {
      text.erase(text.find('"', at + start.size()), 1);
      text.erase(at + start.size() - 2, 1);
    }
  }
  return text;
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
  constexpr std::size_t kMostMembers = 12;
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
  out["height"] = json_number(piece.traits.height);
  out["outline"] = reported_points(*piece.outline, board);
  if (piece.wants_room()) out["crowded"] = true;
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
  JsonOut list = JsonOut::array();
  for (const Piece& piece : board.pieces) {
    if (!piece.parts) list.push_back(reported(piece, board));
    for (const Piece& part : piece.parts ? parts_of(piece) : std::vector<Piece>())
      list.push_back(reported(part, board));
  }
  return list;
}

/// Lists what each edit of a suggestion does to a square or a piece. An exchange or a swap is two changes.
struct ChangeLister {
  const Board& board;
  const RuleTables& rules;
  JsonOut changes = JsonOut::array();

  void operator()(const FillSquare& fill) {
    changes.push_back({{"square", fill.square.name()},
                       {"from", code_of(contents_of(board, fill.square), rules)},
                       {"to", code_of(fill.contents, rules)}});
  }
  void operator()(const ExchangeSquares& exchange) {
    const auto [first, second] = std::minmax(exchange.from, exchange.to);
    for (const auto& [square, source] : {std::pair{first, second}, {second, first}}) {
      (*this)(FillSquare{square, contents_of(board, source)});
      changes.back()["move"] = true;
    }
  }
  void operator()(const AddPiece& add) {
    changes.push_back({{"to", code_of({add.choice}, rules)}});
    add_place(changes.back(), add.at, board);
  }
  void operator()(const MovePiece& move) {
    const Piece& piece = *board.find(move.id);
    (*this)(AddPiece{{piece.kind, ""}, move.to});
    add_place(changes.back()["moved-from"], piece.centre, board);
    changes.back()["move"] = true;
  }
  void operator()(SwapPieces swap) {
    (*this)(MovePiece{swap.one, board.find(swap.other)->centre});
    (*this)(MovePiece{swap.other, board.find(swap.one)->centre});
  }
  /// A fix for the scores has no other edits.
  template <typename Other>
  void operator()(const Other& /*edit*/) {}
};

JsonOut reported(const TriedFix& fix, const Plan& plan) {
  ChangeLister lister{plan.board, plan.rules()};
  for (const BoardEdit& edit : fix.suggestion.edits) std::visit(lister, edit);
  JsonOut out{{"changes", lister.changes}, {"scores", reported(score(fix.result.board))}};
  if (fix.suggestion.is_move()) out["move"] = true;
  return out;
}

JsonOut reported(const Sides& sides) {
  JsonOut measures = JsonOut::array();
  for (const Comparison& each : sides.comparisons) {
    JsonOut values = JsonOut::object();
    for (std::size_t side = 0; side < 2; ++side) {
      const double value = each.values.at(side);
      values[sides.starts.at(side).name] =
          value < SideWalks::kLongest ? json_number(std::round(value * 1e4) / 1e4) : JsonOut();
    }
    measures.push_back({{"id", id_of(each.measure)}, {"values", values}, {"even", each.is_even()}});
  }
  const std::optional<std::size_t> side = sides.favoured();
  JsonOut out{{"favoured", side ? JsonOut(sides.starts.at(*side).name) : JsonOut()}, {"measures", measures}};
  if (sides.is_raid) out["raid"] = true;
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

JsonOut reported(const Plan& plan) {
  constexpr std::size_t kMostMembers = 20;
  const Board& board = plan.board;
  JsonOut out = json_object(kMostMembers);
  out["system"] = plan.info().id;
  out["seed"] = plan.seed ? JsonOut(*plan.seed) : JsonOut();
  out["table"] = json_table(board.table_size());
  out["facts"] = reported_facts(plan);
  if (board.grid.has_squares()) out["grid"] = reported_grid(board, plan.rules());
  out["scores"] = plan.info().has_points() ? reported(score(board)) : JsonOut();
  for (const Tally& tally : judge(plan).tallies) {
    constexpr std::array kKeys{"scores", "hard-cover", "soft-cover", "covered", "open-water"};
    out[kKeys.at(static_cast<std::size_t>(tally.counted))] =
        reported(tally.figures, tally.counted >= Counted::CoveredGround ? kWholeShare : 1);
  }
  out["pieces"] = reported_pieces(board);
  out["routes"] = reported_list(whole_routes(board), board);
  out["crossings"] = reported_list(board.crossings, board);
  if (const std::optional<Shore> shore = board.shore()) add_coast(out, board, *shore);
  if (!board.zones.empty()) out["zones"] = reported_list(board.zones, board);
  for (const Objective& each : board.objectives)
    add_place(out["objectives"].emplace_back(JsonOut{{"name", each.name}}), rounded(each.at), board);
  if (!plan.rule_set->house_rules.empty()) out["house-rules"] = true;
  if (plan.table_number > 0) out["table-number"] = plan.table_number;
  // Sentences in JSON give inches, as its numbers do.
  const std::vector<std::string> effects = board.unit == Unit{} ? plan.effects() : only_in_unit(plan, {}).effects();
  if (!effects.empty()) out["effects"] = effects;
  if (next_prompt(plan)) out["unfinished"] = true;
  return out;
}

}  // namespace

std::string board_json(const Plan& plan) { return report_text(reported(plan)); }

std::string board_json(const Plan& plan, const std::vector<TriedFix>& fixes) {
  JsonOut out = reported(plan);
  JsonOut& list = out["suggestions"] = JsonOut::array();
  for (const TriedFix& fix : fixes) list.push_back(reported(fix, plan));
  return report_text(out);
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

std::string sight_json(const LineOfSight& line) {
  return on_one_line({{"distance", json_number(rounded(line.distance))},
                      {"clear", !line.blocked_at},
                      {"blocked-by", line.blocked_by != nullptr ? JsonOut(line.blocked_by->name) : JsonOut()}});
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
  const std::optional<Sides> sides = sides_of(plan);
  return on_one_line({{"findings", findings}, {"sides", sides ? reported(*sides) : JsonOut()}});
}

}  // namespace terrain
