#include "core/rule_sets/attackers_choice/arrangements.h"

#include <algorithm>

#include "core/base/text.h"

namespace terrain::attack {
namespace {

constexpr int kMostStructures = 6;

/// So many of each slot, in order.
std::vector<Slot> slots(const std::vector<std::pair<std::size_t, Slot>>& groups) {
  std::vector<Slot> all;
  for (const auto& [count, slot] : groups) all.insert(all.end(), count, slot);
  return all;
}

std::vector<Arrangement> all_arrangements() {
  using enum Where;
  const auto thicket = [](Where where) { return Slot{"a thicket", {"thicket"}, where}; };
  const auto either = [](Where where) { return Slot{"a thicket or a hill", {"thicket", "hill"}, where}; };
  const auto hillock = [](Where where) { return Slot{"a hillock", {"hillock"}, where}; };
  const auto building = [](Where where) { return Slot{"a building", {"structure"}, where}; };
  const auto field = [](Where where) { return Slot{"a field or animal pens", {"farm-fields", "animal-pen"}, where}; };
  const auto clearing = [](Where where) { return Slot{"a clearing", {"clearing"}, where}; };
  const Slot heart{"the heart of the forest", {"clearing", "structure", "river", "road", "pond"}, Middle};
  return {
      {"Dense forest", slots({{1, heart}, {3, clearing(NearCentre)}}), "dense-forest",
       "Trees cover the table, which is rough and gives cover. Sight ends at 12″. A unit attacked from over 4″ away "
       "has a −1 bonus on its saves."},
      {"Forest", slots({{1, heart}, {3, clearing(OwnSide)}}), "forest",
       "Trees cover the table, which is rough and gives cover. Sight ends at 16″."},
      {"Hillocks", slots({{1, hillock(Middle)}, {3, hillock(NearCentre)}, {2, thicket(Edge)}}), "", ""},
      {"Road through the woods",
       slots(
           {{1, {"a road", {"road", "corner-road"}, Middle}}, {2, thicket(NextToCentreNearMiddle)}, {4, either(Edge)}}),
       "", ""},
      {"Forest outskirts", slots({{1, thicket(Middle)}, {3, thicket(NearCentre)}, {2, either(Edge)}}), "", ""},
      {"Lake shore", slots({{1, {"a lake", {"lake"}, Middle}}, {3, thicket(NextToCentre)}, {2, either(Edge)}}), "",
       "The lake cannot be crossed."},
      {"River basin",
       slots({{1, {"a river", {"river"}, Middle}}, {2, thicket(NextToCentreNearMiddle)}, {3, either(Edge)}}), "",
       "The river can be crossed."},
      {"Ruins", slots({{1, {"a fortification", {"ruined-fort", "fortified-line"}, Middle}}, {4, either(Edge)}}), "",
       "Every part of the fortification is breached and has half its fortitude."},
      {"Grassy plain", slots({{1, thicket(Middle)}, {2, either(Edge)}}), "long-grass",
       "Long grass covers the table. It is not rough. A unit attacked from over 12″ away is in cover."},
      {"Single home",
       slots(
           {{1, {"a small building", {"house", "hut", "hovel"}, Middle}}, {2, thicket(NearCentre)}, {4, either(Edge)}}),
       "", ""},
      {"Farmstead or villa",
       slots({{1, {"a large building", {"manor"}, Middle}},
              {1, building(NearCentre)},
              {1, field(NearCentre)},
              {2, either(Edge)}}),
       "", ""},
      {"Town outskirts",
       slots({{1, {"a road", {"middle-road"}, Middle}},
              {3, building(NearMiddle)},
              {2, field(OneEdge)},
              {1, either(OppositeEdge)}}),
       "", ""},
      {"Town centre",
       slots({{1, {"a large building", {"manor", "church", "market"}, Middle}},
              {1, {"the streets", {"one-street", "two-streets"}, ThroughTown}},
              {4, building(NearCentre)}}),
       "", ""},
  };
}

bool is_building(const PlacementTurn& turn) {
  return turn.slot->choices.front() == "structure" || turn.slot->choices.front() == "manor";
}

bool is_in_middle(const Slot& slot) { return slot.where == Where::Middle || slot.where == Where::ThroughTown; }

/// Takes the scenario's structures out of the list, and adds more where the list has too few.
std::vector<PlacementTurn> scenario_turns(const Plan& plan, std::vector<PlacementTurn>& list) {
  static const Slot extra{"a building", {"structure"}, Where::Anywhere};
  std::vector<PlacementTurn> turns;
  const auto needed = static_cast<std::size_t>(whole_number_in(plan.option("structures"), 2, kMostStructures));
  while (turns.size() < needed) {
    const auto listed = std::ranges::find_if(list, is_building);
    PlacementTurn turn =
        listed != list.end() ? *listed : PlacementTurn{numbered_key("structure", turns.size() + 1), &extra, {}};
    if (listed != list.end()) list.erase(listed);
    turn.who = turns.size() % 2 == 0 ? kAttacker : kDefender;
    turn.stage = kMiddleStage;
    turns.push_back(std::move(turn));
  }
  return turns;
}

}  // namespace

const Arrangement& arrangement_for(int card) {
  static const std::vector<Arrangement> all = all_arrangements();
  return all.at(static_cast<std::size_t>(std::clamp(card, 1, kArrangements) - 1));
}

int card_of(const Plan& plan) { return whole_number_in(plan.fact("setup"), 0, kArrangements); }

bool needs_structures(const Plan& plan) {
  return plan.option("scenario") == "raze" || plan.option("scenario") == "plunder";
}

std::vector<PlacementTurn> turns_of(const Plan& plan) {
  if (card_of(plan) == 0) return {};
  std::vector<PlacementTurn> list;
  for (const Slot& slot : arrangement_for(card_of(plan)).slots)
    list.push_back({numbered_key("place", list.size() + 1), &slot, kAttacker, kMiddleStage});

  std::vector<PlacementTurn> turns = needs_structures(plan) ? scenario_turns(plan, list) : std::vector<PlacementTurn>();
  bool is_defenders = true;
  for (PlacementTurn& turn : list) {
    if (!is_in_middle(*turn.slot)) {
      turn.who = is_defenders ? kDefender : kAttacker;
      turn.stage = kListStage;
      is_defenders = !is_defenders;
    }
    turns.push_back(std::move(turn));
  }
  return turns;
}

}  // namespace terrain::attack
