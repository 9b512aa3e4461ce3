#include "core/rules/scenario.h"

#include "core/base/find.h"
#include "core/rules/toml_field.h"

namespace terrain {

const std::vector<Scenario>& scenarios() {
  static const std::vector<Scenario> all =
      mapped(TomlField::built_in("scenarios.toml").items("scenarios"), [](const TomlField& entry) {
        return Scenario{
            entry["id"].text(),       entry["name"].text(),    static_cast<int>(entry.number_or("structures")),
            entry.text_or("piece"),   entry.texts("moorings"), entry.text_or("coast"),
            entry.text_or("reminder")};
      });
  return all;
}

const Scenario* find_scenario(std::string_view id) { return find_in(scenarios(), id, &Scenario::id); }

}  // namespace terrain
