#include "app/window/menus/menus.h"

#include <QObject>
#include <algorithm>

#include "app/render/paint/paths.h"
#include "app/window/kit/menu_items.h"
#include "core/play/picker_options.h"

namespace terrain {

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
    const QString title =
        QObject::tr("%1 at %2").arg(to_qt(crossing.name), to_qt(board.grid.name_of(board.square_at(crossing.centre))));
    fill_crossing_menu(*menu.addMenu(title), session, crossing.key);
  }
  if (menu.isEmpty()) menu.addAction(QObject::tr("This board has none"))->setEnabled(false);
}

}  // namespace terrain
