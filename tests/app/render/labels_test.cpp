#include "app/render/map/labels.h"

#include <gmock/gmock.h>

#include "app/render/map/piece_painter.h"
#include "core/analysis/measurements.h"
#include "core/play/actions.h"
#include "core/play/advice/status.h"
#include "tests/support/boards.h"
#include "tests/support/slow_geometry.h"

namespace terrain::test {
namespace {

Polygon corners_round(const Box& box) {
  return {{box.left, box.top}, {box.right, box.top}, {box.right, box.bottom}, {box.left, box.bottom}};
}

const Label& label_at(const std::vector<Label>& labels, std::string_view square) {
  return labels.at(
      static_cast<std::size_t>(std::ranges::find(labels, std::optional(at(square)), &Label::square) - labels.begin()));
}

TEST(Labels, GiveTheNameTheKindAndTheValue) {
  const std::vector<Label> labels = labels_for(typed("Ledges - - - -\n- - - - -\n- - - - -\n- - - - E+Hut").board);
  ASSERT_EQ(labels.size(), 2U);
  EXPECT_EQ(label_at(labels, "A1").name, "Ledges");
  EXPECT_EQ(label_at(labels, "A1").kind, "hard cover");
  EXPECT_EQ(label_at(labels, "A1").value, 3);
  EXPECT_EQ(label_at(labels, "E4").name, "Hill, hut");
  EXPECT_EQ(label_at(labels, "E4").kind, "elevation + structure");
  EXPECT_EQ(label_at(labels, "E4").value, 4);
}

/// What the label covers of the board, by name.
std::vector<std::string> covered_by(const Label& label, const Board& board) {
  std::vector<std::string> names;
  const auto check = [&](const Polygon& shape, const std::string& name) {
    if (!shape.empty() && bounds(shape).touches(label.box) && gap_between(shape, corners_round(label.box)) == 0)
      names.push_back(name);
  };
  for (const Piece& piece : board.pieces) {
    check(*piece.outline, piece.name);
    check(entrance_mark(piece), "a door");
  }
  for (const Crossing& crossing : board.crossings) check(outline_of(crossing), crossing.name);
  if (!board.land.box().room_for(label.box).contains({})) names.emplace_back("the table's edge");
  return names;
}

void expect_clear_labels(const Board& board, const LabelRoom& room) {
  const std::vector<Label> labels = labels_for(board, room);
  const auto has_own_label = [](const Piece& piece) { return !piece.house() && !piece.hill(); };
  EXPECT_EQ(std::ssize(labels), std::ssize(board.crossings) + std::ssize(board.zones) + std::ssize(board.objectives) +
                                    std::ranges::count_if(board.pieces, has_own_label));
  for (const Label& label : labels) {
    EXPECT_THAT(covered_by(label, board), testing::IsEmpty());
    EXPECT_GE(std::min(label.size, label.kind_size), room.least_size);
    EXPECT_EQ(std::ranges::count_if(labels, [&label](const Label& other) { return other.box.touches(label.box); }), 1);
  }
}

TEST(Labels, CoverNoPieceNoDoorAndNoOtherLabelAndNoneIsLeftOut) {
  const std::vector<std::string> ids = rule_set_ids();
  for (Seed seed = 0; seed < 200; ++seed) {
    SCOPED_TRACE(seed);
    const std::string& id = ids.at(seed % ids.size());
    const ByName<std::string> options =
        id == "bolt-action" ? ByName<std::string>{{"river", "any"}} : ByName<std::string>{};
    const Plan plan = balanced(id == "blood-and-plunder" ? dealt(seed, both_routes()) : played_out(id, seed, options));
    const Board board = seed % 3 == 0 ? apply_action(plan, DressTable{}).board : plan.board;
    expect_clear_labels(board, {});
    expect_clear_labels(board, {.least_size = board.land.width / 60, .taken = {}, .is_numbered = true});
  }
}

/// True where a piece of another square, or another loose one, is nearer to the label than any of its own.
bool is_nearer_another(const Label& label, const Board& board) {
  const auto gap_from = [&label](const Piece& piece) { return gap_between(*piece.outline, label.box.corners()); };
  const Piece nearest = std::ranges::min(board.pieces, {}, gap_from);
  return label.square ? board.home_of(nearest) != label.square : label.piece && label.piece != nearest.id;
}

TEST(Labels, LieNearestTheirOwnPieceWhereThereIsRoomAndOtherwisePointAtIt) {
  int labels = 0;
  int strays = 0;
  for (Seed seed = 935'640; seed < 935'680; ++seed) {
    const Board board = balanced(dealt(seed)).board;
    for (const Label& label : labels_for(board)) {
      ++labels;
      if (!is_nearer_another(label, board)) continue;
      ++strays;
      EXPECT_TRUE(label.points_at) << seed << " " << label.name.toStdString();
    }
  }
  EXPECT_LT(strays, labels / 100);
}

TEST(Labels, OnASheetHideNoMeasuringDot) {
  for (Seed seed = 0; seed < 20; ++seed) {
    const Board board = dealt(seed, both_routes()).board;
    const std::vector<Label> labels = labels_for(board, {.least_size = 0.8, .is_numbered = true});
    for (const Measurements& dot : measurements_of(board)) {
      for (const Label& label : labels) EXPECT_FALSE(label.box.grown(0.25).contains(dot.at)) << seed;
    }
  }
}

TEST(Labels, OneThatMustLieFarOffPointsAtItsPiece) {
  const Board board = typed("- - - - -\n- - Hut - -\n- - - - -\n- - - - -").board;
  EXPECT_EQ(labels_for(board).at(0).points_at, std::nullopt);
  const Label far = labels_for(board, {0, {bounds(*board.pieces[0].outline).grown(3)}}).at(0);
  EXPECT_LT(gap_to_point(*board.pieces[0].outline, value_or_fail(far.points_at)), 0.01);
}

}  // namespace
}  // namespace terrain::test
