#include <gmock/gmock.h>
#include <QDirIterator>
#include <QListWidget>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include "app/window/dialogs/help/manual_dialog.h"
#include "tests/app/program.h"
#include "tests/app/window/player.h"

namespace terrain::test {
namespace {

using Help = Player;

QString source_text(const QString& path) {
  QFile file(TERRAIN_SOURCE "/" + path);
  return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

QStringList captures(const QString& pattern, const QString& text) {
  QStringList all;
  for (const QRegularExpressionMatch& match :
       QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text))
    all << match.captured(1);
  return all;
}

TEST_F(Help, OpensTheGuideAndFollowsItsLinks) {
  press("Shift+F1");
  ManualPage& page = *manual().findChild<ManualPage*>();
  EXPECT_TRUE(page.toPlainText().startsWith("User's guide"));
  emit page.anchorClicked(QUrl("rules/blood-and-plunder.md#2-cards"));
  EXPECT_EQ(page.textCursor().block().text(), "2. Cards");
  EXPECT_GT(page.verticalScrollBar()->value(), 0);
}

TEST_F(Help, StaysOpenBesideTheBoardKeepsItsPlaceAndFollowsTheTheme) {
  press("Shift+F1");
  QScrollBar& bar = *manual().findChild<ManualPage*>()->verticalScrollBar();
  bar.setValue(900);
  press("Space");
  EXPECT_EQ(plan().answers.size(), 1U);
  manual().close();
  press("Shift+F1");
  EXPECT_EQ(bar.value(), 900);
  choose_from_menus({"View", "Theme", "Dark"});
  EXPECT_EQ(manual().styleSheet(), window().styleSheet());
}

TEST_F(Help, DrawsEachPictureAtItsOwnSize) {
  press("Shift+F1");
  const QTextDocument& page = *manual().findChild<ManualPage*>()->document();
  const QTextImageFormat picture = page.find(QString(QChar::ObjectReplacementCharacter)).charFormat().toImageFormat();
  ASSERT_TRUE(picture.isValid());
  EXPECT_EQ(page.resource(QTextDocument::ImageResource, picture.name()).value<QImage>().width(), picture.width());
}

TEST_F(Help, ListsEveryPageOfTheGuideAndFollowsLinksOutOfItsFolder) {
  press("Shift+F1");
  ManualPage& page = *manual().findChild<ManualPage*>();
  const QListWidget& list = *manual().findChild<QListWidget*>();
  EXPECT_EQ(list.horizontalScrollBar()->maximum(), 0);
  const QStringList names = QDir(TERRAIN_SOURCE "/docs/guide").entryList(QDir::Files);
  EXPECT_FALSE(names.isEmpty());
  for (const QString& name : names) {
    emit page.anchorClicked(QUrl("guide/" + name));
    EXPECT_GT(list.currentRow(), 0) << name;
    emit page.anchorClicked(QUrl("../guide.md"));
    EXPECT_EQ(list.currentRow(), 0) << name;
  }
}

TEST_F(Help, OpensThePageOfTheRuleSetInUseAndCreditsThemAll) {
  for (const Shared<RuleSet>& rule_set : rule_sets()) {
    window().session().begin(started(rule_set->info.id, 1));
    press("Ctrl+F1");
    const QString text = manual().findChild<ManualPage*>()->toPlainText();
    EXPECT_THAT(text.left(600).toStdString(), testing::HasSubstr(rule_set->info.id));
    EXPECT_TRUE(text.contains(QChar::ObjectReplacementCharacter));
    answering([this] { choose_from_menus({"Help", "About Terrain Planner"}); }, {[&rule_set](QWidget& dialog) {
                EXPECT_THAT(dialog.findChild<QTextBrowser*>()->toPlainText().toStdString(),
                            testing::HasSubstr(rule_set->info.credit));
                dialog.close();
              }});
  }
}

TEST(Manual, EveryLinkLeadsToAFileAndAHeading) {
  QStringList pages{"README.md"};
  for (QDirIterator files(TERRAIN_SOURCE "/docs", {"*.md"}, QDir::Files, QDirIterator::Subdirectories);
       files.hasNext();)
    pages << QDir(TERRAIN_SOURCE).relativeFilePath(files.next());
  ASSERT_GT(pages.size(), 5);
  for (const QString& page : pages) {
    for (const QString& link : captures(R"(\]\(([^)]+)\))", source_text(page))) {
      const QUrl target = QUrl("/" + page).resolved(link);
      const QString text = source_text(target.path());
      QStringList anchors{""};
      for (const QString& heading : captures("^#+ (.*)$", target.hasFragment() ? text : ""))
        anchors << anchor_of(heading);
      EXPECT_TRUE(!text.isEmpty() && anchors.contains(target.fragment())) << page << ": " << link;
      // Help has only the pages that are compiled in.
      EXPECT_TRUE(!QFile::exists(":/" + page) || QFile::exists(":" + target.path())) << page << ": " << link;
    }
  }
}

TEST(Manual, ItAndTheManPageNameEverySubcommandAndOption) {
  const Scratch scratch;
  const QStringList commands = captures("^  ([a-z]+)  ", QString::fromStdString(shell(scratch, "planner --help").out));
  ASSERT_EQ(commands.size(), 10);
  for (const QString& command : commands) {
    EXPECT_TRUE(source_text("resources/desktop/completion.bash").contains(command)) << command;
    const QString help = QString::fromStdString(shell(scratch, "planner " + command + " --help").out);
    for (const QString& word : captures("(--[a-z-]+)", help) + QStringList{command}) {
      const QRegularExpression whole(word + "(?![a-z-])");
      EXPECT_TRUE(source_text("docs/command-line.md").contains(whole)) << word;
      EXPECT_TRUE(source_text("resources/desktop/terrain-planner.1").remove("\\fR").remove('\\').contains(whole))
          << word;
    }
  }
}

}  // namespace
}  // namespace terrain::test
