#include <QApplication>
#include <QClipboard>

#include <QDropEvent>
#include <QFileDialog>
#include <QMimeData>
#include <QWindow>
#include "app/export/formats.h"
#include "tests/app/pictures.h"
#include "tests/app/window/player.h"
#include "tests/app/window/previewed.h"
#include "tests/support/hand.h"

namespace terrain::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

using Files = Player;

TEST_F(Files, ABoardGoesFromTheFirstCardToTheExportedFiles) {
  type_seed(36);
  press("Space", 60);
  click("Accept");
  drag(piece_at("B3").centre, middle_of("A3"));
  keep_sides();
  ASSERT_EQ(reading("balance-heading"), "Ready to play");
  answering([this] { click("Export"); }, {exporting({{"product", "Set-up"}}), naming(scratch().path("map.pdf"))});
  wait_for_export();
  export_as("Picture", "map.png");
  export_as("Drawing", "map.svg");
  export_as("Spreadsheet", "map.csv");
  EXPECT_EQ(scratch().read("map.csv"), "\uFEFF-,R/C,-,C,C\r\nC,S,C,-,HC\r\nC,-,-,-,HC\r\nE+R/C,HC,HC,-,S\r\n");
  EXPECT_THAT(scratch().read("map.svg"), HasSubstr("Seed 36"));
  EXPECT_THAT(scratch().read("map.pdf"), StartsWith("%PDF"));
  EXPECT_EQ(QImage(scratch().path("map.png")).width(), 48 * 40);
}

TEST_F(Files, ACopiedBoardIsPastedWithItsEditsAndItsTextHasNoNotes) {
  const Plan sea = played_out("age-of-sail", 1, {{"islands", "1"}});
  const Plan edited = apply_action(sea, turning(sea, sea.board.pieces.at(0).id, 30));
  window().session().begin(apply_action(edited, SetTitle{"", "The ambush"}));
  press("Ctrl+C");
  EXPECT_THAT(QApplication::clipboard()->text().toStdString(),
              testing::AllOf(HasSubstr("seed 1"), testing::Not(HasSubstr("ambush"))));
  window().session().begin(dealt(2));
  press("Ctrl+V");
  EXPECT_EQ(plan().board, edited.board);
}

TEST_F(Files, AnExportIsTheSameWhateverTheWindowsSizeThemeOrLabels) {
  paste(kPublishedExample);
  export_as("Picture", "small.png");
  window().resize(2560, 1440);
  choose_from_menus({"View", "Theme", "Dark"});
  press("L");
  export_as("Picture", "large.png");
  EXPECT_TRUE(look_the_same(QImage(scratch().path("small.png")), QImage(scratch().path("large.png"))));
}

TEST_F(Files, APlanSavedInMidDealReopensFromTheRecentFiles) {
  type_seed(36);
  press("Space", 9);
  const Plan saved = plan();
  answering([this] { press("Ctrl+S"); }, {naming(scratch().path("Tom & Jo"))});
  restart();
  choose_from_menus({"File", "Open recent", scratch().path("Tom & Jo.terrain")});
  EXPECT_EQ(plan(), saved);
  press("F");
  EXPECT_EQ(plan(), dealt(36));
}

TEST_F(Files, EditsAreNotLostWithoutAQuestion) {
  paste(kPublishedExample);
  click("Accept");
  const Plan edited = plan();
  answering([this] { press("N"); }, {pressing("Cancel")});
  answering([this] { window().close(); }, {pressing("Cancel")});
  EXPECT_TRUE(window().isVisible());
  EXPECT_EQ(plan(), edited);
  answering([this] { press("N"); }, {pressing("Save"), naming(scratch().path("kept.terrain"))});
  EXPECT_TRUE(plan().board.pieces.empty());
  answering([this] { press("Ctrl+O"); }, {naming(scratch().path("kept.terrain"))});
  EXPECT_EQ(plan(), edited);
}

TEST_F(Files, SaveNeverWritesOverATypedGrid) {
  scratch().write("grid.txt", kPublishedExample);
  window().open(scratch().path("grid.txt"));
  answering([this] { press("Ctrl+S"); }, {naming(scratch().path("grid"))});
  EXPECT_EQ(scratch().read("grid.txt"), kPublishedExample);
  EXPECT_EQ(scratch().names(), (QStringList{"grid.terrain", "grid.txt"}));
}

TEST_F(Files, AnExportedPictureDroppedOnTheWindowOpensAndIsNeverSavedOver) {
  type_seed(36);
  press("F");
  export_as("Picture", "map.png");
  press("N");
  QMimeData dragged;
  dragged.setUrls({QUrl::fromLocalFile(scratch().path("map.png"))});
  // Qt has moved this from whole pixels to fractions.
  using Place = std::conditional_t<std::is_constructible_v<QDragEnterEvent, QPointF, Qt::DropActions, QMimeData*,
                                                           Qt::MouseButtons, Qt::KeyboardModifiers>,
                                   QPointF, QPoint>;
  QDragEnterEvent enter(Place(300, 300), Qt::CopyAction | Qt::MoveAction, &dragged, Qt::LeftButton, {});
  QApplication::sendEvent(window().windowHandle(), &enter);
  QDropEvent drop({300, 300}, Qt::CopyAction | Qt::MoveAction, &dragged, Qt::LeftButton, {});
  QApplication::sendEvent(window().windowHandle(), &drop);
  EXPECT_EQ(plan(), dealt(36));
  EXPECT_EQ(drop.dropAction(), Qt::CopyAction);
  EXPECT_EQ(window().session().path(), "");
}

TEST_F(Files, TheExportDialogOffersTheTabletopSimulatorPicture) {
  export_as("Tabletop", "board.png");
  EXPECT_EQ(QImage(scratch().path("board.png")).size(), QSize(4096, 3072));
}

TEST_F(Files, ABadPasteGetsOneMessageAndLeavesTheBoard) {
  paste(kPublishedExample);
  const Plan before = plan();
  std::string message;
  answering([this] { paste(fixture("grids/bad-code.txt")); }, {pressing("OK", &message)});
  EXPECT_THAT(message, HasSubstr("(D2): 'HX' is not a terrain code"));
  EXPECT_EQ(plan(), before);
}

TEST_F(Files, AFailedSaveSaysSoAndKeepsTheEditsUnsaved) {
  paste(kPublishedExample);
  QDir(scratch().folder()).mkdir("gone");
  answering([this] { press("Ctrl+S"); }, {naming(scratch().path("gone/board.terrain"))});
  QDir(scratch().path("gone")).removeRecursively();
  click("Accept");
  std::string message;
  answering([this] { press("Ctrl+S"); }, {pressing("OK", &message)});
  EXPECT_THAT(message, HasSubstr("gone does not exist"));
  EXPECT_TRUE(window().isWindowModified());
}

TEST_F(Files, TheBoardIsCopiedAsTextThatPastesBackAndAsAPicture) {
  type_seed(1720);
  press("F Ctrl+C N Ctrl+V");
  EXPECT_EQ(codes(plan()), "- C - C C R/N - E+C HC - C HC - HC - - HC HC - R/N");
  press("Ctrl+Shift+C");
  EXPECT_TRUE(look_the_same(QApplication::clipboard()->image(), map_image(plan(), {})));
}

TEST_F(Files, PrintShowsAPreviewOfOnePage) {
  paste(kPublishedExample);
  int pages = 0;
  const auto count_pages = [&pages](QWidget& dialog) {
    pages = static_cast<int>(previewed(dialog).pages.size());
    dialog.close();
  };
  answering([this] { press("Ctrl+P"); }, {count_pages});
  EXPECT_EQ(pages, 1);
}

}  // namespace
}  // namespace terrain::test
