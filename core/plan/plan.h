#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/plan/battle.h"
#include "core/plan/rule_set.h"

namespace terrain {

template <typename Value>
using ByName = std::map<std::string, Value, std::less<>>;

inline constexpr int kDefaultMaxGap = 2;

struct LogEntry {
  /// `Place` is a choice of a spot, which can be rerolled.
  enum class Type : std::uint8_t { Roll, Deal, Card, Edit, Spin, Choice, Place };

  Type type = Type::Edit;
  /// For an edit, its topic says what was done.
  StepKey key;
  std::optional<Square> square;
  /// "man-made terrain". `title_of` puts the square before it.
  std::string title;
  /// A sentence or two on what happened.
  std::string outcome;
  /// The outcome in a few words, for the list.
  std::string note;
  std::string table;
  int roll = 0;
  /// The card that was turned, or that called for the roll.
  std::optional<Card> card;
  /// The players made it with their own dice or cards.
  bool by_own_dice = false;
  /// It called for a piece or a route that had no room.
  bool is_left_off = false;
  /// Whose turn it was, where the rules say.
  std::string who;
  /// How the pieces that the step moved lay before it, which taking it back restores.
  std::map<Id, Pose> displaced;

  friend bool operator==(const LogEntry&, const LogEntry&) = default;
};

/// What players have said about a board. It stays as it is through Back and through a new deal.
struct Annotations {
  /// What the players have typed for the top of the sheet.
  std::string title;
  std::string notes;
  /// A picture that lies faintly over the whole table in the window, to be traced: a JPEG in Base64.
  std::optional<Shared<std::string>> underlay;
  /// The ids of the findings of the table check that the players want to hear no more of.
  std::set<std::string, std::less<>> ignored_findings;
  /// Its number at an event, or 0.
  int table_number = 0;
  /// The largest gap that needs no suggestion.
  int max_gap = kDefaultMaxGap;
  /// The players roll and turn cards themselves, so the program answers no prompt unasked.
  bool own_dice = false;

  friend bool operator==(const Annotations&, const Annotations&) = default;
};

/// The edits that no piece or route on the board can hold a record of.
struct BoardEdits {
  /// The dealt pieces and routes that players have taken off.
  std::vector<Origin> removed;
  /// They have made an edit of any sort.
  bool is_edited = false;
  bool has_shaped_shore = false;
  bool has_chosen_crossings = false;

  friend bool operator==(const BoardEdits&, const BoardEdits&) = default;
};

/// The key that counts how often a rolled route has been laid another way.
inline StepKey route_place_key(std::string_view kind) { return StepKey(kind, "place"); }
/// The key under which a board that was begun empty says so.
inline StepKey empty_board_key() { return StepKey("empty"); }

/// One table. Scores, suggestions and pictures are worked out from it, never stored in it.
struct Plan : Annotations {
  Shared<RuleSet> rule_set;
  /// As a file writes them. Each rule set reads its own into a struct.
  ByName<std::string> options;
  /// A typed grid has none, and is laid out as seed 0 is.
  std::optional<Seed> seed;
  Board board;
  BoardEdits by_hand;
  /// The whole table, where a sea takes its room from it. A coast has none only while nobody has given a size and the
  /// sea's edge is still to be rolled.
  std::optional<TableSize> whole_table;
  /// What the dice decided for the whole board, such as the road's shape.
  ByName<FactValue> facts;
  std::map<StepKey, Answer> answers;
  std::map<StepKey, int> rerolls;
  std::vector<Shared<LogEntry>> log;
  /// The fleets of a game at sea.
  Battle battle;
  /// The players have said "Keep as it is" about these squares.
  bool kept = false;
  /// How the board lies, against the way that it was dealt.
  Mirror mirror;
  /// What the players want lengths in. It is their setting, and is not saved with the plan.
  Unit unit;

  [[nodiscard]] Annotations& annotations() { return *this; }
  [[nodiscard]] const Annotations& annotations() const { return *this; }
  [[nodiscard]] const RuleSetInfo& info() const { return rule_set->info; }
  [[nodiscard]] const RuleTables& rules() const { return rule_set->rules; }

  /// Null where there is none.
  [[nodiscard]] const Answer* answer(const StepKey& key) const { return find_under(answers, key); }
  [[nodiscard]] bool is_answered(const StepKey& key) const { return answers.contains(key); }
  /// Empty where there is no answer.
  [[nodiscard]] std::string_view result(const StepKey& key) const;
  /// Throws std::out_of_range for an option that the rule set does not have.
  [[nodiscard]] std::string_view option(std::string_view key) const { return required(find_under(options, key), key); }
  /// For an option that the rule set may not have.
  [[nodiscard]] std::string_view option_or(std::string_view key, std::string_view otherwise) const;
  /// The option that is named after a kind of route, or `any` where the rule set has none.
  [[nodiscard]] std::string_view route_option(std::string_view kind) const { return option_or(kind, "any"); }
  /// A fact that is a word. It is empty until the dice have decided it.
  [[nodiscard]] std::string_view fact(std::string_view key) const;
  template <typename Value>
  [[nodiscard]] std::optional<Value> fact_as(std::string_view key) const {
    const Value* value = std::get_if<Value>(find_under(facts, key));
    return value != nullptr ? std::optional(*value) : std::nullopt;
  }
  /// The random numbers for a place or a look that goes with this key.
  [[nodiscard]] Chance chance(const StepKey& key, std::string_view purpose) const;
  /// The whole table, with the room for any sea, even before the coast is laid.
  [[nodiscard]] TableSize chosen_table() const { return whole_table.value_or(board.land); }
  /// That table as players would type it, in inches or centimetres.
  [[nodiscard]] std::string table_text() const;
  [[nodiscard]] int rerolls_of(const StepKey& key) const;
  [[nodiscard]] Seed dice_seed() const { return seed.value_or(0); }
  [[nodiscard]] const Stage& stage_of(const Prompt& prompt) const {
    return rule_set->stages.at(static_cast<std::size_t>(prompt.stage));
  }
  /// Every other way that a river is laid is even-handed where it can be, the first among them. The rest may run
  /// anywhere, so that there is always another way.
  [[nodiscard]] bool seeks_fair_way(std::string_view route_kind) const;
  /// False for routes that players have locked or shaped, that have twins, or that a collection limits.
  [[nodiscard]] bool may_relay(std::string_view route_kind) const;
  /// True for the key of what has happened during the game, after the board was set.
  [[nodiscard]] bool is_of_game(const StepKey& key) const;
  /// True for a board that players began empty, to build by hand.
  [[nodiscard]] bool began_empty() const { return is_answered(empty_board_key()); }

  // What the rule set's hooks give for this plan.
  [[nodiscard]] Deck deck(Half half = Half::Top) const;
  [[nodiscard]] std::vector<CardOnBoard> cards() const;
  [[nodiscard]] std::vector<Card> hand() const;
  /// A twin lies where it must, so no rule of distance counts on a symmetric board.
  [[nodiscard]] std::vector<BrokenRule> broken_rules() const;
  /// The test is empty where any spot will do.
  [[nodiscard]] SpotTest legal_spots(const StepKey& key) const;
  [[nodiscard]] std::vector<std::string> effects() const;

  /// A board that was kept is judged afresh under another gap.
  void set_max_gap(int gap) { kept = std::exchange(max_gap, gap) == gap && kept; }
  /// Erases the answer with this key and those within it: `entrance/D3`, `entrance/D3/2` and so on.
  void erase_answers(const StepKey& key);
  /// Drops the oldest entry once the log is at its limit.
  void record(LogEntry&& entry);

  friend bool operator==(const Plan&, const Plan&) = default;
};

/// The option that keeps a board symmetric, where it is `yes`.
inline constexpr std::string_view kSymmetric = "symmetric";

/// The option by which a rule set has lengths shown in a unit of its choice. At `inches` it leaves that to the players.
inline constexpr std::string_view kUnitsOption = "units";
/// The topic of the line of the log that gives a table's new size.
inline constexpr std::string_view kResized = "table";

/// Records that players have decided what the square holds. It keeps its card, unseen, and needs no roll for its
/// terrain.
void decide_by_hand(Plan& plan, Square square);
bool is_decided_by_hand(const Plan& plan, Square square);
/// Records that a suggestion or a typed grid decided it, so that a fix for the sides may change it again.
void leave_to_fixes(Plan& plan, Square square);
/// True for a square that is decided by hand, and is not left to fixes.
bool is_players_square(const Plan& plan, Square square);
/// Takes either back.
void leave_to_dice(Plan& plan, Square square);

/// The key itself if it has no answer yet, or else the first of `key/2`, `key/3` and so on that has none.
StepKey next_repeat(const Plan& plan, const StepKey& key);
/// How many of `key/1`, `key/2` and so on have been answered.
std::size_t answered_in_turn(const Plan& plan, const StepKey& key);

/// A fact as a file writes it.
std::string fact_text(const FactValue& fact);

/// The title of a prompt or a log entry as people read it: "D3: man-made terrain".
template <typename Titled>
std::string title_of(const Titled& titled, Grid grid) {
  const std::optional<Square> square = titled.square;
  if (!square || !grid.has_named_squares()) return titled.title;
  return square->name() + (titled.title.empty() ? "" : ": ") + titled.title;
}

/// One line of the log as people read it, where a square's card and rolls stand together.
struct LogLine {
  std::string place;
  std::string text;

  bool operator==(const LogLine&) const = default;
};
std::vector<LogLine> log_lines(const Plan& plan);
/// The note of a line of the log that has the topic `kResized`.
std::string resize_note(TableSize table, const Unit& unit);
/// The entry's note, with a table's size in the board's unit.
std::string note_of(const LogEntry& entry, const Board& board);

/// "First player, own dice", "The program", or for an edit or a choice "The players".
std::string maker_of(const LogEntry& entry);

}  // namespace terrain
