#include "core/steps/coast_steps.h"

#include <fmt/format.h>
#include <algorithm>
#include <map>

#include "core/analysis/packing_list.h"
#include "core/base/find.h"
#include "core/base/text.h"
#include "core/placement/markers.h"
#include "core/placement/pieces/loose_placement.h"
#include "core/placement/pieces/moorings.h"
#include "core/placement/pieces/waterside.h"
#include "core/placement/placer/obstacles.h"
#include "core/placement/routes_and_shore/route_shaping.h"
#include "core/placement/routes_and_shore/shore_shaping.h"
#include "core/plan/coast_options.h"
#include "core/rules/coast_shape.h"
#include "core/steps/roll_fact.h"
#include "core/steps/spin_wind.h"

namespace terrain {
namespace {

class RollCoast : public RollFact {
 public:
  RollCoast()
      : RollFact({.fact = std::string(kCoast), .title = "The coast", .subject = "the coast", .lay = lay_coast}) {
    traits.decides_coast = true;
  }

  void start(Plan& plan) const override {
    if (wants_coast(plan) && wanted_coast(plan) != "roll") plan.facts[name()] = std::string(wanted_coast(plan));
  }

  [[nodiscard]] std::vector<StepKey> dependents(const Plan& /*plan*/, const StepKey& /*key*/) const override {
    return {moorings_key()};
  }
};

class RollSeaEdge : public RollFact {
 public:
  RollSeaEdge() : RollFact({std::string(kSeaEdge), "The sea’s edge", "where the sea lies"}) {
    traits.decides_coast = true;
  }

  void start(Plan& plan) const override {
    if (!wants_coast(plan) || !edge_named(plan.option(kSeaEdge))) return;
    plan.facts[name()] = std::string(plan.option(kSeaEdge));
    lay_coast(plan);
  }

  Changed apply(Plan& plan, const Prompt& /*prompt*/, const Answer& answer, LogEntry& entry) const override {
    describe_roll(plan, entry);
    std::optional<Edge> edge = edge_named(answer.result);
    if (!edge) return describe(entry, entry.note, "A table has four edges, so this is rolled again.");
    if (plan.whole_table && !is_among(*edge, edges_with_room(plan, *plan.whole_table))) {
      // The next edge clockwise runs the other way, and so has room.
      const std::array clockwise{Edge::Right, Edge::Left, Edge::Top, Edge::Bottom};
      edge = clockwise.at(static_cast<std::size_t>(*edge));
      entry.note += fmt::format(", which has no room, so the {}", name_of(*edge));
      entry.outcome =
          fmt::format("A sea there would leave too little land, so it goes to the {} edge.", name_of(*edge));
    }
    plan.facts[name()] = std::string(name_of(*edge));
    lay_coast(plan);
    if (sea_depth(plan) == 0) {
      entry.note += fmt::format(", so land at the {}", name_of(opposite(*edge)));
      entry.outcome = fmt::format("The open sea is to the {}, so the land is along the {} edge.", name_of(*edge),
                                  name_of(opposite(*edge)));
    }
    // Routes that were drawn or locked before this roll have been stretched with the land.
    return plan.board.routes.empty() ? Changed::Facts : Changed::Layout;
  }

  Changed undo(Plan& plan, const StepKey& /*key*/, const Answer& answer) const override {
    if (edge_named(answer.result)) plan.facts.erase(name());
    lay_coast(plan);
    return Changed::Facts;
  }

  [[nodiscard]] std::vector<StepKey> dependents(const Plan& plan, const StepKey& key) const override {
    std::vector<StepKey> keys{moorings_key()};
    for (const auto& [other, answer] : plan.answers) {
      if (other.topic() == kSeaEdge && other > key) keys.push_back(other);
    }
    return keys;
  }
};

/// A loose building or cargo moves up to 6″ towards a quay, as far as keeps its rules and the halves that it scores
/// for.
void draw_to_quay(Plan& plan, const Polyline& quay) {
  constexpr Inches kFurthest = 6;
  const auto from_quay = [&quay](Point place) { return distance(nearest_on_line(quay, place), place); };
  // The nearest go first, and so make room for those behind.
  std::multimap<Inches, Piece*> drawn;
  for (Piece& piece : plan.board.pieces) {
    if (piece.as<Loose>() != nullptr && !plan.board.is_held(piece) &&
        plan.rules().type(piece.type).habit.liking_for(Feature::Quay) > 0)
      drawn.emplace(from_quay(piece.centre), &piece);
  }
  for (const auto& nearest : drawn) {
    Piece& piece = *nearest.second;
    PlaceRequest request(piece, plan.board.land.box().grown(-kBase), {{Spacing::Touching, 1, 0}});
    request.allows = in_quarter_of(piece.centre, plan.board);
    const Point step = heading(bearing(nearest_on_line(quay, piece.centre) - piece.centre));
    for (int slide = 1; slide <= 2 * kFurthest; ++slide) {
      // It may veer round a neighbour, or to keep its distance from a road.
      for (const Degrees veer : {0, -25, 25})
        request.candidates.push_back(
            {piece.centre + turned(step * 0.5 * slide, veer), piece.turn, slide * std::cos(radians(veer))});
    }
    Plan trial = plan;
    request.where.conditions.emplace_back([&, faults = plan.broken_rules().size()](const Piece& moved) {
      *trial.board.find(moved.id) = moved;
      return trial.broken_rules().size() <= faults;
    });
    if (const std::optional<Placement> found = place(plan.board, plan.rules(), request)) piece = found->piece;
  }
}

class LayMoorings : public Step {
 public:
  LayMoorings() : Step({.topics = {moorings_key().text()}}) {
    traits.lays_batch = traits.rerolled_with_board = traits.decides_coast = true;
    traits.affects_later_steps = traits.is_asked_on_empty_board = false;
  }

  void list_due(const Plan& plan, PromptList& due) const override {
    if (plan.board.coast && !plan.is_answered(moorings_key()))
      due.add(PromptBuilder{moorings_key(), "Docks and boats"}.choose({offer("lay", "Lay the docks and boats")},
                                                                      "They score nothing."));
  }

  Changed apply(Plan& plan, const Prompt& /*prompt*/, const Answer& /*answer*/, LogEntry& entry) const override {
    Board& board = plan.board;
    const Coast coast = board.coast.value_or(Coast{});
    const std::vector<Polyline> quays = Shore(coast, board.table()).stretches_of(Bank::Quay);
    if (!quays.empty()) draw_to_quay(plan, quays.front());
    std::vector<std::string> wanted = coast_shape(coast.shape).moorings;
    // What a scenario has laid, or a lock has kept, counts towards them.
    for (const Piece& piece : board.pieces) {
      const auto same = std::ranges::find_if(wanted, [&](const std::string& type) {
        return plan.rules().kind_of(plan.rules().type(type)).id == piece.kind;
      });
      if (same != wanted.end() && !board.land.box().contains(piece.centre)) wanted.erase(same);
    }
    Chance chance = plan.chance(moorings_key(), "spots");
    std::vector<std::string> laid;
    for (const std::string& type : wanted) {
      if (const Piece* piece = moor(board, plan.rules(), type, moorings_key(), chance)) laid.push_back(piece->type);
    }
    const std::vector<std::string> amounts = amounts_of(laid, plan.rules());
    entry.type = LogEntry::Type::Place;
    return describe(entry,
                    amounts.empty() ? "Nothing more lies on the coast" : "On the coast: " + listed(amounts, "and"),
                    Changed::Crossings);
  }
};

}  // namespace

Stage coast_stage(bool with_wind) {
  Stage stage{"Coast", {{std::make_shared<RollCoast>()}, {std::make_shared<RollSeaEdge>()}}};
  if (with_wind) stage.groups.push_back({spin_wind(true)});
  stage.applies = wants_coast;
  stage.stays_finished = true;
  return stage;
}

void lay_coast(Plan& plan) {
  const std::optional<Edge> edge = edge_named(plan.fact(kSeaEdge));
  if (edge && !plan.whole_table && sea_depth(plan) > 0) plan.whole_table = table_with_sea(plan, plan.board.land, *edge);
  std::optional<Carry> carry;
  if (edge && plan.whole_table) {
    const Point corner = Box{0, 0, kUnbounded, kUnbounded}.nearest(inwards_from(*edge)) * -sea_depth(plan);
    carry = carry_to(plan, land_beside_sea(plan, *plan.whole_table, *edge), plan.whole_table->box().moved(corner));
  } else if (!edge && ((plan.board.pieces.empty() && plan.board.routes.empty()) ||
                       std::ranges::any_of(plan.board.pieces, keeps_its_spot))) {
    // A placed piece may lie where the sea was, so the land must reach there.
    carry = carry_to(plan, plan.chosen_table(), plan.chosen_table().box());
  }
  plan.board.coast.reset();
  plan.by_hand.has_shaped_shore = false;
  if (carry) stretch_land(plan, *carry);
  if (edge && plan.facts.contains(kCoast))
    plan.board.coast = sketched_coast(plan.board, plan.fact(kCoast), *edge, sea_depth(plan),
                                      Chance(plan.dice_seed(), shore_key(), plan.rerolls_of(shore_key())));
}

void stretch_land(Plan& plan, const Carry& carry) {
  Board& board = plan.board;
  const TableSize old_land = carry.from;
  const TableSize land = carry.to;
  if (land == old_land) {
    carry_placed_pieces(board, carry);
    board.land = land;
    return;
  }
  // What lies beside the land keeps its distance from it.
  const auto is_beside_land = [&](const Piece& piece) {
    return !piece.square() && !old_land.box().contains(piece.centre) && !(carry.shift && keeps_its_spot(piece));
  };
  const std::vector<Piece> before = board.pieces;
  std::erase_if(board.pieces, is_beside_land);
  carry_placed_pieces(board, carry);
  if (plan.rule_set->hooks.stretch) {
    plan.rule_set->hooks.stretch(plan, land);
  } else {
    carry_routes(board, carry);
  }
  stretch_loose_pieces(board, old_land);
  for (std::size_t index = 0; index < before.size(); ++index) {
    const Piece& piece = before[index];
    if (!is_beside_land(piece)) continue;
    const auto dock = std::ranges::find_if(before, [&piece](const Piece& other) { return lies_at(piece, other); });
    const Point ashore = old_land.box().nearest((dock != before.end() ? *dock : piece).centre);
    board.pieces.insert(board.pieces.begin() + static_cast<std::ptrdiff_t>(std::min(index, board.pieces.size())),
                        with_pose(piece, piece.centre + stretched(ashore, old_land, land) - ashore, piece.turn));
  }
  // A route that was laid again may have taken the id of a piece that was off the board.
  for (Route& route : board.routes) {
    if (board.find(route.id) != nullptr) route.id = board.unused_id();
  }
  carry_markers(board, carry);
}

SharedStep lay_moorings() { return std::make_shared<LayMoorings>(); }

std::string coast_effect(const Plan& plan) {
  if (!plan.board.coast) return "";
  const Coast& coast = *plan.board.coast;
  if (coast.is_at_sea())
    return fmt::format("Land with a {} lies along the {} edge.", coast.shape, name_of(opposite(coast.sea_edge)));
  const Unit& unit = plan.board.unit;
  return fmt::format(
      "The sea lies along the {} edge, with a {}. It takes {} beside the {} of land, which the halves divide.",
      name_of(coast.sea_edge), coast.shape, unit.exact_text(coast.depth), unit.exact_text(plan.board.land));
}

}  // namespace terrain
