#include "core/play/stepping/own_dice.h"
#include <gmock/gmock.h>
#include <QApplication>
#include <QClipboard>
#include <QTest>
#include <QTreeWidget>
#include "core/play/stepping/stepping.h"
#include "tests/app/window/player.h"

namespace terrain::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

class OwnRolling : public Player {
 protected:
  void begin_plain_board() {
    window().session().begin(fresh(0, no_routes()));
    click("Dice: we roll");
  }

  /// Types what the model board's dice and cards showed, on another seed.
  void enter_rolls_of(const Plan& model) {
    while (const std::optional<Prompt> prompt = next_prompt(plan())) {
      const Answer* known = model.answer(prompt->key);
      const std::vector<ManualAnswer> entries = manual_answers_for(*prompt, model.rules());
      const auto shown = std::ranges::find_if(entries, [&](const ManualAnswer& entry) {
        const Deck& deck = model.rules().deck();
        if (known != nullptr && known->card)
          return deck.group_of(value_or_fail(entry.answer.card)) == deck.group_of(*known->card);
        return known == nullptr || entry.answer.roll == known->roll;
      });
      const std::size_t steps = plan().log.size();
      press(shown == entries.end() ? "Space" : to_qt(shown->key));
      ASSERT_EQ(plan().log.size(), steps + 1) << prompt->key;
    }
  }
};

TEST_F(OwnRolling, TheRollsOfASeededBoardTypedByHandGiveTheSameGrid) {
  press("Ctrl+D");
  for (const std::string id : {"blood-and-plunder", "bolt-action"}) {
    window().session().begin(apply_action(started(id, 999), UseOwnDice{}));
    enter_rolls_of(played_out(id, 36));
    EXPECT_EQ(codes(plan()), codes(played_out(id, 36)));
  }
  restart();
  EXPECT_TRUE(plan().own_dice);
}

TEST_F(OwnRolling, BackspaceTakesOneBackAndAStrayKeyDoesNothing) {
  begin_plain_board();
  press("Space F");
  const Plan waiting = plan();
  press("F N B Space A R");
  EXPECT_EQ(plan(), waiting);
  press("0 Backspace");
  click("4   ");
  EXPECT_THAT(codes(plan()), StartsWith("HC - "));
  EXPECT_THAT(words_on_show(), HasSubstr("Red face: Man-made terrain  (2 left)"));
}

TEST_F(OwnRolling, AFourthRedFaceIsKeptOrPutsAnEarlierOneRight) {
  begin_plain_board();
  press("Space F 1 F 1 F 1");
  answering([this] { press("F"); }, {pressing("Cancel")});
  EXPECT_FALSE(plan().is_answered(StepKey("card/D1")));
  answering([this] { press("F"); }, {pressing("Correct B1"), pressing("B   Black")});
  press("4");
  EXPECT_THAT(codes(plan()), StartsWith("C - C HC -"));
  answering([this] { press("F"); }, {pressing("Keep it anyway")});
  press("4");
  EXPECT_THAT(codes(plan()), StartsWith("C - C HC HC"));
}

TEST_F(OwnRolling, AnEntryIsCorrectedFromTheLogWhichCopiesAsText) {
  begin_plain_board();
  press("Space F 1 F 4");
  const auto pick_first_roll = [](QWidget& dialog) {
    QTreeWidget& list = *dialog.findChild<QTreeWidget*>();
    list.setCurrentItem(list.topLevelItem(2));
    pressing("Copy")(dialog);
    // The second dialog opens once this reply is over.

    QCoreApplication::postEvent(&list, new QKeyEvent(QEvent::KeyPress, Qt::Key_Return, Qt::NoModifier));
  };
  answering([this] { press("Ctrl+G"); },
            {pick_first_roll, [](QWidget& dialog) { QTest::keyClick(&dialog, Qt::Key_7); }});
  EXPECT_THAT(codes(plan()), StartsWith("S HC -"));
  EXPECT_THAT(QApplication::clipboard()->text().toStdString(),
              HasSubstr("B1  Red face: man-made (The players, own cards)"));
}

TEST_F(OwnRolling, AClickedCardIsAskedForAndTheProgramCanTakeOver) {
  begin_plain_board();
  press("Space");
  click_at(middle_of("C2"));
  press("F 4 Ctrl+D F");
  EXPECT_EQ(piece_at("C2").kind, "hard-cover");
  EXPECT_FALSE(next_prompt(plan()));
}

}  // namespace
}  // namespace terrain::test
