#include <QApplication>
#include <QDoubleSpinBox>
#include <QTest>

#include <QPainter>
#include "app/export/underlay.h"
#include "core/base/find.h"
#include "core/base/text.h"
#include "core/io/plan_file/plan_file.h"
#include "core/placement/by_hand/drawing.h"
#include "tests/app/window/player.h"
#include "tests/support/slow_geometry.h"

namespace terrain::test {
namespace {

class Drawing : public Player {
 protected:
  void begin_blank(const ByName<std::string>& options = {}, std::optional<TableSize> table = {}) {
    window().session().begin(started("blank", 1, options, table));
    QApplication::processEvents();
  }

  /// Takes the first piece that the words find.
  void search_for(const QString& words) {
    press("/");
    QTest::keyClicks(QApplication::focusWidget(), words);
    press("Return");
  }

  void click_along(const Polyline& course) {
    for (const Point place : course) click_at(place);
  }

  void type_in(const QString& field, double value) {
    click(named(field));
    QTest::keyClicks(&named(field), QString::number(value));
    press("Return");
  }

  [[nodiscard]] Piece last() const { return plan().board.pieces.back(); }
  [[nodiscard]] Piece piece_of(const std::string& type) const {
    return required(find_in(plan().board.pieces, type, &Piece::type), type);
  }
};

TEST_F(Drawing, ASugarMillIsBuiltAndEveryStepIsUndone) {
  begin_blank({{"coast", "beach"}}, TableSize{48, 48});
  const Plan empty = plan();
  EXPECT_EQ(reading("edit-title"), "Add terrain");
  drag_tile("Watermill", {12, 10});
  click("Line");
  click_along({{5, 17}, {5, 4}, {20, 4}, {20, 17}, {5, 17}});
  click("Path");
  click_along({{12.5, 17.5}, {15, 27}, {13, 35.9}, {13, 35.9}});
  click("Area");
  search_for("cane");
  click_along({{26, 22}, {42, 22}, {42, 32}, {33, 32}, {33, 27}, {26, 27}, {26, 22}});
  search_for("hill");
  click_along({{29, 8}, {36, 2}, {44, 8}, {36, 16}, {29, 8}});
  click("Add");
  drag_tile("Tower fort", {36, 8.5});

  ASSERT_EQ(plan().board.pieces.size(), 5);
  EXPECT_TRUE(std::ranges::none_of(plan().board.pieces, &Piece::crowded));
  EXPECT_NEAR(gap_to_point(*piece_of("europe-wall").outline, {12.5, 17}), kGate / 2, 0.15);
  EXPECT_NEAR(slow_area(*piece_of("jungle-fenced-field").outline), 125, 4);
  EXPECT_EQ(piece_of("tower-fort").hill(), piece_of("hill").id);
  EXPECT_EQ(plan().board.routes.at(0).points->back().y, 36);
  EXPECT_EQ(read_plan(write_plan(plan()), "saved"), plan());
  press("Ctrl+Z", 6);
  EXPECT_EQ(plan(), empty);
}

TEST_F(Drawing, APublishedLayoutIsTypedToTheHundredth) {
  begin_blank({}, TableSize{60, 44});
  const std::vector<Box> published{{4, 6, 16, 12}, {23.5, 2, 29.5, 14}, {8.25, 16, 18.25, 21}};
  for (const Box& box : published) {
    drag_tile("Ruined hall", box.centre() + Point{0.7, 0.6});
    type_in("width", box.width());
    type_in("depth", box.height());
    type_in("across", box.left);
    type_in("down", box.top);
  }
  press("Ctrl+A");
  choose_from_menus({"Edit", "Selected terrain", "Arrange", "Copy to the opposite"});
  ASSERT_EQ(plan().board.pieces.size(), 6);
  for (std::size_t index = 0; index < published.size(); ++index) {
    const Box& box = published[index];
    EXPECT_EQ(bounds(*plan().board.pieces[index].outline), box);
    EXPECT_EQ(bounds(*plan().board.pieces[index + 3].outline),
              (Box{60 - box.right, 44 - box.bottom, 60 - box.left, 44 - box.top}));
  }
}

TEST_F(Drawing, AWallAndAWoodAreDrawnAndReshapedByKeyboard) {
  begin_blank();
  press("Shift+W Return Shift+Right Shift+Right Return Shift+Down Return Return");
  EXPECT_EQ(bounds(*last().outline), (Box{24, 23.7, 30.3, 27}));
  press("Shift+A Shift+Left Shift+Left Return Shift+Left Shift+Left Return Shift+Up Shift+Up Return Return");
  ASSERT_EQ(plan().board.pieces.size(), 2);
  const Piece wood = last();
  press("Q P P Shift+E Ctrl+Right");
  EXPECT_GT(slow_area(*last().outline), slow_area(*wood.outline));
}

TEST_F(Drawing, PiecesAreCopiedToAnotherBoardAtTheirPlaces) {
  begin_blank();
  drag_tile("Church", {10, 10});
  drag_tile("Pond", {30, 20});
  const std::vector<Piece> pieces = plan().board.pieces;
  press("Ctrl+A Ctrl+C");
  window().session().begin(typed("- - - - -\n- - - - -\n- - - - -\n- - - - -"));
  press("Ctrl+V");
  EXPECT_EQ(mapped(plan().board.pieces, &Piece::outline), mapped(pieces, &Piece::outline));
  EXPECT_EQ(codes(plan()), "- - - - - - LS - - - - - - Imp - - - - - -");
}

TEST_F(Drawing, TheEditorNamesWhatMadeWay) {
  window().session().begin(typed("- - - - -\n- - S - -\n- - - - -\n- - - - -"));
  const Piece dealt = last();
  press("I");
  drag_tile("Church", dealt.centre + Point{0.5, 0.5});
  ASSERT_NE(plan().board.find(dealt.id)->centre, dealt.centre);
  EXPECT_EQ(reading("instruction"), "The " + lower_case(dealt.name) + " made way.");
}

TEST_F(Drawing, EverydayWordsFindPiecesInEveryRuleSet) {
  for (const std::string& id : rule_set_ids()) {
    window().session().begin(played_out(id, 1));
    for (const auto& [words, name] :
         {std::pair{"mill", "Watermill"}, {"cane", "Sugar cane"}, {"yard", "Walled yard"}}) {
      press("I");
      QTest::keyClicks(QApplication::focusWidget(), words);
      EXPECT_TRUE(named(name).isVisible()) << id;
      board().setFocus();
    }
  }
}

TEST_F(Drawing, APictureIsCutToItsTableAndLaidUnderTheBoard) {
  begin_blank();
  QImage page(400, 200, QImage::Format_RGB32);
  page.fill(Qt::blue);
  QPainter(&page).fillRect(200, 0, 200, 200, Qt::red);
  page.save(scratch().path("page.png"));
  const auto colour_of_middle = [this] {
    return board().grab().toImage().pixelColor(board().viewport().on_screen(Point{14, 24}).toPoint());
  };
  const QColor bare = colour_of_middle();
  const auto cut = [](QWidget& dialog) {
    dialog.findChildren<QDoubleSpinBox*>().front()->setValue(55);
    pressing("Lay it")(dialog);
  };
  answering([this] { choose_from_menus({"Edit", "Draw", "Trace a picture"}); },
            {naming(scratch().path("page.png")), cut});
  EXPECT_EQ(underlay_picture(plan()).size(), QSize(180, 200));
  EXPECT_TRUE(QTest::qWaitFor([&] { return colour_of_middle().red() > bare.red() + 20; }));
  EXPECT_LT(colour_of_middle().blue(), bare.blue() + 10);
  press("Ctrl+Z");
  EXPECT_FALSE(plan().underlay);
}

}  // namespace
}  // namespace terrain::test
