#pragma once

#include <QObject>

#include "app/window/board/target.h"
#include "app/window/state/session.h"

namespace terrain {

/// What the player asks of the window by working on the board.
class BoardRequests : public QObject {
  Q_OBJECT

 signals:
  void asked(const terrain::Action& action, terrain::Motion motion = terrain::Motion::Instant);
  /// The pointer has selected something.
  void clicked_to_edit();
  void palette_asked();
  void grip_clicked(terrain::Grip grip);
  void zone_clicked();
  /// For an objective, a crossing or the wind, and otherwise for the selection. `at` is on the table.
  void menu_asked(const terrain::Target& target, terrain::Point at);
  void measuring_ended();
  void drawing_ended();
  /// What a click or a key would do now, for the status bar.
  void hinted(const QString& hint);
  /// What has been typed or drawn could not be used.
  void objected(const QString& reason);
};

}  // namespace terrain
