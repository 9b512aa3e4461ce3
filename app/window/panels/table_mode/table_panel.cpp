#include "app/window/panels/side/parts.h"

#include "app/window/dialogs/own_dice/entry_pad.h"
#include "app/window/panels/side/lookup_table.h"
#include "app/window/panels/side/step_illustration.h"
#include "app/window/panels/table_mode/modes.h"
#include "core/base/text.h"

namespace terrain {
namespace {

/// From afar there is room for one column of rows, round the one that was picked.
constexpr std::size_t kRowsFromAfar = 6;

class TablePanel : public QWidget {
 public:
  TablePanel(WindowParts& parts, Modes& modes, QWidget* parent) : QWidget(parent), parts_(parts), modes_(modes) {
    words_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    next_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    pad_->set_terse(true);
    new_column({title_, props_, rows_, Stretched{words_}, pad_, other_, next_}, step_);
    space_in_ems(*step_, {}, 0.35);
    new_column({new_balance_page(parts, true, finished_->widget()), Stretched{}}, finished_->widget())
        ->setContentsMargins({});
    finished_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QBoxLayout* foot = new_row({on_click(new_button(tr("Back"), this, "tiny"), [&modes] { modes.go_back(); })});
    for (QAction* action : {parts.commands.turn_view, parts.commands.table_mode}) {
      QPushButton* button = button_for(*action, this, "tiny");
      button->setCheckable(false);
      foot->addWidget(button);
    }
    new_column({Stretched{step_}, Stretched{finished_}, foot}, this);
    space_in_ems(*this, {0.6, 0.3, 0.6, 0.4}, 0.35);

    connect(next_, &QPushButton::clicked, &modes, &Modes::go_on);
    on_click(other_, [this] {
      (parts_.choice_model.prompt() != nullptr ? parts_.commands.next_offer : parts_.commands.finish_all)->trigger();
    });
    connect(pad_, &EntryPad::picked, &parts.own_rolls, &OwnRolls::enter);
    connect(&modes, &Modes::changed, this, &TablePanel::show_frame);
    on_event(*this, QEvent::Show, [this] { show_frame(); });
    on_each_frame(parts, *this, [this] { show_frame(); });
  }

 private:
  void show_words(const QString& title, const QString& words, const QString& onwards) {
    title_->setText(title);
    words_->setText(words);
    next_->setText(onwards);
    next_->setVisible(!onwards.isEmpty());
  }

  void show_frame() {
    if (!isVisible()) return;
    const Plan& plan = parts_.plan();
    const bool is_walking = modes_.mode() == Mode::Walk;
    const bool is_stepping = !is_walking && shows_steps(parts_.animator);
    const Prompt* own = is_stepping ? parts_.own_rolls.prompt() : nullptr;
    show_only(is_walking || is_stepping ? step_ : finished_, {step_, finished_});
    pad_->show_prompt(own, plan.rules());
    pad_->setVisible(own != nullptr);
    props_->setVisible(!pad_->is_long());
    const bool has_choice = parts_.choice_model.prompt() != nullptr;
    other_->setVisible(is_stepping && (has_choice || !plan.own_dice));
    other_->setText(has_choice ? tr("Another choice") : tr("Finish all"));
    if (is_stepping) show_step();
    if (!is_walking) return;
    rows_->hide();
    show_stop(modes_.stops().at(modes_.stop()), modes_.stop() + 1, modes_.stops().size());
  }

  void show_step() {
    const Reveal& reveal = parts_.animator.reveal();
    const double time = parts_.animator.time();
    const StepView view = step_view(reveal.after->plan);
    const bool is_known = time >= reveal.result_shown;
    const Prompt* own = parts_.own_rolls.prompt();
    const bool asks = parts_.choice_model.prompt() != nullptr && time >= reveal.length;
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
      show_words(to_qt(parts_.choice_model.prompt()->title),
                 to_qt(parts_.choice_model.chosen().label + "\n" + parts_.choice_model.chosen().detail).trimmed(),
                 tr("Take it"));
    } else {
      show_words(to_qt(is_known ? view.title : view.subject), is_known ? to_qt(view.outcome) : "", tr("Next  (Space)"));
    }
  }

  void show_stop(const Measurements& measurements, std::size_t number, std::size_t count) {
    const Board& board = parts_.plan().board;
    StepView view;
    view.ground = board.ground;
    if (const Piece* piece = measurements.piece ? board.find(*measurements.piece) : nullptr) view.piece = *piece;
    view.piece_is_laid = true;
    props_->show_props(view, 1, 1);
    props_->setVisible(view.piece.has_value());
    const std::string place =
        measurements.square + (measurements.square.empty() || measurements.words.empty() ? "" : ", ");
    QStringList lines{
        to_qt(capitalised(measurements.kind + (measurements.kind.empty() ? "" : ", ") + measurements.size)),
        to_qt(capitalised(place + measurements.words)),
        tr("Its %1 is %2 across and %3 down")
            .arg(to_qt(measurements.point), to_qt(measurements.across).replace(' ', QChar::Nbsp),
                 to_qt(measurements.down).replace(' ', QChar::Nbsp))};
    lines.removeAll("");
    show_words(to_qt(measurements.name), lines.join('\n'),
               number < count ? tr("Next (%1 of %2)").arg(number).arg(count) : tr("Done"));
  }

  WindowParts& parts_;
  const Modes& modes_;
  QWidget* step_ = new QWidget(this);
  QScrollArea* finished_ = new_scroller(new QWidget(this));
  QLabel* title_ = with_name(new_label("heading", step_), "table-title");
  StepIllustration* props_ = new StepIllustration(step_);
  LookupTable* rows_ = new LookupTable(step_);
  QLabel* words_ = with_name(new_label("", step_), "table-words");
  EntryPad* pad_ = new EntryPad(step_);
  QPushButton* next_ = new_button("", step_, "big");
  QPushButton* other_ = new_button("", step_);
};

}  // namespace

QWidget* new_table_panel(WindowParts& parts, Modes& modes, QWidget* parent) {
  return new TablePanel(parts, modes, parent);
}

}  // namespace terrain
