#include "core/analysis/balance/standing.h"

#include <fmt/ranges.h>
#include <algorithm>

#include "core/base/text.h"
#include "core/board/coverage.h"
#include "core/placement/by_hand/placed_pieces.h"

namespace terrain {
namespace {

constexpr int kHardCoverGap = 1;
constexpr int kSoftCoverGap = 2;

struct TallyWording {
  std::string_view figure;
  /// A figure is divided by this to be shown.
  double divisor = 1;
  std::string_view verdict;
  std::string_view behind;
  /// For a standing with two gaps too wide, of which this tally has the first.
  std::string_view twice_behind;
  std::string_view allowance;
};

/// In the order of `Counted`.
constexpr std::array<TallyWording, 5> kTallyWordings{{
    {"{}", 1, "{0}, gap {1}", "The {} half is {} behind", "The {} half is {} behind, and the {} {}",
     "A gap of up to {} is allowed."},
    {"{} hard", 1, "{0} in cover", "The {} half is {} behind in hard cover",
     "The {} half is {} behind in hard cover, and the {} {} in soft", "Hard cover may differ by {}."},
    {"{} soft", 1, "{0} in cover", "The {} half is {} behind in soft cover", "", "Soft cover may differ by {}."},
    {"{}%", kWholeShare / 100, "", "", "", ""},
    {"{}%", kWholeShare / 100, "", "", "", ""},
}};

const TallyWording& wording_of(const Tally& tally) {
  return kTallyWordings.at(static_cast<std::size_t>(tally.counted));
}

/// A garden counts where its house does.
Tally cover_tally(Counted counted, int allowed, const Board& board) {
  Tally tally{counted, {}, {allowed, Tally::kAnyGap}};
  for (const Piece& piece : board.pieces) {
    if (worth_of(piece, counted) == 0) continue;
    const Piece* house = board.find(piece.house().value_or(Id{}));
    for (const Half half : kHalves)
      tally.figures.add(counts_for(half, house != nullptr ? *house : piece, board) ? 1 : 0, half);
  }
  return tally;
}

Tally share_tally(Counted counted, const Plan& plan) {
  Tally tally{counted, {}};
  for (const Half half : kHalves)
    tally.figures.add(static_cast<int>(std::lround(kWholeShare * share_of(half, plan))), half);
  return tally;
}

}  // namespace

int worth_of(const Piece& piece, Counted counted) {
  if (counted == Counted::Points) return piece.value;
  if (counted == Counted::HardCover) return piece.cover == "hard" ? 1 : 0;
  return counted == Counted::SoftCover && piece.cover == "soft" ? 1 : 0;
}

int Tally::excess(ScoreGaps shift) const {
  const ScoreGaps gaps = figures.gaps() + shift;
  return std::max(0, gaps.top_bottom_gap() - allowed.top) + std::max(0, gaps.left_right_gap() - allowed.left);
}

bool Tally::is_behind(Half half) const {
  const bool is_by_rows = half == Half::Top || half == Half::Bottom;
  return figures.of(opposite(half)) - figures.of(half) > (is_by_rows ? allowed.top : allowed.left);
}

Standing Standing::with_guide() const {
  Standing whole{tallies};
  if (guide) whole.tallies.push_back(*guide);
  return whole;
}

bool Standing::limits_gaps() const {
  return std::ranges::any_of(tallies, [](const Tally& tally) { return tally.allowed.top != Tally::kAnyGap; });
}

int Standing::distance_from_even() const {
  int sum = 0;
  for (const Tally& tally : tallies) sum += tally.excess();
  return sum;
}

bool Standing::is_behind(Half half) const {
  return std::ranges::any_of(tallies, [half](const Tally& tally) { return tally.is_behind(half); });
}

Verdict Standing::verdict_on(Half half) const {
  return is_behind(half) || is_behind(opposite(half)) ? Verdict::Uneven : Verdict::Even;
}

Half Standing::worse_half() const {
  const auto gravity = [this](Half half) { return std::pair{verdict_on(half), tallies.front().figures.gap_of(half)}; };
  return shows(Half::Left) && gravity(Half::Left) > gravity(Half::Top) ? Half::Left : Half::Top;
}

Standing judge(const Plan& plan) {
  const Board& board = plan.board;
  const Measure measure = plan.info().measure;
  switch (measure) {
    case Measure::Points:
    case Measure::GuidePoints:
      return {.tallies = {{Counted::Points, score(board), {plan.max_gap, plan.max_gap}}},
              .needs_explaining = measure == Measure::GuidePoints};
    case Measure::Cover:
      // Players take the long edges, so left against right is no fault.
      return {.tallies = {cover_tally(Counted::HardCover, kHardCoverGap, board),
                          cover_tally(Counted::SoftCover, kSoftCoverGap, board)},
              .half_count = 2,
              .guide = Tally{Counted::Points, score(board), {plan.max_gap, Tally::kAnyGap}}};
    case Measure::CoveredGround:
      return {.tallies = {share_tally(Counted::CoveredGround, plan)}};
    case Measure::None:
      return {.tallies = {{Counted::Points, {}}}, .half_count = 0, .needs_explaining = false};
    case Measure::OpenWater:
      break;
  }
  const Tally water = share_tally(Counted::OpenWater, plan);
  const auto is_all_water = [&water](Half half) { return water.figures.of(half) >= 0.995 * kWholeShare; };
  if (std::ranges::all_of(kHalves, is_all_water))
    return {.tallies = {water}, .half_count = 0, .needs_explaining = false};
  return {.tallies = {water}};
}

Standing judge_exchange(Plan plan, Square one, Square other) {
  for (Piece& piece : plan.board.pieces) {
    if (piece.square() == one || piece.square() == other) piece.anchor = InSquare{piece.square() == one ? other : one};
  }
  return judge(plan);
}

Standing judge_placing(Plan plan, const std::vector<Piece>& pieces) {
  for (Piece piece : pieces) {
    piece.anchor = anchor_of_placed(piece, plan.board, plan.rules());
    Piece* old = plan.board.find(piece.id);
    (old != nullptr ? *old : plan.board.pieces.emplace_back()) = std::move(piece);
  }
  return judge(plan);
}

double share_of(Half half, const Plan& plan) {
  const Board& board = plan.board;
  const Box box = box_of(half, board);
  const bool has_shore = board.coast && board.coast->is_at_sea();
  const double dry = has_shore ? area_in(Shore(*board.coast, board.table()).dry_ground(), box) : 0;
  const double covered = std::min(1.0, coverage(board, box) + (dry / (box.width() * box.height())));
  return plan.info().measure == Measure::OpenWater ? 1 - covered : covered;
}

std::string figure_text(const Tally& tally, Half half) {
  const auto figure = static_cast<int>(std::lround(tally.figures.of(half) / wording_of(tally).divisor));
  return fmt::format(fmt::runtime(wording_of(tally).figure),
                     figure < 0 ? signed_number(figure) : std::to_string(figure));
}

std::string figure_text(const Standing& standing, Half half) {
  const auto figure = [half](const Tally& tally) { return figure_text(tally, half); };
  return fmt::to_string(fmt::join(mapped(standing.tallies, figure), ", "));
}

std::string figures_text(const Standing& standing) {
  const auto figure = [&](Half half) { return fmt::format("{} {}", name_of(half), figure_text(standing, half)); };
  return fmt::to_string(fmt::join(mapped(standing.halves(), figure), standing.tallies.size() > 1 ? "; " : ", "));
}

std::string verdict_text(const Standing& standing, Half half) {
  const Tally& first = standing.tallies.front();
  return fmt::format(fmt::runtime(wording_of(first).verdict),
                     standing.verdict_on(half) == Verdict::Even ? "even" : "uneven", first.figures.gap_of(half));
}

std::string headline(const Standing& standing) {
  std::vector<std::pair<const Tally*, Half>> behind;
  for (const Tally& tally : standing.tallies) {
    for (const Half half : kHalves) {
      if (tally.is_behind(half)) behind.emplace_back(&tally, half);
    }
  }
  if (behind.empty()) return "The halves are even";
  const auto [tally, half] = behind.front();
  const auto [last_tally, last_half] = behind.back();
  return fmt::format(fmt::runtime(behind.size() == 1 ? wording_of(*tally).behind : wording_of(*tally).twice_behind),
                     name_of(half), tally->figures.gap_of(half), name_of(last_half),
                     last_tally->figures.gap_of(last_half));
}

std::string allowance_text(const Standing& standing) {
  std::string text;
  for (const Tally& tally : standing.tallies)
    text += (text.empty() ? "" : " ") + fmt::format(fmt::runtime(wording_of(tally).allowance), tally.allowed.top);
  return text;
}

}  // namespace terrain
