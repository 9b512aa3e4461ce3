#include "app/window/animation/reveal.h"

#include <algorithm>

#include "app/window/animation/durations.h"
#include "core/base/find.h"
#include "core/play/stepping/stepping.h"

namespace terrain {
namespace {

std::optional<LogEntry> single_step(const Plan& before, const Plan& after) {
  if (!can_undo_step(after)) return std::nullopt;
  const bool is_next = after.log.size() == before.log.size() + 1 &&
                       (before.log.empty() || before.log.back() == after.log[before.log.size() - 1]);
  const bool is_reroll = after.log.size() == before.log.size() && after.rerolls != before.rerolls;
  return is_next || is_reroll ? std::optional(*after.log.back()) : std::nullopt;
}

}  // namespace

double Span::progress(double time) const { return time >= end() ? 1 : std::max(0.0, (time - start) / length); }

double eased_out(double progress) { return 1 - std::pow(1 - progress, 3); }

const Piece* counterpart(const Piece& piece, const Board& other) {
  return find_where(other.pieces, [&piece](const Piece& each) {
    return each.id == piece.id && each.look_seed == piece.look_seed && each.type == piece.type;
  });
}

bool has_new_coast(const Board& before, const Board& after) {
  return after.coast && (!before.coast || before.coast->shore != after.coast->shore);
}

Reveal::Reveal(std::shared_ptr<const Snapshot> old_state, std::shared_ptr<const Snapshot> new_state)
    : before(std::move(old_state)), after(std::move(new_state)), step(single_step(before->plan, after->plan)) {
  using namespace durations;
  if (before == after) return;
  const Board& old_board = before->plan.board;
  const Board& board = after->plan.board;
  const LogEntry::Type kind = step ? step->type : LogEntry::Type::Edit;
  if (kind == LogEntry::Type::Roll || kind == LogEntry::Type::Spin) {
    die = {0, kind == LogEntry::Type::Spin ? kArrowSpin : kDieTumble};
    result_shown = die.end();
  } else if (kind == LogEntry::Type::Card) {
    flip = {0, kCardFlip};
    result_shown = kCardFlip / 2;
  } else if (kind == LogEntry::Type::Deal) {
    slide = {0, kCardSlide};
    length = slide.end() + (kBetweenCards * static_cast<double>(after->cards.size()));
  }
  if (kind == LogEntry::Type::Choice && !after->cards.empty() && before->cards.size() == after->cards.size() &&
      before->cards != after->cards)
    shuffle = {0, kCardSlide};
  if (before->cards.size() > after->cards.size()) {
    card_fade = {kind == LogEntry::Type::Card ? flip.end() + kCardShown : die.end(), kCardFade};
  }
  if (board.routes != old_board.routes || has_new_coast(old_board, board)) routes = {die.end(), kRouteDrawing};
  if (board.pieces != old_board.pieces || board.crossings != old_board.crossings) {
    landing = {die.end(), kLanding};
    const std::ptrdiff_t arrivals = std::ranges::count_if(
        board.pieces, [&](const Piece& piece) { return counterpart(piece, old_board) == nullptr; });
    length = std::max(length, landing.end() + (kBetweenLandings * static_cast<double>(arrivals)));
  }
  counting = {die.end(), before->status.standing.tallies == after->status.standing.tallies ? 0 : kCounting};
  length = std::max({length, die.end(), flip.end(), shuffle.end(), card_fade.end(), routes.end(), counting.end()});
  const std::optional<Prompt>& next = after->status.next;
  if (result_shown > 0 && (!next || next->needs_thought())) length += kLastStepShown;
}

Standing Reveal::standing_at(double time) const {
  const double share_to_go = 1 - counting.progress(time);
  Standing standing = after->status.standing;
  for (Tally& tally : standing.tallies) {
    const Tally* from = before->status.standing.find(tally.counted);
    for (const Half half : kHalves) {
      const int change = from != nullptr ? tally.figures.of(half) - from->figures.of(half) : 0;
      tally.figures.add(-static_cast<int>(std::lround(change * share_to_go)), half);
    }
  }
  return standing;
}

Phase Reveal::phase_at(double time) const {
  const Answer* answer = step ? after->plan.answer(step->key) : nullptr;
  const bool is_in_play = answer != nullptr && answer->source == Answer::Source::Play;
  return step && !is_in_play && time < length ? Phase::Stepping : after->status.phase;
}

}  // namespace terrain
