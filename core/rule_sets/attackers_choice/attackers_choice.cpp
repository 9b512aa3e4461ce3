#include "core/rule_sets/attackers_choice/attackers_choice.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/placement/free_space.h"
#include "core/placement/loose_placement.h"
#include "core/placement/mirror.h"
#include "core/rule_sets/attackers_choice/crossing_routes.h"
#include "core/rule_sets/attackers_choice/distances.h"
#include "core/rule_sets/attackers_choice/draw_steps.h"
#include "core/rule_sets/attackers_choice/placing.h"

namespace terrain {
namespace attack {
namespace {

constexpr std::string_view kContent = "content";

RuleSetInfo about_attack(const RuleTables& /*rules*/) {
  Option settings = counting_option("setup", "Set-up", 0, 1, kArrangements);
  settings.usual = "draw";
  settings.values.insert(settings.values.begin(), settings.usual);
  for (int card = 1; card <= kArrangements; ++card)
    settings.value_names[std::to_string(card)] = fmt::format("{}, {}", card, lower_case(arrangement_for(card).name));
  RuleSetInfo about;
  about.name = "Attacker’s choice";
  about.credit = "After Guy Rheuark’s “A New Way to Determine Terrain Setup” at bloodandpigment.com";
  about.measure = Measure::GuidePoints;
  about.scoring =
      "The scores are our own guide. A piece counts for the halves that hold its centre, and the centre piece for "
      "none.";
  about.suggested_kinds = {"thicket", "hill"};
  about.stages = {"Cards", "Middle", "Around", "Scatter"};
  about.has_turns = true;
  about.options = {settings, word_option("scenario", "Scenario", {"any", "raze", "plunder"}),
                   counting_option("structures", "Structures for Raze or Plunder", 2, 2, 6)};
  about.facts = {{"setup", Fact::Type::Number}};
  about.routes = {"road", "river"};
  about.tables = {{48, 36}, {48, 48}, {60, 48}, {72, 48}};
  about.least_table = about.tables.front();
  return about;
}

Prompt placing_prompt(const Plan& plan, const RuleTables& rules, const PlacementTurn& turn) {
  std::vector<Offer> offers;
  for (const std::string_view choice : turn.slot->choices) {
    offers.insert(choice == proposed_choice(plan, turn) ? offers.begin() : offers.end(),
                  offer(std::string(choice), "Place " + choice_phrase(rules, choice)));
  }
  const PromptBuilder builder{turn.key, turn.stage, capitalised(turn.slot->noun), std::nullopt, turn.who};
  return builder.choose(offers, fmt::format("It goes {}.", rule_text(turn.slot->where)), Choose::Shows::Spot);
}

/// The players go on taking turns until both have passed, one after the other.
std::optional<Prompt> scatter_prompt(const Plan& plan, const RuleTables& rules, std::string_view last_to_place) {
  std::size_t taken = 0;
  int passes = 0;
  while (passes < 2 && plan.is_answered(numbered_key("scatter", taken + 1)))
    passes = plan.result(numbered_key("scatter", ++taken)) == kContent ? passes + 1 : 0;
  if (passes == 2) return std::nullopt;

  const std::string key = numbered_key("scatter", taken + 1);
  const TerrainKind& scatter = rules.kind("scatter");
  std::vector<Offer> offers;
  offers.reserve(scatter.types.size());
  for (const std::string& type : scatter.types) offers.push_back({type, "Add " + rules.type(type).phrase, {}, true});
  // Taking the types in turn keeps the scatter varied.
  const std::size_t next = (Chance(plan.dice_seed(), "scatter").bits() % scatter.proposed) + taken;
  std::swap(offers.front(), offers[next % scatter.proposed]);
  offers.front().minor = false;
  offers.insert(offers.begin() + 1, {offer(std::string(kContent), "Add nothing: I am content"),
                                     offer("thicket", "Add a thicket"), offer("hill", "Add a hill")});
  const int enough = Chance(plan.dice_seed(), "scatter/enough").from(2, card_of(plan) >= kFirstSettlement ? 6 : 3);
  if (std::cmp_greater_equal(taken, enough)) std::swap(offers[0], offers[1]);

  const std::string_view who = (last_to_place == kAttacker) == (taken % 2 == 0) ? kDefender : kAttacker;
  return PromptBuilder{key, kScatterStage, "Scatter", std::nullopt, who}.choose(
      offers, "Add scatter or more area terrain in turn, until both of you are content.", Choose::Shows::Spot);
}

PlacementTurn turn_with_key(const std::vector<PlacementTurn>& turns, const std::string& key) {
  static const Slot anywhere{"", {}, Where::Anywhere};
  const auto found = std::ranges::find(turns, key, &PlacementTurn::key);
  return found != turns.end() ? *found : PlacementTurn{key, &anywhere, {}};
}

}  // namespace
}  // namespace attack

AttackersChoice::AttackersChoice(std::optional<RuleTables> rules)
    : System("attackers-choice", attack::about_attack, std::move(rules)) {}

void AttackersChoice::check(const Plan& plan) const {
  const int card = whole_number_in(plan.option("setup"), 0, attack::kArrangements);
  if (attack::needs_structures(plan) && card != 0 && card < attack::kFirstSettlement) {
    throw ChoiceError(
        fmt::format("The scenario {} needs a settlement, and set-up {} is not one. Choose 11, 12, 13 or draw.",
                    plan.option("scenario"), card));
  }
}

void AttackersChoice::furnish(Plan& plan) const {
  const int card = attack::card_of(plan);
  plan.board.ground = card == 0 ? "" : attack::arrangement_for(card).ground;
}

void AttackersChoice::start(Plan& plan) const {
  if (plan.option("setup") != "draw") plan.facts["setup"] = plan.option("setup");
  furnish(plan);
}

std::vector<Prompt> AttackersChoice::pending(const Plan& plan, std::size_t /*most*/) const {
  if (plan.is_answered(kEmptyKey)) return {};
  if (std::optional<Prompt> draw = attack::draw_prompt(plan, rules())) return {*std::move(draw)};
  const std::vector<attack::PlacementTurn> turns = attack::turns_of(plan);
  for (const attack::PlacementTurn& turn : turns) {
    if (!plan.is_answered(turn.key)) return {attack::placing_prompt(plan, rules(), turn)};
  }
  if (std::optional<Prompt> scatter = attack::scatter_prompt(plan, rules(), turns.back().who))
    return {*std::move(scatter)};
  if (plan.is_answered("draw/1") && !plan.is_answered("shuffle"))
    return {PromptBuilder{"shuffle", attack::kScatterStage, "The activation deck"}.deal("Shuffle the cards back in")};
  return {};
}

void AttackersChoice::apply(Plan& plan, const Prompt& prompt, LogEntry& entry) const {
  if (prompt.stage == attack::kDrawStage) {
    attack::apply_draw_step(plan, entry);
    return;
  }
  const Answer answer = plan.answers.at(entry.key);
  const std::string who = lower_case(prompt.who);
  if (entry.step == LogEntry::Step::Deal) {
    entry.note = "The drawn cards are shuffled back into the deck";
  } else if (answer.result == attack::kContent) {
    entry.step = LogEntry::Step::Choice;
    entry.note = fmt::format("The {} is content", who);
  } else {
    const attack::PlacementTurn turn = attack::turn_with_key(attack::turns_of(plan), entry.key);
    attack::place(plan, rules(), turn, answer.result, answer.spot);
    const Piece* piece = plan.board.made_by(entry.key);
    entry.note = fmt::format("The {} places {}", who,
                             attack::choice_phrase(rules(), piece != nullptr ? piece->type : answer.result));
  }
  entry.outcome = entry.note + ".";
}

void AttackersChoice::take_back(Plan& plan, const LogEntry& entry) const { attack::take_back_draw_step(plan, entry); }

std::vector<Card> AttackersChoice::hand(const Plan& plan) const {
  return attack::card_of(plan) == 0 ? attack::hand_of(plan) : std::vector<Card>();
}

std::vector<std::string> AttackersChoice::effects(const Plan& plan) const {
  const int card = attack::card_of(plan);
  if (card == 0) return {};
  const attack::Arrangement& arrangement_for = attack::arrangement_for(card);
  const std::string_view attacker = plan.result("attacker");
  std::vector<std::string> lines{fmt::format("Set-up {}: {}.", card, lower_case(arrangement_for.name)) +
                                 (attacker.empty() ? "" : fmt::format(" The {} player attacks.", attacker))};
  if (!arrangement_for.effect.empty()) lines.emplace_back(arrangement_for.effect);
  const auto has = [&plan](std::string_view kind) {
    return std::ranges::count(plan.board.pieces, kind, &Piece::kind) > 0;
  };
  if (has("thicket") || has("hill"))
    lines.emplace_back("Thickets and hills are rough area terrain. Hills need no climbing.");
  return lines;
}

std::vector<BrokenRule> AttackersChoice::broken_rules(const Plan& plan) const {
  std::vector<BrokenRule> broken;
  const std::vector<attack::PlacementTurn> turns = attack::turns_of(plan);
  for (const attack::PlacementTurn& turn : turns) {
    const attack::DistanceRule rule(plan.board, turns, turn);
    const auto name = [&](Id id, std::string_view thing) {
      broken.push_back(
          {id, fmt::format("The {} should be {}.", lower_case(thing), attack::rule_text(turn.slot->where))});
    };
    if (const Piece* piece = plan.board.made_by(turn.key); piece != nullptr && !rule.holds_for(*piece))
      name(piece->id, piece->name);
    for (const Route& route : plan.board.routes) {
      if (route.key == turn.key && !rule.holds_for(route)) name(route.id, route.kind);
    }
  }
  return broken;
}

SpotTest AttackersChoice::legal_spots(const Plan& plan, const std::string& key) const {
  const std::vector<attack::PlacementTurn> turns = attack::turns_of(plan);
  const attack::DistanceRule rule(plan.board, turns, attack::turn_with_key(turns, key));
  if (const Piece* piece = plan.board.made_by(key)) {
    const Polygon shape = moved(*piece->outline, piece->centre * -1);
    return [rule, piece, shape, centres = plan.board.table.box().room_for(bounds(shape)),
            ground = FreeSpace(plan.board, *piece, plan.board.table.box())](Point spot) {
      return centres.contains(spot) && ground.is_free(shape, bounds(shape), ground.spot_at(spot)) &&
             rule.holds_for(with_pose(*piece, spot, piece->turn));
    };
  }
  if (!attack::is_route(plan.result(key))) return {};
  return [rule, middle = plan.board.table.box().centre()](Point spot) {
    if (rule.where() == attack::Where::Middle) return distance(spot, middle) <= attack::kNear;
    return gap(rule.centre(), spot) > attack::kNextTo && gap(rule.centre(), spot) <= attack::kNear;
  };
}

void AttackersChoice::set_route(Plan& plan, std::string_view kind, std::string_view /*shape*/) const {
  const std::vector<Route> old = plan.board.routes_of(kind);
  if (old.empty()) return;
  const std::string& key = old.front().key;
  const std::string choice(plan.result(key));
  if (!attack::is_route(choice)) return;
  std::erase_if(plan.board.routes, [&key](const Route& route) { return route.key == key; });
  ++plan.rerolls[key];
  attack::place(plan, rules(), attack::turn_with_key(attack::turns_of(plan), key), choice, std::nullopt);
}

void AttackersChoice::after_edit(Plan& plan, const std::vector<Square>& /*settled*/) const {
  LoosePlacer(plan.board, rules()).make_way();
}

void AttackersChoice::reflect_answers(Plan& plan, Mirror mirror) const {
  if (const auto attacker = plan.answers.find("attacker"); attacker != plan.answers.end())
    attacker->second.result = reflected(attacker->second.result, mirror);
}

}  // namespace terrain
