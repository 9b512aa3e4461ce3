#include "app/window/panels/side/parts.h"

#include <QKeyEvent>

#include "app/window/kit/keys.h"
#include "app/window/kit/unsaved_text.h"
#include "app/window/menus/menus.h"
#include "app/window/panels/editor/line_form.h"
#include "app/window/panels/editor/palette.h"
#include "app/window/panels/editor/pose_form.h"
#include "app/window/panels/table_mode/modes.h"
#include "core/analysis/balance/additions.h"
#include "core/base/find.h"
#include "core/base/text.h"
#include "core/placement/placer/obstacles.h"

namespace terrain {
namespace {

class EditPage : public QWidget {
 public:
  EditPage(WindowParts& parts, const Modes& modes, QWidget* parent) : QWidget(parent), parts_(parts), modes_(modes) {
    name_->hide();
    search_->setPlaceholderText(tr("Search, such as “barrels”"));

    search_->installEventFilter(this);
    add_piece_buttons();
    add_route_buttons();
    packed(new_row({Stretched{.widget = overlap_text_, .is_centred = true},
                    button_for(*parts.commands.move_clear, overlap_, "tiny"),
                    button_for(*parts.commands.may_overlap, overlap_, "tiny")},
                   overlap_),
           3);
    // What is for the selection comes below the palette, which so stays put as pieces are added and selected.
    new_column(
        {title_, name_, instruction_, line_form_, Stretched{route_buttons_}, search_, Stretched{palette_},
         piece_buttons_, pose_, overlap_, note_, sides_, verdict_, new_row({Stretched{done_}, Stretched{cancel_}})},
        this);
    space_in_ems(*this, {0.7, 0.6, 0.7, 0.5}, 0.4);
    verdict_->setAlignment(Qt::AlignBottom);
    on_event(*this, QEvent::FontChange, [this] {
      // The palette stays put when the words above and below it change.
      verdict_->setMinimumHeight(2 * fontMetrics().lineSpacing());
      instruction_->setMinimumHeight(ems(*this, is_terse() ? 3.3 : 2.2));
    });

    connect(search_, &QLineEdit::textChanged, palette_, &Palette::search);
    connect(name_, &QLineEdit::editingFinished, this, &EditPage::take_name);
    UnsavedText& unsaved = UnsavedText::of(*this);
    unsaved.watch_field(*name_, "piece-name", [this] {
      const std::vector<Piece>& pieces = parts_.plan().board.pieces;
      const Piece* piece = parts_.selection.piece();
      return piece != nullptr ? QString::number(std::ranges::find(pieces, piece->id, &Piece::id) - pieces.begin()) : "";
    });
    unsaved.set_opener("piece-name", [this](const QString& place) {
      const std::vector<Piece>& pieces = parts_.plan().board.pieces;
      if (place.toUInt() >= pieces.size()) return;
      parts_.selection.select_pieces({pieces[place.toUInt()].id});
      parts_.editor.open(EditorPart::Name);
    });
    connect(&parts.editor, &Editor::focus_asked, this, &EditPage::take_focus);
    connect(&parts.advice_model, &AdviceModel::preview_changed, this, &EditPage::show_verdict);
    connect(&parts.sides_model, &SidesModel::changed, this, &EditPage::show_verdict);
    connect(&modes, &Modes::changed, this, &EditPage::refresh);
    follow(parts.editor, &Editor::changed, *this, [this] { refresh(); });
  }

 private:
  void add_piece_buttons() {
    const Commands& pieces = parts_.commands;
    QBoxLayout* row = packed(new_row({}, piece_buttons_), 3);
    for (QAction* action : {pieces.turn_right, pieces.smaller, pieces.larger, pieces.duplicate}) {
      row->addWidget(rarer_.emplace_back(button_for(*action, piece_buttons_, "tiny")), 1);
      if (action == pieces.smaller || action == pieces.larger) only_for_one_.push_back(rarer_.back());
    }
    arrange_ = new_button(tr("Arrange ▾"), piece_buttons_, "tiny");
    fill_on_opening(*arrange_, [&pieces](QMenu& menu) { menu.addActions(pieces.arrange->menu()->actions()); });
    row->addWidget(arrange_, 1);
    QPushButton* more = new_button(tr("More ▾"), piece_buttons_, "tiny");
    fill_on_opening(*more, [&pieces](QMenu& menu) { fill_piece_menu(menu, pieces); });
    add_parts(*row, {Stretched{button_for(*pieces.remove, piece_buttons_, "tiny")}, Stretched{more}});
  }

  void add_route_buttons() {
    shapes_ = new_button(tr("Another shape ▾"), route_buttons_);
    fill_on_opening(*shapes_, [this](QMenu& menu) {
      if (const Route* route = parts_.selection.route()) {
        fill_route_menu(menu, parts_.session, route->kind->id);
      } else {
        fill_coast_menu(menu, parts_.session);
      }
    });
    QBoxLayout* column = new_column({shapes_}, route_buttons_);
    for (QAction* action : {parts_.commands.add_bend, parts_.commands.remove_route})
      column->addWidget(only_for_routes_.emplace_back(button_for(*action, route_buttons_, "tight")));
    only_for_shore_ = button_for(*parts_.commands.remove, route_buttons_, "tight");
    column->addWidget(only_for_shore_);
    column->addWidget(button_for(*parts_.commands.lock, route_buttons_, "tight"));
    column->addStretch();
    column->setContentsMargins({});
  }

  /// In table mode it is read from afar, and leaves the rarer buttons to its menu.
  [[nodiscard]] bool is_terse() const { return modes_.mode() != Mode::Planning; }

  [[nodiscard]] QString title() const {
    const std::optional<Square> square = parts_.selection.square();
    if (const std::optional<Brush> brush = parts_.editor.brush())
      return brush->drawn == Drawn::AsLine ? tr("Draw a line") : tr("Draw an area");
    if (const Route* route = parts_.selection.route()) return to_qt(capitalised(route->kind->id));
    if (parts_.selection.is_shore()) return tr("The shore");
    if (parts_.editor.is_adding() && parts_.selection.pieces().empty()) return tr("Add terrain");
    if (parts_.selection.pieces().size() > 1) return tr("%1 pieces").arg(parts_.selection.pieces().size());
    if (const Piece* piece = parts_.selection.piece())
      return to_qt(piece->name + " " + place_words(piece->centre, parts_.board.board()));
    return square ? tr("Open ground at %1").arg(to_qt(square->name())) : tr("Your own fix");
  }

  [[nodiscard]] QString instruction() const {
    if (const std::optional<Brush> brush = parts_.editor.brush()) {
      if (parts_.plan().rules().has_collection)
        return tr("This board uses only the pieces of a collection, so only routes can be drawn on it.");
      if (brush->drawn == Drawn::AsArea)
        return tr("Click round its outline and back on the start, or drag round it in one stroke.");
      return brush->route.empty() ? tr("Click each corner, and double-click the last. Click the start again to close a "
                                       "yard, with a gate in that last side.")
                                  : tr("Click along its course, and double-click its end.");
    }
    if (parts_.selection.route() != nullptr) return tr("Drag a dot, or any part of it, to bend it.");
    if (parts_.selection.is_shore())
      return tr("Drag any part of it to shape it. It keeps within the room that the sea has.");
    if (parts_.editor.is_overriding() && !parts_.editor.is_adding())
      return tr("The suggestion is on trial. Drag it or click another place, or click a picture to replace it.");
    if (parts_.editor.is_adding() || parts_.selection.pieces().empty())
      return parts_.selection.square() && !parts_.editor.is_adding()
                 ? tr("Click a picture to put it here.")
                 : tr("Click a picture and then the table, or drag the picture there.");
    return is_terse() ? tr("Drag it, or click a picture to replace it.")
                      : tr("Click a picture to replace it, or drag one onto the table to add it.");
  }

  void refresh() {
    const Editor& editor = parts_.editor;
    for (QPushButton* button : rarer_)
      button->setVisible(!is_terse() && (parts_.selection.pieces().size() < 2 || !only_for_one_.contains(button)));
    setVisible(editor.is_open() && modes_.mode() != Mode::Walk);
    if (!editor.is_open()) {
      search_->clear();
      return;
    }
    parentWidget()->layout()->activate();
    // Its picture is slow to load, so it waits until the page is first wanted.
    search_->setClearButtonEnabled(true);
    const Plan& plan = parts_.plan();
    const Route* route = parts_.selection.route();
    const Piece* piece = editor.is_adding() ? nullptr : parts_.selection.piece();
    // A search is for one piece, and would hide the next one that is selected.
    const Drawn drawn = editor.brush().value_or(Brush()).drawn;
    if (std::exchange(drawn_, drawn) != drawn ||
        (title_->text() != title() && !editor.is_adding() && (piece == nullptr || piece->kind != kScatter)))
      search_->clear();
    title_->setText(title());
    instruction_->setText(editor.news().isEmpty() ? instruction() : editor.news());
    // A piece that breaks a rule is outlined on the board.
    const std::vector<BrokenRule>& broken = parts_.board.state().broken_rules;
    show_text(*note_, editor.note().isEmpty() && !broken.empty() ? to_qt(broken.front().text) : editor.note());
    const bool is_line = route != nullptr || parts_.selection.is_shore();
    show_selected_piece();
    piece_buttons_->setVisible(!is_line &&
                               (!parts_.selection.pieces().empty() || (!editor.is_adding() && !editor.brush())));
    route_buttons_->setVisible(is_line);
    for (QPushButton* button : only_for_routes_) button->setVisible(route != nullptr);
    only_for_shore_->setVisible(route == nullptr);
    shapes_->setVisible(route == nullptr || is_among(route->kind->id, plan.info().routes));
    for (QWidget* part : std::initializer_list<QWidget*>{search_, palette_}) part->setVisible(!is_line);
    palette_->show_for(plan, piece, editor.brush());
    cancel_->setVisible(editor.is_overriding());
    const bool suggests = parts_.session.status().phase == Phase::Balancing && !is_terse();
    done_->setText(suggests ? tr("Done, show suggestions") : tr("Done"));
    if (editor.is_overriding()) done_->setText(tr("Apply"));
    show_verdict();
  }

  void show_selected_piece() {
    const Piece* piece = parts_.selection.pieces().size() == 1 ? parts_.selection.piece() : nullptr;
    arrange_->setVisible(parts_.selection.pieces().size() > 1);
    pose_->setVisible(piece != nullptr && (!is_terse() || pose_->isAncestorOf(focusWidget())));
    overlap_->setVisible(piece != nullptr && piece->wants_room());
    if (piece == nullptr) return;
    pose_->show_piece(*piece);
    const std::string under = piece->wants_room() ? obstruction_words(parts_.plan().board, *piece) : "";
    overlap_text_->setText(under.empty() ? tr("It has no room.") : tr("It overlaps %1.").arg(to_qt(under)));
  }

  void show_verdict() {
    const SidesModel& model = parts_.sides_model;
    const Preview* preview = parts_.advice_model.preview();
    const QString verdict = headline_of(preview != nullptr ? preview->result.status : model.status());
    verdict_->setText(preview != nullptr ? tr("With that: %1.").arg(verdict) : verdict + ".");
    verdict_->setVisible(!headline_of(model.status()).isEmpty());
    // The palette needs the room, unless players are watching a row on the board.
    sides_->setVisible(model.status().sides && !is_terse() && (model.pinned() || palette_->isHidden()));
  }

  void take_focus(EditorPart part) {
    if (const Piece* piece = parts_.selection.piece(); piece != nullptr && part == EditorPart::Name) {
      name_->setText(to_qt(piece->name));
      name_->show();
      name_->setFocus();
      name_->selectAll();
    } else if (part == EditorPart::Pose) {
      pose_->show();
      pose_->take_keys();
    } else if (part == EditorPart::Search || palette_->first_tile() == nullptr) {
      search_->setFocus();
      search_->selectAll();
    } else {
      palette_->first_tile()->setFocus();
    }
  }

  void take_name() {
    const Piece* piece = parts_.selection.piece();
    const bool is_changed = name_->isModified() && piece != nullptr;
    name_->setModified(false);
    if (is_changed) parts_.editor.apply({RenamePiece{piece->id, name_->text().toStdString()}}, Motion::Instant);
    if (name_->hasFocus()) parts_.board.setFocus();
    name_->hide();
  }

  void keyPressEvent(QKeyEvent* event) override {
    if (event->key() == Qt::Key_Escape && name_->isVisible()) {
      name_->setModified(false);
      take_name();
    } else if (event->key() == Qt::Key_Escape && (!parts_.editor.is_adding() || parts_.editor.brush()) &&
               !parts_.editor.is_overriding()) {
      parts_.board.setFocus();
    } else if (latin_key(*event) == Qt::Key_Slash) {
      take_focus(EditorPart::Search);
    } else if (latin_key(*event) == Qt::Key_W) {
      parts_.editor.toggle_adding();
    } else {
      QWidget::keyPressEvent(event);
    }
  }

  bool eventFilter(QObject* /*watched*/, QEvent* event) override {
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

  bool event(QEvent* event) override {
    // Elsewhere W starts the set-up walk.
    if (event->type() == QEvent::ShortcutOverride && latin_key(*static_cast<QKeyEvent*>(event)) == Qt::Key_W &&
        static_cast<QKeyEvent*>(event)->modifiers() == Qt::NoModifier) {
      event->accept();
      return true;
    }
    return QWidget::event(event);
  }

  WindowParts& parts_;
  const Modes& modes_;
  QLabel* title_ = with_name(new_label("heading", this), "edit-title");
  QLabel* verdict_ = with_name(new_label("strong", this), "verdict");
  QLabel* instruction_ = with_name(new_label("small", this), "instruction");
  QLabel* note_ = with_name(new_label("warning", this), "note");
  QLineEdit* name_ = with_name(new_name_field("", tr("The usual name"), this), "name", tr("Its name on the map"));
  QWidget* piece_buttons_ = new QWidget(this);
  QPushButton* arrange_ = nullptr;
  PoseForm* pose_ = new PoseForm(parts_, this);
  QWidget* overlap_ = new QWidget(this);
  QLabel* overlap_text_ = with_name(new_label("warning", overlap_), "overlap");
  QWidget* line_form_ = new_line_form(parts_, this);
  Drawn drawn_ = Drawn::Never;
  QLineEdit* search_ = with_name(new QLineEdit(this), "search", tr("Search the pieces"));
  QWidget* route_buttons_ = new QWidget(this);
  QPushButton* shapes_ = nullptr;
  QList<QPushButton*> rarer_;
  QList<QPushButton*> only_for_one_;
  QList<QPushButton*> only_for_routes_;
  QPushButton* only_for_shore_ = nullptr;
  Palette* palette_ = new Palette(parts_, this);
  QWidget* sides_ = new_sides_table(parts_, this);
  QPushButton* done_ = on_click(new_button("", this, "primary"), [this] { parts_.editor.close(true); });
  QPushButton* cancel_ = on_click(new_button(tr("Cancel"), this), [this] { parts_.editor.close(false); });
};

}  // namespace

QWidget* new_edit_page(WindowParts& parts, const Modes& modes, QWidget* parent) {
  return new EditPage(parts, modes, parent);
}

}  // namespace terrain
