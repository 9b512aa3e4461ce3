#include <gmock/gmock.h>

#include "core/base/errors.h"
#include "core/document/history.h"
#include "core/io/collection_sheet/collection_sheet.h"
#include "core/io/plan_file/plan_file.h"
#include "core/io/reports/reports.h"
#include "core/play/advice/status.h"
#include "core/play/step_view.h"
#include "core/play/stepping/own_dice.h"
#include "core/rules/catalogue.h"
#include "tests/support/procedure.h"
#include "tests/support/random_actions.h"
#include "tests/support/random_generator.h"
#include "tests/support/slow_geometry.h"

namespace terrain::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// The kinds take up lines 2 and 3, so that what follows starts on line 4.
std::string with_two_kinds(const std::string& rest) {
  return R"(name = "Trial"
kinds = [{ id = "wood", value = 1, pieces = "copse", sizes = "3x3" },
         { id = "hut", value = 2, pieces = "hut", sizes = "2x2" }]
)" + rest;
}

Plan begun_from(const std::string& text, Seed seed = 1, const ByName<std::string>& options = {}) {
  return new_plan({.rule_set = generator_rule_set(text, "trial.toml"), .table = {}, .options = options}, seed);
}

Plan laid_by(const std::string& rest, Seed seed = 1) {
  return finish_from_seed(begun_from(with_two_kinds(rest), seed));
}

std::string kinds_on(const Plan& plan) {
  std::string kinds;
  for (const Piece& piece : plan.board.pieces) kinds += (kinds.empty() ? "" : " ") + piece.kind;
  return kinds;
}

double share_covered(const Plan& plan) {
  double area = 0;
  for (const Piece& piece : plan.board.pieces) area += slow_area(*piece.outline);
  return area / (plan.board.land.width * plan.board.land.height);
}

constexpr const char* kChainedTables = R"(steps = [{ place = "first" }]
tables.first = { die = "2d6", rows = [{ rolls = "2", result = "nothing" }, { rolls = "3-6", result = "wood" }, { rolls = 7, result = "second" }, { rolls = "8", result = "roll again" }, { rolls = "9", result = ["hut", "roll again"] }, { rolls = "10+", result = "roll twice" }] }
tables.second = { die = "d66", rows = [{ rolls = "11-36", result = "hut", count = "d3+1" }, { rolls = "41-66", result = "wood" }] })";

TEST(Generator, FollowsRollAgainRollTwiceAndOtherTables) {
  const auto after = [](const std::vector<int>& rolls) {
    Plan plan = begun_from(with_two_kinds(kChainedTables));
    for (const int roll : rolls) {
      while (value_or_fail(next_prompt(plan)).choice() != nullptr) plan = apply_action(plan, NextStep{});
      plan = rolling(plan, roll);
    }
    while (next_prompt(plan) && value_or_fail(next_prompt(plan)).choice() != nullptr)
      plan = apply_action(plan, NextStep{});
    return next_prompt(plan) ? "unfinished" : kinds_on(plan);
  };
  EXPECT_EQ(after({2}), "");
  EXPECT_EQ(after({8}), "unfinished");
  EXPECT_EQ(after({8, 8, 5}), "wood");
  EXPECT_EQ(after({9, 3}), "hut wood");
  EXPECT_EQ(after({12, 4, 7, 41}), "wood wood");
  EXPECT_EQ(after({7, 36, 2}), "hut hut hut");
}

TEST(Generator, RollsSumsAndDigitsWithTheChancesOfRealDice) {
  Tally sums;
  Tally digits;
  const Plan blank = begun_from(with_two_kinds(kChainedTables));
  const Prompt first = value_or_fail(next_prompt(blank));
  const Prompt second = value_or_fail(next_prompt(rolling(blank, 7)));
  for (Seed seed = 0; seed < 4000; ++seed) {
    sums.add(std::to_string(seeded_answer(first, seed, 0).roll));
    digits.add(std::to_string(seeded_answer(second, seed, 0).roll));
  }
  std::map<std::string, double> of_sums;
  std::map<std::string, double> of_digits;
  for (int one = 1; one <= 6; ++one) {
    for (int other = 1; other <= 6; ++other) {
      ++of_sums[std::to_string(one + other)];
      ++of_digits[std::to_string((10 * one) + other)];
    }
  }
  EXPECT_THAT(sums.strays_from(of_sums), IsEmpty());
  EXPECT_THAT(digits.strays_from(of_digits), IsEmpty());
  EXPECT_THROW(apply_action(blank, EnterOwnAnswer{first.key, {.roll = 1, .card = {}, .result = {}, .spot = {}}}),
               ChoiceError);
  EXPECT_THAT(step_view(rolling(rolling(blank, 7), 52)).faces, ElementsAre(5, 2));
}

TEST(Generator, PutsSoManyInEachSquareOfAGridThatFollowsTheTable) {
  const Plan plan = laid_by(
      "table-sizes = \"6x4ft\"\nsquare-size = \"2ft\"\nsteps = [{ place = \"wood\", each = \"square\", count = 2 }]");
  std::map<std::pair<int, int>, int> counts;
  for (const Piece& piece : plan.board.pieces)
    ++counts[{static_cast<int>(piece.centre.x / 24), static_cast<int>(piece.centre.y / 24)}];
  EXPECT_THAT(counts, testing::AllOf(testing::SizeIs(6), testing::Each(testing::Pair(testing::_, 2))));
  EXPECT_EQ(apply_action(plan, ResizeTable{{96, 48}}).board.pieces.size(), 16U);
}

TEST(Generator, CountsByTheLongEdgeAndKeepsToARangeOfSizes) {
  const Plan plan = finish_from_seed(begun_from(R"(name = "Dunes"
table-sizes = "72x48"
kinds = [{ id = "dune", pieces = "hill", sizes = "4x4 to 8x5" }]
steps = [{ place = "dune", count = 2, per = "1ft" }])"));
  EXPECT_EQ(plan.board.pieces.size(), 12U);
  for (const Piece& piece : plan.board.pieces) {
    EXPECT_EQ(piece.name, "Dune");
    EXPECT_TRUE(piece.width <= 8 && piece.depth <= 5 && std::min(piece.width, piece.depth) >= 3.5)
        << piece.width << " by " << piece.depth;
  }
}

TEST(Generator, StopsAtItsShareAndDoesNotStartAgainWhenAPieceIsRemoved) {
  const Plan plan = laid_by(R"(steps = [{ place = "wood", until = "4%" }])");
  const Plan fewer = apply_action(plan, RemovePiece{plan.board.pieces.back().id});
  EXPECT_GE(share_covered(plan), 0.04);
  EXPECT_LT(share_covered(fewer), 0.04);
  EXPECT_FALSE(next_prompt(fewer));
}

TEST(Generator, KeepsEachRuleForWhere) {
  for (Seed seed = 0; seed < seeds(20); ++seed) {
    const Plan plan = laid_by(R"(table-sizes = "60x40"
steps = [{ place = "road" }, { place = "hut", where = { near = "centre", within = 5 } },
  { place = "hut", where = { near = "road", within = 1 } }, { place = "hut", where = { near = "short edge", within = 2 } },
  { place = "hut", where = { in = "bottom left", from-edges = 5 } }, { place = "wood", where = { apart = 8, from-centre = 12 } }])",
                              seed);
    const std::vector<Piece>& pieces = plan.board.pieces;
    ASSERT_EQ(pieces.size(), 5U) << seed;
    EXPECT_LE(distance(pieces[0].centre, {30, 20}), 5);
    EXPECT_LE(gap_to_line(*pieces[1].outline, *plan.board.routes.at(0).points), 1 + 1.5);
    EXPECT_LE(std::min(bounds(*pieces[2].outline).left, 60 - bounds(*pieces[2].outline).right), 2);
    EXPECT_TRUE(pieces[3].centre.x <= 30 && pieces[3].centre.y >= 20);
    EXPECT_TRUE(bounds(*pieces[3].outline).left >= 5 && bounds(*pieces[3].outline).bottom <= 35);
    for (const Piece& hut : pieces_of(plan, "hut")) EXPECT_GE(gap_between(*hut.outline, *pieces[4].outline), 8);
    EXPECT_GE(gap(*pieces[4].outline, Point{30, 20}), 12);
  }
}

TEST(Generator, LeavesOffWhatHasNoRoomAndSaysSo) {
  const Plan plan = laid_by(R"(steps = [{ place = "hut", count = 2, where = { apart = 100 } }])");
  EXPECT_EQ(kinds_on(plan), "hut");
  EXPECT_EQ(plan.log.back()->note, "There is no room for a hut, so it is left off");
}

TEST(Generator, HasPlayersPlaceInTurnAndWarnsOfABrokenRule) {
  Plan plan = begun_from(with_two_kinds(R"(players = ["Ann", "Bob"]
steps = [{ choose = ["wood", "hut"], count = 3, by = "players", where = { in = "own half" } }])"));
  std::vector<std::string> turns;
  for (const Point spot : {Point{10, 10}, Point{10, 40}, Point{30, 40}}) {
    turns.push_back(value_or_fail(next_prompt(plan)).who);
    EXPECT_THAT(plan.broken_rules(), IsEmpty());
    plan = apply_action(plan, ChooseOffer{"hut", spot});
    EXPECT_EQ(plan.board.pieces.back().centre, spot);
  }
  EXPECT_THAT(turns, ElementsAre("Ann", "Bob", "Ann"));
  EXPECT_EQ(plan.broken_rules().at(0).text, "The hut should be in the top half.");
}

TEST(Generator, DealsEachCardOnceAndTheSameInWhateverOrderTheyAreTurned) {
  const Plan dealt = apply_action(begun_from(with_two_kinds(R"(grid = "3x2"
steps = [{ place = "pack", each = "square" }]
decks.pack.rows = [{ cards = "faces of hearts", result = "hut" }, { cards = ["2 to 3 of clubs", "AS"], result = "nothing" }])")),
                                  NextStep{});
  EXPECT_EQ(dealt.cards().size(), 6U);
  const Plan plan = finish_from_seed(dealt);
  std::set<std::string> cards;
  for (const auto& [key, answer] : plan.answers) cards.insert(answer.card ? answer.card->code() : "");
  EXPECT_THAT(cards, ElementsAre("", "2C", "3C", "AS", "JH", "KH", "QH"));
  EXPECT_EQ(kinds_on(plan), "hut hut hut");
  EXPECT_EQ(finish_from_seed(apply_action(dealt, RevealCardOn{at("C2")})).answers, plan.answers);
}

TEST(Generator, TakesStepsNotesAndGroundFromOptionsAndRolledWords) {
  const std::string text = with_two_kinds(R"(options = [{ id = "size", values = ["small", "big"] }]
notes = [{ text = "Big.", when = { size = "big" } }]
steps = [{ roll = "sky" }, { place = "hut", when = { sky = "snow", size = "big" } }]
tables.sky = { die = 6, rows = [{ rolls = "1-5", result = "sun" }, { rolls = 6, result = "snow", ground = "winter", note = "Cold." }] })");
  const Plan snowy = finish_from_seed(rolling(begun_from(text, 1, {{"size", "big"}}), 6));
  EXPECT_EQ(kinds_on(snowy), "hut");
  EXPECT_EQ(snowy.board.ground, "winter");
  EXPECT_THAT(snowy.effects(), ElementsAre("Big.", "Cold."));
  EXPECT_EQ(kinds_on(finish_from_seed(rolling(begun_from(text), 6))), "");
  const Plan sunny = apply_action(snowy, Correct{StepKey("step-1"), {.roll = 2, .card = {}, .result = {}, .spot = {}}});
  EXPECT_EQ(kinds_on(sunny) + sunny.board.ground, "");
}

TEST(Generator, GivesEveryRiverACrossing) {
  EXPECT_EQ(laid_by(R"(steps = [{ place = "river" }])").board.crossings.at(0).kind, "ford");
  const Plan plan = laid_by(R"(steps = [{ place = "river", shape = "across" }, { place = "road", shape = "down" }])");
  ASSERT_EQ(plan.board.crossings.size(), 1U);
  EXPECT_EQ(plan.board.crossings[0].kind, "bridge");
}

TEST(Generator, AMistakeNamesTheLineAndWhatWasExpected) {
  const std::string loop = "steps = [{ place = \"t\" }]\ntables.t = { die = 6, rows = [";
  const std::vector<std::pair<std::string, std::string>> cases{
      {"\nsteps = [{ place = \"wod\" }]",
       "line 5: 'wod' is not a kind, a route, a table or a deck of this file. Did you mean 'wood'?"},
      {"steps = [{ place = \"hut\", cuont = 2 }]", "line 4: 'cuont' is not a key of a step. Did you mean 'count'?"},
      {"[[steps]]\nplace = \"hut\"\nground = \"desert\"",
       "line 6: 'ground' is not a key of a step. It belongs at the top"},
      {"[[steps]]\nplace = \"hut\"\ncount = 2d6", "go in quotes"},
      {"[[steps]]\nplace = “hut”", "Use straight quotes"},
      {"ground\u00A0= \"desert\"", "It has a no-break space"},
      {"```", "Take out the lines of ```"},
      {"ground = \"dessert\"", "Did you mean 'desert'?"},
      {"grid = \"9x2\"", "The limit is 8 × 8."},
      {"grid = \"2x2\"\nsteps = [{ place = \"hut\", each = \"c1\" }]",
       "line 5: C1 is not on the grid, which runs from A1 to B2."},
      {R"(steps = [{ place = "hut", where = { near = "center" } }])", "Did you mean 'centre'?"},
      {"steps = [{ place = \"hut\", count = 101 }]", "from 0 to 100"},
      {"grid = \"8x8\"\nsteps = [{ place = \"hut\", each = \"square\", count = 4 }]",
       "about 256 pieces. The limit is 200."},
      {R"(steps = [{ place = "hut", until = "61%" }])", "The limit is 60%."},
      {R"(steps = [{ place = "nothing", until = "9%" }])", "could never end"},
      {R"(steps = [{ place = "hut", when = { sky = "sun" } }])", "'sky' is neither an option nor a table"},
      {loop + R"({ rolls = "1-5", result = "hut" }] })", "line 5: the table 't' has a gap: no row has a roll of 6."},
      {loop + R"({ rolls = "1-7", result = "hut" }] })", "'1-7' is not a roll of a d6"},
      {loop + R"({ rolls = "1-6", result = "roll again" }] })", "line 5: 't' loops"},
      {loop + R"({ rolls = "1-3", result = "hut" }, { rolls = "4-6", result = "roll twice" }] })", "line 5: 't' loops"},
      {loop + "{ rolls = \"1-6\", result = \"u\" }] }\ntables.u = { die = 2, rows = [{ rolls = \"1-2\", result = \"t\" "
              "}] }",
       "loops"},
      {"steps = [{ place = \"d\" }]\ndecks.d.rows = [{ cards = [\"red\", \"QD\"], result = \"hut\" }]",
       "Q♦ is in the deck twice."},
      {"system = \"bolt-action\"", "these are house rules"},
      {"", "needs at least one step"}};
  for (const std::pair<std::string, std::string>& each : cases) {
    EXPECT_THAT(error_message_of<FileError>([&each] { begun_from(with_two_kinds(each.first)); }),
                testing::AllOf(testing::StartsWith("trial.toml, line "), HasSubstr(each.second)));
  }
}

TEST(Generator, APlanCarriesItEvenWhereItHasTheNameOfABuiltInOne) {
  const Plan plan = finish_from_seed(begun_from(renamed_generator(with_two_kinds(kChainedTables), "Skirmish")));
  EXPECT_EQ(plan.info().id, "skirmish-own");
  EXPECT_TRUE(read_plan(write_plan(plan), "plan") == plan);
}

TEST(Generator, GivesNoTwoKindsTheSameMarking) {
  std::string text = "name = \"Many\"\nsteps = [{ place = \"k0\" }]\n";
  for (int kind = 0; kind < 30; ++kind)
    text += "[[kinds]]\npieces = \"copse\"\nid = \"k" + std::to_string(kind) + "\"\n";
  std::set<std::pair<Hatch, Edging>> markings;
  const Plan plan = begun_from(text);
  for (const TerrainKind& kind : plan.rules().kinds) {
    if (const std::optional<Marking> marking = kind.marking) markings.emplace(marking->hatch, marking->border);
  }
  EXPECT_EQ(markings.size(), 30U);
}

TEST(Generator, ACollectionWithItsKindsIsKeptUnderAnyOtherRuleSet) {
  const Collection collection{
      {{"Vent", "lava-field", 2, 4, 3}, {"Bog", "marsh", 1, 6, 4}, {"Hut", "structure", 1, 4, 4}}, {}};
  EXPECT_TRUE(read_saved_collection(collection_csv(collection), plunder_rules()) == collection);
}

TEST(RandomGenerators, EachFinishesSavesOpensAgainAndUndoesToNothing) {
  for (Seed seed = 0; seed < seeds(150); ++seed) {
    Chance chance(seed, "generator");
    const std::string text = random_generator(chance);
    SCOPED_TRACE(text);
    const Plan blank = begun_from(text, seed);
    Plan plan = finish_from_seed(blank);
    ASSERT_THAT(layout_faults(plan.board), IsEmpty());
    ASSERT_TRUE(read_plan(write_plan(plan), "plan") == plan);
    ASSERT_NO_THROW(board_json(balanced(plan)));
    while (can_undo_step(plan)) plan = undo_last_step(std::move(plan));
    ASSERT_TRUE(plan == blank);
  }
}

TEST(RandomGenerators, AnyRunOfActionsLeavesAPlanThatOpensAndFinishes) {
  for (Seed seed = 1000; seed < 1000 + seeds(120); ++seed) {
    Chance chance(seed, "generator");
    const std::string text = random_generator(chance);
    SCOPED_TRACE(text);
    Plan plan = begun_from(text, seed);
    for (int action = 0; action < 30; ++action) {
      error_message_of<ChoiceError>([&] { plan = apply_action(plan, random_table_action(plan, chance)); });
      step_view(plan);
    }
    ASSERT_TRUE(read_plan(write_plan(plan), "plan") == plan) << seed;
    ASSERT_FALSE(next_prompt(finish_from_seed(plan)));
  }
}

/// Tries a line between each of 48 points on one edge and each on the opposite one, against every side of every piece.
bool has_clear_lane(const Board& board) {
  const auto is_blocked = [&board](Point from, Point to) {
    return std::ranges::any_of(board.pieces, [&](const Piece& piece) {
      const Polygon& outline = *piece.outline;
      for (std::size_t side = 0; piece.blocks_sight && side < outline.size(); ++side) {
        if (intersection(from, to, outline[side], outline[(side + 1) % outline.size()])) return true;
      }
      return false;
    });
  };
  const TableSize land = board.land;
  for (int one = 0; one < 48; ++one) {
    for (int other = 0; other < 48; ++other) {
      const Point shares{(one + 0.5) / 48, (other + 0.5) / 48};
      if (!is_blocked(rounded(Point{shares.x * land.width, 0}), rounded(Point{shares.y * land.width, land.height})) ||
          !is_blocked(rounded(Point{0, shares.x * land.height}), rounded(Point{land.width, shares.y * land.height})))
        return true;
    }
  }
  return false;
}

TEST(Skirmish, HasACentrepieceSomethingInEachQuarterAQuarterCoveredAndNoLane) {
  for (const TableSize table : {TableSize{30, 22}, TableSize{36, 36}, TableSize{48, 48}}) {
    for (Seed seed = 0; seed < seeds(12); ++seed) {
      const Plan plan = played_out("skirmish", seed, {}, table);
      std::set<std::pair<bool, bool>> quarters;
      for (const Piece& piece : std::span(plan.board.pieces).subspan(1))
        quarters.emplace(piece.centre.x < table.width / 2, piece.centre.y < table.height / 2);
      EXPECT_LE(distance(plan.board.pieces.at(0).centre, table.box().centre()), 2);
      EXPECT_EQ(quarters.size(), 4U);
      EXPECT_GE(share_covered(plan), 0.249);
      EXPECT_FALSE(has_clear_lane(plan.board)) << seed << " on " << table.width;
    }
  }
}

TEST(OpenBattle, HasAHillAWoodASettlementAndRoomToDeploy) {
  for (const TableSize table : {TableSize{60, 44}, TableSize{72, 48}}) {
    for (Seed seed = 0; seed < seeds(40); ++seed) {
      const Plan plan = balanced(played_out("open-battle", seed, {}, table));
      EXPECT_THAT(kinds_on(plan),
                  testing::AllOf(HasSubstr("hill"), HasSubstr("wood"), testing::ContainsRegex("farm|hamlet")))
          << seed;
      for (const Piece& piece : plan.board.pieces) {
        const Box box = bounds(*piece.outline);
        EXPECT_GE(std::min(box.top, table.height - box.bottom), piece.kind == "hill" ? 3 : 8) << seed;
      }
    }
  }
}

}  // namespace
}  // namespace terrain::test
