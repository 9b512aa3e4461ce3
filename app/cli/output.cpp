#include "app/cli/output.h"

#include <QFile>
#include <ostream>
#include "app/export/file_io.h"
#include "app/export/kept_inputs.h"
#include "app/export/numbered_files.h"
#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/batch/board_search.h"
#include "core/event/event.h"
#include "core/io/plan_file/document_file.h"
#include "core/transaction/transaction.h"

namespace terrain {

QStringList inputs_of(const Request& request) {
  QStringList inputs =
      request.more_files + QStringList{request.generator_file, request.rules_file, request.collection_file};
  // A saved plan or event that is the only board to be read may be written back to its own file.
  const bool saves_over_itself = (request.format == Format::Plan || request.format == Format::Event) &&
                                 request.more_files.empty() && is_same_file(request.file, request.output) &&
                                 open_input(request.output, request.settings).form == Input::Form::Saved;
  return saves_over_itself ? inputs : inputs << request.file;
}

Output::Output(const Request& request, const Console& console) : request_(request), console_(console) {
  if (!request_.format) return;
  if (request_.format == Format::Pdf && to_come_ > limits::kPdfPages)
    throw ChoiceError("--count: the limit for one PDF is " + std::to_string(limits::kPdfPages) + " pages.");
  check_writable(path_);
  if (request_.format == Format::Pdf || to_come_ == 1) return;
  numbering_ = "SEED";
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
  if (!request_.format) return;
  // A reminder that a search has put in the notes follows the player's own.
  const bool keeps_notes = !request_.notes || !request_.tests.empty();
  const Plan titled = with_words(board, {request_.title.value_or(board.title),
                                         request_.notes.value_or("") + "\n" + (keeps_notes ? board.notes : "")});
  if (request_.format == Format::Pdf) {
    add_to_run(run_, titled, request_.exporting, --to_come_);
    if (to_come_ == 0) write(path_, pdf_of(run_, request_.exporting.paper));
  } else {
    const QString path = numbering_.isEmpty() ? path_ : with_suffix(path_, QString::number(board.dice_seed()));
    const bool is_new = !numbering_.isEmpty() && !is_taken(path);
    write(path, bytes_of(titled));
    if (is_new) unfinished_.push_back(board.dice_seed());
  }
}

void Output::add(Document document) {
  if (document.is_event) {
    add_event(std::move(document));
  } else if (request_.format == Format::Event) {
    add_event(event_of({document.plan()}));
  } else {
    if (request_.date && request_.format == Format::Pdf)
      console_.notes << "Warning: --date has no effect here. It is for an event or its pack.\n";
    document.event.name = request_.name.value_or("");
    add(handed_out(document.plan(), document.event));
  }
}

void Output::add_event(Document document) {
  // The notes for all tables go in the event or on its overview, and only where there is neither on each table.
  const std::string for_all =
      request_.format == Format::Event || request_.format == Format::Pdf ? "" : request_.notes.value_or("");
  for (Table& table : document.tables) {
    const Plan& plan = *table.plan;
    table.plan = Shared(
        with_words(plan, {plan.title.empty() ? request_.title.value_or("") : plan.title, for_all + "\n" + plan.notes}));
  }
  document.event.name = request_.name.value_or(document.event.name);
  document.event.date = request_.date.value_or(document.event.date);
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

void Output::finish() {
  if (!request_.format) return;
  if (!console_.out.flush()) throw FileError("standard output: it could not be written.");
  unfinished_.clear();
  console_.notes << "Wrote " << (numbering_.isEmpty() ? path_ : with_suffix(path_, numbering_)).toStdString() << '\n';
  if (!leftovers_.isEmpty()) console_.notes << leftovers_.toStdString() << '\n';
}

}  // namespace terrain
