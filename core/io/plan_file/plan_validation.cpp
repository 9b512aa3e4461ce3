#include "core/io/plan_file/plan_validation.h"

#include <fmt/format.h>
#include <algorithm>
#include <map>
#include <ranges>
#include <set>
#include "core/base/text.h"
#include "core/play/stepping/stepping.h"

namespace terrain {
namespace {

using Found = std::optional<Contradiction>;

/// More than any rounding, and less than any real move.
constexpr Inches kSlack = 0.5;

Found among_pieces(const Plan& plan) {
  const Board& board = plan.board;
  std::map<std::string_view, int> used;
  for (std::size_t index = 0; index < board.pieces.size(); ++index) {
    const Piece& piece = board.pieces[index];
    const auto at = [index](std::string_view member) { return fmt::format("pieces[{}].{}", index, member); };
    if (const std::optional<Square> square = piece.square();
        square && !piece.crowded && !board.box_of(*square).touches(bounds(*piece.outline)))
      return Contradiction{at("square"), fmt::format("the piece does not lie in {}.", square->name())};
    used[piece.part_type()] += piece.part_count();
    if (const std::optional<int> owned = plan.rules().type(piece.part_type()).in_collection;
        owned && used[piece.part_type()] > *owned)
      return Contradiction{at("sort"), fmt::format("the collection has only {} of these.", *owned)};
  }
  return std::nullopt;
}

Found among_routes(const Plan& plan) {
  const Board& board = plan.board;
  for (std::size_t index = 0; index < board.routes.size(); ++index) {
    const Route& route = board.routes[index];
    if (!route.bends.empty() && std::max(distance(route.bends.front(), route.points->front()),
                                         distance(route.bends.back(), route.points->back())) > kSlack)
      return Contradiction{fmt::format("routes[{}].bends", index),
                           "they do not start and end where the route's points do."};
  }
  std::set<StepKey> keys;
  for (const Crossing& crossing : board.crossings) {
    const auto is_crossed = [&crossing](const Route& route) {
      return route.is_water() &&
             distance(nearest_on_line(*route.points, crossing.centre), crossing.centre) <= route.width;
    };
    const std::string place = fmt::format("crossings[{}]", keys.size());
    if (!keys.insert(crossing.key).second) return Contradiction{place + ".key", "another crossing has this key."};
    if (std::ranges::none_of(board.routes, is_crossed))
      return Contradiction{place, "there is no river or stream here for it to cross."};
  }
  return std::nullopt;
}

Found among_facts(const Plan& plan) {
  const RuleSet& rule_set = *plan.rule_set;
  for (const Fact& fact : rule_set.info.facts) {
    const std::string_view value = plan.fact(fact.key);
    if (value.empty()) continue;
    const std::string place = "facts." + fact.key;
    if (std::ranges::count(rule_set.info.routes, fact.key) == 0 || rule_set.rules.find_table(fact.key) == nullptr)
      continue;
    const bool is_laid = !plan.board.routes_of(fact.key).empty();
    // A collection may have none of a route to lay, and the rolls for its course may be still to come.
    if (value == kNone ? is_laid : !is_laid && !rule_set.rules.has_collection && !next_prompt(plan))
      return Contradiction{
          place, fmt::format("it says {}, but the board has {} {}.", in_quotes(value), is_laid ? "a" : "no", fact.key)};
  }
  return std::nullopt;
}

/// An answer that stands is the one that the log last gives for its key.
Found among_answers(const Plan& plan) {
  const RuleTables& rules = plan.rules();
  std::set<StepKey> seen;
  for (std::size_t index = plan.log.size(); index-- > 0;) {
    const LogEntry& entry = *plan.log[index];
    const Answer* answer = plan.answer(entry.key);
    if (entry.type == LogEntry::Type::Edit || answer == nullptr || answer->source == Answer::Source::Hand ||
        !seen.insert(entry.key).second)
      continue;
    const auto differs = [&](std::string_view member) {
      return Contradiction{fmt::format("log[{}].{}", index, member),
                           fmt::format("it does not agree with the answer for {}.", in_quotes(entry.key.text()))};
    };
    if (entry.type == LogEntry::Type::Card && answer->card != entry.card) return differs("card");

    if (entry.type == LogEntry::Type::Roll &&
        (answer->roll != entry.roll || answer->result != rules.table(entry.table).row_for(entry.roll).result))
      return differs("roll");
  }
  for (const auto& [key, answer] : plan.answers) {
    const std::optional<Card> card = answer.card;
    if (!card) continue;
    const auto holds_it = [card = *card](const Deck& deck) { return deck.group_of(card) != nullptr; };
    if (std::ranges::none_of(std::views::values(rules.decks), holds_it))
      return Contradiction{"answers",
                           fmt::format("the card {} for {} is not in the deck.", card->code(), in_quotes(key.text()))};
  }
  return std::nullopt;
}

}  // namespace

bool outline_fits(const Pose& pose) {
  const Box box = bounds(*pose.outline);
  const Inches longest = std::max(box.width(), box.height());
  return box.grown(kSlack).contains(pose.centre) && longest <= (1.2 * length({pose.width, pose.depth})) + kSlack &&
         longest >= (0.5 * std::max(pose.width, pose.depth)) - kSlack;
}

std::optional<Contradiction> contradiction_in(const Plan& plan) {
  for (Found (*const search)(const Plan&) : {among_pieces, among_facts, among_routes, among_answers}) {
    if (Found found = search(plan)) return found;
  }
  return std::nullopt;
}

}  // namespace terrain
