#include "app/window/menus/menus.h"

#include <QFileInfo>

#include "app/export/file_io.h"
#include "app/window/dialogs/generator/generator_dialog.h"
#include "core/base/errors.h"
#include "core/rules/catalogue.h"

namespace terrain {
namespace {

/// Starts a board with the table and options that the rule set last had. Returns false if the player would rather
/// stay with this board.
bool start_rule_set(WindowParts& parts, const Shared<RuleSet>& rule_set, std::optional<Seed> seed = std::nullopt) {
  if (!parts.files.may_leave_board()) return false;
  const BoardSettings settings = parts.preferences.settings_for(*rule_set);
  if (!parts.session.begin(new_plan(settings, seed ? *seed : parts.session.next_seed()))) return false;
  parts.starting_settings.choose_open_board();
  return true;
}

void show_generator(WindowParts& parts, const QString& path) {
  parts.files.dialogs.keep_from_outputs(path);
  show_generator_dialog(path, parts.preferences, parts.window, std::bind_front(start_rule_set, std::ref(parts)));
}

void open_generator_file(WindowParts& parts, const QString& path) {
  std::string text;
  if (!parts.files.dialogs.attempt([&] { text = open_text(path); })) return;
  const QString whole = QFileInfo(path).absoluteFilePath();
  parts.files.dialogs.keep_from_outputs(whole);
  try {
    const Shared<RuleSet> rule_set = generator_rule_set(text, QFileInfo(path).fileName().toStdString());
    if (!start_rule_set(parts, rule_set)) return;
    if (std::ranges::count(rule_sets(), rule_set) == 0) parts.preferences.keep_generator({whole, rule_set});
    parts.preferences.set_folder_of(path);
    parts.show_news(tr("%1 is in the list of rule sets.").arg(to_qt(rule_set->info.name)));
  } catch (const FileError&) {
    show_generator(parts, whole);
  }
}

/// Asks where to put the copy, and opens that file to be edited.
void copy_generator(WindowParts& parts, std::string_view text, const QString& name) {
  const QString path = parts.files.dialogs.ask_for_path(tr("Where to keep your generator"), "toml", name);
  if (path.isEmpty()) return;
  const std::string copy = renamed_generator(text, QFileInfo(path).completeBaseName().toStdString());
  if (!parts.files.dialogs.attempt([&] { write_file(path, QByteArray::fromStdString(copy)); })) return;
  parts.preferences.set_folder_of(path);
  show_generator(parts, QFileInfo(path).absoluteFilePath());
}

void new_generator(WindowParts& parts) { copy_generator(parts, built_in_generator("example"), tr("My generator")); }

void edit_generator(WindowParts& parts) {
  const Shared<RuleSet> rule_set = parts.preferences.latest_of(parts.plan().rule_set);
  for (const OwnGenerator& own : parts.preferences.generators()) {
    if (own.rule_set->info.id != rule_set->info.id || !QFileInfo::exists(own.path)) continue;
    show_generator(parts, own.path);
    return;
  }
  copy_generator(parts, rule_set->generator, tr("My %1").arg(to_qt(rule_set->info.name).toLower().replace('/', ' ')));
}

}  // namespace

void fill_rule_set_menu(QMenu& menu, WindowParts& parts) {
  const Shared<RuleSet> current = parts.plan().rule_set;
  bool is_listed = false;
  const auto add = [&](const Shared<RuleSet>& rule_set) {
    const bool is_current = rule_set->info.id == current->info.id;
    is_listed = is_listed || is_current;
    add_choice(menu, without_mnemonic(to_qt(rule_set->info.name)), is_current, [&parts, rule_set, current] {
      if (rule_set->info.id != current->info.id || rule_set->generator != current->generator)
        start_rule_set(parts, rule_set);
    });
  };
  std::ranges::for_each(rule_sets(), add);
  const bool is_built_in = is_listed;
  menu.addSeparator();
  for (const OwnGenerator& own : parts.preferences.generators()) add(own.rule_set);
  const bool is_own = is_listed && !is_built_in;
  if (!is_listed) add(current);
  menu.addSeparator();
  add_command(menu, tr("&New generator…"), {}, [&parts] { new_generator(parts); });
  if (!current->generator.empty())
    add_command(menu, tr("&Edit this generator…"), {}, [&parts] { edit_generator(parts); });
  if (!is_own) return;
  add_command(menu, tr("&Take it off this list"), {}, [&parts, current] {
    parts.preferences.forget_generator(current->info.id);
    parts.show_news(tr("%1 leaves the list with this board. Its file is not deleted.").arg(to_qt(current->info.name)));
  });
}

void add_generator_commands(QMenu& menu, WindowParts& parts) {
  add_command(menu, tr("Edit &this generator…"), {}, [&] { edit_generator(parts); },
              {.visible = [&] { return !parts.plan().rule_set->generator.empty(); }});
  add_command(menu, tr("New &generator…"), {}, [&] { new_generator(parts); });
  fill_on_opening(*parts.files.rule_sets, [&](QMenu& listed) { fill_rule_set_menu(listed, parts); });
  QObject::connect(&parts.files, &FileCommands::generator_opened,
                   [&](const QString& path) { open_generator_file(parts, path); });
  parts.unsaved_text.set_opener("generator", [&](const QString& path) { show_generator(parts, path); });
}

}  // namespace terrain
