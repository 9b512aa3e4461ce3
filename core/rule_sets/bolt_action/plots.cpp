#include "core/rule_sets/bolt_action/plots.h"

#include <algorithm>

#include "core/base/find.h"
#include "core/base/text.h"
#include "core/placement/pieces/fit.h"
#include "core/placement/pieces/loose_placement.h"
#include "core/placement/placer/outline.h"
#include "core/placement/placer/placer.h"
#include "core/rule_sets/bolt_action/bolt_action.h"
#include "core/rule_sets/bolt_action/route_lines.h"

namespace terrain::bolt {
namespace {

constexpr std::array kPlotScales{1.0, 0.84, 0.68, 0.55};
constexpr std::array kCrampedScales{0.55, 0.44, 0.34, 0.23};
constexpr std::array kProvisionalScales{1.0, 0.68, 0.44};
/// A garden gives up its depth first, and its building shrinks only below this scale.
constexpr double kWholeBuildingScale = 0.65;
constexpr Inches kGardenDepth = 4;
constexpr Inches kGardenPath = 0.22;
/// The least width of a field, wood or hill in squares of the usual size, with a little to spare for rounding.
constexpr Inches kLeastAcross = 6.06;
/// Where room is short, a plot spills further, and a field by a road may turn any way.
constexpr Relaxation kSpilling{.spacing = Spacing::Touching, .overhang = 7};
constexpr Relaxation kTight{.spacing = Spacing::Touching, .overhang = 7, .turn_step = 15, .is_thorough = true};
constexpr Relaxation kTightest{.spacing = Spacing::Clear, .overhang = 7, .is_thorough = true};

enum class Laying : std::uint8_t {
  /// Where it likes best.
  Composed,
  /// As near as may be to where it is.
  Nearby,
  /// Quickly, near the middle of its square, as a roll to come will lay it again.
  Provisional,
};

/// The way from a place to the square's road, or to its middle if it has none.
std::function<Degrees(Point)> road_bearing_in(const Board& board, Square square) {
  const Box home = board.box_of(square);
  std::vector<Polyline> parts;
  for (const Route& route : board.routes) {
    if (route.is(kRoad)) std::ranges::move(clipped(*route.points, home), std::back_inserter(parts));
  }
  if (parts.empty()) parts = {{home.centre()}};
  return [parts = std::move(parts)](Point from) {
    Point way{kUnbounded, 0};
    for (const Polyline& part : parts)
      way = std::ranges::min(way, nearest_on_line(part, from) - from, {}, squared_length);
    return whole_degrees(bearing(way));
  };
}

bool has_players_door(const Piece& piece) { return piece.entrance && piece.entrance->cause == Entrance::Cause::Player; }

struct Garden {
  /// Null for none.
  const PieceType* type = nullptr;
  /// From the building's front, clockwise.
  Degrees side = 0;
};

const Piece* garden_piece_of(const Board& board, Id house) {
  return find_in(board.pieces, std::optional(house), &Piece::house);
}

Garden garden_of(const Plan& plan, Id house) {
  const Piece* garden = garden_piece_of(plan.board, house);
  return garden == nullptr ? Garden() : Garden{&plan.rules().type(garden->type), garden->as<Attached>()->side};
}

/// A square's piece and its garden, which the placer lays as one outline.
class Plot {
 public:
  /// The piece has the centre and the turn that it would like. In a road square the road decides its turn.
  Plot(const Plan& plan, Piece piece, Garden garden)
      : plan_(plan),
        type_(plan.rules().type(piece.type)),
        piece_(std::move(piece)),
        garden_(garden),
        square_(piece_.square().value_or(Square{})),
        faces_road_(is_road_square(plan.board, square_) && !has_players_door(piece_)) {}

  /// Tries these rungs at each of these scales. The request refers to the plot.
  [[nodiscard]] PlaceRequest request(const Ladder& rungs, std::span<const double> scales, Inches least_width) const {
    if (type_.in_collection || !type_.spills || piece_.growth() != 1) least_width = 0;
    PlaceRequest request(piece_, plan_.board.box_of(square_).grown(-0.1));
    request.ladder = type_.in_collection || type_.is_moulded() ? rungs : at_scales(rungs, scales);
    request.appeal.habit = 1;
    request.steps = 4;
    const bool may_turn = faces_road_ && !type_.building && rungs.front().turn_step != 0;
    if (may_turn) request.appeal = {};
    if (!may_turn) request.turn_at = turn_rule();
    for (Relaxation& rung : request.ladder) rung.turn_step = may_turn ? rung.turn_step : 0;
    if (type_.is_moulded()) {
      request.area = usual_area(plan_.board, type_, piece_);
      request.where.conditions.emplace_back([least = least_width * plot_scale(plan_.board)](const Piece& area) {
        return narrowest(*area.outline) >= least;
      });
    } else {
      request.at_scale = [this, least_width](double scale) { return footprint_at(scale, least_width); };
    }
    return request;
  }

  /// Puts the piece where the placer has put its footprint, and adds its garden.
  void put_down(Board& board, Placement placement) const {
    const Piece footprint = placement.piece;
    if (garden_.type != nullptr)
      placement.piece = with_pose(piece_at(placement.scale, 0), footprint.centre, footprint.turn);
    placement.piece.crowded = footprint.crowded;
    placement.piece.entrance = piece_.entrance;
    if (type_.building && !has_players_door(piece_))
      placement.piece.entrance = Entrance{footprint.turn, faces_road_ ? Entrance::Cause::Road : Entrance::Cause::Roll};
    put(board, placement);
    if (garden_.type == nullptr) {
      std::erase_if(board.pieces, [this](const Piece& each) { return each.house() == piece_.id; });
      return;
    }

    const Box box = garden_box(piece_at(placement.scale, 0), placement.scale);
    const Degrees turn = footprint.turn + garden_.side;
    Piece garden = with_pose(loose_piece(board, plan_.rules().kind_of(*garden_.type), *garden_.type,
                                         piece_.look_seed + 1, {box.width(), box.height()}),
                             footprint.centre + turned(box.centre(), turn), turn);
    // It is still the garden that players have named, or told to block sight.
    if (const Piece* old = garden_piece_of(board, piece_.id)) take_over(garden, *old);
    garden.anchor = Attached{piece_.id, garden_.side};
    garden.crowded = footprint.crowded;
    put(board, Placement(garden));
  }

 private:
  /// By a road, a door faces it and anything else lies square with the table.
  [[nodiscard]] std::function<Degrees(Point)> turn_rule() const {
    if (!faces_road_) return [turn = piece_.turn](Point /*centre*/) { return turn; };
    return [to_road = road_bearing_in(plan_.board, square_), step = type_.building ? 1 : 90](Point centre) {
      return step * std::round(to_road(centre) / step);
    };
  }

  /// The piece alone, unturned around the origin.
  [[nodiscard]] Piece piece_at(double scale, Inches least_width) const {
    Point size{type_.width, type_.depth};
    if (type_.building && !type_.in_collection) {
      size = size * std::min(1.0, scale / kWholeBuildingScale);
    } else if (!type_.in_collection) {
      // No two fields have quite the same proportions, and each gives up its depth before its width.
      const double oblong = type_.is_rigid() ? 0 : Chance(piece_.look_seed, "size").between(0, 1);
      size = Point{std::max(least_width, size.x * (1 + (0.04 * oblong)) * std::min(1.0, 1.15 * scale)),
                   std::max(least_width, size.y * (1 - (0.2 * oblong)) * scale)} *
             plot_scale(plan_.board);
    }
    Piece piece = with_pose(piece_, {}, 0);
    piece.width = rounded(size.x * piece_.growth());
    piece.depth = rounded(size.y * piece_.growth());
    piece.outline = Shared(rounded(outline_of(type_.shape, piece.width, piece.depth, piece.look_seed)));
    return piece;
  }

  /// Where the garden lies, with its building at the origin and turned so that the garden is straight up.
  [[nodiscard]] Box garden_box(const Piece& building, double scale) const {
    const Box house = bounds(turned(*building.outline, garden_.side));
    const Point size = garden_.type->in_collection ? Point{garden_.type->width, garden_.type->depth}
                                                   : Point{house.width(), std::max(1.0, kGardenDepth * scale * scale)};
    return Box{-size.x / 2, -size.y, size.x / 2, 0}.moved({0, house.top - kGardenPath});
  }

  /// The piece, with an outline that runs round its garden's four corners and then its own.
  [[nodiscard]] Piece footprint_at(double scale, Inches least_width) const {
    Piece whole = piece_at(scale, least_width);
    if (garden_.type != nullptr) {
      const Box garden = garden_box(whole, scale).grown(0.01);
      const Box house = bounds(turned(*whole.outline, garden_.side));
      const Polygon corners{{garden.left, garden.bottom},  {garden.left, garden.top}, {garden.right, garden.top},
                            {garden.right, garden.bottom}, {house.right, house.top},  {house.right, house.bottom},
                            {house.left, house.bottom},    {house.left, house.top}};
      whole.outline = Shared(turned(corners, garden_.side));
    }
    if (type_.building && !has_players_door(piece_)) whole.entrance = Entrance{};
    return whole;
  }

  const Plan& plan_;
  const PieceType& type_;
  Piece piece_;
  Garden garden_;
  Square square_;
  bool faces_road_;
};

/// A neighbour that touches a building leaves no narrow gap beside its garden, nor the other way round.
Condition parts_leave_room(const Board& board, const std::vector<Id>& lifted = {}) {
  return Condition([&board, lifted](const Piece& footprint) {
    const Polygon& corners = *footprint.outline;
    const Obstacles obstacles(board, no_habits(), footprint, bounds(corners), lifted);
    return obstacles.admits({corners.begin(), corners.begin() + 4}, Spacing::Touching) &&
           obstacles.admits({corners.begin() + 4, corners.end()}, Spacing::Touching);
  });
}

/// Lets the request's last rung take ground from the plots round it in its own half, if they stay `least_width` across.
PlaceRequest moving_neighbours(PlaceRequest request, const Plan& plan, Inches least_width) {
  const Board& board = plan.board;
  // What players shape or place changes the size of nothing.
  if (board.is_arranged_by_hand()) return request;
  const Square own = request.piece.square().value_or(Square{});
  for (const Piece& other : board.pieces) {
    const Square square = other.square().value_or(own);
    if (square != own && !board.is_locked(other) && !other.edits().is_posed &&
        counts_for(Half::Top, square, board.grid) == counts_for(Half::Top, own, board.grid) &&
        board.box_of(square).touches(request.home.grown(kSpill)))
      request.movable.push_back(other.id);
  }
  request.ladder.push_back(request.ladder.back());
  request.ladder.back().moves_neighbours = true;
  request.make_way = [&plan, least_width](Board& trial, Id id, const std::vector<Id>& waiting) {
    const Plot plot(plan, *plan.board.find(id), garden_of(plan, id));
    PlaceRequest again = plot.request({kSpilling}, kPlotScales, least_width);
    again.lifted = waiting;
    if (garden_of(plan, id).type != nullptr) again.where.conditions.push_back(parts_leave_room(trial, waiting));
    const std::optional<Placement> found = place(trial, plan.rules(), again);
    if (found) plot.put_down(trial, *found);
    return found.has_value();
  };
  return request;
}

/// For a plot that has no room at its size: it spills further, takes verges, moves its neighbours and at last shrinks.
std::optional<Placement> cramped_place(const Plan& plan, const Plot& plot, bool has_garden) {
  const std::span<const double> scales = kPlotScales;
  std::array requests{moving_neighbours(plot.request({kSpilling}, scales.last(2), kLeastAcross), plan, kLeastAcross),
                      moving_neighbours(plot.request({kTight}, scales.last(1), kLeastAcross), plan, kLeastAcross),
                      moving_neighbours(plot.request({kSpilling}, kCrampedScales, 0), plan, 0),
                      moving_neighbours(plot.request({kTightest}, kCrampedScales, 0), plan, 0)};
  for (PlaceRequest& request : requests) {
    if (has_garden && &request != &requests.back()) request.where.conditions.push_back(parts_leave_room(plan.board));
    if (std::optional<Placement> found = place(plan.board, plan.rules(), request)) return found;
  }
  return std::nullopt;
}

void lay(Plan& plan, const Piece& piece, Garden garden, Laying laying) {
  Board& board = plan.board;
  const Square square = piece.square().value_or(Square{});
  const Plot plot(plan, piece, garden);
  PlaceRequest request = plot.request({{.spacing = Spacing::Touching, .overhang = kSpill}}, kPlotScales, kLeastAcross);
  if (laying == Laying::Composed) {
    // It takes ground from the squares round it, which may yet need it, only when it must.
    request.ladder.insert(request.ladder.begin(), {.overhang = 2});
  } else if (laying == Laying::Nearby) {
    request.appeal = {};
  } else {
    request = plot.request({{.spacing = Spacing::Clear}}, kProvisionalScales, 0);
    request.appeal = {.extra = [&piece](Point centre) { return -distance(centre, piece.centre); }};
  }
  if (garden.type != nullptr && laying != Laying::Provisional)
    request.where.conditions.push_back(parts_leave_room(board));
  std::optional<Placement> found = laying == Laying::Composed
                                       ? place(with_verges_kept(plan, square), plan.rules(), request)
                                       : place(board, plan.rules(), request);
  if (!found) found = cramped_place(plan, plot, garden.type != nullptr);
  if (!found) {
    remove_roadsides(board, square);
    found = cramped_place(plan, plot, garden.type != nullptr);
  }
  if (!found)
    found =
        place(board, plan.rules(), plot.request({{.spacing = Spacing::Crowded}}, std::span(kCrampedScales).last(1), 0));
  if (!found) {
    // It is too long to lie on the table with its centre in its square.
    found.emplace(moved_to_free_space(board, with_pose(*board.find(piece.id), piece.centre, piece.turn)));
    found->piece.crowded = true;
  }
  plot.put_down(board, *found);
}

Garden rolled_garden(const Plan& plan, Square square) {
  constexpr std::array<std::string_view, 4> kSides{"front", "right", "rear", "left"};
  const std::string_view* side = find_in(kSides, plan.result(StepKey("garden-side", square)));
  const TerrainKind* kind = plan.rules().find_kind(plan.result(StepKey("garden", square)));
  if (side == nullptr || kind == nullptr || !kind->loose) return {};
  return {&regional_type(plan.board, plan.rules(), *kind), 90.0 * static_cast<double>(side - kSides.data())};
}

/// Lays the square's piece afresh, with the facing that has been rolled for it.
void lay_plot(Plan& plan, Piece piece, Square square, Garden garden) {
  const std::string_view facing = plan.result(StepKey("facing", square));
  piece.centre = plan.board.box_of(square).centre();
  piece.turn = facing.empty() ? 180 : whole_number_in(facing, 0, 360);
  lay(plan, piece, garden, detail_due(plan, square).empty() ? Laying::Composed : Laying::Provisional);
}

/// True while the garden lies along one of the house's walls, as it was laid.
bool adjoins(const Piece& garden, const Piece& house) {
  const Point own = turned(garden.centre - house.centre, -garden.turn);
  const bool is_square = std::abs(std::remainder(garden.turn - house.turn, 90)) < 1;
  const Inches apart = gap(*garden.outline, *house.outline);
  return is_square && std::abs(own.x) < 0.1 && apart > 0.1 && apart < 2 * kGardenPath;
}

void tend_building(Plan& plan, Piece house, Square square) {
  const Piece* own = garden_piece_of(plan.board, house.id);
  const bool has_garden = own != nullptr;
  const bool door_is_right =
      has_players_door(house) ||
      (is_road_square(plan.board, square)
           ? house.entrance == Entrance{road_bearing_in(plan.board, square)(house.centre), Entrance::Cause::Road}
           : house.entrance && house.entrance->cause == Entrance::Cause::Roll);
  const auto lies_badly = [&plan](const Piece& piece) { return !has_room(plan.board, piece, Spacing::Apart); };
  const bool lies_well = !house.crowded && (!has_garden || (adjoins(*own, house) && !lies_badly(*own)));
  if (door_is_right && lies_well) return;
  const bool keeps_size = house.entrance && plan.board.is_arranged_by_hand() && (!has_garden || adjoins(*own, house));
  const std::vector<Piece> before = keeps_size ? plan.board.pieces : std::vector<Piece>();
  const Inches garden_depth = has_garden ? own->depth : 0;
  if (has_players_door(house)) house.turn = house.faces();
  lay(plan, house, garden_of(plan, house.id), Laying::Nearby);
  const Piece& laid = *plan.board.find(house.id);
  const Piece* garden = garden_piece_of(plan.board, house.id);
  if (!keeps_size ||
      (laid.width == house.width && !laid.crowded && (garden == nullptr || garden->depth == garden_depth)))
    return;
  // Players' work never changes the size of a house or its garden. It stays as it lay, and is marked if it is in the
  // way.
  plan.board.pieces = before;
  for (Piece& piece : plan.board.pieces) {
    if (plan.board.home_of(piece) == square) piece.crowded = lies_badly(piece);
  }
}

}  // namespace

const PieceType& regional_type(const Board& board, const RuleTables& rules, const TerrainKind& kind) {
  const auto found =
      std::ranges::find_if(kind.types, [&](const std::string& id) { return rules.type(id).suits(board.ground); });
  return rules.type(found != kind.types.end() ? *found : kind.types.front());
}

std::string_view detail_due(const Plan& plan, Square square) {
  const std::vector<const Piece*> pieces = plan.board.pieces_in(square);
  if (pieces.empty() || plan.board.is_held(square)) return {};
  const auto is_due = [&](std::string_view topic) { return !plan.is_answered(StepKey(topic, square)); };
  if (plan.rules().type(pieces.front()->type).building) {
    if (is_due("garden")) return "garden";
    if (plan.rules().find_kind(plan.result(StepKey("garden", square))) != nullptr && is_due("garden-side"))
      return "garden-side";
  }
  return is_due("facing") && !is_road_square(plan.board, square) ? "facing" : "";
}

void add_dealt_piece(Plan& plan, Square square, const TerrainKind& kind, const PieceType& type) {
  const LookSeed look = Chance(plan.dice_seed(), StepKey("look", square)).bits();
  Piece piece = loose_piece(plan.board, kind, type, look);
  piece.anchor = InSquare{square};
  plan.board.pieces.push_back(piece);
  lay_plot(plan, piece, square, rolled_garden(plan, square));
}

void follow_detail(Plan& plan, const StepKey& detail) {
  const Square square = detail.square().value_or(Square{});
  // A building that players have put down stays there until it has a garden to fit or a way to face.
  const bool stays =
      detail.topic() == "garden" && (!is_road_square(plan.board, square) || is_decided_by_hand(plan, square));
  if (stays || plan.board.is_empty(square) || plan.board.pieces_in(square).front()->is_placed()) return;
  const Piece& piece = *plan.board.pieces_in(square).front();
  lay_plot(plan, piece, square, detail.topic() == "facing" ? garden_of(plan, piece.id) : rolled_garden(plan, square));
}

void tend_plots(Plan& plan) {
  const Board before = plan.board;
  std::erase_if(plan.board.pieces, [&](const Piece& garden) {
    const Piece* house = before.find(garden.house().value_or(Id{}));
    return garden.house() && (house == nullptr || !house->entrance);
  });
  for (const Piece& piece : before.pieces) {
    if (piece.square() && !piece.is_placed() && plan.rules().type(piece.type).building &&
        (!piece.entrance || !before.is_locked(piece)))
      tend_building(plan, *plan.board.find(piece.id), piece.square().value_or(Square{}));
  }
}

}  // namespace terrain::bolt
