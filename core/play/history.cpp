#include "core/play/history.h"

#include <algorithm>

#include "core/play/stepping.h"
#include "core/steps/lay_markers.h"
#include "core/steps/transaction.h"

namespace terrain {

History::History(Plan first) { moments_.push_back({std::move(first), 0}); }

void History::push(Moment moment) {
  moments_.resize(now_ + 1);
  moments_.push_back(std::move(moment));
  ++now_;
}

bool History::change_to(Plan plan, std::optional<Shared<Event>> event) {
  if (plan == this->plan() && event == this->event()) return false;
  push({std::move(plan), board_number(), std::move(event)});
  return true;
}

void History::begin_board(Plan plan, std::optional<Shared<Event>> event) {
  if (moments_.size() == 1 && this->plan().log.empty() && !plan.log.empty()) {
    moments_.front() = {std::move(plan), ++boards_begun_, std::move(event)};
  } else {
    push({std::move(plan), ++boards_begun_, std::move(event)});
  }
}

void History::show_in(const Unit& unit) {
  Moment& moment = moments_[now_];
  moment.plan = in_unit(std::move(moment.plan), unit);
  if (moment.event && (*moment.event)->settings.unit != unit) moment.event = Shared(in_unit(**moment.event, unit));
}

bool History::can_undo() const { return now_ > 0 || (!event() && can_undo_step(plan())); }

void History::undo() {
  if (now_ > 0) {
    --now_;
  } else if (std::optional<Plan> back = event() ? std::nullopt : one_step_back()) {
    moments_.insert(moments_.begin(), {*std::move(back), board_number()});
  }
}

void History::redo() {
  if (can_redo()) ++now_;
}

void History::merge_since(std::size_t place) {
  if (now_ <= place + 1) return;
  moments_.erase(moments_.begin() + static_cast<std::ptrdiff_t>(place) + 1,
                 moments_.begin() + static_cast<std::ptrdiff_t>(now_));
  now_ = place + 1;
}

const Plan* History::latest_with_shorter_log() const {
  const std::vector<Shared<LogEntry>>& log = plan().log;
  for (std::size_t then = now_; then > 0 && moments_[then - 1].board_number == board_number(); --then) {
    const Plan& earlier = moments_[then - 1].plan;
    // The other tables of an event may since have taken what an earlier plan had.
    if (event() && (earlier.table_number != plan().table_number || earlier.rule_set != plan().rule_set)) break;
    if (earlier.log.size() < log.size() && std::equal(earlier.log.begin(), earlier.log.end(), log.begin()))
      return &earlier;
  }
  return nullptr;
}

std::optional<Plan> History::one_step_back() const {
  const Plan& present = plan();
  const Plan* earlier = latest_with_shorter_log();
  // An edit and the rolls that it raised are one step.
  const bool was_edit = earlier != nullptr && present.log[earlier->log.size()]->type == LogEntry::Type::Edit;
  if (!was_edit && !can_undo_step(present)) return std::nullopt;
  const bool is_at_hand = was_edit || (earlier != nullptr && earlier->log.size() + 1 == present.log.size());
  Plan back = is_at_hand ? *earlier : undo_last_step(present);
  // Stepping on again shows the roll that was taken back, even if that was a reroll.
  if (!was_edit) back.rerolls = present.rerolls;
  back.max_gap = present.max_gap;
  back.own_dice = present.own_dice;
  back.title = present.title;
  back.notes = present.notes;
  back.ignored_findings = present.ignored_findings;
  const auto is_carried_back = [&](const StepKey& key) {
    const bool is_same_table = back.board.table() == present.board.table() && back.mirror == present.mirror;
    if (!is_same_table || back.is_answered(key) != present.is_answered(key) || markers_are_unedited(present, key))
      return false;
    if (present.is_answered(key)) back.answers[key] = *present.answer(key);
    return true;
  };
  if (is_carried_back(zones_key())) back.board.zones = present.board.zones;
  if (is_carried_back(objectives_key())) back.board.objectives = present.board.objectives;
  back.kept = false;
  return back;
}

}  // namespace terrain
