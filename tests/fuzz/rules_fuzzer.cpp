#include "core/play/advice/status.h"
#include "core/play/stepping/stepping.h"
#include "core/rule_sets/registry.h"
#include "core/rules/house_rules.h"
#include "tests/fuzz/accepted.h"

using namespace terrain;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  const std::string_view text = test::as_text(bytes, size);
  test::try_reader([text] {
    BoardSettings settings;
    const std::string id = rule_set_of_house_rules(text, "rules");
    settings.rule_set =
        customised(id.empty() ? *settings.rule_set : *rule_set_named(id), std::string(text), std::nullopt);
    Plan plan = finish_from_seed(new_plan(settings, static_cast<Seed>(text.size() % 8)));
    if (plan.board.grid.has_squares()) odds_for(plan);
    return plan;
  });
  return 0;
}
