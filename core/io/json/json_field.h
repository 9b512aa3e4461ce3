#pragma once

#include <cstdint>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/limits.h"

/// For the source files of core/io alone, as nlohmann/json is slow to compile.
namespace terrain {

/// Throws FileError, which starts with `source` and names the line.
nlohmann::json parse_json(std::string_view text, std::string_view source);

/// A value in a JSON file that knows where it is. Whatever is not as asked throws a FileError that names the place.
class JsonField {
 public:
  JsonField(const nlohmann::json& value, std::string_view source, std::string path = "")
      : value_(&value), source_(source), path_(std::move(path)) {}

  [[noreturn]] void refuse(std::string_view cause) const;
  /// Refuses a place within this one, such as `pieces[2].outline`.
  [[noreturn]] void refuse_at(const std::string& place, std::string_view cause) const {
    JsonField(*value_, source_, path_ + place).refuse(cause);
  }

  JsonField operator[](const std::string& key) const;
  /// There is no result for a key that is missing or null.
  [[nodiscard]] std::optional<JsonField> find(const std::string& key) const;
  [[nodiscard]] std::vector<JsonField> items(std::size_t most) const;
  [[nodiscard]] std::vector<std::pair<std::string, JsonField>> members(std::size_t most) const;

  [[nodiscard]] std::string text(std::size_t longest = limits::kNameLength) const;
  [[nodiscard]] double number(double lowest, double highest) const;
  [[nodiscard]] std::int64_t whole_number(std::int64_t lowest, std::int64_t highest) const;
  [[nodiscard]] int integer(int lowest, int highest) const { return static_cast<int>(whole_number(lowest, highest)); }
  /// The place in `words` of the text.
  [[nodiscard]] std::size_t one_of(const std::vector<std::string>& words) const;

  /// False where the member is left out.
  [[nodiscard]] bool flag(const std::string& key) const;
  [[nodiscard]] std::string text_or_empty(const std::string& key, std::size_t longest = limits::kNameLength) const;

 private:
  [[nodiscard]] std::string path_to(const std::string& key) const;

  const nlohmann::json* value_;
  std::string_view source_;
  std::string path_;
};

}  // namespace terrain
