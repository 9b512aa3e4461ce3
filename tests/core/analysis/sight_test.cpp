#include <gmock/gmock.h>
#include "core/analysis/sight/lanes.h"
#include "core/analysis/sight/line_of_sight.h"
#include "core/analysis/table_check.h"
#include "core/io/plan_file/plan_file.h"
#include "core/play/actions.h"
#include "core/rule_sets/registry.h"
#include "tests/support/boards.h"
#include "tests/support/slow_sight.h"

namespace terrain::test {
namespace {

Piece& add_blocker(Board& board, Polygon outline, Inches height = 3.5, bool is_hill = false) {
  Piece& piece = board.pieces.emplace_back();
  piece.centre = rounded(bounds(outline).centre());
  piece.outline = Shared(std::move(outline));
  piece.blocks_sight = height > kEyeHeight;
  piece.traits.height = height;
  piece.traits.is_hill = is_hill;
  return piece;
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

/// Quarters of an inch, so that lines often graze tops.
Board hilly_board(Chance& chance) {
  Board board = awkward_board(chance);
  for (int hills = chance.from(1, 2); hills > 0; --hills)
    add_blocker(board,
                oblong(Box{0, 0, 1.0 * chance.from(3, 12), 1.0 * chance.from(3, 9)}.moved(
                    {1.0 * chance.from(0, 14), 1.0 * chance.from(0, 10)})),
                2, true);
  for (Piece& piece : board.pieces) {
    piece.traits.height = 0.25 * chance.from(0, 16);
    piece.traits.is_hill = piece.traits.is_hill || chance.from(0, 3) == 0;
    piece.blocks_sight = piece.traits.height > kEyeHeight && chance.from(0, 5) > 0;
  }
  if (chance.from(0, 5) == 0) board.sight_range = chance.from(6, 16);
  return board;
}

Point spot_on(const Board& board, Chance& chance) {
  return rounded(Point{chance.between(0, board.land.width), chance.between(0, board.land.height)});
}

/// Every other one is dealt, under each rule set on land in turn.
Board board_to_look_over(Seed seed, Chance& chance) {
  const std::vector<std::string> ids{"blood-and-plunder", "bolt-action", "attackers-choice",
                                     "terrain-cards",     "skirmish",    "open-battle"};
  return seed % 2 == 0 ? hilly_board(chance) : played_out(ids.at((seed / 2) % ids.size()), seed).board;
}

void expect_as_the_plain_method(const Board& board, Seed seed, Inches eye_height = kEyeHeight) {
  const Sight quick = sight_of(board, {}, eye_height);
  const Sight plain = slow_sight(board, eye_height);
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

TEST(Sight, AgreesWithThePlainMethodAmongHillsAndPiecesOfAnyHeight) {
  for (Seed seed = 0; seed < seeds(120); ++seed) {
    Chance chance(seed, "hilly");
    expect_as_the_plain_method(hilly_board(chance), seed, chance.one_of(std::vector{1.25, 1.25, 0.5, 1.1, 3.0}));
  }
}

TEST(Sight, OneLineAgreesWithThePlainMethodOnWhatBlocksIt) {
  for (Seed seed = 0; seed < seeds(48); ++seed) {
    Chance chance(seed, "lines");
    const Board board = board_to_look_over(seed, chance);
    for (int each = 0; each < 200; ++each) {
      const Point from = spot_on(board, chance);
      const Point to = spot_on(board, chance);
      const Inches eye = each % 2 == 0 ? kEyeHeight : 0.25 * chance.from(1, 12);
      const LineOfSight line = line_of_sight(board, from, to, eye);
      ASSERT_EQ(!line.blocked_at, slow_sees(board, from, to, eye)) << seed << " line " << each;
      // The pieces of the other boards share sides, so either of two may be met first.
      if (seed % 2 == 0 || board.sight_range) continue;
      ASSERT_EQ(line.blocked_by, slow_blocker(board, from, to, eye)) << seed << " line " << each;
    }
  }
}

TEST(Sight, OnLevelGroundAmongTallPiecesTheHeightsMakeNoDifference) {
  for (Seed seed = 0; seed < seeds(40); ++seed) {
    Chance chance(seed, "level");
    Board board = awkward_board(chance);
    for (Piece& piece : board.pieces) piece.traits.height = 1000;
    const Sight flat = slow_sight(board);
    for (Piece& piece : board.pieces) piece.traits.height = rounded(chance.between(1.26, 9));
    add_blocker(board, oblong({2, 2, 12, 6}), 1.25);
    const Sight sight = sight_of(board);
    EXPECT_NEAR(sight.open, flat.open, 1e-9) << seed;
    EXPECT_THAT(sight.sheltered, testing::Pointwise(testing::DoubleNear(1e-9), flat.sheltered)) << seed;
  }
}

/// The figures are those that the program gave for these boards, which have no hills, when its sight was flat.
TEST(Sight, SavedBoardsOnLevelGroundKeepTheirFigures) {
  for (const auto& [name, open, top] : {std::tuple{"format-1/bolt-action-finished", 0.54949559, 0.71463415},
                                        {"format-1/attackers-choice-half", 0.59637972, 0.60098522},
                                        {"format-2/named-cards", 0.58780128, 0.34640523},
                                        {"format-2/skirmish", 0.18272163, 1},
                                        {"format-2/battle", 0.84209503, 0.0162037}}) {
    const Sight sight = sight_of(read_plan(fixture(std::string(name) + ".terrain"), name).board);
    EXPECT_NEAR(sight.open, open, 1e-8) << name;
    EXPECT_NEAR(sight.shelter_of(Half::Top), top, 1e-8) << name;
  }
}

TEST(Sight, NamesTheLastCoverThatAClearLineCrossesOrEndsIn) {
  Board board;
  board.land = {48, 36};
  for (const auto& [name, left] : {std::pair{"Fence", 12.0}, {"Wall", 30.0}}) {
    Piece& piece = add_blocker(board, oblong({left, 0, left + 2, 20}), 1);
    piece.name = name;
    piece.traits.protection = Protection::Hard;
  }
  const auto reading = [&board](Inches from, Inches to) {
    return sight_reading(line_of_sight(board, {from, 10}, {to, 10}), board);
  };
  EXPECT_EQ(reading(5, 38), "33″, clear, across the wall");
  EXPECT_EQ(reading(38, 5), "33″, clear, across the fence");
  EXPECT_EQ(reading(5, 31), "26″, clear, into the wall");
  EXPECT_EQ(reading(31, 38), "7″, clear");
}

TEST(Sight, RunsOverAWallAndNotOverAHouseAndFurtherFromAHill) {
  Board board;
  board.land = {48, 36};
  const auto reading = [&board] { return sight_reading(line_of_sight(board, {5, 10}, {38, 10}), board); };
  add_blocker(board, oblong({12, 0, 13, 20}), 1);
  EXPECT_EQ(reading(), "33″, clear");
  add_blocker(board, oblong({15, 0, 16, 20}), 2.5).name = "Bocage";
  EXPECT_EQ(reading(), "33″, blocked by the bocage");
  EXPECT_EQ(line_of_sight(board, {5, 10}, {38, 10}).blocked_at, 10);
  // From 3.25″ the line falls by 2″ in 33″, so it is still at 2.58″ when it has passed the bocage.
  add_blocker(board, oblong({2, 7, 8, 13}), 2, true);
  EXPECT_EQ(reading(), "33″, clear, across the bocage");
  add_blocker(board, oblong({20, 8, 24, 12}), 3.5).name = "Hut";
  EXPECT_EQ(reading(), "33″, blocked by the hut");
  EXPECT_EQ(sight_reading(line_of_sight(board, {22, 10}, {38, 10}), board), "16″, clear");
  board.sight_range = 12;
  board.unit = centimetres();
  EXPECT_EQ(reading(), "83.8 cm, but sight ends at 30.5 cm");
}

TEST(Sight, AHillLiftsWhatStandsOnItAndAPileOfHillsIsQuick) {
  Board board;
  board.land = {48, 36};
  add_blocker(board, oblong({19, 9, 21, 11}), 1.5, true);
  add_blocker(board, oblong({14, 5, 26, 15}), 1, true);
  add_blocker(board, oblong({24, 0, 25, 20}), 1).name = "Wall";
  EXPECT_EQ(line_of_sight(board, {20, 10}, {40, 10}).from_height, 3.75);
  // Neither the low hill nor the wall would block it alone.
  EXPECT_EQ(line_of_sight(board, {40, 6}, {2, 6}).blocked_by, &board.pieces.back());
  for (int hill = 0; hill < 200; ++hill) add_blocker(board, oblong(Box{19, 9, 21, 11}.grown(0.01 * hill)), 36, true);
  EXPECT_TRUE(line_of_sight(board, {2, 10}, {40, 10}).blocked_at.has_value());
  EXPECT_FALSE(line_of_sight(board, {20, 10}, {20.5, 10}).blocked_at.has_value());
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
  for (Seed seed = 0; seed < seeds(48); ++seed) {
    Chance chance(seed, "eyes");
    Board board = board_to_look_over(seed, chance);
    // The circle of the range is drawn as a polygon.
    board.sight_range.reset();
    for (int each = 0; each < 200; ++each) {
      const Point eye{chance.between(0, board.land.width), chance.between(0, board.land.height)};
      const Point target{chance.between(0, board.land.width), chance.between(0, board.land.height)};
      // One part of a piece may shade another.
      if (std::ranges::any_of(board.pieces, [&](const Piece& piece) {
            return !piece.traits.is_hill && inside(*piece.outline, target);
          }))
        continue;
      const auto holds_it = [target](const Polygon& shape) { return inside(shape, target); };
      bool is_shaded = false;
      for (const HiddenGround& level : hidden_from(board, eye)) {
        if (holds_it(level.ground)) is_shaded = std::ranges::any_of(level.shadows, holds_it);
      }
      ASSERT_NE(is_shaded, slow_sees(board, eye, target)) << seed << " line " << each;
    }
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

}  // namespace
}  // namespace terrain::test
