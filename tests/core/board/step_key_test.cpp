#include "core/board/step_key.h"

#include <gmock/gmock.h>

#include "tests/support/boards.h"

namespace terrain::test {
namespace {

constexpr Grid kSixByFour{Grid::Type::Squares, 6, 4};

std::string mirrored_text(std::string_view text, Mirror mirror) {
  return StepKey(text).mirrored(kSixByFour, mirror).text();
}

TEST(StepKey, IsWrittenAsFilesAndSeedsHaveIt) {
  EXPECT_EQ(StepKey("entrance", at("D3"), std::size_t{2}).text(), "entrance/D3/2");
  EXPECT_EQ(StepKey("roadside", at("B2"), RoadSide::Left).text(), "roadside/B2/left");
  EXPECT_EQ(StepKey("crossing", GridColumn{2}).text(), "crossing/C");
  EXPECT_EQ(StepKey("deal", Half::Bottom).text(), "deal/bottom");
  EXPECT_EQ(StepKey("entrance/D3/2").square(), at("D3"));
  EXPECT_FALSE(StepKey("draw/D31").square());
  EXPECT_TRUE(StepKey("swap/1").is_within(StepKey("swap")));
  EXPECT_FALSE(StepKey("garden-side/A1").is_within(StepKey("garden")));
}

TEST(StepKey, SortsAsItsText) {
  const std::vector<std::string> texts{"",
                                       "card/A1",
                                       "card/A10",
                                       "garden",
                                       "garden-side/A1",
                                       "garden/A1",
                                       "roadside/B2/left",
                                       "roadside/B2/left/2",
                                       "roadside/B2/right",
                                       "é"};
  for (const std::string& one : texts) {
    for (const std::string& other : texts)
      EXPECT_EQ(StepKey(one) <=> StepKey(other), one <=> other) << one << ' ' << other;
  }
}

TEST(StepKey, MirrorsSquaresColumnsHalvesAndTheSidesOfARoad) {
  EXPECT_EQ(mirrored_text("roadside/B2/left", {true, false}), "roadside/E2/right");
  EXPECT_EQ(mirrored_text("roadside/B2/left", {true, true}), "roadside/E3/left");
  EXPECT_EQ(mirrored_text("crossing/A", {true, false}), "crossing/F");
  EXPECT_EQ(mirrored_text("crossing/2", {true, true}), "crossing/2");
  EXPECT_EQ(mirrored_text("deal/top", {false, true}), "deal/bottom");
}

}  // namespace
}  // namespace terrain::test
