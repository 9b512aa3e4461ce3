#include "core/batch/board_search.h"

#include <fmt/format.h>
#include <algorithm>
#include <future>
#include <thread>
#include "core/analysis/balance/standing.h"
#include "core/base/errors.h"
#include "core/base/text.h"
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

/// What the boards that have missed say of each test by itself.
class MissedBoards {
 public:
  explicit MissedBoards(BoardFilter wanted) : unseen_(std::move(wanted)) {}

  void add(const Plan& plan) {
    std::erase_if(unseen_.pieces, [&plan](const std::string& id) { return has_piece(plan, id); });
    std::erase_if(unseen_.shapes, [&plan](const auto& shape) { return has_shape(plan, shape.first, shape.second); });
    fewest_ = std::min(fewest_, structures_on(plan));
    most_ = std::max(most_, structures_on(plan));
  }

  /// True where a piece or a shape has never come up, or the count of structures lies far beyond all that have.
  [[nodiscard]] bool rule_out_a_test() const {
    const int margin = (most_ - fewest_) / 2;
    return !unseen_.pieces.empty() || !unseen_.shapes.empty() || unseen_.least_structures > most_ + margin ||
           unseen_.most_structures.value_or(most_) < fewest_ - margin;
  }

 private:
  BoardFilter unseen_;
  int fewest_ = std::numeric_limits<int>::max();
  int most_ = 0;
};

}  // namespace

BoardFilter filter_from(const std::vector<std::string>& tests, const BoardSettings& settings) {
  const Plan blank = new_plan(settings, 0);
  BoardFilter wanted;
  for (const std::string& test : tests) add_test(wanted, test, blank);
  if (wanted.even && !judge(blank).limits_gaps())
    throw ChoiceError("Nothing can match: this rule set has no points, so no board is even or uneven.");
  const int most =
      std::min(wanted.least_structures > 0 ? most_structures_of(blank) : 0, wanted.most_structures.value_or(1000));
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
  const int structures = structures_on(plan);
  const auto is_laid = [&plan](const auto& shape) { return has_shape(plan, shape.first, shape.second); };
  return structures >= wanted.least_structures && structures <= wanted.most_structures.value_or(structures) &&
         (!wanted.even || judge(plan).is_even()) && std::ranges::all_of(wanted.shapes, is_laid) &&
         std::ranges::all_of(wanted.pieces, [&plan](const std::string& id) { return has_piece(plan, id); });
}

BoardSearch::BoardSearch(BoardSettings settings, BoardFilter wanted, Seed first, unsigned threads)
    : settings_(std::move(settings)),
      wanted_(std::move(wanted)),
      seed_(first),
      threads_(threads > 0 ? threads : std::max(1U, std::thread::hardware_concurrency())) {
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

int BoardSearch::skip_misses(int most) {
  static constexpr int kSeedsForThread = 25;
  const auto misses_from = [this, most](int first) {
    int count = 0;
    while (count < std::min(kSeedsForThread, most - first) &&
           !matches(finish_from_seed(new_plan(settings_, seed_ + static_cast<Seed>(first + count))), wanted_))
      ++count;
    return count;
  };
  std::vector<std::future<int>> runs(threads_);
  for (std::size_t run = 0; run < runs.size(); ++run)
    runs[run] = std::async(std::launch::async, misses_from, static_cast<int>(run) * kSeedsForThread);
  int skipped = 0;
  bool is_unbroken = true;
  for (std::future<int>& run : runs) {
    const int count = run.get();
    skipped += is_unbroken ? count : 0;
    is_unbroken = is_unbroken && count == kSeedsForThread;
  }
  seed_ += static_cast<Seed>(skipped);
  return skipped;
}

Plan BoardSearch::next(const Watcher& watcher) {
  MissedBoards sample(wanted_);
  int missed = 0;
  for (; missed < kPatience; ++missed) {
    if (watcher) watcher(missed);
    if (missed == kSample && sample.rule_out_a_test() && is_built_in(*settings_.rule_set)) break;
    if (missed >= kSample) missed += skip_misses(kPatience - 1 - missed);
    Plan plan = finish_from_seed(new_plan(settings_, seed_++));
    if (matches(plan, wanted_)) {
      for (const std::string& reminder : plan.board.coast ? std::vector<std::string>() : wanted_.reminders)
        plan.notes += (plan.notes.empty() ? "" : " ") + reminder;
      return plan;
    }
    sample.add(plan);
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
