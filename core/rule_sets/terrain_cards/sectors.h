#pragma once

#include "core/steps/prompt_builder.h"

/// The cards on the sectors, as the deal, the swaps and the defender's touch have left them.
namespace terrain::terrain_cards {

inline constexpr std::string_view kStream = "stream";
inline constexpr std::string_view kAttacker = "Attacker";
inline constexpr std::string_view kDefender = "Defender";
/// A card is drawn for a sector of this side.
inline constexpr Inches kSectorSide = 24;

struct Sector {
  Square square;
  /// Null while it is face down.
  const FeatureCard* card = nullptr;
  int facing = 0;
  /// Where its card was dealt.
  Square dealt_on;
  /// It tells copies of a card apart.
  std::string id;

  [[nodiscard]] bool is_open() const { return card == nullptr || card->feature == "open"; }
  [[nodiscard]] bool is_stream() const { return card != nullptr && card->feature == kStream; }
  [[nodiscard]] bool is_mill() const { return card != nullptr && card->feature == "watermill"; }
  [[nodiscard]] bool is_feature() const { return !is_open() && !is_stream(); }
  [[nodiscard]] bool is_large() const { return card != nullptr && card->size == "large"; }
  /// "large wood".
  [[nodiscard]] std::string name() const;
};

/// Two rows, and as many columns as make the sectors most nearly square.
Grid sectors_on(TableSize table);
bool is_flank(Square square, Grid grid);
/// The ids of the cards in the draw, once the defender has taken some out and put others in.
std::vector<std::string> deck_of(const Plan& plan);
/// In reading order.
std::vector<Sector> sectors_of(const Plan& plan);
/// The key of the card that was dealt on this sector.
inline StepKey card_key(Square sector) { return StepKey("card", sector); }
inline StepKey deal_key() { return StepKey("deal"); }
inline StepKey touch_key() { return StepKey("touch"); }

/// True once the cards will be moved no more.
bool are_cards_settled(const Plan& plan);

/// The swaps that clear the centre, and then the defender's touch.
SharedStep swap_cards();

}  // namespace terrain::terrain_cards
