#include "app/cli/output.h"

#include <QFile>
#include <ostream>
#include "app/export/file_io.h"
#include "app/export/kept_inputs.h"
#include "app/export/numbered_files.h"
#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/batch/board_search.h"
#include "core/io/plan_file/document_file.h"
#include "core/play/actions.h"
#include "core/transaction/transaction.h"

namespace terrain {
namespace {

/// True where a saved plan or event is the only board that is read, and is written back to its own file.
bool saves_over_itself(const Request& request) {
  const QString file = QString::fromStdString(request.file);
  const QString output = QString::fromStdString(request.output);
  const std::optional<Format> format = request.format;
  if ((format != Format::Plan && format != Format::Event) || !request.more_files.empty() || !is_same_file(file, output))
    return false;
  return open_input(output, request.settings).form == Input::Form::Saved;
}

}  // namespace

QStringList inputs_of(const Request& request) {
  std::vector<std::string> files = request.more_files;
  files.insert(files.end(), {request.generator_file, request.rules_file, request.collection_file});
  if (!saves_over_itself(request)) files.push_back(request.file);
  QStringList inputs;
  for (const std::string& file : files) inputs << QString::fromStdString(file);
  return inputs;
}

Output::Output(const Request& request)
    : request_(request), path_(QString::fromStdString(request.output)), to_come_(request.count) {
  if (!request_.format) return;
  if (request_.format == Format::Pdf && to_come_ > limits::kPdfPages)
    throw ChoiceError("--count: the limit for one PDF is " + std::to_string(limits::kPdfPages) + " pages.");
  check_writable(path_);
  if (request_.format != Format::Pdf && to_come_ > 1) {
    numbering_ = "SEED";
    check_seeds();
  }
}

void Output::check_seeds() const {
  // A search may end on any seed within its reach.
  const std::int64_t reach = std::int64_t{to_come_} * (request_.tests.empty() ? 1 : BoardSearch::kPatience);
  const QStringList inputs = inputs_of(request_);
  for (const auto& [seed, file] : existing_numbered_files(path_)) {
    if (static_cast<Seed>(seed - request_.seed) >= reach) continue;
    check_writable(file);
    check_keeps_inputs(file, inputs);
  }
}

Output::~Output() {
  for (const Seed number : unfinished_) QFile::remove(with_suffix(path_, QString::number(number)));
}

Plan Output::titled(const Plan& board) const {
  // A reminder that a search has put in the notes follows the player's own.
  const bool keeps_notes = !request_.notes || !request_.tests.empty();
  return with_words(board, {request_.title.value_or(board.title),
                            request_.notes.value_or("") + "\n" + (keeps_notes ? board.notes : "")});
}

Plan Output::titled_table(const Plan& table) const {
  // The notes for all tables go in the event or on its overview, and only where there is neither on each table.
  const std::string for_all =
      request_.format == Format::Event || request_.format == Format::Pdf ? "" : request_.notes.value_or("");
  return with_words(table,
                    {table.title.empty() ? request_.title.value_or("") : table.title, for_all + "\n" + table.notes});
}

Plan Output::with_words(const Plan& board, const SetTitle& words) const {
  // Scripts read a CSV, so that is in inches unless they ask.
  return apply_action(request_.format == Format::Csv ? only_in_unit(board, request_.unit.value_or(Unit{})) : board,
                      words);
}

void Output::hold_signals() {
  if (!held_) held_.emplace();
  HeldSignals::check();
}

void Output::write(const QString& path, const QByteArray& bytes) {
  check_keeps_inputs(path, inputs_of(request_));
  hold_signals();
  write_file(path, bytes);
}

QByteArray Output::bytes_of(const Plan& plan) const {
  return encoded(plan, request_.format.value_or(Format::Plan),
                 request_.for_simulator ? for_tabletop_simulator(plan, request_.exporting.style) : request_.exporting);
}

void Output::add(const Plan& board) {
  if (request_.format == Format::Pdf) {
    add_to_run(run_, titled(board), request_.exporting, --to_come_);
    if (to_come_ == 0) write(path_, pdf_of(run_, request_.exporting.paper));
  } else if (request_.format) {
    const QString path = numbering_.isEmpty() ? path_ : with_suffix(path_, QString::number(board.dice_seed()));
    const bool is_new = !numbering_.isEmpty() && !is_taken(path);
    write(path, bytes_of(titled(board)));
    if (is_new) unfinished_.push_back(board.dice_seed());
  }
}

void Output::add(Document document) {
  document.event.name = request_.name.value_or(document.event.name);
  if (!document.is_event) {
    add(handed_out(document.plan(), document.event));
    return;
  }
  document.event.date = request_.date.value_or(document.event.date);
  for (Table& table : document.tables) table.plan = Shared(titled_table(*table.plan));
  document.event.notes = request_.notes.value_or(document.event.notes);
  if (request_.format == Format::Pdf) {
    write(path_,
          pdf_of(pack_of(document, request_.exporting, request_.exporting.paper_size()), request_.exporting.paper));
  } else if (request_.format == Format::Event) {
    write(path_, QByteArray::fromStdString(write_document(document)));
  } else if (request_.format) {
    numbering_ = "TABLE";
    checked_table_files(path_, document.tables.size(), inputs_of(request_));
    leftovers_ = leftovers_text(path_, document.tables.size());
    write_numbered_tables(document, path_, [this](const Plan& table) {
      hold_signals();
      return bytes_of(table);
    });
  }
}

void Output::finish(const Console& console) {
  if (!request_.format) return;
  if (!console.out.flush()) throw FileError("standard output: it could not be written.");
  unfinished_.clear();
  console.notes << "Wrote " << (numbering_.isEmpty() ? path_ : with_suffix(path_, numbering_)).toStdString() << '\n';
  if (!leftovers_.isEmpty()) console.notes << leftovers_.toStdString() << '\n';
}

}  // namespace terrain
