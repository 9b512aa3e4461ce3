#pragma once

#include "tests/app/window/player.h"
#include "tests/bench/row.h"

namespace terrain::test {

/// Works the real window at 1920×1080, and times it. A stretch is the processor time that the window's thread uses
/// between two turns of its event loop, so other work on the machine does not lengthen it.
class TimedPlayer : public Player {
 public:
  TimedPlayer();

  using Player::answering, Player::board, Player::click, Player::click_at, Player::tile, Player::choose_from_menus,
      Player::exporting, Player::later, Player::naming, Player::plan, Player::point_at, Player::press, Player::pressing,
      Player::window;

  /// Opens an input file, and waits until all is quiet.
  void open(const QString& name);
  /// Runs the event loop until this holds.
  static void wait_until(const std::function<bool()>& holds);
  /// Until the board is painted in full.
  void wait_for_paint() const;
  /// Until no job is left either.
  void wait_for_quiet() const;

  /// The time until `work` ends and the board is painted, and the longest stretch until all is quiet again.
  Figure time(const std::function<void()>& work);
  /// The 99th percentile of the processor time for a frame, and the longest stretch.
  Figure time_frames(int count, const std::function<void(int)>& frame);

 private:
  void TestBody() override {}
  void end_stretch();

  QObject listener_;
  double stretch_began_ = 0;
  double longest_stretch_ = 0;
};

double thread_milliseconds();

}  // namespace terrain::test
