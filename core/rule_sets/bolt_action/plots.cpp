#include "core/rule_sets/bolt_action/plots.h"

#include <algorithm>

#include "core/base/find.h"
#include "core/base/text.h"
#include "core/geometry/curve.h"
#include "core/placement/collection_limits.h"
#include "core/placement/composition.h"
#include "core/placement/fit.h"
#include "core/placement/free_space.h"
#include "core/placement/loose_placement.h"
#include "core/placement/route_shaping.h"
#include "core/placement/surroundings.h"
#include "core/rule_sets/bolt_action/full_size.h"
#include "core/rule_sets/bolt_action/route_lines.h"
#include "core/rule_sets/bolt_action/steps.h"

namespace terrain::bolt {
namespace {

constexpr std::array kScales{1.0, 0.88, 0.76, 0.65, 0.55, 0.46, 0.38, 0.3, 0.23};
/// A garden gives up its depth before the building shrinks.
constexpr double kLeastBuildingScale = 0.36;
constexpr Inches kGardenDepth = 4;
constexpr Inches kGardenPath = 0.22;
constexpr Degrees kFacesRoad = 10;

Piece* first_piece_in(Board& board, Square square) {
  const auto found = std::ranges::find(board.pieces, std::optional(square), &Piece::square);
  return found == board.pieces.end() ? nullptr : &*found;
}

Degrees road_bearing(const Board& board, Square square, Point from) {
  Point nearest = board.box_of(square).centre();
  Inches least = std::numeric_limits<Inches>::max();
  for (const Route& road : board.routes_of(kRoad)) {
    for (const Polyline& part : clipped(*road.points, board.box_of(square))) {
      if (const Point at = nearest_on_line(part, from); distance(at, from) < least) {
        least = distance(at, from);
        nearest = at;
      }
    }
  }
  return whole_degrees(bearing(nearest - from));
}

struct Garden {
  const TerrainKind* kind = nullptr;
  /// From the building's front, clockwise.
  Degrees side = 0;
};

/// A piece and its garden around the origin, before they are turned.
struct Plot {
  Piece piece;
  std::optional<Piece> garden;

  /// What must have room.
  [[nodiscard]] Piece whole() const {
    if (!garden) return piece;
    Polygon corners = *piece.outline;
    corners.insert(corners.end(), garden->outline->begin(), garden->outline->end());
    const Box box = bounds(corners).grown(0.03);
    Piece both = piece;
    both.outline =
        Shared(Polygon{{box.left, box.top}, {box.right, box.top}, {box.right, box.bottom}, {box.left, box.bottom}});
    return both;
  }
};

class PlotLayer {
 public:
  PlotLayer(Board& board, const RuleTables& rules, const Piece& piece, Garden garden)
      : board_(board),
        rules_(rules),
        old_(piece),
        garden_(garden),
        home_(board.box_of(piece.square().value_or(Square{}))) {
    const auto own = std::ranges::find(board.pieces, std::optional(piece.id), &Piece::house);
    if (own != board.pieces.end()) old_garden_ = *own;
  }

  /// The piece stays on the preferred pose's side of the road. It spills over its square's sides before it shrinks.
  void lay(const PreferredPose& preferred) {
    std::erase_if(board_.pieces, [this](const Piece& each) { return each.house() == old_.id; });
    const auto is_at_home = [this](Point centre) { return home_.grown(-0.1).contains(centre); };
    const auto is_on_side = [&](Point centre) {
      return is_at_home(centre) && !crosses_road(board_, preferred.centre, centre);
    };
    if (try_lay(preferred, {-0.1, kSpill}, is_on_side) || try_lay(preferred, {2 * kSpill}, is_at_home)) return;
    clear_square();
    if (try_lay(preferred, {2 * kSpill}, is_at_home)) return;
    put(plot_at(kScales.back()), board_.land.box().grown(-4).nearest(preferred.centre), preferred.turn, true);
  }

  /// Lays it where it likes best among `obstacles`, on the same side of the road as `side`. Returns false if there is
  /// no playable place.
  bool compose(const Board& obstacles, Point side, const std::function<Degrees(Point)>& turn_at) {
    constexpr std::size_t kMostShrinkings = 7;
    std::erase_if(board_.pieces, [this](const Piece& each) { return each.house() == old_.id; });
    const PieceType& type = rules_.type(old_.type);
    const auto is_on_side = [&](Point centre) { return !crosses_road(board_, side, centre); };
    Leeway leeway{home_, kSpill / 2, turn_at, is_on_side, true};
    if (type.is_moulded()) {
      const std::optional<Piece> area = best_moulded(obstacles, rules_, old_, usual_area(board_, type, old_), leeway);
      if (area) *board_.find(old_.id) = *area;
      return area.has_value();
    }
    for (const double scale : std::span(kScales).first(type.owned ? 1 : kMostShrinkings)) {
      const Plot plot = plot_at(scale);
      leeway.allows = [&](Point centre) { return is_on_side(centre) && is_playable(plot, centre, turn_at(centre)); };
      // It takes ground from the squares round it, which may yet need it, only when it must.
      leeway.overhang = 1;
      std::optional<Composed> found = best_placed(obstacles, rules_, plot.whole(), leeway);
      leeway.overhang = kSpill;
      if (!found) found = best_placed(obstacles, rules_, plot.whole(), leeway);
      if (found) {
        put(plot, found->piece.centre, found->piece.turn, false);
        return true;
      }
    }
    return false;
  }

 private:
  /// Neighbours that have spilled into the square go back into their own, and the square's roadsides give way.
  void clear_square() {
    remove_roadsides(board_, old_.square().value_or(Square{}));
    board_.find(old_.id)->outline = {};
    for (const Piece& other : board_.pieces) {
      if (other.square() == old_.square() || board_.is_locked(other) || !rules_.type(other.type).spills ||
          !bounds(*other.outline).touches(home_))
        continue;
      PlotLayer(board_, rules_, other, {}).try_lay({other.centre, other.turn}, {-0.1}, {});
    }
  }

  [[nodiscard]] bool is_playable(const Plot& plot, Point centre, Degrees turn) const {
    const auto leaves_room = [&](const Piece& part) {
      return leaves_room_for_bases(board_, old_, moved(turned(*part.outline, whole_degrees(turn)), centre));
    };
    return leaves_room(plot.piece) && (!plot.garden || leaves_room(*plot.garden));
  }

  bool try_lay(const PreferredPose& preferred, const std::vector<Inches>& spills, const SpotTest& allows) {
    for (const double scale : std::span(kScales).first(rules_.type(old_.type).owned ? 1 : kScales.size())) {
      const Plot plot = plot_at(scale);
      const Piece whole = with_pose(plot.whole(), preferred.centre, preferred.turn);
      for (const Inches spill : spills) {
        const auto suits = [&](Point centre) {
          return (!allows || allows(centre)) && is_playable(plot, centre, preferred.turn);
        };
        std::optional<Piece> found = in_nearest_room(board_, whole, home_.grown(spill), allows);
        if (found && !is_playable(plot, found->centre, preferred.turn))
          found = in_nearest_room(board_, whole, home_.grown(spill), suits).value_or(*found);
        if (found) {
          put(plot, found->centre, preferred.turn, false);
          return true;
        }
      }
    }
    return false;
  }

  [[nodiscard]] Plot plot_at(double scale) const {
    const PieceType& type = rules_.type(old_.type);
    if (type.owned) scale = 1;
    const double own_scale = old_.growth() * (type.building ? std::clamp(scale / kScales[3], kLeastBuildingScale, 1.0)
                                                            : scale * (type.owned ? 1 : plot_scale(board_)));
    // No two fields have quite the same proportions.
    const double oblong =
        type.shape == Shape::Box && !type.is_rigid() ? Chance(old_.look_seed, "size").between(0, 1) : 0;
    const Point usual{type.width * (1 + (0.04 * oblong)), type.depth * (1 - (0.2 * oblong))};
    const Piece shape = loose_piece(board_, rules_.kind(old_.kind), type, old_.look_seed, usual * own_scale);
    Plot plot{with_pose(old_, {}, 0), std::nullopt};
    plot.piece.outline = shape.outline;
    plot.piece.width = shape.width;
    plot.piece.depth = shape.depth;
    if (garden_.kind == nullptr) return plot;
    const PieceType* garden_type = rules_.has_collection ? owned_type_left(*garden_.kind, board_, rules_)
                                                         : &regional_type(board_, rules_, *garden_.kind);
    if (garden_type == nullptr) return plot;

    const bool is_at_side = std::fmod(garden_.side, 180) != 0;
    Point size{is_at_side ? shape.depth : shape.width, std::max(1.0, kGardenDepth * scale * scale)};
    if (garden_type->owned) size = {garden_type->width, garden_type->depth};
    const Inches out = ((is_at_side ? shape.width : shape.depth) / 2) + kGardenPath + (size.y / 2);
    const Piece garden = loose_piece(board_, *garden_.kind, *garden_type, old_.look_seed + 1, size);
    plot.garden = with_pose(garden, heading(garden_.side) * out, garden_.side);
    return plot;
  }

  void put(const Plot& plot, Point centre, Degrees turn, bool crowded) {
    Piece& piece = *board_.find(old_.id);
    piece = with_pose(plot.piece, centre, turn);
    piece.entrance = old_.entrance;
    piece.crowded = crowded;
    if (!plot.garden) return;
    Piece garden = with_pose(*plot.garden, centre + turned(plot.garden->centre, piece.turn), piece.turn + garden_.side);
    garden.anchor = Attached{old_.id, garden_.side};
    garden.crowded = crowded;
    // It is still the garden that players have named, or told to block sight.
    if (old_garden_ && old_garden_->type == garden.type) {
      garden.name = old_garden_->name;
      garden.blocks_sight = old_garden_->blocks_sight;
    }
    board_.pieces.push_back(std::move(garden));
  }

  Board& board_;
  const RuleTables& rules_;
  Piece old_;
  Garden garden_;
  Box home_;
  std::optional<Piece> old_garden_;
};

Garden rolled_garden(const Plan& plan, const RuleTables& rules, Square square) {
  constexpr std::array<std::string_view, 4> kSides{"front", "right", "rear", "left"};
  const std::string_view* side = find_in(kSides, plan.result(StepKey("garden-side", square)));
  const TerrainKind* kind = rules.find_kind(plan.result(StepKey("garden", square)));
  if (side == nullptr || kind == nullptr || !kind->loose) return {};
  return {kind, 90.0 * static_cast<double>(side - kSides.data())};
}

/// Lays it where it likes best if it `is_composed`, and otherwise near the preferred pose. In a road square its door
/// faces the road.
void lay_facing(Plan& plan, const RuleTables& rules, Square square, Id id, Garden garden, PreferredPose preferred,
                bool is_composed = false) {
  Board& board = plan.board;
  const std::optional<Entrance> door = board.find(id)->entrance;
  const bool by_player = door && door->cause == Entrance::Cause::Player;
  const bool has_free_door = rules.type(board.find(id)->type).building && !by_player;
  const bool faces_road = has_free_door && is_road_square(plan, square);
  const auto turn_at = [&](Point centre) { return faces_road ? road_bearing(board, square, centre) : preferred.turn; };
  const bool is_laid =
      is_composed && PlotLayer(board, rules, *board.find(id), garden)
                         .compose(with_verges_kept(plan, square, preferred.centre), preferred.centre, turn_at);
  if (is_laid) preferred.centre = board.find(id)->centre;
  for (int attempt = 0; attempt < 3 && !is_laid; ++attempt) {
    if (faces_road) preferred.turn = road_bearing(board, square, preferred.centre);
    PlotLayer(board, rules, *board.find(id), garden).lay(preferred);
    preferred.centre = board.find(id)->centre;
    if (!faces_road ||
        std::abs(turn_between(preferred.turn, road_bearing(board, square, preferred.centre))) <= kFacesRoad)
      break;
  }
  if (faces_road) {
    board.find(id)->entrance = Entrance{road_bearing(board, square, preferred.centre), Entrance::Cause::Road};
  } else if (has_free_door) {
    board.find(id)->entrance = Entrance{board.find(id)->turn, Entrance::Cause::Roll};
  }
}

/// True while the garden lies along one of the house's walls, as it was laid.
bool adjoins(const Piece& garden, const Piece& house) {
  const Point own = turned(garden.centre - house.centre, -garden.turn);
  const bool is_square = std::abs(std::remainder(garden.turn - house.turn, 90)) < 1;
  const Inches apart = gap(*garden.outline, *house.outline);
  return is_square && std::abs(own.x) < 0.1 && apart > 0.1 && apart < 2 * kGardenPath;
}

void tend_building(Plan& plan, const RuleTables& rules, const Piece& house, Square square) {
  const auto own = std::ranges::find(plan.board.pieces, std::optional(house.id), &Piece::house);
  const bool has_garden = own != plan.board.pieces.end();
  const bool by_player = house.entrance && house.entrance->cause == Entrance::Cause::Player;
  const bool door_is_right =
      by_player ||
      (is_road_square(plan, square)
           ? house.entrance == Entrance{road_bearing(plan.board, square, house.centre), Entrance::Cause::Road}
           : house.entrance && house.entrance->cause == Entrance::Cause::Roll);
  const auto lies_badly = [&plan](const Piece& piece) {
    return is_obstructed(plan.board, piece) ||
           !plan.board.land.box().grown(0.01).room_for(bounds(*piece.outline)).contains({});
  };
  const bool has_room = !house.crowded && (!has_garden || (adjoins(*own, house) && !lies_badly(*own)));
  if (door_is_right && has_room) return;
  Garden garden;
  if (has_garden) garden = {&rules.kind(own->kind), own->as<Attached>()->side};
  const bool keeps_size = house.entrance && has_shaped_route(plan.board) && (!has_garden || adjoins(*own, house));
  const std::vector<Piece> before = keeps_size ? plan.board.pieces : std::vector<Piece>();
  const Inches width = plan.board.find(house.id)->width;
  lay_facing(plan, rules, square, house.id, garden,
             {house.centre, by_player ? house.entrance.value_or(Entrance{}).faces : house.turn});
  if (!keeps_size || (plan.board.find(house.id)->width == width && !plan.board.find(house.id)->crowded)) return;
  // A shaped route never changes a house's size. It stays as it lay, and is marked if it is in the way.
  plan.board.pieces = before;
  for (Piece& piece : plan.board.pieces) {
    if (plan.board.home_of(piece) == square) piece.crowded = lies_badly(piece);
  }
}

}  // namespace

Point roomiest_place(const Board& board, const Box& home) {
  constexpr int kSteps = 9;
  std::vector<Polyline> lines;
  for (const Route& route : board.routes)
    std::ranges::move(clipped(*route.points, home.grown(3)), std::back_inserter(lines));
  Point best = home.centre();
  Inches most = 0;
  for (int step = 0; !lines.empty() && step < kSteps * kSteps; ++step) {
    const std::div_t cell = std::div(step, kSteps);
    const Point place{home.left + (home.width() * (cell.rem + 0.5) / kSteps),
                      home.top + (home.height() * (cell.quot + 0.5) / kSteps)};
    Inches room =
        1.5 + std::min({place.x - home.left, home.right - place.x, place.y - home.top, home.bottom - place.y});
    for (const Polyline& line : lines) room = std::min(room, distance(nearest_on_line(line, place), place));
    room -= 0.01 * distance(place, home.centre());
    if (room > most) {
      most = room;
      best = place;
    }
  }
  return best;
}

const PieceType& regional_type(const Board& board, const RuleTables& rules, const TerrainKind& kind) {
  const auto found =
      std::ranges::find_if(kind.types, [&](const std::string& id) { return rules.type(id).suits(board.ground); });
  return rules.type(found != kind.types.end() ? *found : kind.types.front());
}

void add_dealt_piece(Plan& plan, Square square, const TerrainKind& kind, const PieceType& type) {
  const LookSeed look = Chance(plan.dice_seed(), StepKey("look", square)).bits();
  Piece piece = loose_piece(plan.board, kind, type, look);
  piece.anchor = InSquare{square};
  plan.board.pieces.push_back(std::move(piece));
  lay_plot(plan, square);
}

void lay_plot(Plan& plan, Square square) {
  const std::optional<RuleTables> share =
      plan.rules().has_collection ? std::optional(plan.rule_set->hooks.share_of_collection(plan)) : std::nullopt;
  const RuleTables& rules = share ? *share : plan.rules();
  const Piece* piece = first_piece_in(plan.board, square);
  if (piece == nullptr) return;
  PreferredPose preferred{roomiest_place(plan.board, plan.board.box_of(square)), 180};
  if (is_road_square(plan, square)) {
    preferred.turn = 90 * std::round(road_bearing(plan.board, square, preferred.centre) / 90);
  } else if (const std::string_view facing = plan.result(StepKey("facing", square)); !facing.empty()) {
    preferred.turn = whole_number_in(facing, 0, 360);
  }
  lay_facing(plan, rules, square, piece->id, rolled_garden(plan, rules, square), preferred, true);
  bring_to_full_size(plan, square);
}

void tend_plots(Plan& plan, const RuleTables& rules) {
  const Board before = plan.board;
  std::erase_if(plan.board.pieces, [&](const Piece& garden) {
    const Piece* house = before.find(garden.house().value_or(Id{}));
    return garden.house() && (house == nullptr || !house->entrance);
  });
  for (const Piece& piece : before.pieces) {
    if (piece.square() && rules.type(piece.type).building && (!piece.entrance || !before.is_locked(piece)))
      tend_building(plan, rules, piece, piece.square().value_or(Square{}));
  }
}

}  // namespace terrain::bolt
