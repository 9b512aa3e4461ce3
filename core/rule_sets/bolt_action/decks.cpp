#include "core/rule_sets/bolt_action/bolt_action.h"

#include <fmt/format.h>
#include <algorithm>

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/placement/pieces/collection_limits.h"
#include "core/rules/density.h"

namespace terrain::bolt {
namespace {

constexpr int kCardsInHalf = 12;
/// The red numbers, the red pictures and the black cards come first in the deck.
constexpr std::size_t kUsualGroups = 3;

/// How many cards of each red group a half is dealt.
struct RedCards {
  int terrain;
  int buildings;
};

RedCards red_cards_in_options(const Plan& plan) {
  return {whole_number_in(plan.option("terrain-cards"), 0, kCardsInHalf),
          whole_number_in(plan.option("building-cards"), 0, kCardsInHalf)};
}

void check_red_cards(const Plan& plan) {
  if (const RedCards red = red_cards_in_options(plan); red.terrain + red.buildings > kCardsInHalf)
    throw ChoiceError(fmt::format("terrain-cards and building-cards come to {}, and a half has only 12 squares.",
                                  red.terrain + red.buildings));
}

bool is_named(const PieceType& type, const RuleTables& rules) { return type.card && !rules.kind_of(type).loose; }

/// A piece for the top half and one of like cover for the bottom. Either is null where there was an odd one.
using Pair = std::array<const PieceType*, 2>;

/// Shares out the owned pieces that have cards, or those that have none. The odd ones come last.
std::vector<Pair> pairs_of(const Plan& plan, bool named) {
  constexpr int kMoreThanEnough = 24;
  const RuleTables& rules = plan.rules();
  std::vector<Pair> pairs;
  std::map<std::pair<bool, std::string>, std::vector<const PieceType*>> odd_by_cover;
  for (const PieceType& type : rules.types) {
    if (!type.in_collection || is_named(type, rules) != named) continue;
    pairs.insert(pairs.end(), static_cast<std::size_t>(std::min(*type.in_collection / 2, kMoreThanEnough)),
                 {&type, &type});
    if (*type.in_collection % 2 == 1) odd_by_cover[{rules.kind_of(type).loose, type.cover}].push_back(&type);
  }
  Chance chance(plan.dice_seed(), "shares");
  std::vector<Pair> singles;
  bool top_gets_better = chance.coin();
  for (auto& [cover, odd] : odd_by_cover) {
    std::ranges::sort(odd, std::greater(), [&rules](const PieceType* type) {
      return std::tuple{rules.kind_of(*type).value, type->building, type->width * type->depth, type};
    });
    for (std::size_t better = 0; better < odd.size(); better += 2, top_gets_better = !top_gets_better) {
      const PieceType* other = better + 1 < odd.size() ? odd[better + 1] : nullptr;
      (other != nullptr ? pairs : singles)
          .push_back(top_gets_better ? Pair{odd[better], other} : Pair{other, odd[better]});
    }
  }
  chance.shuffle(pairs);
  pairs.insert(pairs.end(), singles.begin(), singles.end());
  return pairs;
}

/// Named cards take the places of the red ones. Any of those that are left over stay, if there are pieces to roll for.
Deck deck_for(const Plan& plan, Half half, RedCards red) {
  const RuleTables& rules = plan.rules();
  Deck deck = rules.deck();
  std::vector<Pair> pairs = deck.groups.size() > kUsualGroups ? pairs_of(plan, true) : std::vector<Pair>();
  pairs.resize(std::min(pairs.size(), static_cast<std::size_t>(red.terrain + red.buildings)));
  int black = kCardsInHalf;
  for (CardGroup& group : std::span(deck.groups).subspan(kUsualGroups)) {
    const auto is_its = [&](const Pair& pair) {
      return pair.at(half == Half::Top ? 0 : 1) == &rules.type(group.result);
    };
    group = with_count(group, static_cast<int>(std::ranges::count_if(pairs, is_its)));
    black -= static_cast<int>(group.cards.size());
  }
  for (const Pair& pair : pairs) {
    const bool is_building = (pair[0] != nullptr ? pair[0] : pair[1])->building;
    --((is_building && red.buildings > 0) || red.terrain == 0 ? red.buildings : red.terrain);
  }
  const auto is_rolled_for = [&rules](const PieceType& type) {
    return type.in_collection > 0 && !type.card && !rules.kind_of(type).loose;
  };
  if (!pairs.empty() && std::ranges::none_of(rules.types, is_rolled_for)) red = {0, 0};
  const std::array counts{red.terrain, red.buildings, black - red.terrain - red.buildings};
  for (std::size_t group = 0; group < kUsualGroups; ++group)
    deck.groups[group] = with_count(deck.groups[group], counts.at(group));
  if (!pairs.empty()) std::erase_if(deck.groups, [](const CardGroup& group) { return group.cards.empty(); });
  return deck;
}

/// Pieces that have cards wait for them, and the top half leaves the bottom its share of the rest.
RuleTables share_of_collection(const Plan& plan) {
  RuleTables rules = plan.rules();
  const std::vector<Pair> pairs = pairs_of(plan, false);
  const bool is_shared = !plan.is_answered(StepKey("deal", Half::Bottom)) && !plan.board.is_symmetric;
  for (PieceType& type : rules.types) {
    const bool has_card = type.in_collection && is_named(type, rules);
    if (!type.in_collection || (!is_shared && !has_card)) continue;
    const auto is_tops = [&type](const Pair& pair) { return pair[0] != nullptr && pair[0]->id == type.id; };
    const std::ptrdiff_t share =
        std::max(std::ranges::count_if(pairs, is_tops), std::ptrdiff_t{used_of(type.id, plan.board)});
    type.in_collection = std::min(*type.in_collection, static_cast<int>(share));
  }
  return rules;
}

void name_cards(RuleTables& rules) {
  constexpr std::string_view kKeys = "1234567890";
  for (const PieceType& type : rules.types) {
    if (!type.card || !is_named(type, rules) || type.in_collection == 0) continue;
    const Card card = *type.card;
    for (CardGroup& group : rules.decks.at(kMainDeck).groups) {
      std::erase(group.cards, card);
      if (!group.cards.empty()) group.spare = group.cards.front();
    }
    const std::size_t number = std::min(rules.deck().groups.size() - kUsualGroups, kKeys.size());
    rules.decks.at(kMainDeck).groups.push_back(
        {card.name(), type.id, type.name, {card}, std::string(kKeys.substr(number, 1)), card});
  }
}

}  // namespace

void define_decks(RuleSet& rule_set) {
  // House rules that make up the deck take the place of the options.
  const Deck& deck = rule_set.rules.deck();
  std::optional<RedCards> fixed;
  if (std::ssize(deck.cards()) == kCardsInHalf)
    fixed = {static_cast<int>(deck.groups.at(0).cards.size()), static_cast<int>(deck.groups.at(1).cards.size())};
  name_cards(rule_set.rules);
  rule_set.hooks.check_options = check_red_cards;
  rule_set.hooks.deck = [fixed](const Plan& plan, Half half) {
    return deck_for(plan, half, fixed.value_or(red_cards_in_options(plan)));
  };
  if (rule_set.collection) rule_set.hooks.share_of_collection = share_of_collection;
}

}  // namespace terrain::bolt
