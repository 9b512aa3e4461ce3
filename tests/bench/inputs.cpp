#include "tests/bench/inputs.h"

#include <QMap>
#include <QProcess>

#include "tests/app/scratch.h"
#include "tests/bench/row.h"

namespace terrain::test {
namespace {

const Scratch& bench_folder() {
  static const Scratch folder;
  return folder;
}

/// The club's list, with so many times as many of each piece.
QByteArray cupboard_times(int times) {
  QFile file(TERRAIN_FIXTURES "/collections/club-night.csv");
  if (!file.open(QIODevice::ReadOnly)) throw std::runtime_error("The club's list cannot be read");
  QByteArray sheet = file.readLine();
  while (!file.atEnd()) {
    // The count is the third cell from the end.
    QByteArrayList cells = file.readLine().split(',');
    QByteArray& count = cells[cells.size() - 3];
    count = QByteArray::number(count.toInt() * times);
    sheet += cells.join(',');
  }
  return sheet;
}

}  // namespace

QString output_file(const QString& name) { return bench_folder().path(name); }

QString input_file(const QString& name) {
  static const QMap<QString, QString> commands{
      {"board.terrain", "generate --system skirmish"},
      {"large-board.terrain", "generate --system skirmish --table 152x152"},
      {"event.terrain-event", "event --tables 8 --collection <cupboard.csv"},
      {"large-event.terrain-event", "event --tables 80 --collection <large-cupboard.csv"}};
  const QString path = output_file(name);
  if (QFile::exists(path)) return path;
  if (!commands.contains(name)) {
    bench_folder().write(name, cupboard_times(name == "cupboard.csv" ? 1 : 10).toStdString());
    return path;
  }
  QProcess program;
  program.start(TERRAIN_PROGRAM, arguments_of(commands[name] + " --seed SEED -o >" + name));
  if (!program.waitForFinished(-1) || program.exitCode() != 0)
    throw std::runtime_error(program.readAllStandardError().toStdString());
  return path;
}

QStringList arguments_of(const QString& command) {
  QStringList words = command.split(' ', Qt::SkipEmptyParts);
  for (QString& word : words) {
    if (word == "SEED") word = QString::number(kFirstSeed);
    if (word.startsWith('<')) word = input_file(word.mid(1));
    if (word.startsWith('>')) word = output_file(word.mid(1));
  }
  return words;
}

}  // namespace terrain::test
