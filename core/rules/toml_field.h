#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/find.h"
#include "core/rules/toml_library.h"

namespace terrain {

/// The text of a file under resources/, such as "pieces.toml", which the build compiles in.
std::string_view built_in_file(std::string_view name);

/// The text of a TOML file with its comments taken out.
std::string without_comments(std::string_view toml);

/// One value of a TOML file. Whatever is missing or of the wrong type throws a FileError that names its line.
class TomlField {
 public:
  static TomlField parse(std::string_view text, std::string_view source);
  static TomlField built_in(std::string_view name) { return parse(built_in_file(name), name); }

  [[noreturn]] void refuse(std::string_view cause) const;
  [[nodiscard]] std::size_t line() const { return node_->source().begin.line; }

  [[nodiscard]] std::optional<TomlField> find(std::string_view key) const;
  [[nodiscard]] TomlField operator[](std::string_view key) const;
  /// The items of the list under this key. There are none where it is left out, and one item needs no list.
  [[nodiscard]] std::vector<TomlField> items(std::string_view key) const;
  [[nodiscard]] bool is_table() const { return node_->is_table(); }
  [[nodiscard]] bool is_number() const { return node_->is_number(); }
  /// The keys and values of a table, in the order of the keys.
  [[nodiscard]] std::vector<std::pair<std::string, TomlField>> members() const;
  [[nodiscard]] std::vector<std::pair<std::string, TomlField>> members(std::string_view key) const;

  /// Text in quotes, or a whole number.
  [[nodiscard]] std::string text() const;
  [[nodiscard]] double number() const;
  /// It may be in quotes.
  [[nodiscard]] int whole_number(int lowest, int highest) const;
  /// The place of the text in `words`.
  [[nodiscard]] std::size_t one_of(const std::vector<std::string>& words) const;
  /// The words are in the order of the enumeration.
  template <typename Enumeration>
  [[nodiscard]] Enumeration one_of_or(std::string_view key, const std::vector<std::string>& words,
                                      Enumeration otherwise) const {
    return find(key) ? static_cast<Enumeration>((*this)[key].one_of(words)) : otherwise;
  }
  [[nodiscard]] std::vector<std::string> texts(std::string_view key) const;
  [[nodiscard]] std::string text_or(std::string_view key, std::string_view otherwise = "") const;
  [[nodiscard]] double number_or(std::string_view key, double otherwise = 0) const;
  [[nodiscard]] bool flag(std::string_view key, bool otherwise = false) const;

  /// True for an equal value, a list that the other starts with, and a table whose values are each part of the other's.
  [[nodiscard]] bool is_part_of(const TomlField& other) const;

  friend bool operator==(const TomlField& one, const TomlField& other);

 private:
  struct File {
    std::string source;
    toml::table root;
  };

  TomlField(std::shared_ptr<const File> file, const toml::node& node) : file_(std::move(file)), node_(&node) {}
  [[nodiscard]] const toml::table& table() const;

  std::shared_ptr<const File> file_;
  const toml::node* node_;
};

}  // namespace terrain
