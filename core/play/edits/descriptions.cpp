#include "core/play/edits/descriptions.h"

#include <fmt/format.h>

#include "core/analysis/balance/additions.h"
#include "core/base/text.h"
#include "core/placement/pieces/square_placement.h"

namespace terrain {
namespace {

std::string definite_phrase(const Piece& piece) { return "the " + name_in_sentence(piece); }

/// "hard cover, +3".
std::string kinds_text(const Contents& contents, const RuleTables& rules) {
  const std::vector<std::string> names =
      mapped(contents, [&](const PieceChoice& each) { return rules.kind(each.kind).name; });
  return listed(names, "and") + ", " + signed_number(value_of(contents, rules));
}

/// "up and right by 3″".
std::string step_words(Point by, const Unit& unit) {
  constexpr std::array kWays{"up",   "up and right",  "right", "down and right",
                             "down", "down and left", "left",  "up and left"};
  return fmt::format("{} by {:.0f}{}", kWays.at(static_cast<std::size_t>(std::lround(bearing(by) / 45)) % kWays.size()),
                     std::max(1.0, length(by) * unit.per_inch), unit.sign);
}

/// Words each action that advice is made of.
struct ActionWords {
  const Board& before;
  const Board& after;
  const RuleTables& rules;

  ChangeText operator()(const FillSquare& fill) const {
    const std::string place = fill.square.name();
    if (fill.contents.empty())
      return {fmt::format("Remove {} from {}", held_in(fill.square), place), "was " + worth_in(before, fill.square),
              ""};
    const std::string coming = phrase_for(after, fill.square, rules);
    if (before.is_empty(fill.square)) return addition(coming + " at " + place, worth_in(after, fill.square));
    return {fmt::format("Replace {} at {} with {}", held_in(fill.square), place, coming), worth_in(after, fill.square),
            ""};
  }
  ChangeText operator()(const ExchangeSquares& exchange) const {
    const std::string from = exchange.from.name();
    const std::string to = exchange.to.name();
    return move(before.is_empty(exchange.to) ? fmt::format("Move {} from {} to {}", held_in(exchange.from), from, to)
                                             : fmt::format("Swap {} at {} with {} at {}", held_in(exchange.from), from,
                                                           held_in(exchange.to), to));
  }
  ChangeText operator()(const AddPiece& add) const {
    return addition(rules.type(add.choice.type).phrase + " " + place_words(add.at, before),
                    kinds_text({add.choice}, rules));
  }
  ChangeText operator()(const MovePiece& action) const {
    const Piece& piece = *before.find(action.id);
    if (action.to == piece.centre && !piece.is_placed())
      return move(fmt::format("Fit {} to the room that there is", named(piece.id)));
    const Piece* moved = after.find(piece.id);
    const Point by = (moved != nullptr && moved->centre != piece.centre ? moved->centre : action.to) - piece.centre;
    if (!piece.square() && !piece.is_placed() &&
        quarter_at(action.to, before.land) != quarter_at(piece.centre, before.land))
      return move(fmt::format("Move {} to the {}", named(piece.id), quarter_name(action.to, before.land)));
    return move(fmt::format("Slide {} {}", named(piece.id), step_words(by, before.unit)));
  }
  ChangeText operator()(const ShiftRoute& shift) const {
    return move(fmt::format("Shift the {} {}", shift.kind, step_words(shift.by, before.unit)));
  }
  ChangeText operator()(const RelayRoute& relay) const {
    return move(fmt::format("Lay the {} another way", relay.kind));
  }
  ChangeText operator()(MoveObjectives /*action*/) const {
    const std::vector<Objective> moved =
        filtered(after.objectives, [this](const Objective& each) { return !is_among(each, before.objectives); });
    return move(moved.size() == 1 ? fmt::format("Move {}", moved.front().name) : "Move the objectives");
  }
  ChangeText operator()(const SwapPieces& swap) const {
    return move(fmt::format("Swap {} with {}", named(swap.one), named(swap.other)));
  }
  ChangeText operator()(const ResizePiece& resize) const {
    return {
        resize.factor > 1 ? fmt::format("Enlarge {}", named(resize.id)) : fmt::format("Shrink {}", named(resize.id)),
        "", ""};
  }
  ChangeText operator()(const RemovePiece& remove) const {
    return {fmt::format("Remove {}", named(remove.id)), "", ""};
  }
  ChangeText operator()(const AddCrossing& add) const {
    const Crossing* laid = before.grid.exists() ? find_in(after.crossings, add.key, &Crossing::key) : nullptr;
    const std::optional<Square> square =
        laid != nullptr && !add.key.square() ? after.square_at(laid->centre) : add.key.square();
    return addition(square ? fmt::format("a crossing at {}", square->name()) : "a crossing", "no change to the scores");
  }
  ChangeText operator()(const AddRoute& add) const {
    return {fmt::format("Add a {} that crosses it", add.kind), "", ""};
  }
  template <typename Other>
  ChangeText operator()(const Other& /*action*/) const {
    throw std::logic_error("Advice has no words for this action");
  }

  static ChangeText addition(const std::string& added, const std::string& detail) {
    return {fmt::format("Add {}", added), detail, added};
  }
  static ChangeText move(const std::string& what) { return {what, "no extra terrain", ""}; }

  [[nodiscard]] std::string held_in(Square square) const {
    return phrase_for(before, square, rules, Article::Definite);
  }
  [[nodiscard]] std::string named(Id id) const {
    return definite_phrase(*before.find(id)) + " " + place_words(before.find(id)->centre, before);
  }
  [[nodiscard]] std::string worth_in(const Board& board, Square square) const {
    if (!board.goes_by_cover) return kinds_text(contents_of(board, square), rules);
    std::vector<const Piece*> pieces;
    for (const Piece& piece : board.pieces) {
      if (board.home_of(piece) == square) pieces.push_back(&piece);
    }
    const std::string cover = cover_given_by(pieces);
    return cover.empty() ? "no cover" : fmt::format("{} cover", cover);
  }
};

}  // namespace

std::string phrase_for(const Board& board, Square square, const RuleTables& rules, Article article) {
  std::string hill;
  std::vector<std::string> others;
  for (const Piece* piece : board.pieces_in(square))
    (rules.kind(piece->kind).hill ? hill : others.emplace_back()) =
        article == Article::Definite ? definite_phrase(*piece)
                                     : piece->edits().name.value_or(rules.type(piece->type).phrase);
  for (const Piece& garden : board.pieces) {
    if (garden.house() && board.home_of(garden) == square && !others.empty())
      others.back() = fmt::format("{} and its {}", others.back(), lower_case(garden.kind_name));
  }
  if (others.empty()) return hill.empty() ? "open ground" : hill;
  return hill.empty() ? listed(others, "and") : fmt::format("{} on {}", listed(others, "and"), hill);
}

std::string worth_text(const TerrainKind& kind, const Board& board, const RuleTables& rules) {
  if (!board.goes_by_cover) return signed_number(kind.value);
  const auto regional =
      std::ranges::find_if(kind.types, [&](const std::string& id) { return rules.type(id).suits(board.ground); });
  return regional != kind.types.end() ? rules.type(*regional).cover : "";
}

std::string cover_given_by(std::span<const Piece* const> pieces) {
  std::string text;
  for (const auto& [counted, word] : {std::pair{Counted::HardCover, "hard"}, {Counted::SoftCover, "soft"}}) {
    int count = 0;
    for (const Piece* piece : pieces) count += worth_of(*piece, counted);
    if (count > 0) text += (text.empty() ? "" : ", ") + (count > 1 ? fmt::format("{} {}", count, word) : word);
  }
  return text;
}

std::vector<ChangeText> describe(const Action& action, const Board& before, const Board& after,
                                 const RuleTables& rules) {
  const ActionWords words{before, after, rules};
  const AcceptSuggestion* accept = std::get_if<AcceptSuggestion>(&action);
  if (accept == nullptr) return {std::visit(words, action)};
  std::vector<BoardEdit> edits = accept->suggestion.edits;
  // Objectives make way for the other changes.
  if (after.objectives != before.objectives && !is_among(BoardEdit(MoveObjectives{}), edits))
    edits.emplace_back(MoveObjectives{});
  return mapped(edits, [&words](const BoardEdit& edit) { return std::visit(words, edit); });
}

std::string instructions_text(const std::vector<ChangeText>& changes) {
  std::string text;
  std::vector<std::string> added;
  for (const ChangeText& change : changes) {
    if (change.added.empty()) {
      text += change.what + ". ";
    } else {
      added.push_back(change.added);
    }
  }
  return added.empty() ? std::string(trimmed(text)) : text + fmt::format("Add {}.", listed(added, "and"));
}

std::string detailed_text(const std::vector<ChangeText>& changes) {
  std::string text;
  for (const ChangeText& change : changes) {
    const std::string item = fmt::format("{} ({})", change.what, change.detail);
    text += text.empty() ? item : "; " + lower_case(item.substr(0, 1)) + item.substr(1);
  }
  return text;
}

}  // namespace terrain
