#pragma once

#include <QObject>

#include "app/window/board/handles.h"
#include "app/window/state/session.h"

namespace terrain {

enum class BoardMenu : std::uint8_t { Pieces, Route, Shore, Wind };

/// What the player asks of the window by working on the board. A menu's place is on the table.
class BoardRequests : public QObject {
  Q_OBJECT

 signals:
  void asked(const terrain::Action& action, terrain::Motion motion);
  /// The pointer has selected something.
  void clicked_to_edit();
  void palette_asked();
  void grip_clicked(terrain::Grip grip);
  void zone_clicked();
  void menu_asked(terrain::BoardMenu menu, terrain::Point at);
  void objective_menu_asked(std::size_t objective, terrain::Point at);
  void crossing_menu_asked(const terrain::StepKey& key, terrain::Point at);
  void measuring_ended();
  /// What a click or a key would do now, for the status bar.
  void hinted(const QString& hint);
  /// What has been typed could not be used.
  void objected(const QString& reason);
};

}  // namespace terrain
