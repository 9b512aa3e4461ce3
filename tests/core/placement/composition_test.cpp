#include <gmock/gmock.h>

#include <algorithm>

#include "core/play/actions.h"
#include "core/play/advice/status.h"
#include "tests/support/boards.h"
#include "tests/support/hand.h"
#include "tests/support/slow_geometry.h"

namespace terrain::test {
namespace {

std::vector<Board> balanced_boards(const std::string& id, Seed count, const ByName<std::string>& options = {},
                                   std::optional<TableSize> table = {}) {
  std::vector<Board> boards;
  boards.reserve(count);
  for (Seed seed = 0; seed < count; ++seed) boards.push_back(balanced(played_out(id, seed, options, table)).board);
  return boards;
}

double median_of(std::vector<double> values) {
  std::ranges::sort(values);
  return values.at(values.size() / 2);
}

double median_coverage(const std::vector<Board>& boards) {
  std::vector<double> shares;
  for (const Board& board : boards) {
    double& share = shares.emplace_back();
    for (const Piece& piece : board.pieces)
      share += piece.hill() ? 0 : slow_area(*piece.outline) / (board.land.width * board.land.height);
  }
  return median_of(shares);
}

bool is_one_of(const Piece& piece, const std::vector<std::string_view>& types) {
  return !piece.hill() && std::ranges::count(types, piece.type) > 0;
}

/// The gaps between pieces of these types in squares that share a side.
std::vector<Inches> gaps_between_neighbours(const std::vector<Board>& boards,
                                            const std::vector<std::string_view>& types,
                                            const std::vector<std::string_view>& other_types) {
  std::vector<Inches> gaps;
  for (const Board& board : boards) {
    for (const Piece& one : board.pieces) {
      for (const Piece& other : board.pieces) {
        const Square a = value_or_fail(one.square());
        const Square b = value_or_fail(other.square());
        if (is_one_of(one, types) && is_one_of(other, other_types) &&
            std::abs(a.row - b.row) + std::abs(a.column - b.column) == 1)
          gaps.push_back(gap_between(*one.outline, *other.outline));
      }
    }
  }
  return gaps;
}

TEST(Composing, CoversAboutAQuarterOfTheTable) {
  EXPECT_NEAR(median_coverage(balanced_boards("blood-and-plunder", 61)), 0.25, 0.04);
  EXPECT_NEAR(median_coverage(balanced_boards("blood-and-plunder", 61, {}, TableSize{72, 48})), 0.25, 0.04);
  EXPECT_NEAR(median_coverage(balanced_boards("attackers-choice", 61)), 0.25, 0.04);
}

TEST(Composing, GathersHousesJoinsWoodsAndBringsCargoToTheDoor) {
  const std::vector<Board> boards = balanced_boards("blood-and-plunder", 1000, no_routes());
  const std::vector<std::string_view> houses{"house", "hut", "warehouse"};
  const std::vector<std::string_view> woods{"sparse-jungle", "light-jungle", "dense-jungle", "dense-undergrowth"};
  EXPECT_LT(median_of(gaps_between_neighbours(boards, houses, houses)), 2.2);
  EXPECT_LT(median_of(gaps_between_neighbours(boards, woods, woods)), 0.3);
  EXPECT_LT(median_of(gaps_between_neighbours(boards, {"crates-and-barrels"}, houses)), 2.2);
  EXPECT_LT(median_of(gaps_between_neighbours(boards, {"fences", "stone-walls"}, {"farm-fields"})), 1.2);
  std::vector<double> off_middle;
  for (const Board& board : boards) {
    for (const Piece& piece : board.pieces)
      off_middle.push_back(std::abs(piece.centre.x - board.box_of(value_or_fail(piece.square())).centre().x));
  }
  EXPECT_GT(median_of(off_middle), 1);
}

/// The median gap between a route and the pieces of these types in the squares that it runs through.
Inches usual_gap_to(std::string_view kind, const std::vector<Board>& boards,
                    const std::vector<std::string_view>& types) {
  std::vector<Inches> gaps;
  for (const Board& board : boards) {
    for (const Route& route : board.routes_of(kind)) {
      for (const Piece& piece : board.pieces) {
        if (is_one_of(piece, types) && length_inside(*route.points, board.box_of(value_or_fail(piece.square()))) > 4)
          gaps.push_back(gap_to_line(*piece.outline, *route.points) - (route.width / 2));
      }
    }
  }
  return median_of(gaps);
}

TEST(Composing, BringsWaterToTheRiverAndBuildingsAndWallsToTheRoad) {
  const std::vector<Board> boards = balanced_boards("blood-and-plunder", 60, both_routes());
  EXPECT_LT(usual_gap_to("river", boards, {"shallow-water", "deep-water", "fast-water", "rocky-shoreline"}), 0.5);
  EXPECT_LT(usual_gap_to("road", boards, {"house", "hut", "warehouse"}), 1);
  EXPECT_LT(usual_gap_to("road", boards, {"fences", "stone-walls"}), 0.6);
}

bool has_narrow_gap(const Board& board) {
  return std::ranges::any_of(board.pieces, [&board](const Piece& one) {
    return std::ranges::any_of(board.pieces, [&one](const Piece& other) {
      if (one.id >= other.id || one.hill() == other.id || other.hill() == one.id ||
          !bounds(*one.outline).grown(1).touches(bounds(*other.outline)))
        return false;
      const Inches gap = gap_between(*one.outline, *other.outline);
      return gap > 0.3 && gap < 1;
    });
  });
}

/// What stands where a base of an inch would, before a door or at the end of a crossing. Null is the table's edge.
std::vector<const Piece*> blockers_of_ways(const Board& board) {
  std::vector<const Piece*> blockers;
  const auto look_at = [&](Point place, const Piece* house) {
    for (const Piece& piece : board.pieces) {
      const bool is_its_own =
          house != nullptr && (piece.id == house->id || piece.house() == house->id || house->hill() == piece.id);
      if (!is_its_own && gap_to_point(*piece.outline, place) < 0.45) blockers.push_back(&piece);
    }
    if (house != nullptr && !board.land.box().grown(-0.45).contains(place)) blockers.push_back(nullptr);
  };
  for (const Piece& piece : board.pieces) {
    if (piece.entrance) look_at(piece.centre + heading(piece.entrance->faces) * ((piece.depth / 2) + 0.5), &piece);
  }
  for (const Crossing& crossing : board.crossings) {
    for (const double bank : {-1.0, 1.0})
      look_at(crossing.centre + heading(crossing.direction) * (bank * ((crossing.span / 2) + 0.5)), nullptr);
  }
  return blockers;
}

TEST(Composing, KeepsTheTablePlayable) {
  for (const auto& [id, options] :
       std::vector<std::pair<std::string, ByName<std::string>>>{{"blood-and-plunder", {}},
                                                                {"blood-and-plunder", both_routes()},
                                                                {"attackers-choice", {}},
                                                                {"bolt-action", {}},
                                                                {"bolt-action", {{"river", "any"}}}}) {
    // The sanitizers deal them all too, as a few boards cannot show a share of one in a hundred.
    const std::vector<Board> boards = balanced_boards(id, 300, options);
    std::size_t hemmed_in = 0;
    for (std::size_t seed = 0; seed < boards.size(); ++seed) {
      EXPECT_FALSE(has_narrow_gap(boards[seed])) << id << " " << options.size() << " " << seed;
      const std::vector<const Piece*> blockers = blockers_of_ways(boards[seed]);
      for (const Piece* blocker : blockers) {
        EXPECT_TRUE(blocker == nullptr || blocker->entrance) << id << " " << options.size() << " " << seed;
      }
      hemmed_in += blockers.empty() ? 0U : 1U;
    }
    // The rules fix a building's size, its square and its facing, so between routes it may have no playable place.
    EXPECT_LE(hemmed_in, boards.size() / 100) << id << " " << options.size();
  }
}

TEST(Composing, AStepLeavesEveryOtherPieceWhereItLayUnlessABuildingNeedsRoom) {
  for (Seed seed = 0; seed < seeds(20); ++seed) {
    for (Plan plan = fresh(seed, both_routes()); status_of(plan).next;) {
      const Plan next = apply_action(plan, NextStep{});
      const bool is_for_building =
          next.log.back()->key.topic() == "entrance" ||
          (next.board.pieces.size() > plan.board.pieces.size() && next.board.pieces.back().kind.ends_with("structure"));
      for (const Piece& piece : plan.board.pieces) {
        ASSERT_TRUE(is_for_building || next.board.find(piece.id)->outline == piece.outline) << seed << piece.name;
      }
      plan = next;
    }
  }
}

TEST(Composing, AnEditMovesOnlyWhatItTouches) {
  for (Seed seed = 0; seed < seeds(40); ++seed) {
    const Plan plan = dealt(seed, both_routes());
    const Piece& touched = plan.board.pieces.at(seed % plan.board.pieces.size());
    const Square square = value_or_fail(touched.square());
    for (const Action& action :
         std::vector<Action>{moving(plan, touched.id, touched.centre + Point{1, -1}), turning(plan, touched.id, 45),
                             resizing(plan, touched.id, 1.2), FillSquare{square, {}}}) {
      const Board board = apply_action(plan, action).board;
      for (const Piece& piece : plan.board.pieces) {
        const Piece* now = board.find(touched.id);
        const bool is_touched = now != nullptr && gap_between(*now->outline, *piece.outline) == 0;
        EXPECT_TRUE(piece.square() == square || is_touched || *board.find(piece.id) == piece)
            << seed << piece.name << action.index();
      }
    }
  }
}

}  // namespace
}  // namespace terrain::test
