#include "app/window/panels/side/parts.h"

#include <QPainter>

#include "app/render/cards_and_dice/cards_and_dice.h"
#include "app/window/panels/side/offer_button.h"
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
    add_command(menu, tr("Captured by %1").arg(without_mnemonic(to_qt(battle.fleets[fleet]))), {},
                [&session, ship, fleet] { session.perform(CaptureShip{ship, fleet}, Motion::Instant); })
        ->setVisible(fleet != battle.ships.at(ship).fleet);
  }
  menu.addSeparator();
  for (const StepKey& key : battle.ships.at(ship).hits) {
    const Hit hit = hit_of(session.plan(), key);
    add_command(menu, tr("Repair: %1, %2").arg(to_qt(hit.area), to_qt(hit.card)), {},
                [&session, key] { session.perform(RepairHit{key}, Motion::Instant); });
  }
}

class ShipRecord : public QWidget {
 public:
  ShipRecord(Session& session, std::size_t index, QWidget* parent) : QWidget(parent), index_(index) {
    on_click(name_, [this, &session] {
      session.perform(AimAt{index_}, Motion::Instant);
      refresh(session.plan());
    });
    const auto crew_button = [&](const QString& text, int points) {
      return Stretched{on_click(new_button(text, detail_, "tiny"), [&session, index, points] {
        session.perform(CrossOffCrew{index, points}, Motion::Instant);
      })};
    };
    QBoxLayout* crew = new_row({crew_button(tr("Cross off crew"), 1), crew_button(tr("Give back"), -1)});
    QPushButton* more = new_button(tr("More ▾"), detail_, "tiny");
    fill_on_opening(*more, [&session, index](QMenu& menu) { fill_ship_menu(menu, session, index); });
    crew->addWidget(more);
    new_column({stars_, struck_, damage_, crew}, detail_)
        ->setContentsMargins(ems(*parent, 0.6), 0, 0, ems(*parent, 0.3));
    packed(new_column({name_, detail_}, this), 3);
  }

  /// It hides while the battle has no ship at its index.
  void refresh(const Plan& plan) {
    setVisible(index_ < plan.battle.ships.size());
    if (isHidden()) return;
    const Ship& ship = plan.battle.ships[index_];
    const bool is_target = index_ == plan.battle.target;
    Offer offer;
    offer.label = ship.name + " · " + crew_text(ship) + " · " + plan.battle.fleets.at(ship.fleet);
    offer.detail = tr("Draw damage cards against this ship").toStdString();
    name_->show_offer(offer, nullptr, is_target);
    detail_->setVisible(is_target);
    if (!is_target) return;
    struck_->setVisible(ship.has_struck());
    const QStringList lines = to_qt(damage_lines(plan, ship));
    damage_->setText(lines.isEmpty() ? tr("No damage yet.") : lines.join('\n'));
    stars_->setPixmap(stars_picture(ship, *parentWidget()));
  }

 private:
  std::size_t index_;
  OfferButton* name_ = new OfferButton(this);
  QWidget* detail_ = new QWidget(this);
  QLabel* stars_ = new QLabel(detail_);
  QLabel* damage_ = new_label("note", detail_);
  QLabel* struck_ =
      new_label("warning", detail_, tr("It has struck its colours. Click another ship to draw against that."));
};

}  // namespace

QWidget* new_ship_list(WindowParts& parts, QWidget* parent) {
  auto* list = new QWidget(parent);
  QBoxLayout* column = packed(new_column({}, list), 3);
  follow(parts.animator, &Animator::frame, *list, [=, &parts, records = std::vector<ShipRecord*>()]() mutable {
    const Plan& plan = known_in(parts.animator).plan;
    while (records.size() < plan.battle.ships.size())
      column->addWidget(records.emplace_back(new ShipRecord(parts.session, records.size(), list)));
    for (ShipRecord* record : records) record->refresh(plan);
  });
  return list;
}

}  // namespace terrain
