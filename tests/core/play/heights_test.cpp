#include <gmock/gmock.h>
#include <nlohmann/json.hpp>
#include "core/base/errors.h"
#include "core/io/collection_sheet/collection_sheet.h"
#include "core/io/plan_file/plan_file.h"
#include "core/io/reports/reports.h"
#include "core/play/actions.h"
#include "tests/support/boards.h"
#include "tests/support/hand.h"

namespace terrain::test {
namespace {

using HeightAndSight = std::pair<Inches, bool>;

HeightAndSight height_and_sight(const Piece& piece) { return {piece.traits.height, piece.blocks_sight}; }

Collection collection_in(const std::string& text) {
  return collection_of(read_sheet(text, "club.csv", plunder_rules()), "club.csv", plunder_rules());
}

TEST(Height, InEveryRuleSetWhatBlocksSightIsTallerThanAModel) {
  for (const Shared<RuleSet>& rule_set : rule_sets()) {
    for (const PieceType& type : rule_set->rules.types) {
      EXPECT_TRUE(!type.blocks_sight || type.traits.height > kEyeHeight) << type.id;
      EXPECT_TRUE(!type.traits.is_hill || type.blocks_sight) << type.id;
    }
  }
}

TEST(Height, OfTheHeightAndBlocksSightTheLaterHoldsAndIsSaved) {
  Plan plan = typed("Stone walls,-,-,-,-\n-,-,-,-,-\n-,-,-,-,-\n-,-,-,-,-");
  const Id id = plan.board.pieces.front().id;
  for (const auto& [action, expected] :
       std::vector<std::pair<Action, HeightAndSight>>{{SetHeight{id, 3}, {3, true}},
                                                      {SetBlocksSight{id, false}, {3, false}},
                                                      {SetHeight{id, 4}, {4, true}},
                                                      {SetHeight{id, 1.25}, {1.25, false}},
                                                      {SetBlocksSight{id, true}, {2, true}},
                                                      {SetHeight{id, 0}, {0, false}}}) {
    plan = apply_action(plan, action);
    EXPECT_EQ(height_and_sight(*plan.board.find(id)), expected);
    EXPECT_EQ(read_plan(write_plan(plan), "plan").board, plan.board);
    EXPECT_EQ(nlohmann::json::parse(board_json(plan)).at("pieces").at(0).at("height"), expected.first);
  }
  EXPECT_EQ(plan.log.back()->note, "Changed the height of the stone walls");
  for (const Inches height : {-1.0, 36.01})
    EXPECT_EQ(error_message_of<ChoiceError>([&] { apply_action(plan, SetHeight{id, height}); }),
              "A height is from 0 to the limit of 36″.");
}

TEST(Height, GoesToATwinAndToACopy) {
  for (const char* rule_set : {"blood-and-plunder", "open-battle"}) {
    const auto tall_pieces = [](const Plan& plan) {
      return std::ranges::count(plan.board.pieces, HeightAndSight{9, true}, height_and_sight);
    };
    for (const bool is_symmetric : {true, false}) {
      Plan plan = played_out(rule_set, 3, {{std::string(kSymmetric), is_symmetric ? "yes" : "no"}});
      const Id id = plan.board.pieces.front().id;
      plan = apply_action(apply_action(plan, SetHeight{id, 8}), SetHeight{id, 9});
      EXPECT_EQ(tall_pieces(is_symmetric ? plan : apply_action(plan, duplicating(plan, id))), 2)
          << rule_set << is_symmetric;
    }
  }
}

TEST(Height, AGeneratorsKindMayGiveItAndItsOtherTraits) {
  const auto type_with = [](const std::string& keys) {
    const std::string text =
        "name = 'Trial'\nkinds = [{ id = 'wall', pieces = 'stone-walls'" + keys + " }]\nsteps = [{ place = 'wall' }]";
    return generator_rule_set(text, "trial.toml")->rules.type("stone-walls");
  };
  EXPECT_EQ(type_with("").traits, (Traits{1, Going::Rough, Protection::Hard}));
  EXPECT_EQ(type_with(", blocks-sight = true").traits.height, 2);
  const PieceType high = type_with(", height = '7.62cm', going = 'impassable', protection = 'soft'");
  EXPECT_EQ(high.traits, (Traits{3, Going::Impassable, Protection::Soft}));
  EXPECT_TRUE(high.blocks_sight);
  EXPECT_FALSE(type_with(", height = 3, blocks-sight = false").blocks_sight);
  EXPECT_THAT(error_message_of<FileError>([&] { type_with(", height = 1, blocks-sight = true"); }),
              testing::HasSubstr("must be over 1.25″ high"));
}

TEST(Height, IsReadFromACollectionInAnyUnitAndWrittenBack) {
  for (const auto& [text, height] : std::vector<std::pair<std::string, std::optional<Inches>>>{
           {"Name,Count,Width,Depth,Height\nHut,1,4,4,2 1/2", 2.5},
           {"Name,Count,Width (cm),Depth (cm),Height\nHut,1,10,10,7.62", 3},
           {"Name,Count,Width (in),Depth (in),Height (mm)\nHut,1,4,4,127", 5},
           {"Name,Count,Width,Depth,Height,Unit\nHut,1,10,10,5.08,cm", 2},
           {"Name,Count,Length,Height\nStone wall,1,6,1.5", 1.5},
           {"Name,Count,Size\nHut,1,10x10x5.08 cm", 2},
           {"Name,Count,Size (HxWxD)\nHut,1,7x4x4", 7},
           {"Name,Count,Width,Depth,Height\nHut,1,4,4,0", 0},
           {"Name,Count,Width,Depth,Height\nHut,1,4,4,", {}},
           {"Name,Count,Width,Height\nHut,1,4,5", {}}}) {
    const Collection collection = collection_in(text);
    EXPECT_EQ(collection.pieces.at(0).height, height) << text;
    EXPECT_EQ(read_saved_collection(collection_csv(collection), plunder_rules()), collection) << text;
    EXPECT_EQ(collection_of(sheet_of(collection, centimetres()), "", plunder_rules()), collection) << text;
  }
  EXPECT_EQ(collection_in("Name,Count,Width,Height\nHut,1,4,5").pieces.at(0).depth, 5);
}

TEST(Height, ThatIsNoLengthIsPassedOverWithANote) {
  const std::string text =
      "Name,Kind,Count,Width,Depth,Height\nHut,structure,1,4,4,two storeys\nInn,structure,1,4,4,90";
  for (const CollectionRow& row : collection_in(text).pieces) EXPECT_EQ(row.height, std::nullopt);
  EXPECT_THAT(notes_on(read_sheet(text, "", plunder_rules()), plunder_rules()),
              testing::ElementsAre(
                  "The height is not a length from 0 to 36″, so the usual one is used: row 2 'Hut', row 3 'Inn'."));
}

TEST(Height, OfACollectionsRowDecidesWhetherItBlocksAndIsKeptInItsPartsAndInThePlan) {
  const Collection owned = collection_in(
      "Name,Kind,Count,Width,Depth,Height\nHigh wall,hard cover,40,6,0.5,3\nFootings,structure,40,4,4,0.5\nThick "
      "jungle,impassable,9,5,4,");
  const Shared<RuleSet> rule_set = customised(*rule_set_named("blood-and-plunder"), "", owned);
  int parts = 0;
  for (const PieceType& type : rule_set->rules.types) {
    const HeightAndSight found{type.traits.height, type.blocks_sight};
    parts += type.parts ? 1 : 0;
    if (type.name.ends_with("High wall")) {
      EXPECT_EQ(found, HeightAndSight(3, true)) << type.id;
    } else if (type.name == "Footings") {
      EXPECT_EQ(found, HeightAndSight(0.5, false));
    } else if (type.name == "Thick jungle") {
      EXPECT_EQ(type.traits.going, Going::Impassable);
    }
  }
  EXPECT_GT(parts, 0);
  const Plan plan = apply_action(dealt(5), Customise{rule_set});
  const Plan opened = read_plan(write_plan(plan), "plan");
  EXPECT_EQ(*opened.rules().collection, owned);
  EXPECT_EQ(opened.board, plan.board);
}

}  // namespace
}  // namespace terrain::test
