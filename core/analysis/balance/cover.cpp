#include "core/analysis/balance/cover.h"

#include <fmt/format.h>
#include <algorithm>

namespace terrain {

void Cover::add(const Piece& piece, const Board& board) {
  if (piece.cover.empty()) return;
  const Piece* house = board.find(piece.house().value_or(Id{}));
  for (const Half half : kHalves)
    (piece.cover == "hard" ? hard : soft).add(counts_for(half, house != nullptr ? *house : piece, board) ? 1 : 0, half);
}

Cover cover_of(const Board& board) {
  Cover cover;
  for (const Piece& piece : board.pieces) cover.add(piece, board);
  return cover;
}

std::string cover_text(const Cover& cover, Half half) {
  return fmt::format("{} hard, {} soft", cover.hard.of(half), cover.soft.of(half));
}

std::string cover_given_by(std::span<const Piece* const> pieces) {
  std::string text;
  for (const std::string_view cover : {"hard", "soft"}) {
    const std::ptrdiff_t count = std::ranges::count(pieces, cover, &Piece::cover);
    if (count > 0)
      text += fmt::format("{}{}{}", text.empty() ? "" : ", ", count > 1 ? fmt::format("{} ", count) : "", cover);
  }
  return text;
}

std::string headline(const Cover& cover) {
  if (cover.is_even()) return "Cover is even";
  const int hard = cover.hard.gaps().top;
  const int soft = cover.soft.gaps().top;
  const auto behind = [](int lead) { return name_of(lead > 0 ? Half::Bottom : Half::Top); };
  if (std::abs(hard) <= kHardCoverGap)
    return fmt::format("The {} half is {} behind in soft cover", behind(soft), std::abs(soft));
  std::string text = fmt::format("The {} half is {} behind in hard cover", behind(hard), std::abs(hard));
  if (std::abs(soft) <= kSoftCoverGap) return text;
  return fmt::format("{}, and {}{} in soft", text, hard * soft > 0 ? "" : fmt::format("the {} ", behind(soft)),
                     std::abs(soft));
}

}  // namespace terrain
