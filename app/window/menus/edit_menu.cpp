#include "app/window/menus/menus.h"

#include <QApplication>
#include <QClipboard>
#include <QMimeData>

#include "app/export/underlay.h"
#include "app/window/dialogs/markers/marker_dialog.h"
#include "app/window/dialogs/underlay/underlay_dialog.h"
#include "app/window/kit/wait_for.h"
#include "core/base/find.h"
#include "core/io/copied_text.h"
#include "core/io/layout/layout.h"
#include "core/io/plan_file/plan_file.h"
#include "core/placement/by_hand/arranging.h"
#include "core/play/as_shown.h"
#include "core/play/edits/choices_by_hand.h"

namespace terrain {
namespace {

/// The plan goes beside the text, so that a paste straight from the clipboard keeps every edit.
constexpr const char* kPlanMimeType = "application/x-terrain-planner-plan";

/// Marks a layout as pieces for the open board, and not as a board of its own.
constexpr const char* kPiecesMimeType = "application/x-terrain-planner-pieces";

void copy_pieces(WindowParts& parts) {
  const std::string layout =
      layout_csv(only_in_unit(parts.plan(), Unit()), pieces_with(parts.selection.pieces(), parts.plan().board));
  auto* copied = new QMimeData;
  copied->setText(to_qt(layout));
  copied->setData(kPiecesMimeType, QByteArray::fromStdString(layout));
  QApplication::clipboard()->setMimeData(copied);
  parts.show_news(tr("Copied. Paste on this board or another. To copy the whole board, select nothing."));
}

/// They lie where they did, unless their originals still lie there.
void paste_pieces(WindowParts& parts, const QByteArray& layout) {
  const Board& board = parts.plan().board;
  Pieces pieces;
  if (!parts.files.dialogs.attempt([&] {
        pieces = pieces_from_layout(layout.toStdString(), tr("The clipboard").toStdString(), parts.plan());
      }) ||
      pieces.empty())
    return;
  const bool is_taken = is_among(pieces.front().centre, board.pieces, &Piece::centre);
  parts.editor.apply({PlacePieces{PlacePieces::Verb::Add, is_taken ? copies_beside(pieces, board) : pieces}});
}

void add_clipboard_commands(QMenu& menu, WindowParts& parts) {
  const auto copy_board = [&] {
    std::string saved;
    if (!parts.files.dialogs.attempt([&] { saved = write_plan(as_shown(parts.plan())); })) return;
    auto* copied = new QMimeData;
    copied->setText(to_qt(copied_text(parts.plan())));
    copied->setData(kPlanMimeType, QByteArray::fromStdString(saved));
    QApplication::clipboard()->setMimeData(copied);
    parts.show_news(tr("Copied the board as text"));
  };
  const CommandTest has_pieces = [&] { return !parts.selection.pieces().empty(); };
  add_command(menu, tr("&Copy as text"), {QKeySequence::Copy},
              [=, &parts] { has_pieces() ? copy_pieces(parts) : copy_board(); },
              {.text = [has_pieces] { return has_pieces() ? tr("&Copy the selected pieces") : tr("&Copy as text"); }});
  add_command(menu, tr("Copy as p&icture"), {Qt::CTRL | Qt::SHIFT | Qt::Key_C}, [&] {
    const auto draw = [plan = parts.plan()](const Progress&) { return map_image(plan, {.ppi = everyday_ppi(plan)}); };
    std::optional<QImage> picture;
    parts.files.dialogs.attempt([&] { picture = wait_for_result(parts.window, tr("Drawing the map"), draw); });
    if (!picture) return;
    QApplication::clipboard()->setImage(*picture);
    parts.show_news(tr("Copied the map as a picture"));
  });
  add_command(menu, tr("&Paste pieces or a board"), {QKeySequence::Paste}, [&] {
    const QMimeData* copied = QApplication::clipboard()->mimeData();
    if (copied != nullptr && copied->hasFormat(kPiecesMimeType)) {
      paste_pieces(parts, copied->data(kPiecesMimeType));
      return;
    }
    const QByteArray saved = copied != nullptr ? copied->data(kPlanMimeType) : QByteArray();
    parts.files.paste(saved.isEmpty() ? QApplication::clipboard()->text() : QString::fromUtf8(saved));
  });
}

void edit_markers(WindowParts& parts) {
  if (const std::optional<SetMarkers> markers =
          ask_for_markers(parts.plan().board, parts.selection.last_place(), parts.window))
    parts.session.perform(*markers, Motion::Instant);
}

void add_whole_board_commands(QMenu& menu, WindowParts& parts) {
  QAction* markers = add_command(menu, tr("&Zones and objectives…"), {Qt::Key_Z}, [&] { edit_markers(parts); });
  QObject::connect(&parts.board.requests(), &BoardRequests::zone_clicked, markers, &QAction::trigger,
                   Qt::QueuedConnection);
  parts.unsaved_text.set_opener("markers", [&](const QString&) { edit_markers(parts); });
  const auto add = [&parts](QMenu& to, const QString& text, const Action& action) {
    add_command(to, text, {}, parts.session.performer(action, Motion::Instant));
  };
  add(menu, tr("Mirror &left to right"), MirrorBoard{{true, false}});
  add(menu, tr("Mirror &top to bottom"), MirrorBoard{{false, true}});
  add(menu, tr("Turn &by 180°"), MirrorBoard{{true, true}});
  QMenu& halves = *menu.addMenu(tr("&Copy this half to the other"));
  add(halves, tr("The &top half"), CopyHalf{Half::Top});
  add(halves, tr("The &bottom half"), CopyHalf{Half::Bottom});
  add(halves, tr("The &left half"), CopyHalf{Half::Left});
  add(halves, tr("The &right half"), CopyHalf{Half::Right});
}

void fill_board_pop_up(QMenu& menu, const Target& target, WindowParts& parts) {
  const Board& board = parts.plan().board;
  const Point place = parts.selection.last_place();
  if (target.objective) {
    SetMarkers without{board.zones, board.objectives};
    without.objectives.erase(without.objectives.begin() + static_cast<std::ptrdiff_t>(*target.objective));
    add_command(menu, tr("&Zones and objectives…"), {}, [&parts] { edit_markers(parts); });
    add_command(menu, tr("R&emove this objective"), {}, parts.session.performer(without, Motion::Instant));
  } else if (target.is_wind) {
    fill_wind_menu(menu, parts.session);
  } else if (target.crossing != nullptr) {
    fill_crossing_menu(menu, parts.session, *target.crossing);
  } else if (parts.selection.route() != nullptr) {
    fill_route_pop_up(menu, parts);
  } else if (parts.selection.is_shore()) {
    fill_coast_menu(menu, parts.session);
  } else if (parts.selection.piece() != nullptr) {
    fill_piece_menu(menu, parts.commands);
  } else {
    add_command(menu, tr("Add terrain &here"), {}, [&parts, place] { parts.editor.begin_adding(place); });
    fill_piece_menu(menu, parts.commands);
    if (const std::optional<Shore> shore = board.shore(); shore && shore->offshore(place) > -2)
      fill_coast_menu(*menu.addMenu(tr("C&oast")), parts.session);
  }
}

}  // namespace

void add_underlay_commands(QMenu& menu, WindowParts& parts) {
  menu.addSeparator();
  add_command(menu, tr("&Trace a picture…"), {}, [&] {
    FileDialogs& dialogs = parts.files.dialogs;
    const QString path = dialogs.ask_for_file(tr("Choose a picture to trace"),
                                              tr("Pictures (*.png *.jpg *.jpeg *.bmp *.gif);;All files (*)"));
    std::optional<QImage> picture;
    const auto open = [path](const Progress&) { return open_picture_to_trace(path); };
    if (!path.isEmpty()) dialogs.attempt([&] { picture = wait_for_result(parts.window, tr("Opening"), open); });
    if (picture) picture = ask_for_table_in(*picture, parts.window);
    if (picture) parts.session.perform(SetUnderlay{Shared(underlay_of(*picture))}, Motion::Instant);
  });
  add_command(menu, tr("Take the &picture away"), {}, parts.session.performer(SetUnderlay{}, Motion::Instant),
              {[&] { return parts.plan().underlay.has_value(); }});
}

void add_edit_commands(QMenu& menu, WindowParts& parts) {
  Session& session = parts.session;
  parts.commands.undo = add_command(menu, tr("&Undo"), {QKeySequence::Undo}, [&] { session.undo(); },
                                    {.enabled = [&] { return session.history().can_undo(); }});
  parts.commands.redo = add_command(menu, tr("&Redo"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y},
                                    [&] { session.redo(); }, {.enabled = [&] { return session.history().can_redo(); }});
  menu.addSeparator();
  add_piece_commands(menu, parts);
  const CommandTest has_routes = [&] { return session.plan().info().has_drawn_routes; };
  const CommandTest has_coast = [&] { return session.plan().board.coast.has_value(); };
  const CommandTest has_wind = [&] { return session.plan().board.wind.has_value(); };
  add_route_commands(add_menu(menu, tr("Roa&ds and rivers"), nullptr, has_routes), parts);
  add_menu(menu, tr("C&oast"), [&](QMenu& choices) { fill_coast_menu(choices, session); }, has_coast);
  add_menu(menu, tr("W&ind from"), [&](QMenu& points) { fill_wind_menu(points, session); }, has_wind);
  add_whole_board_commands(*menu.addMenu(tr("Whole &board")), parts);
  menu.addSeparator();
  add_menu(menu, tr("&Table size"), [&](QMenu& sizes) { fill_table_menu(sizes, parts); });
  add_menu(menu, tr("Optio&ns"), [&](QMenu& options) { fill_options_menu(options, session); });
  parts.unsaved_text.set_opener("table-size", [&](const QString&) { ask_and_resize(parts); });
  parts.unsaved_text.set_opener("option",
                                [&](const QString& key) { ask_for_option(session, key.toStdString(), parts.window); });
  menu.addSeparator();
  add_clipboard_commands(*menu.addMenu(tr("&Copy and paste")), parts);

  QObject::connect(&parts.board.requests(), &BoardRequests::menu_asked, [&](const Target& target, Point at) {
    auto* pop_up = new QMenu(&parts.board);
    pop_up->setAttribute(Qt::WA_DeleteOnClose);
    fill_board_pop_up(*pop_up, target, parts);
    pop_up->popup(parts.board.on_screen(at));
  });
}

}  // namespace terrain
