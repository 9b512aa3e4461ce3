#include <gmock/gmock.h>

#include "core/analysis/table_check.h"
#include "core/base/errors.h"
#include "core/io/plan_file/plan_file.h"
#include "core/io/reports/reports.h"
#include "core/transaction/transaction.h"
#include "tests/support/procedure.h"

namespace terrain::test {
namespace {

using testing::HasSubstr;

TEST(Units, ATableIsGivenAsItWouldBeTyped) {
  EXPECT_EQ(centimetres().exact_text({47.24, 35.43}), "120 × 90 cm");
  EXPECT_EQ(centimetres().exact_text({48, 36}), "121.9 × 91.4 cm");
  EXPECT_EQ(Unit{}.exact_text({47.24, 35.43}), "47.24 × 35.43″");
  EXPECT_EQ(unit_of_size({70.87, 47.24}), centimetres());
  EXPECT_EQ(unit_of_size({100, 50}), Unit{});
  EXPECT_EQ(unit_of_size({52.5, 40}), Unit{});
}

TEST(Units, ASentenceOfTheRulesHasEachLengthConverted) {
  EXPECT_EQ(centimetres().converted("Sight ends at 12″. Roll 2 dice within 2.5″ of 10 × 20″, or ″ alone."),
            "Sight ends at 30.5 cm. Roll 2 dice within 6.4 cm of 25.4 × 50.8 cm, or ″ alone.");
  for (const char* other : {"6-12″", "2 x 3″", "1,5″", "4½″", "2d6″", "6 to 12″", "4 1/2″"})
    EXPECT_EQ(centimetres().converted(other), other);
  EXPECT_EQ(Unit{}.converted("within 6″"), "within 6″");
}

TEST(Units, NoSentenceIsInInchesOnceCentimetresAreChosenAndNoFileChanges) {
  std::string all;
  for (const std::string& id : rule_set_ids()) {
    for (Seed seed = 0; seed < seeds(14); ++seed) {
      Plan plan =
          started(id, seed, id == "age-of-sail" ? ByName<std::string>{{"islands", "3"}} : ByName<std::string>());
      if (plan.options.contains("coast")) plan = apply_action(plan, SetOption{"coast", "roll"});
      const Plan in_inches = apply_action(finish_from_seed(plan), ResizeTable{{70.87, 47.24}});
      plan = in_unit(plan, centimetres());
      for (std::optional<Prompt> prompt; (prompt = next_prompt(plan)); plan = answer_from_seed(plan, *prompt)) {
        if (const Choose* choice = std::get_if<Choose>(&prompt->ask)) all += choice->advice + '\n';
      }
      plan = apply_action(finish_from_seed(plan), ResizeTable{{70.87, 47.24}});
      all += title_text(plan) + log_text(plan) + full_log_text(plan) + board_text(plan);
      for (const Finding& finding : findings_on(plan)) all += finding.text;
      ASSERT_EQ(write_plan(plan), write_plan(in_inches)) << id << seed;
      ASSERT_EQ(board_json(plan) + check_json(plan), board_json(in_inches) + check_json(in_inches)) << id << seed;
    }
  }
  const std::size_t inch = all.find("″");
  EXPECT_EQ(inch, std::string::npos) << all.substr(inch - std::min<std::size_t>(inch, 80), 120);
  for (const char* words : {"Table set to 180 × 120 cm", "15.2 cm", "It takes 30.5 cm", "within 22.9 cm"})
    EXPECT_THAT(all, HasSubstr(words));
}

TEST(Units, ARefusalGivesItsLimitsInThem) {
  const Plan plan = in_unit(dealt(1), centimetres());
  EXPECT_THAT(error_message_of<ChoiceError>([&plan] { apply_action(plan, ResizeTable{{23.62, 23.62}}); }),
              HasSubstr("60 × 60 cm is too small. The least for this rule set is 88.9 × 88.9 cm."));
}

}  // namespace
}  // namespace terrain::test
