#include "app/window/panels/side/parts.h"

namespace terrain {
namespace {

QString explanation_of(const Snapshot& shown) {
  const Plan& plan = shown.plan;
  const Box square = plan.board.box_of({});
  QStringList sentences;
  if (!shown.status.standing.halves().empty()) sentences << to_qt(plan.info().scoring);
  if (plan.board.grid.has_named_squares()) {
    sentences << tr("Any piece of the kind shown will do. Each square is %1.")
                     .arg(to_qt(plan.board.unit.exact_text({square.width(), square.height()})).replace(' ', "\u00A0"));
  }
  if (plan.rule_set->hooks.own_cards != nullptr && plan.log.empty())
    sentences << tr("File ▸ Cards to cut out prints a deck of your own.");
  if (!plan.rule_set->house_rules.empty()) sentences << tr("House rules are in use.");
  if (plan.rule_set->collection) sentences << tr("Only the terrain of a collection is used; Ctrl+M lists it.");
  if (plan.table_number > 0)
    sentences << tr("This is table %1 of an event; Ctrl+T shows them all.").arg(plan.table_number);
  return sentences.join(' ').trimmed();
}

}  // namespace

QWidget* new_side_panel(WindowParts& parts, QWidget* parent) {
  auto* column = new QWidget(parent);
  QScrollArea* panel = new_scroller(column);
  panel->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  QWidget* step_page = new_step_page(parts, column);
  QWidget* balance_page = new_balance_page(parts, false, column);
  QLabel* log_title = new_label("strong", column);
  // These two stand beside the log once the step page has gone.
  QPushButton* back = button_for(*parts.commands.back, column, "small");
  QPushButton* reroll = button_for(*parts.commands.reroll, column, "small");
  QPushButton* correct = button_for(*parts.commands.log, column, "small");
  QLabel* warnings = with_name(new_label("warning", column), "warnings");
  QLabel* effects = with_name(new_label("note", column), "effects");
  QLabel* explanation = with_name(new_label("small", column), "explanation");
  new_column({new_stage_bar(parts, column), step_page, balance_page, warnings, effects, 2,
              new_row({Stretched{.widget = log_title, .is_centred = true}, back, reroll, correct}),
              Stretched{new_log_view(parts, column)}, explanation},
             column);
  on_event(*column, QEvent::FontChange, [column] {
    column->layout()->setContentsMargins((QMarginsF(1.1, 0.9, 1.1, 0.3) * em(*column)).toMargins());
    column->layout()->setSpacing(breathing_space(*column));
  });
  on_event(*panel, QEvent::Resize, [step_page] {
    // Their heights follow the window's.
    for (QWidget* part : step_page->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) part->updateGeometry();
  });

  const Animator& animator = parts.animator;
  follow(animator, &Animator::begun, *panel,
         [=, &animator] { explanation->setText(explanation_of(*animator.reveal().after)); });
  on_each_frame(parts, *panel, [=, &animator] {
    const bool is_stepping = shows_steps(animator);
    const Snapshot& known = known_in(animator);
    show_only(is_stepping ? step_page : balance_page, {step_page, balance_page});
    for (QPushButton* button : {back, reroll}) button->setVisible(!is_stepping && !known.plan.log.empty());
    correct->setVisible(known.plan.own_dice && !known.plan.log.empty());
    log_title->setText(known.plan.log.empty() ? "" : tr("So far"));
    QStringList broken;
    for (const BrokenRule& rule : known.broken_rules) broken << "! " + to_qt(rule.text);
    broken.removeDuplicates();
    show_text(*warnings, broken.join(' '));
    QStringList notes = to_qt(known.plan.effects());
    // A roll for sides comes after the verdict, which players then want before them.
    if (is_stepping && known.status.next && known.status.judged_sides() != nullptr)
      notes.prepend(tr("%1.").arg(headline_of(known.status)));
    show_text(*effects, notes.join(' '));
  });
  return panel;
}

}  // namespace terrain
