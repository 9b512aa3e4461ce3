#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "core/base/errors.h"
#include "core/io/plan_file/document_file.h"
#include "core/io/plan_file/plan_file.h"
#include "core/play/actions.h"
#include "core/play/stepping/stepping.h"
#include "tests/support/boards.h"
#include "tests/support/statements.h"
#include "tests/support/stored_files.h"

namespace terrain::test {
namespace {

using testing::IsEmpty;

/// The files in fixtures/format-3 are never made again: if these fail, the program is wrong.
Plan stored_in_format_three(const std::string& name) { return read_plan(fixture("format-3/" + name), name); }

TEST(FormatThree, EachFileOpensWhole) {
  for (const std::string name :
       {"edited.terrain", "symmetric.terrain", "entrance.terrain", "drawn.terrain", "event.terrain-event"}) {
    const std::string text = fixture("format-3/" + name);
    EXPECT_THAT(lost_in_saving(text, write_document(read_document(text, name))), IsEmpty()) << name;
  }
}

TEST(FormatThree, NamesTheTableOfAnEventWhosePartsDisagree) {
  nlohmann::json file = nlohmann::json::parse(fixture("format-3/event.terrain-event"));
  nlohmann::json& crossings = file["tables"][1]["plan"]["crossings"];
  crossings = {{{"key", "crossing"}, {"kind", "ford"}, {"x", -50}, {"y", -50}, {"direction", 0}}};
  EXPECT_THAT(error_message_of<FileError>([&] { read_document(file.dump(), "cup"); }),
              testing::StartsWith("cup, tables[1].plan.crossings[0]: there is no river"));
}

TEST(FormatThree, KeepsWhatWasDoneByHandThroughAChangeOfSize) {
  const Plan plan = stored_in_format_three("edited.terrain");
  ASSERT_EQ(plan.by_hand.removed.size(), 1U);
  const Plan resized = apply_action(plan, ResizeTable{{72, 50}});
  EXPECT_EQ(std::ranges::count(resized.board.pieces, "Gallows hill", &Piece::name), 1);
  EXPECT_EQ(std::ranges::count(resized.board.pieces, plan.by_hand.removed.front().key, &Piece::placed_by), 0);
}

TEST(FormatThree, KnowsTheTwinOfEachPiece) {
  const Plan plan = stored_in_format_three("symmetric.terrain");
  const Piece& piece = *std::ranges::find(plan.board.pieces, "Ours", &Piece::name);
  const Plan changed = apply_action(plan, RemovePiece{piece.id});
  EXPECT_EQ(std::ranges::count(changed.board.pieces, "Ours", &Piece::name), 0);
  EXPECT_THAT(without_twins(changed.board), IsEmpty());
}

TEST(FormatThree, TakesBackAStepWithThePieceThatItTurned) {
  const Plan plan = stored_in_format_three("entrance.terrain");
  const Plan back = undo_last_step(plan);
  ASSERT_FALSE(plan.log.back()->displaced.empty());
  for (const auto& [id, pose] : plan.log.back()->displaced) {
    EXPECT_TRUE(back.board.find(id)->pose() == pose);
    EXPECT_FALSE(plan.board.find(id)->pose() == pose);
  }
}

TEST(OlderPlan, IsNotTakenToLackPiecesThatAreOnlyDealtDifferentlyNow) {
  const Plan plan = read_plan(fixture("edited/symmetric-skirmish.terrain"), "plan");
  EXPECT_THAT(plan.by_hand.removed, IsEmpty());
  EXPECT_GE(std::ranges::count_if(plan.board.pieces, [](const Piece& piece) { return piece.twin.has_value(); }) + 1,
            std::ssize(plan.board.pieces));
}

}  // namespace
}  // namespace terrain::test
