#include "core/geometry/polygon.h"

#include <gmock/gmock.h>

#include "core/base/errors.h"
#include "core/placement/placer/outline.h"
#include "core/rules/lengths.h"
#include "tests/support/boards.h"
#include "tests/support/slow_geometry.h"

namespace terrain::test {
namespace {

Polygon random_outline(Chance& chance) {
  const auto shape = static_cast<Shape>(chance.from(0, 2));
  const Polygon outline = outline_of(shape, chance.between(1, 8), chance.between(1, 8), chance.bits());
  return moved(turned(outline, chance.between(0, 360)), {chance.between(0, 10), chance.between(0, 10)});
}

TEST(Geometry, AgreesWithBoostOnWhatIsWithinReach) {
  Chance chance(1, "geometry");
  for (Seed run = 0; run < seeds(4000); ++run) {
    const Polygon a = random_outline(chance);
    const Polygon b = random_outline(chance);
    const Point point{chance.between(0, 10), chance.between(0, 10)};
    const Inches reach = chance.between(0.01, 2);
    ASSERT_EQ(within_reach(a, b, reach), gap_between(a, b) < reach) << run;
    ASSERT_EQ(within_reach(a, point, reach), gap_to_point(a, point) < reach) << run;
    ASSERT_EQ(inside(a, point), gap_to_point(a, point) == 0) << run;
    ASSERT_NEAR(distance(nearest_on_line(a, point), point), line_gap_to_point(a, point), 1e-9) << run;
  }
}

TEST(Geometry, CutsALineIntoItsPartsInABox) {
  const std::vector<Polyline> parts = clipped(Polyline{{-1, 1}, {2, 1}, {6, 1}, {6, 3}, {2, 3}}, {0, 0, 4, 4});
  ASSERT_EQ(parts.size(), 2U);
  EXPECT_DOUBLE_EQ(line_length(parts[0]), 4);
  EXPECT_DOUBLE_EQ(line_length(parts[1]), 2);
}

TEST(Geometry, MeasuresAnglesClockwiseFromNorthWithYDownwards) {
  EXPECT_DOUBLE_EQ(bearing({0, -1}), 0);
  EXPECT_DOUBLE_EQ(bearing({1, 0}), 90);
  EXPECT_DOUBLE_EQ(bearing({-1, 0}), 270);
  EXPECT_EQ(rounded(turned(Point{0, -1}, 90)), (Point{1, 0}));
  EXPECT_DOUBLE_EQ(whole_degrees(359.7), 0);
  EXPECT_DOUBLE_EQ(turn_between(350, 10), 20);
}

TEST(TableSize, IsReadAsPeopleWriteIt) {
  for (const char* text :
       {"72x48", "72X48", "72 x 48", "72×48", "6x4ft", "6'x4'", "6 x 4 ft", "6′ × 4′", "72\" by 48\""})
    EXPECT_EQ(parse_table(text), (TableSize{72, 48})) << text;
  for (const char* text : {"180x120cm", "1.8x1.2m", "1,8 x 1,2 m", "180cm x 120", "1800x1200 MM"})
    EXPECT_EQ(parse_table(text), (TableSize{70.87, 47.24})) << text;
  for (const char* text : {"72", "72x", "axb", "72x48x2", "nanx48", "6x4 yards"}) {
    EXPECT_THAT(error_message_of<ChoiceError>([text] { parse_table(text); }), testing::HasSubstr("such as 48x36"))
        << text;
  }
}

}  // namespace
}  // namespace terrain::test
