#pragma once

#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include "core/plan/plan.h"

namespace terrain {

/// How much of the board must be brought into line after a change. Each includes the one before.
enum class Changed : std::uint8_t {
  /// Only what is derived from the options and facts.
  Facts,
  /// Crossings are placed again, from the routes and the answers.
  Crossings,
  /// Pieces make way, and doors and gardens follow.
  Layout,
};

/// What has been done to the routes of one kind.
struct RouteChange {
  enum class How : std::uint8_t {
    /// Players have drawn, shaped or removed one.
    Shaped,
    /// The program has laid them afresh at the players' request.
    Relaid,
  };

  std::string_view kind;
  How how = How::Shaped;
  const Plan& before;

  [[nodiscard]] bool has_shaped(std::string_view route_kind) const { return how == How::Shaped && kind == route_kind; }
};

/// Gathers the prompts that are due, up to a limit.
class PromptList {
 public:
  /// Prompts with a key in `postponed` are passed over. The set must outlive the list.
  explicit PromptList(std::size_t limit, const std::set<StepKey>* postponed = nullptr)
      : limit_(limit), postponed_(postponed) {}

  /// Asks the stage's groups of steps in turn, until one has something due.
  void ask(const Plan& plan, int stage, bool only_scoring_steps = false);
  void add(Prompt&& prompt);

  /// The stage that is being asked, and its place among the rule set's.
  [[nodiscard]] const Stage& stage() const { return *stage_; }
  [[nodiscard]] int stage_index() const { return stage_index_; }
  [[nodiscard]] bool is_full() const { return prompts.size() >= limit_; }

  std::vector<Prompt> prompts;
  /// A stage that follows the balancing is asked even of a board that is uneven.
  bool ignores_imbalance = false;

 private:
  std::size_t limit_;
  const std::set<StepKey>* postponed_;
  const Stage* stage_ = nullptr;
  int stage_index_ = 0;
  bool only_scoring_ = false;
};

/// What the engine needs to know of a step, in place of knowing its keys.
struct StepTraits {
  /// The topics of its keys. No two steps of a rule set share one.
  std::vector<std::string> topics;
  /// The kinds of route that `set_route` lays.
  std::vector<std::string> lays_routes = std::vector<std::string>(0);
  /// It is rolled again with the routes of these kinds. One whose key has a square is also rolled again with that.
  std::vector<std::string> rerolled_with_routes = std::vector<std::string>(0);
  /// It is rolled again with all that is unlocked.
  bool rerolled_with_board = false;
  /// Verdicts wait until none of its prompts is left.
  bool affects_score = false;
  /// Correcting its answer asks the steps after it again.
  bool affects_later_steps = true;
  /// One answer lays many pieces, and answering again adds only those that are missing.
  bool lays_batch = false;
  /// Its `follow` comes before the pieces make way, and not after.
  bool follows_first = false;
  bool is_asked_on_empty_board = true;
  /// Its answer stands while the coast is locked, and is otherwise rolled again with the coast.
  bool decides_coast = false;
  /// Nothing else depends on its answer, so the option of the same name asks it again and leaves the rest alone.
  bool has_no_dependents = false;
};

/// One rule of a rule set. It holds no state, and works out from the plan alone what it still has to ask.
class Step {
 public:
  explicit Step(StepTraits own) : traits(std::move(own)) {}
  Step(const Step&) = delete;
  Step& operator=(const Step&) = delete;
  Step(Step&&) = delete;
  Step& operator=(Step&&) = delete;
  virtual ~Step() = default;

  /// Adds the prompts that can be answered now. It is called only once nothing before it is due.
  virtual void list_due(const Plan& plan, PromptList& due) const = 0;
  /// Acts on the answer, which the plan holds by now, and words it in `entry`.
  virtual Changed apply(Plan& plan, const Prompt& prompt, const Answer& answer, LogEntry& entry) const = 0;
  /// Takes back what `apply` did. The answer has left the plan, and so have the pieces and routes that it placed.
  virtual Changed undo(Plan& /*plan*/, const StepKey& /*key*/, const Answer& /*answer*/) const {
    return Changed::Facts;
  }

  /// Adds what players may do once the board is finished, such as drawing a damage card.
  virtual void list_during_game(const Plan& /*plan*/, PromptList& /*offered*/) const {}
  /// Puts on a new board whatever the options have decided.
  virtual void start(Plan& /*plan*/) const {}
  /// Skips its questions, on a board that players begin empty.
  virtual void skip(Plan& /*plan*/) const {}
  /// These drop the answers that an edit has outdated, and give those that it implies.
  virtual void revise_for_square(Plan& /*plan*/, Square /*decided*/) const {}
  virtual void revise_for_routes(Plan& /*plan*/, const RouteChange& /*change*/) const {}
  /// Brings what it has put on the board into line with the rest.
  virtual void follow(Plan& /*plan*/, Changed /*changed*/) const {}
  /// True where a reroll has taken away what its answer brought about, so that it is to be asked again.
  [[nodiscard]] virtual bool is_outdated(const Plan& /*plan*/, const Plan& /*before*/) const { return false; }

  /// Mirrors an answer that names a direction, and any fact that it gave. The board and the keys are mirrored already.
  virtual void mirror(Plan& /*plan*/, const StepKey& /*key*/, Answer& /*answer*/, Mirror /*mirror*/) const {}

  /// Lays a route of this shape, or removes it. Given the shape that it has, or no shape, it is laid another way.
  virtual Changed set_route(Plan& /*plan*/, std::string_view /*kind*/, std::string_view /*shape*/) const {
    return Changed::Facts;
  }

  /// True where the answer is rolled again with the routes of this kind.
  [[nodiscard]] virtual bool is_rerolled_with(const StepKey& /*key*/, std::string_view route_kind) const {
    return std::ranges::count(traits.rerolled_with_routes, route_kind) > 0;
  }
  /// The other answers that may come out differently if this one does. Unless a step knows better, they are all that
  /// came later; or with squares, the later ones of its own square; or for one with no square, those up to the next
  /// deal.
  [[nodiscard]] virtual std::vector<StepKey> dependents(const Plan& plan, const StepKey& key) const;

  StepTraits traits;
};

/// The prompts of the first group of steps that has any due. With none, the board is finished.
/// A caller that has seen the stages before `reached` finished may say so.
std::vector<Prompt> due_prompts(const Plan& plan, PromptList list, int reached = 0);
/// True once no card or roll can change a score.
bool scores_are_final(const Plan& plan);

}  // namespace terrain
