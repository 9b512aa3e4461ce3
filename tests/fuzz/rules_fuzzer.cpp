#include "core/play/assessment.h"
#include "core/play/steps.h"
#include "core/rules/house_rules.h"
#include "core/systems/systems.h"
#include "tests/fuzz/accepted.h"

using namespace terrain;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  const std::string_view text = test::as_text(bytes, size);
  test::try_reader([text] {
    Setup setup;
    setup.system = system_of_house_rules(text, "rules");
    if (setup.system.empty()) setup.system = systems().front()->about().id;
    setup.custom = customised(setup.system, std::string(text), std::nullopt);
    Plan plan = finished(new_plan(setup, static_cast<Seed>(text.size() % 8)));
    if (plan.board.grid.has_squares()) odds_for(plan);
    return plan;
  });
  return 0;
}
