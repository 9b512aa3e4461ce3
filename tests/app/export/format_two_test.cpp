#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "app/export/file_io.h"
#include "app/export/formats.h"
#include "core/base/errors.h"
#include "core/event/event.h"
#include "core/io/plan_file/document_file.h"
#include "core/io/plan_file/plan_file.h"
#include "tests/support/procedure.h"
#include "tests/support/stored_files.h"

namespace terrain::test {
namespace {

/// The files in fixtures/format-2 are as a release wrote them. They are never made again: if this fails, the program is
/// wrong.
TEST(FormatTwo, EachPlanAndItsPictureOpenWhole) {
  for (const std::string name :
       {"supply-raid", "fixed-table", "age-of-sail", "bolt-action-corners", "named-cards", "own-deck", "battle"}) {
    const std::string text = fixture("format-2/" + name + ".terrain");
    const Plan plan = read_plan(text, name);
    EXPECT_THAT(lost_in_saving(text, write_plan(plan)), testing::IsEmpty()) << name;
    EXPECT_TRUE(open_input(QString::fromStdString(TERRAIN_FIXTURES "/format-2/" + name + ".png"), {}).document.plan() ==
                plan)
        << name;
    EXPECT_THAT(faults_of(plan), testing::IsEmpty()) << name;
  }
}

TEST(FormatTwo, AGeneratorsPlanOpensWholeAndItsSeedStillGivesItsRollsAndCards) {
  for (const std::string name : {"skirmish", "open-battle", "own-generator"}) {
    const std::string text = fixture("format-2/" + name + ".terrain");
    const Plan plan = read_plan(text, name);
    EXPECT_THAT(lost_in_saving(text, write_plan(plan)), testing::IsEmpty()) << name;
    EXPECT_FALSE(next_prompt(plan)) << name;
    const Plan again =
        finish_from_seed(new_plan({.rule_set = plan.rule_set, .table = {}, .options = plan.options}, plan.seed));
    // How many turns a step with a goal takes depends on where its pieces lie.
    int compared = 0;
    for (const auto& [key, answer] : plan.answers) {
      if ((answer.roll == 0 && !answer.card) || !again.is_answered(key)) continue;
      EXPECT_TRUE(again.answers.at(key) == answer) << name << ", " << key;
      ++compared;
    }
    EXPECT_GE(compared, 8) << name;
  }
}

TEST(FormatThree, APictureOpensAsItsBoard) {
  EXPECT_TRUE(open_input(TERRAIN_FIXTURES "/format-3/edited.png", {}).document.plan().board ==
              read_plan(fixture("format-3/edited.terrain"), "plan").board);
}

TEST(FormatTwo, AnEventOpensWhole) {
  const std::string text = fixture("format-2/club-night.terrain-event");
  const Document document = read_document(text, "club-night");
  EXPECT_THAT(lost_in_saving(text, write_document(document)), testing::IsEmpty());
  ASSERT_EQ(document.tables.size(), 2U);
  for (const Table& table : document.tables) EXPECT_THAT(faults_of(*table.plan), testing::IsEmpty());
}

TEST(FormatTwo, AHalfFinishedPlanGoesOnWithItsCoast) {
  const Plan half = read_plan(fixture("format-2/half.terrain"), "half");
  ASSERT_TRUE(next_prompt(half).has_value());
  const Plan whole = finish_from_seed(half);
  EXPECT_EQ(whole.board.coast, half.board.coast);
  EXPECT_EQ(codes(whole), codes(dealt(36)));
}

TEST(FormatThree, IsWhatEveryPlanIsWrittenIn) {
  for (const std::string& id : rule_set_ids())
    EXPECT_EQ(nlohmann::json::parse(write_plan(played_out(id, 1)))["format"], 3) << id;
}

TEST(FormatTwo, ATableThatHadItsSeaAddedKeepsThatSize) {
  const Plan raid = read_plan(fixture("format-2/supply-raid.terrain"), "raid");
  ASSERT_NE(raid.board.table_size(), raid.board.land);
  EXPECT_EQ(raid.chosen_table(), raid.board.table_size());
  EXPECT_EQ(apply_action(raid, Reroll{TheCoast{}}).board.table_size(), raid.board.table_size());

  const std::string text = fixture("format-2/grown-tables.terrain-event");
  const Document document = read_document(text, "grown");
  EXPECT_THAT(lost_in_saving(text, write_document(document)),
              testing::UnorderedElementsAre("/table-may-grow", "/table/height"));
  EXPECT_EQ(with_more_tables(document, 1, 5).tables.back().plan->board.table_size(), (TableSize{48, 72}));
}

TEST(FormatTwo, AnEventOpensThoughItsSeaIsTooDeepForItsGeneratorsOwnTable) {
  const Document document = read_document(fixture("format-2/resized-generator.terrain-event"), "resized");
  EXPECT_EQ(document.table(0).board.table_size(), (TableSize{90, 90}));
  EXPECT_EQ(document.event.settings.table, (TableSize{36, 66}));
}

TEST(FormatTwo, ACoastThatMakesNoSenseIsRefusedByPlace) {
  const auto complaint = [](const char* pointer, const nlohmann::json& value) {
    nlohmann::json file = nlohmann::json::parse(fixture("format-2/fixed-table.terrain"));
    file[nlohmann::json::json_pointer(pointer)] = value;
    return error_message_of<FileError>([&file] { read_plan(file.dump(), "plan"); });
  };
  EXPECT_THAT(complaint("/shore/water/3", 30), testing::HasSubstr("shore.water[3]"));
  EXPECT_THAT(complaint("/shore/banks/0", "ice"), testing::HasSubstr("shore.banks[0]"));
  EXPECT_THAT(complaint("/shore/water", {2, 3}), testing::HasSubstr("97 items"));
  EXPECT_THAT(complaint("/shore", nullptr), testing::HasSubstr("shore"));
  EXPECT_THAT(complaint("/facts/coast", "none"), testing::HasSubstr("facts.coast"));
  EXPECT_THAT(complaint("/facts/sea-edge", "again"), testing::HasSubstr("facts.sea-edge"));
  EXPECT_THAT(complaint("/whole-table/width", 90), testing::HasSubstr("whole-table"));
}

TEST(CoastPicture, HasWaterAlongItsEdgeAndGrassAlongTheOpposite) {
  for (const Edge edge : kEdges) {
    const Plan plan = stepped_to(
        started("blood-and-plunder", 1, {{"coast", "beach"}, {"sea-edge", std::string(name_of(edge))}}), "wind");
    const QImage image = map_image(plan, {.ppi = 10, .margins = Margins::None});
    ASSERT_EQ(image.size(), runs_across(edge) ? QSize(480, 480) : QSize(600, 360));
    const auto blueness = [&image](Edge side) {
      const Point inwards = inwards_from(side);
      const QColor colour = image.pixelColor(qRound(image.width() * (0.5 - (0.48 * inwards.x))),
                                             qRound(image.height() * (0.5 - (0.48 * inwards.y))));
      return colour.blue() - colour.red();
    };
    EXPECT_GT(blueness(edge), 60);
    EXPECT_LT(blueness(opposite(edge)), -30);
  }
}

}  // namespace
}  // namespace terrain::test
