#include "core/analysis/balance/additions.h"

#include <fmt/format.h>
#include <algorithm>
#include <compare>
#include <limits>
#include <map>
#include <tuple>
#include <utility>

#include "core/base/limits.h"
#include "core/placement/pieces/collection_limits.h"
#include "core/placement/pieces/loose_placement.h"

namespace terrain {
namespace {

/// No quarter has room for pieces worth more than this.
constexpr int kMostPointsAdded = 24;

struct Addition {
  Square quarter;
  const TerrainKind* kind;

  friend std::strong_ordering operator<=>(const Addition&, const Addition&) = default;
};
using Additions = std::vector<Addition>;

/// A kind that may be added, and how many of it there are to add.
struct Supply {
  const TerrainKind* kind;
  int count;
};

/// Adds pieces worth this much, the most valuable first as `supplies` has them, and returns false if they fall short.
bool add_worth(int points, Square quarter, const std::vector<Supply>& supplies, Additions& additions) {
  for (const auto& [kind, count] : supplies) {
    for (; points >= kind->value && count > std::ranges::count(additions, kind, &Addition::kind); points -= kind->value)
      additions.push_back({quarter, kind});
  }
  return points == 0;
}

/// The points where a piece that lies on a centre line counts for each half by the share of it that is there. Only
/// their gaps are right.
Scores shared_scores(const Board& board) {
  Point leads;
  for (const Piece& piece : board.pieces) {
    if (piece.value == 0 || piece.is_centrepiece()) continue;
    const auto share_in = [&](Half half) {
      return area_in(*piece.outline, box_of(half, board)) / area_of(*piece.outline);
    };
    leads = leads + Point{share_in(Half::Left) - share_in(Half::Right), share_in(Half::Top) - share_in(Half::Bottom)} *
                        piece.value;
  }
  return {.top = static_cast<int>(std::lround(leads.y)), .left = static_cast<int>(std::lround(leads.x))};
}

/// How far additions leave a board from even, by its scores and then with its pieces shared. After those come their
/// number, how many are not where terrain is wanted, and the gaps that they leave. The last two only part ways that
/// differ.
using WayRank = std::tuple<std::pair<int, int>, std::size_t, std::ptrdiff_t, int, int, int>;

/// Pieces in opposite quarters undo each other, so a way needs only one quarter and the next one round.
std::map<WayRank, Additions> ways_to_balance(const Board& board, const Tally& scored,
                                             const std::vector<Supply>& supplies,
                                             const BalanceConstraints& constraints) {
  constexpr std::array<Square, 5> kRound{{{0, 0}, {0, 1}, {1, 1}, {1, 0}, {0, 0}}};
  const Tally shared{Counted::Points, shared_scores(board), scored.allowed};
  const auto distances = [&](ScoreGaps shift) { return std::pair{scored.excess(shift), shared.excess(shift)}; };
  const auto is_unwanted = [&](const Addition& each) {
    return !constraints.wants(quarter_box(each.quarter, board.land).centre());
  };
  std::map<WayRank, Additions> ways;
  const auto consider = [&](Square one, int here, Square next, int there) {
    const ScoreGaps shift = pull_of(one, kQuarters) * here + pull_of(next, kQuarters) * there;
    const auto is_needless = [&](const Addition& each) {
      return distances(shift + pull_of(each.quarter, kQuarters) * -each.kind->value) <= distances(shift);
    };
    Additions way;
    if (scored.excess(shift) >= scored.excess() || !add_worth(here, one, supplies, way) ||
        !add_worth(there, next, supplies, way) || std::ranges::any_of(way, is_needless) ||
        board.pieces.size() + way.size() > limits::kPieces)
      return;
    const ScoreGaps after = scored.figures.gaps() + shift;
    ways.emplace(WayRank{distances(shift), way.size(), std::ranges::count_if(way, is_unwanted), after.gap_sum(),
                         after.top, after.left},
                 way);
  };
  for (std::size_t first = 0; first + 1 < kRound.size(); ++first) {
    for (int here = 1; here <= kMostPointsAdded; ++here) {
      for (int there = 0; there <= kMostPointsAdded; ++there)
        consider(kRound.at(first), here, kRound.at(first + 1), there);
    }
  }
  return ways;
}

/// Finds room for each addition in turn. Many ways start alike, so a start that has no room joins `without_room`.
std::optional<Suggestion> with_places(const Additions& way, Board board, const RuleTables& rules,
                                      std::set<Additions>& without_room) {
  for (auto last = way.begin(); last != way.end(); ++last) {
    if (without_room.contains({way.begin(), std::next(last)})) return std::nullopt;
  }
  Suggestion suggestion;
  for (auto each = way.begin(); each != way.end(); ++each) {
    LoosePlacer placer(board, rules);
    const PieceChoice choice{each->kind->id, placer.proposed({each->kind->id, ""}, {}).type};
    const std::optional<Point> place = open_place(board, rules, placer.proposed(choice, {}), each->quarter);
    if (!place) {
      without_room.emplace(way.begin(), std::next(each));
      return std::nullopt;
    }
    placer.add(choice, *place);
    suggestion.edits.emplace_back(AddPiece{choice, *place});
  }
  return suggestion;
}

}  // namespace

Box quarter_box(Square quarter, TableSize table) {
  const Point size = table.box().centre();
  return Box{0, 0, size.x, size.y}.moved({size.x * quarter.column, size.y * quarter.row});
}

Square quarter_at(Point place, TableSize table) {
  return {.row = place.y < table.height / 2 ? 0 : 1, .column = place.x < table.width / 2 ? 0 : 1};
}

std::string quarter_name(Point place, TableSize table) {
  return std::string(place.y < table.height / 2 ? "top" : "bottom") + (place.x < table.width / 2 ? " left" : " right");
}

std::string place_words(Point place, const Board& board) {
  if (board.coast && !board.land.box().contains(place)) return "on the coast";
  if (!board.grid.has_squares() && distance(place, board.land.box().centre()) < board.land.height / 10)
    return "in the middle";
  return board.grid.has_squares() ? fmt::format("at {}", board.square_at(place).name())
                                  : fmt::format("in the {}", quarter_name(place, board.land));
}

std::optional<Point> open_place(const Board& board, const RuleTables& rules, const Piece& piece, Square quarter) {
  const Box home = quarter_box(quarter, board.land).grown(-kClearance);
  // It lies in its quarter, all but an edge, so that it counts there however a piece on a centre line is reckoned.
  PlaceRequest request(
      with_pose(piece, home.centre(), piece.turn), home,
      {{Spacing::Touching, 1, 0}, {Spacing::Touching, 1, 1.15}, {Spacing::Touching, 1, 1.15, 0, true}});
  request.where = rules.usual_where;
  request.appeal.room = 1;
  request.steps = 12;
  const std::optional<Placement> found = place(board, rules, request);
  return found ? std::optional(found->piece.centre) : std::nullopt;
}

std::optional<Point> evenest_open_place(const Board& board, const RuleTables& rules, const PieceChoice& choice) {
  Board unchanged = board;
  const Piece piece = LoosePlacer(unchanged, rules).proposed(choice, {});
  const std::function<int(Point)> gaps_left = gaps_left_by(piece.value, board);
  std::vector<Square> quarters = kQuarters.squares();
  std::ranges::sort(quarters, {}, [&](Square quarter) {
    const Box box = quarter_box(quarter, board.land);
    const auto is_in_it = [&box](const Piece& each) { return box.contains(each.centre); };
    return std::tuple{gaps_left(box.centre()), std::ranges::count_if(board.pieces, is_in_it), quarter};
  });
  for (const Square quarter : quarters) {
    if (const std::optional<Point> place = open_place(board, rules, piece, quarter)) return place;
  }
  return std::nullopt;
}

std::vector<Suggestion> suggest_additions(const Board& board, const RuleTables& rules, const Standing& standing,
                                          const BalanceConstraints& constraints, std::size_t count) {
  std::vector<Supply> supplies;
  for (const TerrainKind& kind : rules.kinds) {
    const int left = rules.has_collection ? left_of(kind, board, rules) : limits::kLargestCount;
    if (kind.value > 0 && left > 0 && kind.is_suggested) supplies.push_back({&kind, left});
  }
  std::ranges::sort(supplies, {}, [](Supply supply) { return std::pair{-supply.kind->value, supply.kind}; });

  std::set<Additions> without_room;
  const auto footprint = [&rules](Supply supply) {
    const PieceType& type = rules.type(supply.kind->types.front());
    return type.width * type.depth;
  };
  std::vector<Suggestion> found;
  int nearest = std::numeric_limits<int>::max();
  // Where the pieces that would serve best have no room, the largest kind is left out, and so on.
  for (; !supplies.empty() && nearest > 0; supplies.erase(std::ranges::max_element(supplies, {}, footprint))) {
    for (const auto& [rank, way] : ways_to_balance(board, standing.tallies.front(), supplies, constraints)) {
      // Where nothing that has room evens the board, the one way that comes nearest is offered.
      const int distance = std::get<0>(rank).first;
      if (distance > nearest || (distance == nearest && (distance > 0 || found.size() >= count))) break;
      std::optional<Suggestion> placed = with_places(way, board, rules, without_room);
      if (!placed) continue;
      if (std::exchange(nearest, distance) > distance) found.clear();
      found.push_back(*std::move(placed));
    }
  }
  return found;
}

}  // namespace terrain
