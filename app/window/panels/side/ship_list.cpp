#include "app/window/panels/side/ship_list.h"

#include <QMenu>
#include <QPainter>

#include "app/render/cards_and_dice/cards_and_dice.h"
#include "app/render/paint/paths.h"
#include "app/window/kit/layouts.h"
#include "app/window/kit/menu_items.h"
#include "app/window/kit/theme.h"
#include "core/analysis/ship_records.h"

namespace terrain {
namespace {

QPixmap stars_picture(const Ship& ship, const QWidget& widget) {
  const double size = em(widget) * std::min(2.3, 20.0 / ship.stars);
  QPixmap picture((QSizeF(size * ship.stars, size * 1.1) * widget.devicePixelRatioF()).toSize());
  picture.setDevicePixelRatio(widget.devicePixelRatioF());
  picture.fill(Qt::transparent);
  QPainter painter(&picture);
  painter.setRenderHint(QPainter::Antialiasing);
  paint_crew(painter, ship, {0, size * 0.55}, size, current_theme().text);
  return picture;
}

void fill_ship_menu(QMenu& menu, Session& session, std::size_t ship) {
  const Battle& battle = session.plan().battle;
  for (std::size_t fleet = 0; fleet < battle.fleets.size(); ++fleet) {
    add_command(menu, QObject::tr("Captured by %1").arg(without_mnemonic(to_qt(battle.fleets[fleet]))), {},
                [&session, ship, fleet] { session.perform(CaptureShip{ship, fleet}, Motion::Instant); })
        ->setVisible(fleet != battle.ships.at(ship).fleet);
  }
  menu.addSeparator();
  for (const StepKey& key : battle.ships.at(ship).hits) {
    const Hit hit = hit_of(session.plan(), key);
    add_command(menu, QObject::tr("Repair: %1, %2").arg(to_qt(hit.area), to_qt(hit.card)), {},
                [&session, key] { session.perform(RepairHit{key}, Motion::Instant); });
  }
}

}  // namespace

ShipList::ShipList(Session& session, QWidget* parent) : QWidget(parent), session_(session) {
  QBoxLayout* column = new_column({}, this);
  column->setContentsMargins({});
  column->setSpacing(3);
}

void ShipList::add_row() {
  const std::size_t ship = rows_.size();
  auto* all = new QWidget(this);
  auto* detail = new QWidget(all);
  const Row& row = rows_.emplace_back(
      Row{all, new OfferButton(all), detail, new QLabel(detail), new_label("note", detail),
          new_label("warning", detail, tr("It has struck its colours. Click another ship to draw against that."))});

  connect(row.name, &QPushButton::clicked, this, [this, ship] {
    session_.perform(AimAt{ship}, Motion::Instant);
    show_ships(session_.plan());
  });
  QBoxLayout* crew = new_row({});
  for (const int points : {1, -1}) {
    QPushButton* button = new_button(points > 0 ? tr("Cross off crew") : tr("Give back"), detail, "tiny");
    connect(button, &QPushButton::clicked, this,
            [this, ship, points] { session_.perform(CrossOffCrew{ship, points}, Motion::Instant); });
    crew->addWidget(button, 1);
  }
  QPushButton* more = new_button(tr("More ▾"), detail, "tiny");
  fill_on_opening(*more, [this, ship](QMenu& menu) { fill_ship_menu(menu, session_, ship); });
  crew->addWidget(more);
  new_column({row.stars, row.struck, row.damage, crew}, detail)
      ->setContentsMargins(ems(*this, 0.6), 0, 0, ems(*this, 0.3));
  new_column({row.name, detail}, all)->setContentsMargins({});
  all->layout()->setSpacing(3);
  layout()->addWidget(all);
}

void ShipList::show_ships(const Plan& plan) {
  const Battle& battle = plan.battle;
  while (rows_.size() < battle.ships.size()) add_row();
  for (std::size_t index = 0; index < rows_.size(); ++index) {
    const Row& row = rows_[index];
    row.all->setVisible(index < battle.ships.size());
    if (index >= battle.ships.size()) continue;
    const Ship& ship = battle.ships[index];
    const bool is_target = index == battle.target;
    Offer offer;
    offer.label = ship.name + " · " + crew_text(ship) + " · " + battle.fleets.at(ship.fleet);
    offer.detail = tr("Draw damage cards against this ship").toStdString();
    row.name->show_offer(offer, nullptr, is_target);
    row.detail->setVisible(is_target);
    if (!is_target) continue;
    row.struck->setVisible(ship.has_struck());
    QStringList lines;
    for (const std::string& line : damage_lines(plan, ship)) lines << to_qt(line);
    row.damage->setText(lines.isEmpty() ? tr("No damage yet.") : lines.join('\n'));
    row.stars->setPixmap(stars_picture(ship, *this));
  }
}

}  // namespace terrain
