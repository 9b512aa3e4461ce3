#include "core/chance/prompt.h"

#include <algorithm>

namespace terrain {
namespace {

/// The seed fixes the whole deal, so cards can be turned in any order.
Card seeded_card(const TurnCard& turn, const std::string& key, Seed seed, int rerolls) {
  std::vector<Card> dealt = turn.deck;
  Chance(seed, turn.deal, rerolls).shuffle(dealt);
  const Card own = dealt.at(turn.place);
  const auto is_seen = [&turn](Card card) { return std::ranges::find(turn.turned, card) != turn.turned.end(); };
  if (!is_seen(own)) return own;
  std::erase_if(dealt, is_seen);
  return dealt.empty() ? own : Chance(seed, key, rerolls).one_of(dealt);
}

}  // namespace

Answer seeded_answer(const Prompt& prompt, Seed seed, int rerolls) {
  Answer answer;
  if (const RollDie* die = std::get_if<RollDie>(&prompt.ask)) {
    answer.roll = Chance(seed, prompt.key, rerolls).from(1, die->sides);
  } else if (const TurnCard* turn = std::get_if<TurnCard>(&prompt.ask)) {
    answer.card = seeded_card(*turn, prompt.key, seed, rerolls);
  }
  return answer;
}

}  // namespace terrain
