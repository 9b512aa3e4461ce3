#include "app/window/panels/side/side_panel.h"

#include <QEvent>

#include "app/render/paint/paths.h"
#include "app/window/kit/layouts.h"
#include "app/window/kit/menu_items.h"
#include "app/window/kit/theme.h"

namespace terrain {

SidePanel::SidePanel(const PanelSources& sources, QWidget* parent)
    : QScrollArea(parent),
      animator_(sources.animator),
      step_page_(new StepPage(sources.steps, sources.choice_model, sources.own_rolls, column_)),
      balance_page_(new BalancePage(sources, false, column_)),
      correct_(button_for(*sources.steps.log, column_, "small")) {
  const Commands& steps = sources.steps;
  log_title_ = new_label("strong", column_);
  log_buttons_ = {button_for(*steps.back, column_, "small"), button_for(*steps.reroll, column_, "small")};
  QBoxLayout* log_heading =
      new_row({Stretched{.widget = log_title_, .is_centred = true}, log_buttons_[0], log_buttons_[1], correct_});
  log_ = new LogView(column_);
  log_->setAccessibleName(tr("So far"));
  explanation_ = new_label("small", column_);
  explanation_->setObjectName("explanation");
  warnings_ = new_label("warning", column_);
  warnings_->setObjectName("warnings");
  effects_ = new_label("note", column_);
  effects_->setObjectName("effects");
  new_column({stages_, step_page_, balance_page_, warnings_, effects_, 2, log_heading, Stretched{log_}, explanation_},
             column_);
  setWidget(column_);
  setWidgetResizable(true);
  setFrameShape(NoFrame);
  setFocusPolicy(Qt::NoFocus);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

  connect(&sources.animator, &Animator::begun, this, &SidePanel::show_explanation);
  connect(&sources.choice_model, &ChoiceModel::changed, this, &SidePanel::show_frame);
  connect(&sources.own_rolls, &OwnRolls::changed, this, &SidePanel::show_frame);
  connect(&sources.animator, &Animator::frame, this, &SidePanel::show_frame);
  show_explanation();
  show_frame();
}

void SidePanel::show_explanation() {
  const Plan& plan = animator_.reveal().after->plan;
  const terrain::Box square = plan.board.box_of({});
  QString text = animator_.reveal().after->status.standing.halves().empty() ? "" : to_qt(plan.info().scoring);
  if (plan.board.grid.has_named_squares()) {
    text += " " + tr("Any piece of the kind shown will do. Each square is %1.")
                      .arg(to_qt(plan.board.unit.exact_text({square.width(), square.height()})).replace(' ', "\u00A0"));
  }
  if (plan.rule_set->hooks.own_cards != nullptr && plan.log.empty())
    text += " " + tr("File ▸ Cards to cut out prints a deck of your own.");
  if (!plan.rule_set->house_rules.empty()) text += " " + tr("House rules are in use.");
  if (plan.rule_set->collection) text += " " + tr("Only the terrain of a collection is used; Ctrl+M lists it.");
  if (plan.table_number > 0)
    text += " " + tr("This is table %1 of an event; Ctrl+T shows them all.").arg(plan.table_number);
  explanation_->setText(text.trimmed());
}

void SidePanel::show_notes(const Snapshot& known) {
  const auto show = [](QLabel& label, const QStringList& lines) {
    label.setText(lines.join(' '));
    label.setVisible(!lines.isEmpty());
  };
  QStringList warnings;
  for (const BrokenRule& broken : known.broken_rules) warnings << "! " + to_qt(broken.text);
  warnings.removeDuplicates();
  show(*warnings_, warnings);
  QStringList effects;
  for (const std::string& effect : known.plan.effects()) effects << to_qt(effect);
  show(*effects_, effects);
}

void SidePanel::show_stages(const Snapshot& known, bool is_stepping) {
  const std::vector<Stage>& all = known.plan.rule_set->stages;
  const std::optional<Prompt>& next = known.status.next;
  const bool ends_after_balance = all.back().awaits_balance != nullptr;
  QStringList stages;
  int reached = 0;
  int index = 0;
  for (const Stage& stage : all) {
    if (stage.awaits_balance != nullptr) stages << tr("Balance");
    if (stage.applies_to(known.plan)) stages << to_qt(stage.name);
    if (!next || index++ <= next->stage) reached = static_cast<int>(stages.size()) - 1;
  }
  if (!ends_after_balance) stages << (known.status.standing.limits_gaps() ? tr("Balance") : tr("Play"));
  if (!ends_after_balance && !next && !is_stepping) ++reached;
  if (ends_after_balance && known.status.phase == Phase::Balancing) --reached;
  stages_->show_stage(stages, reached);
}

void SidePanel::show_frame() {
  const Reveal& reveal = animator_.reveal();
  const double time = animator_.time();
  const bool is_stepping = reveal.phase_at(time) == Phase::Stepping;
  const Snapshot& known = time >= reveal.result_shown ? *reveal.after : *reveal.before;

  show_stages(known, is_stepping);
  if (is_stepping) step_page_->show_frame(reveal, time);
  (is_stepping ? static_cast<QWidget*>(balance_page_) : step_page_)->hide();
  (is_stepping ? static_cast<QWidget*>(step_page_) : balance_page_)->show();
  for (QPushButton* button : log_buttons_) button->setVisible(!is_stepping && !known.plan.log.empty());
  correct_->setVisible(known.plan.own_dice && !known.plan.log.empty());
  log_title_->setText(known.plan.log.empty() ? "" : tr("So far"));
  log_->show_log(known.plan);
  show_notes(known);
}

void SidePanel::resizeEvent(QResizeEvent* event) {
  // Their heights follow the window's.
  for (QWidget* part : step_page_->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) part->updateGeometry();
  QScrollArea::resizeEvent(event);
}

void SidePanel::changeEvent(QEvent* event) {
  if (event->type() == QEvent::FontChange) {
    column_->layout()->setContentsMargins(ems(*this, 1.1), ems(*this, 0.9), ems(*this, 1.1), ems(*this, 0.3));
    column_->layout()->setSpacing(breathing_space(*this));
  }
  QScrollArea::changeEvent(event);
}

}  // namespace terrain
