#include "app/window/kit/job.h"

#include <gmock/gmock.h>
#include <QApplication>
#include <QProgressDialog>
#include <QSemaphore>
#include <QSignalSpy>
#include <QTest>
#include <QTimer>

#include "app/window/kit/wait_for.h"
#include "core/base/errors.h"

namespace terrain::test {
namespace {

void work_until_stopped(const Progress& progress) {
  while (true) {
    progress(0.5);
    QThread::msleep(1);
  }
}

bool comes_to_an_end(const Job& job) {
  return QTest::qWaitFor([&job] { return !job.is_running(); }, 60'000);
}

/// Presses keys at the dialog of progress once it shows: those that must leave it open, and then Esc.
void escape_from_progress(QTimer& watch) {
  QObject::connect(&watch, &QTimer::timeout, [] {
    auto* dialog = qobject_cast<QProgressDialog*>(QApplication::activeModalWidget());
    if (dialog == nullptr) return;
    for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Return}) QTest::keyClick(dialog->windowHandle(), key);
    EXPECT_TRUE(dialog->isVisible());
    QTest::keyClick(dialog, Qt::Key_Escape);
  });
  watch.start(10);
}

TEST(Jobs, OnlyTheLatestWorkIsHeardOf) {
  std::vector<int> heard;
  Job job;
  job.start(work_until_stopped);
  for (const int number : {1, 2, 3}) {
    const auto work = [&heard, number](const Progress& progress) {
      progress.post([&heard, number] { heard.push_back(-number); });
      return number;
    };
    job.start(work, [&heard](int result) { heard.push_back(result); });
  }
  ASSERT_TRUE(comes_to_an_end(job));
  EXPECT_THAT(heard, testing::ElementsAre(-3, 3));
}

TEST(Jobs, SayHowFarTheyAreAndWhyTheyEnded) {
  Job job;
  const QSignalSpy progressed(&job, &Job::progressed);
  const QSignalSpy stopped(&job, &Job::stopped);
  const QSignalSpy failed(&job, &Job::failed);
  job.start(work_until_stopped);
  ASSERT_TRUE(QTest::qWaitFor([&] { return progressed.contains({Job::kSteps / 2}); }, 60'000));
  job.stop();
  ASSERT_TRUE(comes_to_an_end(job));
  job.start([](const Progress& /*progress*/) { throw ChoiceError("No room."); });
  ASSERT_TRUE(comes_to_an_end(job));
  EXPECT_EQ(stopped.size(), 1);
  EXPECT_EQ(failed.value(0).value(0).toString(), "No room.");
}

TEST(Jobs, AWaitGivesTheResultOrTheError) {
  QWidget window;
  EXPECT_EQ(wait_for_result(window, "", [](const Progress& /*progress*/) { return 7; }), 7);
  EXPECT_THROW(wait_for(window, "", [](const Progress& /*progress*/) { throw ChoiceError("No room."); }), ChoiceError);
}

TEST(Jobs, EscapeEndsAWaitEvenForWorkThatNeverChecks) {
  QWidget window;
  QTimer watch;
  escape_from_progress(watch);
  EXPECT_FALSE(wait_for(window, "", work_until_stopped));
  const auto gate = std::make_shared<QSemaphore>();
  EXPECT_EQ(wait_for_result(window, "", [gate](const Progress& /*progress*/) { return gate->tryAcquire(1, 60'000); }),
            std::nullopt);
  gate->release();
}

}  // namespace
}  // namespace terrain::test
