#include "core/document/history.h"

#include <algorithm>

#include "core/play/actions.h"
#include "core/play/stepping/stepping.h"
#include "core/steps/lay_markers.h"

namespace terrain {
namespace {

/// Where the markers that Back carries to an earlier plan are in their list, but for those that it has already.
template <typename Marker>
std::set<std::size_t> places_of_new(const std::vector<Marker>& carried, const std::vector<Marker>& earlier) {
  std::set<std::size_t> places;
  for (std::size_t place = 0; place < carried.size(); ++place) {
    if (!is_among(carried[place], earlier)) places.insert(place);
  }
  return places;
}

/// Where more has changed, the other tables may since have taken what the open one had then.
bool differs_only_in_open_table(const Document& then, Document now) {
  if (then.open != now.open) return false;
  now.tables[now.open] = then.tables[now.open];
  return now.tables == then.tables && now.event.collection() == then.event.collection();
}

/// An edit and the rolls that it raised are one step.
bool is_edit_since(const Document* earlier, const Plan& present) {
  return earlier != nullptr && present.log[earlier->plan().log.size()]->type == LogEntry::Type::Edit;
}

}  // namespace

History::History(Document first) : moments_{{Shared(std::move(first))}} {}

void History::push(Document document, int board_number) {
  moments_.resize(++now_);
  moments_.push_back({Shared(std::move(document)), board_number});
}

bool History::change_to(Document document) {
  if (document == this->document()) return false;
  push(std::move(document), board_number());
  return true;
}

void History::begin_board(Document document) {
  if (moments_.size() == 1 && plan().log.empty() && !document.plan().log.empty()) {
    moments_.front() = {Shared(std::move(document)), ++boards_begun_};
  } else {
    push(std::move(document), ++boards_begun_);
  }
}

void History::undo() {
  if (now_ > 0) {
    --now_;
  } else if (std::optional<Plan> back = can_undo() ? one_step_back() : std::nullopt) {
    moments_.insert(moments_.begin(), {Shared(Document(*std::move(back))), board_number()});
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

const Document* History::latest_with_shorter_log() const {
  const std::vector<Shared<LogEntry>>& log = plan().log;
  for (std::size_t then = now_; then > 0 && moments_[then - 1].board_number == board_number(); --then) {
    const Document& earlier = document_at(then - 1);
    if (!differs_only_in_open_table(earlier, document())) break;
    const std::vector<Shared<LogEntry>>& start = earlier.plan().log;
    if (start.size() < log.size() && std::equal(start.begin(), start.end(), log.begin())) return &earlier;
  }
  return nullptr;
}

bool History::can_step_back() const {
  return can_undo_step(plan()) || is_edit_since(latest_with_shorter_log(), plan());
}

std::optional<Plan> History::one_step_back() const {
  if (!can_step_back()) return std::nullopt;
  const Plan present = opened_table(document(), document().open);
  const Document* earlier = latest_with_shorter_log();
  const bool was_edit = is_edit_since(earlier, present);
  const bool is_at_hand = earlier != nullptr && (was_edit || earlier->plan().log.size() + 1 == present.log.size());
  Plan back = is_at_hand ? opened_table(*earlier, earlier->open) : undo_last_step(present);
  // Stepping on again shows the roll that was taken back, even if that was a reroll.
  if (!was_edit) back.rerolls = present.rerolls;
  back.annotations() = present.annotations();
  const auto is_carried_back = [&](const StepKey& key) {
    const bool is_same_table = back.board.table() == present.board.table() && back.mirror == present.mirror;
    if (!is_same_table || back.is_answered(key) != present.is_answered(key) || markers_are_unedited(present, key))
      return false;
    if (present.is_answered(key)) back.answers[key] = *present.answer(key);
    return true;
  };
  SetMarkers markers{(is_carried_back(zones_key()) ? present : back).board.zones,
                     (is_carried_back(objectives_key()) ? present : back).board.objectives};
  markers.edited = {places_of_new(markers.zones, back.board.zones),
                    places_of_new(markers.objectives, back.board.objectives)};
  if (markers.zones != back.board.zones || markers.objectives != back.board.objectives)
    back = apply_action(back, markers);
  back.kept = false;
  return back;
}

}  // namespace terrain
