#include "core/plan/plan.h"

#include "core/board/limits.h"

namespace terrain {

const Answer* Plan::answer(std::string_view key) const {
  const auto found = answers.find(key);
  return found == answers.end() ? nullptr : &found->second;
}

int Plan::rerolls_of(std::string_view key) const {
  const auto found = rerolls.find(key);
  return found == rerolls.end() ? 0 : found->second;
}

void Plan::forget(std::string_view key) {
  auto next = answers.lower_bound(key);
  while (next != answers.end() && next->first.starts_with(key)) {
    const bool matches = next->first.size() == key.size() || next->first[key.size()] == '/';
    next = matches ? answers.erase(next) : std::next(next);
  }
}

void Plan::record(LogEntry entry) {
  if (log.size() >= limits::kLogEntries) log.erase(log.begin());
  log.emplace_back(std::move(entry));
}

std::string square_key(std::string_view topic, Square square) {
  return std::string(topic).append(1, '/').append(square.name());
}

std::string next_repeat(const Plan& plan, const std::string& key) {
  std::string next = key;
  for (int repeat = 2; plan.is_answered(next); ++repeat) next = key + '/' + std::to_string(repeat);
  return next;
}

std::vector<LogLine> log_lines(const Plan& plan) {
  std::vector<LogLine> lines;
  const LogEntry* previous = nullptr;
  for (const Shared<LogEntry>& entry : plan.log) {
    const bool continues = previous != nullptr && entry->step == LogEntry::Step::Roll && entry->card &&
                           previous->square == entry->square && previous->card == entry->card;
    if (continues) {
      lines.back().text += " · " + entry->note;
    } else {
      lines.push_back({entry->square ? entry->square->name() : "", entry->note});
    }
    previous = &*entry;
  }
  return lines;
}

}  // namespace terrain
