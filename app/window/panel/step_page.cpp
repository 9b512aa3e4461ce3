#include "app/window/panel/step_page.h"

#include <QEvent>
#include <QHBoxLayout>
#include <QVBoxLayout>

#include "app/render/paths.h"
#include "app/window/commands/command.h"
#include "app/window/theme.h"
#include "app/window/wording.h"

namespace terrain {

StepPage::StepPage(const StepCommands& steps, QWidget* parent)
    : QWidget(parent),
      title_(new_label("heading", this)),
      outcome_(new_label("quiet", this)),
      props_(new StepProps(this)),
      table_(new LookupTable(this)),
      next_(new_button("", this, "big")) {
  title_->setObjectName("step-title");
  next_->setObjectName("next");
  next_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  connect(next_, &QPushButton::clicked, steps.next, &QAction::trigger);
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins({});
  for (QWidget* part : std::initializer_list<QWidget*>{title_, outcome_, props_, table_, next_})
    column->addWidget(part);
  auto* buttons = new QHBoxLayout;
  for (QAction* action : {steps.back, steps.reroll, steps.autoplay, steps.finish_all})
    buttons->addWidget(button_for(*action, this, "tight"), 1);
  column->addLayout(buttons);
}

void StepPage::show_frame(const Reveal& reveal, double time) {
  const StepView view = step_view(reveal.after->plan);
  const bool is_known = time >= reveal.result_shown;
  const bool is_turning = !is_known && reveal.flip.length > 0;
  title_->setText(is_turning ? to_qt(view.title).section(':', 0, 0) : to_qt(view.title));
  outcome_->setText(is_known ? to_qt(view.outcome) : "");
  props_->show_props(view, reveal.flip.progress(time), reveal.die.progress(time));
  table_->show_rows(view.rows, is_known ? view.lit_row : std::nullopt);
  const std::optional<Prompt>& next = reveal.after->assessment.next;
  next_->setText(tr("%1  (Space)").arg(next ? without_mnemonic(to_qt(next->action)) : tr("On to the balance")));
}

void StepPage::changeEvent(QEvent* event) {
  if (event->type() == QEvent::FontChange) {
    layout()->setSpacing(breathing_space(*this));
    outcome_->setFixedHeight((2 * fontMetrics().lineSpacing()) + 2);
  }
  QWidget::changeEvent(event);
}

}  // namespace terrain
