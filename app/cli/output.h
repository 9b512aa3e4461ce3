#pragma once

#include "app/cli/commands.h"
#include "app/cli/held_signals.h"
#include "app/export/pdf.h"
#include "core/play/actions.h"

namespace terrain {

/// The files that the command reads.
QStringList inputs_of(const Request& request);

/// The files of one run, if it has `-o`. If the run fails or is interrupted, those that it has made are removed.
class Output {
 public:
  /// Throws FileError if a file that the run reads would be replaced.
  Output(const Request& request, const Console& console);
  Q_DISABLE_COPY_MOVE(Output)
  ~Output();

  void add(const Plan& board);
  /// For an event, a PDF gets its pack, and a format that holds one board a numbered file for each table.
  void add(Document document);
  void finish();

 private:
  void add_event(Document document);
  /// The board as it is written out, with these words.
  [[nodiscard]] Plan with_words(const Plan& board, const SetTitle& words) const;
  [[nodiscard]] QByteArray bytes_of(const Plan& plan) const;
  void hold_signals();
  void write(const QString& path, const QByteArray& bytes);

  const Request& request_;
  const Console& console_;
  const QString& path_ = request_.output;
  int to_come_ = request_.count;
  /// What stands for the number in the files' names, where there are several.
  QString numbering_;
  Pages run_;
  std::vector<Seed> unfinished_;
  QString leftovers_;
  /// From the first write on.
  std::optional<HeldSignals> held_;
};

}  // namespace terrain
