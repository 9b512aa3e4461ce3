#include "core/placement/pieces/square_placement.h"

#include <algorithm>

#include "core/placement/pieces/fit.h"
#include "core/placement/pieces/proposal.h"
#include "core/placement/placer/outline.h"

namespace terrain {
namespace {

constexpr double kLeastGrowth = 0.4;
constexpr double kMostPlayerGrowth = 2;

/// The pieces that the program has laid on the table itself, in one square or in all.
std::vector<Id> grounded_pieces(const Board& board, std::optional<Square> square = std::nullopt) {
  std::vector<Id> ids;
  for (const Piece& piece : board.pieces) {
    if (piece.square() && !piece.hill() && !piece.is_placed() && (!square || piece.square() == square))
      ids.push_back(piece.id);
  }
  return ids;
}

/// What stands on a hill goes with it, but a hill that players have placed goes nowhere.
std::vector<Id> pieces_that_make_way(const Board& board) {
  std::vector<Id> ids = grounded_pieces(board);
  for (const Piece& piece : board.pieces) {
    const Piece* hill = piece.hill() ? board.find(piece.hill().value_or(Id{})) : nullptr;
    if (hill != nullptr && hill->is_placed() && piece.square() && !piece.is_placed()) ids.push_back(piece.id);
  }
  return ids;
}

}  // namespace

Contents contents_of(const Board& board, Square square) {
  Contents contents;
  for (const Piece* piece : board.pieces_in(square)) contents.push_back({piece->kind, piece->type});
  return contents;
}

std::optional<Id> SquarePlacer::hill_in(Square square) const {
  for (const Piece* piece : board_.pieces_in(square)) {
    if (rules_.kind(piece->kind).hill && !piece->is_placed()) return piece->id;
  }
  return std::nullopt;
}

Piece SquarePlacer::new_piece(Square square, const PieceChoice& choice, std::string_view origin) const {
  Chance chance(seed_, "look/" + square.name() + "/" + choice.kind, static_cast<int>(board_.pieces_in(square).size()));
  const TerrainKind& kind = rules_.kind(choice.kind);
  Piece piece;
  piece.id = board_.unused_id();
  piece.look_seed = chance.bits();
  piece.anchor = InSquare{square, 1, !choice.type.empty()};
  piece.stands_on = hill_in(square);
  const PieceType& type = !choice.type.empty()
                              ? rules_.type(choice.type)
                              : proposed_type(board_, rules_, kind, square, piece.hill().has_value(), origin, chance);
  set_type(piece, kind, type);
  piece.centre = piece.hill() ? board_.find(piece.hill().value_or(Id{}))->centre : board_.box_of(square).centre();
  piece.turn = chance.between(0, 360);
  return piece;
}

Id SquarePlacer::add(Square square, const PieceChoice& choice, std::string_view origin) {
  board_.pieces.push_back(new_piece(square, choice, origin));
  const Id id = board_.pieces.back().id;
  // Only a piece that cannot shrink has the right of way.
  const PieceType& type = rules_.type(board_.find(id)->type);
  if (compose(id, type.is_rigid())) return id;
  fit(id, true);
  if (type.building && is_next_to_road(board_, square)) face(id, bearing_to_road(board_, board_.find(id)->centre));
  return id;
}

Id SquarePlacer::add_at(Square square, const PieceChoice& choice, Point place) {
  Piece& piece = board_.pieces.emplace_back(new_piece(square, choice, {}));
  piece.centre = place;
  const PieceType& type = rules_.type(piece.type);
  if (!type.is_moulded()) piece.turn = 0;
  if (type.building) piece.turn = is_next_to_road(board_, square) ? bearing_to_road(board_, place) : 180;
  const Id id = piece.id;
  fit(id);
  return id;
}

void SquarePlacer::fill(Square square, const Contents& contents) {
  std::vector<Piece> old;
  for (const Piece* piece : board_.pieces_in(square)) old.push_back(*piece);
  std::erase_if(board_.pieces, [square](const Piece& piece) { return piece.square() == square; });

  Contents ordered;
  for (const PieceChoice& choice : contents) {
    ordered.insert(rules_.kind(choice.kind).hill ? ordered.begin() : ordered.end(), choice);
  }
  for (const PieceChoice& choice : ordered) {
    Piece piece = new_piece(square, choice, {});
    const auto same = std::ranges::find_if(old, [&](const Piece& was) {
      if (!choice.type.empty()) return was.kind == choice.kind && was.type == choice.type;
      return was.kind == choice.kind && (!piece.hill() || rules_.type(was.type).suits_hill);
    });
    if (same != old.end()) {
      if (same->hill() != piece.hill() && piece.hill() && !same->is_placed()) set_pose(*same, piece.centre, same->turn);
      if (board_.find(same->id) != nullptr) same->id = piece.id;
      same->stands_on = piece.hill();
      piece = *same;
      old.erase(same);
    }
    if (!piece.is_placed()) lifted_.push_back(piece.id);
    board_.pieces.push_back(std::move(piece));
  }
  place_in(square);
}

void SquarePlacer::place_in(Square square) {
  const std::vector<Id> ids = lifted_;
  const std::size_t hills = hill_in(square) ? 1 : 0;
  const std::size_t sharing = ids.size() - hills;
  const Box box = board_.box_of(square);
  // Pieces that share the ground start from the corners, or the first would leave the others no room.
  for (std::size_t i = 0; sharing > 1 && i < sharing; ++i) {
    const Degrees corner = 315 + (360.0 * static_cast<double>(i) / static_cast<double>(sharing));
    Piece& piece = *board_.find(ids[hills + i]);
    set_pose(piece, box.centre() + heading(corner) * (box.height() * 0.36), piece.turn);
  }
  for (const Id id : std::span(ids).first(sharing > 1 ? hills : ids.size())) {
    const bool is_new = board_.find(id)->outline->empty();
    if (!is_new || !compose(id, true)) fit(id, is_new);
  }
  fit_lifted();
}

void SquarePlacer::lift(Id id, Point shift) {
  for (Piece& piece : board_.pieces) {
    if ((piece.id != id && piece.hill() != id) || piece.is_placed()) continue;
    set_pose(piece, piece.centre + shift, piece.turn);
    if (!is_lifted(piece.id)) lifted_.push_back(piece.id);
  }
}

bool SquarePlacer::is_lifted(Id id) const { return std::ranges::count(lifted_, id) > 0; }

void SquarePlacer::fit_lifted(bool is_approximate) {
  while (!lifted_.empty()) fit(lifted_.front(), is_approximate);
}

bool SquarePlacer::lay(PlaceRequest& request) {
  request.lifted = lifted_;
  std::optional<Placement> found = place(board_, rules_, request);
  if (!found) return false;
  set_down(*std::move(found));
  return true;
}

void SquarePlacer::set_down(Placement placement) {
  const Id id = placement.piece.id;
  const Pose before = board_.find(id)->pose();
  placement.piece.entrance = before.entrance;
  put(board_, placement);
  std::erase(lifted_, id);
  const Degrees turn = placement.piece.turn - before.turn;
  for (Piece& rider : board_.pieces) {
    if ((rider.hill() != id && rider.house() != id) || rider.is_placed()) continue;
    set_pose(rider, placement.piece.centre + turned(rider.centre - before.centre, turn),
             rider.turn + (rules_.type(rider.type).building ? 0 : turn));
  }
}

std::vector<Id> SquarePlacer::movable_for(const Piece& piece) const {
  std::vector<Id> ids = grounded_pieces(board_);
  std::erase_if(ids, [&](Id id) {
    const auto has_door_on_it = [&](const Piece& each) {
      return (each.id == id || each.hill() == id) && (each.entrance || rules_.type(each.type).building);
    };
    return id == piece.id || id == piece.hill() || is_lifted(id) || board_.is_locked(*board_.find(id)) ||
           std::ranges::any_of(board_.pieces, has_door_on_it);
  });
  return ids;
}

bool SquarePlacer::lay_with_right_of_way(PlaceRequest request, MakeWay step_back) {
  request.movable = movable_for(request.piece);
  for (Relaxation& rung : request.ladder) rung.moves_neighbours = true;
  request.make_way = [this, step_back](Board& trial, Id neighbour, const std::vector<Id>& waiting) {
    SquarePlacer placer(trial, rules_, seed_);
    placer.lifted_ = waiting;
    return (placer.*step_back)(neighbour);
  };
  return lay(request);
}

bool SquarePlacer::compose(Id id, bool has_right_of_way) {
  PlaceRequest request = composing(board_, rules_, *board_.find(id));
  Piece& piece = request.piece;
  if (const std::optional<Entrance> door = piece.entrance; door && door->cause != Entrance::Cause::Road)
    request.turn_at = [door](Point /*centre*/) { return door->faces; };
  if (rules_.type(piece.type).building && (!piece.entrance || piece.entrance->cause != Entrance::Cause::Player) &&
      is_next_to_road(board_, piece.square().value_or(Square{})))
    request.turn_at = [this](Point centre) { return bearing_to_road(board_, centre); };
  // Its neighbours keep clear of its front, where its entrance is about to be.
  if (request.turn_at) piece.entrance = Entrance{piece.turn, Entrance::Cause::Road};
  if (lay(request)) return true;
  if (rules_.type(piece.type).is_rigid()) request.ladder.push_back({.spacing = Spacing::Touching, .is_thorough = true});
  return has_right_of_way && lay_with_right_of_way(std::move(request), &SquarePlacer::lie_elsewhere);
}

void SquarePlacer::fit(Id id, bool is_approximate) {
  const Piece& piece = *board_.find(id);
  PlaceRequest request = fitting(board_, rules_, piece, {piece.centre, piece.turn, is_approximate});
  // Area terrain can shrink and a building cannot, so a building with no room takes some from its neighbours.
  if (lay(request) ||
      (rules_.type(piece.type).building && lay_with_right_of_way(request, &SquarePlacer::lie_elsewhere)))
    return;
  set_down(Placement(crowded_in_square(board_, rules_, request)));
}

bool SquarePlacer::lie_elsewhere(Id id) {
  const std::size_t waiting = lifted_.size();
  lift(id, {});
  while (lifted_.size() > waiting) {
    const Id next = lifted_[waiting];
    if (rules_.type(board_.find(next)->type).is_moulded() || !compose(next, false)) fit(next, true);
    if (board_.find(next)->crowded) return false;
  }
  return true;
}

void SquarePlacer::face(Id id, Degrees turn) {
  if (compose(id, true)) return;
  turn_to(id, turn);
  // It is hemmed in by routes, so its neighbours make room for bases round it.
  for (const Id other : movable_for(*board_.find(id))) {
    const std::vector<Piece> before = board_.pieces;
    if (within_reach(*board_.find(other)->outline, *board_.find(id)->outline, kBase) &&
        !has_room(board_, *board_.find(other), Spacing::Touching) && !lie_elsewhere(other))
      std::ranges::copy(before, board_.pieces.begin());
    lifted_.clear();
  }
}

void SquarePlacer::exchange(Square from, Square to) {
  const Point across = board_.box_of(to).centre() - board_.box_of(from).centre();
  const std::vector<Id> leaving = grounded_pieces(board_, from);
  const std::vector<Id> returning = grounded_pieces(board_, to);
  for (const Id id : leaving) lift(id, across);
  for (const Id id : returning) lift(id, across * -1);
  for (Piece& piece : board_.pieces) {
    if (piece.square() != from && piece.square() != to) continue;
    Square& square = piece.as<InSquare>()->square;
    if (!is_lifted(piece.id)) set_pose(piece, piece.centre + (across * (square == from ? 1 : -1)), piece.turn);
    square = square == from ? to : from;
  }
  if (leaving.size() == 1) compose(leaving.front(), true);
  if (returning.size() == 1) compose(returning.front(), true);
  fit_lifted();
}

void SquarePlacer::move(Id id, Point to) {
  lift(id, to - board_.find(id)->centre);
  fit_lifted();
}

void SquarePlacer::turn_to(Id id, Degrees turn) {
  const Piece& piece = *board_.find(id);
  const bool is_approximate =
      rules_.type(piece.type).building && (!piece.entrance || piece.entrance->cause != Entrance::Cause::Player);
  PlaceRequest request = fitting(board_, rules_, piece, {piece.centre, turn, is_approximate});
  for (Relaxation& rung : request.ladder) rung.turn_step = 0;
  if (!lay(request)) return;
  lift(id, {});
  std::erase(lifted_, id);
  fit_lifted();
}

void SquarePlacer::resize(Id id, double factor) {
  const std::vector<Piece> before = board_.pieces;
  Piece& piece = *board_.find(id);
  const double area = area_of(*piece.outline);
  piece.as<InSquare>()->growth =
      rounded(std::clamp(growth_of(board_, rules_.type(piece.type), piece) * factor, kLeastGrowth, kMostPlayerGrowth));
  move(id, piece.centre);
  if (piece.crowded || (area_of(*piece.outline) - area) * (factor - 1) <= 0)
    std::ranges::copy(before, board_.pieces.begin());
}

bool SquarePlacer::step_aside(Id id, bool has_right_of_way) {
  const Piece piece = *board_.find(id);
  const Box home = board_.box_of(piece.square().value_or(Square{})).grown(-kClearance);
  PlaceRequest request(piece, home, {{.spacing = Spacing::Clear, .turn_step = piece.entrance ? 0 : 30.0}});
  if (!lay(request) && !(has_right_of_way && lay_with_right_of_way(request, &SquarePlacer::step_aside_alone)))
    return false;
  for (const Piece& rider : board_.pieces) {
    if (rider.hill() == id && !rider.is_placed() &&
        (is_obstructed(board_, rider, lifted_) || !home.contains(rider.centre) ||
         !inside(*board_.find(id)->outline, rider.centre)))
      fit(rider.id);
  }
  return true;
}

void SquarePlacer::make_way() {
  for (Piece& piece : board_.pieces) {
    const InSquare* place = piece.as<InSquare>();
    if (place == nullptr || place->type_was_chosen || board_.is_held(piece) || !rules_.type(piece.type).needs_river)
      continue;
    if (is_beside_river(board_, place->square)) continue;
    Chance chance(piece.look_seed, "sort");
    const PieceType& type =
        proposed_type(board_, rules_, rules_.kind(piece.kind), place->square, piece.hill().has_value(), {}, chance);
    set_type(piece, rules_.kind(piece.kind), type);
    lift(piece.hill().value_or(piece.id), {});
  }
  const bool keeps_sizes = board_.is_arranged_by_hand();
  for (const Id id : pieces_that_make_way(board_)) {
    if (is_lifted(id) || board_.find(id)->outline->empty() || board_.is_locked(*board_.find(id))) continue;
    const bool in_the_way = std::ranges::any_of(board_.pieces, [&](const Piece& piece) {
      return (piece.id == id || piece.hill() == id) && !piece.is_placed() &&
             (piece.crowded || is_obstructed(board_, piece, lifted_));
    });
    if (!in_the_way || (keeps_sizes && step_aside(id, true))) continue;
    Piece& piece = *board_.find(id);
    piece.crowded = piece.crowded || (keeps_sizes && obstruction_of(board_, piece) == Obstruction::Landing);
    if (!keeps_sizes || !piece.crowded) lift(id, {});
  }
  fit_lifted(true);
}

void SquarePlacer::refit_from(TableSize old_table) {
  for (const Id id : grounded_pieces(board_)) {
    const Point was = board_.find(id)->centre;
    lift(id, stretched(was, old_table, board_.land) - was);
  }
  fit_lifted(true);
}

}  // namespace terrain
