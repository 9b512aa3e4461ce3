#include <gmock/gmock.h>

#include "core/base/find.h"
#include "core/geometry/curve.h"
#include "core/placement/by_hand/drawing.h"
#include "core/placement/by_hand/snapping.h"
#include "core/play/actions.h"
#include "tests/support/boards.h"
#include "tests/support/hand.h"
#include "tests/support/slow_geometry.h"

namespace terrain::test {
namespace {

class ByHandOnBlank : public testing::Test {
 protected:
  [[nodiscard]] Piece one(const std::string& type, Point at, Degrees turn = 0) const {
    return std::get<PlacePieces>(dropping(plan, type, at, turn)).pieces.front();
  }
  void put(const Piece& piece) { plan = apply_action(plan, PlacePieces{PlacePieces::Verb::Add, {piece}}); }
  [[nodiscard]] Point snapped(const Piece& piece, Point to, Inches reach = 0.5) const {
    return rounded(snapped_piece(piece, to, {}, plan.board, plan.rules(), reach).at);
  }
  [[nodiscard]] Point corner(Point to, const Polyline& course) const {
    return rounded(snapped_corner(to, course, 0.6, plan.board, plan.rules(), 0.5).at);
  }
  [[nodiscard]] Piece wall(const Polyline& corners, bool is_closed = false) const {
    return value_or_fail(drawn_along(one("europe-wall", {}), corners, is_closed, 0.6));
  }
  [[nodiscard]] const PieceType& type(const std::string& id) const { return plan.rules().type(id); }

  Plan plan = started("blank", 1);
};

TEST_F(ByHandOnBlank, APieceSnapsToANeighbourACentreLineAndAnEdge) {
  put(one("house", {10, 10}));
  const Piece hut = one("hut", {});
  EXPECT_EQ(snapped(hut, {14.3, 10.2}), (Point{14, 10}));
  EXPECT_EQ(snapped(hut, {23.7, 35}), (Point{24, 35}));
  EXPECT_EQ(snapped(hut, {2.4, 45.8}), (Point{2, 46}));
  EXPECT_EQ(snapped(hut, {14.3, 10.2}, 0), (Point{14.3, 10.2}));
  EXPECT_EQ(snapped(hut, {35, 35}), (Point{35, 35}));
}

TEST_F(ByHandOnBlank, AWallSnapsToTheEndOfAnotherAndToARoadsSide) {
  put(wall({{5, 10}, {15, 10}}));
  plan = apply_action(plan, drawing_straight(plan, "road", {0, 36}));
  put(with_pose(wall({{0, 0}, {0, 8}}), snapped(wall({{0, 0}, {0, 8}}), {15.4, 14.3}), 90));
  EXPECT_EQ(plan.board.pieces.back().centre, (Point{15, 14}));
  put(one("europe-wall", snapped(one("europe-wall", {}), {34, 33.9})));
  EXPECT_EQ(plan.board.pieces.back().centre, (Point{34, 34.1}));
  EXPECT_TRUE(std::ranges::none_of(plan.board.pieces, &Piece::crowded));
}

TEST_F(ByHandOnBlank, FourRoughClicksMakeASquareYardWithAGate) {
  Polyline course;
  for (const Point click : {Point{5, 5}, {15, 5.3}, {15.3, 13}, {5.3, 12.8}}) course.push_back(corner(click, course));
  EXPECT_EQ(course, (Polyline{{5, 5}, {15, 5}, {15, 13}, {5, 13}}));
  const Piece yard = wall(course, true);
  EXPECT_EQ(std::tuple(yard.centre, yard.width, yard.depth), std::tuple(Point{10, 9}, 10.6, 8.6));
  EXPECT_NEAR(slow_area(*yard.outline), 0.6 * (36 - kGate), 0.05);
  EXPECT_NEAR(gap_to_point(*yard.outline, {5, 9}), kGate / 2, 0.01);
  const Piece longer = resized(yard, {14.6, 8.6}, plan.rules());
  EXPECT_EQ(longer.width, 14.6);
  EXPECT_NEAR(thickness_of_strip(*longer.outline), 0.6, 0.01);
}

TEST_F(ByHandOnBlank, AFieldKeepsItsCornersAndAWoodRoundsThem) {
  const Polyline corners{{5, 5}, {17, 5}, {17, 10}, {11, 10}, {11, 16}, {5, 16}};
  const Piece field = value_or_fail(drawn_round(one("field", {}), corners, type("field")));
  EXPECT_EQ(*field.outline, corners);
  const Piece wood = value_or_fail(drawn_round(one("copse", {}), corners, type("copse")));
  for (const Point each : corners) EXPECT_LT(gap_to_sides(*wood.outline, each), 0.15);
  EXPECT_FALSE(drawn_round(field, {{5, 5}, {15, 15}, {15, 5}, {5, 11}}, type("field")));
  EXPECT_FALSE(drawn_round(field, {{5, 5}, {15, 15}}, type("field")));
}

TEST_F(ByHandOnBlank, AnEdgeGoesWhereItIsPulledAndTheFarSideStays) {
  for (const std::string id : {"field", "copse", "pond", "hill", "marsh"}) {
    const Piece piece = one(id, {20, 20});
    const Point from =
        std::ranges::max(edge_grips(piece, type(id)), {}, [](Point grip) { return grip.x - std::abs(grip.y - 20); });
    const Piece pulled = with_edge_pulled(piece, type(id), from, from + Point{3, 0});
    EXPECT_LT(gap_to_sides(*pulled.outline, from + Point{3, 0}), 0.4) << id;
    EXPECT_NEAR(bounds(*pulled.outline).left, bounds(*piece.outline).left, 0.1) << id;
    EXPECT_FALSE(crosses_itself(*with_edge_pulled(piece, type(id), from, from - Point{30, 0}).outline)) << id;
  }
}

TEST_F(ByHandOnBlank, SeveralAreLinedUpSpacedTurnedAndMirroredTogether) {
  const Pieces pieces{one("hut", {5, 5}), one("manor", {13, 9}), one("hut", {31, 12})};
  const auto centres = [](const Pieces& each) { return mapped(each, &Piece::centre); };
  EXPECT_EQ(centres(lined_up(pieces, Edge::Left)), (Polyline{{5, 5}, {7, 9}, {5, 12}}));
  EXPECT_EQ(centres(centred(pieces, true)), (Polyline{{5, 8.5}, {13, 8.5}, {31, 8.5}}));
  EXPECT_EQ(centres(spaced(pieces, true)), (Polyline{{5, 5}, {18, 9}, {31, 12}}));
  EXPECT_EQ(centres(turned(pieces, 180)), (Polyline{{31, 12}, {23, 8}, {5, 5}}));
  EXPECT_EQ(centres(mirrored(pieces, {true, false}, plan.rules())), (Polyline{{31, 5}, {23, 9}, {5, 12}}));
  EXPECT_EQ(mirrored(pieces, {false, true}, plan.rules()).front().faces(), 180);
}

TEST_F(ByHandOnBlank, APlaceIsGivenFromTwoEdgesToACorner) {
  const Piece manor = one("manor", {40, 10}, 90);
  const Gauge gauge = nearest_gauge(manor, plan.board);
  EXPECT_EQ(gauge.reading(manor, plan.board), (Point{6, 6}));
  EXPECT_EQ(gauge.at_reading(manor, {12.25, 3}, plan.board).centre, (Point{33.75, 7}));
  EXPECT_EQ((Gauge{Edge::Left, Edge::Bottom, {}}).reading(manor, plan.board), (Point{40, 38}));
}

}  // namespace
}  // namespace terrain::test
