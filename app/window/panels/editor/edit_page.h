#pragma once

#include <QLineEdit>

#include "app/window/kit/theme.h"
#include "app/window/panels/editor/palette.h"
#include "app/window/panels/side/panel_sources.h"

namespace terrain {

/// What stands beside the board while it is edited: what is selected, what can be done to that, and the palette.
class EditPage : public QWidget {
  Q_OBJECT

 public:
  EditPage(const PanelSources& sources, QWidget* parent);

  /// A terse page is read from afar, and leaves the rarer buttons to its menu.
  void set_terse(bool terse);
  void refresh();

 protected:
  bool event(QEvent* event) override;
  void changeEvent(QEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  void add_piece_buttons();
  void add_route_buttons();
  void connect_palette();
  void take_focus(EditorPart part);
  void take_name();
  void show_verdict();
  [[nodiscard]] QString title() const;
  [[nodiscard]] QString instruction() const;

  PanelSources sources_;
  bool is_terse_ = false;
  QLabel* title_ = new_label("heading", this);
  QLabel* verdict_ = new_label("strong", this);
  QLabel* instruction_ = new_label("small", this);
  QLabel* note_ = new_label("warning", this);
  QLineEdit* name_ = new QLineEdit(this);
  QLineEdit* search_ = new QLineEdit(this);
  QWidget* piece_buttons_ = new QWidget(this);
  QWidget* route_buttons_ = new QWidget(this);
  QPushButton* shapes_ = nullptr;
  QList<QPushButton*> rarer_;
  QList<QPushButton*> only_for_routes_;
  QPushButton* only_for_shore_ = nullptr;
  Palette* palette_ = new Palette(this);
  QPushButton* done_ = new_button("", this, "primary");
  QPushButton* cancel_ = new_button(tr("Cancel"), this);
};

}  // namespace terrain
