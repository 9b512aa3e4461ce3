#include "core/rule_sets/attackers_choice/attackers_choice.h"

#include <fmt/format.h>
#include <algorithm>

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/placement/placer/placer.h"
#include "core/placement/placer/where_rule.h"
#include "core/rule_sets/attackers_choice/placing.h"
#include "core/steps/coast_steps.h"
#include "core/steps/lay_markers.h"
#include "core/steps/prompt_builder.h"
#include "core/steps/spin_wind.h"

namespace terrain::attack {
namespace {

Prompt placing_prompt(const Plan& plan, const PlacementTurn& turn) {
  std::vector<Offer> offers;
  for (const std::string_view choice : turn.slot->choices) {
    offers.insert(choice == proposed_choice(plan, turn) ? offers.begin() : offers.end(),
                  offer(choice, "Place " + choice_phrase(plan.rules(), choice)));
  }
  const std::string rule = where_text(where_for(plan, plan.board, turn), plan.rules(), plan.board.unit);
  return PromptBuilder{turn.key, capitalised(turn.slot->noun), std::nullopt, name_of(turn.player)}.choose(
      offers, fmt::format("It goes {}.", rule), Choose::Shows::Spot);
}

PlacementTurn turn_with_key(const Plan& plan, const StepKey& key) {
  const std::vector<PlacementTurn> turns = turns_of(plan);
  static const Slot anywhere{};
  const auto found = std::ranges::find(turns, key, &PlacementTurn::key);
  return found != turns.end() ? *found : PlacementTurn{key, &anywhere};
}

/// The set-up's own list, with any structures that the scenario adds, and then whatever more the players want.
class PlaceInTurn : public Step {
 public:
  PlaceInTurn() : Step({.topics = {"place", "structure", std::string(kScatter)}, .affects_score = true}) {
    traits.lays_routes = {std::string(kRoad), std::string(kRiver)};
    traits.is_asked_on_empty_board = false;
  }

  void list_due(const Plan& plan, PromptList& due) const override {
    const std::vector<PlacementTurn> turns = turns_of(plan);
    const auto next =
        std::ranges::find_if(turns, [&plan](const PlacementTurn& turn) { return !plan.is_answered(turn.key); });
    if (next != turns.end() && next->stage == due.stage_index()) due.add(placing_prompt(plan, *next));
    if (due.stage_index() == kExtrasStage) list_extra(plan, turns.back().player, due);
  }

  Changed apply(Plan& plan, const Prompt& prompt, const Answer& answer, LogEntry& entry) const override {
    const std::string who = lower_case(prompt.who);
    if (answer.result == kContent) {
      entry.type = LogEntry::Type::Choice;
      return describe(entry, fmt::format("The {} is happy with the table", who));
    }
    take_turn(plan, turn_with_key(plan, prompt.key), answer.result, answer.spot);
    const Piece* piece = plan.board.made_by(prompt.key);
    const std::string placed = choice_phrase(plan.rules(), piece != nullptr ? piece->type : answer.result);
    return describe(entry, fmt::format("The {} places {}", who, placed),
                    piece != nullptr ? Changed::Facts : Changed::Layout);
  }

  Changed set_route(Plan& plan, std::string_view kind, std::string_view /*shape*/) const override {
    const StepKey key = plan.board.has_route(kind) ? plan.board.routes_of(kind).front().placed_by : StepKey();
    const std::string choice(plan.result(key));
    if (!is_route(choice)) return Changed::Facts;
    std::erase_if(plan.board.routes, [&key](const Route& route) { return route.placed_by == key; });
    ++plan.rerolls[key];
    take_turn(plan, turn_with_key(plan, key), choice, std::nullopt);
    return Changed::Layout;
  }
};

void check_scenario(const Plan& plan) {
  const int card = whole_number_in(plan.option("setup"), 0, kArrangements);
  if (needs_structures(plan) && card != 0 && card < kFirstSettlement) {
    throw ChoiceError(
        fmt::format("The scenario {} needs a settlement, and set-up {} is not one. Choose 11, 12, 13 or draw.",
                    plan.option("scenario"), card));
  }
}

std::vector<BrokenRule> broken_distances(const Plan& plan) {
  std::vector<BrokenRule> broken;
  for (const PlacementTurn& turn : turns_of(plan)) {
    const Where where = where_for(plan, plan.board, turn);
    if (const Piece* piece = plan.board.made_by(turn.key); piece != nullptr && !keeps_to(where, plan.board, *piece))
      broken.push_back(broken_rule(plan, piece->id, piece->name, where));
    for (const Route& route : plan.board.routes) {
      if (route.placed_by == turn.key && !route_keeps_to(turn, plan.board, route))
        broken.push_back(broken_rule(plan, route.id, route.kind->id, where));
    }
  }
  return broken;
}

SpotTest legal_spots_for(const Plan& plan, const StepKey& key) {
  const PlacementTurn turn = turn_with_key(plan, key);
  if (const Piece* piece = plan.board.made_by(key))
    return legal_ground(plan.board, *piece, where_for(plan, plan.board, turn));
  return is_route(plan.result(key)) ? legal_ground_for_route(turn, plan.board) : SpotTest();
}

/// Each set-up as it might be laid, with its list and its effect.
std::vector<Tile> arrangement_cards(const Plan& plan) {
  std::vector<Tile> cards;
  for (int card = 1; card <= kArrangements; ++card) {
    const Arrangement& arrangement = arrangement_for(card);
    Plan example;
    example.rule_set = plan.rule_set;
    example.options = plan.options;
    example.options["scenario"] = "any";
    example.seed = static_cast<Seed>(card);
    example.facts["setup"] = static_cast<double>(card);
    example.board.land = plan.info().table_sizes.front();
    example.board.ground = arrangement.ground;
    example.board.look_seed = example.dice_seed();
    for (const PlacementTurn& turn : turns_of(example)) {
      take_turn(example, turn, proposed_choice(example, turn), std::nullopt);
      example.answers[turn.key] = Answer::skipped();
    }
    cards.push_back(
        {std::to_string(card), arrangement.name, Card{card}.rank_name(), example.board, 0, arrangement.list});
    if (!arrangement.effect.empty()) cards.back().paragraphs.push_back(plan.board.unit.converted(arrangement.effect));
  }
  return cards;
}

std::string ground_effect(const Plan& plan) { return plan.board.unit.converted(arrangement_for(card_of(plan)).effect); }

std::string area_effect(const Plan& plan) {
  const auto is_area = [](const Piece& piece) { return piece.kind == "thicket" || piece.kind == "hill"; };
  return card_of(plan) != 0 && std::ranges::any_of(plan.board.pieces, is_area)
             ? "Thickets and hills are rough area terrain. Hills need no climbing."
             : "";
}

}  // namespace

void define(RuleSet& rule_set) {
  const SharedStep place = std::make_shared<PlaceInTurn>();
  rule_set.stages = {coast_stage(true),
                     draw_stage(),
                     {"Middle", {{place}}},
                     {"Around", {{place}}},
                     {"Extras", {{place}, {shuffle_back()}}},
                     markers_stage({fit_scenario(needs_structures), lay_moorings()})};
  rule_set.effects = {arrangement_effect, ground_effect, area_effect, coast_effect, wind_effect};
  rule_set.hooks.check_options = check_scenario;
  rule_set.hooks.derive_table = [](Plan& plan) {
    plan.board.ground = arrangement_for(card_of(plan)).ground;
    plan.board.sight_range = arrangement_for(card_of(plan)).sight_range;
  };
  rule_set.hooks.hand = hand_of;
  rule_set.hooks.own_cards = arrangement_cards;
  rule_set.hooks.broken_rules = broken_distances;
  rule_set.hooks.legal_spots = legal_spots_for;
  for (int card = 1; card <= kArrangements; ++card)
    rule_set.info.options.front().value_names[std::to_string(card)] =
        fmt::format("{}, {}", card, lower_case(arrangement_for(card).name));
}

}  // namespace terrain::attack
