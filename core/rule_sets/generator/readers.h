#pragma once

#include <functional>
#include "core/rule_sets/generator/recipe.h"
#include "core/rules/rule_file.h"

/// Reading a generator file. Each function throws FileError, which names the line and the cause.
namespace terrain::generator {

/// Gives the rule set its info and its rules, and returns the rest of what the file says.
Recipe read_recipe(std::string_view text, std::string_view source, RuleSet& rule_set);

/// Refuses kinds with keys that are only for the built-in rule sets, or with ids that a generator has other uses for.
void check_own_kinds(const TomlField& file, const RuleTables& parts);
/// Gives the kinds that have been read from the file what the built-in ones have in other files: a marking, and the
/// owned pieces that serve for them. Their pieces lose the conditions that the catalogue sets.
void complete_own_kinds(const TomlField& file, RuleFile& read, Recipe& recipe);

/// The names of parts of the table under this key. `square`, `quarter` and `half` are left for `parts_called`.
std::vector<std::string> read_parts(const TomlField& table, std::string_view key, Grid grid);
/// The rule under the table's key `where`, if it has one.
Where read_where(const TomlField& parent, const RuleTables& rules, Grid grid);

/// Refuses a table that could be rolled on for ever, a goal that a step can do nothing for, and steps that on average
/// would take more rolls or pieces than the limits. `file` is the generator, or the house rules that gave `rules`.
void check_extent(const Recipe& recipe, const RuleTables& rules, TableSize land, Grid grid, const TomlField& file);

/// Reads what steps and rows call for, and each table or deck when it is first named.
class OutcomeReader {
 public:
  /// `grid` is the largest that a board can have. The kinds must have been read.
  OutcomeReader(const TomlField& file, RuleSet& rule_set, Recipe& recipe, Grid grid);

  /// The keys that a step and a row share.
  static std::vector<std::string> outcome_keys(std::vector<std::string> others);

  /// `key` holds the results. `own_lookup` is the id of the table or deck that the row belongs to.
  Outcome read_outcome(const TomlField& entry, std::string_view key, const std::string& own_lookup = {});
  /// Reads the table or deck that the field names as one whose results are plain words, and returns its name.
  /// `read_word` gives the word of a row, which may have these further keys.
  std::string read_word_lookup(const TomlField& field, const std::vector<std::string>& keys,
                               const std::function<std::string(const TomlField&)>& read_word);

  /// By name.
  [[nodiscard]] const ByName<TomlField>& lookups() const { return lookups_; }

 private:
  ChangeableTable& new_changeable(const std::string& name);
  void read_lookup(const std::string& name, const RowReader& read_row);
  void read_terrain_lookup(const std::string& name, const TomlField& place);
  void add_result(const TomlField& field, const std::string& own_lookup, Outcome& outcome);
  void read_count(const TomlField& field, Outcome& outcome);
  [[nodiscard]] std::vector<std::string> things() const;
  [[nodiscard]] std::string label_of(const Outcome& outcome, const std::string& own_lookup) const;

  RuleSet& rule_set_;
  Recipe& recipe_;
  Grid grid_;
  ByName<TomlField> lookups_;
  std::set<std::string> decks_;
  std::set<std::string> word_lookups_;
};

}  // namespace terrain::generator
