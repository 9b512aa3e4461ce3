#include "core/plan/plan.h"

#include <utility>
#include "core/base/limits.h"
#include "core/base/text.h"

namespace terrain {

namespace {

std::string_view text_under(const ByKey<std::string>& texts, std::string_view key) {
  const auto found = texts.find(key);
  return found == texts.end() ? std::string_view() : found->second;
}

}  // namespace

const Answer* Plan::answer(std::string_view key) const {
  const auto found = answers.find(key);
  return found == answers.end() ? nullptr : &found->second;
}

std::string_view Plan::result(std::string_view key) const {
  const Answer* given = answer(key);
  return given == nullptr ? std::string_view() : given->result;
}

std::string_view Plan::option(std::string_view key) const { return text_under(options, key); }

std::string_view Plan::fact(std::string_view key) const { return text_under(facts, key); }

Chance Plan::chance(std::string_view key, std::string_view purpose) const {
  return {dice_seed(), std::string(key).append(1, '/').append(purpose), rerolls_of(key)};
}

int Plan::rerolls_of(std::string_view key) const {
  const auto found = rerolls.find(key);
  return found == rerolls.end() ? 0 : found->second;
}

void Plan::erase_answers(std::string_view key) {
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
  std::string key(topic);
  key += '/';
  key += square.name();
  return key;
}

std::string numbered_key(std::string_view topic, std::size_t number) {
  return std::string(topic).append(1, '/').append(std::to_string(number));
}

std::optional<Square> square_of_key(std::string_view key) {
  const std::vector<std::string_view> parts = split(key, '/');
  return parts.size() > 1 ? parse_square(parts[1]) : std::nullopt;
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
      const std::optional<Square> square = entry->square;
      lines.push_back({square ? plan.board.grid.name_of(*square) : "", entry->note});
    }
    previous = &*entry;
  }
  return lines;
}

void rename_keys(Plan& plan, const std::function<std::string(std::string)>& renamed) {
  for (auto& [key, answer] : std::exchange(plan.answers, {})) plan.answers[renamed(key)] = std::move(answer);
  for (const auto& [key, count] : std::exchange(plan.rerolls, {})) plan.rerolls[renamed(key)] = count;
  for (Piece& piece : plan.board.pieces) piece.key = renamed(piece.key);
  for (Crossing& crossing : plan.board.crossings) crossing.key = renamed(crossing.key);
  for (Shared<LogEntry>& shared : plan.log) {
    LogEntry entry = *shared;
    entry.key = renamed(entry.key);
    if (entry.key != shared->key) shared = Shared(std::move(entry));
  }
}

std::string maker_of(const LogEntry& entry) {
  using enum LogEntry::Step;
  std::string who = entry.who.empty() ? "The players" : entry.who;
  if (entry.step == Edit || entry.step == Choice || entry.step == Place) return who;
  if (entry.own) return who + (entry.step == Roll || entry.step == Spin ? ", own dice" : ", own cards");
  return entry.who.empty() ? "The program" : "The program, for the " + lower_case(who);
}

}  // namespace terrain
