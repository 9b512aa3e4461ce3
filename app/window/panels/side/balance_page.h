#pragma once

#include <QLabel>
#include <QPushButton>

#include "app/window/panels/side/panel_sources.h"

namespace terrain {

/// The finished board: its verdict, what to do next once it is ready, and the advice on it.
class BalancePage : public QWidget {
  Q_OBJECT

 public:
  /// A terse page is read from afar, and has only what is wanted at the table.
  BalancePage(const PanelSources& sources, bool is_terse, QWidget* parent);

 protected:
  void changeEvent(QEvent* event) override;

 private:
  void refresh();

  const Session& session_;
  QLabel* heading_;
  QLabel* summary_;
  QWidget* ready_;
  QWidget* advice_ = nullptr;
  /// Print and Export.
  std::vector<QPushButton*> outputs_;
  QPushButton* reconsider_;
  QPushButton* undress_;
};

}  // namespace terrain
