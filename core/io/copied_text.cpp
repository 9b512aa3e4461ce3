#include "core/io/copied_text.h"

#include <fmt/format.h>
#include <algorithm>
#include <cmath>
#include <limits>

#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/io/collection_sheet/sheet_words.h"
#include "core/io/reports/reports.h"
#include "core/io/text/text_rows.h"
#include "core/io/typed_grid/typed_grid.h"
#include "core/play/actions.h"
#include "core/play/advice/status.h"
#include "core/play/set_up/change_settings.h"
#include "core/play/stepping/stepping.h"
#include "core/rules/lengths.h"
#include "core/transaction/transaction.h"

namespace terrain {
namespace {

constexpr std::string_view kLastLineStart = "Terrain-Planner:";
constexpr std::string_view kAskForPicture = "Ask for its picture or its saved plan, which hold the whole board.";

/// It differs for boards that differ by a tenth of an inch, or by a degree.
std::string board_checksum(const Board& board) {
  std::string all = fmt::format("{:.0f} {}", board.wind.value_or(-1), board.ground);
  const auto add = [&all](Point point) {
    all += fmt::format(" {},{}", std::lround(rounded(point.x) * 10), std::lround(rounded(point.y) * 10));
  };
  add({board.table().width(), board.table().height()});
  for (const Piece& piece : board.pieces) {
    all += fmt::format(" {} {} {} {} {} {}", piece.name, piece.kind, piece.value, piece.blocks_sight,
                       std::lround(rounded(piece.turn)), std::lround(rounded(piece.faces())));
    if (piece.edits().height) all += fmt::format(" {:g}", piece.traits.height);
    add(piece.centre);
    add({piece.width, piece.depth});
  }
  for (const Route& route : board.routes) {
    all += fmt::format(" {} {:g}", route.kind->id, rounded(route.width));
    std::ranges::for_each(*route.points, add);
  }
  for (const Crossing& crossing : board.crossings) {
    all += crossing.kind;
    add(crossing.centre);
  }
  for (const Zone& zone : board.zones) {
    all += zone.name;
    std::ranges::for_each(board.outline_of(zone), add);
  }
  for (const Objective& objective : board.objectives) {
    all += objective.name;
    add(objective.at);
  }
  if (const std::optional<Shore> shore = board.shore()) std::ranges::for_each(shore->line(), add);
  // A key's random numbers are a hash of it that every compiler agrees on.
  return fmt::format("{:08x}", Chance(0, all).bits());
}

/// What the text says of how its board was dealt.
struct NamedBoard {
  BoardSettings settings;
  std::optional<Seed> seed;
  /// It is empty where the text has only a title.
  std::string checksum;
};

std::optional<Seed> seed_in(std::string_view word) {
  const std::optional<double> number = parse_number(trimmed(word));
  const bool is_seed = number && *number >= 0 && *number <= std::numeric_limits<Seed>::max();
  return is_seed ? std::optional(static_cast<Seed>(*number)) : std::nullopt;
}

/// The reader's own rule set if that passes the test, or else a built-in one, or null.
template <typename Test>
const Shared<RuleSet>* rule_set_that(const BoardSettings& own, const Test& passes) {
  return passes(own.rule_set) ? &own.rule_set : find_where(rule_sets(), passes);
}

/// The line may have been wrapped or quoted. There is no result where it is cut short. Throws ChoiceError.
std::optional<NamedBoard> board_in_last_line(std::string line, const BoardSettings& own) {
  line = with_replaced(line, {"\n", "\t", ">"}, " ");
  const std::vector<std::string_view> words = split_words(line);
  const auto check = std::ranges::find(words, "check");
  if (words.end() - check < 2 || check == words.begin()) return std::nullopt;
  const std::string_view id = words.front();
  const Shared<RuleSet>* rule_set =
      rule_set_that(own, [id](const Shared<RuleSet>& each) { return each->info.id == id; });
  if (rule_set == nullptr)
    throw ChoiceError(
        fmt::format("this board was laid by the generator {}, which is not in use. {}", in_quotes(id), kAskForPicture));
  NamedBoard named;
  named.settings.rule_set = *rule_set;
  named.checksum = check[1].substr(0, check[1].find_first_not_of("0123456789abcdef"));
  for (auto word = words.begin() + 1; word != check; ++word) {
    if (*word == "seed") named.seed = seed_in(word[1]);
    if (*word == "table") named.settings.table = parse_table(word[1]);
    if (*word == "gap") named.settings.max_gap = whole_number_in(word[1], 0, limits::kLargestMaxGap);
    if (const std::size_t sign = word->find('='); sign != std::string_view::npos)
      named.settings.options[std::string(word->substr(0, sign))] = word->substr(sign + 1);
  }
  return named;
}

/// The first line such as "Age of Sail, seed 5, 72 × 48″".
std::optional<NamedBoard> board_in_title(std::string_view text, const BoardSettings& own) {
  constexpr std::string_view kSeed = ", seed ";
  const std::size_t at = text.find(kSeed);
  if (at == std::string_view::npos) return std::nullopt;
  const std::size_t start = text.rfind('\n', at) + 1;
  const std::string name = squeezed(text.substr(start, at - start));
  const Shared<RuleSet>* rule_set = rule_set_that(
      own, [&name](const Shared<RuleSet>& each) { return name.find(squeezed(each->info.name)) != std::string::npos; });
  if (rule_set == nullptr) return std::nullopt;
  NamedBoard named;
  named.settings.rule_set = *rule_set;
  named.settings.max_gap = own.max_gap;
  text.remove_prefix(at + kSeed.size());
  const std::vector<std::string_view> parts = split(text.substr(0, text.find('\n')), ',');
  named.seed = seed_in(parts.front());
  for (const std::string_view part : parts) {
    if (const std::optional<Point> size = parse_size(part); size && unit_at_end_of(part))
      named.settings.table = TableSize{size->x, size->y};
  }
  return named;
}

/// The first that passes the test of the boards that a seed gives with no edit by hand: as dealt, with a suggestion
/// accepted, dressed, or part dealt.
template <typename Test>
std::optional<Plan> dealt_board_that(const BoardSettings& settings, Seed seed, const Test& passes) {
  Plan plan = new_plan(settings, seed);
  Plan finished = finish_from_seed(plan);
  if (passes(finished)) return finished;
  std::vector<Plan> boards{finished};
  for (const TriedFix& fix : fixes_for(finished, kSuggestionsAtATime)) boards.push_back(fix.result);
  for (const Plan& board : boards) {
    if (passes(board)) return board;
    try {
      if (Plan dressed = apply_action(board, DressTable{}); passes(dressed)) return dressed;
    } catch (const ChoiceError&) {
      continue;  // This table takes no scatter.
    }
  }
  std::optional<Plan> latest;
  while (const std::optional<Prompt> prompt = next_prompt(plan)) {
    if (passes(plan)) latest = plan;
    plan = answer_from_seed(std::move(plan), *prompt);
  }
  return latest;
}

/// Tries the reader's own house rules and collection, and then the published rules.
template <typename Test>
std::optional<Plan> named_board_that(const NamedBoard& named, const Test& passes) {
  if (!named.seed) return std::nullopt;
  BoardSettings settings = named.settings;
  std::optional<Plan> plan = dealt_board_that(settings, *named.seed, passes);
  if (plan || (!settings.rule_set->collection && settings.rule_set->house_rules.empty())) return plan;
  settings.rule_set = as_published(*settings.rule_set);
  return dealt_board_that(settings, *named.seed, passes);
}

/// The letters and digits alone, which no editor or forum changes. An "x" may have been a "×".
std::string lasting_signs(std::string_view text) { return without_signs(squeezed(text), "x"); }

bool is_described_in(const std::string& signs, const Plan& plan) {
  const std::vector<Plan> shown{plan, only_in_unit(plan, {}), only_in_unit(plan, centimetres())};
  return std::ranges::any_of(
      shown, [&signs](const Plan& each) { return signs.find(lasting_signs(board_text(each))) != std::string::npos; });
}

Input board_with_squares(const NamedBoard& named, std::string_view text, std::string_view source) {
  const auto has_checksum = [&named](const Plan& plan) { return board_checksum(plan.board) == named.checksum; };
  const std::optional<Plan> dealt = named.checksum.empty() ? std::nullopt : named_board_that(named, has_checksum);
  if (dealt && (trimmed(text).empty() || is_described_in(lasting_signs(text), *dealt)))
    return {Input::Form::CopiedText, *dealt};
  const Plan typed = plan_from_grid(text, source, named.settings);
  if (dealt && grid_text(dealt->board, dealt->rules()) == grid_text(typed.board, typed.rules()))
    return {Input::Form::CopiedText, *dealt};
  if (has_checksum(typed)) return {Input::Form::CopiedText, typed};
  return {Input::Form::TypedGrid, typed,
          "Only the squares could be read from this text. The pieces lie differently in them, and there is no road or "
          "river. A picture or a saved plan holds the whole board."};
}

Input board_without_squares(const NamedBoard& named, std::string_view text) {
  const std::string signs = lasting_signs(text);
  const bool has_checksum = !named.checksum.empty();
  const std::optional<Plan> dealt = named_board_that(named, [&](const Plan& plan) {
    return has_checksum ? board_checksum(plan.board) == named.checksum : is_described_in(signs, plan);
  });
  if (!dealt)
    throw ChoiceError(
        fmt::format("its seed does not give this board, and the text does not hold all of it. It was edited, or laid "
                    "with other {}. {}",
                    has_checksum ? "terrain, rules or dice" : "options, terrain, rules or dice", kAskForPicture));
  Input input{Input::Form::CopiedText, *dealt};
  if (!has_checksum) {
    input.note =
        "This board was dealt again from its seed with the usual options. Its pieces agree with the text, which does "
        "not say where any road, river, coast or zone lay.";
  } else if (!signs.empty() && !is_described_in(signs, *dealt)) {
    input.note = "This is the board as it was copied. Its lines of text have been changed since, and were not read.";
  }
  return input;
}

}  // namespace

std::string copied_text(const Plan& plan) {
  const TableSize table = plan.chosen_table();
  std::string line = fmt::format("{} {}", kLastLineStart, plan.info().id);
  if (plan.seed) line += fmt::format(" seed {}", *plan.seed);
  line += fmt::format(" table {:g}x{:g}", table.width, table.height);
  if (plan.max_gap != kDefaultMaxGap) line += fmt::format(" gap {}", plan.max_gap);
  for (const Option& option : plan.info().options) {
    if (const std::string value(plan.option(option.key)); value != option.default_value)
      line += fmt::format(" {}={}", option.key, without_signs(value, " "));
  }
  return fmt::format("{}\n{}\n{} check {}\n", title_text(plan), board_text(plan), line, board_checksum(plan.board));
}

std::optional<Input> read_copied_text(std::string_view text, std::string_view source, const BoardSettings& settings) {
  constexpr std::size_t kLongestLastLine = 4096;
  try {
    std::optional<NamedBoard> named;
    if (const std::size_t at = text.find(kLastLineStart); at != std::string_view::npos) {
      const std::string_view rest = text.substr(at + kLastLineStart.size());
      if (rest.find(kLastLineStart) != std::string_view::npos) throw ChoiceError("this is several boards. Keep one.");
      named = board_in_last_line(with_plain_punctuation(rest.substr(0, kLongestLastLine)), settings);
      text = text.substr(0, at);
    }
    if (!named) named = board_in_title(text, settings);
    if (!named) return std::nullopt;
    return named->settings.rule_set->info.grid.has_squares() ? board_with_squares(*named, text, source)
                                                             : board_without_squares(*named, text);
  } catch (const ChoiceError& error) {
    throw FileError(source, error.what());
  }
}

}  // namespace terrain
