#include "core/batch/board_search.h"

#include <fmt/format.h>
#include <algorithm>
#include "core/analysis/balance/standing.h"
#include "core/analysis/sides/sides.h"
#include "core/base/errors.h"
#include "core/base/find.h"
#include "core/base/text.h"
#include "core/batch/seed_run.h"
#include "core/placement/pieces/dressing.h"
#include "core/plan/coast_options.h"
#include "core/plan/scenario_needs.h"
#include "core/play/actions.h"
#include "core/play/advice/balancing.h"
#include "core/play/edits/choices_by_hand.h"
#include "core/play/set_up/change_settings.h"
#include "core/play/stepping/stepping.h"
#include "core/transaction/transaction.h"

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

bool can_be_had(const PieceType& type, const RuleTables& rules) {
  return !rules.has_collection || type.in_collection > 0;
}

std::string piece_id(std::string_view words, const RuleTables& rules) {
  std::string id = as_id(words);
  for (const TerrainKind& kind : rules.kinds) {
    if (kind.id != id && as_id(kind.name) != id && as_id(kind.code) != id) continue;
    if (std::ranges::none_of(kind.types,
                             [&rules](const std::string& type) { return can_be_had(rules.type(type), rules); }))
      throw ChoiceError(fmt::format("Nothing can match: the collection has no {}.", kind.name));
    return kind.id;
  }
  if (std::ranges::any_of(rules.types,
                          [&](const PieceType& type) { return can_be_had(type, rules) && is_or_looks_like(type, id); }))
    return id;
  throw ChoiceError(fmt::format("Nothing can match: there is no {} here. Name a piece, or {}.", in_quotes(words),
                                listed(mapped(rules.kinds, &TerrainKind::id), "or")));
}

void add_scenario(BoardFilter& wanted, std::string_view name, const RuleTables& rules) {
  const Scenario* scenario = find_in(scenarios(), as_id(name), &Scenario::id);
  if (scenario == nullptr)
    throw ChoiceError(fmt::format("{} is not a scenario. Choose {}.", in_quotes(name),
                                  listed(mapped(scenarios(), &Scenario::id), "or")));
  wanted.least_structures = std::max(wanted.least_structures, scenario->structures);
  if (!scenario->piece.empty()) wanted.pieces.push_back(piece_id(scenario->piece, rules));
  if (!scenario->reminder.empty()) wanted.reminders.emplace_back(scenario->reminder);
}

bool can_be_both(std::string_view shape, std::string_view other) {
  return shape == other || ((shape == "any" || other == "any") && shape != kNone && other != kNone);
}

void add_shape(BoardFilter& wanted, const std::string& kind, std::string_view shape, const Plan& blank) {
  std::vector<std::string> shapes{"any", std::string(kNone)};
  for (const Choice& choice : route_shapes(blank, kind)) {
    if (choice.id != kNone) shapes.push_back(choice.id);
  }
  if (std::ranges::count(shapes, shape) == 0)
    throw ChoiceError(fmt::format("{} is not a shape of {}. Choose {}.", in_quotes(shape), kind, listed(shapes, "or")));
  std::string& known = wanted.shapes[kind];
  if (!known.empty() && !can_be_both(known, shape))
    throw ChoiceError(fmt::format("Nothing can match: the {} cannot be both {} and {}.", kind, known, shape));
  if (known.empty() || shape != "any") known = shape;
}

void add_test(BoardFilter& wanted, const std::string& test, const Plan& blank) {
  const std::size_t sign = test.find('=');
  const std::string topic(trimmed(std::string_view(test).substr(0, sign)));
  const std::string_view value = sign == std::string::npos ? "" : trimmed(std::string_view(test).substr(sign + 1));
  const int number = whole_number_in(value, 0, 1000);
  const bool is_number = parse_number(value) == number;
  if (test == "even") {
    wanted.even = true;
  } else if (test == "fair") {
    if (!has_sides(blank))
      throw ChoiceError("The sides are not compared at sea or on a blank table, so 'fair' cannot be tested.");
    wanted.fair = true;
  } else if (topic == "has") {
    wanted.pieces.push_back(piece_id(value, blank.rules()));
  } else if (topic == "scenario") {
    add_scenario(wanted, value, blank.rules());
  } else if (is_among(topic, default_rule_set()->info.routes) || is_among(topic, blank.info().routes)) {
    add_shape(wanted, topic, value, blank);
  } else if (topic == "structures>" && is_number) {
    wanted.least_structures = std::max(wanted.least_structures, number);
  } else if (topic == "structures<" && is_number) {
    wanted.most_structures = std::min(wanted.most_structures.value_or(number), number);
  } else {
    throw ChoiceError(in_quotes(test) +
                      " is not a test. Use even, fair, has=KIND, structures>=N, structures<=N, road=SHAPE, river=SHAPE "
                      "or scenario=NAME.");
  }
}

bool is_structure(const PieceType& type) { return type.building || type.takes_road; }

/// True where a roll with this result can end in a structure.
bool can_give_structure(const std::string& result, const RuleTables& rules) {
  if (const RollTable* table = rules.find_table(result)) {
    return std::ranges::any_of(table->rows, [&](const TableRow& row) {
      return row.result != result && can_give_structure(row.result, rules);
    });
  }
  const TerrainKind* kind = rules.find_kind(result);
  return kind != nullptr &&
         std::ranges::any_of(kind->types, [&rules](const std::string& id) { return is_structure(rules.type(id)); });
}

bool is_built_in(const RuleSet& rule_set) {
  return std::ranges::any_of(rule_sets(), [&rule_set](const Shared<RuleSet>& each) { return *each == rule_set; });
}

/// No board has more than this.
int most_structures_of(const Plan& blank) {
  const RuleTables& rules = blank.rules();
  int most = 0;
  for (const PieceType& type : rules.types)
    most += is_structure(type) ? type.in_collection.value_or(rules.has_collection ? 0 : 100) : 0;
  if (!blank.board.grid.has_squares()) return most;
  // A collection's stand-ins, house rules, a scenario and a coast can each bring a structure that no card called for.
  const bool only_by_card =
      is_built_in(*blank.rule_set) && scenario_of(blank) == nullptr && blank.option_or(kCoast, kNone) == kNone;
  int cards = 0;
  for (const CardGroup& group : blank.deck().groups) {
    if (only_by_card ? can_give_structure(group.result, rules) : rules.find_table(group.result) != nullptr)
      cards += static_cast<int>(group.cards.size());
  }
  return std::min(most, 2 * cards);
}

int structures_on(const Plan& plan) {
  return static_cast<int>(std::ranges::count_if(
      plan.board.pieces, [&plan](const Piece& piece) { return is_structure(plan.rules().type(piece.type)); }));
}

bool has_shape(const Plan& plan, const std::string& kind, std::string_view shape) {
  return shape == "any" || shape == kNone ? plan.board.has_route(kind) == (shape == "any") : plan.fact(kind) == shape;
}

bool has_piece(const Plan& plan, const std::string& id) {
  const bool is_kind = plan.rules().find_kind(id) != nullptr;
  return std::ranges::any_of(plan.board.pieces, [&](const Piece& piece) {
    return is_kind ? piece.kind == id : is_or_looks_like(plan.rules().type(piece.type), id);
  });
}

/// No board that has all these pieces has fewer structures than this.
int structures_among(const std::vector<std::string>& pieces, const RuleTables& rules) {
  std::vector<PieceType> untaken = rules.types;
  return static_cast<int>(std::ranges::count_if(pieces, [&](const std::string& id) {
    const TerrainKind* kind = rules.find_kind(id);
    const auto serves = [&](const PieceType& type) {
      return kind != nullptr ? is_among(type.id, kind->types) : is_or_looks_like(type, id);
    };
    // One piece may serve for two that are asked for, unless they have no type in common.
    const bool needs_own = std::cmp_equal(std::erase_if(untaken, serves), std::ranges::count_if(rules.types, serves));
    return needs_own &&
           std::ranges::all_of(rules.types, [&](const PieceType& type) { return !serves(type) || is_structure(type); });
  }));
}

/// How a board fares in each test: evenness, the least and the most structures, and then the shapes and the pieces.
struct BoardMarks {
  static constexpr std::size_t kFirstShape = 3;

  BoardMarks(const Plan& plan, const BoardFilter& wanted)
      : structures(structures_on(plan)),
        passes{!(wanted.even || wanted.fair) || judge(plan).is_even(), structures >= wanted.least_structures,
               structures <= wanted.most_structures.value_or(structures)} {
    for (const auto& [kind, shape] : wanted.shapes) passes.push_back(has_shape(plan, kind, shape));
    for (const std::string& id : wanted.pieces) passes.push_back(has_piece(plan, id));
    // The sides take longer to judge than the board does to deal, so they are judged last.
    if (wanted.fair && is_match()) passes.front() = !is_unfair(plan);
  }

  [[nodiscard]] bool is_match() const { return std::ranges::count(passes, false) == 0; }

  int structures;
  std::vector<bool> passes;
};

/// True where a piece or a shape has never come up, the count of structures lies far beyond all that have, or two
/// tests have never held together that by chance alone would have done so many times.
bool shows_no_hope(const std::vector<BoardMarks>& sample, const BoardFilter& wanted) {
  constexpr int kManyTimes = 12;
  const auto passing = [&sample](std::size_t test, std::size_t other) {
    return std::ranges::count_if(sample,
                                 [=](const BoardMarks& marks) { return marks.passes[test] && marks.passes[other]; });
  };
  for (std::size_t test = 0; test < sample.front().passes.size(); ++test) {
    if (test >= BoardMarks::kFirstShape && passing(test, test) == 0) return true;
    for (std::size_t other = 0; other < test; ++other) {
      if (passing(test, other) == 0 && passing(test, test) * passing(other, other) >= kManyTimes * std::ssize(sample))
        return true;
    }
  }
  const auto [fewest, most] = std::ranges::minmax(mapped(sample, &BoardMarks::structures));
  const int margin = (most - fewest) / 2;
  return wanted.least_structures > most + margin || wanted.most_structures.value_or(most) < fewest - margin;
}

}  // namespace

BoardFilter filter_from(const std::vector<std::string>& tests, const BoardSettings& settings) {
  const Plan blank = new_plan(settings, 0);
  BoardFilter wanted;
  for (const std::string& test : tests) add_test(wanted, test, blank);
  if (wanted.even && !judge(blank).limits_gaps())
    throw ChoiceError("Nothing can match: this rule set has no points, so no board is even or uneven.");
  const int least = std::max(wanted.least_structures, structures_among(wanted.pieces, blank.rules()));
  const int most =
      std::min(wanted.least_structures > 0 ? most_structures_of(blank) : 1000, wanted.most_structures.value_or(1000));
  if (least > most)
    throw ChoiceError(fmt::format(
        "Nothing can match: {} or more structures are asked for, and there can be at most {}.", least, most));
  for (const std::string& id : wanted.pieces) {
    const PieceType* type = is_built_in(*blank.rule_set) ? blank.rules().find_type(id) : nullptr;
    const std::string* river = find_under(wanted.shapes, kRiver);
    if (type != nullptr && type->needs_river && river != nullptr && *river == kNone)
      throw ChoiceError(fmt::format("Nothing can match: {} needs a river.", in_quotes(type->name)));
  }
  for (const auto& [kind, shape] : wanted.shapes) {
    const std::string_view settled = blank.fact(kind);
    if (!settled.empty() && !can_be_both(shape, settled))
      throw ChoiceError(fmt::format("Nothing can match: the options have set the {} to {}.", kind, settled));
  }
  return wanted;
}

bool matches(const Plan& plan, const BoardFilter& wanted) { return BoardMarks(plan, wanted).is_match(); }

BoardSearch::BoardSearch(BoardSettings settings, BoardFilter wanted, Seed first, unsigned threads)
    : settings_(std::move(settings)), wanted_(std::move(wanted)), seed_(first), threads_(threads) {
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
  constexpr int kMissesOnOneThread = 100;
  const auto deal = [this](Seed seed) { return finish_from_seed(new_plan(settings_, seed)); };
  std::optional<SeedRun<Plan>> run;
  std::vector<BoardMarks> sample;
  int missed = 0;
  for (; missed < kPatience; ++missed) {
    if (watcher) watcher(missed);
    if (missed == kSample && !has_found_ && shows_no_hope(sample, wanted_) && is_built_in(*settings_.rule_set)) break;
    if (missed == kMissesOnOneThread) run.emplace(seed_, kPatience - missed, threads_, deal);
    Plan plan = run ? run->next() : deal(seed_);
    ++seed_;
    if (!sample.emplace_back(plan, wanted_).is_match()) continue;
    has_found_ = true;
    for (const std::string& reminder : plan.board.coast ? std::vector<std::string>() : wanted_.reminders)
      plan.notes += (plan.notes.empty() ? "" : " ") + reminder;
    return plan;
  }
  throw ChoiceError(
      fmt::format("None of {} seeds in a row gave such a board, so there is likely to be none. Ask for less.", missed));
}

Plan following_board(const Plan& plan, Seed later) {
  BoardSettings settings = settings_of(plan);
  settings.own_dice = false;
  Plan next = balanced(finish_from_seed(new_plan(settings, plan.dice_seed() + later)));
  Transaction change(next, ChangeCause::SetUp);
  if (is_dressed(plan.board)) dress(next.board, next.rules(), next.chance(StepKey(kDressing), "place"));
  change.commit();
  return apply_action(next, SetTitle{plan.title, plan.notes});
}

}  // namespace terrain
