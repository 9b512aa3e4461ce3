#include "app/window/state/recovery.h"

#include <QDataStream>
#include <QDateTime>
#include <QDir>
#include <QStandardPaths>
#include <QUrl>
#include <QUuid>
#include <exception>
#include <utility>
#include "app/export/file_io.h"
#include "app/window/kit/wait_for.h"
#include "core/base/errors.h"
#include "core/io/plan_file/document_file.h"

namespace terrain {
namespace {

std::unique_ptr<QLockFile> lock_on(const QString& path) {
  auto lock = std::make_unique<QLockFile>(path + ".lock");
  // A lock never goes stale with age. One that a power cut has left empty is removed, which fails if its owner lives.
  lock->setStaleLockTime(0);
  return lock->tryLock(0) || (lock->removeStaleLockFile() && lock->tryLock(0)) ? std::move(lock) : nullptr;
}

QByteArray encoded_extras(const QVariantMap& extras) {
  QByteArray bytes;
  QDataStream stream(&bytes, QIODevice::WriteOnly);
  stream.setVersion(QDataStream::Qt_6_0);
  stream << extras;
  return bytes.toBase64();
}

/// Empty for what cannot be read.
QVariantMap decoded_extras(const QByteArray& base64) {
  QVariantMap extras;
  QDataStream stream(QByteArray::fromBase64(base64));
  stream.setVersion(QDataStream::Qt_6_0);
  stream >> extras;
  return extras;
}

/// What a recovery file holds. Its first line is the path of the document's own file, if it has one, and may go on with
/// a space and the extras.
struct Recovered {
  Document document;
  Session::SavedFile file;
  QVariantMap extras;
};

/// The document's own file, or none where Save must not replace that unasked.
Session::SavedFile file_of(const Document& document, const QString& home, const QDateTime& crash) {
  try {
    if (!QFileInfo(home).isFile()) return {};
    Document saved = open_input(home, {}).document;
    // A file that has been saved since the crash is another window's work.
    if (saved.is_event != document.is_event || (saved != document && QFileInfo(home).lastModified() > crash)) return {};
    return {home, std::move(saved)};
  } catch (const UserError&) {
    return {};
  }
}

/// Throws UserError for a file that is damaged, and has no result for one that cannot be opened.
std::optional<Recovered> read_recovery(const QString& path) {
  QFile file(path);
  if (!file.open(QIODevice::ReadOnly)) return std::nullopt;
  const QByteArrayList first_line = file.readLine().split(' ');
  const QVariantMap extras = decoded_extras(first_line.value(1));
  Document document = read_document(file.readAll().toStdString(), "recovery");
  if (const std::size_t table = extras.value("table").toUInt(); table > 0 && table <= document.tables.size())
    document.open = table - 1;
  const QString home = QUrl::fromPercentEncoding(first_line.front().trimmed());
  return Recovered{document, file_of(document, home, QFileInfo(path).lastModified()), extras};
}

}  // namespace

QString Recovery::folder() {
  return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/terrain-planner/recovery";
}

Recovery::Recovery(Session& session, UnsavedText& text, Preferences& preferences, QWidget& window)
    : session_(session),
      text_(text),
      preferences_(preferences),
      window_(window),
      path_(folder() + "/" + QUuid::createUuid().toString(QUuid::Id128) + ".recovery") {
  QDir().mkpath(folder());
  lock_ = lock_on(path_);
  connect(&writing_, &Job::failed, this, [this](const QString& error) {
    if (!std::exchange(has_failed_, true)) emit failed(tr("This board would not survive a crash. %1").arg(error));
  });
}

Recovery::~Recovery() {
  writing_.cancel();
  writing_.wait();
  if (std::uncaught_exceptions() == 0) {
    QFile::remove(path_);
    return;
  }
  // An error that ends the program also destroys the window, perhaps before the last change has been written.
  try {
    writer()();
  } catch (const std::exception& error) {
    qWarning("%s", error.what());
  }
}

std::function<void()> Recovery::writer() const {
  const QVariantMap extras{{"table", static_cast<int>(session_.document().open) + 1},
                           {"text", text_.entries()},
                           {"settings", preferences_.unwritten()}};
  return [path = path_, home = session_.path(), extras, document = session_.document()] {
    write_file(path, QUrl::toPercentEncoding(home) + ' ' + encoded_extras(extras) + '\n' +
                         QByteArray::fromStdString(write_document(document)));
  };
}

void Recovery::save() {
  writing_.start([this, write = writer()](const Progress& progress) {
    write();
    progress.post([this] { has_failed_ = false; });
  });
}

bool Recovery::start() {
  const QDir files(folder());
  // A crash can also leave half a new file, or a lock with no file.
  for (const QFileInfo& scrap : files.entryInfoList({"*.recovery.??????", "*.recovery.lock"}, QDir::Files)) {
    const QString owner = files.filePath(scrap.completeBaseName());
    if (owner != path_ && lock_on(owner) && scrap.suffix() != "lock") QFile::remove(scrap.filePath());
  }
  const QFileInfoList left = files.entryInfoList({"*.recovery"}, QDir::Files, QDir::Time);
  const bool is_restored = std::ranges::any_of(
      left, [this](const QFileInfo& file) { return file.filePath() != path_ && adopt(file.filePath()); });
  connect(&session_, &Session::changed, this, &Recovery::save);
  connect(&text_, &UnsavedText::changed, this, &Recovery::save);
  connect(&preferences_, &SettingsStore::unwritten_changed, this, &Recovery::save);
  if (is_restored) save();
  return is_restored;
}

bool Recovery::adopt(const QString& path) {
  std::unique_ptr<QLockFile> lock = lock_on(path);
  if (!lock) return false;
  std::optional<Recovered> left;
  try {
    left = wait_for_result(window_, tr("Opening what the last run left"), [path](const Progress&) {
             return read_recovery(path);
           }).value_or(std::nullopt);
  } catch (const UserError&) {
    QFile::rename(path, path.chopped(sizeof("recovery") - 1) + "damaged");
  }
  if (!left || !session_.begin(left->document, left->file)) return false;
  // The file becomes this window's own, so there is no moment at which the board is in none.
  path_ = path;
  lock_ = std::move(lock);
  const QVariantMap settings = left->extras.value("settings").toMap();
  for (const auto& [key, value] : settings.asKeyValueRange()) preferences_.setValue(key, value);
  text_.recover(left->extras.value("text").toList());
  preferences_.sync();
  return true;
}

}  // namespace terrain
