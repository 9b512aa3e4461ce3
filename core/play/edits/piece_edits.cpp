#include "core/play/edits/edits.h"

#include <fmt/format.h>
#include <cmath>
#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/placement/pieces/collection_limits.h"
#include "core/placement/pieces/dressing.h"
#include "core/placement/pieces/waterside.h"
#include "core/play/edits/choices_by_hand.h"
#include "core/play/edits/descriptions.h"
#include "core/play/edits/edit.h"
#include "core/play/stepping/stepping.h"

namespace terrain {
namespace {

bool is_loose(const Plan& plan, Id id) { return plan.board.find(id) != nullptr && !plan.board.find(id)->square(); }

/// True for a piece whose row of the collection gives its size.
bool has_real_size(const Piece& piece, const Collection& collection) {
  const std::vector<std::string> ids = row_type_ids(collection);
  const auto row = std::ranges::find(ids, piece.part_type());
  return row != ids.end() && collection.pieces[static_cast<std::size_t>(row - ids.begin())].width > 0;
}

/// What its square holds, with `other` in the piece's place.
Contents contents_without(const Piece& piece, const Plan& plan, const std::optional<PieceChoice>& other = {}) {
  const bool gets_hill = other && plan.rules().kind(other->kind).hill;
  Contents contents;
  for (const Piece* each : plan.board.pieces_in(piece.as<InSquare>()->square)) {
    if (each->id == piece.id && other) contents.push_back(*other);
    if (each->id != piece.id && !(gets_hill && each->id == piece.hill())) contents.push_back({each->kind, each->type});
  }
  return contents;
}

/// "Added a wood", or "Replaced the hill with a wood".
std::string arrival_note(const Edit& edit, Id id, const Piece* replaced = nullptr) {
  const std::string& phrase = edit.rules().type(edit.plan.board.find(id)->type).phrase;
  return replaced != nullptr ? fmt::format("Replaced the {} with {}", name_in_sentence(*replaced), phrase)
                             : fmt::format("Added {}", phrase);
}

/// Commits the edit with a piece added to the square, as near to the place as there is room.
Plan with_piece_at(Edit& edit, Square square, const PieceChoice& choice, Point at, const Piece* replaced) {
  const Id id = edit.squares().add_at(square, choice, at);
  const Point place = edit.plan.board.find(id)->centre;
  const std::string note = arrival_note(edit, id, replaced);
  edit.record_pose(id);
  const Plan added = edit.settle({square}).commit("fill", note, square);
  // A building goes to where it lies best once its entrance is rolled, but this one has been given its place.
  const Piece* piece = added.board.find(id);
  return piece != nullptr && piece->entrance && piece->centre != place ? perform(added, MovePiece{id, at}) : added;
}

/// Commits a move, turn or resizing of one piece, unless it has changed nothing. `note` has a place for its name.
Plan with_adjustment(Edit& edit, Id id, std::string_view topic, fmt::format_string<std::string> note) {
  const Plan& before = edit.change.before();
  if (edit.settle().plan.board == before.board) return before;
  edit.record_pose(id);
  const Piece& piece = *before.board.find(id);
  return edit.commit_merging(StepKey(topic, static_cast<std::size_t>(id)).text(),
                             fmt::format(note, name_in_sentence(piece)), piece.square());
}

Plan added_to_square(const Plan& plan, const AddPiece& action) {
  const Square square = plan.board.square_at(action.at);
  Contents contents = contents_of(plan.board, square);
  const bool lifts_others = plan.rules().kind(action.choice.kind).hill && !contents.empty();
  contents.insert(lifts_others ? contents.begin() : contents.end(), action.choice);
  if (lifts_others) return perform(plan, FillSquare{square, contents});
  check_filling(plan, square, contents);
  Edit edit(plan);
  return with_piece_at(edit, square, action.choice, action.at, nullptr);
}

Plan replaced_in_square(const Plan& plan, const Piece& old, Square square, const PieceChoice& choice) {
  check_filling(plan, square, {choice});
  // An area needs the whole square to lie well, and a hill changes how the rest stand.
  if (choice.type.empty() || plan.rules().type(choice.type).is_moulded() || plan.rules().kind(old.kind).hill ||
      plan.rules().kind(choice.kind).hill)
    return perform(plan, FillSquare{square, contents_without(old, plan, choice)});
  Edit edit(plan);
  std::erase(edit.plan.board.pieces, old);
  return with_piece_at(edit, square, choice, old.centre, &old);
}

}  // namespace

Plan perform(const Plan& plan, const FillSquare& action) {
  check_filling(plan, action.square, action.contents);
  Edit edit(plan);
  if (contents_of(plan.board, action.square) != action.contents) edit.squares().fill(action.square, action.contents);
  const std::string note = "Set by hand: " + phrase_for(edit.plan.board, action.square, edit.rules());
  edit.settle({action.square});
  const bool is_same = edit.plan.board == plan.board && pending(edit.plan).size() == pending(plan).size();
  return is_same && scores_are_final(plan) ? plan : edit.commit("fill", note, action.square);
}

Plan perform(const Plan& plan, const ExchangeSquares& action) {
  check_filling(plan, action.from, {});
  check_filling(plan, action.to, {});
  if (action.from == action.to || plan.board.is_empty(action.from)) return plan;
  Edit edit(plan);
  edit.squares().exchange(action.from, action.to, action.landing);
  if (action.landing) edit.record_pose(plan.board.pieces_in(action.from).front()->id);
  const auto held_in = [&plan](Square square) {
    return phrase_for(plan.board, square, plan.rules(), Article::Definite);
  };
  const std::string note =
      plan.board.is_empty(action.to)
          ? fmt::format("Moved {} to {}", held_in(action.from), action.to.name())
          : fmt::format("Swapped {} with {} at {}", held_in(action.from), held_in(action.to), action.to.name());
  return edit.settle({action.from, action.to}).commit("exchange", note, action.from);
}

Plan perform(const Plan& plan, MovePiece action) {
  if (plan.board.find(action.id) == nullptr) return plan;
  Edit edit(plan);
  edit.move(action.id, action.to);
  return with_adjustment(edit, action.id, "move", "Moved the {}");
}

Plan perform(const Plan& plan, const MovePieces& action) {
  std::vector<const Piece*> pieces;
  Point by = action.by;
  for (const Piece& piece : plan.board.pieces) {
    const auto carries_it = [&](Id id) {
      const Piece* dock = plan.board.find(id);
      return id == piece.hill() || id == piece.house() || (dock != nullptr && lies_at(piece, *dock));
    };
    if (!is_among(piece.id, action.ids) || std::ranges::any_of(action.ids, carries_it)) continue;
    pieces.push_back(&piece);
    by = (piece.square() ? plan.board.land.box() : plan.board.table()).nearest(piece.centre + by) - piece.centre;
  }
  // Those in front go first, so that none is in the way of the next.
  std::ranges::sort(pieces, {}, [by](const Piece* piece) { return std::pair{-dot(piece->centre, by), piece->id}; });
  Plan result = plan;
  for (const Piece* piece : pieces) {
    const Point to = piece->centre + by;
    const Piece* now = result.board.find(piece->id);
    const std::optional<Square> from = now != nullptr && !now->hill() ? now->square() : std::nullopt;
    result = from && *from != plan.board.square_at(to)
                 ? perform(result, ExchangeSquares{*from, plan.board.square_at(to), to})
                 : perform(result, MovePiece{piece->id, to});
  }
  return result;
}

Plan perform(const Plan& plan, DuplicatePiece action) {
  const Board& board = plan.board;
  const Piece* piece = board.find(action.id);
  if (piece == nullptr) return plan;
  const PieceChoice choice{piece->kind, piece->type};
  if (const PieceType& type = plan.rules().type(piece->type); type.in_collection && !is_left(type, board, plan.rules()))
    throw ChoiceError("The collection has no more of " + in_quotes(type.name) + ".");
  if (!piece->square()) {
    check_addition(plan, choice);
    Edit edit(plan);
    edit.loose().duplicate(action.id);
    Piece& copy = edit.plan.board.pieces.back();
    copy.twin.reset();
    edit.record(copy.id, {Origin{}, piece->edits().name, piece->edits().blocks_sight, true, piece->edits().height});
    return edit.settle().commit("add", arrival_note(edit, action.id));
  }
  const std::vector<Square> free = free_squares(board, piece->centre);
  if (free.empty()) throw ChoiceError("There is no empty square for a copy.");
  Plan copied = perform(plan, FillSquare{free.front(), {choice}});
  const std::optional<Inches> height = piece->edits().height;
  if (!height || copied.board.is_empty(free.front())) return copied;
  const Id copy = copied.board.pieces_in(free.front()).front()->id;
  return perform(perform(copied, SetHeight{copy, *height}), SetBlocksSight{copy, piece->blocks_sight});
}

Plan perform(const Plan& plan, RotatePiece action) {
  Edit edit(plan);
  Piece* piece = edit.plan.board.find(action.id);
  if (piece == nullptr) return plan;
  if (piece->square()) {
    const Degrees turn = whole_degrees(piece->faces() + action.by);
    if (edit.rules().type(piece->type).building) piece->entrance = Entrance{turn, Entrance::Cause::Player};
    edit.squares().turn_to(action.id, turn);
  } else {
    edit.loose().turn(action.id, action.by);
  }
  return with_adjustment(edit, action.id, "turn", "Turned the {}");
}

Plan perform(const Plan& plan, ResizePiece action) {
  const Piece* piece = plan.board.find(action.id);
  if (piece == nullptr) return plan;
  if (has_real_size(*piece, *plan.rules().collection))
    throw ChoiceError(fmt::format("{} is from the collection, and keeps its real size.", in_quotes(piece->name)));
  Edit edit(plan);
  if (is_loose(plan, action.id)) {
    edit.loose().resize(action.id, action.factor);
  } else {
    edit.squares().resize(action.id, action.factor);
  }
  return with_adjustment(edit, action.id, "resize", "Resized the {}");
}

Plan perform(const Plan& plan, const RenamePiece& action) {
  check_name(action.name);
  const Piece* piece = plan.board.find(action.id);
  if (piece == nullptr) return plan;
  const std::string& usual = plan.rules().type(piece->type).name;
  const std::string name(trimmed(action.name).empty() ? usual : trimmed(action.name));
  if (name == piece->name) return plan;
  Edit edit(plan);
  ByHand by_hand = piece->edits();
  by_hand.name = name != usual ? std::optional(name) : std::nullopt;
  edit.record(action.id, std::move(by_hand));
  if (InSquare* place = edit.plan.board.find(action.id)->as<InSquare>()) place->type_was_chosen = true;
  return edit.commit("rename", fmt::format("Renamed {} as {}", in_quotes(piece->name), in_quotes(name)),
                     piece->square());
}

Plan perform(const Plan& plan, SetBlocksSight action) {
  const Piece* piece = plan.board.find(action.id);
  if (piece == nullptr || piece->blocks_sight == action.blocks) return plan;
  Edit edit(plan);
  ByHand by_hand = piece->edits();
  by_hand.blocks_sight = action.blocks;
  if (action.blocks && piece->traits.height <= kEyeHeight) by_hand.height.reset();
  edit.record(action.id, std::move(by_hand));
  return edit.commit("sight",
                     action.blocks ? fmt::format("{}: blocks sight", piece->name)
                                   : fmt::format("{}: does not block sight", piece->name),
                     piece->square());
}

Plan perform(const Plan& plan, SetHeight action) {
  const Inches height = rounded(action.height);
  if (std::isnan(height) || height < 0 || height > kLargestPiece)
    throw ChoiceError(fmt::format("A height is from 0 to the limit of {}.", plan.board.unit.exact_text(kLargestPiece)));
  const Piece* piece = plan.board.find(action.id);
  if (piece == nullptr || piece->traits.height == height) return plan;
  Edit edit(plan);
  ByHand by_hand = piece->edits();
  by_hand.height = height;
  by_hand.blocks_sight.reset();
  edit.record(action.id, std::move(by_hand));
  if (InSquare* place = edit.plan.board.find(action.id)->as<InSquare>()) place->type_was_chosen = true;
  return edit.commit_merging(StepKey("height", static_cast<std::size_t>(action.id)).text(),
                             fmt::format("Changed the height of the {}", name_in_sentence(*piece)), piece->square());
}

Plan perform(const Plan& plan, const AddPiece& action) {
  if (const TerrainKind* kind = plan.rules().find_kind(action.choice.kind); kind != nullptr && !kind->loose)
    return added_to_square(plan, action);
  check_addition(plan, action.choice);
  Edit edit(plan);
  const Id id = edit.loose().add(action.choice, plan.board.table().nearest(action.at));
  edit.record_pose(id);
  return edit.settle().commit("add", arrival_note(edit, id));
}

Plan perform(const Plan& plan, const ReplacePiece& action) {
  const Piece* old = plan.board.find(action.id);
  if (old != nullptr && old->square())
    return replaced_in_square(plan, *old, old->as<InSquare>()->square, action.choice);
  check_loose(plan, action.choice);
  if (old == nullptr || old->type == action.choice.type) return plan;
  Edit edit(plan);
  edit.loose().replace(action.id, action.choice);
  edit.plan.board.find(action.id)->twin = old->twin;
  edit.record(action.id, {old->origin(), {}, {}, true});
  edit.record_pose(action.id);
  return edit.settle().commit("replace", arrival_note(edit, action.id, old));
}

Plan perform(const Plan& plan, SwapPieces action) {
  if (action.one == action.other || !is_loose(plan, action.one) || !is_loose(plan, action.other)) return plan;
  Edit edit(plan);
  edit.loose().exchange(action.one, action.other);
  for (const Id id : {action.one, action.other}) edit.record_pose(id);
  const std::string note = fmt::format("Swapped the {} with the {}", name_in_sentence(*plan.board.find(action.one)),
                                       name_in_sentence(*plan.board.find(action.other)));
  return edit.settle().commit("swap", note);
}

Plan perform(const Plan& plan, RemovePiece action) {
  const Piece* removed = plan.board.find(action.id);
  if (removed == nullptr) return plan;
  if (const std::optional<Square> square = removed->square())
    return perform(plan, FillSquare{*square, contents_without(*removed, plan)});
  Edit edit(plan);
  edit.remove(action.id);
  return edit.settle().commit("remove", fmt::format("Removed the {}", name_in_sentence(*removed)));
}

Plan perform(const Plan& plan, DressTable action) {
  Edit edit(plan);
  if (!action.dressed) {
    undress(edit.plan.board);
    return is_dressed(plan.board) ? edit.commit("undress", "Took the dressing off") : plan;
  }
  if (next_prompt(plan)) throw ChoiceError("Finish the board before you dress it.");
  const StepKey key(kDressing);
  if (is_dressed(plan.board)) ++edit.plan.rerolls[key];
  dress(edit.plan.board, edit.rules(), edit.plan.chance(key, "place"));
  if (!is_dressed(edit.plan.board))
    throw ChoiceError(edit.rules().has_collection
                          ? "The collection has too little scatter left to dress both halves alike."
                          : "There is no room to dress this table.");
  return edit.commit_merging(kDressing, "Dressed the table");
}

}  // namespace terrain
