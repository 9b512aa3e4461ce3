#include <gmock/gmock.h>
#include "core/base/errors.h"
#include "core/geometry/compass.h"
#include "core/play/actions.h"
#include "core/play/advice/status.h"
#include "core/play/edits/choices_by_hand.h"
#include "tests/support/boards.h"
#include "tests/support/hand.h"

namespace terrain::test {
namespace {

const Piece& only_piece_at(const Plan& plan, std::string_view square) {
  return *plan.board.pieces_in(at(square)).at(0);
}

TEST(AddPiece, PutsASquaresPieceWhereItIsDroppedAndMovesNoOther) {
  const Plan before = typed(kPublishedExample);
  const Plan plan = apply_action(before, AddPiece{{"structure", "hut"}, {4, 3}});
  EXPECT_LT(distance(only_piece_at(plan, "A1").centre, {4, 3}), 0.2);
  EXPECT_TRUE(only_piece_at(plan, "A1").entrance);
  for (const Piece& piece : before.board.pieces) EXPECT_EQ(*plan.board.find(piece.id), piece);
}

TEST(AddPiece, JoinsWhatASquareHolds) {
  const Plan plan = apply_action(typed(kPublishedExample), AddPiece{{"cover", "fences"}, {3, 33}});
  EXPECT_EQ(plan.board.value_of(at("A4")), 5);
}

TEST(ReplaceAndRemove, TouchOnePieceOfASquare) {
  Plan plan = typed("E+C - - - -\n- - - - -\n- - - - -\n- - - - -");
  plan = apply_action(plan, ReplacePiece{plan.board.pieces.back().id, {"hard-cover", "ledges"}});
  EXPECT_THAT(codes(plan), testing::StartsWith("E+HC "));
  EXPECT_THAT(codes(apply_action(plan, RemovePiece{plan.board.pieces.back().id})), testing::StartsWith("E "));
  EXPECT_THAT(codes(apply_action(plan, RemovePiece{plan.board.pieces.front().id})), testing::StartsWith("HC "));
}

TEST(ReplacePiece, KeepsThePlaceOfASquaresPiece) {
  const Plan plan = apply_action(typed(kPublishedExample), AddPiece{{"structure", "hut"}, {4, 3}});
  const Plan replaced = apply_action(plan, ReplacePiece{only_piece_at(plan, "A1").id, {"cover", "lone-tree"}});
  EXPECT_LT(distance(only_piece_at(replaced, "A1").centre, {4, 3}), 0.2);
}

TEST(MovingPieces, CarriesARowOfSquaresAlongAndStopsAtTheEdge) {
  const Plan plan = typed("S HC C - -\n- - - - -\n- - - - -\n- - - - -");
  std::vector<Id> ids;
  ids.reserve(plan.board.pieces.size());
  for (const Piece& piece : plan.board.pieces) ids.push_back(piece.id);
  EXPECT_THAT(codes(apply_action(plan, shifting(plan, ids, {9.6, 0}))), testing::StartsWith("- S HC C - -"));
  EXPECT_THAT(codes(apply_action(plan, shifting(plan, ids, {0, 100}))), testing::EndsWith("S HC C - -"));
}

TEST(ADuplicate, LiesBesideItsOriginal) {
  Plan plan = typed("Church - - - -\nC C - - -\n- - - - -\n- - - - -");
  plan = apply_action(plan, duplicating(plan, only_piece_at(plan, "A1").id));
  EXPECT_EQ(plan.board.pieces.back().name, "Church");
  EXPECT_THAT(gap(*plan.board.pieces.back().outline, *plan.board.pieces.front().outline),
              testing::AllOf(testing::Gt(0), testing::Lt(2)));
  plan = apply_action(plan, AddPiece{{"scatter", "barrels"}, {30, 30}});
  const Piece barrels = plan.board.pieces.back();
  const Piece copy = apply_action(plan, duplicating(plan, barrels.id)).board.pieces.back();
  EXPECT_EQ(copy.type, barrels.type);
  EXPECT_THAT(gap(*copy.outline, *barrels.outline), testing::AllOf(testing::Gt(0), testing::Lt(1)));
}

TEST(Resizing, GivesTheSizeThatIsAskedFor) {
  const Plan plan = typed("- - - - -\n- Hut - Ledges -\n- - - - -\n- Barricades - - -");
  for (const Piece& piece : plan.board.pieces) {
    for (const double factor : {0.8, 1.2}) {
      const Piece resized = *apply_action(plan, resizing(plan, piece.id, factor)).board.find(piece.id);
      EXPECT_NEAR(std::sqrt(area_of(*resized.outline) / area_of(*piece.outline)), factor, 0.04) << piece.name;
    }
  }
}

TEST(Resizing, LetsAFieldGrowIntoFreeGroundInItsOwnProportions) {
  const Plan plan = balanced(played_out("bolt-action", 12));
  const Piece orchard = only_piece_at(plan, "B1");
  const Piece larger = *apply_action(plan, resizing(plan, orchard.id, 1.12)).board.find(orchard.id);
  EXPECT_NEAR(larger.width, 1.12 * orchard.width, 0.1);
  EXPECT_NEAR(larger.depth, 1.12 * orchard.depth, 0.1);
}

TEST(Search, FindsAPieceByNameKindOrWhatItIs) {
  const auto finds = [](std::string_view words, std::string_view id) {
    const PieceType& type = plunder_rules().type(id);
    return matches_search(words, plunder_rules().kind_of(type), type);
  };
  EXPECT_TRUE(finds("BARREL", "barrels") && finds("huts", "hut") && finds("hard cov", "ledges") &&
              finds("wood", "light-jungle") && finds("", "hut"));
  EXPECT_TRUE(finds("mill", "watermill") && finds("gate", "walled-yard"));
  EXPECT_FALSE(finds("ut", "hut") || finds("wood", "hut") || finds("hard hut", "hut"));
}

TEST(Direction, IsReadAsDegreesOrACompassPoint) {
  for (const char* text : {"225", " 225° ", "-135", "585", "SW", "south-west", "South West"})
    EXPECT_EQ(parse_direction(text), 225) << text;
  EXPECT_EQ(parse_direction("22,5"), 22.5);
  for (const char* text : {"", "up", "45 NE", "°"}) EXPECT_EQ(parse_direction(text), std::nullopt) << text;
}

}  // namespace
}  // namespace terrain::test
