#include "app/window/shell/top_bar.h"

#include <QCheckBox>
#include <QKeyEvent>
#include <QRegularExpressionValidator>
#include <limits>
#include "app/window/kit/layouts.h"
#include "app/window/kit/menu_items.h"
#include "app/window/kit/theme.h"
#include "app/window/menus/menus.h"

namespace terrain {

TopBar::TopBar(Session& session, Preferences& preferences, FileCommands& files, RuleSetCommands& rule_sets,
               const ExportCommands& exports, const EditCommands& edits, QAction& own_dice, QWidget* parent)
    : QWidget(parent), session_(session), files_(files), rule_set_(new_button("", this, "strong")) {
  auto* row = new QHBoxLayout(this);
  rule_set_->setObjectName("system");
  fill_on_opening(*rule_set_, [&rule_sets](QMenu& menu) { rule_sets.fill(menu); });
  row->addWidget(rule_set_);
  for (QAction* action : {files.new_board, edits.undo, edits.redo})
    row->addWidget(spare_.emplace_back(button_for(*action, this, "bar")));

  row->addWidget(button_for(*edits.pieces->add, this, "bar"));

  table_ = new_button("", this);
  table_->setObjectName("table");
  table_->setToolTip(tr("The table’s size, and inches or centimetres"));
  fill_on_opening(*table_, [&session, &preferences](QMenu& menu) { fill_table_menu(menu, session, preferences); });
  row->addWidget(table_);

  QPushButton* options = new_button(tr("Options ▾"), this);
  fill_on_opening(*options, [&session](QMenu& menu) { fill_options_menu(menu, session); });
  row->addWidget(options);

  QLabel* seed_label = new_label("quiet", this);
  seed_ = new QLineEdit(this);
  seed_->setObjectName("seed");
  seed_->setPlaceholderText(tr("none"));
  seed_->setToolTip(tr("The same seed deals the same board. Type one and press Enter."));
  seed_->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{0,10}"), seed_));
  seed_->installEventFilter(this);
  connect(seed_, &QLineEdit::editingFinished, this, &TopBar::take_typed_seed);
  seed_label->setText(tr("&Seed"));
  seed_label->setBuddy(seed_);
  seed_label->setContentsMargins(8, 0, 0, 0);
  auto* dice = new QCheckBox(own_dice.iconText(), this);
  dice->setFocusPolicy(Qt::TabFocus);
  dice->setToolTip(own_dice.toolTip() + " (" + own_dice.shortcut().toString(QKeySequence::NativeText) + ")");
  dice->setChecked(own_dice.isChecked());
  connect(&own_dice, &QAction::toggled, dice, &QCheckBox::setChecked);
  connect(dice, &QCheckBox::clicked, &own_dice, &QAction::trigger);
  row->addWidget(seed_label, 0, Qt::AlignVCenter);
  add_parts(*row, {seed_, 8, dice, Stretched{}});
  for (QAction* action : {exports.export_map, exports.print})
    row->addWidget(spare_.emplace_back(button_for(*action, this)));
  connect(&session, &Session::changed, this, &TopBar::refresh);
  refresh();
}

void TopBar::refresh() {
  const Plan& plan = session_.plan();
  rule_set_->setText(without_mnemonic(to_qt(plan.info().name)) + " ▾");
  table_->setText(to_qt(plan.table_text()) + " ▾");
  table_->setAccessibleName(tr("Table size: %1").arg(to_qt(plan.table_text())));
  seed_->setText(plan.seed ? QString::number(*plan.seed) : "");
  fit_buttons();
}

void TopBar::fit_buttons() {
  int needed = layout()->contentsMargins().left() + layout()->contentsMargins().right();
  for (int index = 0; index < layout()->count(); ++index) {
    const QLayoutItem* item = layout()->itemAt(index);
    if (!spare_.contains(item->widget())) needed += item->sizeHint().width() + layout()->spacing();
  }
  for (QPushButton* button : spare_) {
    needed += button->sizeHint().width() + layout()->spacing();
    if (button->isHidden() != (needed > width())) button->setHidden(needed > width());
  }
}

void TopBar::resizeEvent(QResizeEvent* /*event*/) { fit_buttons(); }

void TopBar::take_typed_seed() {
  if (!seed_->isModified()) return;
  const QString typed = seed_->text();
  seed_->setModified(false);
  bool is_seed = false;
  const Seed seed = typed.toUInt(&is_seed);
  if (is_seed) {
    files_.start_board(seed);
  } else if (!typed.isEmpty()) {
    files_.dialogs.report(
        tr("%1 is too large for a seed. The largest is %2.").arg(typed).arg(std::numeric_limits<Seed>::max()));
  }
  refresh();
}

bool TopBar::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (event->type() == QEvent::FocusIn) QMetaObject::invokeMethod(seed_, "selectAll", Qt::QueuedConnection);
  if (event->type() != QEvent::KeyPress) return false;
  const int key = static_cast<QKeyEvent*>(event)->key();
  if (key != Qt::Key_Return && key != Qt::Key_Enter && key != Qt::Key_Space && key != Qt::Key_Escape) return false;
  if (key == Qt::Key_Escape) refresh();
  take_typed_seed();
  emit seed_left();
  if (key == Qt::Key_Space) emit step_asked();
  return true;
}

void TopBar::changeEvent(QEvent* event) {
  if (event->type() == QEvent::FontChange) {
    layout()->setContentsMargins(ems(*this, 0.9), ems(*this, 0.1), ems(*this, 1.1), ems(*this, 0.5));
    layout()->setSpacing(ems(*this, is_roomy(*this) ? 0.5 : 0.25));
    seed_->setFixedWidth(ems(*this, is_roomy(*this) ? 8.8 : 8.2));
    // The buttons have their new font only after the bar has.
    QMetaObject::invokeMethod(this, "fit_buttons", Qt::QueuedConnection);
  }
  QWidget::changeEvent(event);
}

}  // namespace terrain
