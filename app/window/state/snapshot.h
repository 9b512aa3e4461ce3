#pragma once

#include "app/render/map/labels.h"
#include "core/plan/plan.h"
#include "core/play/status.h"

namespace terrain {

/// A plan with all that showing it needs, worked out once.
struct Snapshot {
  explicit Snapshot(Plan shown) : plan(std::move(shown)) {}

  Plan plan;
  PlanStatus status = status_of(plan);
  std::vector<Label> labels = labels_for(plan.board);
  std::vector<CardOnBoard> cards = plan.cards();
  std::vector<BrokenRule> broken_rules = plan.broken_rules();
};

}  // namespace terrain
