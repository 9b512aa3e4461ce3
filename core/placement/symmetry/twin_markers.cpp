#include "core/placement/symmetry/twin_markers.h"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <type_traits>
#include <utility>

#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/placement/symmetry/mirror.h"

namespace terrain {
namespace {

constexpr Inches kSameMarkerPlace = 0.05;
/// A marker that is put this near to the centre goes there, and needs no twin.
constexpr Inches kNearCentre = 1;

Objective half_turned(Objective objective, TableSize land) {
  objective.at = reflected(objective.at, land, kHalfTurn);
  return objective;
}

Zone half_turned(Zone zone, TableSize land) {
  if (zone.shape != Zone::Shape::Outline) zone.edge = opposite(zone.edge);
  zone.outline = reflected(zone.outline, land, kHalfTurn);
  return zone;
}

bool coincide(const Objective& one, const Objective& other) { return distance(one.at, other.at) < kSameMarkerPlace; }

bool coincide(const Zone& one, const Zone& other) {
  if (one.shape != other.shape) return false;
  if (one.shape != Zone::Shape::Outline) return one.edge == other.edge && one.depth == other.depth;
  return std::ranges::all_of(one.outline, [&other](Point corner) {
    return std::ranges::any_of(other.outline, [corner](Point its) { return distance(corner, its) < kSameMarkerPlace; });
  });
}

Objective snapped_to_centre(Objective objective, Point centre) {
  if (distance(objective.at, centre) < kNearCentre) objective.at = rounded(centre);
  return objective;
}

Zone snapped_to_centre(Zone zone, Point centre) {
  if (zone.outline.empty()) return zone;
  const Point shift = centre - bounds(zone.outline).centre();
  if (length(shift) < kNearCentre) zone.outline = rounded(moved(zone.outline, shift));
  return zone;
}

/// A lettered name, such as "Objective B", gives the first letter that is free. Any other name is shared.
template <typename Marker>
std::string name_for_twin(const std::string& name, const std::vector<Marker>& markers) {
  const bool is_lettered = name.size() > 2 && name[name.size() - 2] == ' ' && name.back() >= 'A' && name.back() <= 'Z';
  std::string free = name;
  for (char letter = 'A'; is_lettered && letter <= 'Z'; ++letter) {
    free.back() = letter;
    if (std::ranges::count(markers, free, &Marker::name) == 0) return free;
  }
  return name;
}

/// The first of `markers` that a half turn lays this one on, or null.
template <typename Marker>
const Marker* twin_marker(const std::vector<Marker>& markers, const Marker& marker, TableSize land) {
  const Marker wanted = half_turned(marker, land);
  const auto found = std::ranges::find_if(markers, [&wanted](const Marker& each) { return coincide(each, wanted); });
  return found != markers.end() ? &*found : nullptr;
}

/// Each marker as it was before, or null for a new one. One that has moved is known by its name, or failing that by
/// its place in a list that is as long as it was.
template <typename Marker>
std::vector<const Marker*> former_selves(const std::vector<Marker>& now, const std::vector<Marker>& before) {
  std::vector<const Marker*> former(now.size());
  const auto match = [&](const auto& is_same) {
    for (std::size_t index = 0; index < now.size(); ++index) {
      for (std::size_t old = 0; old < before.size() && former[index] == nullptr; ++old) {
        if (std::ranges::count(former, &before[old]) == 0 && is_same(index, old)) former[index] = &before[old];
      }
    }
  };
  match([&](std::size_t index, std::size_t old) { return now[index] == before[old]; });
  match([&](std::size_t index, std::size_t old) { return now[index].name == before[old].name; });
  match([&](std::size_t index, std::size_t old) { return coincide(now[index], before[old]); });
  match([&](std::size_t index, std::size_t old) { return now.size() == before.size() && index == old; });
  return former;
}

template <typename Marker>
void twin_markers(std::vector<Marker>& markers, const std::vector<Marker>& before, TableSize land) {
  const auto has_twin = [&](const Marker& marker) { return twin_marker(markers, marker, land) != nullptr; };
  if (std::ranges::all_of(markers, has_twin)) return;
  const std::vector<const Marker*> former = former_selves(markers, before);
  std::vector<std::size_t> orphans;
  for (std::size_t index = 0; index < former.size(); ++index) {
    if (has_twin(markers[index])) continue;
    const Marker* was = former[index];
    const Marker* old_twin = was != nullptr ? twin_marker(before, *was, land) : nullptr;
    // Its twin has moved, and leads it in its turn, or has been removed.
    if (old_twin != nullptr && coincide(markers[index], *was)) {
      orphans.push_back(index);
      continue;
    }
    markers[index] = snapped_to_centre(markers[index], land.box().centre());
    if (has_twin(markers[index])) continue;
    Marker twin = half_turned(markers[index], land);
    const bool was_central = was != nullptr && old_twin == was;
    const auto follower = old_twin != nullptr && !was_central ? std::ranges::find(former, old_twin) : former.end();
    if (follower != former.end()) {
      Marker& following = markers[static_cast<std::size_t>(follower - former.begin())];
      twin.name = following.name;
      following = std::move(twin);
    } else {
      // A zone that leaves the centre still belongs to one side.
      if (!was_central || std::is_same_v<Marker, Objective>) twin.name = name_for_twin(twin.name, markers);
      markers.push_back(std::move(twin));
    }
  }
  std::erase_if(orphans, [&](std::size_t index) { return has_twin(markers[index]); });
  for (; !orphans.empty(); orphans.pop_back())
    markers.erase(markers.begin() + static_cast<std::ptrdiff_t>(orphans.back()));
  if (markers.size() > limits::kMarkers)
    throw ChoiceError(fmt::format("With their twins, that is more than the limit of {} zones and as many objectives.",
                                  limits::kMarkers));
}

}  // namespace

bool have_twins(const std::vector<Objective>& objectives, TableSize land) {
  return std::ranges::all_of(objectives,
                             [&](const Objective& each) { return twin_marker(objectives, each, land) != nullptr; });
}

void give_markers_twins(Board& board, const Board& before) {
  twin_markers(board.zones, before.zones, board.land);
  twin_markers(board.objectives, before.objectives, board.land);
}

}  // namespace terrain
