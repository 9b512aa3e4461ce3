#include "core/play/edits/edits.h"

#include <fmt/format.h>
#include <algorithm>
#include <array>

#include "core/base/errors.h"
#include "core/base/find.h"
#include "core/base/text.h"
#include "core/placement/by_hand/drawing.h"
#include "core/placement/by_hand/placed_pieces.h"
#include "core/placement/pieces/collection_limits.h"
#include "core/play/edits/choices_by_hand.h"
#include "core/play/edits/edit.h"
#include "core/play/stepping/stepping.h"

namespace terrain {
namespace {

struct VerbWording {
  std::string_view topic;
  std::string_view of_one;
  std::string_view of_several;
};

/// In the order of `PlacePieces::Verb`.
constexpr std::array<VerbWording, 6> kVerbWordings{{{"add", "Added {}", "Added {} pieces"},
                                                    {"move", "Moved {}", "Moved {} pieces"},
                                                    {"turn", "Turned {}", "Turned {} pieces"},
                                                    {"resize", "Resized {}", "Resized {} pieces"},
                                                    {"reshape", "Reshaped {}", "Reshaped {} pieces"},
                                                    {"arrange", "Arranged {}", "Arranged {} pieces"}}};

/// "a wood", or the name that players gave it.
std::string newcomer_words(const Piece& piece, const RuleTables& rules) {
  return piece.edits().name.value_or(rules.type(piece.type).phrase);
}

/// True for a piece whose row of the collection gives its size.
bool has_real_size(const Piece& piece, const Collection& collection) {
  const std::vector<std::string> ids = row_type_ids(collection);
  const auto row = std::ranges::find(ids, piece.part_type());
  return row != ids.end() && collection.pieces[static_cast<std::size_t>(row - ids.begin())].width > 0;
}

void check_owned(const Piece& piece, const Plan& plan) {
  const PieceType& type = plan.rules().type(piece.type);
  if (!plan.rules().has_collection || is_left(type, plan.board, plan.rules())) return;
  throw ChoiceError(type.in_collection
                        ? fmt::format("The collection has no more of {}.", in_quotes(type.name))
                        : fmt::format("{} is not in the collection that this board uses.", in_quotes(type.name)));
}

void check_placing(const Piece& piece, const Plan& plan) {
  const Piece* old = plan.board.find(piece.id);
  if (old == nullptr) check_addition(plan, {piece.kind, piece.type});
  if (old == nullptr || old->type != piece.type) {
    check_owned(piece, plan);
  } else if (rounded(old->width + old->depth) != rounded(piece.width + piece.depth) &&
             has_real_size(piece, *plan.rules().collection)) {
    throw ChoiceError(fmt::format("{} is from the collection, and keeps its real size.", in_quotes(piece.name)));
  }
  if (!plan.board.table().grown(0.01).contains(piece.centre) ||
      !plan.board.table().grown(kLargestPiece).holds(bounds(*piece.outline)))
    throw ChoiceError(fmt::format("The {} would lie off the table.", name_in_sentence(piece)));
}

/// Places the pieces, and returns the id of the last. A hill that one of them stands on becomes the players' too.
Id place_all(Edit& edit, const std::vector<Piece>& pieces) {
  Board& board = edit.plan.board;
  std::vector<Id> ids;
  for (const Piece& piece : pieces) {
    check_placing(piece, edit.plan);
    ids.push_back(edit.place(piece));
  }
  const Id last = ids.back();
  stand_on_hills(board, edit.rules());
  for (std::size_t index = 0; index < ids.size(); ++index) {
    const Piece* hill = board.find(board.find(ids[index])->hill().value_or(Id{}));
    if (hill != nullptr && !hill->is_placed()) ids.push_back(edit.place(*hill));
  }
  edit.mark_obstructed();
  edit.settle();
  // Nothing is rolled for the ground that a piece has left.
  for (const Prompt& prompt : edit.change.edited_squares.empty() ? std::vector<Prompt>() : pending(edit.plan)) {
    const Square square = prompt.key.square().value_or(Square{-1, -1});
    if (edit.change.edited_squares.contains(square) && board.is_empty(square) &&
        !is_among(prompt.key, pending(edit.change.before()), &Prompt::key))
      edit.plan.answers[prompt.key] = Answer::skipped();
  }
  return last;
}

}  // namespace

Plan perform(const Plan& plan, const PlacePieces& action) {
  const auto is_as_it_was = [&plan](const Piece& piece) {
    const Piece* old = plan.board.find(piece.id);
    return old != nullptr && old->outline == piece.outline && old->entrance == piece.entrance;
  };
  if (std::ranges::all_of(action.pieces, is_as_it_was)) return plan;
  Edit edit(plan);
  const auto as_placed = [&plan](const Piece& given) {
    Piece piece = plan.board.find(given.id) != nullptr ? *plan.board.find(given.id) : given;
    piece.pose() = given.pose();
    return piece;
  };
  const Piece piece = *edit.plan.board.find(place_all(edit, mapped(action.pieces, as_placed)));
  const VerbWording& wording = kVerbWordings.at(static_cast<std::size_t>(action.verb));
  if (action.pieces.size() > 1)
    return edit.commit(wording.topic, fmt::format(fmt::runtime(wording.of_several), action.pieces.size()));
  if (action.verb == PlacePieces::Verb::Add)
    return edit.commit(wording.topic, fmt::format(fmt::runtime(wording.of_one), newcomer_words(piece, plan.rules())),
                       piece.square());
  return edit.commit_merging(StepKey(wording.topic, static_cast<std::size_t>(piece.id)).text(),
                             fmt::format(fmt::runtime(wording.of_one), "the " + name_in_sentence(piece)),
                             piece.square());
}

Plan perform(const Plan& plan, const AddPiece& action) {
  Edit trial(plan);
  Piece piece = *trial.plan.board.find(trial.add(action));
  piece.id = Id{};
  return perform(plan, PlacePieces{PlacePieces::Verb::Add, {piece}});
}

Plan perform(const Plan& plan, const ReplacePiece& action) {
  check_choice(plan, action.choice);
  const Piece* old = plan.board.find(action.id);
  if (old == nullptr || old->type == action.choice.type) return plan;
  const Piece piece = in_place_of(*old, new_piece(plan, action.choice, old->centre), plan.rules());
  Edit edit(plan);
  place_all(edit, {piece});
  return edit.commit(
      "replace", fmt::format("Replaced the {} with {}", name_in_sentence(*old), newcomer_words(piece, plan.rules())),
      old->square());
}

Plan perform(const Plan& plan, const SetKind& action) {
  check_choice(plan, {action.kind, ""});
  const Piece* old = plan.board.find(action.id);
  if (old == nullptr || old->kind == action.kind) return plan;
  if (plan.rules().has_collection)
    throw ChoiceError(fmt::format("{} has the kind that the collection gives it.", in_quotes(old->name)));
  Piece piece = *old;
  ByHand by_hand = old->edits();
  by_hand.listed_kind.reset();
  piece.by_hand = Shared(std::move(by_hand));
  piece.kind = action.kind;
  Edit edit(plan);
  place_all(edit, {piece});
  return edit.commit("kind",
                     fmt::format("The {} counts as {}", name_in_sentence(*old), plan.rules().kind(action.kind).name),
                     old->square());
}

Plan perform(const Plan& plan, AllowOverlap action) {
  const Piece* piece = plan.board.find(action.id);
  if (piece == nullptr || piece->edits().may_overlap == action.is_allowed) return plan;
  Edit edit(plan);
  for (const Piece& each : plan.board.pieces) {
    // What lies on it is left too.
    if (each.id != action.id && (!each.crowded || area_in(*each.outline, *piece->outline) == 0)) continue;
    ByHand by_hand = each.edits();
    by_hand.may_overlap = action.is_allowed;
    edit.record(each.id, std::move(by_hand));
  }
  return edit.commit("overlap",
                     action.is_allowed ? fmt::format("Left the {} where it lies", name_in_sentence(*piece))
                                       : fmt::format("The {} may not overlap", name_in_sentence(*piece)),
                     piece->square());
}

}  // namespace terrain
