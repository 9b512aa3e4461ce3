#include "app/window/menus/menus.h"

#include "app/window/kit/keys.h"
#include "core/analysis/balance/additions.h"
#include "core/base/find.h"
#include "core/placement/routes_and_shore/route_shaping.h"
#include "core/play/edits/choices_by_hand.h"
#include "core/rules/catalogue.h"

namespace terrain {
namespace {

/// Halfway from the selected bend to the next.
Point place_for_bend(const SelectionModel& selection) {
  const Polyline bends = bends_of(*selection.route());
  const std::size_t first = std::min(nearest_bend(*selection.route(), selection.bend()), bends.size() - 2);
  return between(bends[first], bends[first + 1], 0.5);
}

void add_bend_at(WindowParts& parts, Point at) {
  const Id id = parts.selection.route()->id;
  parts.session.perform(AddBend{id, at}, Motion::Instant);
  const Route& route = *parts.plan().board.find_route(id);
  parts.selection.select(RouteBend{id, nearest_bend(route, nearest_on_line(*route.points, at))});
}

void fill_crossings_menu(QMenu& menu, Session& session) {
  const Board& board = session.plan().board;
  for (const Crossing& crossing : board.crossings) {
    const std::string place = board.grid.exists() ? "at " + board.grid.name_of(board.square_at(crossing.centre))
                                                  : place_words(crossing.centre, board);
    fill_crossing_menu(*menu.addMenu(to_qt(crossing.name + " " + place)), session, crossing);
  }
  if (menu.isEmpty()) menu.addAction(tr("This board has none"))->setEnabled(false);
}

}  // namespace

void add_route_commands(QMenu& menu, WindowParts& parts) {
  for (const Shared<RouteKind>& kind : route_kinds()) {
    const auto fill = [&parts, kind](QMenu& shapes) { fill_route_menu(shapes, parts.session, kind->id); };
    add_menu(menu, to_qt(kind->menu_name), fill,
             [&parts, kind] { return is_among(kind->id, parts.plan().info().routes); });
  }
  add_menu(menu, tr("Cr&ossings"), [&](QMenu& crossings) { fill_crossings_menu(crossings, parts.session); });
  const CommandTest has_route = [&] { return parts.selection.route() != nullptr; };
  const auto bend = [&] { add_bend_at(parts, place_for_bend(parts.selection)); };
  const auto remove = [&] { parts.session.perform(RemoveRoute{parts.selection.route()->id}); };
  parts.commands.add_bend = add_command(menu, tr("Add a &bend"), {Qt::Key_B}, bend, {has_route});
  parts.commands.remove_route =
      add_command(menu, tr("Remove the &whole branch"), remove_keys(Qt::ShiftModifier), remove, {has_route});
}

void fill_route_pop_up(QMenu& menu, WindowParts& parts) {
  const Route& route = *parts.selection.route();
  const Point place = parts.selection.last_place();
  if (is_among(route.kind->id, parts.plan().info().routes)) fill_route_menu(menu, parts.session, route.kind->id);
  menu.addSeparator();
  if (distance(place, parts.selection.bend()) < route.width / 2) {
    add_command(menu, tr("Remove this &bend"), {},
                parts.session.performer(RemoveBend{route.id, place}, Motion::Instant))
        ->setEnabled(bends_of(route).size() > 2);
  } else {
    add_command(menu, tr("Add a &bend here"), {}, [&parts, place] { add_bend_at(parts, place); });
  }
  if (const std::vector<std::pair<AddCrossing, std::string>> offers = crossings_to_add(parts.plan(), place);
      route.is(kRiver) && !offers.empty()) {
    QMenu* crossings = menu.addMenu(tr("Add a &crossing here"));
    for (const auto& [action, label] : offers)
      add_command(*crossings, to_qt(label), {}, parts.session.performer(action));
  }
  menu.addActions({parts.commands.remove_route, parts.commands.lock});
}

void fill_route_menu(QMenu& menu, Session& session, const std::string& kind) {
  const Plan& plan = session.plan();
  const std::string current(plan.fact(kind));
  add_command(menu, tr("&Another way"), {}, session.performer(LayRoute{kind, ""}))
      ->setEnabled(plan.board.has_route(kind) && current != kDrawn);
  menu.addSeparator();
  for (const Choice& shape : route_shapes(plan, kind)) {
    add_choice(menu, to_qt(shape.label), shape.id == current, [&session, kind, shape, current] {
      if (shape.id != current) session.perform(LayRoute{kind, shape.id});
    });
  }
}

void fill_crossing_menu(QMenu& menu, Session& session, const Crossing& crossing) {
  for (const Choice& kind : crossing_choices(session.plan(), crossing))
    add_choice(menu, to_qt(kind.label), kind.id == crossing.kind,
               session.performer(ChangeCrossing{crossing.key, kind.id}));
}

}  // namespace terrain
