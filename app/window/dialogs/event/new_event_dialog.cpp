#include "app/window/dialogs/event/new_event_dialog.h"

#include <QFormLayout>
#include <QPushButton>
#include <utility>

#include "app/render/paint/paths.h"
#include "app/window/kit/layouts.h"
#include "app/window/kit/theme.h"
#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/io/collection_sheet/collection_sheet.h"

namespace terrain {

NewEventDialog::NewEventDialog(Event usual, CollectionChooser choose, QWidget& window)
    : FormDialog(tr("A new event"), &window),
      event_(std::move(usual)),
      choose_(std::move(choose)),
      name_(new QLineEdit(this)),
      tables_(new QSpinBox(this)),
      terrain_(new_label("", this)),
      alike_(new QCheckBox(tr("&Alike: the same mix of terrain on every table"), this)),
      symmetric_(new QCheckBox(tr("&Symmetric: each half is the other, turned round"), this)) {
  constexpr int kUsualTables = 8;
  const Plan blank = new_plan(event_.settings, 0);
  name_->setObjectName("name");
  name_->setMaxLength(static_cast<int>(limits::kNameLength));
  name_->setPlaceholderText(tr("Club night"));
  tables_->setObjectName("tables");
  tables_->setRange(1, limits::kEventTables);
  tables_->setValue(kUsualTables);
  terrain_->setObjectName("terrain");
  symmetric_->setChecked(blank.board.is_symmetric);
  QPushButton* chooser = new_button(tr("&Choose…"), this);
  chooser->setAutoDefault(false);
  connect(chooser, &QPushButton::clicked, this, &NewEventDialog::choose_collection);
  QDialogButtonBox* buttons = new_buttons(QDialogButtonBox::Cancel);
  QPushButton* make = new_button(tr("&Make the tables"), this, "primary");
  buttons->addButton(make, QDialogButtonBox::AcceptRole);
  make->setDefault(true);

  auto* form = new QFormLayout(this);
  form->setSpacing(ems(window, 0.8));
  form->addRow(
      new_label("quiet", this,
                tr("The tables will all differ and be even. They are for %1 on %2, with the options of the open board.")
                    .arg(to_qt(blank.info().name), to_qt(blank.table_text()))));
  form->addRow(tr("&Name"), name_);
  form->addRow(tr("&Tables"), tables_);
  form->addRow(tr("Terrain"), new_row({Stretched{.widget = terrain_, .is_centred = true}, chooser}));
  form->addRow(tr("For a tournament"), alike_);
  form->addRow("", symmetric_);
  form->addRow(buttons);
  setMinimumWidth(ems(window, 40));
  check = [this] { new_plan(planned().settings, 0); };
  recover_as("new-event");
  extra_state = [this] {
    return event_.collection() ? QStringList{to_qt(event_.collection_name), to_qt(collection_csv(*event_.collection()))}
                               : QStringList();
  };
  restore_extra_state = [this](const QVariant& collection) { restore_collection(collection.toStringList()); };
  show_settings();
}

void NewEventDialog::choose_collection() {
  choose_(event_);
  show_settings();
}

void NewEventDialog::restore_collection(const QStringList& name_and_csv) {
  try {
    const Shared<RuleSet> rule_set = event_.settings.rule_set;
    event_.settings.rule_set = customised(
        *rule_set, rule_set->house_rules,
        name_and_csv.isEmpty()
            ? std::nullopt
            : std::optional(read_saved_collection(name_and_csv.value(1).toStdString(), default_rule_set()->rules)));
    event_.collection_name = name_and_csv.value(0).toStdString();
  } catch (const UserError& error) {
    show_warning(*this, QString::fromUtf8(error.what()));
  }
  show_settings();
}

void NewEventDialog::show_settings() {
  int pieces = 0;
  for (const CollectionRow& row : event_.settings.rule_set->rules.collection->pieces) pieces += row.count;
  terrain_->setText(event_.collection() ? tr("They share the %1 of %2.")
                                              .arg(to_qt(counted(static_cast<std::size_t>(pieces), "piece")),
                                                   to_qt(event_.collection_name))
                                        : tr("Any piece, with no collection to share."));
}

Event NewEventDialog::planned() const {
  Event event = event_;
  event.name = name_->text().simplified().toStdString();
  event.is_alike = alike_->isChecked();
  event.settings.options[std::string(kSymmetric)] = symmetric_->isChecked() ? "yes" : "no";
  return event;
}

}  // namespace terrain
