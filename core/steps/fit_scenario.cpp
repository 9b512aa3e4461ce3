#include "core/steps/lay_markers.h"

#include <fmt/format.h>
#include <algorithm>

#include "core/analysis/balance/additions.h"
#include "core/analysis/packing_list.h"
#include "core/base/text.h"
#include "core/placement/pieces/collection_limits.h"
#include "core/placement/pieces/loose_placement.h"
#include "core/placement/pieces/moorings.h"
#include "core/placement/pieces/proposal.h"
#include "core/placement/pieces/square_placement.h"
#include "core/plan/coast_options.h"
#include "core/plan/scenario_needs.h"
#include "core/steps/prompt_builder.h"
#include "core/steps/roll_entrances.h"

namespace terrain {
namespace {

/// Of the emptiest squares that have room, the one that leaves the halves most even, and is best by a road.
std::optional<Id> add_to_square(Plan& plan, const PieceChoice& choice, Chance& chance) {
  constexpr std::size_t kFullSquare = 3;
  const Board before = plan.board;
  const std::function<int(Point)> gaps = gaps_left_by(plan.rules().kind(choice.kind).value, before);
  std::vector<std::tuple<std::size_t, int, bool, std::uint32_t, Square>> squares;
  for (const Square square : before.grid.squares()) {
    const bool is_awkward = before.length_in(square, kRiver) > 0 || !is_next_to_road(before, square);
    if (!before.locked_squares.contains(square) && before.pieces_in(square).size() < kFullSquare)
      squares.emplace_back(before.pieces_in(square).size(), gaps(before.box_of(square).centre()), is_awkward,
                           chance.bits(), square);
  }
  std::ranges::sort(squares);
  for (const auto& [held, gap, is_awkward, random_bias, square] : squares) {
    const Id id = SquarePlacer(plan.board, plan.rules(), plan.dice_seed()).add(square, choice);
    face_road(plan, id);
    if (!plan.board.find(id)->crowded) return id;
    plan.board = before;
  }
  return std::nullopt;
}

/// In the quarter that leaves the halves most even.
std::optional<Id> add_loose(Plan& plan, const PieceChoice& choice) {
  const std::optional<Point> place = evenest_open_place(plan.board, plan.rules(), choice);
  if (!place) return std::nullopt;
  LoosePlacer placer(plan.board, plan.rules());
  const Id id = placer.add(choice, *place);
  // Its door faces up or down the table, whichever is towards the middle.
  if (place->y > plan.board.land.height / 2) placer.turn(id, 180);
  return id;
}

class FitScenario : public Step {
 public:
  explicit FitScenario(bool (*meets_itself)(const Plan&))
      : Step({.topics = {scenario_key().text()}}), meets_itself_(meets_itself) {
    traits.affects_score = traits.lays_batch = true;
    traits.affects_later_steps = traits.is_asked_on_empty_board = false;
  }

  void list_due(const Plan& plan, PromptList& due) const override {
    const Scenario* scenario = scenario_of(plan);
    if (scenario == nullptr || plan.is_answered(scenario_key()) || (meets_itself_ != nullptr && meets_itself_(plan)))
      return;
    due.add(PromptBuilder{scenario_key(), scenario->name}.choose(
        {offer("fit", "Fit the board to " + scenario->name)}, "It needs " + needs_text(*scenario, plan.rules()) + "."));
  }

  Changed apply(Plan& plan, const Prompt& /*prompt*/, const Answer& /*answer*/, LogEntry& entry) const override {
    const Scenario& scenario = *scenario_of(plan);
    Chance chance = plan.chance(scenario_key(), "spots");
    std::vector<std::string> added;
    std::vector<std::string> moored;
    if (plan.option(kCoast) == kNone && !scenario.coast.empty()) added.push_back(with_article(scenario.coast));
    for (const std::string& needed : scenario_needs(plan).lacking) {
      const std::optional<Id> id = add(plan, needed, chance);
      if (!id) continue;
      Piece& piece = *plan.board.find(*id);
      piece.placed_by = scenario_key();
      if (piece.needs == Needs::Land)
        added.push_back(plan.rules().type(piece.type).phrase + " " + place_words(piece.centre, plan.board));
      if (piece.needs != Needs::Land) moored.push_back(piece.type);
    }
    std::ranges::move(amounts_of(moored, plan.rules()), std::back_inserter(added));
    const bool is_met = scenario_needs(plan).lacking.empty();
    const std::string_view as_it_was = is_met ? "{} needs {}, which the board has" : "{} needs {}";
    std::string note = fmt::format(fmt::runtime(added.empty() ? as_it_was : "{} needs {}: added {}"), scenario.name,
                                   needs_text(scenario, plan.rules()), listed(added, "and"));
    if (!is_met)
      note += plan.rules().has_collection ? ". The collection has too few, or there is no room"
                                          : ". There is no room for more";
    return describe(entry, note, Changed::Crossings);
  }

  Changed undo(Plan& plan, const StepKey& key, const Answer& /*answer*/) const override {
    for (const Square square : plan.board.grid.squares()) {
      const auto goes = [&](const Piece& piece) {
        return piece.placed_by == key && piece.square() == square && !plan.board.locked_squares.contains(square);
      };
      if (std::erase_if(plan.board.pieces, goes) > 0 && plan.board.is_empty(square)) forget_entrances(plan, square);
    }
    return Changed::Facts;
  }

  [[nodiscard]] bool is_outdated(const Plan& plan, const Plan& before) const override {
    const auto own = [](const Plan& each) {
      return std::ranges::count(each.board.pieces, scenario_key(), &Piece::placed_by);
    };
    const auto dealt = [&own](const Plan& each) { return std::ssize(scenario_needs(each).met_by) - own(each); };
    const bool has_new_coast = plan.board.coast != before.board.coast;
    return plan.is_answered(scenario_key()) && (own(plan) < own(before) || dealt(plan) < dealt(before) ||
                                                (has_new_coast && !scenario_of(plan)->moorings.empty()));
  }

 private:
  static std::optional<Id> add(Plan& plan, const std::string& needed, Chance& chance) {
    if (!needed.empty() && plan.rules().type(needed).needs != Needs::Land) {
      const Piece* piece = moor(plan.board, plan.rules(), needed, scenario_key(), chance);
      return piece != nullptr ? std::optional(piece->id) : std::nullopt;
    }
    const std::optional<PieceChoice> choice = choice_drawn_as(needed, plan.board, plan.rules());
    if (!choice) return std::nullopt;
    return plan.board.grid.has_squares() ? add_to_square(plan, *choice, chance) : add_loose(plan, *choice);
  }

  bool (*meets_itself_)(const Plan&);
};

}  // namespace

SharedStep fit_scenario(bool (*meets_itself)(const Plan&)) { return std::make_shared<FitScenario>(meets_itself); }

}  // namespace terrain
