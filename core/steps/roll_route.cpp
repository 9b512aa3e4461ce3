#include "core/steps/roll_route.h"

namespace terrain {

RollRoute::RollRoute(std::string_view kind, std::string title, std::string action)
    : RollFact(std::string(kind), std::move(title), std::move(action)) {
  traits.lays_routes = traits.rerolled_with_routes = {name()};
  traits.rerolled_with_board = false;
  traits.affects_later_steps = true;
}

void RollRoute::start(Plan& plan) const {
  if (is_rolled_route(plan, name())) return;
  plan.facts[name()] = std::string(plan.option(name()));
  lay(plan);
}

void RollRoute::revise_answers(Plan& plan, const BoardChange& change) const {
  if (change.shaped_route != name() || plan.board.has_route(name()) == change.before->board.has_route(name())) return;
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

void RollRoute::lay_another_way(Plan& plan) const {
  ++plan.rerolls[route_place_key(name())];
  lay(plan);
}

bool is_rolled_route(const Plan& plan, std::string_view kind) {
  return plan.rules().find_table(kind) != nullptr &&
         (plan.route_option(kind) == "roll" || plan.route_option(kind) == "any");
}

}  // namespace terrain
