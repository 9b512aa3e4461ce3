#pragma once

#include "core/analysis/sides/sides.h"

namespace terrain {

/// Guesses how the sides would compare if pieces lay elsewhere, in a thousandth of the time that it takes to measure
/// that. It only decides which changes are worth a trial.
class Forecast {
 public:
  /// What some pieces add to each side's figures.
  struct Share {
    BySide<double> cover{};
    BySide<double> hiding{};
    BySide<double> ground{};
    BySide<double> buildings{};
    BySide<double> strong_points{};
    BySide<double> overlooked{};
    BySide<double> terrain{};

    void add(const Share& other, double times);
  };

  /// All three must outlive it.
  Forecast(const Board& board, const SideWalks& walks, const Sides& sides);

  [[nodiscard]] Share change_of_adding(const Piece& piece, Point centre) const;
  /// For one of the board's own pieces.
  [[nodiscard]] Share change_of_removing(const Piece& piece) const;
  /// What changes if these pieces all move by so much.
  [[nodiscard]] Share change_of(std::span<const Piece* const> pieces, Point by) const;
  /// How far all the leads but those for objectives would be past a gap that is well within what is allowed.
  [[nodiscard]] double shortfall_after(const Share& change) const;

 private:
  [[nodiscard]] Share share_of(const Piece& piece, Point centre, BySide<Inches> walks) const;
  [[nodiscard]] BySide<Inches> walks_to(Point centre, Inches radius) const;

  const Board& board_;
  const SideWalks& walks_;
  const Sides& sides_;
  BySide<Point> bases_;
  BySide<double> zone_areas_{};
  /// Each piece's share where it lies, and the sum of them.
  std::vector<Share> shares_;
  Share total_;
};

}  // namespace terrain
