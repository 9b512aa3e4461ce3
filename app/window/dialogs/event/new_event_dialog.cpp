#include "app/window/dialogs/event/new_event_dialog.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QTimer>

#include "app/window/kit/fields.h"
#include "app/window/kit/form_dialog.h"
#include "app/window/kit/unsaved_text.h"
#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/io/collection_sheet/collection_sheet.h"

namespace terrain {
namespace {

constexpr int kUsualTables = 8;

class NewEventDialog : public FormDialog {
 public:
  NewEventDialog(Event usual, std::function<void(Event&)> choose, QWidget& window)
      : FormDialog(tr("A new event"), &window), event_(std::move(usual)), choose_(std::move(choose)) {
    const Plan blank = new_plan(event_.settings, 0);
    symmetric_->setChecked(blank.board.is_symmetric);
    QPushButton* chooser = new_tool(tr("&Choose…"), this, [this] { choose_collection(); });
    QDialogButtonBox* buttons = new_buttons(QDialogButtonBox::Cancel);
    add_primary_button(*buttons, tr("&Make the tables"));

    auto* form = new QFormLayout(this);
    form->setSpacing(ems(window, 0.8));
    form->addRow(new_label(
        "quiet", this,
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
      return event_.collection()
                 ? QStringList{to_qt(event_.collection_name), to_qt(collection_csv(*event_.collection()))}
                 : QStringList();
    };
    restore_extra_state = [this](const QVariant& collection) { restore_collection(collection.toStringList()); };
    show_settings();
    if (UnsavedText::of(window).is_waiting("new-event-collection"))
      QTimer::singleShot(0, this, [this] { choose_collection(); });
  }

  [[nodiscard]] Event planned() const {
    Event event = event_;
    event.name = name_->text().simplified().toStdString();
    event.is_alike = alike_->isChecked();
    event.settings.options[std::string(kSymmetric)] = symmetric_->isChecked() ? "yes" : "no";
    return event;
  }
  [[nodiscard]] int tables() const { return tables_->value(); }

 private:
  void choose_collection() {
    choose_(event_);
    show_settings();
  }

  void restore_collection(const QStringList& name_and_csv) {
    try {
      std::optional<Collection> collection;
      if (!name_and_csv.isEmpty())
        collection = read_saved_collection(name_and_csv.value(1).toStdString(), default_rule_set()->rules);
      event_.settings = drawing_on(event_.settings, collection);
      event_.collection_name = name_and_csv.value(0).toStdString();
    } catch (const UserError& error) {
      show_warning(*this, QString::fromUtf8(error.what()));
    }
    show_settings();
  }

  void show_settings() {
    int pieces = 0;
    for (const CollectionRow& row : event_.settings.rule_set->rules.collection->pieces) pieces += row.count;
    terrain_->setText(event_.collection() ? tr("They share the %1 of %2.")
                                                .arg(to_qt(counted(static_cast<std::size_t>(pieces), "piece")),
                                                     to_qt(event_.collection_name))
                                          : tr("Any piece, with no collection to share."));
  }

  Event event_;
  std::function<void(Event&)> choose_;
  QLineEdit* name_ = with_name(new_name_field("", tr("Club night"), this), "name");
  QSpinBox* tables_ = with_name(new_number(1, limits::kEventTables, kUsualTables, this), "tables");
  QLabel* terrain_ = with_name(new_label("", this), "terrain");
  QCheckBox* alike_ = new QCheckBox(tr("&Alike: the same mix of terrain on every table"), this);
  QCheckBox* symmetric_ = new QCheckBox(tr("&Symmetric: each half is the other, turned round"), this);
};

}  // namespace

bool ask_for_event(Event usual, std::function<void(Event&)> choose, QWidget& window,
                   const std::function<bool(const Event&, int)>& take) {
  NewEventDialog dialog(std::move(usual), std::move(choose), window);
  return dialog.ask_until([&] { return take(dialog.planned(), dialog.tables()); }) == QDialog::Accepted;
}

}  // namespace terrain
