#pragma once

#include <QtGlobal>
#include <memory>
#include "app/cli/commands.h"
#include "app/cli/held_signals.h"
#include "app/export/pdf.h"

namespace terrain {

/// The files of one run, if it has `-o`. If the run fails or is interrupted, those that it has made are removed.
class Output {
 public:
  explicit Output(const Request& request);
  Q_DISABLE_COPY_MOVE(Output)
  ~Output();

  void add(const Plan& board);
  void add(Event event);
  void finish(const Console& console);

 private:
  [[nodiscard]] Plan titled(const Plan& board) const;
  void write_numbered(const Plan& plan, Seed number);
  void write(const QString& path, const QByteArray& bytes);

  const Request& request_;
  QString path_;
  std::optional<Format> format_;
  int to_come_;
  /// What stands for the number in the files' names, where there are several.
  QString numbering_;
  std::unique_ptr<PdfPack> pack_;
  std::vector<Seed> unfinished_;
  /// From the first write on.
  std::optional<HeldSignals> held_;
};

}  // namespace terrain
