#include "app/window/menus/menus.h"

#include <QFormLayout>

#include "app/window/kit/form_dialog.h"
#include "app/window/kit/length_edit.h"
#include "app/window/kit/theme.h"
#include "core/base/limits.h"
#include "core/play/set_up/change_settings.h"
#include "core/rules/lengths.h"

namespace terrain {
namespace {

QString units_help(const Unit& unit) {
  return unit == Unit{} ? tr("In inches, or with a unit: 120 cm, 4 ft, or 6x4ft for both.")
                        : tr("In centimetres, or with a unit: 48 in, 4 ft, or 6x4ft for both.");
}

/// It is blank, but keeps its line, for what is no size.
QString reading_of(const std::vector<std::string>& sides, const Unit& unit) {
  const std::optional<Point> size = parse_size(sides.size() == 2 ? sides[0] + " x " + sides[1] : "", 1 / unit.per_inch);
  if (!size) return " ";
  return tr("That is %1, or %2.")
      .arg(to_qt(Unit{}.exact_text({size->x, size->y})), to_qt(centimetres().exact_text({size->x, size->y})));
}

void choose_unit(const Unit& unit, WindowParts& parts) {
  parts.preferences.set_unit(unit);
  parts.session.set_unit(unit);
}

/// Inches and centimetres are one setting, for all boards. A rule set may have a unit of its own as well.
void fill_units_menu(QMenu& menu, WindowParts& parts) {
  const bool has_own_unit = parts.plan().options.contains(kUnitsOption);
  const auto add = [&](const QString& text, const Unit& unit) {
    add_choice(menu, text, unit == parts.plan().board.unit, [&parts, unit, has_own_unit] {
      choose_unit(unit, parts);
      if (has_own_unit) parts.session.perform(SetOption{std::string(kUnitsOption), "inches"}, Motion::Instant);
    });
  };
  add(tr("&Inches"), Unit{});
  add(tr("&Centimetres"), centimetres());
  if (has_own_unit)
    add_choice(menu, tr("&TUM"), parts.plan().option(kUnitsOption) == "tum",
               parts.session.performer(SetOption{std::string(kUnitsOption), "tum"}, Motion::Instant));
}

}  // namespace

void ask_and_resize(WindowParts& parts) {
  const Unit unit = parts.plan().unit;
  const TableSize current = parts.plan().chosen_table();
  const TableSize least = parts.plan().info().least_table;
  FormDialog dialog(tr("Table size"), &parts.window);
  dialog.recover_as("table-size");
  auto* width = new LengthEdit(tr("Width"), current.width, unit, &dialog);
  auto* depth = new LengthEdit(tr("Depth"), current.height, unit, &dialog);
  QLabel* reading = new_label("quiet", &dialog);
  reading->setWordWrap(false);
  reading->setMinimumWidth(ems(dialog, 24));
  auto* form = new QFormLayout(&dialog);
  form->addRow(tr("&Width"), width);
  form->addRow(tr("&Depth"), depth);
  form->addRow(reading);
  form->addRow(dialog.new_buttons());
  // The width may be given as a whole size, and a unit on one side serves for both.
  const auto sides = [=] {
    const std::string first = width->text().toStdString();
    return sides_in(parse_size(first) ? first : first + " x " + depth->text().toStdString());
  };
  const auto show_reading = [=] {
    depth->setEnabled(!parse_size(width->text().toStdString()));
    reading->setText(units_help(unit) + "\n" + reading_of(sides(), unit));
  };
  for (const LengthEdit* side : {width, depth}) QObject::connect(side, &QLineEdit::textChanged, &dialog, show_reading);
  show_reading();
  width->selectAll();
  TableSize size;
  Unit typed_in = unit;
  dialog.check = [&] {
    if (const std::vector<std::string> both = sides(); both.size() == 2) {
      width->setText(to_qt(both[0]));
      depth->setText(to_qt(both[1]));
    }
    size = {width->length(least.width, limits::kTableSide), depth->length(least.height, limits::kTableSide)};
    for (const LengthEdit* side : {width, depth}) {
      const std::optional<Inches> typed = unit_at_end_of(side->text().toStdString());
      if (typed && shown_unit_for(*typed) != unit) typed_in = shown_unit_for(*typed);
    }
  };
  if (dialog.exec() != QDialog::Accepted) return;
  // A question or a refusal speaks in the unit that was typed, which stays only if the size does.
  parts.session.set_unit(typed_in);
  choose_unit(parts.session.perform(ResizeTable{size}, Motion::Instant) ? typed_in : unit, parts);
}

void fill_table_menu(QMenu& menu, WindowParts& parts) {
  const TableSize current = parts.plan().chosen_table();
  const std::vector<TableSize>& usual = parts.plan().info().table_sizes;
  for (const TableSize table : usual)
    add_choice(menu, to_qt(parts.plan().unit.exact_text(table)), table == current,
               parts.session.performer(ResizeTable{table}, Motion::Instant));
  add_choice(menu, tr("&Another size…"), std::ranges::count(usual, current) == 0, [&] { ask_and_resize(parts); });
  menu.addSeparator();
  fill_units_menu(*menu.addMenu(tr("&Lengths in")), parts);
}

}  // namespace terrain
