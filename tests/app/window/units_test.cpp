#include <QLineEdit>

#include "tests/app/window/player.h"

namespace terrain::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Lengths : public Player {
 protected:
  void type_table(const QString& size) {
    answering([this] { choose_from_menus({"Edit", "Table size", "Another size"}); }, {[size](QWidget& dialog) {
                dialog.findChild<QLineEdit*>()->setText(size);
                pressing("OK")(dialog);
              }});
  }
};

TEST_F(Lengths, FollowTheUnitThatATableIsTypedInAndStaySo) {
  type_seed(36);
  press("F");
  type_table("120x90cm");
  EXPECT_THAT(reading("table"), HasSubstr("120 × 90 cm"));
  EXPECT_THAT(words_on_show(), Not(HasSubstr("″")));
  type_table("150x100");
  EXPECT_THAT(reading("table"), HasSubstr("150 × 100 cm"));
  press("Ctrl+Z", 2);
  EXPECT_THAT(reading("table"), HasSubstr("121.9 × 91.4 cm"));
  restart();
  EXPECT_EQ(plan().board.unit, centimetres());
  type_table("6x4ft");
  EXPECT_THAT(reading("table"), HasSubstr("72 × 48″"));
}

TEST_F(Lengths, AreNoChangeToSaveOrToUndo) {
  type_seed(36);
  press("F");
  window().session().mark_saved(scratch().path("a.terrain"));
  const std::size_t place = window().session().history().place();
  choose_from_menus({"Edit", "Table size", "Lengths in", "Centimetres"});
  EXPECT_EQ(plan().board.unit, centimetres());
  EXPECT_FALSE(window().session().has_unsaved_edits());
  EXPECT_EQ(window().session().history().place(), place);
}

TEST_F(Lengths, ABeachLeavesTheTableItsSize) {
  type_seed(36);
  window().session().perform(SetOption{"coast", "beach"}, Motion::Instant);
  press("F");
  EXPECT_EQ(plan().board.table_size(), (TableSize{48, 36}));
  type_table("47x36");
  EXPECT_EQ(plan().board.table_size(), (TableSize{47, 36}));
  EXPECT_THAT(reading("table"), HasSubstr("47 × 36″"));
}

}  // namespace
}  // namespace terrain::test
