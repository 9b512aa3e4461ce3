#include "app/window/panels/side/play_deck.h"

#include <QBoxLayout>

#include "app/render/paint/paths.h"
#include "app/window/kit/layouts.h"
#include "app/window/kit/menu_items.h"
#include "core/play/stepping/stepping.h"

namespace terrain {

PlayDeck::PlayDeck(const PanelSources& sources, QWidget* parent)
    : QWidget(parent),
      session_(sources.session),
      animator_(sources.animator),
      ships_(new ShipList(sources.session, this)) {
  turn_->setObjectName("turn-card");
  draw_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  outcome_->setObjectName("deck");
  connect(draw_, &QPushButton::clicked, this, [this] { session_.perform(DrawInGame{prompts_.front().key}); });
  connect(shuffle_, &QPushButton::clicked, this, [this] { session_.perform(DrawInGame{prompts_.back().key}); });
  new_column({discards_, draw_, pad_, new_row({Stretched{.widget = outcome_, .is_centred = true}, shuffle_}),
              new_row({Stretched{button_for(*sources.steps.turn_card, this, "tight")},
                       Stretched{button_for(*sources.steps.fleets, this, "tight")}}),
              turn_, ships_, left_},
             this)
      ->setContentsMargins({});
  connect(pad_, &EntryPad::picked, &sources.own_rolls, &OwnRolls::enter);
  connect(&sources.animator, &Animator::frame, this, &PlayDeck::show_frame);
  show_frame();
}

void PlayDeck::show_frame() {
  const Reveal& reveal = animator_.reveal();
  const Plan& plan = reveal.after->plan;
  prompts_ = in_play(plan);
  setVisible(!prompts_.empty());
  if (prompts_.empty()) return;

  const StepView view = deck_view(plan);
  const bool is_known = animator_.time() >= reveal.result_shown;
  discards_->show_props(view, reveal.flip.progress(animator_.time()), 1);
  if (is_known) left_->show_rows(view.rows, view.lit_row);
  if (is_known) outcome_->setText(to_qt(view.outcome));
  const bool is_own = is_for_players(plan, prompts_.front());
  const Battle& battle = plan.battle;
  left_->setVisible(!is_own && battle.ships.empty());
  if (is_known) ships_->show_ships(plan);
  turn_->setVisible(!battle.drawn.empty());
  if (!battle.drawn.empty())
    turn_->setText(tr("%1 (card %2 of %3)")
                       .arg(to_qt(battle.turn_card_name(battle.drawn.back())), QString::number(battle.drawn.size()),
                            QString::number(battle.turn_cards())));
  pad_->setVisible(is_own);
  pad_->show_prompt(is_own ? &prompts_.front() : nullptr, plan.rules());
  draw_->setVisible(!is_own);
  draw_->setEnabled(prompts_.front().reveals_card());
  const QString action = without_mnemonic(
      draw_->fontMetrics().elidedText(to_qt(prompts_.front().action), Qt::ElideRight, ems(*this, 17.5)));
  draw_->setText(prompts_.front().reveals_card() ? tr("%1  (Space)").arg(action) : tr("The deck is empty"));
  shuffle_->setEnabled(!prompts_.back().reveals_card());
}

}  // namespace terrain
