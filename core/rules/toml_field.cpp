#include "core/rules/toml_field.h"

#include <fmt/format.h>
#include <algorithm>
#include <cmath>

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/rules/rule_file_error.h"

namespace terrain {
namespace {

/// The place of the last quote of the string that opens here.
std::size_t end_of_string(std::string_view text, std::size_t at) {
  const char quote = text[at];
  const std::string fence(text.substr(at, 3) == std::string(3, quote) ? 3U : 1U, quote);
  for (at += fence.size(); at < text.size() && !text.substr(at).starts_with(fence);)
    at += quote == '"' && text[at] == '\\' ? 2U : 1U;
  return fence.size() == 1 ? at : std::min(text.find_first_not_of(quote, at), text.size()) - 1;
}

/// Brackets and the dots of a key both nest. toml++ recurses for each dot, with no limit of its own.
int depth_of_toml(std::string_view text) {
  int deepest = 0;
  int brackets = 0;
  int dots = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char sign = text[at];
    if (sign == '#') at = std::min(text.find('\n', at), text.size()) - 1;
    if (sign == '"' || sign == '\'') at = end_of_string(text, at);
    if (sign == '[' || sign == '{') ++brackets;
    if (sign == ']' || sign == '}') --brackets;
    if (sign == '.') ++dots;
    if (sign == '=' || sign == ',' || sign == '\n') dots = 0;
    deepest = std::max(deepest, brackets + dots);
  }
  return deepest;
}

/// What people most often get wrong in a line that is not TOML.
std::string_view advice_on_line(std::string_view cause, std::string_view line) {
  if (cause.find("expected comma") != std::string_view::npos && trimmed(line).starts_with('{'))
    return " Is a comma missing at the end of the line before?";
  if (cause.find("cannot redefine") != std::string_view::npos)
    return " It is given twice. Take one out, or start a new part with a line such as [[kinds]] or [[steps]].";
  if (line.find("“") != std::string_view::npos || line.find("”") != std::string_view::npos)
    return R"( Use straight quotes, as in "wood", where a word processor has put curly ones.)";
  if (line.find("\u00A0") != std::string_view::npos)
    return " It has a no-break space, as text from a web page may. Type its spaces again.";
  if (line.starts_with("```")) return " Take out the lines of ``` that a forum or a chat has put round the file.";
  if (std::ranges::count(line, '{') > std::ranges::count(line, '}'))
    return " All that is between { and } must be on one line.";
  for (std::size_t sign = line.find('='); sign != std::string_view::npos; sign = line.find('=', sign + 1)) {
    const std::string_view value = trimmed(line.substr(sign + 1, line.find_first_of(",}#", sign) - sign - 1));
    if (!value.empty() && value.find_first_of("\"'[{") != 0 && !parse_number(value) && value != "true" &&
        value != "false")
      return R"( Words, dice, ranges and sizes go in quotes, as in "2d6".)";
  }
  return cause.find("could not determine") != std::string_view::npos ? " Is there a stray word on this line?" : "";
}

}  // namespace

std::string without_comments(std::string_view toml) {
  std::string text;
  for (std::size_t at = 0; (at = toml.find_first_of("#\"'")) != std::string_view::npos;) {
    const bool is_comment = toml[at] == '#';
    const std::size_t end = std::min(is_comment ? toml.find('\n', at) : end_of_string(toml, at) + 1, toml.size());
    text += toml.substr(0, is_comment ? at : end);
    toml.remove_prefix(end);
  }
  return text.append(toml);
}

TomlField TomlField::parse(std::string_view text, std::string_view source) {
  if (text.size() > limits::kTextBytes) refuse_as_too_large(source);
  if (depth_of_toml(text) > limits::kNesting) refuse_as_too_deep(source);
  try {
    const std::shared_ptr<const File> file = std::make_shared<const File>(File{std::string(source), toml::parse(text)});
    return {file, file->root};
  } catch (const toml::parse_error& error) {
    const std::size_t line = error.source().begin.line;
    const std::vector<std::string_view> lines = split(text, '\n');
    const std::string cause =
        without_controls(lower_case(error.description().substr(0, 1)).append(error.description().substr(1)));
    const std::string_view advice = advice_on_line(cause, lines.at(std::clamp<std::size_t>(line, 1, lines.size()) - 1));
    throw RuleFileError(std::string(source), line, fmt::format("{}.{}", cause, advice));
  }
}

void TomlField::refuse(std::string_view cause) const { throw RuleFileError(file_->source, line(), std::string(cause)); }

const toml::table& TomlField::table() const {
  if (!node_->is_table()) refuse("this must be a table of keys and values.");
  return *node_->as_table();
}

std::optional<TomlField> TomlField::find(std::string_view key) const {
  const toml::node* found = table().get(key);
  return found != nullptr ? std::optional(TomlField(file_, *found)) : std::nullopt;
}

TomlField TomlField::operator[](std::string_view key) const {
  std::optional<TomlField> found = find(key);
  if (!found) refuse(fmt::format("'{}' is missing.", key));
  return *std::move(found);
}

std::vector<TomlField> TomlField::items(std::string_view key) const {
  const std::optional<TomlField> list = find(key);
  if (!list) return {};
  if (!list->node_->is_array()) return {*list};
  return mapped(*list->node_->as_array(), [this](const toml::node& item) { return TomlField(file_, item); });
}

std::vector<std::pair<std::string, TomlField>> TomlField::members() const {
  std::vector<std::pair<std::string, TomlField>> all;
  for (const auto& [key, value] : table()) all.emplace_back(key.str(), TomlField(file_, value));
  return all;
}

std::vector<std::pair<std::string, TomlField>> TomlField::members(std::string_view key) const {
  return find(key) ? (*this)[key].members() : std::vector<std::pair<std::string, TomlField>>();
}

std::string TomlField::text() const {
  const std::optional<std::int64_t> whole = node_->value_exact<std::int64_t>();
  std::string words = whole ? std::to_string(*whole) : node_->value_or(std::string());
  if (words.empty()) refuse("this must be a few words, in quotes.");
  return words;
}

int TomlField::whole_number(int lowest, int highest) const {
  const std::optional<double> whole =
      node_->is_string() ? parse_number(trimmed(node_->value_or(std::string()))) : node_->value<double>();
  if (!whole || *whole != std::floor(*whole) || *whole < lowest || *whole > highest)
    refuse(fmt::format("this must be a whole number from {} to {}.", lowest, highest));
  return static_cast<int>(*whole);
}

std::size_t TomlField::one_of(const std::vector<std::string>& words) const {
  const auto found = std::ranges::find(words, text());
  if (found == words.end()) refuse(in_quotes(text()) + " is not known here." + did_you_mean(text(), words));
  return static_cast<std::size_t>(found - words.begin());
}

std::vector<std::string> TomlField::texts(std::string_view key) const {
  return mapped(items(key), [](const TomlField& item) {
    return item.node_->is_string() ? item.node_->ref<std::string>() : item.text();
  });
}

std::string TomlField::text_or(std::string_view key, std::string_view otherwise) const {
  return find(key) ? (*this)[key].text() : std::string(otherwise);
}

double TomlField::number() const {
  const std::optional<double> value = node_->value<double>();
  if (!value) refuse("this must be a number.");
  return *value;
}

double TomlField::number_or(std::string_view key, double otherwise) const {
  return find(key) ? (*this)[key].number() : otherwise;
}

bool TomlField::flag(std::string_view key, bool otherwise) const {
  const std::optional<TomlField> field = find(key);
  if (field && !field->node_->is_boolean()) field->refuse("this must be true or false, with no quotes.");
  return table()[key].value_or(otherwise);
}

bool TomlField::is_part_of(const TomlField& other) const {
  if (node_->is_table() && other.node_->is_table()) {
    return std::ranges::all_of(members(), [&other](const std::pair<std::string, TomlField>& member) {
      const std::optional<TomlField> its = other.find(member.first);
      return its && member.second.is_part_of(*its);
    });
  }
  const toml::array* list = node_->as_array();
  const toml::array* longer = other.node_->as_array();
  if (list == nullptr || longer == nullptr || list->size() > longer->size() || list->empty()) return *this == other;
  return std::equal(list->begin(), list->end(), longer->begin(), [&](const toml::node& own, const toml::node& its) {
    return TomlField(file_, own).is_part_of({other.file_, its});
  });
}

bool operator==(const TomlField& one, const TomlField& other) {
  // toml++ compares nodes of unknown type only as the elements of arrays.
  return toml::array{*one.node_} == toml::array{*other.node_};
}

}  // namespace terrain
