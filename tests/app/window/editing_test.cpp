#include "tests/app/window/player.h"

namespace terrain::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

using Editing = Player;

TEST_F(Editing, ThePickerSaysWhatEachKindDoesToTheGaps) {
  paste(kPublishedExample);
  click_at(middle_of("A1"));
  // From 7, 12, 10, 11: a +3 at A1 gives 10, 12, 13, 11, and a −2 gives 5, 12, 8, 11.
  EXPECT_THAT(words_on_show(), HasSubstr("Hard cover  +3\nGaps 2 ✓ and 2 ✓"));
  EXPECT_THAT(words_on_show(), HasSubstr("Impassable  −2\nGaps 7 ✕ and 3 !"));
  click(named("Ledges"));
  EXPECT_EQ(piece_at("A1").name, "Ledges");
  EXPECT_EQ(score_of("left"), "13 ✓ even");
}

TEST_F(Editing, ASquareCanBeSetBeforeItsCardIsTurned) {
  type_seed(1720);
  press("Space", 2);
  click_corner_of("A1");
  click(named("Church"));
  press("F");
  EXPECT_EQ(codes(plan()), "LS C - C C R/N - E+C HC - C HC - HC - - HC HC - R/N");
}

TEST_F(Editing, ADragMovesAPieceWithinItsSquareOrSwapsIt) {
  paste(kPublishedExample);
  const Piece house = piece_at("A4");
  drag(house.centre, house.centre + Point{1, 1.5});
  EXPECT_LT(distance(piece_at("A4").centre, house.centre + Point{1, 1.5}), 0.2);
  drag(piece_at("A4").centre, middle_of("C1"));
  EXPECT_EQ(piece_at("C1").name, house.name);
  EXPECT_EQ(piece_at("A4").kind, "impassable");
  EXPECT_THAT(score_of("top"), StartsWith("12"));
  EXPECT_THAT(score_of("left"), StartsWith("5"));
}

TEST_F(Editing, EveryEditWorksByKeyboardAndIsUndone) {
  paste(kPublishedExample);
  const Plan before = plan();
  press("Down Down Down Down");
  ASSERT_EQ(board().selected(), at("A4"));
  press("Shift+Down");
  EXPECT_NEAR(piece_at("A4").centre.y, before.board.pieces_in(at("A4")).at(0)->centre.y + 0.5, 0.01);
  const Degrees faced = value_or_fail(piece_at("A4").entrance).faces;
  press("]");
  EXPECT_EQ(value_or_fail(piece_at("A4").entrance).faces, normalised(faced + 45));
  press("H Ctrl+Right");
  EXPECT_THAT(codes(plan()), testing::EndsWith("- E+S - C R/N"));
  press("X Up Up Up Return");
  EXPECT_THAT(codes(plan()), StartsWith("- E+S Imp"));
  press("Del Left Return");
  named("Hut").setFocus();
  press("Right Return");
  EXPECT_THAT(codes(plan()), StartsWith("S - Imp"));
  EXPECT_EQ(piece_at("A1").name, "Warehouse");

  const Plan edited = plan();
  press("Ctrl+Z", 7);
  EXPECT_EQ(plan(), before);
  press("Ctrl+Y", 7);
  EXPECT_EQ(plan(), edited);
}

TEST_F(Editing, AClickOnARouteOffersItsShapesAndAnotherWay) {
  type_seed(0);
  press("Space", 2);
  const std::vector<Route> first = plan().board.routes;
  click_at(first.at(0).points->at(3));
  choose("Another way");
  EXPECT_EQ(plan().fact("road"), "crossroads");
  EXPECT_NE(plan().board.routes, first);
  click_at(plan().board.routes.at(0).points->at(3));
  choose("Dog leg");
  EXPECT_EQ(plan().fact("road"), "dog-leg");
  choose_from_menus({"Edit", "River", "Confluence"});
  EXPECT_EQ(plan().board.routes_of(kRiver).size(), 2U);
}

TEST_F(Editing, AClickOnACrossingChangesItsKind) {
  type_seed(36);
  press("F");
  ASSERT_EQ(plan().board.crossings.at(0).kind, "ford");
  click_at(plan().board.crossings.at(0).centre);
  choose("Bridge with hard cover");
  EXPECT_EQ(plan().board.crossings.at(0).kind, "bridge-hard-cover");
}

TEST_F(Editing, ANewTableSizeKeepsTheGridAndIsRemembered) {
  paste(kPublishedExample);
  const std::string grid = codes(plan());
  choose_from_menus({"Edit", "Table size", "72 × 48″"});
  EXPECT_EQ(codes(plan()), grid);
  EXPECT_THAT(words_on_show(), HasSubstr("14.4 × 12″"));
  restart();
  EXPECT_EQ(plan().board.table, (TableSize{72, 48}));
}

}  // namespace
}  // namespace terrain::test
