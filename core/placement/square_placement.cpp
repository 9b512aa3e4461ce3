#include "core/placement/square_placement.h"

#include <algorithm>

#include "core/placement/fit.h"
#include "core/placement/free_space.h"
#include "core/placement/loose_placement.h"
#include "core/placement/outline.h"
#include "core/placement/proposal.h"
#include "core/placement/route_shaping.h"
#include "core/placement/surroundings.h"

namespace terrain {
namespace {

constexpr double kLeastGrowth = 0.4;
constexpr double kMostPlayerGrowth = 2;

/// The squares' pieces that stand on the table itself, in one square or in all.
std::vector<Id> grounded_pieces(const Board& board, std::optional<Square> square = std::nullopt) {
  std::vector<Id> ids;
  for (const Piece& piece : board.pieces) {
    if (piece.square() && !piece.hill() && (!square || piece.square() == square)) ids.push_back(piece.id);
  }
  return ids;
}

void append(std::vector<Id>& ids, const std::vector<Id>& more) { ids.insert(ids.end(), more.begin(), more.end()); }

}  // namespace

Contents contents_of(const Board& board, Square square) {
  Contents contents;
  for (const Piece* piece : board.pieces_in(square)) contents.push_back({piece->kind, piece->type});
  return contents;
}

std::optional<Id> SquarePlacer::hill_in(Square square) const {
  for (const Piece* piece : board_.pieces_in(square)) {
    if (rules_.kind(piece->kind).hill) return piece->id;
  }
  return std::nullopt;
}

Piece SquarePlacer::new_piece(Square square, const PieceChoice& choice, std::string_view origin) const {
  Chance chance(seed_, "look/" + square.name() + "/" + choice.kind, static_cast<int>(board_.pieces_in(square).size()));
  const TerrainKind& kind = rules_.kind(choice.kind);
  Piece piece;
  piece.id = board_.unused_id();
  piece.look_seed = chance.bits();
  piece.anchor = InSquare{square, hill_in(square), 1, !choice.type.empty()};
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
  if (!(rules_.type(board_.find(id)->type).is_rigid() ? compose_among_neighbours(id) : compose(id)))
    place_one(id, true);
  return id;
}

Id SquarePlacer::add_at(Square square, const PieceChoice& choice, Point place) {
  Piece& piece = board_.pieces.emplace_back(new_piece(square, choice, {}));
  piece.centre = place;
  piece.turn = rules_.type(piece.type).is_moulded() ? piece.turn : 0;
  const Id id = piece.id;
  place_one(id);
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
  std::vector<Id> ids;
  std::vector<Id> newcomers;
  for (const PieceChoice& choice : ordered) {
    Piece piece = new_piece(square, choice, {});
    const auto same = std::ranges::find_if(old, [&](const Piece& was) {
      if (!choice.type.empty()) return was.kind == choice.kind && was.type == choice.type;
      return was.kind == choice.kind && (!piece.hill() || rules_.type(was.type).suits_hill);
    });
    if (same != old.end()) {
      if (same->hill() != piece.hill() && piece.hill()) same->centre = piece.centre;
      if (board_.find(same->id) != nullptr) same->id = piece.id;
      same->as<InSquare>()->hill = piece.hill();
      same->outline = {};
      piece = *same;
      old.erase(same);
    } else {
      newcomers.push_back(piece.id);
    }
    ids.push_back(piece.id);
    board_.pieces.push_back(std::move(piece));
  }

  place_in(square, ids, newcomers);
}

void SquarePlacer::place_in(Square square, const std::vector<Id>& ids, const std::vector<Id>& newcomers) {
  // Pieces that share the ground start from the corners, or the first would leave the others no room.
  const std::size_t hills = hill_in(square) ? 1 : 0;
  for (std::size_t i = hills; ids.size() - hills > 1 && i < ids.size(); ++i) {
    const Box box = board_.box_of(square);
    const Degrees corner = 315 + (360.0 * static_cast<double>(i - hills) / static_cast<double>(ids.size() - hills));
    board_.find(ids[i])->centre = box.centre() + heading(corner) * (box.height() * 0.36);
  }
  for (std::size_t i = 0; i < (ids.size() - hills > 1 ? hills : ids.size()); ++i) {
    if (std::ranges::count(newcomers, ids[i]) == 0 || !compose_among_neighbours(ids[i]))
      place_one(ids[i], std::ranges::count(newcomers, ids[i]) > 0);
  }
  place_lifted(ids);
}

std::vector<Id> SquarePlacer::lift(Id id, Point shift) {
  std::vector<Id> ids;
  for (Piece& piece : board_.pieces) {
    if (piece.id != id && piece.hill() != id) continue;
    piece.centre = piece.centre + shift;
    piece.outline = {};
    ids.push_back(piece.id);
  }
  return ids;
}

void SquarePlacer::place_lifted(const std::vector<Id>& ids, bool is_rough) {
  for (const Id id : ids) {
    if (board_.find(id)->outline->empty()) place_one(id, is_rough);
  }
}

void SquarePlacer::place_one(Id id, bool is_rough) {
  Piece& piece = *board_.find(id);
  const PieceType& type = rules_.type(piece.type);
  const PreferredPose preferred{piece.centre, piece.turn, is_rough};
  piece = fitted(board_, rules_, piece, preferred);
  if (piece.crowded && type.building) push_neighbours_aside(piece);
  for (Piece& rider : board_.pieces) {
    if (rider.hill() == id) rider.centre = rider.centre + (piece.centre - preferred.centre);
  }
}

bool SquarePlacer::compose(Id id) {
  Piece& piece = *board_.find(id);
  std::function<Degrees(Point)> turn_at;
  if (const std::optional<Entrance> door = piece.entrance; door && door->cause != Entrance::Cause::Road)
    turn_at = [door](Point /*centre*/) { return door->faces; };
  if (rules_.type(piece.type).building && (!piece.entrance || piece.entrance->cause != Entrance::Cause::Player) &&
      is_next_to_road(board_, piece.square().value_or(Square{})))
    turn_at = [this](Point centre) { return bearing_to_road(board_, centre); };
  std::optional<Piece> found = composed(board_, rules_, piece, turn_at);
  if (!found) return false;
  for (Piece& rider : board_.pieces) {
    if (rider.hill() == id) rider.centre = rider.centre + (found->centre - piece.centre);
  }
  piece = *std::move(found);
  return true;
}

bool SquarePlacer::compose_among_neighbours(Id id) {
  if (compose(id)) return true;
  const std::vector<Piece> before = board_.pieces;
  std::vector<Id> movable = grounded_pieces(board_);
  std::erase_if(movable, [&](Id other) {
    const Piece& piece = *board_.find(other);
    const auto has_door_on_it = [other](const Piece& each) {
      return (each.id == other || each.hill() == other) && each.entrance;
    };
    return other == id || board_.find(id)->hill() == other || piece.outline->empty() ||
           rules_.type(piece.type).building || board_.is_locked(piece) || std::ranges::any_of(before, has_door_on_it);
  });
  for (const Id other : movable) lift(other, {});
  const bool has_room = compose(id);
  const Piece placed = *board_.find(id);
  std::ranges::copy(before, board_.pieces.begin());
  if (!has_room) return false;
  for (Piece& rider : board_.pieces) {
    if (rider.hill() == id) rider.centre = rider.centre + (placed.centre - board_.find(id)->centre);
  }
  *board_.find(id) = placed;
  // Its neighbours keep clear of its front, where the road is about to put its entrance.
  if (rules_.type(placed.type).building && !placed.entrance)
    board_.find(id)->entrance = Entrance{placed.turn, Entrance::Cause::Road};
  std::vector<Id> pressed;
  for (const Id other : movable) {
    if (within_reach(*board_.find(other)->outline, *placed.outline, kBase + kClearance))
      append(pressed, lift(other, {}));
  }
  for (const Id other : pressed) {
    if (rules_.type(board_.find(other)->type).is_moulded() || !compose(other)) place_one(other, true);
  }
  board_.find(id)->entrance = placed.entrance;
  if (std::ranges::none_of(pressed, [this](Id other) { return board_.find(other)->crowded; })) return true;
  std::ranges::copy(before, board_.pieces.begin());
  return false;
}

void SquarePlacer::face(Id id, Degrees turn) {
  if (!compose_among_neighbours(id)) turn_to(id, turn);
}

/// Area terrain can shrink and a building cannot, so a building with no room takes some from its neighbours.
bool SquarePlacer::push_neighbours_aside(Piece& building) {
  const Board before = board_;
  Board bare = board_;
  std::erase_if(bare.pieces, [&](const Piece& other) {
    return other.square() && !rules_.type(other.type).building && !board_.is_locked(other) &&
           other.id != building.hill();
  });
  const Piece roomy = fitted(bare, rules_, building, {building.centre, building.turn});
  if (roomy.crowded) return false;
  building = roomy;
  std::vector<Id> pushed;
  for (const Id id : grounded_pieces(board_)) {
    const Piece& other = *board_.find(id);
    if (id == building.id || id == building.hill() || other.outline->empty()) continue;
    if (within_reach(*other.outline, *building.outline, kClearance)) append(pushed, lift(id, {}));
  }
  for (const Id id : pushed) {
    Piece& other = *board_.find(id);
    other = fitted(board_, rules_, other, {other.centre, other.turn});
  }
  if (std::ranges::none_of(pushed, [this](Id id) { return board_.find(id)->crowded; })) return true;
  std::ranges::copy(before.pieces, board_.pieces.begin());
  return false;
}

void SquarePlacer::exchange(Square from, Square to, std::optional<Point> landing) {
  const Point across = board_.box_of(to).centre() - board_.box_of(from).centre();
  const std::vector<Id> leaving = grounded_pieces(board_, from);
  const std::vector<Id> returning = grounded_pieces(board_, to);
  const Point shift = landing && !leaving.empty() ? *landing - board_.find(leaving.front())->centre : across;
  std::vector<Id> ids;
  for (const Id id : leaving) append(ids, lift(id, shift));
  for (const Id id : returning) append(ids, lift(id, across * -1));
  for (const Id id : ids) {
    Square& square = board_.find(id)->as<InSquare>()->square;
    square = square == from ? to : from;
  }
  if (leaving.size() == 1 && !landing) compose_among_neighbours(leaving.front());
  if (returning.size() == 1) compose_among_neighbours(returning.front());
  place_lifted(ids);
}

void SquarePlacer::move(Id id, Point to) { place_lifted(lift(id, to - board_.find(id)->centre)); }

void SquarePlacer::turn_to(Id id, Degrees turn) {
  Piece& piece = *board_.find(id);
  const Piece before = piece;
  std::optional<Piece> after = fitted_unturned(
      board_, rules_, piece,
      {piece.centre, turn,
       rules_.type(piece.type).building && (!piece.entrance || piece.entrance->cause != Entrance::Cause::Player)});
  if (!after) return;
  const std::vector<Id> ids = lift(id, {});
  piece = *std::move(after);
  for (Piece& rider : board_.pieces) {
    if (rider.hill() != id) continue;
    rider.centre = piece.centre + turned(rider.centre - before.centre, piece.turn - before.turn);
    if (!rules_.type(rider.type).building) rider.turn += piece.turn - before.turn;
  }
  place_lifted(ids);
}

void SquarePlacer::resize(Id id, double factor) {
  const Board before = board_;
  Piece& piece = *board_.find(id);
  piece.as<InSquare>()->growth =
      rounded(std::clamp(growth_of(board_, rules_.type(piece.type), piece) * factor, kLeastGrowth, kMostPlayerGrowth));
  place_lifted(lift(id, {}));
  if (piece.crowded || (area_of(*piece.outline) - area_of(*before.find(id)->outline)) * (factor - 1) <= 0)
    std::ranges::copy(before.pieces, board_.pieces.begin());
}

bool SquarePlacer::step_aside(Id id, const Board& obstacles) {
  const Piece piece = *board_.find(id);
  const Box home =
      piece.square() ? board_.box_of(piece.square().value_or(Square{})).grown(-kClearance) : board_.land.box();
  const Box overhanging = home.grown(std::max(piece.width, piece.depth));
  std::optional<Piece> aside;
  for (const Degrees by : {0, 30, -30, 60, -60, 90}) {
    if (aside || (by != 0 && piece.entrance)) break;
    aside = in_nearest_room(obstacles, with_pose(piece, piece.centre, piece.turn + by), overhanging,
                            [&home](Point centre) { return home.contains(centre); });
  }
  if (!aside) return false;
  *board_.find(id) = *aside;
  const Degrees turn = aside->turn - piece.turn;
  for (Piece& rider : board_.pieces) {
    if (rider.hill() != id && rider.house() != id) continue;

    rider = with_pose(rider, aside->centre + turned(rider.centre - piece.centre, turn),
                      rider.turn + (rider.entrance ? 0 : turn));
    if (rider.square() && (is_obstructed(board_, rider) || !home.grown(kClearance).contains(rider.centre)))
      place_lifted(lift(rider.id, {}));
  }
  return true;
}

bool SquarePlacer::push_aside(Id id) {
  const Board before = board_;
  Board fixed = board_;
  std::erase_if(fixed.pieces, [&](const Piece& other) {
    return other.square() && !other.entrance && !before.is_locked(other) && !other.outline->empty();
  });
  bool has_room = step_aside(id, fixed);
  for (const Id other : grounded_pieces(board_)) {
    const Piece& piece = *board_.find(other);
    if (has_room && other != id && !piece.outline->empty() &&
        within_reach(*piece.outline, *board_.find(id)->outline, kClearance / 2))
      has_room = step_aside(other, board_);
  }
  if (!has_room) std::ranges::copy(before.pieces, board_.pieces.begin());
  return has_room;
}

void SquarePlacer::make_way() {
  std::vector<Id> ids;
  for (Piece& piece : board_.pieces) {
    const InSquare* place = piece.as<InSquare>();
    if (place == nullptr || place->type_was_chosen || board_.is_locked(piece) || !rules_.type(piece.type).needs_river)
      continue;
    if (is_beside_river(board_, place->square)) continue;
    Chance chance(piece.look_seed, "sort");
    const PieceType& type =
        proposed_type(board_, rules_, rules_.kind(piece.kind), place->square, piece.hill().has_value(), {}, chance);
    set_type(piece, rules_.kind(piece.kind), type);
    append(ids, lift(piece.hill().value_or(piece.id), {}));
  }
  const bool keeps_sizes = has_shaped_route(board_);
  for (const Id id : grounded_pieces(board_)) {
    if (board_.find(id)->outline->empty() || board_.is_locked(*board_.find(id))) continue;
    const bool in_the_way = std::ranges::any_of(board_.pieces, [&](const Piece& piece) {
      return (piece.id == id || piece.hill() == id) && (piece.crowded || is_obstructed(board_, piece));
    });
    if (!in_the_way || (keeps_sizes && (step_aside(id, board_) || push_aside(id) || board_.find(id)->crowded)))
      continue;
    append(ids, lift(id, {}));
  }
  place_lifted(ids, true);
  mark_locked_pieces(board_);
}

void SquarePlacer::refit_from(TableSize old_table) {
  std::vector<Id> ids;
  for (const Id id : grounded_pieces(board_)) {
    const Point was = board_.find(id)->centre;
    append(ids, lift(id, stretched(was, old_table, board_.land) - was));
  }
  place_lifted(ids, true);
}

}  // namespace terrain
