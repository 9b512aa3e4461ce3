#pragma once

#include <QtGlobal>
#include <csignal>
#include <utility>
#include <vector>

namespace terrain {

/// While one lives, an interrupt waits for files to be finished or removed, and ends the program when it goes. A second
/// interrupt does not wait. A closed pipe fails like any other write.
class HeldSignals {
 public:
  HeldSignals();
  Q_DISABLE_COPY_MOVE(HeldSignals)
  ~HeldSignals();

  /// Throws if there has been an interrupt, so that the work under way is undone.
  static void check();

 private:
  using Handler = decltype(SIG_DFL);

  std::vector<std::pair<int, Handler>> usual_;
};

}  // namespace terrain
