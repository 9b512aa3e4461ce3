#include <gmock/gmock.h>

#include "tests/app/program.h"
#include "tests/app/window/player.h"
#include "tests/support/procedure.h"

namespace terrain::test {
namespace {

class ByTheSea : public Player {
 protected:
  void choose_option(const QString& option, const QString& value) {
    choose_from_menus({"Edit", "Options", option, value});
  }
  [[nodiscard]] Shore shore() const { return value_or_fail(plan().board.shore()); }

  void finish_bay(const QString& edge) {
    type_seed(36);
    choose_option("Coast", "Bay");
    choose_option("The sea", edge);
    press("F Ctrl+Return");
  }
};

TEST_F(ByTheSea, ASupplyRaidIsSetUpFromAFreshStartAndItsSheetLaysTheShore) {
  type_seed(36);
  choose_option("Scenario", "Supply raid");
  EXPECT_TRUE(plan().log.empty());
  press("F Ctrl+Return");
  keep_sides();
  EXPECT_EQ(pieces_of(plan(), "dock").size(), 2U);
  EXPECT_THAT(words_on_show(), testing::HasSubstr("Ready to play"));
  export_as("Set-up sheet", "raid.pdf");
  const std::string sheet = shell(scratch(), "pdftotext raid.pdf -").out;
  for (const char* words : {"Shore, by its water’s edge: starts as rock", "turns to quay", "2 docks", "from the shore",
                            "The wind is from the"})
    EXPECT_THAT(sheet, testing::HasSubstr(words));
}

TEST_F(ByTheSea, TheShoreIsShapedByMouseAndByKeyboardAndUndone) {
  finish_bay("Left");
  const Plan before = plan();
  // A boat, a river's mouth or a label would take the press, so it is made where the shore is emptiest.
  const auto room_at = [&](Inches along) {
    Inches room = 99;
    for (const Piece& piece : before.board.pieces)
      room = std::min(room, distance(piece.centre, shore().waterline_at(along)));
    for (const Route& route : before.board.routes)
      room = std::min(room, distance(nearest_on_line(*route.points, {0, along}), {0, along}));
    return room;
  };
  const Inches emptiest = std::ranges::max({8.0, 12.0, 16.0, 20.0, 24.0, 28.0}, {}, room_at);
  const Point held = shore().waterline_at(emptiest);
  drag(held, held - Point{3, 0});
  EXPECT_NEAR(shore().waterline_at(emptiest).x, held.x - 3, 0.3);
  press("Ctrl+Z");
  EXPECT_EQ(plan(), before);
  press("G", static_cast<int>(plan().board.routes.size()) + 1);
  EXPECT_EQ(reading("edit-title"), "The shore");
  const Inches water = shore().water_at(22.5);
  press("Down Shift+Left Shift+Left Ctrl+L");
  EXPECT_NEAR(shore().water_at(22.5), water - 1, 0.03);
  EXPECT_TRUE(value_or_fail(plan().board.coast).locked);
  press("Return");
  answering([] { choose("A headland"); }, {pressing("Change it anyway")});
  EXPECT_EQ(plan().fact("coast"), "headland");
  EXPECT_EQ(codes(plan()), codes(before));
}

TEST_F(ByTheSea, ABoatIsDraggedFromThePaletteIntoASeaAtTheTop) {
  finish_bay("Top");
  press("I");
  const std::size_t boats = pieces_of(plan(), "boat").size();
  drag_tile("Canoe", {16, -9});
  ASSERT_EQ(pieces_of(plan(), "boat").size(), boats + 1);
  EXPECT_LT(pieces_of(plan(), "boat").back().centre.y, 0);
  EXPECT_THAT(faults_of(plan()), testing::IsEmpty());
}

TEST_F(ByTheSea, ZonesAndObjectivesAreDragged) {
  choose_from_menus({"File", "Empty board"});
  choose_option("Deployment", "Long edges");
  choose_option("Objectives", "1");
  drag({5, 9}, {5, 12});
  EXPECT_EQ(plan().board.zones.at(0).depth, 12);
  drag(plan().board.objectives.at(0).at, {40, 20});
  EXPECT_LT(distance(plan().board.objectives.at(0).at, {40, 20}), 0.2);
  answering([this] { choose_option("Deployment", "Centre"); }, {pressing("Change it anyway")});
  const Box disc = bounds(plan().board.zones.at(0).outline);
  drag({disc.left, 18}, {disc.left - 4, 18});
  EXPECT_NEAR(bounds(plan().board.zones.at(0).outline).left, disc.left - 4, 0.2);
}

TEST_F(ByTheSea, DeleteOnTheShoreTakesTheCoastAwayWithTheScenarioThatNeedsIt) {
  choose_option("Scenario", "Supply raid");
  press("F");
  const Plan before = plan();
  press("G", static_cast<int>(plan().board.routes.size()) + 1);
  press("Delete");
  EXPECT_FALSE(plan().board.coast.has_value());
  EXPECT_EQ(plan().option("scenario"), "any");
  press("Ctrl+Z");
  EXPECT_EQ(plan(), before);
}

TEST_F(ByTheSea, TheSeaIsBlueOnPaper) {
  type_seed(1234);
  choose_option("Scenario", "Supply raid");
  press("F Ctrl+Return");
  export_as("Set-up sheet", "raid.pdf");
  EXPECT_THAT(shell(scratch(), "pdftotext raid.pdf -").out, testing::HasSubstr("Supply Raid"));
  ASSERT_EQ(shell(scratch(), "pdftoppm -r 50 -singlefile -png raid.pdf page").status, 0);
  const QImage page(scratch().path("page.png"));
  int water = 0;
  for (int at = 0; at < page.width() * page.height(); ++at) {
    const QColor colour = page.pixelColor(at % page.width(), at / page.width());
    const bool is_at_right = at % page.width() > page.width() * 2 / 3;
    water += is_at_right && colour.blue() > colour.green() + 15 && colour.green() > colour.red() + 30 ? 1 : 0;
  }
  // The sea lies at the right. The map is over an eighth of the page, and open water over a twentieth of the map.
  ASSERT_EQ(plan().fact("sea-edge"), "right");
  EXPECT_GT(water, page.width() * page.height() / 160);
}

}  // namespace
}  // namespace terrain::test
