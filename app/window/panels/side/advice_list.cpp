#include "app/window/panels/side/parts.h"

namespace terrain {
namespace {

/// One piece of the model's advice. Pointing at it previews it, and only the chosen one has its buttons.
class AdviceCard : public QFrame {
 public:
  AdviceCard(AdviceModel& model, std::size_t index, QWidget* parent) : QFrame(parent), model_(model), index_(index) {
    setObjectName("card");
    setFocusPolicy(Qt::TabFocus);
    override_->setToolTip(tr("Try it on the board, where you can change it before you keep it"));
    new_row({Stretched{accept_}, Stretched{override_}, Stretched{ignore_}}, buttons_)->setContentsMargins(0, 4, 0, 0);
    new_column({caption_, sentence_, detail_, buttons_}, this);
    space_in_ems(*this, {0.7, 0.5, 0.7, 0.5}, 0.2);
    setMouseTracking(true);
    for (QWidget* part : findChildren<QWidget*>()) part->setMouseTracking(true);
  }

  /// It hides while the model has no advice at its index.
  void refresh() {
    setVisible(index_ < model_.shown().size());
    if (isHidden()) return;
    const Advice& advice = model_.shown()[index_].advice;
    const bool is_chosen = index_ == model_.chosen();
    is_pointed_at_ = is_pointed_at_ && to_qt(advice.sentence) == sentence_->text();
    show_text(*caption_, to_qt(advice.caption));
    sentence_->setText(to_qt(advice.sentence));
    detail_->setText(to_qt(advice.detail));
    // The suggestions all have the same reason, and each finding has its own.
    detail_->setVisible(is_chosen || advice.check);
    buttons_->setVisible(is_chosen);
    for (QPushButton* button : {accept_, override_}) button->setVisible(!advice.actions.empty());
    ignore_->setVisible(advice.check.has_value());
    setAccessibleName(sentence_->text());
    setAccessibleDescription((detail_->text() + " " + caption_->text()).trimmed());
    set_style_property(*this, "chosen", is_chosen);
    set_style_property(*sentence_, "role", is_chosen || advice.check ? "strong" : "note");
  }

 private:
  bool event(QEvent* event) override {
    const QEvent::Type type = event->type();
    // A card that appears under a resting pointer has not been pointed at.
    const bool arrives = type == QEvent::MouseMove;
    if ((arrives || type == QEvent::Leave) && std::exchange(is_pointed_at_, arrives) != arrives)
      model_.point_at(arrives ? std::optional(index_) : std::nullopt);
    if (type == QEvent::MouseButtonRelease || type == QEvent::FocusIn) model_.choose(index_);
    // A press must be taken here for its release to come here.
    return type == QEvent::MouseButtonPress || QFrame::event(event);
  }

  AdviceModel& model_;
  std::size_t index_;
  QLabel* caption_ = new_label("small", this);
  QLabel* sentence_ = new_label("strong", this);
  QLabel* detail_ = new_label("note", this);
  QWidget* buttons_ = new QWidget(this);
  QPushButton* accept_ = on_click(new_button(tr("Accept"), buttons_, "primary"), [this] { model_.accept(); });
  QPushButton* override_ = on_click(new_button(tr("Override"), buttons_), [this] { model_.begin_override(); });
  QPushButton* ignore_ = on_click(new_button(tr("Ignore"), buttons_), [this] { model_.ignore(); });
  bool is_pointed_at_ = false;
};

QString suggestions_title(const AdviceModel& model, const PlanStatus& status) {
  if (model.is_working() && model.shown().empty()) return tr("Working out suggestions…");
  if (model.shown().empty()) return tr("No change would help. Unlock or move something, or keep the board.");
  if (model.first() == 0 || status.standing.is_even()) return "";
  return tr("Suggestions %1 to %2").arg(model.first() + 1).arg(model.first() + model.shown().size());
}

QString table_check_title(const AdviceModel& model, const Plan& plan, const PlanStatus& status) {
  if (model.is_working()) return tr("Checking the table…");
  if (!model.shown().empty()) return tr("Table check");
  // The panel names any rule that is broken, which would belie a clean bill.
  if (!plan.broken_rules().empty()) return "";
  return plan.ignored_findings.empty() && !status.is_unfair() ? tr("✓ The table check finds nothing amiss")
                                                              : tr("✓ The table check finds nothing more");
}

}  // namespace

QWidget* new_advice_list(WindowParts& parts, QWidget* parent) {
  auto* list = new QWidget(parent);
  QLabel* title = with_name(new_label("quiet", list), "check");
  // Suggestions come before the buttons that are about them, and findings after.
  QBoxLayout* suggestions = new_column({});
  QBoxLayout* findings = new_column({});
  QPushButton* more = button_for(*parts.commands.more_ideas, list, "tight");
  QPushButton* keep = button_for(*parts.commands.keep, list, "tight");
  QPushButton* meant = button_for(*parts.commands.meant_uneven, list, "tight");
  QPushButton* heed = button_for(*parts.commands.heed, list, "small");
  new_column(
      {title, suggestions, new_row({Stretched{more}, Stretched{keep}}), meant, findings, new_row({heed, Stretched{}})},
      list);
  space_in_ems(*list, {}, 0.45);
  follow(parts.advice_model, &AdviceModel::changed, *list, [=, &parts, cards = std::vector<AdviceCard*>()]() mutable {
    AdviceModel& model = parts.advice_model;
    const Plan& plan = parts.plan();
    const PlanStatus& status = parts.session.status();
    const bool is_ready = status.phase == Phase::Ready;
    const std::size_t is_meant = plan.ignored_findings.count(kOneSided);
    show_text(*title, is_ready ? table_check_title(model, plan, status) : suggestions_title(model, status));
    more->setVisible(!is_ready && (model.suggestion_count() == 0 || !model.shown().front().advice.actions.empty()));
    keep->setVisible(!is_ready);
    meant->setVisible(is_ready ? is_meant > 0 : status.standing.is_even());
    heed->setVisible(is_ready && plan.ignored_findings.size() > is_meant);
    while (cards.size() < model.shown().size()) cards.push_back(new AdviceCard(model, cards.size(), list));
    for (std::size_t index = 0; index < cards.size(); ++index) {
      for (QBoxLayout* column : {suggestions, findings}) column->removeWidget(cards[index]);
      (index < model.suggestion_count() ? suggestions : findings)->addWidget(cards[index]);
      cards[index]->refresh();
    }
  });
  return list;
}

}  // namespace terrain
