#pragma once

#include <array>
#include <functional>
#include <memory>
#include <set>

#include "core/base/limits.h"
#include "core/board/board.h"
#include "core/plan/prompt.h"
#include "core/rules/collection.h"
#include "core/rules/rule_set_info.h"

namespace terrain {

/// The face of a card that is not a playing card.
struct Tile {
  /// It does not change with the sector that the card lies on.
  std::string id;
  /// "Large wood", and under it its size.
  std::string name;
  std::string detail;
  /// What it shows before it is turned, on a table the size of its square.
  Board picture;
  Degrees facing = 0;
  /// What a printed card says under its picture. One that says nothing is square.
  std::vector<std::string> paragraphs;

  friend bool operator==(const Tile&, const Tile&) = default;
};

/// A card that lies on a square or a sector.
struct CardOnBoard {
  Square square;
  /// With neither of these it is face down.
  std::optional<Card> face;
  std::optional<Tile> tile = std::nullopt;

  [[nodiscard]] bool is_face_down() const { return !face && !tile; }
  friend bool operator==(const CardOnBoard&, const CardOnBoard&) = default;
};

/// A piece or a route that lies where the rules say that it should not.
struct BrokenRule {
  Id id{};
  std::string text;
};

/// How boards come out as dealt, worked out exactly from the cards and dice.
struct Odds {
  double mean_half = 0;
  /// The chance that both gaps are this or less.
  std::array<double, limits::kLargestMaxGap + 1> within{};
  /// They hold only as long as no piece is left off for want of room.
  bool assumes_room = false;
};

struct Plan;
class Step;
class TomlField;

using SharedStep = std::shared_ptr<const Step>;

/// A part of the procedure, which the window shows by name.
struct Stage {
  std::string name;
  /// The first group that has anything due is asked, and the prompts of all its steps are offered together.
  std::vector<std::vector<SharedStep>> groups;

  /// Whose turn it is, unless a prompt says otherwise.
  std::string_view who = kNobody;
  /// The half that its steps deal and roll for, where the same steps serve two stages.
  Half half = Half::Top;
  /// No answer of a later stage can make it due again, so it is not asked again on the way to the end.
  bool stays_finished = false;
  /// False for a plan that the stage has nothing to do for. Without it, every plan has the stage.
  bool (*applies)(const Plan&) = nullptr;
  /// Given for a last stage that follows the balancing. It is true for as long as the players have that to settle.
  bool (*awaits_balance)(const Plan&) = nullptr;

  /// A symmetric board copies its bottom half, and so has no stage for that.
  [[nodiscard]] bool applies_to(const Plan& plan) const;
};

/// What is particular to a rule set and belongs to no one step. Any may be left out.
struct Hooks {
  /// Throws ChoiceError for options that are each allowed but cannot go together, or not on this table.
  std::function<void(const Plan&)> check_options;
  /// Throws FileError, naming a line of the file, for house rules that the steps could not be played under.
  std::function<void(const RuleTables&, const TomlField& file)> check_house_rules;
  /// For a rule set that deals no deck on each half. Throws ChoiceError, with the reason, where there are none.
  std::function<Odds(const Plan&)> odds;
  /// Sets what follows from the options and facts, and so is never saved: the grid, ground, wind and unit.
  std::function<void(Plan&)> derive_table;
  /// Carries the board over to land of another size. Without it, the board is laid out again from the start.
  std::function<void(Plan&, TableSize)> stretch;
  /// The deck that a half is dealt from, where the options make it up.
  std::function<Deck(const Plan&, Half)> deck;
  /// The rules with only that part of a collection which the cards and dice may draw on now.
  std::function<RuleTables(const Plan&)> share_of_collection;
  /// The rule set's own cards, for players to print and cut out.
  std::function<std::vector<Tile>(const Plan&)> own_cards;
  /// The cards that lie on the grid.
  std::function<std::vector<CardOnBoard>(const Plan&)> cards;
  /// The key of the card that has decided what is in a square or a sector. A rule set with those must give it.
  std::function<StepKey(const Plan&, Square)> card_key;
  /// The key of the deal that a square's or a sector's card comes from. A rule set with those must give it.
  std::function<StepKey(Grid, Square)> deal_key;
  /// The cards that lie face up beside the table.
  std::function<std::vector<Card>(const Plan&)> hand;
  std::function<std::vector<BrokenRule>(const Plan&)> broken_rules;
  /// Where the thing that an answer placed might have gone. The test refers to the plan.
  std::function<SpotTest(const Plan&, const StepKey&)> legal_spots;
};

/// A sentence that players must know in the game, or nothing where it does not apply to the plan.
using Effect = std::function<std::string(const Plan&)>;

/// A way of laying a table, under any house rules and collection. It holds no state: all that it knows of a board is in
/// the plan.
struct RuleSet {
  RuleSetInfo info;
  RuleTables rules;
  /// The text of the generator file that defines it. It is empty for a rule set that is written in C++.
  std::string generator;
  /// As TOML. It is empty for the published rules.
  std::string house_rules;
  std::optional<Collection> collection;
  std::vector<Stage> stages;

  std::vector<Effect> effects;
  Hooks hooks;
  /// After an edit, pieces step aside from routes and from each other.
  bool pieces_make_way = true;

  /// Each step once, in the order of play.
  [[nodiscard]] std::vector<const Step*> steps() const;
  /// The step that asks this question, or null.
  [[nodiscard]] const Step* step_for(const StepKey& key) const;
  /// The first step of this class, or null.
  template <typename Wanted>
  [[nodiscard]] const Wanted* step() const {
    for (const Step* each : steps()) {
      if (const auto* wanted = dynamic_cast<const Wanted*>(each)) return wanted;
    }
    return nullptr;
  }
  /// The step that lays routes of this kind, or null.
  [[nodiscard]] const Step* step_laying(std::string_view route_kind) const;

  friend bool operator==(const RuleSet& a, const RuleSet& b) {
    return a.info.id == b.info.id && a.generator == b.generator && a.house_rules == b.house_rules &&
           a.collection == b.collection;
  }
};

}  // namespace terrain
