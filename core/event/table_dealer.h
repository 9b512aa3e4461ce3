#pragma once

#include <optional>
#include <set>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "core/batch/board_search.h"
#include "core/document/document.h"

namespace terrain {

/// How many of its pieces are main terrain.
int main_pieces_on(const Plan& plan);
bool has_dwelling(const Plan& plan);

/// What a table should be like, beside even and new.
struct TableAim {
  int amount = 0;
  std::optional<double> coverage;
  /// The table whose mix of kinds it is to have.
  std::optional<Plan> model;
  /// The kinds of route that it should have, if the dice can give them.
  std::vector<std::string> routes;
};

/// Finds the tables of an event one after another, from seeds that follow on.
class TableDealer {
 public:
  /// No table that it finds lies as one of the event's does.
  TableDealer(const Document& document, Seed first);

  /// The first board from these settings that meets the aim, or else the best of some thirty. With a collection it has
  /// a building if that has one. Throws ChoiceError where the event's tests never hold.
  Plan next(BoardSettings settings, const TableAim& aim);

 private:
  using Layout = std::pair<std::vector<std::string>, std::set<std::tuple<std::string, Inches, Inches>>>;

  static Layout layout_of(const Plan& plan);
  void choose_routes(BoardSettings& settings, const TableAim& aim) const;

  BoardFilter wanted_;
  Seed seed_;
  std::set<Layout> layouts_;
};

}  // namespace terrain
