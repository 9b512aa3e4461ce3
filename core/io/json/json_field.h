#pragma once

#include <concepts>
#include <map>
#include <optional>
#include <set>

#include "core/base/find.h"
#include "core/base/limits.h"
#include "core/base/shared.h"
#include "core/board/step_key.h"
#include "core/io/json/json_text.h"

namespace terrain {

/// One value of a JSON file that is being read or written. A function that says what each field holds serves both ways:
/// `holds` writes its variable, or reads it. Whatever is read and is not as said throws a FileError that names the
/// place.
class JsonField {
 public:
  using Words = std::vector<std::string>;

  JsonField(const nlohmann::json& read, std::string_view source, std::string path = "")
      : read_(&read), source_(source), path_(std::move(path)) {}
  explicit JsonField(JsonOut& written) : written_(&written) {}

  [[nodiscard]] bool is_read() const { return read_ != nullptr; }
  [[nodiscard]] std::string_view source() const { return source_; }
  [[noreturn]] void refuse(std::string_view cause) const;
  /// Nothing that is being written is refused.
  void refuse_if(bool is_wrong, std::string_view cause) const;

  /// Whether the member is there and not null. In a file that is being written, that is for the caller to say.
  [[nodiscard]] bool has(const std::string& key, bool is_written = false) const;
  /// A member that must be there. In writing, it is good until the next one is added.
  JsonField operator[](const std::string& key) const;
  /// A member that may be missing.
  [[nodiscard]] JsonField at(const std::string& key) const;
  /// The items that are read, or so many to write.
  [[nodiscard]] std::vector<JsonField> items(std::size_t most, std::size_t written = 0) const;

  void holds(bool& flag) const;
  void holds(double& number, double lowest, double highest) const;
  void holds(std::int64_t& number, std::int64_t lowest, std::int64_t highest) const;
  void holds(std::string& text, std::size_t longest = limits::kNameLength) const;
  void holds(std::string& word, const Words& words) const;
  void holds(StepKey& key) const;

  /// A whole number of another type, or an id.
  template <typename Whole>
    requires std::is_scalar_v<Whole> && (!std::floating_point<Whole>)
  void holds(Whole& whole, std::int64_t lowest, std::int64_t highest) const {
    auto number = static_cast<std::int64_t>(whole);
    holds(number, lowest, highest);
    whole = static_cast<Whole>(number);
  }

  /// The words are in the order of the enumeration.
  template <typename Enumeration>
    requires std::is_enum_v<Enumeration>
  void holds(Enumeration& value, const Words& words) const {
    std::string word = words.at(static_cast<std::size_t>(value));
    holds(word, words);
    value = static_cast<Enumeration>(find_in(words, word) - words.data());
  }

  /// A value that has a description of its own.
  template <typename Value, typename... Parameters, typename... Context>
  void holds(Value& value, void (*describe)(const JsonField&, Value&, Parameters...), const Context&... context) const {
    describe(*this, value, context...);
  }

  // For each of these, `how` is what `holds` takes for the thing inside.
  template <typename Value, typename... How>
  void holds(std::optional<Value>& value, const How&... how) const {
    if (is_read()) value.emplace();
    if (value) holds(*value, how...);
  }

  template <typename Value, typename... How>
  void holds(Shared<Value>& shared, const How&... how) const {
    Value value = *shared;
    holds(value, how...);
    if (is_read()) shared = Shared(std::move(value));
  }

  template <typename Item, typename... How>
  void holds(std::vector<Item>& list, std::size_t most, const How&... how) const {
    const std::vector<JsonField> fields = items(most, list.size());
    list.resize(fields.size());
    for (std::size_t index = 0; index < fields.size(); ++index) fields[index].holds(list[index], how...);
  }

  template <typename Item, typename Order, typename... How>
  void holds(std::set<Item, Order>& set, std::size_t most, const How&... how) const {
    std::vector<Item> list(set.begin(), set.end());
    holds(list, most, how...);
    set.insert(list.begin(), list.end());
  }

  /// Its keys are names or those of steps. What is read is added to what it has.
  template <typename Key, typename Value, typename Order, typename... How>
  void holds(std::map<Key, Value, Order>& map, std::size_t most, const How&... how) const {
    const auto name = [](const std::pair<const Key, Value>& each) { return StepKey(each.first).text(); };
    for (const std::string& key : keys(most, mapped(map, name))) at(key).holds(map[Key(key)], how...);
  }

  /// A member that is left out while it is empty, 0 or false.
  template <typename Value, typename... How>
  void may_hold(const std::string& key, Value& value, const How&... how) const {
    if (has(key, value != Value{})) at(key).holds(value, how...);
  }

  /// A member that is always written, but that a file may leave out.
  template <typename Value, typename... How>
  void usually_holds(const std::string& key, Value& value, const How&... how) const {
    if (has(key, true)) at(key).holds(value, how...);
  }

  /// The value that is read.
  template <typename Value, typename... How>
  [[nodiscard]] Value as(const How&... how) const {
    Value value{};
    holds(value, how...);
    return value;
  }

 private:
  /// Writes the value and returns true, unless the file is being read.
  template <typename Value>
  [[nodiscard]] bool wrote(const Value& value) const {
    if (!is_read()) *written_ = value;
    return !is_read();
  }
  /// It is null where the record that is read has none.
  [[nodiscard]] const nlohmann::json& member(const std::string& key) const;
  /// The keys that are read, or those to write.
  [[nodiscard]] Words keys(std::size_t most, Words written) const;

  const nlohmann::json* read_ = nullptr;
  JsonOut* written_ = nullptr;
  std::string_view source_;
  std::string path_;
};

}  // namespace terrain
