#include "app/window/menus/piece_commands.h"

#include "app/window/kit/keys.h"
#include "app/window/kit/menu_items.h"
#include "app/window/menus/menus.h"
#include "core/placement/pieces/square_placement.h"
#include "core/play/edits/choices_by_hand.h"

namespace terrain {
namespace {

constexpr Degrees kTurnStep = 15;
/// A building turns from one point of the compass to the next.
constexpr Degrees kBuildingTurnStep = 45;
constexpr double kSizeStep = 1.12;

}  // namespace

PieceCommands::PieceCommands(Session& session, Editor& editor, BoardView& board, QMenu& edit_menu)
    : session_(session), editor_(editor), board_(board) {
  add = add_command(edit_menu, tr("&Add terrain"), {Qt::Key_I, Qt::Key_Insert}, [this] { editor_.begin_adding(); });
  add->setIconText(tr("+ Add terrain"));
  add->setToolTip(tr("Show the palette of pieces"));
  selected_menu_ = edit_menu.addMenu(tr("&Selected terrain"));
  choose_ =
      add_command(*selected_menu_, tr("&Choose terrain"), {Qt::Key_E}, [this] { editor_.open(EditorPart::Palette); });
  add_adjustments(*selected_menu_);
  selected_menu_->addSeparator();
  add_settings(*selected_menu_);
  add_selecting(*edit_menu.addMenu(tr("Se&lect")));

  connect(&board.requests(), &BoardRequests::grip_clicked, this,
          [this](Grip grip) { std::array{turn_right, remove, larger}.at(static_cast<std::size_t>(grip))->trigger(); });
  connect(&board.requests(), &BoardRequests::menu_asked, this, [this](BoardMenu menu, Point at) {
    if (menu == BoardMenu::Pieces) pop_up(board_.on_screen(at));
  });
  connect(&board.selection(), &SelectionModel::changed, this, &PieceCommands::refresh);
  connect(&session, &Session::changed, this, &PieceCommands::refresh);
  refresh();
}

void PieceCommands::add_adjustments(QMenu& menu) {
  turn_left_ = add_command(menu, tr("Turn &left"), {Qt::Key_BracketLeft, QKeySequence(Qt::SHIFT | Qt::Key_T)},
                           [this] { turn(-1); });
  turn_right = add_command(menu, tr("Turn &right"), {Qt::Key_BracketRight, Qt::Key_T}, [this] { turn(1); });
  turn_right->setIconText(tr("Turn"));
  smaller = add_command(menu, tr("&Smaller"), {Qt::Key_Minus}, [this] { resize(1 / kSizeStep); });
  larger = add_command(menu, tr("Lar&ger"), {Qt::Key_Plus, Qt::Key_Equal}, [this] { resize(kSizeStep); });
  type_ = add_command(menu, tr("T&ype its size or direction"), {Qt::Key_Y}, [this] { board_.type_pose(); });
  carry_ = add_command(menu, tr("&Move or swap with the arrow keys"), {Qt::Key_X},
                       [this] { board_.input().pick_up_or_drop(); });
  duplicate = add_command(menu, tr("&Duplicate"), {QKeySequence(Qt::SHIFT | Qt::Key_D)}, [this] {
    apply_to_each([](const Piece& piece) { return DuplicatePiece{piece.id}; }, Motion::Animated);
  });
  remove = add_command(menu, tr("R&emove"), remove_keys(), [this] { remove_selection(); });
}

void PieceCommands::add_settings(QMenu& menu) {
  hill_ = add_command(menu, tr("On a &hill"), {Qt::Key_H}, [this] { toggle_hill(); });
  rename_ = add_command(menu, tr("Ren&ame"), {Qt::Key_F2}, [this] { editor_.open(EditorPart::Name); });
  blocks_ = add_command(menu, tr("&Blocks sight"), {QKeySequence(Qt::CTRL | Qt::Key_B)}, [this] {
    apply_to_each([blocks = blocks_->isChecked()](const Piece& piece) { return SetBlocksSight{piece.id, blocks}; });
  });
  lock = add_command(menu, tr("Loc&k"), {QKeySequence(Qt::CTRL | Qt::Key_L)}, [this] { toggle_lock(); });
  lock->setToolTip(tr("Suggestions and rerolls leave it alone"));
  for (QAction* action : {hill_, blocks_, lock}) action->setCheckable(true);
  reroll_ = add_command(menu, tr("Rer&oll"), {QKeySequence(Qt::SHIFT | Qt::Key_R)}, [this] {
    const std::optional<Square> square = board_.selection().square();
    editor_.apply({square ? Reroll{*square} : Reroll{board_.selection().piece()->id}});
  });
}

void PieceCommands::add_selecting(QMenu& menu) {
  add_command(menu, tr("&All pieces"), {QKeySequence::SelectAll}, [this] {
    std::vector<Id> ids;
    for (const Piece& piece : session_.plan().board.pieces) ids.push_back(piece.id);
    board_.selection().select_pieces(ids);
  });
  add_command(menu, tr("The &next loose piece"), {Qt::Key_P}, [this] { board_.selection().select_next_piece(); });
  add_command(menu, tr("The next &route, or the shore"), {Qt::Key_G},
              [this] { board_.selection().select_next_route(); });
  gather_ = add_command(menu, tr("&This piece and others"), {QKeySequence(Qt::SHIFT | Qt::Key_X)},
                        [this] { board_.selection().gather(); });
}

void PieceCommands::fill_menu(QMenu& menu) const {
  for (QAction* action : selected_menu_->actions()) {
    if (action->isEnabled() && action != carry_) menu.addAction(action);
  }
}

void PieceCommands::pop_up(const QPoint& where) {
  QMenu& menu = new_pop_up(board_);
  if (board_.selection().piece() == nullptr)
    add_command(menu, tr("Add terrain &here"), {}, [this] { editor_.begin_adding(board_.selection().last_place()); });
  fill_menu(menu);
  const Board& board = session_.plan().board;
  if (const std::optional<Shore> shore = board.shore();
      shore && board_.selection().piece() == nullptr && shore->offshore(board_.selection().last_place()) > -2)
    fill_coast_menu(*menu.addMenu(tr("C&oast")), session_);
  menu.popup(where);
}

void PieceCommands::apply_to_each(const std::function<Action(const Piece&)>& action_for, Motion motion) {
  std::vector<Action> actions;
  for (const Id id : board_.selection().pieces()) actions.push_back(action_for(*session_.plan().board.find(id)));
  editor_.apply(actions, motion);
}

void PieceCommands::turn(double steps) {
  apply_to_each(
      [steps](const Piece& piece) {
        return RotatePiece{piece.id, steps * (piece.entrance ? kBuildingTurnStep : kTurnStep)};
      },
      Motion::Animated);
  board_.selection().show_pose(Grip::Turn);
}

void PieceCommands::resize(double factor) {
  apply_to_each([factor](const Piece& piece) { return ResizePiece{piece.id, factor}; });
  board_.selection().show_pose(Grip::Resize);
}

void PieceCommands::remove_selection() {
  const std::optional<Square> square = selected_as<Square>(board_.selection().current());
  if (const Route* route = board_.selection().route()) {
    editor_.apply({RemoveBend{route->id, board_.selection().bend()}}, Motion::Instant);
  } else if (board_.selection().is_shore()) {
    remove_coast(session_);
  } else if (square && board_.selection().pieces().size() <= 1) {
    editor_.apply({FillSquare{*square, {}}});
  } else {
    apply_to_each([](const Piece& piece) { return RemovePiece{piece.id}; }, Motion::Animated);
  }
}

void PieceCommands::toggle_hill() {
  const RuleTables& rules = session_.plan().rules();
  const Square square = board_.selection().square().value_or(Square{});
  const Contents held = contents_of(session_.plan().board, square);
  editor_.apply({FillSquare{square, with_hill(held, !has_hill(held, rules), rules)}});
}

void PieceCommands::toggle_lock() {
  const bool locked = lock->isChecked();
  if (const Route* route = board_.selection().route()) {
    editor_.apply({Lock{route->id, locked}}, Motion::Instant);
  } else if (board_.selection().is_shore()) {
    editor_.apply({Lock{TheCoast{}, locked}}, Motion::Instant);
  } else if (board_.selection().pieces().empty()) {
    editor_.apply({Lock{board_.selection().square().value_or(Square{}), locked}}, Motion::Instant);
  } else {
    apply_to_each([locked](const Piece& piece) { return Lock{piece.id, locked}; });
  }
}

void PieceCommands::refresh() {
  const RuleTables& rules = session_.plan().rules();
  const Board& board = session_.plan().board;
  const std::optional<Square> square = board_.selection().square();
  const Route* route = board_.selection().route();
  const Piece* piece = board_.selection().piece();
  const std::size_t count = board_.selection().pieces().size();
  choose_->setEnabled(square || count > 0);
  for (QAction* action : {carry_, reroll_}) action->setEnabled((square || piece != nullptr) && count <= 1);
  const std::optional<Coast> coast = board_.selection().is_shore() ? board.coast : std::nullopt;
  lock->setEnabled(square || count > 0 || route != nullptr || coast);
  // Clearing a square that is empty as yet settles it before its card is turned.
  remove->setEnabled(count > 0 || route != nullptr || coast || (square && session_.status().next));
  for (QAction* action : {turn_left_, turn_right, smaller, larger, duplicate, blocks_, gather_})
    action->setEnabled(count > 0);
  for (QAction* action : {rename_, type_}) action->setEnabled(piece != nullptr && count == 1);
  blocks_->setChecked(piece != nullptr && piece->blocks_sight);
  lock->setChecked((square && board.locked_squares.contains(*square)) ||
                   (piece != nullptr && board.is_locked(*piece)) || (route != nullptr && route->locked) ||
                   (coast && coast->locked));
  lock->setIconText(lock->isChecked() ? tr("✓ Locked") : tr("Lock"));
  hill_->setVisible(rules.find_hill() != nullptr);
  hill_->setEnabled(square && count <= 1);
  hill_->setChecked(square && has_hill(contents_of(board, *square), rules));
}

}  // namespace terrain
