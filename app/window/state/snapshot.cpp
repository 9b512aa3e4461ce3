#include "app/window/state/snapshot.h"

namespace terrain {

Snapshot::Snapshot(Plan shown)
    : plan(std::move(shown)),
      status(status_of(plan)),
      labels(labels_for(plan.board)),
      cards(plan.cards()),
      broken_rules(plan.broken_rules()) {}

}  // namespace terrain
