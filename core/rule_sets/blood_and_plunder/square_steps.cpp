#include "core/rule_sets/blood_and_plunder/square_steps.h"

#include <fmt/format.h>
#include <algorithm>

#include "core/analysis/balance/scores.h"
#include "core/base/text.h"
#include "core/placement/square_placement.h"
#include "core/rule_sets/blood_and_plunder/entrance_steps.h"
#include "core/rule_sets/blood_and_plunder/stages.h"
#include "core/steps/deal_half.h"

namespace terrain::plunder {
namespace {

int stage_of(Half half) { return half == Half::Top ? kTopStage : kBottomStage; }

bool rolled_a_piece(const Plan& plan, const RuleTables& rules, Square square, const std::string& key) {
  const Answer* roll = plan.answer(key);
  // Where a collection has no hill left, there is none for a second piece to stand on.
  if (roll != nullptr && rules.has_collection &&
      std::ranges::none_of(plan.board.pieces_in(square),
                           [&rules](const Piece* piece) { return rules.kind(piece->kind).hill; }))
    return true;
  for (int repeat = 2; roll != nullptr; ++repeat) {
    const TerrainKind* kind = rules.find_kind(roll->result);
    if (kind == nullptr || !kind->hill) return true;
    roll = plan.answer(key + '/' + std::to_string(repeat));
  }
  return false;
}

Prompt terrain_prompt(const Plan& plan, const RuleTables& rules, Half half, Square square, std::string_view table) {
  const std::string first = square_key(table, square);
  const bool on_hill = plan.is_answered(first);
  const std::string name = square.name();
  const PromptBuilder builder{next_repeat(plan, first), stage_of(half),
                              on_hill ? name + ": on the hill" : fmt::format("{}: {} terrain", name, table), square};
  return builder.roll(rules, table,
                      on_hill ? "Roll for what is on " + name + "’s hill" : "Roll for " + name + "’s terrain");
}

std::vector<Prompt> undecided_half(const Plan& plan, const RuleTables& rules, Half half, std::size_t most) {
  std::vector<Prompt> rolls;
  for (const auto& [square, table] : tables_for_cards(plan, rules, half)) {
    if (rolled_a_piece(plan, rules, square, square_key(table, square)) || is_decided_by_hand(plan, square)) continue;
    rolls.push_back(terrain_prompt(plan, rules, half, square, table));
  }
  return with_card_prompts(std::move(rolls), plan, rules.deck, half, stage_of(half), kNobody, most);
}

/// A square has one hill at most.
bool is_second_hill(const TerrainKind& kind, const LogEntry& entry, Square square) {
  return kind.hill && entry.key != square_key(entry.table, square);
}

void place_rolled_piece(Plan& plan, const RuleTables& rules, Square square, LogEntry& entry) {
  entry.card = card_on(plan, square);
  const TerrainKind& kind = rules.kind(rules.table(entry.table).row_for(entry.roll).result);
  if (is_second_hill(kind, entry, square)) {
    entry.note = fmt::format("rolled {} again", entry.roll);
    entry.outcome = "A square has one hill at most, so this is rolled again.";
    return;
  }
  const Id id = SquarePlacer(plan.board, rules, plan.dice_seed()).add(square, {kind.id, ""}, entry.table);
  face_road(plan, rules, id);
  const Piece& piece = *plan.board.find(id);

  entry.note = fmt::format("rolled {}: {}", entry.roll, lower_case(piece.name));
  entry.outcome = kind.hill ? "A hill. Roll again for what stands on it."
                            : kind_with_example(kind, rules.type(piece.type)) + ". Any piece of that kind will do.";
}

}  // namespace

std::vector<Prompt> undecided_squares(const Plan& plan, const RuleTables& rules, std::size_t most) {
  std::vector<Prompt> top = undecided_half(plan, rules, Half::Top, most);
  if (!top.empty()) return top;
  return undecided_half(plan, rules, Half::Bottom, most);
}

void apply_square_step(Plan& plan, const RuleTables& rules, LogEntry& entry) {
  if (!entry.square || entry.card) {
    word_dealing(rules, entry);
  } else {
    place_rolled_piece(plan, rules, *entry.square, entry);
  }
}

void retract_terrain_roll(Plan& plan, const RuleTables& rules, const LogEntry& entry) {
  const TerrainKind* kind = rules.find_kind(rules.table(entry.table).row_for(entry.roll).result);
  if (!entry.square || kind == nullptr || is_second_hill(*kind, entry, *entry.square)) return;
  std::erase_if(plan.board.pieces, [&](const Piece& piece) {
    return piece.square == entry.square &&
           (kind->hill || !rules.kind(piece.kind).hill || entry.key == square_key(entry.table, *piece.square));
  });
}

}  // namespace terrain::plunder
