#include "app/window/commands/edit_commands.h"

#include <QApplication>
#include <QClipboard>

#include "app/window/commands/command.h"
#include "app/window/commands/route_menus.h"
#include "app/window/commands/table_dialog.h"
#include "app/window/picker/piece_picker.h"
#include "core/board/words.h"
#include "core/io/text_report.h"
#include "core/layout/arrange.h"
#include "core/play/choices.h"

namespace terrain {
namespace {

constexpr Degrees kTurnStep = 15;
/// A building turns from one point of the compass to the next.
constexpr Degrees kBuildingTurnStep = 45;

}  // namespace

EditCommands::EditCommands(Session& session, Advice& advice, Preferences& preferences, FileCommands& files,
                           BoardView& board, QMenu& menu)
    : session_(session), advice_(advice), board_(board) {
  undo = add_command(menu, tr("&Undo"), {QKeySequence::Undo}, [this] { session_.undo(); });
  redo = add_command(menu, tr("&Redo"),
                     {QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_Z), QKeySequence(Qt::CTRL | Qt::Key_Y)},
                     [this] { session_.redo(); });
  menu.addSeparator();
  add_clipboard(menu, files);
  menu.addSeparator();
  square_menu_ = menu.addMenu(tr("Selected &square"));
  add_square_commands();
  for (const RouteKind& route : system_of(session.plan()).about().routes) {
    fill_on_opening(*menu.addMenu(to_qt(capitalised(route.id))),
                    [this, kind = route.id](QMenu& shapes) { fill_route_menu(shapes, session_, kind); });
  }
  fill_on_opening(*menu.addMenu(tr("Cr&ossings")),
                  [this](QMenu& crossings) { fill_crossings_menu(crossings, session_); });
  fill_on_opening(*menu.addMenu(tr("&Table size")),
                  [this, &preferences](QMenu& sizes) { fill_table_menu(sizes, session_, preferences); });
  connect_board();
  connect(&session, &Session::changed, this, &EditCommands::refresh);
  refresh();
}

void EditCommands::add_clipboard(QMenu& menu, FileCommands& files) {
  add_command(menu, tr("&Copy as text"), {QKeySequence::Copy}, [this] {
    QApplication::clipboard()->setText(to_qt(title_text(session_.plan()) + '\n' + board_text(session_.plan())));
    emit done(tr("Copied the board as text"));
  });
  add_command(menu, tr("Copy as p&icture"), {QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_C)}, [this, &files] {
    ExportOptions options;
    options.ppi = everyday_ppi(session_.plan());
    if (files.attempt([&] { QApplication::clipboard()->setImage(map_image(session_.plan(), options)); }))
      emit done(tr("Copied the map as a picture"));
  });
  add_command(menu, tr("&Paste a typed grid"), {QKeySequence::Paste},
              [&files] { files.paste(QApplication::clipboard()->text()); });
}

void EditCommands::add_square_commands() {
  QMenu& menu = *square_menu_;
  choose_ = add_command(menu, tr("&Choose terrain…"), {Qt::Key_E},
                        [this] { choose_for(board_.selected().value_or(Square{})); });
  turn_left_ = add_command(menu, tr("Turn &left"), {Qt::Key_BracketLeft, QKeySequence(Qt::SHIFT | Qt::Key_T)},
                           [this] { turn_selected(-1); });
  turn_right_ = add_command(menu, tr("Turn &right"), {Qt::Key_BracketRight, Qt::Key_T}, [this] { turn_selected(1); });
  hill_ = add_command(menu, tr("On a &hill"), {Qt::Key_H}, [this] {
    const Rules& rules = system_of(session_.plan()).rules();
    fill_selected([&rules](const Contents& held) { return with_hill(held, !has_hill(held, rules), rules); });
  });
  hill_->setCheckable(true);
  carry_ = add_command(menu, tr("&Move with the arrow keys"), {Qt::Key_X}, [this] { board_.pick_up_or_drop(); });
  clear_ = add_command(menu, tr("Cl&ear"), {QKeySequence::Delete},
                       [this] { fill_selected([](const Contents&) { return Contents(); }); });
}

QMenu& EditCommands::pop_up_menu() {
  auto* menu = new QMenu(&board_);
  menu->setAttribute(Qt::WA_DeleteOnClose);
  return *menu;
}

void EditCommands::connect_board() {
  connect(&board_, &BoardView::asked, &session_, &Session::perform);
  connect(&board_, &BoardView::selection_changed, this, &EditCommands::refresh);
  connect(&board_, &BoardView::square_chosen, this, &EditCommands::choose_for);
  connect(&board_, &BoardView::square_menu_asked, this, [this](const QPoint& where) { square_menu_->popup(where); });
  connect(&board_, &BoardView::route_menu_asked, this, [this](const std::string& kind, const QPoint& where) {
    QMenu& menu = pop_up_menu();
    fill_route_menu(menu, session_, kind);
    menu.popup(where);
  });
  connect(&board_, &BoardView::crossing_menu_asked, this, [this](const std::string& key, const QPoint& where) {
    QMenu& menu = pop_up_menu();
    fill_crossing_menu(menu, session_, key);
    menu.popup(where);
  });
}

void EditCommands::choose_for(Square square) {
  const Board& board = session_.plan().board;
  if (const Preview* overridden = advice_.overridden()) {
    const std::vector<Change>& changes = overridden->suggestion.changes;
    const auto same = std::ranges::find(changes, square, &Change::square);
    const std::size_t change =
        same != changes.end() ? static_cast<std::size_t>(same - changes.begin()) : advice_.active_change();
    advice_.override_with(with_square(overridden->suggestion, change, square, board), change);
    return;
  }
  auto* picker = new PiecePicker(session_.plan(), {{{square, contents_of(board, square)}}, false}, 0, &board_);
  picker->add_command(*turn_left_);
  picker->add_command(*turn_right_);
  const auto fill = [this](const Suggestion& picked) {
    session_.perform(FillSquare{picked.changes[0].square, picked.changes[0].to});
  };
  connect(picker, &PiecePicker::considered, &advice_, &Advice::try_out);
  connect(picker, &PiecePicker::picked, this, fill);
  connect(picker, &PiecePicker::hill_toggled, this, fill);
  picker->show_beside({board_.mapToGlobal(board_.rect_of(square).topLeft()), board_.rect_of(square).size()});
}

void EditCommands::turn_selected(Degrees by) {
  const std::vector<const Piece*> pieces = session_.plan().board.pieces_in(board_.selected().value_or(Square{}));
  if (pieces.empty()) return;
  const Piece& top = *pieces.back();
  session_.perform(TurnPiece{
      top.id, by * (system_of(session_.plan()).rules().sort(top.sort).building ? kBuildingTurnStep : kTurnStep)});
}

void EditCommands::fill_selected(const std::function<Contents(Contents)>& change) {
  const Square square = board_.selected().value_or(Square{});
  session_.perform(FillSquare{square, change(contents_of(session_.plan().board, square))});
}

void EditCommands::refresh() {
  undo->setEnabled(session_.history().can_undo());
  redo->setEnabled(session_.history().can_redo());
  const std::optional<Square> square = board_.selected();
  const Contents held = square ? contents_of(session_.plan().board, *square) : Contents();
  for (QAction* action : {choose_, hill_, carry_, clear_}) action->setEnabled(square.has_value());
  for (QAction* action : {turn_left_, turn_right_}) action->setEnabled(!held.empty());
  hill_->setChecked(has_hill(held, system_of(session_.plan()).rules()));
}

}  // namespace terrain
