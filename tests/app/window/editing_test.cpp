#include <QApplication>
#include <QTest>
#include "app/window/kit/theme.h"
#include "tests/app/window/player.h"

namespace terrain::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

class Editing : public Player {
 protected:
  /// Where a handle of the selected piece lies on the table.
  [[nodiscard]] Point place_of(Grip grip) const {
    const Handles handles = handles_for({board().selection().piece()}, board().viewport(), board().rect(), em(board()));
    return board().viewport().on_table(
        std::ranges::find(handles.grips, grip, &std::pair<Grip, QPointF>::first)->second);
  }

  void type(const QString& text) {
    QTest::keyClicks(QApplication::focusWidget(), text);
    press("Return");
  }
};

constexpr std::string_view kLoneHouse = "- - - - -\n- House - - -\n- - - Ledges -\n- - - - -";

TEST_F(Editing, ThePalettePreviewsTheScoresThatWouldFollow) {
  paste(kPublishedExample);
  click_at(middle_of("A1"));
  EXPECT_EQ(QApplication::activePopupWidget(), nullptr);
  // From 7, 12, 10, 11: a +3 at A1 gives 10, 12, 13, 11, and a −2 gives 5, 12, 8, 11.
  point_at(tile("Deep water"));
  EXPECT_EQ(score_of("top"), "7 → 5");
  EXPECT_EQ(reading("verdict"), "With that: The top half is 7 behind, and the left 3.");
  point_at(tile("Ledges"));
  EXPECT_THAT(reading("verdict"), testing::StartsWith("With that: The table "));
  EXPECT_EQ(score_of("top"), "7 → 10");
  EXPECT_TRUE(plan().board.is_empty(at("A1")));
  click(tile("Ledges"));
  EXPECT_EQ(piece_at("A1").name, "Ledges");
  EXPECT_EQ(score_of("left"), "13");
}

TEST_F(Editing, HandlesTurnResizeAndRemoveThePiece) {
  paste(kLoneHouse);
  const Piece house = piece_at("B2");
  click_at(house.centre);
  drag(place_of(Grip::Turn), house.centre + turned(place_of(Grip::Turn) - house.centre, 90));
  EXPECT_EQ(piece_at("B2").faces(), normalised(house.faces() + 90));
  EXPECT_EQ(reading("angle"), std::to_string(qRound(piece_at("B2").faces())) + "°");
  drag(place_of(Grip::Resize), place_of(Grip::Resize) + Point{1, 1});
  EXPECT_NEAR(piece_at("B2").width, 6, 0.2);
  click_at(place_of(Grip::Remove));
  EXPECT_TRUE(plan().board.is_empty(at("B2")));
}

TEST_F(Editing, ASizeAndAnAngleAreTyped) {
  paste(kLoneHouse);
  click_at(piece_at("B2").centre);
  press("Y");
  type("5,5");
  EXPECT_NEAR(piece_at("B2").width, 5.5, 0.03);
  press("Y Tab Tab");
  type("200");
  EXPECT_EQ(piece_at("B2").faces(), 200);
  const Plan before = plan();
  press("Y Tab Tab");
  type("up");
  EXPECT_THAT(reading("note"), StartsWith("Angle: type degrees"));
  EXPECT_EQ(plan(), before);
}

TEST_F(Editing, APieceIsSearchedForAndDraggedOntoTheTable) {
  paste(kLoneHouse);
  click("Add");
  QTest::keyClicks(QApplication::focusWidget(), "barrel");
  EXPECT_THROW(static_cast<void>(named("Hut")), std::runtime_error);
  drag_tile("Barrels", {30, 6});
  drag_tile("Crates and barrels", {6, 30});
  EXPECT_LT(distance(plan().board.pieces.at(2).centre, {30, 6}), 0.2);
  EXPECT_LT(distance(piece_at("A4").centre, {6, 30}), 0.5);
  EXPECT_EQ(board().selection().piece()->id, piece_at("A4").id);
}

TEST_F(Editing, ScatterThatIsPickedByKeyGoesByTheSelectedHousesDoor) {
  paste(kLoneHouse);
  const Piece house = piece_at("B2");
  click_at(house.centre);
  for (int barrel = 0; barrel < 2; ++barrel) {
    tile("Barrels").setFocus();
    press("Return");
  }
  ASSERT_EQ(plan().board.pieces.size(), 4U);
  for (const Piece& barrels : std::span(plan().board.pieces).last(2))
    EXPECT_LT(distance(barrels.centre, house.centre + heading(house.faces()) * 2), 5.5);
  click(tile("Barrels"));
  click_at({40, 5});
  EXPECT_LT(distance(plan().board.pieces.back().centre, {40, 5}), 0.2);
}

TEST_F(Editing, SeveralPiecesAreSelectedMovedAndDuplicated) {
  paste(kLoneHouse);
  click_at(piece_at("B2").centre);
  click_at(piece_at("D3").centre, Qt::ShiftModifier);
  EXPECT_EQ(reading("edit-title"), "2 pieces");
  drag(piece_at("B2").centre, piece_at("B2").centre + Point{0, 9});
  EXPECT_EQ(codes(plan()), "- - - - - - - - - - - S - - - - - - HC -");
  press("Esc");
  drag({0.5, 0.5}, {47.5, 35.5});
  click("Duplicate");
  EXPECT_EQ(plan().board.pieces.size(), 4U);
  press("Ctrl+Z Esc Down Down Down Right Shift+X Down Right Right");
  press("Ctrl+Up", 3);
  EXPECT_EQ(codes(plan()), "- - - - - - S - - - - - - HC - - - - - -");
}

TEST_F(Editing, ARightClickOffersWhatAppliesThere) {
  paste(kLoneHouse);
  right_click_at({40, 4});
  EXPECT_THROW(choose("Turn right"), std::runtime_error);
  choose("Add terrain here");
  click(tile("Barrels"));
  EXPECT_LT(distance(plan().board.pieces.back().centre, {40, 4}), 0.2);
  right_click_at(piece_at("B2").centre);
  choose("Rename");
  type("Customs house");
  EXPECT_EQ(piece_at("B2").name, "Customs house");
}

TEST_F(Editing, AnOverlapIsNamedAndIsMendedOrLeft) {
  paste(kLoneHouse);
  const Id house = piece_at("B2").id;
  click_at(piece_at("B2").centre);
  drag_tile("Hut", piece_at("B2").centre + Point{2, 1});
  EXPECT_EQ(piece_at("B2").id, house);
  EXPECT_FALSE(plan().board.find(house)->crowded);
  drag(plan().board.find(house)->centre, plan().board.pieces.back().centre + Point{2, 1});
  EXPECT_EQ(reading("overlap"), "It overlaps the hut.");
  const Point spot = plan().board.find(house)->centre;
  click("Move it clear");
  EXPECT_FALSE(plan().board.find(house)->crowded);
  press("Ctrl+Z");
  click("Leave it");
  EXPECT_EQ(plan().board.find(house)->centre, spot);
  EXPECT_THROW(static_cast<void>(named("overlap")), std::runtime_error);
}

TEST_F(Editing, ASquareCanBeSetBeforeItsCardIsTurned) {
  type_seed(1720);
  press("Space", 2);
  click_corner_of("A1");
  click(tile("Church"));
  press("F");
  EXPECT_EQ(codes(plan()), "LS C - C C R/N - E+C HC - C HC - HC - - HC HC - R/N");
}

TEST_F(Editing, ADragMovesAPieceAloneAndSwappingIsACommand) {
  paste(kPublishedExample);
  const Piece house = piece_at("A4");
  drag(house.centre, house.centre + Point{1, 1.5});
  EXPECT_LT(distance(piece_at("A4").centre, house.centre + Point{1, 1.5}), 0.2);
  click_at(piece_at("A4").centre);
  drag(piece_at("A4").centre, middle_of("C1"));
  EXPECT_EQ(plan().board.pieces_in(at("C1")).size(), 2);
  EXPECT_TRUE(plan().board.is_empty(at("A4")));
  press("Ctrl+Z X");
  click_corner_of("C1");
  EXPECT_EQ(board().selection().square(), at("C1"));
  EXPECT_EQ(piece_at("C1").name, house.name);
  EXPECT_EQ(piece_at("A4").kind, "impassable");
  EXPECT_THAT(score_of("top"), StartsWith("12"));
  EXPECT_THAT(score_of("left"), StartsWith("5"));
}

TEST_F(Editing, EveryEditWorksByKeyboardAndIsUndone) {
  paste(kPublishedExample);
  const Plan before = plan();
  press("Down Down Down Down");
  ASSERT_EQ(board().selection().square(), at("A4"));
  press("Shift+Down");
  EXPECT_NEAR(piece_at("A4").centre.y, before.board.pieces_in(at("A4")).at(0)->centre.y + 0.5, 0.01);
  const Degrees faced = value_or_fail(piece_at("A4").entrance).faces;
  press("]");
  EXPECT_EQ(value_or_fail(piece_at("A4").entrance).faces, normalised(faced + 45));
  press("H X Right Return");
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

TEST_F(Editing, ARightClickOnARouteOffersItsShapesAndAnotherWay) {
  type_seed(0);
  press("Space", 2);
  const std::vector<Route> first = plan().board.routes;
  click_at(first.at(0).points->at(3));
  EXPECT_NE(board().selection().route(), nullptr);
  right_click_at(first.at(0).points->at(3));
  choose("Another way");
  EXPECT_EQ(plan().fact("road"), "crossroads");
  EXPECT_NE(plan().board.routes, first);
  right_click_at(plan().board.routes.at(0).points->at(3));
  choose("Dog leg");
  EXPECT_EQ(plan().fact("road"), "dog-leg");
  choose_from_menus({"Edit", "Roads and rivers", "River", "Confluence"});
  EXPECT_EQ(plan().board.routes_of(kRiver).size(), 2U);
}

TEST_F(Editing, AStretchOfRiverThatNoRoadCrossesIsGivenABridge) {
  type_seed(36);
  press("F");
  const std::size_t before = plan().board.crossings.size();
  // Seed 36 has a branch of its river along the bottom of E3, with no crossing.
  right_click_at(std::ranges::min(*plan().board.routes_of(kRiver).back().points, {},
                                  [](Point point) { return std::abs(point.x - 44); }));
  choose("Add a crossing here");
  choose("Bridge");
  EXPECT_EQ(plan().board.crossings.size(), before + 1);
  EXPECT_TRUE(std::ranges::any_of(plan().board.crossings, [](const Crossing& crossing) {
    return crossing.name == "Bridge" && crossing.centre.x > 38.4;
  }));
}

TEST_F(Editing, AClickOnACrossingChangesItsKind) {
  type_seed(36);
  press("F");
  ASSERT_EQ(plan().board.crossings.at(0).kind, "shallows");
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
  EXPECT_EQ(plan().board.land, (TableSize{72, 48}));
}

}  // namespace
}  // namespace terrain::test
