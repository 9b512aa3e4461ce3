#include "tests/support/random_actions.h"

#include "core/placement/routes_and_shore/route_shaping.h"
#include "core/play/advice/status.h"
#include "core/play/edits/choices_by_hand.h"
#include "core/play/rerolls/revision.h"
#include "core/play/stepping/own_dice.h"
#include "core/play/stepping/stepping.h"
#include "core/rules/catalogue.h"
#include "tests/support/boards.h"
#include "tests/support/hand.h"

namespace terrain::test {
namespace {

Point random_place(const Plan& plan, Chance& chance) {
  const Box table = plan.board.table();
  return {chance.between(table.left, table.right), chance.between(table.top, table.bottom)};
}

Square random_square(const Plan& plan, Chance& chance) { return plan.board.square_at(random_place(plan, chance)); }

Action random_route(const Plan& plan, Chance& chance) {
  if (plan.info().routes.empty()) return NextStep{};
  const std::string& kind = chance.one_of(plan.info().routes);
  const std::vector<Choice> shapes = route_shapes(plan, kind);
  return LayRoute{kind, shapes.empty() || chance.from(0, 4) == 0 ? "" : chance.one_of(shapes).id};
}

Action random_loose_action(const Plan& plan, Chance& chance) {
  const std::vector<TerrainKind> kinds = kinds_on_offer(plan.board, plan.rules(), true);
  if (kinds.empty()) return NextStep{};
  const TerrainKind& kind = chance.one_of(kinds);
  const PieceChoice choice{kind.id, chance.one_of(kind.types)};
  const int which = plan.board.pieces.empty() ? 0 : chance.from(0, 3);
  if (which == 0) return AddPiece{choice, random_place(plan, chance)};
  const Id id = chance.one_of(plan.board.pieces).id;
  if (which == 1 && !plan.board.find(id)->square()) return ReplacePiece{id, choice};
  return which == 2 ? Action(RemovePiece{id}) : swapping(plan, id, chance.one_of(plan.board.pieces).id);
}

Action random_square_action(const Plan& plan, Chance& chance) {
  if (!plan.board.grid.has_squares() || chance.from(0, 3) == 0) return random_loose_action(plan, chance);
  const Square square = random_square(plan, chance);
  if (const Contents held = plan.board.is_empty(square) ? random_contents(plan, chance) : Contents();
      !held.empty() && chance.coin())
    return AddPiece{held.back(), plan.board.box_of(square).centre()};
  if (chance.from(0, 2) == 0) return ExchangeSquares{square, random_square(plan, chance)};
  return FillSquare{square, random_contents(plan, chance)};
}

Action random_piece_action(const Plan& plan, Chance& chance) {
  const Board& board = plan.board;
  if (board.pieces.empty()) return NextStep{};
  const Piece& piece = chance.one_of(board.pieces);
  if (chance.from(0, 3) == 0) return resizing(plan, piece.id, chance.coin() ? 0.8 : 1.25);
  if (!piece.square() && !piece.type.starts_with("own/") && chance.from(0, 5) == 0) return duplicating(plan, piece.id);
  if (chance.from(0, 5) == 0)
    return shifting(plan, {piece.id, chance.one_of(board.pieces).id}, {chance.between(-9, 9), chance.between(-9, 9)});
  if (chance.from(0, 5) == 0) return SetHeight{piece.id, 0.5 * chance.from(0, 12)};
  if (chance.coin()) return turning(plan, piece.id, 15.0 * chance.from(-6, 6));
  return shifting(plan, {piece.id}, {chance.between(-6, 6), chance.between(-6, 6)});
}

Action random_crossing(const Plan& plan, Chance& chance) {
  if (plan.board.crossings.empty()) return NextStep{};
  const Crossing& crossing = chance.one_of(plan.board.crossings);
  return ChangeCrossing{crossing.key, chance.one_of(crossing_choices(plan, crossing)).id};
}

Action random_acceptance(const Plan& plan, Chance& chance) {
  const std::vector<Suggestion> suggestions = suggestions_for(plan, 4);
  if (status_of(plan).phase != Phase::Balancing || suggestions.empty()) return NextStep{};
  return AcceptSuggestion{chance.one_of(suggestions)};
}

Action random_setting(const Plan& plan, Chance& chance) {
  const RuleSetInfo& info = plan.info();
  const Option& option = info.options.front();
  if (chance.from(0, 3) == 0) return SetOption{option.key, chance.one_of(option.values)};
  return chance.coin() ? Action(SetMaxGap{chance.from(0, 4)}) : Action(ResizeTable{chance.one_of(info.table_sizes)});
}

Action random_route_edit(const Plan& plan, Chance& chance) {
  const int which = plan.board.routes.empty() || plan.board.routes.size() < 3 ? chance.from(0, 7) : chance.from(1, 7);
  if (!plan.info().has_drawn_routes) return NextStep{};
  if (which == 0 || plan.board.routes.empty())
    return drawing_straight(plan, chance.one_of(route_kinds())->id, random_place(plan, chance));
  const Route& route = chance.one_of(plan.board.routes);
  const Point at = chance.coin() ? chance.one_of(*route.points) : chance.one_of(bends_of(route));
  if (which == 1) return RemoveRoute{route.id};
  if (which == 2) return RemoveBend{route.id, at};
  if (which == 3) return AddBend{route.id, at};
  return MoveBend{route.id, at, at + Point{chance.between(-6, 6), chance.between(-6, 6)}};
}

Action random_lock(const Plan& plan, Chance& chance) {
  const Board& board = plan.board;
  const bool locks = chance.from(0, 2) > 0;
  if (!board.routes.empty() && chance.from(0, 3) == 0) return Lock{chance.one_of(board.routes).id, locks};
  if (board.grid.has_squares() && chance.coin()) return Lock{random_square(plan, chance), locks};
  return board.pieces.empty() ? Action(NextStep{}) : Action(Lock{chance.one_of(board.pieces).id, locks});
}

Action random_own_answer(const Plan& plan, Chance& chance) {
  const RuleTables& rules = plan.rules();
  if (const std::optional<Prompt> next = next_prompt(plan); next && !manual_answers_for(*next, rules).empty())
    return EnterOwnAnswer{next->key, chance.one_of(manual_answers_for(*next, rules)).answer};
  if (plan.log.empty()) return NextStep{};
  const StepKey key = chance.one_of(plan.log)->key;
  return Correct{key, chance.one_of(manual_answers_for(prompt_to_correct(plan, key), rules)).answer};
}

Action random_battle_action(const Plan& plan, Chance& chance) {
  Battle battle = plan.battle;
  const auto ship = static_cast<std::size_t>(chance.from(0, 2));
  switch (chance.from(0, 6)) {
    case 0:
      return AimAt{ship};
    case 1:
      return CrossOffCrew{ship, chance.coin() ? 1 : -1};
    case 2:
      return RepairHit{plan.log.back()->key};
    case 3:
      return chance.coin() ? Action(CaptureShip{ship, 1}) : Action(SetWind{chance.between(0, 360)});
    case 4:
      return DrawTurnCard{};
    default:
      battle.ships.resize(ship + 1, {"Swift", 0, 1, {}});
      return SetFleets{battle};
  }
}

Action random_step(const Plan& plan, Chance& chance) {
  if (!in_play(plan).empty() && chance.coin()) return random_battle_action(plan, chance);
  if (const std::vector<Prompt> playing = in_play(plan); !playing.empty())
    return DrawInGame{chance.one_of(playing).key};
  const std::optional<Prompt> next = next_prompt(plan);
  if (!next || next->choice() == nullptr) return NextStep{};
  return ChooseOffer{chance.one_of(next->choice()->offers).id,
                     chance.coin() ? std::optional(random_place(plan, chance)) : std::nullopt};
}

}  // namespace

Contents random_contents(const Plan& plan, Chance& chance) {
  if (chance.from(1, 4) == 1) return {};
  const RuleTables& rules = plan.rules();
  const std::vector<TerrainKind> kinds = kinds_on_offer(plan.board, rules, false);
  if (kinds.empty()) return {};
  const TerrainKind& kind = chance.one_of(kinds);
  Contents contents{{kind.id, chance.coin() ? chance.one_of(kind.types) : ""}};
  if (!kind.hill && rules.find_hill() != nullptr && chance.from(1, 5) == 1)
    contents.insert(contents.begin(), {"elevation", ""});
  return contents;
}

Action random_action(const Plan& plan, Chance& chance) {
  switch (chance.from(0, 19)) {
    case 0:
      return RevealCardOn{random_square(plan, chance)};
    case 1:
      return RerollLast{};
    case 2:
      return chance.coin() ? Action(FinishAll{}) : Action(KeepUnbalanced{chance.coin()});
    case 3:
    case 4:
    case 5:
      return random_square_action(plan, chance);
    case 6:
    case 7:
      return random_piece_action(plan, chance);
    case 8:
      return random_route(plan, chance);
    case 9:
      return random_crossing(plan, chance);
    case 10:
      return random_setting(plan, chance);
    case 11:
      return random_acceptance(plan, chance);
    default:
      return random_step(plan, chance);
  }
}

Action random_reroll(const Plan& plan, Chance& chance) {
  const int which = chance.from(0, 4);
  if (which == 0 && plan.board.grid.exists()) return Reroll{random_square(plan, chance)};
  if (which == 1 && !plan.board.pieces.empty()) return Reroll{chance.one_of(plan.board.pieces).id};
  if (which == 2) return Reroll{AllRoutes{}};
  return which == 3 ? Reroll{AllUnlocked{}} : Reroll{static_cast<Half>(chance.from(0, 3))};
}

Action random_coast_action(const Plan& plan, Chance& chance) {
  const Option& option = chance.one_of(plan.info().options);
  switch (chance.from(0, 13)) {
    case 0:
    case 1:
      return MoveShore{random_place(plan, chance), random_place(plan, chance)};
    case 2:
      return chance.coin() ? Action(LayShore{}) : Action(Lock{TheCoast{}, chance.coin()});
    case 3:
      return Reroll{TheCoast{}};
    case 4:
    case 5:
      return SetOption{option.key, option.values.at(static_cast<std::size_t>(
                                       chance.from(0, std::min(5, static_cast<int>(option.values.size()) - 1))))};
    case 6:
      return FinishAll{};
    default:
      return random_table_action(plan, chance);
  }
}

Action random_table_action(const Plan& plan, Chance& chance) {
  switch (chance.from(0, 12)) {
    case 0:
    case 1:
      return random_route_edit(plan, chance);
    case 8:
      return DressTable{chance.from(0, 3) > 0};
    case 2:
      return random_lock(plan, chance);
    case 3:
    case 4:
      return random_reroll(plan, chance);
    case 5:
    case 6:
      return random_own_answer(plan, chance);
    case 7:
      return chance.coin() ? Action(UseOwnDice{chance.coin()}) : Action(MirrorBoard{{chance.coin(), chance.coin()}});
    default:
      return random_action(plan, chance);
  }
}

}  // namespace terrain::test
