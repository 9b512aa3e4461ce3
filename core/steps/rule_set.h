#pragma once

#include <string>
#include <vector>

#include "core/placement/loose_placement.h"
#include "core/plan/plan.h"
#include "core/rules/rule_tables.h"
#include "core/steps/rule_set_info.h"

namespace terrain {

/// The face of a square card.
struct Tile {
  /// The same wherever the card lies.
  std::string id;
  /// "Large wood", and under it its size.
  std::string name;
  std::string detail;
  /// What it shows before it is turned, on a table the size of its square.
  Board picture;
  Degrees facing = 0;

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

/// A rule set. It holds no state: all that it knows of a board is in the plan.
class System {
 public:
  System(const System&) = delete;
  System& operator=(const System&) = delete;
  System(System&&) = delete;
  System& operator=(System&&) = delete;
  virtual ~System() = default;

  [[nodiscard]] const RuleSetInfo& about() const { return about_; }
  [[nodiscard]] const RuleTables& rules() const { return rules_; }

  // Setting up.

  /// Throws ChoiceError for options that are each allowed but cannot go together, or not on this table.
  virtual void check(const Plan& /*plan*/) const {}
  /// Sets what follows from the options and facts, and so is never saved: the grid, ground, wind and unit.
  virtual void furnish(Plan& /*plan*/) const {}
  /// Lays on an empty board whatever the plan's options have settled already.
  virtual void start(Plan& /*plan*/) const {}
  /// Settles a fresh plan so that it asks for no terrain, for players who build by hand.
  virtual void leave_empty(Plan& plan) const;

  // The procedure.

  /// Up to `most` of the prompts that can be answered now. Space takes the first; with none, the board is finished.
  [[nodiscard]] virtual std::vector<Prompt> pending(const Plan& plan, std::size_t most) const = 0;
  /// What players may do during the game, such as drawing a damage card.
  [[nodiscard]] virtual std::vector<Prompt> in_play(const Plan& /*plan*/) const { return {}; }
  /// Applies the answer and logs it.
  [[nodiscard]] Plan answer(Plan plan, const Prompt& prompt, Answer answer) const;
  /// With a collection, puts owned pieces in place of any others, and says so in `entry` if there is one.
  void keep_to_shelf(Plan& plan, LogEntry* entry) const;
  /// Takes back the step that ends the log.
  [[nodiscard]] Plan undo_last_step(Plan plan) const;
  /// Takes back any step, and leaves those after it. What is locked stays on the board.
  void withdraw(Plan& plan, std::size_t log_index) const;
  /// The keys of the other steps that may come out differently if the one with this key does.
  [[nodiscard]] virtual std::vector<std::string> dependents(const Plan& plan, const std::string& key) const;
  /// The key of the card that has decided what is in this square or sector.
  [[nodiscard]] virtual std::string card_key(const Plan& /*plan*/, Square square) const {
    return square_key("card", square);
  }
  /// True where one answer lays many pieces, and laying again adds only those that are missing.
  [[nodiscard]] virtual bool lays_in_batches() const { return false; }

  // What is on show.

  [[nodiscard]] virtual Deck deck(const Plan& /*plan*/) const { return rules_.deck; }
  [[nodiscard]] virtual std::vector<CardOnBoard> cards(const Plan& /*plan*/) const { return {}; }
  /// The cards that lie face up beside the table.
  [[nodiscard]] virtual std::vector<Card> hand(const Plan& /*plan*/) const { return {}; }
  /// True once no card or roll can change a score.
  [[nodiscard]] virtual bool scores_are_final(const Plan& plan) const { return pending(plan, 1).empty(); }
  /// What players must know in the game, a sentence each.
  [[nodiscard]] virtual std::vector<std::string> effects(const Plan& /*plan*/) const { return {}; }
  [[nodiscard]] virtual std::vector<BrokenRule> broken_rules(const Plan& /*plan*/) const { return {}; }
  /// Where the thing that this answer placed might have gone. Empty where any spot will do. It refers to the plan.
  [[nodiscard]] virtual SpotTest legal_spots(const Plan& /*plan*/, const std::string& /*key*/) const { return {}; }

  // Edits.

  /// Follows a change to the pieces. The players have decided what the `moved_to_free_space` squares hold.
  virtual void after_edit(Plan& /*plan*/, const std::vector<Square>& /*settled*/) const {}
  /// Lays a route of this shape, or removes it. Given the shape that it has, or no shape, it is laid another way.
  virtual void set_route(Plan& /*plan*/, std::string_view /*kind*/, std::string_view /*shape*/) const {}
  /// The keys of the rolls that decide a route of this kind, which take it up when they are withdrawn.
  [[nodiscard]] virtual std::vector<std::string> route_keys(const Plan& /*plan*/, std::string_view /*kind*/) const {
    return {};
  }
  /// Follows a player's drawing, shaping or removing of a route. `after_edit` comes next.
  virtual void after_route_edit(Plan& plan, std::string_view kind, const Board& before) const;
  /// Rewrites the answers so that the crossings of `before` stay what they were, on the routes as they now lie.
  virtual void keep_crossings(Plan& /*plan*/, const Plan& /*before*/) const {}
  /// Mirrors the facts and answers that name a direction. The board and the keys' squares have been mirrored.
  virtual void reflect_answers(Plan& /*plan*/, Mirror /*mirror*/) const {}
  /// What a crossing may be changed to.
  [[nodiscard]] virtual std::vector<TableRow> crossing_choices(const Plan& plan, const Crossing& crossing) const;
  /// Carries the board over to a table of another size. Returns false where it must be laid out from the start.
  virtual bool stretch(Plan& /*plan*/, TableSize /*table*/) const { return false; }

 protected:
  /// With no rules it takes the built-in ones.
  System(std::string_view id, RuleSetInfo (*describe)(const RuleTables&), std::optional<RuleTables> rules);

  /// Acts on the answer, which the plan holds by now, and words it in `entry`.
  virtual void apply(Plan& plan, const Prompt& prompt, LogEntry& entry) const = 0;
  /// Undoes the rest of a step. Its answer has gone, and so have the pieces and routes that bear its key.
  virtual void take_back(Plan& /*plan*/, const LogEntry& /*entry*/) const {}

 private:
  RuleTables rules_;
  RuleSetInfo about_;
};

}  // namespace terrain
