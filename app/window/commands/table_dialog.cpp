#include "app/window/commands/table_dialog.h"

#include <QCoreApplication>
#include <QFormLayout>

#include "app/render/paths.h"
#include "app/window/commands/command.h"
#include "app/window/forms/form_dialog.h"
#include "app/window/forms/length_edit.h"
#include "app/window/theme.h"
#include "core/board/limits.h"
#include "core/io/text/lengths.h"
#include "core/play/restart.h"
#include "core/systems/systems.h"

namespace terrain {
namespace {

struct TableWords {
  Q_DECLARE_TR_FUNCTIONS(TableDialog)
};

std::optional<Table> ask_for_table(QWidget* parent, Table current, Table least) {
  FormDialog dialog(TableWords::tr("Table size"), parent);
  auto* width = new LengthEdit(TableWords::tr("Width"), current.width, {}, &dialog);
  auto* depth = new LengthEdit(TableWords::tr("Depth"), current.height, {}, &dialog);
  QLabel* reading = new_label("quiet", &dialog);
  reading->setWordWrap(false);
  reading->setMinimumWidth(ems(dialog, 24));
  auto* form = new QFormLayout(&dialog);
  form->addRow(TableWords::tr("&Width"), width);
  form->addRow(TableWords::tr("&Depth"), depth);
  form->addRow(reading);
  form->addRow(dialog.new_buttons());
  // The width may be given as a whole size, and a unit on one side serves for both.
  const auto sides = [=] {
    const std::string first = width->text().toStdString();
    return sides_in(parse_size(first) ? first : first + " x " + depth->text().toStdString());
  };
  const auto show_reading = [=] {
    const std::vector<std::string> both = sides();
    const std::optional<Point> size = both.size() == 2 ? parse_size(both[0] + " x " + both[1]) : std::nullopt;
    depth->setEnabled(!parse_size(width->text().toStdString()));
    reading->setText(
        TableWords::tr("In inches, or with a unit: 120 cm, 4 ft, or 6x4ft for both.\n") +
        (size ? TableWords::tr("That is %1, or %2.")
                    .arg(to_qt(size_text(size->x, size->y)), to_qt(centimetres().size_text(size->x, size->y)))
              : " "));
  };
  for (const LengthEdit* side : {width, depth}) QObject::connect(side, &QLineEdit::textChanged, &dialog, show_reading);
  show_reading();
  width->selectAll();
  Table table;
  dialog.check = [&] {
    if (const std::vector<std::string> both = sides(); both.size() == 2) {
      width->setText(to_qt(both[0]));
      depth->setText(to_qt(both[1]));
    }
    table = {width->length(least.width, limits::kTableSide), depth->length(least.height, limits::kTableSide)};
  };
  return dialog.exec() == QDialog::Accepted ? std::optional(table) : std::nullopt;
}

}  // namespace

void fill_table_menu(QMenu& menu, Session& session, Preferences& preferences) {
  const Table current = session.plan().board.table;
  const std::vector<Table>& usual = system_of(session.plan()).about().tables;
  const auto resize = [&session, &preferences](Table table) {
    session.perform(ResizeTable{table}, Motion::Instant);
    preferences.set_setup(setup_of(session.plan()));
  };
  for (const Table table : usual)
    add_choice(menu, to_qt(size_text(table.width, table.height)), table == current, [resize, table] { resize(table); });
  const std::optional<Table> least = system_of(session.plan()).about().least_table;
  if (!least) return;
  QWidget* window = &menu;
  while (window->parentWidget() != nullptr) window = window->parentWidget();
  add_choice(menu, TableWords::tr("&Another size…"), std::ranges::count(usual, current) == 0,
             [resize, window, current, smallest = *least] {
               if (const std::optional<Table> table = ask_for_table(window, current, smallest)) resize(*table);
             });
}

}  // namespace terrain
