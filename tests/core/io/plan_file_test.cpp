#include "core/io/plan_file/plan_file.h"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "core/base/errors.h"
#include "core/document/history.h"
#include "core/io/input.h"
#include "core/io/reports/reports.h"
#include "core/play/advice/status.h"
#include "core/play/step_view.h"
#include "core/play/stepping/stepping.h"
#include "tests/support/boards.h"
#include "tests/support/random_actions.h"

namespace terrain::test {
namespace {

using nlohmann::json;

std::string plan_complaint(std::string_view text) {
  return error_message_of<FileError>([text] { read_input(text, "club.terrain", {}); });
}

std::string complaint_with(const char* pointer, const json& value) {
  json file = json::parse(write_plan(dealt(36)));
  file[json::json_pointer(pointer)] = value;
  return plan_complaint(file.dump());
}

TEST(SavedPlan, OpensUnchangedAfterAnyRunOfActions) {
  for (Seed seed = 0; seed < seeds(40); ++seed) {
    Chance chance(seed, "saving");
    Plan plan = seed % 5 == 4 ? typed(kPublishedExample) : fresh(seed);
    for (int count = 0; count < 70; ++count) {
      plan = apply_action(plan, random_action(plan, chance));
      ASSERT_EQ(read_plan(write_plan(plan), "plan"), plan) << "seed " << seed << ", action " << count;
    }
  }
}

TEST(SavedPlan, OpensAfterAnEditorHasResavedIt) {
  const Plan plan = dealt(36);
  std::string text = "\xEF\xBB\xBF";
  for (const char letter : json::parse(write_plan(plan)).dump(4))
    text += letter == '\n' ? "\r\n" : std::string(1, letter);
  EXPECT_EQ(read_input(text, "plan", {}).document.plan(), plan);
  EXPECT_EQ(read_input("// Club night\n" + write_plan(plan), "plan", {}).document.plan(), plan);
}

TEST(SavedPlan, OfANewerFormatIsRefusedByName) {
  EXPECT_THAT(complaint_with("/format", 4), testing::HasSubstr("format 4, and this program reads up to format 3"));
}

TEST(SavedPlan, WithAFaultIsRefusedByPlace) {
  using testing::StartsWith;
  EXPECT_THAT(complaint_with("/pieces/2/kind", "lava"),
              StartsWith("club.terrain, pieces[2].kind: 'lava' is not known here."));
  EXPECT_THAT(complaint_with("/pieces/2/square", "F9"), StartsWith("club.terrain, pieces[2].square: 'F9'"));
  EXPECT_THAT(complaint_with("/pieces/0/x", "12"), StartsWith("club.terrain, pieces[0].x: this must be a number"));
  EXPECT_THAT(complaint_with("/pieces/0/name", std::string(201, 'a')), testing::HasSubstr("limit is 200 characters"));
  EXPECT_THAT(complaint_with("/table/width", 241), testing::HasSubstr("limit is 240″"));
  EXPECT_THAT(complaint_with("/seed", -1), StartsWith("club.terrain, seed: "));
  EXPECT_THAT(complaint_with("/system", "chess"), StartsWith("club.terrain, system: 'chess'"));
  EXPECT_THAT(complaint_with("/routes/0/points", json(std::vector(1001, std::vector{1, 1}))),
              testing::HasSubstr("limit is 1000"));
  EXPECT_THAT(plan_complaint(write_plan(dealt(1)).substr(0, 900)), testing::HasSubstr("cut short"));
  EXPECT_THAT(plan_complaint("{\n\"a\": 1,\n oops}"), StartsWith("club.terrain, line 3: "));
  EXPECT_THAT(plan_complaint("{\"a\":" + std::string(100'000, '[')), testing::HasSubstr("limit is 32 levels"));
  EXPECT_THAT(plan_complaint(board_json(dealt(1))), testing::HasSubstr("not a saved plan"));
}

TEST(SavedPlan, WhosePartsDisagreeIsRefusedByName) {
  using testing::StartsWith;
  const Plan plan = dealt(36);
  const Piece& first = plan.board.pieces.front();
  EXPECT_THAT(complaint_with("/pieces/0/x", first.centre.x + 10),
              StartsWith("club.terrain, pieces[0].outline: it does not agree"));
  EXPECT_THAT(complaint_with("/pieces/0/width", 40), StartsWith("club.terrain, pieces[0].outline: it does not agree"));
  EXPECT_EQ(complaint_with("/pieces/0/square", "C4"), "club.terrain, pieces[0].square: the piece does not lie in C4.");
  EXPECT_THAT(complaint_with("/pieces/1/id", 1), StartsWith("club.terrain, routes[0].id: another piece"));
  EXPECT_EQ(complaint_with("/facts/river", "none"),
            "club.terrain, facts.river: it says 'none', but the board has a river.");
  EXPECT_EQ(complaint_with("/routes", json::array()),
            "club.terrain, facts.road: it says 'dead-end', but the board has no road.");
  EXPECT_THAT(complaint_with("/routes/0/bends", json::parse("[[1, 1], [2, 2]]")),
              StartsWith("club.terrain, routes[0].bends: "));
  EXPECT_THAT(complaint_with("/crossings/0/x", 1), StartsWith("club.terrain, crossings[0]: there is no river"));
  EXPECT_EQ(complaint_with("/answers/routes/roll", 1),
            "club.terrain, log[0].roll: it does not agree with the answer for 'routes'.");
  EXPECT_THAT(complaint_with("/answers/routes/result", "none"), StartsWith("club.terrain, log[0].roll: "));
  EXPECT_THAT(complaint_with("/answers/card~1A1/card", "JokerH"), testing::HasSubstr("the answer for 'card/A1'"));
}

TEST(SavedPlan, WithANumberThatIsNotFiniteIsRefusedByName) {
  for (const std::string number : {"NaN", "nan", "Infinity", "-Infinity", "-inf", "1e999", "-1e999"}) {
    EXPECT_EQ(plan_complaint("{\"program\": \"terrain-planner\",\n\"width\": " + number + "}"),
              "club.terrain, line 2: 'width' holds a number that is not finite.");
  }
  Plan sea = played_out("age-of-sail", 1);
  sea.facts["wind"] = "nan";
  EXPECT_EQ(plan_complaint(write_plan(sea)), "club.terrain, facts.wind: 'nan' is not a finite number.");
}

TEST(SavedPlan, MayHaveTwoThousandPiecesAndNoEditAddsAnother) {
  Plan plan = apply_action(dealt(36), AddPiece{{"scatter", ""}, {1, 1}});
  while (plan.board.pieces.size() < 2000) {
    Piece copy = plan.board.pieces.back();
    copy.id = Id{10'000 + static_cast<int>(plan.board.pieces.size())};
    plan.board.pieces.push_back(copy);
  }
  EXPECT_EQ(read_plan(write_plan(plan), "plan").board.pieces.size(), 2000U);
  EXPECT_THAT(error_message_of<ChoiceError>([&] { apply_action(plan, AddPiece{{"scatter", ""}, {9, 9}}); }),
              testing::HasSubstr("The limit is 2000 pieces"));
  const Piece& last = plan.board.pieces.back();
  const std::vector<std::string>& types = plunder_rules().find_kind("scatter")->types;
  const std::string other = types.front() == last.type ? types.back() : types.front();
  EXPECT_EQ(apply_action(plan, ReplacePiece{last.id, {"scatter", other}}).board.find(last.id)->type, other);
  const Plan fuller = apply_action(plan, FillSquare{at("D4"), {{"cover", ""}}});
  EXPECT_THAT(error_message_of<FileError>([&] { check_savable(fuller); }),
              testing::HasSubstr("The limit is 2000 pieces"));
  json file = json::parse(write_plan(plan));
  file["pieces"].push_back(json(file["pieces"].back()));
  EXPECT_THAT(plan_complaint(file.dump()), testing::HasSubstr("The limit is 2000"));
}

/// The saved plan with one value swapped for another from the same file, or taken out.
std::string damaged(const Plan& plan, Chance& chance) {
  json file = json::parse(write_plan(plan));
  const json flat = file.flatten();
  std::vector<std::string> places;
  for (auto leaf = flat.begin(); leaf != flat.end(); ++leaf) {
    if (leaf.key().find("/outline/") == std::string::npos && leaf.key().find("/points/") == std::string::npos)
      places.push_back(leaf.key());
  }
  const json::json_pointer place(chance.one_of(places));
  std::erase_if(places, [&place](const std::string& other) { return !other.ends_with(place.back()); });
  const json::json_pointer holder = place.parent_pointer();
  if (chance.coin() || holder.empty()) {
    file[place] = flat[chance.one_of(places)];
  } else {
    file = file.patch(json::array({{{"op", "remove"}, {"path", (chance.coin() ? holder : place).to_string()}}}));
  }
  return file.dump();
}

TEST(SavedPlan, WithRandomDamageIsRefusedOrPlaysOnToTheEnd) {
  Chance chance(1, "damage");
  Seed opened = 0;
  for (Seed run = 0; run < seeds(1200); ++run) {
    Plan plan = fresh(run % 10, both_routes());
    for (int step = chance.from(1, 50); step > 0; --step) plan = apply_action(plan, NextStep{});
    const std::string text = damaged(plan, chance);
    if (!plan_complaint(text).empty()) continue;
    ++opened;
    History history(read_plan(text, "plan"));
    ASSERT_FALSE(step_view(history.plan()).rows.empty());
    for (int back = chance.from(0, 6); back > 0; --back)
      history.change_to(history.one_step_back().value_or(history.plan()));
    const Plan end = balanced(finish_from_seed(apply_action(history.plan(), RerollLast{})));
    ASSERT_LE(larger_gap(score(end.board)), end.max_gap) << run;
  }
  EXPECT_GT(opened, seeds(1200) / 4);
}

}  // namespace
}  // namespace terrain::test
