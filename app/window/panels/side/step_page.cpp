#include "app/window/panels/side/parts.h"

#include "app/window/dialogs/own_dice/entry_pad.h"
#include "app/window/panels/side/lookup_table.h"
#include "app/window/panels/side/step_illustration.h"
#include "core/play/stepping/stepping.h"

namespace terrain {
namespace {

class StepPage : public QWidget {
 public:
  StepPage(WindowParts& parts, QWidget* parent)
      : QWidget(parent),
        choice_model_(parts.choice_model),
        own_rolls_(parts.own_rolls),
        offers_(new_offer_list(parts.choice_model, this)) {
    const Commands& steps = parts.commands;
    instruction_->setAlignment(Qt::AlignCenter);
    connect(pad_, &EntryPad::picked, &parts.own_rolls, &OwnRolls::enter);
    turn_->setAlignment(Qt::AlignCenter);
    turn_->setWordWrap(false);
    next_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(next_, &QPushButton::clicked, steps.next, &QAction::trigger);
    QBoxLayout* buttons = new_row({});
    for (QAction* action : {steps.back, steps.reroll, steps.autoplay, steps.finish_all})
      buttons->addWidget(button_for(*action, this, "tight"), 1);
    new_column({title_, outcome_, props_, table_, offers_, pad_, turn_, instruction_, next_, buttons}, this)
        ->setContentsMargins({});
    on_event(*this, QEvent::FontChange, [this] {
      layout()->setSpacing(breathing_space(*this));
      pad_->setMinimumHeight(LookupTable::height_in(*this));
      outcome_->setFixedHeight((2 * fontMetrics().lineSpacing()) + 2);
    });
    const auto refresh = [this, &animator = parts.animator] {
      if (shows_steps(animator)) show_frame(animator.reveal(), animator.time());
    };
    on_each_frame(parts, *this, refresh);
    // Words are cut to its width.
    on_event(*this, QEvent::Resize, refresh);
  }

 private:
  void show_next(const Reveal& reveal) {
    const std::optional<Prompt>& next = reveal.after->status.next;
    turn_->setVisible(reveal.after->plan.info().has_turns);
    turn_->setText(next && !next->who.empty() ? tr("%1’s turn").arg(to_qt(next->who)) : "");
    const QString onwards = reveal.after->status.standing.limits_gaps() ? tr("On to the balance") : tr("Finished");
    const QString action =
        choice_model_.prompt() != nullptr ? to_qt(choice_model_.chosen().label) : to_qt(next.value_or(Prompt{}).action);
    // A long choice is on show in full just above.
    const bool fits = QFontMetrics(next_->font()).horizontalAdvance(action) < width() - ems(*this, 7.5);
    next_->setText(tr("%1  (Space)").arg(next ? without_mnemonic(fits ? action : tr("Take this choice")) : onwards));
    next_->setAccessibleName(action);
    next_->setAccessibleDescription(next ? to_qt(title_of(*next, reveal.after->plan.board.grid)) : "");
  }

  void show_frame(const Reveal& reveal, double time) {
    const std::optional<Prompt>& next = reveal.after->status.next;
    const bool asks = choice_model_.prompt() != nullptr && (reveal.result_shown == 0 || time >= reveal.length);
    const Prompt* own = next ? own_rolls_.prompt() : nullptr;
    QWidget* middle = asks ? offers_ : table_;
    show_only(own != nullptr ? pad_ : middle, {table_, offers_, pad_});
    if (own != nullptr && (time == 0 || time >= reveal.length)) pad_->show_prompt(own, reveal.after->plan.rules());
    // Offers that have maps take the picture's room.
    const bool has_maps = asks && choice_model_.choice().offers.front().shows_table;
    props_->setVisible(!has_maps && (own == nullptr || !pad_->is_long()));
    offers_->setFixedHeight(LookupTable::height_in(*this) +
                            (has_maps ? props_->sizeHint().height() + ems(*this, 2) : 0));
    next_->setVisible(own == nullptr);
    instruction_->setVisible(own != nullptr);
    instruction_->setFixedHeight(next_->sizeHint().height());
    show_next(reveal);
    if (own != nullptr) {
      show_own_roll(reveal, time);
      return;
    }
    if (asks) {
      show_question(reveal.after->plan);
      return;
    }

    const StepView view = step_view(reveal.after->plan);
    const bool is_known = time >= reveal.result_shown;
    const bool is_turning = !is_known && reveal.flip.length > 0;
    title_->setText(to_qt(is_turning ? view.subject : view.title));
    outcome_->setText(is_known ? to_qt(view.outcome) : "");
    props_->show_props(view, reveal.flip.progress(time), reveal.die.progress(time));
    table_->show_rows(view.rows, is_known ? view.lit_row : std::nullopt);
  }

  void show_own_roll(const Reveal& reveal, double time) {
    const Prompt& prompt = *own_rolls_.prompt();
    const StepView last = step_view(reveal.after->plan);
    const bool has_last = can_undo_step(reveal.after->plan);
    title_->setText(to_qt(prompt.reveals_card() ? prompt.action : title_of(prompt, reveal.after->plan.board.grid)));
    // There is room for two lines.
    const QString words = tr("Last: %1. %2").arg(to_qt(last.title), to_qt(last.outcome));
    outcome_->setText(has_last ? fontMetrics().elidedText(words, Qt::ElideRight, (2 * width()) - ems(*this, 6)) : "");
    props_->show_props(last, reveal.flip.progress(time), reveal.die.progress(time));
    instruction_->setText(to_qt(instruction_for(prompt)));
    pad_->setAccessibleDescription(title_->text() + ". " + instruction_->text());
  }

  void show_question(const Plan& plan) {
    title_->setText(to_qt(title_of(*choice_model_.prompt(), plan.board.grid)));
    outcome_->setText(to_qt(choice_model_.choice().advice));
    const Snapshot* result = choice_model_.preview();
    props_->show_props(step_view(result != nullptr && choice_model_.takes_spot() ? result->plan : plan), 1, 1);
  }

  const ChoiceModel& choice_model_;
  const OwnRolls& own_rolls_;
  QLabel* turn_ = with_name(new_label("strong", this), "turn");
  QLabel* title_ = with_name(new_label("heading", this), "step-title");
  QLabel* outcome_ = new_label("quiet", this);
  StepIllustration* props_ = new StepIllustration(this);
  LookupTable* table_ = new LookupTable(this);
  QWidget* offers_;
  EntryPad* pad_ = new EntryPad(this);
  QLabel* instruction_ = new_label("strong", this);
  QPushButton* next_ = with_name(new_button("", this, "big"), "next");
};

}  // namespace

QWidget* new_step_page(WindowParts& parts, QWidget* parent) { return new StepPage(parts, parent); }

}  // namespace terrain
