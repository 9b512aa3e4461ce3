#include "core/play/actions.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/board/errors.h"
#include "core/board/limits.h"
#include "core/board/words.h"
#include "core/play/choices.h"
#include "core/play/descriptions.h"
#include "core/play/edit.h"
#include "core/play/mirroring.h"
#include "core/play/restart.h"
#include "core/play/route_edits.h"
#include "core/play/second_thoughts.h"
#include "core/play/steps.h"

namespace terrain {
namespace {

bool hold_the_same_kinds(const Board& a, const Board& b) {
  return score(a) == score(b) && std::ranges::all_of(a.grid.squares(), [&](Square square) {
           return std::ranges::equal(a.pieces_in(square), b.pieces_in(square), {}, &Piece::kind, &Piece::kind);
         });
}

void check_filling(const Plan& plan, Square square, const Contents& contents) {
  if (!plan.board.grid.has_squares() || !plan.board.grid.holds(square))
    throw ChoiceError("That square is not on the board.");
  if (const std::optional<std::string> fault = fault_in(contents, system_of(plan).rules()))
    throw ChoiceError(fmt::format("{}: {}", square.name(), *fault));
}

void check_loose(const Plan& plan, const PieceChoice& choice) {
  const Kind* kind = system_of(plan).rules().find_kind(choice.kind);
  if (kind == nullptr || !kind->loose || (!choice.sort.empty() && std::ranges::count(kind->sorts, choice.sort) == 0)) {
    throw ChoiceError(in_quotes(choice.sort.empty() ? choice.kind : choice.sort) +
                      " is not a loose piece of this rule set.");
  }
  if (plan.board.pieces.size() >= limits::kPieces)
    throw ChoiceError(fmt::format("The limit is {} pieces on a board.", limits::kPieces));
}

void check_name(std::string_view name) {
  if (character_count(name) > limits::kNameLength)
    throw ChoiceError(fmt::format("The limit for a name is {} characters.", limits::kNameLength));
}

bool is_loose(const Plan& plan, Id id) { return plan.board.find(id) != nullptr && !plan.board.find(id)->square; }

Plan answered_if(const Plan& plan, const std::optional<Prompt>& prompt) {
  return prompt && !is_for_players(plan, *prompt) ? answered(plan, *prompt) : plan;
}

// Steps.

Plan perform(const Plan& plan, NextStep /*action*/) { return answered_if(plan, next_prompt(plan)); }
Plan perform(const Plan& plan, TurnCardOn action) { return answered_if(plan, card_prompt(plan, action.square)); }
Plan perform(const Plan& plan, FinishAll /*action*/) { return finished(plan); }
Plan perform(const Plan& plan, Reroll /*action*/) { return rerolled(plan); }
Plan perform(const Plan& plan, const Play& action) {
  const std::optional<Prompt> prompt = open_prompt(plan, action.key);
  return prompt && is_for_players(plan, *prompt) ? plan : played(plan, action.key);
}

Plan perform(const Plan& plan, const Decide& action) {
  const std::optional<Prompt> prompt = next_prompt(plan);
  return prompt ? decided(plan, *prompt, action.offer, action.spot) : plan;
}

Plan perform(Plan plan, SetDice action) {
  plan.own_dice = action.own;
  return plan;
}

Plan perform(const Plan& plan, const Enter& action) { return entered(plan, action.key, action.answer); }
Plan perform(const Plan& plan, const Correct& action) { return corrected(plan, action.key, action.answer); }

// Keeping some of the board, and rolling the rest.

Plan perform(const Plan& plan, const RerollPart& action) {
  if (const Square* square = std::get_if<Square>(&action.part)) return rerolled_square(plan, *square);
  if (const Id* id = std::get_if<Id>(&action.part)) return rerolled_piece(plan, *id);
  if (const Half* half = std::get_if<Half>(&action.part)) return rerolled_half(plan, *half);
  return std::holds_alternative<Routes>(action.part) ? rerolled_routes(plan) : rerolled_whole(plan);
}

Plan perform(const Plan& plan, const Lock& action) {
  Edit edit(plan);
  Board& board = edit.plan.board;
  const Id* id = std::get_if<Id>(&action.what);
  const Piece* piece = id != nullptr ? plan.board.find(*id) : nullptr;
  const Route* route = id != nullptr ? plan.board.find_route(*id) : nullptr;
  std::optional<Square> square = piece != nullptr ? board.home_of(*piece) : std::nullopt;
  if (id == nullptr) square = std::get<Square>(action.what);
  std::string what;
  if (square) {
    check_filling(plan, *square, {});
    board.locked_squares.erase(*square);
    if (action.locked) board.locked_squares.insert(*square);
  } else if (piece != nullptr) {
    board.find(*id)->locked = action.locked;
    what = " the " + lower_case(piece->name);
  } else if (route != nullptr) {
    for (Route& branch : board.routes) branch.locked = branch.kind == route->kind ? action.locked : branch.locked;
    what = " the " + route->kind;
  }
  if (board == plan.board) return plan;
  // A piece that has been lying under a route steps aside once it may.
  if (!action.locked) edit.followed();
  return edit.logged("lock", square, (action.locked ? "Locked" : "Unlocked") + what);
}

Plan perform(const Plan& plan, MirrorBoard action) {
  if (next_prompt(plan)) throw ChoiceError("Finish the board before you mirror or turn it.");
  if (action.mirror == Mirror{}) return plan;
  Edit edit(plan);
  edit.plan = mirrored(plan, action.mirror);
  const std::string way = action.mirror.left_right ? "left to right" : "top to bottom";
  return edit.logged("mirror", std::nullopt,
                     action.mirror == Mirror{true, true} ? "Turned by 180°" : "Mirrored " + way);
}

// Balancing.

Plan perform(Plan plan, Keep action) {
  plan.kept = action.kept;
  return plan;
}

Plan perform(Plan plan, SetAim action) {
  const int aim = std::clamp(action.aim, 0, limits::kLargestAim);
  plan.kept = plan.kept && plan.aim == aim;
  plan.aim = aim;
  return plan;
}

Plan perform(const Plan& plan, const Accept& action) {
  const std::vector<Change>& changes = action.suggestion.changes;
  const bool is_move = action.suggestion.move && changes.size() == 2;
  Edit edit(plan);
  std::vector<Square> squares;
  for (const Change& change : changes) {
    if (change.at) {
      check_loose(plan, change.to.at(0));
      edit.loose().add(change.to.at(0), *change.at);
      continue;
    }
    check_filling(plan, change.square, change.to);
    squares.push_back(change.square);
    if (!is_move) edit.squares().fill(change.square, change.to);
  }
  if (is_move) edit.squares().exchange(squares.at(0), squares.at(1), std::nullopt);
  const std::string note =
      "Fix: " + sentence_for(describe(action.suggestion, plan.board, edit.plan.board, edit.rules()));
  return edit.followed(squares).logged("fix", std::nullopt, note);
}

// Squares.

Plan perform(const Plan& plan, const FillSquare& action) {
  check_filling(plan, action.square, action.contents);
  Edit edit(plan);
  if (contents_of(plan.board, action.square) != action.contents) edit.squares().fill(action.square, action.contents);
  const std::string note = "Set by hand: " + phrase_for(edit.plan.board, action.square, edit.rules());
  edit.followed({action.square});
  const bool is_same = edit.plan.board == plan.board && pending(edit.plan).size() == pending(plan).size();
  return is_same && system_of(plan).scores_are_final(plan) ? plan : edit.logged("fill", action.square, note);
}

Plan perform(const Plan& plan, const ExchangeSquares& action) {
  check_filling(plan, action.from, {});
  check_filling(plan, action.to, {});
  if (action.from == action.to || plan.board.is_empty(action.from)) return plan;
  Edit edit(plan);
  edit.squares().exchange(action.from, action.to, action.landing);
  const std::string note = (plan.board.is_empty(action.to) ? "Moved to " : "Swapped with ") + action.to.name();
  return edit.followed({action.from, action.to}).logged("exchange", action.from, note);
}

// Pieces.

Plan perform(const Plan& plan, MovePiece action) {
  if (plan.board.find(action.id) == nullptr) return plan;
  Edit edit(plan);
  if (is_loose(plan, action.id)) {
    edit.loose().move(action.id, action.to);
  } else {
    edit.squares().move(action.id, action.to);
  }
  return edit.adjusted(action.id, "move", "Moved");
}

Plan perform(const Plan& plan, TurnPiece action) {
  Edit edit(plan);
  Piece* piece = edit.plan.board.find(action.id);
  if (piece == nullptr) return plan;
  if (piece->square) {
    const Degrees turn = whole_degrees((piece->entrance ? piece->entrance->faces : piece->turn) + action.by);
    if (edit.rules().sort(piece->sort).building) piece->entrance = Entrance{turn, Entrance::Cause::Player};
    edit.squares().turn_to(action.id, turn);
  } else {
    edit.loose().turn(action.id, action.by);
  }
  return edit.adjusted(action.id, "turn", "Turned");
}

Plan perform(const Plan& plan, ResizePiece action) {
  if (plan.board.find(action.id) == nullptr) return plan;
  Edit edit(plan);
  if (is_loose(plan, action.id)) {
    edit.loose().resize(action.id, action.factor);
  } else {
    edit.squares().resize(action.id, action.factor);
  }
  return edit.adjusted(action.id, "resize", "Resized");
}

Plan perform(const Plan& plan, const RenamePiece& action) {
  check_name(action.name);
  Edit edit(plan);
  Piece* piece = edit.plan.board.find(action.id);
  if (piece == nullptr) return plan;
  const std::string old_name = piece->name;
  piece->name = trimmed(action.name).empty() ? edit.rules().sort(piece->sort).name : trimmed(action.name);
  if (piece->name == old_name) return plan;
  piece->chosen = piece->square.has_value();
  return edit.logged("rename", piece->square,
                     fmt::format("Renamed {} as {}", in_quotes(old_name), in_quotes(piece->name)));
}

Plan perform(const Plan& plan, SetBlocksSight action) {
  Edit edit(plan);
  Piece* piece = edit.plan.board.find(action.id);
  if (piece == nullptr || piece->blocks_sight == action.blocks) return plan;
  piece->blocks_sight = action.blocks;
  return edit.logged("sight", piece->square,
                     fmt::format("{}: {} sight", piece->name, action.blocks ? "blocks" : "does not block"));
}

Plan perform(const Plan& plan, const AddPiece& action) {
  check_loose(plan, action.choice);
  Edit edit(plan);
  const Id id = edit.loose().add(action.choice, plan.board.table.box().nearest(action.at));
  const std::string note = "Added " + edit.rules().sort(edit.plan.board.find(id)->sort).phrase;
  return edit.followed().logged("add", std::nullopt, note);
}

Plan perform(const Plan& plan, const ReplacePiece& action) {
  check_loose(plan, action.choice);
  if (!is_loose(plan, action.id) || plan.board.find(action.id)->sort == action.choice.sort) return plan;
  Edit edit(plan);
  edit.loose().replace(action.id, action.choice);
  const std::string note = fmt::format("Replaced the {} with {}", lower_case(plan.board.find(action.id)->name),
                                       edit.rules().sort(edit.plan.board.find(action.id)->sort).phrase);
  return edit.followed().logged("replace", std::nullopt, note);
}

Plan perform(const Plan& plan, SwapPieces action) {
  if (action.one == action.other || !is_loose(plan, action.one) || !is_loose(plan, action.other)) return plan;
  Edit edit(plan);
  edit.loose().swap(action.one, action.other);
  const std::string note = fmt::format("Swapped the {} with the {}", lower_case(plan.board.find(action.one)->name),
                                       lower_case(plan.board.find(action.other)->name));
  return edit.followed().logged("swap", std::nullopt, note);
}

Plan perform(const Plan& plan, RemovePiece action) {
  if (!is_loose(plan, action.id)) return plan;
  Edit edit(plan);
  std::erase_if(edit.plan.board.pieces, [action](const Piece& piece) { return piece.id == action.id; });
  edit.loose().make_way();
  return edit.followed().logged("remove", std::nullopt, "Removed the " + lower_case(plan.board.find(action.id)->name));
}

// The table and the options.

Plan perform(const Plan& plan, ResizeTable action) {
  const Table table{rounded(action.table.width), rounded(action.table.height)};
  if (table == plan.board.table) return plan;
  check_table(system_of(plan), table);
  Edit edit(plan);
  if (system_of(plan).stretch(edit.plan, table)) {
    stretch_objectives(edit.plan.board, plan.board.table);
    return edit.logged("table", std::nullopt, "Table set to " + size_text(table.width, table.height));
  }
  Setup setup = setup_of(plan);
  setup.table = table;
  return restarted(plan, setup);
}

Plan perform(Plan plan, const SetOption& action) {
  const System& system = system_of(plan);
  check_option(system, action.key, action.value);
  if (plan.option(action.key) == action.value) return plan;
  Setup setup = setup_of(plan);
  setup.options[action.key] = action.value;
  if (!std::ranges::find(system.about().options, action.key, &Option::key)->for_show) return restarted(plan, setup);
  plan.options = setup.options;
  system.furnish(plan);
  return plan;
}

Plan perform(const Plan& plan, const Customise& action) {
  if (action.custom == plan.custom) return plan;
  Setup setup = setup_of(plan);
  setup.custom = action.custom;
  if (action.custom->house_rules != plan.custom->house_rules)
    setup.aim = action.custom->system ? action.custom->system->rules().aim.value_or(kUsualAim) : kUsualAim;
  return restarted(plan, setup);
}

Plan perform(Plan plan, const SetMarkers& action) {
  if (std::max(action.zones.size(), action.objectives.size()) > limits::kMarkers)
    throw ChoiceError(fmt::format("The limit is {} zones and as many objectives.", limits::kMarkers));
  Board& board = plan.board;
  board.zones = action.zones;
  board.objectives = action.objectives;
  for (Zone& zone : board.zones) {
    check_name(zone.name);
    zone.depth = rounded(std::clamp(zone.depth, 0.5, limits::kTableSide));
  }
  for (Objective& objective : board.objectives) {
    check_name(objective.name);
    objective.at = rounded(board.table.box().nearest(objective.at));
  }
  return plan;
}

Plan perform(Plan plan, const SetTitle& action) {
  if (character_count(action.title) > limits::kNameLength)
    throw ChoiceError(fmt::format("The limit for a title is {} characters.", limits::kNameLength));
  if (character_count(trimmed(action.notes)) > limits::kNotesLength)
    throw ChoiceError(fmt::format("The limit for notes is {} characters.", limits::kNotesLength));
  plan.title = trimmed(action.title);
  plan.notes = trimmed(action.notes);
  return plan;
}

}  // namespace

Plan after(const Plan& plan, const Action& action) {
  Plan result = std::visit([&plan](const auto& each) { return perform(plan, each); }, action);
  if (result.kept && !hold_the_same_kinds(plan.board, result.board)) result.kept = false;
  return result;
}

}  // namespace terrain
