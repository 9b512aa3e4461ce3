#include "app/window/panels/panels.h"

#include <QGridLayout>

#include "app/window/panels/side/parts.h"

namespace terrain {

QWidget* new_panels(WindowParts& parts, Modes& modes, QWidget* parent) {
  auto* panels = new QWidget(parent);
  // In table mode the scores stand here, and leave the board all the room.
  auto* scores = new QWidget(panels);
  auto* grid = new QGridLayout(scores);
  grid->setSpacing(2);
  for (const Half half : kHalves) {
    auto* pill = new ScorePill(half, scores);
    pill->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    grid->addWidget(pill, static_cast<int>(half) / 2, static_cast<int>(half) % 2);
    QObject::connect(&parts.board, &BoardView::scores_shown, pill, &ScorePill::show_reading);
  }
  QWidget* side = new_side_panel(parts, panels);
  QWidget* table = new_table_panel(parts, modes, panels);
  QBoxLayout* column = packed(new_column({scores, Stretched{side}, Stretched{table}}, panels), 0);
  const auto fit_width = [panels, &modes] {
    panels->setFixedWidth(ems(*panels, modes.mode() == Mode::Planning ? 27.5 : 17));
  };
  const auto refresh = [=, &modes, &editor = parts.editor] {
    const bool is_planning = modes.mode() == Mode::Planning;
    const bool is_editing = editor.is_open() && modes.mode() != Mode::Walk;
    fit_width();
    scores->setVisible(modes.mode() == Mode::Table);
    side->setVisible(is_planning && !is_editing);
    table->setVisible(!is_planning && !is_editing);
  };
  on_event(*panels, QEvent::FontChange, fit_width);
  QObject::connect(&modes, &Modes::changed, panels, refresh);
  // The other modes have no table of the sides, by which to take one of its rows off the board.
  QObject::connect(&modes, &Modes::changed, panels, [&parts] { parts.sides_model.set_open(false); });
  follow(parts.editor, &Editor::changed, *panels, refresh);
  // It is made last, so that it shows itself once the others have made way.
  column->addWidget(new_edit_page(parts, modes, panels), 1);
  return panels;
}

}  // namespace terrain
