#include "app/window/panels/side/parts.h"

#include "app/window/dialogs/own_dice/entry_pad.h"
#include "app/window/panels/side/lookup_table.h"
#include "app/window/panels/side/step_illustration.h"
#include "core/play/stepping/stepping.h"

namespace terrain {

QWidget* new_play_deck(WindowParts& parts, QWidget* parent) {
  auto* deck = new QWidget(parent);
  Session& session = parts.session;
  QLabel* outcome = with_name(new_label("quiet", deck), "deck");
  auto* discards = new StepIllustration(deck);
  auto* left = new LookupTable(deck);
  auto* pad = new EntryPad(deck);
  QPushButton* draw = on_click(new_button("", deck, "big"),
                               [&session] { session.perform(DrawInGame{in_play(session.plan()).front().key}); });
  QPushButton* shuffle = on_click(new_button(tr("Reshuffle"), deck, "small"),
                                  [&session] { session.perform(DrawInGame{in_play(session.plan()).back().key}); });
  QLabel* turn = with_name(new_label("strong", deck), "turn-card");
  draw->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  new_column({discards, draw, pad, new_row({Stretched{.widget = outcome, .is_centred = true}, shuffle}),
              new_row({Stretched{button_for(*parts.commands.turn_card, deck, "tight")},
                       Stretched{button_for(*parts.commands.fleets, deck, "tight")}}),
              turn, new_ship_list(parts, deck), left},
             deck)
      ->setContentsMargins({});
  QObject::connect(pad, &EntryPad::picked, &parts.own_rolls, &OwnRolls::enter);
  follow(parts.animator, &Animator::frame, *deck, [=, &animator = parts.animator] {
    const Reveal& reveal = animator.reveal();
    const Plan& plan = reveal.after->plan;
    const std::vector<Prompt> prompts = in_play(plan);
    deck->setVisible(!prompts.empty());
    if (prompts.empty()) return;

    const StepView view = deck_view(plan);
    discards->show_props(view, reveal.flip.progress(animator.time()), 1);
    if (animator.time() >= reveal.result_shown) {
      left->show_rows(view.rows, view.lit_row);
      outcome->setText(to_qt(view.outcome));
    }
    const bool is_own = is_for_players(plan, prompts.front());
    const Battle& battle = plan.battle;
    left->setVisible(!is_own && battle.ships.empty());
    turn->setVisible(!battle.drawn.empty());
    if (!battle.drawn.empty())
      turn->setText(tr("%1 (card %2 of %3)")
                        .arg(to_qt(battle.turn_card_name(battle.drawn.back())), QString::number(battle.drawn.size()),
                             QString::number(battle.turn_cards())));
    pad->setVisible(is_own);
    pad->show_prompt(is_own ? &prompts.front() : nullptr, plan.rules());
    draw->setVisible(!is_own);
    draw->setEnabled(prompts.front().reveals_card());
    const QString action = without_mnemonic(
        draw->fontMetrics().elidedText(to_qt(prompts.front().action), Qt::ElideRight, ems(*deck, 17.5)));
    draw->setText(prompts.front().reveals_card() ? tr("%1  (Space)").arg(action) : tr("The deck is empty"));
    shuffle->setEnabled(!prompts.back().reveals_card());
  });
  return deck;
}

}  // namespace terrain
