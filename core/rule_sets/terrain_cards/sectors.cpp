#include "core/rule_sets/terrain_cards/sectors.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/text.h"
#include "core/placement/mirror.h"

namespace terrain::terrain_cards {
namespace {

constexpr std::string_view kPass = "pass";

std::size_t chances_to_swap(Grid grid) { return static_cast<std::size_t>(std::max(0, grid.columns - 2) * grid.rows); }

/// A move is `2-4`, which swaps two sectors' cards, or `3/90`, which turns one.
void make_move(std::vector<Sector>& sectors, std::string_view move) {
  const auto numbered = [&sectors](std::string_view number) -> Sector& {
    return sectors.at(static_cast<std::size_t>(whole_number_in(number, 1, static_cast<int>(sectors.size())) - 1));
  };
  if (const std::vector<std::string_view> pair = split(move, '-'); pair.size() == 2) {
    std::swap(numbered(pair[0]).card, numbered(pair[1]).card);
    std::swap(numbered(pair[0]).facing, numbered(pair[1]).facing);
    std::swap(numbered(pair[0]).dealt_on, numbered(pair[1]).dealt_on);
  } else if (const std::vector<std::string_view> turn = split(move, '/'); turn.size() == 2) {
    numbered(turn[0]).facing = (numbered(turn[0]).facing + (whole_number_in(turn[1], 0, 270) / 90 * 90)) % 360;
  }
}

std::vector<std::string> cards_face_up(const Plan& plan) {
  std::vector<std::string> ids;
  for (const Square square : plan.board.grid.squares()) {
    if (const Answer* turned = plan.answer(square_key("card", square)))
      ids.emplace_back(split(turned->result, '/').front());
  }
  return ids;
}

Offer swap_offer(const Sector& one, const Sector& other, Grid grid) {
  const std::string first = grid.name_of(one.square);
  const std::string second = grid.name_of(other.square);
  return {first + "-" + second,
          fmt::format("Swap {} ({}) and {} ({})", first, one.name(), second, other.name()),
          {one.square, other.square},
          false};
}

/// Only the first type of swap that is possible is legal.
std::vector<Offer> centre_swaps(const std::vector<Sector>& sectors, Grid grid) {
  std::array<std::vector<Offer>, 3> by_rank;
  for (const Sector& centre : sectors) {
    for (const Sector& flank : sectors) {
      if (is_flank(centre.square, grid) || !is_flank(flank.square, grid) || centre.is_open() || flank.is_large())
        continue;
      if (centre.is_large()) {
        by_rank.at(flank.is_open() ? 0 : 1).push_back(swap_offer(centre, flank, grid));
      } else if (flank.is_open()) {
        by_rank[2].push_back(swap_offer(centre, flank, grid));
      }
    }
  }
  const auto* const first =
      std::ranges::find_if(by_rank, [](const std::vector<Offer>& offers) { return !offers.empty(); });
  return first == by_rank.end() ? std::vector<Offer>() : *first;
}

std::vector<Offer> touches(const std::vector<Sector>& sectors, Grid grid) {
  std::vector<Offer> offers{offer(std::string(kPass), "Leave the cards as they lie")};
  const auto is_movable = [](const Sector& sector) { return !sector.is_open() && !sector.is_large(); };
  for (const Sector& one : sectors) {
    if (one.is_open()) continue;
    const std::string number = grid.name_of(one.square);
    for (const auto& [turn, words] : {std::pair{90, "right"}, {180, "about"}, {270, "left"}}) {
      offers.push_back({fmt::format("{}/{}", number, turn),
                        fmt::format("Turn {} ({}) {}", number, one.name(), words),
                        {one.square},
                        true});
    }
    for (const Sector& other : sectors) {
      if (one.square >= other.square || !is_movable(one) || !is_movable(other)) continue;
      offers.push_back(swap_offer(one, other, grid));
      offers.back().minor = true;
    }
  }
  return offers;
}

std::vector<Prompt> swap_prompts(const Plan& plan, const std::vector<Sector>& sectors) {
  const Grid grid = plan.board.grid;
  if (plan.is_answered("touch")) return {};
  for (std::size_t chance = 1; chance <= chances_to_swap(grid); ++chance) {
    const std::string key = numbered_key("swap", chance);
    if (plan.is_answered(key)) continue;
    std::vector<Offer> offers = centre_swaps(sectors, grid);
    if (offers.empty()) break;
    propose_one(offers, offers.size(), plan, key);
    offers.insert(offers.begin() + 1, offer(std::string(kPass), "Pass"));
    const PromptBuilder builder{key, kSwapStage,
                                fmt::format("Clear the centre, {} of {}", chance, chances_to_swap(grid)), std::nullopt,
                                chance % 2 == 1 ? kDefender : kAttacker};
    return {builder.choose(offers, "Click a lit card and then its partner to swap them, or pass.")};
  }
  const PromptBuilder builder{"touch", kSwapStage, "The defender’s touch", std::nullopt, kDefender};
  return {builder.choose(touches(sectors, grid),
                         "Click two small or medium cards to swap them, or one card again to turn it.",
                         Choose::Shows::Result)};
}

}  // namespace

std::string Sector::name() const {
  if (is_open()) return "open";
  std::string words = is_stream() ? card->feature : card->size + " " + card->feature;
  std::ranges::replace(words, '-', ' ');
  return words;
}

bool is_flank(Square square, Grid grid) { return square.column == 0 || square.column == grid.columns - 1; }

std::vector<std::string> deck_of(const Plan& plan, const RuleTables& rules) {
  const std::vector<std::string> without = items_in(plan.option("without"));
  const std::vector<std::string> with = items_in(plan.option("with"));
  std::vector<std::string> deck;
  for (const FeatureCard& card : rules.feature_cards) {
    const auto names_it = [&card](const std::string& name) { return name == card.id || name == card.feature; };
    if (std::ranges::none_of(without, names_it) && (!card.extra || std::ranges::any_of(with, names_it)))
      deck.push_back(card.id);
  }
  return deck;
}

std::vector<Sector> sectors_of(const Plan& plan, const RuleTables& rules) {
  std::vector<Sector> sectors;
  for (const Square square : plan.board.grid.squares()) {
    const std::vector<std::string_view> turned = split(plan.result(square_key("card", square)), '/');
    sectors.push_back(
        {square, rules.find_feature_card(turned.front()), whole_number_in(turned.back(), 0, 270) / 90 * 90, square});
  }
  for (std::size_t chance = 1; chance <= chances_to_swap(plan.board.grid); ++chance)
    make_move(sectors, plan.result(numbered_key("swap", chance)));
  make_move(sectors, plan.result("touch"));
  return sectors;
}

void reflect_moves(Plan& plan, Mirror mirror) {
  const Grid grid = plan.board.grid;
  const std::vector<Square> squares = grid.squares();
  const auto renumbered = [&](std::string_view number) {
    return grid.name_of(reflected(
        squares.at(static_cast<std::size_t>(whole_number_in(number, 1, static_cast<int>(squares.size())) - 1)), grid,
        mirror));
  };
  for (auto& [key, answer] : plan.answers) {
    const std::size_t sign = answer.result.find_first_of("-/");
    if ((key != "touch" && !key.starts_with("swap/")) || sign == std::string::npos) continue;
    const std::string rest = answer.result.substr(sign + 1);
    answer.result = renumbered(answer.result.substr(0, sign)) + answer.result[sign] +
                    (answer.result[sign] == '-' ? renumbered(rest) : rest);
  }
}

std::vector<Prompt> card_prompts(const Plan& plan, const RuleTables& rules, std::size_t most) {
  if (!plan.is_answered("deal"))
    return {PromptBuilder{"deal", kDealStage, "The terrain cards", std::nullopt, kDefender}.deal("Shuffle and deal")};
  std::vector<Prompt> prompts;
  const std::vector<Square> squares = plan.board.grid.squares();
  for (std::size_t place = 0; place < squares.size() && prompts.size() < most; ++place) {
    const std::string key = square_key("card", squares[place]);
    if (plan.is_answered(key)) continue;
    const PromptBuilder builder{key, kDealStage, fmt::format("Sector {}", place + 1), squares[place], kDefender};
    prompts.push_back(builder.turn(RevealTile{"deal", place, deck_of(plan, rules), cards_face_up(plan)},
                                   fmt::format("Turn the card on sector {}", place + 1)));
  }
  if (!prompts.empty()) return prompts;
  return swap_prompts(plan, sectors_of(plan, rules));
}

void word_card_step(const Plan& plan, const RuleTables& rules, const Prompt& prompt, LogEntry& entry) {
  if (const Choose* choice = prompt.choice()) {
    const std::string& label = std::ranges::find(choice->offers, plan.result(entry.key), &Offer::id)->label;
    entry.note = fmt::format("{}: {}", prompt.who, lower_case(label));
    entry.outcome = label + ".";
  } else if (entry.square) {
    const std::vector<Sector> sectors = sectors_of(plan, rules);
    const std::string name = std::ranges::find(sectors, *entry.square, &Sector::square)->name();
    entry.title += ": " + name;
    entry.note = capitalised(name);
    entry.outcome = is_flank(*entry.square, plan.board.grid) ? "A flank sector." : "A centre sector.";
  } else {
    entry.note = fmt::format("The deck of {} is shuffled and dealt", deck_of(plan, rules).size());
    entry.outcome = "A card lies on each sector, turned at random. Turn them in order, or click any one.";
  }
}

}  // namespace terrain::terrain_cards
