#include "core/analysis/balance/additions.h"

#include <fmt/format.h>
#include <algorithm>
#include <compare>
#include <limits>
#include <map>
#include <tuple>
#include <utility>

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

/// Finds the fewest pieces that are worth exactly so much in each of two quarters. `kinds` has the most valuable first.
class StockSearch {
 public:
  struct Worth {
    Square quarter;
    int points;
  };

  StockSearch(const std::vector<const TerrainKind*>& kinds, const std::optional<std::map<std::string, int>>& stock)
      : kinds_(kinds) {
    for (const TerrainKind* kind : kinds) left_.push_back(stock ? stock->at(kind->id) : 2 * kMostPointsAdded);
  }

  /// There are none where the stock cannot make those amounts.
  Additions fewest(Worth first, Worth second) {
    best_.clear();
    extend(first, second, 0);
    return best_;
  }

 private:
  void extend(Worth now, Worth next, std::size_t first_kind) {
    if (now.points == 0 && next.points > 0) {
      extend(next, {next.quarter, 0}, 0);
      return;
    }
    if (now.points == 0) best_ = taken_;
    for (std::size_t index = first_kind; index < kinds_.size() && now.points > 0; ++index) {
      const int value = kinds_[index]->value;
      const int at_least = ((now.points + value - 1) / value) + (next.points / kinds_.front()->value);
      if (!best_.empty() && std::ssize(taken_) + at_least >= std::ssize(best_)) return;
      // Kinds of one value are used up in turn.
      const bool waits = index > first_kind && kinds_[index - 1]->value == value && left_[index - 1] > 0;
      if (value > now.points || left_[index] == 0 || waits) continue;
      --left_[index];
      taken_.push_back({now.quarter, kinds_[index]});
      extend({now.quarter, now.points - value}, next, index);
      taken_.pop_back();
      ++left_[index];
    }
  }

  const std::vector<const TerrainKind*>& kinds_;
  std::vector<int> left_;
  Additions taken_;
  Additions best_;
};

/// The leads where a piece that lies on a centre line counts for each half by the share of it that is there.
Point shared_leads(const Board& board) {
  Point leads;
  for (const Piece& piece : board.pieces) {
    if (piece.value == 0 || piece.is_centrepiece()) continue;
    const auto share_in = [&](Half half) {
      return area_in(*piece.outline, box_of(half, board)) / area_of(*piece.outline);
    };
    leads = leads + Point{share_in(Half::Left) - share_in(Half::Right), share_in(Half::Top) - share_in(Half::Bottom)} *
                        piece.value;
  }
  return leads;
}

/// The gaps that a board is left with: by its scores, and with its pieces shared, to the nearest point. Neither is
/// taken to be under the aim.
struct Reached {
  int scored = 0;
  int shared = 0;

  friend std::strong_ordering operator<=>(Reached, Reached) = default;
};

class GapForecast {
 public:
  GapForecast(const Board& board, int max_gap)
      : gaps_(score(board).gaps()), shared_(shared_leads(board)), max_gap_(max_gap) {}

  /// `shift` comes of pieces that each lie wholly in one quarter.
  [[nodiscard]] Reached reached(ScoreGaps shift) const {
    const ScoreGaps after = gaps_ + shift;
    const double shared = std::max(std::abs(shared_.x + shift.left), std::abs(shared_.y + shift.top));
    return {std::max({max_gap_, after.top_bottom_gap(), after.left_right_gap()}),
            std::max(max_gap_, static_cast<int>(std::lround(shared)))};
  }

  [[nodiscard]] bool has_needless_piece(const Additions& additions) const {
    const ScoreGaps shift = leads_after({}, additions);
    return std::ranges::any_of(additions, [&](const Addition& each) {
      return reached(shift + pull_of(each.quarter, kQuarters) * -each.kind->value) <= reached(shift);
    });
  }

  [[nodiscard]] ScoreGaps gaps() const { return gaps_; }

 private:
  ScoreGaps gaps_;
  Point shared_;
  int max_gap_;
};

struct Way {
  Additions additions;
  Reached reached;
};

/// Pieces in opposite quarters undo each other, so a plan needs only one quarter and the next one round. Ways that
/// fall short of the largest allowed gap come last, the nearest to it first.
std::vector<Way> ways_to_balance(const GapForecast& forecast, const std::vector<const TerrainKind*>& kinds,
                                 std::size_t most, const std::set<Square>& wanting,
                                 const std::optional<std::map<std::string, int>>& stock) {
  constexpr std::array<Square, 5> kRound{{{0, 0}, {0, 1}, {1, 1}, {1, 0}, {0, 0}}};
  const int start = forecast.reached({}).scored;
  StockSearch search(kinds, stock);
  std::vector<Way> ways;
  for (std::size_t first = 0; first + 1 < kRound.size(); ++first) {
    const Square one = kRound.at(first);
    const Square next = kRound.at(first + 1);
    for (int here = 1; here <= kMostPointsAdded; ++here) {
      for (int there = 0; there <= kMostPointsAdded; ++there) {
        if (forecast.reached(pull_of(one, kQuarters) * here + pull_of(next, kQuarters) * there).scored >= start)
          continue;
        Additions way = search.fewest({one, here}, {next, there});
        const Reached reached = forecast.reached(leads_after({}, way));
        if (way.size() <= most && reached.scored < start && !forecast.has_needless_piece(way))
          ways.push_back({std::move(way), reached});
      }
    }
  }
  std::ranges::sort(ways, {}, [&](const Way& way) {
    const std::ptrdiff_t unwanted = std::ranges::count_if(
        way.additions, [&wanting](const Addition& each) { return !wanting.contains(each.quarter); });
    const ScoreGaps after = leads_after(forecast.gaps(), way.additions);
    return std::tuple{way.reached,     way.additions.size(),          unwanted,
                      after.gap_sum(), way.additions.front().quarter, after.top,
                      after.left};
  });
  const auto repeats = std::ranges::unique(ways, {}, &Way::additions);
  ways.erase(repeats.begin(), repeats.end());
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
      const PieceChoice choice{each.kind->id, LoosePlacer(board, rules_).proposed({each.kind->id, ""}, {}).type};
      const auto known = places_.find(start);
      const std::optional<Point> place =
          known != places_.end() ? known->second : open_place(board, rules_, choice, each.quarter);
      if (!place) {
        without_room_.push_back(start);
        return std::nullopt;
      }
      places_.emplace(start, *place);
      LoosePlacer(board, rules_).add(choice, *place);
      suggestion.edits.emplace_back(AddPiece{choice, *place});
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

std::optional<Point> open_place(const Board& board, const RuleTables& rules, const PieceChoice& choice,
                                Square quarter) {
  Board unchanged = board;
  return open_place(board, rules, LoosePlacer(unchanged, rules).proposed(choice, {}), quarter);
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

std::vector<Suggestion> suggest_additions(const Board& board, const RuleTables& rules,
                                          const BalanceConstraints& constraints, std::size_t count) {
  const ScoreGaps gaps = score(board).gaps();
  if (gaps.within(constraints.max_gap)) return {};
  std::vector<const TerrainKind*> kinds;
  for (const TerrainKind& kind : rules.kinds) {
    const bool is_left = !constraints.stock || constraints.stock->at(kind.id) > 0;
    if (kind.value > 0 && is_left && !constraints.missing_kinds.contains(kind.id)) kinds.push_back(&kind);
  }
  std::ranges::sort(kinds, {}, [](const TerrainKind* kind) { return std::pair{-kind->value, kind}; });

  RoomFinder finder(board, rules);
  std::set<Square> wanting;
  for (const Square quarter : kQuarters.squares()) {
    if (constraints.wants(quarter_box(quarter, board.land).centre())) wanting.insert(quarter);
  }
  const auto footprint = [&rules](const TerrainKind* kind) {
    const PieceType& type = rules.type(kind->types.front());
    return type.width * type.depth;
  };
  const GapForecast forecast(board, constraints.max_gap);
  std::vector<Suggestion> found;
  int nearest = std::numeric_limits<int>::max();
  // Where the pieces that would serve best have no room, the largest kind is left out, and so on.
  for (; !kinds.empty() && nearest > constraints.max_gap; kinds.erase(std::ranges::max_element(kinds, {}, footprint))) {
    for (const Way& way :
         ways_to_balance(forecast, kinds, limits::kPieces - board.pieces.size(), wanting, constraints.stock)) {
      // Where nothing that has room reaches the largest allowed gap, the one plan that is least over it is offered.
      const int gap = way.reached.scored;
      if (gap > nearest || (gap == nearest && (gap > constraints.max_gap || found.size() >= count))) break;
      std::optional<Suggestion> placed = finder.with_places(way.additions);
      if (!placed) continue;
      if (std::exchange(nearest, gap) > gap) found.clear();
      found.push_back(*std::move(placed));
    }
  }
  return found;
}

}  // namespace terrain
