#include "core/rule_sets/attackers_choice/placing.h"

#include <fmt/format.h>
#include <algorithm>

#include "core/analysis/balance/additions.h"
#include "core/board/coverage.h"
#include "core/placement/pieces/collection_limits.h"
#include "core/steps/prompt_builder.h"

namespace terrain::attack {
namespace {

/// Areas are proposed until terrain covers this much of the table, and of each quarter.
constexpr double kEnoughCovered = 0.21;
constexpr double kEnoughInQuarter = 0.1;
/// A table that is covered this much may have no room for another area.
constexpr double kFullyCovered = 0.28;
/// The square inches of table for each area that may be proposed.
constexpr double kGroundForArea = 260;

/// Each point of gap that a hill in a quarter would leave counts against it as this much terrain would.
constexpr double kCoverForPoint = 0.03;

bool has_terrain_in(const Board& board, const Box& box) {
  return std::ranges::any_of(
      board.pieces, [&box](const Piece& piece) { return piece.kind != kScatter && box.contains(piece.centre); });
}

bool is_covered_enough(const Board& board) {
  const Box neediest = neediest_quarter(board);
  const double enough = coverage(board, neediest) >= kEnoughInQuarter ? kEnoughCovered : kFullyCovered;
  return coverage(board) >= enough && has_terrain_in(board, neediest);
}

/// The kind of area to propose, if the table wants one and the players have one, and otherwise `kContent`.
std::string_view wanted_area(const Plan& plan, std::size_t added) {
  const Board& board = plan.board;
  const bool is_forest = arrangement_for(card_of(plan)).sight_range.has_value();
  if (is_forest || static_cast<double>(added) >= board.land.width * board.land.height / kGroundForArea ||
      is_covered_enough(board))
    return kContent;
  std::array<std::string_view, 2> kinds{"thicket", "hill"};
  if (added % 3 == 1) std::swap(kinds[0], kinds[1]);
  for (const std::string_view kind : kinds) {
    if (!plan.rules().has_collection || left_of(plan.rules().kind(kind), board, plan.rules()) > 0) return kind;
  }
  return kContent;
}

}  // namespace

void list_extra(const Plan& plan, Player last_to_place, PromptList& due) {
  const RuleTables& rules = plan.rules();
  std::size_t taken = 0;
  std::size_t areas = 0;
  int passes = 0;
  while (passes < 2 && plan.is_answered(StepKey(kScatter, taken + 1))) {
    const std::string_view result = plan.result(StepKey(kScatter, ++taken));
    passes = result == kContent ? passes + 1 : 0;
    areas += rules.find_kind(result) != nullptr ? 1U : 0U;
  }
  if (passes == 2) return;

  // Taking the types in turn keeps the scatter varied.
  const TerrainKind& scatter = rules.kind(kScatter);
  const std::string& next =
      scatter.types.at((Chance(plan.dice_seed(), kScatter).bits() + taken - areas) % scatter.proposed);
  std::vector<Offer> offers{offer("thicket", "Add a thicket"), offer("hill", "Add a hill"),
                            offer(next, "Add " + rules.type(next).phrase),
                            offer(kContent, "I am happy with the table")};
  for (const std::string& type : scatter.types) {
    if (type != next) offers.push_back(offer(type, "Add " + rules.type(type).phrase, {}, true));
  }
  const int enough =
      Chance(plan.dice_seed(), StepKey(kScatter, "enough")).from(2, card_of(plan) >= kFirstSettlement ? 6 : 3);
  // Scatter comes first, so that its turns do not depend on how many areas the table needs.
  const std::string_view wanted = std::cmp_less(taken - areas, enough) ? next : wanted_area(plan, areas);
  const auto proposed = std::ranges::find(offers, wanted, &Offer::id);
  std::rotate(offers.begin(), proposed, proposed + 1);

  const Player player = taken % 2 == 0 ? opponent_of(last_to_place) : last_to_place;
  due.add(PromptBuilder{StepKey(kScatter, taken + 1), "Any more terrain?", std::nullopt, name_of(player)}.choose(
      offers,
      fmt::format("Pieces cover {:.0f}% of the table. Add areas or scatter in turn, until you are both happy.",
                  100 * coverage(plan.board)),
      Choose::Shows::Spot));
}

Box neediest_quarter(const Board& board) {
  const auto covered = [&board, gaps = gaps_left_by(2, board)](Square quarter) {
    const Box box = quarter_box(quarter, board.land);
    return std::pair{has_terrain_in(board, box), coverage(board, box) + (kCoverForPoint * gaps(box.centre()))};
  };
  return quarter_box(std::ranges::min(kQuarters.squares(), {}, covered), board.land);
}

}  // namespace terrain::attack
