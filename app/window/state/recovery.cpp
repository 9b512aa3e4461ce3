#include "app/window/state/recovery.h"

#include <QDataStream>
#include <QDateTime>
#include <QDir>
#include <QStandardPaths>
#include <QUrl>
#include <QUuid>
#include <QtConcurrentRun>
#include <exception>
#include <utility>
#include "app/export/file_io.h"
#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/io/plan_file/event_file.h"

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

/// The first line is the file that the document belongs in, if it has one, and may go on with a space and the extras.
/// The result is the error, if there is one.
QString write_recovery(const QString& path, const QString& home, const QVariantMap& extras, const Document& document) {
  try {
    write_file(path, QUrl::toPercentEncoding(home) + ' ' + encoded_extras(extras) + '\n' +
                         QByteArray::fromStdString(write_document(document)));
    return {};
  } catch (const std::exception& error) {
    return QString::fromUtf8(error.what());
  }
}

std::optional<Document> document_saved_in(const QString& home) {
  try {
    return QFileInfo(home).isFile() ? std::optional(open_input(home, {}).document()) : std::nullopt;
  } catch (const UserError&) {
    return std::nullopt;
  }
}

}  // namespace

QString Recovery::folder() {
  return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/terrain-planner/recovery";
}

Recovery::Recovery(Session& session, UnsavedText& text, Preferences& preferences)
    : session_(session),
      text_(text),
      preferences_(preferences),
      path_(folder() + "/" + QUuid::createUuid().toString(QUuid::Id128) + ".recovery") {
  QDir().mkpath(folder());
  lock_ = lock_on(path_);
  connect(&session, &Session::changed, this, &Recovery::save);
  connect(&text, &UnsavedText::changed, this, &Recovery::save);
  connect(&preferences.store(), &SettingsStore::unwritten_changed, this, &Recovery::save);
  connect(&writing_, &QFutureWatcherBase::finished, this, [this] {
    is_writing_ = false;
    const QString error = writing_.result();
    if (!std::exchange(has_failed_, !error.isEmpty()) && has_failed_)
      emit failed(tr("This board would not survive a crash. %1").arg(error));
    if (is_behind_) save();
  });
}

Recovery::~Recovery() {
  writing_.waitForFinished();
  // An error that ends the program also destroys the window.
  if (std::uncaught_exceptions() == 0) QFile::remove(path_);
}

void Recovery::save() {
  is_behind_ = is_writing_;
  if (is_writing_) return;
  is_writing_ = true;
  const QVariantMap extras{{"table", session_.plan().table_number},
                           {"text", text_.entries()},
                           {"settings", preferences_.store().unwritten()}};
  writing_.setFuture(QtConcurrent::run(write_recovery, path_, session_.path(), extras, session_.document()));
}

bool Recovery::restore() {
  const QDir files(folder());
  // A crash can also leave half a new file, or a lock with no file.
  for (const QFileInfo& scrap : files.entryInfoList({"*.recovery.??????", "*.recovery.lock"}, QDir::Files)) {
    const QString owner = files.filePath(scrap.completeBaseName());
    if (owner != path_ && lock_on(owner) && scrap.suffix() != "lock") QFile::remove(scrap.filePath());
  }
  const QFileInfoList left = files.entryInfoList({"*.recovery"}, QDir::Files, QDir::Time);
  return std::ranges::any_of(
      left, [this](const QFileInfo& file) { return file.filePath() != path_ && adopt(file.filePath()); });
}

bool Recovery::adopt(const QString& path) {
  std::unique_ptr<QLockFile> lock = lock_on(path);
  QFile file(path);
  if (!lock || !file.open(QIODevice::ReadOnly)) return false;
  const QByteArrayList first_line = file.readLine().split(' ');
  const QString home = QUrl::fromPercentEncoding(first_line.front().trimmed());
  const QVariantMap extras = decoded_extras(first_line.value(1));
  Document document;
  try {
    document = read_document(file.readAll().toStdString(), "recovery");
  } catch (const UserError&) {
    file.rename(path.chopped(sizeof("recovery") - 1) + "damaged");
    return false;
  }
  // The file becomes this window's own, so there is no moment at which the board is in none.
  path_ = path;
  lock_ = std::move(lock);
  // A file that has been saved since the crash is another window's work, which Save must not replace unasked.
  std::optional<Document> saved = document_saved_in(home);
  if (saved && saved->index() != document.index()) saved.reset();
  if (saved != document && QFileInfo(home).lastModified() > QFileInfo(path).lastModified()) saved.reset();
  const QVariantMap settings = extras.value("settings").toMap();
  for (const auto& [key, value] : settings.asKeyValueRange()) preferences_.store().setValue(key, value);
  text_.recover(extras.value("text").toList());
  session_.resume(document, saved ? home : QString(), saved.value_or(Plan{}));
  const std::size_t table = extras.value("table").toUInt();
  if (const Event* event = session_.planned_event(); event != nullptr && table > 0 && table <= event->tables.size())
    session_.turn_to_table(table - 1);
  preferences_.refresh();
  return true;
}

}  // namespace terrain
