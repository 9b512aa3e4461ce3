#include "core/io/layout/layout.h"

#include <gmock/gmock.h>

#include "core/base/errors.h"
#include "core/base/find.h"
#include "core/geometry/curve.h"
#include "core/io/input.h"
#include "core/placement/by_hand/drawing.h"
#include "core/play/actions.h"
#include "core/transaction/transaction.h"
#include "tests/support/boards.h"
#include "tests/support/hand.h"

namespace terrain::test {
namespace {

Plan laid_from(std::string_view text, std::optional<TableSize> table = {}) {
  return read_input(text, "layout.csv", {}, table).document.plan();
}

std::vector<Pose> poses_in(const Plan& plan) {
  return mapped(plan.board.pieces, [](const Piece& piece) { return piece.pose(); });
}

TEST(Layout, PutsEachPieceAtItsPlaceAngleAndSize) {
  const Plan plan = laid_from(fixture("layouts/four-ruins.csv"), TableSize{60, 44});
  EXPECT_TRUE(plan.info().is_blank());
  const auto boxes = mapped(plan.board.pieces, [](const Piece& piece) { return bounds(*piece.outline); });
  EXPECT_EQ(boxes, (std::vector<Box>{{5, 6, 11, 18}, {49, 26, 55, 38}, {23, 16, 29, 20}, {31, 24, 37, 28}}));
  EXPECT_EQ(plan.board.pieces.at(0).name, "Long ruin");
  EXPECT_EQ(plan.board.pieces.at(0).kind, "ruin");
  EXPECT_EQ(laid_from(fixture("layouts/four-ruins.csv")), plan);
  EXPECT_THAT(layout_csv(plan), testing::HasSubstr("\"Long ruin\",ruin,2,8,12,90,12,6,"));
}

TEST(Layout, ReadsTheSameAsPeopleSaveIt) {
  const std::vector<Pose> clean = poses_in(laid_from("name,x,y,angle,width,depth\nRuin,10.5,12,45,6,4\n"));
  for (const char* text :
       {"Name;X;Y;Rotation;Width;Depth\r\nRuin;10,5;12;45°;6;4\r\n;;;;;\r\n",
        "Round 2\n\nY\tX\tPiece\tangle\tLength\tWidth\tNotes\n12\"\t10 1/2\tRuin\t-315\t6 in\t4\tby the door\n",
        "name,x (cm),y (cm),angle,width (mm),depth (mm)\nRuin,26.67,30.48,45,152.4,101.6\n",
        "```csv\nname,x,y,angle,width,depth\nRuin,10.5,12,45,6,4\nTotal,10.5,12,45,6,4\n```\n",
        "| name | x | y | angle | width | depth |\n|---|---|---|---|---|---|\n| Ruin | 10.5 | 12 | NE | 6 | 4 |\n"})
    EXPECT_EQ(poses_in(laid_from(text)), clean) << text;
  // With no name it is another ruin, which has no door.
  EXPECT_EQ(poses_in(laid_from("kind,x,y,angle,width,depth\nruin,10.5,12,45,6,4\n")).at(0).outline,
            clean.at(0).outline);
}

TEST(Layout, AnOutlineGoesWithItsPlaceAndAWallMayBeGivenByItsMiddleLine) {
  const Board board =
      laid_from("name,x,y,outline,Table no\nField,20,10,(-3 -2) (3 -2) (3 2),7\nHedge,5,5,(0 0) (10 0) (10 6),7\n")
          .board;
  EXPECT_EQ(*board.pieces.at(0).outline, (Polygon{{17, 8}, {23, 8}, {23, 12}}));
  EXPECT_EQ(rounded(simplified(middle_of_strip(*board.pieces.at(1).outline), 0.1)),
            (Polyline{{5, 5}, {15, 5}, {15, 11}}));
}

TEST(Layout, NamesTheLineAndTheCauseOfAFault) {
  const auto refusal = [](const std::string& row) {
    return error_message_of<FileError>(
        [&] { laid_from("name,x,y,width,picture\nHut,5,5\n" + row, TableSize{36, 36}); });
  };
  EXPECT_EQ(refusal("Hut,five,5"),
            "layout.csv, line 3: 'five' under x is not a length. Write one such as 4.5, 4 1/2 or 11 cm.");
  EXPECT_EQ(refusal("Hut,5"), "layout.csv, line 3: there is nothing under y.");
  EXPECT_EQ(refusal("Hut,50,5"), "layout.csv, line 3: 'Hut' lies off a table of 36 × 36″.");
  EXPECT_THAT(refusal("Hut,5,5,0"), testing::HasSubstr("'0' under width is not from"));
  EXPECT_THAT(refusal("Hut,5,5,4,hutt"), testing::HasSubstr("Did you mean 'hut'?"));
}

TEST(Layout, OfEveryLooseRuleSetComesBackTheSame) {
  for (const std::string id : {"attackers-choice", "terrain-cards", "age-of-sail", "skirmish", "open-battle"}) {
    for (Seed seed = 1; seed <= 1 + (seeds(20) / 4); ++seed) {
      const Plan plan = played_out(id, seed);
      EXPECT_EQ(layout_csv(laid_from(layout_csv(plan))), layout_csv(plan)) << id << seed;
    }
  }
}

TEST(Layout, KeepsDrawnShapesRoutesNamesAndHeights) {
  Plan plan = started("blank", 1, {{"ground", "jungle"}}, TableSize{60, 44});
  const Piece yard = value_or_fail(
      drawn_along(new_piece(plan, {"wall", "europe-wall"}, {}), {{5, 5}, {15, 7}, {14, 14}, {4, 12}}, true, 0.6));
  plan = apply_actions(plan, {PlacePieces{PlacePieces::Verb::Add, {yard}}, RenamePiece{Id{1}, "=Yard, \"old\""},
                              SetHeight{Id{1}, 2.5}, AddRoute{"path", {{20, 20}, {30, 26}, {40, 44}}, 1.5}});
  for (const Unit& unit : {Unit(), centimetres()}) {
    const Plan back = laid_from(layout_csv(in_unit(plan, unit)));
    const Piece& piece = back.board.pieces.at(0);
    EXPECT_EQ(std::tuple(piece.name, piece.outline, piece.blocks_sight),
              std::tuple("=Yard, \"old\"", yard.outline, true));
    EXPECT_NEAR(piece.traits.height, 2.5, 0.03);
    EXPECT_EQ(back.board.routes.at(0).points, plan.board.routes.at(0).points);
    EXPECT_EQ(std::pair(back.board.land, back.board.ground), std::pair(plan.board.land, plan.board.ground));
  }
}

TEST(Layout, PiecesGoToAnotherRuleSetUnderItsOwnKinds) {
  const Plan from = laid_from(fixture("layouts/four-ruins.csv"));
  const Plan to = typed("- - - - -\n- - - - -\n- - - - -\n- - - - -");
  const std::vector<Piece> pieces = pieces_from_layout(layout_csv(from, {from.board.pieces.at(0)}), "", to);
  const Piece pasted = apply_action(to, PlacePieces{PlacePieces::Verb::Add, pieces}).board.pieces.at(0);
  EXPECT_EQ(std::tuple(pasted.name, pasted.outline, pasted.square()),
            std::tuple("Long ruin", from.board.pieces.at(0).outline, at("A2")));
  EXPECT_EQ(pasted.value, 3);
}

}  // namespace
}  // namespace terrain::test
