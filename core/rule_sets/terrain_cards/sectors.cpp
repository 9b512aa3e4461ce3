#include "core/rule_sets/terrain_cards/sectors.h"

#include <fmt/format.h>
#include <algorithm>

#include "core/base/find.h"
#include "core/base/text.h"
#include "core/rules/feature_deck.h"
#include "core/rules/fields.h"

namespace terrain::terrain_cards {
namespace {

constexpr std::string_view kPass = "pass";
constexpr std::string_view kAsDealt = "as-dealt";
constexpr std::string_view kSwapTopic = "swap";

std::size_t chances_to_swap(Grid grid) { return static_cast<std::size_t>(std::max(0, grid.columns - 2) * grid.rows); }

/// Two sectors' cards are swapped, as in `2-4`, or one is turned, as in `3/90`. Sectors are counted from 1.
struct Move {
  std::size_t sector = 0;
  /// The other sector of a swap. It is the same one for a turn.
  std::size_t other = 0;
  int turn = 0;

  /// There is no result for a pass.
  static std::optional<Move> parse(std::string_view text, Grid grid) {
    const std::size_t sign = text.find_first_of("-/");
    if (sign == std::string_view::npos || text == kAsDealt) return std::nullopt;
    const auto number = [grid](std::string_view digits) {
      return static_cast<std::size_t>(whole_number_in(digits, 1, grid.columns * grid.rows));
    };
    const std::size_t first = number(text.substr(0, sign));
    const std::string_view rest = text.substr(sign + 1);
    return text[sign] == '-' ? Move{first, number(rest), 0}
                             : Move{first, first, whole_number_in(rest, 0, 270) / 90 * 90};
  }

  [[nodiscard]] std::string text() const {
    return sector != other ? fmt::format("{}-{}", sector, other) : fmt::format("{}/{}", sector, turn);
  }
};

std::size_t number_of(Square sector, Grid grid) {
  return static_cast<std::size_t>((sector.row * grid.columns) + sector.column) + 1;
}

void make_move(std::vector<Sector>& sectors, const std::optional<Move>& move) {
  if (!move) return;
  Sector& one = sectors.at(move->sector - 1);
  Sector& other = sectors.at(move->other - 1);
  std::swap(one, other);
  std::swap(one.square, other.square);
  one.facing = (one.facing + move->turn) % 360;
}

Offer swap_offer(const Sector& one, const Sector& other, Grid grid, bool minor = false) {
  const Move swap{number_of(one.square, grid), number_of(other.square, grid), 0};
  return offer(swap.text(), fmt::format("Swap {} ({}) and {} ({})", swap.sector, one.name(), swap.other, other.name()),
               {one.square, other.square}, minor);
}

/// Only the first class of swap that is possible is legal.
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
  const std::vector<Offer>* first =
      find_where(by_rank, [](const std::vector<Offer>& offers) { return !offers.empty(); });
  return first == nullptr ? std::vector<Offer>() : *first;
}

std::vector<Offer> touches(const std::vector<Sector>& sectors, Grid grid) {
  std::vector<Offer> offers{offer(kPass, "Leave the cards as they lie")};
  const auto is_movable = [](const Sector& sector) { return !sector.is_open() && !sector.is_large(); };
  for (const Sector& one : sectors) {
    if (one.is_open()) continue;
    const std::size_t number = number_of(one.square, grid);
    for (const auto& [turn, words] : {std::pair{90, "right"}, {180, "about"}, {270, "left"}})
      offers.push_back(offer(Move{number, number, turn}.text(),
                             fmt::format("Turn {} ({}) {}", number, one.name(), words), {one.square}, true));
    for (const Sector& other : sectors) {
      if (one.square < other.square && is_movable(one) && is_movable(other))
        offers.push_back(swap_offer(one, other, grid, true));
    }
  }
  return offers;
}

/// What the cards would put on the table. A stream runs from edge to edge, so only its line matters, unless it may bend
/// or meet another.
std::vector<std::string> layout_of(const std::vector<Sector>& sectors, const Plan& plan) {
  const bool may_bend = plan.option("two-streams") != "one" && std::ranges::count_if(sectors, &Sector::is_stream) > 1;
  std::vector<std::string> layout;
  for (const Sector& sector : sectors) {
    const bool runs_down = sector.facing % 180 != 0;
    if (sector.is_feature())
      layout.push_back(fmt::format("{} {} {}", sector.square.name(), sector.card->id, sector.facing));
    if (sector.is_stream())
      layout.push_back(fmt::format("{} {}{}", runs_down, runs_down || may_bend ? sector.square.column : 0,
                                   !runs_down || may_bend ? sector.square.row : 0));
  }
  std::ranges::sort(layout);
  return layout;
}

/// Of offers that would give the same table, only the first stays.
std::vector<Offer> without_repeats(const std::vector<Offer>& offers, const std::vector<Sector>& sectors,
                                   const Plan& plan) {
  std::set<std::vector<std::string>> layouts;
  return filtered(offers, [&](const Offer& each) {
    std::vector<Sector> moved = sectors;
    make_move(moved, Move::parse(each.id, plan.board.grid));
    return layouts.insert(layout_of(moved, plan)).second;
  });
}

class SwapCards : public Step {
 public:
  SwapCards() : Step({.topics = {std::string(kSwapTopic), touch_key().text()}}) {}

  void list_due(const Plan& plan, PromptList& due) const override {
    if (are_cards_settled(plan)) return;
    const Grid grid = plan.board.grid;
    const std::vector<Sector> sectors = sectors_of(plan);
    const std::size_t chance = answered_in_turn(plan, StepKey(kSwapTopic)) + 1;
    std::vector<Offer> offers = centre_swaps(sectors, grid);
    if (offers.empty() || chance > chances_to_swap(grid)) {
      due.add(PromptBuilder{touch_key(), "The defender’s touch", std::nullopt, kDefender}.choose(
          without_repeats(touches(sectors, grid), sectors, plan),
          "Turn one card, or swap two that are small or medium. Their buttons are on the cards.",
          Choose::Shows::Result));
      return;
    }
    const StepKey key(kSwapTopic, chance);
    propose_one(offers, offers.size(), plan, key);
    offers.insert(offers.begin() + 1, offer(kPass, "Pass"));
    offers = without_repeats(offers, sectors, plan);
    if (chance == 1 && offers.size() > 1) offers.insert(offers.begin() + 2, offer(kAsDealt, "Play the cards as dealt"));
    due.add(
        PromptBuilder{key, fmt::format("Clear the centre, {} of {}", chance, chances_to_swap(grid)), std::nullopt,
                      chance % 2 == 1 ? kDefender : kAttacker}
            .choose(
                offers,
                "Dense terrain may go to a flank. Take the swap that is shown, pick another on the cards, or pass."));
  }

  Changed apply(Plan& plan, const Prompt& prompt, const Answer& answer, LogEntry& entry) const override {
    if (answer.result == kAsDealt) plan.answers[touch_key()] = Answer::skipped();
    const std::string& label = std::ranges::find(prompt.choice()->offers, answer.result, &Offer::id)->label;
    return describe(entry, fmt::format("{}: {}", prompt.who, lower_case(label)), label + ".");
  }

  Changed undo(Plan& plan, const StepKey& /*key*/, const Answer& answer) const override {
    if (answer.result == kAsDealt) plan.answers.erase(touch_key());
    return Changed::Facts;
  }

  void skip(Plan& plan) const override { plan.answers[touch_key()] = Answer::skipped(); }

  void mirror(Plan& plan, const StepKey& /*key*/, Answer& answer, Mirror mirror) const override {
    const Grid grid = plan.board.grid;
    const auto mirrored = [&](std::size_t number) {
      return number_of(reflected(grid.squares().at(number - 1), grid, mirror), grid);
    };
    if (const std::optional<Move> move = Move::parse(answer.result, grid))
      answer.result = Move{mirrored(move->sector), mirrored(move->other), move->turn}.text();
  }
};

}  // namespace

std::string Sector::name() const {
  if (is_open()) return "open";
  return words_of(is_stream() ? card->feature : card->size + " " + card->feature);
}

bool is_flank(Square square, Grid grid) { return square.column == 0 || square.column == grid.columns - 1; }

std::vector<std::string> deck_of(const Plan& plan) {
  const RuleTables& rules = plan.rules();
  const std::vector<std::string> without = items_in(plan.option("without"));
  const std::vector<std::string> with = items_in(plan.option("with"));
  std::map<std::string, int> counts =
      counts_in(*std::ranges::find(plan.info().options, "deck", &Option::key), plan.option("deck"));
  for (const std::string& extra : with) counts[extra] = std::max(counts[extra], 1);
  return filtered(card_ids(rules, card_counts(rules, counts)), [&](const std::string& id) {
    const FeatureCard& card = *rules.find_feature_card(id);
    return !is_among(card.id, without) && !is_among(card.feature, without);
  });
}

Grid sectors_on(TableSize table) {
  constexpr double kMostColumns = 8;
  return {Grid::Type::Sectors,
          static_cast<int>(std::clamp(std::round(2 * table.width / table.height), 2.0, kMostColumns)), 2};
}

bool are_cards_settled(const Plan& plan) { return plan.is_answered(touch_key()) || plan.option("swaps") == kAsDealt; }

std::vector<Sector> sectors_of(const Plan& plan) {
  std::vector<Sector> sectors;
  for (const Square square : plan.board.grid.squares()) {
    const std::vector<std::string_view> turned = split(plan.result(card_key(square)), '/');
    sectors.push_back({square, plan.rules().find_feature_card(turned.front()),
                       whole_number_in(turned.back(), 0, 270) / 90 * 90, square, std::string(turned.front())});
  }
  for (std::size_t chance = 1; chance <= chances_to_swap(plan.board.grid); ++chance)
    make_move(sectors, Move::parse(plan.result(StepKey(kSwapTopic, chance)), plan.board.grid));
  make_move(sectors, Move::parse(plan.result(touch_key()), plan.board.grid));
  return sectors;
}

SharedStep swap_cards() { return std::make_shared<SwapCards>(); }

}  // namespace terrain::terrain_cards
