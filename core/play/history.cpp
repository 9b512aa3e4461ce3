#include "core/play/history.h"

#include <algorithm>

#include "core/play/steps.h"
#include "core/systems/systems.h"

namespace terrain {

History::History(Plan first) { moments_.push_back({std::move(first), 0}); }

void History::push(Moment moment) {
  moments_.resize(now_ + 1);
  moments_.push_back(std::move(moment));
  ++now_;
}

bool History::change_to(Plan plan) {
  if (plan == this->plan()) return false;
  push({std::move(plan), board_number()});
  return true;
}

void History::begin_board(Plan plan) { push({std::move(plan), ++boards_begun_}); }

void History::undo() {
  if (can_undo()) --now_;
}

void History::redo() {
  if (can_redo()) ++now_;
}

std::optional<Plan> History::one_step_back() const {
  const Plan& present = plan();
  if (present.log.empty()) return std::nullopt;
  std::optional<Plan> back;
  for (std::size_t then = now_; !back && then-- > 0 && moments_[then].board_number == board_number();) {
    const Plan& earlier = moments_[then].plan;
    if (std::equal(earlier.log.begin(), earlier.log.end(), present.log.begin(), present.log.end() - 1)) back = earlier;
  }
  if (!back && can_retract(present)) back = system_of(present).retract(present);
  if (!back) return std::nullopt;
  // Stepping on again shows the roll that was taken back, even if that was a reroll.
  if (can_retract(present)) back->rerolls = present.rerolls;
  back->aim = present.aim;
  back->kept = false;
  return back;
}

}  // namespace terrain
