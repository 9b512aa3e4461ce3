#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/board/grid.h"
#include "core/board/step_key.h"
#include "core/plan/chance.h"
#include "core/rules/card.h"
#include "core/rules/dice.h"

namespace terrain {

/// It is nobody's turn in particular.
inline constexpr std::string_view kNobody;

/// One item of a menu of results.
struct Choice {
  std::string id;
  std::string label;
};

struct RollDie {
  std::string table;
  Dice dice;
};

struct DealCards {};

struct RevealCard {
  /// The key of the deal, and this card's place in it.
  StepKey deal;
  std::size_t place = 0;
  std::vector<Card> deck;
  /// The cards of this deal that have been seen.
  std::vector<Card> turned;
  /// Its number matters, and not only its group in the deck.
  bool by_rank = false;
  /// Empty where the rule set has one deck.
  std::string deck_name;
};

/// A square card is turned up, and lies any of four ways. The answer is its id and its facing: `wood-large/90`.
struct RevealTile {
  StepKey deal;
  std::size_t place = 0;
  std::vector<std::string> deck;
  /// The cards that are face up.
  std::vector<std::string> turned;
};

/// The answer's roll is a bearing from 1 to 360.
struct SpinArrow {};

/// One thing that a player may do.
struct Offer {
  std::string id;
  /// "Take the 7♥: river basin".
  std::string label;
  /// The cards on the board that it concerns.
  std::vector<Square> squares;
  /// It is one of many like it, and need not be on show.
  bool minor = false;
  /// What it would mean in the game, or why it would not do.
  std::string detail;
  /// It decides the whole table, which may be seen beforehand as the seed would finish it.
  bool shows_table = false;
};

struct Choose {
  /// What a player may see before choosing. A choice that draws a card shows nothing.
  enum class Shows : std::uint8_t { Nothing, Result, Spot };

  /// The first is the one that the program proposes. With only one, the step needs no thought.
  std::vector<Offer> offers;
  Shows shows = Shows::Nothing;
  /// What the player should know, such as the rule to keep to.
  std::string advice;
};

/// One thing that the rules ask for next.
struct Prompt {
  /// The plan keeps the answer under it.
  StepKey key;
  std::variant<RollDie, DealCards, RevealCard, RevealTile, SpinArrow, Choose> ask;
  /// An index into the rule set's stages.
  int stage = 0;
  std::optional<Square> square;
  /// "man-made terrain". `title_of` puts the square before it.
  std::string title;
  /// "Roll for D3's terrain".
  std::string action;
  /// "Defender", or empty where it is nobody's turn in particular.
  std::string who;
  /// It changes no score, though other prompts of its step do.
  bool is_detail = false;

  /// The key that counts its rerolls, which for a card is its deal's.
  [[nodiscard]] const StepKey& reroll_key() const;
  [[nodiscard]] const Choose* choice() const { return std::get_if<Choose>(&ask); }
  /// True for a choice that has more than one outcome.
  [[nodiscard]] bool needs_thought() const {
    return choice() != nullptr && (choice()->offers.size() > 1 || choice()->shows == Choose::Shows::Spot);
  }
  [[nodiscard]] bool offers(std::string_view id) const;
  /// The name of the table that it rolls on or the deck that it draws from, if that has one.
  [[nodiscard]] std::string_view table() const;
  [[nodiscard]] bool reveals_card() const {
    return std::holds_alternative<RevealCard>(ask) || std::holds_alternative<RevealTile>(ask);
  }
};

struct Answer {
  /// `DrawInGame` is a draw from the seed during the game, after the board is set.
  enum class Source : std::uint8_t { Dealt, Hand, Play };

  Source source = Source::Dealt;
  /// 0 where no die was rolled.
  int roll = 0;
  std::optional<Card> card;
  /// What the roll or card meant, or what the player chose in its place.
  std::string result;
  /// Where a player put what was placed, if not at the proposed spot.
  std::optional<Point> spot;
  /// It came from the players' own dice or cards.
  bool by_own_dice = false;

  /// What a player decided in place of a roll.
  static Answer by_hand(std::string_view result);
  /// The players have made the question needless, as by filling its square themselves.
  static Answer skipped() { return by_hand(""); }

  friend bool operator==(const Answer&, const Answer&) = default;
};

/// The face of each die, as the seed rolls them.
std::vector<int> seeded_faces(Dice dice, Chance chance);
/// What the seed says, after this many rerolls.
Answer seeded_answer(const Prompt& prompt, Seed seed, int rerolls);

}  // namespace terrain
