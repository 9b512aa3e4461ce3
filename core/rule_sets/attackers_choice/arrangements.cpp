#include "core/rule_sets/attackers_choice/arrangements.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/rules/rules_toml.h"
#include "core/rules/toml_field.h"

namespace terrain::attack {
namespace {

constexpr int kMostStructures = 6;

Arrangement read_arrangement(const TomlField& entry) {
  Arrangement arrangement{entry["name"].text(), {}, entry.text_or("ground"), entry.text_or("effect")};
  for (const TomlField& slot : entry.items("slots")) {
    const std::size_t where = slot["where"].one_of({"middle", "through-town", "near-centre", "own-side",
                                                    "next-to-centre", "next-to-centre-near-middle", "near-middle",
                                                    "edge", "one-edge", "opposite-edge", "anywhere"});
    arrangement.slots.insert(arrangement.slots.end(), static_cast<std::size_t>(slot["count"].whole_number(1, 9)),
                             {slot["noun"].text(), slot.texts("choices"), static_cast<Where>(where)});
  }
  return arrangement;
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
        listed != list.end() ? *listed : PlacementTurn{StepKey("structure", turns.size() + 1), &extra, {}};
    if (listed != list.end()) list.erase(listed);
    turn.who = turns.size() % 2 == 0 ? kAttacker : kDefender;
    turn.stage = kMiddleStage;
    turns.push_back(std::move(turn));
  }
  return turns;
}

}  // namespace

const Arrangement& arrangement_for(int card) {
  static const std::vector<Arrangement> all =
      read_each<Arrangement>(built_in_rules_file("attackers-choice"), "arrangements", read_arrangement);
  return all.at(static_cast<std::size_t>(std::clamp(card, 1, kArrangements) - 1));
}

int card_of(const Plan& plan) {
  return static_cast<int>(std::clamp<double>(plan.fact_as<double>("setup").value_or(0), 0, kArrangements));
}

bool needs_structures(const Plan& plan) {
  return plan.option("scenario") == "raze" || plan.option("scenario") == "plunder";
}

std::vector<PlacementTurn> turns_of(const Plan& plan) {
  if (card_of(plan) == 0) return {};
  std::vector<PlacementTurn> list;
  for (const Slot& slot : arrangement_for(card_of(plan)).slots)
    list.push_back({StepKey("place", list.size() + 1), &slot, kAttacker, kMiddleStage});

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
