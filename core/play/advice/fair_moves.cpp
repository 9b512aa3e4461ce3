#include "core/play/advice/fair_moves.h"

#include <algorithm>
#include <map>
#include <ranges>

#include "core/analysis/balance/moves.h"
#include "core/analysis/sides/forecast.h"
#include "core/placement/placer/outline.h"
#include "core/placement/placer/where_rule.h"
#include "core/play/edits/choices_by_hand.h"
#include "core/rules/pictures.h"
#include "core/steps/decide_crossings.h"

namespace terrain {
namespace {

/// How much each sort of edit disturbs a board, in the measure of a forecast's shortfall.
constexpr double kForSlide = 0.02;
constexpr double kForEachInch = 0.004;
constexpr double kForRoute = 0.08;
constexpr double kForCrossing = 0.1;
constexpr double kForSwap = 0.12;
constexpr double kForOtherPoints = 0.08;
constexpr double kForOtherTerrain = 0.6;

class FairMoveList {
 public:
  FairMoveList(const Plan& plan, const SideWalks& walks, const Sides& sides, const BalanceConstraints& constraints,
               FairSearchState state)
      : plan_(plan),
        board_(plan.board),
        walks_(walks),
        sides_(sides),
        constraints_(constraints),
        failures_(state.failures),
        evenness_lost_(state.evenness_lost),
        standing_(judge(plan)),
        forecast_(board_, walks, sides),
        shortfall_(forecast_.shortfall_after({})) {}

  std::vector<BoardEdit> ranked() && {
    add_water_edits();
    std::vector<Slot> slots = slots_on(board_, standing_, constraints_);
    if (!board_.grid.has_squares()) std::erase_if(slots, [](const Slot& slot) { return slot.piece == nullptr; });
    const std::vector<Group> groups = mapped(slots, [this](const Slot& slot) { return group_in(slot); });
    const std::vector<Piece> spares = spare_pieces();
    for (auto one = groups.begin(); one != groups.end(); ++one) {
      if (one->slot.piece != nullptr) add_places(*one);
      if (one->slot.piece == nullptr) add_fillings(*one, spares);
      for (auto other = std::next(one); other != groups.end() && !board_.grid.has_sectors(); ++other)
        add_swap(*one, *other);
    }
    for (const Piece& piece : board_.pieces) {
      if (const std::optional<Square> square = piece.square();
          square && !piece.hill() && !constraints_.locked.contains(*square) && !constraints_.unmoved.contains(piece.id))
        add_slides(piece);
    }
    if (!board_.grid.has_squares()) add_additions(spares);
    // A forecast that is wrong about a piece is wrong about most of its moves.
    constexpr int kMovesOfEach = 3;
    constexpr Inches kSamePlace = 2;
    std::map<Id, Polyline> places;
    std::vector<BoardEdit> edits;
    for (const BoardEdit& edit : std::views::values(edits_)) {
      if (const MovePiece* move = std::get_if<MovePiece>(&edit)) {
        Polyline& taken = places[move->id];
        const auto is_near = [move](Point place) { return distance(place, move->to) < kSamePlace; };
        if (std::ssize(taken) >= kMovesOfEach + failures_ || std::ranges::any_of(taken, is_near)) continue;
        taken.push_back(move->to);
      }
      edits.push_back(edit);
    }
    return edits;
  }

 private:
  /// A slot, and the pieces that move with it.
  struct Group {
    Slot slot;
    std::vector<const Piece*> pieces;
    Point centre;
  };

  [[nodiscard]] Group group_in(const Slot& slot) const {
    if (slot.piece != nullptr) return {slot, {slot.piece}, slot.piece->centre};
    Group group{slot, {}, board_.box_of(slot.square).centre()};
    for (const Piece& piece : board_.pieces) {
      if (board_.home_of(piece) == slot.square) group.pieces.push_back(&piece);
    }
    return group;
  }

  /// `unevenness` is from `unevenness_of`.
  void add(BoardEdit edit, const Forecast::Share& change, double disturbance, int unevenness = 0) {
    const double left = forecast_.shortfall_after(change) + (2 * kForUnevenHalves * unevenness);
    if (left < shortfall_ - kForSlide) {
      edits_.emplace(left + (disturbance / (1 + failures_)), std::move(edit));
    } else if (failures_ > 0 && left < shortfall_ + kForSlide) {
      edits_.emplace(left + disturbance + kForOtherTerrain, std::move(edit));
    }
  }

  /// How much further from even this takes the halves, or below 0 how much it wins back. There is none if that is too
  /// far.
  [[nodiscard]] std::optional<int> unevenness_of(const Leads& worth, ScoreGaps way) const {
    int change = -standing_.distance_from_even();
    for (std::size_t tally = 0; tally < standing_.tallies.size(); ++tally)
      change += standing_.tallies[tally].excess(way * worth.at(tally));
    if (evenness_lost_ + change > evenness_to_spare(failures_)) return std::nullopt;
    return std::max(change, -evenness_lost_);
  }

  void add_swap(const Group& one, const Group& other) {
    const Leads worth = plus(one.slot.worth, other.slot.worth, -1);
    const std::optional<int> unevenness = unevenness_of(worth, other.slot.pull + (one.slot.pull * -1));
    if ((one.pieces.empty() && other.pieces.empty()) || !unevenness) return;
    // A loose piece needs the room that the other leaves.
    const auto size_of = [](const Group& group) { return group.slot.piece->width + group.slot.piece->depth; };
    const double misfit = one.slot.piece != nullptr ? std::abs(size_of(one) - size_of(other)) / 10 : 0;
    const auto way_to = [](const Group& from, const Group& to) {
      return from.pieces.empty() ? Point{} : to.centre - from.pieces.front()->centre;
    };
    Forecast::Share change = forecast_.change_of(one.pieces, way_to(one, other));
    change.add(forecast_.change_of(other.pieces, way_to(other, one)), 1);
    add(move_between(one.slot, other.slot, board_), change,
        kForSwap + misfit + (worth == Leads{} ? 0 : kForOtherPoints), *unevenness);
  }

  /// What might be added. Tables that share terrain, or are to be alike, keep the pieces that they have.
  [[nodiscard]] std::vector<Piece> spare_pieces() const {
    if (board_.grid.has_sectors() || plan_.rules().has_collection || plan_.table_number > 0) return {};
    std::vector<PieceChoice> choices = pieces_to_add(plan_);
    for (const TerrainKind& kind : kinds_on_offer(board_, plan_.rules(), !board_.grid.has_squares())) {
      const auto is_house = [this](const std::string& type) {
        return is_dwelling(plan_.rules().type(type)) && plan_.rules().type(type).suits(board_.ground);
      };
      const std::string* house = kind.is_suggested && !kind.last_resort ? find_where(kind.types, is_house) : nullptr;
      if (house == nullptr) continue;
      choices.push_back({kind.id, *house});
      break;
    }
    return mapped(choices, [this](const PieceChoice& choice) {
      return loose_piece(board_, plan_.rules().kind(choice.kind), plan_.rules().type(choice.type), 0);
    });
  }

  void add_fillings(const Group& group, const std::vector<Piece>& spares) {
    Forecast::Share emptied;
    for (const Piece* piece : group.pieces) emptied.add(forecast_.change_of_removing(*piece), 1);
    const double disturbance = kForOtherTerrain + (group.pieces.empty() ? 0 : kForSwap);
    if (const std::optional<int> unevenness = unevenness_of(group.slot.worth, group.slot.pull * -1);
        unevenness && !spares.empty())
      add(FillSquare{group.slot.square, {}}, emptied, disturbance + kForSwap, *unevenness);
    for (const Piece& spare : spares) {
      const std::optional<int> unevenness =
          unevenness_of(plus(worth_of(spare, standing_), group.slot.worth, -1), group.slot.pull);
      if (plan_.rules().kind(spare.kind).hill || !unevenness) continue;
      Forecast::Share change = emptied;
      change.add(forecast_.change_of_adding(spare, group.centre), 1);
      add(FillSquare{group.slot.square, {{spare.kind, spare.type}}}, change, disturbance, *unevenness);
    }
  }

  void add_additions(const std::vector<Piece>& spares) {
    constexpr Grid kPlaces{Grid::Type::Squares, 4, 6};
    for (const Square place : spares.empty() ? std::vector<Square>() : kPlaces.squares()) {
      const Point at{board_.land.width * (place.column + 0.5) / kPlaces.columns,
                     board_.land.height * (place.row + 0.5) / kPlaces.rows};
      for (const Piece& spare : spares) {
        const std::optional<int> unevenness = unevenness_of(worth_of(spare, standing_), pull_of(at, board_.land));
        if (unevenness && seems_to_fit(spare, at) &&
            keeps_to(plan_.rules().usual_where, board_, with_pose(spare, at, 0)))
          add(AddPiece{{spare.kind, spare.type}, rounded(at)}, forecast_.change_of_adding(spare, at), kForOtherTerrain,
              *unevenness);
      }
    }
  }

  [[nodiscard]] bool seems_to_fit(const Piece& piece, Point centre) const {
    const auto radius_of = [](const Piece& each) { return (each.width + each.depth) / 5; };
    return board_.land.box().grown(-radius_of(piece)).contains(centre) &&
           std::ranges::none_of(board_.pieces, [&](const Piece& other) {
             const Inches room = radius_of(piece) + radius_of(other);
             return other.id != piece.id && other.kind != kScatter &&
                    squared_length(other.centre - centre) < room * room;
           });
  }

  [[nodiscard]] bool cuts_land_off(const Piece& piece) const {
    return piece.traits.going == Going::Impassable && std::ranges::any_of(sides_.cut_off, [&piece](Point place) {
             return distance(place, piece.centre) < piece.width && within_reach(*piece.outline, place, 2);
           });
  }

  /// A piece that shuts land in is worth moving, whatever the forecast.
  void add_move(const Piece& piece, std::span<const Piece* const> carried, Point to, double disturbance,
                int unevenness = 0) {
    const Forecast::Share change = forecast_.change_of(carried, to - piece.centre);
    if (std::ranges::any_of(carried, [this](const Piece* each) { return cuts_land_off(*each); })) {
      const Point shut_in = bounds(sides_.cut_off).centre();
      edits_.emplace(disturbance + ((distance(piece.centre, shut_in) - distance(to, shut_in)) / 10) - 0.5,
                     MovePiece{piece.id, to});
    } else {
      add(MovePiece{piece.id, to}, change, disturbance, unevenness);
    }
  }

  /// To each side and corner of its square, with all that goes along with it.
  void add_slides(const Piece& piece) {
    constexpr Inches kLeastSlide = 1.5;
    const Box square = board_.box_of(piece.square().value_or(Square{}));
    const Inches margin = std::min({piece.width, piece.depth, square.height() - (2 * kLeastSlide)}) * 0.4;
    std::vector<const Piece*> carried;
    for (const Piece& each : board_.pieces) {
      if (each.id == piece.id || each.hill() == piece.id || each.house() == piece.id) carried.push_back(&each);
    }
    for (int way = 0; way < 8; ++way) {
      const Point step = heading(45.0 * way);
      const Point to = rounded(square.grown(-margin).nearest(
          piece.centre + (Point{std::round(step.x), std::round(step.y)} * square.width())));
      if (const Inches far = distance(to, piece.centre); far >= kLeastSlide)
        add_move(piece, carried, to, kForSlide + (kForEachInch * far * (1 + (way % 2))));
    }
  }

  /// To places on ever wider rings round it, where there seems to be room.
  void add_places(const Group& group) {
    const Piece& piece = *group.slot.piece;
    // A piece that a card has put in a sector stays near its place, and in that sector.
    const Inches furthest =
        board_.grid.has_sectors() ? 7 + (3 * failures_) : std::max(board_.land.width, board_.land.height) * 0.6;
    const int ways = 8 * (1 + failures_);
    const auto radius_of = [this](int ring) { return 3 * std::pow(1.6, ring / (1.0 + failures_)); };
    for (int ring = 0; radius_of(ring) < furthest; ++ring) {
      const Inches far = radius_of(ring);
      for (int way = 0; way < ways; ++way) {
        const Point to = rounded(piece.centre + (heading(360.0 * way / ways) * far));
        if (board_.grid.has_sectors() && board_.square_at(to) != board_.square_at(piece.centre)) continue;
        const std::optional<int> unevenness =
            unevenness_of(group.slot.worth, pull_of(to, board_.land) + (group.slot.pull * -1));
        if (unevenness && seems_to_fit(piece, to))
          add_move(piece, group.pieces, to, kForSlide + (kForEachInch * far), *unevenness);
      }
    }
  }

  /// Towards the side that reaches more of the ground first, by about as much as would even that.
  void add_shifts(const std::string& kind, double cost) {
    const Comparison& ground = *sides_.find(SideMeasure::Ground);
    const Point back = bounds(sides_.starts[0].zones[0]).centre() - bounds(sides_.starts[1].zones[0]).centre();
    const Point across = std::abs(back.x) > std::abs(back.y) ? Point{std::copysign(board_.land.width, back.x), 0}
                                                             : Point{0, std::copysign(board_.land.height, back.y)};
    for (const double share : {1.0, 1.6}) {
      const Point by = across * std::clamp(share * (ground.values[0] - 0.5), -0.2, 0.2);
      if (length(by) >= 1)
        edits_.emplace(cost + (kForRoute * share), ShiftRoute{kind, {std::round(by.x), std::round(by.y)}});
    }
  }

  /// No forecast knows what water does, so these come first wherever the walks are amiss.
  void add_water_edits() {
    constexpr int kRouteWays = 8;
    constexpr int kCrossings = 4;
    constexpr Inches kMostSaved = 40;
    const auto is_amiss = [this](SideMeasure measure) {
      return sides_.find(measure) != nullptr && !sides_.find(measure)->is_even();
    };
    const bool comes_first = !sides_.cut_off.empty() || is_amiss(SideMeasure::Ground) || is_amiss(SideMeasure::Banks) ||
                             is_amiss(SideMeasure::Objectives);
    const double cost = comes_first ? -1 : shortfall_ * 0.7;
    // A route that is laid another way takes back the rolls that were made along it.
    const bool keeps_rolls = plan_.own_dice || plan_.by_hand.has_chosen_crossings ||
                             std::ranges::any_of(std::views::values(plan_.answers), &Answer::by_own_dice);
    for (const std::string& kind : plan_.info().routes) {
      const std::vector<Route> routes = board_.routes_of(kind);
      const auto is_players = [this](const Route& route) { return was_put_by_players(plan_, route.placed_by); };
      if (routes.empty() || !routes.front().is_water() || board_.is_fixed(kind) ||
          std::ranges::any_of(routes, is_players))
        continue;
      // Where land is cut off, a crossing is the plain remedy.
      const double least = cost + (sides_.cut_off.empty() ? 0 : 0.5);
      add_shifts(kind, least);
      for (int way = 1; way <= kRouteWays * (1 + failures_) && plan_.may_relay(kind) && !keeps_rolls; ++way)
        edits_.emplace(least + (kForRoute * (way + 2) / (1 + failures_)), RelayRoute{kind, way});
    }
    const auto* step = plan_.rule_set->step<DecideCrossings>();
    // A crossing does most good where the walks to the two banks differ most.
    std::multimap<double, StepKey, std::greater<>> by_gain;
    for (const CrossingSite& site : step != nullptr ? step->spare_sites(plan_) : std::vector<CrossingSite>()) {
      const RouteIntersection way = place_for_crossing(board_, site.area);
      const Point across = heading(way.direction) * 3;
      const BySide<Inches> one = walks_.to(way.at + across);
      const BySide<Inches> other = walks_.to(way.at - across);
      // One near the middle serves both sides.
      const Inches saved = std::min(kMostSaved, std::max(std::abs(one[0] - other[0]), std::abs(one[1] - other[1])));
      const auto is_by = [&](Point place) { return distance(place, way.at) < 4; };
      by_gain.emplace(saved - distance(way.at, board_.land.box().centre()) +
                          (std::ranges::any_of(sides_.cut_off, is_by) ? 2 * kMostSaved : 0),
                      site.key);
    }
    double more = 0;
    for (const auto& [gain, key] : by_gain | std::views::take(kCrossings))
      edits_.emplace(cost + (more += kForCrossing), AddCrossing{key, ""});
  }

  const Plan& plan_;
  const Board& board_;
  const SideWalks& walks_;
  const Sides& sides_;
  const BalanceConstraints& constraints_;
  int failures_;
  int evenness_lost_;
  Standing standing_;
  Forecast forecast_;
  double shortfall_;
  std::multimap<double, BoardEdit> edits_;
};

}  // namespace

bool was_put_by_players(const Plan& plan, const StepKey& key) {
  return plan.is_answered(key) && plan.answer(key)->spot;
}

std::vector<BoardEdit> fair_moves(const Plan& plan, const SideWalks& walks, const Sides& sides,
                                  const BalanceConstraints& constraints, FairSearchState state) {
  return FairMoveList(plan, walks, sides, constraints, state).ranked();
}

}  // namespace terrain
