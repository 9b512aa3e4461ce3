#include <gmock/gmock.h>

#include <set>

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/io/plan_file/plan_file.h"
#include "core/play/advice/status.h"
#include "core/transaction/transaction.h"
#include "tests/support/procedure.h"
#include "tests/support/slow_geometry.h"

namespace terrain::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

Plan bolt(Seed seed, const ByName<std::string>& options = {}) { return started("bolt-action", seed, options); }

Plan rolling_all(Plan plan, const std::vector<int>& rolls) {
  for (const int roll : rolls) plan = rolling(plan, roll);
  return plan;
}

/// The rules page's layouts.
std::set<std::string> squares_of_layout(int layout) {
  constexpr std::array<std::string_view, 6> kSquares{"A2 B2 C2 C3 D3 E3 F3",       "B1 B2 C2 D2 D3 E3 E4",
                                                     "A3 B3 C3 D3 D2 D1",          "A2 B2 C2 D2 D3 E3 F3 C1",
                                                     "A3 B3 C3 C2 D2 E2 F2 C4 D1", "C4 C3 C2 B2 B1 D3 E3 E2 F2"};
  const std::vector<std::string_view> names = split(kSquares.at(static_cast<std::size_t>(layout - 1)), ' ');
  return {names.begin(), names.end()};
}

std::set<std::string> squares_with_road(const Board& board) {
  std::set<std::string> names;
  for (const Route& road : board.routes_of(kRoad)) {
    for (const Point point : *road.points) names.insert(board.square_at(point).name());
  }
  return names;
}

Degrees bearing_near(const Polyline& line, Point place) {
  std::size_t best = 1;
  for (std::size_t i = 1; i < line.size(); ++i) {
    if (distance(between(line[i - 1], line[i], 0.5), place) < distance(between(line[best - 1], line[best], 0.5), place))
      best = i;
  }
  return bearing(line[best] - line[best - 1]);
}

void add_meeting_faults(const Board& board, const Polyline& road, const Polyline& river,
                        std::vector<std::string>& faults) {
  const std::vector<Point> meetings = crossing_points(road, river);
  for (const Point meeting : meetings) {
    if (std::abs(std::abs(turn_between(bearing_near(road, meeting), bearing_near(river, meeting))) - 90) > 10)
      faults.emplace_back("a road meets the river at a slant");
    if (std::ranges::none_of(board.crossings,
                             [meeting](const Crossing& each) { return distance(each.centre, meeting) < 0.1; }))
      faults.emplace_back("a road has no crossing");
  }
  for (const Point point : road) {
    const bool is_crossing =
        std::ranges::any_of(meetings, [point](Point meeting) { return distance(meeting, point) < 4.2; });
    if (!is_crossing && line_gap_to_point(river, point) < 3) faults.emplace_back("a road runs in the river");
  }
}

/// Whether a model that steps 2″ from the water at either end would be in a piece.
bool leads_into_a_piece(const Crossing& crossing, const Board& board) {
  const Point step = heading(crossing.direction) * ((crossing.span / 2) + 2);
  return std::ranges::any_of(board.pieces, [&](const Piece& piece) {
    return !piece.crowded &&
           (inside(*piece.outline, crossing.centre + step) || inside(*piece.outline, crossing.centre - step));
  });
}

std::vector<std::string> river_faults(const Plan& plan) {
  const Board& board = plan.board;
  const Polyline river = *board.routes_of(kRiver).at(0).points;
  std::vector<std::string> faults;
  const auto is_in_stretch = [&plan](Point end, const char* key) {
    return static_cast<int>(end.y / 8) + 1 == plan.answer(StepKey(key))->roll;
  };
  if (river.front().x != 0 || river.back().x != 72 || !is_in_stretch(river.front(), "river-enters") ||
      !is_in_stretch(river.back(), "river-leaves"))
    faults.emplace_back("the river's ends are wrong");
  for (const Route& road : board.routes_of(kRoad)) add_meeting_faults(board, *road.points, river, faults);
  std::multiset<int> columns;
  for (const Crossing& crossing : board.crossings) columns.insert(board.square_at(crossing.centre).column);
  if (board.crossings.size() < 3) faults.emplace_back("there are too few crossings");
  for (const Crossing& crossing : board.crossings) {
    if (line_gap_to_point(river, crossing.centre) > 0.05) faults.emplace_back("a crossing is off the river");
    if (plan.fact("river") == "deep" && crossing.kind != "bridge") faults.emplace_back("a deep river has a ford");
    if (leads_into_a_piece(crossing, board)) faults.emplace_back("a crossing leads into a piece");
    const bool is_off_road =
        distance(value_or_fail(board.nearest_route_point(crossing.centre, kRoad)), crossing.centre) > 0.1;
    if (is_off_road && (board.crossings.size() > 3 || columns.count(board.square_at(crossing.centre).column) > 1))
      faults.emplace_back("a crossing is needless");
  }
  return faults;
}

bool is_built(const Piece& piece) {
  return piece.kind == "ruin" || piece.kind.ends_with("house") || piece.kind == "large-building";
}

bool has_rolled_garden(const Plan& plan, const Piece& house) {
  const Square square = value_or_fail(house.square());
  const auto garden = std::ranges::find(plan.board.pieces, std::optional(house.id), &Piece::house);
  const int roll = plan.answer(StepKey("garden", square))->roll;
  if (roll <= 2 || garden == plan.board.pieces.end()) return roll <= 2 && garden == plan.board.pieces.end();
  const Degrees side = std::array{0, 0, 90, 270, 180, 180}.at(
      static_cast<std::size_t>(plan.answer(StepKey("garden-side", square))->roll - 1));
  return garden->kind == (roll <= 4 ? "fenced-garden" : "walled-garden") &&
         gap_between(*garden->outline, *house.outline) < 0.5 &&
         std::abs(turn_between(house.turn + side, bearing(garden->centre - house.centre))) < 2;
}

bool faces_rightly(const Plan& plan, const Piece& piece, const std::set<std::string>& road_squares) {
  const Square square = value_or_fail(piece.square());
  if (!road_squares.contains(square.name()))
    return piece.turn == (plan.answer(StepKey("facing", square))->roll * 60) % 360;
  if (!is_built(piece)) return true;
  const Polyline sight{piece.centre, piece.centre + heading(value_or_fail(piece.entrance).faces) * 14};
  return std::ranges::any_of(plan.board.routes_of(kRoad), [&](const Route& road) {
    return gap_to_line({sight[0], sight[1], sight[1] + Point{0.01, 0.01}}, *road.points) < 0.5;
  });
}

std::vector<std::string> piece_faults(const Plan& plan, const std::set<std::string>& road_squares) {
  std::vector<std::string> faults = layout_faults(plan.board);
  std::array<int, 4> counts{};
  for (const Piece& piece : plan.board.pieces) {
    if (!piece.square()) continue;
    ++counts.at((value_or_fail(piece.square()).row < 2 ? 0U : 2U) + (is_built(piece) ? 1U : 0U));
    if (is_built(piece) && !has_rolled_garden(plan, piece)) faults.push_back(piece.name + " has the wrong garden");
    if (!faces_rightly(plan, piece, road_squares)) faults.push_back(piece.name + " faces the wrong way");
  }
  if (counts != std::array{3, 3, 3, 3}) faults.emplace_back("a half lacks its three and three");
  return faults;
}

class Layouts : public testing::TestWithParam<int> {};

TEST_P(Layouts, KeepEveryRuleWithAndWithoutARiver) {
  Seed crowded = 0;
  for (Seed seed = 0; seed < seeds(1000); ++seed) {
    const bool has_river = seed % 4 != 0;
    const Plan before_road = stepped_to(bolt(seed, {{"river", has_river ? "any" : "none"}}), "road");
    const Plan plan = finish_from_seed(rolling(before_road, GetParam()));
    ASSERT_EQ(squares_with_road(plan.board), squares_of_layout(GetParam())) << seed;
    ASSERT_THAT(piece_faults(plan, squares_of_layout(GetParam())), IsEmpty()) << seed;
    ASSERT_THAT(has_river ? river_faults(plan) : std::vector<std::string>(), IsEmpty()) << seed;
    ASSERT_EQ(plan.board.routes_of(kRiver), before_road.board.routes_of(kRiver)) << "The river moved for seed " << seed;
    crowded += std::ranges::any_of(plan.board.pieces, &Piece::crowded) ? 1 : 0;
  }
  // A building hemmed in by both road and river may find no room, and is then marked.
  EXPECT_LE(crowded, 1U);
}
INSTANTIATE_TEST_SUITE_P(Bolt, Layouts, testing::Range(1, 7));

TEST(Bolt, PiecesStepAsideForACrossingThatMovesWithItsRiver) {
  for (Seed seed = 0; seed < seeds(40); ++seed) {
    Plan plan = finish_from_seed(bolt(seed, {{"river", "any"}}));
    for (Route& route : plan.board.routes) {
      if (route.is(kRiver)) route.points = Shared(moved(*route.points, {0, 1.5}));
    }
    Transaction change(plan, ChangeCause::Edit);
    change.note_pieces();
    change.commit();
    for (const Crossing& crossing : plan.board.crossings)
      EXPECT_FALSE(leads_into_a_piece(crossing, plan.board)) << seed;
  }
}

TEST(Bolt, EveryTableGivesItsResultsAsOftenAsTheRulesSay) {
  std::map<std::string, Tally> tallies;
  for (Seed seed = 0; seed < seeds(900); ++seed) {
    const Plan plan =
        finish_from_seed(bolt(seed, {{"river", "any"}, {"region", seed % 2 == 0 ? "normandy" : "desert"}}));
    for (const Shared<LogEntry>& entry : plan.log) tallies[entry->table].add(plan.result(entry->key));
  }
  const std::map<std::string, double> even{{"1", 1}, {"2", 1}, {"3", 1}, {"4", 1}, {"5", 1}, {"6", 1}};
  const std::map<std::string, std::map<std::string, double>> rules{
      {"stretch", even},
      {"road", even},
      {"river", {{"shallow", 4}, {"deep", 2}}},
      {"any-road", {{"none", 3}, {"road", 3}}},
      {"crossing", {{"ford", 3}, {"bridge", 3}}},
      {"column", {{"A", 1}, {"B", 1}, {"C", 1}, {"D", 1}, {"E", 1}, {"F", 1}}},
      {"terrain", {{"field", 3}, {"wood", 2}, {"hill", 1}}},
      {"field", {{"rough-field", 3}, {"fenced-field", 2}, {"walled-field", 1}}},
      {"wood", {{"fenced-orchard", 1}, {"walled-orchard", 1}, {"dense-wood", 4}}},
      {"hill", {{"gentle-hill", 4}, {"steep-hill", 2}}},
      {"building", {{"ruin", 2}, {"storeys", 3}, {"large-building", 1}}},
      {"storeys", {{"house", 4}, {"tall-house", 2}}},
      {"garden", {{"none", 2}, {"fenced-garden", 2}, {"walled-garden", 2}}},
      {"garden-side", {{"front", 2}, {"right", 1}, {"left", 1}, {"rear", 2}}},
      {"facing", {{"60", 1}, {"120", 1}, {"180", 1}, {"240", 1}, {"300", 1}, {"0", 1}}},
      {"roadside", {{"nothing", 3}, {"fence", 2}, {"wall", 1}}},
      {"normandy-roadside", {{"fence", 2}, {"bocage", 3}, {"wall", 1}}}};
  for (const auto& [table, weights] : rules) EXPECT_THAT(tallies[table].strays_from(weights), IsEmpty()) << table;
}

TEST(Bolt, ARiverWithNoRoadRollsColumnsUntilItHasThreeCrossings) {
  // Enters, leaves, deep, no road; then columns B, B again, F and A.
  const Plan plan = rolling_all(bolt(1, {{"river", "any"}, {"region", "jungle"}}), {2, 5, 5, 3, 2, 2, 6, 1});
  std::string columns;
  for (const Crossing& crossing : plan.board.crossings)
    columns += column_name(plan.board.square_at(crossing.centre).column) + ":" + crossing.kind + " ";
  EXPECT_EQ(columns, "B:bridge F:bridge A:bridge ");
  EXPECT_EQ(value_or_fail(next_prompt(plan)).key.text(), "deal/top");
  EXPECT_THAT(plan.effects(), Contains(HasSubstr("only bridges")));
}

TEST(Bolt, APieceStandsOnTheRoomierSideOfTheRoadAndOnlyTheOtherSideIsRolledFor) {
  for (Seed seed = 0; seed < 20; ++seed) {
    Plan plan = apply_action(rolling(bolt(seed, {{"terrain-cards", "0"}, {"building-cards", "0"}}), 1), NextStep{});
    plan = finish_from_seed(rolling_all(drawing(stepped_to(plan, "card/A2"), "3D"), {1, 1}));
    const Inches road = plan.board.routes.at(0).points->front().y;
    EXPECT_EQ(plan.board.pieces_in(at("A2")).at(0)->centre.y > road, road < 18) << seed;
    // The road runs east here, so its right is the south.
    EXPECT_EQ(plan.is_answered(StepKey("roadside/A2/right")), road > 18) << seed;
    EXPECT_EQ(plan.is_answered(StepKey("roadside/A2/left")), road < 18) << seed;
    EXPECT_TRUE(plan.is_answered(StepKey("roadside/E3/left")) && plan.is_answered(StepKey("roadside/E3/right")));
  }
}

TEST(Bolt, RoadsidesLineTheRoadAndScoreNothing) {
  const Plan plan =
      finish_from_seed(bolt(3, {{"terrain-cards", "0"}, {"building-cards", "0"}, {"region", "normandy"}}));
  ASSERT_GE(plan.board.pieces.size(), 10U);
  for (const Piece& piece : plan.board.pieces) {
    const auto lines_it = [&piece](const Route& road) { return gap_to_line(*piece.outline, *road.points) < 2.8; };
    EXPECT_TRUE(std::ranges::any_of(plan.board.routes, lines_it));
  }
  EXPECT_EQ(score(plan.board), Scores{});
  const Scores hard = judge(plan).find(Counted::HardCover)->figures;
  const Scores soft = judge(plan).find(Counted::SoftCover)->figures;
  EXPECT_EQ(soft.top + soft.bottom, std::ssize(pieces_of(plan, "fence")));
  EXPECT_EQ(hard.left + hard.right, std::ssize(pieces_of(plan, "wall")) + std::ssize(pieces_of(plan, "bocage")));
}

TEST(Bolt, APieceKeepsItsSizeBySpillingWhereItCan) {
  const Plan plan = rolling_all(drawing(apply_action(rolling(bolt(1), 3), NextStep{}), "3D"), {1, 1, 1});
  const Piece field = plan.board.pieces.at(0);
  EXPECT_EQ(field.turn, 60);
  EXPECT_GE(field.width, 9);
  EXPECT_GT(bounds(*field.outline).right, 12);
}

TEST(Bolt, DenserDecksFillBothHalvesAlike) {
  for (Seed seed = 0; seed < seeds(100); ++seed) {
    const Plan plan = finish_from_seed(bolt(seed, {{"terrain-cards", "3"}, {"building-cards", "9"}}));
    ASSERT_EQ(std::ranges::count_if(plan.board.pieces,
                                    [](const Piece& piece) { return is_built(piece) && piece.square() < at("A3"); }),
              9);
    ASSERT_EQ(std::ranges::count_if(plan.board.pieces, is_built), 18);
    ASSERT_THAT(faults_of(plan), IsEmpty()) << seed;
  }
  EXPECT_THAT(error_message_of<ChoiceError>([] { bolt(1, {{"terrain-cards", "7"}, {"building-cards", "6"}}); }),
              HasSubstr("only 12"));
}

TEST(Bolt, RegionsChangeThePiecesAndNotTheDice) {
  const Plan europe = finish_from_seed(bolt(7));
  for (const std::string region : {"jungle", "desert", "winter"}) {
    const Plan plan = finish_from_seed(bolt(7, {{"region", region}}));
    EXPECT_EQ(codes(plan), codes(europe));
    for (const Piece& piece : plan.board.pieces) EXPECT_THAT(piece.type, StartsWith(region));
  }
  const Plan field =
      rolling_all(drawing(apply_action(rolling(bolt(1, {{"region", "normandy"}}), 1), NextStep{}), "3D"), {1, 4});
  EXPECT_EQ(field.board.pieces.at(0).name, "Bocage field");
}

TEST(Bolt, AnOrderDieGivesAnyFacing) {
  std::set<Degrees> facings;
  for (Seed seed = 0; seed < 20; ++seed) {
    for (const Piece& piece : finish_from_seed(bolt(seed, {{"facing", "order-die"}})).board.pieces)
      facings.insert(piece.square() ? piece.turn : 0);
  }
  EXPECT_GT(facings.size(), 90U);
}

TEST(Bolt, ATiedRollOffIsRolledAgainAndTheWinnerPicks) {
  const Plan plan = rolling_all(stepped_to(apply_action(stepped_to(bolt(1), "roll-off"), KeepUnbalanced{}), "roll-off"),
                                {4, 4, 2, 5});
  EXPECT_EQ(value_or_fail(next_prompt(plan)).who, "Second player");
  const Plan picked = apply_action(plan, ChooseOffer{"bottom"});
  EXPECT_THAT(picked.effects(), Contains("The second player takes the bottom edge."));
}

TEST(Bolt, AGardenGoesWhereItsHouseGoes) {
  // A ruin at A1, with a walled garden on its right.
  const Plan plan = rolling_all(drawing(apply_action(rolling(bolt(1), 1), NextStep{}), "JH"), {1, 6, 3, 6});
  const Plan moved = apply_action(plan, ExchangeSquares{at("A1"), at("E1")});
  const Piece garden = pieces_of(moved, "walled-garden").at(0);
  EXPECT_NEAR(bearing(garden.centre - pieces_of(moved, "ruin").at(0).centre), 90, 1);
  EXPECT_GT(garden.centre.x, 48);
  EXPECT_THAT(apply_action(moved, FillSquare{at("E1"), {}}).board.pieces, IsEmpty());
}

TEST(Bolt, ScoresSplitTheColumnsThreeAndThreeAndSuggestionsEvenThem) {
  const Plan grid =
      typed("house - ruin fenced-field - -\n- - - - - rough-field\n- - steep-hill - - -\n- - - gentle-hill - -");
  EXPECT_EQ(grid.info().id, "bolt-action");
  EXPECT_EQ(score(grid.board), (Scores{7, 1, 6, 2}));
  for (Seed seed = 0; seed < seeds(200); ++seed) {
    const Plan plan = balanced(finish_from_seed(bolt(seed, {{"river", "any"}})));
    ASSERT_TRUE(judge(plan).is_even()) << seed;
    ASSERT_THAT(faults_of(plan), IsEmpty()) << seed;
  }
}

TEST(BoltActionHouseRules, TheCrossingsGoInTheColumnsThatTheTableGives) {
  const auto with_columns = [](const std::string& last) {
    return customised(*rule_set_named("bolt-action"),
                      "[tables.column]\nrows = [{rolls = '1-2', result = 'F'}, {rolls = '3-4', result = 'E'}, {rolls = "
                      "'5-6', result = '" +
                          last + "'}]",
                      std::nullopt);
  };
  EXPECT_THAT(error_message_of<FileError>([&] { with_columns("E"); }),
              testing::HasSubstr("line 1: 'column' is rolled until it has given 3 different results"));
  for (Seed seed = 0; seed < 20; ++seed) {
    const Plan plan =
        finish_from_seed(new_plan({.rule_set = with_columns("D"), .table = {}, .options = {{"river", "any"}}}, seed));
    for (const Crossing& crossing : plan.board.crossings) {
      const bool is_on_road =
          distance(value_or_fail(plan.board.nearest_route_point(crossing.centre, kRoad)), crossing.centre) < 0.1;
      EXPECT_TRUE(is_on_road || crossing.centre.x > 36) << seed;
    }
    const Plan mirrored = apply_action(plan, MirrorBoard{{true, false}});
    EXPECT_TRUE(read_plan(write_plan(mirrored), "plan") == mirrored) << seed;
  }
}

TEST(BoltActionLog, GivesAnExampleOfAKindOnlyWhereItAddsSomething) {
  std::string outcomes;
  for (const Shared<LogEntry>& entry : played_out("bolt-action", 7).log) outcomes += entry->outcome + '\n';
  EXPECT_THAT(outcomes, testing::AllOf(testing::HasSubstr("\nRuin.\n"), testing::HasSubstr(", such as ")));
}

}  // namespace
}  // namespace terrain::test
