#include <gmock/gmock.h>

#include "core/analysis/sides/side_words.h"
#include "core/play/advice/status.h"
#include "tests/support/boards.h"

namespace terrain::test {
namespace {

using testing::DoubleNear;
using testing::ElementsAre;

Comparison comparison_of(const Plan& plan, SideMeasure measure) {
  const Sides sides = value_or_fail(sides_of(plan));
  return *std::ranges::find(sides.comparisons, measure, &Comparison::measure);
}

Plan bare_table() { return typed("- - - - -\n- - - - -\n- - - - -\n- - - - -"); }

Plan with_objectives_at(const Plan& plan, const Polyline& places) {
  return apply_action(
      plan, SetMarkers{plan.board.zones, mapped(places, [](Point place) { return Objective{"Prize", place}; })});
}

TEST(Sides, OfABareOrASymmetricTableAreTheSame) {
  EXPECT_EQ(headline(value_or_fail(sides_of(bare_table()))), "The table favours neither side");
  for (Seed seed = 0; seed < seeds(40); ++seed) {
    const Plan plan = dealt(seed, {{"symmetric", "yes"}, {"deployment", "long-edges"}, {"objectives", "3"}});
    for (const Comparison& each : value_or_fail(sides_of(plan)).comparisons)
      EXPECT_NEAR(each.lead, 0, 0.15) << seed << id_of(each.measure);
  }
}

TEST(Sides, ChangePlacesInAMirror) {
  for (Seed seed = 0; seed < seeds(40); ++seed) {
    const Plan plan = dealt(seed);
    const Plan flipped = apply_action(plan, MirrorBoard{{.left_right = true, .top_bottom = true}});
    for (const Comparison& each : value_or_fail(sides_of(plan)).comparisons)
      EXPECT_NEAR(comparison_of(flipped, each.measure).lead, -each.lead, 0.1) << seed << id_of(each.measure);
  }
}

TEST(Sides, PairTheWalksToObjectivesNearestWithNearest) {
  EXPECT_TRUE(comparison_of(with_objectives_at(bare_table(), {{10, 12}, {38, 24}}), SideMeasure::Objectives).is_even());
  EXPECT_TRUE(comparison_of(with_objectives_at(bare_table(), {{24.5, 16.6}}), SideMeasure::Objectives).is_even());
  const Plan near_top = with_objectives_at(bare_table(), {{10.5, 12.5}, {38.5, 18.5}});
  EXPECT_THAT(comparison_of(near_top, SideMeasure::Objectives).values,
              ElementsAre(DoubleNear(3.5, 0.01), DoubleNear(8.5, 0.01)));
  EXPECT_EQ(verdict_text(value_or_fail(sides_of(near_top)), {}),
            "The table favours the top side. That side walks 4″ to an objective, where the other walks 8″.");
}

TEST(Sides, AreEvenInCoverWithinEightPointsOrWhereNeitherHasTwice) {
  EXPECT_LE(cover_lead({0.079, 0}), 1);
  EXPECT_GT(cover_lead({0.081, 0}), 1);
  EXPECT_LE(cover_lead({0.39, 0.2}), 1);
  EXPECT_LT(cover_lead({0.2, 0.41}), -1);
}

TEST(Sides, AreUnevenWithTwoBuildingsToNoneOrThreeMore) {
  const auto is_even = [](std::string_view grid) {
    return comparison_of(typed(grid), SideMeasure::Buildings).is_even();
  };
  EXPECT_TRUE(is_even("House - - - -\n- - - - -\n- - - - -\n- - - - -"));
  EXPECT_FALSE(is_even("House - - - House\n- - - - -\n- - - - -\n- - - - -"));
  EXPECT_TRUE(is_even("House - House - House\n- - - - -\n- - - - -\n- - House - -"));
  EXPECT_FALSE(is_even("House Ledges House - House\n- - - - -\n- - - - -\n- - House - -"));
}

TEST(Sides, AreHiddenByTheirOwnTerrainAndOverlookFromTheirOwnHills) {
  const Comparison hiding =
      comparison_of(typed("- - - - -\nChurch Church Church Church Church\n- - - - -\n- - - - -"), SideMeasure::Hiding);
  EXPECT_GT(hiding.lead, 1);
  const Comparison high = comparison_of(typed("- - - - -\n- - - - -\n- - - - -\nE E E E E"), SideMeasure::HighGround);
  EXPECT_EQ(high.values[0], 0);
  EXPECT_LT(high.lead, -1);
}

TEST(Sides, AreTheZonesSoLeftAgainstRightCountsOnlyFromTheShortEdges) {
  const Plan plan = typed("House - - - -\n- - - - -\n- - - - -\nHouse - - - -");
  EXPECT_FALSE(is_unfair(plan));
  const Plan sideways = apply_action(plan, SetOption{"deployment", "short-edges"});
  EXPECT_EQ(headline(value_or_fail(sides_of(sideways))), "The table favours Side A");
}

TEST(Sides, CountTheObjectivesOnEachBankButNotOneAtACrossing) {
  Plan plan = dealt(1, {{"river", "east-west"}, {"road", "none"}});
  plan.board.objectives = {
      {"A", {8, 12}}, {"B", {40, 12}}, {"C", value_or_fail(plan.board.nearest_route_point({24, 18}, kRiver))}};
  EXPECT_THAT(comparison_of(plan, SideMeasure::Banks).values, ElementsAre(DoubleNear(2, 0.01), 0));
}

TEST(Sides, AreUnevenWhereSmallLeadsAllLieOneWay) {
  int by_sum_alone = 0;
  for (Seed seed = 0; seed < 100; ++seed) {
    const Sides sides = value_or_fail(sides_of(dealt(seed, no_routes())));
    const auto lead_in = [&sides](SideMeasure measure) { return sides.find(measure)->lead; };
    // The weights are those of the manual.
    const double sum = (0.1 * (lead_in(SideMeasure::Ground) + lead_in(SideMeasure::Buildings))) +
                       (0.25 * lead_in(SideMeasure::StartingCover)) + (0.35 * lead_in(SideMeasure::Hiding)) +
                       (0.55 * lead_in(SideMeasure::HighGround)) + (1.1 * lead_in(SideMeasure::Terrain));
    EXPECT_NEAR(lead_in(SideMeasure::Together), sum, 1e-9) << seed;
    if (std::abs(sum) <= 1) continue;
    EXPECT_EQ(sides.favoured(), sum > 0 ? 0 : 1) << seed;
    if (std::ranges::count(sides.comparisons, false, &Comparison::is_even) > 1) continue;
    ++by_sum_alone;
    EXPECT_THAT(reason_text(sides, Unit{}), testing::HasSubstr("several small leads")) << seed;
  }
  EXPECT_GT(by_sum_alone, 0);
}

TEST(Sides, OfARaidAreComparedWithNoVerdictAndKeepingItHolds) {
  const Plan lopsided = typed("House House House - -\n- - - - -\n- - - - -\n- - - - -");
  for (const Action& raid : std::vector<Action>{IgnoreFinding{"one-sided"}, SetOption{"deployment", "centre"},
                                                SetOption{"deployment", "landing"}}) {
    const Plan plan = apply_action(lopsided, raid);
    const Sides sides = value_or_fail(sides_of(plan));
    EXPECT_FALSE(std::ranges::all_of(sides.comparisons, &Comparison::is_even));
    EXPECT_EQ(sides.favoured(), std::nullopt);
    EXPECT_TRUE(apply_actions(plan, {KeepUnbalanced{}, FillSquare{at("A1"), {}}}).kept);
  }
  EXPECT_FALSE(apply_actions(lopsided, {KeepUnbalanced{}, FillSquare{at("A1"), {}}}).kept);
  EXPECT_EQ(sides_of(played_out("age-of-sail", 1)), std::nullopt);
}

}  // namespace
}  // namespace terrain::test
