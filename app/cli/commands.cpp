#include "app/cli/commands.h"

#include <QElapsedTimer>
#include <QFile>

#include <memory>
#include "app/export/files.h"
#include "app/export/paper.h"
#include "core/board/errors.h"
#include "core/board/limits.h"
#include "core/io/json_report.h"
#include "core/io/text_report.h"
#include "core/play/actions.h"
#include "core/play/assessment.h"
#include "core/play/steps.h"

namespace terrain {
namespace {

constexpr qint64 kProgressMilliseconds = 250;

void print(const Console& console, const std::string& text) {
  if (!(console.out << text)) throw FileError("standard output: it could not be written.");
}

/// The files of one run. If the run fails, those that it has made are removed.
class Output {
 public:
  explicit Output(const Request& request)
      : path_(QString::fromStdString(request.output)),
        format_(format_of(path_)),
        options_(request.exporting),
        for_simulator_(request.for_simulator),
        title_(request.title),
        notes_(request.notes),
        to_come_(request.count.value_or(1)),
        numbered_(to_come_ > 1) {
    if (!format_) return;
    if (format_ == Format::Pdf && request.count > limits::kPdfPages) {
      throw ChoiceError("--count: the limit for one PDF is " + std::to_string(limits::kPdfPages) + " pages.");
    }
    check_writable(path_);
    if (format_ == Format::Pdf) pack_ = std::make_unique<PdfPack>(options_);
  }
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;
  Output(Output&&) = delete;
  Output& operator=(Output&&) = delete;
  ~Output() {
    for (const Seed seed : unfinished_) QFile::remove(numbered_path(seed));
  }

  void add(const Plan& board) {
    if (!format_) return;
    const Plan plan = after(board, SetTitle{title_.value_or(board.title), notes_.value_or(board.notes)});
    if (for_simulator_) options_ = for_tabletop_simulator(plan, options_.style);
    if (pack_) {
      pack_->add(plan, --to_come_);
      if (to_come_ == 0) write_file(path_, pack_->finish());
    } else if (!numbered_) {
      write_file(path_, encoded(plan, *format_, options_));
    } else {
      const QString path = numbered_path(plan.dice_seed());
      const bool is_new = !QFile::exists(path);
      write_file(path, encoded(plan, *format_, options_));
      if (is_new) unfinished_.push_back(plan.dice_seed());
    }
  }

  void finish(const Console& console) {
    if (!format_) return;

    unfinished_.clear();
    console.out.flush();
    console.notes << "Wrote " << (numbered_ && !pack_ ? with_suffix("SEED") : path_).toStdString() << '\n';
  }

 private:
  [[nodiscard]] QString with_suffix(const QString& suffix) const {
    return QString(path_).insert(path_.lastIndexOf('.'), "-" + suffix);
  }
  [[nodiscard]] QString numbered_path(Seed seed) const { return with_suffix(QString::number(seed)); }

  QString path_;
  std::optional<Format> format_;
  ExportOptions options_;
  bool for_simulator_;
  std::optional<std::string> title_;
  std::optional<std::string> notes_;
  int to_come_;
  bool numbered_;
  std::unique_ptr<PdfPack> pack_;
  std::vector<Seed> unfinished_;
};

class Progress {
 public:
  Progress(const Console& console, int total) : console_(console), total_(total) { clock_.start(); }

  void show(int done) {
    if (!console_.notes_are_watched || clock_.elapsed() < kProgressMilliseconds) return;
    clock_.restart();
    console_.notes << done << " of " << total_ << " boards\r" << std::flush;
    shown_ = true;
  }

  void clear() const {
    if (shown_) console_.notes << "\x1B[K";
  }

 private:
  const Console& console_;
  int total_;
  QElapsedTimer clock_;
  bool shown_ = false;
};

std::string story_of(const Plan& dealt, const Plan& result, bool balance) {
  std::string text = title_text(dealt) + '\n' + log_text(dealt) + '\n' + board_text(dealt) + '\n' +
                     suggestions_text(dealt, suggestions_for(dealt, 1));
  if (balance && result != dealt) text += "\nWith the fix:\n\n" + board_text(result);
  return text;
}

void generate(const Request& request, const Console& console) {
  Setup setup = request.setup;
  setup.aim = request.aim.value_or(kUsualAim);
  const Seed first = request.seed.value_or(fresh_seed());
  const int count = request.count.value_or(1);
  Output output(request);
  Progress progress(console, count);
  for (int made = 0; made < count; ++made) {
    const Plan dealt = finished(new_plan(setup, first + static_cast<Seed>(made)));
    const Plan plan = request.balance ? balanced(dealt) : dealt;
    output.add(plan);
    if (request.json) {
      print(console, board_json(plan) + '\n');
    } else {
      print(console, count == 1 ? story_of(dealt, plan, request.balance) : summary_text(plan));
    }
    progress.show(made + 1);
  }
  progress.clear();
  output.finish(console);
}

Plan read_board(const Request& request) {
  Plan plan = open_input(QString::fromStdString(request.file), request.setup).plan;
  if (request.setup.table) plan = after(plan, ResizeTable{*request.setup.table});
  return request.aim ? after(plan, SetAim{*request.aim}) : plan;
}

void score_board(const Request& request, const Console& console) {
  const Plan plan = read_board(request);
  print(console, request.json ? board_json(plan) + '\n' : title_text(plan) + '\n' + board_text(plan));
}

void balance_board(const Request& request, const Console& console) {
  Output output(request);
  Plan plan = read_board(request);
  if (next_prompt(plan)) {
    console.notes << "The plan was saved before its last roll, so the rest is dealt from its seed.\n";
    plan = finished(std::move(plan));
  }
  const std::vector<Suggestion> suggestions = suggestions_for(plan, kSuggestionsAtATime);
  output.add(balanced(plan));
  print(console, request.json
                     ? board_json(plan, suggestions) + '\n'
                     : title_text(plan) + '\n' + board_text(plan) + '\n' + suggestions_text(plan, suggestions));
  output.finish(console);
}

void export_board(const Request& request, const Console& console) {
  Output output(request);
  output.add(read_board(request));
  output.finish(console);
}

}  // namespace

bool draws(const Request& request) {
  const std::optional<Format> format = format_of(QString::fromStdString(request.output));
  return format && is_drawn(*format);
}

void run_command(const Request& request, const Console& console) {
  switch (request.command) {
    case Command::Window:
    case Command::Say:
      print(console, request.text);
      break;
    case Command::Systems:
      print(console, request.json ? systems_json() + '\n' : systems_text());
      break;
    case Command::Generate:
      generate(request, console);
      break;
    case Command::Score:
      score_board(request, console);
      break;
    case Command::Balance:
      balance_board(request, console);
      break;
    case Command::Export:
      export_board(request, console);
      break;
  }
  console.out.flush();
  print(console, "");
}

Request request_without_display(Request request) {
  if (!request.file.empty()) {
    request.command = Command::Balance;
    return request;
  }
  const Seed seed = fresh_seed();
  request.command = Command::Generate;
  request.seed = seed;
  request.balance = true;
  request.output = "board-" + std::to_string(seed) + ".png";
  return request;
}

}  // namespace terrain
