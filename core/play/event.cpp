#include "core/play/event.h"

#include "core/steps/transaction.h"

namespace terrain {

Event in_unit(Event event, const Unit& unit) {
  event.settings.unit = unit;
  for (EventTable& table : event.tables) {
    if (table.plan->unit != unit) table.plan = Shared(in_unit(*table.plan, unit));
  }
  return event;
}

}  // namespace terrain
