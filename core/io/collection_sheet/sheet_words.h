#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/rules/rule_tables.h"

/// The vocabulary of a collection sheet, most of which is in resources/collection-words.toml.
namespace terrain {

/// The runs of letters and of digits, in lower case, and the signs for a number, inches and feet.
std::vector<std::string> words_in(std::string_view text);
/// The text's words run together, so that "Rough, cover" and "rough-cover" are one.
std::string squeezed(std::string_view text);

/// The place of the text in one of the lists under `[headings]`.
std::optional<std::size_t> heading_rank(std::string_view list, std::string_view text);
/// True when the text is in one of the lists under `[rows]`.
bool is_row_word(std::string_view list, std::string_view text);

/// True when any word of the text is.
bool has_row_word(std::string_view list, std::string_view text);

/// A whole number, as in "3", "x3" or "3 pcs".
std::optional<double> parse_count(std::string_view text);
/// A length without "about" before it or a footnote's mark after it. It is empty where there is none to be had.
std::string bare_measure(std::string_view cell);
/// The number in "3 (1 unpainted)", "~20" or "10+". Any other cell stays as it is.
std::string bare_count(std::string_view cell);

/// The units that a title or a note states. One that follows a number, as in "28mm", states nothing.
std::vector<Inches> units_stated_in(std::string_view sentence);

/// Finds the kind of terrain that people's words stand for. A kind is an id of any rule set, `road` or `river`, or one
/// that is only listed, such as `bridge`.
class KindFinder {
 public:
  /// Where a word is a kind in several rule sets, `rules` have the first say. They must outlive this.
  explicit KindFinder(const RuleTables& rules);

  /// The kind that the whole text names.
  [[nodiscard]] std::optional<std::string> named(std::string_view text) const;
  /// The kind that the text names or speaks of, as "Old stone bridge" and "Hill with trees" do.
  [[nodiscard]] std::optional<std::string> spoken_of(std::string_view text) const;
  /// True for a class such as "Difficult" or "Linear obstacle", which says less than a name such as "Forests" does.
  [[nodiscard]] bool is_vague(std::string_view text) const;
  /// A typical piece of the kind, or null for one that no rule set has.
  [[nodiscard]] const PieceType* usual_type(std::string_view kind) const;
  [[nodiscard]] const RuleTables& rules() const { return *all_rules_.front(); }

 private:
  void add_pieces(const RuleTables& rules);
  [[nodiscard]] std::optional<std::string> last_named(const std::vector<std::string>& words) const;

  std::vector<const RuleTables*> all_rules_;
  std::map<std::string, std::string, std::less<>> kinds_;
};

}  // namespace terrain
