#pragma once

#include <optional>
#include <string>
#include <vector>

#include <map>
#include "core/board/grid.h"

namespace terrain {

/// Something that players settle before the first roll.
struct Option {
  enum class Takes : std::uint8_t {
    OneValue,
    /// Any of the values with commas between, or `none`.
    List,
    /// Any length from the first value to the last.
    Centimetres,
  };

  std::string key;
  /// For a menu.
  std::string name;
  std::string usual;
  std::vector<std::string> values;
  Takes takes = Takes::OneValue;
  /// It changes how the board is shown, and no card or roll.
  bool for_show = false;
  /// How a menu words a value, where the value itself will not do.
  std::map<std::string, std::string> value_names;
};

/// An option that takes one of these values, of which the first is the usual one.
Option word_option(std::string key, std::string name, std::vector<std::string> values);
/// An option that takes a whole number.
Option counting_option(std::string key, std::string name, int usual, int lowest, int highest);

/// What the facts or an option say when there is no such thing.
inline constexpr std::string_view kNone = "none";

/// A plan that players began empty, to build by hand, has an answer under this key.
inline constexpr std::string_view kEmptyKey = "empty";
/// The shape of a route that players have drawn themselves.
inline constexpr std::string_view kDrawn = "drawn";

/// Something that the dice settle for the whole board, and that reports give.
struct Fact {
  enum class Type : std::uint8_t { Word, Number, Flag };

  std::string key;
  Type type = Type::Word;
};

/// What stands beside each half.
enum class Measure : std::uint8_t {
  Points,
  /// Points of our own, where the rules publish none.
  GuidePoints,
  /// These two are shares, which have no verdicts and no suggestions.
  CoveredGround,
  OpenWater,
};

struct RuleSetInfo {
  std::string id;
  std::string name;
  std::string credit;
  Measure measure = Measure::Points;
  /// How the figures come about, in a sentence.
  std::string scoring;
  /// The only kinds that may be suggested, if not all may.
  std::vector<std::string> suggested_kinds;
  /// The parts of the procedure, in order, without the balancing that ends it.
  std::vector<std::string> stages;
  /// Its prompts say whose turn it is.
  bool has_turns = false;
  std::vector<Option> options;
  std::vector<Fact> facts;
  /// The kinds of route that players may lay again. The rules' table of the same name, if any, lists the shapes.
  std::vector<std::string> routes;
  Grid grid;
  /// The usual sizes. The first is the default.
  std::vector<TableSize> tables;
  /// The smallest table, where sizes other than the usual ones are allowed.
  std::optional<TableSize> least_table;

  [[nodiscard]] bool has_points() const { return measure == Measure::Points || measure == Measure::GuidePoints; }
};

/// The items of a list option's value.
std::vector<std::string> items_in(std::string_view list);

}  // namespace terrain
