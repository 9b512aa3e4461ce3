#include "app/cli/output.h"

#include <QFile>
#include <ostream>
#include "app/export/file_io.h"
#include "core/base/errors.h"
#include "core/base/limits.h"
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
  } else if (request.tables > 0 || to_come_ > 1) {
    numbering_ = request.tables > 0 ? "TABLE" : "SEED";
  }
}

Output::~Output() {
  for (const Seed number : unfinished_) QFile::remove(with_suffix(path_, QString::number(number)));
}

Plan Output::titled(const Plan& board) const {
  // A reminder that a search has put in the notes follows the player's own.
  const bool keeps_notes = !request_.notes || !request_.tests.empty();
  return apply_action(board, SetTitle{request_.title.value_or(board.title),
                                      request_.notes.value_or("") + "\n" + (keeps_notes ? board.notes : "")});
}

void Output::write(const QString& path, const QByteArray& bytes) {
  if (!held_) held_.emplace();
  HeldSignals::check();
  write_file(path, bytes);
}

void Output::write_numbered(const Plan& plan, Seed number) {
  const ExportOptions options =
      request_.for_simulator ? for_tabletop_simulator(plan, request_.exporting.style) : request_.exporting;
  const QString path = numbering_.isEmpty() ? path_ : with_suffix(path_, QString::number(number));
  const bool is_new = !numbering_.isEmpty() && !QFile::exists(path);
  write(path, encoded(plan, format_.value_or(Format::Plan), options));
  if (is_new) unfinished_.push_back(number);
}

void Output::add(const Plan& board) {
  if (pack_) {
    pack_->add(titled(board), --to_come_);
    if (to_come_ == 0) write(path_, pack_->finish());
  } else if (format_) {
    write_numbered(titled(board), board.dice_seed());
  }
}

void Output::add(Event event) {
  for (Plan& table : event.plans) {
    table = titled(table);
    if (format_ && !pack_) write_numbered(table, static_cast<Seed>(table.table_number));
  }
  if (!pack_) return;
  pack_->add(event);
  write(path_, pack_->finish());
}

void Output::finish(const Console& console) {
  if (!format_) return;
  if (!console.out.flush()) throw FileError("standard output: it could not be written.");
  unfinished_.clear();
  console.notes << "Wrote " << (numbering_.isEmpty() ? path_ : with_suffix(path_, numbering_)).toStdString() << '\n';
}

}  // namespace terrain
