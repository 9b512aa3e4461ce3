#include "app/window/board/selection_model.h"

#include <algorithm>

#include "core/placement/routes_and_shore/route_shaping.h"
#include "core/placement/routes_and_shore/shore_shaping.h"

namespace terrain {

void SelectionModel::select(const Selection& selection) {
  is_gathering_ = false;
  go_to(selection);
}

void SelectionModel::select_pieces(const std::vector<Id>& ids) {
  others_.assign(ids.begin(), ids.end() - (ids.empty() ? 0 : 1));
  is_gathering_ = true;
  go_to(ids.empty() ? Selection() : Selection(ids.back()));
  is_gathering_ = false;
}

void SelectionModel::go_to(const Selection& selection) {
  const Piece* before = piece();
  if (!is_gathering_) others_.clear();
  current_ = selection;
  last_square_ = square();
  if (piece() != before) edge_place_.reset();
  emit changed();
}

void SelectionModel::hold(RouteBend bend) {
  current_ = bend;
  others_.clear();
}

void SelectionModel::gather() {
  others_ = pieces();
  is_gathering_ = true;
}

void SelectionModel::revise() {
  std::erase_if(others_, [this](Id id) { return board().find(id) == nullptr; });
  const bool has_square = last_square_ && board().grid.has_squares() && board().grid.holds(*last_square_);
  if (route() != nullptr || piece() != nullptr || (is_shore() && board().coast)) {
    last_square_ = square();
  } else if (current_ != Selection() && (!has_square || !square())) {
    select(has_square ? Selection(last_square_.value_or(Square{})) : Selection());
  }
}

std::optional<Square> SelectionModel::square() const {
  const Piece* own = board().find(selected_as<Id>(current_).value_or(Id{}));
  return own != nullptr ? own->square() : selected_as<Square>(current_);
}

const Piece* SelectionModel::piece() const {
  const std::optional<Square> own = selected_as<Square>(current_);
  if (own && !board().is_empty(*own)) return board().pieces_in(*own).back();
  return board().find(selected_as<Id>(current_).value_or(Id{}));
}

std::vector<Id> SelectionModel::pieces() const {
  std::vector<Id> ids = others_;
  if (const Piece* last = piece(); last != nullptr && std::ranges::count(ids, last->id) == 0) ids.push_back(last->id);
  return ids;
}

const Route* SelectionModel::route() const {
  return board().find_route(selected_as<RouteBend>(current_).value_or(RouteBend{}).route);
}

Point SelectionModel::bend() const {
  const Polyline bends = route() != nullptr ? bends_of(*route()) : Polyline{last_place()};
  return bends[std::min(selected_as<RouteBend>(current_).value_or(RouteBend{}).bend, bends.size() - 1)];
}

void SelectionModel::select_next_piece() {
  const std::vector<Piece>& pieces = board().pieces;
  if (pieces.empty()) return;
  // Those in no square come first, as the arrows cannot reach them from one.
  std::vector<Id> ids;
  for (const bool is_in_square : {false, true}) {
    for (const Piece& each : pieces) {
      if (each.square().has_value() == is_in_square) ids.push_back(each.id);
    }
  }
  const auto held = std::ranges::find(ids, selected_as<Id>(current_));
  go_to(held == ids.end() || held + 1 == ids.end() ? ids.front() : *(held + 1));
}

void SelectionModel::select_next_route() {
  const std::vector<Route>& routes = board().routes;
  const Route* held = route();
  if (board().coast && (routes.empty() || held == &routes.back())) {
    select(ShoreHandle{shore_handles().size() / 2});
  } else if (!routes.empty()) {
    select(RouteBend{(held == nullptr || held == &routes.back() ? routes.front() : *std::next(held)).id, 0});
  }
}

Polyline SelectionModel::shore_handles() const {
  const std::optional<Shore> shore = board().shore();
  return shore ? terrain::shore_handles(*shore) : Polyline();
}

void SelectionModel::hold_edge(std::optional<Point> place) {
  edge_place_ = place;
  emit changed();
}

}  // namespace terrain
