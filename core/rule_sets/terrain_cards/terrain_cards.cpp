#include "core/rule_sets/terrain_cards/terrain_cards.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/placement/route_intersections.h"
#include "core/rule_sets/terrain_cards/features.h"
#include "core/rule_sets/terrain_cards/roads.h"
#include "core/rule_sets/terrain_cards/waters.h"
#include "core/steps/kept_crossings.h"

namespace terrain {
namespace terrain_cards {
namespace {

constexpr double kCentimetresInInch = 2.54;

std::vector<Option> card_options(const RuleTables& rules) {
  Option without{"without", "Take out of the deck", "none", {}, Option::Takes::List, false, {}};
  Option with{"with", "Add to the deck", "none", {}, Option::Takes::List, false, {}};
  for (const FeatureCard& card : rules.feature_cards) {
    std::vector<std::string>& values = (card.extra ? with : without).values;
    if (std::ranges::count(values, card.feature) == 0) values.push_back(card.feature);
    if (card.id != card.feature) values.push_back(card.id);
  }
  Option streams = word_option("two-streams", "With two streams", {"one", "both", "river"});
  streams.value_names = {{"one", "Keep one"}, {"both", "Keep both"}, {"river", "Make a river"}};
  Option units = word_option("units", "Sizes in", {"inches", "cm", "tum"});
  units.value_names = {{"cm", "Centimetres"}, {"tum", "TUM"}};
  units.for_show = true;
  const Option base{"base-width",
                    "Base width in cm",
                    "8",
                    {"1", "2", "2.5", "3", "4", "5", "6", "8", "10", "12", "16", "30"},
                    Option::Takes::Centimetres,
                    true,
                    {}};
  return {streams, without, with, units, base};
}

RuleSetInfo about_cards(const RuleTables& rules) {
  RuleSetInfo about;
  about.name = "Terrain cards";
  about.credit = "After the Terrain Cards at balagan.info, which build on the blog Grid Based Wargaming";
  about.measure = Measure::CoveredGround;
  about.scoring = "Each half shows the share of its ground that is covered. The table is not meant to be even.";
  about.stages = {"Deal", "Swaps", "Water", "Features", "Roads"};
  about.has_turns = true;
  about.options = card_options(rules);
  about.routes = {"road"};
  about.tables = {{72, 48}, {48, 48}, {96, 48}};
  return about;
}

/// A Tilly unit is half a base width.
double tum_centimetres(const Plan& plan) { return parse_number(plan.option("base-width")).value_or(8) / 2; }

std::optional<Prompt> water_prompt(const Plan& plan, const std::vector<Sector>& sectors) {
  if (plan.is_answered(kWaterKey)) return std::nullopt;
  std::vector<Offer> offers;
  std::set<std::string> shapes;
  for (const Waters& waters : possible_waters(plan, sectors)) {
    const bool is_first_of_shape = shapes.emplace(split(waters.id, '/').front()).second;
    offers.push_back({waters.id, waters.label, {}, !is_first_of_shape && offers.size() > 1});
  }
  if (offers.empty()) return std::nullopt;
  propose_one(offers, offers.size(), plan, kWaterKey);
  const PromptBuilder builder{std::string(kWaterKey), kWaterStage, "Water", std::nullopt, kDefender};
  if (offers.size() == 1) return builder.choose(offers, "It runs across the whole table, the way that its card lies.");
  return builder.choose(offers, "There are two stream cards. Choose what becomes of them.", Choose::Shows::Result);
}

std::vector<Prompt> crossing_prompts(const Plan& plan) {
  std::vector<Prompt> prompts;
  const std::vector<RouteIntersection> meetings = road_crossings(plan.board);
  for (std::size_t number = 1; number <= meetings.size(); ++number) {
    const std::string key = numbered_key("crossing", number);
    if (plan.is_answered(key)) continue;
    std::vector<Offer> offers{offer("bridge", "Make it a bridge"), offer("ford", "Make it a ford")};
    propose_one(offers, meetings[number - 1].other_width > kStreamWidth ? 1 : 2, plan, key);
    const PromptBuilder builder{key, kRoadStage, "Road meets water", plan.board.square_at(meetings[number - 1].at),
                                kDefender};
    prompts.push_back(
        builder.choose(offers, "The road crosses by a bridge or a ford, as you like.", Choose::Shows::Result));
  }
  return prompts;
}

void place_crossings(Plan& plan, const RuleTables& rules) {
  plan.board.crossings.clear();
  std::size_t number = 0;
  for (const RouteIntersection& meeting : road_crossings(plan.board)) {
    const std::string key = numbered_key("crossing", ++number);
    if (const CrossingKind* kind = rules.find_crossing(plan.result(key)))
      plan.board.crossings.push_back(crossing_at(meeting, key, *kind));
  }
}

}  // namespace
}  // namespace terrain_cards

TerrainCards::TerrainCards(std::optional<RuleTables> rules)
    : System("terrain-cards", terrain_cards::about_cards, std::move(rules)) {}

void TerrainCards::check(const Plan& plan) const {
  const std::size_t left = terrain_cards::deck_of(plan, rules()).size();
  const auto sectors = static_cast<std::size_t>(2 * plan.board.table.width / terrain_cards::kSectorSide);
  if (left < sectors)
    throw ChoiceError(fmt::format("Without those cards the deck has {}, and this table needs {}.", left, sectors));
}

void TerrainCards::furnish(Plan& plan) const {
  plan.board.grid = {
      .columns = static_cast<int>(plan.board.table.width / terrain_cards::kSectorSide), .rows = 2, .sectors = true};
  plan.board.unit = {};
  if (plan.option("units") == "cm") plan.board.unit = centimetres();
  if (plan.option("units") == "tum")
    plan.board.unit = {" TUM", terrain_cards::kCentimetresInInch / terrain_cards::tum_centimetres(plan)};
}

std::vector<Prompt> TerrainCards::pending(const Plan& plan, std::size_t most) const {
  if (std::vector<Prompt> prompts = terrain_cards::card_prompts(plan, rules(), most); !prompts.empty()) return prompts;
  const std::vector<terrain_cards::Sector> sectors = terrain_cards::sectors_of(plan, rules());
  if (std::optional<Prompt> water = terrain_cards::water_prompt(plan, sectors)) return {*std::move(water)};
  for (const terrain_cards::Sector& sector : sectors) {
    if (!sector.is_feature() || plan.is_answered(terrain_cards::feature_key(sector.square))) continue;
    const PromptBuilder builder{terrain_cards::feature_key(sector.square), terrain_cards::kFeatureStage,
                                "Sector " + plan.board.grid.name_of(sector.square), sector.square};
    return {builder.choose({offer("lay", "Lay the " + sector.name())}, "")};
  }
  if (plan.is_answered(terrain_cards::kRoadsKey)) return terrain_cards::crossing_prompts(plan);
  const PromptBuilder builder{std::string(terrain_cards::kRoadsKey), terrain_cards::kRoadStage, "The roads",
                              std::nullopt, terrain_cards::kDefender};
  return {builder.choose({offer("lay", "Lay these roads")},
                         "Take these, or click the table to send the first road through that spot.",
                         Choose::Shows::Spot)};
}

void TerrainCards::apply(Plan& plan, const Prompt& prompt, LogEntry& entry) const {
  if (prompt.stage <= terrain_cards::kSwapStage) {
    terrain_cards::word_card_step(plan, rules(), prompt, entry);
    return;
  }
  const std::vector<terrain_cards::Sector> sectors = terrain_cards::sectors_of(plan, rules());
  if (prompt.stage == terrain_cards::kWaterStage) {
    const std::vector<terrain_cards::Waters> all = terrain_cards::possible_waters(plan, sectors);
    const terrain_cards::Waters& waters = *std::ranges::find(all, plan.result(entry.key), &terrain_cards::Waters::id);
    terrain_cards::lay_waters(plan, waters);
    LoosePlacer(plan.board, rules()).make_way();
    entry.note = waters.label;
  } else if (prompt.stage == terrain_cards::kFeatureStage) {
    entry.note = terrain_cards::lay_feature(
        plan, rules(), *std::ranges::find(sectors, entry.square.value_or(Square{}), &terrain_cards::Sector::square));
  } else if (entry.key == terrain_cards::kRoadsKey) {
    terrain_cards::lay_roads(plan);
    entry.note = "Laid " + counted(plan.board.routes_of(kRoad).size(), "road");
  } else {
    entry.note = fmt::format("The road crosses by a {}", plan.result(entry.key));
  }
  terrain_cards::place_crossings(plan, rules());
  entry.outcome = entry.note + ".";
}

void TerrainCards::take_back(Plan& plan, const LogEntry& /*entry*/) const {
  terrain_cards::place_crossings(plan, rules());
}

std::vector<CardOnBoard> TerrainCards::cards(const Plan& plan) const {
  std::vector<CardOnBoard> lying;
  if (!plan.is_answered("deal")) return lying;
  const std::vector<terrain_cards::Sector> sectors = terrain_cards::sectors_of(plan, rules());
  for (const terrain_cards::Sector& sector : sectors) {
    // Once the cards are settled, each goes when what it shows is on the table.
    const bool is_spent = sector.is_feature()
                              ? plan.is_answered(terrain_cards::feature_key(sector.square))
                              : plan.is_answered(sector.is_stream() ? terrain_cards::kWaterKey : "touch");
    if (is_spent) continue;
    lying.push_back({sector.square, std::nullopt});
    if (sector.card != nullptr) lying.back().tile = terrain_cards::tile_of(sector, plan, rules());
  }
  return lying;
}

std::vector<std::string> TerrainCards::effects(const Plan& plan) const {
  const double tum = terrain_cards::tum_centimetres(plan);
  const double sector = terrain_cards::kSectorSide * terrain_cards::kCentimetresInInch;
  return {"The defender sits at the top.",
          fmt::format("A sector is 24″, {:.0f} cm or {:.1f} TUM a side, with a TUM of {:g} cm.", sector, sector / tum,
                      tum)};
}

void TerrainCards::after_edit(Plan& plan, const std::vector<Square>& /*settled*/) const {
  // Roads that players have locked, shaped or taken away are not laid again unasked.
  if (plan.result(terrain_cards::kRoadsKey) == "lay" && !rules().owned_routes.contains(kRoad) &&
      !plan.board.is_fixed(kRoad) && !plan.board.routes_of(kRoad).empty() &&
      std::ranges::any_of(plan.board.pieces,
                          [&plan](const Piece& piece) { return terrain_cards::lacks_road(plan.board, piece); }))
    terrain_cards::lay_roads(plan);
  LoosePlacer(plan.board, rules()).make_way();
  terrain_cards::place_crossings(plan, rules());
}

void TerrainCards::keep_crossings(Plan& plan, const Plan& before) const {
  keep_road_crossings(plan, before, numbered_crossing_keys(plan.board));
}

void TerrainCards::set_route(Plan& plan, std::string_view /*kind*/, std::string_view /*shape*/) const {
  const auto answer = plan.answers.find(terrain_cards::kRoadsKey);
  if (answer == plan.answers.end()) return;
  answer->second.spot.reset();
  ++plan.rerolls[answer->first];
  terrain_cards::lay_roads(plan);
  after_edit(plan, {});
}

void TerrainCards::leave_empty(Plan& plan) const {
  for (const Square square : plan.board.grid.squares()) plan.answers[square_key("card", square)] = Answer::by_hand("");
  for (const std::string_view key : std::array<std::string_view, 3>{"deal", "touch", terrain_cards::kRoadsKey})
    plan.answers[std::string(key)] = Answer::by_hand("");
}

void TerrainCards::reflect_answers(Plan& plan, Mirror mirror) const { terrain_cards::reflect_moves(plan, mirror); }

std::string TerrainCards::card_key(const Plan& plan, Square square) const {
  const std::vector<terrain_cards::Sector> sectors = terrain_cards::sectors_of(plan, rules());
  return square_key("card", std::ranges::find(sectors, square, &terrain_cards::Sector::square)->dealt_on);
}

std::vector<std::string> TerrainCards::dependents(const Plan& plan, const std::string& key) const {
  for (const terrain_cards::Sector& sector : terrain_cards::sectors_of(plan, rules())) {
    if (key == square_key("card", sector.dealt_on))
      return {std::string(terrain_cards::kWaterKey), terrain_cards::feature_key(sector.square)};
  }
  return {};
}

}  // namespace terrain
