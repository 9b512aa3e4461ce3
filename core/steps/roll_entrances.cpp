#include "core/steps/roll_entrances.h"

#include <fmt/format.h>
#include <algorithm>
#include <ranges>

#include "core/geometry/compass.h"
#include "core/placement/pieces/proposal.h"
#include "core/placement/pieces/square_placement.h"
#include "core/steps/prompt_builder.h"

namespace terrain {
namespace {

constexpr std::string_view kEntranceTable = "entrance";

bool awaits_entrance(const Piece& piece, const RuleTables& rules) {
  return piece.square() && !piece.entrance && !piece.is_placed() && rules.type(piece.type).building;
}

/// True where its door has been turned aside, and would still be barred towards the road.
bool faces_along_bank(const Board& board, Piece piece, Degrees to_road) {
  if (!piece.entrance || piece.entrance->cause != Entrance::Cause::Road ||
      std::abs(turn_between(piece.faces(), to_road)) < 45 || is_door_barred(board, piece))
    return false;
  piece.entrance->faces = to_road;
  return is_door_barred(board, piece);
}

constexpr std::size_t kMostEntranceRolls = 8;

class RollEntrances : public Step {
 public:
  RollEntrances() : Step({.topics = {std::string(kEntranceTable)}}) {}

  void list_due(const Plan& plan, PromptList& due) const override {
    std::set<Square> squares;
    for (const Piece& piece : plan.board.pieces) {
      if (awaits_entrance(piece, plan.rules())) squares.insert(piece.as<InSquare>()->square);
    }
    for (const Square square : squares) {
      due.add(PromptBuilder{next_repeat(plan, StepKey(kEntranceTable, square)), "the entrance", square}.roll(
          plan.rules(), kEntranceTable, "Roll for " + square.name() + "’s entrance"));
    }
  }

  Changed apply(Plan& plan, const Prompt& prompt, const Answer& answer, LogEntry& entry) const override {
    const std::optional<Degrees> faces = parse_direction(answer.result);
    const std::string note = fmt::format("Entrance, rolled {}: {}", answer.roll, faces ? answer.result : "roll again");
    if (!faces) return describe(entry, note, "There are eight directions, so this is rolled again.");
    Piece& piece = *std::ranges::find_if(plan.board.pieces, [&](const Piece& each) {
      return each.square() == prompt.square && awaits_entrance(each, plan.rules());
    });
    const Id id = piece.id;
    const StepKey last_roll = StepKey(kEntranceTable, piece.as<InSquare>()->square).with(kMostEntranceRolls);
    piece.entrance = Entrance{*faces, Entrance::Cause::Roll};
    SquarePlacer(plan.board, plan.rules(), plan.dice_seed()).face(id, *faces);
    // A structure that is hemmed in on every side takes what it is given in the end.
    if (is_door_barred(plan.board, *plan.board.find(id)) && !plan.is_answered(last_roll)) {
      plan.board.find(id)->entrance.reset();
      return describe(entry, note + ", where there is no room",
                      "That way the door would open onto water or off the table, so this is rolled again.");
    }
    return describe(entry, note, fmt::format("With no road next to it, the structure faces {}.", answer.result));
  }

  Changed undo(Plan& plan, const StepKey& key, const Answer& answer) const override {
    const auto pieces = std::views::reverse(plan.board.pieces);
    const auto last = std::ranges::find_if(pieces, [&key](const Piece& piece) {
      return piece.square() == key.square() && piece.entrance && piece.entrance->cause == Entrance::Cause::Roll;
    });
    if (parse_direction(answer.result) && last != pieces.end()) last->entrance.reset();
    return Changed::Facts;
  }

  void revise_for_square(Plan& plan, Square decided) const override {
    plan.erase_answers(StepKey(kEntranceTable, decided));
  }

  void follow(Plan& plan, Changed changed) const override {
    if (changed != Changed::Layout) return;
    for (const Piece& piece : plan.board.pieces) face_road(plan, piece.id);
  }
};

}  // namespace

SharedStep roll_entrances() { return std::make_shared<RollEntrances>(); }

void forget_entrances(Plan& plan, Square square) {
  const StepKey key(kEntranceTable, square);
  plan.erase_answers(key);
  std::erase_if(plan.log, [&key](const Shared<LogEntry>& entry) { return entry->key.is_within(key); });
}

void face_road(Plan& plan, Id id) {
  const RuleTables& rules = plan.rules();
  Piece& piece = *plan.board.find(id);
  if (!piece.square() || piece.is_placed() || !rules.type(piece.type).building) return;
  if (piece.entrance && (piece.entrance->cause == Entrance::Cause::Player || plan.board.is_locked(piece))) return;
  const Square square = piece.as<InSquare>()->square;
  if (!is_next_to_road(plan.board, square)) {
    if (piece.entrance && piece.entrance->cause == Entrance::Cause::Road) {
      piece.entrance.reset();
      plan.erase_answers(StepKey(kEntranceTable, square));
    }
    return;
  }
  const Entrance towards_road{bearing_to_road(plan.board, piece.centre), Entrance::Cause::Road};
  if ((piece.entrance == towards_road && !is_door_barred(plan.board, piece)) ||
      faces_along_bank(plan.board, piece, towards_road.faces))
    return;
  SquarePlacer placer(plan.board, rules, plan.dice_seed());
  if (piece.turn != towards_road.faces) placer.turn_to(id, towards_road.faces);
  piece.entrance = Entrance{bearing_to_road(plan.board, piece.centre), Entrance::Cause::Road};
  // Where water leaves it no ground towards the road, its door faces along the bank.
  for (const Degrees aside : {90.0, 270.0}) {
    if (!is_door_barred(plan.board, piece)) return;
    const Degrees faces = whole_degrees(towards_road.faces + aside);
    piece.entrance = Entrance{faces, Entrance::Cause::Road};
    placer.turn_to(id, faces);
  }
}

}  // namespace terrain
