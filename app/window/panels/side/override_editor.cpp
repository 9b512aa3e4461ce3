#include "app/window/panels/side/override_editor.h"

#include <QGridLayout>
#include <QMenu>
#include <QShortcut>

#include "app/render/paint/paths.h"
#include "app/window/dialogs/picker/piece_picker.h"
#include "app/window/kit/layouts.h"
#include "app/window/kit/theme.h"
#include "app/window/kit/wording.h"
#include "core/analysis/balance/additions.h"
#include "core/base/text.h"
#include "core/play/picker_options.h"

namespace terrain {

OverrideEditor::OverrideEditor(const Session& session, SuggestionModel& suggestion_model, QWidget* parent)
    : QFrame(parent),
      session_(session),
      suggestion_model_(suggestion_model),
      list_(new QVBoxLayout),
      result_(new_label("strong", this)),
      apply_(new_button(tr("Apply"), this, "primary")) {
  setObjectName("card");
  setProperty("chosen", true);
  result_->setObjectName("override-result");
  QLabel* hint = new_label("small", this, tr("Choose another piece or place, or click on the board."));
  QPushButton* cancel = new_button(tr("Cancel"), this);
  connect(apply_, &QPushButton::clicked, &suggestion_model, &SuggestionModel::accept);
  connect(cancel, &QPushButton::clicked, &suggestion_model, &SuggestionModel::cancel_override);
  connect(new QShortcut(QKeySequence::Cancel, this), &QShortcut::activated, &suggestion_model,
          &SuggestionModel::cancel_override);

  new_column({hint, list_, result_, new_row({Stretched{apply_}, Stretched{cancel}})}, this);
  connect(&suggestion_model, &SuggestionModel::changed, this, &OverrideEditor::refresh);
  refresh();
}

void OverrideEditor::add_row() {
  const std::size_t change = rows_.size();
  auto* whole = new QWidget(this);
  const Row row{whole, new_button("", whole), new_button("", whole), new_button(tr("Drop"), whole),
                new_label("small", whole)};
  row.piece->setObjectName("override-piece");
  row.piece->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  row.square->setObjectName("override-square");
  row.drop->setToolTip(tr("Leave this change out"));
  connect(row.piece, &QPushButton::clicked, this, [this, change] { pick_piece(change); });
  connect(row.square, &QPushButton::clicked, this, [this, change] { pick_square(change); });
  connect(row.drop, &QPushButton::clicked, this, [this, change] {
    suggestion_model_.override_with(without_change(suggestion_model_.overridden()->suggestion, change), 0);
  });
  auto* grid = new QGridLayout(whole);
  grid->setContentsMargins({});
  grid->setVerticalSpacing(2);
  grid->addWidget(row.piece, 0, 0);
  grid->addWidget(row.square, 0, 1);
  grid->addWidget(row.drop, 0, 2);
  grid->addWidget(row.effect, 1, 0, 1, 3);
  grid->setColumnStretch(0, 1);
  list_->addWidget(whole);
  setTabOrder(rows_.empty() ? apply_->previousInFocusChain() : rows_.back().drop, row.piece);
  setTabOrder(row.piece, row.square);
  setTabOrder(row.square, row.drop);
  rows_.push_back(row);
}

void OverrideEditor::refresh() {
  const Preview* preview = suggestion_model_.overridden();
  setVisible(preview != nullptr);
  if (preview == nullptr) return;
  const std::vector<Change>& changes = preview->suggestion.changes;
  const Board& now = session_.plan().board;
  const RuleTables& rules = session_.plan().rules();
  while (rows_.size() < changes.size()) add_row();
  for (std::size_t change = 0; change < rows_.size(); ++change) {
    const Row& row = rows_[change];
    row.whole->setVisible(change < changes.size());
    if (change >= changes.size()) continue;
    const Square square = changes[change].square;
    const bool is_active = changes.size() > 1 && change == suggestion_model_.active_change();
    row.piece->setText(without_mnemonic(to_qt(capitalised(phrase_for(preview->result.plan.board, square, rules)))) +
                       " ▾");
    row.square->setText(tr("at %1 ▾").arg(to_qt(square.name())));
    row.drop->setVisible(changes.size() > 1);
    if (const std::optional<Point> at = changes[change].at) {
      const Piece& added = added_piece(now, preview->result.plan.board, change);
      row.piece->setText(without_mnemonic(to_qt(added.name)) + " ▾");
      row.square->setText(to_qt(quarter_name(*at, now.table)) + " ▾");
      row.effect->setText(to_qt(capitalised(kinds_text(changes[change].to, rules))) +
                          (is_active ? tr(". A click on the board moves this one.") : ""));
      continue;
    }
    row.effect->setText(
        tr("%1, in place of %2")
            .arg(to_qt(capitalised(kinds_text(changes[change].to, rules))), to_qt(phrase_for(now, square, rules))) +
        (is_active ? tr(". A click on the board moves this one.") : ""));
  }
  const Scores& scores = preview->result.status.scores;
  result_->setText(tr("Top %1, bottom %2, left %3, right %4\nGaps become %5")
                       .arg(score_text(scores.top), score_text(scores.bottom), score_text(scores.left),
                            score_text(scores.right), gaps_text(scores)));
}

void OverrideEditor::pick_piece(std::size_t change) {
  const Suggestion suggestion = suggestion_model_.overridden()->suggestion;
  suggestion_model_.override_with(suggestion, change);
  const bool is_loose = suggestion.changes[change].at.has_value();
  const QString title =
      is_loose ? tr("Add a piece") : tr("What stands at %1?").arg(to_qt(suggestion.changes[change].square.name()));
  auto* picker = new PiecePicker(session_.plan(), {title, suggestion, change, !is_loose}, this);
  connect(picker, &PiecePicker::considered, &suggestion_model_, &SuggestionModel::try_out);
  connect(picker, &PiecePicker::picked, this,
          [this, change](const Suggestion& picked) { suggestion_model_.override_with(picked, change); });
  picker->show_beside({mapToGlobal(QPoint()), size()});
}

void OverrideEditor::pick_square(std::size_t change) {
  const Suggestion suggestion = suggestion_model_.overridden()->suggestion;
  const Board& board = session_.plan().board;
  const RuleTables& rules = session_.plan().rules();
  suggestion_model_.override_with(suggestion, change);
  auto* menu = new QMenu(this);
  menu->setAttribute(Qt::WA_DeleteOnClose);
  const auto add_place = [&](const QString& name, const Suggestion& moved) {
    QAction* action = menu->addAction(tr("%1\tgaps %2").arg(name, gaps_text(score_after(board, rules, moved))));
    connect(action, &QAction::hovered, this, [this, moved] { suggestion_model_.try_out(moved); });
    connect(action, &QAction::triggered, this,
            [this, moved, change] { suggestion_model_.override_with(moved, change); });
  };
  for (const Square square : (board.grid.has_squares() ? board.grid : kQuarters).squares()) {
    if (board.grid.has_squares()) {
      add_place(tr("%1, now %2").arg(to_qt(square.name()), to_qt(phrase_for(board, square, rules))),
                with_square(suggestion, change, square, board));
    } else if (const std::optional<Point> place =
                   open_place(board, rules, suggestion.changes[change].to.front(), square)) {
      add_place(to_qt(capitalised(quarter_name(*place, board.table))), with_place(suggestion, change, *place));
    }
  }
  connect(menu, &QMenu::aboutToHide, this, [this] { suggestion_model_.try_out(std::nullopt); });
  menu->popup(rows_[change].square->mapToGlobal(rows_[change].square->rect().bottomLeft()));
}

}  // namespace terrain
