#pragma once

#include <QImage>
#include <QObject>
#include <set>

#include "app/window/kit/job.h"
#include "app/window/state/session.h"
#include "app/window/state/snapshot.h"

namespace terrain {

/// A button on a card that lies on the board.
struct CardButton {
  enum class Does : std::uint8_t { BeginSwap, FinishSwap, Turn };

  Square square;
  Does does = Does::Turn;

  friend auto operator<=>(const CardButton&, const CardButton&) = default;
};

/// What may be done with the cards on the board.
struct CardChoices {
  /// The card that has been clicked as the first of two, and those that a click may now go to.
  std::optional<Square> picked;
  std::set<Square> lit;
  std::set<CardButton> buttons;
  /// The cards that the chosen offer is about.
  std::vector<Square> chosen;
};

/// The choice that the next step puts to a player: which offer is chosen, and what the board would then be.
class ChoiceModel : public QObject {
  Q_OBJECT

 public:
  explicit ChoiceModel(Session& session);

  /// Null unless the next step leaves the player something to decide.
  [[nodiscard]] const Prompt* prompt() const { return prompt_ ? &*prompt_ : nullptr; }
  /// There must be a prompt.
  [[nodiscard]] const Choose& choice() const { return *prompt()->choice(); }
  [[nodiscard]] const Offer& chosen() const { return choice().offers.at(chosen_); }

  /// The board as the chosen offer would leave it, where the player may see that.
  [[nodiscard]] const Snapshot* preview() const { return preview_ ? &*preview_ : nullptr; }
  /// True when the chosen offer puts something on the table, at a spot of the player's choosing.
  [[nodiscard]] bool takes_spot() const;
  /// A picture of the table that is clear where that may go. Null where any spot will do, and until `shaded`.
  [[nodiscard]] const QImage& shading() const { return shading_; }

  [[nodiscard]] CardChoices cards() const;
  /// The table as the seed would finish it, for an offer that shows one. It is null until that is worked out.
  [[nodiscard]] const Plan* table_after(std::size_t offer) const {
    return tables_.contains(offer) ? &tables_.at(offer).plan : nullptr;
  }
  /// True when the offer belongs in the panel's short list.
  [[nodiscard]] bool is_prominent(const Offer& offer) const;

  void choose(std::size_t offer);
  void choose_next() { choose((chosen_ + 1) % choice().offers.size()); }
  void pick_card(std::optional<Square> square);
  /// Chooses the next way to turn the card, and after the last leaves it as it lies.
  void turn_card(Square square);
  /// What Space does: the chosen offer if there is a question, and otherwise the next card or roll.
  [[nodiscard]] Action next_action() const;

 signals:
  void changed();
  void shaded();

 private:
  void ask();
  void finish_tables();
  void shade(const Plan& result);

  Session& session_;
  std::optional<Prompt> prompt_;
  std::size_t chosen_ = 0;
  std::optional<Snapshot> preview_;
  std::map<std::size_t, Snapshot> tables_;
  QImage shading_;
  std::optional<Square> picked_card_;
  Job tables_job_;
  Job shading_job_;
};

}  // namespace terrain
