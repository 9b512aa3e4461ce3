#include <QScrollArea>
#include <QScrollBar>
#include <QSettings>
#include <QSpinBox>
#include <QStatusBar>
#include <QTableWidget>
#include <QTest>

#include "core/event/event.h"
#include "core/play/stepping/stepping.h"
#include "core/rules/catalogue.h"
#include "tests/app/full_disk.h"
#include "tests/app/window/player.h"

namespace terrain::test {
namespace {

using testing::HasSubstr;

class KeptWork : public Player {
 protected:
  [[nodiscard]] Session& session() const { return window().session(); }
  [[nodiscard]] const Document& document() const { return session().document(); }
  static Collection own_walls() { return {{{"My wall", "hard-cover", 20, 6, 1}}, {}}; }

  /// What the next run would start with.
  static Plan next_start() {
    const Preferences preferences;
    return new_plan(preferences.settings_for(*preferences.last_rule_set()), 1);
  }
};

TEST_F(KeptWork, ANumberedExportAsksAboutEveryFileThatItWouldReplaceAndDeletesNone) {
  session().begin(with_more_tables(Document(Event()), 3, 1));
  press("Ctrl+T");
  for (const char* name : {"cup.terrain", "cup-2.terrain", "cup-3.terrain", "cup-4.terrain"})
    scratch().write(name, "mine");
  std::string message;
  const auto export_plans = [&](const QString& answer) {
    answering([this] { click("Print or export"); },
              {exporting({{"product", "A plan"}}), naming(scratch().path("cup.terrain")), pressing(answer, &message)});
  };
  export_plans("No");
  EXPECT_EQ(message, "cup-2.terrain and cup-3.terrain exist already. Replace them?");
  EXPECT_EQ(scratch().names().size(), 4);
  EXPECT_EQ(scratch().read("cup-2.terrain"), "mine");
  export_plans("Yes");
  EXPECT_THAT(scratch().read("cup-3.terrain"), HasSubstr("terrain-planner"));
  EXPECT_EQ(scratch().read("cup.terrain") + scratch().read("cup-4.terrain"), "minemine");
  EXPECT_THAT(words_on_show(), HasSubstr("cup-4.terrain was there already"));
}

TEST_F(KeptWork, NoOutputReplacesAFileThatWasRead) {
  scratch().write("grid.csv", kPublishedExample);
  scratch().write("sheet.csv", "Name,Count,Box\nHut,2,The red one");
  scratch().write("house.toml", "max-gap = 1 # Agreed in May");
  scratch().write("own.toml",
                  "name = \"Club\"\nkinds = [{ id = \"hut\", pieces = \"hut\" }]\nsteps = [{ place = \"hut\" }]");
  QFile::link(scratch().path("grid.csv"), scratch().path("link.csv"));
  const auto contents = [this] {
    std::string all;
    for (const QString& name : scratch().names()) all += scratch().read(name);
    return all;
  };
  const std::string before = contents();
  const auto refused = [](QWidget& box) {
    std::string message;
    pressing("OK", &message)(box);
    EXPECT_THAT(message, HasSubstr("will not write over it"));
  };
  window().open(scratch().path("own.toml"));
  choose_from_menus({"File", "Rule set", "Blood"});
  restart();
  answering([this] { choose_from_menus({"Terrain", "New generator"}); }, {naming(scratch().path("own")), refused});
  window().open(scratch().path("grid.csv"));
  answering([this] { press("Ctrl+E"); },
            {exporting({{"product", "Spreadsheet"}}), naming(scratch().path("link")), refused});
  answering([this] { press("Ctrl+M"); },
            {later(pressing("Open a spreadsheet")), naming(scratch().path("sheet.csv")), later(pressing("Export")),
             naming(scratch().path("sheet")), refused, pressing("Cancel")});
  answering([this] { press("Ctrl+H"); },
            {later(pressing("Open")), naming(scratch().path("house.toml")), later(pressing("Save")),
             naming(scratch().path("house")), refused, pressing("Cancel")});
  EXPECT_EQ(contents(), before);
}

TEST_F(KeptWork, TheClubsSheetIsTheEventsAlone) {
  Preferences().set_collection(own_walls(), true);
  restart();
  const auto one_table = [](QWidget& form) { form.findChild<QSpinBox*>("tables")->setValue(1); };
  for (const QString ending : {"Cancel", "Make"}) {
    answering([this] { press("Ctrl+T"); },
              {one_table, later(pressing("Choose")), later(pressing("Open a spreadsheet")),
               naming(TERRAIN_FIXTURES "/collections/club.csv"), pressing("OK"), pressing(ending)});
    EXPECT_EQ(Preferences().collection(), own_walls());
    EXPECT_EQ(Preferences().collection_name(), "My terrain");
  }
  EXPECT_EQ(document().event.collection_name, "club.csv");
  EXPECT_GT(value_or_fail(document().event.collection()).pieces.size(), 1U);
}

TEST_F(KeptWork, ACollectionThatCannotBeWrittenIsToldOfAskedAboutAndWrittenOnceThereIsRoom) {
  Preferences().set_collection(own_walls(), true);
  restart();
  const QString settings = QSettings().fileName();
  std::string message;
  const auto rename = [](QWidget& form) { form.findChild<QTableWidget*>()->item(0, 0)->setText("New wall"); };
  {
    const FullDisk disk(static_cast<rlim_t>(QFileInfo(settings).size()) - 1);
    answering([this] { press("Ctrl+M"); }, {rename, pressing("OK"), pressing("OK", &message)});
    EXPECT_THAT(message, HasSubstr("Your terrain could not be saved"));
    answering([this] { window().close(); }, {pressing("Cancel", &message)});
    EXPECT_THAT(message, HasSubstr("Your terrain could not be saved"));
    EXPECT_TRUE(window().isVisible());
  }
  EXPECT_EQ(Preferences().collection(), own_walls());
  window().close();
  EXPECT_EQ(value_or_fail(Preferences().collection()).pieces.at(0).name, "New wall");
}

TEST_F(KeptWork, HouseRulesThatCannotBeWrittenSurviveAKill) {
  QSettings().setValue("filler", QString(40'000, 'x'));
  QByteArray left;
  {
    const FullDisk disk(30'000);
    answering([this] { press("Ctrl+H"); }, {pressing("Sparse"), pressing("OK"), pressing("OK")});
    left = recovery_file();
  }
  restart_from(left, {});
  EXPECT_THAT(next_start().rule_set->house_rules, HasSubstr("deck"));
}

TEST_F(KeptWork, TheWheelScrollsAFormAndChangesNoField) {
  const auto scroll = [](QWidget& form) {
    form.resize(form.width(), 300);
    QApplication::processEvents();
    const QScrollBar& bar = *form.findChild<QScrollArea*>()->verticalScrollBar();
    for (const char* name : {"Largest even gap", "man-made/1"}) {
      auto* field = form.findChild<QWidget*>(name);
      form.findChild<QScrollArea*>()->ensureWidgetVisible(field);
      field->setFocus();
      const int before = bar.value();
      QWheelEvent turn(QPointF(5, 5), field->mapToGlobal(QPointF(5, 5)), {}, {0, -120}, {}, {}, Qt::NoScrollPhase,
                       false);
      QSpontaneKeyEvent::setSpontaneous(&turn);
      qApp->notify(field, &turn);
      EXPECT_GT(bar.value(), before) << name;
    }
  };
  answering([this] { press("Ctrl+H"); }, {scroll, pressing("OK")});
  EXPECT_EQ(plan().rule_set->house_rules, "");
}

TEST_F(KeptWork, AChangeThatWouldLoseAnEditOnAnyTableAsksFirst) {
  const Plan sea = played_out("age-of-sail", 1, {{"islands", "1"}});
  session().begin(event_of({sea, apply_action(sea, RenamePiece{sea.board.pieces.at(0).id, "Tortuga"})}));
  const Document before = document();
  const auto sink = [this] { session().perform(SetOption{"islands", "0"}); };
  std::string message;
  answering(sink, {pressing("Cancel")});
  answering(sink, {pressing("Every table"), pressing("Cancel", &message)});
  EXPECT_THAT(message, testing::ContainsRegex("Table 2: .*Tortuga"));
  session().turn_to_table(1);
  answering(sink, {pressing("Only this"), pressing("Cancel")});
  EXPECT_TRUE(document() == before);
  EXPECT_FALSE(session().history().can_redo());
  answering(sink, {pressing("Every table"), pressing("Change it anyway")});
  EXPECT_EQ(document().table(0).option("islands"), "0");
  session().undo();
  EXPECT_TRUE(document() == before);
}

TEST_F(KeptWork, TheNextRunStartsWithWhatThePlayerStillHas) {
  const BoardSettings usual = settings_of(next_start());
  choose_from_menus({"Edit", "Table size", "72"});
  const TableSize chosen = plan().board.table_size();
  session().perform(SetOption{"coast", "beach"});
  press("Ctrl+D");
  EXPECT_EQ(settings_of(next_start()), settings_of(plan()));
  press("Ctrl+Z Ctrl+Z");
  EXPECT_EQ(next_start().board.table_size(), chosen);
  EXPECT_EQ(next_start().option("coast"), "none");
  press("Ctrl+Z");
  EXPECT_EQ(settings_of(next_start()), usual);

  choose_from_menus({"File", "Rule set", "Skirmish"});
  EXPECT_EQ(next_start().info().id, "skirmish");
  press("Ctrl+Z");
  EXPECT_EQ(settings_of(next_start()), usual);

  session().begin(played_out("bolt-action", 1));
  session().perform(ResizeTable{{48, 48}});
  session().undo();
  EXPECT_EQ(settings_of(next_start()), usual);

  session().begin(with_more_tables(Document(Event()), 2, 1));
  const auto resize = [this] { choose_from_menus({"Edit", "Table size", "72"}); };
  answering(resize, {pressing("Only this")});
  EXPECT_EQ(settings_of(next_start()), usual);
  session().undo();
  answering(resize, {pressing("Every table")});
  EXPECT_EQ(next_start().board.table_size(), chosen);
}

TEST_F(KeptWork, NothingIsRememberedFromWhatWasCancelled) {
  answering([this] { press("Ctrl+E"); }, {exporting({{"product", "Drawing"}, {"title", "Raid"}}), pressing("Cancel")});
  EXPECT_EQ(Preferences().export_choices().product, Product::Picture);
  scratch().write("own.toml", renamed_generator(built_in_generator("example"), "Club"));
  answering([this] { window().open(scratch().path("own.toml")); }, {pressing("Cancel")});
  EXPECT_TRUE(Preferences().generators().empty());
}

}  // namespace
}  // namespace terrain::test
