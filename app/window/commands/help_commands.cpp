#include "app/window/commands/help_commands.h"

#include <QApplication>
#include <QMessageBox>

#include "app/render/paths.h"
#include "app/window/commands/command.h"
#include "core/systems/systems.h"

namespace terrain {
namespace {

struct HelpWords {
  Q_DECLARE_TR_FUNCTIONS(Help)
};

QString key_table(const QString& title, const std::vector<std::pair<QString, QString>>& rows) {
  QString table = "<p><b>" + title + "</b></p><table cellspacing='0' cellpadding='2'>";
  for (const auto& [key, what] : rows)
    table += "<tr><td><nobr>" + key + "&nbsp;&nbsp;</nobr></td><td><nobr>" + what + "</nobr></td></tr>";
  return table + "</table>";
}

QString keys_page() {
  const QString dealing = key_table(HelpWords::tr("Dealing and balancing"),
                                    {{HelpWords::tr("Space"), HelpWords::tr("The next card or roll")},
                                     {HelpWords::tr("C"), HelpWords::tr("The next of a player’s choices")},
                                     {HelpWords::tr("Backspace, R"), HelpWords::tr("Back; reroll")},
                                     {HelpWords::tr("A, F, N"), HelpWords::tr("Autoplay; finish all; new board")},
                                     {HelpWords::tr("Ctrl+Enter"), HelpWords::tr("Accept the suggestion")},
                                     {HelpWords::tr("O, M, K"), HelpWords::tr("Override; more ideas; keep as it is")},
                                     {HelpWords::tr("Tab, Enter"), HelpWords::tr("Go to a button; press it")}});
  const QString editing =
      key_table(HelpWords::tr("On the board"),
                {{HelpWords::tr("Arrows"), HelpWords::tr("Select a square or a piece")},
                 {HelpWords::tr("Enter, E"), HelpWords::tr("Turn its card; choose its terrain")},
                 {HelpWords::tr("Shift+arrows"), HelpWords::tr("Move the piece within its square")},
                 {HelpWords::tr("Ctrl+arrows"), HelpWords::tr("Move it to the next square, or swap")},
                 {HelpWords::tr("X, arrows, Enter"), HelpWords::tr("Move it to any square, or swap")},
                 {HelpWords::tr("[ and ], or T"), HelpWords::tr("Turn it")},
                 {HelpWords::tr("+ and −"), HelpWords::tr("Make it larger or smaller")},
                 {HelpWords::tr("I, P"), HelpWords::tr("Add a loose piece; select the next one")},
                 {HelpWords::tr("H, Delete"), HelpWords::tr("On or off a hill; remove it")}});
  return dealing + editing + "<p>" +
         HelpWords::tr("Click a road, a river or a crossing to change it, or use the Edit menu.") + "</p>";
}

QString about_page() {
  QString page = "<p><b>" + HelpWords::tr("Terrain Planner %1").arg(QApplication::applicationVersion()) +
                 "</b></p><p>" + HelpWords::tr("Deals, rolls and balances the terrain for a tabletop wargame.") +
                 "</p>";
  for (const System* system : systems()) page += "<p>" + to_qt(system->about().credit).toHtmlEscaped() + ".</p>";
  return page;
}

void show_page(QWidget& window, const QString& title, const QString& page) {
  QMessageBox box(QMessageBox::NoIcon, title, page, QMessageBox::Close, &window);
  box.setTextFormat(Qt::RichText);
  box.exec();
}

}  // namespace

void fill_help_menu(QMenu& menu, QWidget& window) {
  add_command(menu, HelpWords::tr("&Keys"), {Qt::Key_F1},
              [&window] { show_page(window, HelpWords::tr("Keys"), keys_page()); });
  add_command(menu, HelpWords::tr("&About Terrain Planner"), {},
              [&window] { show_page(window, HelpWords::tr("About"), about_page()); });
}

}  // namespace terrain
