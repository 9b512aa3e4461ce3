#include <gmock/gmock.h>
#include "core/base/errors.h"
#include "core/document/history.h"
#include "core/io/plan_file/plan_file.h"
#include "core/io/reports/reports.h"
#include "core/placement/routes_and_shore/route_shaping.h"
#include "core/play/advice/status.h"
#include "core/play/edits/edit.h"
#include "core/play/edits/edit_records.h"
#include "core/play/rerolls/revision.h"
#include "core/play/set_up/change_settings.h"
#include "core/play/stepping/own_dice.h"
#include "core/play/stepping/stepping.h"
#include "tests/support/boards.h"
#include "tests/support/hand.h"
#include "tests/support/random_actions.h"
#include "tests/support/slow_geometry.h"
#include "tests/support/slow_suggestions.h"

namespace terrain::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

ManualAnswer entry_keyed(const Prompt& prompt, const Plan& plan, char key) {
  const std::vector<ManualAnswer> entries = manual_answers_for(prompt, plan.rules());
  const auto found = std::ranges::find(entries, std::string(1, key), &ManualAnswer::key);
  if (found == entries.end()) throw std::logic_error(prompt.key.text() + " has no key " + key);
  return *found;
}

/// A blank deals.
Plan keyed(Plan plan, std::string_view keys) {
  for (const char key : keys) {
    const Prompt prompt = value_or_fail(next_prompt(plan));
    plan = key == ' ' ? apply_action(plan, NextStep{})
                      : apply_action(plan, EnterOwnAnswer{prompt.key, entry_keyed(prompt, plan, key).answer});
  }
  return plan;
}

Plan with_own_dice() { return apply_action(fresh(0, no_routes()), UseOwnDice{}); }

Plan correcting(const Plan& plan, const std::string& key, char now) {
  return apply_action(plan,
                      Correct{StepKey(key), entry_keyed(prompt_to_correct(plan, StepKey(key)), plan, now).answer});
}

/// What is where, without the ids.
std::multiset<std::tuple<std::string, double, double>> things_on(const Board& board,
                                                                 const std::function<bool(const Piece&)>& counts) {
  std::multiset<std::tuple<std::string, double, double>> things;
  for (const Piece& piece : board.pieces) {
    if (counts(piece)) things.emplace(piece.kind, piece.centre.x, piece.centre.y);
  }
  return things;
}

TEST(OwnDice, LookUpTheTablesAndTheProgramRollsNothing) {
  // Man-made 1 is cover and 0, for 10, a large structure.
  const Plan plan = keyed(with_own_dice(), " F1BF0");
  EXPECT_THAT(codes(plan), testing::StartsWith("C - LS - -"));
  EXPECT_EQ(apply_action(plan, NextStep{}), plan);
  EXPECT_THAT(full_log_text(plan), HasSubstr("A1  Red face: man-made (The players, own cards)\nA1  Rolled 1: "));
  EXPECT_THAT(full_log_text(apply_action(apply_action(plan, UseOwnDice{false}), NextStep{})),
              testing::EndsWith("(The program)\n"));
}

TEST(OwnDice, AskEvenForTheLastCardAndKeepOneThatTheDeckCannotHold) {
  const Plan plan = keyed(with_own_dice(), " F1F1F1N1N1N1BBB");
  const Prompt last = value_or_fail(next_prompt(plan));
  ASSERT_EQ(last.key.text(), "card/E2");
  EXPECT_EQ(entry_keyed(last, plan, 'B').left, 1);
  EXPECT_EQ(entry_keyed(last, plan, 'F').left, 0);
  std::vector<std::string> suspects;
  for (const LogEntry& card : cards_like(plan, last, entry_keyed(last, plan, 'F'))) suspects.push_back(card.key.text());
  EXPECT_THAT(suspects, ElementsAre("card/A1", "card/B1", "card/C1"));
  EXPECT_EQ(keyed(plan, "F4").board.pieces_in(at("E2")).at(0)->kind, "hard-cover");
}

TEST(OwnDice, AnEditAsksForTheRollThatItRaises) {
  const Plan plan =
      apply_action(apply_action(dealt(1720, no_routes()), UseOwnDice{}), FillSquare{at("A1"), {{"structure", ""}}});
  EXPECT_EQ(value_or_fail(next_prompt(plan)).key.text(), "entrance/A1");
}

TEST(Correction, KeepsTheOtherSquaresAndAsksOnlyForWhatItRaises) {
  const Plan plan = keyed(with_own_dice(), " F1BF4");
  EXPECT_THAT(codes(correcting(plan, "man-made/A1", '5')), testing::StartsWith("HC - HC"));
  EXPECT_THAT(codes(correcting(plan, "card/A1", 'B')), testing::StartsWith("- - HC"));
  const Plan raised = correcting(plan, "card/B1", 'F');
  EXPECT_EQ(raised.board.pieces, plan.board.pieces);
  EXPECT_EQ(value_or_fail(next_prompt(raised)).key.text(), "man-made/B1");
  EXPECT_EQ(value_or_fail(next_prompt(keyed(raised, "1"))).key.text(), "card/D1");
}

TEST(Locks, KeepSuggestionsOffASquare) {
  Plan plan = typed(kPublishedExample);
  for (int round = 0; round < 8; ++round) {
    plan = apply_action(plan, Lock{new_values(suggestions_for(plan, 1).at(0), plan.board).begin()->first});
    for (const Suggestion& suggestion : suggestions_for(plan, 6)) {
      for (const auto& [square, value] : new_values(suggestion, plan.board))
        EXPECT_FALSE(plan.board.locked_squares.contains(square));
    }
  }
}

TEST(Rerolls, OfASquareKeepItsCardAndEveryOtherSquare) {
  const Plan first = dealt(36, no_routes());
  const Square square = value_or_fail(first.board.pieces.front().square());
  std::set<std::string> kinds;
  Plan plan = first;
  for (int round = 0; round < 12; ++round) {
    plan = apply_action(plan, Reroll{square});
    kinds.insert(plan.board.pieces_in(square).at(0)->kind);
    EXPECT_EQ(plan.answers.at(StepKey("card", square)), first.answers.at(StepKey("card", square)));
    for (const Square other : plan.board.grid.squares())
      EXPECT_TRUE(other == square || plan.board.value_of(other) == first.board.value_of(other));
  }
  EXPECT_GT(kinds.size(), 1U);
}

TEST(Rerolls, OfAHalfDealItsSixRedCardsAgainAndLeaveTheOther) {
  const Plan first = apply_action(dealt(36, no_routes()), Lock{at("A1")});
  const Plan plan = apply_action(first, Reroll{Half::Top});
  const std::vector<Square> squares = plan.board.grid.squares();
  EXPECT_EQ(
      std::ranges::count_if(std::span(squares).first(10), [&](Square each) { return !plan.board.is_empty(each); }), 6);
  EXPECT_NE(codes(plan), codes(first));
  for (const Square square : std::span(squares).last(10))
    EXPECT_EQ(plan.board.value_of(square), first.board.value_of(square));
}

TEST(AllRoutes, FollowADraggedBendAndSoDoTheirCrossingsAndThePiecesInTheWay) {
  Plan plan = empty_plan({}, 1);
  EXPECT_TRUE(has_edits(plan));
  plan = apply_action(apply_action(plan, drawing_straight(plan, "road", {0, 13})),
                      drawing_straight(plan, "river", {24, 0}));
  plan = apply_action(plan, FillSquare{at("B3"), {{"structure", ""}}});
  ASSERT_EQ(plan.board.crossings.front().centre, (Point{24, 13}));
  const Id road = plan.board.routes.at(0).id;
  const Plan bent = apply_action(plan, MoveBend{road, {20, 13}, {20, 22}});
  EXPECT_THAT(bends_of(*bent.board.find_route(road)), ElementsAre(Point{0, 13}, Point{20, 22}, Point{48, 13}));
  EXPECT_NEAR(bent.board.crossings.front().centre.y, 22, 0.5);
  EXPECT_THAT(layout_faults(bent.board), IsEmpty());

  const Plan held =
      apply_action(apply_action(plan, Lock{at("B3")}), MoveBend{road, {15, 13}, plan.board.pieces.at(0).centre});
  EXPECT_EQ(held.board.pieces.at(0).centre, plan.board.pieces.at(0).centre);
  EXPECT_TRUE(held.board.pieces.at(0).crowded);

  const Plan straight = apply_action(bent, RemoveBend{road, {20, 22}});
  for (const Point point : *straight.board.find_route(road)->points) EXPECT_EQ(point.y, 13);
  EXPECT_EQ(apply_action(bent, MoveBend{road, {48, 13}, {40, 35}}).board.find_route(road)->points->back(),
            (Point{40, 36}));
  EXPECT_EQ(apply_action(bent, RemoveRoute{road}).fact("road"), "none");
}

TEST(AllRoutes, TakeTheirBranchesAlong) {
  Plan plan = apply_action(apply_action(empty_plan({}, 1), AddRoute{"road", {{0, 10}, {48, 10}}}),
                           AddRoute{"road", {{0, 30}, {48, 30}}});
  const Id trunk = plan.board.routes.at(0).id;
  plan = apply_action(plan, MoveBend{plan.board.routes.at(1).id, {48, 30}, {24, 10.8}});
  ASSERT_EQ(plan.board.routes.at(1).points->back(), (Point{24, 10}));
  plan = apply_action(plan, MoveBend{trunk, {24, 10}, {24, 4}});
  EXPECT_NEAR(plan.board.routes.at(1).points->back().y, 4, 0.1);
}

TEST(Pieces, ASecondInASquareScoresAndScatterDoesNot) {
  Plan plan = apply_action(empty_plan({}, 1), FillSquare{at("A1"), {{"cover", ""}, {"hard-cover", ""}}});
  plan = apply_action(plan, AddPiece{{"scatter", "lone-palm"}, {15, 4}});
  plan = apply_action(plan, SetMarkers{{Zone::strip("Pirates", Edge::Top, 12)}, {{"Chest", {5, 5}}}});
  EXPECT_EQ(score(plan.board), (Scores{5, 0, 5, 0}));
  const Id id = plan.board.pieces.at(0).id;
  EXPECT_EQ(apply_action(apply_action(plan, RenamePiece{id, " =1+1 "}), resizing(plan, id, 0.8)).board.find(id)->name,
            "=1+1");
}

class OwnDiceAndEdits : public testing::TestWithParam<std::string> {
 protected:
  [[nodiscard]] static terrain::BoardSettings busy() {
    const std::map<std::string, ByName<std::string>> options{{"blood-and-plunder", both_routes()},
                                                             {"bolt-action", {{"river", "any"}}},
                                                             {"attackers-choice", {}},
                                                             {"skirmish", {}},
                                                             {"open-battle", {}},
                                                             {"terrain-cards", {{"without", "open"}}},
                                                             {"age-of-sail", {{"islands", "2"}, {"shoals", "3"}}}};
    return {.rule_set = rule_set_named(GetParam()), .table = {}, .options = options.at(GetParam())};
  }
  [[nodiscard]] static Plan laid(Seed seed) { return finish_from_seed(new_plan(busy(), seed)); }
};

TEST_P(OwnDiceAndEdits, EnteringASeededBoardsRollsByHandGivesTheSameBoard) {
  for (Seed seed = 0; seed < seeds(40); ++seed) {
    const Plan model = laid(seed);
    Plan plan = apply_action(new_plan(busy(), seed), UseOwnDice{});
    while (const std::optional<Prompt> prompt = next_prompt(plan)) {
      Answer answer = model.answers.at(prompt->key);
      answer.by_own_dice = true;
      plan = apply_action(
          plan, is_for_players(plan, *prompt) ? Action(EnterOwnAnswer{prompt->key, answer}) : Action(NextStep{}));
    }
    EXPECT_TRUE(plan.board == model.board) << seed;
  }
}

TEST_P(OwnDiceAndEdits, EveryEntryHasAKeyOfItsOwnAndIsTaken) {
  for (Plan plan = new_plan(busy(), 3); next_prompt(plan); plan = apply_action(plan, NextStep{})) {
    const Prompt prompt = value_or_fail(next_prompt(plan));
    std::set<std::string> keys;
    for (const ManualAnswer& entry : manual_answers_for(prompt, plan.rules())) {
      EXPECT_TRUE(!entry.key.empty() && keys.insert(entry.key).second) << prompt.key << " " << entry.key;
      EXPECT_TRUE(apply_action(plan, EnterOwnAnswer{prompt.key, entry.answer}).is_answered(prompt.key));
    }
  }
}

TEST_P(OwnDiceAndEdits, CorrectingAnEntryToWhatItWasChangesNothing) {
  for (Seed seed = 0; seed < seeds(10); ++seed) {
    const Plan plan = apply_action(laid(seed), UseOwnDice{});
    for (const Shared<LogEntry>& entry : plan.log) {
      if (!is_correctable(plan, *entry)) continue;
      ASSERT_TRUE(apply_action(plan, Correct{entry->key, plan.answers.at(entry->key)}) == plan)
          << seed << ": " << entry->key;
    }
  }
}

TEST_P(OwnDiceAndEdits, CorrectingARollStoresItAndKeepsEveryCardOnASquare) {
  for (Seed seed = 0; seed < seeds(4); ++seed) {
    const Plan plan = apply_action(laid(seed), UseOwnDice{});
    for (const Shared<LogEntry>& entry : plan.log) {
      if (entry->type != LogEntry::Type::Roll) continue;
      const Dice dice = plan.rules().table(entry->table).dice;
      Answer other = plan.answers.at(entry->key);
      other.roll = other.roll == dice.lowest() ? dice.highest() : dice.lowest();
      Plan changed;
      const std::string refusal =
          error_message_of<ChoiceError>([&] { changed = apply_action(plan, Correct{entry->key, other}); });
      if (!refusal.empty()) {
        // It is refused only where the question would not be asked of the board as it now is.
        Plan unanswered = plan;
        remove_answer(unanswered, entry->key, {});
        EXPECT_FALSE(open_prompt(unanswered, entry->key)) << seed << ": " << entry->key << ": " << refusal;
        continue;
      }
      EXPECT_EQ(changed.answers.at(entry->key).roll, other.roll) << seed << ": " << entry->key;
      for (const auto& [key, answer] : plan.answers) {
        if (key.topic() == "card") {
          EXPECT_EQ(changed.result(key), answer.result) << seed << ": " << entry->key << " lost " << key;
        }
      }
    }
  }
}

TEST_P(OwnDiceAndEdits, RerollsLeaveAllThatIsLockedAndChangeTheRest) {
  int changes = 0;
  for (Seed seed = 0; seed < seeds(60); ++seed) {
    Chance chance(seed, "locks");
    Plan plan = laid(seed);
    for (int each = 0; each < 2; ++each) plan = apply_action(plan, Lock{chance.one_of(plan.board.pieces).id});
    if (!plan.board.routes.empty() && chance.coin())
      plan = apply_action(plan, Lock{chance.one_of(plan.board.routes).id});
    Plan next = plan;
    if (!error_message_of<ChoiceError>([&] { next = apply_action(plan, random_reroll(plan, chance)); }).empty())
      continue;
    changes += next.board == plan.board ? 0 : 1;
    const auto locked_on = [](const Board& board) {
      return things_on(board, [&board](const Piece& piece) { return board.is_locked(piece); });
    };
    EXPECT_EQ(locked_on(next.board), locked_on(plan.board)) << seed << ": " << next.log.back()->note;
    for (const Route& route : plan.board.routes)
      EXPECT_TRUE(!route.locked || std::ranges::count(next.board.routes, route) == 1) << seed;
    EXPECT_FALSE(next_prompt(next)) << seed;
  }
  EXPECT_GE(changes, static_cast<int>(seeds(60)) / 2);
}

TEST_P(OwnDiceAndEdits, AMirrorSwapsTheHalvesAndAsksForNothing) {
  for (Seed seed = 0; seed < seeds(40); ++seed) {
    const Plan plan = apply_action(laid(seed), UseOwnDice{});
    const Scores was = judge(plan).tallies.at(0).figures;
    for (const Mirror mirror : {Mirror{true, false}, Mirror{false, true}, Mirror{true, true}}) {
      const Plan image = apply_action(plan, MirrorBoard{mirror});
      const Scores expected{mirror.top_bottom ? was.bottom : was.top, mirror.top_bottom ? was.top : was.bottom,
                            mirror.left_right ? was.right : was.left, mirror.left_right ? was.left : was.right};
      EXPECT_EQ(judge(image).tallies.at(0).figures, expected) << seed;
      EXPECT_EQ(next_prompt(image).value_or(Prompt{}).key.text(), "") << seed;
      EXPECT_THAT(layout_faults(image.board), IsEmpty()) << seed;
      EXPECT_EQ(image.broken_rules().size(), plan.broken_rules().size()) << seed;
      EXPECT_TRUE(mirrored(mirrored(plan, mirror), mirror) == plan) << seed;
    }
  }
}

TEST_P(OwnDiceAndEdits, AnEmptyBoardGetsNoTerrainButScatterThatScoresNothing) {
  const Plan plan = finish_from_seed(empty_plan(busy(), 1));
  EXPECT_TRUE(plan.board.pieces.empty() && plan.board.routes.empty());
  EXPECT_EQ(judge(apply_action(plan, AddPiece{{"scatter", "barrels"}, {5, 12}})), judge(plan));
}

TEST_P(OwnDiceAndEdits, AnyRunOfActionsSavesStepsBackAndFinishes) {
  Seed taken = 0;
  for (Seed seed = 0; seed < seeds(40); ++seed) {
    Chance chance(seed, "table");
    History history(seed % 4 == 0 ? empty_plan(busy(), seed) : laid(seed));
    for (int action = 0; action < 60; ++action) {
      if (!error_message_of<ChoiceError>([&] {
             history.change_to(apply_action(history.plan(), random_table_action(history.plan(), chance)));
           }).empty())
        continue;
      ++taken;
      if (const std::optional<Plan> back = history.one_step_back(); back && chance.from(0, 9) == 0)
        history.change_to(*back);
      const Plan& plan = history.plan();
      const std::string last = plan.log.empty() ? "" : plan.log.back()->note;
      ASSERT_TRUE(action % 4 != 3 || read_plan(write_plan(plan), "plan") == plan) << seed << ", " << last;
    }
    EXPECT_THAT(board_json(finish_from_seed(history.plan())),
                testing::AllOf(HasSubstr("\"pieces\":"), testing::Not(HasSubstr("unfinished"))));
  }
  EXPECT_GT(taken, seeds(40) * 30) << "Most actions were refused";
}

INSTANTIATE_TEST_SUITE_P(RuleSets, OwnDiceAndEdits, testing::ValuesIn(rule_set_ids()));

}  // namespace
}  // namespace terrain::test
