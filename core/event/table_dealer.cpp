#include "core/event/table_dealer.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/board/coverage.h"
#include "core/event/same_mix.h"
#include "core/event/shares.h"
#include "core/placement/pieces/collection_limits.h"
#include "core/play/actions.h"
#include "core/play/advice/balancing.h"
#include "core/rules/pictures.h"

namespace terrain {
namespace {

constexpr int kCandidates = 30;
/// Coverage is near enough within this share of the land.
constexpr double kCoverageStep = 0.015;
/// The coverage is out of a share's reach, as it may be for one with a fort, if so many boards all miss it by so many
/// steps.
constexpr int kCandidatesToJudgeReach = 6;
constexpr int kStepsOutOfReach = 5;

/// What is wrong with a candidate, the gravest first.
struct TableFaults {
  bool is_crowded = false;
  bool is_unfit = false;
  bool is_repeat = false;
  bool lacks_dwelling = false;
  int amount_off = 0;
  int coverage_off = 0;
  bool lacks_route = false;

  [[nodiscard]] bool is_playable() const { return !is_crowded && !is_unfit && !is_repeat && !lacks_dwelling; }

  friend std::strong_ordering operator<=>(const TableFaults&, const TableFaults&) = default;
};

bool could_have_dwelling(const Plan& plan) {
  return !has_dwelling(plan) && std::ranges::any_of(plan.rules().types, [&plan](const PieceType& type) {
    return is_dwelling(type) && left_of(type, plan.board) > 0;
  });
}

/// Where the dice have given no building, the smallest that is left takes the place of a piece near its value and size.
Plan with_dwelling(const Plan& plan) {
  const RuleTables& rules = plan.rules();
  if (!could_have_dwelling(plan) || plan.board.pieces.empty()) return plan;
  const PieceType& house = *std::ranges::min_element(rules.types, {}, [&plan](const PieceType& type) {
    return std::pair{!is_dwelling(type) || left_of(type, plan.board) == 0, type.width * type.depth};
  });
  const TerrainKind& kind = rules.kind_of(house);
  const Piece& piece = *std::ranges::min_element(plan.board.pieces, {}, [&](const Piece& each) {
    return std::tuple{!is_main_terrain(rules.kind(each.kind), plan.info()) || rules.kind(each.kind).hill,
                      std::abs(each.value - kind.value),
                      std::abs((each.width * each.depth) - (house.width * house.depth))};
  });
  if (kind.loose == piece.square().has_value()) return plan;
  Plan housed = apply_action(plan, ReplacePiece{piece.id, {kind.id, house.id}});
  if (is_worse_laid(housed, plan)) return plan;
  return housed;
}

/// The dice seldom call for a church or a fort, so a table that is thin without its own has it in a house's place.
Plan with_largest_dwelling(const Plan& plan, double wanted) {
  const RuleTables& rules = plan.rules();
  const double lacking = wanted - coverage(plan.board);
  if (lacking < kCoverageStep) return plan;
  const auto ground_of = [&plan](const PieceType& type) {
    return is_dwelling(type) && left_of(type, plan.board) > 0 ? type.width * type.depth : 0;
  };
  const PieceType& largest = *std::ranges::max_element(rules.types, {}, ground_of);
  const auto house = std::ranges::find_if(plan.board.pieces, [&](const Piece& piece) {
    return is_dwelling(rules.type(piece.type)) && 2 * piece.width * piece.depth < ground_of(largest) &&
           rules.kind_of(largest).loose != piece.square().has_value();
  });
  if (house == plan.board.pieces.end()) return plan;
  Plan fuller = apply_action(plan, ReplacePiece{house->id, {rules.kind_of(largest).id, largest.id}});
  const bool is_nearer = std::abs(wanted - coverage(fuller.board)) < lacking + kCoverageStep;
  return is_nearer && std::ranges::none_of(fuller.board.pieces, &Piece::crowded) ? fuller : plan;
}

Plan made_even(Plan plan, const TableAim& aim) {
  if (!aim.model) {
    plan = with_largest_dwelling(with_dwelling(plan), aim.coverage.value_or(0));
    return balanced(plan.board.grid.has_squares() ? balance_by_moves(plan) : std::move(plan));
  }
  return made_like(*aim.model, plan);
}

/// The first of a few boards that has the aim's routes, or else the last.
Plan next_with_routes(BoardSearch& search, const TableAim& aim) {
  constexpr int kMostDraws = 10;
  for (int draws = 1; draws < kMostDraws && !aim.routes.empty(); ++draws) {
    if (search.skip_if_without(aim.routes)) continue;
    Plan plan = search.next();
    const auto is_missing = [&plan](const std::string& kind) {
      return plan.option_or(kind, kNone) != kNone && !plan.board.has_route(kind);
    };
    if (std::ranges::none_of(aim.routes, is_missing)) return plan;
  }
  return search.next();
}

bool lacks_rolled_route(const Plan& plan) {
  return std::ranges::any_of(plan.info().routes, [&plan](const std::string& kind) {
    return !plan.fact(kind).empty() && plan.fact(kind) != kNone && !plan.board.has_route(kind) &&
           plan.rules().collection->length_of(kind) > 0;
  });
}

int mix_difference(const Plan& model, const Plan& plan) {
  int difference = 0;
  for (const auto& [kind, count] : mix_beyond(model, plan)) difference += std::abs(count);
  return difference;
}

}  // namespace

int main_pieces_on(const Plan& plan) {
  return static_cast<int>(std::ranges::count_if(plan.board.pieces, [&plan](const Piece& piece) {
    return is_main_terrain(plan.rules().kind(piece.kind), plan.info());
  }));
}

bool has_dwelling(const Plan& plan) {
  return std::ranges::any_of(plan.board.pieces,
                             [&plan](const Piece& piece) { return is_dwelling(plan.rules().type(piece.type)); });
}

TableDealer::TableDealer(const Document& document, Seed first)
    : wanted_(filter_from(document.event.tests, document.event.settings)), seed_(first) {
  wanted_.even = false;
  for (const Table& table : document.tables) layouts_.insert(layout_of(*table.plan));
}

TableDealer::Layout TableDealer::layout_of(const Plan& plan) {
  Layout layout;
  for (const auto& [key, fact] : plan.facts) layout.first.push_back(fact_text(fact));
  for (const Piece& piece : plan.board.pieces) {
    const Point at = piece.square() ? plan.board.box_of(piece.square().value_or(Square{})).centre() : piece.centre;
    layout.second.emplace(piece.kind, at.x, at.y);
  }
  return layout;
}

/// A table is not rolled a route that its share has none of, and takes the shape of its model's.
void TableDealer::choose_routes(BoardSettings& settings, const TableAim& aim) const {
  const Collection& share = *settings.rule_set->rules.collection;
  for (const Option& option : settings.rule_set->info.options) {
    if ((option.key != kRoad && option.key != kRiver) || wanted_.shapes.contains(option.key)) continue;
    std::string_view shape = aim.model ? aim.model->fact(option.key) : "";
    if ((share.lists(option.key) && share.length_of(option.key) == 0) ||
        (aim.model && !aim.model->board.has_route(option.key)))
      shape = kNone;
    if (std::ranges::count(option.values, shape) > 0) settings.options[option.key] = shape;
  }
}

Plan TableDealer::next(BoardSettings settings, const TableAim& aim) {
  choose_routes(settings, aim);
  if (aim.model) {
    for (auto& [key, value] : settings.options) value = option_like(*aim.model, key, value);
  }
  BoardSearch search(settings, wanted_, seed_);
  Plan best;
  TableFaults fewest;
  bool is_in_reach = false;
  for (int tried = 1; tried <= kCandidates; ++tried) {
    Plan plan = made_even(next_with_routes(search, aim), aim);
    seed_ = plan.dice_seed() + 1;
    const int mix_off = aim.model ? mix_difference(*aim.model, plan) : 0;
    const TableFaults faults{
        std::ranges::any_of(plan.board.pieces, &Piece::crowded),
        !judge(plan).is_even() || !matches(plan, wanted_) || mix_off > 0,
        layouts_.contains(layout_of(plan)),
        !aim.model && could_have_dwelling(plan),
        aim.model ? mix_off : std::max(0, std::abs(main_pieces_on(plan) - aim.amount) - (aim.amount > 6 ? 1 : 0)),
        aim.coverage ? static_cast<int>(std::abs(coverage(plan.board) - *aim.coverage) / kCoverageStep) : 0,
        lacks_rolled_route(plan)};
    if (tried == 1 || faults < fewest) {
      best = std::move(plan);
      fewest = faults;
    }
    is_in_reach = is_in_reach || faults.coverage_off < kStepsOutOfReach;
    if (fewest == TableFaults{} || (tried >= kCandidatesToJudgeReach && !is_in_reach && fewest.is_playable())) break;
  }
  layouts_.insert(layout_of(best));
  return best;
}

}  // namespace terrain
