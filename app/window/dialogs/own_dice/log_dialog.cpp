#include "app/window/dialogs/own_dice/log_dialog.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QTreeWidget>
#include "app/window/kit/fields.h"
#include "core/base/text.h"
#include "core/io/reports/reports.h"
#include "core/play/rerolls/revision.h"

namespace terrain {
namespace {

void list_entries(QTreeWidget& list, const Plan& plan) {
  list.clear();
  for (const Shared<LogEntry>& entry : plan.log) {
    const std::optional<Square> square = entry->square;
    auto* row =
        new QTreeWidgetItem(QStringList{square ? to_qt(plan.board.grid.name_of(*square)) : "",
                                        to_qt(capitalised(note_of(*entry, plan.board))), to_qt(maker_of(*entry))});
    if (is_correctable(plan, *entry)) row->setData(0, Qt::UserRole, to_qt(entry->key.text()));
    list.addTopLevelItem(row);
  }
  list.setCurrentItem(list.topLevelItem(list.topLevelItemCount() - 1));
}

}  // namespace

void show_log_dialog(const Session& session, OwnRolls& own_rolls, QWidget& window) {
  QDialog dialog(&window);
  dialog.setWindowTitle(tr("Log"));
  auto* list = new QTreeWidget(&dialog);
  list->setAccessibleName(tr("Log"));
  list->setHeaderLabels({tr("Where"), tr("What"), tr("By")});
  list->setRootIsDecorated(false);
  list->setUniformRowHeights(true);
  list->header()->setStretchLastSection(false);
  list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
  list->header()->setSectionResizeMode(1, QHeaderView::Stretch);
  QDialogButtonBox* buttons = new_close_button(dialog);
  QPushButton* correct = buttons->addButton(tr("C&orrect…"), QDialogButtonBox::ActionRole);
  correct->setDefault(true);
  const auto chosen_key = [list] {
    return list->currentItem() != nullptr ? list->currentItem()->data(0, Qt::UserRole).toString() : QString();
  };
  QObject::connect(list, &QTreeWidget::currentItemChanged, &dialog,
                   [=] { correct->setEnabled(!chosen_key().isEmpty()); });
  QObject::connect(list, &QTreeWidget::doubleClicked, correct, &QPushButton::click);
  on_click(correct, [&] {
    if (own_rolls.correct(StepKey(chosen_key().toStdString()))) dialog.accept();
  });
  on_click(buttons->addButton(tr("Copy as &text"), QDialogButtonBox::ActionRole), [&session] {
    QApplication::clipboard()->setText(to_qt(title_text(session.plan()) + '\n' + full_log_text(session.plan())));
  });
  new_column({list, buttons}, &dialog);
  correct->setEnabled(false);
  list_entries(*list, session.plan());
  fit_dialog(dialog, window, 52, 44);
  dialog.exec();
}

}  // namespace terrain
