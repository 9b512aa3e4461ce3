#include "core/io/plan_file/plan_migration.h"

#include <algorithm>
#include <initializer_list>

#include "core/base/text.h"
#include "core/placement/symmetry/mirror.h"
#include "core/play/set_up/change_settings.h"

namespace terrain {
namespace {

std::vector<LogEntry> edits_with_topics(const Plan& plan, std::initializer_list<std::string_view> topics) {
  std::vector<LogEntry> edits;
  for (const Shared<LogEntry>& entry : plan.log) {
    if (entry->type == LogEntry::Type::Edit && std::ranges::count(topics, entry->key.text()) > 0)
      edits.push_back(*entry);
  }
  return edits;
}

/// A line of those formats gives a piece's square, or else only its name. One that names no piece may be about any.
bool may_be_about(const LogEntry& edit, const Piece& piece, const Plan& plan) {
  if (edit.square) return piece.square() == edit.square;
  const auto is_named = [&](const Piece& each) {
    return edit.note.find(lower_case(each.name)) != std::string::npos ||
           edit.note.find(lower_case(plan.rules().type(each.type).name)) != std::string::npos;
  };
  return !piece.square() && !piece.is_dressing() &&
         (is_named(piece) || std::ranges::none_of(plan.board.pieces, is_named));
}

void record_changed_pieces(Plan& plan) {
  const std::vector<LogEntry> poses = edits_with_topics(plan, {"move", "turn", "resize", "replace", "swap"});
  for (Piece& piece : plan.board.pieces) {
    const PieceType& type = plan.rules().type(piece.type);
    ByHand by_hand = piece.edits();
    if (piece.name != type.name) by_hand.name = piece.name;
    if (piece.blocks_sight != type.blocks_sight) by_hand.blocks_sight = piece.blocks_sight;
    by_hand.is_posed =
        std::ranges::any_of(poses, [&](const LogEntry& edit) { return may_be_about(edit, piece, plan); });
    if (by_hand != piece.edits()) piece.by_hand = Shared(std::move(by_hand));
  }
}

/// What the seed deals and the board lacks was replaced by another piece of the same answer, or else removed.
void record_missing_pieces(Plan& plan) {
  const Board dealt = dealt_again(plan);
  std::vector<Piece*> unmatched;
  for (Piece& piece : plan.board.pieces) unmatched.push_back(&piece);
  const auto match = [&unmatched](const Origin& origin, bool needs_kind) -> Piece* {
    const auto found = std::ranges::find_if(unmatched, [&](const Piece* piece) {
      return piece->placed_by == origin.key && (piece->kind == origin.kind || (!needs_kind && piece->by_hand));
    });
    if (found == unmatched.end()) return nullptr;
    Piece* piece = *found;
    unmatched.erase(found);
    return piece;
  };
  std::vector<Origin> missing;
  for (const Piece& piece : dealt.pieces) {
    if (piece.as<Loose>() != nullptr && plan.is_answered(piece.placed_by) && match(piece.origin(), true) == nullptr)
      missing.push_back(piece.origin());
    if (const std::optional<Square> square = piece.house() ? dealt.home_of(piece) : std::nullopt) {
      for (Piece& house : plan.board.pieces) {
        const auto is_its_garden = [&house](const Piece& each) { return each.house() == house.id; };
        if (house.square() == square && std::ranges::none_of(plan.board.pieces, is_its_garden))
          house.by_hand = Shared(house.edits());
      }
    }
  }
  for (const Origin& origin : missing) {
    if (Piece* piece = match(origin, false)) {
      piece->by_hand = Shared(ByHand{origin, piece->edits().name, piece->edits().blocks_sight, true});
    } else {
      plan.by_hand.removed.push_back(origin);
    }
  }
  for (const Route& route : dealt.routes) {
    if (plan.board.routes_of(route.kind->id).size() < dealt.routes_of(route.kind->id).size())
      plan.by_hand.removed.push_back({route.placed_by, route.kind->id, 0});
  }
}

void link_twins(Board& board) {
  for (Piece& piece : board.pieces) {
    const Point opposite = reflected(piece.centre, board.land, kHalfTurn);
    const auto twin = std::ranges::find_if(board.pieces, [&](const Piece& each) {
      return each.type == piece.type && distance(each.centre, opposite) < 0.05;
    });
    if (twin != board.pieces.end() && twin->id != piece.id) piece.twin = twin->id;
  }
}

}  // namespace

void record_edits_of_format_2(Plan& plan) {
  if (plan.board.is_symmetric) link_twins(plan.board);
  record_changed_pieces(plan);
  plan.by_hand.has_shaped_shore = !edits_with_topics(plan, {"shore"}).empty();
  plan.by_hand.has_chosen_crossings = !edits_with_topics(plan, {"crossing"}).empty();
  if (!edits_with_topics(plan, {"remove", "replace", "move", "route", "mix"}).empty()) record_missing_pieces(plan);
}

}  // namespace terrain
