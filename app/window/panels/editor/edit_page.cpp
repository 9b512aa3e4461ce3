#include "app/window/panels/editor/edit_page.h"

#include <QKeyEvent>
#include <QMenu>

#include "app/window/kit/keys.h"
#include "app/window/kit/layouts.h"
#include "app/window/kit/menu_items.h"
#include "app/window/kit/unsaved_text.h"
#include "app/window/menus/menus.h"
#include "core/analysis/balance/additions.h"
#include "core/base/limits.h"
#include "core/base/text.h"

namespace terrain {

EditPage::EditPage(const PanelSources& sources, QWidget* parent) : QWidget(parent), sources_(sources) {
  title_->setObjectName("edit-title");
  verdict_->setObjectName("verdict");
  note_->setObjectName("note");
  name_->setObjectName("name");
  name_->setAccessibleName(tr("Its name on the map"));
  name_->setPlaceholderText(tr("The usual name"));
  name_->setMaxLength(static_cast<int>(limits::kNameLength));
  name_->hide();
  search_->setObjectName("search");
  search_->setAccessibleName(tr("Search the pieces"));
  search_->setPlaceholderText(tr("Search, such as “barrels”"));

  search_->installEventFilter(this);
  add_piece_buttons();
  add_route_buttons();
  new_column({title_, name_, piece_buttons_, instruction_, Stretched{route_buttons_}, search_, Stretched{palette_},
              note_, verdict_, new_row({Stretched{done_}, Stretched{cancel_}})},
             this);

  connect_palette();
  connect(name_, &QLineEdit::editingFinished, this, &EditPage::take_name);
  UnsavedText& unsaved = UnsavedText::of(*this);
  unsaved.watch_field(*name_, "piece-name", [this] {
    const std::vector<Piece>& pieces = sources_.session.plan().board.pieces;
    const Piece* piece = sources_.board.selection().piece();
    return piece != nullptr ? QString::number(std::ranges::find(pieces, piece->id, &Piece::id) - pieces.begin()) : "";
  });
  unsaved.set_opener("piece-name", [this](const QString& place) {
    const std::vector<Piece>& pieces = sources_.session.plan().board.pieces;
    if (place.toUInt() >= pieces.size()) return;
    sources_.board.selection().select_pieces({pieces[place.toUInt()].id});
    sources_.editor.open(EditorPart::Name);
  });
  connect(done_, &QPushButton::clicked, this, [this] { sources_.editor.close(true); });
  connect(cancel_, &QPushButton::clicked, this, [this] { sources_.editor.close(false); });
  connect(&sources.editor, &Editor::focus_asked, this, &EditPage::take_focus);
  connect(&sources.advice_model, &AdviceModel::preview_changed, this, &EditPage::show_verdict);
}

void EditPage::add_piece_buttons() {
  const Commands& pieces = sources_.edits;
  QBoxLayout* row = new_row({}, piece_buttons_);
  row->setContentsMargins({});
  row->setSpacing(3);
  for (QAction* action : {pieces.turn_right, pieces.smaller, pieces.larger, pieces.duplicate})
    row->addWidget(rarer_.emplace_back(button_for(*action, piece_buttons_, "tiny")), 1);
  QPushButton* more = new_button(tr("More ▾"), piece_buttons_, "tiny");
  fill_on_opening(*more, [&pieces](QMenu& menu) { fill_piece_menu(menu, pieces); });
  add_parts(*row, {Stretched{button_for(*pieces.remove, piece_buttons_, "tiny")}, Stretched{more}});
}

void EditPage::add_route_buttons() {
  shapes_ = new_button(tr("Another shape ▾"), route_buttons_);
  fill_on_opening(*shapes_, [this](QMenu& menu) {
    if (const Route* route = sources_.board.selection().route()) {
      fill_route_menu(menu, sources_.session, route->kind->id);
    } else {
      fill_coast_menu(menu, sources_.session);
    }
  });
  QBoxLayout* column = new_column({shapes_}, route_buttons_);
  for (QAction* action : {sources_.edits.add_bend, sources_.edits.remove_route})
    column->addWidget(only_for_routes_.emplace_back(button_for(*action, route_buttons_, "tight")));
  only_for_shore_ = button_for(*sources_.edits.remove, route_buttons_, "tight");
  column->addWidget(only_for_shore_);
  column->addWidget(button_for(*sources_.edits.lock, route_buttons_, "tight"));
  column->addStretch();
  column->setContentsMargins({});
}

void EditPage::connect_palette() {
  connect(search_, &QLineEdit::textChanged, palette_, &Palette::search);
  connect(palette_, &Palette::considered, this, [this](const std::optional<PieceChoice>& choice) {
    sources_.advice_model.try_out(choice && isVisible() ? sources_.editor.actions_for(*choice) : std::vector<Action>());
  });
  connect(palette_, &Palette::picked, this, [this](const PieceChoice& choice) {
    sources_.board.setFocus();
    sources_.editor.pick(choice);
  });
  connect(palette_, &Palette::dragged, &sources_.board.input(), &BoardInput::carry_in);
  connect(palette_, &Palette::dropped, this, [this] {
    sources_.board.setFocus();
    sources_.board.input().drop_carried_in();
  });
}

void EditPage::set_terse(bool terse) {
  is_terse_ = terse;
  for (QPushButton* button : rarer_) button->setVisible(!terse);
}

QString EditPage::title() const {
  const BoardView& board = sources_.board;
  const std::optional<Square> square = board.selection().square();
  if (const Route* route = board.selection().route()) return to_qt(capitalised(route->kind->id));
  if (board.selection().is_shore()) return tr("The shore");
  if (sources_.editor.is_adding()) return tr("Add terrain");
  if (board.selection().pieces().size() > 1) return tr("%1 pieces").arg(board.selection().pieces().size());
  if (const Piece* piece = board.selection().piece())
    return to_qt(piece->name + " " + place_words(piece->centre, board.board()));
  return square ? tr("Open ground at %1").arg(to_qt(square->name())) : tr("Your own fix");
}

QString EditPage::instruction() const {
  const BoardView& board = sources_.board;
  if (board.selection().route() != nullptr) return tr("Drag a dot, or any part of it, to bend it.");
  if (board.selection().is_shore())
    return tr("Drag any part of it to shape it. It keeps within the room that the sea has.");
  if (sources_.editor.is_overriding() && !sources_.editor.is_adding())
    return tr("The suggestion is on trial. Drag it or click another place, or click a picture to replace it.");
  if (board.selection().click_moves()) return tr("Drag it, or click on the table, to put it elsewhere.");
  if (sources_.editor.is_adding() || board.selection().pieces().empty())
    return tr("Drag a picture onto the table, or click it.");
  return is_terse_ ? tr("Drag it, or click a picture to replace it.")
                   : tr("Click a picture to replace it, or drag one onto the table to add it.");
}

void EditPage::refresh() {
  const Editor& editor = sources_.editor;
  if (!editor.is_open()) {
    search_->clear();
    return;
  }
  // Its picture is slow to load, so it waits until the page is first wanted.
  search_->setClearButtonEnabled(true);
  const Plan& plan = sources_.session.plan();
  const Route* route = sources_.board.selection().route();
  const Piece* piece = editor.is_adding() ? nullptr : sources_.board.selection().piece();
  // A search is for one piece, and would hide the next one that is selected.
  if (title_->text() != title() && !editor.is_adding() && (piece == nullptr || piece->kind != kScatter))
    search_->clear();
  title_->setText(title());
  instruction_->setText(instruction());
  // A piece that breaks a rule is outlined on the board.
  const std::vector<BrokenRule>& broken = sources_.board.state().broken_rules;
  note_->setText(editor.note().isEmpty() && !broken.empty() ? to_qt(broken.front().text) : editor.note());
  note_->setVisible(!note_->text().isEmpty());
  const bool is_line = route != nullptr || sources_.board.selection().is_shore();
  piece_buttons_->setVisible(!is_line && !editor.is_adding());
  route_buttons_->setVisible(is_line);
  for (QPushButton* button : only_for_routes_) button->setVisible(route != nullptr);
  only_for_shore_->setVisible(route == nullptr);
  shapes_->setVisible(route == nullptr || std::ranges::count(plan.info().routes, route->kind->id) > 0);
  for (QWidget* part : std::initializer_list<QWidget*>{search_, palette_}) part->setVisible(!is_line);
  palette_->show_for(plan, piece, editor.is_adding());
  cancel_->setVisible(editor.is_overriding());
  const bool suggests = sources_.session.status().phase == Phase::Balancing && !is_terse_;
  done_->setText(suggests ? tr("Done, show suggestions") : tr("Done"));
  if (editor.is_overriding()) done_->setText(tr("Apply"));
  show_verdict();
}

void EditPage::show_verdict() {
  const PlanStatus& status = sources_.session.status();
  const Preview* preview = sources_.advice_model.preview();
  const QString verdict = to_qt(headline((preview != nullptr ? preview->result.status : status).standing));
  verdict_->setText(preview != nullptr ? tr("With that: %1.").arg(verdict.toLower()) : verdict + ".");
  verdict_->setVisible(status.has_verdicts);
}

void EditPage::take_focus(EditorPart part) {
  if (const Piece* piece = sources_.board.selection().piece(); piece != nullptr && part == EditorPart::Name) {
    name_->setText(to_qt(piece->name));
    name_->show();
    name_->setFocus();
    name_->selectAll();
  } else if (part == EditorPart::Search || palette_->first_tile() == nullptr) {
    search_->setFocus();
    search_->selectAll();
  } else {
    palette_->first_tile()->setFocus();
  }
}

void EditPage::take_name() {
  const Piece* piece = sources_.board.selection().piece();
  const bool is_changed = name_->isModified() && piece != nullptr;
  name_->setModified(false);
  if (is_changed) sources_.editor.apply({RenamePiece{piece->id, name_->text().toStdString()}}, Motion::Instant);
  if (name_->hasFocus()) sources_.board.setFocus();
  name_->hide();
}

void EditPage::keyPressEvent(QKeyEvent* event) {
  if (event->key() == Qt::Key_Escape && name_->isVisible()) {
    name_->setModified(false);
    take_name();
  } else if (event->key() == Qt::Key_Escape && !sources_.editor.is_adding() && !sources_.editor.is_overriding()) {
    sources_.board.setFocus();
  } else if (latin_key(*event) == Qt::Key_Slash) {
    take_focus(EditorPart::Search);
  } else if (latin_key(*event) == Qt::Key_W) {
    sources_.editor.toggle_adding();
  } else {
    QWidget::keyPressEvent(event);
  }
}

bool EditPage::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (event->type() != QEvent::KeyPress || palette_->first_tile() == nullptr) return false;
  const int key = static_cast<QKeyEvent*>(event)->key();
  if (key == Qt::Key_Return || key == Qt::Key_Enter) {
    palette_->first_tile()->click();
    return true;
  }
  const bool leaves = key == Qt::Key_Down || (key == Qt::Key_Right && search_->text().isEmpty());
  if (leaves) palette_->first_tile()->setFocus();
  return leaves;
}

bool EditPage::event(QEvent* event) {
  // Elsewhere W starts the set-up walk.
  if (event->type() == QEvent::ShortcutOverride && latin_key(*static_cast<QKeyEvent*>(event)) == Qt::Key_W) {
    event->accept();
    return true;
  }
  return QWidget::event(event);
}

void EditPage::changeEvent(QEvent* event) {
  if (event->type() == QEvent::FontChange) {
    layout()->setContentsMargins(ems(*this, 0.7), ems(*this, 0.6), ems(*this, 0.7), ems(*this, 0.5));
    layout()->setSpacing(ems(*this, 0.4));
    // The palette stays put when the words above and below it change.
    verdict_->setMinimumHeight(2 * fontMetrics().lineSpacing());
    instruction_->setMinimumHeight(ems(*this, is_terse_ ? 3.3 : 2.2));
    verdict_->setAlignment(Qt::AlignBottom);
  }
  QWidget::changeEvent(event);
}

}  // namespace terrain
