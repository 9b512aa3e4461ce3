#include <gmock/gmock.h>

#include <set>

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/play/advice/status.h"
#include "tests/support/hand.h"
#include "tests/support/procedure.h"
#include "tests/support/slow_geometry.h"

namespace terrain::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

/// A table with these cards face up, in sector order. `stream-1/90` runs from top to bottom.
Plan laid(const std::vector<std::string>& tiles, const std::string& two_streams = "one") {
  Plan plan = apply_action(started("terrain-cards", 1, {{"two-streams", two_streams}},
                                   TableSize{12.0 * static_cast<double>(tiles.size()), 48}),
                           NextStep{});
  for (const std::string& tile : tiles) plan = turning_up(plan, tile == "-" ? "open-1/0" : tile);
  return plan;
}

Plan passed_to_water(Plan plan) {
  while (value_or_fail(next_prompt(plan)).key.text() != "water")
    plan = apply_action(plan, offer_ids(plan).size() > 1 ? Action(ChooseOffer{"pass"}) : Action(NextStep{}));
  return plan;
}

/// "stream 0,12 to 60,12; river 60,0 to 60,48", to the nearest 12″.
std::string waters(const Plan& plan, const std::string& choice) {
  const auto place = [](Point end) {
    return std::to_string(12 * std::lround(end.x / 12)) + "," + std::to_string(12 * std::lround(end.y / 12));
  };
  const Board board = apply_action(plan, ChooseOffer{choice}).board;
  std::string text;
  for (const Route& route : board.routes) {
    text += (text.empty() ? "" : "; ") + route.kind->id + " " + place(route.points->front()) + " to " +
            place(route.points->back());
    EXPECT_EQ(route.width, route.kind->id == "river" ? 4 : 0.5);
    const Point end = route.points->back();
    if (board.land.box().grown(-1).contains(end)) {
      EXPECT_LT(line_gap_to_point(*board.routes.at(0).points, end), 0.05);
    }
  }
  return text;
}

TEST(TerrainCards, PlaysThePublishedExample) {
  Plan plan =
      laid({"wood-large/0", "gentle-hill-large/0", "stream-1/0", "field-large/0", "rough-ground-medium/0", "-"});
  EXPECT_EQ(value_or_fail(next_prompt(plan)).who, "Defender");
  EXPECT_THAT(offer_ids(plan), ElementsAre("2-6", "pass", "as-dealt"));
  plan = apply_action(plan, ChooseOffer{"pass"});
  EXPECT_EQ(value_or_fail(next_prompt(plan)).who, "Attacker");
  plan = apply_action(apply_action(plan, ChooseOffer{"2-6"}), ChooseOffer{"pass"});
  plan = apply_action(stepped_to(plan, "crossing"), ChooseOffer{"bridge"});
  EXPECT_FALSE(next_prompt(plan).has_value());

  EXPECT_EQ(plan.board.square_at(pieces_of(plan, "gentle-hill").at(0).centre), (Square{1, 2}));
  const std::vector<Piece> woods = pieces_of(plan, "wood");
  ASSERT_EQ(woods.size(), 2U);
  EXPECT_EQ(woods[0].width, 8);
  EXPECT_EQ(woods[1].width, 8);
  EXPECT_NE(woods[0].centre.y < 12, woods[1].centre.y < 12);
  EXPECT_EQ(plan.board.crossings.at(0).kind, "bridge");
  EXPECT_THAT(faults_of(plan), IsEmpty());
}

TEST(TerrainCards, OnlyTheFirstPossibleSortOfSwapIsOffered) {
  EXPECT_THAT(offer_ids(laid({"-", "wood-large/0", "wood-small/0", "field-large/0", "village-small/0", "-"})),
              UnorderedElementsAre("2-1", "2-6", "pass", "as-dealt"));
  EXPECT_THAT(offer_ids(laid({"stream-1/0", "wood-large/0", "wood-small/0", "field-large/0", "-", "town-large/0"})),
              UnorderedElementsAre("2-1", "2-3", "pass", "as-dealt"));
  EXPECT_THAT(offer_ids(laid({"-", "stream-1/90", "wood-small/0", "field-large/0", "-", "town-large/0"})),
              UnorderedElementsAre("2-1", "pass", "as-dealt"));
  EXPECT_EQ(value_or_fail(next_prompt(laid(
                              {"wood-large/0", "wood-small/0", "wood-medium/0", "field-large/0", "-", "town-large/0"})))
                .key.text(),
            "touch");
  EXPECT_THAT(error_message_of<ChoiceError>(
                  [] { apply_action(laid({"-", "wood-large/0", "wood-small/0", "-", "-", "-"}), ChooseOffer{"2-3"}); }),
              HasSubstr("not one of the choices"));
}

TEST(TerrainCards, EachTableHasItsChancesToSwap) {
  for (const std::size_t columns : {2U, 3U, 4U}) {
    std::vector<std::string> tiles(2 * columns, "-");
    tiles[1] = "wood-large/0";
    std::string turns;
    for (Plan plan = laid(tiles); value_or_fail(next_prompt(plan)).key.text() != "touch";
         plan = apply_action(plan, ChooseOffer{"pass"}))
      turns += value_or_fail(next_prompt(plan)).who.front();
    EXPECT_EQ(turns, std::string("DADA").substr(0, 2 * (columns - 2)));
  }
}

TEST(TerrainCards, TheDefenderSwapsTwoSmallerCardsWithTheirFacingsOrTurnsOne) {
  const Plan plan = laid({"wood-small/90", "field-large/0", "village-medium/0", "-"});
  EXPECT_THAT(offer_ids(plan), UnorderedElementsAre("pass", "1-3", "1/90", "1/180", "1/270", "2/90", "2/180", "2/270",
                                                    "3/90", "3/180", "3/270"));
  // The small wood lies 2″ right of its card's middle and 7″ above it.
  EXPECT_EQ(pieces_of(finish_from_seed(apply_action(plan, ChooseOffer{"pass"})), "wood").at(0).centre, (Point{19, 14}));
  EXPECT_EQ(pieces_of(finish_from_seed(apply_action(plan, ChooseOffer{"1-3"})), "wood").at(0).centre, (Point{19, 38}));
  EXPECT_EQ(pieces_of(finish_from_seed(apply_action(plan, ChooseOffer{"1/90"})), "wood").at(0).centre, (Point{10, 19}));
}

TEST(TerrainCards, WaterMovesASmallFeatureAsideAndSplitsAMediumOne) {
  const Plan plan = finish_from_seed(laid({"stream-1/0", "difficult-hill-small/0", "-", "-"}));
  ASSERT_EQ(pieces_of(plan, "difficult-hill").size(), 1U);
  EXPECT_GT(pieces_of(plan, "difficult-hill")[0].centre.y, 14);
  const std::vector<Piece> halves =
      pieces_of(finish_from_seed(laid({"stream-1/0", "wood-medium-2/0", "-", "-"})), "wood");
  ASSERT_EQ(halves.size(), 2U);
  EXPECT_EQ(halves[0].width, 6);
  EXPECT_NE(halves[0].centre.y < 12, halves[1].centre.y < 12);
}

TEST(TerrainCards, WithTwoStreamsTheDefenderKeepsOne) {
  const Plan plan = passed_to_water(laid({"stream-1/0", "-", "-", "-", "-", "stream-2/90"}));
  EXPECT_THAT(offer_ids(plan), UnorderedElementsAre("one/1", "one/6"));
  EXPECT_EQ(waters(plan, "one/6"), "stream 60,0 to 60,48");
}

TEST(TerrainCards, BothStreamsMakeOnlyTheFiveShapes) {
  const Plan square = passed_to_water(laid({"stream-1/0", "-", "-", "-", "-", "stream-2/90"}, "both"));
  EXPECT_EQ(waters(square, "T/6"), "stream 0,12 to 72,12; stream 60,48 to 60,12");
  EXPECT_EQ(waters(square, "T/1"), "stream 60,0 to 60,48; stream 0,12 to 60,12");
  EXPECT_EQ(waters(square, "h/6/north-west"), "stream 0,12 to 72,12; stream 0,36 to 60,12");
  EXPECT_EQ(waters(square, "away/6/south-east"), "stream 0,12 to 72,12; stream 72,36 to 60,48");
  EXPECT_EQ(waters(square, "apart/north-west/south-east"), "stream 0,12 to 12,0; stream 72,36 to 60,48");
  const Plan in_line = passed_to_water(laid({"stream-1/0", "-", "stream-2/180", "-", "-", "-"}, "both"));
  EXPECT_EQ(waters(in_line, "L/3/south-west"), "stream 0,12 to 60,48");
  EXPECT_THAT(offer_ids(in_line),
              UnorderedElementsAre("L/3/south-west", "L/3/north-west", "L/1/south-east", "L/1/north-east",
                                   "apart/north-west/north-east", "apart/north-west/south-east",
                                   "apart/south-west/north-east", "apart/south-west/south-east"));
}

TEST(TerrainCards, OneStreamBecomesARiverAsTheSixCasesSay) {
  struct Case {
    std::vector<std::string> tiles;
    std::map<std::string, std::string> results;
  };
  const std::vector<Case> cases{
      {{"stream-1/0", "-", "stream-2/180", "-", "-", "-"}, {{"RS1", "river 0,12 to 72,12"}}},
      {{"stream-1/90", "-", "-", "stream-2/90", "-", "-"}, {{"RS1", "river 12,0 to 12,48"}}},
      {{"stream-1/0", "-", "-", "-", "-", "stream-2/0"},
       {{"RS2/1", "river 0,12 to 72,12"}, {"RS2/6", "river 0,36 to 72,36"}}},
      {{"-", "stream-1/90", "-", "-", "-", "stream-2/270"}, {{"RS3/6", "river 60,0 to 60,48"}}},
      {{"stream-1/90", "-", "-", "-", "-", "stream-2/90"},
       {{"RS4/1", "river 12,0 to 12,48"}, {"RS4/6", "river 60,0 to 60,48"}}},
      {{"-", "stream-1/90", "-", "-", "-", "-", "stream-2/90", "-"},
       {{"RS4/2", "river 36,0 to 36,48"}, {"RS4/7", "river 60,0 to 60,48"}}},
      {{"stream-1/90", "-", "-", "-", "stream-2/0", "-"}, {{"RS5", "river 12,0 to 12,48; stream 72,36 to 12,36"}}},
      {{"stream-1/0", "-", "-", "stream-2/90"}, {{"RS5", "river 36,0 to 36,48; stream 0,12 to 36,12"}}},
      {{"stream-1/0", "stream-2/90", "-", "-", "-", "-"}, {{"RS6", "river 0,12 to 72,12; stream 36,48 to 36,12"}}}};
  for (const Case& each : cases) {
    const Plan plan = passed_to_water(laid(each.tiles, "river"));
    std::map<std::string, std::string> results;
    for (const std::string& id : offer_ids(plan)) results[id] = waters(plan, id);
    EXPECT_EQ(results, each.results);
  }
}

bool is_joined_up(const Route& road, const std::vector<Route>& roads) {
  return road.id == roads.front().id || std::ranges::any_of(roads, [&road](const Route& other) {
           return other.id < road.id && line_gap_to_point(*other.points, road.points->front()) < 0.1;
         });
}

void add_water_faults(const Board& board, const Route& road, const Route& water, std::vector<std::string>& faults) {
  const std::vector<Point> meetings = crossing_points(*road.points, *water.points);
  for (const Point meeting : meetings) {
    if (std::ranges::none_of(board.crossings,
                             [meeting](const Crossing& each) { return distance(each.centre, meeting) < 0.1; }))
      faults.emplace_back("a road has no crossing");
  }
  const Inches touching = (road.width + water.width) / 2;
  for (const Point point : *road.points) {
    const bool is_crossing =
        std::ranges::any_of(meetings, [&](Point meeting) { return distance(meeting, point) < 1.5 * touching; });
    if (!is_crossing && line_gap_to_point(*water.points, point) < touching) faults.emplace_back("a road runs in water");
  }
}

std::vector<std::string> table_faults(const Plan& plan) {
  const Board& board = plan.board;
  std::vector<std::string> faults = faults_of(plan);
  const std::vector<Route> roads = board.routes_of(kRoad);
  if (roads.at(0).points->front().y != 0 || roads[0].points->back().y != 48)
    faults.emplace_back("the first road misses a long edge");
  for (const Route& road : roads) {
    if (!is_joined_up(road, roads)) faults.emplace_back("a road is cut off");
    for (const Route& water : board.routes) {
      if (water.kind->id != kRoad) add_water_faults(board, road, water, faults);
    }
  }
  for (const Piece& piece : board.pieces) {
    const auto runs_through = [&piece](const Route& road) { return line_gap_to_point(*road.points, piece.centre) < 1; };
    if ((piece.kind == "village" || piece.kind == "town") && std::ranges::none_of(roads, runs_through))
      faults.push_back(piece.name + " has no road");
    const std::map<Inches, Inches> least_widths{{6, 4}, {8, 6}, {12, 8}};
    if (piece.depth < least_widths.at(piece.width) || piece.depth > piece.width)
      faults.push_back(piece.name + " is the wrong size");
    if (StepKey("feature", board.square_at(piece.centre)) != piece.placed_by)
      faults.push_back(piece.name + " has left its sector");
  }
  for (const auto& [key, answer] : plan.answers) {
    if (key.text().starts_with("feature") && board.made_by(StepKey(key)) == nullptr)
      faults.push_back(key.text() + " is missing");
  }
  return faults;
}

class Tables : public testing::TestWithParam<int> {};

TEST_P(Tables, KeepEveryRuleWithAFullDeckAndWithAWetAndBuiltUpOne) {
  const TableSize table{static_cast<Inches>(GetParam()), 48};
  for (Seed seed = 0; seed < seeds(1000); ++seed) {
    ASSERT_THAT(table_faults(played_out("terrain-cards", seed, {}, table)), IsEmpty()) << seed;
    const ByName<std::string> hard{{"without", "open,gentle-hill,difficult-hill,rough-ground,enclosed-field"},
                                   {"two-streams", seed % 2 == 0 ? "both" : "river"}};
    ASSERT_THAT(table_faults(played_out("terrain-cards", seed, hard, table)), IsEmpty()) << "wet " << seed;
  }
}
INSTANTIATE_TEST_SUITE_P(TerrainCards, Tables, testing::Values(48, 72, 96));

TEST(TerrainCards, CardsAndFacingsComeUpAsOftenAsTheDeckHoldsThem) {
  Tally features;
  Tally facings;
  for (Seed seed = 0; seed < seeds(3000); ++seed) {
    const Plan plan = stepped_to(started("terrain-cards", seed), "card/C1");
    const std::vector<std::string_view> card = split(plan.result(StepKey("card/B1")), '/');
    const FeatureCard& feature = *plan.rules().find_feature_card(card.at(0));
    features.add(feature.feature + " " + feature.size);
    facings.add(card.at(1));
  }
  EXPECT_THAT(facings.strays_from({{"0", 1}, {"90", 1}, {"180", 1}, {"270", 1}}), IsEmpty());
  EXPECT_THAT(features.strays_from({{"open ", 12},
                                    {"gentle-hill small", 1},
                                    {"gentle-hill medium", 2},
                                    {"gentle-hill large", 1},
                                    {"difficult-hill small", 1},
                                    {"difficult-hill medium", 1},
                                    {"difficult-hill large", 1},
                                    {"wood small", 1},
                                    {"wood medium", 2},
                                    {"wood large", 1},
                                    {"field medium", 1},
                                    {"field large", 1},
                                    {"enclosed-field small", 1},
                                    {"enclosed-field medium", 1},
                                    {"rough-ground small", 1},
                                    {"rough-ground medium", 1},
                                    {"village small", 1},
                                    {"village medium", 1},
                                    {"town large", 1},
                                    {"stream medium", 2}}),
              IsEmpty());
}

TEST(TerrainCards, TheDefenderTakesCardsOutAndPutsOthersIn) {
  const std::string most = "open,gentle-hill,difficult-hill,field,enclosed-field,rough-ground,village,town,stream";
  const Plan plan =
      played_out("terrain-cards", 1, {{"without", most + ",wood-large"}, {"with", "watermill"}}, TableSize{48, 48});
  // The mill's stream may split a wood in two.
  std::set<StepKey> wood_cards;
  for (const Piece& wood : pieces_of(plan, "wood")) wood_cards.insert(wood.placed_by);
  EXPECT_EQ(wood_cards.size(), 3U);
  EXPECT_EQ(pieces_of(plan, "watermill").size(), 1U);
  EXPECT_THAT(error_message_of<ChoiceError>([&] { started("terrain-cards", 1, {{"without", most}}); }),
              HasSubstr("has 4, and this table needs 6"));
  EXPECT_THAT(error_message_of<ChoiceError>([] { started("terrain-cards", 1, {{"without", "wood,castle"}}); }),
              AllOf(HasSubstr("'castle'"), HasSubstr("village")));
}

TEST(TerrainCards, TheDefenderRedrawsTheRoadAndItFollowsAVillage) {
  const Plan plan = stepped_to(laid({"-", "-", "-", "-", "-", "village-small/0"}), "roads");
  const Plan drawn = apply_action(plan, ChooseOffer{"lay", Point{10, 20}});
  EXPECT_LT(line_gap_to_point(*drawn.board.routes.at(0).points, {10, 20}), 1);
  EXPECT_NE(apply_action(drawn, LayRoute{"road", ""}).board.routes, drawn.board.routes);
  const Plan moved = apply_action(drawn, moving(drawn, drawn.board.pieces.at(0).id, {40, 8}));
  EXPECT_LT(distance(value_or_fail(moved.board.nearest_route_point({40, 8}, kRoad)), {40, 8}), 1);
}

TEST(TerrainCards, SizesAreConvertedFromInchesAndEditsSurviveIt) {
  const Plan plan = apply_action(played_out("terrain-cards", 1), AddPiece{{"scatter", "lone-tree"}, {30, 30}});
  const Plan metric = apply_action(plan, SetOption{"units", "cm"});
  EXPECT_EQ(metric.board.pieces, plan.board.pieces);
  EXPECT_EQ(metric.board.unit.size_text(12, 8), "30 × 20 cm");
  EXPECT_EQ(apply_action(metric, SetOption{"units", "tum"}).board.unit.size_text(12, 8), "7.5 × 5 TUM");
  EXPECT_EQ(apply_action(apply_action(metric, SetOption{"units", "tum"}), SetOption{"base-width", "4"})
                .board.unit.size_text(12, 8),
            "15 × 10 TUM");
}

TEST(TerrainCards, EachHalfShowsItsShareCoveredAndNothingIsSuggested) {
  Plan plan = finish_from_seed(laid({"-", "-", "-", "-"}));
  plan.board.routes.clear();
  plan = apply_action(plan, AddPiece{{"field", "field"}, {26, 12}});
  // The field is 8×6″, with 2″ of its length left of the middle, and a half is 1,152 square inches.
  EXPECT_NEAR(share_of(Half::Top, plan), 48.0 / 1152, 1e-9);
  EXPECT_NEAR(share_of(Half::Left, plan), 12.0 / 1152, 1e-9);
  EXPECT_EQ(figures_text(judge(plan)), "top 4%, bottom 0%, left 1%, right 3%");
  EXPECT_EQ(status_of(plan).phase, Phase::Ready);
  EXPECT_THAT(suggestions_for(plan, 3), IsEmpty());
}

TEST(TerrainCards, TheDeckHoldsAnyCountOfEachCard) {
  const std::string others = "gentle-hill,difficult-hill,field,enclosed-field,rough-ground,village,town,stream";
  const Plan plan =
      played_out("terrain-cards", 1,
                 {{"without", others}, {"deck", "open:0,wood-small:0,wood-medium:0,wood-medium-2:0,wood-large:6"}});
  EXPECT_EQ(pieces_of(plan, "wood").size(), 6U);
  for (const std::string wrong : {"wood-large:100", "wood-large:two", "castle:1", "wood-large"})
    EXPECT_THAT(error_message_of<ChoiceError>([&] { started("terrain-cards", 1, {{"deck", wrong}}); }),
                HasSubstr("'" + wrong + "' is not a value"));
}

TEST(TerrainCards, ThePresetsRunFromOpenToCloseCountry) {
  std::vector<std::size_t> pieces;
  for (const std::string deck : {"open-country", "usual", "close-country"}) {
    pieces.push_back(0);
    for (Seed seed = 0; seed < 20; ++seed)
      pieces.back() += played_out("terrain-cards", seed, {{"deck", deck}}).board.pieces.size();
  }
  EXPECT_LT(pieces[0], pieces[1]);
  EXPECT_LT(pieces[1], pieces[2]);
}

TEST(TerrainCards, AWatermillGoesToTheWaterOrIsOfferedAStream) {
  for (Seed seed = 0; seed < seeds(60); ++seed) {
    const Plan plan =
        played_out("terrain-cards", seed, {{"deck", "watermill:9"}, {"two-streams", seed % 2 == 0 ? "one" : "river"}});
    for (const Piece& mill : pieces_of(plan, "watermill")) {
      const auto is_beside = [&mill](const Route& route) {
        return route.is_water() && gap_to_line(*mill.outline, *route.points) - (route.width / 2) <= 2;
      };
      EXPECT_TRUE(std::ranges::any_of(plan.board.routes, is_beside)) << seed;
    }
    EXPECT_THAT(faults_of(plan), IsEmpty()) << seed;
  }
  const Plan dry = stepped_to(started("terrain-cards", 1, {{"deck", "watermill:99"}, {"without", "stream"}}), "water");
  EXPECT_THAT(offer_ids(dry), ElementsAre("mill", "dry"));
  EXPECT_THAT(apply_action(dry, ChooseOffer{"dry"}).board.routes, IsEmpty());
}

TEST(TerrainCards, PlayedAsDealtEachFeatureStaysInItsSector) {
  const Plan dealt_cards = laid({"-", "wood-large/0", "-", "-", "village-small/0", "-"});
  const Plan plan = finish_from_seed(apply_action(dealt_cards, ChooseOffer{"as-dealt"}));
  EXPECT_EQ(plan.board.square_at(pieces_of(plan, "wood").at(0).centre), at("B1"));
  EXPECT_EQ(plan.board.square_at(pieces_of(plan, "village").at(0).centre), at("B2"));
  for (Seed seed = 0; seed < seeds(40); ++seed) {
    const Plan unswapped = played_out("terrain-cards", seed, {{"swaps", "as-dealt"}});
    for (const Piece& piece : unswapped.board.pieces)
      EXPECT_THAT(std::string(unswapped.result(StepKey("card", unswapped.board.square_at(piece.centre)))),
                  testing::StartsWith(piece.kind));
  }
}

TEST(TerrainCards, NoQuestionHasTwoAnswersThatLayTheSameTable) {
  EXPECT_THAT(offer_ids(laid({"stream-1/0", "-", "-", "-"})), ElementsAre("pass", "1/90"));
  EXPECT_THAT(offer_ids(passed_to_water(laid({"stream-1/0", "stream-2/180", "-", "-"}))), testing::SizeIs(1));
  EXPECT_THAT(offer_ids(laid({"-", "stream-1/0", "wood-small/0", "field-large/0", "-", "town-large/0"})),
              testing::SizeIs(1));
}

TEST(TerrainCards, AStreamsBendsAreOfUnevenLengthAndDepth) {
  const Plan plan = apply_action(passed_to_water(laid({"stream-1/0", "-", "-", "-", "-", "-"})), NextStep{});
  const Polyline& line = *plan.board.routes.at(0).points;
  std::vector<Inches> lengths;
  Inches last_turn = 0;
  for (std::size_t point = 1; point + 1 < line.size(); ++point) {
    if ((line[point].y - line[point - 1].y) * (line[point + 1].y - line[point].y) < 0)
      lengths.push_back(line[point].x - std::exchange(last_turn, line[point].x));
  }
  ASSERT_GE(lengths.size(), 5U);
  EXPECT_GT(std::ranges::max(lengths), 2 * std::ranges::min(lengths));
}

TEST(TerrainCards, EachPairOfHalvesCoversTheWholeTable) {
  const Plan plan = played_out("terrain-cards", 193248);
  double covered = 0;
  for (const Piece& piece : plan.board.pieces) covered += slow_area(*piece.outline) / (72 * 48);
  EXPECT_NEAR((share_of(Half::Top, plan) + share_of(Half::Bottom, plan)) / 2, covered, 0.001);
  EXPECT_NEAR((share_of(Half::Left, plan) + share_of(Half::Right, plan)) / 2, covered, 0.001);
}

}  // namespace
}  // namespace terrain::test
