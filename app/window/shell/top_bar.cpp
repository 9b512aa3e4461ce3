#include "app/window/shell/top_bar.h"

#include <QCheckBox>
#include <QKeyEvent>
#include <QRegularExpressionValidator>
#include <QTimer>
#include <limits>

#include "app/window/kit/fields.h"
#include "app/window/kit/on_event.h"
#include "app/window/menus/menus.h"

namespace terrain {
namespace {

class SeedEdit : public QLineEdit {
 public:
  SeedEdit(WindowParts& parts, QWidget* parent) : QLineEdit(parent), parts_(parts) {
    setObjectName("seed");
    setPlaceholderText(tr("none"));
    setToolTip(tr("The same seed deals the same board. Type one and press Enter."));
    setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{0,10}"), this));
    connect(this, &QLineEdit::editingFinished, this, &SeedEdit::take_seed);
    type_over_on_focus(*this);
  }

  void show_seed() {
    const std::optional<Seed> seed = parts_.plan().seed;
    setText(seed ? QString::number(*seed) : "");
  }

 protected:
  void keyPressEvent(QKeyEvent* event) override {
    const int key = event->key();
    if (key != Qt::Key_Return && key != Qt::Key_Enter && key != Qt::Key_Space && key != Qt::Key_Escape) {
      QLineEdit::keyPressEvent(event);
      return;
    }
    if (key == Qt::Key_Escape) show_seed();
    take_seed();
    parts_.board.setFocus();
    // Space means the next step even here.
    if (key == Qt::Key_Space) parts_.commands.next->trigger();
  }

 private:
  void take_seed() {
    if (!isModified()) return;
    setModified(false);
    bool is_seed = false;
    const Seed seed = text().toUInt(&is_seed);
    if (is_seed) {
      parts_.files.start_board(seed);
    } else if (!text().isEmpty()) {
      parts_.files.dialogs.report(
          tr("%1 is too large for a seed. The largest is %2.").arg(text()).arg(std::numeric_limits<Seed>::max()));
    }
    show_seed();
  }

  WindowParts& parts_;
};

/// `spare` are buttons for what the menus have too. A narrow window does without them, the last first.
void fit_spare_buttons(const QWidget& bar, const QList<QPushButton*>& spare) {
  const QLayout& row = *bar.layout();
  int needed = row.contentsMargins().left() + row.contentsMargins().right();
  for (int index = 0; index < row.count(); ++index) {
    if (!spare.contains(row.itemAt(index)->widget())) needed += row.itemAt(index)->sizeHint().width() + row.spacing();
  }
  for (QPushButton* button : spare) {
    needed += button->sizeHint().width() + row.spacing();
    if (button->isHidden() != (needed > bar.width())) button->setHidden(needed > bar.width());
  }
}

QCheckBox* check_box_for(QAction& action, QWidget* parent) {
  auto* box = new QCheckBox(action.iconText(), parent);
  box->setFocusPolicy(Qt::TabFocus);
  box->setToolTip(action.toolTip() + " (" + action.shortcut().toString(QKeySequence::NativeText) + ")");
  box->setChecked(action.isChecked());
  QObject::connect(&action, &QAction::toggled, box, &QCheckBox::setChecked);
  QObject::connect(box, &QCheckBox::clicked, &action, &QAction::trigger);
  return box;
}

}  // namespace

QWidget* new_top_bar(WindowParts& parts, QWidget* parent) {
  auto* bar = new QWidget(parent);
  QPushButton* rule_set = with_name(new_button("", bar, "strong"), "system");
  fill_on_opening(*rule_set, [&parts](QMenu& menu) { fill_rule_set_menu(menu, parts); });
  QBoxLayout* row = new_row({rule_set}, bar);
  QList<QPushButton*> spare;
  for (QAction* action : {parts.files.new_board, parts.commands.undo, parts.commands.redo})
    row->addWidget(spare.emplace_back(button_for(*action, bar, "bar")));
  QPushButton* table = with_name(new_button("", bar), "table");
  table->setToolTip(tr("The table’s size, and inches or centimetres"));
  fill_on_opening(*table, [&parts](QMenu& menu) { fill_table_menu(menu, parts); });
  QPushButton* options = new_button(tr("Options ▾"), bar);
  fill_on_opening(*options, [&parts](QMenu& menu) { fill_options_menu(menu, parts.session); });
  add_parts(*row, {table, options});

  QLabel* seed_label = new_label("quiet", bar, tr("&Seed"));
  auto* seed = new SeedEdit(parts, bar);
  seed_label->setBuddy(seed);
  seed_label->setContentsMargins(8, 0, 0, 0);
  row->addWidget(seed_label, 0, Qt::AlignVCenter);
  QCheckBox* own_dice = check_box_for(*parts.commands.own_dice, bar);
  add_parts(*row, {seed, 8, own_dice, Stretched{}});
  for (QAction* action : {parts.exports.export_map, parts.exports.print})
    row->addWidget(spare.emplace_back(button_for(*action, bar)));

  const auto fit = [bar, spare] { fit_spare_buttons(*bar, spare); };
  on_event(*bar, QEvent::Resize, fit);
  on_event(*bar, QEvent::FontChange, [=] {
    row->setContentsMargins(ems(*bar, 0.9), ems(*bar, 0.1), ems(*bar, 1.1), ems(*bar, 0.5));
    row->setSpacing(ems(*bar, is_roomy(*bar) ? 0.5 : 0.25));
    seed->setFixedWidth(ems(*bar, is_roomy(*bar) ? 8.8 : 8.2));
    // The buttons have their new font only after the bar has.
    QTimer::singleShot(0, bar, fit);
  });
  const auto refresh = [=, &parts] {
    rule_set->setText(without_mnemonic(to_qt(parts.plan().info().name)) + " ▾");
    table->setText(to_qt(parts.plan().table_text()) + " ▾");
    table->setAccessibleName(tr("Table size: %1").arg(to_qt(parts.plan().table_text())));
    seed->show_seed();
    for (QWidget* part : std::initializer_list<QWidget*>{seed_label, seed, own_dice})
      part->setHidden(parts.plan().info().is_blank());
    fit();
  };
  QObject::connect(&parts.session, &Session::changed, bar, refresh);
  refresh();
  return bar;
}

}  // namespace terrain
