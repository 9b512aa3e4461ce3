#include "core/analysis/balance/additions.h"

#include <fmt/format.h>
#include <algorithm>
#include <compare>
#include <map>
#include <tuple>

#include "core/base/limits.h"
#include "core/placement/loose_placement.h"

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

ScoreGaps leads_after(ScoreGaps gaps, const Additions& additions) {
  for (const Addition& each : additions) gaps = gaps + pull_of(each.quarter, kQuarters) * each.kind->value;
  return gaps;
}

/// The fewest pieces worth this much. `kinds` has the most valuable first.
void add_worth(int points, Square quarter, const std::vector<const TerrainKind*>& kinds, Additions& additions) {
  for (const TerrainKind* kind : kinds) {
    for (; points >= kind->value; points -= kind->value) additions.push_back({quarter, kind});
  }
}

bool has_needless_piece(const Additions& additions, ScoreGaps after, int max_gap) {
  return std::ranges::any_of(additions, [&](const Addition& each) {
    return (after + pull_of(each.quarter, kQuarters) * -each.kind->value).within(max_gap);
  });
}

/// Some additions, and the least gap, no lower than the players', that they reach.
struct Way {
  Additions additions;
  int max_gap = 0;
};

/// Pieces in opposite quarters undo each other, so a plan needs only one quarter and the next one round. Ways that
/// fall short of the largest allowed gap come last, the nearest to it first.
std::vector<Way> ways_to_balance(ScoreGaps gaps, int max_gap, const std::vector<const TerrainKind*>& kinds,
                                 std::size_t most, const std::set<Square>& wanting) {
  constexpr std::array<Square, 5> kRound{{{0, 0}, {0, 1}, {1, 1}, {1, 0}, {0, 0}}};
  const auto reached = [max_gap](ScoreGaps after) {
    return std::max({max_gap, after.top_bottom_gap(), after.left_right_gap()});
  };
  std::vector<Way> ways;
  for (std::size_t first = 0; first + 1 < kRound.size(); ++first) {
    const Square one = kRound.at(first);
    const Square next = kRound.at(first + 1);
    for (int here = 1; here <= kMostPointsAdded; ++here) {
      for (int there = 0; there <= kMostPointsAdded; ++there) {
        const int hoped = reached(gaps + pull_of(one, kQuarters) * here + pull_of(next, kQuarters) * there);
        if (gaps.within(hoped)) continue;
        Additions way;
        add_worth(here, one, kinds, way);
        add_worth(there, next, kinds, way);
        const ScoreGaps after = leads_after(gaps, way);
        const int least = std::max(hoped, reached(after));
        if (way.size() <= most && !gaps.within(least) && !has_needless_piece(way, after, least))
          ways.push_back({std::move(way), least});
      }
    }
  }
  std::ranges::sort(ways, {}, [gaps, &wanting](const Way& way) {
    const std::ptrdiff_t unwanted = std::ranges::count_if(
        way.additions, [&wanting](const Addition& each) { return !wanting.contains(each.quarter); });
    const ScoreGaps after = leads_after(gaps, way.additions);
    return std::tuple{way.max_gap,     way.additions.size(),          unwanted,
                      after.gap_sum(), way.additions.front().quarter, after.top,
                      after.left};
  });
  return ways;
}

/// Finds room for additions, and remembers where the last of each run of them went, since many ways start alike.
class RoomFinder {
 public:
  RoomFinder(const Board& board, const RuleTables& rules) : board_(board), rules_(rules) {}

  std::optional<Suggestion> with_places(const Additions& way) {
    const auto starts_way = [&way](const Additions& start) {
      return start.size() <= way.size() && std::equal(start.begin(), start.end(), way.begin());
    };
    if (std::ranges::any_of(without_room_, starts_way)) return std::nullopt;
    Board board = board_;
    Suggestion suggestion;
    Additions start;
    for (const Addition& each : way) {
      start.push_back(each);
      const PieceChoice choice{each.kind->id, ""};
      const auto known = places_.find(start);
      const std::optional<Point> place =
          known != places_.end() ? known->second : open_place(board, rules_, choice, each.quarter);
      if (!place) {
        without_room_.push_back(start);
        return std::nullopt;
      }
      places_.emplace(start, *place);
      LoosePlacer(board, rules_).add(choice, *place);
      suggestion.changes.push_back({{}, {choice}, place});
    }
    return suggestion;
  }

 private:
  const Board& board_;
  const RuleTables& rules_;
  std::map<Additions, Point> places_;
  std::vector<Additions> without_room_;
};

}  // namespace

Box quarter_box(Square quarter, TableSize table) {
  const Point size = table.box().centre();
  return Box{0, 0, size.x, size.y}.moved({size.x * quarter.column, size.y * quarter.row});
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

std::optional<Point> open_place(const Board& board, const RuleTables& rules, const PieceChoice& choice,
                                Square quarter) {
  constexpr int kSteps = 14;
  const Point size = board.land.box().centre();
  std::vector<std::tuple<Inches, Inches, Inches>> places;
  for (int down = 0; down < kSteps; ++down) {
    for (int across = 0; across < kSteps; ++across) {
      const Point place = rounded(Point{size.x * (quarter.column + ((across + 0.5) / kSteps)),
                                        size.y * (quarter.row + ((down + 0.5) / kSteps))});
      Inches room = 1.5 * std::min({place.x, place.y, board.land.width - place.x, board.land.height - place.y});
      for (const Piece& piece : board.pieces) room = std::min(room, distance(piece.centre, place) - (piece.depth / 2));
      places.emplace_back(-room, place.x, place.y);
    }
  }
  std::ranges::sort(places);
  Board unchanged = board;
  const Piece piece = LoosePlacer(unchanged, rules).proposed(choice, {});
  const Box centres = board.land.box().grown(-0.2).room_for(bounds(*piece.outline));
  for (const auto& [crowding, x, y] : places) {
    if (centres.contains({x, y}) && has_room(board, with_pose(piece, {x, y}, piece.turn))) return Point{x, y};
  }
  return std::nullopt;
}

std::vector<Suggestion> suggest_additions(const Board& board, const RuleTables& rules,
                                          const BalanceConstraints& constraints, std::size_t count) {
  const ScoreGaps gaps = score(board).gaps();
  if (gaps.within(constraints.max_gap)) return {};
  std::vector<const TerrainKind*> kinds;
  for (const TerrainKind& kind : rules.kinds) {
    if (kind.value > 0 && !constraints.missing_kinds.contains(kind.id)) kinds.push_back(&kind);
  }
  std::ranges::sort(kinds, {}, [](const TerrainKind* kind) { return std::pair{-kind->value, kind}; });

  std::vector<Suggestion> found;
  RoomFinder finder(board, rules);
  std::set<Square> wanting;
  for (const Square quarter : kQuarters.squares()) {
    if (constraints.wants(quarter_box(quarter, board.land).centre())) wanting.insert(quarter);
  }
  for (const Way& way :
       ways_to_balance(gaps, constraints.max_gap, kinds, limits::kPieces - board.pieces.size(), wanting)) {
    // Where nothing that has room reaches the largest allowed gap, the one plan that is least over it is offered.
    if (found.size() >= (way.max_gap == constraints.max_gap ? count : 1)) break;
    if (std::optional<Suggestion> placed = finder.with_places(way.additions)) found.push_back(*std::move(placed));
  }
  return found;
}

}  // namespace terrain
