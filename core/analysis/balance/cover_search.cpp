#include <algorithm>

#include "core/analysis/balance/moves.h"
#include "core/placement/pieces/collection_limits.h"
#include "core/placement/placer/outline.h"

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
/// For each piece of cover, or point, by which a fix leaves the sides apart.
constexpr int kApartCost = 8;
/// The search ends after so many fixes, though most had an exchange that found no partner.
constexpr std::size_t kMostFixesListed = 300;

/// A square is given these contents, or else is exchanged with any square of the bottom half that is worth `partner`.
struct CoverChange {
  Leads shift{};
  int cost = 0;
  Contents contents;
  std::optional<Leads> partner = std::nullopt;
};

int cost_of(const Slot& slot) {
  return (slot.has_route ? kCrampedCost : 0) + (slot.wants_terrain ? 0 : kUnwantedSquareCost);
}

/// What one piece of each kind would add to a square of the top half.
std::vector<CoverChange> cover_fillings(const Board& board, const RuleTables& rules, const Standing& standing) {
  std::vector<CoverChange> fillings;
  for (const TerrainKind& kind : rules.kinds) {
    const std::string* regional =
        find_where(kind.types, [&](const std::string& id) { return rules.type(id).suits(board.ground); });
    const PieceType* type = regional != nullptr ? &rules.type(*regional) : nullptr;
    if (rules.has_collection) type = owned_type_left(kind, board, rules);
    if (kind.loose || type == nullptr) continue;
    Piece piece;
    set_type(piece, kind, *type);
    const auto commonness = static_cast<int>(std::ranges::count(board.pieces, kind.id, &Piece::kind));
    fillings.push_back({worth_of(piece, standing), commonness + (type->building ? kBuildingCost : 0), {{kind.id, ""}}});
  }
  return fillings;
}

/// The cheapest change to the square for each shift of the leads that it can make.
std::vector<CoverChange> cover_changes(const Slot& own, const std::vector<Slot>& slots,
                                       const std::vector<CoverChange>& fillings) {
  std::vector<CoverChange> changes;
  const auto offer = [&changes](const CoverChange& change) {
    const auto like = std::ranges::find(changes, change.shift, &CoverChange::shift);
    if (like != changes.end() && change.cost < like->cost) *like = change;
    if (like == changes.end() && change.shift != Leads{}) changes.push_back(change);
  };
  const Leads emptied = plus({}, own.worth, -own.pull.top);
  offer({emptied, kRemovingCost, {}});
  for (const CoverChange& filling : fillings)
    offer({plus(emptied, filling.shift, own.pull.top), filling.cost + (own.is_filled ? kReplacingCost : kAddingCost),
           filling.contents});
  for (const Slot& other : slots) {
    if (own.pull.top > other.pull.top)
      offer({plus({}, plus(other.worth, own.worth, -1), 2),
             cost_of(other) + kExchangeCost - kUnwantedSquareCost,
             {},
             other.worth});
  }
  return changes;
}

/// It is too short where an exchange finds no partner that the other changes leave free.
Suggestion cover_suggestion(const Fix& fix, const std::vector<Slot>& slots,
                            const std::vector<std::vector<CoverChange>>& changes, const Board& board) {
  Suggestion suggestion;
  std::set<Square> used;
  for (const FixStep step : fix) used.insert(slots[step.square].square);
  for (const FixStep step : fix) {
    const CoverChange& change = changes[step.square][step.option];
    const Slot* other = find_where(slots, [&](const Slot& each) {
      return each.pull.top < 0 && each.worth == change.partner && used.insert(each.square).second;
    });
    if (!change.partner) suggestion.edits.emplace_back(FillSquare{slots[step.square].square, change.contents});
    if (other != nullptr) suggestion.edits.push_back(move_between(slots[step.square], *other, board));
  }
  return suggestion;
}

}  // namespace

std::vector<Suggestion> suggest_for_cover(const Board& board, const RuleTables& rules, const Standing& standing,
                                          const BalanceConstraints& constraints, std::size_t count,
                                          std::size_t length) {
  std::vector<Slot> slots = slots_on(board, standing, constraints);
  std::ranges::sort(slots, {}, [](const Slot& slot) { return std::pair{cost_of(slot), slot.square}; });
  const std::vector<CoverChange> fillings = cover_fillings(board, rules, standing);
  std::vector<std::vector<CoverChange>> changes;
  std::vector<FixSquare> options;
  for (const Slot& slot : slots) {
    const auto option_for = [&slot](const CoverChange& change) {
      return FixOption{change.shift, change.cost + cost_of(slot)};
    };
    options.push_back(mapped(changes.emplace_back(cover_changes(slot, slots, fillings)), option_for));
  }
  FixGoal goal{.gap_cost = kApartCost, .shortest = length};
  for (std::size_t index = 0; index < standing.tallies.size(); ++index) {
    goal.start.at(index) = standing.tallies[index].figures.gaps().top;
    goal.allowed.at(index) = standing.tallies[index].allowed.top;
  }
  FixSearch search(std::move(options), goal);
  std::vector<Suggestion> found;
  for (std::size_t listed = 0; listed < kMostFixesListed && found.size() < count; ++listed) {
    const std::optional<Fix> fix = search.next(length);
    if (!fix) break;
    Suggestion suggestion = cover_suggestion(*fix, slots, changes, board);
    if (suggestion.length() == length) found.push_back(std::move(suggestion));
  }
  return found;
}

}  // namespace terrain
