#include "core/steps/roll_fact.h"

#include <algorithm>

namespace terrain {

RollFact::RollFact(FactRoll roll) : roll_(std::move(roll)) {
  traits.topics = {roll_.topic};
  traits.rerolled_with_board = true;
  traits.affects_later_steps = false;
}

void RollFact::list_due(const Plan& plan, PromptList& due) const {
  if (!plan.facts.contains(name()) && (!roll_.applies || roll_.applies(plan)))
    due.add(PromptBuilder{StepKey(roll_.topic), roll_.title}.roll_or_draw(plan, roll_.lookup, roll_.subject));
}

Changed RollFact::apply(Plan& plan, const Prompt& /*prompt*/, const Answer& answer, LogEntry& entry) const {
  plan.facts[name()] = roll_.true_for.empty() ? FactValue(answer.result) : FactValue(answer.result == roll_.true_for);
  describe_roll(plan, entry);
  return follow_fact(plan);
}

Changed RollFact::undo(Plan& plan, const StepKey& /*key*/, const Answer& /*answer*/) const {
  plan.facts.erase(name());
  return follow_fact(plan);
}

Effect effect_of_fact(std::string key) {
  return [key = std::move(key)](const Plan& plan) {
    const std::map<std::string, std::string>& effects = std::ranges::find(plan.info().facts, key, &Fact::key)->effects;
    const auto effect = plan.facts.contains(key) ? effects.find(fact_text(plan.facts.at(key))) : effects.end();
    return effect != effects.end() ? effect->second : std::string();
  };
}

RollRoute::RollRoute(std::string_view kind, std::string title, std::string subject)
    : RollFact({std::string(kind), std::move(title), std::move(subject)}) {
  traits.lays_routes = traits.rerolled_with_routes = {name()};
  traits.rerolled_with_board = false;
  traits.affects_later_steps = true;
}

void RollRoute::start(Plan& plan) const {
  if (is_rolled_route(plan, name())) return;
  plan.facts[name()] = std::string(plan.option(name()));
  lay(plan);
}

void RollRoute::revise_for_routes(Plan& plan, const RouteChange& change) const {
  if (!change.has_shaped(name()) || plan.board.has_route(name()) == change.before.board.has_route(name())) return;
  const std::string shape(plan.board.has_route(name()) ? kDrawn : kNone);
  plan.facts[name()] = shape;
  plan.answers[StepKey(name())] = Answer::by_hand(shape);
}

Changed RollRoute::set_route(Plan& plan, std::string_view kind, std::string_view shape) const {
  if (!shape.empty() && plan.fact(kind) != shape) {
    plan.facts[name()] = std::string(shape);
    plan.answers[StepKey(kind)] = Answer::by_hand(shape);
    lay(plan);
  } else if (plan.board.has_route(kind)) {
    lay_another_way(plan);
  }
  return Changed::Layout;
}

Changed RollRoute::follow_fact(Plan& plan) const {
  lay(plan);
  return Changed::Layout;
}

void RollRoute::lay_another_way(Plan& plan) const {
  ++plan.rerolls[route_place_key(name())];
  lay(plan);
}

bool is_rolled_route(const Plan& plan, std::string_view kind) {
  return plan.rules().find_table(kind) != nullptr &&
         (plan.route_option(kind) == "roll" || plan.route_option(kind) == "any");
}

}  // namespace terrain
