#include "app/window/panels/side/suggestion_list.h"

#include "app/window/kit/layouts.h"
#include "app/window/kit/menu_items.h"
#include "app/window/kit/theme.h"

namespace terrain {

SuggestionList::SuggestionList(const PanelSources& sources, QWidget* parent)
    : QWidget(parent), model_(sources.suggestion_model), title_(new_label("quiet", this)) {
  SuggestionModel* model = &sources.suggestion_model;
  QBoxLayout* column = new_column({title_}, this);
  column->setContentsMargins({});
  for (std::size_t index = 0; index < kSuggestionsAtATime; ++index) {
    AdviceCard* card = cards_.emplace_back(new AdviceCard(tr("Accept"), tr("Override"), this));
    card->setToolTip(tr("Override tries it on the board, where you can change it before you keep it"));
    connect(card, &AdviceCard::pointed_at, model,
            [=](bool is_pointed_at) { model->point_at(is_pointed_at ? std::optional(index) : std::nullopt); });
    connect(card, &AdviceCard::chosen, model, [=] { model->choose(index); });
    connect(card, &AdviceCard::accepted, model, &SuggestionModel::accept);
    connect(card, &AdviceCard::declined, model, &SuggestionModel::begin_override);
    column->addWidget(card);
  }
  column->addLayout(new_row({Stretched{button_for(*sources.steps.more_ideas, this, "tight")},
                             Stretched{button_for(*sources.steps.keep, this, "tight")}}));
  connect(model, &SuggestionModel::changed, this, &SuggestionList::refresh);
  refresh();
}

void SuggestionList::refresh() {
  const std::vector<SuggestionModel::Shown>& shown = model_.shown();
  title_->setText(
      model_.first() == 0 ? "" : tr("Suggestions %1 to %2").arg(model_.first() + 1).arg(model_.first() + shown.size()));
  if (shown.empty()) title_->setText(tr("No change would help. Unlock or move something, or keep the board."));
  if (model_.is_working()) title_->setText(tr("Working out suggestions…"));
  title_->setVisible(!title_->text().isEmpty());
  for (std::size_t index = 0; index < cards_.size(); ++index) {
    cards_[index]->setVisible(index < shown.size());
    if (index >= shown.size()) continue;
    const Advice& advice = shown[index].advice;
    cards_[index]->show_words({to_qt(advice.rank), to_qt(advice.what), to_qt(advice.why)}, index == model_.chosen());
  }
}

}  // namespace terrain
