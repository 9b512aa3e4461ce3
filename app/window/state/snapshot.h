#pragma once

#include "app/render/map/labels.h"
#include "core/plan/plan.h"
#include "core/play/status.h"

namespace terrain {

/// A plan with all that showing it needs, worked out once.
struct Snapshot {
  explicit Snapshot(Plan shown);

  Plan plan;
  PlanStatus status;
  std::vector<Label> labels;
  std::vector<CardOnBoard> cards;
  std::vector<BrokenRule> broken_rules;
};

}  // namespace terrain
