#include "core/analysis/balance/cover_search.h"

#include <algorithm>

#include "core/analysis/balance/fix_search.h"
#include "core/placement/pieces/collection_limits.h"

namespace terrain {
namespace {

// Adding terrain disturbs least. A building has a garden to roll for, and a square with a route has little room.
constexpr int kAddingCost = 20;
constexpr int kExchangeCost = 30;
constexpr int kReplacingCost = 50;
constexpr int kRemovingCost = 70;
constexpr int kBuildingCost = 60;
constexpr int kCrampedCost = 45;
constexpr int kUnwantedSquareCost = 25;
/// For each piece of cover by which a fix leaves the sides apart.
constexpr int kApartCost = 8;
/// Only so many of the cheapest fixes are ranked by their points.
constexpr std::size_t kFixesRanked = 300;

/// What a square adds to the top's leads in hard cover, soft cover and points.
using CoverLeads = std::array<int, 3>;

struct CoverSquare {
  Square square;
  /// 1 in the top half, and -1 in the bottom.
  int side = 0;
  CoverLeads leads{};
  int cost = 0;
};

/// A square is given these contents, or else is exchanged with any square of the bottom half that has `partner` leads.
struct CoverChange {
  CoverLeads shift{};
  int cost = 0;
  Contents contents;
  std::optional<CoverLeads> partner = std::nullopt;
};

CoverLeads plus(const CoverLeads& leads, const CoverLeads& more, int times = 1) {
  return {leads[0] + (times * more[0]), leads[1] + (times * more[1]), leads[2] + (times * more[2])};
}

/// The squares that may be changed, the cheapest first.
std::vector<CoverSquare> cover_squares(const Board& board, const BalanceConstraints& constraints) {
  std::vector<CoverSquare> squares;
  for (const Square square : board.grid.squares()) {
    if (constraints.locked.contains(square)) continue;
    const bool is_wanted = board.is_empty(square) && constraints.wants(board.box_of(square).centre());
    CoverSquare& each = squares.emplace_back(CoverSquare{square, pull_of(square, board.grid).top});
    each.cost = (has_route_in(square, board) ? kCrampedCost : 0) + (is_wanted ? 0 : kUnwantedSquareCost);
    for (const Piece& piece : board.pieces) {
      const CoverLeads worth{worth_of(piece, Counted::HardCover), worth_of(piece, Counted::SoftCover), piece.value};
      if (board.home_of(piece) == square) each.leads = plus(each.leads, worth, each.side);
    }
  }
  std::ranges::sort(squares, {}, [](const CoverSquare& each) { return std::pair{each.cost, each.square}; });
  return squares;
}

/// What one piece of each kind would add to a square of the top half.
std::vector<CoverChange> cover_fillings(const Board& board, const RuleTables& rules) {
  std::vector<CoverChange> fillings;
  for (const TerrainKind& kind : rules.kinds) {
    const auto suits = [&](const std::string& id) { return rules.type(id).suits(board.ground); };
    const auto regional = std::ranges::find_if(kind.types, suits);
    const PieceType* type = regional != kind.types.end() ? &rules.type(*regional) : nullptr;
    if (rules.has_collection) type = owned_type_left(kind, board, rules);
    if (kind.loose || type == nullptr) continue;
    const auto commonness = static_cast<int>(std::ranges::count(board.pieces, kind.id, &Piece::kind));
    fillings.push_back({{type->cover == "hard" ? 1 : 0, type->cover == "soft" ? 1 : 0, kind.value},
                        commonness + (type->building ? kBuildingCost : 0),
                        {{kind.id, ""}}});
  }
  return fillings;
}

/// The cheapest change to the square for each shift of the leads that it can make in cover.
std::vector<CoverChange> cover_changes(const CoverSquare& own, bool is_empty, const std::vector<CoverSquare>& squares,
                                       const std::vector<CoverChange>& fillings) {
  std::vector<CoverChange> changes;
  const auto offer = [&changes](const CoverChange& change) {
    if (change.shift[0] == 0 && change.shift[1] == 0) return;
    const auto like = std::ranges::find(changes, change.shift, &CoverChange::shift);
    if (like == changes.end()) {
      changes.push_back(change);
    } else if (change.cost < like->cost) {
      *like = change;
    }
  };
  const CoverLeads emptied = plus({}, own.leads, -1);
  offer({emptied, own.cost + kRemovingCost, {}});
  for (const CoverChange& filling : fillings)
    offer({plus(emptied, filling.shift, own.side), own.cost + filling.cost + (is_empty ? kAddingCost : kReplacingCost),
           filling.contents});
  for (const CoverSquare& other : squares) {
    if (own.side > other.side)
      offer({plus({}, plus(own.leads, other.leads), -2),
             own.cost + other.cost + kExchangeCost - kUnwantedSquareCost,
             {},
             other.leads});
  }
  return changes;
}

}  // namespace

std::vector<Suggestion> suggest_for_cover(const Board& board, const RuleTables& rules, const Standing& standing,
                                          const BalanceConstraints& constraints, std::size_t length) {
  const std::vector<CoverSquare> squares = cover_squares(board, constraints);
  const std::vector<CoverChange> fillings = cover_fillings(board, rules);
  std::vector<std::vector<CoverChange>> changes;
  std::vector<FixSquare> options;
  for (const CoverSquare& each : squares) {
    options.emplace_back();
    for (const CoverChange& change :
         changes.emplace_back(cover_changes(each, board.is_empty(each.square), squares, fillings)))
      options.back().push_back({{change.shift[0], change.shift[1]}, change.cost});
  }
  // The two gaps that the search closes are here the top's leads in hard and in soft cover.
  const Tally& hard = *standing.find(Counted::HardCover);
  const Tally& soft = *standing.find(Counted::SoftCover);
  FixSearch search(
      std::move(options),
      {{hard.figures.gaps().top, soft.figures.gaps().top}, {hard.allowed.top, soft.allowed.top}, kApartCost});
  search.skip_shorter_than(length);

  const int points_lead = score(board).gaps().top;
  std::array<std::vector<Suggestion>, 2> within_aim_and_not;
  std::optional<Fix> fix = search.next(length);
  for (std::size_t listed = 0; fix && listed < kFixesRanked; ++listed, fix = search.next(length)) {
    Suggestion suggestion;
    int points = points_lead;
    std::set<Square> used;
    for (const FixStep step : *fix) used.insert(squares[step.square].square);
    for (const FixStep step : *fix) {
      const Square own = squares[step.square].square;
      const CoverChange& change = changes[step.square][step.option];
      points += change.shift[2];
      const auto other = std::ranges::find_if(squares, [&](const CoverSquare& each) {
        return each.side < 0 && each.leads == change.partner && used.insert(each.square).second;
      });
      if (!change.partner) suggestion.edits.emplace_back(FillSquare{own, change.contents});
      if (other != squares.end()) suggestion.edits.emplace_back(exchange_of(own, other->square, board));
    }
    // An exchange may have found no partner that the other changes leave free.
    if (suggestion.length() == length)
      within_aim_and_not.at(std::abs(points) <= constraints.max_gap ? 0 : 1).push_back(std::move(suggestion));
  }
  std::ranges::move(within_aim_and_not[1], std::back_inserter(within_aim_and_not[0]));
  return std::move(within_aim_and_not[0]);
}

}  // namespace terrain
