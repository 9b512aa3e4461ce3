#include "core/io/collection_sheet/sheet_words.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/base/text.h"
#include "core/io/text/text_rows.h"
#include "core/rule_sets/registry.h"
#include "core/rules/catalogue.h"
#include "core/rules/lengths.h"

namespace terrain {
namespace {

constexpr std::string_view kWordsFile = "collection-words.toml";

WordLists squeezed_lists(std::string_view table) {
  WordLists lists = built_in_word_lists(kWordsFile, table);
  for (auto& [key, words] : lists) std::ranges::transform(words, words.begin(), squeezed);
  return lists;
}

}  // namespace

std::vector<std::string> words_in(std::string_view text) {
  constexpr std::array<std::string_view, 5> kSigns{"#", "\"", "″", "′", "'"};
  const std::string lower = lower_case(text);
  std::vector<std::string> words;
  bool is_open = false;
  for (std::size_t at = 0; at < lower.size(); ++at) {
    const char letter = lower[at];
    const std::string_view rest = std::string_view(lower).substr(at);
    const std::string_view* sign = find_where(kSigns, [rest](std::string_view each) { return rest.starts_with(each); });
    if (sign != nullptr || rest.starts_with("×")) words.emplace_back(sign != nullptr ? *sign : "x");
    const bool is_part = is_digit(letter) || (letter >= 'a' && letter <= 'z');
    if (is_part && (!is_open || is_digit(letter) != is_digit(words.back().back()))) words.emplace_back();
    if (is_part) words.back() += letter;
    is_open = is_part;
  }
  return words;
}

std::string squeezed(std::string_view text) {
  std::string whole = lower_case(text);
  std::erase_if(whole, [](char sign) { return (sign < 'a' || sign > 'z') && !is_digit(sign) && sign != '#'; });
  return whole;
}

std::optional<std::size_t> heading_rank(std::string_view list, std::string_view text) {
  static const WordLists lists = squeezed_lists("headings");
  const std::vector<std::string>& words = lists.find(list)->second;
  const auto found = std::ranges::find(words, text);
  return found == words.end() ? std::nullopt : std::optional(static_cast<std::size_t>(found - words.begin()));
}

bool is_row_word(std::string_view list, std::string_view text) {
  static const WordLists lists = squeezed_lists("rows");
  return is_among(squeezed(text), lists.find(list)->second);
}

bool has_row_word(std::string_view list, std::string_view text) {
  return std::ranges::any_of(words_in(text), [list](const std::string& word) { return is_row_word(list, word); });
}

std::optional<double> parse_count(std::string_view text) {
  constexpr std::array<std::string_view, 12> kSpelt{"one",   "two",   "three", "four", "five",   "six",
                                                    "seven", "eight", "nine",  "ten",  "eleven", "twelve"};
  std::string digits = lower_case(text);
  if (const std::string_view* spelt = find_in(kSpelt, digits)) return static_cast<double>(spelt - kSpelt.data()) + 1;
  for (const std::string_view word : {"x", "×", "pieces", "piece", "pcs", "pc", "off", "*", "†", "#"}) {
    if (const std::size_t at = digits.find(word);
        at != std::string::npos && (at == 0 || at + word.size() == digits.size()))
      digits.erase(at, word.size());
  }
  if (digits.find_first_not_of("0123456789., e+") != std::string::npos) return std::nullopt;
  const std::optional<double> count = parse_length(digits);
  return count && *count == std::floor(*count) ? count : std::nullopt;
}

std::string bare_measure(std::string_view cell) {
  std::string text =
      with_replaced(lower_case(with_plain_punctuation(cell)), {"approx.", "approx", "about", "ca.", "~", "≈"}, "");
  if (text.ends_with('*')) text.pop_back();
  // What is written in another script is not blank, though it has no letter that a word list has.
  return is_ascii(text) && is_row_word("unmeasured", text) ? "" : std::string(trimmed(text));
}

std::string bare_count(std::string_view cell) {
  std::string number = bare_measure(cell.substr(0, cell.find('(')));
  if (number.ends_with('+')) number.pop_back();
  return parse_count(number) ? number : with_plain_punctuation(cell);
}

std::vector<Inches> units_stated_in(std::string_view sentence) {
  const std::vector<std::string> words = words_in(sentence);
  std::vector<Inches> units;
  for (std::size_t index = 0; index < words.size(); ++index) {
    const std::optional<Inches> unit = unit_called(words[index]);
    const std::string_view before = index > 0 ? std::string_view(words[index - 1]) : "start";
    if (!unit || is_digit(before.front()) || is_among(*unit, units)) continue;
    // Some units are everyday words and signs too.
    const bool is_doubtful = *unit > 1 || words[index] == "in" || words[index].front() < 'a';
    const bool is_spelt_out = before == "in" && (words[index].size() > 1 || index + 1 == words.size());
    if (!is_doubtful || is_spelt_out) units.push_back(*unit);
  }
  return units;
}

KindFinder::KindFinder(const RuleTables& rules) : all_rules_{&rules} {
  static const WordLists everyday = squeezed_lists("kinds");
  // A generator's words count only while it is in use, so that they change no other rule set's reading of a sheet.
  for (const Shared<RuleSet>& rule_set : rule_sets()) {
    if (rule_set->generator.empty()) all_rules_.push_back(&rule_set->rules);
  }
  for (const std::string_view route : {kRoad, kRiver}) kinds_.emplace(route, route);
  for (const RuleTables* each : all_rules_) {
    // An id comes first, since two kinds may share their words.
    for (const TerrainKind& kind : each->kinds) kinds_.emplace(squeezed(kind.id), kind.id);
    for (const TerrainKind& kind : each->kinds) {
      for (const std::string& spelling : {kind.name, kind.code}) kinds_.emplace(squeezed(spelling), kind.id);
      for (const std::string& alias : kind.aliases) kinds_.emplace(squeezed(alias), kind.id);
    }
  }
  add_pieces(rules);
  for (const auto& [key, words] : everyday) {
    const std::vector<std::string_view> kinds = split(key, ' ');
    const std::string_view* own = find_where(kinds, [&rules](std::string_view id) { return rules.find_kind(id); });
    for (const std::string& word : words) kinds_.emplace(word, own != nullptr ? *own : kinds.front());
  }
  for (const RuleTables* each : all_rules_) add_pieces(*each);
}

void KindFinder::add_pieces(const RuleTables& rules) {
  for (const TerrainKind& kind : rules.kinds) {
    for (const std::string& type : kind.types) {
      // "Fences" is a piece of one rule set, and the plural of a kind of another.
      if (const std::string& name = rules.type(type).name; !named(name)) kinds_.emplace(squeezed(name), kind.id);
    }
  }
}

std::optional<std::string> KindFinder::named(std::string_view text) const {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 4> kPlurals{
      {{"", ""}, {"s", ""}, {"es", ""}, {"ies", "y"}}};
  const std::string word = squeezed(with_plain_punctuation(text));
  for (const auto& [plural, singular] : kPlurals) {
    if (!word.ends_with(plural)) continue;
    if (const std::string* kind = find_under(kinds_, word.substr(0, word.size() - plural.size()).append(singular)))
      return *kind;
  }
  return std::nullopt;
}

std::optional<std::string> KindFinder::last_named(const std::vector<std::string>& words) const {
  constexpr std::size_t kLongestPhrase = 3;
  // A letter or two in a name, as in "Wood C", is no code.
  constexpr std::size_t kShortestWord = 3;
  // A ruined church is a ruin.
  const auto is_ruin = [this](const std::string& word) { return word.starts_with("ruin") && named(word); };
  if (const std::string* ruin = find_where(words, is_ruin)) return named(*ruin);
  for (std::size_t end = words.size(); end > 0; --end) {
    for (std::size_t first = end - std::min(end, kLongestPhrase); first < end; ++first) {
      std::string phrase;
      for (std::size_t index = first; index < end; ++index) phrase += words[index];
      if (words[first].size() < 2 || words[end - 1].size() < kShortestWord) continue;
      if (std::optional<std::string> kind = named(phrase)) return kind;
    }
  }
  return std::nullopt;
}

std::optional<std::string> KindFinder::spoken_of(std::string_view text) const {
  constexpr std::array<std::string_view, 7> kJoiningWords{"with", "on", "in", "of", "for", "from", "and"};
  if (std::optional<std::string> kind = named(text)) return kind;
  // What a name speaks of is its last noun before any bracket or joining word.
  std::vector<std::string> head = words_in(text.substr(0, text.find('(')));
  head.erase(std::ranges::find_first_of(head, kJoiningWords), head.end());
  const std::optional<std::string> kind = last_named(head);
  return kind ? kind : last_named(words_in(text));
}

bool KindFinder::is_vague(std::string_view text) const {
  return squeezed(named(text).value_or("")) != squeezed(text) && has_row_word("vague", text);
}

const PieceType* KindFinder::usual_type(std::string_view kind) const {
  for (const RuleTables* each : all_rules_) {
    if (const TerrainKind* found = each->find_kind(kind)) return &each->type(found->types.front());
  }
  return nullptr;
}

}  // namespace terrain
