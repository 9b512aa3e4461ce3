#include "core/analysis/measurements.h"
#include <gmock/gmock.h>
#include "core/analysis/packing_list.h"
#include "core/base/errors.h"
#include "core/document/history.h"
#include "core/io/plan_file/plan_file.h"
#include "core/placement/pieces/loose_placement.h"
#include "core/play/actions.h"
#include "core/rules/catalogue.h"
#include "tests/support/boards.h"
#include "tests/support/slow_geometry.h"

namespace terrain::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Board with_routes(const std::vector<Polyline>& lines) {
  Board board = fresh(0, no_routes()).board;
  for (const Polyline& line : lines)
    board.routes.push_back({board.unused_id(), route_kind("road"), 3, Shared(line), {}, false, {}});
  return board;
}

TEST(SettingOut, APieceIsMeasuredFromTheTopLeftCornerToHalfAnInchOrAWholeCentimetre) {
  Board board = typed("- - - - -\n- - - - -\n- - - - -\n- - - Church -").board;
  board.pieces[0] = with_pose(board.pieces[0], {35.4, 30.2}, 0);
  board.pieces[0].entrance = Entrance{140, Entrance::Cause::Player};
  const Measurements inches = measurements_of(board).at(0);
  EXPECT_THAT(
      (std::vector{inches.mark, inches.name, inches.kind, inches.square, inches.size, inches.words, inches.point,
                   inches.across, inches.down}),
      ElementsAre("1", "Church", "large structure", "D4", "8 × 4″", "door to the southeast", "middle", "35½″", "30″"));
  board.unit = centimetres();
  board.pieces[0].entrance.reset();
  EXPECT_EQ(measurements_of(board).at(0).down, "77 cm");
  EXPECT_EQ(measurements_of(board).at(0).size, "20 × 10 cm");
  EXPECT_EQ(measurements_of(board).at(0).words, "runs north–south");
}

TEST(SettingOut, AnLIsMeasuredToItsOuterCornerAndSaysWhatItLiesAgainst) {
  Board board = typed("Stone walls,-,-,-,-\n-,-,-,-,-\n-,-,-,-,-\n-,-,-,-,-").board;
  board.pieces[0].outline = Shared(Polygon{{2, 4}, {8, 4}, {8, 7}, {7, 7}, {7, 5}, {2, 5}});
  board.routes = with_routes({{{0, 2}, {48, 2}}}).routes;
  const Measurements wall = measurements_of(board).back();
  EXPECT_THAT((std::vector{wall.point, wall.across, wall.down, wall.words}),
              ElementsAre("corner", "8″", "4″", "against the road, long arm west, short arm south"));
}

TEST(SettingOut, ARouteIsListedAtEachEndAndBend) {
  std::vector<std::string> places;
  for (const Measurements& point : measurements_of(with_routes(
           {{{0, 10}, {10, 10.2}, {20, 10}, {30, 24}, {48, 24}}, {{40, 36}, {40, 24}}, {{5, 36}, {5, 30}}})))
    places.push_back(point.words + " " + point.across + " " + point.down);
  EXPECT_THAT(places, ElementsAre("starts at the left edge 0″ 10″", "bends 20″ 10″", "bends 30″ 24″",
                                  "ends at the right edge 48″ 24″", "starts at the bottom edge 40″ 36″",
                                  "ends at the other road 40″ 24″", "starts at the bottom edge 5″ 36″", "ends 5″ 30″"));
}

TEST(SettingOut, RoutesComeFirstAndEachPointIsOnWhatItMeasures) {
  for (Seed seed = 0; seed < seeds(20); ++seed) {
    const Board board = (seed % 2 == 0 ? dealt(seed, both_routes()) : played_out("bolt-action", seed)).board;
    const std::vector<Measurements> all = measurements_of(board);
    EXPECT_TRUE(all.front().route.has_value());
    EXPECT_TRUE(
        std::ranges::is_sorted(all, {}, [](const Measurements& each) { return std::pair(!each.route, each.row); }));
    for (const Measurements& each : all) {
      if (const Piece* piece = board.find(each.piece.value_or(Id{}))) {
        EXPECT_LT(gap_to_point(*piece->outline, each.at), 0.01) << seed << each.name;
      }
    }
  }
}

TEST(SettingOut, APieceOfTheListedSizeAtTheListedMiddleIsOnTheTable) {
  for (Seed seed = 0; seed < seeds(40); ++seed) {
    for (const Measurements& each : measurements_of(dealt(seed).board)) {
      if (!each.piece || each.point != "middle") continue;
      const double breadth = std::stod(each.size.substr(each.size.find("× ") + std::string_view("× ").size()));
      // Sizes are given to half an inch.
      EXPECT_GE(std::min({each.at.x, each.at.y, 48 - each.at.x, 36 - each.at.y}), (breadth / 2) - 0.5)
          << seed << each.name;
    }
  }
}

TEST(Shelf, CountsPiecesAndMeasuresRoutes) {
  Board board = typed("Stone walls,Stone walls,Stone walls,Hut,Hut\nChurch,-,-,-,-\n-,-,-,-,-\n-,-,-,-,-").board;
  // The sides of a 48 by 20 triangle.
  board.routes = with_routes({{{0, 10}, {48, 30}}}).routes;
  board.pieces.back().name = "St Mary";
  EXPECT_THAT(packing_list_of(board, plunder_rules()),
              ElementsAre("3 stone walls", "2 huts", "1 × St Mary", "52″ of road"));
}

TEST(Shelf, WordsAwkwardPlurals) {
  const auto two = [](std::string_view id) {
    return std::ranges::find(built_in_catalogue(), id, &PieceType::id)->noun.counted(2);
  };
  EXPECT_EQ(two("church"), "2 churches");
  EXPECT_EQ(two("jungle-rough-field"), "2 flooded paddies");
  EXPECT_EQ(two("desert-dense-wood"), "2 palm oases");
  EXPECT_EQ(two("boat-under-construction"), "2 boats under construction");
  EXPECT_EQ(two("tall-grass"), "2 patches of tall grass");
  EXPECT_EQ(two("palms"), "2 sets of palms");
  EXPECT_EQ(two("bocage"), "2 lengths of bocage");
}

TEST(Title, OutlastsSavingSteppingBackAndANewSetUp) {
  History history(apply_action(fresh(3), NextStep{}));
  history.change_to(apply_action(history.plan(), NextStep{}));
  history.change_to(apply_action(history.plan(), SetTitle{R"(<b>Tom & "Jo"</b>)", "=1+1\nRío Añasco"}));
  const Plan& titled = history.plan();
  for (const Plan& plan : {read_plan(write_plan(titled), "plan"), value_or_fail(history.one_step_back()),
                           apply_action(titled, SetOption{"road", "none"})}) {
    EXPECT_EQ(plan.title, R"(<b>Tom & "Jo"</b>)");
    EXPECT_EQ(plan.notes, "=1+1\nRío Añasco");
  }
}

TEST(Title, PastItsLimitIsRefusedAndAtItOpensAgain) {
  std::string accents;
  for (int each = 0; each < 200; ++each) accents += "é";
  const Plan plan = apply_action(fresh(0), SetTitle{accents, std::string(5000, 'x')});
  EXPECT_EQ(read_plan(write_plan(plan), "plan"), plan);
  EXPECT_THAT(error_message_of<ChoiceError>([&] { apply_action(plan, SetTitle{accents + "e", ""}); }),
              HasSubstr("200"));
  EXPECT_THAT(error_message_of<ChoiceError>([&] { apply_action(plan, SetTitle{"", std::string(5001, 'x')}); }),
              HasSubstr("5000"));
}

}  // namespace
}  // namespace terrain::test
