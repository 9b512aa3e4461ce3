#pragma once

#include <utility>
#include "core/analysis/balance/scores.h"
#include "core/steps/prompt_builder.h"

/// For rule sets that deal a card on each square of the top half, and then of the bottom.
namespace terrain {

std::vector<Square> squares_of(Half half, Grid grid);
std::optional<Card> card_on(const Plan& plan, Square square);

/// The table that the square's card calls for. Empty for a black card, and for one that is face down.
std::string_view table_for_card(const Plan& plan, const RuleTables& rules, Square square);
/// The same for each of a half's squares that has a table, in reading order.
std::vector<std::pair<Square, std::string_view>> tables_for_cards(const Plan& plan, const RuleTables& rules, Half half);

/// The square keeps its card, unseen, and needs no roll for its terrain.
void decide_by_hand(Plan& plan, Square square);
bool is_decided_by_hand(const Plan& plan, Square square);

/// The half's deal or else, after the `rolls` that are due, its face-down cards. `stage` and `who` are the prompts'.
std::vector<Prompt> with_card_prompts(std::vector<Prompt> rolls, const Plan& plan, const Deck& deck, Half half,
                                      int stage, std::string_view who, std::size_t most);
/// Words a deal or a turned card.
void word_dealing(const RuleTables& rules, LogEntry& entry);
/// Cards lie on their squares until they are found to be black or have been rolled for.
std::vector<CardOnBoard> cards_on_squares(const Plan& plan, const RuleTables& rules);

}  // namespace terrain
