#include "app/window/dialogs/fleets/fleets_dialog.h"

#include "app/window/kit/fields.h"
#include "app/window/kit/form_dialog.h"
#include "core/base/errors.h"

namespace terrain {
namespace {

class FleetsDialog : public FormDialog {
 public:
  FleetsDialog(const Battle& battle, QWidget& window) : FormDialog(tr("Fleets and ships"), &window), old_(battle) {
    recover_as("fleets");
    QBoxLayout* phases = new_row({});
    for (const std::string& name : battle.phases)
      phases->addWidget(phases_.emplace_back(new_name(name, tr("Turn card"), this)));
    for (std::size_t fleet = 0; fleet < battle.fleets.size(); ++fleet) {
      add_fleet(battle.fleets[fleet]);
      for (const Ship& ship : battle.ships) {
        if (ship.fleet == fleet) add_ship(fleet, ship, &ship);
      }
    }
    QScrollArea* scrolled = new_scroller(page_);
    QPushButton* another = new_field_tool(tr("Add a &fleet"), this, [this] {
      if (fleets_.size() < kMostFleets) add_fleet(tr("Fleet %1").arg(fleets_.size() + 1).toStdString());
    });
    new_column({scrolled, new_label("strong", this, tr("Each fleet’s three turn cards, as your rule book names them")),
                phases, new_row({another, Stretched{new_buttons()}})},
               this);
    check = [this] {
      if (result_so_far().fleets.empty()) throw ChoiceError(tr("A battle needs a fleet.").toStdString());
      for (QLineEdit* name : findChildren<QLineEdit*>("name")) {
        if (name->isVisibleTo(this) && name->text().trimmed().isEmpty())
          throw ChoiceError(tr("A %1 has no name.").arg(name->accessibleName().toLower()).toStdString());
      }
    };
    fit_dialog(*this, window, 46, 34);
    fleets_.front().name->setFocus();
    fleets_.front().name->selectAll();
  }

  [[nodiscard]] Battle result_so_far() const {
    Battle battle = old_;
    battle.fleets.clear();
    battle.ships.clear();
    battle.target = 0;
    std::ranges::transform(phases_, battle.phases.begin(), text_of);
    for (const FleetRows& fleet : fleets_) {
      if (fleet.all->isHidden()) continue;
      for (const ShipRow& row : fleet.ships) {
        if (row.name->parentWidget()->isHidden()) continue;
        if (row.was != nullptr && static_cast<std::size_t>(row.was - old_.ships.data()) == old_.target)
          battle.target = battle.ships.size();
        Ship& ship = battle.ships.emplace_back(row.was != nullptr ? *row.was : Ship());
        ship.name = text_of(row.name);
        ship.fleet = battle.fleets.size();
        ship.stars = row.stars->value();
      }
      battle.fleets.push_back(text_of(fleet.name));
    }
    return battle;
  }

 private:
  struct ShipRow {
    QLineEdit* name;
    QSpinBox* stars;
    /// Null for a new one.
    const Ship* was;
  };
  struct FleetRows {
    QWidget* all;
    QLineEdit* name;
    std::vector<ShipRow> ships;
  };

  static std::string text_of(const QLineEdit* field) { return field->text().trimmed().toStdString(); }

  static QLineEdit* new_name(const std::string& name, const QString& of_what, QWidget* parent) {
    return with_name(new_name_field(name, "", parent), "name", of_what);
  }

  void add_fleet(const std::string& name) {
    auto* all = new QWidget(page_);
    const std::size_t fleet = fleets_.size();
    fleets_.push_back({all, new_name(name, tr("Fleet"), all), {}});
    QPushButton* another = new_field_tool(tr("Add a ship"), all, [this, fleet] {
      const std::size_t ships = result_so_far().ships.size();
      if (ships >= kMostShips) return;
      Ship ship;
      ship.name = tr("Ship %1").arg(ships + 1).toStdString();
      add_ship(fleet, ship, nullptr);
      fleets_[fleet].ships.back().name->setFocus();
      fleets_[fleet].ships.back().name->selectAll();
    });
    new_column({new_row({new QLabel(tr("Fleet"), all), Stretched{fleets_.back().name}, another,
                         new_field_tool(tr("Remove"), all, [all] { all->hide(); })})},
               all)
        ->setContentsMargins(0, 0, 0, ems(*this, 0.8));
    list_->insertWidget(list_->count() - 1, all);
  }

  void add_ship(std::size_t fleet, const Ship& ship, const Ship* was) {
    auto* row = new QWidget(fleets_[fleet].all);
    const ShipRow& fields = fleets_[fleet].ships.emplace_back(
        ShipRow{new_name(ship.name, tr("Ship"), row),
                with_name(new_number(1, kMostStars, ship.stars, row), "", tr("Crew stars")), was});
    new_row({ems(*this, 3), new QLabel(tr("Ship"), row), Stretched{fields.name}, new QLabel(tr("Crew stars"), row),
             fields.stars, new_field_tool(tr("Remove"), row, [row] { row->hide(); })},
            row)
        ->setContentsMargins({});
    fleets_[fleet].all->layout()->addWidget(row);
    row->show();
  }

  const Battle& old_;
  QWidget* page_ = new QWidget(this);
  QBoxLayout* list_ = new_column({Stretched{}}, page_);
  std::vector<QLineEdit*> phases_;
  std::vector<FleetRows> fleets_;
};

}  // namespace

std::optional<Battle> ask_for_fleets(const Battle& battle, QWidget& window) {
  FleetsDialog dialog(battle, window);
  return dialog.exec() == QDialog::Accepted ? std::optional(dialog.result_so_far()) : std::nullopt;
}

}  // namespace terrain
