#include <gmock/gmock.h>

#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QTest>

#include "app/export/file_io.h"
#include "app/window/dialogs/find/gallery.h"
#include "app/window/dialogs/help/manual_dialog.h"
#include "core/play/stepping/stepping.h"
#include "core/rules/catalogue.h"
#include "tests/app/window/player.h"

namespace terrain::test {
namespace {

using Generators = Player;
using testing::HasSubstr;

std::string one_step_generator(const std::string& step) {
  return "name = \"Club\"\nkinds = [{ id = \"hut\", pieces = \"hut\" }]\nsteps = [{ " + step + " }]\n";
}

TEST_F(Generators, AFileThatIsOpenedStaysInTheListEvenOnceItHasGone) {
  scratch().write("club.toml", one_step_generator(R"(place = "hut", count = 3)"));
  window().open(scratch().path("club.toml"));
  press("F");
  EXPECT_EQ(plan().board.pieces.size(), 3U);
  choose_from_menus({"File", "Rule set", "Skirmish"});
  QFile::remove(scratch().path("club.toml"));
  restart();
  EXPECT_EQ(plan().info().id, "skirmish");
  choose_from_menus({"File", "Rule set", "Club"});
  restart();
  EXPECT_EQ(plan().info().name, "Club");
}

TEST_F(Generators, ANewOneShowsSixBoardsOrTheMistakeAfterEachSave) {
  answering([this] { choose_from_menus({"Terrain", "New generator…"}); }, {naming(scratch().path("Club night.toml"))});
  const auto* dialog = window().findChild<QDialog*>("generator");
  ASSERT_NE(dialog, nullptr);
  const auto says = [dialog](const char* name, const QString& words) {
    return QTest::qWaitFor([&] { return dialog->findChild<QLabel*>(name)->text().contains(words); }, 20'000);
  };
  EXPECT_THAT(scratch().read("Club night.toml"), HasSubstr("name = \"Club night\"\n"));
  ASSERT_TRUE(says("news", "On 48 × 48″"));
  EXPECT_EQ(dialog->findChild<Gallery*>()->count(), 6);

  write_file(scratch().path("Club night.toml"), QByteArray::fromStdString(one_step_generator(R"(place = "hat")")));
  EXPECT_TRUE(says("mistake", "Club night.toml, line 3: 'hat' is not a kind"));
  auto* text = dialog->findChild<QPlainTextEdit*>();
  text->selectAll();
  text->insertPlainText(QString::fromStdString(one_step_generator(R"(place = "hut", count = 2)")));
  click("Save");
  EXPECT_TRUE(says("news", "they have 2 pieces"));
  click("Use it");
  EXPECT_EQ(plan().rule_set->generator, scratch().read("Club night.toml"));
}

TEST_F(Generators, TakeHouseRulesWhichTheOddsFollow) {
  scratch().write("club.toml", R"(name = "Club"
kinds = [{ id = "hut", value = 3, pieces = "hut" }]
steps = [{ place = "t", each = "quarter" }]
tables.t = { die = 2, rows = [{ rolls = 1, result = "nothing" }, { rolls = 2, result = "hut" }] })");
  window().open(scratch().path("club.toml"));
  const auto always_a_hut = [](QWidget& dialog) {
    const auto odds = [&dialog] { return dialog.findChild<QWidget*>("odds")->accessibleDescription().toStdString(); };
    // Each quarter must match the one across from it.
    EXPECT_THAT(odds(), HasSubstr("25.0% of boards are even"));
    dialog.findChild<QComboBox*>("t/1")->setCurrentText("Hut");
    EXPECT_THAT(odds(), HasSubstr("100.0% of boards are even"));
    pressing("OK")(dialog);
  };
  answering([this] { press("Ctrl+H"); }, {always_a_hut});
  restart();
  press("F");
  EXPECT_THAT(plan().rule_set->house_rules, HasSubstr(R"({ rolls = "1", result = "hut" })"));
  EXPECT_EQ(plan().board.pieces.size(), 4U);
}

TEST_F(Generators, ALargeRollIsTypedAsTwoDigits) {
  scratch().write("club.toml", one_step_generator(R"(place = "t", count = 2)") +
                                   R"(tables.t = { die = "d100", rows = [{ rolls = "1-100", result = "hut" }] })");
  window().open(scratch().path("club.toml"));
  window().session().perform(UseOwnDice{true});
  for (const QString key : {"0", "7", "0", "0"}) press(key);
  ASSERT_EQ(plan().log.size(), 2U);
  EXPECT_EQ(plan().log[0]->roll, 7);
  EXPECT_EQ(plan().log[1]->roll, 100);
  window().session().begin(apply_action(started("open-battle", 1), UseOwnDice{true}));
  for (const QString key : {"1", "2", "7"}) press(key);
  EXPECT_EQ(plan().log.at(0)->roll, 12);
  EXPECT_EQ(plan().log.at(1)->roll, 7);
}

TEST(GeneratorsPage, ItsExamplesWorkAndItListsEveryPiece) {
  const QString page = manual_text("generators.md");
  std::vector<std::string> examples;
  for (const QRegularExpressionMatch& match : QRegularExpression("```toml\n([^`]*)```").globalMatch(page))
    examples.push_back(match.captured(1).toStdString());
  ASSERT_EQ(examples.size(), 5U);
  // The last is house rules for the first.
  EXPECT_EQ(customised(*generator_rule_set(examples.front(), "example"), examples.back(), std::nullopt)
                ->rules.kind("house")
                .value,
            2);
  examples.pop_back();
  // A part of a file goes on from the first example.
  for (const std::string& example : examples) {
    const std::string text = example.starts_with("name")
                                 ? example
                                 : examples.front() + example + "[[steps]]\nplace = " +
                                       (example.starts_with("[decks") ? "\"cards\"" : "\"wood\"");
    EXPECT_THAT(
        finish_from_seed(new_plan({.rule_set = generator_rule_set(text, "example"), .table = {}, .options = {}}, 1))
            .board.pieces,
        testing::Not(testing::IsEmpty()));
  }
  for (const PieceType& type : built_in_catalogue())
    EXPECT_TRUE(page.contains(
        "`" + QString::fromStdString(type.id).remove(QRegularExpression("^(europe|jungle|desert|winter)-")) + "`"))
        << type.id;
}

}  // namespace
}  // namespace terrain::test
