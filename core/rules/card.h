#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace terrain {

enum class Suit : std::uint8_t { Spades, Hearts, Diamonds, Clubs };

struct Card {
  /// Ace is 1 and king 13. A joker is 0, and its suit gives only its colour.
  int rank = 1;
  Suit suit = Suit::Spades;

  [[nodiscard]] bool is_red() const { return suit == Suit::Hearts || suit == Suit::Diamonds; }
  [[nodiscard]] bool is_joker() const { return rank == 0; }
  /// "Q".
  [[nodiscard]] std::string rank_name() const;
  /// "Q♦", for people.
  [[nodiscard]] std::string name() const;
  /// "QD", for files.
  [[nodiscard]] std::string code() const;

  friend bool operator==(Card, Card) = default;
};

std::optional<Card> parse_card(std::string_view code);
/// Reads a card as people write one: "QD", "Q♦", "10 h" or "the queen of diamonds". A joker is not one.
std::optional<Card> card_called(std::string_view words);
/// The cards that words such as "QD", "hearts", "2-5", "red faces", "aces" or "7 to 10 of clubs" stand for, in the
/// order of the pack. There are none for other words.
std::vector<Card> cards_called(std::string_view words);

}  // namespace terrain
