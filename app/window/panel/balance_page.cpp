#include "app/window/panel/balance_page.h"

#include <QEvent>
#include <QHBoxLayout>
#include <QVBoxLayout>

#include "app/render/paths.h"
#include "app/window/commands/command.h"
#include "app/window/panel/override_editor.h"
#include "app/window/panel/play_deck.h"
#include "app/window/panel/suggestion_card.h"
#include "app/window/theme.h"

namespace terrain {
namespace {

QVBoxLayout* bare_column(QWidget* parent) {
  auto* column = new QVBoxLayout(parent);
  column->setContentsMargins({});
  return column;
}

QHBoxLayout* button_pair(QPushButton* first, QPushButton* second) {
  auto* row = new QHBoxLayout;
  row->addWidget(first, 1);
  row->addWidget(second, 1);
  return row;
}

}  // namespace

BalancePage::BalancePage(Session& session, const Animator& animator, Advice& advice, OwnRolls& own_rolls,
                         const StepCommands& steps, const FileCommands& files, QWidget* parent)
    : QWidget(parent),
      session_(session),
      advice_(advice),
      heading_(new_label("heading", this)),
      summary_(new_label("quiet", this)),
      top_gauge_(new GapGauge(Half::Top, this)),
      left_gauge_(new GapGauge(Half::Left, this)),
      list_title_(new_label("strong", this)),
      suggestions_(new QWidget(this)),
      ready_(new QWidget(this)) {
  heading_->setObjectName("balance-heading");
  QVBoxLayout* list = bare_column(suggestions_);
  for (std::size_t index = 0; index < kSuggestionsAtATime; ++index)
    list->addWidget(new SuggestionCard(advice, index, suggestions_));
  QPushButton* more = button_for(*steps.more_ideas, suggestions_);
  list->addLayout(button_pair(more, button_for(*steps.keep, suggestions_)));

  QVBoxLayout* offers = bare_column(ready_);
  QPushButton* print = button_for(*files.print, ready_, "big");
  offers->addLayout(button_pair(print, button_for(*files.export_map, ready_, "big")));
  reconsider_ = button_for(*steps.reconsider, ready_);
  offers->addWidget(reconsider_);

  QVBoxLayout* column = bare_column(this);
  for (QWidget* part : std::initializer_list<QWidget*>{heading_, summary_, top_gauge_, left_gauge_, list_title_,
                                                       suggestions_, new OverrideEditor(session, advice, this), ready_,
                                                       new PlayDeck(session, animator, own_rolls, this)}) {
    column->addWidget(part);
  }
  connect(&advice, &Advice::changed, this, &BalancePage::refresh);
  connect(&advice, &Advice::preview_changed, this, &BalancePage::refresh_gauges);
  refresh();
}

void BalancePage::refresh() {
  const Assessment& assessment = session_.assessment();
  const bool is_ready = assessment.phase == Phase::Ready;
  const bool is_over_aim = assessment.has_points && !assessment.scores.leads().within(session_.plan().aim);
  const bool overrides = advice_.overridden() != nullptr;
  const QString standing = to_qt(headline(assessment.scores, session_.plan().aim));
  heading_->setText(is_ready ? tr("Ready to play") : standing);
  summary_->setText(is_over_aim ? tr("%1, and you have kept it so.").arg(standing)
                                : tr("%1. Print the map and set the table from it.").arg(standing));
  summary_->setVisible(is_ready && assessment.has_points);
  for (GapGauge* gauge : {top_gauge_, left_gauge_}) gauge->setVisible(assessment.has_points);
  const std::size_t first = advice_.first();
  const QString range =
      first == 0 ? tr("Suggestions") : tr("Suggestions %1 to %2").arg(first + 1).arg(first + advice_.shown().size());
  list_title_->setText(overrides ? tr("Your own fix") : range);
  if (advice_.shown().empty())
    list_title_->setText(tr("No change would help. Unlock or move something, or keep the board."));
  if (advice_.is_working()) list_title_->setText(tr("Working out suggestions…"));
  list_title_->setVisible(!is_ready);
  suggestions_->setVisible(!is_ready && !overrides);
  ready_->setVisible(is_ready);
  reconsider_->setVisible(is_over_aim);
  refresh_gauges();
}

void BalancePage::refresh_gauges() {
  const Preview* preview = advice_.preview();
  const std::optional<Scores> proposed =
      preview != nullptr ? std::optional(preview->result.assessment.scores) : std::nullopt;
  for (GapGauge* gauge : {top_gauge_, left_gauge_})
    gauge->show_gap(session_.assessment().scores, proposed, session_.plan().aim);
}

void BalancePage::changeEvent(QEvent* event) {
  if (event->type() == QEvent::FontChange) {
    for (const QWidget* part : std::initializer_list<QWidget*>{this, suggestions_, ready_})
      part->layout()->setSpacing(part == this ? breathing_space(*this) : ems(*this, 0.5));
  }
  QWidget::changeEvent(event);
}

}  // namespace terrain
