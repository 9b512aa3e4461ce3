#include "app/window/menus/menus.h"

#include <QApplication>
#include <QTextBrowser>
#include <memory>
#include "app/window/dialogs/help/manual_dialog.h"
#include "app/window/kit/fields.h"

namespace terrain {
namespace {

using KeyRows = std::vector<std::pair<QString, QString>>;

QString key_table(const QString& title, const KeyRows& rows) {
  QString table = "<h3>" + title + "</h3><table cellspacing='0' cellpadding='2' width='100%'>";
  for (const auto& [key, what] : rows)
    table += "<tr><td width='36%'><b>" + key.toHtmlEscaped() + "</b></td><td>" + what.toHtmlEscaped() + "</td></tr>";
  return table + "</table>";
}

QString mnemonic_of(const QAction& action) { return QKeySequence::mnemonic(action.text()).toString().section('+', -1); }

/// A command with no shortcut of its own is reached by the underlined letters of its menus.
void add_key_rows(KeyRows& rows, const QMenu& menu, const QString& keys, const QString& within) {
  for (const QAction* action : menu.actions()) {
    if (action->isSeparator()) continue;
    const QString name = within + action->text().remove('&').remove("…");
    const QString path = keys + ", " + mnemonic_of(*action);
    if (action->menu() != nullptr && !holds_choices(*action->menu())) {
      add_key_rows(rows, *action->menu(), path, name + ": ");
    } else {
      rows.emplace_back(action->shortcut().isEmpty() ? path : action->shortcut().toString(QKeySequence::NativeText),
                        name);
    }
  }
}

QString keys_page(const QMenuBar& menus) {
  QString page =
      key_table(tr("On the board"), {{tr("Arrows"), tr("Select a square, a piece, or a bend of the selected route")},
                                     {tr("Enter"), tr("Turn its card, or go to the palette")},
                                     {tr("Menu key"), tr("All that can be done to it")},
                                     {tr("Shift+arrows"), tr("Move it a little")},
                                     {tr("Ctrl+arrows"), tr("Move a piece further, or swap a square with the next")},
                                     {tr("Esc"), tr("Let go; end the editing, the tape, the walk or table mode")},
                                     {tr("Tab, Enter"), tr("Go to a button; press it")},
                                     {tr("Alt+S"), tr("Type a seed")}});
  page += key_table(tr("In the palette"), {{tr("Arrows, Enter"), tr("Go to a piece; take it")},
                                           {"/", tr("Search")},
                                           {"W", tr("Add it as well, and replace nothing")}});
  page += key_table(tr("While you draw"),
                    {{tr("Arrows, Shift+arrows"), tr("Move the next corner")},
                     {tr("Enter"), tr("Put it there. On the last corner this finishes, and on the first it closes.")},
                     {tr("Backspace"), tr("Take the last corner back")},
                     {tr("Ctrl, with the mouse"), tr("No snapping")}});
  page += key_table(tr("With your own dice"),
                    {{tr("1 to 9, 0"), tr("A roll. On a d10, 0 is 10.")},
                     {tr("F, N, B"), tr("A red face card, a red number, a black card")},
                     {tr("The key on its button"), tr("Any other card, or an arrow’s direction")}});
  for (const QAction* menu : menus.actions()) {
    KeyRows rows;
    add_key_rows(rows, *menu->menu(), "Alt+" + mnemonic_of(*menu), "");
    page += key_table(menu->text().remove('&'), rows);
  }
  return page;
}

QString about_page() {
  QString page = "<p><b>" + tr("Terrain Planner %1").arg(QApplication::applicationVersion()) + "</b></p><p>" +
                 tr("Deals, rolls and balances the terrain for a tabletop wargame.") + "</p>";
  page += "<h3>" + tr("The rules") + "</h3>";
  for (const Shared<RuleSet>& rule_set : rule_sets())
    page += "<p><b>" + to_qt(rule_set->info.name).toHtmlEscaped() + ".</b> " +
            to_qt(rule_set->info.credit).toHtmlEscaped() + ".</p>";
  page +=
      "<p>" + tr("The games’ names belong to their publishers, who have no part in this program.") + "</p><h3>" +
      tr("Made with") + "</h3><p>" +
      tr("Qt %1, {fmt}, nlohmann/json, toml++, CLI11, PCG, fast_float and libspng. Maps are lettered in EB Garamond "
         "and DejaVu.")
          .arg(qVersion()) +
      "</p>";
  return page;
}

void show_page(QWidget& window, const QString& title, const QString& page) {
  QDialog dialog(&window);
  dialog.setWindowTitle(title);
  auto* text = new QTextBrowser(&dialog);
  text->document()->setDocumentMargin(ems(window, 1));
  text->setHtml(page);
  new_column({text, new_close_button(dialog)}, &dialog);
  // The browser keeps its own document as wide as it is for now, so a copy is measured.
  const std::unique_ptr<QTextDocument> copy(text->document()->clone());
  copy->setDefaultFont(window.font());
  copy->setTextWidth(ems(window, 44));
  dialog.resize(QSize(ems(window, 48), qRound(copy->size().height()) + ems(window, 7)).boundedTo(window.size() * 0.9));
  dialog.exec();
}

}  // namespace

void add_help_commands(QMenu& menu, WindowParts& parts) {
  QMainWindow& window = parts.window;
  add_command(menu, tr("User’s &guide"), {Qt::SHIFT | Qt::Key_F1}, [&] { show_manual("guide.md", window); });
  add_command(menu, tr("This &rule set"), {Qt::CTRL | Qt::Key_F1}, [&] {
    const QString page = rules_page(parts.plan().info().id);
    show_manual(manual_text(page).isEmpty() ? "generators.md" : page, window);
  });
  add_command(menu, tr("&Writing a generator"), {}, [&] { show_manual("generators.md", window); });
  add_command(menu, tr("&Keys"), {Qt::Key_F1}, [&] { show_page(window, tr("Keys"), keys_page(*window.menuBar())); });
  add_command(menu, tr("&About Terrain Planner"), {}, [&] { show_page(window, tr("About"), about_page()); });
}

}  // namespace terrain
