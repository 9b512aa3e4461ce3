#pragma once

#include "core/plan/step.h"

namespace terrain {

/// What all prompts have. Each method completes one kind of prompt.
struct PromptBuilder {
  StepKey key;
  std::string title;
  std::optional<Square> square = std::nullopt;
  std::string_view who = kNobody;

  /// `action` is what the button says.
  template <typename Ask>
  [[nodiscard]] Prompt ask(Ask what, std::string action) && {
    return {std::move(key), std::move(what), 0, square, std::move(title), std::move(action), std::string(who)};
  }
  [[nodiscard]] Prompt roll(const RuleTables& rules, std::string_view table, std::string action) &&;
  /// A roll on the table of this id, or a card from the deck. `subject` is what it is for: "the weather". The cards
  /// that the step has drawn are out of the deck, until all have been. A card with a `place` is the one that was dealt
  /// there, whichever are turned first.
  [[nodiscard]] Prompt roll_or_draw(const Plan& plan, const std::string& id, std::string_view subject,
                                    std::optional<std::size_t> place = std::nullopt) &&;
  [[nodiscard]] Prompt choose(std::vector<Offer> offers, std::string advice,
                              Choose::Shows shows = Choose::Shows::Nothing) &&;
};

Offer offer(std::string_view id, std::string label, std::vector<Square> squares = {}, bool minor = false);
/// Makes one of the first `among` offers, picked by the seed, the proposed one. The others keep their order.
void propose_one(std::vector<Offer>& offers, std::size_t among, const Plan& plan, const StepKey& key);

/// The cards of `deal` that the answers `deal/1`, `deal/2` and so on have drawn.
std::vector<Card> cards_drawn(const Plan& plan, const StepKey& deal);
/// What a prompt asks for to draw the next card of `deal`.
RevealCard next_draw(const Plan& plan, const StepKey& deal);

/// What the log calls the answer's card. Players type only what matters of their own, so it claims to know no more.
std::string card_words(const Plan& plan, const Prompt& prompt, const Answer& answer);
/// The label of the row that the entry's roll or card gave.
const std::string& drawn_label(const Plan& plan, const LogEntry& entry);
/// Words a roll or a card by its title and its row: "The river’s depth, rolled 5: deep".
Changed describe_roll(const Plan& plan, LogEntry& entry, Changed changed = Changed::Facts);
/// Words an entry whose outcome is its note as a sentence.
Changed describe(LogEntry& entry, const std::string& note, Changed changed = Changed::Facts);
Changed describe(LogEntry& entry, std::string note, std::string outcome, Changed changed = Changed::Facts);
/// "The hill should be within 6″ of an edge."
BrokenRule broken_rule(const Plan& plan, Id id, std::string_view name, const Where& where);

}  // namespace terrain
