#include "tests/app/window/print_queue.h"

#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>
#include <QByteArray>
#include <QFile>
#include <algorithm>
#include <stdexcept>

namespace terrain::test {
namespace {

std::string two_bytes(std::size_t number) { return {static_cast<char>(number >> 8U), static_cast<char>(number)}; }

/// RFC 8010 gives the tags.
std::string ipp_attribute(char tag, const std::string& name, const std::string& value) {
  return tag + two_bytes(name.size()) + name + two_bytes(value.size()) + value;
}

/// Fewer bytes if the connection ends.
std::string received(int connection, std::size_t count) {
  std::string bytes(count, '\0');
  bytes.resize(
      count == 0 ? 0
                 : static_cast<std::size_t>(std::max<ssize_t>(0, recv(connection, bytes.data(), count, MSG_WAITALL))));
  return bytes;
}

/// Empty if the connection ends first.
std::string received_until(int connection, const std::string& end) {
  std::string text;
  while (!text.ends_with(end)) {
    const std::string byte = received(connection, 1);
    if (byte.empty()) return {};
    text += byte;
  }
  return text;
}

std::string http_body(int connection, const std::string& head) {
  const std::string length = "Content-Length: ";
  if (const std::size_t place = head.find(length); place != std::string::npos)
    return received(connection, std::stoul(head.substr(place + length.size())));
  std::string body;
  for (std::size_t size = 1; size > 0; received(connection, 2)) {
    size = std::stoul("0" + received_until(connection, "\r\n"), nullptr, 16);
    body += received(connection, size);
  }
  return body;
}

}  // namespace

PrintQueue::PrintQueue() : listener_(socket(AF_UNIX, SOCK_STREAM, 0)) {
  sockaddr_un address{};
  address.sun_family = AF_UNIX;
  qstrncpy(address.sun_path, qgetenv("CUPS_SERVER").constData(), sizeof address.sun_path);
  if (bind(listener_, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0 || listen(listener_, 8) != 0)
    throw std::runtime_error("The print queue cannot listen");
  acceptor_ = std::thread([this] {
    for (int each = accept(listener_, nullptr, nullptr); each >= 0; each = accept(listener_, nullptr, nullptr)) {
      connections_.push_back(each);
      servers_.emplace_back(&PrintQueue::serve, this, each);
    }
  });
}

PrintQueue::~PrintQueue() {
  shutdown(listener_, SHUT_RDWR);
  acceptor_.join();
  for (const int connection : connections_) shutdown(connection, SHUT_RDWR);
  for (std::thread& server : servers_) server.join();
  for (const int connection : connections_) close(connection);
  close(listener_);
  QFile::remove(qEnvironmentVariable("CUPS_SERVER"));
}

void PrintQueue::serve(int connection) {
  const auto say = [connection](const std::string& text) { send(connection, text.data(), text.size(), MSG_NOSIGNAL); };
  for (std::string head; !(head = received_until(connection, "\r\n\r\n")).empty();) {
    if (!head.starts_with("POST")) {
      say("HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\n\r\n");
      continue;
    }
    say("HTTP/1.1 100 Continue\r\n\r\n");
    const std::string answer = answer_to(http_body(connection, head));
    say("HTTP/1.1 200 OK\r\nContent-Type: application/ipp\r\nContent-Length: " + std::to_string(answer.size()) +
        "\r\n\r\n" + answer);
  }
}

std::string PrintQueue::answer_to(const std::string& request) {
  constexpr std::size_t kCreateJob = 5;
  constexpr std::size_t kNotAcceptingJobs = 0x0506;
  if (request.size() < 8) return {};
  const bool is_refused = request.substr(2, 2) == two_bytes(kCreateJob) && !accepts_jobs;
  if (request.find("%%EOF") != std::string::npos) ++documents;
  const std::string start = request.substr(0, 2) + two_bytes(is_refused ? kNotAcceptingJobs : 0) +
                            request.substr(4, 4) + '\x01' + ipp_attribute(0x47, "attributes-charset", "utf-8") +
                            ipp_attribute(0x48, "attributes-natural-language", "en");
  if (is_refused) return start + ipp_attribute(0x41, "status-message", "It is not accepting jobs.") + '\x03';
  // CUPS reads "localhost" as the socket that it is connected to.
  return start + '\x02' + ipp_attribute(0x21, "job-id", two_bytes(0) + two_bytes(1)) + '\x04' +
         ipp_attribute(0x42, "printer-name", "club") +
         ipp_attribute(0x45, "printer-uri-supported", "ipp://localhost/printers/club") + '\x03';
}

}  // namespace terrain::test
