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

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

ByName<std::string> coast(int islands, int shoals, int sandbars) {
  return {
      {"islands", std::to_string(islands)}, {"shoals", std::to_string(shoals)}, {"sandbars", std::to_string(sandbars)}};
}

TEST(Sail, AnyWindIsAsLikelyAsAnyOtherAndOneSeaInSixIsHeavy) {
  Tally winds;
  Tally seas;
  std::set<Degrees> bearings;
  for (Seed seed = 0; seed < 6000; ++seed) {
    const Plan plan = played_out("age-of-sail", seed);
    bearings.insert(value_or_fail(plan.board.wind));
    winds.add(std::to_string(static_cast<int>(value_or_fail(plan.board.wind)) / 90));
    seas.add(fact_text(plan.facts.at("heavy-seas")));
  }
  EXPECT_EQ(bearings.size(), 360U);
  EXPECT_THAT(winds.strays_from({{"0", 1}, {"1", 1}, {"2", 1}, {"3", 1}}), IsEmpty());
  EXPECT_THAT(seas.strays_from({{"true", 1}, {"false", 5}}), IsEmpty());
}

TEST(Sail, TheWindIsNamedByTheNearestOfSixteenPointsToWhereItComesFrom) {
  for (const auto& [bearing, words] : std::map<int, std::string>{{11, "from the S, "},
                                                                 {12, "from the SSW, "},
                                                                 {250, "from the ENE, "},
                                                                 {349, "from the S, "},
                                                                 {360, "from the S, and blows towards 0°"}}) {
    const Plan plan = rolling(rolling(started("age-of-sail", 1), bearing), 1);
    EXPECT_THAT(plan.effects(), ElementsAre(HasSubstr(words), HasSubstr("Heavy seas shorten")));
  }
}

TEST(Sail, TheDamageDeckGivesEachOfItsCardsOnceUntilItIsShuffled) {
  Plan plan = played_out("age-of-sail", 4);
  std::set<std::string> seen;
  const std::map<Suit, std::string> strikes{
      {Suit::Diamonds, "command"}, {Suit::Spades, "gun decks"}, {Suit::Clubs, "rigging"}, {Suit::Hearts, "hull"}};
  while (in_play(plan).front().reveals_card()) {
    plan = apply_action(plan, DrawInGame{in_play(plan).front().key});
    const Card card = value_or_fail(plan.log.back()->card);
    EXPECT_TRUE(seen.insert(card.code()).second);
    EXPECT_THAT(plan.log.back()->note, HasSubstr(card.is_joker() ? "near disaster" : strikes.at(card.suit)));
  }
  EXPECT_EQ(seen.size(), 54U);
  EXPECT_TRUE(is_worth_saving(plan));
  EXPECT_FALSE(has_edits(plan));
  const std::vector<Card> first_time = plan.hand();
  EXPECT_EQ(apply_action(plan, ResizeTable{{96, 48}}).hand(), first_time);

  plan = apply_action(plan, DrawInGame{in_play(plan).front().key});
  EXPECT_THAT(plan.hand(), IsEmpty());
  for (int hit = 0; hit < 54; ++hit) plan = apply_action(plan, DrawInGame{in_play(plan).front().key});
  EXPECT_NE(plan.hand(), first_time);
}

std::vector<std::string> sea_faults(const Plan& plan) {
  const TableSize table = plan.board.land;
  std::vector<std::string> faults = faults_of(plan);
  double land = 0;
  for (const Piece& piece : plan.board.pieces) {
    const Box box = bounds(*piece.outline);
    const Inches offing = table.width >= table.height ? std::min(box.top, table.height - box.bottom)
                                                      : std::min(box.left, table.width - box.right);
    if (offing < 8 - 1e-9) faults.emplace_back("too near a long edge");
    if (piece.depth < 4 || across(piece) > 12) faults.emplace_back("the wrong size");
    for (const Piece& other : plan.board.pieces) {
      if (other.id < piece.id && distance(other.centre, piece.centre) < 19 &&
          gap_between(*piece.outline, *other.outline) < 6)
        faults.emplace_back("too near another");
    }
    land += slow_area(*piece.outline);
  }
  if (land > table.width * table.height / 4) faults.emplace_back("too little water");
  if (std::abs(share_of(Half::Top, plan) + share_of(Half::Bottom, plan) -
               (2 - (2 * land / table.width / table.height))) > 1e-6)
    faults.emplace_back("the shares are wrong");
  return faults;
}

TEST(Sail, IslandsKeepTheirDistancesOnEveryTable) {
  for (const TableSize table :
       {TableSize{72, 48}, TableSize{48, 36}, TableSize{48, 48}, TableSize{96, 48}, TableSize{36, 60}}) {
    for (Seed seed = 0; seed < seeds(1000); ++seed) {
      const Plan plan = played_out("age-of-sail", seed, coast(2, 4, 0), table);
      ASSERT_EQ(pieces_of(plan, "island").size(), 2U);
      ASSERT_EQ(pieces_of(plan, "shoal").size(), 4U);
      ASSERT_THAT(sea_faults(plan), IsEmpty()) << seed << " on " << table.width;
    }
  }
}

TEST(Sail, TheMostPiecesShrinkUntilAllFit) {
  for (Seed seed = 0; seed < seeds(300); ++seed) {
    const Plan plan = played_out("age-of-sail", seed, coast(6, 6, 6));
    ASSERT_EQ(plan.board.pieces.size(), 18U);
    ASSERT_THAT(sea_faults(plan), IsEmpty()) << seed;
  }
}

TEST(Sail, TooManyAreRefusedWithHowManyFitAndThatManyDo) {
  const TableSize table{48, 36};
  EXPECT_THAT(error_message_of<ChoiceError>([&] { started("age-of-sail", 1, coast(6, 6, 0), table); }),
              HasSubstr("Only 10 of those 12"));
  for (Seed seed = 0; seed < seeds(100); ++seed)
    ASSERT_THAT(sea_faults(played_out("age-of-sail", seed, coast(6, 4, 0), table)), IsEmpty()) << seed;
}

TEST(Sail, APieceMovedTooCloseIsNamed) {
  const Plan plan = played_out("age-of-sail", 1, coast(1, 0, 0));
  const Plan moved = apply_action(plan, moving(plan, plan.board.pieces.at(0).id, {30, 6}));
  ASSERT_EQ(moved.broken_rules().size(), 1U);
  EXPECT_THAT(moved.broken_rules()[0].text, HasSubstr("8″ or more from the long edges"));
}

TEST(Sail, ZonesLieOnTheWaterAndGiveBothFleetsRoom) {
  for (const std::string deployment : {"long-edges", "short-edges", "corners"}) {
    for (Seed seed = 0; seed < 12; ++seed) {
      const Board board = played_out("age-of-sail", seed, {{"coast", "roll"}, {"deployment", deployment}}).board;
      const Polygon sea = value_or_fail(board.shore()).sea();
      std::vector<double> areas;
      for (const Zone& zone : board.zones) {
        for (const Point corner : board.outline_of(zone))
          EXPECT_LT(gap_to_point(sea, corner), 0.05) << deployment << seed;
        areas.push_back(slow_area(board.outline_of(zone)));
      }
      EXPECT_NEAR(areas.at(0) / areas.at(1), 1, 0.2) << deployment << seed;
    }
  }
}

}  // namespace
}  // namespace terrain::test
