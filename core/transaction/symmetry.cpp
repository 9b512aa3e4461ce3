#include "core/transaction/symmetry.h"

#include <algorithm>
#include <map>
#include <ranges>

#include "core/base/errors.h"
#include "core/placement/symmetry/mirror.h"
#include "core/plan/coast_options.h"
#include "core/steps/decide_crossings.h"
#include "core/transaction/consequences.h"

namespace terrain {
namespace {

Point place_of(const CrossingSite& site) { return site.road ? site.road->at : site.area.centre(); }

/// The key of each crossing that is or was asked about, and of its twin.
std::map<StepKey, StepKey> twin_keys(const DecideCrossings& step, const Plan& plan, const Plan& before) {
  std::map<StepKey, StepKey> twins;
  for (const Plan* each : {&plan, &before}) {
    for (const StepKey& key : std::views::keys(each->answers)) {
      if (std::ranges::count(step.traits.topics, key.topic()) > 0)
        twins[key] = key.mirrored(plan.board.grid, kHalfTurn);
    }
  }
  const std::vector<CrossingSite> sites = step.sites(plan);
  for (const CrossingSite& site : sites) {
    twins[site.key] = site.key.mirrored(plan.board.grid, kHalfTurn);
    for (const CrossingSite& other : sites) {
      if (distance(reflected(place_of(site), plan.board.land, kHalfTurn), place_of(other)) < 0.2)
        twins[site.key] = other.key;
    }
  }
  return twins;
}

/// Puts the later of two crossings that answer for each other exactly opposite, and adds a twin where there is none.
void give_crossings_twins(Board& board, const std::map<StepKey, StepKey>& twins) {
  std::vector<Crossing>& crossings = board.crossings;
  for (std::size_t index = 0; index < crossings.size(); ++index) {
    const auto pair = twins.find(crossings[index].key);
    if (pair == twins.end() || pair->first == pair->second) continue;
    Crossing twin = reflected(crossings[index], board.land, kHalfTurn);
    twin.key = pair->second;
    if (const auto other = std::ranges::find(crossings, twin.key, &Crossing::key); other == crossings.end()) {
      crossings.push_back(std::move(twin));
    } else if (twin_among(crossings, crossings[index], board.land) == nullptr) {
      other->centre = twin.centre;
      other->direction = twin.direction;
    }
  }
}

}  // namespace

void keep_crossings_symmetric(Transaction& change) {
  Plan& plan = change.plan;
  const auto* step = change.needs_twins() ? plan.rule_set->step<DecideCrossings>() : nullptr;
  if (step == nullptr) return;
  for (const auto& [key, twin] : twin_keys(*step, plan, change.before())) {
    const bool differ = plan.is_answered(key) != plan.is_answered(twin) || plan.result(key) != plan.result(twin);
    if (!differ || twin == change.answered) continue;
    if (plan.is_answered(key)) {
      DecideCrossings::keep_result(plan, twin, std::string(plan.result(key)));
    } else if (key == change.answered) {
      plan.answers.erase(twin);
    }
    change.note(Changed::Crossings);
  }
  change.settle();
  if (plan.board.is_symmetric) give_crossings_twins(plan.board, twin_keys(*step, plan, plan));
}

bool is_decided_by_players(const Plan& plan, Square square) {
  const bool is_copy = plan.board.is_symmetric && counts_for(Half::Bottom, square, plan.board.grid);
  return is_decided_by_hand(plan, square) && !is_copy;
}

void begin_symmetry(Plan& plan) {
  if (wants_coast(plan)) throw ChoiceError("A table with a coast cannot be symmetric, as its sea has no twin.");
  if (!plan.board.grid.has_squares()) return;
  for (const Square square : squares_of(Half::Bottom, plan.board.grid)) decide_by_hand(plan, square);
}

void end_symmetry(Plan& plan) {
  if (!plan.board.grid.has_squares() || due_prompts(plan, PromptList(1)).empty() || plan.began_empty()) return;
  for (const Square square : squares_of(Half::Bottom, plan.board.grid)) {
    if (plan.board.is_empty(square)) leave_to_dice(plan, square);
  }
}

}  // namespace terrain
