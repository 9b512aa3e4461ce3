#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>
#include <utility>

#include "core/base/find.h"
#include "core/placement/pieces/collection_limits.h"
#include "core/placement/placer/obstacles.h"
#include "core/placement/placer/outline.h"
#include "core/placement/placer/placer.h"
#include "core/placement/symmetry/mirror.h"
#include "core/plan/scenario_needs.h"
#include "core/transaction/consequences.h"

namespace terrain {
namespace {

/// Pieces that move as one: all that the program has laid in a square, or one piece that stands alone.
using PieceGroup = std::vector<Piece>;

constexpr Inches kSamePlace = 0.03;

/// What becomes of a new loose piece on a symmetric board.
enum class TwinPolicy : std::uint8_t {
  GetsTwin,
  /// It was dealt for ground that only copies the other half.
  IsLeftOff,
  /// The twin of an earlier piece may count for it, so that the table gets no more terrain than it would have had.
  MayReuseTwin,
};

TwinPolicy twin_policy_of(const Piece& piece, const Plan& plan) {
  const StepKey& key = piece.placed_by;
  const Answer* answer = plan.answer(key);
  if (piece.is_dressing()) return TwinPolicy::MayReuseTwin;
  if (answer == nullptr || answer->spot || key == scenario_key()) return TwinPolicy::GetsTwin;
  const std::optional<Square> square = key.square();
  if (!square) return TwinPolicy::MayReuseTwin;
  const bool follows = reflected(*square, plan.board.grid, kHalfTurn) < *square;
  return follows && !plan.board.grid.has_squares() ? TwinPolicy::IsLeftOff : TwinPolicy::GetsTwin;
}

bool is_at_centre(const Piece& piece, const Board& board) {
  return !piece.square() && distance(piece.centre, board.land.box().centre()) < kSamePlace / 2;
}

/// True when they name each other, and a half turn still lays the one on the other.
bool are_alike_twins(const Piece& one, const Piece& other, const Board& board) {
  const auto is_opposite = [&board](Point place, Point its) {
    return distance(reflected(place, board.land, kHalfTurn), its) < kSamePlace;
  };
  const auto is_turned = [](Degrees way, Degrees its) { return std::abs(turn_between(way + 180, its)) < 0.1; };
  return one.twin == other.id && other.twin == one.id && one.type == other.type && one.name == other.name &&
         is_opposite(one.centre, other.centre) && is_turned(one.turn, other.turn) &&
         is_turned(one.faces(), other.faces()) && one.entrance.has_value() == other.entrance.has_value() &&
         one.blocks_sight == other.blocks_sight && one.traits == other.traits &&
         one.by_hand.has_value() == other.by_hand.has_value() && one.has_own_lock() == other.has_own_lock() &&
         one.kind == other.kind && one.crowded == other.crowded && one.wants_room() == other.wants_room() &&
         std::ranges::equal(*one.outline, *other.outline, is_opposite);
}

/// True for a loose piece, and for one that players have placed unless it has a garden.
bool stands_alone(const Piece& piece, const Board& board) {
  return piece.square() ? piece.is_placed() && !is_among(std::optional(piece.id), board.pieces, &Piece::house)
                        : !piece.house();
}

PieceGroup group_in(const Board& board, Square square) {
  return filtered(board.pieces,
                  [&](const Piece& piece) { return board.home_of(piece) == square && !stands_alone(piece, board); });
}

/// Of the centre line, the part towards the top or the left counts as in the half.
bool lies_in(Half half, Point place, const Board& board) {
  const Point from_centre = place - board.land.box().centre();
  const Inches depth = -dot(from_centre, inwards_from(kEdges.at(static_cast<std::size_t>(half))));
  return std::abs(depth) > kSamePlace ? depth > 0 : from_centre.x + from_centre.y <= kSamePlace;
}

class Twinner {
 public:
  explicit Twinner(Transaction& change) : change_(change) {
    board_.pieces.clear();
    board_.is_symmetric = true;
  }

  void give_twins() {
    if (old_.grid.has_squares()) {
      for (const Square square : squares_of(Half::Top, old_.grid)) sort_squares(square);
    }
    for (const Piece& piece : old_.pieces) {
      if (stands_alone(piece, old_)) sort_loose(piece);
    }
    if (leaders_.empty() && board_.pieces.size() == old_.pieces.size()) return;
    // The rest make way for what players have placed.
    for (const bool is_placed : {true, false}) {
      for (const Leader& leader : leaders_) {
        if (std::ranges::any_of(leader.group, &Piece::is_placed) == is_placed) lay(leader);
      }
    }
    for (Piece& piece : board_.pieces) {
      if (piece.hill() && board_.find(piece.hill().value_or(Id{})) == nullptr) piece.stands_on.reset();
    }
    std::map<Id, std::size_t> order;
    for (const Piece& piece : old_.pieces) order.emplace(piece.id, order.size());
    for (const Piece& piece : board_.pieces) order.emplace(piece.id, order.size());
    // A hill comes before what stands on it.
    std::ranges::sort(board_.pieces, {}, [&order](const Piece& piece) {
      return std::pair{std::max(order.at(piece.id), order.at(piece.hill().value_or(piece.id))),
                       piece.hill() ? piece.id : Id{}};
    });
    change_.plan.board.pieces = std::move(board_.pieces);
    for (const Square square : refilled_) change_.decide_square(square);
    if (!remarks_.empty()) change_.remark(remarks_.front());
  }

 private:
  struct Leader {
    PieceGroup group;
    /// The twins that it has had, whose ids the new ones take over.
    PieceGroup followers;
    TwinPolicy policy = TwinPolicy::GetsTwin;
  };

  /// Of two twins, the one with the greater claim leads: it was edited, or failing that has made way.
  [[nodiscard]] std::pair<bool, bool> claim_of(const PieceGroup& group, Square square) const {
    const auto was_edited = [this](const Piece& piece) { return change_.edited_pieces.contains(piece.id); };
    return {change_.edited_squares.contains(square) || std::ranges::any_of(group, was_edited),
            group != group_in(before_, square)};
  }

  [[nodiscard]] std::tuple<bool, bool, int> claim_of(const Piece& piece) const {
    const Piece* was = before_.find(piece.id);
    return {change_.edited_pieces.contains(piece.id), was == nullptr || *was != piece, -static_cast<int>(piece.id)};
  }

  void sort_squares(Square first) {
    Square second = reflected(first, old_.grid, kHalfTurn);
    PieceGroup one = group_in(old_, first);
    PieceGroup other = group_in(old_, second);
    if (std::ranges::equal(one, other,
                           [this](const Piece& a, const Piece& b) { return are_alike_twins(a, b, old_); })) {
      for (const PieceGroup* group : {&one, &other})
        board_.pieces.insert(board_.pieces.end(), group->begin(), group->end());
      return;
    }
    const bool second_leads = change_.leading_half ? !lies_in(*change_.leading_half, old_.box_of(first).centre(), old_)
                                                   : claim_of(other, second) > claim_of(one, first);
    if (second_leads) {
      std::swap(one, other);
      second = first;
    }
    if (!std::ranges::equal(one, other, {}, &Piece::kind, &Piece::kind)) refilled_.push_back(second);
    leaders_.push_back({std::move(one), std::move(other)});
  }

  void sort_loose(const Piece& piece) {
    const bool is_moored = old_.coast && !old_.coast->is_at_sea() &&
                           (piece.needs != Needs::Land || !old_.land.box().contains(piece.centre));
    const Piece* twin = twin_of(piece, old_);
    const Piece* was = before_.find(piece.id);
    // Taking a step back may remove the twin of a piece whose own answer stands.
    const bool outlives_twin = change_.cause == ChangeCause::Undo && change_.plan.is_answered(piece.placed_by);
    if (is_moored || is_at_centre(piece, old_)) {
      board_.pieces.emplace_back(piece).twin.reset();
    } else if (twin != nullptr && stands_alone(*twin, old_) && are_alike_twins(piece, *twin, old_)) {
      board_.pieces.push_back(piece);
    } else if (change_.leading_half) {
      // It may have made way for a route since.
      if (piece.is_centrepiece() || lies_in(*change_.leading_half, was != nullptr ? was->centre : piece.centre, old_))
        leaders_.push_back({{piece}, {}});
    } else if (twin != nullptr && (stands_alone(*twin, old_) || piece.is_placed())) {
      if (claim_of(piece) > claim_of(*twin)) leaders_.push_back({{piece}, {*twin}});
    } else if (!piece.twin || twin != nullptr || outlives_twin) {
      leaders_.push_back({{piece}, {}, was == nullptr ? twin_policy_of(piece, change_.plan) : TwinPolicy::GetsTwin});
    }
  }

  /// True where the twin of what this key placed may count for a later piece.
  [[nodiscard]] bool lends_twin(const StepKey& key) const {
    const Step* step = change_.plan.rule_set->step_for(key);
    return step != nullptr && !step->traits.lays_batch && change_.plan.is_answered(key) && !key.square();
  }

  /// Has a twin that no answer has placed count for the piece: one of its kind, or any once several are waiting.
  bool reuses_twin(const Piece& piece) {
    constexpr std::size_t kMostWaiting = 2;
    std::vector<Piece*> waiting;
    for (Piece& each : board_.pieces) {
      const Piece* twin = twin_of(each, board_);
      const bool is_spare =
          twin != nullptr && twin->id < each.id && twin->placed_by == each.placed_by && !is_among(each.id, counted_);
      const bool is_of_this_answer = each.placed_by == piece.placed_by && before_.find(each.id) == nullptr;
      if (is_spare && (is_of_this_answer || lends_twin(each.placed_by)) &&
          (each.kind == kScatter) == (piece.kind == kScatter))
        waiting.push_back(&each);
    }
    auto twin = std::ranges::find(waiting, piece.kind, &Piece::kind);
    if (twin == waiting.end() && waiting.size() > kMostWaiting) twin = waiting.begin();
    if (twin == waiting.end()) return false;
    if ((*twin)->placed_by != piece.placed_by)
      remarks_.push_back(
          fmt::format("The board is symmetric, so the twin of the {} counts for it.", name_in_sentence(**twin)));
    (*twin)->placed_by = piece.placed_by;
    counted_.push_back((*twin)->id);
    return true;
  }

  /// Each piece that the collection has no second of becomes another of its kind that it has two of, or else goes.
  [[nodiscard]] PieceGroup in_pairs(const PieceGroup& group) const {
    Board counted = board_;
    PieceGroup kept;
    for (Piece piece : group) {
      const auto has_gone = [&kept](std::optional<Id> id) { return id && !is_among(*id, kept, &Piece::id); };
      if (has_gone(piece.house())) continue;
      if (const PieceType& type = rules_.type(piece.type); type.in_collection && !is_left(type, counted, rules_)) {
        const PieceType* other = owned_type_left(rules_.kind(piece.kind), counted, rules_);
        if (other == nullptr) continue;
        const Piece old = piece;
        piece = with_pose(loose_piece(counted, rules_.kind(old.kind), *other, old.look_seed), old.centre, old.turn);
        take_over(piece, old);
        piece.entrance = old.entrance;
      }
      counted.pieces.insert(counted.pieces.end(), 2, piece);
      kept.push_back(std::move(piece));
    }
    return kept;
  }

  /// True where the twin of one of the group, which is not on the board yet, would have no room beside the group or
  /// beside a piece at the centre. That is its own twin, but need not be the same on both sides.
  [[nodiscard]] bool meets_twin(const PieceGroup& group, Spacing beside_group) const {
    return std::ranges::any_of(group, [&](const Piece& piece) {
      const Polygon opposite = reflected(*piece.outline, board_.land, kHalfTurn);
      const auto leaves_no_room = [&, near = bounds(opposite).grown(2 * kBase)](const Piece& other, Spacing spacing) {
        if (!near.touches(bounds(*other.outline))) return false;
        Board alone;
        alone.pieces = {other};
        // Even what stands on a hill, or dressing, is in a twin's way.
        alone.pieces.front().anchor = Loose{};
        alone.pieces.front().stands_on.reset();
        alone.pieces.front().placed_by = {};
        return Obstacles(alone, Piece(), near).blocker_of(opposite, spacing) != nullptr;
      };
      return std::ranges::any_of(group, [&](const Piece& other) { return leaves_no_room(other, beside_group); }) ||
             std::ranges::any_of(board_.pieces, [&](const Piece& other) {
               return is_at_centre(other, board_) && leaves_no_room(other, Spacing::Clear);
             });
    });
  }

  [[nodiscard]] bool is_free(const PieceGroup& group) const {
    return std::ranges::none_of(group, [this](const Piece& piece) { return is_obstructed(board_, piece); });
  }

  /// The group as near to where it lies as has room for it and its twin, and smaller if it must be and may.
  [[nodiscard]] std::optional<PieceGroup> moved_clear(const PieceGroup& group) const {
    const Piece& first = group.front();
    const auto carried_by = [&](const Piece& moved) {
      const double scale = moved.width / first.width;
      PieceGroup carried{moved};
      for (const Piece& piece : std::span(group).subspan(1))
        carried.push_back(with_pose(piece, moved.centre + ((piece.centre - first.centre) * scale), piece.turn, scale));
      return carried;
    };
    const auto all_have_room = [&](const Piece& moved) {
      const PieceGroup trial = carried_by(moved);
      return !meets_twin(trial, Spacing::Playable) &&
             std::ranges::all_of(trial, [this](const Piece& piece) { return has_room(board_, piece); });
    };
    const std::optional<Square> square = first.square();
    PlaceRequest request(first, square ? board_.box_of(*square).grown(-kClearance) : board_.land.box(),
                         {{Spacing::Clear}, {Spacing::Clear, 0.8}, {Spacing::Clear, 0.6}});
    request.where.conditions.emplace_back(all_have_room);
    if (std::ranges::any_of(group, [this](const Piece& piece) { return rules_.type(piece.type).is_rigid(); }))
      request.ladder.resize(1);
    const std::optional<Placement> found = place(board_, rules_, request);
    return found ? std::optional(carried_by(found->piece)) : std::nullopt;
  }

  /// A board that is dealt again gives old ids to other pieces.
  [[nodiscard]] bool is_in_use(Id id) const {
    const auto has_it = [id](const Leader& leader) { return is_among(id, leader.group, &Piece::id); };
    return board_.find(id) != nullptr || std::ranges::any_of(leaders_, has_it);
  }

  bool lay_at_centre(const Piece& piece) {
    const Point centre = board_.land.box().centre();
    const bool is_near =
        distance(piece.centre, centre) < (piece.is_centrepiece() ? 1.0 : 0.3) * std::min(piece.width, piece.depth);
    const Piece central = with_pose(piece, centre, piece.turn);
    if (piece.square() || piece.is_placed() || !is_near || !has_room(board_, central)) return false;
    board_.pieces.emplace_back(central).twin.reset();
    return true;
  }

  void lay(const Leader& leader) {
    if (leader.group.empty()) return;
    const Piece& first = leader.group.front();
    if (leader.policy == TwinPolicy::IsLeftOff) {
      remarks_.emplace_back("It is left off, as this half of a symmetric board copies the other.");
      return;
    }
    if (lay_at_centre(first) || (leader.policy == TwinPolicy::MayReuseTwin && reuses_twin(first))) return;
    PieceGroup group = rules_.has_collection ? in_pairs(leader.group) : leader.group;
    if (group.empty()) return;
    if (!first.crowded && std::ranges::none_of(group, &Piece::is_placed) &&
        (meets_twin(group, Spacing::Clear) || !is_free(group))) {
      const std::optional<PieceGroup> clear = moved_clear(group);
      group = clear.value_or(group);
      for (Piece& piece : group) piece.crowded = !clear;
    }
    lay_with_twins(std::move(group), leader);
  }

  /// The twins keep the ids of the leader's former followers, where those are free.
  void lay_with_twins(PieceGroup group, const Leader& leader) {
    PieceGroup followers;
    for (Piece& piece : group) {
      const Piece* old = followers.size() < leader.followers.size() ? &leader.followers[followers.size()] : nullptr;
      if (old != nullptr && is_in_use(old->id)) old = nullptr;
      Piece& twin = followers.emplace_back(piece);
      reflect(twin, board_, rules_, kHalfTurn);
      twin.id = old != nullptr ? old->id : std::exchange(next_id_, Id{static_cast<std::int32_t>(next_id_) + 1});
      twin.twin = piece.id;
      piece.twin = twin.id;
      if (old != nullptr && !twin.square() && !piece.placed_by.empty()) twin.placed_by = old->placed_by;
    }
    const auto twin_id = [&](Id id) {
      const Piece* follower = find_in(followers, std::optional(id), &Piece::twin);
      const Piece* twin = follower != nullptr ? follower : find_in(board_.pieces, std::optional(id), &Piece::twin);
      return twin != nullptr ? twin->id : Id{};
    };
    for (Piece& twin : followers) {
      if (const std::optional<Id> hill = twin.hill()) twin.stands_on = twin_id(*hill);
      if (Attached* garden = twin.as<Attached>()) garden->house = twin_id(garden->house);
    }
    for (const PieceGroup* each : {&group, &followers})
      board_.pieces.insert(board_.pieces.end(), each->begin(), each->end());
  }

  Transaction& change_;
  const Board& old_ = change_.plan.board;
  const Board& before_ = change_.before().board;
  const RuleTables& rules_ = change_.plan.rules();
  /// The pieces that have twins so far.
  Board board_ = old_;
  Id next_id_ = old_.unused_id();
  std::vector<Leader> leaders_;
  std::vector<Id> counted_;
  /// The squares that now hold other kinds than they did.
  std::vector<Square> refilled_;
  /// A sentence on each new piece that is not on the board.
  std::vector<std::string> remarks_;
};

}  // namespace

void keep_pieces_symmetric(Transaction& change) {
  if (change.needs_twins()) Twinner(change).give_twins();
}

}  // namespace terrain
