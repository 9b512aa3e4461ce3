#include "core/play/samples.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/text.h"
#include "core/board/coverage.h"

namespace terrain {
namespace {

std::string range_text(const std::vector<long>& figures) {
  const auto [least, most] = std::ranges::minmax(figures);
  return least == most ? std::to_string(least) : fmt::format("{} to {}", least, most);
}

}  // namespace

std::string samples_text(const std::vector<Plan>& plans) {
  std::vector<long> pieces;
  std::vector<long> shares;
  std::size_t left_off = 0;
  for (const Plan& plan : plans) {
    pieces.push_back(static_cast<long>(plan.board.pieces.size()));
    shares.push_back(std::lround(100 * coverage(plan.board)));
    for (const Shared<LogEntry>& entry : plan.log) left_off += entry->is_left_off ? 1U : 0U;
  }
  const std::string text = fmt::format("On {} they have {} pieces, which cover {}% of the table.",
                                       plans.front().table_text(), range_text(pieces), range_text(shares));
  return left_off == 0 ? text : fmt::format("{} In all, {} found no room.", text, counted(left_off, "piece"));
}

}  // namespace terrain
