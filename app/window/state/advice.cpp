#include "app/window/state/advice.h"

#include <QtConcurrentRun>

#include "core/board/errors.h"
#include "core/play/choices.h"
#include "core/systems/systems.h"

namespace terrain {
namespace {

/// After this many, "More ideas" starts again from the best.
constexpr std::size_t kMostIdeas = 60;
/// Up to this many, suggestions and their previews are quicker than a frame or two.
constexpr std::size_t kMostPiecesAdvisedAtOnce = 100;

}  // namespace

Preview::Preview(const Plan& plan, Suggestion proposed)
    : suggestion(std::move(proposed)),
      result(after(plan, Accept{suggestion})),
      lines(describe(suggestion, plan.board, result.plan.board, system_of(plan).rules())) {}

Advice::Advice(Session& session) : session_(session) {
  pool_.setMaxThreadCount(1);
  connect(&work_, &QFutureWatcherBase::finished, this, [this] {
    if (!is_working_ || work_.isCanceled()) return;
    is_working_ = false;
    show(work_.result());
  });
  connect(&session, &Session::changed, this, [this] { show_from(0); });
  show_from(0);
}

void Advice::announce() {
  emit changed();
  emit preview_changed();
}

Advice::Page Advice::page_from(const Plan& plan, std::size_t first) {
  const std::vector<Suggestion> all = suggestions_for(plan, first + kSuggestionsAtATime);
  Page page{first < all.size() ? first : 0, {}};
  for (std::size_t index = page.first; index < std::min(all.size(), page.first + kSuggestionsAtATime); ++index)
    page.previews.emplace_back(plan, all[index]);
  return page;
}

void Advice::show_from(std::size_t first) {
  const bool is_wanted = session_.assessment().phase == Phase::Balancing;
  work_.cancel();
  is_working_ = is_wanted && session_.plan().board.pieces.size() > kMostPiecesAdvisedAtOnce;
  if (is_working_) work_.setFuture(QtConcurrent::run(&pool_, page_from, session_.plan(), first));
  show(is_wanted && !is_working_ ? page_from(session_.plan(), first) : Page());
}

void Advice::show(Page page) {
  first_ = page.first;
  shown_ = std::move(page.previews);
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
  if (shown_.empty() || overridden_) return;
  const Preview& chosen = shown_[chosen_];
  override_with(with_sorts_named(chosen.suggestion, session_.plan().board, chosen.result.plan.board), 0);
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
