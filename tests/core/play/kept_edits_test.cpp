#include <gmock/gmock.h>
#include <set>

#include "core/base/errors.h"
#include "core/io/plan_file/plan_file.h"
#include "core/placement/pieces/square_placement.h"
#include "core/placement/routes_and_shore/route_intersections.h"
#include "core/play/advice/status.h"
#include "core/play/edits/choices_by_hand.h"
#include "core/play/set_up/kept_edits.h"
#include "core/play/stepping/stepping.h"
#include "core/rule_sets/registry.h"
#include "core/steps/deal_half.h"
#include "tests/support/attempts.h"
#include "tests/support/boards.h"
#include "tests/support/collections.h"
#include "tests/support/hand.h"
#include "tests/support/random_actions.h"
#include "tests/support/statements.h"

namespace terrain::test {
namespace {

using testing::HasSubstr;

/// All that a player can see of each piece, in an order that does not depend on the board's.
std::multiset<std::string> pieces_as_seen(const Plan& plan) {
  std::multiset<std::string> seen;
  for (const Piece& piece : plan.board.pieces) {
    seen.insert(testing::PrintToString(std::tuple{piece.name, piece.type, piece.centre.x, piece.centre.y, piece.turn,
                                                  piece.width, piece.blocks_sight, piece.traits.height,
                                                  plan.board.is_locked(piece)}));
  }
  return seen;
}

std::multiset<std::string> crossing_kinds(const Plan& plan) {
  std::multiset<std::string> kinds;
  for (const Crossing& crossing : plan.board.crossings) kinds.insert(crossing.kind);
  return kinds;
}

const Piece& piece_called(const Plan& plan, std::string_view name) {
  const auto found = std::ranges::find(plan.board.pieces, name, &Piece::name);
  if (found == plan.board.pieces.end()) throw std::runtime_error("No piece is called " + std::string(name));
  return *found;
}

Customise with_aim_of_three(const Plan& plan) {
  const RuleSet& rule_set = *plan.rule_set;
  return {rule_set.generator.empty()
              ? customised(rule_set, "max-gap = 3", std::nullopt)
              : generator_rule_set("max-gap = 3\n" + rule_set.generator, "copy", rule_set.info.id)};
}

TEST(ChangeOfOption, KeepsARenamedTurnedAndLockedPiece) {
  Plan plan = dealt(487319);
  const Id id = plan.board.pieces_in(at("C1")).back()->id;
  for (const Action& edit : std::vector<Action>{RenamePiece{id, "Old mill"}, turning(plan, id, 45), Lock{at("C1")}})
    plan = apply_action(plan, edit);
  const Plan changed = apply_action(plan, SetOption{"road", "none"});
  const Piece& before = piece_called(plan, "Old mill");
  const Piece& kept = piece_called(changed, "Old mill");
  EXPECT_EQ(kept.outline, before.outline);
  EXPECT_EQ(kept.turn, before.turn);
  EXPECT_TRUE(changed.board.is_locked(kept));
  EXPECT_TRUE(!changed.board.has_route(kRoad));
  EXPECT_EQ(lost_edits(plan, changed), "");
  EXPECT_TRUE(is_worth_saving(changed));
}

TEST(ChangeOfOption, KeepsTheCrossingsOfAnEditedBoardWhenASeaTakesSomeOfItsLand) {
  const Plan plan = apply_action(balanced(dealt(36)), ResizeTable{{72, 48}});
  const Plan changed = apply_action(plan, SetOption{"coast", "bay"});
  ASSERT_NE(changed.board.land, plan.board.land);
  ASSERT_GT(plan.board.crossings.size(), 2U);
  EXPECT_THAT(mapped(changed.board.crossings, &Crossing::kind),
              testing::UnorderedElementsAreArray(mapped(plan.board.crossings, &Crossing::kind)));
}

TEST(Log, GivesANameThatPlayersTypedJustAsTheyTypedIt) {
  const Plan plan = dealt(36);
  const Id id = plan.board.pieces.front().id;
  const Plan turned = apply_actions(plan, {RenamePiece{id, "McKay’s Wood"}, turning(plan, id, 45)});
  EXPECT_THAT(turned.log.back()->note, testing::HasSubstr("McKay’s Wood"));
}

TEST(ChangeOfOption, LeavesEachPieceOfAnEvenedBoardWhatItWasAndTheLogAgrees) {
  const Plan plan = balanced(dealt(7));
  const Plan changed = apply_action(plan, SetOption{"river", "any"});
  ASSERT_FALSE(!changed.board.has_route(kRiver));
  for (const Square square : plan.board.grid.squares())
    EXPECT_EQ(contents_of(changed.board, square), contents_of(plan.board, square)) << square.name();
  for (const Shared<LogEntry>& entry : plan.log) {
    if (entry->card && !is_decided_by_hand(plan, value_or_fail(entry->square))) {
      EXPECT_THAT(changed.log, testing::Contains(entry)) << entry->note;
    }
  }
}

TEST(ChangeOfOption, KeepsTheIslandsAsTheyWereLeftAndLaysTheShoalClearOfThem) {
  for (Seed seed = 0; seed < seeds(40); ++seed) {
    Plan plan = played_out("age-of-sail", seed, {{"islands", "3"}});
    plan = apply_action(plan, RenamePiece{plan.board.pieces.at(0).id, "Tortuga"});
    plan = apply_action(plan, moving(plan, plan.board.pieces.at(0).id, {36, 24}));
    plan = apply_action(plan, RemovePiece{plan.board.pieces.at(1).id});
    const Plan changed = apply_action(plan, SetOption{"shoals", "1"});
    ASSERT_EQ(changed.board.pieces.size(), 3U) << seed;
    EXPECT_THAT(pieces_as_seen(changed), testing::IsSupersetOf(pieces_as_seen(plan))) << seed;
    const Piece& shoal = piece_called(changed, "Shoal");
    for (const Piece& island : plan.board.pieces) EXPECT_GE(gap(*shoal.outline, *island.outline), 5.99) << seed;
    EXPECT_TRUE(is_worth_saving(changed));
  }
}

TEST(ChangeOfOption, SaysWhatItCouldNotKeep) {
  Plan sea = played_out("age-of-sail", 1, {{"islands", "1"}});
  sea = apply_action(sea, RenamePiece{sea.board.pieces.at(0).id, "Tortuga"});
  const Plan open_sea = apply_action(sea, SetOption{"islands", "0"});
  EXPECT_EQ(lost_edits(sea, open_sea), "The new set-up has no place for 'Tortuga'.");
  EXPECT_EQ(result_of(open_sea, SetOption{"shoals", "1"}).losses, "");

  Plan land = dealt(3, both_routes());
  land = apply_action(land, Lock{land.board.routes_of(kRoad).front().id});
  EXPECT_THAT(result_of(land, SetOption{"road", "none"}).losses, HasSubstr("the road that you locked"));
}

TEST(ChangeOfOption, ToARiverNamesEachRoadsideThatItTakes) {
  int lost = 0;
  for (Seed seed = 1; seed <= 8; ++seed) {
    const Plan plan = played_out("bolt-action", seed);
    const ActionResult changed = result_of(plan, SetOption{"river", "any"});
    const int lost_before = lost;
    for (const Piece& piece : plan.board.pieces) {
      if (piece.placed_by.topic() != "roadside" || changed.plan.board.made_by(piece.placed_by) != nullptr) continue;
      ++lost;
      EXPECT_THAT(changed.losses, HasSubstr(" at " + value_or_fail(piece.placed_by.square()).name())) << seed;
    }
    EXPECT_EQ(changed.losses.empty(), lost == lost_before) << seed;
    EXPECT_FALSE(has_edits(changed.plan)) << seed;
  }
  EXPECT_GT(lost, 0);
}

TEST(Edits, ToSquaresNameWhatTheyMoveInTheLog) {
  const Plan plan = typed("Hut,Church,-,-,-\n-,-,-,-,-\n-,-,-,-,-\n-,-,-,-,-");
  EXPECT_EQ(apply_action(plan, ExchangeSquares{at("A1"), at("C3")}).log.back()->note, "Moved the hut to C3");
  EXPECT_EQ(apply_action(plan, ExchangeSquares{at("A1"), at("B1")}).log.back()->note,
            "Swapped the hut with the church at B1");
}

TEST(ChangeOfSize, KeepsEveryPieceThatWasMovedByHand) {
  const Plan plan = read_plan(fixture("edited/edited-cards.terrain"), "plan");
  for (const TableSize size : {TableSize{73, 49}, {60, 40}, {96, 48}, {48, 48}}) {
    const Plan changed = apply_action(plan, ResizeTable{size});
    EXPECT_EQ(lost_edits(plan, changed), "") << size.width;
    const Piece& wood = *plan.board.find(Id{4});
    const auto kept = std::ranges::find(changed.board.pieces, wood.look_seed, &Piece::look_seed);
    ASSERT_NE(kept, changed.board.pieces.end()) << size.width;
    EXPECT_EQ(kept->turn, wood.turn);
    EXPECT_LT(distance(kept->centre, {wood.centre.x * size.width / 72, wood.centre.y * size.height / 48}),
              size.width == 73 ? 1 : 4)
        << size.width;
    EXPECT_THAT(untruths_in(changed), testing::IsEmpty());
  }
}

TEST(ChangeOfSize, TurnsNoLockedPieceToMakeItFit) {
  for (Seed seed = 0; seed < 4; ++seed) {
    Plan plan = played_out("skirmish", seed);
    for (const Id id : mapped(plan.board.pieces, &Piece::id)) plan = apply_action(plan, Lock{id});
    const Board smaller = apply_action(plan, ResizeTable{{22, 25}}).board;
    for (const Piece& piece : plan.board.pieces) {
      ASSERT_NE(smaller.find(piece.id), nullptr) << seed << " " << piece.name;
      EXPECT_EQ(smaller.find(piece.id)->turn, piece.turn) << seed << " " << piece.name;
    }
  }
}

TEST(ChangeOfSize, KeepsALockedRiverOrSaysThatTheCollectionHasTooLittle) {
  const Plan plan = read_plan(fixture("edited/edited-raid.terrain"), "plan");
  const Plan smaller = apply_action(plan, ResizeTable{{59, 36}});
  EXPECT_TRUE(smaller.board.is_locked(kRiver));
  EXPECT_EQ(lost_edits(plan, smaller), "");
  for (const TableSize size : {TableSize{61, 37}, {96, 72}}) {
    const Plan larger = apply_action(plan, ResizeTable{size});
    EXPECT_EQ(lost_edits(plan, larger),
              larger.board.is_locked(kRiver) ? "" : "The new set-up has no place for the river that you locked.");
  }
  EXPECT_FALSE(apply_action(plan, ResizeTable{{96, 72}}).board.has_route(kRiver));
}

TEST(ChangeOfSize, KeepsDressingThatWasMovedAndAShoreThatWasShaped) {
  Plan plan = apply_action(
      played_out("attackers-choice", 4, {{"coast", "bay"}, {"sea-edge", "top"}}, TableSize{48, 48}), DressTable{});
  const Piece scatter = plan.board.pieces.back();
  plan = apply_actions(plan, {RenamePiece{scatter.id, "The stash"}, MoveShore{{10, -5}, {10, -9}}});
  const Plan changed = apply_actions(plan, {ResizeTable{{60, 50}}, SetOption{"sea-depth", "18"}});
  EXPECT_EQ(piece_called(changed, "The stash").type, scatter.type);
  // The shore keeps its distance from the land, in a sea that is 6″ deeper.
  for (std::size_t point = 0; point < Coast::kPoints; ++point)
    EXPECT_NEAR(value_or_fail(changed.board.coast).shore->at(point).water,
                value_or_fail(plan.board.coast).shore->at(point).water + 6, 0.011);
}

TEST(Edits, AreRecordedOnThePieceThatTheyAreMadeToAndOnNoOther) {
  const Plan plan = played_out("open-battle", 5);
  const Piece piece = plan.board.pieces.front();
  const auto record_after = [&](const Action& action) {
    const Plan changed = apply_action(plan, action);
    EXPECT_EQ(std::ranges::count_if(changed.board.pieces, [](const Piece& each) { return each.by_hand.has_value(); }),
              1);
    EXPECT_TRUE(read_plan(write_plan(changed), "plan") == changed);
    return changed.board.find(piece.id)->edits();
  };
  const Origin origin{piece.placed_by, piece.kind, piece.look_seed};
  EXPECT_EQ(record_after(RenamePiece{piece.id, "Ours"}), (ByHand{origin, "Ours", {}, false}));
  EXPECT_EQ(record_after(SetBlocksSight{piece.id, !piece.blocks_sight}),
            (ByHand{origin, {}, !piece.blocks_sight, false}));
  EXPECT_EQ(record_after(moving(plan, piece.id, {36, 24})), (ByHand{origin, {}, {}, true}));
  EXPECT_EQ(record_after(ReplacePiece{piece.id, {kinds_on_offer(plan.board, plan.rules(), true).back().id, ""}}),
            (ByHand{origin, {}, {}, true}));
  EXPECT_EQ(apply_action(plan, RemovePiece{piece.id}).by_hand.removed, std::vector{origin});
}

TEST(ChangeOfSize, ThereAndBackLeavesARemovedPieceOffAndAMovedOneSingle) {
  for (Seed seed = 0; seed < seeds(20); ++seed) {
    const Plan dealt_out = played_out("open-battle", seed);
    const Piece moved = dealt_out.board.pieces.back();
    const Plan plan =
        apply_actions(dealt_out, {RemovePiece{dealt_out.board.pieces.front().id}, RenamePiece{moved.id, "Ours"}});
    const Plan back = apply_actions(plan, {ResizeTable{{48, 36}}, ResizeTable{dealt_out.board.land}});
    EXPECT_EQ(back.board.pieces.size(), plan.board.pieces.size()) << seed;
    EXPECT_EQ(piece_called(back, "Ours").id, moved.id) << seed;
  }
}

TEST(OlderPlan, IsGivenTheRecordsOfItsEdits) {
  const Plan plan = read_plan(fixture("edited/edited-cards.terrain"), "plan");
  EXPECT_TRUE(plan.board.find(Id{4})->edits().is_posed);
  const Plan raid = read_plan(fixture("edited/edited-raid.terrain"), "plan");
  EXPECT_TRUE(raid.by_hand.is_edited);
  EXPECT_TRUE(read_plan(fixture("format-3/edited.terrain"), "plan").by_hand.is_edited);
  EXPECT_TRUE(raid.by_hand.has_shaped_shore);
  EXPECT_FALSE(raid.by_hand.has_chosen_crossings);
  EXPECT_FALSE(std::ranges::all_of(raid.board.pieces, [](const Piece& each) { return each.by_hand.has_value(); }));
}

TEST(CollectionRow, IsNotResized) {
  const Plan plan = finish_from_seed(new_plan(owning(sample_collection()), 1));
  EXPECT_THAT(
      error_message_of<ChoiceError>([&] { apply_action(plan, resizing(plan, plan.board.pieces.front().id, 1.2)); }),
      HasSubstr("keeps its real size"));
}

TEST(ChangeOfSize, LeavesAFixBeforeTheRollForSidesInTheLog) {
  const Plan plan = balanced(played_out("bolt-action", 6, {{"region", "normandy"}, {"river", "any"}}));
  const Plan changed = apply_action(plan, ResizeTable{{60, 44}});
  const auto place_of = [&changed](std::string_view topic) {
    return std::ranges::find(changed.log, topic, [](const Shared<LogEntry>& entry) { return entry->key.topic(); }) -
           changed.log.begin();
  };
  EXPECT_LT(place_of("fix"), place_of("roll-off"));
  EXPECT_LT(place_of("roll-off"), std::ssize(changed.log));
}

TEST(ChangeOfOption, NamesTheMarkersAndTheHalfThatItReplaces) {
  Plan plan = dealt(36, {{"objectives", "2"}, {"road", "none"}, {"river", "none"}});
  plan = apply_actions(plan, {SetMarkers{{}, {{"Chest", {5, 5}}}}, FillSquare{at("E4"), {{"structure", "hut"}}}});
  EXPECT_EQ(result_of(plan, SetOption{"objectives", "3"}).losses,
            "The new set-up has no place for the objectives that you placed.");
  EXPECT_EQ(result_of(plan, SetOption{"symmetric", "yes"}).losses, "The new set-up has no place for 'Hut' at E4.");
}

TEST(ChangeOfOption, ToACoastLeavesEachSquareThePiecesThatACollectionGaveIt) {
  for (Seed seed = 0; seed < seeds(20); ++seed) {
    const Plan plan = finish_from_seed(new_plan(owning(sample_collection()), seed));
    const Plan changed = apply_action(plan, SetOption{"coast", "bay"});
    for (const Square square : plan.board.grid.squares())
      EXPECT_EQ(contents_of(changed.board, square), contents_of(plan.board, square)) << seed << square.name();
    EXPECT_EQ(score(changed.board), score(plan.board)) << seed;
  }
}

TEST(ChangeOfOption, ToACoastLeavesLoosePiecesFromACollectionInTheirHalves) {
  for (Seed seed = 0; seed < seeds(20); ++seed) {
    BoardSettings settings = owning(clubs_cupboard(), "attackers-choice");
    settings.table = {60, 48};
    const Plan plan = finish_from_seed(new_plan(settings, seed));
    const Plan changed = apply_action(plan, SetOption{"coast", "beach"});
    std::multiset<std::string> names;
    for (const Piece& piece : plan.board.pieces) names.insert(piece.name);
    for (const Piece& piece : changed.board.pieces)
      EXPECT_FALSE(names.extract(piece.name).empty()) << seed << piece.name;
    EXPECT_THAT(names, testing::IsEmpty()) << seed;
    EXPECT_EQ(score(changed.board), score(plan.board)) << seed;
  }
}

TEST(ChangeOfOption, ToAnotherCoastOnTheSameLandMovesNothingFromACollection) {
  const auto on_land = [](Plan plan) {
    std::erase_if(plan.board.pieces, [&](const Piece& piece) { return !plan.board.land.box().contains(piece.centre); });
    return pieces_as_seen(plan);
  };
  for (Seed seed = 0; seed < seeds(20); ++seed) {
    BoardSettings settings = owning(clubs_cupboard(), seed % 2 == 0 ? "blood-and-plunder" : "attackers-choice");
    settings.table = {48, 48};
    settings.options = {{"coast", "beach"}};
    const Plan plan = finish_from_seed(new_plan(settings, seed));
    EXPECT_EQ(on_land(apply_action(plan, SetOption{"coast", "harbour"})), on_land(plan)) << seed;
  }
}

TEST(ChangeOfOption, KeepsACrossingThatWasChangedByHand) {
  int boards = 0;
  for (Seed seed = 0; seed < seeds(40); ++seed) {
    Plan plan = played_out("bolt-action", seed, {{"river", "any"}});
    if (plan.fact(kRiver) == "deep") continue;
    const Crossing crossing = plan.board.crossings.at(0);
    plan = apply_action(plan, ChangeCrossing{crossing.key, crossing.kind == "ford" ? "bridge" : "ford"});
    EXPECT_EQ(apply_action(plan, SetOption{"region", "normandy"}).board.crossings, plan.board.crossings) << seed;
    ++boards;
  }
  EXPECT_GT(boards, 0);
}

class EditsIn : public testing::TestWithParam<std::string> {
 protected:
  static Plan finished_board(Seed seed) {
    const std::string& id = GetParam();
    if (id == "blood-and-plunder") return played_out(id, seed, both_routes());
    if (id == "bolt-action") return played_out(id, seed, {{"river", "any"}});
    return played_out(id, seed, id == "age-of-sail" ? ByName<std::string>{{"islands", "3"}} : ByName<std::string>{});
  }

  /// A board after a dozen changes of any type but those to its set-up.
  Plan edited_board(Seed seed) {
    Chance chance(seed, "edits");
    Plan plan = finished_board(seed);
    for (int edit = 0; edit < 12; ++edit) {
      (attempts_ ? *attempts_ : attempts_.emplace())([&] {
        const Action action = random_table_action(plan, chance);
        if (!std::holds_alternative<SetOption>(action) && !std::holds_alternative<UseOwnDice>(action))
          plan = finish_from_seed(apply_action(plan, action));
      });
    }
    return plan;
  }

 private:
  std::optional<Attempts> attempts_;
};

TEST_P(EditsIn, AllSurviveAChangeThatDoesNotConcernThem) {
  for (Seed seed = 0; seed < seeds(40); ++seed) {
    const Plan plan = edited_board(seed);
    const Plan changed = apply_action(plan, with_aim_of_three(plan));
    EXPECT_EQ(lost_edits(plan, changed), "") << seed;
    EXPECT_EQ(pieces_as_seen(changed), pieces_as_seen(plan)) << seed;
    EXPECT_EQ(crossing_kinds(changed), crossing_kinds(plan)) << seed;
    EXPECT_EQ(changed.board.routes.size(), plan.board.routes.size()) << seed;
    EXPECT_GE(is_worth_saving(changed), is_worth_saving(plan)) << seed;
  }
}

TEST_P(EditsIn, ToPiecesSurviveAChangeThatDealsTheBoardAgain) {
  for (Seed seed = 0; seed < seeds(40); ++seed) {
    Plan plan = finished_board(seed);
    if (plan.board.pieces.empty()) continue;
    Chance chance(seed, "piece");
    const Id id = chance.one_of(plan.board.pieces).id;
    for (const Action& edit : std::vector<Action>{RenamePiece{id, "Ours"}, turning(plan, id, 45), SetHeight{id, 6.25},
                                                  SetBlocksSight{id, false}})
      plan = apply_action(plan, edit);
    Collection plenty;
    for (const TerrainKind& kind : plan.rules().kinds) plenty.pieces.push_back({kind.id, kind.id, 99, 2, 1});
    const Plan changed = apply_action(plan, Customise{customised(*plan.rule_set, "", plenty)});
    EXPECT_EQ(lost_edits(plan, changed), "") << seed;
    EXPECT_EQ(piece_called(changed, "Ours").kind, piece_called(plan, "Ours").kind) << seed;
    EXPECT_EQ(piece_called(changed, "Ours").square(), piece_called(plan, "Ours").square()) << seed;
    EXPECT_EQ(piece_called(changed, "Ours").traits.height, 6.25) << seed;
    EXPECT_FALSE(piece_called(changed, "Ours").blocks_sight) << seed;
    EXPECT_TRUE(is_worth_saving(changed));
  }
}

TEST(ChangeOfOption, KeepsTheCardsAndDiceOfABoardThatWasMirroredAndRerolled) {
  for (Seed seed = 0; seed < seeds(40); ++seed) {
    Plan plan = apply_action(dealt(seed, no_routes()), MirrorBoard{{true, false}});
    for (const Action& edit : std::vector<Action>{Lock{at("B1")}, Reroll{Half::Top}}) plan = apply_action(plan, edit);
    EXPECT_EQ(codes(apply_action(plan, SetOption{"road", "any"})), codes(plan)) << seed;
  }
}

TEST_P(EditsIn, LeaveAPlanThatOpensAgainAfterAnyChangeOfOption) {
  Attempts attempt;
  for (Seed seed = 0; seed < seeds(40); ++seed) {
    Chance chance(seed, "option");
    const Option option = chance.one_of(rule_set_named(GetParam())->info.options);
    Plan plan = edited_board(seed);
    attempt([&] { plan = apply_action(plan, SetOption{option.key, chance.one_of(option.values)}); });
    EXPECT_TRUE(read_plan(write_plan(plan), "plan") == plan) << seed;
  }
}

TEST_P(EditsIn, AreNotInventedForABoardThatHasNone) {
  for (Seed seed = 0; seed < seeds(20); ++seed) {
    const Plan plan = finished_board(seed);
    const Plan changed = apply_action(plan, with_aim_of_three(plan));
    EXPECT_TRUE(changed.board == plan.board && changed.answers == plan.answers) << seed;
    EXPECT_EQ(changed.log.size(), plan.log.size()) << seed;
  }
}

INSTANTIATE_TEST_SUITE_P(RuleSets, EditsIn, testing::ValuesIn(rule_set_ids()));

class BendsIn : public testing::TestWithParam<std::string> {};

TEST_P(BendsIn, KeepTheCrossingsAndTheSizeOfEveryPiece) {
  const ByName<std::string> options =
      GetParam() == "blood-and-plunder" ? both_routes() : ByName<std::string>{{"river", "any"}};
  int compared = 0;
  int moved = 0;
  int crowded = 0;
  for (Seed seed = 0; seed < seeds(200); ++seed) {
    const Plan plan = played_out(GetParam(), seed, options);
    Chance chance(seed, "bend");
    const Route& route = chance.one_of(plan.board.routes);
    const Point from = chance.one_of(*route.points);
    const Plan bent = apply_action(plan, MoveBend{route.id, from, from + heading(chance.between(0, 360)) * 3});
    for (const Piece& piece : plan.board.pieces) {
      if (!piece.square() || bent.board.find(piece.id)->type != piece.type) continue;
      // A Bolt Action piece that the road has left rolls for its facing, and is laid afresh.
      if (const StepKey facing("facing", value_or_fail(piece.square()));
          bent.is_answered(facing) != plan.is_answered(facing))
        continue;
      moved += bent.board.find(piece.id)->centre != piece.centre ? 1 : 0;
      crowded += bent.board.find(piece.id)->crowded ? 1 : 0;
      EXPECT_EQ(bent.board.find(piece.id)->width, piece.width) << seed << " " << piece.name;
    }
    // A road that now meets the river more or less often has more or fewer bridges.
    if (road_crossings(bent.board).size() != road_crossings(plan.board).size()) continue;
    EXPECT_EQ(crossing_kinds(bent), crossing_kinds(plan)) << seed;
    ++compared;
  }
  EXPECT_GT(compared, seeds(200) / 2);
  // Most pieces that are in the way find room.
  EXPECT_LE(crowded, (moved / 3) + 2) << moved;
}

INSTANTIATE_TEST_SUITE_P(RuleSets, BendsIn, testing::Values("blood-and-plunder", "bolt-action"));

}  // namespace
}  // namespace terrain::test
