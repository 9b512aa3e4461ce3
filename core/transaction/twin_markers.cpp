#include <fmt/format.h>

#include <algorithm>
#include <type_traits>

#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/placement/symmetry/mirror.h"
#include "core/transaction/consequences.h"

namespace terrain {
namespace {

/// A marker that is put this near to the centre goes there, and needs no twin.
constexpr Inches kNearCentre = 1;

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

/// With no list of what was `edited`, the program has laid the markers, and each leads.
template <typename Marker>
void twin_markers(std::vector<Marker>& markers, const std::set<std::size_t>* edited, const std::vector<Marker>& before,
                  TableSize land) {
  const auto is_single = [&](const Marker& marker) { return twin_among(markers, marker, land) == nullptr; };
  // Its twin has been moved or removed.
  const auto is_left_behind = [&](const Marker& marker) {
    return edited != nullptr && is_single(marker) &&
           !edited->contains(static_cast<std::size_t>(&marker - markers.data()));
  };
  for (std::size_t index = 0; index < markers.size(); ++index) {
    if (!is_single(markers[index]) || is_left_behind(markers[index])) continue;
    markers[index] = snapped_to_centre(markers[index], land.box().centre());
    if (!is_single(markers[index])) continue;
    Marker twin = reflected(markers[index], land, kHalfTurn);
    if (const auto follower = std::ranges::find_if(markers, is_left_behind); follower != markers.end()) {
      twin.name = follower->name;
      *follower = std::move(twin);
      continue;
    }
    // A zone that leaves the centre still belongs to one side.
    const Marker* was = find_in(before, twin.name, &Marker::name);
    if (!std::is_same_v<Marker, Zone> || was == nullptr || twin_among(before, *was, land) != was)
      twin.name = name_for_twin(twin.name, markers);
    markers.push_back(std::move(twin));
  }
  markers = filtered(markers, std::not_fn(is_left_behind));
  if (markers.size() > limits::kMarkers)
    throw ChoiceError(fmt::format("With their twins, that is more than the limit of {} zones and as many objectives.",
                                  limits::kMarkers));
}

}  // namespace

void keep_markers_symmetric(Transaction& change) {
  Board& board = change.plan.board;
  if (!board.is_symmetric) return;
  const Board& before = change.before().board;
  const std::optional<EditedMarkers>& edited = change.edited_markers;
  twin_markers(board.zones, edited ? &edited->zones : nullptr, before.zones, board.land);
  twin_markers(board.objectives, edited ? &edited->objectives : nullptr, before.objectives, board.land);
  if (const std::optional<Square> square = change.locked_or_unlocked) {
    const Square twin = reflected(*square, board.grid, kHalfTurn);
    if (board.locked_squares.contains(*square)) {
      board.locked_squares.insert(twin);
    } else {
      board.locked_squares.erase(twin);
    }
  }
}

}  // namespace terrain
