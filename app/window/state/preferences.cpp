#include "app/window/state/preferences.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>
#include <QStandardPaths>

#include "app/export/file_io.h"
#include "core/base/errors.h"
#include "core/io/collection_sheet/collection_sheet.h"
#include "core/rules/lengths.h"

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

/// There is no result for text that cannot be had, or has a mistake in it.
std::optional<Shared<RuleSet>> generator_from(const std::function<std::string()>& text) {
  try {
    return generator_rule_set(text(), "");
  } catch (const FileError&) {
    return std::nullopt;
  }
}

}  // namespace

Speed Preferences::speed() const { return choice_named(value("speed"), speed_words(), Speed::Normal); }
void Preferences::set_speed(Speed speed) { setValue("speed", speed_words().at(static_cast<int>(speed))); }

Appearance Preferences::appearance() const {
  return choice_named(value("theme"), appearance_words(), Appearance::Desktop);
}
void Preferences::set_appearance(Appearance appearance) {
  setValue("theme", appearance_words().at(static_cast<int>(appearance)));
}

bool Preferences::shows_labels() const { return value("labels", true).toBool(); }
void Preferences::set_shows_labels(bool shown) { setValue("labels", shown); }

Unit Preferences::unit() const {
  // Stored settings may have a unit for exports alone, which then serves for all.
  return value("units", value("export/units")).toString() == "cm" ? centimetres() : Unit{};
}
void Preferences::set_unit(const Unit& unit) { setValue("units", unit == centimetres() ? "cm" : "in"); }

std::optional<Collection> Preferences::collection() const {
  try {
    return read_saved_collection(value("collection").toString().toStdString(), default_rule_set()->rules);
  } catch (const FileError&) {
    return std::nullopt;
  }
}

void Preferences::set_collection(const Collection& collection, bool is_used) {
  setValue("collection", QString::fromStdString(collection_csv(collection)));
  setValue("uses-collection", is_used);
}

void Preferences::set_house_rules(const std::string& id, const std::string& toml) {
  setValue(QString::fromStdString(id) + "/house-rules", QString::fromStdString(toml));
}

Shared<RuleSet> Preferences::customised_rule_set(const RuleSet& base) const {
  const std::optional<Collection> owned = uses_collection() ? collection() : std::nullopt;
  try {
    return customised(base, value(QString::fromStdString(base.info.id) + "/house-rules").toString().toStdString(),
                      owned);
  } catch (const FileError&) {
    return customised(base, "", owned);
  }
}

std::vector<OwnGenerator> Preferences::generators() const {
  const QStringList paths = generator_files();
  const QStringList texts = value("generator-texts").toStringList();
  std::vector<OwnGenerator> all;
  for (qsizetype index = 0; index < paths.size(); ++index) {
    std::optional<Shared<RuleSet>> rule_set = generator_from([&] { return open_text(paths[index]); });
    if (!rule_set) rule_set = generator_from([&] { return texts.value(index).toStdString(); });
    if (rule_set) all.push_back({paths[index], *rule_set});
  }
  return all;
}

Shared<RuleSet> Preferences::latest_of(const Shared<RuleSet>& rule_set) const {
  for (const OwnGenerator& own : rule_set->generator.empty() ? std::vector<OwnGenerator>() : generators()) {
    if (own.rule_set->info.id == rule_set->info.id) return own.rule_set;
  }
  return rule_set;
}

void Preferences::set_generators(const std::vector<OwnGenerator>& generators) {
  QStringList paths;
  QStringList texts;
  for (const OwnGenerator& each : generators) {
    paths << each.path;
    texts << QString::fromStdString(each.rule_set->generator);
  }
  setValue("generator-files", paths);
  setValue("generator-texts", texts);
}

void Preferences::keep_generator(const OwnGenerator& generator) {
  sync();
  std::vector<OwnGenerator> all = generators();
  const auto is_same = [&generator](const OwnGenerator& each) {
    return each.path == generator.path || each.rule_set->info.id == generator.rule_set->info.id;
  };
  const std::ptrdiff_t place = std::ranges::find_if(all, is_same) - all.begin();
  std::erase_if(all, is_same);
  all.insert(all.begin() + place, generator);
  set_generators(all);
}

void Preferences::forget_generator(const std::string& id) {
  std::vector<OwnGenerator> all = generators();
  std::erase_if(all, [&id](const OwnGenerator& each) { return each.rule_set->info.id == id; });
  set_generators(all);
}

Shared<RuleSet> Preferences::last_rule_set() const {
  const std::string id = value("system").toString().toStdString();
  for (const Shared<RuleSet>& built_in : rule_sets()) {
    if (built_in->info.id == id) return built_in;
  }
  for (const OwnGenerator& own : generators()) {
    if (own.rule_set->info.id == id) return own.rule_set;
  }
  return default_rule_set();
}

BoardSettings Preferences::settings_for(const RuleSet& rule_set) const {
  BoardSettings settings;
  settings.table = rule_set.info.table_sizes.front();
  settings.unit = unit();
  settings.own_dice = value(kOwnDiceKey).toString() == "true";
  settings.rule_set = customised_rule_set(rule_set);
  settings.max_gap = max_gap_under(*settings.rule_set);
  BoardSettings usual = settings;
  try {
    const QString group = QString::fromStdString(rule_set.info.id) + "/";
    // What a generator had last is forgotten once its file has changed, as its own defaults may have.
    if (value(group + "generator").toString().toStdString() != rule_set.generator) return usual;
    if (contains(group + "table")) settings.table = parse_table(value(group + "table").toString().toStdString());
    for (const Option& option : rule_set.info.options) {
      settings.options[option.key] =
          value(group + QString::fromStdString(option.key), QString::fromStdString(option.default_value))
              .toString()
              .toStdString();
    }
    new_plan(settings, 0);
    return settings;
  } catch (const UserError&) {
    return usual;
  }
}

QVariantMap Preferences::stored_set_up(const BoardSettings& settings) {
  const QString id = QString::fromStdString(settings.rule_set->info.id);
  QVariantMap values{{"system", id}};
  if (!settings.rule_set->generator.empty())
    values[id + "/generator"] = QString::fromStdString(settings.rule_set->generator);
  if (settings.table) values[id + "/table"] = QString("%1x%2").arg(settings.table->width).arg(settings.table->height);
  for (const Option& option : settings.rule_set->info.options) {
    const auto chosen = settings.options.find(option.key);
    values[id + "/" + QString::fromStdString(option.key)] =
        QString::fromStdString(chosen != settings.options.end() ? chosen->second : option.default_value);
  }
  return values;
}

QString Preferences::unwritten_work_text() {
  sync();
  const QVariantMap& work = unwritten();
  const bool has_rules = !work.keys().filter("/house-rules").isEmpty();
  if (!has_rules && !work.contains("collection")) return {};
  QString text = tr("Your house rules could not be saved, as %1 cannot be written.");
  if (work.contains("collection"))
    text = has_rules ? tr("Your terrain and your house rules could not be saved, as %1 cannot be written.")
                     : tr("Your terrain could not be saved, as %1 cannot be written.");
  return text.arg(QDir::toNativeSeparators(file_name()));
}

QStringList Preferences::recent_files() const { return value("recent").toStringList().mid(0, kRecentFiles); }

void Preferences::add_recent_file(const QString& path) {
  const QString whole = QFileInfo(path).absoluteFilePath();
  QStringList files = recent_files();
  files.removeAll(whole);
  files.prepend(whole);
  setValue("recent", files.mid(0, kRecentFiles));
  set_folder_of(path);
}

QString Preferences::folder() const {
  QString last = value("folder").toString();
  if (QFileInfo(last).isDir()) return last;
  // A double click starts a program in its own folder on Windows, and at the root on macOS.
  const bool was_clicked = QDir::current().isRoot() || QDir::current() == QDir(QCoreApplication::applicationDirPath());
  return was_clicked ? QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation) : QDir::currentPath();
}
void Preferences::set_folder_of(const QString& path) { setValue("folder", QFileInfo(path).absolutePath()); }

}  // namespace terrain
