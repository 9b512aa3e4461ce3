#include "app/export/file_io.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QObject>
#include <QSaveFile>
#include <QStringDecoder>
#include <cstdio>
#include <utility>
#include "app/export/embedded_plan.h"
#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/io/plan_file/document_file.h"
#include "core/io/text/text_rows.h"

namespace terrain {
namespace {

[[noreturn]] void refuse_file(const QString& path, const QString& cause) {
  throw FileError((QDir::toNativeSeparators(path).replace('\n', ' ') + ": " + cause).toStdString());
}

QString cause_of(const QFileDevice& file) {
  const QString cause = file.errorString();
  return cause.left(1).toLower() + cause.mid(1);
}

bool write_all(QFileDevice& file, const QByteArray& bytes) {
  // QSaveFile::commit can succeed after a short write, so each step is checked.
  return file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush();
}

std::string_view view_of(const QByteArray& bytes) {
  return {bytes.constData(), static_cast<std::size_t>(bytes.size())};
}

std::string text_from(const QByteArray& bytes, const QString& source) {
  if (const std::size_t most = most_bytes_for(view_of(bytes)); std::cmp_greater(bytes.size(), most))
    refuse_as_too_large(source.toStdString(), most);
  std::optional<std::string> text = decoded_text(bytes);
  if (!text)
    refuse_file(source, QObject::tr("this is not UTF-8 text. In a spreadsheet, choose Save As and “CSV UTF-8”. In a "
                                    "text editor, save it with the encoding UTF-8."));
  return *std::move(text);
}

QByteArray read_start_of(const QString& path) {
  const bool is_standard_input = path == "-";
  QFile file(path);
  if (!is_standard_input && QFileInfo(path).isDir()) refuse_file(path, QObject::tr("this is a folder, not a file."));
  if (!is_standard_input && !file.exists()) refuse_file(path, QObject::tr("there is no such file."));
  if (!(is_standard_input ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly))) {
    refuse_file(path, QObject::tr("it cannot be read: %1.").arg(cause_of(file)));
  }
  // Only a PNG or an event may be as long as this. Of any other file it is enough to know that the limit is passed.
  QByteArray bytes = file.read(kPictureStart);
  const qsizetype most =
      bytes.startsWith("\x89PNG") ? kLongestPng : static_cast<qsizetype>(most_bytes_for(view_of(bytes)));
  while (bytes.size() <= most && bytes.size() % kPictureStart == 0) {
    const QByteArray more = file.read(kPictureStart);
    if (more.isEmpty()) break;
    bytes += more;
  }
  if (file.error() != QFileDevice::NoError)
    refuse_file(path, QObject::tr("it cannot be read: %1.").arg(cause_of(file)));
  return bytes;
}

}  // namespace

QString source_name(const QString& path) {
  return path == "-" ? QObject::tr("standard input") : QDir::toNativeSeparators(path).replace('\n', ' ');
}

Input input_from(const QByteArray& bytes, const QString& source, const BoardSettings& settings,
                 std::optional<TableSize> layout_table) {
  if (std::optional<Plan> plan = plan_in(bytes, source.toStdString())) return {Input::Form::Picture, *std::move(plan)};
  refuse_other_formats(view_of(bytes), source.toStdString());
  return read_input(text_from(bytes, source), source.toStdString(), settings, layout_table);
}

Input open_input(const QString& path, const BoardSettings& settings, std::optional<TableSize> layout_table) {
  if (is_generator_file(path))
    refuse_file(
        path, QObject::tr("this is rules, and not a board. To make a board from a generator, use generate --system."));
  return input_from(read_start_of(path), source_name(path), settings, layout_table);
}

Sheet open_sheet(const QString& path, const RuleTables& rules) {
  return read_sheet(text_from(read_start_of(path), source_name(path)), source_name(path).toStdString(), rules);
}

std::string open_text(const QString& path) {
  std::optional<std::string> text = plain_text(text_from(read_start_of(path), source_name(path)));
  if (!text) refuse_file(path, QObject::tr("this is not text."));
  return *std::move(text);
}

Shared<RuleSet> open_generator(const QString& path) {
  return generator_rule_set(open_text(path), source_name(path).toStdString());
}

QString with_suffix(const QString& path, const QString& suffix) {
  return QString(path).insert(path.lastIndexOf('.'), "-" + suffix);
}

void check_writable(const QString& path) {
  const QFileInfo target(path);
  if (target.isDir()) refuse_file(path, QObject::tr("this is a folder. Give a file name."));
  if (!QFileInfo(target.path()).isDir()) {
    refuse_file(path, QObject::tr("the folder %1 does not exist. Make it, or choose another.")
                          .arg(QDir::toNativeSeparators(target.path())));
  }
}

void write_file(const QString& path, const QByteArray& bytes) {
  check_writable(path);
  const QFileInfo target(path);
  if (target.exists() && !target.isFile()) {
    // A device or a pipe is written to, never replaced.
    QFile stream(path);
    if (!write_all(stream, bytes)) refuse_file(path, QObject::tr("it could not be written: %1.").arg(cause_of(stream)));
    return;
  }
  QSaveFile file(path);
  if (write_all(file, bytes) && file.commit()) return;
  const QString cause = cause_of(file);
  file.cancelWriting();
  refuse_file(path, target.exists() ? QObject::tr("it could not be written: %1. The old file is unchanged.").arg(cause)
                                    : QObject::tr("it could not be written: %1.").arg(cause));
}

std::optional<std::string> decoded_text(const QByteArray& bytes) {
  QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                         QStringConverter::Flag::Stateless);
  const QString text = decoder(bytes);
  // UTF-16 with no mark can pass for UTF-8 that is full of nulls.
  return decoder.hasError() || text.contains(QChar()) ? std::nullopt : std::optional(text.toStdString());
}

}  // namespace terrain
