#include "app/window/menus/route_commands.h"

#include <QObject>
#include <algorithm>
#include "app/render/paint/paths.h"
#include "app/window/kit/keys.h"
#include "app/window/kit/menu_items.h"
#include "app/window/menus/menus.h"
#include "core/analysis/balance/additions.h"
#include "core/placement/routes_and_shore/route_shaping.h"
#include "core/play/edits/choices_by_hand.h"
#include "core/rule_sets/registry.h"
#include "core/rules/catalogue.h"

namespace terrain {

RouteCommands::RouteCommands(Session& session, BoardView& board, QMenu& menu, QList<QAction*> shared)
    : session_(session), board_(board), shared_(std::move(shared)) {
  for (const Shared<RouteKind>& kind : route_kinds()) {
    const auto draws_it = [&kind](const Shared<RuleSet>& each) {
      return std::ranges::count(each->info.drawn_routes, kind->id) > 0;
    };
    if (std::ranges::none_of(rule_sets(), draws_it)) continue;
    adding_[kind->id] = add_command(menu, to_qt(kind->command_name), {}, [this, kind] { add_route(kind->id); });
  }

  add_bend = add_command(menu, tr("Add a &bend"), {Qt::Key_B}, [this] { add_bend_at(place_for_bend()); });
  remove = add_command(menu, tr("Remove the &whole branch"), remove_keys(Qt::ShiftModifier),
                       [this] { session_.perform(RemoveRoute{board_.selection().route()->id}); });
  connect(&board.requests(), &BoardRequests::menu_asked, this, [this](BoardMenu asked, Point at) {
    if (asked == BoardMenu::Route) pop_up(board_.on_screen(at));
  });
  connect(&board.selection(), &SelectionModel::changed, this, &RouteCommands::refresh);
  connect(&session, &Session::changed, this, &RouteCommands::refresh);
  refresh();
}

void RouteCommands::add_route(const std::string& kind) {
  const Id id = session_.plan().board.unused_id();
  session_.perform(AddRoute{kind, board_.selection().last_place()});
  if (session_.plan().board.find_route(id) != nullptr) board_.selection().select(RouteBend{id, 0});
}

Point RouteCommands::place_for_bend() const {
  const Route& route = *board_.selection().route();
  const Polyline bends = bends_of(route);
  const std::size_t first = std::min(nearest_bend(route, board_.selection().bend()), bends.size() - 2);
  return between(bends[first], bends[first + 1], 0.5);
}

void RouteCommands::add_bend_at(Point at) {
  const Id id = board_.selection().route()->id;
  session_.perform(AddBend{id, at}, Motion::Instant);
  const Route& route = *session_.plan().board.find_route(id);
  board_.selection().select(RouteBend{id, nearest_bend(route, nearest_on_line(*route.points, at))});
}

void RouteCommands::pop_up(const QPoint& where) {
  const Route route = *board_.selection().route();
  QMenu& menu = new_pop_up(board_);
  if (std::ranges::count(session_.plan().info().routes, route.kind->id) > 0)
    fill_route_menu(menu, session_, route.kind->id);
  menu.addSeparator();
  const Point place = board_.selection().last_place();
  if (distance(place, board_.selection().bend()) < route.width / 2) {
    add_command(menu, tr("Remove this &bend"), {}, [this, id = route.id, place] {
      session_.perform(RemoveBend{id, place}, Motion::Instant);
    })->setEnabled(bends_of(route).size() > 2);
  } else {
    add_command(menu, tr("Add a &bend here"), {}, [this, place] { add_bend_at(place); });
  }
  if (const std::vector<std::pair<AddCrossing, std::string>> offers = crossings_to_add(session_.plan(), place);
      route.is(kRiver) && !offers.empty()) {
    QMenu* crossings = menu.addMenu(tr("Add a &crossing here"));
    for (const auto& [action, label] : offers)
      add_command(*crossings, to_qt(label), {}, [this, add = action] { session_.perform(add); });
  }
  menu.addAction(remove);
  menu.addActions(shared_);
  menu.popup(where);
}

void RouteCommands::refresh() {
  for (const auto& [kind, action] : adding_)
    action->setEnabled(std::ranges::count(session_.plan().info().drawn_routes, kind) > 0);
  for (QAction* action : {add_bend, remove}) action->setEnabled(board_.selection().route() != nullptr);
}

void fill_route_menu(QMenu& menu, Session& session, const std::string& kind) {
  const Plan& plan = session.plan();
  const std::string current(plan.fact(kind));
  const auto lay = [&session, kind](const std::string& shape) { session.perform(LayRoute{kind, shape}); };
  add_command(menu, QObject::tr("&Another way"), {}, [lay] {
    lay("");
  })->setEnabled(plan.board.has_route(kind) && current != kDrawn);
  menu.addSeparator();
  const auto add_shape = [&](const QString& label, const std::string& shape) {
    add_choice(menu, label, shape == current, [lay, shape, current] {
      if (shape != current) lay(shape);
    });
  };
  for (const Choice& choice : route_shapes(plan, kind)) add_shape(to_qt(choice.label), choice.id);
}

void fill_crossing_menu(QMenu& menu, Session& session, const StepKey& key) {
  const std::vector<Crossing>& crossings = session.plan().board.crossings;
  const auto crossing = std::ranges::find(crossings, key, &Crossing::key);
  if (crossing == crossings.end()) return;
  for (const Choice& choice : crossing_choices(session.plan(), *crossing)) {
    add_choice(menu, to_qt(choice.label), choice.id == crossing->kind,
               [&session, key, kind = choice.id] { session.perform(ChangeCrossing{key, kind}); });
  }
}

void fill_crossings_menu(QMenu& menu, Session& session) {
  const Board& board = session.plan().board;
  for (const Crossing& crossing : board.crossings) {
    const QString title = to_qt(crossing.name + " " +
                                (board.grid.exists() ? "at " + board.grid.name_of(board.square_at(crossing.centre))
                                                     : place_words(crossing.centre, board)));
    fill_crossing_menu(*menu.addMenu(title), session, crossing.key);
  }
  if (menu.isEmpty()) menu.addAction(QObject::tr("This board has none"))->setEnabled(false);
}

}  // namespace terrain
