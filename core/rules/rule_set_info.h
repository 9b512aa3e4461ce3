#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/board/route.h"
#include "core/rules/rule_tables.h"

namespace terrain {

/// What a fact or an option says when there is no such thing.
inline constexpr std::string_view kNone = "none";
/// The shape of a route that players have drawn themselves.
inline constexpr std::string_view kDrawn = "drawn";

/// Something that players decide before the first roll.
struct Option {
  enum class Takes : std::uint8_t {
    OneValue,
    /// Any of the values with commas between, or `none`.
    List,
    /// Any length from the first value to the last.
    Centimetres,
    InchLength,
    /// With commas between: any of `presets`, and any other value with a count, as in `wood-large:2`.
    Counts,
  };

  std::string key;
  /// Its name in a menu.
  std::string name;
  std::string default_value;
  std::vector<std::string> values;
  Takes takes = Takes::OneValue;
  /// It changes how the board is shown, and no card or roll.
  bool for_show = false;
  /// It matters only where there is a coast.
  bool is_for_coast = false;
  /// For counts: the name of each ready-made list, and the list.
  std::vector<std::pair<std::string, std::string>> presets;
  /// The window has a better way to the same end.
  bool is_for_command_line = false;
  /// How a menu words a value, where the value itself will not do.
  std::map<std::string, std::string> value_names;

  [[nodiscard]] bool takes_length() const { return takes == Takes::Centimetres || takes == Takes::InchLength; }
};

/// Something that the dice decide for the whole board, and that reports give.
struct Fact {
  /// In the order of `FactValue`.
  enum class Type : std::uint8_t { Word, Number, Flag };

  std::string key;
  Type type = Type::Word;
};

using FactValue = std::variant<std::string, double, bool>;

/// What stands beside each half.
enum class Measure : std::uint8_t {
  Points,
  /// Points of our own, where the rules publish none.
  GuidePoints,
  /// Pieces of hard and soft cover on the two long sides. Points of our own come second.
  Cover,
  /// A share, which has no verdicts and no suggestions.
  CoveredGround,
  /// The share that is not covered.
  OpenWater,
  /// Nothing is measured, and the sides are not compared.
  None,
};

/// The thresholds of the table check, which resources/table-check.toml explains.
struct CheckLimits {
  double least_coverage = 0;
  double least_in_quarter = 0;
  double widest_lane = 1;
  double least_in_zone = 0;
  double shelter_gap = 1;
  std::vector<std::string> covering_grounds;
};

/// A roll table or a named deck, as house rules may change it.
struct ChangeableTable {
  struct Result {
    /// What house rules call it.
    std::string name;
    TableRow row;
  };

  /// Its id in the rules.
  std::string id;
  /// All that a row may give.
  std::vector<Result> results;
  /// It is rolled until it has given so many.
  std::size_t different_results = 1;
  /// Otherwise it takes one die.
  bool takes_any_dice = false;

  /// Adds the row's result, if it is new. A name that is taken gets a number.
  void allow(const std::string& name, const TableRow& row);
  [[nodiscard]] const std::string& name_of(std::string_view result) const;
};

/// The most columns or rows of a grid.
inline constexpr int kLongestGridSide = 8;

/// What a rule file says of the rule set as a whole. House rules change none of it.
struct RuleSetInfo {
  std::string id;
  std::string name;
  std::string credit;
  Measure measure = Measure::Points;
  /// How the figures come about, in a sentence.
  std::string scoring;
  /// Its prompts say whose turn it is.
  bool has_turns = false;
  /// A piece of a collection may be given a playing card of its own.
  bool has_named_cards = false;
  /// Its plans keep a `Battle`.
  bool has_fleets = false;
  std::vector<Option> options;
  std::vector<Fact> facts;
  /// The kinds of route that players may lay again. The roll table of the same name, if any, lists the shapes.
  std::vector<std::string> routes;
  /// Players may draw routes of every kind.
  bool has_drawn_routes = false;
  Grid grid;
  /// The usual sizes. The first is the default.
  std::vector<TableSize> table_sizes;
  TableSize least_table;
  CheckLimits check;
  /// By the name that house rules use.
  std::map<std::string, ChangeableTable> changeable_tables;

  [[nodiscard]] bool has_points() const { return measure <= Measure::Cover; }
  /// True for the table that players lay wholly by hand.
  [[nodiscard]] bool is_blank() const { return measure == Measure::None; }
};

/// How many cards a half is dealt, or 0 where there are no squares.
inline int cards_in_half(const RuleSetInfo& info) {
  return info.grid.has_squares() ? info.grid.columns * info.grid.rows / 2 : 0;
}

/// The items of a list option's value.
std::vector<std::string> items_in(std::string_view list);

inline constexpr int kMostOfACard = 99;

/// What the value of an option that takes counts comes to. A later item overrules an earlier. Throws ChoiceError for
/// one that is neither a preset nor a value with a count.
std::map<std::string, int> counts_in(const Option& option, std::string_view list);
/// What such an option takes, in words.
std::string counts_text(const Option& option);

}  // namespace terrain
