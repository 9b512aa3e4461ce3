#include "app/window/menus/menus.h"

#include <QFormLayout>
#include <QObject>

#include "app/render/paint/paths.h"
#include "app/window/kit/form_dialog.h"
#include "app/window/kit/length_edit.h"
#include "app/window/kit/menu_items.h"
#include "app/window/kit/theme.h"
#include "core/base/limits.h"
#include "core/play/set_up/change_settings.h"
#include "core/rules/lengths.h"

namespace terrain {
namespace {

struct TypedTable {
  TableSize size;
  /// The unit that it was typed in.
  Unit unit;
};

std::optional<TypedTable> ask_for_table(QWidget* parent, TableSize current, TableSize least, const Unit& unit) {
  FormDialog dialog(QObject::tr("Table size"), parent);
  dialog.recover_as("table-size");
  auto* width = new LengthEdit(QObject::tr("Width"), current.width, unit, &dialog);
  auto* depth = new LengthEdit(QObject::tr("Depth"), current.height, unit, &dialog);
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
    if (const std::optional<Point> size =
            parse_size(both.size() == 2 ? both[0] + " x " + both[1] : "", 1 / unit.per_inch)) {
      read =
          QObject::tr("That is %1, or %2.")
              .arg(to_qt(Unit{}.exact_text({size->x, size->y})), to_qt(centimetres().exact_text({size->x, size->y})));
    }
    reading->setText((unit == Unit{}
                          ? QObject::tr("In inches, or with a unit: 120 cm, 4 ft, or 6x4ft for both.\n")
                          : QObject::tr("In centimetres, or with a unit: 48 in, 4 ft, or 6x4ft for both.\n")) +
                     read);
  };
  for (const LengthEdit* side : {width, depth}) QObject::connect(side, &QLineEdit::textChanged, &dialog, show_reading);
  show_reading();
  width->selectAll();
  TypedTable table{{}, unit};
  dialog.check = [&] {
    if (const std::vector<std::string> both = sides(); both.size() == 2) {
      width->setText(to_qt(both[0]));
      depth->setText(to_qt(both[1]));
    }
    table.size = {width->length(least.width, limits::kTableSide), depth->length(least.height, limits::kTableSide)};
    for (const LengthEdit* side : {width, depth}) {
      const std::optional<Inches> typed = unit_at_end_of(side->text().toStdString());
      if (typed && shown_unit_for(*typed) != unit) table.unit = shown_unit_for(*typed);
    }
  };
  return dialog.exec() == QDialog::Accepted ? std::optional(table) : std::nullopt;
}

void set_unit(const Unit& unit, Session& session, Preferences& preferences) {
  preferences.set_unit(unit);
  session.set_unit(unit);
}

/// Inches and centimetres are one setting, for all boards. A rule set may have a unit of its own as well.
void fill_units_menu(QMenu& menu, Session& session, Preferences& preferences) {
  const Plan& plan = session.plan();
  const bool has_own_unit = plan.options.contains(kUnitsOption);
  const auto set_own_unit = [&session, has_own_unit](const std::string& value) {
    if (has_own_unit) session.perform(SetOption{std::string(kUnitsOption), value}, Motion::Instant);
  };
  for (const std::pair<QString, Unit>& choice :
       {std::pair{QObject::tr("&Inches"), Unit{}}, {QObject::tr("&Centimetres"), centimetres()}}) {
    add_choice(menu, choice.first, choice.second == plan.board.unit,
               [&session, &preferences, set_own_unit, unit = choice.second] {
                 set_unit(unit, session, preferences);
                 set_own_unit("inches");
               });
  }
  if (has_own_unit)
    add_choice(menu, QObject::tr("&TUM"), plan.option(kUnitsOption) == "tum", [set_own_unit] { set_own_unit("tum"); });
}

}  // namespace

void ask_and_resize(Session& session, Preferences& preferences, QWidget& window) {
  const Unit old_unit = session.plan().unit;
  const std::optional<TypedTable> table =
      ask_for_table(&window, session.plan().chosen_table(), session.plan().info().least_table, old_unit);
  if (!table) return;
  // A question or a refusal speaks in the unit that was typed, which stays only if the size does.
  session.set_unit(table->unit);
  set_unit(session.perform(ResizeTable{table->size}, Motion::Instant) ? table->unit : old_unit, session, preferences);
}

void fill_table_menu(QMenu& menu, Session& session, Preferences& preferences) {
  const TableSize current = session.plan().chosen_table();
  const std::vector<TableSize>& usual = session.plan().info().table_sizes;
  const auto resize = [&session](TableSize table) { session.perform(ResizeTable{table}, Motion::Instant); };
  const Plan& plan = session.plan();
  for (const TableSize table : usual)
    add_choice(menu, to_qt(plan.unit.exact_text(table)), table == current, [resize, table] { resize(table); });

  QWidget* window = &window_of(menu);
  add_choice(menu, QObject::tr("&Another size…"), std::ranges::count(usual, current) == 0,
             [&session, &preferences, window] { ask_and_resize(session, preferences, *window); });
  menu.addSeparator();
  fill_units_menu(*menu.addMenu(QObject::tr("&Lengths in")), session, preferences);
}

}  // namespace terrain
