#pragma once

#include <QObject>
#include <QSettings>
#include <QVariantMap>

namespace terrain {

/// QSettings that says what it could not write. Such values last until the program ends.
class SettingsStore : public QObject {
  Q_OBJECT

 public:
  [[nodiscard]] QVariant value(const QString& key, const QVariant& usual = {}) const;
  [[nodiscard]] bool contains(const QString& key) const { return value(key).isValid(); }
  /// Named as in QSettings. An invalid value removes the key.
  void setValue(const QString& key, const QVariant& value);  // NOLINT(readability-identifier-naming)

  /// Writes what has been set, and takes in what other running copies have changed.
  void sync();
  /// The values that the last `sync` could not write.
  [[nodiscard]] const QVariantMap& unwritten() const { return unwritten_; }
  [[nodiscard]] QString file_name() const { return settings_.fileName(); }

 signals:
  void unwritten_changed();

 private:
  [[nodiscard]] bool has_room_for(const QVariant& value) const;

  QSettings settings_;
  /// Set since the last successful write.
  QVariantMap recent_;
  /// Those of them that are kept from QSettings, for lack of room.
  QVariantMap held_back_;
  QVariantMap unwritten_;
};

}  // namespace terrain
