#include "app/window/panels/panels.h"

#include <QEvent>
#include <QGridLayout>

#include "app/window/kit/layouts.h"
#include "app/window/kit/theme.h"

namespace terrain {

Panels::Panels(const PanelSources& sources, Modes& modes, const QList<QAction*>& extras, QWidget* parent)
    : QWidget(parent),
      editor_(sources.editor),
      modes_(modes),
      side_(new SidePanel(sources, this)),
      table_(new TablePanel(sources, modes, extras, this)),
      edit_(new EditPage(sources, this)) {
  auto* grid = new QGridLayout(scores_);
  grid->setSpacing(2);
  for (const Half half : kHalves) {
    auto* pill = new ScorePill(half, scores_);
    pill->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    grid->addWidget(pill, static_cast<int>(half) / 2, static_cast<int>(half) % 2);
    connect(&sources.board, &BoardView::scores_shown, pill, &ScorePill::show_reading);
  }
  QBoxLayout* column = new_column({scores_, Stretched{side_}, Stretched{table_}, Stretched{edit_}}, this);
  column->setContentsMargins({});
  column->setSpacing(0);
  connect(&sources.editor, &Editor::changed, this, &Panels::refresh);
  connect(&modes, &Modes::changed, this, &Panels::refresh);
  refresh();
}

void Panels::fit_width() { setFixedWidth(ems(*this, modes_.mode() == Mode::Planning ? 27.5 : 17)); }

void Panels::refresh() {
  const bool is_planning = modes_.mode() == Mode::Planning;
  const bool is_editing = editor_.is_open() && modes_.mode() != Mode::Walk;
  fit_width();
  scores_->setVisible(modes_.mode() == Mode::Table);
  side_->setVisible(is_planning && !is_editing);
  table_->setVisible(!is_planning && !is_editing);
  edit_->set_terse(!is_planning);
  edit_->setVisible(is_editing);
  layout()->activate();
  edit_->refresh();
}

void Panels::changeEvent(QEvent* event) {
  if (event->type() == QEvent::FontChange) fit_width();
  QWidget::changeEvent(event);
}

}  // namespace terrain
