#include "core/systems/terrain_cards/terrain_cards.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/board/errors.h"
#include "core/board/words.h"
#include "core/layout/meetings.h"
#include "core/systems/kept_crossings.h"
#include "core/systems/terrain_cards/features.h"
#include "core/systems/terrain_cards/roads.h"
#include "core/systems/terrain_cards/waters.h"

namespace terrain {
namespace tilly {
namespace {

constexpr double kCentimetresInInch = 2.54;

std::vector<Option> card_options(const Rules& rules) {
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

About about_cards(const Rules& rules) {
  About about;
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
  const Asking asking{std::string(kWaterKey), kWaterStage, "Water", std::nullopt, kDefender};
  if (offers.size() == 1) return asking.choose(offers, "It runs across the whole table, the way that its card lies.");
  return asking.choose(offers, "There are two stream cards. Choose what becomes of them.", Choose::Shows::Result);
}

std::vector<Prompt> crossing_prompts(const Plan& plan) {
  std::vector<Prompt> prompts;
  const std::vector<Meeting> meetings = road_crossings(plan.board);
  for (std::size_t number = 1; number <= meetings.size(); ++number) {
    const std::string key = numbered_key("crossing", number);
    if (plan.is_answered(key)) continue;
    std::vector<Offer> offers{offer("bridge", "Make it a bridge"), offer("ford", "Make it a ford")};
    propose_one(offers, meetings[number - 1].other_width > kStreamWidth ? 1 : 2, plan, key);
    const Asking asking{key, kRoadStage, "Road meets water", plan.board.square_at(meetings[number - 1].at), kDefender};
    prompts.push_back(
        asking.choose(offers, "The road crosses by a bridge or a ford, as you like.", Choose::Shows::Result));
  }
  return prompts;
}

void place_crossings(Plan& plan, const Rules& rules) {
  plan.board.crossings.clear();
  std::size_t number = 0;
  for (const Meeting& meeting : road_crossings(plan.board)) {
    const std::string key = numbered_key("crossing", ++number);
    if (const CrossingKind* kind = rules.find_crossing(plan.result(key)))
      plan.board.crossings.push_back(crossing_at(meeting, key, *kind));
  }
}

}  // namespace
}  // namespace tilly

TerrainCards::TerrainCards(std::optional<Rules> rules)
    : System("terrain-cards", tilly::about_cards, std::move(rules)) {}

void TerrainCards::check(const Plan& plan) const {
  const std::size_t left = tilly::deck_of(plan, rules()).size();
  const auto sectors = static_cast<std::size_t>(2 * plan.board.table.width / tilly::kSectorSide);
  if (left < sectors)
    throw ChoiceError(fmt::format("Without those cards the deck has {}, and this table needs {}.", left, sectors));
}

void TerrainCards::furnish(Plan& plan) const {
  plan.board.grid = {
      .columns = static_cast<int>(plan.board.table.width / tilly::kSectorSide), .rows = 2, .sectors = true};
  plan.board.unit = {};
  if (plan.option("units") == "cm") plan.board.unit = centimetres();
  if (plan.option("units") == "tum")
    plan.board.unit = {" TUM", tilly::kCentimetresInInch / tilly::tum_centimetres(plan)};
}

std::vector<Prompt> TerrainCards::pending(const Plan& plan, std::size_t most) const {
  if (std::vector<Prompt> prompts = tilly::card_prompts(plan, rules(), most); !prompts.empty()) return prompts;
  const std::vector<tilly::Sector> sectors = tilly::sectors_of(plan, rules());
  if (std::optional<Prompt> water = tilly::water_prompt(plan, sectors)) return {*std::move(water)};
  for (const tilly::Sector& sector : sectors) {
    if (!sector.is_feature() || plan.is_answered(tilly::feature_key(sector.square))) continue;
    const Asking asking{tilly::feature_key(sector.square), tilly::kFeatureStage,
                        "Sector " + plan.board.grid.name_of(sector.square), sector.square};
    return {asking.choose({offer("lay", "Lay the " + sector.name())}, "")};
  }
  if (plan.is_answered(tilly::kRoadsKey)) return tilly::crossing_prompts(plan);
  const Asking asking{std::string(tilly::kRoadsKey), tilly::kRoadStage, "The roads", std::nullopt, tilly::kDefender};
  return {asking.choose({offer("lay", "Lay these roads")},
                        "Take these, or click the table to send the first road through that spot.",
                        Choose::Shows::Spot)};
}

void TerrainCards::apply(Plan& plan, const Prompt& prompt, LogEntry& entry) const {
  if (prompt.stage <= tilly::kSwapStage) {
    tilly::word_card_step(plan, rules(), prompt, entry);
    return;
  }
  const std::vector<tilly::Sector> sectors = tilly::sectors_of(plan, rules());
  if (prompt.stage == tilly::kWaterStage) {
    const std::vector<tilly::Waters> all = tilly::possible_waters(plan, sectors);
    const tilly::Waters& waters = *std::ranges::find(all, plan.result(entry.key), &tilly::Waters::id);
    tilly::lay_waters(plan, waters);
    LooseArranger(plan.board, rules()).make_way();
    entry.note = waters.label;
  } else if (prompt.stage == tilly::kFeatureStage) {
    entry.note = tilly::lay_feature(
        plan, rules(), *std::ranges::find(sectors, entry.square.value_or(Square{}), &tilly::Sector::square));
  } else if (entry.key == tilly::kRoadsKey) {
    tilly::lay_roads(plan);
    entry.note = "Laid " + counted(plan.board.routes_of(kRoad).size(), "road");
  } else {
    entry.note = fmt::format("The road crosses by a {}", plan.result(entry.key));
  }
  tilly::place_crossings(plan, rules());
  entry.outcome = entry.note + ".";
}

void TerrainCards::take_back(Plan& plan, const LogEntry& /*entry*/) const { tilly::place_crossings(plan, rules()); }

std::vector<CardOnBoard> TerrainCards::cards(const Plan& plan) const {
  std::vector<CardOnBoard> lying;
  if (!plan.is_answered("deal")) return lying;
  const std::vector<tilly::Sector> sectors = tilly::sectors_of(plan, rules());
  for (const tilly::Sector& sector : sectors) {
    // Once the cards are settled, each goes when what it shows is on the table.
    const bool is_spent = sector.is_feature() ? plan.is_answered(tilly::feature_key(sector.square))
                                              : plan.is_answered(sector.is_stream() ? tilly::kWaterKey : "touch");
    if (is_spent) continue;
    lying.push_back({sector.square, std::nullopt});
    if (sector.card != nullptr) lying.back().tile = tilly::tile_of(sector, plan, rules());
  }
  return lying;
}

std::vector<std::string> TerrainCards::effects(const Plan& plan) const {
  const double tum = tilly::tum_centimetres(plan);
  const double sector = tilly::kSectorSide * tilly::kCentimetresInInch;
  return {"The defender sits at the top.",
          fmt::format("A sector is 24″, {:.0f} cm or {:.1f} TUM a side, with a TUM of {:g} cm.", sector, sector / tum,
                      tum)};
}

void TerrainCards::after_edit(Plan& plan, const std::vector<Square>& /*settled*/) const {
  // Roads that players have locked, shaped or taken away are not laid again unasked.
  if (plan.result(tilly::kRoadsKey) == "lay" && !rules().owned_routes.contains(kRoad) && !plan.board.is_fixed(kRoad) &&
      !plan.board.routes_of(kRoad).empty() && std::ranges::any_of(plan.board.pieces, [&plan](const Piece& piece) {
        return tilly::lacks_road(plan.board, piece);
      }))
    tilly::lay_roads(plan);
  LooseArranger(plan.board, rules()).make_way();
  tilly::place_crossings(plan, rules());
}

void TerrainCards::keep_crossings(Plan& plan, const Plan& before) const {
  keep_road_crossings(plan, before, numbered_crossing_keys(plan.board));
}

void TerrainCards::set_route(Plan& plan, std::string_view /*kind*/, std::string_view /*shape*/) const {
  const auto answer = plan.answers.find(tilly::kRoadsKey);
  if (answer == plan.answers.end()) return;
  answer->second.spot.reset();
  ++plan.rerolls[answer->first];
  tilly::lay_roads(plan);
  after_edit(plan, {});
}

void TerrainCards::leave_empty(Plan& plan) const {
  for (const Square square : plan.board.grid.squares()) plan.answers[square_key("card", square)] = Answer::by_hand("");
  for (const std::string_view key : std::array<std::string_view, 3>{"deal", "touch", tilly::kRoadsKey})
    plan.answers[std::string(key)] = Answer::by_hand("");
}

void TerrainCards::reflect_answers(Plan& plan, Mirror mirror) const { tilly::reflect_moves(plan, mirror); }

std::string TerrainCards::card_key(const Plan& plan, Square square) const {
  const std::vector<tilly::Sector> sectors = tilly::sectors_of(plan, rules());
  return square_key("card", std::ranges::find(sectors, square, &tilly::Sector::square)->dealt_on);
}

std::vector<std::string> TerrainCards::dependents(const Plan& plan, const std::string& key) const {
  for (const tilly::Sector& sector : tilly::sectors_of(plan, rules())) {
    if (key == square_key("card", sector.dealt_on))
      return {std::string(tilly::kWaterKey), tilly::feature_key(sector.square)};
  }
  return {};
}

}  // namespace terrain
