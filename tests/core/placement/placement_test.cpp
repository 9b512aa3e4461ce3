#include <gmock/gmock.h>

#include <algorithm>

#include "core/play/actions.h"
#include "core/play/advice/status.h"
#include "core/rules/catalogue.h"
#include "tests/support/boards.h"
#include "tests/support/slow_geometry.h"

namespace terrain::test {
namespace {

class LayoutOnTable : public testing::TestWithParam<TableSize> {};

TEST_P(LayoutOnTable, KeepsEveryPieceOffTheRoutesAndOffEachOther) {
  const TableSize table = GetParam();
  const Seed on_larger_table = table.width > 72 ? 100 : 1000;
  const Seed boards = seeds(table == TableSize{48, 36} ? 3000 : on_larger_table);
  std::ptrdiff_t crowded = 0;
  for (Seed seed = 0; seed < boards; ++seed) {
    const Board board = balanced(dealt(seed, seed % 2 == 0 ? both_routes() : ByName<std::string>{}, table)).board;
    ASSERT_THAT(layout_faults(board), testing::IsEmpty()) << "seed " << seed;
    crowded += std::ranges::count_if(board.pieces, &Piece::crowded);
  }
  EXPECT_LE(crowded, 1 + (boards / 500));
}

INSTANTIATE_TEST_SUITE_P(Sizes, LayoutOnTable,
                         testing::Values(TableSize{48, 36}, TableSize{48, 48}, TableSize{60, 48}, TableSize{72, 48},
                                         TableSize{96, 60}, TableSize{240, 36}, TableSize{48, 240},
                                         TableSize{240, 240}),
                         [](const testing::TestParamInfo<TableSize>& size) {
                           return std::to_string(std::lround(size.param.width)) + "x" +
                                  std::to_string(std::lround(size.param.height));
                         });

TEST(Layout, KeepsBuildingsAtTheirTrueSize) {
  for (Seed seed = 0; seed < seeds(300); ++seed) {
    const Plan plan = dealt(seed, both_routes());
    for (const Piece& piece : plan.board.pieces) {
      if (piece.kind != "structure" && piece.kind != "large-structure") continue;
      const Polygon& walls = *piece.outline;
      ASSERT_EQ(walls.size(), 4U);
      const Inches one = distance(walls[0], walls[1]);
      const Inches other = distance(walls[1], walls[2]);
      ASSERT_NEAR(std::min(one, other), 4, 0.02) << seed;
      ASSERT_NEAR(std::max(one, other), piece.kind == "structure" ? 4 : 8, 0.02) << seed;
    }
  }
}

/// A1 with a straight river along its bottom and another down its right side, `room` inches from the table's edges.
Plan hemmed_in(Point room) {
  Plan plan = typed("- - - - -\n- - - - -\n- - - - -\n- - - - -");
  plan.board.routes = {
      {Id{90}, route_kind("river"), 3, Shared(Polyline{{0, room.y + 1.5}, {48, room.y + 1.5}}), {}, false, {}},
      {Id{91}, route_kind("river"), 3, Shared(Polyline{{room.x + 1.5, 0}, {room.x + 1.5, 36}}), {}, false, {}}};
  return plan;
}

Piece placed_in_a1(const Plan& plan, const PieceChoice& choice) {
  return apply_action(plan, FillSquare{at("A1"), {choice}}).board.pieces.at(0);
}

TEST(Fit, TurnsBeforeItShrinks) {
  const Piece piece = placed_in_a1(hemmed_in({4, 12}), {"hard-cover", "dense-tree-line"});
  EXPECT_DOUBLE_EQ(piece.width, 7.8);
  EXPECT_GT(bounds(*piece.outline).height(), 7.5);
}

TEST(Fit, ShrinksAreaTerrain) {
  const Piece piece = placed_in_a1(hemmed_in({4.5, 4.5}), {"cover", "tall-grass"});
  EXPECT_FALSE(piece.crowded);
  EXPECT_LT(piece.width, 5);
}

TEST(Fit, LetsABuildingOverhangFreeGround) {
  Plan plan = hemmed_in({30, 4.8});
  plan.board.routes.push_back({Id{92}, route_kind("road"), 3, Shared(Polyline{{1.5, 0}, {1.5, 36}}), {}, false, {}});
  const Piece piece = placed_in_a1(plan, {"large-structure", "manor"});
  EXPECT_FALSE(piece.crowded);
  EXPECT_GT(bounds(*piece.outline).right, 9.6);
  EXPECT_EQ(piece.square(), at("A1"));
}

TEST(Fit, MarksAPieceWithNoRoomAsCrowdedAndStillScoresIt) {
  Plan plan = hemmed_in({3, 3});
  plan.board.routes.push_back({Id{92}, route_kind("river"), 3, Shared(Polyline{{9, 0}, {9, 36}}), {}, false, {}});
  plan.board.routes.push_back({Id{93}, route_kind("river"), 3, Shared(Polyline{{0, 9}, {48, 9}}), {}, false, {}});
  const Board board = apply_action(plan, FillSquare{at("A1"), {{"large-structure", "manor"}}}).board;
  EXPECT_TRUE(board.pieces.at(0).crowded);
  EXPECT_EQ(score(board), (Scores{3, 0, 3, 0}));
}

void expect_sense(const Plan& plan, const Piece& piece) {
  const Square square = value_or_fail(piece.square());
  const bool is_man_made = plan.answer(StepKey("card/" + square.name()))->result == "man-made";
  const std::vector<std::string> works{"Fences", "Crates and barrels", "Stone walls", "Barricades", "House",
                                       "Hut",    "Warehouse",          "Church",      "Manor",      "Tower fort"};
  EXPECT_EQ(std::ranges::count(works, piece.name) == 1, is_man_made) << piece.name;
  EXPECT_FALSE(piece.hill() && (piece.name == "Deep water" || piece.name == "Fast water"));
  if (piece.name != "Rocky shoreline" && piece.name != "Fast water") return;
  const Box box = plan.board.box_of(square);
  const Polygon ground{{box.left, box.top}, {box.right, box.top}, {box.right, box.bottom}, {box.left, box.bottom}};
  EXPECT_TRUE(std::ranges::any_of(plan.board.routes_of("river"),
                                  [&](const Route& river) { return gap_to_line(ground, *river.points) < 1.5; }));
}

TEST(Proposals, MakeSenseAndAreVaried) {
  std::set<std::string> seen;
  for (Seed seed = 0; seed < 150; ++seed) {
    SCOPED_TRACE(seed);
    const Plan plan = dealt(seed);
    for (const Piece& piece : plan.board.pieces) {
      expect_sense(plan, piece);
      seen.insert(piece.type);
    }
  }
  EXPECT_EQ(std::ssize(seen), std::ranges::count_if(plunder_rules().types, [](const PieceType& type) {
              return !plunder_rules().kind_of(type).loose;
            }));
  const Plan three = typed("S S S - -\n- - - - -\n- - - - -\n- - - - -");
  EXPECT_THAT((std::set{three.board.pieces[0].name, three.board.pieces[1].name, three.board.pieces[2].name}),
              testing::ElementsAre("House", "Hut", "Warehouse"));
}

}  // namespace
}  // namespace terrain::test
