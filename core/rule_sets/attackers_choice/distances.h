#pragma once

#include "core/rule_sets/attackers_choice/arrangements.h"

/// The rules on where each listed piece may lie. Distances run from outline to outline.
namespace terrain::attack {

inline constexpr Inches kNextTo = 2;
inline constexpr Inches kNear = 6;

/// "near the centre piece: over 2″ from it, and 6″ at most".
std::string_view rule_text(Where where);

/// The edges are numbered clockwise from the top.
struct EdgeGap {
  int edge = 0;
  Inches gap = 0;
};
EdgeGap nearest_edge(const Piece& piece, TableSize table);

/// One turn's rule, on a board where the turns before it have been taken. It refers to the board.
class DistanceRule {
 public:
  DistanceRule(const Board& board, const std::vector<PlacementTurn>& turns, const PlacementTurn& turn);

  [[nodiscard]] bool holds_for(const Piece& piece) const;
  [[nodiscard]] bool holds_for(const Route& route) const;

  [[nodiscard]] Where where() const { return where_; }
  /// The centre piece's outline, or its centre line with half its width. With neither, the middle of the table.
  [[nodiscard]] const Polyline& centre() const { return *centre_; }
  [[nodiscard]] Inches centre_reach() const { return half_width_; }
  /// The edge that the piece must be near, if not any will do.
  [[nodiscard]] std::optional<int> edge() const { return edge_; }

 private:
  [[nodiscard]] Inches gap_to_centre(const Piece& piece) const;
  [[nodiscard]] int side_of(Point place) const;
  [[nodiscard]] bool has_own_side(const Piece& piece) const;

  TableSize table_;
  Where where_;
  Shared<Polyline> centre_;
  Box centre_box_;
  Point pivot_;
  Inches half_width_ = 0;
  std::optional<int> edge_;
  /// The centres of the earlier pieces under the same rule.
  std::vector<Point> fellows_;
};

}  // namespace terrain::attack
