#include "core/io/copied_text.h"

#include <gmock/gmock.h>

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/io/plan_file/plan_file.h"
#include "core/io/reports/reports.h"
#include "core/io/typed_grid/typed_grid.h"
#include "core/placement/pieces/square_placement.h"
#include "core/play/actions.h"
#include "core/play/advice/status.h"
#include "core/play/stepping/stepping.h"
#include "tests/support/boards.h"
#include "tests/support/collections.h"

namespace terrain::test {
namespace {

using testing::HasSubstr;

Input pasted(const std::string& text) { return read_input(text, "post", {}); }
std::string refusal_to_paste(const std::string& text) {
  return error_message_of<FileError>([&text] { pasted(text); });
}

void expect_round_trip(const Plan& plan) {
  const std::string text = copied_text(plan);
  ASSERT_EQ(refusal_to_paste(text), "") << text;
  const Input input = pasted(text);
  EXPECT_TRUE(input.document.plan().board == plan.board) << text;
  EXPECT_EQ(input.note, std::nullopt) << text;
  EXPECT_EQ(copied_text(read_plan(write_plan(plan), "plan")), text);
}

/// Two options and the size are drawn at random. There is no result where they do not go together.
std::optional<Plan> board_with_options(const RuleSetInfo& info, Seed seed) {
  Chance chance(seed, info.id);
  ByName<std::string> options;
  for (int count = 0; count < 2; ++count) {
    const Option& option = chance.one_of(info.options);
    if (option.takes != Option::Takes::Counts) options[option.key] = chance.one_of(option.values);
  }
  const bool has_coast = std::ranges::count(info.options, "coast", &Option::key) > 0;
  if (has_coast && seed % 2 == 0) options["coast"] = "bay";
  std::optional<Plan> plan;
  error_message_of<ChoiceError>([&] { plan = played_out(info.id, seed, options, TableSize{70.87, 60}); });
  return plan;
}

TEST(CopiedText, GivesItsBoardBackUnderEveryRuleSetWithOptionsASizeAndACoast) {
  for (const Shared<RuleSet>& rule_set : rule_sets()) {
    expect_round_trip(played_out(rule_set->info.id, 7));
    int tried = 0;
    for (Seed seed = 0; seed < 6 && !rule_set->info.options.empty(); ++seed) {
      const std::optional<Plan> plan = board_with_options(rule_set->info, seed);
      if (plan) expect_round_trip(*plan);
      tried += plan ? 1 : 0;
    }
    EXPECT_TRUE(tried > 0 || rule_set->info.options.empty()) << rule_set->info.id;
  }
}

TEST(CopiedText, GivesBackABoardThatIsBalancedDressedPartDealtOrTyped) {
  const Plan plan = dealt(36);
  const Plan balanced = apply_action(plan, AcceptSuggestion{suggestions_for(plan, 3).back()});
  expect_round_trip(balanced);
  expect_round_trip(apply_action(balanced, DressTable{}));
  expect_round_trip(undo_last_step(undo_last_step(played_out("open-battle", 3))));
  expect_round_trip(typed(kPublishedExample));
}

TEST(CopiedText, SurvivesBeingQuotedAndWrapped) {
  for (const std::string& id : rule_set_ids()) {
    const Plan plan = played_out(id, 5);
    std::string text = copied_text(plan);
    text.replace(text.rfind(" table"), 1, "\n");
    std::string post = "Anne wrote:\r\n";
    for (const std::string_view line : split(text, '\n')) post.append("> ").append(line).append("\r\n");
    const Input input = pasted(post + "Is it fair?");
    EXPECT_TRUE(input.document.plan().board == plan.board) << post;
    EXPECT_EQ(input.note, std::nullopt);
  }
}

TEST(CopiedText, NeverGivesAnotherBoardInSilence) {
  for (const std::string& id : rule_set_ids()) {
    const Plan plan = played_out(id, 5);
    Plan edited = plan;
    edited.board.objectives.push_back({"Gold", {5, 5}});
    const std::string text = copied_text(edited);
    if (plan.board.grid.has_squares()) {
      EXPECT_THAT(pasted(text).note.value_or(""), HasSubstr("Only the squares"));
      EXPECT_EQ(grid_text(pasted(text).document.plan().board, plan.rules()), grid_text(edited.board, plan.rules()));
    } else {
      EXPECT_THAT(refusal_to_paste(text), HasSubstr("It was edited")) << id;
    }
  }
  Plan nudged = played_out("attackers-choice", 5);
  nudged.board.pieces.at(0).centre.x += 0.2;
  EXPECT_THAT(refusal_to_paste(copied_text(nudged)), HasSubstr("It was edited"));
}

TEST(CopiedText, ThatHasBeenChangedIsNotTakenForTheOriginal) {
  std::string grid = copied_text(dealt(36));
  const std::string was = code_of(contents_of(dealt(36).board, at("A1")), plunder_rules());
  grid.replace(grid.find("\n1  " + was) + 4, was.size(), "Imp");
  EXPECT_THAT(codes(pasted(grid).document.plan()), testing::StartsWith("Imp "));
  std::string list = copied_text(played_out("open-battle", 3));
  list.insert(list.find("centre ") + 7, "1");
  EXPECT_THAT(pasted(list).note.value_or(""), HasSubstr("have been changed"));
  EXPECT_THAT(refusal_to_paste(grid + list), HasSubstr("several boards"));
}

TEST(CopiedText, WithOnlyATitleIsDealtAgainWhereThePiecesAgree) {
  const Plan plan = played_out("skirmish", 4);
  const Input input = pasted(title_text(plan) + log_text(plan) + board_text(plan));
  EXPECT_TRUE(input.document.plan().board == plan.board);
  EXPECT_THAT(input.note.value_or(""), HasSubstr("dealt again"));
  EXPECT_THAT(refusal_to_paste(title_text(plan) + board_text(played_out("skirmish", 5))), HasSubstr("other options"));
}

TEST(CopiedText, HasNothingPrivateAndIsReadWithThePlayersOwnTerrain) {
  Collection owned = clubs_cupboard();
  owned.pieces.push_back({"Secret keep", "structure", 0, 4, 4});
  const BoardSettings settings = owning(owned, "attackers-choice", "system = 'attackers-choice' # Secret rule");
  const Plan plan = apply_action(finish_from_seed(new_plan(settings, 2)), SetTitle{"Friday", "Secret note"});
  EXPECT_THAT(copied_text(plan), testing::Not(HasSubstr("Secret")));
  EXPECT_TRUE(read_input(copied_text(plan), "post", settings).document.plan().board == plan.board);
}

}  // namespace
}  // namespace terrain::test
