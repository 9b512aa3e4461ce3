#include <gmock/gmock.h>
#include <QDateTime>
#include <QProcess>
#include <QSettings>
#include <QStatusBar>
#include <QTest>
#include <QThread>
#include "app/export/file_io.h"
#include "core/io/plan_file/plan_file.h"
#include "tests/app/window/player.h"

namespace terrain::test {
namespace {

QStringList recovery_files(const QString& ending = "*.recovery") {
  return QDir(Recovery::folder()).entryList({ending}, QDir::Files);
}

using Recovering = Player;

TEST_F(Recovering, AKillAtAnyMomentLeavesAWholePlanNoMoreThanASecondOld) {
  Chance chance(0, "kills");
  for (int kill = 0; kill < 50; ++kill) {
    QProcess program;
    const QStringList known = recovery_files();
    program.start(QCoreApplication::applicationFilePath(), {"--play-for-ever"});
    ASSERT_TRUE(QTest::qWaitFor([&] { return recovery_files().size() > known.size(); }, 30'000));
    QThread::msleep(static_cast<unsigned long>(chance.from(0, kill % 10 == 0 ? 1500 : 100)));

    program.kill();
    ASSERT_TRUE(program.waitForFinished());
    restart();
    EXPECT_FALSE(plan().title.empty()) << kill;
    Plan expected = apply_action(fresh(value_or_fail(plan().seed)), SetTitle{plan().title, ""});
    while (expected.log.size() < plan().log.size()) expected = apply_action(expected, NextStep{});
    EXPECT_TRUE(plan() == expected) << kill;
  }
  restart();
  EXPECT_EQ(recovery_files("*").size(), 1) << recovery_files("*").join(' ');
}

TEST_F(Recovering, ASecondWindowLeavesTheFirstsFileAlone) {
  type_seed(36);
  press("F");
  ASSERT_TRUE(QTest::qWaitFor([] { return recovery_files().size() == 1; }));
  EXPECT_TRUE(MainWindow(fixed_seeds()).session().plan().log.empty());
  EXPECT_EQ(recovery_files().size(), 1);
  restart();
  EXPECT_TRUE(plan().log.empty());
}

TEST_F(Recovering, AnErrorThatEndsTheProgramLeavesTheBoard) {
  const auto fail = [] {
    MainWindow doomed(fixed_seeds());
    doomed.session().begin(dealt(36));
    throw std::bad_alloc();
  };
  EXPECT_THROW(fail(), std::bad_alloc);
  restart();
  EXPECT_EQ(plan(), dealt(36));
}

void leave_file(const QString& name, const QByteArray& bytes) { write_file(Recovery::folder() + "/" + name, bytes); }

TEST_F(Recovering, APowerCutsEmptyLockIsNoBarAndTheBoardKeepsItsFile) {
  scratch().write("a.terrain", write_plan(fresh(36)));
  leave_file("cut.recovery",
             QUrl::toPercentEncoding(scratch().path("a.terrain")) + "\n" + write_plan(dealt(36)).c_str());
  leave_file("cut.recovery.lock", "");
  restart();
  EXPECT_EQ(plan(), dealt(36));
  EXPECT_EQ(window().session().path(), scratch().path("a.terrain"));
  EXPECT_TRUE(window().isWindowModified());
  EXPECT_THAT(window().statusBar()->currentMessage().toStdString(), testing::HasSubstr("as you left it"));
  EXPECT_THAT(words_on_show(), testing::Not(testing::HasSubstr("F1: all keys")));
  window().statusBar()->clearMessage();
  EXPECT_THAT(words_on_show(), testing::HasSubstr("F1: all keys"));
}

TEST_F(Recovering, DamagedFilesNeverStopTheStart) {
  leave_file("half.recovery", "\n" + QByteArray::fromStdString(write_plan(dealt(36))).left(900));
  leave_file("empty.recovery", "");
  QSettings settings;
  for (const char* key :
       {"geometry", "system", "theme", "view-turns", "own-dice", "recent", "export/ppi", "blood-and-plunder/table"})
    settings.setValue(key, QByteArray("\x01\xD9\xD0\xCB-7\xFF"));
  restart();
  press("Space");
  EXPECT_EQ(plan().log.size(), 1U);
  EXPECT_EQ(recovery_files("*.damaged").size(), 2);
}

TEST_F(Recovering, TheWindowsSizeIsRemembered) {
  window().resize(780, 560);
  const QSize size = window().size();
  window().close();
  EXPECT_EQ(MainWindow(fixed_seeds()).size().height(), size.height());
}

}  // namespace
}  // namespace terrain::test
