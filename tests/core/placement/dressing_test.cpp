#include "core/placement/pieces/dressing.h"

#include <gmock/gmock.h>

#include "core/analysis/balance/scores.h"
#include "core/base/errors.h"
#include "core/io/plan_file/plan_file.h"
#include "core/play/actions.h"
#include "core/play/stepping/stepping.h"
#include "core/rule_sets/registry.h"
#include "tests/support/boards.h"
#include "tests/support/slow_geometry.h"

namespace terrain::test {
namespace {

std::vector<Piece> added_to(const Plan& plain, const Plan& dressed) {
  std::vector<Piece> added = dressed.board.pieces;
  std::erase_if(added, [&plain](const Piece& piece) { return std::ranges::count(plain.board.pieces, piece) > 0; });
  return added;
}

void expect_even_scatter(const std::vector<Piece>& added, Point middle) {
  EXPECT_GE(added.size(), 4U);
  EXPECT_EQ(2 * std::ranges::count_if(added, [middle](const Piece& piece) { return piece.centre.x < middle.x; }),
            std::ssize(added));
  EXPECT_EQ(2 * std::ranges::count_if(added, [middle](const Piece& piece) { return piece.centre.y < middle.y; }),
            std::ssize(added));
  EXPECT_TRUE(
      std::ranges::all_of(added, [](const Piece& piece) { return piece.kind == "scatter" && piece.value == 0; }));
}

TEST(Dressing, AddsScatterEvenlyAndChangesNothingElse) {
  const std::vector<std::string> ids = rule_set_ids();
  for (Seed seed = 0; seed < seeds(40); ++seed) {
    SCOPED_TRACE(seed);
    const Plan plain = played_out(ids.at(seed % ids.size()), seed);
    const Plan dressed = apply_action(plain, DressTable{});
    expect_even_scatter(added_to(plain, dressed), plain.board.land.box().centre());
    EXPECT_EQ(score(dressed.board), score(plain.board));
    EXPECT_THAT(layout_faults(dressed.board), testing::IsEmpty());
    EXPECT_EQ(read_plan(write_plan(dressed), "plan"), dressed);
    EXPECT_EQ(apply_action(dressed, DressTable{false}).board, plain.board);
  }
}

TEST(Dressing, AgainLaysOtherScatterInPlaceOfTheFirst) {
  const Plan plain = dealt(3);
  const Plan first = apply_action(plain, DressTable{});
  const Plan second = apply_action(first, DressTable{});
  EXPECT_EQ(second.board.pieces.size(), first.board.pieces.size());
  EXPECT_EQ(added_to(first, second).size(), added_to(plain, first).size());
}

TEST(Dressing, MakesWayForTerrainAndOutlastsAChangeOfOption) {
  const Plan plain = typed("- - - - -\n- - - - -\n- - - - -\n- - - - -");
  const Plan dressed = apply_action(plain, DressTable{});
  const FillSquare wood{dressed.board.square_at(dressed.board.pieces.front().centre), {{"impassable", "dense-jungle"}}};
  const Board board = apply_action(dressed, wood).board;
  EXPECT_EQ(board.pieces_in(wood.square).front()->outline, apply_action(plain, wood).board.pieces.front().outline);
  EXPECT_THAT(layout_faults(board), testing::IsEmpty());
  EXPECT_TRUE(is_dressed(apply_action(apply_action(dealt(3), DressTable{}), SetOption{"road", "straight"}).board));
}

Plan dealt_from(std::vector<CollectionRow> pieces) {
  BoardSettings settings;
  settings.rule_set = customised(*rule_set_named("blood-and-plunder"), "", Collection{std::move(pieces), {}});
  return finish_from_seed(new_plan(settings, 3));
}

TEST(Dressing, ComesFromTheCollectionAtItsOwnSize) {
  const Plan plain = dealt_from({{"Cottage", "structure", 9, 4, 4}, {"Rum kegs", "scatter", 5, 2, 1.5}});
  const std::vector<Piece> added = added_to(plain, apply_action(plain, DressTable{}));
  EXPECT_EQ(added.size(), 4U);
  for (const Piece& piece : added) {
    EXPECT_EQ(piece.name, "Rum kegs");
    EXPECT_EQ(piece.width * piece.depth, 3);
  }
}

TEST(Dressing, SaysWhyItCannotBeDone) {
  EXPECT_EQ(error_message_of<ChoiceError>([] { apply_action(fresh(3), DressTable{}); }),
            "Finish the board before you dress it.");
  EXPECT_THAT(error_message_of<ChoiceError>(
                  [] { apply_action(dealt_from({{"Cottage", "structure", 9, 4, 4}}), DressTable{}); }),
              testing::HasSubstr("too little scatter"));
}

}  // namespace
}  // namespace terrain::test
