#include "app/window/state/sides_model.h"

#include "app/window/kit/tr.h"
#include "core/analysis/sides/side_words.h"
#include "core/base/errors.h"

namespace terrain {
namespace {

struct SidesReading {
  std::optional<PlanStatus> dragged_status;
  std::optional<SidePicture> picture;
};

SidesReading read_sides(Plan plan, const std::optional<Action>& drop, std::optional<SideTopic> topic) {
  try {
    if (drop) plan = apply_action(plan, *drop);
  } catch (const ChoiceError&) {
    return read_sides(plan, std::nullopt, topic);
  }
  SidesReading reading;
  if (topic) {
    const SideWalks walks(plan.board);
    reading.picture.emplace(plan.board, walks, sides_of(plan, walks), *topic);
  }
  // A drop may leave a roll for the players, and then the sides are not compared.
  if (PlanStatus status = drop ? status_of(plan) : PlanStatus(); status.sides)
    reading.dragged_status = std::move(status);
  return reading;
}

}  // namespace

SidesModel::SidesModel(const Session& session) : session_(session) {
  connect(&session, &Session::changed, this, [this] {
    drop_.reset();
    start_again();
  });
}

void SidesModel::set_open(bool open) {
  is_open_ = open;
  if (!open) pinned_.reset();
  start_again();
}

void SidesModel::point_at(std::optional<SideTopic> topic) {
  if (std::exchange(pointed_at_, topic) != topic) start_again();
}

void SidesModel::pin(SideTopic topic) {
  pinned_ = pinned_ == topic ? std::nullopt : std::optional(topic);
  set_open(true);
}

void SidesModel::follow_drag(const std::optional<Action>& drop) {
  if ((!drop && !drop_) || !session_.status().sides) return;
  drop_ = drop;
  // Work that is under way is left to end, or a steady drag over a large table would never show any.
  is_behind_ = is_working();
  if (!drop) {
    start_again();
  } else if (!is_behind_) {
    work();
  }
}

void SidesModel::start_again() {
  job_.cancel();
  if (!drop_) dragged_status_.reset();
  if (session_.status().sides && (drop_ || pointed_at_ || pinned_)) {
    work();
  } else {
    picture_.reset();
  }
  emit changed();
}

void SidesModel::work() {
  is_behind_ = false;
  job_.start([plan = session_.plan(), drop = drop_,
              topic = pointed_at_ ? pointed_at_ : pinned_](const Progress&) { return read_sides(plan, drop, topic); },
             [this](SidesReading reading) {
               dragged_status_ = std::move(reading.dragged_status);
               picture_ = std::move(reading.picture);
               if (is_behind_) work();
               emit changed();
             });
}

QString headline_of(const PlanStatus& status) {
  const Sides* sides = status.judged_sides();
  if (sides == nullptr) return status.has_verdicts ? to_qt(headline(status.standing)) : "";
  const bool is_both = status.has_verdicts && !status.is_unfair() && !sides->is_raid;
  return is_both ? tr("The table is even, and favours neither side") : to_qt(headline(*sides));
}

}  // namespace terrain
