#include "core/plan/prompt.h"

#include "core/base/find.h"

namespace terrain {
namespace {

/// The seed fixes the whole deal, so cards can be turned in any order. Where players have turned up the one that was
/// due with their own cards, the chance of `spare_key` picks another.
template <typename Reveal>
auto seeded_card(const Reveal& turn, const StepKey& spare_key, Seed seed, int rerolls) {
  auto dealt = turn.deck;
  Chance(seed, turn.deal, rerolls).shuffle(dealt);
  const auto own = dealt.at(turn.place);
  for (const auto& seen : turn.turned) {
    // A deck made from two packs may hold a card twice.
    if (const auto copy = std::ranges::find(dealt, seen); copy != dealt.end()) dealt.erase(copy);
  }
  return dealt.empty() || is_among(own, dealt) ? own : Chance(seed, spare_key, rerolls).one_of(dealt);
}

}  // namespace

const StepKey& Prompt::reroll_key() const {
  if (const RevealCard* turn = std::get_if<RevealCard>(&ask)) return turn->deal;
  if (const RevealTile* tile = std::get_if<RevealTile>(&ask)) return tile->deal;
  return key;
}

std::string_view Prompt::table() const {
  if (const RollDie* die = std::get_if<RollDie>(&ask)) return die->table;
  const RevealCard* turn = std::get_if<RevealCard>(&ask);
  return turn != nullptr ? turn->deck_name : std::string_view();
}

bool Prompt::offers(std::string_view id) const {
  return choice() != nullptr && is_among(id, choice()->offers, &Offer::id);
}

Answer Answer::by_hand(std::string_view result) {
  Answer answer;
  answer.source = Source::Hand;
  answer.result = result;
  return answer;
}

std::vector<int> seeded_faces(Dice dice, Chance chance) {
  std::vector<int> faces(static_cast<std::size_t>(dice.count));
  for (int& face : faces) face = chance.from(1, dice.sides);
  return faces;
}

Answer seeded_answer(const Prompt& prompt, Seed seed, int rerolls) {
  Answer answer;
  if (const RollDie* die = std::get_if<RollDie>(&prompt.ask)) {
    answer.roll = die->dice.roll_of(seeded_faces(die->dice, Chance(seed, prompt.key, rerolls)));
  } else if (const RevealCard* turn = std::get_if<RevealCard>(&prompt.ask)) {
    answer.card = seeded_card(*turn, prompt.key, seed, rerolls);
  } else if (const RevealTile* tile = std::get_if<RevealTile>(&prompt.ask)) {
    const std::string own = seeded_card(*tile, prompt.key.with("spare"), seed, rerolls);
    answer.result = own + "/" + std::to_string(90 * Chance(seed, prompt.key, rerolls).from(0, 3));
  } else if (std::holds_alternative<SpinArrow>(prompt.ask)) {
    answer.roll = Chance(seed, prompt.key, rerolls).from(1, 360);
  } else if (const Choose* choice = prompt.choice()) {
    answer.result = choice->offers.front().id;
  }
  return answer;
}

}  // namespace terrain
