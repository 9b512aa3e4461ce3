#include <gmock/gmock.h>

#include "core/base/text.h"
#include "core/plan/plan.h"
#include "tests/support/boards.h"

namespace terrain::test {
namespace {

/// The words of the form `name=value`.
ByName<std::string> pairs_in(std::string_view text) {
  ByName<std::string> pairs;
  for (const std::string_view word : split(text, ' ')) {
    if (const std::vector<std::string_view> parts = split(word, '='); parts.size() == 2)
      pairs.emplace(parts[0], parts[1]);
  }
  return pairs;
}

std::string roll_or_card(const Answer& answer) {
  if (answer.card) return answer.card->code();
  return answer.roll != 0 ? std::to_string(answer.roll) : answer.result;
}

/// True for a roll that is called for, or not, by where pieces and routes have come to lie.
bool depends_on_layout(std::string_view rule_set, const StepKey& key) {
  const std::set<std::string_view> details{"entrance", "crossing", "column", "shallows", "roadside"};
  const std::set<std::string_view> fillers{"step-3", "step-4", "step-5"};
  return (rule_set == "skirmish" ? fillers : details).contains(key.topic());
}

TEST(Seeds, GiveEveryRollAndCardThatTheLastReleaseGave) {
  const std::string pins = fixture("cards-and-dice.txt");
  int compared = 0;
  int unasked = 0;
  for (const std::string_view line : split(pins, '\n')) {
    if (line.empty() || line.starts_with('#')) continue;
    const std::vector<std::string_view> parts = split(line, '|');
    const std::vector<std::string_view> words = split(parts[0], ' ');
    const Plan plan =
        played_out(std::string(words[0]), static_cast<Seed>(std::stoul(std::string(words[1]))), pairs_in(parts[0]));
    for (const auto& [key, pinned] : pairs_in(parts[1])) {
      const Answer* answer = plan.answer(StepKey(key));
      if (answer == nullptr) {
        EXPECT_TRUE(depends_on_layout(words[0], StepKey(key))) << parts[0] << key << " is no longer asked";
        ++unasked;
      } else {
        EXPECT_EQ(roll_or_card(*answer), pinned) << parts[0] << key;
        ++compared;
      }
    }
  }
  EXPECT_GT(compared, 2900);
  EXPECT_LT(unasked, compared / 30);
}

}  // namespace
}  // namespace terrain::test
