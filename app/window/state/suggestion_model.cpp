#include "app/window/state/suggestion_model.h"

#include <QtConcurrentRun>

#include "core/base/errors.h"
#include "core/play/picker_options.h"

namespace terrain {
namespace {

/// After this many, "More ideas" starts again from the best.
constexpr std::size_t kMostIdeas = 60;
/// Up to this many, suggestions and their previews are quicker than a frame or two.
constexpr std::size_t kMostPiecesAdvisedAtOnce = 100;

}  // namespace

Preview::Preview(const Plan& plan, Suggestion proposed)
    : suggestion(std::move(proposed)),
      result(apply_action(plan, AcceptSuggestion{suggestion})),
      lines(describe(suggestion, plan.board, result.plan.board, plan.rules())) {}

SuggestionModel::SuggestionModel(Session& session) : session_(session) {
  pool_.setMaxThreadCount(1);
  connect(&work_, &QFutureWatcherBase::finished, this, [this] {
    if (!is_working_ || work_.isCanceled()) return;
    is_working_ = false;
    show(work_.result());
  });
  connect(&session, &Session::changed, this, [this] { show_from(0); });
  show_from(0);
}

void SuggestionModel::announce() {
  emit changed();
  emit preview_changed();
}

SuggestionModel::Page SuggestionModel::page_from(const Plan& plan, std::size_t first) {
  const std::vector<Suggestion> all = suggestions_for(plan, first + kSuggestionsAtATime);
  Page page{first < all.size() ? first : 0, {}};
  for (std::size_t index = page.first; index < std::min(all.size(), page.first + kSuggestionsAtATime); ++index)
    page.previews.emplace_back(plan, all[index]);
  return page;
}

void SuggestionModel::show_from(std::size_t first) {
  const bool matches = session_.status().phase == Phase::Balancing;
  work_.cancel();
  is_working_ = matches && session_.plan().board.pieces.size() > kMostPiecesAdvisedAtOnce;
  if (is_working_) work_.setFuture(QtConcurrent::run(&pool_, page_from, session_.plan(), first));
  show(matches && !is_working_ ? page_from(session_.plan(), first) : Page());
}

void SuggestionModel::show(Page page) {
  first_ = page.first;
  shown_ = std::move(page.previews);
  chosen_ = 0;
  pointed_at_.reset();
  overridden_.reset();
  tried_.reset();
  announce();
}

const Preview* SuggestionModel::preview() const {
  if (tried_) return &*tried_;
  if (overridden_) return &*overridden_;
  if (is_trying_) return nullptr;
  const std::size_t index = pointed_at_.value_or(chosen_);
  return index < shown_.size() ? &shown_[index] : nullptr;
}

void SuggestionModel::choose(std::size_t index) {
  if (index == chosen_ || index >= shown_.size()) return;
  chosen_ = index;
  pointed_at_.reset();
  announce();
}

void SuggestionModel::point_at(std::optional<std::size_t> index) {
  pointed_at_ = index;
  emit preview_changed();
}

void SuggestionModel::more_ideas() { show_from((first_ + kSuggestionsAtATime) % kMostIdeas); }

void SuggestionModel::accept() {
  if (shown_.empty()) return;
  session_.perform(AcceptSuggestion{overridden_ ? overridden_->suggestion : shown_[chosen_].suggestion});
}

void SuggestionModel::begin_override() {
  if (shown_.empty() || overridden_) return;
  const Preview& chosen = shown_[chosen_];
  override_with(with_types_named(chosen.suggestion, session_.plan().board, chosen.result.plan.board), 0);
}

void SuggestionModel::override_with(Suggestion suggestion, std::size_t active_change) {
  active_change_ = std::min(active_change, suggestion.changes.size() - 1);
  overridden_.emplace(session_.plan(), std::move(suggestion));
  tried_.reset();
  pointed_at_.reset();
  announce();
}

void SuggestionModel::cancel_override() {
  if (!overridden_) return;
  overridden_.reset();
  announce();
}

void SuggestionModel::try_out(std::optional<Suggestion> suggestion) {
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
