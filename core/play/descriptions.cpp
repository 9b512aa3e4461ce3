#include "core/play/descriptions.h"

#include <fmt/format.h>

#include "core/analysis/balance/additions.h"
#include "core/analysis/balance/cover.h"
#include "core/base/text.h"
#include "core/placement/square_placement.h"

namespace terrain {
namespace {

/// "the house" or "the ledges on a hill", for what is on the board already.
std::string known_phrase(const Board& board, Square square, const RuleTables& rules) {
  const std::string phrase = phrase_for(board, square, rules);
  return "the " + phrase.substr(phrase.starts_with("a ") || phrase.starts_with("an ") ? phrase.find(' ') + 1 : 0);
}

std::string cover_words(const Board& board, Square square) {
  std::vector<const Piece*> pieces;
  for (const Piece& piece : board.pieces) {
    if (board.home_of(piece) == square) pieces.push_back(&piece);
  }
  const std::string cover = cover_given_by(pieces);
  return (cover.empty() ? "no" : cover) + " cover";
}

ChangeText describe_move(Square from, Square to, const Board& before, const RuleTables& rules) {
  if (before.is_empty(from)) std::swap(from, to);
  const std::string moving = known_phrase(before, from, rules);
  const std::string what = before.is_empty(to) ? fmt::format("Move {} from {} to {}", moving, from.name(), to.name())
                                               : fmt::format("Swap {} at {} with {} at {}", moving, from.name(),
                                                             known_phrase(before, to, rules), to.name());
  return {what, "no extra terrain"};
}

ChangeText describe_change(const Change& change, const Board& before, const Board& after, const RuleTables& rules) {
  const std::string name = change.square.name();
  const std::string old_phrase = known_phrase(before, change.square, rules);
  const std::string new_phrase = phrase_for(after, change.square, rules);
  if (change.to.empty()) {
    return {before.is_empty(change.square) ? "Leave " + name + " empty"
                                           : fmt::format("Remove {} from {}", old_phrase, name),
            "was " + (before.goes_by_cover ? cover_words(before, change.square)
                                           : kinds_text(contents_of(before, change.square), rules))};
  }
  return {before.is_empty(change.square) ? fmt::format("Add {} at {}", new_phrase, name)
                                         : fmt::format("Replace {} at {} with {}", old_phrase, name, new_phrase),
          before.goes_by_cover ? cover_words(after, change.square) : kinds_text(change.to, rules)};
}

}  // namespace

std::string phrase_for(const Board& board, Square square, const RuleTables& rules) {
  std::string hill;
  std::vector<std::string> others;
  for (const Piece* piece : board.pieces_in(square)) {
    const std::string& phrase = rules.type(piece->type).phrase;
    if (rules.kind(piece->kind).hill) {
      hill = phrase;
    } else {
      others.push_back(phrase);
    }
  }
  for (const Piece& garden : board.pieces) {
    if (garden.house() && board.home_of(garden) == square && !others.empty())
      others.back() += " and its " + lower_case(garden.kind_name);
  }
  if (others.empty()) return hill.empty() ? "open ground" : hill;
  return listed(others, "and") + (hill.empty() ? "" : " on " + hill);
}

std::string kinds_text(const Contents& contents, const RuleTables& rules) {
  std::vector<std::string> names;
  for (const PieceChoice& choice : contents) names.push_back(rules.kind(choice.kind).name);
  return (names.empty() ? "open ground" : listed(names, "and")) + ", " + signed_number(value_of(contents, rules));
}

std::string worth_text(const TerrainKind& kind, const Board& board, const RuleTables& rules) {
  if (!board.goes_by_cover) return signed_number(kind.value);
  const auto regional =
      std::ranges::find_if(kind.types, [&](const std::string& id) { return rules.type(id).suits(board.ground); });
  return regional != kind.types.end() ? rules.type(*regional).cover : "";
}

const Piece& added_piece(const Board& before, const Board& after, std::size_t change) {
  return *after.find(Id{static_cast<std::int32_t>(before.unused_id()) + static_cast<std::int32_t>(change)});
}

std::vector<ChangeText> describe(const Suggestion& suggestion, const Board& before, const Board& after,
                                 const RuleTables& rules) {
  const std::vector<Change>& changes = suggestion.changes;

  std::vector<ChangeText> lines;
  lines.reserve(changes.size());
  for (std::size_t first = 0; suggestion.is_exchange(first); first += 2)
    lines.push_back(describe_move(changes.at(first).square, changes.at(first + 1).square, before, rules));
  for (const Change& change : std::span(changes).subspan(2 * suggestion.exchanges)) {
    if (!change.at) {
      lines.push_back(describe_change(change, before, after, rules));
      continue;
    }
    const Piece& added = added_piece(before, after, lines.size());
    lines.push_back(
        {fmt::format("Add {} in the {}", rules.type(added.type).phrase, quarter_name(added.centre, after.land)),
         kinds_text(change.to, rules)});
  }
  return lines;
}

std::string sentence_of(std::vector<std::string> clauses) {
  constexpr std::string_view kAdd = "Add ";
  for (std::size_t index = clauses.size(); index-- > 1;) {
    std::string& clause = clauses[index];
    const bool adds_too = clause.starts_with(kAdd) && clauses[index - 1].starts_with(kAdd);
    clause = adds_too ? clause.substr(kAdd.size()) : lower_case(clause.substr(0, 1)) + clause.substr(1);
  }
  return listed(clauses, "and") + ".";
}

std::string sentence_for(const std::vector<ChangeText>& changes) {
  std::string sentence;
  for (const ChangeText& change : changes) {
    const std::string clause = fmt::format("{} ({})", change.what, change.detail);
    sentence += sentence.empty() ? clause : "; " + lower_case(clause.substr(0, 1)) + clause.substr(1);
  }
  return sentence;
}

}  // namespace terrain
