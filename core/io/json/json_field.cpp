#include "core/io/json/json_field.h"

#include <fmt/format.h>
#include <cmath>

#include "core/base/errors.h"
#include "core/base/text.h"

namespace terrain {

void JsonField::refuse(std::string_view cause) const {
  throw FileError(fmt::format("{}{}{}: {}", source_, path_.empty() ? "" : ", ", path_, cause));
}

void JsonField::refuse_if(bool is_wrong, std::string_view cause) const {
  if (is_read() && is_wrong) refuse(cause);
}

bool JsonField::has(const std::string& key, bool is_written) const {
  return is_read() ? !member(key).is_null() : is_written;
}

const nlohmann::json& JsonField::member(const std::string& key) const {
  static const nlohmann::json missing;
  refuse_if(!read_->is_object(), "this must be a record in { }.");
  const auto found = read_->find(key);
  return found != read_->end() ? *found : missing;
}

JsonField JsonField::operator[](const std::string& key) const {
  if (!has(key, true)) refuse(in_quotes(key) + " is missing.");
  return at(key);
}

JsonField JsonField::at(const std::string& key) const {
  if (!is_read()) return JsonField((*written_)[key]);
  const bool is_plain = key.size() < 30 && std::ranges::all_of(key, [](char letter) { return letter > ' '; });
  return {member(key), source_, path_ + (path_.empty() ? "" : ".") + (is_plain ? key : in_quotes(key))};
}

std::vector<JsonField> JsonField::items(std::size_t most, std::size_t written) const {
  if (wrote(JsonOut::array_t(written))) return {written_->begin(), written_->end()};
  refuse_if(!read_->is_array(), "this must be a list in [ ].");
  if (read_->size() > most) refuse(fmt::format("the list has {} items. The limit is {}.", read_->size(), most));
  std::vector<JsonField> fields;
  fields.reserve(read_->size());
  for (const nlohmann::json& item : *read_)
    fields.emplace_back(item, source_, path_ + '[' + std::to_string(fields.size()) + ']');
  return fields;
}

JsonField::Words JsonField::keys(std::size_t most, Words written) const {
  if (wrote(JsonOut::object())) return written;
  refuse_if(!read_->is_object(), "this must be a record in { }.");
  if (read_->size() > most) refuse(fmt::format("the record has {} items. The limit is {}.", read_->size(), most));
  return names_in(read_->get_ref<const nlohmann::json::object_t&>());
}

void JsonField::holds(bool& flag) const {
  if (wrote(flag)) return;
  refuse_if(!read_->is_boolean(), "this must be true or false.");
  read_->get_to(flag);
}

void JsonField::holds(double& number, double lowest, double highest) const {
  if (wrote(json_number(number))) return;
  if (!read_->is_number() || read_->get_to(number) < lowest || number > highest)
    refuse(fmt::format("this must be a number from {:g} to {:g}.", lowest, highest));
}

void JsonField::holds(std::int64_t& number, std::int64_t lowest, std::int64_t highest) const {
  if (wrote(number)) return;
  const double value = read_->is_number() ? read_->get<double>() : 0.5;
  if (value != std::floor(value) || value < static_cast<double>(lowest) || value > static_cast<double>(highest))
    refuse(fmt::format("this must be a whole number from {} to {}.", lowest, highest));
  number = static_cast<std::int64_t>(value);
}

void JsonField::holds(std::string& text, std::size_t longest) const {
  if (wrote(text)) return;
  refuse_if(!read_->is_string(), "this must be text in quotes.");
  if (character_count(read_->get_to(text)) > longest)
    refuse(fmt::format("the text is too long. The limit is {} characters.", longest));
}

void JsonField::holds(std::string& word, const Words& words) const {
  holds(word);
  if (is_read() && !is_among(word, words))
    refuse(fmt::format("{} is not known here. It must be {}.", in_quotes(word), listed(words, "or")));
}

void JsonField::holds(StepKey& key) const {
  std::string text = key.text();
  holds(text);
  key = StepKey(text);
}

}  // namespace terrain
