#include "tests/support/random_actions.h"

#include "core/play/assessment.h"
#include "tests/support/boards.h"

namespace terrain::test {
namespace {

Square random_square(Chance& chance) { return {.row = chance.from(0, 3), .column = chance.from(0, 4)}; }

Action random_route(Chance& chance) {
  const std::string kind = chance.coin() ? "road" : "river";
  return LayRoute{kind, chance.from(0, 4) == 0 ? "none" : chance.one_of(plunder_rules().table(kind).rows).result};
}

Action random_piece_action(const Board& board, Chance& chance) {
  if (board.pieces.empty()) return NextStep{};
  const Piece& piece = chance.one_of(board.pieces);
  if (chance.coin()) return TurnPiece{piece.id, 15.0 * chance.from(-6, 6)};
  return MovePiece{piece.stands_on.value_or(piece.id),
                   piece.centre + Point{chance.between(-6, 6), chance.between(-6, 6)}};
}

Action random_crossing(const Plan& plan, Chance& chance) {
  if (plan.board.crossings.empty()) return NextStep{};
  const Crossing& crossing = chance.one_of(plan.board.crossings);
  return ChangeCrossing{crossing.key, chance.one_of(system_of(plan).crossing_choices(crossing)).result};
}

Action random_acceptance(const Plan& plan, Chance& chance) {
  const std::vector<Suggestion> suggestions = suggestions_for(plan, 4);
  if (assess(plan).phase != Phase::Balancing) return NextStep{};
  return Accept{chance.one_of(suggestions)};
}

}  // namespace

Contents random_contents(Chance& chance) {
  if (chance.from(1, 4) == 1) return {};
  const Kind& kind = chance.one_of(plunder_rules().kinds);
  Contents contents{{kind.id, chance.coin() ? chance.one_of(kind.sorts) : ""}};
  if (!kind.hill && chance.from(1, 5) == 1) contents.insert(contents.begin(), {"elevation", ""});
  return contents;
}

Action random_action(const Plan& plan, Chance& chance) {
  switch (chance.from(0, 19)) {
    case 0:
      return TurnCardOn{random_square(chance)};
    case 1:
      return Reroll{};
    case 2:
      return chance.coin() ? Action(FinishAll{}) : Action(Keep{chance.coin()});
    case 3:
    case 4:
      return FillSquare{random_square(chance), random_contents(chance)};
    case 5:
      return ExchangeSquares{random_square(chance), random_square(chance), std::nullopt};
    case 6:
    case 7:
      return random_piece_action(plan.board, chance);
    case 8:
      return random_route(chance);
    case 9:
      return random_crossing(plan, chance);
    case 10:
      return chance.coin() ? Action(SetAim{chance.from(0, 4)})
                           : Action(ResizeTable{chance.one_of(system_of(plan).about().tables)});
    case 11:
      return random_acceptance(plan, chance);
    default:
      return NextStep{};
  }
}

}  // namespace terrain::test
