#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "core/base/text.h"
#include "core/play/change_settings.h"
#include "core/play/kept_edits.h"
#include "core/play/status.h"
#include "core/rules/rules_toml.h"
#include "core/steps/lay_markers.h"

namespace terrain {
namespace {

constexpr std::string_view kLostEditsKey = "lost-edits";

using Losses = std::vector<std::string>;

std::ptrdiff_t edits_logged(const Plan& plan, std::string_view topic) {
  return std::ranges::count_if(plan.log, [topic](const Shared<LogEntry>& entry) {
    return entry->type == LogEntry::Type::Edit && entry->key.text() == topic;
  });
}

void add_lost_shore(const Plan& before, const Plan& after, Losses& losses) {
  const std::optional<Coast>& own = before.board.coast;
  if (!own || (after.board.coast && after.board.coast->shape == own->shape)) return;
  if (own->locked || edits_logged(before, "shore") > 0)
    losses.push_back(fmt::format("the shore that you {}", own->locked ? "locked" : "shaped"));
}

void add_lost_routes(const Board& before, const Board& after, Losses& losses) {
  for (const Shared<RouteKind>& each : route_kinds()) {
    const std::string& kind = each->id;
    const bool is_kept = after.is_fixed(kind) && after.routes_of(kind).size() >= before.routes_of(kind).size();
    if (before.is_fixed(kind) && !is_kept)
      losses.push_back(fmt::format("the {} that you {}", kind, before.is_locked(kind) ? "locked" : "shaped"));
  }
}

void add_lost_crossings(const Plan& before, const Plan& after, Losses& losses) {
  if (edits_logged(before, "crossing") == 0) return;
  std::map<std::string, int> left;
  for (const Crossing& crossing : after.board.crossings) ++left[crossing.kind];
  for (const Crossing& crossing : before.board.crossings) {
    const Answer* given = before.answer(crossing.key);
    if (given != nullptr && given->source == Answer::Source::Hand && --left[crossing.kind] < 0)
      losses.push_back("the " + lower_case(crossing.name));
  }
}

bool is_edited_square(const Plan& plan, Square square) {
  // The bottom half of a symmetric board counts as decided by hand whether or not it was.
  const bool is_copy = plan.board.is_symmetric && counts_for(Half::Bottom, square, plan.board.grid);
  return (is_decided_by_hand(plan, square) && !is_copy) ||
         std::ranges::any_of(plan.log, [square](const Shared<LogEntry>& entry) {
           return entry->type == LogEntry::Type::Edit && entry->square == square;
         });
}

/// True where `now` is the same piece on a later board. A piece keeps its look for as long as it is on the table.
bool is_same_later(const Piece& piece, const Plan& before, const Piece& now) {
  const bool is_renamed = piece.name != before.rules().type(piece.type).name;
  return now.look_seed == piece.look_seed && now.kind == piece.kind && now.square() == piece.square() &&
         now.has_own_lock() == piece.has_own_lock() && now.is_dressing() == piece.is_dressing() &&
         (!is_renamed || now.name == piece.name);
}

void add_lost_pieces(const Plan& before, const Plan& after, Losses& losses) {
  std::vector<Piece> left = after.board.pieces;
  std::optional<std::set<Id>> changed;
  const auto is_own = [&](const Piece& piece) {
    if (before.board.is_locked(piece)) return true;
    if (const std::optional<Square> square = before.board.home_of(piece)) return is_edited_square(before, *square);
    if (piece.placed_by.empty() || piece.is_dressing()) return !piece.is_dressing();
    if (!changed) changed = has_edits(before) ? changed_loose_pieces(before) : std::set<Id>();
    return changed->contains(piece.id);
  };
  for (const Piece& piece : before.board.pieces) {
    const auto kept = std::ranges::find_if(left, [&](const Piece& now) { return is_same_later(piece, before, now); });
    if (kept != left.end()) {
      left.erase(kept);
    } else if (is_own(piece)) {
      const std::optional<Square> square = piece.square();
      losses.push_back(in_quotes(piece.name) + (square ? " at " + square->name() : ""));
    }
  }
}

void add_lost_markers(const Plan& before, const Plan& after, Losses& losses) {
  const auto are_lost = [&](const StepKey& key, std::size_t had, std::size_t has) {
    return had > 0 && !lie_as_laid(before, key) && (has < had || lie_as_laid(after, key));
  };
  if (are_lost(zones_key(), before.board.zones.size(), after.board.zones.size()))
    losses.emplace_back("the zones that you marked");
  if (are_lost(objectives_key(), before.board.objectives.size(), after.board.objectives.size()))
    losses.emplace_back("the objectives that you placed");
}

void add_lost_choices(const Plan& before, const Plan& after, Losses& losses) {
  for (const Shared<LogEntry>& entry : before.log) {
    const Answer* given = before.answer(entry->key);
    if (entry->type != LogEntry::Type::Edit && given != nullptr && given->source == Answer::Source::Hand &&
        !entry->who.empty() && entry->roll == 0 && after.result(entry->key) != given->result)
      losses.push_back("the choice " + in_quotes(entry->note));
  }
}

}  // namespace

void log_lost_edits(const Plan& before, Plan& after) {
  Losses losses;
  add_lost_shore(before, after, losses);
  add_lost_routes(before.board, after.board, losses);
  add_lost_crossings(before, after, losses);
  add_lost_markers(before, after, losses);
  add_lost_pieces(before, after, losses);
  add_lost_choices(before, after, losses);
  if (losses.empty()) return;
  // What has the same name is named once, with its number.
  Losses named;
  for (auto loss = losses.begin(); loss != losses.end(); ++loss) {
    const std::ptrdiff_t count = std::ranges::count(losses, *loss);
    if (std::find(losses.begin(), loss, *loss) == loss)
      named.push_back(count > 1 ? fmt::format("{} ({} of them)", *loss, count) : *loss);
  }
  // A note of any length could not be saved.
  constexpr std::size_t kMostNamed = 20;
  if (const std::size_t count = named.size(); count > kMostNamed) {
    named.resize(kMostNamed - 1);
    named.push_back(fmt::format("{} more", count - named.size()));
  }
  LogEntry entry;
  entry.key = StepKey(kLostEditsKey);
  entry.note = "The new set-up has no place for " + listed(named, "or");
  after.record(std::move(entry));
}

std::string lost_edits(const Plan& before, const Plan& after) {
  const bool has_new_line = edits_logged(after, kLostEditsKey) > edits_logged(before, kLostEditsKey);
  return has_new_line && after.log.back()->key.text() == kLostEditsKey ? after.log.back()->note + "." : "";
}

}  // namespace terrain
