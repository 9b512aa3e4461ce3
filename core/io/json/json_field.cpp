#include "core/io/json/json_field.h"

#include <fmt/format.h>
#include <algorithm>
#include <cmath>

#include "core/base/errors.h"
#include "core/base/text.h"

namespace terrain {
namespace {

void check_nesting(std::string_view text, std::string_view source) {
  int depth = 0;
  bool in_text = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char letter = text[i];
    if (letter == '"') in_text = !in_text;
    if (in_text) {
      i += letter == '\\' ? 1 : 0;
      continue;
    }
    if (letter == ']' || letter == '}') --depth;
    if ((letter == '[' || letter == '{') && ++depth > limits::kNesting) refuse_as_too_deep(source);
  }
}

std::string place_in(std::string_view text, std::size_t at, std::string_view source) {
  return fmt::format("{}, line {}", source, 1 + std::ranges::count(text.substr(0, at), '\n'));
}

/// Names the key that the number at this place belongs to.
[[noreturn]] void refuse_as_not_finite(std::string_view text, std::size_t at, std::string_view source) {
  const std::string_view before = text.substr(0, text.rfind("\":", at));
  throw FileError(fmt::format("{}: {} holds a number that is not finite.", place_in(text, at, source),
                              in_quotes(before.substr(before.rfind('"') + 1))));
}

}  // namespace

nlohmann::json parse_json(std::string_view text, std::string_view source) {
  check_nesting(text, source);
  try {
    return nlohmann::json::parse(text, nullptr, true, true);
  } catch (const nlohmann::json::parse_error& error) {
    const std::size_t at = std::min(error.byte - 1, text.size());
    // The parser takes the n of "nan" for the start of "null".
    const std::string near = lower_case(text.substr(at > 0 ? at - 1 : 0, 4));
    if (near.find("nan") != std::string::npos || near.find("inf") != std::string::npos)
      refuse_as_not_finite(text, at, source);
    throw FileError(fmt::format("{}: {}", place_in(text, at, source),
                                error.byte > text.size() ? "the plan stops here, before its end. The file is cut short."
                                                         : "the plan is damaged here, and is not valid JSON."));
  } catch (const nlohmann::json::out_of_range& error) {
    // Its message has no place, but quotes the number.
    const std::vector<std::string_view> parts = split(error.what(), '\'');
    refuse_as_not_finite(text, text.find(parts[parts.size() / 2]), source);
  }
}

void JsonField::refuse(std::string_view cause) const {
  throw FileError(fmt::format("{}{}{}: {}", source_, path_.empty() ? "" : ", ", path_, cause));
}

std::string JsonField::path_to(const std::string& key) const {
  const bool is_plain = key.size() < 30 && std::ranges::all_of(key, [](char letter) { return letter > ' '; });
  return path_ + (path_.empty() ? "" : ".") + (is_plain ? key : in_quotes(key));
}

std::optional<JsonField> JsonField::find(const std::string& key) const {
  if (!value_->is_object()) refuse("this must be a record in { }.");
  const auto found = value_->find(key);
  if (found == value_->end() || found->is_null()) return std::nullopt;
  return JsonField(*found, source_, path_to(key));
}

JsonField JsonField::operator[](const std::string& key) const {
  std::optional<JsonField> found = find(key);
  if (!found) refuse(in_quotes(key) + " is missing.");
  return *std::move(found);
}

std::vector<JsonField> JsonField::items(std::size_t most) const {
  if (!value_->is_array()) refuse("this must be a list in [ ].");
  if (value_->size() > most) refuse(fmt::format("the list has {} items. The limit is {}.", value_->size(), most));
  std::vector<JsonField> fields;
  for (const nlohmann::json& item : *value_)
    fields.emplace_back(item, source_, fmt::format("{}[{}]", path_, fields.size()));
  return fields;
}

std::vector<std::pair<std::string, JsonField>> JsonField::members(std::size_t most) const {
  if (!value_->is_object()) refuse("this must be a record in { }.");
  if (value_->size() > most) refuse(fmt::format("the record has {} items. The limit is {}.", value_->size(), most));
  std::vector<std::pair<std::string, JsonField>> fields;
  for (auto member = value_->begin(); member != value_->end(); ++member) {
    fields.emplace_back(member.key(), JsonField(*member, source_, path_to(member.key())));
  }
  return fields;
}

std::string JsonField::text(std::size_t longest) const {
  if (!value_->is_string()) refuse("this must be text in quotes.");
  const std::string& written = value_->get_ref<const std::string&>();
  if (character_count(written) > longest)
    refuse(fmt::format("the text is too long. The limit is {} characters.", longest));
  return written;
}

double JsonField::number(double lowest, double highest) const {
  if (!value_->is_number() || value_->get<double>() < lowest || value_->get<double>() > highest) {
    refuse(fmt::format("this must be a number from {:g} to {:g}.", lowest, highest));
  }
  return value_->get<double>();
}

std::int64_t JsonField::whole_number(std::int64_t lowest, std::int64_t highest) const {
  const double value = value_->is_number() ? value_->get<double>() : 0.5;
  if (value != std::floor(value) || value < static_cast<double>(lowest) || value > static_cast<double>(highest)) {
    refuse(fmt::format("this must be a whole number from {} to {}.", lowest, highest));
  }
  return static_cast<std::int64_t>(value);
}

std::size_t JsonField::one_of(const std::vector<std::string>& words) const {
  const std::string word = text();
  const auto found = std::ranges::find(words, word);
  if (found == words.end())
    refuse(fmt::format("{} is not known here. It must be {}.", in_quotes(word), listed(words, "or")));
  return static_cast<std::size_t>(found - words.begin());
}

bool JsonField::flag(const std::string& key) const {
  const std::optional<JsonField> found = find(key);
  if (found && !found->value_->is_boolean()) found->refuse("this must be true or false.");
  return found && found->value_->get<bool>();
}

std::string JsonField::text_or_empty(const std::string& key, std::size_t longest) const {
  const std::optional<JsonField> found = find(key);
  return found ? found->text(longest) : "";
}

}  // namespace terrain
