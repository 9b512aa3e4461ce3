#include <gmock/gmock.h>

#include <algorithm>

#include "core/play/actions.h"
#include "tests/support/boards.h"
#include "tests/support/slow_geometry.h"

namespace terrain::test {
namespace {

Inches length_of(const std::string& kind, const Board& board, const Box& box) {
  Inches total = 0;
  for (const Route& route : board.routes_of(kind)) total += length_inside(*route.points, box);
  return total;
}

Inches gap_to(const std::string& kind, const Board& board, Point point) {
  Inches least = 999;
  for (const Route& route : board.routes_of(kind)) least = std::min(least, line_gap_to_point(*route.points, point));
  return least;
}

std::vector<Point> places_where_roads_cross(const Board& board) {
  std::vector<Point> all;
  for (const Route& road : board.routes_of("road")) {
    for (const Route& river : board.routes_of("river"))
      std::ranges::copy(crossing_points(*road.points, *river.points), std::back_inserter(all));
  }
  return all;
}

TEST(Crossings, StandAtEachPlaceWhereARoadCrossesARiver) {
  std::size_t total = 0;
  for (Seed seed = 0; seed < seeds(400); ++seed) {
    const Board board = dealt(seed, both_routes()).board;
    const std::vector<Point> places = places_where_roads_cross(board);
    std::vector<Crossing> crossings = board.crossings;
    std::erase_if(crossings, [](const Crossing& crossing) { return crossing.kind == "shallows"; });
    ASSERT_EQ(crossings.size(), places.size()) << seed;
    for (const Point place : places) {
      ASSERT_TRUE(std::ranges::any_of(crossings, [place](const Crossing& each) {
        return distance(each.centre, place) < 0.02;
      })) << seed;
    }
    total += places.size();
  }
  EXPECT_GT(total, seeds(400) / 2);
}

void expect_shallows_by_the_rules(const Plan& plan, Square square) {
  const Board& board = plan.board;
  const Box box = board.box_of(square);
  const Inches river = length_of("river", board, box);
  const std::vector<Point> places = places_where_roads_cross(board);
  const auto has_crossing = [&](Inches margin) {
    return std::ranges::any_of(places, [&](Point at) { return box.grown(margin).contains(at); });
  };
  if (std::abs(river - 2) < 0.05 || has_crossing(0.02) != has_crossing(-0.02)) return;
  const Answer* roll = plan.answer(StepKey("shallows/" + square.name()));
  EXPECT_EQ(roll != nullptr, river >= 2 && board.is_empty(square) && !has_crossing(0)) << square.name();
  const std::ptrdiff_t shallows = std::ranges::count_if(board.crossings, [&](const Crossing& each) {
    return each.kind == "shallows" && box.contains(each.centre) && gap_to("river", board, each.centre) < 0.02;
  });
  EXPECT_EQ(shallows, roll != nullptr && roll->roll >= 7 ? 1 : 0) << square.name();
}

TEST(Shallows, AreRolledForInEachEmptySquareThatTheRiverRunsThrough) {
  for (Seed seed = 0; seed < seeds(400); ++seed) {
    SCOPED_TRACE(seed);
    const Plan plan = dealt(seed, {{"river", "any"}});
    for (const Square square : plan.board.grid.squares()) expect_shallows_by_the_rules(plan, square);
  }
}

void expect_entrance_by_the_rules(const Plan& plan, const Piece& piece) {
  const Box own = plan.board.box_of(value_or_fail(piece.square()));
  const Box around{own.left - 9.6, own.top - 9, own.right + 9.6, own.bottom + 9};
  const std::string key = "entrance/" + value_or_fail(piece.square()).name();
  const Degrees faces = value_or_fail(piece.entrance).faces;
  if (length_of("road", plan.board, around) > 0) {
    EXPECT_FALSE(plan.is_answered(StepKey(key)));
    const Inches far = gap_to("road", plan.board, piece.centre);
    const auto meets = [&](const char* kind, Degrees way, Inches out, Inches within) {
      return gap_to(kind, plan.board, piece.centre + (heading(way) * out)) < within;
    };
    // Where the river runs just before its wall on the way to the road, it faces along the bank.
    const auto is_parted = [&](Degrees way) {
      return meets("road", way, far, 0.6) && meets("river", way, std::max(piece.width, piece.depth) / 2, 3);
    };
    EXPECT_TRUE(meets("road", faces, far, 0.3) || is_parted(faces + 90) || is_parted(faces - 90));
  } else if (length_of("road", plan.board, around.grown(0.02)) == 0) {
    int roll = plan.answer(StepKey(key))->roll;
    for (std::size_t repeat = 2; plan.is_answered(StepKey(key).with(repeat)); ++repeat) {
      // A direction is passed over only by water or the table's edge.
      EXPECT_TRUE(roll > 8 || gap_to("river", plan.board, piece.centre) < 8 ||
                  !plan.board.land.box().grown(-8).contains(piece.centre));
      roll = plan.answer(StepKey(key).with(repeat))->roll;
    }
    EXPECT_EQ(faces, 45 * (roll - 1));
  }
}

TEST(Entrances, FaceTheRoadWhenNextToOneAndAreRolledOtherwise) {
  for (Seed seed = 0; seed < seeds(600); ++seed) {
    SCOPED_TRACE(seed);
    const Plan plan = dealt(seed);
    for (const Piece& piece : plan.board.pieces) {
      const bool is_structure = piece.kind == "structure" || piece.kind == "large-structure";
      ASSERT_EQ(piece.entrance.has_value(), is_structure);
      if (is_structure) expect_entrance_by_the_rules(plan, piece);
    }
  }
}

TEST(Entrances, AreRolledWhenTheirRoadIsTakenAway) {
  for (Seed seed = 0; seed < 20; ++seed) {
    const Plan plan = apply_action(dealt(seed, {{"road", "crossroads"}}), LayRoute{"road", "none"});
    for (const Piece& piece : plan.board.pieces) {
      if (piece.kind == "structure") expect_entrance_by_the_rules(plan, piece);
    }
  }
}

}  // namespace
}  // namespace terrain::test
