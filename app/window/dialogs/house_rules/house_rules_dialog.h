#pragma once

#include <QFormLayout>
#include <QRadioButton>
#include <map>
#include "app/window/dialogs/files/file_dialogs.h"
#include "app/window/dialogs/house_rules/odds_chart.h"
#include "app/window/kit/fields.h"
#include "app/window/kit/form_dialog.h"
#include "core/rules/density.h"

namespace terrain {

/// The deck, the roll tables, the values and the largest allowed gap, beside the odds that they give.
class HouseRulesDialog : public FormDialog {
  Q_OBJECT

 public:
  /// `is_plans` says that the rules came with the plan, and are not the player's own.
  HouseRulesDialog(const Plan& plan, const std::string& house_rules, bool is_plans, FileDialogs& files,
                   QWidget& window);

  /// Empty for the published rules.
  [[nodiscard]] std::string toml() const;

 private:
  void take(RuleTables rules);
  void fill();
  /// Hands each new value to `take`, and shows the odds again.
  void add_number(QFormLayout& form, const QString& name, QSpinBox* number, const std::function<void(int)>& take);
  void add_deck(QFormLayout& form);
  void add_values(QFormLayout& form);
  void add_table(QFormLayout& form, const std::string& name, const ChangeableTable& changeable);
  /// A list of the table's results, which keeps `result` up to date.
  void add_row(QFormLayout& form, const QString& title, const QString& id, const ChangeableTable& changeable,
               std::string& result);
  void refresh();
  void open_file();

  BoardSettings settings_;
  Shared<RuleSet> published_;
  /// Those of a half, or 0 where no deck is dealt.
  int cards_ = cards_in_half(published_->info);
  FileDialogs& files_;
  RuleTables rules_;
  /// The rules that the fields were last made for, as TOML.
  std::string taken_;
  std::map<Density, QRadioButton*> densities_;
  QScrollArea* fields_ = new QScrollArea(this);
  OddsChart* chart_ = new OddsChart(this);
  std::vector<QWidget*> needing_good_rules_;
};

}  // namespace terrain
