#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <set>

#include "core/analysis/packing_list.h"
#include "core/base/errors.h"
#include "core/io/collection_sheet/collection_sheet.h"
#include "core/io/plan_file/plan_file.h"
#include "core/io/reports/reports.h"
#include "core/placement/placer/outline.h"
#include "core/plan/step.h"
#include "core/play/actions.h"
#include "core/play/advice/status.h"
#include "core/play/stepping/stepping.h"
#include "core/rules/catalogue.h"
#include "core/rules/pictures.h"
#include "tests/support/boards.h"
#include "tests/support/collections.h"
#include "tests/support/hand.h"
#include "tests/support/slow_geometry.h"

namespace terrain::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;

BoardSettings with_rows(const std::string& rows, const std::string& id = "blood-and-plunder") {
  return owning(listed_in("Name,Kind,Count,Size\n" + rows, id), id);
}

Plan dealt_from(const BoardSettings& settings, Seed seed) { return finish_from_seed(new_plan(settings, seed)); }

TEST(OwnPieces, EveryRowTurnsUp) {
  const BoardSettings settings = with_rows(
      "Knoll,hill,5,7x6\nPasture,field,10,8x6\nSpinney,wood,6,4x4\nGrove,wood,1,6x4\nWall,HC,9,6x1\nCabin,S,9,4x4");
  std::set<std::string> names;
  for (Seed seed = 0; seed < 30; ++seed) {
    for (const Piece& piece : dealt_from(settings, seed).board.pieces) names.insert(piece.name);
  }
  EXPECT_THAT(names, testing::ElementsAre("Cabin", "Grove", "Knoll", "Pasture", "Spinney", "Wall"));
}

TEST(OwnPieces, ALargeCardTakesTheLargePieceAndASmallOneTheSmall) {
  const BoardSettings settings = with_rows("Wood A,wood,9,4x4\nWood B,wood,9,8x6\nWood C,wood,9,12x8", "terrain-cards");
  std::map<Inches, std::set<std::string>> by_card;
  for (Seed seed = 0; seed < seeds(60); ++seed) {
    const Plan own = dealt_from(settings, seed);
    for (const Piece& card : played_out("terrain-cards", seed).board.pieces) {
      if (const Piece* piece = own.board.made_by(card.placed_by); card.kind == "wood")
        by_card[card.width].insert(piece->name);
    }
  }
  EXPECT_THAT(by_card[12], testing::Each("Wood C"));
  EXPECT_THAT(by_card[6], testing::Each("Wood A"));
  EXPECT_FALSE(by_card.empty());
}

TEST(OwnPieces, AVillageIsMadeOfHousesAndAHillIsAHill) {
  const BoardSettings settings = with_rows(
      "Cabin,building,8,3x3\nKnoll,gentle hill,6,8x6\nSpinney,wood,6,6x6\nPasture,field,4,8x6\nScree,rough "
      "ground,4,6x6",
      "terrain-cards");
  const Plan plan = dealt_from(settings, 3);
  std::map<std::string, std::string> names;
  for (const Piece& card : played_out("terrain-cards", 3).board.pieces)
    names[card.kind] = plan.board.made_by(card.placed_by)->name;
  EXPECT_EQ(names.at("village"), "3 × Cabin");
  EXPECT_EQ(names.at("difficult-hill"), "Knoll");
  EXPECT_THAT(packing_list_of(plan.board, plan.rules()), Contains("3 × Cabin"));
  EXPECT_THAT(board_json(plan), testing::ContainsRegex(R"(("kind":"village","name":"Cabin".*){3})"));
  EXPECT_TRUE(read_plan(write_plan(plan), "plan") == plan);
}

TEST(OwnPieces, ThatAreRenamedArePackedUnderBothNames) {
  const Plan plan = dealt_from(with_rows("Thatched hut,structure,1,4x4"), 1);
  const Plan renamed = apply_action(plan, RenamePiece{plan.board.pieces.at(0).id, "Daves hut"});
  EXPECT_THAT(packing_list_of(renamed.board, renamed.rules()), Contains("1 × Thatched hut (Daves hut)"));
}

TEST(OwnPieces, TheKindChoosesThePictureAndTheNameRefinesIt) {
  const std::map<std::string, std::string> pictures{
      {"Tall chapel ruin,ruin,1,5x4", "ruined-hall"}, {"Longboat,cover,1,6x2", "longboat"},
      {"Short dock,structure,1,8x3", "short-dock"},   {"Thatched house,structure,1,4x4", "hut"},
      {"Tiled house,structure,1,5x4", "house"},       {"Palisade fort,LS,1,14x14", "palisade-fort"},
      {"Tall thing,ruin,1,5x4", "europe-ruin"},       {"Church hill,hill,1,8x7", "hill"},
      {"Log cabin,structure,1,4x4", "hut"},           {"Mangrove swamp,impassable,1,9x6", "swamp"}};
  for (const auto& [row, picture] : pictures)
    EXPECT_EQ(with_rows(row).rule_set->rules.types.back().art, picture) << row;
}

TEST(OwnPictures, ShowWhatARowIsUnderARuleSetThatCountsItAsSomethingElse) {
  int borrowed = 0;
  for (const Shared<RuleSet>& home : rule_sets()) {
    for (const TerrainKind& kind : home->rules.kinds) {
      const PieceType& usual = home->rules.type(kind.types.front());
      const CollectionRow row{"Thing", kind.id, 1, usual.width, usual.depth};
      const TerrainKind* counted = kind_for(row, plunder_rules());
      if (counted == nullptr || counted->id == kind.id || usual.needs != Needs::Land) continue;
      const PieceType& picture = picture_for(row, *counted, plunder_rules());
      const auto is_like = [&](const std::string& id) {
        return likeness_of(picture, home->rules.type(id)) <= Likeness::SameFamily;
      };
      EXPECT_TRUE(std::ranges::any_of(kind.types, is_like)) << kind.id << " is drawn as " << picture.id;
      ++borrowed;
    }
  }
  EXPECT_GT(borrowed, 20);
}

TEST(OwnPieces, EveryPictureIsInAGroupAndReadsBackFromItsWords) {
  for (const PieceType& picture : built_in_catalogue()) {
    EXPECT_NE(group_of(picture), "") << picture.id;
    EXPECT_EQ(picture_named(picture_words(picture)), &picture);
  }
}

TEST(OwnPieces, AColumnPicksThePictureUnlessItNamesPhotographs) {
  const Collection picked = listed_in("Name,Kind,Count,Picture\nThing,S,1,Tower fort\nOther,S,1,\nThird,C,1,ox-cart");
  EXPECT_EQ(owning(picked).rule_set->rules.type("own/1/Thing").art, "tower-fort");
  EXPECT_EQ(read_saved_collection(collection_csv(picked), plunder_rules()), picked);
  EXPECT_EQ(read_plan(write_plan(new_plan(owning(picked), 1)), "plan").rule_set->collection, picked);
  EXPECT_FALSE(listed_in("Name,Kind,Count,Picture\nThing,S,1,IMG_4.jpg").has_pictures());
  EXPECT_THAT(error_message_of<FileError>([] { listed_in("Name,Kind,Picture\nA,S,hut\nB,S,shed\nC,S,chirch"); }),
              HasSubstr("row 4: 'chirch' is not a picture. Did you mean 'church'?"));
}

TEST(OwnPieces, OneThatCannotFitIsPassedOver) {
  const BoardSettings settings = with_rows("Long down,hill,1,24x12\nBroad wood,wood,3,12x12\nCabin,structure,3,4x4");
  std::size_t pieces = 0;
  for (Seed seed = 1; seed <= seeds(40); ++seed) {
    const Board board = dealt_from(settings, seed).board;
    pieces += board.pieces.size();
    for (const Piece& one : board.pieces) {
      for (const Piece& other : board.pieces)
        ASSERT_TRUE(one.id <= other.id || one.hill() == other.id || !within_reach(*one.outline, *other.outline, 0.01))
            << seed;
    }
  }
  EXPECT_GE(pieces, 4 * seeds(40));
}

TEST(OwnPieces, ShortWallsAreLaidEndToEndAndScoreOnce) {
  const Plan plan = dealt_from(with_rows("Brick wall,hard cover,40,3x1"), 2);
  for (const Piece& wall : plan.board.pieces) {
    const std::vector<Piece> parts = parts_of(wall);
    ASSERT_EQ(parts.size(), 2U);
    EXPECT_NEAR(distance(parts[0].centre, parts[1].centre), 3, 0.02);
    EXPECT_EQ(parts[0].value + parts[1].value, 3);
  }
  EXPECT_THAT(packing_list_of(plan.board, plan.rules()), Contains("24 × Brick wall"));
}

TEST(OwnRoutes, AreLaidWholeOrNotAtAll) {
  std::size_t laid = 0;
  for (const std::string& id : rule_set_ids()) {
    const BoardSettings settings =
        with_rows("Cabin,structure,6,4x4\nWood,wood,6,6x6\nTrack,road,6,12x3\nBrook,river,4,12x3", id);
    for (Seed seed = 0; seed < seeds(20); ++seed) {
      const Plan plan = dealt_from(settings, seed);
      const Board& board = plan.board;
      ASSERT_THAT(overdraws({plan}, *plan.rules().collection), IsEmpty()) << id << seed;
      for (const Route& route : board.routes) {
        const auto leads_on = [&](Point end) {
          return !board.land.box().grown(-1).contains(end) ||
                 std::ranges::any_of(board.pieces,
                                     [end](const Piece& piece) { return within_reach(*piece.outline, end, 3); }) ||
                 std::ranges::any_of(board.routes, [&](const Route& other) {
                   return other.id != route.id && distance(nearest_on_line(*other.points, end), end) < 3;
                 });
        };
        const bool is_meant_to_end =
            plan.fact(route.kind->id).find("end") != std::string_view::npos || id != "blood-and-plunder";
        EXPECT_TRUE(is_meant_to_end || (leads_on(route.points->front()) && leads_on(route.points->back())))
            << id << seed;
        ++laid;
      }
    }
  }
  EXPECT_GT(laid, 0U);
}

TEST(OwnRoutes, AreListedAsSectionsAndAnEditThatNeedsMoreIsRefused) {
  BoardSettings settings = with_rows("Long lane,road,3,12x3\nShort lane,road,3,6x3");
  settings.options = no_routes();
  const Plan plan = apply_action(dealt_from(settings, 1), AddRoute{"road", {{0, 18}, {48, 18}}});
  EXPECT_THAT(packing_list_of(plan.board, plan.rules()),
              testing::ElementsAre("3 × Long lane (12″)", "2 × Short lane (6″)"));
  EXPECT_THAT(error_message_of<ChoiceError>([&plan] { apply_action(plan, drawing_straight(plan, "road", {24, 30})); }),
              HasSubstr("The road needs 96″, and the collection has 54″"));
}

TEST(OwnRoutes, AreAsWideAsTheirSectionsWithEveryPieceClearOfThem) {
  BoardSettings settings = with_rows("Palms,cover,30,5x4\nLane,road,20,12x2.5\nRiver,river,20,12x4");
  settings.options = both_routes();
  for (Seed seed = 0; seed < seeds(20); ++seed) {
    const Plan plan = dealt_from(settings, seed);
    ASSERT_TRUE(plan.board.has_route(kRoad) && plan.board.has_route(kRiver));
    for (const Route& route : plan.board.routes) EXPECT_EQ(route.width, route.is_water() ? 4 : 2.5) << seed;
    for (const Crossing& crossing : plan.board.crossings) EXPECT_EQ(crossing.span, 4) << seed;
    EXPECT_THAT(layout_faults(plan.board), testing::IsEmpty()) << seed;
  }
}

TEST(OwnRoutes, BridgesAndFordsRunOut) {
  BoardSettings settings = with_rows("Cabin,structure,3,4x4\nPlank bridge,bridge,1,6x3\nStepping stones,ford,1,3x3");
  settings.options = {{"road", "crossroads"}, {"river", "any"}};
  std::string logs;
  for (Seed seed = 0; seed < 25; ++seed) {
    const Plan plan = dealt_from(settings, seed);
    const std::ptrdiff_t bridges = std::ranges::count(plan.board.crossings, "Bridge", &Crossing::name);
    EXPECT_LE(bridges, 1) << seed;
    EXPECT_LE(std::ssize(plan.board.crossings) - bridges, 1) << seed;
    EXPECT_EQ(std::ranges::count(packing_list_of(plan.board, plan.rules()), "1 × Plank bridge"), bridges);
    logs += log_text(plan);
  }
  EXPECT_THAT(logs, HasSubstr("No bridge is left, so it is a ford"));
}

/// Tries every way to give so many squares another value, or none, from the pieces that are left or are taken off.
bool can_be_evened(const Plan& plan, std::size_t changes, std::size_t first, Scores scores,
                   const std::map<int, int>& left) {
  if (changes == 0)
    return larger_gap(scores) <= 2 &&
           std::ranges::all_of(left, [](std::pair<int, int> each) { return each.second >= 0; });
  const std::vector<Square> squares = plan.board.grid.squares();
  for (std::size_t index = first; index < squares.size(); ++index) {
    for (const int value : {-2, -1, 0, 1, 2, 3}) {
      std::map<int, int> rest = left;
      for (const Piece* piece : plan.board.pieces_in(squares[index])) ++rest[piece->value];
      rest[value] -= value != 0 ? 1 : 0;
      Scores after = scores;
      after.add(value - plan.board.value_of(squares[index]), squares[index], plan.board.grid);
      if (value != plan.board.value_of(squares[index]) && can_be_evened(plan, changes - 1, index + 1, after, rest))
        return true;
    }
  }
  return false;
}

TEST(OwnPieces, SuggestionsAreTheShortestThatTheCupboardAllows) {
  int checked = 0;
  for (Seed seed = 0; seed < seeds(60); ++seed) {
    Chance chance(seed, "cupboard");
    Collection owned;
    for (const char* const kind : {"cover", "hard-cover", "structure", "rough-cover", "rough", "impassable"})
      owned.pieces.push_back({kind, kind, chance.from(0, 4), 3, 3});
    BoardSettings settings = owning(owned);
    settings.options = no_routes();
    const Plan plan = dealt_from(settings, seed);
    std::map<int, int> left;
    for (const CollectionRow& row : owned.pieces) left[plan.rules().kind(row.kind).value] += row.count;
    for (const Piece& piece : plan.board.pieces) --left[piece.value];
    std::size_t shortest = 20;
    for (const Suggestion& suggestion : suggestions_for(plan, 3)) {
      const Plan fixed = apply_action(plan, AcceptSuggestion{suggestion});
      ASSERT_TRUE(larger_gap(score(fixed.board)) <= 2) << seed;
      ASSERT_THAT(overdraws({fixed}, owned), IsEmpty()) << seed;
      if (!suggestion.is_move()) shortest = std::min(shortest, suggestion.length());
    }
    if (larger_gap(score(plan.board)) <= 2) continue;
    ASSERT_LT(shortest, 20U) << seed;
    for (std::size_t changes = 1; changes < std::min<std::size_t>(shortest, 4); ++changes)
      EXPECT_FALSE(can_be_evened(plan, changes, 0, score(plan.board), left)) << seed;
    ++checked;
  }
  EXPECT_GT(checked, 0);
}

TEST(OwnPieces, AdditionsMakeUpForAKindThatIsScarce) {
  const BoardSettings settings = with_rows("Knoll,hill,3,4x4\nWood,thicket,9,3x3", "attackers-choice");
  Plan plan = new_plan(settings, 1);
  for (const Step* step : plan.rule_set->steps()) step->skip(plan);
  plan = apply_action(apply_action(plan, SetMaxGap{0}), AddPiece{{"hill", ""}, {8, 8}});
  plan = apply_action(plan, AddPiece{{"hill", ""}, {18, 8}});
  const Plan fixed = balanced(plan);
  // Two hills are worth four points, and so are the one that is left and two woods.
  EXPECT_EQ(fixed.board.pieces.size(), 5U);
  EXPECT_LE(larger_gap(score(fixed.board)), 0);
}

}  // namespace
}  // namespace terrain::test
