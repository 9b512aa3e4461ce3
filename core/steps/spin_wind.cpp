#include "core/steps/spin_wind.h"

#include <fmt/format.h>
#include <algorithm>

#include "core/placement/symmetry/mirror.h"
#include "core/steps/roll_fact.h"

namespace terrain {
namespace {

std::string wind_text(Degrees towards) {
  return fmt::format("The wind is from the {}, and blows towards {:g}°", wind_name(towards), towards);
}

class SpinWind : public RollFact {
 public:
  explicit SpinWind(bool with_coast) : RollFact({wind_key().text(), "", ""}) { traits.decides_coast = with_coast; }

  void list_due(const Plan& plan, PromptList& due) const override {
    if (!plan.is_answered(wind_key()))
      due.add(PromptBuilder{wind_key(), "The wind"}.ask(SpinArrow{}, "Spin the arrow"));
  }

  Changed apply(Plan& plan, const Prompt& /*prompt*/, const Answer& answer, LogEntry& entry) const override {
    plan.facts[name()] = static_cast<Degrees>(answer.roll % 360);
    return describe(entry, wind_text(answer.roll % 360));
  }

  void mirror(Plan& plan, const StepKey& /*key*/, Answer& /*answer*/, Mirror mirror) const override {
    if (const std::optional<Degrees> wind = plan.board.wind) plan.facts[name()] = reflected(*wind, mirror);
  }
};

}  // namespace

SharedStep spin_wind(bool with_coast) { return std::make_shared<SpinWind>(with_coast); }

std::optional<Degrees> wind_of(const Plan& plan) {
  const std::optional<Degrees> wind = plan.fact_as<Degrees>("wind");
  return wind ? std::optional(std::trunc(std::clamp(*wind, 0.0, 359.0))) : std::nullopt;
}

std::string wind_effect(const Plan& plan) { return plan.board.wind ? wind_text(*plan.board.wind) + "." : ""; }

std::string_view wind_name(Degrees towards) {
  constexpr std::array<std::string_view, 16> kPoints{"N", "NNE", "NE", "ENE", "E", "ESE", "SE", "SSE",
                                                     "S", "SSW", "SW", "WSW", "W", "WNW", "NW", "NNW"};
  return kPoints.at(static_cast<std::size_t>(std::lround(normalised(towards + 180) / 22.5)) % kPoints.size());
}

}  // namespace terrain
