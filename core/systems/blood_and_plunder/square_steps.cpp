#include "core/systems/blood_and_plunder/square_steps.h"

#include <fmt/format.h>

#include "core/balance/scores.h"
#include "core/board/words.h"
#include "core/layout/arrange.h"
#include "core/systems/blood_and_plunder/entrance_steps.h"
#include "core/systems/blood_and_plunder/stages.h"

namespace terrain::plunder {
namespace {

std::string deal_key(Half half) { return "deal/" + std::string(name_of(half)); }
int stage_of(Half half) { return half == Half::Top ? kTopStage : kBottomStage; }

std::vector<Square> squares_of(Half half, Grid grid) {
  std::vector<Square> squares = grid.squares();
  std::erase_if(squares, [&](Square square) { return !counts_for(half, square, grid); });
  return squares;
}

/// How far a square has come.
struct SquareProgress {
  std::optional<Card> card;
  bool settled = false;
  /// The table that its card calls for, while a roll is due.
  std::string_view table;
};

bool rolled_a_piece(const Plan& plan, const Rules& rules, const std::string& key) {
  const Answer* roll = plan.answer(key);
  for (int repeat = 2; roll != nullptr; ++repeat) {
    const Kind* kind = rules.find_kind(roll->result);
    if (kind == nullptr || !kind->hill) return true;
    roll = plan.answer(key + '/' + std::to_string(repeat));
  }
  return false;
}

SquareProgress progress_in(Square square, const Plan& plan, const Rules& rules) {
  const Answer* turned = plan.answer(square_key("card", square));
  SquareProgress progress;
  progress.card = turned != nullptr ? turned->card : std::nullopt;
  progress.settled = plan.is_answered(square_key("square", square));
  if (turned == nullptr || progress.settled) return progress;
  progress.table = turned->result;
  progress.settled =
      rules.find_table(progress.table) == nullptr || rolled_a_piece(plan, rules, square_key(progress.table, square));
  return progress;
}

Prompt terrain_prompt(const Plan& plan, const Rules& rules, Half half, Square square, std::string_view table) {
  const std::string first = square_key(table, square);
  const bool on_hill = plan.is_answered(first);
  const std::string name = square.name();
  return {.key = next_repeat(plan, first),
          .ask = RollDie{std::string(table), rules.table(table).die},
          .stage = stage_of(half),
          .square = square,
          .title = on_hill ? name + ": on the hill" : fmt::format("{}: {} terrain", name, table),
          .action = on_hill ? "Roll for what is on " + name + "’s hill" : "Roll for " + name + "’s terrain"};
}

Prompt deal_prompt(Half half) {
  return {.key = deal_key(half),
          .ask = DealCards{},
          .stage = stage_of(half),
          .square = {},
          .title = fmt::format("The {} half", name_of(half)),
          .action = fmt::format("Deal the {} half", name_of(half))};
}

std::vector<Prompt> undecided_half(const Plan& plan, const Rules& rules, Half half, std::size_t most) {
  const std::vector<Square> squares = squares_of(half, plan.board.grid);
  std::vector<Prompt> prompts;
  std::vector<std::size_t> face_down;
  std::vector<Card> turned;
  for (std::size_t place = 0; place < squares.size(); ++place) {
    const SquareProgress progress = progress_in(squares[place], plan, rules);
    if (progress.card) turned.push_back(*progress.card);
    if (progress.settled) continue;
    if (progress.table.empty()) {
      face_down.push_back(place);
    } else {
      prompts.push_back(terrain_prompt(plan, rules, half, squares[place], progress.table));
    }
  }
  if (!face_down.empty() && !plan.is_answered(deal_key(half))) return {deal_prompt(half)};
  for (const std::size_t place : face_down) {
    if (prompts.size() >= most) break;
    const Square square = squares[place];
    prompts.push_back({.key = square_key("card", square),
                       .ask = TurnCard{deal_key(half), place, rules.deck.cards(), turned},
                       .stage = stage_of(half),
                       .square = square,
                       .title = square.name(),
                       .action = "Turn the card on " + square.name()});
  }
  return prompts;
}

void word_card(const Rules& rules, Card card, LogEntry& entry) {
  const CardGroup& group = *rules.deck.group_of(card);
  const bool needs_roll = rules.find_table(group.result) != nullptr;
  entry.title += ": " + lower_case(group.label);
  entry.note = card.name() + " " + (needs_roll ? group.result : lower_case(group.label));
  entry.outcome = "A " + lower_case(group.name) +
                  (needs_roll ? " card. A roll says what stands here." : " card leaves the square empty.");
}

/// A square has one hill at most.
bool is_second_hill(const Kind& kind, const LogEntry& entry, Square square) {
  return kind.hill && entry.key != square_key(entry.table, square);
}

void place_rolled_piece(Plan& plan, const Rules& rules, Square square, LogEntry& entry) {
  entry.card = progress_in(square, plan, rules).card;
  const Kind& kind = rules.kind(rules.table(entry.table).row_for(entry.roll).result);
  if (is_second_hill(kind, entry, square)) {
    entry.note = fmt::format("rolled {} again", entry.roll);
    entry.outcome = "A square has one hill at most, so this is rolled again.";
    return;
  }
  const Id id = Arranger(plan.board, rules, plan.dice_seed()).add(square, {kind.id, ""}, entry.table);
  face_road(plan, rules, id);
  const Piece& piece = *plan.board.find(id);
  const std::string& phrase = rules.sort(piece.sort).phrase;
  entry.note = fmt::format("rolled {}: {}", entry.roll, lower_case(piece.name));
  entry.outcome = kind.hill
                      ? "A hill. Roll again for what stands on it."
                      : fmt::format("{}, such as {}. Any piece of that kind will do.", capitalised(kind.name), phrase);
}

}  // namespace

std::vector<Prompt> undecided_squares(const Plan& plan, const Rules& rules, std::size_t most) {
  std::vector<Prompt> top = undecided_half(plan, rules, Half::Top, most);
  if (!top.empty()) return top;
  return undecided_half(plan, rules, Half::Bottom, most);
}

void apply_square_step(Plan& plan, const Rules& rules, LogEntry& entry) {
  if (!entry.square) {
    entry.note = entry.title + " is dealt";
    entry.outcome = "A shuffled card lies on each square. Turn them in order, or click any one.";
  } else if (entry.card) {
    word_card(rules, *entry.card, entry);
  } else {
    place_rolled_piece(plan, rules, *entry.square, entry);
  }
}

void retract_terrain_roll(Plan& plan, const Rules& rules, const LogEntry& entry) {
  const Kind* kind = rules.find_kind(rules.table(entry.table).row_for(entry.roll).result);
  if (!entry.square || kind == nullptr || is_second_hill(*kind, entry, *entry.square)) return;
  std::erase_if(plan.board.pieces, [&](const Piece& piece) {
    return piece.square == entry.square && (kind->hill || piece.kind == kind->id);
  });
}

void settle_by_hand(Plan& plan, Square square) {
  plan.answers[square_key("square", square)] = {.source = Answer::Source::Hand, .roll = 0, .card = {}, .result = ""};
}

std::vector<CardOnBoard> cards_on_board(const Plan& plan, const Rules& rules) {
  std::vector<CardOnBoard> cards;
  for (const Half half : {Half::Top, Half::Bottom}) {
    if (!plan.is_answered(deal_key(half))) continue;
    for (const Square square : squares_of(half, plan.board.grid)) {
      const SquareProgress progress = progress_in(square, plan, rules);
      if (!progress.settled && plan.board.is_empty(square)) cards.push_back({square, progress.card});
    }
  }
  return cards;
}

}  // namespace terrain::plunder
