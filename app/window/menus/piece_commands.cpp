#include "app/window/menus/piece_commands.h"

#include <QInputDialog>
#include "app/window/dialogs/picker/piece_picker.h"
#include "app/window/kit/menu_items.h"
#include "core/base/text.h"
#include "core/placement/square_placement.h"
#include "core/play/picker_options.h"

namespace terrain {
namespace {

constexpr Degrees kTurnStep = 15;
/// A square's building turns from one point of the compass to the next.
constexpr Degrees kBuildingTurnStep = 45;
constexpr double kSizeStep = 1.12;

}  // namespace

PieceCommands::PieceCommands(Session& session, SuggestionModel& suggestion_model, BoardView& board, QMenu& menu)
    : session_(session), suggestion_model_(suggestion_model), board_(board) {
  choose_ = add_command(menu, tr("&Choose terrain…"), {Qt::Key_E}, [this] { choose_for_selection(); });
  adjustments_ = {add_command(menu, tr("Turn &left"), {Qt::Key_BracketLeft, QKeySequence(Qt::SHIFT | Qt::Key_T)},
                              [this] { turn(-1); }),
                  add_command(menu, tr("Turn &right"), {Qt::Key_BracketRight, Qt::Key_T}, [this] { turn(1); }),
                  add_command(menu, tr("&Smaller"), {Qt::Key_Minus}, [this] { resize(1 / kSizeStep); }),
                  add_command(menu, tr("Lar&ger"), {Qt::Key_Plus, Qt::Key_Equal}, [this] { resize(kSizeStep); })};
  hill_ = add_command(menu, tr("On a &hill"), {Qt::Key_H}, [this] { toggle_hill(); });
  hill_->setCheckable(true);
  carry_ =
      add_command(menu, tr("&Move or swap with the arrow keys"), {Qt::Key_X}, [this] { board_.pick_up_or_drop(); });
  rename_ = add_command(menu, tr("Ren&ame…"), {Qt::Key_F2}, [this] { rename(); });
  blocks_ = add_command(menu, tr("&Blocks sight"), {QKeySequence(Qt::CTRL | Qt::Key_B)}, [this] {
    session_.perform(SetBlocksSight{selected()->id, blocks_->isChecked()}, Motion::Instant);
  });
  blocks_->setCheckable(true);
  lock = add_command(menu, tr("Loc&k"), {QKeySequence(Qt::CTRL | Qt::Key_L)}, [this] { toggle_lock(); });
  lock->setCheckable(true);
  lock->setToolTip(tr("Suggestions and rerolls leave it alone"));
  reroll_ = add_command(menu, tr("Rer&oll"), {QKeySequence(Qt::SHIFT | Qt::Key_R)}, [this] { reroll(); });
  remove_ = add_command(menu, tr("R&emove"), {QKeySequence::Delete}, [this] { remove(); });
  menu.addSeparator();
  add_ = add_command(menu, tr("Add scatter or a loose p&iece…"), {Qt::Key_I, Qt::Key_Insert}, [this] {
    const std::optional<Square> square = board_.selected();
    const Box box = square ? session_.plan().board.box_of(*square) : session_.plan().board.table.box();
    choose_for_place(box.contains(board_.last_place()) ? board_.last_place() : box.centre());
  });
  add_->setIconText(tr("Add scatter…"));
  next_ = add_command(menu, tr("Select the &next loose piece"), {Qt::Key_P}, [this] { board_.select_next_piece(); });

  connect(&board, &BoardView::square_chosen, this, &PieceCommands::choose_for_square);
  connect(&board, &BoardView::piece_chosen, this, &PieceCommands::choose_for_piece);
  connect(&board, &BoardView::place_chosen, this, &PieceCommands::choose_for_place);
  connect(&board, &BoardView::square_menu_asked, &menu, [&menu](const QPoint& where) { menu.popup(where); });
  connect(&board, &BoardView::selection_changed, this, &PieceCommands::refresh);
  connect(&session, &Session::changed, this, &PieceCommands::refresh);
  refresh();
}

const Piece* PieceCommands::selected() const {
  const Board& board = session_.plan().board;
  const std::optional<Square> square = board_.selected();
  if (square && !board.is_empty(*square)) return board.pieces_in(*square).back();
  return board.find(board_.selected_piece().value_or(Id{}));
}

void PieceCommands::choose_for_selection() {
  if (const std::optional<Square> square = board_.selected()) choose_for_square(*square);
  if (const std::optional<Id> piece = board_.selected_piece()) choose_for_piece(*piece);
}

void PieceCommands::add_footer(PiecePicker& picker) const {
  for (QAction* action : adjustments_) picker.add_command(*action);
  picker.add_command(*lock);
  picker.add_menu({rename_, reroll_, blocks_, add_});
}

void PieceCommands::choose_for_square(Square square) {
  const Plan& plan = session_.plan();
  if (const Preview* overridden = suggestion_model_.overridden()) {
    const std::vector<Change>& changes = overridden->suggestion.changes;
    const auto same = std::ranges::find(changes, square, &Change::square);
    const std::size_t change =
        same != changes.end() ? static_cast<std::size_t>(same - changes.begin()) : suggestion_model_.active_change();
    suggestion_model_.override_with(with_square(overridden->suggestion, change, square, plan.board), change);
    return;
  }
  const PiecePicker::Asks asks{tr("What stands at %1?").arg(to_qt(square.name())),
                               {{{square, contents_of(plan.board, square)}}, false}};
  auto* picker = new PiecePicker(plan, asks, &board_);
  add_footer(*picker);
  const auto fill = [this](const Suggestion& picked) {
    session_.perform(FillSquare{picked.changes[0].square, picked.changes[0].to});
  };
  connect(picker, &PiecePicker::considered, &suggestion_model_, &SuggestionModel::try_out);
  connect(picker, &PiecePicker::picked, this, fill);
  connect(picker, &PiecePicker::hill_toggled, this, fill);
  picker->offer_second_piece();
  picker->show_beside(board_.on_screen(plan.board.box_of(square)));
}

void PieceCommands::choose_for_piece(Id id) {
  Plan without = session_.plan();
  const Piece piece = *without.board.find(id);
  std::erase_if(without.board.pieces, [id](const Piece& each) { return each.id == id; });
  // A place on both centre lines counts for no half, as a centre piece does.
  const Point place = piece.is_centrepiece() ? without.board.table.box().centre() : piece.centre;
  const PiecePicker::Asks asks{tr("In place of the %1").arg(to_qt(lower_case(piece.name))),
                               {{{{}, {{piece.kind, piece.type}}, place}}, false}};
  auto* picker = new PiecePicker(without, asks, &board_);
  add_footer(*picker);
  connect(picker, &PiecePicker::picked, this, [this, id](const Suggestion& picked) {
    const Contents& contents = picked.changes[0].to;
    session_.perform(contents.empty() ? Action(RemovePiece{id}) : Action(ReplacePiece{id, contents.front()}));
  });
  picker->show_beside(board_.on_screen(bounds(*piece.outline).grown(1)));
}

void PieceCommands::choose_for_place(Point place) {
  if (const Preview* overridden = suggestion_model_.overridden();
      overridden != nullptr && overridden->suggestion.changes.front().at) {
    suggestion_model_.override_with(with_place(overridden->suggestion, suggestion_model_.active_change(), place),
                                    suggestion_model_.active_change());
    return;
  }
  auto* picker = new PiecePicker(session_.plan(), {tr("Add a piece"), {{{{}, {}, place}}, false}, 0, false}, &board_);
  connect(picker, &PiecePicker::considered, &suggestion_model_, &SuggestionModel::try_out);
  connect(picker, &PiecePicker::picked, this, [this, place](const Suggestion& picked) {
    const Id added = session_.plan().board.unused_id();
    session_.perform(AddPiece{picked.changes[0].to.front(), place});
    if (session_.plan().board.find(added) != nullptr) board_.select(added);
  });
  picker->show_beside(board_.on_screen(Box{}.moved(place).grown(5)));
}

void PieceCommands::turn(Degrees by) {
  if (const Piece* piece = selected())
    session_.perform(RotatePiece{piece->id, by * (piece->square() && piece->entrance ? kBuildingTurnStep : kTurnStep)});
}

void PieceCommands::resize(double factor) {
  if (const Piece* piece = selected()) session_.perform(ResizePiece{piece->id, factor}, Motion::Instant);
}

void PieceCommands::remove() {
  if (const std::optional<Square> square = board_.selected()) session_.perform(FillSquare{*square, {}});
  if (const std::optional<Id> piece = board_.selected_piece()) session_.perform(RemovePiece{*piece});
  if (const Route* route = board_.selected_route())
    session_.perform(RemoveBend{route->id, board_.selected_bend()}, Motion::Instant);
}

void PieceCommands::toggle_hill() {
  const RuleTables& rules = session_.plan().rules();
  const Square square = board_.selected().value_or(Square{});
  const Contents held = contents_of(session_.plan().board, square);
  session_.perform(FillSquare{square, with_hill(held, !has_hill(held, rules), rules)});
}

void PieceCommands::toggle_lock() {
  Lock action{board_.selected_piece().value_or(Id{}), lock->isChecked()};
  if (const Route* route = board_.selected_route()) action.what = route->id;
  if (const std::optional<Square> square = board_.selected()) action.what = *square;
  session_.perform(action, Motion::Instant);
}

void PieceCommands::reroll() {
  const std::optional<Square> square = board_.selected();
  session_.perform(square ? Reroll{*square} : Reroll{board_.selected_piece().value_or(Id{})});
}

void PieceCommands::rename() {
  const Piece piece = *selected();
  bool is_given = false;
  const QString name =
      QInputDialog::getText(&board_, tr("Rename"), tr("Its name on the map, or nothing for the usual one:"),
                            QLineEdit::Normal, to_qt(piece.name), &is_given);
  if (is_given) session_.perform(RenamePiece{piece.id, name.toStdString()}, Motion::Instant);
}

void PieceCommands::refresh() {
  const RuleTables& rules = session_.plan().rules();
  const std::optional<Square> square = board_.selected();
  const Board& board = session_.plan().board;
  const Route* route = board_.selected_route();
  for (QAction* action : {choose_, carry_, reroll_}) action->setEnabled(square || board_.selected_piece());
  for (QAction* action : {remove_, lock}) action->setEnabled(square || board_.selected_piece() || route != nullptr);
  for (QAction* action : {rename_, blocks_}) action->setEnabled(selected() != nullptr);
  blocks_->setChecked(selected() != nullptr && selected()->blocks_sight);
  blocks_->setIconText(blocks_->isChecked() ? tr("✓ Blocks sight") : tr("Blocks sight"));
  lock->setChecked((square && board.locked_squares.contains(*square)) ||
                   (selected() != nullptr && board.is_locked(*selected())) || (route != nullptr && route->locked));
  lock->setIconText(lock->isChecked() ? tr("✓ Locked") : tr("Lock"));
  for (QAction* action : adjustments_) action->setEnabled(selected() != nullptr);
  hill_->setVisible(rules.find_hill() != nullptr);
  hill_->setEnabled(square.has_value());
  hill_->setChecked(square && has_hill(contents_of(session_.plan().board, *square), rules));
}

}  // namespace terrain
