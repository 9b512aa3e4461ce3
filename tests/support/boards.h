#pragma once

#include <functional>
#include <optional>
#include <ostream>
#include <stdexcept>
#include <string>
#include <string_view>

#include "core/play/advice/balancing.h"
#include "core/rule_sets/registry.h"

namespace terrain {

inline std::ostream& operator<<(std::ostream& out, const StepKey& key) { return out << key.text(); }

}  // namespace terrain

namespace terrain::test {

inline constexpr std::string_view kPublishedExample = R"(-  -   Imp  R/N  HC
                                                         C  HC  -    C    -
                                                         -  C   -    HC   HC
                                                         S  -   -    C    R/N)";

const RuleTables& plunder_rules();
/// Those that deal a board, as all but the blank table do.
std::vector<std::string> rule_set_ids();
/// Those that are no generators. They take house rules, and the first release had them.
std::vector<std::string> coded_rule_set_ids();
/// "C2".
Square at(std::string_view name);

/// The uppermost piece in the square.
inline Piece piece_at(const Plan& plan, std::string_view square) { return *plan.board.pieces_in(at(square)).back(); }
Plan typed(std::string_view grid);
/// A board with nothing rolled yet.
Plan fresh(Seed seed, const ByName<std::string>& options = {}, TableSize table = {48, 36});
/// A finished board, as dealt.
Plan dealt(Seed seed, const ByName<std::string>& options = {}, TableSize table = {48, 36});
/// The same two for any rule set.
Plan started(const std::string& id, Seed seed, const ByName<std::string>& options = {},
             std::optional<TableSize> table = {});
Plan played_out(const std::string& id, Seed seed, const ByName<std::string>& options = {},
                std::optional<TableSize> table = {});
/// The edits of the first `count` fixes.
std::vector<Suggestion> suggestions_for(const Plan& plan, std::size_t count);
ByName<std::string> no_routes();
ByName<std::string> both_routes();

/// The larger of the gaps between top and bottom, and left and right.
inline int larger_gap(const Scores& scores) {
  return std::max(std::abs(scores.top - scores.bottom), std::abs(scores.left - scores.right));
}

/// The codes of all twenty squares, in reading order with blanks between.
std::string codes(const Plan& plan);
std::string fixture(std::string_view name);

/// Seeds for a window, which are the same in every run. They lie far apart, as an event goes on from each.
inline std::function<Seed()> fixed_seeds() {
  return [seed = Seed{100'000}]() mutable { return seed += 7919; };
}

/// How many seeds to try. The sanitizers make each one some twenty times slower.
inline Seed seeds(Seed count) { return TERRAIN_SANITIZED != 0 ? std::max<Seed>(1, count / 20) : count; }

/// The message of the error that the work throws, or "" if it throws none.
template <typename Error, typename Work>
std::string error_message_of(const Work& work) {
  try {
    work();
  } catch (const Error& error) {
    return error.what();
  }
  return "";
}

/// The value, or an exception that fails the test.
template <typename Value>
Value value_or_fail(const std::optional<Value>& value) {
  if (!value) throw std::logic_error("An expected value is missing");
  return *value;
}

}  // namespace terrain::test
