#include "app/window/menus/menus.h"

#include <QFormLayout>
#include <QObject>

#include "app/render/paint/paths.h"
#include "app/window/kit/form_dialog.h"
#include "app/window/kit/length_edit.h"
#include "app/window/kit/menu_items.h"
#include "app/window/kit/theme.h"
#include "core/base/limits.h"
#include "core/plan/coast_options.h"
#include "core/play/change_settings.h"
#include "core/rules/lengths.h"

namespace terrain {
namespace {

std::optional<TableSize> ask_for_table(QWidget* parent, TableSize current, TableSize least) {
  FormDialog dialog(QObject::tr("Table size"), parent);
  dialog.recover_as("table-size");
  auto* width = new LengthEdit(QObject::tr("Width"), current.width, {}, &dialog);
  auto* depth = new LengthEdit(QObject::tr("Depth"), current.height, {}, &dialog);
  QLabel* reading = new_label("quiet", &dialog);
  reading->setWordWrap(false);
  reading->setMinimumWidth(ems(dialog, 24));
  auto* form = new QFormLayout(&dialog);
  form->addRow(QObject::tr("&Width"), width);
  form->addRow(QObject::tr("&Depth"), depth);
  form->addRow(reading);
  form->addRow(dialog.new_buttons());
  // The width may be given as a whole size, and a unit on one side serves for both.
  const auto sides = [=] {
    const std::string first = width->text().toStdString();
    return sides_in(parse_size(first) ? first : first + " x " + depth->text().toStdString());
  };
  const auto show_reading = [=] {
    const std::vector<std::string> both = sides();
    depth->setEnabled(!parse_size(width->text().toStdString()));
    QString read = " ";
    if (const std::optional<Point> size = parse_size(both.size() == 2 ? both[0] + " x " + both[1] : "")) {
      read = QObject::tr("That is %1, or %2.")
                 .arg(to_qt(size_text(size->x, size->y)), to_qt(centimetres().size_text(size->x, size->y)));
    }
    reading->setText(QObject::tr("In inches, or with a unit: 120 cm, 4 ft, or 6x4ft for both.\n") + read);
  };
  for (const LengthEdit* side : {width, depth}) QObject::connect(side, &QLineEdit::textChanged, &dialog, show_reading);
  show_reading();
  width->selectAll();
  TableSize table;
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

void ask_and_resize(Session& session, QWidget& window) {
  const Plan& plan = session.plan();
  if (const std::optional<TableSize> table = ask_for_table(&window, plan.board.table_size(), plan.info().least_table))
    session.perform(ResizeTable{*table}, Motion::Instant);
}

void fill_table_menu(QMenu& menu, Session& session, Preferences& /*preferences*/) {
  const TableSize current = session.plan().board.table_size();
  const std::vector<TableSize>& usual = session.plan().info().table_sizes;
  const auto resize = [&session](TableSize table) { session.perform(ResizeTable{table}, Motion::Instant); };
  const Plan& plan = session.plan();
  for (const TableSize table : usual) {
    const bool grows = wants_coast(plan) && sea_depth(plan) > 0 && !leaves_usual_land(plan, table);
    const QString size = to_qt(size_text(table.width, table.height));
    add_choice(menu, grows ? QObject::tr("%1, and the sea beside it").arg(size) : size,
               table == (grows ? plan.chosen_table() : current), [resize, table] { resize(table); });
  }

  QWidget* window = &window_of(menu);
  add_choice(menu, QObject::tr("&Another size…"), std::ranges::count(usual, plan.chosen_table()) == 0,
             [&session, window] { ask_and_resize(session, *window); });
}

}  // namespace terrain
