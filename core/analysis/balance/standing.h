#pragma once

#include <limits>
#include <span>

#include "core/analysis/balance/scores.h"
#include "core/base/find.h"
#include "core/plan/plan.h"

/// The one verdict on whether a board is even, which the window, the sheet, the command line and events all give.
namespace terrain {

/// The last two are shares of a half, in ten-thousandths.
enum class Counted : std::uint8_t { Points, HardCover, SoftCover, CoveredGround, OpenWater };
inline constexpr double kWholeShare = 10'000;

/// What a piece adds to a count. It adds nothing to a share.
int worth_of(const Piece& piece, Counted counted);

/// One thing that the halves are compared by.
struct Tally {
  static constexpr int kAnyGap = std::numeric_limits<int>::max();

  Counted counted = Counted::Points;
  Scores figures;
  /// The widest gaps that are even.
  ScoreGaps allowed{kAnyGap, kAnyGap};

  /// How far the two gaps are over what is allowed, once they have been shifted.
  [[nodiscard]] int excess(ScoreGaps shift = {}) const;
  /// True where the half trails the one opposite by more than is allowed.
  [[nodiscard]] bool is_behind(Half half) const;
  friend bool operator==(const Tally&, const Tally&) = default;
};

enum class Verdict : std::uint8_t { Even, Uneven };

/// How the halves of a board compare.
struct Standing {
  std::vector<Tally> tallies;
  /// Only the first so many of `kHalves` have figures worth showing.
  std::size_t half_count = kHalves.size();
  /// The figures are not a published rule's, so a report explains them with the rule set's `scoring`.
  bool needs_explaining = true;
  /// It is no part of the verdict, but a fix brings it within what is allowed too, where it can.
  std::optional<Tally> guide = std::nullopt;

  [[nodiscard]] std::span<const Half> halves() const { return std::span(kHalves).first(half_count); }
  [[nodiscard]] bool shows(Half half) const { return static_cast<std::size_t>(half) < half_count; }
  /// Null where that is not counted.
  [[nodiscard]] const Tally* find(Counted counted) const { return find_in(tallies, counted, &Tally::counted); }
  /// What the best fixes even: any guide is one more of its tallies.
  [[nodiscard]] Standing with_guide() const;
  /// False where the figures only inform, and any board is even.
  [[nodiscard]] bool limits_gaps() const;

  /// The sum of how far each gap is over what is allowed.
  [[nodiscard]] int distance_from_even() const;
  [[nodiscard]] bool is_even() const { return distance_from_even() == 0; }
  [[nodiscard]] bool is_behind(Half half) const;
  /// The verdict on this half and the one opposite.
  [[nodiscard]] Verdict verdict_on(Half half) const;
  /// The top, or the left where that and the right are the further from even.
  [[nodiscard]] Half worse_half() const;
  friend bool operator==(const Standing&, const Standing&) = default;
};

/// This alone knows what each rule set's measure means.
Standing judge(const Plan& plan);
/// Quick forecasts for a drag, which lay nothing out and make no roll.
Standing judge_exchange(Plan plan, Square one, Square other);
Standing judge_placing(Plan plan, const std::vector<Piece>& pieces);

/// The share, from 0 to 1, that a rule set with no points shows for this half.
double share_of(Half half, const Plan& plan);

/// "7", "−2", "18%" or "4 hard".
std::string figure_text(const Tally& tally, Half half);
/// "7", or "4 hard, 2 soft".
std::string figure_text(const Standing& standing, Half half);
/// "top 7, bottom 12, left 10, right 11".
std::string figures_text(const Standing& standing);
/// "uneven, gap 3" or "even in cover", of this half and the one opposite.
std::string verdict_text(const Standing& standing, Half half);
/// "The top half is 5 behind", or "The halves are even".
std::string headline(const Standing& standing);
/// "A gap of up to 2 is allowed."
std::string allowance_text(const Standing& standing);

}  // namespace terrain
