#pragma once

#include <set>
#include <vector>

#include "core/play/edits/edit.h"

namespace terrain {

using StepKeys = std::set<StepKey>;

/// Takes answers out of the middle of a plan, and has their questions asked again. Rerolls and corrections both do.
///
/// Taking an answer out makes its prompt due again. `finish` then gives each due prompt its old answer if that was only
/// withdrawn and still fits, and otherwise a fresh one, unless it is for the players' own dice. What is locked keeps
/// its answer throughout, and a step that comes out as before leaves its piece or route where the players had it.
class Revision {
 public:
  explicit Revision(const Plan& before);

  [[nodiscard]] bool is_empty() const { return withdrawn_.empty(); }
  Plan& plan() { return edit_.plan; }

  /// Takes answers out, to be given again if they are asked for. Returns those that were free to go.
  std::vector<StepKey> withdraw(const StepKeys& keys);
  /// Takes answers out, to be rolled afresh. A choice is made the same way, at a new spot.
  void reroll(const StepKeys& keys);
  /// Has a deal shuffled afresh, once the revision is finished.
  void deal_again(const StepKey& deal) { deals_.insert(deal); }
  /// Leaves a piece on the board even when the answer that placed it is taken out.
  void spare(Id id) { spared_.insert(id); }
  /// True when the answer has placed or decided something that is locked.
  [[nodiscard]] bool holds_locked(const StepKey& key) const;

  /// The prompt with this key. Rolls for other squares are postponed where they would come before it, since taking a
  /// piece away can raise some.
  std::optional<Prompt> bring_forward(const StepKey& key);
  Plan finish(const std::string& note, std::optional<Square> square = {});

 private:
  [[nodiscard]] std::vector<Prompt> due() const;
  bool answer_one();
  void restore_untouched();

  const Plan& before_;
  Edit edit_;
  StepKeys withdrawn_;
  StepKeys fresh_;
  StepKeys deals_;
  StepKeys postponed_;
  std::set<Id> spared_;
};

/// True for a card, a roll or a spin whose answer still stands.
bool is_correctable(const Plan& plan, const LogEntry& entry);
/// The prompt as it would be asked again.
Prompt prompt_to_correct(const Plan& plan, const StepKey& key);
/// Later answers that still apply are kept, so only the rolls that the new answer raises are due.
Plan corrected(const Plan& plan, const StepKey& key, Answer answer);

}  // namespace terrain
