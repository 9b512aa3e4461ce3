#include "app/window/panels/side/balance_page.h"

#include <QEvent>

#include "app/render/paint/paths.h"
#include "app/window/kit/layouts.h"
#include "app/window/kit/menu_items.h"
#include "app/window/kit/theme.h"
#include "app/window/panels/side/override_editor.h"
#include "app/window/panels/side/play_deck.h"
#include "app/window/panels/side/suggestion_card.h"
#include "core/placement/dressing.h"

namespace terrain {

BalancePage::BalancePage(Session& session, const Animator& animator, SuggestionModel& suggestion_model,
                         OwnRolls& own_rolls, const StepCommands& steps, const FileCommands& files, QWidget* parent)
    : QWidget(parent),
      session_(session),
      suggestion_model_(suggestion_model),
      heading_(new_label("heading", this)),
      summary_(new_label("quiet", this)),
      top_gauge_(new GapGauge(Half::Top, this)),
      left_gauge_(new GapGauge(Half::Left, this)),
      list_title_(new_label("strong", this)),
      suggestions_(new QWidget(this)),
      ready_(new QWidget(this)) {
  heading_->setObjectName("balance-heading");
  QBoxLayout* list = new_column({}, suggestions_);
  for (std::size_t index = 0; index < kSuggestionsAtATime; ++index)
    list->addWidget(new SuggestionCard(suggestion_model, index, suggestions_));
  list->addLayout(new_row(
      {Stretched{button_for(*steps.more_ideas, suggestions_)}, Stretched{button_for(*steps.keep, suggestions_)}}));

  QBoxLayout* outputs = new_row(
      {Stretched{button_for(*files.print, ready_, "big")}, Stretched{button_for(*files.export_map, ready_, "big")}});
  reconsider_ = button_for(*steps.reconsider, ready_);
  undress_ = button_for(*steps.undress, ready_);
  new_column({outputs, new_row({Stretched{button_for(*steps.dress, ready_)}, undress_}), reconsider_}, ready_);
  new_column(
      {heading_, summary_, top_gauge_, left_gauge_, list_title_, suggestions_,
       new OverrideEditor(session, suggestion_model, this), ready_, new PlayDeck(session, animator, own_rolls, this)},
      this);
  for (QLayout* bare : {suggestions_->layout(), ready_->layout(), layout()}) bare->setContentsMargins({});
  connect(&suggestion_model, &SuggestionModel::changed, this, &BalancePage::refresh);
  connect(&suggestion_model, &SuggestionModel::preview_changed, this, &BalancePage::refresh_gauges);
  refresh();
}

void BalancePage::refresh() {
  const PlanStatus& status = session_.status();
  const bool is_ready = status.phase == Phase::Ready;
  const bool is_over_aim = status.has_points && !status.scores.gaps().within(session_.plan().max_gap);
  const bool overrides = suggestion_model_.overridden() != nullptr;
  const QString standing = to_qt(headline(status.scores, session_.plan().max_gap));
  heading_->setText(is_ready ? tr("Ready to play") : standing);
  summary_->setText(is_over_aim ? tr("%1, and you have kept it so.").arg(standing)
                                : tr("%1. Print the map and set the table from it.").arg(standing));
  summary_->setVisible(is_ready && status.has_points);
  for (GapGauge* gauge : {top_gauge_, left_gauge_}) gauge->setVisible(status.has_points);
  const std::size_t first = suggestion_model_.first();
  const QString range = first == 0
                            ? tr("Suggestions")
                            : tr("Suggestions %1 to %2").arg(first + 1).arg(first + suggestion_model_.shown().size());
  list_title_->setText(overrides ? tr("Your own fix") : range);
  if (suggestion_model_.shown().empty())
    list_title_->setText(tr("No change would help. Unlock or move something, or keep the board."));
  if (suggestion_model_.is_working()) list_title_->setText(tr("Working out suggestions…"));
  list_title_->setVisible(!is_ready);
  suggestions_->setVisible(!is_ready && !overrides);
  ready_->setVisible(is_ready);
  reconsider_->setVisible(is_over_aim);
  undress_->setVisible(is_dressed(session_.plan().board));
  refresh_gauges();
}

void BalancePage::refresh_gauges() {
  const Preview* preview = suggestion_model_.preview();
  const std::optional<Scores> proposed =
      preview != nullptr ? std::optional(preview->result.status.scores) : std::nullopt;
  for (GapGauge* gauge : {top_gauge_, left_gauge_})
    gauge->show_gap(session_.status().scores, proposed, session_.plan().max_gap);
}

void BalancePage::changeEvent(QEvent* event) {
  if (event->type() == QEvent::FontChange) {
    for (const QWidget* part : std::initializer_list<QWidget*>{this, suggestions_, ready_})
      part->layout()->setSpacing(part == this ? breathing_space(*this) : ems(*this, 0.5));
  }
  QWidget::changeEvent(event);
}

}  // namespace terrain
