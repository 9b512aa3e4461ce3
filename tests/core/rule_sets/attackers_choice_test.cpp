#include <gmock/gmock.h>

#include <set>

#include "core/analysis/sight/lanes.h"
#include "core/analysis/sight/line_of_sight.h"
#include "core/analysis/sight/sight.h"
#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/placement/pieces/loose_placement.h"
#include "core/play/advice/status.h"
#include "tests/support/hand.h"
#include "tests/support/procedure.h"
#include "tests/support/slow_geometry.h"

namespace terrain::test {
namespace {

using testing::AllOf;
using testing::AnyOf;
using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::UnorderedElementsAre;

Plan attack(Seed seed, const ByName<std::string>& options = {}) { return started("attackers-choice", seed, options); }

/// The rules page's table of set-ups: each piece's kinds and where it goes, in order.
std::vector<std::string_view> listed_for(int card) {
  constexpr std::array<std::string_view, 13> kLists{
      "clearing|structure|lake|route:middle clearing:near clearing:near clearing:near",
      "clearing|structure|lake|route:middle clearing:near clearing:near clearing:near",
      "hill:middle hill:near hill:near hill:near thicket:edge thicket:edge",
      "route:middle thicket:next-middle thicket:next-middle T/H:edge T/H:edge T/H:edge T/H:edge",
      "thicket:middle thicket:near thicket:near thicket:near T/H:edge T/H:edge",
      "lake:middle thicket:next thicket:next thicket:next T/H:edge T/H:edge",
      "route:middle thicket:next-middle thicket:next-middle T/H:edge T/H:edge T/H:edge",
      "fortification:middle T/H:edge T/H:edge T/H:edge T/H:edge",
      "thicket:middle T/H:edge T/H:edge",
      "structure:middle thicket:near thicket:near T/H:edge T/H:edge T/H:edge T/H:edge",
      "large-structure:middle structure:near field:near T/H:edge T/H:edge",
      "route:middle structure:by-middle structure:by-middle structure:by-middle field:edge field:edge T/H:edge",
      "large-structure:middle route:town structure:near structure:near structure:near structure:near"};
  return split(kLists.at(static_cast<std::size_t>(card - 1)), ' ');
}

/// From the top, clockwise.
std::array<Inches, 4> edge_gaps(const Piece& piece, TableSize table) {
  const Polygon corners{{0, 0}, {table.width, 0}, {table.width, table.height}, {0, table.height}};
  std::array<Inches, 4> gaps{};
  for (std::size_t edge = 0; edge < 4; ++edge)
    gaps.at(edge) = gap_to_line(*piece.outline, {corners[edge], corners[(edge + 1) % 4]});
  return gaps;
}

Inches gap_to_centre_piece(const Board& board, const Piece& piece) {
  const Piece* centre = board.made_by(StepKey("place/1"));
  return centre != nullptr ? gap_between(*piece.outline, *centre->outline)
                           : gap_to_line(*piece.outline, *board.routes.at(0).points) - 1.5;
}

bool keeps_rule(const Board& board, const Piece& piece, std::string_view rule) {
  const Point middle = board.land.box().centre();
  const auto is_near = [](Inches gap) { return gap > 2 && gap <= 6.0001; };
  if (rule == "middle") return distance(piece.centre, middle) <= 6;
  if (rule == "edge") return is_near(std::ranges::min(edge_gaps(piece, board.land)));
  if (rule == "near") return is_near(gap_to_centre_piece(board, piece));
  const bool is_next = rule == "by-middle" || gap_to_centre_piece(board, piece) <= 2;
  return is_next && (rule == "next" || gap_to_point(*piece.outline, middle) <= 6);
}

bool has_true_size(const Piece& piece) {
  const std::map<std::string, std::pair<Inches, Inches>> sizes{
      {"thicket", {4, 12}}, {"hill", {5, 8}}, {"field", {4, 10}}, {"clearing", {5, 12}}, {"lake", {6, 36}}};
  return !sizes.contains(piece.kind) ||
         (piece.depth >= sizes.at(piece.kind).first && across(piece) <= sizes.at(piece.kind).second);
}

bool crosses_table(const Route& route, const Board& board) {
  const Box inland = board.land.box().grown(-0.01);
  return !inland.contains(route.points->front()) && !inland.contains(route.points->back()) &&
         distance(route.points->front(), route.points->back()) >= board.land.height;
}

std::vector<std::string> broken_by(const Plan& plan, int card) {
  const Board& board = plan.board;
  std::vector<std::string> faults = faults_of(plan);
  std::size_t number = 0;
  for (const std::string_view entry : listed_for(card)) {
    const StepKey key("place", ++number);
    const std::vector<std::string_view> kinds =
        split(split(entry, ':')[0] == "T/H" ? "thicket|hill" : split(entry, ':')[0], '|');
    const Piece* piece = board.made_by(StepKey(key));
    const auto route = std::ranges::find(board.routes, key, &Route::placed_by);
    bool is_right = false;
    if (piece != nullptr) {
      is_right = std::ranges::count(kinds, piece->kind) > 0 && keeps_rule(board, *piece, split(entry, ':')[1]) &&
                 has_true_size(*piece);
    } else if (route != board.routes.end()) {
      is_right = kinds.back() == "route" && crosses_table(*route, board) &&
                 line_gap_to_point(*route->points, board.land.box().centre()) <= (card == 13 ? 12 : 6);
    }
    if (!is_right) faults.push_back(key.text() + " is not " + std::string(entry));
  }
  return faults;
}

class Arrangements : public testing::TestWithParam<int> {};

TEST_P(Arrangements, KeepEveryDistanceOnEveryTable) {
  for (const TableSize table : {TableSize{48, 36}, TableSize{36, 36}, TableSize{48, 48}, TableSize{72, 48}}) {
    for (Seed seed = 0; seed < seeds(200); ++seed) {
      const Plan plan = played_out("attackers-choice", seed, {{"setup", std::to_string(GetParam())}}, table);
      ASSERT_THAT(broken_by(plan, GetParam()), IsEmpty()) << "seed " << seed << " on " << table.width;
    }
  }
}
INSTANTIATE_TEST_SUITE_P(Attack, Arrangements, testing::Range(1, 14));

TEST(Attack, TownOutskirtsHasItsFieldsByOneEdgeAndItsThicketOpposite) {
  for (Seed seed = 0; seed < seeds(1000); ++seed) {
    const Board board = finish_from_seed(attack(seed, {{"setup", "12"}})).board;
    const auto edge_of = [&board](const char* key) {
      const std::array<Inches, 4> gaps = edge_gaps(*board.made_by(StepKey(key)), board.land);
      return std::ranges::min_element(gaps) - gaps.begin();
    };
    ASSERT_EQ(edge_of("place/5"), edge_of("place/6")) << seed;
    ASSERT_EQ((edge_of("place/5") + 2) % 4, edge_of("place/7")) << seed;
  }
}

TEST(Attack, AForestsClearingsAreOnDifferentSides) {
  for (Seed seed = 0; seed < seeds(1000); ++seed) {
    const Board board = finish_from_seed(attack(seed, {{"setup", "2"}})).board;
    const Piece* centre = board.made_by(StepKey("place/1"));
    const Point pivot = centre != nullptr ? centre->centre : nearest_on_line(*board.routes.at(0).points, {24, 18});
    std::set<std::pair<bool, bool>> sides;
    for (const char* key : {"place/2", "place/3", "place/4"}) {
      const Point step = board.made_by(StepKey(key))->centre - pivot;
      sides.emplace(step.x + step.y > 1e-6, step.x - step.y > 1e-6);
    }
    ASSERT_EQ(sides.size(), 3U) << seed;
  }
}

TEST(Attack, ALakesMiddleIsThreeInchesFromItsShore) {
  for (Seed seed = 0; seed < seeds(300); ++seed) {
    const Piece lake = pieces_of(finish_from_seed(attack(seed, {{"setup", "6"}})), "lake").at(0);
    Polyline shore = *lake.outline;
    shore.push_back(shore.front());
    ASSERT_GE(line_gap_to_point(shore, lake.centre), 3) << seed;
  }
}

TEST(Attack, EveryRankIsDrawnAsOftenAsAPackHoldsIt) {
  Tally ranks;
  for (Seed seed = 0; seed < seeds(4000); ++seed) {
    for (const Card card : stepped_to(attack(seed), "hand").hand()) ranks.add(std::to_string(card.rank));
  }
  std::map<std::string, double> pack{{"0", 2}};
  for (int rank = 1; rank <= 13; ++rank) pack[std::to_string(rank)] = 4;
  EXPECT_THAT(ranks.strays_from(pack), IsEmpty());
}

Plan holding(std::string_view first, std::string_view second, std::string_view third) {
  return drawing(drawing(drawing(stepped_to(attack(1), "draw"), first), second), third);
}

TEST(Attack, OnlyAHandWithAnEventMayBeThrownAway) {
  EXPECT_THAT(offer_ids(holding("7H", "KS", "AC")),
              UnorderedElementsAre("7", "13", "1", "swap/7H", "swap/KS", "swap/AC"));
  const Plan event = holding("7H", "JokerS", "7C");
  EXPECT_THAT(offer_ids(event), UnorderedElementsAre("7", "redraw", "swap/7H", "swap/7C"));
  const Plan redrawn = drawing(drawing(drawing(apply_action(event, ChooseOffer{"redraw"}), "2H"), "3H"), "4H");
  EXPECT_THAT(offer_ids(redrawn), AllOf(Contains("2"), Contains("4"), Not(Contains("7"))));
}

TEST(Attack, ASwappedCardIsReplacedAndThePickNamesTheSetUp) {
  const Plan swapped = drawing(apply_action(holding("7H", "KS", "AC"), ChooseOffer{"swap/KS"}), "9D");
  EXPECT_THAT(offer_ids(swapped), AllOf(Contains("7"), Contains("9"), Contains("1"), Not(Contains("13"))));
  const Plan picked = apply_action(swapped, ChooseOffer{"9"});
  EXPECT_EQ(fact_text(picked.facts.at("setup")), "9");
  EXPECT_THAT(picked.effects(), Contains(HasSubstr("over 12″ away is in cover")));
  EXPECT_EQ(finish_from_seed(picked).log.back()->key.text(), "shuffle");
}

TEST(Attack, SwappingEveryCardRunsOutWithAHandToPickFrom) {
  Plan plan = stepped_to(attack(5), "hand");
  while (offer_ids(plan).back().starts_with("swap"))
    plan = stepped_to(apply_action(plan, ChooseOffer{offer_ids(plan).back()}), "hand");
  EXPECT_TRUE(plan.is_answered(StepKey("draw/54")));
  EXPECT_TRUE(finish_from_seed(plan).facts.contains("setup"));
}

/// "A1 D2": who placed which of the listed pieces, in order.
std::string order_of(Plan plan) {
  std::string order;
  for (plan = stepped_to(plan, "place"); !value_or_fail(next_prompt(plan)).key.text().starts_with("scatter");
       plan = apply_action(plan, NextStep{})) {
    order +=
        value_or_fail(next_prompt(plan)).who.substr(0, 1) + value_or_fail(next_prompt(plan)).key.text().back() + " ";
  }
  return order + value_or_fail(next_prompt(plan)).who.substr(0, 1);
}

TEST(Attack, TheAttackerPlacesTheCentreAndThenTheDefenderStarts) {
  EXPECT_EQ(order_of(attack(1, {{"setup", "9"}})), "A1 D2 A3 D");
  EXPECT_EQ(order_of(attack(1, {{"setup", "13"}})), "A1 A2 D3 A4 D5 A6 D");
}

TEST(Attack, RazeStartsWithItsStructuresAndDrawsNoCards) {
  EXPECT_THAT(offer_ids(stepped_to(attack(1, {{"scenario", "raze"}}), "hand")), UnorderedElementsAre("11", "12", "13"));
  EXPECT_EQ(order_of(attack(1, {{"scenario", "raze"}, {"setup", "12"}})), "A2 D3 A1 D4 A5 D6 A7 D");
  for (Seed seed = 0; seed < seeds(1000); ++seed) {
    const Plan plan = finish_from_seed(attack(seed, {{"scenario", "plunder"}, {"structures", "4"}}));
    ASSERT_FALSE(plan.is_answered(StepKey("draw/1")));
    ASSERT_GE(pieces_of(plan, "structure").size() + pieces_of(plan, "large-structure").size(), 4U);
    ASSERT_THAT(broken_by(plan, whole_number_in(fact_text(plan.facts.at("setup")), 1, 13)), IsEmpty()) << seed;
  }
  EXPECT_THAT(error_message_of<ChoiceError>([] { attack(1, {{"scenario", "raze"}, {"setup", "3"}}); }),
              HasSubstr("11, 12, 13"));
}

TEST(Attack, ASpotThatBreaksARuleIsAllowedAndTheRuleIsNamed) {
  const Plan plan = apply_action(stepped_to(attack(1, {{"setup", "9"}}), "place"), ChooseOffer{"thicket", Point{8, 8}});
  EXPECT_EQ(plan.board.pieces.at(0).centre, (Point{8, 8}));
  ASSERT_EQ(plan.broken_rules().size(), 1U);
  EXPECT_THAT(plan.broken_rules()[0].text, HasSubstr("within 6″ of the middle"));
  const Plan mended = apply_action(plan, moving(plan, plan.board.pieces[0].id, {20, 20}));
  EXPECT_THAT(mended.broken_rules(), IsEmpty());
}

TEST(Attack, TheShadedGroundIsWhereTheRuleHolds) {
  const Plan plan = stepped_to(attack(3, {{"setup", "5"}}), "place/3");
  const SpotTest is_legal = plan.legal_spots(StepKey("place/2"));
  int legal = 0;
  for (int spot = 0; spot < 48 * 36; spot += 5) {
    const std::div_t place = std::div(spot, 48);
    Board board = plan.board;
    board.pieces.back() = with_pose(board.pieces.back(), {place.rem + 0.5, place.quot + 0.5}, board.pieces.back().turn);
    const bool is_right = keeps_rule(board, board.pieces.back(), "near") && layout_faults(board).empty() &&
                          board.land.box().holds(bounds(*board.pieces.back().outline));
    ASSERT_EQ(is_legal(board.pieces.back().centre), is_right) << spot;
    legal += is_right ? 1 : 0;
  }
  EXPECT_GT(legal, 20);
}

TEST(Attack, ScatterGoesOnUntilBothPassInARow) {
  Plan plan = stepped_to(attack(1, {{"setup", "9"}}), "scatter");
  for (const char* choice : {"content", "ox-cart", "content", "hill", "content"})
    plan = apply_action(plan, ChooseOffer{choice});
  EXPECT_TRUE(next_prompt(plan).has_value());
  EXPECT_FALSE(next_prompt(apply_action(plan, ChooseOffer{"content"})).has_value());
}

TEST(Attack, APieceCountsWhereItsCentreIsAndTheCentrePieceForNone) {
  Plan plan = apply_action(stepped_to(attack(1, {{"setup", "9"}}), "place"), ChooseOffer{"thicket", Point{22, 16}});
  plan = apply_action(apply_action(plan, ChooseOffer{"hill", Point{8, 8}}), ChooseOffer{"thicket", Point{8, 28}});
  EXPECT_EQ(judge(plan).tallies.at(0).figures, (Scores{2, 1, 3, 0}));
}

/// The larger gap, where each piece counts for a half by the share of a fine mesh over it that lies there.
double gap_with_pieces_shared(const Board& board) {
  constexpr int kMesh = 40;
  Point leads;
  for (const Piece& piece : board.pieces) {
    const Box box = bounds(*piece.outline);
    Point sum;
    double points = 0;
    for (int cell = 0; cell < kMesh * kMesh && !piece.is_centrepiece(); ++cell) {
      const std::div_t place = std::div(cell, kMesh);
      const Point at =
          box.corner() + Point{box.width() * (place.rem + 0.5), box.height() * (place.quot + 0.5)} * (1.0 / kMesh);
      if (!inside(*piece.outline, at)) continue;
      sum = sum + Point{at.x < board.land.width / 2 ? 1.0 : -1.0, at.y < board.land.height / 2 ? 1.0 : -1.0};
      ++points;
    }
    leads = leads + sum * (piece.value / std::max(1.0, points));
  }
  return std::max(std::abs(leads.x), std::abs(leads.y));
}

TEST(Attack, SuggestionsOnlyAddAreasAndDoNotLeanOnACentreLine) {
  int uneven = 0;
  int fixed = 0;
  for (Seed seed = 0; seed < seeds(120); ++seed) {
    const Plan plan = played_out("attackers-choice", seed, {}, TableSize{72, 48});
    if (larger_gap(score(plan.board)) <= 2) continue;
    const Plan even = evened(plan);
    ASSERT_GE(even.board.pieces.size(), plan.board.pieces.size());
    ASSERT_TRUE(std::equal(plan.board.pieces.begin(), plan.board.pieces.end(), even.board.pieces.begin()));
    for (const Piece& added : std::span(even.board.pieces).subspan(plan.board.pieces.size()))
      ASSERT_THAT(added.kind, AnyOf("thicket", "hill"));
    ASSERT_THAT(faults_of(even), IsEmpty()) << seed;
    ++uneven;
    fixed += larger_gap(score(even.board)) <= 2 && gap_with_pieces_shared(even.board) < 2.7 ? 1 : 0;
  }
  ASSERT_GE(10 * uneven, static_cast<int>(seeds(120)));
  EXPECT_GE(10 * fixed, 8 * uneven);
}

TEST(Attack, AFixIsTheFewestPiecesThatAreEvenHoweverTheLineIsReckoned) {
  Plan plan = apply_action(stepped_to(attack(1, {{"setup", "9"}}), "place"), ChooseOffer{"thicket", Point{24, 18}});
  plan = apply_action(apply_action(plan, ChooseOffer{"hill", Point{8, 8}}), ChooseOffer{"hill", Point{8, 28}});
  plan = finish_from_seed(apply_action(apply_action(plan, ChooseOffer{"content"}), ChooseOffer{"content"}));
  // The left is 4 ahead, which one hill on the right brings to 2.
  const Board even = evened(plan).board;
  ASSERT_EQ(even.pieces.size(), 4U);
  EXPECT_GT(bounds(*even.pieces.back().outline).left, 24);
}

TEST(Attack, FinishAllLeavesNoQuarterBare) {
  for (Seed seed = 0; seed < seeds(40); ++seed) {
    const Board board = finish_from_seed(attack(seed, {{"setup", "9"}})).board;
    double area = 0;
    std::set<std::pair<bool, bool>> quarters;
    for (const Piece& piece : board.pieces) {
      area += slow_area(*piece.outline);
      if (piece.kind != "scatter") quarters.emplace(piece.centre.x < 24, piece.centre.y < 18);
    }
    EXPECT_GT(area, 0.2 * 48 * 36) << seed;
    EXPECT_EQ(quarters.size(), 4U) << seed;
  }
}

TEST(Attack, NothingIsSeenBeyondAForestsLimit) {
  for (const auto& [setup, range] : std::map<std::string, Inches>{{"1", 12}, {"2", 16}}) {
    const Board board = finish_from_seed(attack(1, {{"setup", setup}})).board;
    EXPECT_EQ(board.sight_range, range);
    EXPECT_THAT(longest_lanes(board), IsEmpty());
    EXPECT_LT(sight_of(board).open, std::numbers::pi * range * range / (48 * 36));
    const std::vector<Polygon> shadows = hidden_from(board, {1, 1}).front().shadows;
    EXPECT_TRUE(std::ranges::any_of(
        shadows, [limit = range](const Polygon& shadow) { return inside(shadow, {limit + 1.5, 1.2}); }));
  }
  EXPECT_EQ(finish_from_seed(attack(1, {{"setup", "9"}})).board.sight_range, std::nullopt);
}

TEST(Attack, ACardThatTheCollectionCannotBuildSaysSoAndMayBeReplaced) {
  Collection collection;
  collection.pieces = {{"Bush", "thicket", 9}, {"Knoll", "hill", 9}};
  const Plan plan = new_plan(
      {.rule_set = customised(*rule_set_named("attackers-choice"), "", collection), .table = {}, .options = {}}, 1);
  const std::vector<Offer> offers =
      value_or_fail(next_prompt(drawing(drawing(drawing(stepped_to(plan, "draw"), "6C"), "7H"), "9S")))
          .choice()
          ->offers;
  EXPECT_THAT(std::ranges::find(offers, "6", &Offer::id)->detail, HasSubstr("short of a lake"));
  EXPECT_THAT(std::ranges::find(offers, "9", &Offer::id)->detail, HasSubstr("Long grass"));
  EXPECT_FALSE(std::ranges::find(offers, "swap/6C", &Offer::id)->minor);
  EXPECT_TRUE(std::ranges::find(offers, "swap/9S", &Offer::id)->minor);
}

}  // namespace
}  // namespace terrain::test
