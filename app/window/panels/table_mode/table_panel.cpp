#include "app/window/panels/table_mode/table_panel.h"

#include <QEvent>

#include "app/window/kit/layouts.h"
#include "app/window/kit/menu_items.h"
#include "core/base/text.h"
#include "core/play/step_view.h"
#include "core/play/stepping/own_dice.h"

namespace terrain {
namespace {

/// From afar there is room for one column of rows, round the one that was picked.
constexpr std::size_t kRowsFromAfar = 6;

}  // namespace

TablePanel::TablePanel(const PanelSources& sources, Modes& modes, const QList<QAction*>& extras, QWidget* parent)
    : QWidget(parent), sources_(sources), modes_(modes) {
  title_->setObjectName("table-title");
  words_->setObjectName("table-words");
  words_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
  next_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

  pad_->set_terse(true);
  new_column({title_, props_, rows_, Stretched{words_}, pad_, other_, next_}, step_)->setContentsMargins({});
  auto* page = new QWidget(finished_);
  new_column({new BalancePage(sources, true, page), Stretched{}}, page)->setContentsMargins({});
  finished_->setWidget(page);
  finished_->setWidgetResizable(true);
  finished_->setFrameShape(QFrame::NoFrame);
  finished_->setFocusPolicy(Qt::NoFocus);
  finished_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  QPushButton* back = new_button(tr("Back"), this, "tiny");
  QBoxLayout* foot = new_row({back});
  for (QAction* action : extras) {
    QPushButton* button = button_for(*action, this, "tiny");
    button->setCheckable(false);
    foot->addWidget(button);
  }
  new_column({Stretched{step_}, Stretched{finished_}, foot}, this);

  connect(next_, &QPushButton::clicked, &modes, &Modes::go_on);
  connect(other_, &QPushButton::clicked, this, [this] {
    (sources_.choice_model.prompt() != nullptr ? sources_.steps.next_offer : sources_.steps.finish_all)->trigger();
  });
  connect(back, &QPushButton::clicked, &modes, &Modes::go_back);
  connect(pad_, &EntryPad::picked, &sources.own_rolls, &OwnRolls::enter);
  connect(&modes, &Modes::changed, this, &TablePanel::show_frame);
  connect(&sources.animator, &Animator::frame, this, &TablePanel::show_frame);
  connect(&sources.choice_model, &ChoiceModel::changed, this, &TablePanel::show_frame);
  connect(&sources.own_rolls, &OwnRolls::changed, this, &TablePanel::show_frame);
}

void TablePanel::show_words(const QString& title, const QString& words, const QString& onwards) {
  title_->setText(title);
  words_->setText(words);
  next_->setText(onwards);
  next_->setVisible(!onwards.isEmpty());
}

void TablePanel::show_frame() {
  if (!isVisible()) return;
  const Plan& plan = sources_.session.plan();
  const bool is_walking = modes_.mode() == Mode::Walk;
  const bool is_stepping =
      !is_walking && sources_.animator.reveal().phase_at(sources_.animator.time()) == Phase::Stepping;
  const Prompt* own = is_stepping ? sources_.own_rolls.prompt() : nullptr;
  step_->setVisible(is_walking || is_stepping);
  finished_->setVisible(!is_walking && !is_stepping);
  pad_->show_prompt(own, plan.rules());
  pad_->setVisible(own != nullptr);
  props_->setVisible(!pad_->is_long());
  const bool has_choice = sources_.choice_model.prompt() != nullptr;
  other_->setVisible(is_stepping && (has_choice || !plan.own_dice));
  other_->setText(has_choice ? tr("Another choice") : tr("Finish all"));
  if (is_stepping) show_step();
  if (!is_walking) return;
  rows_->hide();
  const std::vector<Measurements> all = measurements_of(plan.board);
  if (const std::size_t stop = modes_.stop(); stop < all.size()) show_stop(all[stop], stop + 1, all.size());
}

void TablePanel::show_step() {
  const Reveal& reveal = sources_.animator.reveal();
  const double time = sources_.animator.time();
  const StepView view = step_view(reveal.after->plan);
  const bool is_known = time >= reveal.result_shown;
  const Prompt* own = sources_.own_rolls.prompt();
  const bool asks = sources_.choice_model.prompt() != nullptr && time >= reveal.length;
  props_->show_props(view, reveal.flip.progress(time), reveal.die.progress(time));
  rows_->setVisible(own == nullptr && !asks);
  const std::size_t count = is_known && view.lit_row ? std::min(kRowsFromAfar, view.rows.size()) : 0;
  const std::size_t first =
      std::min(std::max(view.lit_row.value_or(0), count / 2) - (count / 2), view.rows.size() - count);
  std::vector<LookupRow> rows;
  for (LookupRow row : std::span(view.rows).subspan(first, count)) {
    // The card itself is on show above, and its name would leave no room for what it gives.
    if (view.die_sides == 0) row.when.clear();
    rows.push_back(std::move(row));
  }
  rows_->show_rows(rows, count > 0 ? std::optional(view.lit_row.value_or(0) - first) : std::nullopt);
  if (own != nullptr) {
    show_words(to_qt(own->reveals_card() ? own->action : title_of(*own, reveal.after->plan.board.grid)),
               pad_->is_long() ? "" : to_qt(instruction_for(*own)), "");
  } else if (asks) {
    show_words(to_qt(sources_.choice_model.prompt()->title),
               to_qt(sources_.choice_model.chosen().label + "\n" + sources_.choice_model.chosen().detail).trimmed(),
               tr("Take it"));
  } else {
    show_words(to_qt(is_known ? view.title : view.subject), is_known ? to_qt(view.outcome) : "", tr("Next  (Space)"));
  }
}

void TablePanel::show_stop(const Measurements& measurements, std::size_t number, std::size_t count) {
  const Board& board = sources_.session.plan().board;
  StepView view;
  view.ground = board.ground;
  if (const Piece* piece = measurements.piece ? board.find(*measurements.piece) : nullptr) view.piece = *piece;
  view.piece_is_laid = true;
  props_->show_props(view, 1, 1);
  props_->setVisible(view.piece.has_value());
  const std::string place =
      measurements.square + (measurements.square.empty() || measurements.words.empty() ? "" : ", ");
  QStringList lines{to_qt(capitalised(measurements.kind + (measurements.kind.empty() ? "" : ", ") + measurements.size)),
                    to_qt(capitalised(place + measurements.words)),
                    tr("Its %1 is %2 across and %3 down")
                        .arg(to_qt(measurements.point), to_qt(measurements.across).replace(' ', QChar::Nbsp),
                             to_qt(measurements.down).replace(' ', QChar::Nbsp))};
  lines.removeAll("");
  show_words(to_qt(measurements.name), lines.join('\n'),
             number < count ? tr("Next (%1 of %2)").arg(number).arg(count) : tr("Done"));
}

void TablePanel::showEvent(QShowEvent* /*event*/) { show_frame(); }

void TablePanel::changeEvent(QEvent* event) {
  if (event->type() == QEvent::FontChange) {
    layout()->setContentsMargins(ems(*this, 0.6), ems(*this, 0.3), ems(*this, 0.6), ems(*this, 0.4));
    for (QLayout* column : {layout(), step_->layout()}) column->setSpacing(ems(*this, 0.35));
  }
  QWidget::changeEvent(event);
}

}  // namespace terrain
