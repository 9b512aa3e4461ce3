#include "app/window/shell/event_bar.h"

#include <QLabel>
#include <QPushButton>

#include "app/render/map/map_margins.h"
#include "app/render/pages/event_overview.h"
#include "app/window/kit/layouts.h"
#include "app/window/kit/menu_items.h"
#include "app/window/kit/theme.h"

namespace terrain {

EventBar::EventBar(const Session& session, const EventCommands& events, QWidget* parent) : QWidget(parent) {
  auto* row = new QWidget(this);
  new_row({row}, this)->setContentsMargins({});
  QLabel* words = new_label("strong", row);
  words->setObjectName("event-table");
  words->setWordWrap(false);
  words->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  QPushButton* all = new_button(tr("‹ All tables"), row, "small");
  all->setToolTip(events.all_tables->shortcut().toString(QKeySequence::NativeText));
  connect(all, &QPushButton::clicked, events.all_tables, &QAction::trigger);
  new_row({all, 6, Stretched{words}, button_for(*events.previous_table, row, "small"),
           button_for(*events.next_table, row, "small")},
          row)
      ->setContentsMargins(ems(*parent, 0.9), 0, ems(*parent, 1.1), ems(*parent, 0.4));
  const auto refresh = [&session, row, words] {
    row->setVisible(session.document().is_event);
    words->setText(heading_of(session.document()) + "  ·  " + table_name_of(session.plan()));
  };
  connect(&session, &Session::changed, this, refresh);
  refresh();
}

}  // namespace terrain
