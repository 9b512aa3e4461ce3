#pragma once

#include <functional>
#include "core/rule_sets/registry.h"
#include "core/rules/scenario.h"

namespace terrain {

/// What a board must have, as dealt.
struct BoardFilter {
  bool even = false;
  /// It is even, favours no side and has no land cut off.
  bool fair = false;
  /// `road` or `river`, and its shape.
  ByName<std::string> shapes;
  int least_structures = 0;
  std::optional<int> most_structures;
  /// Ids of kinds or of types.
  std::vector<std::string> pieces;
  /// For the sheet of a board that has no coast.
  std::vector<std::string> reminders;
};

/// The tests are `even`, `fair`, `has=KIND`, `structures>=N`, `structures<=N`, `road=SHAPE`, `river=SHAPE` and
/// `scenario=NAME`. Throws ChoiceError for any other, and for tests that can be seen never to hold.
BoardFilter filter_from(const std::vector<std::string>& tests, const BoardSettings& settings);

bool matches(const Plan& plan, const BoardFilter& wanted);

/// Goes through the seeds in order, for the boards that are wanted.
class BoardSearch {
 public:
  /// A search gives up after this many seeds in a row.
  static constexpr int kPatience = 5000;
  /// A built-in rule set with no collection gives up after this many, if they show that some test never holds, or that
  /// two never hold together. The rarest of their pieces is on one board in fifty.
  static constexpr int kSample = 800;
  /// Is told how many seeds in a row have failed. It stops the search by throwing.
  using Watcher = std::function<void(int)>;

  /// A long search uses so many threads, or with 0 one on each core.
  BoardSearch(BoardSettings settings, BoardFilter wanted, Seed first, unsigned threads = 0);

  /// A finished board, as dealt. Throws ChoiceError on giving up.
  Plan next(const Watcher& watcher = {});

  /// Passes over the next seed if its first rolls leave out one of these kinds of route, and says whether it did.
  bool skip_if_without(const std::vector<std::string>& routes);

 private:
  BoardSettings settings_;
  BoardFilter wanted_;
  Seed seed_;
  unsigned threads_;
  /// A board has matched, so the tests are known to hold together.
  bool has_found_ = false;
};

/// Another board for a pack: the same set-up and title, dealt from the seed that comes `later`, and balanced.
Plan following_board(const Plan& plan, Seed later);

}  // namespace terrain
