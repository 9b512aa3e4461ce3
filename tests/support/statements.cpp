#include "tests/support/statements.h"

#include <algorithm>
#include <map>

#include "core/analysis/measurements.h"
#include "core/analysis/packing_list.h"
#include "core/base/errors.h"
#include "core/io/plan_file/document_file.h"
#include "core/io/plan_file/plan_file.h"
#include "core/play/advice/status.h"
#include "core/rules/collection.h"
#include "tests/support/boards.h"
#include "tests/support/slow_geometry.h"

namespace terrain::test {
namespace {

using Untruths = std::vector<std::string>;

void add_all(Untruths& all, const std::string& before_each, const Untruths& more) {
  for (const std::string& each : more) all.push_back(before_each + each);
}

void check_halves(const Plan& plan, Untruths& untruths) {
  const Board& board = plan.board;
  if (!plan.info().has_points()) {
    const double across = share_of(Half::Left, plan) + share_of(Half::Right, plan);
    if (std::abs(share_of(Half::Top, plan) + share_of(Half::Bottom, plan) - across) > 0.001)
      untruths.emplace_back("the top and the bottom do not add up to the left and the right");
    return;
  }
  Scores sums;
  const Point middle = board.land.box().centre();
  for (const Piece& piece : board.pieces) {
    const Point at = piece.square() ? board.box_of(value_or_fail(piece.square())).centre() : piece.centre;
    const int value = piece.is_centrepiece() ? 0 : piece.value;
    if (std::abs(at.y - middle.y) > 0.001) (at.y < middle.y ? sums.top : sums.bottom) += value;
    if (std::abs(at.x - middle.x) > 0.001) (at.x < middle.x ? sums.left : sums.right) += value;
  }
  if (sums != score(board)) untruths.emplace_back("the scores are not the sums of the halves");
}

void check_zones(const Board& board, Untruths& untruths) {
  if (!board.coast || !board.coast->is_at_sea()) return;
  const Polygon sea = value_or_fail(board.shore()).sea();
  for (const Zone& zone : board.zones) {
    const Polygon outline = board.outline_of(zone);
    const auto is_inland = [&sea](Point corner) { return gap_to_point(sea, corner) > 0.05; };
    // Players may put one wholly on land.
    if (std::ranges::any_of(outline, is_inland) && gap_between(outline, sea) == 0)
      untruths.push_back(zone.name + " lies over land");
  }
}

void check_stock(const std::vector<const Board*>& boards, const Collection& owned, Untruths& untruths) {
  std::map<std::string, int> left;
  const std::vector<std::string> ids = row_type_ids(owned);
  int bridges = 0;
  for (std::size_t row = 0; row < ids.size(); ++row) {
    left[ids[row]] += owned.pieces[row].count;
    bridges += owned.pieces[row].kind == kBridge ? owned.pieces[row].count : 0;
  }
  for (const Board* board : boards) {
    for (const Piece& piece : board->pieces) {
      left[piece.part_type()] -= piece.part_count();
      if (left[piece.part_type()] < 0) untruths.push_back(piece.name + " is over-used");
    }
    for (const Crossing& crossing : board->crossings) {
      if (owned.lists(kBridge) && crossing.kind.starts_with(kBridge) && --bridges < 0)
        untruths.emplace_back("a bridge is over-used");
    }
  }
}

/// "12½″" gives 12.5, in the board's unit.
double number_on_tape(const std::string& text) {
  return (text.starts_with("½") ? 0 : std::stod(text)) + (text.find("½") != std::string::npos ? 0.5 : 0);
}

void check_measures(const Board& board, Untruths& untruths) {
  const std::vector<Measurements> rows = measurements_of(board);
  const auto place_of = [&board](const Measurements& row) {
    return board.table().corner() +
           (Point{number_on_tape(row.across), number_on_tape(row.down)} * (1 / board.unit.per_inch));
  };
  const Inches leeway = 0.45 / std::min(1.0, board.unit.per_inch);
  for (const Piece& piece : board.pieces) {
    const auto row = std::ranges::find(rows, piece.id, &Measurements::piece);
    if (std::ranges::count(rows, piece.id, &Measurements::piece) != 1 || row->name != piece.name ||
        gap_to_point(*piece.outline, place_of(*row)) > leeway)
      untruths.push_back("the measures do not lead to " + piece.name);
  }
  for (const Crossing& crossing : board.crossings) {
    const auto row = std::ranges::find(rows, crossing.key, &Measurements::crossing);
    if (row == rows.end() || distance(place_of(*row), crossing.centre) > leeway)
      untruths.push_back("the measures do not lead to " + crossing.key.text());
  }
  for (const Route& route : board.routes) {
    if (std::ranges::count(rows, route.id, &Measurements::route) < 2)
      untruths.push_back("the measures lack a " + route.kind->id);
  }
  if (marker_lines(board).size() != board.zones.size() + board.objectives.size())
    untruths.emplace_back("the measures lack a marker");
}

void check_packing_list(const Plan& plan, Untruths& untruths) {
  int things = static_cast<int>(plan.board.crossings.size());
  for (const Piece& piece : plan.board.pieces) things += piece.part_count();
  // Lengths of route and the cloth for a sea are measured, and all else is counted.
  for (const std::string& item : packing_list_of(plan.board, plan.rules()))
    things -= item.find(plan.board.unit.sign) == std::string::npos ? std::stoi(item) : 0;
  if (things != 0) untruths.push_back("the packing list is short by " + std::to_string(things));
}

void check_saving(const Document& document, Untruths& untruths) {
  const std::string refusal = error_message_of<FileError>([&] {
    if (read_document(write_document(document), "saved") != document) untruths.emplace_back("it opens changed");
  });
  if (!refusal.empty()) untruths.push_back(refusal);
}

}  // namespace

std::vector<std::string> without_twins(const Board& board) {
  const auto opposite = [&board](Point at) { return Point{board.land.width - at.x, board.land.height - at.y}; };
  const auto lies_opposite = [&opposite](const Polygon& outline, const Polygon& other) {
    return std::ranges::all_of(outline, [&](Point corner) { return gap(other, opposite(corner)) < 0.05; });
  };
  std::vector<std::string> names;
  for (const Piece& piece : board.pieces) {
    const auto is_twin = [&](const Piece& other) {
      return other.name == piece.name && distance(other.centre, opposite(piece.centre)) < 0.05 &&
             (other.id == piece.id || lies_opposite(*piece.outline, *other.outline));
    };
    if (std::ranges::none_of(board.pieces, is_twin)) names.push_back(piece.name);
  }
  for (const Route& route : board.routes) {
    const auto is_twinned = [&](Point at) {
      return distance(value_or_fail(board.nearest_route_point(opposite(at), route.kind->id)), opposite(at)) < 0.05;
    };
    if (!std::ranges::all_of(*route.points, is_twinned)) names.push_back(route.kind->id);
  }
  // Copying a half once leaves the crossings and the markers to the rules and the players.
  if (!board.is_symmetric) return names;
  for (const Crossing& crossing : board.crossings) {
    const auto is_twin = [&](const Crossing& other) {
      return other.kind == crossing.kind && distance(other.centre, opposite(crossing.centre)) < 0.1;
    };
    if (std::ranges::none_of(board.crossings, is_twin)) names.push_back(crossing.key.text());
  }
  for (const Objective& objective : board.objectives) {
    const auto is_twin = [&](const Objective& other) { return distance(other.at, opposite(objective.at)) < 0.05; };
    if (std::ranges::none_of(board.objectives, is_twin)) names.push_back(objective.name);
  }
  for (const Zone& zone : board.zones) {
    const auto is_twin = [&](const Zone& other) {
      return lies_opposite(board.outline_of(zone), board.outline_of(other)) &&
             lies_opposite(board.outline_of(other), board.outline_of(zone));
    };
    if (std::ranges::none_of(board.zones, is_twin)) names.push_back(zone.name);
  }
  return names;
}

std::vector<std::string> untruths_in(const Plan& plan) {
  Untruths untruths = layout_faults(plan.board);
  if (plan.board.is_symmetric) add_all(untruths, "no twin: ", without_twins(plan.board));
  check_halves(plan, untruths);
  check_zones(plan.board, untruths);
  if (const std::optional<Collection>& owned = plan.rule_set->collection) check_stock({&plan.board}, *owned, untruths);
  check_measures(plan.board, untruths);
  check_packing_list(plan, untruths);
  check_saving(plan, untruths);
  return untruths;
}

std::vector<std::string> untruths_in(const Document& document) {
  Untruths untruths;
  std::vector<const Board*> boards;
  for (const Table& table : document.tables) {
    add_all(untruths, "table " + std::to_string(table.plan->table_number) + ": ", untruths_in(*table.plan));
    boards.push_back(&table.plan->board);
  }
  if (const std::optional<Collection>& owned = document.event.collection()) check_stock(boards, *owned, untruths);
  check_saving(document, untruths);
  return untruths;
}

}  // namespace terrain::test
