#include "app/window/menus/menus.h"

#include <QFormLayout>

#include "app/window/dialogs/deck/deck_dialog.h"
#include "app/window/kit/form_dialog.h"
#include "app/window/kit/length_edit.h"
#include "core/base/text.h"
#include "core/plan/coast_options.h"
#include "core/plan/option_text.h"
#include "core/plan/scenario_needs.h"
#include "core/play/set_up/change_settings.h"
#include "core/rules/lengths.h"
#include "core/steps/lay_markers.h"
#include "core/steps/spin_wind.h"

namespace terrain {
namespace {

bool set_deck(Session& session, const Option& option, const std::string& value) {
  // The counts say all that the lists of the command line did.
  std::vector<Action> actions;
  for (const Option& list : session.plan().info().options) {
    if (list.is_for_command_line) actions.emplace_back(SetOption{list.key, std::string(kNone)});
  }
  actions.emplace_back(SetOption{option.key, value});
  return session.perform_all(actions, Motion::Instant);
}

void fill_decks(QMenu& menu, const Option& option, Session& session) {
  const Plan& plan = session.plan();
  const std::string current = deck_value(option, plan.rules(), counts_in_deck(plan));
  for (const auto& [name, list] : option.presets)
    add_choice(menu, to_qt(value_text(option, name, plan.unit)), name == current,
               [&session, &option, preset = name] { set_deck(session, option, preset); });
  add_choice(menu, tr("Count each card…"), current.find(':') != std::string::npos,
             [&session, &option, window = &window_of(menu)] { ask_for_option(session, option.key, *window); });
}

void ask_for_length(const Option& option, Session& session, QWidget& window) {
  const std::string current(session.plan().option(option.key));
  const Unit unit = option.takes == Option::Takes::Centimetres ? centimetres() : Unit{};
  const auto inches = [&unit](const std::string& text) { return parse_number(text).value_or(0) / unit.per_inch; };
  FormDialog dialog(to_qt(option.name), &frontmost(window));
  dialog.recover_as("option", to_qt(option.key));
  auto* field =
      new LengthEdit(to_qt(option.name), inches(current), unit == Unit{} ? session.plan().unit : unit, &dialog);
  field->selectAll();
  auto* form = new QFormLayout(&dialog);
  form->addRow(to_qt(option.name), field);
  form->addRow(dialog.new_buttons());
  Inches given = 0;
  dialog.check = [&] { given = field->length(inches(option.values.front()), inches(option.values.back())); };
  if (dialog.exec() == QDialog::Accepted)
    session.perform(SetOption{option.key, QString::number(unit.exact(given)).toStdString()}, Motion::Instant);
}

void fill_values(QMenu& menu, const Option& option, const std::string& current, Session& session) {
  const Plan& plan = session.plan();
  for (const std::string& value : option.values) {
    if (option.key == kSeaDepth && parse_number(value) > deepest_sea(plan, plan.chosen_table())) continue;
    add_choice(menu, to_qt(value_text(option, value, plan.unit)), value == current,
               session.performer(SetOption{option.key, value}, Motion::Instant));
  }
  if (!option.takes_length()) return;
  add_choice(menu, tr("Another…"), std::ranges::count(option.values, current) == 0,
             [&session, &option, window = &window_of(menu)] { ask_for_length(option, session, *window); });
}

}  // namespace

void ask_for_option(Session& session, const std::string& key, QWidget& window) {
  const Plan plan = session.plan();
  for (const Option& option : plan.info().options) {
    if (option.key != key) continue;
    if (option.takes_length()) ask_for_length(option, session, window);
    if (option.takes == Option::Takes::Counts)
      ask_for_deck(plan, option, frontmost(window),
                   [&](const std::string& value) { return set_deck(session, option, value); });
  }
}

void remove_coast(Session& session) {
  std::vector<Action> actions{SetOption{std::string(kCoast), std::string(kNone)}};
  if (const Scenario* scenario = scenario_of(session.plan()); scenario != nullptr && !scenario->coast.empty())
    actions.emplace_back(SetOption{scenario_key().text(), "any"});
  if (session.plan().option(zones_key().text()) == "landing")
    actions.emplace_back(SetOption{zones_key().text(), std::string(kNone)});
  session.perform_all(actions, Motion::Instant);
}

void fill_wind_menu(QMenu& menu, Session& session) {
  for (int point = 0; point < 16; ++point) {
    const Degrees towards = 180 + (22.5 * point);
    add_choice(menu, to_qt(wind_name(towards)), wind_name(towards) == wind_name(session.plan().board.wind.value_or(0)),
               session.performer(SetWind{towards}, Motion::Instant));
  }
}

void fill_coast_menu(QMenu& menu, Session& session) {
  const std::optional<Coast>& coast = session.plan().board.coast;
  if (!coast) return;
  add_command(menu, tr("&Another shore like this"), {}, session.performer(LayShore{}));
  add_command(menu, tr("&Reroll the coast"), {}, session.performer(Reroll{TheCoast{}}))->setEnabled(!coast->locked);
  menu.addSeparator();
  for (const TableRow& row : session.plan().rules().table(kCoast).rows)
    add_choice(menu, to_qt(row.label), row.result == coast->shape,
               session.performer(SetOption{std::string(kCoast), row.result}));
  add_choice(menu, tr("&No coast"), false, [&session] { remove_coast(session); });
  menu.addSeparator();
  for (const Option& option : session.plan().info().options) {
    if (option.key == kSeaEdge || option.key == kSeaDepth)
      fill_values(*menu.addMenu(to_qt(option.name)), option, std::string(session.plan().option(option.key)), session);
  }
  add_command(menu, tr("Loc&k"), {}, session.performer(Lock{TheCoast{}, !coast->locked}, Motion::Instant),
              {.checked = [locked = coast->locked] { return locked; }});
}

void fill_options_menu(QMenu& menu, Session& session) {
  const Plan& plan = session.plan();
  if (const std::optional<Degrees> wind = plan.board.wind)
    fill_wind_menu(*menu.addMenu(tr("Wind from: %1").arg(to_qt(wind_name(*wind)))), session);
  for (const Option& option : plan.info().options) {
    if (option.is_for_command_line || option.key == kUnitsOption || (option.is_for_coast && !wants_coast(plan)))
      continue;
    if (option.key == kCoast || option.key == zones_key().text()) menu.addSeparator();
    const std::string current(session.plan().option(option.key));
    if (option.takes == Option::Takes::Counts) {
      fill_decks(*menu.addMenu(to_qt(option.name)), option, session);
    } else {
      // A scenario or a landing brings a coast where none is chosen.
      const std::string shown(option.key == kCoast ? wanted_coast(plan) : current);
      fill_values(*menu.addMenu(to_qt(option.name) + ": " + to_qt(value_text(option, shown, plan.unit))), option, shown,
                  session);
    }
  }
}

}  // namespace terrain
