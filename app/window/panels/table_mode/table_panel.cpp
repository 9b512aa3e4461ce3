#include "app/window/panels/table_mode/table_panel.h"

#include "app/window/kit/layouts.h"
#include "app/window/kit/menu_items.h"
#include "app/window/kit/theme.h"
#include "core/base/text.h"

namespace terrain {

TablePanel::TablePanel(const Session& session, const Animator& animator, SuggestionModel& suggestion_model,
                       const ChoiceModel& choice_model, OwnRolls& own_rolls, const StepCommands& steps, Modes& modes,
                       const QList<QAction*>& extras, QWidget* parent)
    : QWidget(parent),
      session_(session),
      animator_(animator),
      suggestion_model_(suggestion_model),
      choice_model_(choice_model),
      own_rolls_(own_rolls),
      steps_(steps),
      modes_(modes),
      title_(new_label("heading", this)),
      props_(new StepIllustration(this)),
      words_(new_label("", this)),
      pad_(new EntryPad(this)),
      next_(new_button("", this, "big")),
      other_(new_button("", this)) {
  title_->setObjectName("table-title");
  words_->setObjectName("table-words");
  words_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
  pad_->set_terse(true);
  QPushButton* back = new_button(tr("Back"), this, "tight");
  QBoxLayout* foot = new_row({back});
  for (QAction* action : extras) foot->addWidget(button_for(*action, this, "tight"));
  new_column({title_, props_, Stretched{words_}, pad_, other_, next_, foot}, this);

  connect(next_, &QPushButton::clicked, this, [this, &modes] {
    if (modes.mode() != Mode::Walk && session_.status().phase == Phase::Balancing) {
      suggestion_model_.accept();
    } else {
      modes.go_on();
    }
  });
  connect(other_, &QPushButton::clicked, this,
          [this] { (choice_model_.prompt() != nullptr ? steps_.next_offer : steps_.keep)->trigger(); });
  connect(back, &QPushButton::clicked, &modes, &Modes::go_back);
  connect(pad_, &EntryPad::picked, &own_rolls, &OwnRolls::enter);
  connect(&modes, &Modes::changed, this, &TablePanel::show_frame);
  connect(&animator, &Animator::frame, this, &TablePanel::show_frame);
  connect(&suggestion_model, &SuggestionModel::changed, this, &TablePanel::show_frame);
  connect(&choice_model, &ChoiceModel::changed, this, &TablePanel::show_frame);
  connect(&own_rolls, &OwnRolls::changed, this, &TablePanel::show_frame);
}

void TablePanel::show_words(const QString& title, const QString& words, const QString& onwards) {
  title_->setText(title);
  words_->setText(words);
  next_->setText(onwards);
  next_->setVisible(!onwards.isEmpty());
}

void TablePanel::show_frame() {
  if (!isVisible()) return;
  const Plan& plan = session_.plan();
  const Phase phase = animator_.reveal().phase_at(animator_.time());
  const bool is_walking = modes_.mode() == Mode::Walk;
  const Prompt* own = is_walking ? nullptr : own_rolls_.prompt();
  const bool has_discards = phase == Phase::Ready && !plan.hand().empty();
  pad_->show_prompt(own, plan.rules());
  pad_->setVisible(own != nullptr);
  props_->setVisible(!pad_->is_long() && (is_walking || phase == Phase::Stepping || has_discards));
  other_->setVisible(!is_walking && (phase == Phase::Balancing || choice_model_.prompt() != nullptr));
  other_->setText(phase == Phase::Balancing ? tr("Keep as it is") : tr("Another choice"));
  if (is_walking) {
    const std::vector<Measurements> all = measurements_of(plan.board);
    if (const std::size_t stop = modes_.stop(); stop < all.size()) show_stop(all[stop], stop + 1, all.size());
  } else if (phase == Phase::Stepping || has_discards) {
    show_step();
  } else if (phase == Phase::Balancing) {
    const Preview* fix = suggestion_model_.preview();
    show_words(to_qt(headline(session_.status().scores, plan.max_gap)),
               fix != nullptr ? to_qt(sentence_for(fix->lines)) : "", fix != nullptr ? tr("Accept") : "");
  } else {
    show_words(tr("Ready to play"), modes_.offers_walk() ? tr("The set-up walk shows where each piece goes.") : "",
               modes_.offers_walk() ? tr("Set-up walk") : "");
  }
}

void TablePanel::show_step() {
  const Reveal& reveal = animator_.reveal();
  const double time = animator_.time();
  const StepView view = step_view(reveal.after->plan);
  const bool is_known = time >= reveal.result_shown;
  props_->show_props(view, reveal.flip.progress(time), reveal.die.progress(time));
  if (const Prompt* own = own_rolls_.prompt()) {
    show_words(to_qt(own->reveals_card() ? own->action : title_of(*own, session_.plan().board.grid)),
               pad_->is_long() ? "" : to_qt(instruction_for(*own)), "");
  } else if (choice_model_.prompt() != nullptr && time >= reveal.length) {
    show_words(to_qt(choice_model_.prompt()->title), to_qt(choice_model_.chosen().label), tr("Take it"));
  } else {
    show_words(is_known ? to_qt(view.title) : to_qt(view.title).section(':', 0, 0), is_known ? to_qt(view.outcome) : "",
               modes_.offers_walk() ? tr("Set-up walk") : tr("Next"));
  }
}

void TablePanel::show_stop(const Measurements& measurements, std::size_t number, std::size_t count) {
  const Board& board = session_.plan().board;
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
    setFixedWidth(ems(*this, 15.5));
    layout()->setContentsMargins(ems(*this, 0.7), ems(*this, 0.7), ems(*this, 0.7), ems(*this, 0.5));
    layout()->setSpacing(ems(*this, 0.45));
  }
  QWidget::changeEvent(event);
}

}  // namespace terrain
