#include "core/play/as_shown.h"

#include <gmock/gmock.h>

#include "core/analysis/packing_list.h"
#include "core/event/shares.h"
#include "core/io/plan_file/plan_file.h"
#include "core/io/reports/reports.h"
#include "core/rules/toml_field.h"
#include "tests/support/collections.h"
#include "tests/support/hand.h"
#include "tests/support/procedure.h"

namespace terrain::test {
namespace {

using testing::HasSubstr;
using testing::Not;

/// The text that a picture would carry, once it has been seen to open as the same board.
std::string carried(const Plan& plan, ShownWords words = ShownWords::None) {
  std::string text = write_plan(as_shown(plan, words));
  const Plan opened = read_plan(text, "picture");
  EXPECT_EQ(board_json(opened), board_json(plan));
  EXPECT_EQ(packing_list_of(opened.board, opened.rules()), packing_list_of(plan.board, plan.rules()));
  return text;
}

/// The rows of pieces that have more than the board does. A card that has been turned may stand for a piece that has
/// gone.
std::vector<std::string> rows_with_spares(const Plan& plan) {
  std::map<std::string, int> spare;
  for (const CollectionRow& row : plan.rules().collection->pieces) {
    if (!is_pooled(row) && row.name != row.card.value_or(Card{}).name()) spare[row.name] += row.count;
  }
  for (const Piece& piece : plan.board.pieces)
    spare[piece.parts ? (*piece.parts)->name : piece.name] -= piece.part_count();
  std::vector<std::string> names;
  for (const auto& [name, count] : spare) {
    if (count != 0) names.push_back(name);
  }
  return names;
}

TEST(AsShown, HasTheTitleAndTheNotesOnlyWhereTheyAreDrawn) {
  const Plan plan = apply_action(dealt(36), SetTitle{"Tortuga", "The gold is under the well"});
  EXPECT_THAT(carried(plan), Not(testing::ContainsRegex("Tortuga|gold")));
  EXPECT_THAT(carried(plan, ShownWords::Title), testing::AllOf(HasSubstr("Tortuga"), Not(HasSubstr("gold"))));
  EXPECT_EQ(as_shown(plan, ShownWords::TitleAndNotes), plan);
}

TEST(AsShown, HasOnlyTheRowsThatAreOnTheTableAndOnlyAsManyAsAre) {
  int rows_left_out = 0;
  for (const std::string& id : rule_set_ids()) {
    Collection owned = id == "bolt-action" ? listed_in(fixture("collections/named-cards.csv"), id) : clubs_cupboard();
    // Two rows have each name, so that dropping one changes the id of the other.
    for (std::size_t row = 0; row < owned.pieces.size(); ++row)
      owned.pieces[row].name = "Row" + std::to_string(100 + (row / 2));
    for (Seed seed = 0; seed < seeds(10); ++seed) {
      Plan plan = finish_from_seed(new_plan(owning(owned, id), seed));
      for (int removal = 0; removal < 3 && !plan.board.pieces.empty(); ++removal)
        plan = apply_action(plan, RemovePiece{plan.board.pieces.back().id});
      const std::string text = carried(plan);
      const std::vector<std::string> packed = packing_list_of(plan.board, plan.rules());
      for (const CollectionRow& row : owned.pieces) {
        const auto names_it = [&row](const std::string& item) { return item.find(row.name) != std::string::npos; };
        const bool is_on_table = std::ranges::any_of(packed, names_it);
        ASSERT_EQ(names_it(text), is_on_table) << id << seed << row.name;
        rows_left_out += is_on_table ? 0 : 1;
      }
      ASSERT_THAT(rows_with_spares(read_plan(text, "picture")), testing::IsEmpty()) << id << seed;
    }
  }
  EXPECT_GT(rows_left_out, 10);
}

TEST(AsShown, HasTheRulesWithoutTheirComments) {
  BoardSettings settings;
  settings.rule_set = customised(*default_rule_set(),
                                 "# Dave cheats\nkinds = [{ id = \"cover\", value = 4 }] # Dave again", std::nullopt);
  EXPECT_THAT(carried(finish_from_seed(new_plan(settings, 1))), Not(HasSubstr("Dave")));
  settings.rule_set = generator_rule_set(R"(name = "Hill #1" # Dave's own
kinds = [{ id = "hill", pieces = ["rubble"] }]
steps = [{ place = "hill", count = 3 }])",
                                         "hills.toml");
  EXPECT_THAT(carried(finish_from_seed(new_plan(settings, 1))),
              testing::AllOf(HasSubstr("Hill #1"), Not(HasSubstr("Dave"))));
  EXPECT_EQ(without_comments(R"(a = ['#', "\"#"] # it's ")"
                             "\nb = 1#"),
            R"(a = ['#', "\"#"] )"
            "\nb = 1");
}

TEST(AsShown, HasNoNameThatHasLeftTheTableAndNoShipsRecord) {
  Plan plan = dealt(36);
  const Id id = plan.board.pieces.at(0).id;
  plan = apply_actions(plan, {RenamePiece{id, "Secret cache"}, turning(plan, id, 30), RemovePiece{id}});
  ASSERT_THAT(write_plan(plan), HasSubstr("ecret cache"));
  EXPECT_THAT(carried(plan), Not(HasSubstr("ecret cache")));

  Plan owned = finish_from_seed(new_plan(owning({{{"Secret wood", "cover", 20, 4, 4}}, {}}), 1));
  owned = apply_actions(owned, {moving(owned, owned.board.pieces.at(0).id, {1, 1}), Customise{default_rule_set()}});
  ASSERT_THAT(write_plan(owned), HasSubstr("ecret wood"));
  EXPECT_THAT(carried(owned), Not(HasSubstr("ecret wood")));

  Battle battle;
  battle.fleets.at(0) = "Secret fleet";
  battle.ships.push_back({"Secret ship", 0, 3, {}, 0});
  Plan sea = apply_actions(played_out("age-of-sail", 1), {SetFleets{battle}, CrossOffCrew{0, 1}, DrawTurnCard{}});
  sea = apply_action(sea, DrawInGame{game_prompts(sea).at(0).key});
  ASSERT_THAT(write_plan(sea), HasSubstr("Secret ship"));
  EXPECT_THAT(carried(sea), Not(HasSubstr("Secret")));
}

}  // namespace
}  // namespace terrain::test
