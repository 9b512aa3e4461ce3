#include "app/window/shell/event_bar.h"

#include "app/render/map/map_margins.h"
#include "app/render/pages/event_overview.h"
#include "app/window/kit/fields.h"
#include "app/window/kit/menu_items.h"

namespace terrain {

QWidget* new_event_bar(const WindowParts& parts, QWidget* parent) {
  const Commands& commands = parts.commands;
  // Table mode hides the bar, and a single plan the row in it.
  auto* bar = new QWidget(parent);
  auto* row = new QWidget(bar);
  new_row({row}, bar)->setContentsMargins({});
  QLabel* words = with_name(new_label("strong", row), "event-table");
  words->setWordWrap(false);
  words->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  QPushButton* all = on_click(new_button(tr("‹ All tables"), row, "small"), [&] { commands.all_tables->trigger(); });
  all->setToolTip(commands.all_tables->shortcut().toString(QKeySequence::NativeText));
  new_row({all, 6, Stretched{words}, button_for(*commands.previous_table, row, "small"),
           button_for(*commands.next_table, row, "small")},
          row)
      ->setContentsMargins(ems(*parent, 0.9), 0, ems(*parent, 1.1), ems(*parent, 0.4));
  const auto refresh = [&parts, row, words] {
    row->setVisible(parts.commands.next_table->isVisible());
    words->setText(heading_of(parts.session.document()) + "  ·  " + table_name_of(parts.plan()));
  };
  QObject::connect(&parts.session, &Session::changed, bar, refresh);
  refresh();
  return bar;
}

}  // namespace terrain
