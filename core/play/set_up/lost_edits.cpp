#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/base/text.h"
#include "core/play/edits/edit_records.h"
#include "core/play/set_up/kept_edits.h"
#include "core/rules/catalogue.h"
#include "core/steps/lay_markers.h"

namespace terrain {
namespace {

using Losses = std::vector<std::string>;

void add_lost_shore(const Plan& before, const Plan& after, Losses& losses) {
  const std::optional<Coast>& own = before.board.coast;
  if (!own || (after.board.coast && after.board.coast->shape == own->shape)) return;
  if (own->locked || before.by_hand.has_shaped_shore)
    losses.emplace_back(own->locked ? "the shore that you locked" : "the shore that you shaped");
}

void add_lost_routes(const Board& before, const Board& after, Losses& losses) {
  for (const Shared<RouteKind>& each : route_kinds()) {
    const std::string& kind = each->id;
    const bool is_kept = after.is_fixed(kind) && after.routes_of(kind).size() >= before.routes_of(kind).size();
    if (before.is_fixed(kind) && !is_kept)
      losses.push_back(before.is_locked(kind) ? fmt::format("the {} that you locked", kind)
                                              : fmt::format("the {} that you shaped", kind));
  }
}

void add_lost_crossings(const Plan& before, const Plan& after, Losses& losses) {
  if (!before.by_hand.has_chosen_crossings) return;
  std::map<std::string, int> left;
  for (const Crossing& crossing : after.board.crossings) ++left[crossing.kind];
  for (const Crossing& crossing : before.board.crossings) {
    const Answer* given = before.answer(crossing.key);
    if (given != nullptr && given->source == Answer::Source::Hand && --left[crossing.kind] < 0)
      losses.push_back("the " + lower_case(crossing.name));
  }
}

void add_lost_pieces(const Plan& before, const Plan& after, Losses& losses) {
  for (const Piece& piece : before.board.pieces) {
    // A piece that is dealt afresh may be given the id of one that has gone.
    const Piece* now = after.board.find(piece.id);
    const bool is_kept = now != nullptr && now->look_seed == piece.look_seed && now->kind == piece.kind &&
                         (now->square() == piece.square() || piece.is_placed()) &&
                         now->has_own_lock() == piece.has_own_lock() && (!piece.by_hand || now->by_hand);
    if (is_kept || !is_players_own(piece, before)) continue;
    const std::optional<Square> square = piece.square();
    losses.push_back(square ? fmt::format("{} at {}", in_quotes(piece.name), square->name()) : in_quotes(piece.name));
  }
}

/// A new river takes the verges that it crosses, and so may leave no place for what was rolled for one.
void add_lost_roadsides(const Plan& before, const Board& after, Losses& losses) {
  if (!after.grid.has_squares() || before.board.has_route(kRiver) || !after.has_route(kRiver)) return;
  for (const Piece& piece : before.board.pieces) {
    const std::optional<Square> square = piece.as<Loose>() != nullptr ? piece.placed_by.square() : std::nullopt;
    if (square && !is_players_own(piece, before) && after.made_by(piece.placed_by) == nullptr)
      losses.push_back(fmt::format("the roadside {} at {}", lower_case(piece.name), square->name()));
  }
}

void add_lost_markers(const Plan& before, const Plan& after, Losses& losses) {
  const auto are_lost = [&](const StepKey& key, std::size_t had, std::size_t has) {
    return had > 0 && !markers_are_unedited(before, key) && (has < had || markers_are_unedited(after, key));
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

std::string lost_edits(const Plan& before, const Plan& after) {
  Losses losses;
  add_lost_shore(before, after, losses);
  add_lost_routes(before.board, after.board, losses);
  add_lost_crossings(before, after, losses);
  add_lost_markers(before, after, losses);
  add_lost_pieces(before, after, losses);
  add_lost_roadsides(before, after.board, losses);
  add_lost_choices(before, after, losses);
  if (losses.empty()) return "";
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
  return fmt::format("The new set-up has no place for {}.", listed(named, "or"));
}

}  // namespace terrain
