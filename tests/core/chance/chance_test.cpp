#include <gmock/gmock.h>

#include "core/chance/prompt.h"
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
    EXPECT_EQ(plan.facts, (ByKey<std::string>{{"road", pinned.road}, {"river", pinned.river}}));
    EXPECT_EQ(codes(plan), pinned.grid);
  }
}

TEST(Seeds, GiveTheSameCardsAndDiceOnEveryTableAndWithAnyRoutes) {
  for (Seed seed = 0; seed < 20; ++seed) {
    EXPECT_EQ(codes(dealt(seed, both_routes(), {72, 48})), codes(dealt(seed, no_routes()))) << seed;
  }
}

TEST(Deal, GivesACardFromThoseLeftWhenASquaresOwnIsUsedUp) {
  const std::vector<Card> deck = plunder_rules().deck.cards();
  Prompt prompt;
  prompt.key = "card/A1";
  prompt.ask = TurnCard{"deal/top", 0, deck, {}};
  const Card own = present(seeded_answer(prompt, 5, 0).card);
  const Card last = deck.front() == own ? deck.back() : deck.front();
  std::vector<Card> turned = deck;
  std::erase(turned, last);
  prompt.ask = TurnCard{"deal/top", 0, deck, turned};
  EXPECT_EQ(seeded_answer(prompt, 5, 0).card, last);
}

}  // namespace
}  // namespace terrain::test
