#include "core/rule_sets/blood_and_plunder/route_steps.h"

#include <fmt/format.h>

#include <array>

#include "core/base/text.h"
#include "core/rule_sets/blood_and_plunder/route_laying.h"
#include "core/rule_sets/blood_and_plunder/stages.h"
#include "core/steps/prompt_builder.h"

namespace terrain::plunder {
namespace {

constexpr std::string_view kPresenceKey = "routes";
constexpr std::array kRouteKinds{kRoad, kRiver};

std::string_view option_for(const Plan& plan, std::string_view kind) {
  const auto found = plan.options.find(kind);
  return found == plan.options.end() ? std::string_view("roll") : std::string_view(found->second);
}

Prompt route_prompt(std::string_view key, const RuleTables& rules, std::string title, std::string action) {
  return PromptBuilder{std::string(key), kRoutesStage, std::move(title)}.roll(rules, key, std::move(action));
}

void set_shape(Plan& plan, std::string_view kind, std::string_view shape) {
  plan.facts[std::string(kind)] = shape;
  lay_route(plan, kind);
}

void apply_presence_roll(Plan& plan, const TableRow& row, LogEntry& entry) {
  std::vector<std::string> coming;
  for (const std::string_view kind : kRouteKinds) {
    if (plan.facts.contains(kind) || option_for(plan, kind) != "roll") continue;
    if (row.result == kind || row.result == "both") {
      coming.push_back("a " + std::string(kind));
    } else {
      plan.facts[std::string(kind)] = "none";
    }
  }
  const std::string gained = coming.empty() ? "no road or river" : listed(coming, "and");
  entry.note = fmt::format("Rolled {}: {}", entry.roll, gained);
  entry.outcome = coming.empty() ? "The roll adds no road and no river. On to the cards."
                                 : fmt::format("The board has {}. The next roll gives the shape.", gained);
}

}  // namespace

void lay_chosen_routes(Plan& plan) {
  for (const std::string_view kind : kRouteKinds) {
    const std::string_view option = option_for(plan, kind);
    if (option != "roll" && option != "any") set_shape(plan, kind, option);
  }
}

std::vector<Prompt> undecided_routes(const Plan& plan, const RuleTables& rules) {
  std::vector<Prompt> prompts;
  for (const std::string_view kind : kRouteKinds) {
    if (plan.facts.contains(kind)) continue;
    if (option_for(plan, kind) == "roll" && !plan.is_answered(kPresenceKey)) {
      return {route_prompt(kPresenceKey, rules, "Road and river", "Roll for a road or river")};
    }
    prompts.push_back(route_prompt(kind, rules, fmt::format("The {}", kind), fmt::format("Roll the {}’s shape", kind)));
  }
  return prompts;
}

void apply_route_roll(Plan& plan, const RuleTables& rules, LogEntry& entry) {
  const TableRow& row = rules.table(entry.table).row_for(entry.roll);
  if (entry.key == kPresenceKey) {
    apply_presence_roll(plan, row, entry);
    return;
  }
  set_shape(plan, entry.key, row.result);
  entry.note = fmt::format("{}, rolled {}: {}", capitalised(entry.key), entry.roll, row.label);
  entry.outcome = fmt::format("{}. Lay it as shown, or click the {} to lay it another way.", row.label, entry.key);
}

void retract_route_roll(Plan& plan, std::string_view key) {
  for (const std::string_view kind : kRouteKinds) {
    const bool ruled_out_by_roll = key == kPresenceKey && option_for(plan, kind) == "roll" && !plan.is_answered(kind);
    if (key != kind && !ruled_out_by_roll) continue;
    plan.facts.erase(std::string(kind));
    lay_route(plan, kind);
  }
}

void set_route_by_hand(Plan& plan, std::string_view kind, std::string_view shape) {
  const auto current = plan.facts.find(kind);
  if (current != plan.facts.end() && (current->second == shape || shape.empty())) {
    if (current->second != kNone) lay_route_another_way(plan, kind);
    return;
  }
  plan.answers[std::string(kind)] = Answer::by_hand(shape);
  set_shape(plan, kind, shape);
}

}  // namespace terrain::plunder
