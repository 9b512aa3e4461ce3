#include <QApplication>
#include <QProgressDialog>
#include <QTest>
#include <QTimer>
#include <future>

#include "core/event/event.h"
#include "tests/app/window/player.h"

namespace terrain::test {
namespace {

class LongChange : public Player {
 protected:
  /// Starts a change that names the board, and lasts until `release`. `meanwhile` gets its progress dialog.
  bool change_slowly(const std::function<void(QWidget&)>& meanwhile) {
    QTimer watch;
    QObject::connect(&watch, &QTimer::timeout, [&] {
      auto* dialog = qobject_cast<QProgressDialog*>(QApplication::activeModalWidget());
      if (dialog == nullptr) return;
      watch.stop();
      meanwhile(*dialog);
    });
    watch.start(1);
    const auto name = [gate = gate_.get_future().share()](const Document& document, const Progress&) {
      gate.wait_for(std::chrono::seconds(20));
      return Document(apply_action(document.plan(), SetTitle{"Slow", ""}));
    };
    return window().session().change("Waiting", name);
  }
  void release() { gate_.set_value(); }

 private:
  std::promise<void> gate_;
};

TEST_F(LongChange, IsStoppedByEscWithNothingChanged) {
  press("Space");
  const Plan before = plan();
  EXPECT_FALSE(change_slowly([](QWidget& dialog) { QTest::keyClick(dialog.windowHandle(), Qt::Key_Escape); }));
  release();
  Job::pool().waitForDone();
  QApplication::processEvents();
  EXPECT_EQ(plan(), before);
  EXPECT_EQ(window().session().history().place(), 1U);
  press("Space");
  EXPECT_EQ(plan(), apply_action(before, NextStep{}));
}

TEST_F(LongChange, IsNeitherStoppedNorFollowedByWhatIsPressedMeanwhile) {
  const Plan before = plan();
  EXPECT_TRUE(change_slowly([this](QWidget& dialog) {
    for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Return, Qt::Key_F}) QTest::keyClick(dialog.windowHandle(), key);
    EXPECT_FALSE(window().session().perform(NextStep{}));
    release();
  }));
  QApplication::processEvents();
  EXPECT_EQ(plan(), apply_action(before, SetTitle{"Slow", ""}));
}

class MixedEvent : public Player {};

TEST_F(MixedEvent, ComesBackAfterACrashAtTheTableThatWasOpen) {
  window().session().begin(event_of({dealt(3), played_out("bolt-action", 1)}));
  press("Ctrl+PgDown");
  const Document lost = window().session().document();
  restart_from(recovery_file(), {});
  EXPECT_TRUE(window().session().document() == lost);
  EXPECT_EQ(plan().info().id, "bolt-action");
}

}  // namespace
}  // namespace terrain::test
