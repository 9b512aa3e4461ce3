#include "core/io/plan_file/plan_migration.h"

#include <algorithm>
#include <initializer_list>

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/placement/symmetry/mirror.h"
#include "core/plan/coast_options.h"
#include "core/play/set_up/change_settings.h"

namespace terrain {
namespace {

std::vector<LogEntry> edits_with_topics(const Plan& plan, std::initializer_list<std::string_view> topics) {
  std::vector<LogEntry> edits;
  for (const Shared<LogEntry>& entry : plan.log) {
    if (entry->type == LogEntry::Type::Edit && is_among(entry->key.text(), topics)) edits.push_back(*entry);
  }
  return edits;
}

bool names(const LogEntry& edit, const Piece& piece, const RuleTables& rules) {
  return edit.note.find(lower_case(piece.name)) != std::string::npos ||
         edit.note.find(lower_case(rules.type(piece.type).name)) != std::string::npos;
}

/// A line of those formats gives a piece's square, or else only its name. One that names no piece may be about any.
bool may_be_about(const LogEntry& edit, const Piece& piece, const Board& board, const RuleTables& rules) {
  if (edit.square) return piece.square() == edit.square;
  const auto is_named = [&](const Piece& each) { return names(edit, each, rules); };
  return !piece.square() && !piece.is_dressing() && (is_named(piece) || std::ranges::none_of(board.pieces, is_named));
}

void record_changed_pieces(Plan& plan) {
  const std::vector<LogEntry> poses = edits_with_topics(plan, {"move", "turn", "resize", "replace", "swap"});
  for (Piece& piece : plan.board.pieces) {
    const PieceType& type = plan.rules().type(piece.type);
    ByHand by_hand = piece.edits();
    if (piece.name != type.name) by_hand.name = piece.name;
    if (piece.blocks_sight != type.blocks_sight) by_hand.blocks_sight = piece.blocks_sight;
    by_hand.is_posed = std::ranges::any_of(
        poses, [&](const LogEntry& edit) { return may_be_about(edit, piece, plan.board, plan.rules()); });
    if (by_hand != piece.edits()) piece.by_hand = Shared(std::move(by_hand));
  }
}

/// Takes the first of the pieces that passes the test out of the list. It is null where there is none.
template <typename Test>
Piece* take_first(std::vector<Piece*>& pieces, const Test& passes) {
  const auto found = std::ranges::find_if(pieces, passes);
  if (found == pieces.end()) return nullptr;
  Piece* piece = *found;
  pieces.erase(found);
  return piece;
}

/// A loose piece that the seed deals and the board lacks was replaced or removed, if a line of the log accounts for it.
/// Any other is only dealt differently now.
void record_missing_pieces(Plan& plan, const Board& dealt) {
  std::vector<LogEntry> lines = edits_with_topics(plan, {"remove", "replace"});
  const bool was_mixed = !edits_with_topics(plan, {"mix"}).empty();
  std::vector<Piece*> unmatched;
  unmatched.reserve(plan.board.pieces.size());
  for (Piece& piece : plan.board.pieces) unmatched.push_back(&piece);
  std::vector<Piece> missing;
  for (const Piece& piece : dealt.pieces) {
    const auto is_it = [&piece](const Piece* own) {
      return own->placed_by == piece.placed_by && own->kind == piece.kind;
    };
    if (piece.as<Loose>() != nullptr && plan.is_answered(piece.placed_by) && take_first(unmatched, is_it) == nullptr)
      missing.push_back(piece);
  }
  for (const Piece& piece : missing) {
    const auto line = std::ranges::find_if(
        lines, [&](const LogEntry& each) { return may_be_about(each, piece, dealt, plan.rules()); });
    if (line == lines.end() && !was_mixed) continue;
    if (line != lines.end()) lines.erase(line);
    const auto replaced_it = [&piece](const Piece* own) { return own->placed_by == piece.placed_by && own->by_hand; };
    if (Piece* own = take_first(unmatched, replaced_it)) {
      own->by_hand = Shared(ByHand{piece.origin(), own->edits().name, own->edits().blocks_sight, true});
    } else {
      plan.by_hand.removed.push_back(piece.origin());
    }
  }
}

/// A house that has lost its garden has been changed too.
void record_missing_gardens(Board& board, const Board& dealt) {
  for (Piece& house : board.pieces) {
    const auto has_garden = [&house](const Board& each) {
      return std::ranges::any_of(
          each.pieces, [&](const Piece& piece) { return piece.house() && each.home_of(piece) == house.square(); });
    };
    if (house.square() && has_garden(dealt) && !has_garden(board)) house.by_hand = Shared(house.edits());
  }
}

void record_missing(Plan& plan) {
  const Board dealt = dealt_again(plan);
  record_missing_pieces(plan, dealt);
  record_missing_gardens(plan.board, dealt);
  for (const Route& route : edits_with_topics(plan, {"route"}).empty() ? std::vector<Route>() : dealt.routes) {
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

bool logs_an_edit(const Plan& plan) {
  return std::ranges::any_of(plan.log, [](const Shared<LogEntry>& entry) {
    return entry->type == LogEntry::Type::Edit && entry->key.text() != kGameEvent;
  });
}

void record_edits_of_format_2(Plan& plan) {
  if (plan.board.is_symmetric) link_twins(plan.board);
  record_changed_pieces(plan);
  plan.by_hand.has_shaped_shore = !edits_with_topics(plan, {"shore"}).empty();
  plan.by_hand.has_chosen_crossings = !edits_with_topics(plan, {"crossing"}).empty();
  try {
    if (!edits_with_topics(plan, {"remove", "replace", "move", "route", "mix"}).empty()) record_missing(plan);
  } catch (const ChoiceError&) {
    return;  // A set-up that is refused today cannot be dealt again, so nothing that was removed can come back.
  }
}

void take_whole_size(Document& document, bool may_have_grown) {
  BoardSettings& settings = document.event.settings;
  const RuleSetInfo& info = settings.rule_set->info;
  if (!may_have_grown && (settings.table || settings.rule_set->generator.empty())) return;
  const TableSize stored = settings.table.value_or(info.table_sizes.front());
  const auto has_grown = [stored](const Table& table) {
    return table.plan->whole_table && table.plan->board.land == stored;
  };
  if (const auto grown = std::ranges::find_if(document.tables, has_grown); grown != document.tables.end()) {
    settings.table = grown->plan->whole_table;
    return;
  }
  Plan blank;
  blank.rule_set = settings.rule_set;
  for (const Option& option : info.options)
    blank.options[option.key] =
        settings.options.contains(option.key) ? settings.options.at(option.key) : option.default_value;
  if (blank.options.contains(kSeaEdge) && wants_coast(blank) && edges_with_room(blank, stored).empty())
    settings.table = table_with_sea(blank, stored, edge_named(blank.option(kSeaEdge)).value_or(Edge::Bottom));
}

}  // namespace terrain
