#include "app/window/state/recovery.h"

#include <QDateTime>
#include <QDir>
#include <QStandardPaths>
#include <QUrl>
#include <QUuid>
#include <QtConcurrentRun>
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

/// The first line is the file that the document belongs in, if it has one. The result is the error, if there is one.
QString write_recovery(const QString& path, const QString& home, const Document& document) {
  try {
    write_file(path, QUrl::toPercentEncoding(home) + '\n' + QByteArray::fromStdString(write_document(document)));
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

Recovery::Recovery(Session& session)
    : session_(session), path_(folder() + "/" + QUuid::createUuid().toString(QUuid::Id128) + ".recovery") {
  QDir().mkpath(folder());
  lock_ = lock_on(path_);
  connect(&session, &Session::changed, this, &Recovery::save);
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
  QFile::remove(path_);
}

void Recovery::save() {
  is_behind_ = is_writing_;
  if (is_writing_) return;
  is_writing_ = true;
  writing_.setFuture(QtConcurrent::run(write_recovery, path_, session_.path(), session_.document()));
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
  const QString home = QUrl::fromPercentEncoding(file.readLine(limits::kTextBytes).trimmed());
  Document document;
  try {
    document = read_document(file.read(limits::kTextBytes + 1).toStdString(), "recovery");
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
  session_.resume(document, saved ? home : QString(), saved.value_or(Plan{}));
  return true;
}

}  // namespace terrain
