#pragma once

#include <set>
#include <string>
#include <vector>

#include "core/plan/plan.h"

namespace terrain {

/// True where a board from a collection is given another coast. Its land then keeps all of its pieces, since dealing
/// again would take others from the shelf.
bool changes_only_coast(const Plan& old, const Plan& plan);

/// Carries players' edits over to a board that has been dealt again under another set-up.
///
/// A plan stores results and not edits, so the edits are found by comparison. `old` is the players' board. `unedited`
/// is what its own set-up and answers give with no piece touched. Whatever differs between the two goes onto `plan`,
/// wherever that still has the same thing to change.
class EditCarrier {
 public:
  EditCarrier(const Plan& old, Plan& unedited, Plan& plan);

  /// A shore that was shaped or locked. It is laid on `unedited` too.
  void carry_shore();
  /// Routes that were shaped, drawn, locked or removed. They are laid on `unedited` too.
  void carry_routes();
  void carry_crossings();
  void carry_pieces();
  /// Keeps the board to its collection, where the pieces that were carried have the first claim.
  void keep_to_collection();
  /// Copies the edits' lines of the log.
  void write_log();

  /// The pieces of the old board that were dealt to lie loose, and that players have changed since.
  [[nodiscard]] std::set<Id> changed_loose_pieces() const;

 private:
  [[nodiscard]] bool route_applies(std::string_view kind) const;
  /// Clears the square and adds its old pieces to `kept`, if it is to have those.
  void carry_square(Square square, std::vector<Piece>& kept, std::vector<Square>& decided);
  /// True where the square has its old card and rolls, which a collection may since have given other pieces for.
  [[nodiscard]] bool is_dealt_as_before(Square square) const;
  /// Has the answers and the log tell of the pieces that were carried, and not of those that they replace.
  void keep_rolls(Square square);
  /// Does as `carry_square` does for what one answer has placed.
  void carry_placed(const StepKey& key, std::vector<Piece>& kept, std::vector<Id>& newcomers);
  void carry(const std::vector<Piece>& pieces);
  [[nodiscard]] Piece under_new_rules(Piece piece) const;
  /// Finds room for a piece on land of another size, where the pieces that were carried before it come first.
  [[nodiscard]] Piece on_new_land(const Piece& piece) const;
  void move_to_keep_rules(Id id);

  const Plan& old_;
  Plan& unedited_;
  Plan& plan_;
  /// As they were on the old board, but with their new ids.
  std::vector<Piece> carried_;
};

/// Ends the log of a plan whose set-up has changed with all that players had made or locked and that it now lacks.
void log_lost_edits(const Plan& before, Plan& after);

/// What the change from `before` to `apply_action` could not keep of the players' edits, as a sentence, or nothing.
std::string lost_edits(const Plan& before, const Plan& after);

}  // namespace terrain
