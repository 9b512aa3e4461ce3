#include "core/rules/fields.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/text.h"
#include "core/rules/lengths.h"

namespace terrain {

std::string as_word(std::string_view text) { return with_replaced(lower_case(trimmed(text)), {" ", "_"}, "-"); }

std::string with_plain_dash(std::string text) { return with_replaced(std::move(text), {"–", "—", " to ", " - "}, "-"); }

std::string words_of(std::string_view id) {
  return with_replaced(std::string(id.substr(id.find('/') + 1)), {"-"}, " ");
}

const std::vector<std::string>& top_keys() {
  static const std::vector<std::string> keys{
      "name",    "credit", "ground",   "table-sizes", "smallest-table", "grid",    "square-size",
      "players", "coast",  "crossing", "deployment",  "objectives",     "max-gap", "notes",
      "where",   "check",  "options",  "kinds",       "tables",         "decks",   "steps"};
  return keys;
}

void check_keys(const TomlField& table, std::string_view what, const std::vector<std::string>& keys) {
  for (const auto& [key, value] : table.members()) {
    if (is_among(key, keys)) continue;
    value.refuse(fmt::format("{} is not a key of {}.{}", in_quotes(key), what,
                             is_among(key, top_keys())
                                 ? " It belongs at the top of the file, before the first line in [ and ]."
                                 : did_you_mean(key, keys)));
  }
}

std::vector<TomlField> at_most(std::size_t most, const TomlField& table, std::string_view key) {
  std::vector<TomlField> items = table.items(key);
  if (items.size() > most) items[most].refuse(fmt::format("the limit is {} under '{}'.", most, key));
  return items;
}

std::string read_text(const TomlField& field, std::size_t longest) {
  std::string text(trimmed(without_controls(field.text())));
  if (text.empty()) field.refuse("this must be a few words, in quotes.");
  if (character_count(text) > longest)
    field.refuse(fmt::format("this is too long. The limit is {} characters.", longest));
  return text;
}

std::string text_or(const TomlField& table, std::string_view key, std::string_view otherwise, std::size_t longest) {
  return table.find(key) ? read_text(table[key], longest) : std::string(otherwise);
}

std::string checked_id(std::string_view text, const TomlField& place) {
  constexpr std::size_t kLongestId = 30;
  std::string id = as_word(text);
  if (id.empty() || id.size() > kLongestId || id.front() == '-' ||
      id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") != std::string::npos)
    place.refuse(fmt::format("{} will not do as an id. Use up to {} plain letters, digits and hyphens.",
                             in_quotes(text), kLongestId));
  return id;
}

std::string read_word(const TomlField& field, std::string_view what, const std::vector<std::string>& words) {
  const std::string word = as_word(field.text());
  const auto found = std::ranges::find(words, word, as_word);
  if (found == words.end())
    field.refuse(fmt::format("{} is not {}.{}", in_quotes(field.text()), what, did_you_mean(word, words)));
  return *found;
}

Inches read_length(const TomlField& field, Inches least, Inches most) {
  const std::optional<Inches> length = field.is_number() ? field.number() : parse_length(field.text());
  if (!length || std::isnan(*length) || *length < least || *length > most)
    field.refuse(fmt::format(R"(this must be a length from {:g}″ to {:g}″, such as 6 or "15 cm".)", least, most));
  return rounded(*length);
}

namespace {

Point checked_size(std::optional<Point> size, const TomlField& field, Inches least, Inches most) {
  if (!size) field.refuse(in_quotes(field.text()) + R"( is not a size, such as "48x36", "6x4ft" or "20x15cm".)");
  const auto is_within = [=](Inches side) { return side >= least && side <= most; };
  if (!is_within(size->x) || !is_within(size->y))
    field.refuse(fmt::format("each side must be from {:g}″ to {:g}″, and this is {:g} × {:g}″. Is its unit missing?",
                             least, most, size->x, size->y));
  return rounded(*size);
}

}  // namespace

Point read_size(const TomlField& field, Inches least, Inches most) {
  return checked_size(field.is_number() ? Point{field.number(), field.number()} : parse_size(field.text()), field,
                      least, most);
}

std::vector<Point> read_size_range(const TomlField& field, Inches least, Inches most) {
  constexpr std::string_view kTo = " to ";
  const std::string text = field.is_number() ? "" : field.text();
  const std::size_t at = text.find(kTo);
  if (at == std::string::npos) return {read_size(field, least, most)};
  const Point last = checked_size(parse_size(text.substr(at + kTo.size())), field, least, most);
  const Point first =
      checked_size(parse_size(text.substr(0, at), unit_at_end_of(text).value_or(1)), field, least, most);
  std::vector<Point> sizes;
  for (const double share : {0.5, 0.0, 0.25, 0.75, 1.0}) sizes.push_back(rounded(between(first, last, share)));
  return sizes;
}

DiceSum read_dice(const TomlField& field) {
  const std::optional<DiceSum> sum = parse_dice((field.is_number() ? "d" : "") + field.text());
  if (!sum)
    field.refuse(fmt::format(
        R"({} is not a roll, such as "d6", "2d6", "d6+4" or "d66". It takes up to six dice of one sort, which add up to {} at most.)",
        in_quotes(field.text()), Dice::kHighestRoll));
  return *sum;
}

std::optional<double> percent_in(const TomlField& field) {
  const std::string text = field.is_number() ? "" : field.text();
  const std::size_t sign = text.find('%');
  return sign != std::string::npos ? parse_number(trimmed(text.substr(0, sign))) : std::nullopt;
}

}  // namespace terrain
