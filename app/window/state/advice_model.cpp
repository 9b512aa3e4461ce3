#include "app/window/state/advice_model.h"

#include "core/base/errors.h"

namespace terrain {
namespace {

/// After this many, "More ideas" starts again from the best.
constexpr std::size_t kMostIdeas = 60;
/// Up to this many, suggestions and their previews are quicker than a frame or two.
constexpr std::size_t kMostPiecesAdvisedAtOnce = 100;

}  // namespace

AdviceModel::AdviceModel(Session& session) : session_(session) {
  connect(&session, &Session::changed, this, [this] { show_from(0); });
  connect(this, &AdviceModel::changed, this, &AdviceModel::preview_changed);
  show_from(0);
}

AdviceModel::Page AdviceModel::page_from(const Plan& plan, Phase phase, std::size_t first) {
  Page page{first, {}};
  for (const Advice& advice :
       phase == Phase::Ready ? check_advice(plan) : balance_advice(plan, first, kSuggestionsAtATime))
    page.shown.push_back({advice, Preview(plan, advice.actions, advice.places)});
  return page.shown.empty() && first > 0 ? page_from(plan, phase, 0) : page;
}

void AdviceModel::show_from(std::size_t first) {
  const Phase phase = session_.status().phase;
  job_.cancel();
  tried_.reset();
  if (phase == Phase::Stepping || overridden() != nullptr) {
    show({});
  } else if (phase == Phase::Balancing && session_.plan().board.pieces.size() <= kMostPiecesAdvisedAtOnce) {
    show(page_from(session_.plan(), phase, first));
  } else {
    job_.start([plan = session_.plan(), phase, first](const Progress&) { return page_from(plan, phase, first); },
               [this](Page page) { show(std::move(page)); });
    show({});
  }
}

void AdviceModel::show(Page page) {
  page_ = std::move(page);
  chosen_ = session_.status().phase == Phase::Balancing ? std::optional<std::size_t>(0) : std::nullopt;
  pointed_at_.reset();
  emit changed();
}

const Preview* AdviceModel::preview() const {
  if (tried_) return &*tried_;
  const std::size_t index = pointed_at_.value_or(chosen_.value_or(shown().size()));
  return !is_hidden_ && index < shown().size() ? &shown()[index].preview : nullptr;
}

void AdviceModel::choose(std::size_t index) {
  if (index >= shown().size() || (index == chosen_ && !shown()[index].advice.check)) return;
  chosen_ = index == chosen_ ? std::nullopt : std::optional(index);
  pointed_at_.reset();
  emit changed();
}

void AdviceModel::point_at(std::optional<std::size_t> index) {
  pointed_at_ = index;
  emit preview_changed();
}

void AdviceModel::more_ideas() { show_from((first() + kSuggestionsAtATime) % kMostIdeas); }

void AdviceModel::accept() {
  if (overridden() != nullptr) {
    session_.end_draft(true);
  } else if (!shown().empty()) {
    session_.perform_all(std::vector(shown()[chosen()].advice.actions), Motion::Animated);
  }
}

void AdviceModel::begin_override() {
  if (!shown().empty()) session_.begin_draft(std::vector(shown()[chosen()].advice.actions));
}

void AdviceModel::ignore() {
  if (const std::optional<Check> check = shown().at(chosen()).advice.check)
    session_.perform(IgnoreFinding{std::string(id_of(*check))});
}

void AdviceModel::try_out(const std::vector<Action>& actions) {
  if (!tried_ && actions.empty()) return;
  try {
    tried_ = actions.empty() ? std::nullopt : std::optional(Preview(session_.plan(), actions));
  } catch (const ChoiceError&) {
    tried_.reset();
  }
  emit preview_changed();
}

void AdviceModel::set_hidden(bool hidden) {
  if (std::exchange(is_hidden_, hidden) == hidden) return;
  tried_.reset();
  pointed_at_.reset();
  emit preview_changed();
}

}  // namespace terrain
