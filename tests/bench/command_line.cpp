#include <sys/resource.h>

#include <QFile>
#include <QFileInfo>
#include <QProcess>

#include "tests/bench/inputs.h"
#include "tests/bench/row.h"

namespace terrain::test {
namespace {

/// The most memory that a process has held so far. Linux keeps it in /proc; elsewhere the figure is 0.
double peak_megabytes(qint64 process) {
  QFile status(QString("/proc/%1/status").arg(process));
  if (!status.open(QIODevice::ReadOnly)) return 0;
  return QString(status.readAll()).section("VmHWM:", 1).section("kB", 0, 0).toDouble() * 1024 / 1e6;
}

double processor_milliseconds_of_children() {
  rusage usage{};
  getrusage(RUSAGE_CHILDREN, &usage);
  return (1e3 * static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec)) +
         (static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e3);
}

/// The median of up to five runs, as many as start within half a second. The target is about the time on the clock.
Figure time_command(const QString& command, bool is_refused) {
  const QStringList arguments = arguments_of(command);
  std::vector<double> clock;
  std::vector<double> processor;
  double megabytes = 0;
  for (double spent = 0; clock.size() < 5 && spent < 500; spent += clock.back()) {
    QProcess program;
    program.setStandardOutputFile(QProcess::nullDevice());
    const double before = processor_milliseconds_of_children();
    clock.push_back(milliseconds_for([&] {
      program.start(TERRAIN_PROGRAM, arguments);
      while (!program.waitForFinished(2) && program.state() != QProcess::NotRunning)
        megabytes = std::max(megabytes, peak_megabytes(program.processId()));
    }));
    processor.push_back(processor_milliseconds_of_children() - before);
    if (program.exitStatus() != QProcess::NormalExit || (program.exitCode() != 0) != is_refused)
      throw std::runtime_error("it ended otherwise than it should. " + program.readAllStandardError().toStdString());
  }
  QString text = QString("%1; processor %2; %3 MB")
                     .arg(in_ms(percentile(clock, 0.5)), in_ms(percentile(processor, 0.5)))
                     .arg(qRound(megabytes));
  if (arguments.last().endsWith(".pdf")) text += QString("; file %1 kB").arg(QFileInfo(arguments.last()).size() / 1000);
  return {percentile(clock, 0.5), text};
}

Trial command_trial(const QString& input, const QString& command, std::optional<double> target = {}) {
  return {input, [command] { return time_command(command, false); }, target};
}

/// `%1` in the command is the board's file.
Row board_command(const QString& feature, const QString& command) {
  return {feature, "ms", command_trial(kUsualBoard, command.arg("<board.terrain")),
          command_trial(kLargeBoard, command.arg("<large-board.terrain"))};
}

/// `%1` in the command is how many things there are.
Row counted_command(const QString& feature, const QString& command, int count, const QString& things,
                    std::optional<double> target = {}) {
  const auto trial = [&](int times) {
    return command_trial(QString("%L1 %2").arg(times * count).arg(things), command.arg(times * count),
                         target ? std::optional(*target * times) : std::nullopt);
  };
  return {feature, "ms", trial(1), trial(10)};
}

/// A short run is taken from a long one, which leaves out the program's start.
Row instructions_row(const QString& feature, const QString& options, std::optional<double> millions, int boards = 30) {
  const auto count_for = [options](int count) {
    QProcess valgrind;
    valgrind.setStandardOutputFile(QProcess::nullDevice());
    valgrind.start("valgrind",
                   QStringList{"--tool=callgrind", "--callgrind-out-file=/dev/null", TERRAIN_PROGRAM} +
                       arguments_of(QString("generate --seed SEED --jobs 1 --count %1 ").arg(count) + options));
    if (!valgrind.waitForFinished(-1) || valgrind.exitCode() != 0) throw std::runtime_error("valgrind did not run");
    return QString(valgrind.readAllStandardError()).section("Collected :", 1).section('\n', 0, 0).toDouble();
  };
  const auto measure = [count_for, boards] {
    const double each = (count_for(2 + boards) - count_for(2)) / boards / 1e6;
    return Figure{each, QString("%1 million").arg(each, 0, 'f', 2)};
  };
  return {"Instructions for a board: " + feature, "million", {QString("%1 boards").arg(boards), measure, millions}};
}

/// Against so many balanced boards a second.
Row balanced_boards(const QString& rule_set, const QString& options, int count, double each_second) {
  return counted_command("Balanced boards: " + rule_set,
                         "generate --seed SEED --jobs 1 --balance --count %1 " + options, count, "boards",
                         1000 * count / each_second);
}

}  // namespace

std::vector<Row> command_line_rows() {
  const QString cupboard_event = "event --seed SEED -o >out.terrain-event --tables %1 --collection <%2 ";
  const auto cupboard_row = [&](const QString& feature, const QString& options, std::optional<double> target) {
    return Row{feature, "ms", command_trial("20 tables", cupboard_event.arg("20", "cupboard.csv") + options, target),
               command_trial("200 tables", cupboard_event.arg("200", "large-cupboard.csv") + options)};
  };
  return {
      instructions_row("Blood & Plunder as dealt", "", 2.3, 200),
      instructions_row("with a harbour", "--set coast=harbour", 20),
      instructions_row("dressed", "--dress", 20),
      instructions_row("symmetric", "--symmetric", 20),
      instructions_row("even and fair, with its JSON", "--balance --json", 60, 200),
      instructions_row("Open battle", "--system open-battle", 20),
      instructions_row("Attacker’s choice", "--system attackers-choice", 20),
      instructions_row("Bolt Action", "--system bolt-action", 20),
      instructions_row("Bolt Action with a river", "--system bolt-action --set river=any", 20),
      instructions_row("Skirmish", "--system skirmish", 20),
      balanced_boards("Blood & Plunder", "", 500, 60),
      counted_command("Balanced boards: the same on two cores", "generate --seed SEED --jobs 2 --balance --count %1",
                      500, "boards"),
      counted_command("Balanced boards, baseline: as dealt", "generate --seed SEED --jobs 1 --count %1", 500, "boards"),
      balanced_boards("Attacker’s choice", "--system attackers-choice", 40, 60),
      balanced_boards("Bolt Action with a river", "--system bolt-action --set river=any", 40, 60),
      balanced_boards("Terrain cards",
                      "--system terrain-cards --table 96x48 --set without=open --set two-streams=river", 40, 60),
      balanced_boards("Age of sail", "--system age-of-sail --set islands=6 --set shoals=6 --set sandbars=6", 40, 60),
      balanced_boards("Skirmish", "--system skirmish", 40, 60),
      balanced_boards("Open battle", "--system open-battle", 40, 60),
      {"One Skirmish board", "ms", command_trial("36×36″", "generate --seed SEED --system skirmish"),
       command_trial("152×152″", "generate --seed SEED --system skirmish --table 152x152")},
      counted_command("`--where even`", "generate --seed SEED --where even --count %1", 20, "boards"),
      {"An impossible `--where`",
       "ms",
       {"`structures>=12`", [] { return time_command("generate --seed SEED --where structures>=12", true); }, 2600}},
      cupboard_row("An event from one cupboard", "", {}),
      cupboard_row("An event of Skirmish from one cupboard", "--system skirmish", 220),
      counted_command("An event, baseline: with no collection", "event --seed SEED -o >out.terrain-event --tables %1",
                      20, "tables"),
      {"`odds`", "ms", command_trial("Bolt Action", "odds --system bolt-action")},
      board_command("`score`", "score %1"),
      board_command("`balance`", "balance %1"),
      board_command("`sight`", "sight %1"),
      board_command("`check`", "check %1"),
      board_command("`export --dress`", "export %1 --dress -o >out.terrain"),
      board_command("`export` as a picture", "export %1 --ppi 30 -o >out.png"),
      board_command("`export` as a drawing", "export %1 -o >out.svg"),
      board_command("`export` as a sheet", "export %1 -o >out.pdf"),
      {"`export` at true scale", "ms", command_trial(kUsualBoard, "export <board.terrain --true-scale -o >out.pdf")},
      {"`export` as a pack", "ms", command_trial("8 tables", "export <event.terrain-event -o >out.pdf"),
       command_trial("80 tables", "export <large-event.terrain-event -o >out.pdf")},
      {"`cards`", "ms", command_trial("Terrain cards", "cards --system terrain-cards -o >out.pdf")},
      {"From a seed to a picture", "ms",
       command_trial("Blood & Plunder", "generate --seed SEED --balance -o >out.png", 290)},
      {"From a seed to a picture, baseline: to a saved plan", "ms",
       command_trial("Blood & Plunder", "generate --seed SEED --balance -o >out.terrain")},
      {"Baseline: starting, to print the version", "ms", command_trial("", "--version")}};
}

}  // namespace terrain::test
