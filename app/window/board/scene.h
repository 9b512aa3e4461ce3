#pragma once

#include <QString>
#include <optional>
#include <vector>

#include "app/render/map/side_painter.h"
#include "app/window/animation/reveal.h"
#include "app/window/board/selection.h"
#include "app/window/board/sprites.h"
#include "app/window/state/advice_model.h"

namespace terrain {

/// What one frame shows on the table. It points into the reveal or the preview that it was made from.
struct Scene {
  template <typename Thing>
  struct Shown {
    const Thing* thing;
    SpriteTransform transform;
  };
  struct LaidCard {
    Square square;
    std::optional<Card> face;
    const Tile* tile = nullptr;
    SpriteTransform transform;
  };
  /// While routes draw themselves: those that were there already, and the others as far as they have got.
  struct Growth {
    std::vector<Route> kept;
    std::vector<Route> begun;
    /// How far a new coast has come in, from 0 to 1.
    std::optional<double> tide;
  };
  /// A square that a preview would change, and a word for how.
  struct Proposal {
    Square square;
    QString tag;
  };

  const Board* board = nullptr;
  std::optional<Growth> growth;
  std::vector<Shown<Crossing>> crossings;
  std::vector<Shown<Piece>> pieces;
  std::vector<Shown<Label>> labels;

  std::vector<LaidCard> cards;
  std::vector<Proposal> proposals;
  /// The footprints of loose pieces that are only proposed, and of those that break a rule.
  std::vector<const Piece*> ghosts;
  std::vector<const Piece*> rule_breakers;
  /// From where each thing lies to where a preview would put it.
  std::vector<std::pair<Point, Point>> arrows;
  /// The course that a route would leave, and the outline of a crossing that is only proposed.
  std::vector<Polyline> traces;
  const SidePicture* sides = nullptr;
  /// A picture to trace.
  const QImage* underlay = nullptr;
  /// The ground that a finding of the table check is about.
  std::vector<Polygon> lit;
  /// Where the face-down pile lies, while cards are dealt from it.
  std::optional<Box> deck;
  /// How far the wind's arrow has come to rest.
  double wind_settled = 1;
  /// 1 for whole grid lines, and 0 for crosses.
  double grid_wholeness = 0;
};

/// `deck` is the place that dealt cards slide from.
Scene scene_at(const Reveal& reveal, double time, Point deck);
/// The board as the preview would leave it, with what is new and what would go drawn faintly.
Scene scene_of(const Snapshot& present, const Preview& preview);

/// The board as a choice would leave it.
Scene scene_of(const Snapshot& present, const Snapshot& result);
/// Carries these pieces above the rest.
void lift_in(Scene& scene, const std::vector<Id>& ids, Point shift);

/// Turns or resizes a piece's picture about its centre, and shifts it.
void reshape_in(Scene& scene, const Reshaping& reshaping);
/// Outlines the pieces that were not on the board before, or not in their squares.
void outline_changes(Scene& scene, const Board& before);
/// Shows each label where one of these with the same words and owner lies, if there is one.
void swap_labels(Scene& scene, const std::vector<Label>& labels);

}  // namespace terrain
