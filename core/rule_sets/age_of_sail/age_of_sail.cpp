#include "core/rule_sets/age_of_sail/age_of_sail.h"

#include <fmt/format.h>

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/placement/mirror.h"
#include "core/rule_sets/age_of_sail/islands.h"
#include "core/steps/prompt_builder.h"

namespace terrain {
namespace sail {
namespace {

constexpr int kWindStage = 0;
constexpr int kSeaStage = 1;
constexpr int kDeckStage = 2;
constexpr int kIslandStage = 3;

RuleSetInfo about_sail(const RuleTables& /*rules*/) {
  RuleSetInfo about;
  about.name = "Age of sail";
  about.credit = "After the set-up in Alan Abbey’s Blood, Bilge and Iron Balls";
  about.measure = Measure::OpenWater;
  about.scoring = "Each half shows its share of open water.";
  about.stages = {"Wind", "Sea", "Deck", "Islands"};
  about.options = {counting_option("islands", "Islands", 0, 0, 6), counting_option("shoals", "Shoals", 0, 0, 6),
                   counting_option("sandbars", "Sandbars", 0, 0, 6)};
  about.facts = {{"wind", Fact::Type::Number}, {"heavy-seas", Fact::Type::Flag}};
  about.tables = {{72, 48}, {48, 36}, {48, 48}, {96, 48}};
  about.least_table = TableSize{36, 24};
  return about;
}

std::string wind_text(Degrees towards) {
  constexpr std::array<std::string_view, 16> kPoints{"N", "NNE", "NE", "ENE", "E", "ESE", "SE", "SSE",
                                                     "S", "SSW", "SW", "WSW", "W", "WNW", "NW", "NNW"};
  return fmt::format("The wind blows towards {:g}°, {}", towards,
                     kPoints.at(static_cast<std::size_t>(std::lround(towards / 22.5)) % kPoints.size()));
}

std::size_t shuffles_of(const Plan& plan) {
  std::size_t shuffles = 0;
  while (plan.is_answered(numbered_key("shuffle", shuffles + 1))) ++shuffles;
  return shuffles;
}

/// Each shuffle starts a deal of its own.
std::string damage_deal(const Plan& plan) { return numbered_key("damage", shuffles_of(plan)); }

Prompt shuffle_prompt(const Plan& plan, std::string action) {
  return PromptBuilder{numbered_key("shuffle", shuffles_of(plan) + 1), kDeckStage, "The damage deck"}.deal(
      std::move(action));
}

std::string_view damage_text(Card card) {
  if (card.is_joker()) return "a near disaster, such as the magazine or a great fire";
  return std::array{"the gun decks", "the hull, which may flood", "command and control: steering, officers, crew",
                    "masts, sails and rigging"}
      .at(static_cast<std::size_t>(card.suit));
}

std::string pieces_text(const Plan& plan) {
  const std::vector<std::string_view> kinds = wanted_kinds(plan);
  std::vector<std::string> parts;
  for (const std::string_view kind : {"island", "shoal", "sandbar"}) {
    if (const std::ptrdiff_t count = std::ranges::count(kinds, kind); count > 0)
      parts.push_back(counted(static_cast<std::size_t>(count), kind));
  }
  return listed(parts, "and");
}

}  // namespace
}  // namespace sail

AgeOfSail::AgeOfSail(std::optional<RuleTables> rules) : System("age-of-sail", sail::about_sail, std::move(rules)) {}

void AgeOfSail::check(const Plan& plan) const {
  const TableSize table = plan.board.table;
  const std::size_t wanted = sail::wanted_kinds(plan).size();
  if (const std::size_t most = sail::most_that_fit(table); wanted > most) {
    throw ChoiceError(fmt::format(
        "Only {} of those {} islands, shoals and sandbars fit on a table of {}. Ask for fewer, or for a larger table.",
        most, wanted, size_text(table.width, table.height)));
  }
}

void AgeOfSail::furnish(Plan& plan) const {
  plan.board.ground = plan.fact("heavy-seas") == "true" ? "heavy-seas" : "sea";
  plan.board.wind.reset();
  if (plan.facts.contains("wind")) plan.board.wind = whole_number_in(plan.fact("wind"), 0, 359);
}

std::vector<Prompt> AgeOfSail::pending(const Plan& plan, std::size_t /*most*/) const {
  if (!plan.is_answered("wind")) return {PromptBuilder{"wind", sail::kWindStage, "The wind"}.spin("Spin the arrow")};
  if (!plan.is_answered("sea"))
    return {PromptBuilder{"sea", sail::kSeaStage, "The sea"}.roll(rules(), "sea", "Roll for the sea")};
  if (sail::shuffles_of(plan) == 0) return {sail::shuffle_prompt(plan, "Shuffle the damage deck")};
  if (plan.is_answered(sail::kIslandsKey) || sail::wanted_kinds(plan).empty()) return {};
  const PromptBuilder builder{std::string(sail::kIslandsKey), sail::kIslandStage, "Islands and shoals"};
  return {builder.choose({offer("lay", "Lay them out")},
                         capitalised(sail::pieces_text(plan)) + ", 6″ apart and 8″ from the long edges.")};
}

std::vector<Prompt> AgeOfSail::in_play(const Plan& plan) const {
  std::vector<Prompt> prompts;
  const RevealCard draw = next_draw(plan, sail::damage_deal(plan), rules().deck);
  if (draw.turned.size() < draw.deck.size()) {
    prompts.push_back(PromptBuilder{numbered_key(draw.deal, draw.turned.size() + 1), sail::kDeckStage, "A hit"}.turn(
        draw, "Draw a damage card"));
  }
  if (!draw.turned.empty()) prompts.push_back(sail::shuffle_prompt(plan, "Reshuffle"));
  return prompts;
}

void AgeOfSail::apply(Plan& plan, const Prompt& prompt, LogEntry& entry) const {
  if (prompt.stage == sail::kWindStage) {
    plan.facts["wind"] = std::to_string(entry.roll % 360);
    entry.note = sail::wind_text(entry.roll % 360);
  } else if (prompt.stage == sail::kSeaStage) {
    plan.facts["heavy-seas"] = plan.result("sea") == "heavy" ? "true" : "false";
    entry.note = fmt::format("Rolled {}: {} seas", entry.roll, plan.result("sea"));
  } else if (prompt.stage == sail::kIslandStage) {
    sail::lay_islands(plan, rules());
    entry.step = LogEntry::Step::Place;
    entry.note = "Laid out " + sail::pieces_text(plan);
  } else if (entry.card) {
    entry.note = fmt::format("{}: {}", entry.card->name(), sail::damage_text(*entry.card));
  } else {
    entry.note = "The damage deck is shuffled: 52 cards and 2 jokers";
  }
  entry.outcome = entry.note + ".";
}

void AgeOfSail::take_back(Plan& plan, const LogEntry& entry) const {
  if (entry.key == "wind") plan.facts.erase("wind");
  if (entry.key == "sea") plan.facts.erase("heavy-seas");
}

std::vector<Card> AgeOfSail::hand(const Plan& plan) const { return cards_drawn(plan, sail::damage_deal(plan)); }

std::vector<std::string> AgeOfSail::effects(const Plan& plan) const {
  std::vector<std::string> lines;
  if (const std::optional<Degrees> wind = plan.board.wind) lines.push_back(sail::wind_text(*wind) + ".");
  if (plan.fact("heavy-seas") == "true")
    lines.emplace_back("Heavy seas shorten the range of every gun for the whole game.");
  return lines;
}

std::vector<BrokenRule> AgeOfSail::broken_rules(const Plan& plan) const { return sail::island_faults(plan.board); }

void AgeOfSail::leave_empty(Plan& plan) const { plan.answers[std::string(sail::kIslandsKey)] = Answer::by_hand(""); }

void AgeOfSail::reflect_answers(Plan& plan, Mirror mirror) const {
  if (const std::optional<Degrees> wind = plan.board.wind)
    plan.facts["wind"] = fmt::format("{:g}", reflected(*wind, mirror));
}

std::vector<std::string> AgeOfSail::dependents(const Plan& /*plan*/, const std::string& /*key*/) const { return {}; }

}  // namespace terrain
