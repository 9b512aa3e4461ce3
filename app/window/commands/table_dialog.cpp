#include "app/window/commands/table_dialog.h"

#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFormLayout>

#include "app/render/paths.h"
#include "app/window/commands/command.h"
#include "core/board/limits.h"
#include "core/play/restart.h"
#include "core/systems/systems.h"

namespace terrain {
namespace {

struct TableWords {
  Q_DECLARE_TR_FUNCTIONS(TableDialog)
};

std::optional<Table> ask_for_table(QWidget* parent, Table current, Table least) {
  QDialog dialog(parent);
  dialog.setWindowTitle(TableWords::tr("Table size"));
  auto* form = new QFormLayout(&dialog);
  const auto add_side = [&](const QString& label, Inches value, Inches lowest) {
    auto* box = new QDoubleSpinBox(&dialog);
    box->setRange(lowest, limits::kTableSide);
    box->setSuffix("″");
    box->setValue(value);
    box->setCorrectionMode(QAbstractSpinBox::CorrectToNearestValue);
    form->addRow(label.arg(lowest).arg(limits::kTableSide), box);
    return box;
  };
  const QDoubleSpinBox* width = add_side(TableWords::tr("&Width, %1 to %2″"), current.width, least.width);
  const QDoubleSpinBox* depth = add_side(TableWords::tr("&Depth, %1 to %2″"), current.height, least.height);
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel, &dialog);
  QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
  QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
  form->addRow(buttons);
  if (dialog.exec() != QDialog::Accepted) return std::nullopt;
  return Table{width->value(), depth->value()};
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
