#include "core/analysis/sides/side_words.h"

#include <fmt/format.h>
#include <algorithm>

namespace terrain {
namespace {

struct MeasureWording {
  std::string_view id;
  std::string_view name;
  /// It takes the limit.
  std::string_view explanation;
  /// It takes the favoured side's figure, and then the other's.
  std::string_view reason;
};

/// In the order of `SideMeasure`.
constexpr std::array<MeasureWording, 9> kMeasureWordings{{
    {"objectives", "Walk to the objectives",
     "Each side’s walks are paired, nearest with nearest, and this is the pair that differs most. They are even within "
     "{}.",
     "That side walks {} to an objective, where the other walks {}."},
    {"ground", "Ground reached first", "The share of the land that a side can walk to first. It is even within {}.",
     "That side reaches {} of the ground first, and the other {}."},
    {"starting-cover", "Cover at the start",
     "The share of a side’s zone that is under cover. It is even within {}, or where neither has twice the other’s.",
     "That side has cover on {} of its zone, and the other on {}."},
    {"hiding", "Hidden from the enemy",
     "How much of a side’s zone, and of its way in, its own terrain hides from the enemy’s zone. It is even within {}.",
     "That side is hidden on {} of its zone and its way in, and the other on {}."},
    {"buildings", "Buildings and hard cover",
     "Those that a side reaches well before the other. They are even unless a side has two buildings to none, or three "
     "more in all.",
     "In buildings and hard cover that it reaches first, that side leads by {} to {}."},
    {"high-ground", "Seen from its hills",
     "The share of the ground between the zones that a side’s hills overlook. It is even within {}.",
     "That side’s hills overlook {} of the ground between the zones, and the other’s {}."},
    {"terrain", "Useful terrain",
     "The buildings, hills and cover that a side reaches first, less its bad going. They count for more "
     "by an objective. It is even within {}.",
     "That side has more of the useful buildings, hills and cover, by {} to {}."},
    {"banks", "Objectives on its bank",
     "The objectives on the bank of the river where a side’s zone lies, or a share of each where the zone lies on "
     "both. One at a crossing is on neither.",
     "More of the objectives lie on that side’s bank of the river: {} against {}."},
    {"together", "All taken together",
     "Small leads add up where they all lie one way. Terrain and the river’s banks count for most. It is even within "
     "{}.",
     "That side has several small leads, which together come to {} against {}."},
}};

const MeasureWording& wording_of(SideMeasure measure) { return kMeasureWordings.at(static_cast<std::size_t>(measure)); }

std::string value_text(SideMeasure measure, double value, const Unit& unit) {
  if (measure == SideMeasure::Objectives)
    return value < SideWalks::kLongest ? fmt::format("{:.0f}{}", value * unit.per_inch, unit.sign) : "no way";
  if (measure != SideMeasure::Buildings && measure < SideMeasure::Terrain) return fmt::format("{:.0f}%", 100 * value);
  const double tenths = std::round(10 * value) / 10;
  return fmt::format("{}{:g}", tenths < 0 ? "−" : "", std::abs(tenths));
}

}  // namespace

std::string_view id_of(SideMeasure measure) { return wording_of(measure).id; }

std::string_view name_of(SideMeasure measure) { return wording_of(measure).name; }

std::string explanation_of(const Comparison& comparison, const Unit& unit) {
  const std::string limit = value_text(comparison.measure, comparison.allowed, unit);
  return fmt::format(fmt::runtime(wording_of(comparison.measure).explanation), limit);
}

std::string figure_text(const Comparison& comparison, std::size_t side, const Unit& unit) {
  return value_text(comparison.measure, comparison.values.at(side), unit);
}

std::string headline(const Sides& sides) {
  if (sides.is_raid && sides.cut_off.empty()) return "The table is meant to be uneven";
  const std::optional<std::size_t> side = sides.favoured();
  if (!side) return sides.cut_off.empty() ? "The table favours neither side" : "Part of the table cannot be reached";
  const Start& start = sides.starts.at(*side);
  return start.is_marked ? fmt::format("The table favours {}", start.name)
                         : fmt::format("The table favours the {} side", start.name);
}

std::string reason_text(const Sides& sides, const Unit& unit) {
  const std::optional<std::size_t> side = sides.favoured();
  if (!side) return "";
  // All taken together weighs nothing, so it is the reason only where no other measure is.
  const auto gravity_of = [&side](const Comparison& each) {
    return each.is_even() || each.leader() != side ? -1 : weight_of(each.measure) * std::abs(each.lead);
  };
  const Comparison& gravest = *std::ranges::max_element(sides.comparisons, {}, gravity_of);
  if (gravest.values.at(1 - *side) >= SideWalks::kLongest) return "The other side has no way to an objective.";
  return fmt::format(fmt::runtime(wording_of(gravest.measure).reason), figure_text(gravest, *side, unit),
                     figure_text(gravest, 1 - *side, unit));
}

std::string verdict_text(const Sides& sides, const Unit& unit) {
  return sides.favoured() ? fmt::format("{}. {}", headline(sides), reason_text(sides, unit)) : headline(sides) + ".";
}

}  // namespace terrain
