#include "app/window/dialogs/help/manual_dialog.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QListWidget>
#include "app/window/dialogs/help/manual_page.h"
#include "app/window/kit/theme.h"
#include "core/rule_sets/registry.h"

namespace terrain {

QString rules_page(const std::string& id) { return "rules/" + QString::fromStdString(id) + ".md"; }

void show_manual(const QString& page, QWidget& window) {
  QStringList pages{"guide.md"};
  for (const Shared<RuleSet>& rule_set : rule_sets()) pages << rules_page(rule_set->info.id);
  pages << "command-line.md" << "file-format.md";

  QDialog dialog(&window);
  dialog.setWindowTitle(ManualPage::tr("Manual"));
  auto* list = new QListWidget(&dialog);
  list->setAccessibleName(ManualPage::tr("Pages"));
  list->setSpacing(ems(window, 0.2));
  list->setFixedWidth(ems(window, 15));
  for (const QString& each : pages) list->addItem(manual_text(each).section('\n', 0, 0).remove("# "));
  auto* text = new ManualPage(&dialog);
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close, &dialog);
  auto* grid = new QGridLayout(&dialog);
  grid->addWidget(list, 0, 0);
  grid->addWidget(text, 0, 1);
  grid->addWidget(buttons, 1, 0, 1, 2);
  QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
  QObject::connect(list, &QListWidget::currentRowChanged, text,
                   [text, pages](int row) { text->open(pages.value(row)); });
  QObject::connect(text, &ManualPage::opened, list, [list, pages](const QString& opened) {
    const QSignalBlocker quiet(list);
    list->setCurrentRow(static_cast<int>(pages.indexOf(opened)));
  });
  dialog.resize(QSize(ems(window, 78), window.height()).boundedTo(window.size() * 0.92));
  text->ensurePolished();
  text->open(page);
  text->setFocus();
  dialog.exec();
}

}  // namespace terrain
