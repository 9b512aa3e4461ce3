#include "app/window/state/advice.h"

#include "core/board/errors.h"
#include "core/systems/systems.h"

namespace terrain {
namespace {

/// After this many, "More ideas" starts again from the best.
constexpr std::size_t kMostIdeas = 60;

}  // namespace

Preview::Preview(const Plan& plan, Suggestion proposed)
    : suggestion(std::move(proposed)),
      result(after(plan, Accept{suggestion})),
      lines(describe(suggestion, plan.board, result.plan.board, system_of(plan).rules())) {}

Advice::Advice(Session& session) : session_(session) {
  connect(&session, &Session::changed, this, [this] { show_from(0); });
  show_from(0);
}

void Advice::announce() {
  emit changed();
  emit preview_changed();
}

void Advice::show_from(std::size_t first) {
  std::vector<Suggestion> all;
  if (session_.assessment().phase == Phase::Balancing)
    all = suggestions_for(session_.plan(), first + kSuggestionsAtATime);
  first_ = first < all.size() ? first : 0;
  shown_.clear();
  for (std::size_t index = first_; index < std::min(all.size(), first_ + kSuggestionsAtATime); ++index) {
    shown_.emplace_back(session_.plan(), all[index]);
  }
  chosen_ = 0;
  pointed_at_.reset();
  overridden_.reset();
  tried_.reset();
  announce();
}

const Preview* Advice::preview() const {
  if (tried_) return &*tried_;
  if (overridden_) return &*overridden_;
  if (is_trying_) return nullptr;
  const std::size_t index = pointed_at_.value_or(chosen_);
  return index < shown_.size() ? &shown_[index] : nullptr;
}

void Advice::choose(std::size_t index) {
  if (index == chosen_ || index >= shown_.size()) return;
  chosen_ = index;
  pointed_at_.reset();
  announce();
}

void Advice::point_at(std::optional<std::size_t> index) {
  pointed_at_ = index;
  emit preview_changed();
}

void Advice::more_ideas() { show_from((first_ + kSuggestionsAtATime) % kMostIdeas); }

void Advice::accept() {
  if (shown_.empty()) return;
  session_.perform(Accept{overridden_ ? overridden_->suggestion : shown_[chosen_].suggestion});
}

void Advice::begin_override() {
  if (!shown_.empty() && !overridden_) override_with(shown_[chosen_].suggestion, 0);
}

void Advice::override_with(Suggestion suggestion, std::size_t active_change) {
  active_change_ = std::min(active_change, suggestion.changes.size() - 1);
  overridden_.emplace(session_.plan(), std::move(suggestion));
  tried_.reset();
  pointed_at_.reset();
  announce();
}

void Advice::cancel_override() {
  if (!overridden_) return;
  overridden_.reset();
  announce();
}

void Advice::try_out(std::optional<Suggestion> suggestion) {
  is_trying_ = suggestion.has_value();
  if (suggestion && tried_ && tried_->suggestion == *suggestion) return;
  tried_.reset();
  try {
    if (suggestion) tried_.emplace(session_.plan(), *std::move(suggestion));
  } catch (const ChoiceError&) {
    // What is not on offer has no preview. Picking it gives the reason.
    tried_.reset();
  }
  emit preview_changed();
}

}  // namespace terrain
