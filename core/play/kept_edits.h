#pragma once

#include <set>
#include <string>
#include <vector>

#include "core/plan/plan.h"

namespace terrain {

/// Carries players' edits over to a board that has been dealt again under another set-up.
///
/// A plan stores results and not edits, so the edits are found by comparison. `old` is the players' board. `unedited`
/// is what its own set-up and answers give with no piece touched. Whatever differs between the two goes onto `plan`,
/// wherever that still has the same thing to change.
class EditCarrier {
 public:
  /// `shown` is how the players see the board, against the way that these plans lie.
  EditCarrier(const Plan& old, Plan& unedited, Plan& plan, Mirror shown);

  /// A shore that was shaped or locked. It is laid on `unedited` too.
  void carry_shore();
  /// Routes that were shaped, drawn, locked or removed. They are laid on `unedited` too.
  void carry_routes();
  void carry_crossings();
  void carry_pieces();
  /// Keeps the board to its collection, where the pieces that were carried have the first claim.
  void keep_to_collection();
  /// Copies the edits' lines of the log, and ends it with what could not be kept.
  void write_log();

 private:
  [[nodiscard]] bool route_applies(std::string_view kind) const;
  void carry_square(Square square, std::vector<Square>& decided);
  /// True where a board that players have worked on would have the same kinds here, but as other pieces.
  [[nodiscard]] bool has_other_types(Square square) const;
  /// Has the log name the pieces that were carried, and not those that they replace.
  void keep_wording(Square square);
  void carry_placed(const StepKey& key);
  void carry(const std::vector<Piece>& pieces);
  [[nodiscard]] Piece under_new_rules(Piece piece) const;
  void move_to_keep_rules(Id id);
  [[nodiscard]] bool was_edited(std::optional<Square> square) const;
  void lose(const Piece& piece);

  const Plan& old_;
  Plan& unedited_;
  Plan& plan_;
  Mirror shown_;
  /// As they were on the old board, but with their new ids.
  std::vector<Piece> carried_;
  std::vector<std::string> lost_;
};

/// What the change from `before` to `apply_action` could not keep of the players' edits, as a sentence, or nothing.
std::string lost_edits(const Plan& before, const Plan& after);

}  // namespace terrain
