#include "core/play/edit.h"

#include <algorithm>

#include "core/board/words.h"
#include "core/play/steps.h"

namespace terrain {

Edit& Edit::followed(const std::vector<Square>& settled) {
  system_.after_edit(plan, settled);
  return *this;
}

Plan Edit::logged(const std::string& key, std::optional<Square> square, const std::string& note) {
  LogEntry entry;
  entry.key = key;
  entry.square = square;
  entry.note = note;
  system_.keep_to_shelf(plan, &entry);
  plan.record(std::move(entry));

  const std::vector<Prompt> known = pending(before_);
  const int reached = known.empty() ? std::numeric_limits<int>::max() : known.front().stage;
  while (true) {
    const std::vector<Prompt> prompts = pending(plan);
    const auto raised = std::ranges::find_if(prompts, [&](const Prompt& prompt) {
      return prompt.stage <= reached && !is_for_players(plan, prompt) &&
             std::ranges::find(known, prompt.key, &Prompt::key) == known.end();
    });
    if (raised == prompts.end()) return std::move(plan);
    plan = answered(std::move(plan), *raised);
  }
}

Plan Edit::adjusted(Id id, const std::string& key, const std::string& verb) {
  if (followed().plan.board == before_.board) return before_;
  const Piece& piece = *before_.board.find(id);
  const std::string note = verb + " the " + lower_case(piece.name);
  if (!plan.log.empty() && plan.log.back()->note == note && plan.log.back()->square == piece.square)
    plan.log.pop_back();
  return logged(key, piece.square, note);
}

}  // namespace terrain
