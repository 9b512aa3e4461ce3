#pragma once

#include <memory>
#include <optional>
#include <vector>
#include "app/window/state/snapshot.h"

namespace terrain {

/// A part of a reveal, in milliseconds at the normal speed.
struct Span {
  double start = 0;
  double length = 0;

  [[nodiscard]] double end() const { return start + length; }
  /// From 0 before it to 1 after it.
  [[nodiscard]] double progress(double time) const;
  [[nodiscard]] Span later(double by) const { return {start + by, length}; }
};

/// Fast at first, then coming gently to rest.
double eased_out(double progress);

/// The passage from one plan to the next. Each frame is worked out from this and a time, so it can be cut short at
/// will.
struct Reveal {
  Reveal(std::shared_ptr<const Snapshot> old_state, std::shared_ptr<const Snapshot> new_state);

  std::shared_ptr<const Snapshot> before;
  std::shared_ptr<const Snapshot> after;
  /// The one deal, card or roll that led here, if it was one.
  std::optional<LogEntry> step;

  Span die;
  /// The first card's slide, and the first piece's landing. The others follow on.
  Span slide;
  Span landing;
  Span flip;
  /// Cards that change places or turn.
  Span shuffle;
  Span card_fade;
  Span routes;
  Span counting;
  /// When the card or die can be read.
  double result_shown = 0;
  double length = 0;

  /// The scores on their way from the old to the new.
  [[nodiscard]] Standing standing_at(double time) const;
  /// The phase that the panel shows, which lags behind the last step for long enough to read it.
  [[nodiscard]] Phase phase_at(double time) const;
};

/// The piece's counterpart on the other board, wherever it lies there, or null.
const Piece* counterpart(const Piece& piece, const Board& other);
bool has_new_coast(const Board& before, const Board& after);

}  // namespace terrain
