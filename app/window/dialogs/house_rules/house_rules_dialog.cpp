#include "app/window/dialogs/house_rules/house_rules_dialog.h"

#include <QGridLayout>
#include "app/export/file_io.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/io/collection_sheet/collection_sheet.h"
#include "core/play/set_up/change_settings.h"
#include "core/rules/house_rules.h"
#include "core/rules/rule_file_error.h"

namespace terrain {
namespace {

void add_heading(QFormLayout& form, const QString& text) {
  QLabel* heading = new_label("strong", form.parentWidget(), text);
  heading->setContentsMargins(0, form.rowCount() > 0 ? 10 : 0, 0, 0);
  form.addRow(heading);
}

}  // namespace

HouseRulesDialog::HouseRulesDialog(const Plan& plan, const std::string& house_rules, bool is_plans, FileDialogs& files,
                                   QWidget& window)
    : FormDialog(is_plans ? tr("This board’s house rules") : tr("House rules"), &window),
      settings_(settings_of(plan)),
      published_(as_published(*plan.rule_set)),
      files_(files) {
  auto* presets = new QHBoxLayout;
  densities_ = {{Density::Sparse, new QRadioButton(tr("S&parse"), this)},
                {Density::Standard, new QRadioButton(tr("S&tandard"), this)},
                {Density::Dense, new QRadioButton(tr("&Dense"), this)}};
  for (const auto& [density, button] : densities_) {
    button->setAutoExclusive(false);
    button->setVisible(cards_ > 0);
    connect(button, &QRadioButton::clicked, this, [this, density] {
      rules_.decks[kMainDeck] = deck_of_density(published_->rules.deck(), cards_, density);
      fill();
    });
    presets->addWidget(button);
  }
  presets->addStretch();
  QDialogButtonBox* buttons = new_buttons();
  const auto add_button = [&](const QString& text, const std::function<void()>& perform) {
    return on_click(buttons->addButton(text, QDialogButtonBox::ResetRole), perform);
  };
  add_button(tr("As p&ublished"), [this] { take(published_->rules); });
  add_button(tr("&Open…"), [this] { open_file(); });
  const auto save = [this] {
    files_.ask_and_write(tr("Save the house rules"), "toml", tr("house-rules"), QByteArray::fromStdString(toml()));
  };
  needing_good_rules_ = {add_button(tr("&Save…"), save), buttons->button(QDialogButtonBox::Ok)};

  fields_->setWidgetResizable(true);
  auto* grid = new QGridLayout(this);
  grid->setHorizontalSpacing(ems(window, 1.4));
  if (is_plans) {
    grid->addWidget(
        new_plan_banner(tr("These rules belong to the open board. Your own are kept apart."), tr("Sho&w my rules")), 0,
        0, 1, 2);
  } else if (house_rules != plan.rule_set->house_rules) {
    QLabel* whose = new_label("", this, tr("These are your own rules, for new boards. The open board has others."));
    grid->addWidget(whose, 0, 0, 1, 2);
  }
  grid->addLayout(presets, 1, 0);
  grid->addWidget(fields_, 2, 0);
  grid->addWidget(chart_, 2, 1);
  grid->addWidget(buttons, 3, 0, 1, 2);
  grid->setColumnStretch(0, 1);
  take(customised(*plan.rule_set, house_rules, std::nullopt)->rules);
  has_changes = [this, first = toml()] { return toml() != first; };
  recover_as("house-rules", is_plans ? "board" : "own");
  extra_state = [this] { return to_qt(taken_); };
  restore_extra_state = [this](const QVariant& text) {
    files_.attempt([&] { take(customised(*published_, text.toString().toStdString(), std::nullopt)->rules); });
  };
  fit_dialog(*this, window, 62, 48);
}

std::string HouseRulesDialog::toml() const { return house_rules_toml(published_->info, published_->rules, rules_); }

void HouseRulesDialog::take(RuleTables rules) {
  rules_ = std::move(rules);
  if (cards_ > 0) rules_.decks[kMainDeck] = usual_deck(rules_.deck(), cards_);
  taken_ = toml();
  fill();
}

void HouseRulesDialog::fill() {
  auto* page = new QWidget;
  auto* form = new QFormLayout(page);
  // A widget is styled again whenever it changes its parent, so the page is put in its place while it is empty.
  fields_->setWidget(page);
  if (cards_ > 0) add_deck(*form);
  if (published_->info.has_points()) add_values(*form);
  for (const auto& [name, changeable] : published_->info.changeable_tables) add_table(*form, name, changeable);
  if (form->rowCount() == 0) add_heading(*form, tr("This rule set has no tables or points to change. See Options."));
  refresh();
}

void HouseRulesDialog::add_number(QFormLayout& form, const QString& name, QSpinBox* number,
                                  const std::function<void(int)>& take) {
  form.addRow(name, with_name(number, name));
  connect(number, &QSpinBox::valueChanged, this, take);
  connect(number, &QSpinBox::valueChanged, this, &HouseRulesDialog::refresh);
}

void HouseRulesDialog::add_deck(QFormLayout& form) {
  add_heading(form, tr("Cards for each half, %1 in all").arg(cards_));
  for (CardGroup& group : rules_.decks.at(kMainDeck).groups) {
    add_number(form, to_qt(group.name + ": " + lower_case(group.label)),
               new_number(0, cards_, static_cast<int>(group.cards.size()), this),
               [&group](int count) { group = with_count(group, count); });
  }
}

void HouseRulesDialog::add_values(QFormLayout& form) {
  add_heading(form, tr("The aim, and the values"));
  add_number(form, tr("Largest even gap"),
             new_number(0, limits::kLargestMaxGap, rules_.max_gap.value_or(kDefaultMaxGap), this), [this](int max_gap) {
               rules_.max_gap = max_gap == max_gap_under(*published_) ? published_->rules.max_gap : max_gap;
             });
  for (TerrainKind& kind : rules_.kinds) {
    if (kind.id == kScatter || (kind.loose && published_->info.grid.has_squares()) ||
        (!kind.marking && rules_.type(kind.types.front()).needs != Needs::Land))
      continue;
    add_number(form, to_qt(capitalised(kind.name)), new_number(-kLargestKindValue, kLargestKindValue, kind.value, this),
               [&kind](int value) { kind.value = value; });
  }
}

void HouseRulesDialog::add_table(QFormLayout& form, const std::string& name, const ChangeableTable& changeable) {
  constexpr std::size_t kMostFaces = 20;
  if (changeable.results.size() < 2 || (!changeable.takes_any_dice && parse_number(changeable.results.front().name)))
    return;
  if (rules_.decks.contains(changeable.id)) {
    add_heading(form, tr("%1, from a deck").arg(to_qt(kind_words(name))));
    for (CardGroup& group : rules_.decks.at(changeable.id).groups)
      add_row(form, to_qt(group.name), to_qt(name + "/" + group.key), changeable, group.result);
    return;
  }
  RollTable& table = rules_.roll_tables.at(changeable.id);
  add_heading(form, tr("%1, on %2").arg(to_qt(kind_words(name)), to_qt(table.dice.phrase())));
  std::vector<TableRow> faces;
  for (const int roll : table.dice.rolls()) faces.push_back({roll, roll, table.row_for(roll).result, ""});
  if (faces.size() <= kMostFaces) table.rows = faces;
  for (TableRow& row : table.rows) {
    const QString title = row.lowest == row.highest ? tr("Rolled %1").arg(row.lowest)
                                                    : tr("Rolled %1–%2").arg(row.lowest).arg(row.highest);
    add_row(form, title, to_qt(name) + "/" + QString::number(row.lowest), changeable, row.result);
  }
}

void HouseRulesDialog::add_row(QFormLayout& form, const QString& title, const QString& id,
                               const ChangeableTable& changeable, std::string& result) {
  QComboBox* list = with_name(new_list({}, 0, form.parentWidget()), id);
  list->setMinimumWidth(ems(*this, 6));
  for (const auto& [name, row] : changeable.results)
    list->addItem(to_qt(list->findText(to_qt(row.label)) < 0 ? row.label : capitalised(name)), to_qt(row.result));
  list->setCurrentIndex(list->findData(to_qt(result)));
  form.addRow(title, list);
  connect(list, &QComboBox::currentIndexChanged, this, [this, list, &result] {
    result = list->currentData().toString().toStdString();
    refresh();
  });
}

void HouseRulesDialog::refresh() {
  for (const auto& [density, button] : densities_)
    button->setChecked(cards_ > 0 &&
                       have_same_counts(rules_.deck(), deck_of_density(published_->rules.deck(), cards_, density)));
  bool is_good = false;
  try {
    settings_.rule_set = customised(*published_, toml(), std::nullopt);
    is_good = true;
    chart_->show_odds(odds_for(new_plan(settings_, 0)), rules_.max_gap.value_or(kDefaultMaxGap), "");
  } catch (const RuleFileError& error) {
    chart_->show_odds(std::nullopt, 0, to_qt(capitalised(error.cause)));
  } catch (const UserError& error) {
    chart_->show_odds(std::nullopt, 0, QString::fromUtf8(error.what()));
  }
  for (QWidget* button : needing_good_rules_) button->setEnabled(is_good);
}

void HouseRulesDialog::open_file() {
  const QString path = files_.ask_for_file(tr("Open house rules"), tr("House rules (*.toml)"));
  if (!path.isEmpty())
    files_.attempt([&] { take(customised(*published_, open_text(path), std::nullopt, path.toStdString())->rules); });
}

}  // namespace terrain
