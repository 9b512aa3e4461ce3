#include <gmock/gmock.h>
#include <QComboBox>
#include <QDialog>
#include <QScopeGuard>
#include <QTest>
#include <QThreadPool>
#include <QWindow>
#include "app/window/dialogs/event/event_dialog.h"
#include "tests/app/program.h"
#include "tests/app/window/player.h"
#include "tests/app/window/previewed.h"

namespace terrain::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

using Exporting = Player;

/// True if the middle of the preview has no colour, once it is drawn.
bool shows_only_grey(QWidget& dialog) {
  previewed(dialog);
  QWidget& desk = *dialog.findChild<QScrollArea*>()->widget();
  desk.grab();
  EXPECT_TRUE(QTest::qWaitFor([] { return Job::pool().activeThreadCount() == 0; }, 60'000));
  QTest::qWait(1);
  return desk.grab(QRect(desk.rect().center(), QSize(60, 60))).toImage().allGray();
}

TEST_F(Exporting, ThePreviewFollowsTheChoicesAndTheyAreRemembered) {
  paste(kPublishedExample);
  const auto choose_line = [](QWidget& dialog) {
    EXPECT_FALSE(shows_only_grey(dialog));
    dialog.findChild<QComboBox*>("style")->setCurrentIndex(1);
    EXPECT_TRUE(shows_only_grey(dialog));
    exporting({{"product", "Set-up"}, {"paper", "A3"}, {"title", "<b>Tom</b> [*]"}})(dialog);
  };
  choose_from_menus({"Edit", "Table size", "Lengths in", "Centimetres"});
  answering([this] { press("Ctrl+E"); }, {choose_line, naming(scratch().path("first"))});
  wait_for_export();
  EXPECT_EQ(plan().title, "<b>Tom</b> [*]");
  EXPECT_THAT(window().windowHandle()->title().toStdString(), testing::StartsWith("<b>Tom</b> [*]"));

  restart();
  answering([this] { press("Ctrl+E"); }, {exporting({}), naming(scratch().path("second"))});
  wait_for_export();
  EXPECT_THAT(shell(scratch(), "pdfinfo second.pdf; pdftotext second.pdf -").out,
              testing::AllOf(HasSubstr("(A3)"), HasSubstr("121.9 × 91.4 cm")));
}

TEST_F(Exporting, OffersFirstAPictureWithASlimCaption) {
  paste(kPublishedExample);
  answering([this] { press("Ctrl+E"); }, {exporting({}), naming(scratch().path("post"))});
  wait_for_export();
  const QImage picture(scratch().path("post.png"));
  EXPECT_EQ(picture.width(), 48 * 40);
  EXPECT_THAT(picture.height() - (36 * 40), testing::AllOf(testing::Gt(40), testing::Lt(120)));
}

TEST_F(Exporting, APictureTooLargeIsRefusedInTheDialog) {
  const auto ask_too_much = [](QWidget& dialog) {
    dialog.findChild<QComboBox*>("margins")->setCurrentIndex(3);
    dialog.findChild<QWidget*>("ppi")->setProperty("value", 241);
    EXPECT_THAT(previewed(dialog).caption.toStdString(), HasSubstr("The most for this table is 240."));
    exporting({})(dialog);
    EXPECT_TRUE(dialog.isVisible());
    dialog.close();
  };
  answering([this] { press("Ctrl+E"); }, {ask_too_much});
}

TEST_F(Exporting, APackHasASheetForEachSeed) {
  type_seed(36);
  press("F");
  answering([this] { press("Ctrl+E"); },
            {exporting({{"product", "Set-up"}, {"boards", 3}}), naming(scratch().path("pack.pdf"))});
  wait_for_export();
  EXPECT_THAT(shell(scratch(), "pdftotext pack.pdf -").out, ContainsRegex("Seed 36.*\f.*Seed 37.*\f.*Seed 38"));
}

TEST_F(Exporting, ThePicturesOfAPackKeepEachTablesNotesToThemselves) {
  shell(scratch(),
        "planner generate --seed 1 --notes 'Ambush in the barn' -o a.terrain; planner generate --seed 2 -o b.terrain; "
        "planner export a.terrain b.terrain -o both.terrain-event; planner export a.terrain --caption -o post.png");
  window().open(scratch().path("both.terrain-event"));
  ASSERT_EQ(plan().notes, "Ambush in the barn");
  answering([this] { pressing("Print or export")(*window().findChild<EventDialog*>()); },
            {exporting({{"product", "A picture"}}), naming(scratch().path("table.png"))});
  EXPECT_EQ(QImage(scratch().path("table-1.png")).size(), QImage(scratch().path("post.png")).size());
  EXPECT_EQ(shell(scratch(), "planner export table-1.png -o read.terrain").status, 0);
  EXPECT_THAT(scratch().read("read.terrain"), testing::Not(HasSubstr("Ambush")));
}

TEST_F(Exporting, ALongExportLeavesTheWindowAliveAndCanBeStopped) {
  // As on a computer with one core.
  QThreadPool* const pool = QThreadPool::globalInstance();
  const QScopeGuard restore([pool, threads = pool->maxThreadCount()] { pool->setMaxThreadCount(threads); });
  pool->setMaxThreadCount(1);
  answering([this] { press("Ctrl+E"); },
            {exporting({{"product", "Set-up"}, {"boards", 400}}), naming(scratch().path("new.pdf"))});
  ASSERT_TRUE(QTest::qWaitFor([this] { return window().findChild<QWidget*>("job-bar")->isVisible(); }));
  press("Space");
  EXPECT_EQ(plan().log.size(), 1U);
  click("Stop");
  wait_for_export();
  EXPECT_TRUE(scratch().names().isEmpty());
}

}  // namespace
}  // namespace terrain::test
