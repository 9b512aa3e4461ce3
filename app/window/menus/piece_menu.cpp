#include "app/window/menus/menus.h"

#include <cmath>
#include "app/window/kit/keys.h"
#include "core/base/find.h"
#include "core/base/text.h"
#include "core/placement/by_hand/arranging.h"
#include "core/placement/by_hand/snapping.h"
#include "core/placement/pieces/loose_placement.h"
#include "core/play/edits/choices_by_hand.h"
#include "core/play/edits/descriptions.h"

namespace terrain {
namespace {

/// A building turns from one point of the compass to the next.
constexpr Degrees kBuildingTurnStep = 45;
constexpr double kSizeStep = 1.12;

/// Does to each selected piece what `action_for` gives, as one change.
void apply_to_selected(WindowParts& parts, Motion motion, const std::function<Action(const Piece&)>& action_for) {
  const auto action_for_id = [&](Id id) { return action_for(*parts.plan().board.find(id)); };
  parts.editor.apply(mapped(parts.selection.pieces(), action_for_id), motion);
}

Pieces selected_pieces(const WindowParts& parts) { return pieces_with(parts.selection.pieces(), parts.plan().board); }

void turn_selected(WindowParts& parts, double steps) {
  const Pieces pieces = selected_pieces(parts);
  const Degrees step = pieces.size() == 1 && pieces.front().entrance ? kBuildingTurnStep : kSnapAngle;
  // One that lies askew goes to the next whole step.
  const Degrees from = pieces.size() == 1 ? pieces.front().faces() : 0;
  const Degrees to = step * ((steps > 0 ? std::floor(from / step) : std::ceil(from / step)) + steps);
  parts.editor.apply({PlacePieces{PlacePieces::Verb::Turn, turned(pieces, to - from)}});
}

void resize_selected(WindowParts& parts, double factor) {
  const auto resize = [&](const Piece& piece) { return enlarged(piece, factor, parts.plan().rules()); };
  parts.editor.apply({PlacePieces{PlacePieces::Verb::Resize, mapped(selected_pieces(parts), resize)}}, Motion::Instant);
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

void add_hill_command(QMenu& menu, WindowParts& parts, const CommandTest& has_one_piece) {
  const auto hill = [&parts] {
    return parts.selection.piece() != nullptr ? parts.selection.piece()->hill() : std::nullopt;
  };
  const auto toggle = [&parts, hill] {
    const Id id = parts.selection.piece()->id;
    if (const std::optional<Id> under = hill()) {
      parts.editor.apply({RemovePiece{*under}});
    } else if (const std::optional<Piece> added = hill_for(*parts.selection.piece(), parts.plan())) {
      parts.editor.apply({PlacePieces{PlacePieces::Verb::Add, {*added}}});
    } else {
      emit parts.board.requests().objected(tr("The collection has no hill left."));
    }
    parts.selection.select(id);
  };
  add_command(menu, tr("On a &hill"), {Qt::Key_H}, toggle,
              {.enabled = has_one_piece, .checked = [hill] { return hill().has_value(); }});
}

void add_arranging_commands(QMenu& menu, WindowParts& parts) {
  const auto add = [&](const QString& text, std::size_t fewest, const std::function<Pieces(Pieces)>& arranged) {
    const auto arrange = [&parts, arranged] {
      parts.editor.apply({PlacePieces{PlacePieces::Verb::Arrange, arranged(selected_pieces(parts))}});
    };
    add_command(menu, text, {}, arrange, {[&parts, fewest] { return parts.selection.pieces().size() >= fewest; }});
  };
  for (const auto& [text, edge] : {std::pair{tr("Line up their &left sides"), Edge::Left},
                                   {tr("Line up their &right sides"), Edge::Right},
                                   {tr("Line up their &tops"), Edge::Top},
                                   {tr("Line up their &bottoms"), Edge::Bottom}})
    add(text, 2, [towards = edge](Pieces pieces) { return lined_up(std::move(pieces), towards); });
  add(tr("Centre them in a ro&w"), 2, [](Pieces pieces) { return centred(std::move(pieces), true); });
  add(tr("Centre them in a &column"), 2, [](Pieces pieces) { return centred(std::move(pieces), false); });
  menu.addSeparator();
  add(tr("Space them evenly &across"), 3, [](Pieces pieces) { return spaced(std::move(pieces), true); });
  add(tr("Space them evenly &down"), 3, [](Pieces pieces) { return spaced(std::move(pieces), false); });
  menu.addSeparator();
  for (const auto& [text, mirror] : {std::pair{tr("&Mirror left to right"), Mirror{true, false}},
                                     {tr("Mirror to&p to bottom"), Mirror{false, true}}})
    add(text, 1,
        [&parts, way = mirror](Pieces pieces) { return mirrored(std::move(pieces), way, parts.plan().rules()); });
  const auto copy_opposite = [&parts] {
    parts.editor.apply({PlacePieces{PlacePieces::Verb::Add, copies_opposite(selected_pieces(parts), parts.plan())}});
  };
  add_command(menu, tr("Copy to the &opposite side of the table"), {}, copy_opposite,
              {[&parts] { return !parts.selection.pieces().empty() && !parts.plan().board.is_symmetric; }});
}

void fill_kind_menu(QMenu& menu, WindowParts& parts) {
  const Piece* piece = parts.selection.piece();
  for (const TerrainKind& kind : parts.plan().rules().kinds) {
    const QString worth =
        parts.plan().info().has_points() ? to_qt(worth_text(kind, parts.plan().board, parts.plan().rules())) : "";
    const auto choose = [&parts, id = kind.id] {
      apply_to_selected(parts, Motion::Instant, [&id](const Piece& each) { return SetKind{each.id, id}; });
    };
    add_choice(menu, (without_mnemonic(to_qt(capitalised(kind.name))) + "  " + worth).trimmed(),
               piece != nullptr && piece->kind == kind.id, choose)
        ->setEnabled(piece != nullptr);
  }
}

void add_overlap_commands(QMenu& menu, WindowParts& parts) {
  const CommandTest overlaps = [&parts] {
    return parts.selection.pieces().size() == 1 && parts.selection.piece() != nullptr &&
           parts.selection.piece()->crowded;
  };
  const auto move_clear = [&parts] {
    const Piece& piece = *parts.selection.piece();
    const Piece clear = moved_to_free_space(parts.plan().board, piece);
    if (clear.crowded) emit parts.board.requests().objected(tr("There is no room for it anywhere."));
    if (!clear.crowded) parts.editor.apply({PlacePieces{PlacePieces::Verb::Move, {clear}}});
  };
  parts.commands.move_clear = add_command(menu, tr("Move it clear o&f the rest"), {}, move_clear,
                                          {.enabled = overlaps, .button_text = tr("Move it clear")});
  const CommandTest is_left = [&parts, overlaps] { return overlaps() && !parts.selection.piece()->wants_room(); };
  parts.commands.may_overlap =
      add_command(menu, tr("Leave it overla&pping"), {},
                  [&parts, is_left] {
                    parts.editor.apply({AllowOverlap{parts.selection.piece()->id, !is_left()}}, Motion::Instant);
                  },
                  {.enabled = overlaps, .checked = is_left, .button_text = tr("Leave it")});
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
  add_command(menu, tr("T&ype its size, angle, height or place"), {Qt::Key_Y},
              [&] { parts.editor.open(EditorPart::Pose); }, {has_one_piece});
  const auto reshape = [&] {
    parts.selection.hold_edge(selection.piece()->outline->front());
    parts.board.take_keys(tr("Arrows: another point of its edge · Shift+arrows, Ctrl+arrows: move that · Enter: done"));
  };
  add_command(
      menu, tr("Reshape &its edge with the arrow keys"), {Qt::SHIFT | Qt::Key_E}, reshape, {[&parts, has_one_piece] {
        return has_one_piece() && how_drawn(parts.plan().rules().type(parts.selection.piece()->type)) != Drawn::Never;
      }});
  const auto carry = [&] {
    pick_up_or_drop(parts.board.input());
    parts.board.take_keys();
  };
  add_command(menu, tr("S&wap with another"), {Qt::Key_X}, carry,
              {.enabled = has_one, .text = [&] {
                 return selection.square() ? tr("S&wap this square with another") : tr("S&wap it with another piece");
               }});
  const auto duplicate = [&] {
    parts.editor.apply(
        {PlacePieces{PlacePieces::Verb::Add, copies_beside(selected_pieces(parts), parts.plan().board)}});
  };
  commands.duplicate = add_command(menu, tr("&Duplicate"), {Qt::SHIFT | Qt::Key_D}, duplicate, {has_pieces});
  // Clearing a square that is empty as yet settles it before its card is turned.
  const CommandTest is_removable = [=, &parts] {
    return has_pieces() || (parts.selection.square() ? parts.session.status().next.has_value() : has_any());
  };
  commands.remove = add_command(menu, tr("R&emove"), remove_keys(), [&] { remove_selected(parts); }, {is_removable});
  menu.addSeparator();

  QMenu& arranging = *menu.addMenu(tr("Arra&nge"));
  add_arranging_commands(arranging, parts);
  commands.arrange = arranging.menuAction();
  add_overlap_commands(menu, parts);
  add_hill_command(menu, parts, has_one_piece);
  add_menu(menu, tr("Co&unts as"), [&](QMenu& kinds) { fill_kind_menu(kinds, parts); });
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
}

void add_selecting_commands(QMenu& menu, WindowParts& parts) {
  SelectionModel& selection = parts.selection;
  BoardView& board = parts.board;
  add_command(menu, tr("&All pieces"), {QKeySequence::SelectAll},
              [&] { selection.select_pieces(mapped(parts.plan().board.pieces, &Piece::id)); });
  add_command(menu, tr("The &next piece"), {Qt::Key_P}, [&] {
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
                  {.button_text = tr("Add"), .tip = tr("Add terrain: click a picture, and then click where it goes")});
  QMenu& tools = *menu.addMenu(tr("Dra&w"));
  commands.line =
      add_command(tools, tr("A &line: a wall, a yard, a road or a river"), {Qt::SHIFT | Qt::Key_W},
                  [&] { parts.editor.begin_drawing(Drawn::AsLine); },
                  {.button_text = tr("Line"),
                   .tip = tr("Draw a wall, fence, hedge, road, path, river or stream: each click is a corner")});
  commands.area =
      add_command(tools, tr("An &area: a wood, a field, water or a hill"), {Qt::SHIFT | Qt::Key_A},
                  [&] { parts.editor.begin_drawing(Drawn::AsArea); },
                  {.button_text = tr("Area"),
                   .tip = tr("Draw a wood, field, marsh, pond or hill: each click is a point of its outline")});
  commands.select = add_command(tools, tr("&Stop drawing, and select"), {Qt::Key_Q}, [&] { parts.editor.end_tools(); },
                                {.button_text = tr("Select"), .tip = tr("A click selects, and a drag moves")});
  add_underlay_commands(tools, parts);
  add_selected_commands(*menu.addMenu(tr("&Selected terrain")), parts);
  add_selecting_commands(*menu.addMenu(tr("Se&lect")), parts);
  QObject::connect(&parts.board.requests(), &BoardRequests::grip_clicked, [&](Grip grip) {
    std::array{commands.turn_right, commands.remove, commands.larger}.at(static_cast<std::size_t>(grip))->trigger();
  });
}

void fill_piece_menu(QMenu& menu, const Commands& commands) {
  for (QAction* action : commands.for_pieces) {
    const bool has_use = action->menu() == nullptr || commands.duplicate->isEnabled();
    if (has_use && action->isEnabled() && action->isVisible() && !action->isSeparator()) menu.addAction(action);
  }
}

}  // namespace terrain
