#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "app/render/map/label_painter.h"
#include "core/board/board.h"

namespace terrain {

/// Finds room for labels one after another, so that each hides little and is plainly about its own piece.
class LabelPlacer {
 public:
  /// What a label is about, and where it may go.
  struct Subject {
    /// Empty for a crossing, an objective or a zone.
    std::vector<const Piece*> pieces;
    /// The label strays from this only to avoid hiding something.
    Box home;
    /// Where to try a label with this box about the origin. The earlier places are better.
    std::function<std::vector<Point>(const Box&)> places_for;
  };

  /// No label will touch `lettering`. Labels that are `sideways` will be turned by a right angle.
  LabelPlacer(const Board& board, std::vector<Box> lettering, bool sideways);

  /// Puts one of the wordings, of which the earlier are better, where it does least harm. Where other lettering has all
  /// the places, it goes to the nearest free ground, or is left out.
  void place(const std::vector<Label>& wordings, const Subject& subject);

  [[nodiscard]] const std::vector<Label>& labels() const { return labels_; }

 private:
  struct Spot {
    Box box;
    /// In square inches of art hidden, or what is as bad.
    double cost = 0;
  };

  [[nodiscard]] std::optional<Spot> best_of(const Box& shape, Inches size, const std::vector<Point>& places,
                                            const Subject& subject) const;
  [[nodiscard]] double cost_to_routes(const Box& box) const;
  [[nodiscard]] double cost_to_pieces(const Box& box, Inches size, const Subject& subject) const;

  const Board& board_;
  /// Of each of the board's pieces, in their order.
  std::vector<Box> extents_;
  std::vector<Box> lettering_;
  bool sideways_;
  /// Entrances and crossings.
  std::vector<Box> signs_;
  std::vector<Label> labels_;
};

/// Places all round the pieces, for a label with this box about the origin.
std::vector<Point> places_by(const std::vector<const Piece*>& pieces, const Box& shape);

}  // namespace terrain
