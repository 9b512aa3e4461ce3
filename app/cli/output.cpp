#include "app/cli/output.h"

#include <QFile>
#include <ostream>
#include "app/export/file_io.h"
#include "app/export/numbered_files.h"
#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/io/plan_file/event_file.h"
#include "core/play/actions.h"

namespace terrain {

Output::Output(const Request& request)
    : request_(request),
      path_(QString::fromStdString(request.output)),
      format_(format_of(path_)),
      to_come_(request.count.value_or(1)) {
  if (!format_) return;
  if (format_ == Format::Pdf && to_come_ > limits::kPdfPages)
    throw ChoiceError("--count: the limit for one PDF is " + std::to_string(limits::kPdfPages) + " pages.");
  check_writable(path_);
  if (format_ == Format::Pdf) {
    pack_ = std::make_unique<PdfPack>(request.exporting);
  } else if (to_come_ > 1) {
    numbering_ = "SEED";
  }
}

Output::~Output() {
  for (const Seed number : unfinished_) QFile::remove(with_suffix(path_, QString::number(number)));
}

Plan Output::titled(const Plan& board) const {
  // A reminder that a search has put in the notes follows the player's own.
  const bool keeps_notes = !request_.notes || !request_.tests.empty();
  Plan plan = apply_action(board, SetTitle{request_.title.value_or(board.title),
                                           request_.notes.value_or("") + "\n" + (keeps_notes ? board.notes : "")});
  // `--units` overrules a rule set's own unit. Scripts read a CSV, so that is in inches unless they ask.
  plan.board.unit = request_.unit.value_or(format_ == Format::Csv ? Unit{} : plan.board.unit);
  return plan;
}

void Output::hold_signals() {
  if (!held_) held_.emplace();
  HeldSignals::check();
}

void Output::write(const QString& path, const QByteArray& bytes) {
  hold_signals();
  write_file(path, bytes);
}

QByteArray Output::bytes_of(const Plan& plan) const {
  return encoded(plan, format_.value_or(Format::Plan),
                 request_.for_simulator ? for_tabletop_simulator(plan, request_.exporting.style) : request_.exporting);
}

void Output::add(const Plan& board) {
  if (pack_) {
    pack_->add(titled(board), --to_come_);
    if (to_come_ == 0) write(path_, pack_->finish());
  } else if (format_) {
    const QString path = numbering_.isEmpty() ? path_ : with_suffix(path_, QString::number(board.dice_seed()));
    const bool is_new = !numbering_.isEmpty() && !QFile::exists(path);
    write(path, bytes_of(titled(board)));
    if (is_new) unfinished_.push_back(board.dice_seed());
  }
}

void Output::add(Event event) {
  event.name = request_.name.value_or(event.name);
  event.date = request_.date.value_or(event.date);
  for (EventTable& table : event.tables) table.plan = Shared(titled(*table.plan));
  event.notes = request_.notes.value_or(event.notes);
  if (pack_) {
    pack_->add(event);
    write(path_, pack_->finish());
  } else if (format_ == Format::Event) {
    write(path_, QByteArray::fromStdString(write_event(event)));
  } else if (format_) {
    numbering_ = "TABLE";
    removed_ = write_numbered_tables(event, path_, [this](const Plan& table) {
      hold_signals();
      return bytes_of(table);
    });
  }
}

void Output::finish(const Console& console) {
  if (!format_) return;
  if (!console.out.flush()) throw FileError("standard output: it could not be written.");
  unfinished_.clear();
  console.notes << "Wrote " << (numbering_.isEmpty() ? path_ : with_suffix(path_, numbering_)).toStdString() << '\n';
  if (!removed_.isEmpty())
    console.notes << "Removed what an earlier export had left: " << removed_.join(", ").toStdString() << '\n';
}

}  // namespace terrain
