#include <gmock/gmock.h>

#include "core/analysis/sight/obstacle.h"
#include "core/base/errors.h"
#include "core/io/plan_file/plan_file.h"
#include "core/placement/by_hand/drawing.h"
#include "core/play/actions.h"
#include "core/play/advice/advice.h"
#include "core/play/advice/balancing.h"
#include "core/play/advice/status.h"
#include "core/play/as_shown.h"
#include "core/play/set_up/change_settings.h"
#include "core/play/stepping/stepping.h"
#include "core/rules/catalogue.h"
#include "core/rules/pictures.h"
#include "tests/support/boards.h"
#include "tests/support/hand.h"
#include "tests/support/mixtures.h"
#include "tests/support/random_actions.h"
#include "tests/support/slow_geometry.h"
#include "tests/support/statements.h"

namespace terrain::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

Plan bare_grid() { return empty_plan({}, 1); }

Plan with_dropped(const Plan& plan, const std::string& type, Point at, Degrees turn = 0) {
  return apply_action(plan, dropping(plan, type, at, turn));
}

const Piece& placed_at(const Plan& plan, Point at) {
  return required(find_in(plan.board.pieces, at, &Piece::centre), "there");
}

/// A piece of any picture, a wall or an area, anywhere on the table.
Action random_placing(const Plan& plan, Chance& chance) {
  const Box land = plan.board.land.box().grown(-5);
  const Point at{chance.between(land.left, land.right), chance.between(land.top, land.bottom)};
  const PieceType& type = chance.one_of(built_in_catalogue());
  const Piece piece = new_piece(plan, {plan.rules().kind_of(plan.rules().type(type.id)).id, type.id}, at);
  const Polyline corners = moved(Polyline{{-4, -3}, {4, -4}, {1, 0}, {4, 4}, {-3, 4}}, at);
  if (how_drawn(type) == Drawn::Never) return dropping(plan, type.id, at, 15.0 * chance.from(0, 23));
  return PlacePieces{
      PlacePieces::Verb::Add,
      {value_or_fail(how_drawn(type) == Drawn::AsLine ? drawn_along(piece, corners, chance.coin(), type.depth)
                                                      : drawn_round(piece, corners, type))}};
}

/// True for an action whose very purpose is to move or remove pieces.
bool is_aimed_at_pieces(const Action& action) {
  return std::holds_alternative<PlacePieces>(action) || std::holds_alternative<RemovePiece>(action) ||
         std::holds_alternative<ReplacePiece>(action) || std::holds_alternative<FillSquare>(action) ||
         std::holds_alternative<ExchangeSquares>(action) || std::holds_alternative<MirrorBoard>(action) ||
         std::holds_alternative<CopyHalf>(action) ||
         (std::holds_alternative<SetOption>(action) && std::get<SetOption>(action).key == kSymmetric);
}

/// The placed pieces that no longer lie as they did. On a table of another size only their sizes and angles must stand.
std::vector<std::string> disturbed(const Plan& before, const Plan& after) {
  std::vector<std::string> names;
  for (const Piece& piece : before.board.pieces) {
    const auto is_it = [&](const Piece& now) {
      return now.is_placed() && now.turn == piece.turn && now.width == piece.width && now.depth == piece.depth &&
             (after.board.table_size() != before.board.table_size() || piece.needs != Needs::Land ||
              distance(now.centre - after.board.table().corner(), piece.centre - before.board.table().corner()) <
                  0.015);
    };
    const bool has_lost_sea = piece.needs != Needs::Land && before.board.coast && !after.board.coast;
    if (piece.is_placed() && !has_lost_sea && std::ranges::none_of(after.board.pieces, is_it))
      names.push_back(piece.name);
  }
  return names;
}

class PlacedPieces : public testing::TestWithParam<std::string> {};

TEST_P(PlacedPieces, StayAsTheyAreWhateverHappensLater) {
  int compared = 0;
  for (Seed seed = 0; seed < seeds(20); ++seed) {
    Chance chance(seed, "placing");
    Plan plan = seed % 4 == 3 ? started(GetParam(), seed)
                              : played_out(GetParam(), seed, {{"symmetric", seed % 4 == 2 ? "yes" : "no"}});
    for (int turn = 0; turn < 16; ++turn) {
      try {
        const int sort = chance.from(0, 5);
        Action action = turn < 3 ? random_placing(plan, chance) : random_action(plan, chance);
        if (turn >= 3 && sort <= 1) action = sort == 0 ? random_set_up_change(plan, chance) : Reroll{AllUnlocked{}};
        Plan after = apply_action(plan, action);
        SCOPED_TRACE(testing::Message() << "seed " << seed << ", turn " << turn << ", action " << action.index());
        if (!is_aimed_at_pieces(action)) {
          ASSERT_THAT(disturbed(plan, after), IsEmpty());
          ++compared;
        }
        ASSERT_EQ(read_plan(write_plan(after), "saved"), after);
        plan = std::move(after);
      } catch (const ChoiceError&) {
        continue;
      }
    }
  }
  EXPECT_GE(compared, 4 * static_cast<int>(seeds(20)));
}

TEST_P(PlacedPieces, BlockSightIfTheyAreSolidAndTall) {
  const Plan empty = empty_plan(settings_of(started(GetParam(), 1)), 1);
  for (const char* type : {"watermill", "town", "europe-dense-wood", "bocage"})
    EXPECT_TRUE(placed_at(with_dropped(empty, type, {14, 14}), {14, 14}).blocks_sight) << type;
}

TEST_P(PlacedPieces, StandOnAHillThatTheyAreDroppedOn) {
  Plan plan = with_dropped(empty_plan(settings_of(started(GetParam(), 1)), 1), "gentle-hill", {14, 14});
  plan = with_dropped(plan, "tower-fort", {14.5, 14});
  const Piece fort = placed_at(plan, {14.5, 14});
  EXPECT_EQ(fort.hill(), placed_at(plan, {14, 14}).id);
  EXPECT_FALSE(fort.crowded);
  EXPECT_EQ(Relief(plan.board).base_of(placed_at(plan, {14.5, 14})), placed_at(plan, {14, 14}).traits.height);
  const Plan off = apply_action(plan, moving(plan, value_or_fail(fort.hill()), {28, 26}));
  EXPECT_EQ(off.board.find(fort.id)->outline, fort.outline);
  EXPECT_FALSE(off.board.find(fort.id)->hill());
}

TEST_P(PlacedPieces, MayBeAnyOfTheCatalogue) {
  const Plan plan = played_out(GetParam(), 1);
  std::set<std::string> pictures;
  for (const auto& kinds : {kinds_in_use(plan.board, plan.rules()), kinds_from_elsewhere(plan.board, plan.rules())}) {
    for (const TerrainKind& kind : kinds) {
      for (const std::string& type : kind.types) pictures.insert(plan.rules().type(type).picture());
    }
  }
  EXPECT_EQ(pictures.size(), built_in_catalogue().size());
}

INSTANTIATE_TEST_SUITE_P(, PlacedPieces,
                         testing::Values("blood-and-plunder", "attackers-choice", "bolt-action", "terrain-cards",
                                         "age-of-sail", "skirmish", "open-battle", "blank"));

TEST(Placing, TwoWallsInOneSquareAreEachTheirOwn) {
  Plan plan = with_dropped(with_dropped(bare_grid(), "stone-walls", {23, 11}), "stone-walls", {24, 16});
  const Piece stays = placed_at(plan, {23, 11});
  EXPECT_EQ(plan.board.value_of(at("C2")), 6);
  plan = apply_action(plan, moving(plan, placed_at(plan, {24, 16}).id, {33, 31}));
  EXPECT_EQ(placed_at(plan, {23, 11}), stays);
  EXPECT_EQ(placed_at(plan, {33, 31}).width, stays.width);
  EXPECT_EQ(codes(plan), "- - - - - - - HC - - - - - - - - - - HC -");
}

TEST(Placing, ASquareHoldsAnyNumber) {
  Plan plan = bare_grid();
  for (int count = 0; count < 30; ++count) plan = with_dropped(plan, "fences", {20 + (0.25 * count), 14});
  EXPECT_EQ(plan.board.value_of(at("C2")), 30 * plunder_rules().kind("cover").value);
  EXPECT_EQ(read_plan(write_plan(plan), "saved"), plan);
}

TEST(Placing, NoDieIsRolledForAHouseOrForTheGroundThatItLeaves) {
  const auto rolls_in = [](const Plan& plan) {
    return std::ranges::count(plan.log, LogEntry::Type::Roll,
                              [](const Shared<LogEntry>& entry) { return entry->type; });
  };
  for (const std::string id : {"blood-and-plunder", "bolt-action"}) {
    const Plan plan = played_out(id, 3, {{"river", "any"}});
    const Plan housed = with_dropped(plan, "hut", {5, 5}, 75);
    EXPECT_EQ(placed_at(housed, {5, 5}).faces(), 75);
    EXPECT_EQ(rolls_in(housed), rolls_in(plan));
    for (const Piece& piece : plan.board.pieces)
      EXPECT_EQ(rolls_in(apply_action(plan, moving(plan, piece.id, {5, 5}))), rolls_in(plan)) << id << piece.name;
  }
}

/// Checks that every piece has kept its size, and counts those that have moved.
int moved_at_own_size(const Board& before, const Board& after) {
  int count = 0;
  for (const Piece& piece : before.pieces) {
    const Piece* now = after.find(piece.id);
    if (now == nullptr || now->type != piece.type) continue;
    EXPECT_NEAR(slow_area(*now->outline), slow_area(*piece.outline), 0.03 * slow_area(*piece.outline)) << piece.name;
    count += now->centre != piece.centre ? 1 : 0;
  }
  return count;
}

TEST(Placing, TheProgramsPiecesMakeWayAtTheirOwnSize) {
  int moved_aside = 0;
  for (const std::string& id : rule_set_ids()) {
    for (Seed seed = 1; seed <= seeds(20) / 4 + 1; ++seed) {
      const Plan plan = played_out(id, seed);
      if (plan.board.pieces.empty()) continue;
      const Point spot = plan.board.pieces.back().centre;
      std::vector<Action> actions{dropping(plan, "europe-wall", spot, 30)};
      if (plan.info().has_drawn_routes) actions.push_back(drawing_straight(plan, "road", spot));
      SCOPED_TRACE(testing::Message() << id << seed);
      for (const Action& action : actions)
        moved_aside += moved_at_own_size(plan.board, apply_action(plan, action).board);
    }
  }
  EXPECT_GT(moved_aside, 3);
}

TEST(Placing, AnOverlapIsShownAndMayBeMendedOrLeft) {
  Plan plan = with_dropped(with_dropped(bare_grid(), "hut", {14, 14}), "warehouse", {16, 14});
  const Id hut = placed_at(plan, {14, 14}).id;
  plan = apply_action(plan, RenamePiece{hut, "Old Tom’s"});
  const Finding finding = value_or_fail(finding_of(Check::Crowded, plan));
  EXPECT_EQ(finding.text, "The Old Tom’s at B2 overlaps the warehouse.");
  const Plan mended = apply_actions(plan, remedy_advice(plan, finding).actions);
  EXPECT_EQ(mended.board.pieces.size(), 2);
  EXPECT_GT(gap_between(*mended.board.pieces[0].outline, *mended.board.pieces[1].outline), 0);

  const Plan left = apply_action(plan, AllowOverlap{hut});
  EXPECT_FALSE(finding_of(Check::Crowded, left));
  EXPECT_EQ(left.board.find(hut)->centre, (Point{14, 14}));
  EXPECT_TRUE(finding_of(Check::Crowded, with_dropped(left, "church", {13, 14})));
  EXPECT_TRUE(finding_of(Check::Crowded, apply_action(left, moving(left, hut, {15, 14}))));
  EXPECT_TRUE(finding_of(Check::Crowded, apply_action(left, IgnoreFinding{})));
}

TEST(Placing, WhatStoodOnAHillOfAnotherSquareStandsOnNoneOnceThatIsCleared) {
  Plan plan = typed("- C - - -\n- - - - -\n- - - - -\n- - - - -");
  const Piece rider = plan.board.pieces.at(0);
  const Piece hill = new_piece(plan, {"elevation", "gentle-hill"}, {rider.centre.x, 10});
  plan = apply_action(plan, PlacePieces{PlacePieces::Verb::Add, {resized(hill, {16, 24}, plan.rules())}});
  ASSERT_TRUE(plan.board.find(rider.id)->hill());
  plan = apply_action(plan, FillSquare{at("B2"), {}});
  EXPECT_FALSE(plan.board.find(rider.id)->hill());
  EXPECT_EQ(read_plan(write_plan(plan), "saved"), plan);
}

TEST(Placing, PiecesThatOnlyTouchDoNotOverlap) {
  const Plan plan = with_dropped(with_dropped(bare_grid(), "hut", {14, 14}), "warehouse", {18, 14});
  EXPECT_FALSE(finding_of(Check::Crowded, plan));
}

TEST(Placing, AReplacementKeepsThePlaceAndTheAngle) {
  const Plan plan = with_dropped(bare_grid(), "hut", {14, 14}, 75);
  for (const PieceChoice& choice :
       {PieceChoice{"large-structure", "church"}, {"rough-cover", "light-jungle"}, {"scatter", "well"}}) {
    const Piece piece = apply_action(plan, ReplacePiece{plan.board.pieces.at(0).id, choice}).board.pieces.at(0);
    EXPECT_EQ(std::tuple(piece.type, piece.centre, piece.turn), std::tuple(choice.type, Point{14, 14}, 75));
  }
}

TEST(Placing, APieceFromElsewhereTakesItsNearestKindUntilThatIsChanged) {
  for (const auto& [type, kind] : {std::pair{"watermill", "structure"},
                                   {"europe-wall", "hard-cover"},
                                   {"hedge", "cover"},
                                   {"jungle-fenced-field", "rough-cover"},
                                   {"difficult-hill", "elevation"},
                                   {"pond", "impassable"},
                                   {"crane", "scatter"}})
    EXPECT_EQ(plunder_rules().kind_of(plunder_rules().type(type)).id, kind) << type;
  const Plan plan = with_dropped(bare_grid(), "hedge", {14, 4});
  const Plan hard = apply_action(plan, SetKind{plan.board.pieces.at(0).id, "hard-cover"});
  EXPECT_EQ(std::pair(score(plan.board).top, score(hard.board).top), std::pair(2, 3));
  EXPECT_EQ(hard.board.pieces.at(0).type, "hedge");
  EXPECT_EQ(score(apply_action(hard, SetKind{plan.board.pieces.at(0).id, "scatter"}).board).top, 0);
}

TEST(Placing, NoSuggestionTouchesAPlacedPiece) {
  Plan plan = bare_grid();
  for (const Point spot : {Point{5, 4}, {14, 4}, {5, 13}}) plan = with_dropped(plan, "hut", spot);
  const Plan even = balanced(plan);
  EXPECT_TRUE(judge(even).is_even());
  EXPECT_THAT(disturbed(plan, even), IsEmpty());
}

TEST(Placing, AYardAndItsMillStayTogetherOnATableOfAnotherSize) {
  Plan plan = with_dropped(bare_grid(), "watermill", {11, 12});
  const Piece wall = new_piece(plan, {"hard-cover", "europe-wall"}, {});
  plan = apply_action(plan,
                      PlacePieces{PlacePieces::Verb::Add,
                                  {value_or_fail(drawn_along(wall, {{6, 8}, {22, 8}, {22, 20}, {6, 20}}, true, 0.6))}});
  const Board larger = apply_action(plan, ResizeTable{{72, 48}}).board;
  EXPECT_EQ(rounded(larger.pieces.at(1).centre - larger.pieces.at(0).centre), (Point{3, 2}));
}

TEST(Placing, APieceKeepsItsSpotOnTheTableWhereverTheSeaComesToLie) {
  const auto spot_of_fort = [](const Plan& plan) {
    const Piece& fort = required(find_in(plan.board.pieces, "tower-fort", &Piece::type), "the fort");
    return std::pair(rounded(fort.centre - plan.board.table().corner()), fort.wants_room());
  };
  for (const std::string id : {"blood-and-plunder", "blank"}) {
    Plan plan = with_dropped(empty_plan(settings_of(started(id, 1, {}, TableSize{48, 48})), 1), "tower-fort", {20, 44});
    plan = apply_actions(plan, {SetOption{"sea-edge", "top"}, SetOption{"coast", "beach"}});
    EXPECT_EQ(spot_of_fort(plan), std::pair(Point{20, 44}, false)) << id;
    plan = apply_action(plan, SetOption{"sea-edge", "bottom"});
    EXPECT_EQ(spot_of_fort(plan), std::pair(Point{20, 44}, true)) << id;
    EXPECT_EQ(spot_of_fort(apply_action(plan, SetOption{"coast", "none"})), std::pair(Point{20, 44}, false)) << id;
  }
  Plan plan =
      with_dropped(played_out("blood-and-plunder", 1, {{"coast", "beach"}, {"sea-edge", "roll"}}, TableSize{60, 60}),
                   "tower-fort", {20, 20});
  const Point spot = spot_of_fort(plan).first;
  std::set<std::string> edges;
  for (int reroll = 0; reroll < 12; ++reroll) {
    plan = apply_action(plan, Reroll{TheCoast{}});
    edges.emplace(plan.fact("sea-edge"));
    EXPECT_EQ(spot_of_fort(plan).first, spot);
  }
  EXPECT_GT(edges.size(), 2);
}

TEST(BlankTable, HasNoStepsScoresOrSuggestions) {
  Plan plan = started("blank", 1, {{"coast", "bay"}, {"ground", "desert"}});
  EXPECT_FALSE(next_prompt(plan));
  plan = with_dropped(with_dropped(plan, "church", {8, 8}), "manor", {18, 8});
  const PlanStatus status = status_of(plan);
  EXPECT_EQ(status.phase, Phase::Ready);
  EXPECT_THAT(status.standing.halves(), IsEmpty());
  EXPECT_FALSE(status.sides);
  EXPECT_EQ(plan.board.ground, "desert");
  EXPECT_THAT(untruths_in(plan), IsEmpty());
}

TEST(BlankTable, MovesNothingForAnotherSizeOrACoast) {
  Plan plan = with_dropped(started("blank", 1), "church", {8, 8});
  plan = apply_action(plan, AddRoute{"path", {{12, 12}, {20, 14}, {24, 22}}});
  const Plan by_sea =
      apply_actions(plan, {SetOption{"sea-edge", "left"}, SetOption{"sea-depth", "18"}, SetOption{"coast", "beach"}});
  EXPECT_EQ(by_sea.board.routes.at(0).points->back() - by_sea.board.table().corner(), (Point{24, 22}));
  EXPECT_EQ(by_sea.board.routes.at(0).points->front().x, 0);
  for (const Action& action :
       std::vector<Action>{ResizeTable{{72, 48}}, SetOption{"coast", "beach"}, SetOption{"ground", "winter"}}) {
    const Board board = apply_action(plan, action).board;
    EXPECT_EQ(board.pieces, plan.board.pieces) << action.index();
    EXPECT_EQ(board.routes.at(0).points, plan.board.routes.at(0).points) << action.index();
  }
}

TEST(DrawnRoute, RunsThroughEachClickAtItsWidthAndIsBridged) {
  const Polyline course{{0, 10}, {14, 16}, {30, 12}, {48, 20}};
  Plan plan = apply_action(started("blank", 1), AddRoute{"river", course, 4.5});
  const Route river = plan.board.routes.at(0);
  EXPECT_EQ(river.width, 4.5);
  for (const Point click : course) EXPECT_LT(distance(nearest_on_line(*river.points, click), click), 0.1);
  plan = apply_action(plan, AddRoute{"path", {{22, 4}, {22, 30}}});
  EXPECT_EQ(plan.board.crossings.at(0).kind, "bridge");
  EXPECT_EQ(apply_action(plan, SetRouteWidth{river.id, 2}).board.routes.at(0).width, 2);
  EXPECT_THAT(error_message_of<ChoiceError>([&] { apply_action(plan, AddRoute{"road", {{9, 9}, {9.5, 9}}}); }),
              HasSubstr("too short"));
}

TEST(Underlay, IsSavedButNeverPublished) {
  const Plan plan = apply_action(dealt(1), SetUnderlay{Shared(std::string("cGljdHVyZQ=="))});
  EXPECT_EQ(read_plan(write_plan(plan), "saved"), plan);
  EXPECT_EQ(apply_action(plan, ResizeTable{{72, 48}}).underlay, plan.underlay);
  EXPECT_FALSE(as_shown(plan).underlay);
  EXPECT_EQ(apply_action(plan, SetUnderlay{}), dealt(1));
}

}  // namespace
}  // namespace terrain::test
