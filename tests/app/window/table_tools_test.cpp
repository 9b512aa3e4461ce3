#include <gmock/gmock.h>
#include <QAccessible>
#include <QMenuBar>
#include <QPushButton>
#include <QTest>
#include <QTextBrowser>
#include "app/window/kit/menu_items.h"
#include "app/window/kit/theme.h"
#include "core/base/text.h"
#include "core/io/plan_file/plan_file.h"
#include "core/placement/pieces/square_placement.h"
#include "core/placement/placer/outline.h"
#include "core/placement/routes_and_shore/route_shaping.h"
#include "tests/app/program.h"
#include "tests/app/window/player.h"

namespace terrain::test {
namespace {

using testing::HasSubstr;

using AtTable = Player;

TEST_F(AtTable, ARoadIsDrawnBentAndRemovedWithTheMouse) {
  choose_from_menus({"File", "Empty board"});
  click("Line");
  click("Road");
  for (const Point place : {Point{0.1, 18}, {47.9, 18}, {47.9, 18}}) click_at(place);
  click("Select");
  drag({12, 18}, {12, 8});
  ASSERT_EQ(bends_of(plan().board.routes.at(0)).size(), 3U);
  EXPECT_LT(distance(bends_of(plan().board.routes.at(0))[1], {12, 8}), 0.6);
  drag({47.9, 18}, {40, 35.5});
  EXPECT_EQ(plan().board.routes.at(0).points->back().y, 36);
  right_click_at(bends_of(plan().board.routes.at(0))[1]);
  choose("Remove this bend");
  EXPECT_EQ(bends_of(plan().board.routes.at(0)).size(), 2U);
  right_click_at(plan().board.routes.at(0).points->at(10));
  choose("Remove the whole branch");
  EXPECT_TRUE(plan().board.routes.empty());
}

TEST_F(AtTable, ARoadIsBentAndLockedWithTheKeyboard) {
  press("Ctrl+Shift+N");
  press("Shift+W");
  button("Road").setFocus();
  press("Return");
  press("Shift+Left", 8);
  press("Return");
  press("Shift+Right", 16);
  press("Return Return Q G");
  press("B Ctrl+Up Shift+Up Ctrl+L");
  EXPECT_THAT(bends_of(plan().board.routes.at(0)), testing::ElementsAre(Point{0, 18}, Point{24, 14.5}, Point{48, 18}));
  EXPECT_TRUE(plan().board.is_locked(kRoad));
}

TEST_F(AtTable, ASquareIsLockedAndGivenASecondPiece) {
  type_seed(1720);
  press("F");
  const Piece kept = piece_at("B1");
  press("Right Right Ctrl+L Return W");
  click(tile("Ledges"));
  click_corner_of("B1");
  EXPECT_EQ(plan().board.value_of(at("B1")), kept.value + 3);
  const Contents held = contents_of(plan().board, at("B1"));
  press("Ctrl+R");
  EXPECT_EQ(contents_of(plan().board, at("B1")), held);
  EXPECT_NE(plan().answers, dealt(1720).answers);
}

TEST_F(AtTable, ZonesAndObjectivesAreAddedDraggedAndPrinted) {
  press("Ctrl+Shift+N");
  const auto add_both = [](QWidget& dialog) {
    for (const char* button : {"Add a zone", "Add an objective", "OK"}) pressing(button)(dialog);
  };
  answering([this] { press("Z"); }, {add_both});
  drag({24, 18}, {10, 30});
  EXPECT_LT(distance(plan().board.objectives.at(0).at, {10, 30}), 0.1);
  export_as("Set-up sheet", "a.pdf");
  EXPECT_THAT(shell(scratch(), "pdftotext -layout a.pdf -").out,
              testing::AllOf(HasSubstr("Side A: 9″ deep from the top edge"), HasSubstr("Objective A: ")));
}

TEST_F(AtTable, TheTapeMeasuresAndEditsNothingAtAnyZoom) {
  paste(kPublishedExample);
  const Plan before = plan();
  const Viewport fitted = board().viewport();
  press("Ctrl+= D");
  drag({20, 14}, {23, 18});
  const std::pair<Point, Point> tape = value_or_fail(board().highlights().tape);
  EXPECT_NEAR(distance(tape.first, tape.second), 5, 0.1);
  press("Esc");
  const QPointF origin = board().viewport().origin;
  drag({24, 14}, {27, 14});
  EXPECT_GT(board().viewport().origin.x(), origin.x());
  press("Home");
  EXPECT_EQ(board().viewport(), fitted);
  EXPECT_EQ(plan(), before);
}

TEST_F(AtTable, TableModeStepsBalancesAndWalksThroughThePieces) {
  type_seed(36);
  press("F11 Space");
  EXPECT_FALSE(window().menuBar()->isVisible());
  EXPECT_EQ(plan().log.size(), 1U);
  press("F");
  click("Accept");
  keep_sides();
  click("Set-up walk");
  EXPECT_EQ(reading("table-title"), "Road");
  EXPECT_THAT(reading("table-words"), HasSubstr("starts at the top edge"));
  while (!value_or_fail(board().highlights().spotlight).piece) press("Space");
  EXPECT_EQ(reading("table-title"), piece_at("B1").name);
  press("Space Space Backspace");
  EXPECT_EQ(value_or_fail(board().highlights().spotlight).piece, piece_at("D1").id);
  while (value_or_fail(board().highlights().spotlight).piece != piece_at("B2").id) press("Space");
  EXPECT_THAT(reading("table-words"), HasSubstr("door to the "));
  press("Esc");
  EXPECT_FALSE(board().highlights().spotlight);
  press("Esc");
  EXPECT_TRUE(window().menuBar()->isVisible());
}

TEST_F(AtTable, TableModeHasALargerBoardThePickedRowAndEveryButton) {
  type_seed(36);
  const double planning = board().viewport().pixels_per_inch;
  press("F11");
  window().setWindowState(Qt::WindowNoState);
  window().resize(1280, 720);
  press("Space");
  EXPECT_GT(board().viewport().pixels_per_inch, 1.15 * planning);
  EXPECT_EQ(reading("lookup"), "10: A road and a river");
  click("Finish all");
  EXPECT_THAT(words_on_show(), testing::AllOf(HasSubstr("More ideas"), HasSubstr("Keep as it is")));
  click("Override");
  click(tile("Warehouse"));
  click("Apply");
  EXPECT_EQ(piece_at("B2").name, "Warehouse");
  EXPECT_EQ(score_of("top"), "15");
}

TEST_F(AtTable, TheWindowAndEveryDialogFitASmallLaptop) {
  // A title bar and a task bar take the rest of 960 × 540.
  constexpr QSize kRoom(960, 490);
  paste(kPublishedExample);
  window().resize(kRoom);
  const auto expect_buttons_inside = [](const QWidget& whole) {
    for (const QAbstractButton* each : whole.findChildren<QPushButton*>()) {
      const QPoint end = each->mapTo(&whole, each->rect().topRight());
      EXPECT_TRUE(!each->isVisible() || each->window() != &whole || end.x() < whole.width()) << each->text();
    }
  };
  for (const char* keys : {"O", "Esc Ctrl+Return", "N"}) {
    answering([&] { press(keys); },
              keys[0] == 'N' ? std::vector{pressing("Don’t save")} : std::vector<std::function<void(QWidget&)>>());
    EXPECT_EQ(window().size(), kRoom);
    expect_buttons_inside(window());
  }
  EXPECT_TRUE(button("Finish all").visibleRegion().contains(button("Finish all").rect().bottomLeft()));
  press("F");
  for (const char* key : {"Ctrl+E", "Ctrl+P", "Ctrl+M", "Ctrl+H", "Ctrl+F", "Z", "Ctrl+G", "F1", "Ctrl+T"}) {
    const auto measure = [&](QWidget& dialog) {
      EXPECT_EQ(dialog.size().boundedTo(kRoom), dialog.size())
          << key << ": " << dialog.width() << " × " << dialog.height();
      expect_buttons_inside(dialog);
      dialog.close();
    };
    answering(
        [&] {
          press(key);
          QTest::qWait(20);
        },
        {measure});
  }
  press("Shift+F1");
  EXPECT_EQ(manual().size().boundedTo(kRoom), manual().size());

  expect_buttons_inside(manual());
}

TEST_F(AtTable, KeysWorkOnAzertyAndCyrillicLayouts) {
  // The scan codes are X11's, for the keys where a US keyboard has F, 3 and N.
  const auto press_key = [this](QChar letter, quint32 code) {
    QKeyEvent event(QEvent::KeyPress, letter.unicode(), {}, code, 0, 0, letter);
    QApplication::sendEvent(&board(), &event);
  };
  type_seed(36);
  press_key(u'А', 41);
  EXPECT_EQ(plan(), dealt(36));
  window().session().begin(fresh(37));
  press("Ctrl+D");
  press_key('"', 12);
  EXPECT_EQ(plan().log.back()->roll, 3);
  press("Space");
  press_key(u'Т', 57);
  EXPECT_EQ(plan().log.back()->type, LogEntry::Type::Card);
}

TEST_F(AtTable, EverythingInTheEditorHasANameForAScreenReader) {
  paste(kPublishedExample);
  press("O Y");
  for (QWidget* each : window().findChildren<QWidget*>()) {
    if (!each->isVisible() || (each->focusPolicy() == Qt::NoFocus && !each->inherits("QAbstractButton"))) continue;
    EXPECT_NE(QAccessible::queryAccessibleInterface(each)->text(QAccessible::Name), "")
        << each->metaObject()->className();
  }
  EXPECT_EQ(tile("Ledges").accessibleDescription(), "hard cover, +3");
}

TEST_F(AtTable, ATurnedViewTakesClicksAndArrowsAsTheyLook) {
  paste(kPublishedExample);
  press("V");
  EXPECT_GT(board().viewport().on_screen(plan().board.box_of(at("A1"))).x(),
            board().viewport().on_screen(plan().board.box_of(at("A4"))).x());
  EXPECT_GT(named("score-top").x(), board().viewport().on_screen(plan().board.box_of(at("A1"))).x());
  press("Down Down Left");
  EXPECT_EQ(board().selection().square(), at("B2"));
  drag(piece_at("A4").centre, middle_of("B4"));
  EXPECT_EQ(piece_at("B4").kind, "structure");
}

void expect_keys_in(const QWidget& menu, const QString& help, std::set<QString>& shortcuts) {
  std::set<QString> letters;
  for (const QAction* action : menu.actions()) {
    if (action->isSeparator()) continue;
    const QString letter = QKeySequence::mnemonic(action->text()).toString();
    EXPECT_TRUE(!letter.isEmpty() && letters.insert(letter).second) << action->text();
    for (const QKeySequence& keys : action->shortcuts())
      EXPECT_TRUE(shortcuts.insert(keys.toString()).second) << action->text();
    EXPECT_TRUE(help.contains(action->text().remove('&').remove("…"))) << action->text();
    if (action->menu() != nullptr && !holds_choices(*action->menu())) expect_keys_in(*action->menu(), help, shortcuts);
  }
}

TEST_F(AtTable, EveryCommandHasKeysOfItsOwnAndALineUnderHelp) {
  QString help;
  const auto read_help = [&help](QWidget& dialog) {
    help = dialog.findChild<QTextBrowser*>()->toPlainText();
    dialog.close();
  };
  answering([this] { press("F1"); }, {read_help});
  std::set<QString> shortcuts;
  expect_keys_in(*window().menuBar(), help, shortcuts);
}

TEST_F(AtTable, AScreenReaderIsToldTheSquaresPiecesScoresAndPrompt) {
  EXPECT_EQ(QAccessible::queryAccessibleInterface(&named("next"))->text(QAccessible::Name), "Roll for a road or river");
  paste("Ledges - - - -\n- - - - -\n- - - - -\n- - - - -");
  window().session().perform(AddPiece{{"scatter", "lone-palm"}, {30, 30}});
  std::map<QString, QString> told;
  const QAccessibleInterface& view = *QAccessible::queryAccessibleInterface(&board());
  for (int index = 0; index < view.childCount(); ++index)
    told[view.child(index)->text(QAccessible::Name)] = view.child(index)->text(QAccessible::Value);
  EXPECT_EQ(told["A1"], "Ledges, hard cover, +3");
  EXPECT_EQ(told["E4"], "Open ground");
  EXPECT_TRUE(told["Lone palm"].endsWith("30″ across, 30″ down"));
  EXPECT_TRUE(told["Score of the top half"].startsWith("3"));
  press("Right");
  EXPECT_EQ(view.focusChild()->text(QAccessible::Name), "A1");
}

/// As WCAG 2 defines it.
double contrast(const QColor& one, const QColor& other) {
  const auto luminance = [](const QColor& colour) {
    const auto linear = [](int part) {
      return part <= 10 ? part / 255.0 / 12.92 : std::pow(((part / 255.0) + 0.055) / 1.055, 2.4);
    };
    return (0.2126 * linear(colour.red())) + (0.7152 * linear(colour.green())) + (0.0722 * linear(colour.blue())) +
           0.05;
  };
  return std::max(luminance(one), luminance(other)) / std::min(luminance(one), luminance(other));
}

TEST_F(AtTable, TextHasEnoughContrastInBothThemesAndOnTheMap) {
  for (const char* name : {"Light", "Dark"}) {
    choose_from_menus({"View", "Theme", name});
    const Theme theme = current_theme();
    for (const QColor& text : {theme.text, theme.quiet, theme.accent, theme.good, theme.doubtful, theme.bad}) {
      for (const QColor& ground : {theme.window, theme.stage, theme.card, theme.soft_accent})
        EXPECT_GE(contrast(text, ground), 4.5) << text.name() << " on " << ground.name();
    }
    EXPECT_GE(contrast(theme.on_accent, theme.accent), 4.5);
  }
  for (const QColor& dark :
       {palette::kLettering, palette::kQuietLettering, palette::kGood, palette::kBad, palette::kNavy})
    EXPECT_GE(contrast(dark, palette::kHalo), 4.5) << dark.name();
}

TEST_F(AtTable, ATypedHeightDecidesWhatTheTapeAndTheShadeSay) {
  paste("-,-,-,-,-\n-,-,Hut,-,-\n-,-,-,-,-\n-,-,-,-,-");
  const Point hut = piece_at("C2").centre;
  const auto read_tape = [&] {
    press("D");
    drag(hut - Point{10, 0}, hut + Point{10, 0});
    press("Right");
    std::string words = words_on_show();
    press("Esc");
    return words;
  };
  const auto lightness_behind = [&] {
    press("S");
    QTest::mouseMove(&board(), board().viewport().on_screen(hut - Point{10, 0}).toPoint());
    const QColor ink = board().grab().toImage().pixelColor(board().viewport().on_screen(hut + Point{10, 0}).toPoint());
    press("S");
    return ink.lightness();
  };
  EXPECT_THAT(read_tape(), HasSubstr("″, blocked by the hut"));
  const int shaded = lightness_behind();
  click_at(hut);
  press("Y");
  named("height").setFocus();
  press("Ctrl+A 2 C M Return");
  EXPECT_EQ(piece_at("C2").traits.height, 0.79);
  EXPECT_THAT(read_tape(), HasSubstr("″, clear"));
  EXPECT_GT(lightness_behind(), shaded + 20);
  press("Ctrl+Z");
  EXPECT_EQ(piece_at("C2").traits.height, 3.5);
}

TEST_F(AtTable, SightFollowsADrag) {
  paste(
      "Church Church Church Church Church\nChurch - - - Church\nLedges - - - Ledges\nLedges Ledges Ledges Ledges "
      "Ledges");

  press("Shift+S");
  const double before = value_or_fail(board().highlights().sight.figures()).sight.open;
  QTest::mousePress(&board(), Qt::LeftButton, {}, board().viewport().on_screen(piece_at("C1").centre).toPoint());
  QTest::mouseMove(&board(), board().viewport().on_screen(Point{24, 18}).toPoint());
  EXPECT_LT(value_or_fail(board().highlights().sight.figures()).sight.open, before);
}

TEST_F(AtTable, ALargeTablesSightIsWorkedOutInTheBackgroundAndCanBeStopped) {
  window().session().begin(dealt(1, {}, {240, 240}));
  // No event passes between these keys, so the work cannot end first, however quick it is.
  QTest::keyClick(&board(), Qt::Key_S, Qt::ShiftModifier);
  ASSERT_TRUE(board().highlights().sight.is_busy());
  QTest::keyClick(&board(), Qt::Key_Escape);
  EXPECT_FALSE(board().highlights().sight.is_busy() || board().highlights().sight.figures());
  press("Shift+L");
  EXPECT_TRUE(QTest::qWaitFor([this] { return board().highlights().sight.figures().has_value(); }, 60'000));
}

TEST(CheckCommand, PrintsFindingsAndFixesAndSucceedsEitherWay) {
  const Scratch scratch;
  scratch.write("open.txt", "- - - - -\n- - - - -\n- - - - -\n- - - - -");
  EXPECT_THAT(
      shell(scratch, "planner check open.txt --json && echo fine").out,
      testing::AllOf(testing::StartsWith(R"({"findings":[{"id":"little-terrain","text":"Terrain covers only 0%)"),
                     testing::EndsWith("fine\n")));
  EXPECT_THAT(shell(scratch, "planner check open.txt").out,
              testing::ContainsRegex("quarter is bare.\n  Fix: [^\n]*Add "));
  EXPECT_EQ(
      shell(scratch, "planner generate --seed 1 --system age-of-sail -o a.terrain >&2; planner check a.terrain --json")
          .out,
      "{\"findings\":[],\"sides\":null}\n");
}

TEST(SightCommands, JudgeOneLineFromTheTablesCornerAndRefuseBadValues) {
  const Scratch scratch;
  Plan plan = played_out("blood-and-plunder", 4, {{"coast", "roll"}, {"sea-edge", "left"}});
  const Piece tall = plan.board.pieces.front();
  const Point at = tall.centre - plan.board.table().corner();
  ASSERT_LT(plan.board.table().left, 0);
  for (Piece& piece : plan.board.pieces) {
    ByHand edits = piece.edits();
    edits.height = piece.id == tall.id ? 3 : 0;
    piece.by_hand = Shared(edits);
    set_sight(piece, edits);
  }
  scratch.write("a.terrain", write_plan(plan));
  const QString line = QString("planner sight a.terrain --from %1,0 --to %1,36 ").arg(at.x);
  EXPECT_EQ(shell(scratch, line + "--json").out,
            R"({"distance":36,"clear":false,"blocked-by":")" + tall.name + "\"}\n");
  EXPECT_EQ(shell(scratch, line + "--json --eye 3").out, "{\"distance\":36,\"clear\":true,\"blocked-by\":null}\n");
  EXPECT_EQ(shell(scratch, line + "--eye 8cm --units cm").out,
            "91.4 cm, clear, across the " + lower_case(tall.name) + ".\n");
  EXPECT_THAT(shell(scratch, "planner sight a.terrain --eye 3 --json").out, HasSubstr(R"("open":1,)"));
  for (const auto& [options, message] : std::vector<std::pair<QString, std::string>>{
           {"--from 1,1", "A line needs both --from and --to."},
           {"--from 1 --to 2,2", "--from: '1' is not a place."},
           {"--from 1,1 --to 2,37", "--to: 2″ across and 37″ down is off the table"},
           {"--eye tall", "--eye: 'tall' is not a height from 0 to the limit of 36″"}})
    EXPECT_THAT(shell(scratch, "planner sight a.terrain " + options + " 2>&1").out, HasSubstr(message));
}

TEST(SightCommands, PrintTheFiguresDrawTheOverlayAndRunAlikeOnAnyCores) {
  const Scratch scratch;
  scratch.write("open.txt", "- - - - -\n- - - - -\n- - - - -\n- - - - -");
  EXPECT_EQ(shell(scratch, "planner sight open.txt --json").out,
            R"({"coverage":0,"open":1,"sheltered":{"top":0,"bottom":0,"left":0,"right":0}})"
            "\n");
  EXPECT_THAT(shell(scratch, "planner export open.txt --exposure --lanes -o a.pdf && pdftotext a.pdf -").out,
              HasSubstr("Seen by"));
  const QString run = "planner generate --seed 4294967200 --count 300 --balance --json ";
  EXPECT_TRUE(shell(scratch, run + "--jobs 3").out == shell(scratch, run + "--where structures\\>=0").out);
}

}  // namespace
}  // namespace terrain::test
