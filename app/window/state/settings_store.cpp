#include "app/window/state/settings_store.h"

#include <QDir>
#include <QFileInfo>
#include <QTemporaryFile>
#include <utility>

namespace terrain {

QVariant SettingsStore::value(const QString& key, const QVariant& usual) const {
  const QVariant stored = held_back_.value(key, settings_.value(key));
  return stored.isValid() ? stored : usual;
}

void SettingsStore::setValue(const QString& key, const QVariant& value) {
  if (value == settings_.value(key) && !recent_.contains(key)) return;
  recent_[key] = value;
  if (!has_room_for(value)) {
    held_back_[key] = value;
    return;
  }
  held_back_.remove(key);
  if (value.isValid()) {
    settings_.setValue(key, value);
  } else {
    settings_.remove(key);
  }
}

void SettingsStore::sync() {
  const QVariantMap again = held_back_;
  for (const auto& [key, value] : again.asKeyValueRange()) setValue(key, value);
  // All QSettings share their changes, but each remembers its first error for good.
  QSettings fresh;
  fresh.sync();
  if (fresh.status() != QSettings::AccessError) recent_ = held_back_;
  if (std::exchange(unwritten_, recent_) != recent_) emit unwritten_changed();
}

/// On a disk that fills up meanwhile, QSettings puts half a file in place of the old one and reports success
/// (QTBUG-75077). So a file as large as the new one could be is written first.
bool SettingsStore::has_room_for([[maybe_unused]] const QVariant& value) const {
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
  return true;
#else
  constexpr qint64 kSpareBytes = 8192;
  // An escape in the file at most doubles a byte.
  const qint64 size =
      QFileInfo(file_name()).size() + (2 * value.toStringList().join(", ").toUtf8().size()) + kSpareBytes;
  QDir().mkpath(QFileInfo(file_name()).path());
  QTemporaryFile trial(file_name());
  return trial.open() && trial.write(QByteArray(size, ' ')) == size && trial.flush();
#endif
}

}  // namespace terrain
