#include "app/window/menus/edit_commands.h"

#include <QApplication>
#include <QClipboard>
#include <QMimeData>

#include "app/window/dialogs/markers/marker_dialog.h"
#include "app/window/kit/menu_items.h"
#include "app/window/kit/wait_for.h"
#include "app/window/menus/menus.h"
#include "core/io/copied_text.h"
#include "core/io/plan_file/plan_file.h"
#include "core/play/as_shown.h"
#include "core/rules/catalogue.h"

namespace terrain {
EditCommands::EditCommands(Session& session, Editor& editor, Preferences& preferences, FileCommands& files,
                           BoardView& board, QMenu& menu)
    : session_(session), board_(board) {
  undo = add_command(menu, tr("&Undo"), {QKeySequence::Undo}, [this] { session_.undo(); });
  redo = add_command(menu, tr("&Redo"),
                     {QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_Z), QKeySequence(Qt::CTRL | Qt::Key_Y)},
                     [this] { session_.redo(); });
  menu.addSeparator();
  pieces = std::make_unique<PieceCommands>(session, editor, board, menu);
  routes_menu_ = menu.addMenu(tr("Roa&ds and rivers"));
  add_routes(*routes_menu_);
  coast_menu_ = menu.addMenu(tr("C&oast"));
  fill_on_opening(*coast_menu_, [this](QMenu& choices) { fill_coast_menu(choices, session_); });
  wind_menu_ = menu.addMenu(tr("W&ind from"));
  fill_on_opening(*wind_menu_, [this](QMenu& points) { fill_wind_menu(points, session_); });
  add_board_commands(*menu.addMenu(tr("&Whole board")));
  menu.addSeparator();
  fill_on_opening(*menu.addMenu(tr("&Table size")),
                  [this, &preferences](QMenu& sizes) { fill_table_menu(sizes, session_, preferences); });
  fill_on_opening(*menu.addMenu(tr("Optio&ns")), [this](QMenu& options) { fill_options_menu(options, session_); });
  menu.addSeparator();
  add_clipboard(*menu.addMenu(tr("&Copy and paste")), files);

  connect_board();
  connect(&session, &Session::changed, this, &EditCommands::refresh);
  refresh();
}

void EditCommands::add_clipboard(QMenu& menu, FileCommands& files) {
  // The plan goes beside the text, so that a paste straight from the clipboard keeps every edit.
  static const QString plan_type = "application/x-terrain-planner-plan";
  add_command(menu, tr("&Copy as text"), {QKeySequence::Copy}, [this, &files] {
    std::string saved;
    if (!files.dialogs.attempt([&] { saved = write_plan(as_shown(session_.plan())); })) return;
    auto* copied = new QMimeData;
    copied->setText(to_qt(copied_text(session_.plan())));
    copied->setData(plan_type, QByteArray::fromStdString(saved));
    QApplication::clipboard()->setMimeData(copied);
    emit done(tr("Copied the board as text"));
  });
  add_command(menu, tr("Copy as p&icture"), {QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_C)}, [this, &files] {
    const auto draw = [plan = session_.plan()](const Progress& /*progress*/) {
      return map_image(plan, {.ppi = everyday_ppi(plan)});
    };
    std::optional<QImage> picture;
    files.dialogs.attempt([&] { picture = wait_for_result(*board_.window(), tr("Drawing the map"), draw); });
    if (!picture) return;
    QApplication::clipboard()->setImage(*picture);
    emit done(tr("Copied the map as a picture"));
  });
  add_command(menu, tr("&Paste a board"), {QKeySequence::Paste}, [&files] {
    const QMimeData* copied = QApplication::clipboard()->mimeData();
    const QByteArray saved = copied != nullptr ? copied->data(plan_type) : QByteArray();
    files.paste(saved.isEmpty() ? QApplication::clipboard()->text() : QString::fromUtf8(saved));
  });
}

void EditCommands::add_routes(QMenu& menu) {
  for (const Shared<RouteKind>& kind : route_kinds()) {
    route_menus_[kind->id] = menu.addMenu(to_qt(kind->menu_name));
    fill_on_opening(*route_menus_[kind->id],
                    [this, kind](QMenu& shapes) { fill_route_menu(shapes, session_, kind->id); });
  }
  fill_on_opening(*menu.addMenu(tr("Cr&ossings")),
                  [this](QMenu& crossings) { fill_crossings_menu(crossings, session_); });
  routes = std::make_unique<RouteCommands>(session_, board_, *menu.addMenu(tr("&Draw")), QList{pieces->lock});
}

void EditCommands::add_board_commands(QMenu& menu) {
  add_command(menu, tr("&Zones and objectives…"), {Qt::Key_Z}, [this] { edit_markers(); });

  for (const std::pair<QString, Mirror>& way : {std::pair{tr("Mirror &left to right"), Mirror{true, false}},
                                                {tr("Mirror &top to bottom"), {false, true}},
                                                {tr("Turn &by 180°"), {true, true}}})
    add_command(menu, way.first, {},
                [this, mirror = way.second] { session_.perform(MirrorBoard{mirror}, Motion::Instant); });
  QMenu& halves = *menu.addMenu(tr("&Copy this half to the other"));
  for (const std::pair<QString, Half>& each : {std::pair{tr("The &top half"), Half::Top},
                                               {tr("The &bottom half"), Half::Bottom},
                                               {tr("The &left half"), Half::Left},
                                               {tr("The &right half"), Half::Right}})
    add_command(halves, each.first, {},
                [this, half = each.second] { session_.perform(CopyHalf{half}, Motion::Instant); });
}

void EditCommands::edit_markers() {
  if (const std::optional<SetMarkers> markers =
          ask_for_markers(session_.plan().board, board_.selection().last_place(), *board_.window()))
    session_.perform(*markers, Motion::Instant);
}

void EditCommands::connect_board() {
  connect(&board_.requests(), &BoardRequests::objective_menu_asked, this, [this](std::size_t objective, Point at) {
    SetMarkers without{session_.plan().board.zones, session_.plan().board.objectives};
    without.objectives.erase(without.objectives.begin() + static_cast<std::ptrdiff_t>(objective));
    QMenu& menu = new_pop_up(board_);
    add_command(menu, tr("&Zones and objectives…"), {}, [this] { edit_markers(); });
    add_command(menu, tr("R&emove this objective"), {},
                [this, without] { session_.perform(without, Motion::Instant); });
    menu.popup(board_.on_screen(at));
  });
  connect(&board_.requests(), &BoardRequests::zone_clicked, this, &EditCommands::edit_markers, Qt::QueuedConnection);
  connect(&board_.requests(), &BoardRequests::menu_asked, this, [this](BoardMenu asked, Point at) {
    if (asked == BoardMenu::Wind) wind_menu_->popup(board_.on_screen(at));
    if (asked != BoardMenu::Shore) return;
    QMenu& menu = new_pop_up(board_);
    fill_coast_menu(menu, session_);
    menu.popup(board_.on_screen(at));
  });
  connect(&board_.requests(), &BoardRequests::crossing_menu_asked, this, [this](const StepKey& key, Point at) {
    QMenu& menu = new_pop_up(board_);
    fill_crossing_menu(menu, session_, key);
    menu.popup(board_.on_screen(at));
  });
}

void EditCommands::refresh() {
  undo->setEnabled(session_.history().can_undo());
  redo->setEnabled(session_.history().can_redo());
  wind_menu_->menuAction()->setVisible(session_.plan().board.wind.has_value());
  coast_menu_->menuAction()->setVisible(session_.plan().board.coast.has_value());
  routes_menu_->menuAction()->setVisible(!session_.plan().info().drawn_routes.empty());
  for (const auto& [kind, menu] : route_menus_)
    menu->menuAction()->setVisible(std::ranges::count(session_.plan().info().routes, kind) > 0);
}

}  // namespace terrain
