#include "core/steps/roll_fact.h"

#include <algorithm>

namespace terrain {
namespace {

bool is_visibly_elsewhere(const Board& board, const std::vector<Route>& old_routes) {
  constexpr Inches kVisibleShift = 4;
  return std::ranges::any_of(old_routes, [&board](const Route& old) {
    return std::ranges::any_of(*old.points, [&](Point point) {
      return distance(board.nearest_route_point(point, old.kind->id).value_or(point), point) > kVisibleShift;
    });
  });
}

}  // namespace

RollFact::RollFact(FactRoll roll)
    : Step({.topics = {roll.topic}, .rerolled_with_board = true, .affects_later_steps = false}),
      roll_(std::move(roll)) {}

void RollFact::list_due(const Plan& plan, PromptList& due) const {
  const bool is_decided = name().empty() ? plan.is_answered(StepKey(roll_.topic)) : plan.facts.contains(name());
  if (is_decided || (roll_.applies && !roll_.applies(plan))) return;
  due.add(PromptBuilder{next_repeat(plan, StepKey(roll_.topic)), roll_.title}.roll_or_draw(plan, roll_.lookup,
                                                                                           roll_.subject));
}

Changed RollFact::apply(Plan& plan, const Prompt& /*prompt*/, const Answer& answer, LogEntry& entry) const {
  if (!name().empty())
    plan.facts[name()] = roll_.true_for ? FactValue(answer.result == roll_.true_for) : FactValue(answer.result);
  return describe_roll(plan, entry, follow_fact(plan));
}

Changed RollFact::undo(Plan& plan, const StepKey& /*key*/, const Answer& /*answer*/) const {
  plan.facts.erase(name());
  return follow_fact(plan);
}

Changed RollFact::follow_fact(Plan& plan) const {
  if (roll_.lay) roll_.lay(plan);
  return traits.rerolled_with_routes.empty() ? Changed::Facts : Changed::Layout;
}

RollRoute::RollRoute(std::string_view kind, std::string title, std::string subject, std::function<void(Plan&)> lay)
    : RollFact({.fact = std::string(kind),
                .title = std::move(title),
                .subject = std::move(subject),
                .lay = std::move(lay)}) {
  traits.lays_routes = traits.rerolled_with_routes = {name()};
  traits.rerolled_with_board = false;
  traits.affects_later_steps = true;
}

void RollRoute::start(Plan& plan) const {
  if (is_rolled_route(plan, name())) return;
  plan.facts[name()] = std::string(plan.option(name()));
  follow_fact(plan);
}

void RollRoute::revise_for_routes(Plan& plan, const RouteChange& change) const {
  if (!change.has_shaped(name()) || plan.board.has_route(name()) == change.before.board.has_route(name())) return;
  const std::string shape(plan.board.has_route(name()) ? kDrawn : kNone);
  plan.facts[name()] = shape;
  plan.answers[StepKey(name())] = Answer::by_hand(shape);
}

Changed RollRoute::set_route(Plan& plan, std::string_view kind, std::string_view shape) const {
  constexpr int kMostWays = 20;
  if (!shape.empty() && plan.fact(kind) != shape) {
    plan.facts[name()] = std::string(shape);
    plan.answers[StepKey(kind)] = Answer::by_hand(shape);
    return follow_fact(plan);
  }
  const std::vector<Route> old = plan.board.routes_of(kind);
  for (int way = 0; way < kMostWays && plan.board.has_route(kind) && !is_visibly_elsewhere(plan.board, old); ++way) {
    ++plan.rerolls[route_place_key(kind)];
    plan.board.remove_routes(kind);
    follow_fact(plan);
  }
  return Changed::Layout;
}

bool is_rolled_route(const Plan& plan, std::string_view kind) {
  return plan.rules().find_table(kind) != nullptr &&
         (plan.route_option(kind) == "roll" || plan.route_option(kind) == "any");
}

}  // namespace terrain
