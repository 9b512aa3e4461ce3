#include "app/window/menus/rule_set_commands.h"

#include <QFileInfo>

#include "app/export/file_io.h"
#include "app/render/paint/paths.h"
#include "app/window/dialogs/generator/generator_dialog.h"
#include "app/window/kit/menu_items.h"
#include "app/window/kit/unsaved_text.h"
#include "core/base/errors.h"
#include "core/rules/catalogue.h"

namespace terrain {

RuleSetCommands::RuleSetCommands(Session& session, Preferences& preferences, StartingSettings& starting,
                                 FileCommands& files, QWidget& window)
    : session_(session), preferences_(preferences), starting_(starting), files_(files), window_(window) {
  fill_on_opening(*files.rule_sets, [this](QMenu& menu) { fill(menu); });
  connect(&files, &FileCommands::generator_opened, this, &RuleSetCommands::open_generator_file);
  UnsavedText::of(window).set_opener("generator", [this](const QString& path) { show_generator(path); });
}

bool RuleSetCommands::start(const Shared<RuleSet>& rule_set, std::optional<Seed> seed) {
  if (!files_.may_leave_board() ||
      !session_.begin(new_plan(preferences_.settings_for(*rule_set), seed ? *seed : session_.next_seed())))
    return false;
  starting_.choose_open_board();
  return true;
}

void RuleSetCommands::open_generator_file(const QString& path) {
  std::string text;
  if (!files_.dialogs.attempt([&] { text = open_text(path); })) return;
  const QString whole = QFileInfo(path).absoluteFilePath();
  files_.dialogs.keep_from_outputs(whole);
  try {
    const Shared<RuleSet> rule_set = generator_rule_set(text, QFileInfo(path).fileName().toStdString());
    if (!start(rule_set)) return;
    if (std::ranges::count(rule_sets(), rule_set) == 0) preferences_.keep_generator({whole, rule_set});
    preferences_.set_folder_of(path);
    emit files_.dialogs.done(tr("%1 is in the list of rule sets.").arg(to_qt(rule_set->info.name)));
  } catch (const FileError&) {
    show_generator(whole);
  }
}

void RuleSetCommands::show_generator(const QString& path) {
  for (GeneratorDialog* shown : window_.findChildren<GeneratorDialog*>()) {
    if (shown->path() != path || !shown->isVisible()) continue;
    shown->raise();
    shown->activateWindow();
    return;
  }
  files_.dialogs.keep_from_outputs(path);
  auto* dialog = new GeneratorDialog(path, preferences_, window_);
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  connect(dialog, &GeneratorDialog::chosen, this, &RuleSetCommands::start);
  dialog->show();
}

void RuleSetCommands::copy_generator(std::string_view text, const QString& name) {
  const QString path = files_.dialogs.ask_for_path(tr("Where to keep your generator"), "toml", name);
  if (path.isEmpty()) return;
  const std::string copy = renamed_generator(text, QFileInfo(path).completeBaseName().toStdString());
  if (!files_.dialogs.attempt([&] { write_file(path, QByteArray::fromStdString(copy)); })) return;
  preferences_.set_folder_of(path);
  show_generator(QFileInfo(path).absoluteFilePath());
}

void RuleSetCommands::new_generator() { copy_generator(built_in_generator("example"), tr("My generator")); }

void RuleSetCommands::edit_generator() {
  const Shared<RuleSet> rule_set = preferences_.latest_of(session_.plan().rule_set);
  for (const OwnGenerator& own : preferences_.generators()) {
    if (own.rule_set->info.id != rule_set->info.id || !QFileInfo::exists(own.path)) continue;
    show_generator(own.path);
    return;
  }
  copy_generator(rule_set->generator, tr("My %1").arg(to_qt(rule_set->info.name).toLower().replace('/', ' ')));
}

void RuleSetCommands::fill(QMenu& menu) {
  const Shared<RuleSet> current = session_.plan().rule_set;
  bool is_listed = false;
  const auto add = [&](const Shared<RuleSet>& rule_set) {
    const bool is_current = rule_set->info.id == current->info.id;
    is_listed = is_listed || is_current;
    add_choice(menu, without_mnemonic(to_qt(rule_set->info.name)), is_current, [this, rule_set, current] {
      if (rule_set->info.id != current->info.id || rule_set->generator != current->generator) start(rule_set);
    });
  };
  std::ranges::for_each(rule_sets(), add);
  const bool is_built_in = is_listed;
  menu.addSeparator();
  for (const OwnGenerator& own : preferences_.generators()) add(own.rule_set);
  const bool is_own = is_listed && !is_built_in;
  if (!is_listed) add(current);
  menu.addSeparator();
  add_command(menu, tr("&New generator…"), {}, [this] { new_generator(); });
  if (!current->generator.empty()) add_command(menu, tr("&Edit this generator…"), {}, [this] { edit_generator(); });
  if (!is_own) return;
  add_command(menu, tr("&Take it off this list"), {}, [this, current] {
    preferences_.forget_generator(current->info.id);
    emit files_.dialogs.done(
        tr("%1 leaves the list with this board. Its file is not deleted.").arg(to_qt(current->info.name)));
  });
}

}  // namespace terrain
