#include "app/window/preferences.h"

#include <QDir>
#include <QFileInfo>

#include "core/board/errors.h"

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

std::optional<Table> Preferences::table() const {
  try {
    return parse_table(settings_.value("table").toString().toStdString());
  } catch (const ChoiceError&) {
    return std::nullopt;
  }
}
void Preferences::set_table(Table table) {
  settings_.setValue("table", QString("%1x%2").arg(table.width).arg(table.height));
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
