#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/board/board.h"
#include "core/plan/prompt.h"
#include "core/rules/collection.h"

namespace terrain {

template <typename Value>
using ByKey = std::map<std::string, Value, std::less<>>;

inline constexpr int kDefaultMaxGap = 2;

struct LogEntry {
  /// `Place` is a choice of a spot, which can be rerolled.
  enum class Step : std::uint8_t { Roll, Deal, Card, Edit, Spin, Choice, Place };

  Step step = Step::Edit;
  std::string key;
  std::optional<Square> square;
  /// "D3: man-made terrain".
  std::string title;
  /// A sentence or two on what happened.
  std::string outcome;
  /// The same in a few words, for the list.
  std::string note;
  std::string table;
  int roll = 0;
  /// The card that was turned, or that called for the roll.
  std::optional<Card> card;
  /// The players made it with their own dice or cards.
  bool own = false;
  /// Whose turn it was, where the rules say.
  std::string who;

  friend bool operator==(const LogEntry&, const LogEntry&) = default;
};

/// Which ways a board is mirrored. Both together are a half turn.
struct Mirror {
  bool left_right = false;
  bool top_bottom = false;

  friend bool operator==(Mirror, Mirror) = default;
};

class System;

/// The players' own rules and terrain. Only `customised` makes one.
struct Custom {
  /// As TOML. Empty for the published rules.
  std::string house_rules;
  std::optional<Collection> collection;
  /// The rule set that these make. Null where there are neither.
  std::shared_ptr<const System> system;

  friend bool operator==(const Custom& a, const Custom& b) {
    return a.house_rules == b.house_rules && a.collection == b.collection;
  }
};

/// The whole document. Scores, suggestions and pictures are worked out from it, never stored in it.
struct Plan {
  /// What the players have typed for the top of the sheet.
  std::string title;
  std::string notes;
  std::string system;
  ByKey<std::string> options;
  Shared<Custom> custom;
  /// Its number at an event, or 0.
  int table_number = 0;
  /// A typed grid has none, and is laid out as seed 0 is.
  std::optional<Seed> seed;
  Board board;
  /// What the dice settled for the whole board, such as the road's shape.
  ByKey<std::string> facts;
  ByKey<Answer> answers;
  ByKey<int> rerolls;
  std::vector<Shared<LogEntry>> log;
  /// The largest gap that needs no suggestion.
  int max_gap = kDefaultMaxGap;
  /// The players have said "Keep as it is" about these squares.
  bool kept = false;
  /// The players roll and turn cards themselves, so the program answers no prompt unasked.
  bool own_dice = false;
  /// How the board lies, against the way that it was dealt.
  Mirror mirror;

  [[nodiscard]] const Answer* answer(std::string_view key) const;
  [[nodiscard]] bool is_answered(std::string_view key) const { return answers.contains(key); }
  /// These are empty where there is none.
  [[nodiscard]] std::string_view result(std::string_view key) const;
  [[nodiscard]] std::string_view option(std::string_view key) const;
  [[nodiscard]] std::string_view fact(std::string_view key) const;
  /// The random numbers for a place or a look that goes with this key.
  [[nodiscard]] Chance chance(std::string_view key, std::string_view purpose) const;
  [[nodiscard]] int rerolls_of(std::string_view key) const;
  [[nodiscard]] Seed dice_seed() const { return seed.value_or(0); }
  /// Forgets the answer with this key and those of its repeats: `entrance/D3`, `entrance/D3/2` and so on.
  void erase_answers(std::string_view key);
  /// Drops the oldest entry once the log is at its limit.
  void record(LogEntry entry);

  friend bool operator==(const Plan&, const Plan&) = default;
};

/// `entrance/D3`.
std::string square_key(std::string_view topic, Square square);
/// `draw/4`.
std::string numbered_key(std::string_view topic, std::size_t number);
/// The square that a key such as `entrance/D3/2` names.
std::optional<Square> square_of_key(std::string_view key);
/// The key itself if it has no answer yet, or else the first of `key/2`, `key/3` and so on that has none.
std::string next_repeat(const Plan& plan, const std::string& key);

/// One line of the log as people read it, where a square's card and rolls stand together.
struct LogLine {
  std::string place;
  std::string text;

  bool operator==(const LogLine&) const = default;
};
std::vector<LogLine> log_lines(const Plan& plan);

/// Gives every key a new name, wherever it is held.
void rename_keys(Plan& plan, const std::function<std::string(std::string)>& renamed);

/// "First player, own dice", "The program", or for an edit or a choice "The players".
std::string maker_of(const LogEntry& entry);

}  // namespace terrain
