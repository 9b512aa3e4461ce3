#include "app/window/panels/side/suggestion_card.h"

#include <QEvent>
#include <QStyle>

#include "app/render/paint/paths.h"
#include "app/window/kit/layouts.h"
#include "app/window/kit/theme.h"
#include "app/window/kit/wording.h"
#include "core/base/text.h"

namespace terrain {

SuggestionCard::SuggestionCard(SuggestionModel& suggestion_model, std::size_t index, QWidget* parent)
    : QFrame(parent),
      suggestion_model_(suggestion_model),
      index_(index),
      what_(new_label("strong", this)),
      detail_(new_label("small", this)),
      buttons_(new QWidget(this)) {
  setObjectName("card");
  setFocusPolicy(Qt::TabFocus);
  QPushButton* accept = new_button(tr("Accept"), buttons_, "primary");
  QPushButton* alter = new_button(tr("Override…"), buttons_);
  alter->setToolTip(tr("Change this suggestion’s pieces or squares before you apply it"));
  connect(accept, &QPushButton::clicked, &suggestion_model, &SuggestionModel::accept);
  connect(alter, &QPushButton::clicked, &suggestion_model, &SuggestionModel::begin_override);
  new_row({Stretched{accept}, Stretched{alter}}, buttons_)->setContentsMargins(0, 4, 0, 0);
  new_column({what_, detail_, buttons_}, this);
  connect(&suggestion_model, &SuggestionModel::changed, this, &SuggestionCard::refresh);
  refresh();
}

void SuggestionCard::refresh() {
  setVisible(index_ < suggestion_model_.shown().size());
  if (index_ >= suggestion_model_.shown().size()) return;
  const Preview& preview = suggestion_model_.shown()[index_];
  QStringList whats;
  QStringList details;
  for (const ChangeText& line : preview.lines) {
    whats << to_qt(line.what);
    details << to_qt(line.detail);
  }
  const PlanStatus& result = preview.result.status;
  const QString gaps =
      (result.scores.gaps().within(preview.result.plan.max_gap) ? tr("Gaps become %1")
                                                                : tr("Nothing reaches the aim. The best gaps are %1"))
          .arg(gaps_text(result.scores));
  what_->setText(whats.join("\n"));
  detail_->setText(to_qt(capitalised(details.join(" · ").toStdString())) + (details.size() > 1 ? "\n" : " · ") + gaps);
  setAccessibleName(whats.join(". "));
  setAccessibleDescription(detail_->text());
  const bool is_chosen = index_ == suggestion_model_.chosen();
  buttons_->setVisible(is_chosen);
  setProperty("chosen", is_chosen);
  style()->unpolish(this);
  style()->polish(this);
}

bool SuggestionCard::event(QEvent* event) {
  const QEvent::Type type = event->type();
  if (type == QEvent::Enter) suggestion_model_.point_at(index_);
  if (type == QEvent::Leave) suggestion_model_.point_at(std::nullopt);
  if (type == QEvent::MouseButtonRelease || type == QEvent::FocusIn) suggestion_model_.choose(index_);
  if (type == QEvent::FontChange && layout() != nullptr) {
    layout()->setContentsMargins(ems(*this, 0.8), ems(*this, 0.6), ems(*this, 0.8), ems(*this, 0.6));
    layout()->setSpacing(ems(*this, 0.2));
  }
  // A press must be taken here for its release to come here.
  return type == QEvent::MouseButtonPress || QFrame::event(event);
}

}  // namespace terrain
