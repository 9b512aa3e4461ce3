#include "app/window/menus/menus.h"

#include "app/window/kit/keys.h"
#include "core/base/find.h"
#include "core/placement/pieces/square_placement.h"
#include "core/play/edits/choices_by_hand.h"

namespace terrain {
namespace {

constexpr Degrees kTurnStep = 15;
/// A building turns from one point of the compass to the next.
constexpr Degrees kBuildingTurnStep = 45;
constexpr double kSizeStep = 1.12;

/// Does to each selected piece what `action_for` gives, as one change.
void apply_to_selected(WindowParts& parts, Motion motion, const std::function<Action(const Piece&)>& action_for) {
  const auto action_for_id = [&](Id id) { return action_for(*parts.plan().board.find(id)); };
  parts.editor.apply(mapped(parts.selection.pieces(), action_for_id), motion);
}

void turn_selected(WindowParts& parts, double steps) {
  apply_to_selected(parts, Motion::Animated, [steps](const Piece& piece) {
    return RotatePiece{piece.id, steps * (piece.entrance ? kBuildingTurnStep : kTurnStep)};
  });
  parts.selection.show_pose(Grip::Turn);
}

void resize_selected(WindowParts& parts, double factor) {
  apply_to_selected(parts, Motion::Instant, [factor](const Piece& piece) { return ResizePiece{piece.id, factor}; });
  parts.selection.show_pose(Grip::Resize);
}

void remove_selected(WindowParts& parts) {
  const std::optional<Square> square = selected_as<Square>(parts.selection.current());
  if (const Route* route = parts.selection.route()) {
    parts.editor.apply({RemoveBend{route->id, parts.selection.bend()}}, Motion::Instant);
  } else if (parts.selection.is_shore()) {
    remove_coast(parts.session);
  } else if (square && parts.selection.pieces().size() <= 1) {
    parts.editor.apply({FillSquare{*square, {}}});
  } else {
    apply_to_selected(parts, Motion::Animated, [](const Piece& piece) { return RemovePiece{piece.id}; });
  }
}

bool is_selection_locked(const SelectionModel& selection, const Board& board) {
  if (const Route* route = selection.route()) return route->locked;
  if (selection.is_shore()) return board.coast && board.coast->locked;
  const std::optional<Square> square = selection.square();
  return (square && board.locked_squares.contains(*square)) ||
         (selection.piece() != nullptr && board.is_locked(*selection.piece()));
}

void lock_selected(WindowParts& parts, bool locked) {
  if (const Route* route = parts.selection.route()) {
    parts.editor.apply({Lock{route->id, locked}}, Motion::Instant);
  } else if (parts.selection.is_shore()) {
    parts.editor.apply({Lock{TheCoast{}, locked}}, Motion::Instant);
  } else if (parts.selection.pieces().empty()) {
    parts.editor.apply({Lock{parts.selection.square().value_or(Square{}), locked}}, Motion::Instant);
  } else {
    apply_to_selected(parts, Motion::Instant, [locked](const Piece& piece) { return Lock{piece.id, locked}; });
  }
}

void add_hill_command(QMenu& menu, WindowParts& parts, const CommandTest& has_one) {
  const auto square = [&parts] { return parts.selection.square().value_or(Square{}); };
  const auto held = [&parts, square] { return contents_of(parts.plan().board, square()); };
  const auto is_on_hill = [&parts, held] { return parts.selection.square() && has_hill(held(), parts.plan().rules()); };
  const auto toggle = [=, &parts] {
    parts.editor.apply({FillSquare{square(), with_hill(held(), !is_on_hill(), parts.plan().rules())}});
  };
  add_command(menu, tr("On a &hill"), {Qt::Key_H}, toggle,
              {.enabled = [&parts, has_one] { return parts.selection.square() && has_one(); },
               .visible = [&parts] { return parts.plan().rules().find_hill() != nullptr; },
               .checked = is_on_hill});
}

void add_selected_commands(QMenu& menu, WindowParts& parts) {
  Commands& commands = parts.commands;
  const SelectionModel& selection = parts.selection;
  const CommandTest has_pieces = [&] { return !selection.pieces().empty(); };
  const CommandTest has_one_piece = [&] { return selection.piece() != nullptr && selection.pieces().size() == 1; };
  const CommandTest has_terrain = [&] { return selection.square() || !selection.pieces().empty(); };
  const CommandTest has_one = [&] {
    return (selection.square() || selection.piece() != nullptr) && selection.pieces().size() <= 1;
  };
  const CommandTest has_any = [&] { return selection.current() != Selection(); };

  add_command(menu, tr("&Choose terrain"), {Qt::Key_E}, [&] { parts.editor.open(EditorPart::Palette); }, {has_terrain});
  add_command(menu, tr("Turn &left"), {Qt::Key_BracketLeft, Qt::SHIFT | Qt::Key_T}, [&] { turn_selected(parts, -1); },
              {has_pieces});
  commands.turn_right =
      add_command(menu, tr("Turn &right"), {Qt::Key_BracketRight, Qt::Key_T}, [&] { turn_selected(parts, 1); },
                  {.enabled = has_pieces, .button_text = tr("Turn")});
  commands.smaller =
      add_command(menu, tr("&Smaller"), {Qt::Key_Minus}, [&] { resize_selected(parts, 1 / kSizeStep); }, {has_pieces});
  commands.larger = add_command(menu, tr("Lar&ger"), {Qt::Key_Plus, Qt::Key_Equal},
                                [&] { resize_selected(parts, kSizeStep); }, {has_pieces});
  add_command(menu, tr("T&ype its size, direction or height"), {Qt::Key_Y}, [&] { parts.board.type_pose(); },
              {has_one_piece});
  const auto carry = [&] {
    pick_up_or_drop(parts.board.input());
    parts.board.take_keys();
  };
  QAction* carrying = add_command(menu, tr("&Move or swap with the arrow keys"), {Qt::Key_X}, carry, {has_one});
  const auto duplicate = [&] {
    apply_to_selected(parts, Motion::Animated, [](const Piece& piece) { return DuplicatePiece{piece.id}; });
  };
  commands.duplicate = add_command(menu, tr("&Duplicate"), {Qt::SHIFT | Qt::Key_D}, duplicate, {has_pieces});
  // Clearing a square that is empty as yet settles it before its card is turned.
  const CommandTest is_removable = [=, &parts] {
    return has_pieces() || (parts.selection.square() ? parts.session.status().next.has_value() : has_any());
  };
  commands.remove = add_command(menu, tr("R&emove"), remove_keys(), [&] { remove_selected(parts); }, {is_removable});
  menu.addSeparator();

  add_hill_command(menu, parts, has_one);
  add_command(menu, tr("Ren&ame"), {Qt::Key_F2}, [&] { parts.editor.open(EditorPart::Name); }, {has_one_piece});
  const auto blocks = [&] { return selection.piece() != nullptr && selection.piece()->blocks_sight; };
  const auto toggle_sight = [&parts, blocks] {
    apply_to_selected(parts, Motion::Instant, [&](const Piece& piece) { return SetBlocksSight{piece.id, !blocks()}; });
  };
  add_command(menu, tr("&Blocks sight"), {Qt::CTRL | Qt::Key_B}, toggle_sight,
              {.enabled = has_pieces, .checked = blocks});
  commands.lock =
      add_command(menu, tr("Loc&k"), {Qt::CTRL | Qt::Key_L}, [&] { lock_selected(parts, commands.lock->isChecked()); },
                  {.enabled = has_any,
                   .checked = [&] { return is_selection_locked(selection, parts.plan().board); },
                   .tip = tr("Suggestions and rerolls leave it alone")});
  QObject::connect(commands.lock, &QAction::toggled,
                   [&](bool locked) { commands.lock->setIconText(locked ? tr("✓ Locked") : tr("Lock")); });
  const auto reroll = [&] {
    const std::optional<Square> square = selection.square();
    parts.editor.apply({square ? Reroll{*square} : Reroll{selection.piece()->id}});
  };
  add_command(menu, tr("Rer&oll"), {Qt::SHIFT | Qt::Key_R}, reroll, {has_one});
  commands.for_pieces = menu.actions();
  commands.for_pieces.removeAll(carrying);
}

void add_selecting_commands(QMenu& menu, WindowParts& parts) {
  SelectionModel& selection = parts.selection;
  BoardView& board = parts.board;
  add_command(menu, tr("&All pieces"), {QKeySequence::SelectAll},
              [&] { selection.select_pieces(mapped(parts.plan().board.pieces, &Piece::id)); });
  add_command(menu, tr("The &next loose piece"), {Qt::Key_P}, [&] {
    selection.select_next_piece();
    board.take_keys();
  });
  add_command(menu, tr("The next &route, or the shore"), {Qt::Key_G}, [&] {
    selection.select_next_route();
    if (selection.is_shore())
      board.take_keys(tr("Arrows: another point of the shore · Shift+arrows, Ctrl+arrows: move it · Enter: more"));
    if (selection.route() != nullptr)
      board.take_keys(
          tr("Arrows: another bend · Shift+arrows, Ctrl+arrows: move it · B: add a bend · Delete: remove it · "
             "Enter: more"));
  });
  const auto gather = [&] {
    selection.gather();
    board.take_keys(tr("Go to another with the arrows; Shift+X keeps that too, and Esc lets go of them all"));
  };
  add_command(menu, tr("&This piece and others"), {Qt::SHIFT | Qt::Key_X}, gather,
              {[&] { return !selection.pieces().empty(); }});
}

}  // namespace

void add_piece_commands(QMenu& menu, WindowParts& parts) {
  Commands& commands = parts.commands;
  commands.add =
      add_command(menu, tr("&Add terrain"), {Qt::Key_I, Qt::Key_Insert}, [&] { parts.editor.begin_adding(); },
                  {.button_text = tr("+ Add terrain"), .tip = tr("Show the palette of pieces")});
  add_selected_commands(*menu.addMenu(tr("&Selected terrain")), parts);
  add_selecting_commands(*menu.addMenu(tr("Se&lect")), parts);
  QObject::connect(&parts.board.requests(), &BoardRequests::grip_clicked, [&](Grip grip) {
    std::array{commands.turn_right, commands.remove, commands.larger}.at(static_cast<std::size_t>(grip))->trigger();
  });
}

void fill_piece_menu(QMenu& menu, const Commands& commands) { menu.addActions(commands_in(commands.for_pieces)); }

}  // namespace terrain
