#pragma once

#include <QtGlobal>
#include <atomic>
#include <string>
#include <thread>
#include <vector>

namespace terrain::test {

/// A CUPS server with one printer, "club", on the socket that the tests name in CUPS_SERVER.
class PrintQueue {
 public:
  PrintQueue();
  Q_DISABLE_COPY_MOVE(PrintQueue)
  ~PrintQueue();

  std::atomic<bool> accepts_jobs = true;
  /// The PDFs that it has been sent.
  std::atomic<int> documents = 0;

 private:
  void serve(int connection);
  std::string answer_to(const std::string& request);

  int listener_;
  std::vector<int> connections_;
  std::vector<std::thread> servers_;
  std::thread acceptor_;
};

}  // namespace terrain::test
