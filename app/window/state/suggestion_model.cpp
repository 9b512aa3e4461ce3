#include "app/window/state/suggestion_model.h"

#include <QtConcurrentRun>

#include "core/base/errors.h"
#include "core/play/choices_by_hand.h"

namespace terrain {
namespace {

/// After this many, "More ideas" starts again from the best.
constexpr std::size_t kMostIdeas = 60;
/// Up to this many, suggestions and their previews are quicker than a frame or two.
constexpr std::size_t kMostPiecesAdvisedAtOnce = 100;

}  // namespace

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
  Page page{first, {}};
  for (const Advice& advice : advice_for(plan, first, kSuggestionsAtATime))
    page.shown.push_back({advice, Preview(plan, {AcceptSuggestion{advice.suggestion}})});
  return page.shown.empty() && first > 0 ? page_from(plan, 0) : page;
}

void SuggestionModel::show_from(std::size_t first) {
  const bool matches = session_.status().phase == Phase::Balancing && overridden() == nullptr;
  work_.cancel();
  is_working_ = matches && session_.plan().board.pieces.size() > kMostPiecesAdvisedAtOnce;
  if (is_working_) work_.setFuture(QtConcurrent::run(&pool_, page_from, session_.plan(), first));
  show(matches && !is_working_ ? page_from(session_.plan(), first) : Page());
}

void SuggestionModel::show(Page page) {
  page_ = std::move(page);
  chosen_ = 0;
  pointed_at_.reset();
  tried_.reset();
  announce();
}

const Preview* SuggestionModel::preview() const {
  if (tried_) return &*tried_;
  const std::size_t index = pointed_at_.value_or(chosen_);
  return !is_hidden_ && index < shown().size() ? &shown()[index].preview : nullptr;
}

void SuggestionModel::choose(std::size_t index) {
  if (index == chosen_ || index >= shown().size()) return;
  chosen_ = index;
  pointed_at_.reset();
  announce();
}

void SuggestionModel::point_at(std::optional<std::size_t> index) {
  pointed_at_ = index;
  emit preview_changed();
}

void SuggestionModel::more_ideas() { show_from((first() + kSuggestionsAtATime) % kMostIdeas); }

void SuggestionModel::accept() {
  if (overridden() != nullptr) {
    session_.end_draft(true);
  } else if (!shown().empty()) {
    session_.perform(AcceptSuggestion{shown()[chosen_].advice.suggestion});
  }
}

void SuggestionModel::begin_override() {
  if (!shown().empty()) session_.begin_draft({AcceptSuggestion{shown()[chosen_].advice.suggestion}});
}

void SuggestionModel::try_out(const std::vector<Action>& actions, const std::vector<Polygon>& lit) {
  if (!tried_ && actions.empty() && lit.empty()) return;
  try {
    if (actions.empty() && lit.empty()) {
      tried_.reset();
    } else {
      tried_.emplace(session_.plan(), actions, lit);
    }
  } catch (const ChoiceError&) {
    tried_.reset();
  }
  emit preview_changed();
}

void SuggestionModel::set_hidden(bool hidden) {
  if (std::exchange(is_hidden_, hidden) == hidden) return;
  tried_.reset();
  pointed_at_.reset();
  emit preview_changed();
}

}  // namespace terrain
