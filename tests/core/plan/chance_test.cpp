#include <gmock/gmock.h>

#include "core/plan/prompt.h"
#include "core/play/actions.h"
#include "tests/support/boards.h"

namespace terrain::test {
namespace {

// These boards come from a separate implementation, in another language, of the method in docs/architecture.md.
TEST(Seeds, GiveTheSameBoardsInEveryRelease) {
  struct Pinned {
    Seed seed;
    const char* road;
    const char* river;
    const char* grid;
  };
  const std::vector<Pinned> boards{
      {0U, "crossroads", "none", "E+R/C - HC R/C - - R/N - LS S R/C E+R/C - - LS - S C S -"},
      {36U, "dead-end", "confluence", "- R/C - C C C - C - HC - C - - HC E+R/C HC HC - S"},
      {1720U, "none", "none", "- C - C C R/N - E+C HC - C HC - HC - - HC HC - R/N"},
      {4294967295U, "l-shaped", "none", "- C - R/N - HC - R/N C S - C - S R/C R/N S HC - -"},
  };
  for (const Pinned& pinned : boards) {
    const Plan plan = dealt(pinned.seed);
    EXPECT_EQ(plan.facts, (ByName<FactValue>{{"road", pinned.road}, {"river", pinned.river}}));
    EXPECT_EQ(codes(plan), pinned.grid);
  }
}

// So do these.
TEST(Seeds, GiveTheSameCardsAndDiceInTheOtherRuleSets) {
  struct Pinned {
    Seed seed;
    const char* hand;
    const char* road_and_first_row;
    const char* first_tiles;
    const char* wind_sea_and_hit;
  };
  const std::vector<Pinned> boards{
      {0U, "9C 8C 4D", "2 - - rough-field ruin rough-field -", "village-small/180 enclosed-field-medium/90 open-5/0",
       "53 fair 9C"},
      {1720U, "4S 7D JokerH", "4 - tall-house - fenced-orchard walled-field -",
       "open-5/90 difficult-hill-medium/180 gentle-hill-large/0", "165 fair 9D"},
      {4294967295U, "9S JS 8H", "1 - rough-field - house rough-field -", "wood-small/90 open-2/0 gentle-hill-large/180",
       "222 fair KS"},
  };
  for (const Pinned& pinned : boards) {
    const auto card = [](const Plan& plan, const char* key) {
      return value_or_fail(plan.answers.at(StepKey(key)).card).code();
    };
    const Plan attack = played_out("attackers-choice", pinned.seed);
    EXPECT_EQ(card(attack, "draw/1") + " " + card(attack, "draw/2") + " " + card(attack, "draw/3"), pinned.hand);
    const Plan bolt = played_out("bolt-action", pinned.seed);
    EXPECT_THAT(std::string(bolt.fact("road")) + " " + codes(bolt), testing::StartsWith(pinned.road_and_first_row));
    const std::map<StepKey, Answer> tiles = played_out("terrain-cards", pinned.seed).answers;
    EXPECT_EQ(tiles.at(StepKey("card/A1")).result + " " + tiles.at(StepKey("card/B1")).result + " " +
                  tiles.at(StepKey("card/C1")).result,
              pinned.first_tiles);
    const Plan sail = apply_action(played_out("age-of-sail", pinned.seed), DrawInGame{StepKey("damage/1/1")});
    EXPECT_EQ(fact_text(sail.facts.at("wind")) + " " + sail.answers.at(StepKey("sea")).result + " " +
                  card(sail, "damage/1/1"),
              pinned.wind_sea_and_hit);
  }
}

TEST(Seeds, GiveTheSameCardsAndDiceOnEveryTableAndWithAnyRoutes) {
  for (Seed seed = 0; seed < 20; ++seed) {
    EXPECT_EQ(codes(dealt(seed, both_routes(), {72, 48})), codes(dealt(seed, no_routes()))) << seed;
  }
}

TEST(Deal, GivesACardFromThoseLeftWhenASquaresOwnIsUsedUp) {
  const std::vector<Card> deck = plunder_rules().deck().cards();
  Prompt prompt;
  prompt.key = StepKey("card/A1");
  prompt.ask = RevealCard{StepKey("deal/top"), 0, deck, {}, false, {}};
  const Card own = value_or_fail(seeded_answer(prompt, 5, 0).card);
  const Card last = deck.front() == own ? deck.back() : deck.front();
  std::vector<Card> turned = deck;
  std::erase(turned, last);
  prompt.ask = RevealCard{StepKey("deal/top"), 0, deck, turned, false, {}};
  EXPECT_EQ(seeded_answer(prompt, 5, 0).card, last);
}

}  // namespace
}  // namespace terrain::test
