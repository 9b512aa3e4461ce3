#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "core/analysis/measurements.h"
#include "core/analysis/sight/sight.h"
#include "core/analysis/table_check.h"
#include "core/base/errors.h"
#include "core/base/find.h"
#include "core/document/history.h"
#include "core/io/plan_file/plan_file.h"
#include "core/io/reports/reports.h"
#include "core/placement/placer/obstacles.h"
#include "core/placement/routes_and_shore/shore_shaping.h"
#include "core/play/advice/status.h"
#include "core/play/set_up/kept_edits.h"
#include "tests/support/attempts.h"
#include "tests/support/hand.h"
#include "tests/support/procedure.h"
#include "tests/support/random_actions.h"
#include "tests/support/slow_geometry.h"

namespace terrain::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

constexpr std::array kCoastShapes{"beach", "bay", "headland", "harbour"};

Plan coastal(Seed seed, const std::string& shape, const std::string& edge = "bottom", ByName<std::string> more = {}) {
  more.insert({{"coast", shape}, {"sea-edge", edge}});
  return played_out("blood-and-plunder", seed, more);
}

Shore shore_of(const Plan& plan) { return value_or_fail(plan.board.shore()); }

/// Every card and roll but those of the coast.
std::map<StepKey, Answer> dice_on_land(const Plan& plan) {
  std::map<StepKey, Answer> answers = plan.answers;
  std::erase_if(answers, [](const std::pair<const StepKey, Answer>& each) {
    const std::string_view topic = each.first.topic();
    return topic == "coast" || topic == "sea-edge" || topic == "wind" || topic == "moorings";
  });
  return answers;
}

TEST(Coast, ChangesNoCardDieOrScoreAndWetsNothingOfTheLand) {
  for (const std::string id : {"blood-and-plunder", "attackers-choice"}) {
    for (Seed seed = 0; seed < seeds(60); ++seed) {
      const Plan dry = played_out(id, seed);
      const Plan plan = played_out(id, seed, {{"coast", "roll"}, {"sea-depth", seed % 3 == 0 ? "6" : "12"}});
      ASSERT_EQ(dice_on_land(plan), dry.answers) << id << seed;
      ASSERT_EQ(score(plan.board), score(dry.board)) << id << seed;
      ASSERT_THAT(layout_faults(plan.board), IsEmpty()) << id << seed;
      ASSERT_THAT(plan.broken_rules(), IsEmpty()) << id << seed;
      ASSERT_GE(gap_between(shore_of(plan).sea(), plan.board.land.box().corners()), 0.99) << id << seed;
      ASSERT_TRUE(plan.board.wind.has_value());
    }
  }
}

TEST(Coast, IsRolledAsItsTablesSay) {
  Tally shapes;
  Tally edges;
  for (Seed seed = 0; seed < seeds(2000); ++seed) {
    const Plan plan = stepped_to(started("blood-and-plunder", seed, {{"coast", "roll"}}), "wind");
    shapes.add(plan.fact("coast"));
    edges.add(plan.fact("sea-edge"));
  }
  EXPECT_THAT(shapes.strays_from({{"beach", 3}, {"bay", 3}, {"headland", 2}, {"harbour", 2}}), IsEmpty());
  EXPECT_THAT(edges.strays_from({{"top", 1}, {"bottom", 1}, {"left", 1}, {"right", 1}}), IsEmpty());
}

TEST(Coast, TakesItsSeaFromTheTableAndOnlyWithNoSizeGivenKeepsTheUsualLand) {
  EXPECT_EQ(coastal(1, "bay").board.table_size(), (TableSize{48, 48}));
  EXPECT_EQ(coastal(1, "bay", "left", {{"sea-depth", "7.5"}}).board.table_size(), (TableSize{55.5, 36}));
  const Plan given = played_out("blood-and-plunder", 1, {{"coast", "bay"}, {"sea-edge", "right"}}, TableSize{72, 48});
  EXPECT_EQ(given.board.table_size(), (TableSize{72, 48}));
  EXPECT_EQ(given.board.land, (TableSize{60, 48}));
  for (Seed seed = 0; seed < seeds(20); ++seed) {
    const Plan square = played_out("attackers-choice", seed, {{"coast", "roll"}}, TableSize{48, 48});
    ASSERT_EQ(square.board.table_size(), (TableSize{48, 48}));
    ASSERT_EQ(square.board.land, (TableSize{48, 36}));
  }
  EXPECT_THAT(error_message_of<ChoiceError>([] { fresh(1, {{"coast", "bay"}, {"sea-depth", "25"}}, {36, 36}); }),
              HasSubstr("The most room for the sea is 24″"));
  EXPECT_EQ(dealt(1, {{"coast", "bay"}}, {48, 36}).board.land, (TableSize{36, 36}));
  EXPECT_THAT(error_message_of<ChoiceError>([] { coastal(1, "bay", "top", {{"sea-depth", "5"}}); }),
              HasSubstr("from 6"));
}

TEST(Coast, NeverChangesTheSizeThatPlayersGave) {
  for (const std::string id : {"blood-and-plunder", "attackers-choice"}) {
    for (Seed seed = 0; seed < seeds(12); ++seed) {
      const Plan dry = played_out(id, seed);
      Plan plan = apply_action(dry, SetOption{"coast", "roll"});
      ASSERT_EQ(plan.board.table_size(), (TableSize{48, 36})) << id << seed;
      ASSERT_EQ(apply_action(plan, Reroll{TheCoast{}}).board.table_size(), (TableSize{48, 36})) << id << seed;
      for (const TableSize table : {TableSize{47, 36}, TableSize{48, 36}, TableSize{72, 48}, TableSize{35, 35}}) {
        plan = apply_action(plan, ResizeTable{table});
        ASSERT_EQ(plan.board.table_size(), table) << id << seed;
      }
      ASSERT_EQ(apply_action(plan, SetOption{"coast", "none"}).board.land, (TableSize{35, 35})) << id << seed;
    }
  }
}

TEST(Coast, IsLeftForThePlayersToRollAfterTheyHaveChosenASize) {
  const Plan plan = apply_actions(fresh(1), {ResizeTable{{60, 40}}, SetOption{"coast", "beach"}});
  EXPECT_EQ(value_or_fail(next_prompt(plan)).key, StepKey("sea-edge"));
  EXPECT_FALSE(has_edits(plan));
}

TEST(Coast, TakesItsRoomFromAGeneratorsOwnTable) {
  BoardSettings settings;
  settings.rule_set = generator_rule_set(R"(name = "Shore guns"
table-sizes = ["6x4ft"]
coast = "beach"
kinds = [{ id = "gun", pieces = ["gun-emplacement"] }]
steps = [{ place = "gun", count = 3 }])",
                                         "guns.toml");
  for (Seed seed = 0; seed < 8; ++seed)
    EXPECT_EQ(finish_from_seed(new_plan(settings, seed)).board.table_size(), (TableSize{72, 48}));
}

TEST(Coast, MayLeaveAThirdOfTheTableAsLandWithTheSameCards) {
  for (Seed seed = 0; seed < seeds(40); ++seed) {
    const bool is_along_top = seed % 2 == 0;
    const ByName<std::string> options{
        {"coast", "beach"}, {"sea-edge", is_along_top ? "top" : "left"}, {"sea-depth", is_along_top ? "24" : "32"}};
    for (const std::string id : {"blood-and-plunder", "attackers-choice"}) {
      const Plan plan = played_out(id, seed, options, TableSize{48, 36});
      ASSERT_EQ(plan.board.land, (is_along_top ? TableSize{48, 12} : TableSize{16, 36}));
      ASSERT_THAT(layout_faults(plan.board), IsEmpty()) << id << seed;
      ASSERT_TRUE(read_plan(write_plan(plan), "plan") == plan) << id << seed;
    }
    ASSERT_EQ(codes(dealt(seed, options)), codes(dealt(seed)));
  }
}

TEST(Coast, HasTheShapeOfItsNameAndDiffersFromSeedToSeed) {
  std::set<Inches> middles;
  for (Seed seed = 0; seed < seeds(20); ++seed) {
    const auto hollow = [seed](const std::string& shape) {
      const Shore shore =
          shore_of(stepped_to(started("blood-and-plunder", seed, {{"coast", shape}, {"sea-edge", "top"}}), "wind"));
      return shore.water_at(24) - ((shore.water_at(0) + shore.water_at(48)) / 2);
    };
    ASSERT_GT(hollow("bay"), 3) << seed;
    ASSERT_GT(hollow("harbour"), 2) << seed;
    ASSERT_LT(hollow("headland"), 0.5) << seed;
    ASSERT_LT(std::abs(hollow("beach")), 3) << seed;
    middles.insert(hollow("beach"));
  }
  EXPECT_GE(middles.size() + 2, seeds(20));
}

TEST(Coast, RiversRunIntoTheSeaAndRoadsToADockOrTheWatersEdge) {
  int docked = 0;
  for (Seed seed = 0; seed < seeds(40); ++seed) {
    const Plan plan = coastal(seed, kCoastShapes.at(seed % 4), seed % 8 < 4 ? "top" : "bottom",
                              {{"river", "north-south"}, {"road", "crossroads"}});
    const Polygon sea = shore_of(plan).sea();
    std::map<bool, Inches> nearest{{false, 99}, {true, 99}};
    for (const Route& route : whole_routes(plan.board)) {
      for (const Point end : {route.points->front(), route.points->back()}) {
        nearest[route.is_water()] = std::min(nearest[route.is_water()], gap_to_point(sea, end));
        for (const Piece& dock : pieces_of(plan, "dock"))
          docked += !route.is_water() && gap_to_point(*dock.outline, end) < 0.5 ? 1 : 0;
      }
      for (const Piece& piece : plan.board.pieces)
        ASSERT_TRUE(piece.crowded || (piece.kind == "dock" && !route.is_water()) ||
                    gap_to_line(*piece.outline, *route.points) >= route.width / 2)
            << seed << piece.name;
    }
    ASSERT_EQ(nearest[true], 0) << seed;
    ASSERT_GT(nearest[false], 0) << seed;
    ASSERT_LT(nearest[false], 1) << seed;
  }
  EXPECT_GE(docked, static_cast<int>(seeds(40)) / 2);
}

TEST(Coast, AHarbourHasDocksAndBoatsAndDrawsBuildingsToItsQuay) {
  for (const std::string id : {"blood-and-plunder", "attackers-choice"}) {
    Inches nearer = 0;
    for (Seed seed = 0; seed < std::max<Seed>(8, seeds(40)); ++seed) {
      const Plan plan = played_out(id, seed, {{"coast", "harbour"}, {"sea-edge", "bottom"}});
      ASSERT_EQ(pieces_of(plan, "dock").size(), 2U) << seed;
      ASSERT_FALSE(pieces_of(plan, "boat").empty()) << seed;
      for (const Piece& house : pieces_of(plan, "structure")) nearer += house.centre.y;
      for (const Piece& house : pieces_of(played_out(id, seed), "structure")) nearer -= house.centre.y;
    }
    EXPECT_GT(nearer, seeds(40) / 4.0) << id;
  }
}

TEST(Coast, DraggingTheShoreTakesItsDocksAlongAndLeavesTheLandAlone) {
  const Plan plan = coastal(36, "bay");
  const Piece dock = pieces_of(plan, "dock").at(0);
  const Point held = shore_of(plan).waterline_at(dock.centre.x);
  const Plan moved = apply_action(plan, MoveShore{held, held + Point{0, 2}});
  EXPECT_NEAR(shore_of(moved).waterline_at(dock.centre.x).y, held.y + 2, 0.05);
  EXPECT_NEAR(moved.board.find(dock.id)->centre.y, dock.centre.y + 2, 0.3);
  EXPECT_THAT(layout_faults(moved.board), IsEmpty());
  for (const Piece& piece : plan.board.pieces) EXPECT_TRUE(!piece.square() || *moved.board.find(piece.id) == piece);
  EXPECT_GE(bounds(shore_of(apply_action(plan, MoveShore{held, {held.x, 10}})).line()).top, 37);
}

TEST(Coast, ADockAndABoatAreAddedAtTheWaterAndMarkedAwayFromIt) {
  Plan plan = coastal(3, "beach", "bottom", no_routes());
  for (const Piece& boat : pieces_of(plan, "boat")) plan = apply_action(plan, RemovePiece{boat.id});
  plan = apply_action(plan, AddPiece{{"dock", "dock"}, {10, 5}});
  const Piece dock = pieces_of(plan, "dock").at(0);
  EXPECT_NEAR(dock.centre.x, 10, 1.5);
  plan = apply_action(plan, AddPiece{{"boat", "longboat"}, dock.centre + turned(Point{2.4, -1}, dock.turn)});
  ASSERT_LT(gap_between(*dock.outline, *pieces_of(plan, "boat").at(0).outline), 0.8);
  const Board inland = apply_action(plan, moving(plan, dock.id, {30, 20})).board;
  EXPECT_EQ(inland.find(dock.id)->centre, (Point{30, 20}));
  EXPECT_TRUE(inland.find(dock.id)->crowded);
  EXPECT_EQ(*inland.find(pieces_of(plan, "boat").at(0).id), pieces_of(plan, "boat").at(0));
  plan = apply_actions(plan, {AddPiece{{"ship", "sloop"}, {8, 8}}, AddPiece{{"scatter", "barrels"}, {44, 47}}});
  EXPECT_THAT(faults_of(plan), IsEmpty());
  for (const auto& [spot, words] : {std::pair{Point{40, 45}, "the sea"}, {Point{0.5, 20}, "the table’s edge"}}) {
    const Board board = apply_action(plan, dropping(plan, "hut", spot)).board;
    EXPECT_EQ(obstruction_words(board, required(find_in(board.pieces, spot, &Piece::centre), "the hut")), words);
  }
}

TEST(Coast, IsMirroredAndResizedWithTheBoard) {
  const Plan plan = coastal(5, "harbour", "left");
  const Plan turned_plan = apply_action(plan, MirrorBoard{{true, true}});
  EXPECT_EQ(turned_plan.fact("sea-edge"), "right");
  EXPECT_NEAR(shore_of(turned_plan).water_at(5), shore_of(plan).water_at(31), 1e-9);
  EXPECT_THAT(faults_of(turned_plan), IsEmpty());
  EXPECT_EQ(apply_action(turned_plan, MirrorBoard{{true, true}}).board, plan.board);
  const Plan larger = apply_action(turned_plan, ResizeTable{{72, 48}});
  EXPECT_EQ(larger.board.land, (TableSize{60, 48}));
  EXPECT_EQ(pieces_of(larger, "dock").size(), 2U);
  EXPECT_THAT(faults_of(larger), IsEmpty());
}

TEST(Coast, IsRerolledAloneOrLockedAndTakenBack) {
  const Plan plan = coastal(8, "roll", "roll");
  const Plan rerolled = apply_action(plan, Reroll{TheCoast{}});
  EXPECT_NE(rerolled.board.coast, plan.board.coast);
  EXPECT_EQ(dice_on_land(rerolled), dice_on_land(plan));
  EXPECT_THAT(faults_of(rerolled), IsEmpty());
  const Plan locked = apply_action(plan, Lock{TheCoast{}, true});
  const Plan others = apply_action(locked, Reroll{AllUnlocked{}});
  EXPECT_EQ(others.board.coast, locked.board.coast);
  EXPECT_EQ(others.board.wind, plan.board.wind);
  EXPECT_NE(codes(others), codes(plan));
  Plan back = plan;
  while (can_undo_step(back)) back = undo_last_step(back);
  // Once players have seen a table's size, it keeps that.
  EXPECT_EQ(back, started("blood-and-plunder", 8, {{"coast", "roll"}}, plan.board.table_size()));
}

TEST(Coast, TakesThePlayersOwnDiceAndLosesNoneOfTheirEarlierOnes) {
  Plan plan = apply_action(started("blood-and-plunder", 1, {{"coast", "roll"}}), UseOwnDice{});
  plan = rolling(rolling(rolling(plan, 7), 10), 3);
  EXPECT_EQ(value_or_fail(plan.board.coast).shape, "headland");
  EXPECT_EQ(value_or_fail(plan.board.coast).sea_edge, Edge::Right);

  const Plan dry = apply_action(dealt(4), UseOwnDice{});
  const Plan asked = apply_action(dry, SetOption{"coast", "bay"});
  EXPECT_EQ(codes(asked), codes(dry));
  EXPECT_EQ(value_or_fail(next_prompt(asked)).key, StepKey("sea-edge"));
}

TEST(Coast, ComesAndGoesAsAnOptionAndKeepsThePlayersEdits) {
  const Plan edited = apply_action(dealt(36), FillSquare{at("A1"), {{"structure", "hut"}}});
  Plan plan = apply_action(edited, SetOption{"coast", "beach"});
  EXPECT_EQ(codes(plan), codes(edited));
  const Point held = shore_of(plan).waterline_at(20);
  plan =
      apply_actions(plan, {MoveShore{held, held - (shore_of(plan).inland() * 2)}, AddPiece{{"ship", "sloop"}, held}});
  EXPECT_EQ(apply_action(plan, SetOption{"river", "none"}).board.coast, plan.board.coast);
  const Plan dry = apply_action(plan, SetOption{"coast", "none"});
  EXPECT_EQ(dry.board.table_size(), (TableSize{48, 36}));
  EXPECT_THAT(lost_edits(plan, dry), HasSubstr("Sloop"));
}

TEST(Coast, UsesOnlyTheDocksAndBoatsThatAreOwned) {
  const Collection owned{{{"Jetty", "dock", 1, 2, 6}, {"Jolly boat", "boat", 1, 1.5, 4}, {"Palms", "cover", 20, 4, 4}},
                         {}};
  const Plan plan = finish_from_seed(new_plan({.rule_set = customised(*rule_set_named("blood-and-plunder"), "", owned),
                                               .table = {},
                                               .options = {{"scenario", "supply-raid"}}},
                                              2));
  ASSERT_EQ(pieces_of(plan, "dock").size(), 1U);
  EXPECT_EQ(pieces_of(plan, "dock")[0].depth, 6);
  EXPECT_EQ(pieces_of(plan, "boat").at(0).name, "Jolly boat");
  EXPECT_THAT(pieces_of(plan, "ship"), IsEmpty());
  EXPECT_THAT(log_text(plan), HasSubstr("The collection has too few"));
  EXPECT_THAT(plan.broken_rules().at(0).text, "Supply Raid needs 2 docks.");
}

TEST(Coast, SightAndTheTableCheckJudgeTheLandAlone) {
  const Plan dry = dealt(12);
  const Plan plan = coastal(12, "bay", "top");
  EXPECT_EQ(sight_json(sight_of(plan.board)), sight_json(sight_of(dry.board)));
  EXPECT_EQ(mapped(findings_on(plan), &Finding::text), mapped(findings_on(dry), &Finding::text));
}

TEST(Coast, IsReportedAndMeasuredFromTheCornerOfTheWholeTable) {
  const Plan plan = coastal(36, "harbour", "left", {{"deployment", "short-edges"}});
  const nlohmann::json report = nlohmann::json::parse(board_json(plan));
  EXPECT_EQ(report["table"], nlohmann::json({{"width", 60}, {"height", 36}}));
  EXPECT_EQ(report["land"], nlohmann::json({{"x", 12}, {"y", 0}, {"width", 48}, {"height", 36}}));
  EXPECT_EQ(report["facts"]["sea-edge"], "left");
  EXPECT_EQ(report["regions"][0]["kind"], "sea");
  EXPECT_EQ(report["regions"][0]["outline"].back(), nlohmann::json({0, 0}));
  EXPECT_EQ(report["zones"][0]["outline"][0], nlohmann::json({12, 0}));
  for (const nlohmann::json& piece : report["pieces"]) {
    EXPECT_EQ(piece.contains("square"), piece["x"] > 12) << piece;
    EXPECT_GT(piece["x"], 0);
  }
  Polyline taped;
  for (const Measurements& row : measurements_of(plan.board)) {
    if (row.is_shore) taped.push_back(row.at);
    EXPECT_NEAR(std::atoi(row.across.c_str()), row.at.x + 12, 0.76) << row.name;
  }
  for (const Point point : shore_of(plan).line()) EXPECT_LE(line_gap_to_point(taped, point), 0.41);
}

TEST(CoastAtSea, LiesOppositeTheSeasEdgeWithEveryIslandOffIt) {
  for (Seed seed = 0; seed < seeds(24); ++seed) {
    const ByName<std::string> pieces{{"islands", "2"}, {"shoals", "1"}, {"sandbars", "1"}, {"rocks", "2"}};
    ByName<std::string> options = pieces;
    options.insert({{"coast", kCoastShapes.at(seed % 4)}, {"sea-edge", seed % 8 < 4 ? "top" : "left"}});
    const Plan plan = apply_action(played_out("age-of-sail", seed, options), DressTable{});
    const Plan open = played_out("age-of-sail", seed, pieces);
    ASSERT_EQ(plan.board.table_size(), (TableSize{72, 48}));
    ASSERT_EQ(plan.board.wind, open.board.wind);
    ASSERT_EQ(pieces_of(plan, "rocks").size(), 2U);
    ASSERT_THAT(faults_of(plan), IsEmpty()) << seed;
    const Polygon land = shore_of(plan).dry_ground();
    ASSERT_EQ(gap_to_point(land, {71.9, 47.9}), 0);
    for (const Sight::Viewpoint& point : seed < 2 ? sight_of(plan.board).points : std::vector<Sight::Viewpoint>())
      ASSERT_GT(gap_to_point(land, point.at), 0);
  }
  const Plan bare = played_out("age-of-sail", 1, {{"coast", "bay"}, {"sea-edge", "top"}});
  EXPECT_EQ(share_of(Half::Top, bare), 1);
  EXPECT_NEAR(share_of(Half::Bottom, bare), 1 - (std::abs(slow_area(shore_of(bare).dry_ground())) / (72 * 24)), 1e-6);
}

TEST(Coast, AnyRunOfActionsLeavesASoundBoardThatSavesAndFinishes) {
  Attempts attempt;
  for (Seed seed = 0; seed < seeds(150); ++seed) {
    Chance chance(seed, "coast actions");
    const std::string id = std::array{"blood-and-plunder", "attackers-choice", "age-of-sail"}.at(seed % 3);
    History history(
        started(id, seed, {{"coast", "roll"}}, seed % 4 == 0 ? std::optional(TableSize{72, 48}) : std::nullopt));
    for (int count = 0; count < 60; ++count) {
      Action action;
      attempt([&] {
        action = random_coast_action(history.plan(), chance);
        history.change_to(count % 9 == 8 ? history.one_step_back().value_or(history.plan())
                                         : apply_action(history.plan(), action));
      });
      const Plan& plan = history.plan();
      ASSERT_THAT(layout_faults(plan.board), IsEmpty())
          << "seed " << seed << ", action " << count << " of type " << action.index();
      ASSERT_TRUE(read_plan(write_plan(plan), "plan") == plan)
          << "seed " << seed << ", action " << count << " of type " << action.index();
    }
    ASSERT_FALSE(next_prompt(finish_from_seed(history.plan())).has_value());
  }
}

}  // namespace
}  // namespace terrain::test
