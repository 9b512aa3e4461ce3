#include "core/event/event.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "core/analysis/packing_list.h"
#include "core/analysis/sight/sight.h"
#include "core/base/errors.h"
#include "core/document/history.h"
#include "core/event/shortfalls.h"
#include "core/event/totals.h"
#include "core/io/plan_file/document_file.h"
#include "core/io/plan_file/plan_file.h"
#include "core/play/advice/status.h"
#include "core/play/edits/choices_by_hand.h"
#include "core/play/set_up/change_settings.h"
#include "core/play/stepping/stepping.h"
#include "tests/support/boards.h"
#include "tests/support/collections.h"
#include "tests/support/procedure.h"
#include "tests/support/random_actions.h"
#include "tests/support/statements.h"

namespace terrain::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;

Document planned(const BoardSettings& settings, int tables, Seed seed, bool is_alike = false) {
  Document document{Event()};
  document.event.settings = settings;
  document.event.is_alike = is_alike;
  return with_more_tables(document, tables, seed);
}

std::vector<Plan> plans_of(const Document& document) {
  std::vector<Plan> plans;
  plans.reserve(document.tables.size());
  for (const Table& table : document.tables) plans.push_back(*table.plan);
  return plans;
}

Document reopened(const Document& document) { return read_document(write_document(document), "event"); }

Collection cupboard_of(int pieces) {
  Collection club = sample_collection();
  for (int more = 27; more < pieces; ++more) ++club.pieces[static_cast<std::size_t>(more) % club.pieces.size()].count;
  club.routes = {{"road", 240}};
  return club;
}

TEST(Event, EightTablesDifferAreEvenAndShareOneCupboard) {
  for (const int owned : {27, 60, 120}) {
    const Collection club = cupboard_of(owned);
    const Document document = dealt_again(planned(owning(club), 8, 1), {2}, 500);
    EXPECT_THAT(overdraws(plans_of(document), club), IsEmpty());
    EXPECT_TRUE(reopened(document) == document);
    std::set<std::string> grids;
    std::multiset<std::size_t> amounts;
    for (const Plan& table : plans_of(document)) {
      EXPECT_LE(larger_gap(score(table.board)), 2) << owned << ": table " << table.table_number;
      grids.insert(codes(table));
      amounts.insert(table.board.pieces.size());
    }
    EXPECT_EQ(grids.size(), 8U);
    EXPECT_LE(*amounts.rbegin() - *amounts.begin(), 3U) << owned;
    EXPECT_GE(*amounts.begin() + 1, static_cast<std::size_t>(std::min(owned / 8, 13))) << owned;
    EXPECT_THAT(shortfalls_of(document), Contains(HasSubstr("To fill all 8, borrow")).Times(owned < 100 ? 1 : 0));
    EXPECT_THAT(shortfalls_of(document),
                Contains(HasSubstr("the 60 here could fill 4 tables")).Times(owned == 60 ? 1 : 0));
  }
}

TEST(Event, EveryTableHasAHouseAndLikeCoverageAndRiversAreWhole) {
  for (Seed seed = 0; seed < seeds(5); ++seed) {
    const Document document = planned(owning(clubs_cupboard()), 6, 1000 * seed);
    EXPECT_THAT(overdraws(plans_of(document), clubs_cupboard()), IsEmpty());
    std::multiset<double> covered;
    for (const Plan& table : plans_of(document)) {
      const Board& board = table.board;
      double area = 0;
      for (const Piece& piece : board.pieces) area += piece.hill() ? 0 : area_of(*piece.outline);
      covered.insert(area / (48 * 36));
      EXPECT_TRUE(std::ranges::any_of(board.pieces,
                                      [](const Piece& piece) { return piece.entrance && piece.name != "Short dock"; }));
      for (const Route& river : board.routes_of("river"))
        EXPECT_FALSE(board.land.box().grown(-1).contains(river.points->front()));
    }
    EXPECT_LT(*covered.rbegin() - *covered.begin(), 0.06) << seed;
  }
}

TEST(Event, MendsItsOwnTables) {
  for (const char* id : {"blood-and-plunder", "bolt-action", "skirmish", "open-battle"}) {
    for (const Plan& plan : plans_of(planned(settings_of(started(id, 0)), (static_cast<int>(seeds(20)) / 4) + 1, 900)))
      EXPECT_THAT(mapped(findings_on(plan), &Finding::text), IsEmpty()) << id << plan.table_number;
  }
}

TEST(Event, TablesThatAreAlikeHaveMuchTheSameShelter) {
  std::vector<double> shares;
  for (const Plan& plan : plans_of(planned({}, (static_cast<int>(seeds(40)) / 5) + 2, 900, true))) {
    EXPECT_FALSE(is_unfair(plan));
    for (const Half half : {Half::Top, Half::Bottom}) shares.push_back(sight_of(plan.board).shelter_of(half));
  }
  EXPECT_LT(std::ranges::max(shares) - std::ranges::min(shares), 0.25);
}

TEST(Event, TotalsAddUpToWhatIsOwned) {
  const Document document = planned(owning(clubs_cupboard()), 6, 1);
  std::map<std::string, int> used;
  for (const Plan& table : plans_of(document)) {
    for (const Piece& piece : table.board.pieces) ++used[piece.name];
    for (const Route& route : table.board.routes)
      used[route.is("road") ? "Road (12″)" : "River (12″)"] +=
          static_cast<int>(std::ceil((line_length(*route.points) - 0.01) / 12));
  }
  const std::vector<Total> totals = totals_of(document);
  for (std::size_t row = 0; row < clubs_cupboard().pieces.size(); ++row) {
    EXPECT_EQ(totals.at(row).used, std::to_string(used[totals[row].name])) << totals[row].name;
    EXPECT_EQ(totals[row].left, std::to_string(clubs_cupboard().pieces[row].count - used[totals[row].name]));
  }
}

void change_at_random(Document& document, Collection& cupboard, Chance& chance, Seed seed) {
  const auto index = static_cast<std::size_t>(chance.from(0, static_cast<int>(document.tables.size()) - 1));
  std::vector<std::string> losses;
  const int what = chance.from(0, 11);
  if (what == 0) document = with_more_tables(document, 1, seed);
  if (what == 1) document = without_table(document, index);
  if (what == 2) document = dealt_again(document, {index}, seed);
  if (what == 3)
    document = with_set_up(document, ResizeTable{chance.coin() ? TableSize{72, 48} : TableSize{60, 48}}, losses);
  if (what == 4) {
    for (CollectionRow& row : cupboard.pieces) row.count = chance.from(0, 9);
    document = with_collection(document, cupboard);
  }
  document.open = std::min(index, document.tables.size() - 1);
  if (what > 4)
    document = with_action(document, random_table_action(opened_table(document, document.open), chance), losses);
}

TEST(Event, AnyRunOfActionsKeepsToTheCupboardAndOpensAgain) {
  for (const std::string id : {"blood-and-plunder", "bolt-action", "attackers-choice", "open-battle"}) {
    Chance chance(1, id);
    Collection cupboard = clubs_cupboard();
    Document document = planned(owning(cupboard, id), 3, 1);
    for (Seed turn = 0; turn < seeds(60); ++turn) {
      error_message_of<ChoiceError>([&] { change_at_random(document, cupboard, chance, turn); });
      for (const std::string& fault : overdraws(plans_of(document), cupboard))
        ASSERT_THAT(fault, testing::StartsWith("resized")) << id << turn;
      ASSERT_TRUE(reopened(document) == document) << id << turn;
    }
  }
}

TEST(Event, ALargerCupboardChangesNoBoardAndASmallerOneSparesTheEdited) {
  Document document = planned(owning(clubs_cupboard()), 6, 1);
  document.open = 5;
  const Plan last = opened_table(document, 5);
  document =
      with_plan(document, apply_action(last, FillSquare{value_or_fail(last.board.pieces.at(0).square()), {}}), true);
  Collection other = clubs_cupboard();
  other.pieces.insert(other.pieces.begin(), {"New barn", "structure", 7, 5, 4});
  const Document larger = with_collection(document, other);
  for (std::size_t index = 0; index < 6; ++index)
    EXPECT_TRUE(larger.table(index).board == document.table(index).board) << index;
  for (CollectionRow& row : other.pieces) row.count = (row.count + 1) / 2;
  const Document smaller = with_collection(document, other);
  EXPECT_THAT(overdraws(plans_of(smaller), other), IsEmpty());
  EXPECT_EQ(codes(smaller.table(5)), codes(document.table(5)));
  EXPECT_EQ(codes(reopened(with_collection(document, std::nullopt)).table(0)), codes(document.table(0)));
}

class AlikeIn : public testing::TestWithParam<std::string> {};

TEST_P(AlikeIn, EveryTableHasTheSameKindsInAnotherLayout) {
  for (const bool has_cupboard : {false, true}) {
    BoardSettings settings = owning(clubs_cupboard(), GetParam());
    if (!has_cupboard) settings.rule_set = rule_set_named(GetParam());
    const Document document = dealt_again(planned(settings, 3, 7, true), {1}, 99);
    std::set<std::multiset<std::string>> mixes;
    std::set<std::set<std::pair<Inches, Inches>>> layouts;
    for (const Plan& table : plans_of(document)) {
      std::multiset<std::string> mix;
      std::set<std::pair<Inches, Inches>> layout;
      for (const Piece& piece : table.board.pieces) {
        mix.insert(piece.kind);
        layout.emplace(piece.centre.x, piece.centre.y);
      }
      mixes.insert(mix);
      layouts.insert(layout);
      EXPECT_TRUE(judge(table).is_even()) << has_cupboard;
    }
    EXPECT_EQ(mixes.size(), 1U) << has_cupboard << testing::PrintToString(mixes);
    EXPECT_EQ(layouts.size(), 3U) << has_cupboard;
  }
}

INSTANTIATE_TEST_SUITE_P(RuleSets, AlikeIn, testing::ValuesIn(rule_set_ids()));

TEST(Event, TheEditedTableIsTheOneThatIsUnlikeAndARerollMakesItAlikeAgain) {
  BoardSettings settings;
  settings.rule_set = rule_set_named("blood-and-plunder");
  Document document = planned(settings, 3, 7, true);
  const Plan opened = opened_table(document, 0);
  const std::vector<Square> squares = opened.board.grid.squares();
  const Square empty =
      *std::ranges::find_if(squares, [&opened](Square square) { return opened.board.is_empty(square); });
  document = with_plan(document,
                       apply_action(opened, AddPiece{{"cover", "fences"}, opened.board.box_of(empty).centre()}), true);
  EXPECT_THAT(shortfalls_of(document),
              Contains("Table 1 is not like table 2: table 1 has 1 more of cover. Edit or reroll it to match."));
  EXPECT_THAT(shortfalls_of(dealt_again(document, {0}, 50)), IsEmpty());
}

TEST(Event, ACoastForEveryTableLeavesEachSquareItsPiecesAndEachHalfItsScore) {
  const Document document = read_document(fixture("edited/cup.terrain-event"), "cup");
  for (const std::string shape : {"harbour", "beach", "roll"}) {
    std::vector<std::string> losses;
    const Document changed = with_set_up(document, SetOption{"coast", shape}, losses);
    EXPECT_THAT(untruths_in(changed), IsEmpty());
    for (std::size_t index = 0; index < document.tables.size(); ++index) {
      const Board& before = document.table(index).board;
      const Board& after = changed.table(index).board;
      ASSERT_TRUE(after.coast);
      for (const Square square : before.grid.squares()) {
        EXPECT_TRUE(
            std::ranges::equal(after.pieces_in(square), before.pieces_in(square), {}, &Piece::name, &Piece::name))
            << shape << ", table " << index + 1 << ", " << square.name();
      }
      EXPECT_EQ(score(after), score(before)) << shape << ", table " << index + 1;
    }
  }
}

TEST(Event, TablesThatAreAlikeHaveTheSameDocksAndBoats) {
  Collection club = clubs_cupboard();
  club.pieces.insert(club.pieces.end(), {{"Jetty", "dock", 4, 3, 7}, {"Skiff", "boat", 7, 2, 4}});
  const auto expect_alike = [](const Document& document) {
    std::set<std::multiset<std::string>> moorings;
    for (const Plan& table : plans_of(document)) {
      std::multiset<std::string> kinds;
      for (const Piece& piece : table.board.pieces) {
        if (piece.needs != Needs::Land) kinds.insert(piece.kind);
      }
      moorings.insert(kinds);
    }
    EXPECT_THAT(moorings, testing::ElementsAre(testing::Not(IsEmpty())));
  };
  for (Seed seed = 0; seed < 4; ++seed) {
    BoardSettings settings = seed % 2 == 0 ? BoardSettings() : owning(club);
    settings.table = {60, 48};
    std::vector<std::string> losses;
    expect_alike(with_set_up(planned(settings, 3, 100 * seed, true), SetOption{"coast", "roll"}, losses));
    settings.options["coast"] = "roll";
    expect_alike(planned(settings, 3, 100 * seed, true));
  }
}

TEST(Event, ATableIsEditedByAChangeToItsBoardAndNotByItsName) {
  const Document document = planned(owning(cupboard_of(60)), 2, 1);
  std::vector<std::string> losses;
  EXPECT_FALSE(with_action(document, SetTitle{"The mill", ""}, losses).tables.at(0).is_edited);
  EXPECT_TRUE(with_action(document, MirrorBoard{{true, false}}, losses).tables.at(0).is_edited);
}

TEST(Event, PutsNoPieceWhereItHasNoRoom) {
  BoardSettings settings = owning(clubs_cupboard());
  settings.options = both_routes();
  for (Seed seed = 0; seed < seeds(4); ++seed) {
    for (const Plan& table : plans_of(planned(settings, 4, 200 + (50 * seed))))
      EXPECT_THAT(faults_of(table), IsEmpty()) << seed;
  }
  for (Seed seed = 0; seed < seeds(60); ++seed) {
    const Plan plan = finish_from_seed(new_plan(settings, seed));
    EXPECT_LE(faults_of(balance_by_moves(plan)).size(), faults_of(plan).size()) << seed;
  }
}

TEST(Event, ADockThatIsListedAsABuildingStaysInTheCupboard) {
  for (const Plan& table : plans_of(planned(owning(clubs_cupboard()), 6, 1)))
    EXPECT_EQ(std::ranges::count(table.board.pieces, "Short dock", &Piece::name), 0) << table.table_number;
}

TEST(Event, OfPlansThatWereMadeApartCountsTheirRoadsInSections) {
  BoardSettings settings = owning(listed_in("Name,Kind,Count,Width,Depth\nHut,structure,4,,\nLane,road,20,12,3"));
  settings.options["road"] = "straight";
  const Document document =
      event_of({finish_from_seed(new_plan(settings, 1)), finish_from_seed(new_plan(settings, 2))});
  int sections = 0;
  for (const Plan& table : plans_of(document))
    sections += static_cast<int>(std::ceil((line_length(*table.board.routes_of("road").front().points) - 0.005) / 12));
  EXPECT_THAT(totals_of(document), Contains(testing::FieldsAre("Lane (12″)", std::to_string(sections), "", "")));
  EXPECT_THAT(totals_of(document), testing::Not(Contains(testing::Field(&Total::name, "Road"))));
}

TEST(Event, TheTotalOfRoadIsTheSumOfThePackingLists) {
  BoardSettings settings;
  settings.options = {{"road", "crossroads"}, {"river", "none"}};
  const Document document = planned(settings, 8, 1);
  int inches = 0;
  for (const Plan& table : plans_of(document)) inches += std::stoi(packing_list_of(table.board, table.rules()).back());
  EXPECT_THAT(totals_of(document), Contains(testing::FieldsAre("Road", std::to_string(inches) + "″", "", "")));
}

TEST(Event, ABridgeThatIsOwnedCanBePutOnARiverWithNoRoadAndGoesWithItsBends) {
  BoardSettings settings = owning(listed_in("Hut,structure,4\nBridge,bridge,1"));
  settings.options = {{"road", "none"}, {"river", "east-west"}};
  Plan plan = finish_from_seed(new_plan(settings, 4));
  const auto bridges = [&plan] { return std::ranges::count(plan.board.crossings, "bridge-cover", &Crossing::kind); };
  std::map<StepKey, AddCrossing> offers;
  const Route river = plan.board.routes_of("river").front();
  for (const Point place : *river.points) {
    for (const auto& [action, label] : crossings_to_add(plan, place)) {
      if (action.kind == "bridge-cover") offers.emplace(action.key, action);
    }
  }
  ASSERT_GE(offers.size(), 2U);
  plan = apply_action(plan, offers.begin()->second);
  EXPECT_EQ(bridges(), 1);
  EXPECT_THROW(apply_action(plan, offers.rbegin()->second), ChoiceError);
  const Point middle = river.points->at(river.points->size() / 2);
  plan = apply_action(plan, MoveBend{river.id, middle, middle + Point{0, 3}});
  EXPECT_EQ(bridges(), 1);
  EXPECT_TRUE(read_plan(write_plan(plan), "plan") == plan);
}

/// Blood & Plunder, Bolt Action and Skirmish, from the club's collection. The last is open.
Document three_games() {
  Document document = planned(owning(clubs_cupboard()), 3, 1);
  for (const std::string id : {"bolt-action", "skirmish"}) {
    const Plan old = opened_table(document, ++document.open);
    Plan plan = finish_from_seed(new_plan(owning(*old.rules().collection, id), 5));
    plan.table_number = old.table_number;
    document = with_plan(document, plan, false);
  }
  return document;
}

TEST(Document, KeepsEachTablesRuleSetThroughAnEditUndoAndSaving) {
  const Document mixed = three_games();
  std::vector<std::string> losses;
  History history(mixed);
  ASSERT_TRUE(history.change_to(with_action(mixed, RemovePiece{mixed.plan().board.pieces.at(0).id}, losses)));
  const Document opened = reopened(history.document());
  EXPECT_TRUE(opened == history.document());
  EXPECT_EQ(opened.table(0).info().id, "blood-and-plunder");
  EXPECT_EQ(opened.table(1).info().id, "bolt-action");
  EXPECT_EQ(opened.table(2).info().id, "skirmish");
  EXPECT_THAT(overdraws(plans_of(opened), clubs_cupboard()), IsEmpty());
  EXPECT_EQ(&history.document().table(1), &mixed.table(1)) << "an edit copies no other table";
  EXPECT_TRUE(value_or_fail(history.one_step_back()) == opened_table(mixed, 2));
  history.undo();
  EXPECT_TRUE(history.document() == mixed);
}

TEST(Document, BackDoesNotTakeAPieceFromTheTableThatNowHasIt) {
  Document document = planned(owning(listed_in("Fence,cover,2")), 2, 1);
  std::vector<std::string> losses;
  History history(document);
  const Piece fence = document.plan().board.pieces.at(0);
  history.change_to(document = with_action(document, RemovePiece{fence.id}, losses));
  EXPECT_TRUE(history.can_step_back());
  document.open = 1;
  const std::vector<Square> squares = document.plan().board.grid.squares();
  const Square empty =
      *std::ranges::find_if(squares, [&](Square each) { return document.plan().board.is_empty(each); });
  document = with_action(document, FillSquare{empty, {{"cover", ""}}}, losses);
  ASSERT_EQ(document.plan().board.pieces.size(), 2U);
  document.open = 0;
  history.change_to(document);
  EXPECT_FALSE(history.can_step_back());
}

TEST(EventFile, ThatUsesMoreThanIsOwnedIsRefusedWithThePlace) {
  std::string text = write_document(planned(owning(listed_in("Hut,structure,4")), 2, 1));
  text.replace(text.find(R"("count": 4)"), 10, R"("count": 3)");
  EXPECT_THAT(error_message_of<FileError>([&text] { read_document(text, "club.terrain-event"); }),
              testing::AllOf(HasSubstr("tables[1].box.counts[0]"), HasSubstr("more of 'Hut' than the collection has")));
}

TEST(EventFile, KeepsPlansOfSeveralRuleSetsWithTheirOwnCollections) {
  const Document document =
      event_of({played_out("skirmish", 1), new_plan(owning(sample_collection(), "skirmish"), 2), dealt(3)});
  EXPECT_TRUE(reopened(document) == document);
}

}  // namespace
}  // namespace terrain::test
