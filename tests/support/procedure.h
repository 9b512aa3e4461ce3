#pragma once

#include <map>

#include "core/play/actions.h"
#include "core/play/stepping/stepping.h"
#include "tests/support/boards.h"

/// Steering a rule set's procedure, and counting what it gives.
namespace terrain::test {

/// Answers the next prompt as a player with real dice or cards would.
Plan rolling(const Plan& plan, int roll);
Plan drawing(const Plan& plan, std::string_view card);
Plan turning_up(const Plan& plan, const std::string& tile);
/// Steps on until the next prompt's key starts this way, or the board is finished.
Plan stepped_to(Plan plan, std::string_view key);

std::vector<std::string> offer_ids(const Plan& plan);
std::vector<Piece> pieces_of(const Plan& plan, std::string_view kind);
/// A sentence for each piece that is crowded, or that `layout_faults` finds fault with.
std::vector<std::string> faults_of(const Plan& plan);
/// The longest distance between two of its corners.
Inches across(const Piece& piece);

/// Counts results, to set against the chances that the rules give them.
class Tally {
 public:
  void add(std::string_view result);
  /// The results whose counts are over four standard deviations from what these weights give.
  [[nodiscard]] std::vector<std::string> strays_from(const std::map<std::string, double>& weights) const;

 private:
  std::map<std::string, int> counts_;
  int total_ = 0;
};

}  // namespace terrain::test
