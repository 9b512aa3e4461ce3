#include "app/window/state/preferences.h"

#include <QDir>
#include <QFileInfo>

#include "core/board/errors.h"
#include "core/io/collections/collection_sheet.h"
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
    return read_collection(settings_.value("collection").toString().toStdString(), "", systems().front()->rules());
  } catch (const FileError&) {
    return std::nullopt;
  }
}

void Preferences::set_collection(const Collection& collection, bool is_used) {
  settings_.setValue("collection", QString::fromStdString(collection_csv(collection)));
  settings_.setValue("uses-collection", is_used);
}

void Preferences::set_house_rules(const std::string& system, const std::string& toml) {
  settings_.setValue(QString::fromStdString(system) + "/house-rules", QString::fromStdString(toml));
}

Shared<Custom> Preferences::custom(const std::string& system) const {
  const std::optional<Collection> owned = uses_collection() ? collection() : std::nullopt;
  try {
    return customised(system, settings_.value(QString::fromStdString(system) + "/house-rules").toString().toStdString(),
                      owned);
  } catch (const FileError&) {
    return customised(system, "", owned);
  }
}

Plan Preferences::fresh_plan(const std::string& system) const {
  Setup setup;
  setup.own_dice = settings_.value("own-dice").toString() == "true";
  try {
    setup.system =
        system.empty()
            ? settings_.value("system", QString::fromStdString(systems().front()->about().id)).toString().toStdString()
            : system;
    const QString group = QString::fromStdString(setup.system) + "/";
    if (settings_.contains(group + "table"))
      setup.table = parse_table(settings_.value(group + "table").toString().toStdString());
    for (const Option& option : system_named(setup.system).about().options) {
      setup.options[option.key] =
          settings_.value(group + QString::fromStdString(option.key), QString::fromStdString(option.usual))
              .toString()
              .toStdString();
    }
    setup.custom = custom(setup.system);
    setup.aim = aim_under(*setup.custom);
    return new_plan(setup, fresh_seed());
  } catch (const UserError&) {
    return new_plan({.system = system, .table = {}, .options = {}}, fresh_seed());
  }
}

void Preferences::set_setup(const Setup& setup) {
  const QString system = QString::fromStdString(setup.system);
  settings_.setValue("system", system);
  if (setup.table)
    settings_.setValue(system + "/table", QString("%1x%2").arg(setup.table->width).arg(setup.table->height));
  for (const auto& [key, value] : setup.options)
    settings_.setValue(system + "/" + QString::fromStdString(key), QString::fromStdString(value));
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
