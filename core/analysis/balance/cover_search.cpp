#include "core/analysis/balance/cover_search.h"

#include <algorithm>

#include "core/placement/collection_limits.h"

namespace terrain {
namespace {

// Adding terrain disturbs least. A building has a garden to roll for, and a square with a route has little room.
constexpr int kAddingCost = 20;
constexpr int kExchangeCost = 30;
constexpr int kReplacingCost = 50;
constexpr int kRemovingCost = 70;
constexpr int kBuildingCost = 60;
constexpr int kCrampedCost = 45;
constexpr int kWantedGain = 25;
/// For each piece of cover by which a fix leaves the sides apart.
constexpr int kApartCost = 8;

/// The pieces that a square might be given, one of each kind.
std::vector<std::pair<PieceChoice, const PieceType*>> fillings_for(const Board& board, const RuleTables& rules) {
  std::vector<std::pair<PieceChoice, const PieceType*>> fillings;
  for (const TerrainKind& kind : rules.kinds) {
    const auto suits = [&](const std::string& id) { return rules.type(id).suits(board.ground); };
    const auto regional = std::ranges::find_if(kind.types, suits);
    const PieceType* type = regional != kind.types.end() ? &rules.type(*regional) : nullptr;
    if (rules.has_collection) type = owned_type_left(kind, board, rules);
    if (!kind.loose && type != nullptr) fillings.emplace_back(PieceChoice{kind.id, ""}, type);
  }
  return fillings;
}

int cramped_cost(const Board& board, Square square) {
  const auto runs_near = [&](const Route& route) {
    return !clipped(*route.points, board.box_of(square).grown(route.is_water() ? -1 : 0)).empty();
  };
  return std::ranges::any_of(board.routes, runs_near) ? kCrampedCost : 0;
}

}  // namespace

CoverSearch::CoverSearch(const Board& board, const RuleTables& rules, const Standing& standing,
                         const BalanceConstraints& constraints) {
  const Tally& hard = *standing.find(Counted::HardCover);
  const Tally& soft = *standing.find(Counted::SoftCover);
  start_ = {hard.figures.gaps().top, soft.figures.gaps().top, score(board).gaps().top};
  allowed_ = {hard.allowed.top, soft.allowed.top, constraints.max_gap};
  list_effects(board, rules, constraints);
  for (Effect& effect : effects_) {
    std::ranges::sort(effect.moves, {}, [](const Move& move) {
      const FillSquare* fill = std::get_if<FillSquare>(&move.edit);
      return std::tuple{move.cost, move.squares,
                        fill != nullptr && !fill->contents.empty() ? fill->contents[0].kind : ""};
    });
    reach_ = {std::max(reach_.hard, std::abs(effect.shift.hard)), std::max(reach_.soft, std::abs(effect.shift.soft)),
              std::max(reach_.points, std::abs(effect.shift.points))};
  }
  std::ranges::sort(effects_, {},
                    [](const Effect& effect) { return std::pair{effect.moves.front().cost, effect.shift}; });
}

void CoverSearch::list_effects(const Board& board, const RuleTables& rules, const BalanceConstraints& constraints) {
  struct Held {
    Square square;
    bool is_empty;
    /// What it adds to the leads.
    Leads worth;
    int cost;
  };
  std::vector<Held> squares;
  for (const Square square : board.grid.squares()) {
    Leads worth;
    for (const Piece& piece : board.pieces) {
      if (board.home_of(piece) == square)
        worth = worth.plus({worth_of(piece, Counted::HardCover), worth_of(piece, Counted::SoftCover), piece.value},
                           pull_of(square, board.grid).top);
    }
    const bool is_wanted = board.is_empty(square) && constraints.wants(board.box_of(square).centre());
    if (!constraints.locked.contains(square))
      squares.push_back(
          {square, board.is_empty(square), worth, cramped_cost(board, square) - (is_wanted ? kWantedGain : 0)});
  }
  std::map<Leads, std::vector<Move>> by_shift;
  for (const auto& [choice, type] : fillings_for(board, rules)) {
    const Leads gives{static_cast<int>(type->cover == "hard"), static_cast<int>(type->cover == "soft"),
                      rules.kind(choice.kind).value};
    const int cost = static_cast<int>(std::ranges::count(board.pieces, choice.kind, &Piece::kind)) +
                     (type->building ? kBuildingCost : 0);
    for (const Held& held : squares) {
      by_shift[Leads{}.plus(gives, pull_of(held.square, board.grid).top).plus(held.worth, -1)].push_back(
          {FillSquare{held.square, {choice}},
           {held.square, held.square},
           cost + held.cost + (held.is_empty ? kAddingCost : kReplacingCost)});
    }
  }
  for (const Held& held : squares) {
    by_shift[Leads{}.plus(held.worth, -1)].push_back(
        {FillSquare{held.square, {}}, {held.square, held.square}, held.cost + kRemovingCost});
    for (const Held& other : squares) {
      if (pull_of(held.square, board.grid).top <= pull_of(other.square, board.grid).top) continue;
      const auto [from, to] =
          held.is_empty ? std::pair{other.square, held.square} : std::pair{held.square, other.square};
      by_shift[Leads{}.plus(held.worth.plus(other.worth), -2)].push_back(
          {ExchangeSquares{from, to, std::nullopt},
           {held.square, other.square},
           held.cost + other.cost + kExchangeCost + std::abs(held.square.column - other.square.column)});
    }
  }
  by_shift.erase(Leads{});
  for (auto& [shift, moves] : by_shift) effects_.push_back({shift, std::move(moves)});
}

std::vector<Suggestion> CoverSearch::fixes(std::size_t length, bool keeps_points) {
  constexpr int kMostSteps = 3000;
  if (std::exchange(keeps_points_, keeps_points) != keeps_points) finishable_.clear();
  found_.clear();
  steps_left_ = kMostSteps;
  extend(start_, length, 0);
  std::vector<Suggestion> all;
  all.reserve(found_.size());
  for (auto& [cost, fix] : found_) all.push_back(std::move(fix));
  return all;
}

/// It takes no heed of which squares the moves use, so it may be too hopeful.
bool CoverSearch::can_finish(Leads leads, std::size_t moves) {
  if (!keeps_points_) leads.points = 0;
  const Leads allowed = allowed_.plus(reach_, static_cast<int>(moves));
  if (std::abs(leads.hard) > allowed.hard || std::abs(leads.soft) > allowed.soft ||
      std::abs(leads.points) > allowed.points)
    return false;
  if (moves == 0) return true;
  if (const auto known = finishable_.find({leads, moves}); known != finishable_.end()) return known->second;
  const auto leads_on = [&](const Effect& effect) { return can_finish(leads.plus(effect.shift), moves - 1); };
  return finishable_[{leads, moves}] = std::ranges::any_of(effects_, leads_on);
}

void CoverSearch::extend(Leads leads, std::size_t moves, std::size_t first_effect) {
  if (moves == 0) {
    keep_fix(leads);
    return;
  }
  const auto is_free = [this](const Move& move) {
    return std::ranges::none_of(taken_, [&move](const Move* taken) {
      return std::ranges::find_first_of(taken->squares, move.squares) != taken->squares.end();
    });
  };
  for (std::size_t index = first_effect; index < effects_.size() && steps_left_ > 0; ++index) {
    const Effect& effect = effects_[index];
    if (!can_finish(leads.plus(effect.shift), moves - 1)) continue;
    --steps_left_;
    const auto move = std::ranges::find_if(effect.moves, is_free);
    if (move == effect.moves.end()) continue;
    taken_.push_back(&*move);
    extend(leads.plus(effect.shift), moves - 1, index);
    taken_.pop_back();
  }
}

void CoverSearch::keep_fix(Leads leads) {
  Suggestion fix;
  int cost = (kApartCost * (std::abs(leads.hard) + std::abs(leads.soft))) + (2 * std::abs(leads.points));
  for (const Move* move : taken_) {
    fix.edits.push_back(move->edit);
    cost += move->cost;
  }
  found_.emplace(cost, std::move(fix));
}

}  // namespace terrain
