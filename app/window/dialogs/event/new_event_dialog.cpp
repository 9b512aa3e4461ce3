#include "app/window/dialogs/event/new_event_dialog.h"

#include <QFormLayout>
#include <QPushButton>
#include <utility>

#include "app/render/paint/paths.h"
#include "app/window/kit/layouts.h"
#include "app/window/kit/theme.h"
#include "core/base/limits.h"
#include "core/base/text.h"

namespace terrain {

NewEventDialog::NewEventDialog(std::function<Event()> usual, const std::function<void()>& edit_collection,
                               QWidget& window)
    : FormDialog(tr("A new event"), &window),
      usual_(std::move(usual)),
      name_(new QLineEdit(this)),
      tables_(new QSpinBox(this)),
      terrain_(new_label("", this)),
      alike_(new QCheckBox(tr("&Alike: the same mix of terrain on every table"), this)),
      symmetric_(new QCheckBox(tr("&Symmetric: each half is the other, turned round"), this)) {
  constexpr int kUsualTables = 8;
  const Plan blank = new_plan(usual_().settings, 0);
  name_->setObjectName("name");
  name_->setMaxLength(static_cast<int>(limits::kNameLength));
  name_->setPlaceholderText(tr("Club night"));
  tables_->setObjectName("tables");
  tables_->setRange(1, limits::kEventTables);
  tables_->setValue(kUsualTables);
  terrain_->setObjectName("terrain");
  symmetric_->setChecked(blank.board.is_symmetric);
  QPushButton* choose = new_button(tr("&Choose…"), this);
  choose->setAutoDefault(false);
  connect(choose, &QPushButton::clicked, this, [this, edit_collection] {
    edit_collection();
    show_settings();
  });
  QDialogButtonBox* buttons = new_buttons(QDialogButtonBox::Cancel);
  QPushButton* make = new_button(tr("&Make the tables"), this, "primary");
  buttons->addButton(make, QDialogButtonBox::AcceptRole);
  make->setDefault(true);

  auto* form = new QFormLayout(this);
  form->setSpacing(ems(window, 0.8));
  form->addRow(
      new_label("quiet", this,
                tr("The tables will all differ and be even. They are for %1 on %2, with the options of the open board.")
                    .arg(to_qt(blank.info().name), to_qt(blank.board.unit.exact_text(blank.chosen_table())))));
  form->addRow(tr("&Name"), name_);
  form->addRow(tr("&Tables"), tables_);
  form->addRow(tr("Terrain"), new_row({Stretched{.widget = terrain_, .is_centred = true}, choose}));
  form->addRow(tr("For a tournament"), alike_);
  form->addRow("", symmetric_);
  form->addRow(buttons);
  setMinimumWidth(ems(window, 40));
  check = [this] { new_plan(planned().settings, 0); };
  show_settings();
}

void NewEventDialog::show_settings() {
  const Event event = usual_();
  int pieces = 0;
  for (const OwnedPiece& row : event.settings.rule_set->rules.collection->pieces) pieces += row.count;
  terrain_->setText(event.cupboard() ? tr("They share the %1 of %2.")
                                           .arg(to_qt(counted(static_cast<std::size_t>(pieces), "piece")),
                                                to_qt(event.collection_name))
                                     : tr("Any piece, with no collection to share."));
}

Event NewEventDialog::planned() const {
  Event event = usual_();
  event.name = name_->text().simplified().toStdString();
  event.is_alike = alike_->isChecked();
  event.settings.options[std::string(kSymmetric)] = symmetric_->isChecked() ? "yes" : "no";
  return event;
}

}  // namespace terrain
