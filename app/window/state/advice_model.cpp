#include "app/window/state/advice_model.h"

#include "app/window/kit/wait_for.h"
#include "core/base/errors.h"

namespace terrain {
namespace {

/// After this many, "More ideas" starts again from the best.
constexpr std::size_t kMostIdeas = 60;
constexpr std::size_t kMostIdeasForSides = 6;
/// Up to this many, suggestions and their previews are quicker than a frame or two.
constexpr std::size_t kMostPiecesAdvisedAtOnce = 100;

std::vector<AdviceModel::Shown> previewed(const Plan& plan, const std::vector<Advice>& advice) {
  return mapped(advice, [&plan](const Advice& each) {
    return AdviceModel::Shown{each, Preview(plan, each.actions, each.places)};
  });
}

/// The verdict above the list has said which side is favoured, and why.
Advice without_verdict(Advice advice, const Plan& plan) {
  if (advice.check != Check::OneSided) return advice;
  advice.check.reset();
  const bool keeps_scores = judge(apply_actions(plan, advice.actions)).tallies == judge(plan).tallies;
  QString detail = keeps_scores ? AdviceModel::tr("Then neither side is favoured, and the scores stay as they are.")
                                : AdviceModel::tr("Then neither side is favoured.");
  if (advice.actions.empty()) {
    advice.sentence = AdviceModel::tr("No small change makes it fair.").toStdString();
    detail =
        AdviceModel::tr("It leaves alone all that you have placed or locked. Move some of that, or keep the board.");
  }
  advice.detail = detail.toStdString();
  return advice;
}

/// Those whose findings are listed after any suggestions.
std::vector<Check> checks_listed(const PlanStatus& status) {
  return filtered(kChecks, [&status](Check check) {
    return status.phase == Phase::Ready ? check != Check::OneSided
                                        : status.standing.is_even() && !is_among(check, kChecksOfFairness);
  });
}

}  // namespace

AdviceModel::AdviceModel(Session& session, QWidget& window) : session_(session), window_(window) {
  connect(&session, &Session::changed, this, [this] { show_from(0); });
  connect(this, &AdviceModel::changed, this, &AdviceModel::preview_changed);
  show_from(0);
}

AdviceModel::Page AdviceModel::suggestions_from(const Plan& plan, std::size_t first) {
  const std::vector<Advice> advice = judge(plan).is_even() ? check_advice(plan, first, kChecksOfFairness)
                                                           : balance_advice(plan, first, kSuggestionsAtATime);
  if (advice.empty() && first > 0) return suggestions_from(plan, 0);
  return {first, previewed(plan, mapped(advice, [&plan](const Advice& each) { return without_verdict(each, plan); }))};
}

void AdviceModel::show_from(std::size_t first) {
  const PlanStatus& status = session_.status();
  const Plan& plan = session_.plan();
  const bool suggests = status.phase == Phase::Balancing;
  job_.cancel();
  tried_.reset();
  if (status.phase == Phase::Stepping || overridden() != nullptr) {
    show({});
  } else if (suggests && !status.standing.is_even() && plan.board.pieces.size() <= kMostPiecesAdvisedAtOnce) {
    show(suggestions_from(plan, first));
  } else {
    const std::shared_future<Page> coming =
        std::async(std::launch::deferred, [=] { return suggests ? suggestions_from(plan, first) : Page{}; });
    job_.start(
        [this, plan, coming, checks = checks_listed(status)](const Progress& progress) {
          progress.post([this, page = coming.get()] {
            if (coming_.valid()) show(page);
          });
          return previewed(plan, check_advice(plan, 0, checks));
        },
        [this](const std::vector<Shown>& findings) {
          page_.shown.insert(page_.shown.end(), findings.begin(), findings.end());
          emit changed();
        });
    show({first, {}});
    coming_ = coming;
  }
}

bool AdviceModel::await_advice() {
  if (coming_.valid()) {
    const std::optional<Page> page = wait_for_result(window_, tr("Working out suggestions"),
                                                     [coming = coming_](const Progress&) { return coming.get(); });
    if (!page) return false;
    if (coming_.valid()) show(*page);
  }
  return !shown().empty();
}

void AdviceModel::show(Page page) {
  page_ = std::move(page);
  coming_ = {};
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
  if (index >= shown().size() || (index == chosen_ && suggestion_count() > 0)) return;
  chosen_ = index == chosen_ ? std::nullopt : std::optional(index);
  pointed_at_.reset();
  emit changed();
}

void AdviceModel::point_at(std::optional<std::size_t> index) {
  pointed_at_ = index;
  emit preview_changed();
}

void AdviceModel::more_ideas() {
  show_from(session_.status().standing.is_even() ? (first() + 1) % kMostIdeasForSides
                                                 : (first() + kSuggestionsAtATime) % kMostIdeas);
}

void AdviceModel::accept() {
  if (overridden() != nullptr) {
    session_.end_draft(true);
  } else if (await_advice()) {
    session_.perform_all(std::vector(shown()[chosen()].advice.actions), Motion::Animated);
  }
}

void AdviceModel::begin_override() {
  if (await_advice()) session_.begin_draft(std::vector(shown()[chosen()].advice.actions));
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
