#include "core/rule_sets/terrain_cards/terrain_cards.h"

#include <fmt/format.h>
#include <algorithm>

#include "core/base/errors.h"
#include "core/base/find.h"
#include "core/base/text.h"
#include "core/placement/pieces/loose_placement.h"
#include "core/rule_sets/terrain_cards/waters.h"
#include "core/rules/catalogue.h"
#include "core/rules/feature_deck.h"
#include "core/steps/decide_crossings.h"
#include "core/steps/lay_markers.h"

namespace terrain::terrain_cards {
namespace {

constexpr double kCentimetresInInch = 2.54;
constexpr std::string_view kLay = "lay";

Sector sector_at(const Plan& plan, Square square) { return *find_in(sectors_of(plan), square, &Sector::square); }

std::vector<std::string> cards_face_up(const Plan& plan) {
  std::vector<std::string> ids;
  for (const Square square : plan.board.grid.squares()) {
    if (const Answer* turned = plan.answer(card_key(square))) ids.emplace_back(split(turned->result, '/').front());
  }
  return ids;
}

class DealSectors : public Step {
 public:
  DealSectors() : Step({.topics = {deal_key().text(), std::string(card_key({}).topic())}}) {}

  void list_due(const Plan& plan, PromptList& due) const override {
    if (!plan.is_answered(deal_key())) {
      due.add(PromptBuilder{deal_key(), "The terrain cards"}.ask(DealCards{}, "Shuffle and deal"));
      return;
    }
    const std::vector<Square> squares = plan.board.grid.squares();
    for (std::size_t place = 0; place < squares.size() && !due.is_full(); ++place) {
      if (plan.is_answered(card_key(squares[place]))) continue;
      due.add(PromptBuilder{card_key(squares[place]), fmt::format("Sector {}", place + 1), squares[place]}.ask(
          RevealTile{deal_key(), place, deck_of(plan), cards_face_up(plan)},
          fmt::format("Turn the card on sector {}", place + 1)));
    }
  }

  Changed apply(Plan& plan, const Prompt& prompt, const Answer& /*answer*/, LogEntry& entry) const override {
    const std::optional<Square> square = prompt.square;
    if (!square)
      return describe(entry, fmt::format("The deck of {} is shuffled and dealt", deck_of(plan).size()),
                      "A card lies on each sector, turned at random. Turn them in order, or click any one.");
    const std::string name = sector_at(plan, *square).name();
    entry.title += ": " + name;
    return describe(entry, capitalised(name),
                    is_flank(*square, plan.board.grid) ? "A flank sector." : "A centre sector.");
  }

  void skip(Plan& plan) const override {
    plan.answers[deal_key()] = Answer::skipped();
    for (const Square square : plan.board.grid.squares()) plan.answers[card_key(square)] = Answer::skipped();
  }

  /// A card bears on the water, and on the feature of the sector that it has been swapped to.
  [[nodiscard]] std::vector<StepKey> dependents(const Plan& plan, const StepKey& key) const override {
    for (const Sector& sector : sectors_of(plan)) {
      if (key == card_key(sector.dealt_on)) return {water_key(), feature_key(sector.square)};
    }
    return {};
  }
};

class LayWaters : public Step {
 public:
  LayWaters() : Step({.topics = {water_key().text()}}) {}

  void list_due(const Plan& plan, PromptList& due) const override {
    if (plan.is_answered(water_key())) return;
    const std::vector<Sector> sectors = sectors_of(plan);
    const std::vector<Waters> all = possible_waters(plan, sectors);
    if (all.empty()) return;
    const bool is_for_mill = all.back().courses.empty();
    std::vector<Offer> offers;
    std::set<std::string> shapes;
    for (const Waters& waters : all) {
      const bool is_first_of_shape = shapes.emplace(split(waters.id, '/').front()).second;
      offers.push_back(offer(waters.id, waters.label, {}, !is_first_of_shape && offers.size() > 1));
    }
    if (!is_for_mill) propose_one(offers, offers.size(), plan, water_key());
    // Of offers that would lay the same water, only the first stays.
    std::vector<Offer> different;
    const auto courses_of = [&all](const Offer& each) { return std::ranges::find(all, each.id, &Waters::id)->courses; };
    for (const Offer& each : offers) {
      if (!is_among(courses_of(each), different, courses_of)) different.push_back(each);
    }
    std::string advice = is_for_mill ? "No card gives the watermill any water."
                                     : "There are two stream cards. Choose what becomes of them.";
    if (different.size() == 1) advice = "It runs across the whole table, the way that its card lies.";
    if (const std::ptrdiff_t streams = std::ranges::count_if(sectors, &Sector::is_stream); streams > 2)
      advice = fmt::format("There are {} stream cards. Those that are not used become open ground.", streams);
    due.add(PromptBuilder{water_key(), "Water"}.choose(
        different, advice, different.size() > 1 ? Choose::Shows::Result : Choose::Shows::Nothing));
  }

  Changed apply(Plan& plan, const Prompt& /*prompt*/, const Answer& answer, LogEntry& entry) const override {
    const std::vector<Waters> all = possible_waters(plan, sectors_of(plan));
    const Waters& waters = *std::ranges::find(all, answer.result, &Waters::id);
    lay_waters(plan, waters);
    return describe(entry, waters.label, Changed::Layout);
  }
};

class LayFeatures : public Step {
 public:
  LayFeatures() : Step({.topics = {std::string(feature_key({}).topic())}}) {}

  void list_due(const Plan& plan, PromptList& due) const override {
    const std::vector<Sector> sectors = sectors_of(plan);
    const auto next = std::ranges::find_if(sectors, [&plan](const Sector& sector) {
      return sector.is_feature() && !plan.is_answered(feature_key(sector.square));
    });
    if (next == sectors.end()) return;
    due.add(PromptBuilder{feature_key(next->square), "Sector " + plan.board.grid.name_of(next->square), next->square}
                .choose({offer(kLay, "Lay the " + next->name())}, ""));
  }

  Changed apply(Plan& plan, const Prompt& prompt, const Answer& /*answer*/, LogEntry& entry) const override {
    return describe(entry, lay_feature(plan, sector_at(plan, prompt.square.value_or(Square{}))), Changed::Crossings);
  }
};

class LayRoads : public Step {
 public:
  LayRoads() : Step({.topics = {roads_key().text()}, .lays_routes = {std::string(kRoad)}, .follows_first = true}) {}

  void list_due(const Plan& plan, PromptList& due) const override {
    if (plan.is_answered(roads_key())) return;
    due.add(PromptBuilder{roads_key(), "The roads"}.choose(
        {offer(kLay, "Lay these roads")}, "Take these, or click the table to send the first road through that spot.",
        Choose::Shows::Spot));
  }

  Changed apply(Plan& plan, const Prompt& /*prompt*/, const Answer& /*answer*/, LogEntry& entry) const override {
    lay_roads(plan);
    // Where water and terrain leave a road no clear way, a piece steps aside for it.
    return describe(entry, "Laid " + counted(plan.board.routes_of(kRoad).size(), "road"), Changed::Layout);
  }

  void skip(Plan& plan) const override { plan.answers[roads_key()] = Answer::skipped(); }

  /// Roads are laid again for a village that has none, unless players have locked, shaped or taken them away.
  void follow(Plan& plan, Changed changed) const override {
    const Board& board = plan.board;
    if (changed == Changed::Layout && plan.result(roads_key()) == kLay && plan.may_relay(kRoad) &&
        board.has_route(kRoad) &&
        std::ranges::any_of(board.pieces, [&board](const Piece& piece) { return lacks_road(board, piece); }))
      lay_roads(plan);
  }

  Changed set_route(Plan& plan, std::string_view /*kind*/, std::string_view /*shape*/) const override {
    if (!plan.is_answered(roads_key())) return Changed::Facts;
    plan.answers.at(roads_key()).spot.reset();
    ++plan.rerolls[roads_key()];
    lay_roads(plan);
    return Changed::Layout;
  }
};

class ChooseCrossings : public DecideCrossings {
 public:
  void list_due(const Plan& plan, PromptList& due) const override {
    for (const CrossingSite& site : sites(plan)) {
      if (plan.is_answered(site.key) || !site.road) continue;
      std::vector<Offer> offers{offer("bridge", "Make it a bridge"), offer("ford", "Make it a ford")};
      propose_one(offers, site.road->other_width > route_kind(kStream)->usual_width ? 1 : 2, plan, site.key);
      due.add(PromptBuilder{site.key, "Road meets water", plan.board.square_at(site.road->at)}.choose(
          offers, "The road crosses by a bridge or a ford, as you like.", Choose::Shows::Result));
    }
  }

  Changed apply(Plan& /*plan*/, const Prompt& /*prompt*/, const Answer& answer, LogEntry& entry) const override {
    return describe(entry, "The road crosses by a " + answer.result, Changed::Crossings);
  }
};

/// A Tilly unit is half a base width.
double tum_centimetres(const Plan& plan) { return parse_number(plan.option("base-width")).value_or(8) / 2; }

void check_deck(const Plan& plan) {
  const std::size_t left = deck_of(plan).size();
  const std::size_t sectors = sectors_on(plan.board.land).squares().size();
  if (left < sectors)
    throw ChoiceError(fmt::format("With those cards the deck has {}, and this table needs {}.", left, sectors));
}

void derive_sectors(Plan& plan) {
  plan.board.grid = sectors_on(plan.board.land);
  if (plan.option(kUnitsOption) == "cm") plan.board.unit = centimetres();
  if (plan.option(kUnitsOption) == "tum") plan.board.unit = {" TUM", kCentimetresInInch / tum_centimetres(plan)};
}

std::vector<CardOnBoard> cards_on_sectors(const Plan& plan) {
  std::vector<CardOnBoard> lying;
  if (!plan.is_answered(deal_key())) return lying;
  const std::vector<Sector> sectors = sectors_of(plan);
  const bool are_all_turned = cards_face_up(plan).size() == sectors.size();
  for (const Sector& sector : sectors) {
    // Once the cards have been swapped, each goes when what it shows is on the table.
    const bool is_spent = sector.is_feature() ? plan.is_answered(feature_key(sector.square))
                                              : plan.is_answered(water_key()) ||
                                                    (sector.is_open() && are_cards_settled(plan) && are_all_turned);
    if (is_spent) continue;
    lying.push_back({sector.square, std::nullopt});
    if (sector.card != nullptr) lying.back().tile = tile_of(sector, plan);
  }
  return lying;
}

std::string scale_effect(const Plan& plan) {
  const double tum = tum_centimetres(plan);
  const Box box = plan.board.box_of({});
  if (plan.board.unit != Unit{})
    return fmt::format("A sector is {}, with a TUM of {:g} cm.", plan.board.unit.size_text(box.width(), box.height()),
                       tum);
  if (box.width() != kSectorSide || box.height() != kSectorSide)
    return fmt::format("A sector is {}, or {}, with a TUM of {:g} cm.",
                       centimetres().size_text(box.width(), box.height()), Unit{}.size_text(box.width(), box.height()),
                       tum);
  const double sector = kSectorSide * kCentimetresInInch;
  return fmt::format("A sector is 24″, {:.0f} cm or {:.1f} TUM a side, with a TUM of {:g} cm.", sector, sector / tum,
                     tum);
}

/// Each card may be given a count. It may also be taken out, or if it is an extra one added, by itself or with all of
/// its feature.
void list_cards_in_options(RuleSet& rule_set) {
  const auto allow = [&rule_set](std::string_view option, const std::string& value) {
    std::vector<std::string>& values = std::ranges::find(rule_set.info.options, option, &Option::key)->values;
    if (!is_among(value, values)) values.push_back(value);
  };
  for (const CardCount& each : card_counts(rule_set.rules, {})) allow("deck", each.card->key());
  for (const FeatureCard& card : rule_set.rules.feature_cards) {
    for (const std::string& value : {card.feature, card.id}) allow(card.extra ? "with" : "without", value);
  }
}

}  // namespace

void define(RuleSet& rule_set) {
  rule_set.stages = {{"Deal", {{std::make_shared<DealSectors>()}}, kDefender},
                     {"Swaps", {{swap_cards()}}},
                     {"Water", {{std::make_shared<LayWaters>()}}, kDefender},
                     {"Features", {{std::make_shared<LayFeatures>()}}},
                     {"Roads", {{std::make_shared<LayRoads>()}, {std::make_shared<ChooseCrossings>()}}, kDefender},
                     markers_stage()};
  rule_set.effects = {[](const Plan& /*plan*/) { return "The defender sits at the top."; }, scale_effect};
  rule_set.hooks.check_options = check_deck;
  rule_set.hooks.derive_table = derive_sectors;
  rule_set.hooks.cards = cards_on_sectors;
  rule_set.hooks.own_cards = cards_to_print;
  rule_set.hooks.card_key = [](const Plan& plan, Square square) { return card_key(sector_at(plan, square).dealt_on); };
  rule_set.hooks.deal_key = [](Grid /*grid*/, Square /*square*/) { return deal_key(); };
  list_cards_in_options(rule_set);
}

}  // namespace terrain::terrain_cards
