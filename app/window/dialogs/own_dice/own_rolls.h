#pragma once

#include <QObject>
#include <QWidget>
#include "app/window/state/session.h"
#include "core/play/stepping/own_dice.h"

namespace terrain {

/// The roll or card that the program is waiting to be told, and the keys that tell it.
class OwnRolls : public QObject {
  Q_OBJECT

 public:
  OwnRolls(Session& session, QWidget& window);

  /// Null unless the players roll their own dice, and one is due.
  [[nodiscard]] const Prompt* prompt() const { return prompt_ ? &*prompt_ : nullptr; }
  /// Asks for this square's card ahead of its turn.
  void ask_for_card(Square square);
  /// A card that the deck cannot hold is queried first.
  void enter(const ManualAnswer& entry);
  /// Asks for the right answer to an earlier prompt. Returns false if none is given.
  bool correct(const StepKey& key);

 signals:
  void changed();
  void hinted(const QString& hint);

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  void ask();
  /// Returns false if the players would rather not go on with the entry.
  bool settle_doubt(const Prompt& prompt, const ManualAnswer& entry);

  Session& session_;
  QWidget& window_;
  std::optional<Prompt> prompt_;
};

}  // namespace terrain
