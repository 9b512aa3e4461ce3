#include "app/window/state/preferences.h"

#include <QDir>
#include <QFileInfo>

#include "core/base/errors.h"
#include "core/io/collection_sheet/collection_sheet.h"
#include "core/io/text/lengths.h"

namespace terrain {
namespace {

constexpr qsizetype kRecentFiles = 8;

QStringList speed_words() { return {"off", "fast", "normal", "slow"}; }
QStringList appearance_words() { return {"desktop", "light", "dark"}; }

template <typename Choice>
Choice choice_named(const QVariant& word, const QStringList& words, Choice usual) {
  const qsizetype index = words.indexOf(word.toString());
  return index < 0 ? usual : static_cast<Choice>(index);
}

}  // namespace

Speed Preferences::speed() const { return choice_named(settings_.value("speed"), speed_words(), Speed::Normal); }
void Preferences::set_speed(Speed speed) { settings_.setValue("speed", speed_words().at(static_cast<int>(speed))); }

Appearance Preferences::appearance() const {
  return choice_named(settings_.value("theme"), appearance_words(), Appearance::Desktop);
}
void Preferences::set_appearance(Appearance appearance) {
  settings_.setValue("theme", appearance_words().at(static_cast<int>(appearance)));
}

bool Preferences::shows_labels() const { return settings_.value("labels", true).toBool(); }
void Preferences::set_shows_labels(bool shown) { settings_.setValue("labels", shown); }

std::optional<Collection> Preferences::collection() const {
  try {
    return read_collection(settings_.value("collection").toString().toStdString(), "", default_rule_set()->rules);
  } catch (const FileError&) {
    return std::nullopt;
  }
}

void Preferences::set_collection(const Collection& collection, bool is_used) {
  settings_.setValue("collection", QString::fromStdString(collection_csv(collection)));
  settings_.setValue("uses-collection", is_used);
}

void Preferences::set_house_rules(const std::string& id, const std::string& toml) {
  settings_.setValue(QString::fromStdString(id) + "/house-rules", QString::fromStdString(toml));
}

Shared<RuleSet> Preferences::customised_rule_set(const std::string& id) const {
  const std::optional<Collection> owned = uses_collection() ? collection() : std::nullopt;
  try {
    return customised(id, settings_.value(QString::fromStdString(id) + "/house-rules").toString().toStdString(), owned);
  } catch (const FileError&) {
    return customised(id, "", owned);
  }
}

Plan Preferences::fresh_plan(const std::string& id) const {
  BoardSettings settings;
  settings.table_may_grow = true;
  settings.own_dice = settings_.value("own-dice").toString() == "true";
  try {
    const std::string last =
        settings_.value("system", QString::fromStdString(settings.rule_set->info.id)).toString().toStdString();
    settings.rule_set = customised_rule_set(id.empty() ? last : id);
    const QString group = QString::fromStdString(settings.rule_set->info.id) + "/";
    if (settings_.contains(group + "table"))
      settings.table = parse_table(settings_.value(group + "table").toString().toStdString());
    for (const Option& option : settings.rule_set->info.options) {
      settings.options[option.key] =
          settings_.value(group + QString::fromStdString(option.key), QString::fromStdString(option.default_value))
              .toString()
              .toStdString();
    }

    settings.max_gap = max_gap_under(*settings.rule_set);
    return new_plan(settings, fresh_seed());
  } catch (const UserError&) {
    return new_plan({.rule_set = id.empty() ? default_rule_set() : rule_set_named(id), .table = {}, .options = {}},
                    fresh_seed());
  }
}

void Preferences::set_settings(const BoardSettings& settings) {
  const QString id = QString::fromStdString(settings.rule_set->info.id);
  settings_.setValue("system", id);
  if (settings.table)
    settings_.setValue(id + "/table", QString("%1x%2").arg(settings.table->width).arg(settings.table->height));
  for (const auto& [key, value] : settings.options)
    settings_.setValue(id + "/" + QString::fromStdString(key), QString::fromStdString(value));
}

QStringList Preferences::recent_files() const { return settings_.value("recent").toStringList().mid(0, kRecentFiles); }

void Preferences::add_recent_file(const QString& path) {
  const QString whole = QFileInfo(path).absoluteFilePath();
  QStringList files = recent_files();
  files.removeAll(whole);
  files.prepend(whole);
  settings_.setValue("recent", files.mid(0, kRecentFiles));
  set_folder_of(path);
}

QString Preferences::folder() const {
  const QString last = settings_.value("folder").toString();
  return QFileInfo(last).isDir() ? last : QDir::currentPath();
}
void Preferences::set_folder_of(const QString& path) { settings_.setValue("folder", QFileInfo(path).absolutePath()); }

}  // namespace terrain
