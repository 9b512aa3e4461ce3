#include "tests/support/slow_suggestions.h"

#include <algorithm>
#include <array>
#include <map>
#include <tuple>

#include "tests/support/boards.h"
#include "tests/support/slow_geometry.h"

namespace terrain::test {
namespace {

constexpr std::size_t kSquares = 20;
using Values = std::array<int, kSquares>;
using Gaps = std::pair<int, int>;

/// Top is rows 1 and 2. Left is columns A and B, and right D and E.
Gaps gaps_of(const Values& values) {
  Gaps gaps;
  for (std::size_t i = 0; i < kSquares; ++i) {
    gaps.first += i < 10 ? values.at(i) : -values.at(i);
    if (i % 5 != 2) gaps.second += i % 5 < 2 ? values.at(i) : -values.at(i);
  }
  return gaps;
}

bool is_within(Gaps gaps, int max_gap) { return std::abs(gaps.first) <= max_gap && std::abs(gaps.second) <= max_gap; }
int sum_of(Gaps gaps) { return std::abs(gaps.first) + std::abs(gaps.second); }

Values values_on(const Board& board) {
  Values values{};
  for (const Piece& piece : board.pieces) {
    const Square square = value_or_fail(piece.square());
    values.at((static_cast<std::size_t>(square.row) * 5) + static_cast<std::size_t>(square.column)) += piece.value;
  }
  return values;
}

struct Try {
  std::vector<std::size_t> squares;
  std::vector<int> values;
};

class Exhaustive {
 public:
  Exhaustive(const Board& board, int max_gap)
      : board_(board), squares_(board.grid.squares()), values_(values_on(board)), max_gap_(max_gap) {
    const auto count = [&board](const char* kind) {
      return static_cast<int>(std::ranges::count(board.pieces, kind, &Piece::kind));
    };
    commonness_ = {{3, std::min(count("hard-cover"), count("structure"))},
                   {2, count("cover")},
                   {1, std::min(count("rough-cover"), count("elevation"))},
                   {0, 0},
                   {-1, count("rough")},
                   {-2, count("impassable")}};
    for (const Square square : squares_) {
      commonness_[0] += board.is_empty(square) ? 1 : 0;
      const auto runs_in = [&](const Route& route) { return !clipped(*route.points, board.box_of(square)).empty(); };
      routed_.push_back(std::ranges::any_of(board.routes, runs_in) ? 1 : 0);
    }
  }

  /// Every plan of just this length that reaches the largest allowed gap with no needless change, best first.
  [[nodiscard]] std::vector<std::string> plans(std::size_t length, bool only_additions) const {
    std::vector<Try> found;
    Try partial;
    gather(partial, length, only_additions, found);
    std::vector<std::tuple<int, int, int, std::vector<std::size_t>, std::vector<int>, std::string>> ranked;
    for (const Try& each : found) {
      int routes = 0;
      int common = 0;
      std::vector<int> highest_first;
      for (std::size_t i = 0; i < length; ++i) {
        routes += routed_[each.squares[i]];
        common += commonness_.at(each.values[i]);
        highest_first.push_back(-each.values[i]);
      }
      ranked.emplace_back(sum_of(gaps_with(each, ~0U)), routes, common, each.squares, highest_first, text_of(each));
    }
    std::ranges::sort(ranked);
    std::vector<std::string> texts;
    texts.reserve(ranked.size());
    for (const auto& [gaps, routes, common, squares, values, text] : ranked) texts.push_back(text);
    return texts;
  }

  [[nodiscard]] std::optional<std::string> best_move() const {
    std::vector<std::tuple<int, int, std::size_t, std::size_t, std::string>> ranked;
    for (std::size_t a = 0; a < kSquares; ++a) {
      for (std::size_t b = a + 1; b < kSquares; ++b) {
        const Try swap{{a, b}, {values_.at(b), values_.at(a)}};
        const Gaps gaps = gaps_with(swap, ~0U);
        if (is_within(gaps, max_gap_)) ranked.emplace_back(sum_of(gaps), routed_[a] + routed_[b], a, b, text_of(swap));
      }
    }
    return ranked.empty() ? std::nullopt : std::optional(std::get<4>(std::ranges::min(ranked)));
  }

 private:
  [[nodiscard]] Gaps gaps_with(const Try& plan, unsigned used) const {
    Values values = values_;
    for (std::size_t i = 0; i < plan.squares.size(); ++i) {
      if (((used >> i) & 1U) != 0) values.at(plan.squares[i]) = plan.values[i];
    }
    return gaps_of(values);
  }

  [[nodiscard]] bool is_enough_and_no_more(const Try& plan) const {
    const unsigned all = (1U << plan.squares.size()) - 1;
    bool is_so = is_within(gaps_with(plan, all), max_gap_);
    for (unsigned part = 0; is_so && part < all; ++part) is_so = !is_within(gaps_with(plan, part), max_gap_);
    return is_so;
  }

  void gather(Try& partial, std::size_t length, bool only_additions, std::vector<Try>& found) const {
    if (partial.squares.size() == length) {
      if (is_enough_and_no_more(partial)) found.push_back(partial);
      return;
    }
    for (std::size_t square = partial.squares.empty() ? 0 : partial.squares.back() + 1; square < kSquares; ++square) {
      if (only_additions && !board_.is_empty(squares_[square])) continue;
      for (int value = only_additions ? 1 : -2; value <= 3; ++value) {
        partial.squares.push_back(square);
        partial.values.push_back(value);
        gather(partial, length, only_additions, found);
        partial.squares.pop_back();
        partial.values.pop_back();
      }
    }
  }

  [[nodiscard]] std::string text_of(const Try& plan) const {
    std::string text;
    for (std::size_t i = 0; i < plan.squares.size(); ++i) {
      text += (i > 0 ? " " : "") + squares_[plan.squares[i]].name() + "=" + std::to_string(plan.values[i]);
    }
    return text;
  }

  const Board& board_;
  std::vector<Square> squares_;
  Values values_;
  int max_gap_;
  std::map<int, int> commonness_;
  std::vector<int> routed_;
};

}  // namespace

std::map<Square, int> new_values(const Suggestion& suggestion, const Board& board) {
  std::map<Square, int> values;
  for (const BoardEdit& edit : suggestion.edits) {
    if (const auto* move = std::get_if<ExchangeSquares>(&edit)) {
      values.insert({{move->from, board.value_of(move->to)}, {move->to, board.value_of(move->from)}});
    } else {
      values.emplace(std::get<FillSquare>(edit).square, value_of(std::get<FillSquare>(edit).contents, plunder_rules()));
    }
  }
  return values;
}

std::string signature(const Suggestion& suggestion, const Board& board) {
  std::string text = suggestion.is_move() ? "move" : "";
  for (const auto& [square, value] : new_values(suggestion, board))
    text += (text.empty() ? "" : " ") + square.name() + "=" + std::to_string(value);
  return text;
}

std::optional<std::vector<std::string>> slow_suggestions(const Board& board, int max_gap, std::size_t count,
                                                         std::size_t longest) {
  std::vector<std::string> order;
  if (is_within(gaps_of(values_on(board)), max_gap)) return order;
  const Exhaustive search(board, max_gap);
  std::size_t additions = 0;
  while (order.empty() && ++additions <= kSquares) {
    const std::vector<std::string> plans = search.plans(additions, true);
    if (!plans.empty()) order.push_back(plans.front());
  }

  std::vector<std::string> all;
  std::size_t shortest = 0;
  for (std::size_t length = 1; all.size() < count; ++length) {
    if (length > longest) return std::nullopt;
    if (all.empty()) shortest = length;
    for (const std::string& plan : search.plans(length, false)) all.push_back(plan);
  }
  if (shortest < additions) order.push_back(all.front());
  const std::optional<std::string> move = search.best_move();
  if (move) order.push_back("move " + *move);
  for (const std::string& plan : all) {
    if (order.size() < count && plan != move && std::ranges::find(order, plan) == order.end()) order.push_back(plan);
  }
  order.resize(std::min(order.size(), count));
  return order;
}

std::pair<std::size_t, int> fewest_changes(const Board& board, int max_gap) {
  const Values values = values_on(board);
  std::map<Gaps, std::size_t> fewest{{gaps_of(values), 0}};
  for (std::size_t square = 0; square < kSquares; ++square) {
    for (const auto& [gaps, changes] : std::map(fewest)) {
      for (int value = -2; value <= 3; ++value) {
        Values difference{};
        difference.at(square) = value - values.at(square);
        const Gaps shift = gaps_of(difference);
        std::size_t& known =
            fewest.try_emplace({gaps.first + shift.first, gaps.second + shift.second}, changes + 1).first->second;
        known = std::min(known, changes + 1);
      }
    }
  }
  std::pair<std::size_t, int> best{kSquares + 1, 0};
  for (const auto& [gaps, changes] : fewest) {
    if (is_within(gaps, max_gap)) best = std::min(best, {changes, sum_of(gaps)});
  }
  return best;
}

}  // namespace terrain::test
