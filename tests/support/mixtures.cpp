#include "tests/support/mixtures.h"

#include "core/base/errors.h"
#include "core/placement/markers.h"
#include "core/play/advice/status.h"
#include "core/play/edits/choices_by_hand.h"
#include "core/play/stepping/stepping.h"
#include "core/rules/collection.h"
#include "tests/support/boards.h"
#include "tests/support/collections.h"
#include "tests/support/hand.h"
#include "tests/support/random_actions.h"

namespace terrain::test {
namespace {

bool one_in(int count, Chance& chance) { return chance.from(1, count) == 1; }

TableSize mixed_size(const RuleSetInfo& info, Chance& chance) {
  const TableSize listed = chance.one_of(info.table_sizes);
  if (chance.coin()) return listed;
  return {std::max(info.least_table.width, listed.width + chance.from(-10, 14)),
          std::max(info.least_table.height, listed.height + chance.from(-6, 14))};
}

/// Of a long list of numbers, only the first few are usual.
std::string mixed_value(const Option& option, Chance& chance) {
  const int usual = option.takes_length() ? 4 : 7;
  return option.values.at(
      static_cast<std::size_t>(chance.from(0, std::min(usual, static_cast<int>(option.values.size())) - 1)));
}

/// One that is made for the rule set, with more or less of each row, or a club's that is made for pirates.
Collection mixed_collection(const RuleSet& rule_set, Chance& chance) {
  if (one_in(3, chance)) return clubs_cupboard();
  Collection collection = starter_collection(rule_set.rules, "");
  for (CollectionRow& row : collection.pieces) {
    const int times = chance.from(1, 3);
    row.count *= times;
    if (times == 3 && !row.is_section()) row.height = rounded(row.depth / 2);
  }
  if (chance.coin()) collection.pieces.push_back({"Old bridge", std::string(kBridge), chance.from(1, 3), 0, 0});
  return collection;
}

Point mixed_place(const Board& board, Chance& chance) {
  return {chance.between(2, board.land.width - 2), chance.between(2, board.land.height - 2)};
}

Action mixed_marker_edit(const Board& board, Chance& chance) {
  SetMarkers markers{board.zones, board.objectives};
  const int which = chance.from(0, 5);
  if (which == 0 && !markers.objectives.empty()) {
    markers.objectives.pop_back();
  } else if (which <= 2 && !markers.objectives.empty()) {
    const Point place = mixed_place(board, chance);
    markers.edited.objectives = {chance.bits() % markers.objectives.size()};
    markers.objectives.at(*markers.edited.objectives.begin()).at = place;
  } else if (which <= 3) {
    markers.edited.objectives = {markers.objectives.size()};
    markers.objectives.push_back({"Chest " + std::to_string(chance.from(1, 999)), mixed_place(board, chance)});
  } else if (markers.zones.empty()) {
    markers.edited.zones = {0};
    markers.zones.push_back(Zone::strip("Side A", kEdges.at(chance.bits() % kEdges.size()), chance.from(8, 14)));
  } else {
    markers.edited.zones = {chance.bits() % markers.zones.size()};
    Zone& zone = markers.zones.at(*markers.edited.zones.begin());
    zone = dragged(board, zone, {chance.between(-3, 3), chance.between(-3, 3)});
  }
  return markers;
}

Action mixed_route_edit(const Plan& plan, Chance& chance) {
  const Board& board = plan.board;
  if (board.coast && one_in(3, chance)) {
    const Point held = value_or_fail(board.shore()).waterline_at(chance.between(5, 30));
    return chance.coin() ? Action(Lock{TheCoast{}}) : Action(MoveShore{held, held + Point{2, 2}});
  }
  if (!board.crossings.empty() && one_in(3, chance)) {
    const Crossing& crossing = chance.one_of(board.crossings);
    return ChangeCrossing{crossing.key, chance.one_of(crossing_choices(plan, crossing)).id};
  }
  if (board.routes.empty()) return mixed_marker_edit(board, chance);
  const Route& route = chance.one_of(board.routes);
  const Point held = chance.one_of(*route.points);
  return chance.coin() ? Action(Lock{route.id})
                       : Action(MoveBend{route.id, held, held + Point{chance.between(-3, 3), chance.between(-3, 3)}});
}

}  // namespace

BoardSettings mixed_settings(Seed seed) {
  Chance chance(seed, "mixture");
  BoardSettings settings;
  settings.rule_set = rule_sets().at(seed % rule_sets().size());
  const RuleSetInfo& info = settings.rule_set->info;
  if (chance.coin()) settings.table = mixed_size(info, chance);
  const bool is_symmetric = one_in(3, chance);
  for (const Option& option : info.options) {
    const std::string value = mixed_value(option, chance);
    // A sea has no twin, so a symmetric table is not given what would bring one.
    const bool brings_sea =
        option.key == "coast" || value == "landing" || value == "amphibious-escort" || value == "supply-raid";
    if (option.key == kSymmetric) {
      settings.options[option.key] = is_symmetric ? "yes" : "no";
    } else if (option.takes != Option::Takes::Counts && !(is_symmetric && brings_sea) && !one_in(3, chance)) {
      settings.options[option.key] = value;
    }
  }
  if (one_in(3, chance))
    settings.rule_set = customised(*settings.rule_set, "", mixed_collection(*settings.rule_set, chance));
  return settings;
}

Plan mixed_plan(Seed seed) {
  Chance chance(seed, "mixed plan");
  Plan plan;
  // A mixture that is refused gives way to a later one of the same rule set.
  const auto stride = static_cast<Seed>(1000 * rule_sets().size());
  for (Seed mixture = seed; !error_message_of<ChoiceError>([&] {
                               plan = finish_from_seed(new_plan(mixed_settings(mixture), seed));
                             }).empty();)
    mixture += stride;
  const auto attempt = [&plan](const auto& action_for) {
    error_message_of<ChoiceError>([&] { plan = finish_from_seed(apply_action(plan, action_for())); });
  };
  if (chance.coin()) plan = balanced(std::move(plan));
  if (one_in(4, chance)) attempt([] { return DressTable{}; });
  if (one_in(4, chance)) attempt([&] { return random_reroll(plan, chance); });
  for (int edits = chance.from(0, 3); edits > 0; --edits) attempt([&] { return random_hand_edit(plan, chance); });
  return plan;
}

Document mixed_event(Seed seed) {
  Chance chance(seed, "mixed event");
  Document document{Event()};
  document.event.settings = mixed_settings(seed);
  document.event.is_alike = chance.coin();
  return with_more_tables(std::move(document), chance.from(2, 3), seed);
}

Action random_hand_edit(const Plan& plan, Chance& chance) {
  const Board& board = plan.board;
  const int which = chance.from(0, 10);
  if (which <= 1) return mixed_marker_edit(board, chance);
  if (which <= 3) return mixed_route_edit(plan, chance);
  if (which <= 5 || board.pieces.empty()) {
    const std::vector<TerrainKind> kinds =
        kinds_on_offer(board, plan.rules(), !board.grid.has_squares() || chance.coin());
    if (kinds.empty()) return mixed_marker_edit(board, chance);
    const TerrainKind& kind = chance.one_of(kinds);
    return AddPiece{{kind.id, chance.one_of(kind.types)}, place_to_add(board, kind, mixed_place(board, chance))};
  }
  const Piece& piece = chance.one_of(board.pieces);
  if (which == 6) return shifting(plan, {piece.id}, {chance.between(-4, 4), chance.between(-4, 4)});
  if (which == 7) return turning(plan, piece.id, 15.0 * chance.from(1, 6));
  if (which == 8) return chance.coin() ? resizing(plan, piece.id, 0.8) : SetHeight{piece.id, 0.5 * chance.from(0, 12)};
  return which == 9 ? Action(RenamePiece{piece.id, "Ours " + std::to_string(chance.from(1, 999))})
                    : Action(Lock{piece.id});
}

Action random_set_up_change(const Plan& plan, Chance& chance) {
  const Option& option = chance.one_of(plan.info().options);
  if (chance.coin() || option.takes == Option::Takes::Counts) return ResizeTable{mixed_size(plan.info(), chance)};
  return SetOption{option.key, mixed_value(option, chance)};
}

}  // namespace terrain::test
