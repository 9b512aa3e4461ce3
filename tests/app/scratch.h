#pragma once

#include <QDir>
#include <QFile>
#include <QTemporaryDir>
#include <ostream>
#include <stdexcept>

/// Lets GoogleTest show a QString as text.
inline std::ostream& operator<<(std::ostream& out, const QString& text) { return out << text.toStdString(); }

namespace terrain::test {

/// An empty folder for one test.
class Scratch {
 public:
  [[nodiscard]] QString folder() const { return folder_.path(); }
  [[nodiscard]] QString path(const QString& name) const { return folder_.filePath(name); }
  [[nodiscard]] QStringList names() const { return QDir(folder()).entryList(QDir::Files | QDir::Hidden, QDir::Name); }

  [[nodiscard]] std::string read(const QString& name) const {
    QFile file(path(name));
    if (!file.open(QIODevice::ReadOnly)) throw std::runtime_error(name.toStdString() + " cannot be read");
    return file.readAll().toStdString();
  }

  void write(const QString& name, std::string_view bytes) const {
    QFile file(path(name));
    if (!file.open(QIODevice::WriteOnly)) throw std::runtime_error(name.toStdString() + " cannot be written");
    file.write(bytes.data(), static_cast<qint64>(bytes.size()));
  }

 private:
  QTemporaryDir folder_;
};

}  // namespace terrain::test
