#include "app/cli/held_signals.h"

#include <atomic>
#include "core/base/errors.h"

namespace terrain {
namespace {

std::atomic_int& held_signal() {
  static constinit std::atomic_int number{0};
  return number;
}

void hold_signal(int number) {
  held_signal() = number;
  std::signal(number, SIG_DFL);
}

}  // namespace

HeldSignals::HeldSignals() {
  const auto take = [this](int number, Handler handler) {
    // One that is ignored, as under nohup, stays so.
    if (usual_.emplace_back(number, std::signal(number, handler)).second == SIG_IGN) std::signal(number, SIG_IGN);
  };
  take(SIGINT, hold_signal);
  take(SIGTERM, hold_signal);
#if defined(SIGHUP) && defined(SIGPIPE)
  take(SIGHUP, hold_signal);
  take(SIGPIPE, SIG_IGN);
#endif
}

HeldSignals::~HeldSignals() {
  for (const auto& [number, handler] : usual_) std::signal(number, handler);
  if (const int number = held_signal().exchange(0); number != 0) std::raise(number);
}

void HeldSignals::check() {
  if (held_signal() != 0) throw UserError("It was interrupted.");
}

}  // namespace terrain
