#include <gmock/gmock.h>
#include "core/analysis/sight/lanes.h"
#include "core/analysis/table_check.h"
#include "core/io/plan_file/plan_file.h"
#include "core/play/actions.h"
#include "core/rule_sets/registry.h"
#include "tests/support/boards.h"
#include "tests/support/slow_sight.h"

namespace terrain::test {
namespace {

void add_blocker(Board& board, Polygon outline) {
  Piece& piece = board.pieces.emplace_back();
  piece.outline = Shared(std::move(outline));
  piece.blocks_sight = true;
}

Polygon oblong(const Box& box) {
  return {{box.left, box.top}, {box.right, box.top}, {box.right, box.bottom}, {box.left, box.bottom}};
}

/// Whole inches, so that corners and sides fall on points of the mesh and on the lines between them.
Board awkward_board(Chance& chance) {
  Board board;
  board.land = {1.0 * chance.from(20, 27), 1.0 * chance.from(14, 19)};
  const std::vector<Polygon> shapes{oblong({0, 0, 4, 2}),
                                    {{0, 0}, {8, 0}, {8, 6}, {6, 6}, {6, 2}, {2, 2}, {2, 6}, {0, 6}},
                                    {{0, 0}, {4, 2}, {8, 0}, {4, 6}},
                                    {{2, 0}, {4, 2}, {2, 4}, {0, 2}},
                                    {{0, 0}, {3, 0}, {6, 0}, {6, 1}, {1, 1}, {1, 5}, {0, 5}}};
  for (int each = chance.from(1, 4); each > 0; --each) {
    const Point at{1.0 * chance.from(0, 18), 1.0 * chance.from(0, 12)};
    Polygon outline = rounded(moved(
        turned(chance.one_of(shapes), chance.from(0, 3) == 0 ? chance.between(0, 360) : 90.0 * chance.from(0, 3)), at));
    if (chance.coin()) std::ranges::reverse(outline);
    add_blocker(board, outline);
    const Box box = bounds(outline);
    if (chance.from(0, 2) == 0)
      add_blocker(board, rounded(oblong(chance.coin() ? box.moved({box.width(), 0}) : box.grown(1))));
  }
  return board;
}

void expect_as_the_plain_method(const Board& board, Seed seed) {
  const Sight quick = sight_of(board);
  const Sight plain = slow_sight(board);
  ASSERT_EQ(quick.points.size(), plain.points.size()) << seed;
  for (std::size_t i = 0; i < plain.points.size(); ++i)
    ASSERT_NEAR(quick.points[i].exposure, plain.points[i].exposure, 1e-9) << seed << " at " << i;
  EXPECT_NEAR(quick.open, plain.open, 1e-9) << seed;
  EXPECT_THAT(quick.sheltered, testing::Pointwise(testing::DoubleNear(1e-9), plain.sheltered)) << seed;
}

TEST(Sight, AgreesWithThePlainMethodOnConcaveTouchingAndNestedOutlines) {
  for (Seed seed = 0; seed < seeds(400); ++seed) {
    Chance chance(seed, "awkward");
    Board board = awkward_board(chance);
    if (seed % 4 == 3) board.sight_range = chance.from(6, 16);
    expect_as_the_plain_method(board, seed);
  }
}

TEST(Sight, AgreesWithThePlainMethodOnDealtBoardsAndAWideTable) {
  for (Seed seed = 0; seed < seeds(5); ++seed)
    expect_as_the_plain_method(played_out(rule_sets().at(seed % 4)->info.id, seed).board, seed);
  expect_as_the_plain_method(sight_board({150, 9}, 4, 1), 1);
}

TEST(Sight, AWallAcrossTheMiddleSheltersBothEndsAndIsCoveredOnce) {
  Board board;
  board.land = {48, 36};
  add_blocker(board, oblong({0, 17.5, 48, 18.5}));
  add_blocker(board, oblong({10, 17.5, 20, 18.5}));
  board.pieces.back().crowded = true;
  const Sight sight = sight_of(board);
  EXPECT_NEAR(sight.coverage, 1.0 / 36, 1e-9);
  // 216 points on each side see only each other.
  EXPECT_DOUBLE_EQ(sight.open, 215.0 / 431);
  EXPECT_THAT(sight.sheltered, testing::ElementsAre(1, 1, 0, 0));
  for (const Lane& lane : longest_lanes(board))
    EXPECT_TRUE(lane.from.x == 0 && lane.to.x == 48 && slow_sees(board, lane.from, lane.to));
  EXPECT_FALSE(longest_lanes(board).empty());
  EXPECT_THROW(sight_of(board, [] { throw std::runtime_error("Stop"); }), std::runtime_error);
}

TEST(Sight, ShadowsCoverJustWhatCannotBeSeen) {
  const Board board = sight_board({48, 36}, 9, 3);
  Chance chance(0, "eyes");
  for (int each = 0; each < 500; ++each) {
    const Point eye{chance.between(0, 48), chance.between(0, 36)};
    const Point target{chance.between(0, 48), chance.between(0, 36)};
    if (std::ranges::any_of(board.pieces, [&](const Piece& piece) {
          return inside(*piece.outline, eye) || inside(*piece.outline, target);
        }))
      continue;
    EXPECT_NE(std::ranges::any_of(shadows_from(board, eye),
                                  [target](const Polygon& shadow) { return inside(shadow, target); }),
              slow_sees(board, eye, target));
  }
}

TEST(Sight, TheCatalogueSaysWhatBlocksAndAPlayerMayDiffer) {
  const Plan plan = typed(
      "Hut,Hill,Dense jungle,Dense tree line,Church\nFences,Stone walls,Light jungle,Deep "
      "water,Ledges\n-,-,-,-,-\n-,-,-,-,-");
  for (const Piece& piece : plan.board.pieces)
    EXPECT_EQ(piece.blocks_sight, value_or_fail(piece.square()).row == 0) << piece.name;
  const Id hut = plan.board.pieces.front().id;
  EXPECT_FALSE(
      read_plan(write_plan(apply_action(plan, SetBlocksSight{hut, false})), "plan").board.find(hut)->blocks_sight);
}

TEST(Sight, WarnsOnlyOfAHalfWithFarLessShelter) {
  EXPECT_EQ(shelter_warning(dealt(1), {{}, 0, 0, {0.3, 0.2, 0.4, 0.5}}), "");
  EXPECT_THAT(shelter_warning(dealt(1), {{}, 0, 0, {0.3, 0.2, 0.04, 0.38}}),
              testing::ContainsRegex("left half has far less shelter. Only 4% .* against 38%"));
}

}  // namespace
}  // namespace terrain::test
