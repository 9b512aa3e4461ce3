#pragma once

#include "app/window/panels/editor/edit_page.h"
#include "app/window/panels/side/side_panel.h"
#include "app/window/panels/table_mode/table_panel.h"

namespace terrain {

/// The column beside the board. It shows the editor's page while that is open, and otherwise the panel of the mode.
class Panels : public QWidget {
  Q_OBJECT

 public:
  /// `extras` become the small buttons at the foot of table mode's panel.
  Panels(const PanelSources& sources, Modes& modes, const QList<QAction*>& extras, QWidget* parent);

 protected:
  void changeEvent(QEvent* event) override;

 private:
  void fit_width();
  void refresh();

  const Editor& editor_;
  const Modes& modes_;
  /// In table mode the scores stand here, and leave the board all the room.
  QWidget* scores_ = new QWidget(this);
  SidePanel* side_;
  TablePanel* table_;
  EditPage* edit_;
};

}  // namespace terrain
