#include "core/plan/scenario_needs.h"

#include <fmt/format.h>
#include <algorithm>

#include "core/base/text.h"

namespace terrain {
namespace {

std::vector<std::string> types_needed(const Scenario& scenario) {
  std::vector<std::string> types(static_cast<std::size_t>(scenario.structures));
  if (!scenario.piece.empty()) types.push_back(scenario.piece);
  types.insert(types.end(), scenario.moorings.begin(), scenario.moorings.end());
  return types;
}

/// Any dock serves for a dock, and any boat that players own for a longboat.
bool serves_as(const Piece& piece, const std::string& needed, const RuleTables& rules) {
  if (needed.empty()) return rules.type(piece.type).building;
  const Needs needs = rules.type(needed).needs;
  const bool any_will_do = needs == Needs::Shore || (needs != Needs::Land && rules.has_collection);
  return piece.type == needed || piece.art == needed || (any_will_do && piece.needs == needs);
}

}  // namespace

const Scenario* scenario_of(const Plan& plan) { return find_scenario(plan.option_or("scenario", "")); }

ScenarioNeeds scenario_needs(const Plan& plan) {
  ScenarioNeeds needs;
  const Scenario* scenario = scenario_of(plan);
  if (scenario == nullptr) return needs;
  for (const std::string& type : types_needed(*scenario)) {
    const auto serves = [&](const Piece& piece) {
      return serves_as(piece, type, plan.rules()) && !is_among(&piece, needs.met_by);
    };
    if (const Piece* found = find_where(plan.board.pieces, serves)) {
      needs.met_by.push_back(found);
    } else {
      needs.lacking.push_back(type);
    }
  }
  return needs;
}

std::string needs_text(const Scenario& scenario, const RuleTables& rules) {
  std::vector<std::string> words;
  const std::vector<std::string> types = types_needed(scenario);
  for (const std::string& type : std::set(types.begin(), types.end())) {
    const auto count = static_cast<std::size_t>(std::ranges::count(types, type));
    words.push_back(count == 1 && !type.empty()
                        ? rules.type(type).phrase
                        : counted(count, type.empty() ? "structure" : lower_case(rules.type(type).name)));
  }
  return listed(words, "and");
}

std::string scenario_lack(const Plan& plan) {
  if (!plan.is_answered(scenario_key()) || scenario_needs(plan).lacking.empty()) return "";
  const Scenario& scenario = *scenario_of(plan);
  return fmt::format("{} needs {}.", scenario.name, needs_text(scenario, plan.rules()));
}

}  // namespace terrain
