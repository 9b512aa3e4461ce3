#include "core/batch/board_search.h"

#include <fmt/format.h>
#include <algorithm>
#include "core/analysis/balance/standing.h"
#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/play/choices_by_hand.h"
#include "core/play/stepping.h"

namespace terrain {
namespace {

std::string as_id(std::string_view words) {
  std::string id = lower_case(trimmed(words));
  std::erase(id, ',');
  std::ranges::replace(id, ' ', '-');
  return id;
}

bool is_or_looks_like(const PieceType& type, std::string_view id) {
  return type.id == id || type.art == id || as_id(type.name) == id;
}

bool can_be_had(const PieceType& type, const RuleTables& rules) { return !rules.has_collection || type.owned > 0; }

std::string piece_id(std::string_view words, const RuleTables& rules) {
  std::string id = as_id(words);
  std::vector<std::string> ids;
  for (const TerrainKind& kind : rules.kinds) {
    ids.push_back(kind.id);
    if (kind.id != id && as_id(kind.name) != id && as_id(kind.code) != id) continue;
    if (std::ranges::none_of(kind.types,
                             [&rules](const std::string& type) { return can_be_had(rules.type(type), rules); }))
      throw ChoiceError(fmt::format("Nothing can match: the collection has no {}.", kind.name));
    return kind.id;
  }
  if (std::ranges::any_of(rules.types,
                          [&](const PieceType& type) { return can_be_had(type, rules) && is_or_looks_like(type, id); }))
    return id;
  throw ChoiceError(
      fmt::format("Nothing can match: there is no {} here. Name a piece, or {}.", in_quotes(words), listed(ids, "or")));
}

void add_scenario(BoardFilter& wanted, std::string_view name, const RuleTables& rules) {
  const auto scenario = std::ranges::find(scenarios(), as_id(name), &Scenario::id);
  std::vector<std::string> ids;
  for (const Scenario& each : scenarios()) ids.push_back(each.id);
  if (scenario == scenarios().end())
    throw ChoiceError(in_quotes(name) + " is not a scenario. Choose " + listed(ids, "or") + ".");
  wanted.least_structures = std::max(wanted.least_structures, scenario->structures);
  if (!scenario->piece.empty()) wanted.pieces.push_back(piece_id(scenario->piece, rules));
  if (!scenario->reminder.empty()) wanted.reminders.emplace_back(scenario->reminder);
}

void add_shape(BoardFilter& wanted, const std::string& kind, std::string_view shape, const Plan& blank) {
  std::vector<std::string> shapes{"any", std::string(kNone)};
  for (const Choice& choice : route_shapes(blank, kind)) {
    if (choice.id != kNone) shapes.push_back(choice.id);
  }
  if (std::ranges::count(shapes, shape) == 0)
    throw ChoiceError(fmt::format("{} is not a shape of {}. Choose {}.", in_quotes(shape), kind, listed(shapes, "or")));
  wanted.shapes[kind] = shape;
}

void add_test(BoardFilter& wanted, const std::string& test, const Plan& blank) {
  const std::size_t sign = test.find('=');
  const std::string topic(trimmed(std::string_view(test).substr(0, sign)));
  const std::string_view value = sign == std::string::npos ? "" : trimmed(std::string_view(test).substr(sign + 1));
  const int number = whole_number_in(value, 0, 1000);
  const bool is_number = parse_number(value) == number;
  if (test == "even") {
    wanted.even = true;
  } else if (topic == "has") {
    wanted.pieces.push_back(piece_id(value, blank.rules()));
  } else if (topic == "scenario") {
    add_scenario(wanted, value, blank.rules());
  } else if (std::ranges::count(default_rule_set()->info.routes, topic) +
                 std::ranges::count(blank.info().routes, topic) >
             0) {
    add_shape(wanted, topic, value, blank);
  } else if (topic == "structures>" && is_number) {
    wanted.least_structures = std::max(wanted.least_structures, number);
  } else if (topic == "structures<" && is_number) {
    wanted.most_structures = std::min(wanted.most_structures.value_or(number), number);
  } else {
    throw ChoiceError(
        in_quotes(test) +
        " is not a test. Use even, has=KIND, structures>=N, structures<=N, road=SHAPE, river=SHAPE or scenario=NAME.");
  }
}

bool is_structure(const PieceType& type) { return type.building || type.takes_road; }

/// No board has more than this.
int most_structures_of(const Plan& blank) {
  const RuleTables& rules = blank.rules();
  int most = 0;
  for (const PieceType& type : rules.types)
    most += is_structure(type) ? type.owned.value_or(rules.has_collection ? 0 : 100) : 0;
  if (!blank.board.grid.has_squares()) return most;
  int red_cards = 0;
  for (const CardGroup& group : blank.deck().groups)
    red_cards += rules.find_table(group.result) != nullptr ? static_cast<int>(group.cards.size()) : 0;
  return std::min(most, 2 * red_cards);
}

}  // namespace

BoardFilter filter_from(const std::vector<std::string>& tests, const BoardSettings& settings) {
  const Plan blank = new_plan(settings, 0);
  BoardFilter wanted;
  for (const std::string& test : tests) add_test(wanted, test, blank);
  if (wanted.even && !judge(blank).limits_gaps())
    throw ChoiceError("Nothing can match: this rule set has no points, so no board is even or uneven.");
  const int most = std::min(most_structures_of(blank), wanted.most_structures.value_or(1000));
  if (wanted.least_structures > most)
    throw ChoiceError(
        fmt::format("Nothing can match: {} or more structures are asked for, and there can be at most {}.",
                    wanted.least_structures, most));
  for (const auto& [kind, shape] : wanted.shapes) {
    const std::string_view settled = blank.fact(kind);
    if (!settled.empty() && (shape == "any" ? settled == kNone : settled != shape))
      throw ChoiceError(fmt::format("Nothing can match: the options have set the {} to {}.", kind, settled));
  }
  return wanted;
}

bool matches(const Plan& plan, const BoardFilter& wanted) {
  const Board& board = plan.board;
  const RuleTables& rules = plan.rules();
  if (wanted.even && !judge(plan).is_even()) return false;
  for (const auto& [kind, shape] : wanted.shapes) {
    const bool is_there = board.has_route(kind);
    if (shape == "any" || shape == kNone ? is_there != (shape == "any") : plan.fact(kind) != shape) return false;
  }
  const std::ptrdiff_t structures = std::ranges::count_if(
      board.pieces, [&rules](const Piece& piece) { return is_structure(rules.type(piece.type)); });
  if (structures < wanted.least_structures || (wanted.most_structures && structures > *wanted.most_structures))
    return false;
  return std::ranges::all_of(wanted.pieces, [&](const std::string& id) {
    return std::ranges::any_of(board.pieces, [&](const Piece& piece) {
      return rules.find_kind(id) != nullptr ? piece.kind == id : is_or_looks_like(rules.type(piece.type), id);
    });
  });
}

BoardSearch::BoardSearch(BoardSettings settings, BoardFilter wanted, Seed first)
    : settings_(std::move(settings)), wanted_(std::move(wanted)), seed_(first) {
  settings_.own_dice = false;
}

bool BoardSearch::skip_if_without(const std::vector<std::string>& routes) {
  Plan plan = new_plan(settings_, seed_);
  const auto is_open = [&plan](const std::string& kind) { return plan.fact(kind).empty(); };
  while (plan.board.pieces.empty() && std::ranges::any_of(routes, is_open)) {
    const std::optional<Prompt> prompt = next_prompt(plan);
    if (!prompt) break;
    plan = answer_from_seed(std::move(plan), *prompt);
  }
  const auto is_left_out = [&plan](const std::string& kind) {
    return plan.option_or(kind, kNone) != kNone && plan.fact(kind) == kNone;
  };
  if (std::ranges::none_of(routes, is_left_out)) return false;
  ++seed_;
  return true;
}

Plan BoardSearch::next(const Watcher& watcher) {
  for (int missed = 0; missed < kPatience; ++missed) {
    if (watcher) watcher(missed);
    Plan plan = finish_from_seed(new_plan(settings_, seed_++));
    if (!matches(plan, wanted_)) continue;
    for (const std::string& reminder : plan.board.coast ? std::vector<std::string>() : wanted_.reminders)
      plan.notes += (plan.notes.empty() ? "" : " ") + reminder;
    return plan;
  }
  throw ChoiceError(fmt::format(
      "None of {} seeds in a row gave such a board, so there is likely to be none. Ask for less.", kPatience));
}

}  // namespace terrain
