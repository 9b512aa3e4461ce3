#include "core/rule_sets/blood_and_plunder/entrance_steps.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <ranges>

#include <set>
#include "core/placement/square_placement.h"
#include "core/rule_sets/blood_and_plunder/stages.h"
#include "core/steps/prompt_builder.h"

namespace terrain::plunder {
namespace {

std::optional<Degrees> compass_bearing(std::string_view result) {
  constexpr std::array<std::string_view, 8> kPoints{"north", "northeast", "east", "southeast",
                                                    "south", "southwest", "west", "northwest"};
  const auto* const found = std::ranges::find(kPoints, result);
  if (found == kPoints.end()) return std::nullopt;
  return 45.0 * static_cast<double>(found - kPoints.begin());
}

bool awaits_entrance(const Piece& piece, const RuleTables& rules) {
  return piece.square && !piece.entrance && rules.type(piece.type).building;
}

/// The road runs through the square or one of the eight around it.
bool is_next_to_road(const Board& board, Square square) {
  const Box own = board.box_of(square);
  const Box around{own.left - own.width(), own.top - own.height(), own.right + own.width(), own.bottom + own.height()};
  return std::ranges::any_of(board.routes, [&around](const Route& route) {
    return route.kind == kRoad && !clipped(*route.points, around).empty();
  });
}

Degrees bearing_to_road(const Board& board, Point from) {
  return whole_degrees(bearing(board.nearest_route_point(from, kRoad).value_or(from) - from));
}

}  // namespace

std::vector<Prompt> undecided_entrances(const Plan& plan, const RuleTables& rules) {
  std::set<Square> squares;
  for (const Piece& piece : plan.board.pieces) {
    if (piece.square && awaits_entrance(piece, rules)) squares.insert(*piece.square);
  }

  std::vector<Prompt> prompts;
  prompts.reserve(squares.size());
  for (const Square square : squares) {
    const PromptBuilder builder{next_repeat(plan, square_key(kEntranceTable, square)), kDetailsStage,
                                square.name() + ": the entrance", square};
    prompts.push_back(builder.roll(rules, kEntranceTable, "Roll for " + square.name() + "’s entrance"));
  }
  return prompts;
}

void apply_entrance_roll(Plan& plan, const RuleTables& rules, LogEntry& entry) {
  const std::string& result = rules.table(entry.table).row_for(entry.roll).result;
  const std::optional<Degrees> faces = compass_bearing(result);
  entry.note = fmt::format("Entrance, rolled {}: {}", entry.roll, faces ? result : "roll again");
  entry.outcome = faces ? fmt::format("With no road next to it, the structure faces {}.", result)
                        : "There are eight directions, so this is rolled again.";
  const auto piece = std::ranges::find_if(plan.board.pieces, [&](const Piece& each) {
    return each.square == entry.square && awaits_entrance(each, rules);
  });
  if (!faces || piece == plan.board.pieces.end()) return;
  piece->entrance = Entrance{*faces, Entrance::Cause::Roll};
  SquarePlacer(plan.board, rules, plan.dice_seed()).turn_to(piece->id, *faces);
}

void retract_entrance_roll(Plan& plan, const RuleTables& rules, const LogEntry& entry) {
  if (!compass_bearing(rules.table(entry.table).row_for(entry.roll).result)) return;
  for (Piece& piece : std::views::reverse(plan.board.pieces)) {
    const std::optional<Entrance> entrance = piece.entrance;
    if (piece.square == entry.square && entrance && entrance->cause == Entrance::Cause::Roll) {
      piece.entrance.reset();
      return;
    }
  }
}

void face_road(Plan& plan, const RuleTables& rules, Id id) {
  Piece& piece = *plan.board.find(id);
  if (!piece.square || !rules.type(piece.type).building) return;
  if (piece.entrance && (piece.entrance->cause == Entrance::Cause::Player || plan.board.is_locked(piece))) return;
  const Square square = *piece.square;
  if (!is_next_to_road(plan.board, square)) {
    if (piece.entrance && piece.entrance->cause == Entrance::Cause::Road) {
      piece.entrance.reset();
      plan.erase_answers(square_key(kEntranceTable, square));
    }
    return;
  }
  const Entrance towards_road{bearing_to_road(plan.board, piece.centre), Entrance::Cause::Road};
  if (piece.entrance == towards_road) return;
  SquarePlacer(plan.board, rules, plan.dice_seed()).turn_to(id, towards_road.faces);
  piece.entrance = Entrance{bearing_to_road(plan.board, piece.centre), Entrance::Cause::Road};
}

void face_roads(Plan& plan, const RuleTables& rules) {
  for (const Piece& piece : plan.board.pieces) face_road(plan, rules, piece.id);
}

}  // namespace terrain::plunder
