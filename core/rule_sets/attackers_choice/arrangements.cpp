#include "core/rule_sets/attackers_choice/arrangements.h"

#include <fmt/format.h>
#include <algorithm>
#include <ranges>

#include "core/base/find.h"
#include "core/base/text.h"
#include "core/rules/catalogue.h"
#include "core/rules/toml_field.h"

namespace terrain::attack {
namespace {

constexpr int kMostStructures = 6;
/// The least road or river that reaches across a table.
constexpr Inches kShortestCrossing = 36;

Nearness read_nearness(const TomlField& near) {
  using enum Nearness::To;
  const std::size_t to = near["to"].one_of({"centre", "middle", "centre-piece", "edge"});
  return Nearness(std::array{Centre, Middle, Centrepiece, Edge}.at(to), near["within"].number(),
                  near.number_or("beyond"), centre_key());
}

Arrangement read_arrangement(const TomlField& entry, const TomlField& positions) {
  Arrangement arrangement{entry["name"].text(), {}, entry.text_or("ground"), entry.text_or("effect"), std::nullopt, {}};
  if (const std::optional<TomlField> sight = entry.find("sight")) arrangement.sight_range = sight->number();
  for (const TomlField& slot : entry.items("slots")) {
    const TomlField position = positions[slot["where"].text()];
    const std::size_t side = position.one_of_or("side", {"any", "own", "shared-edge", "opposite-edge"}, 0);
    const int count = slot["count"].whole_number(1, 9);
    arrangement.list.push_back(fmt::format("{}: {}{}.", position["heading"].text(),
                                           slot.text_or("printed", slot["noun"].text()),
                                           count > 1 ? fmt::format(" ×{}", count) : ""));
    arrangement.slots.insert(arrangement.slots.end(), static_cast<std::size_t>(count),
                             {slot["noun"].text(), slot.texts("choices"), mapped(position.items("near"), read_nearness),
                              static_cast<Side>(side)});
  }
  return arrangement;
}

bool is_building(const PlacementTurn& turn) {
  return turn.slot->choices.front() == "structure" || turn.slot->choices.front() == "manor";
}

/// Takes the scenario's structures out of the list, and adds more where the list has too few.
std::vector<PlacementTurn> scenario_turns(const Plan& plan, std::vector<PlacementTurn>& list) {
  static const Slot extra{"a building", {"structure"}, {}};
  std::vector<PlacementTurn> turns;
  const auto needed = static_cast<std::size_t>(whole_number_in(plan.option("structures"), 2, kMostStructures));
  while (turns.size() < needed) {
    const auto listed = std::ranges::find_if(list, is_building);
    PlacementTurn turn = listed != list.end() ? *listed : PlacementTurn{StepKey("structure", turns.size() + 1), &extra};
    if (listed != list.end()) list.erase(listed);
    turn.player = turns.size() % 2 == 0 ? Player::Attacker : Player::Defender;
    turn.stage = kMiddleStage;
    turns.push_back(std::move(turn));
  }
  return turns;
}

}  // namespace

const Arrangement& arrangement_for(int card) {
  static const TomlField file = built_in_rules_file("attackers-choice");
  static const std::vector<Arrangement> all = mapped(
      file.items("arrangements"), [](const TomlField& entry) { return read_arrangement(entry, file["positions"]); });
  static const Arrangement none;
  return card < 1 ? none : all.at(static_cast<std::size_t>(std::min(card, kArrangements) - 1));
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
    list.push_back({StepKey("place", list.size() + 1), &slot, Player::Attacker, kMiddleStage});

  std::vector<PlacementTurn> turns = needs_structures(plan) ? scenario_turns(plan, list) : std::vector<PlacementTurn>();
  Player next = Player::Defender;
  for (PlacementTurn& turn : list) {
    // A town's streets are laid with its centre piece.
    if (!turn.is_centre() && !is_route(turn.slot->choices.front())) {
      turn.player = next;
      turn.stage = kListStage;
      next = opponent_of(next);
    }
    turns.push_back(std::move(turn));
  }
  return turns;
}

std::string_view lack_for(const Arrangement& arrangement, const RuleTables& rules) {
  std::map<std::string_view, int> left;
  for (const PieceType& type : rules.types) left[rules.kind_of(type).id] += type.in_collection.value_or(0);
  const auto take = [&](const std::string& choice) {
    if (is_route(choice)) {
      const std::string_view kind = choice == kRiver ? kRiver : kRoad;
      return !rules.collection->lists(kind) || rules.collection->length_of(kind) >= kShortestCrossing;
    }
    const PieceType* type = rules.find_type(choice);
    int& count = left[type != nullptr ? rules.kind_of(*type).id : rules.kind(choice).id];
    if (count <= 0) return false;
    --count;
    return true;
  };
  // The first choice of a forest's heart is a clearing, which its other slots need, so choices are taken from the last.
  const auto lacking = std::ranges::find_if(arrangement.slots, [&take](const Slot& slot) {
    return std::ranges::none_of(std::views::reverse(slot.choices), take);
  });
  return rules.has_collection && lacking != arrangement.slots.end() ? std::string_view(lacking->noun)
                                                                    : std::string_view();
}

}  // namespace terrain::attack
