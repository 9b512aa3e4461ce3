#include "app/window/dialogs/own_dice/own_rolls.h"

#include <QApplication>
#include <QKeyEvent>
#include "app/window/dialogs/own_dice/entry_pad.h"
#include "app/window/kit/fields.h"
#include "app/window/kit/form_dialog.h"
#include "app/window/kit/keys.h"
#include "app/window/kit/question.h"
#include "core/base/errors.h"
#include "core/play/rerolls/revision.h"
#include "core/play/stepping/stepping.h"

namespace terrain {

OwnRolls::OwnRolls(Session& session, QWidget& window) : session_(session), window_(window) {
  connect(&session, &Session::changed, this, &OwnRolls::ask);
  QCoreApplication::instance()->installEventFilter(this);
  ask();
}

void OwnRolls::ask() {
  const Plan& plan = session_.plan();
  prompt_ = session_.status().next;
  if (const std::vector<Prompt> playing = plan.own_dice && !prompt_ ? in_play(plan) : std::vector<Prompt>();
      !playing.empty())
    prompt_ = playing.front();
  if (prompt_ && !is_for_players(plan, *prompt_)) prompt_.reset();
  emit changed();
}

void OwnRolls::ask_for_card(Square square) {
  const std::optional<Prompt> card = card_prompt(session_.plan(), square);
  if (!card || !session_.plan().own_dice) return;
  prompt_ = card;
  emit changed();
}

void OwnRolls::enter(const ManualAnswer& entry) {
  if (!prompt_) return;
  const Prompt prompt = *prompt_;
  if (entry.left == 0 && !settle_doubt(prompt, entry)) return;
  // A correction may have raised a roll that comes first, and then this card is asked for again in its turn.
  if (open_prompt(session_.plan(), prompt.key)) session_.perform(EnterOwnAnswer{prompt.key, entry.answer});
}

bool OwnRolls::settle_doubt(const Prompt& prompt, const ManualAnswer& entry) {
  constexpr std::size_t kMostSuspects = 4;
  const Plan& plan = session_.plan();
  std::vector<LogEntry> suspects = cards_like(plan, prompt, entry);
  std::erase_if(suspects, [&plan](const LogEntry& card) { return !is_correctable(plan, card); });
  if (suspects.size() > kMostSuspects) suspects.erase(suspects.begin(), suspects.end() - kMostSuspects);
  Question question{
      .text = tr("The deck has no “%1” left. Was an earlier card entered wrongly, or is your deck different?")
                  .arg(to_qt(entry.name)),
      .answers = {{tr("&Keep it anyway")}},
      .title = tr("One card too many")};
  for (const LogEntry& card : suspects) {
    const QString place = card.square ? to_qt(plan.board.grid.name_of(*card.square))
                                      : tr("card %1").arg(to_qt(card.key.text()).section('/', -1));
    question.answers.push_back({tr("Correct %1").arg(place), QMessageBox::ActionRole});
  }
  const std::optional<std::size_t> answer = ask_question(window_, question);
  return answer && (answer == 0 || correct(suspects.at(*answer - 1).key));
}

bool OwnRolls::correct(const StepKey& key) {
  Prompt prompt;
  try {
    prompt = prompt_to_correct(session_.plan(), key);
  } catch (const UserError& error) {
    show_warning(window_, QString::fromUtf8(error.what()));
    return false;
  }
  QDialog dialog(&frontmost(window_));
  dialog.setWindowTitle(tr("Correct an entry"));
  QLabel* title = new_label("heading", &dialog,
                            tr("%1: what was it really?").arg(to_qt(title_of(prompt, session_.plan().board.grid))));
  auto* pad = new EntryPad(&dialog);
  pad->show_prompt(&prompt, session_.plan().rules());
  pad->setMinimumWidth(ems(window_, 27));
  new_column({title, pad, new_close_button(dialog, QDialogButtonBox::Cancel)}, &dialog);
  std::optional<Answer> answer;
  connect(pad, &EntryPad::picked, &dialog, [&](const ManualAnswer& entry) {
    answer = entry.answer;
    dialog.accept();
  });
  dialog.exec();
  if (answer) session_.perform(Correct{key, *answer}, Motion::Instant);
  return answer.has_value();
}

bool OwnRolls::eventFilter(QObject* watched, QEvent* event) {
  if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) return false;
  const QWidget* widget = qobject_cast<QWidget*>(watched);
  const auto& press = dynamic_cast<const QKeyEvent&>(*event);
  if (widget == nullptr || qobject_cast<const QLineEdit*>(widget) != nullptr ||
      press.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
    return false;
  const QString key =
      latin_key(press) != Qt::Key_unknown ? QString(QChar(static_cast<char16_t>(latin_key(press)))) : QString();
  for (EntryPad* pad : widget->window()->findChildren<EntryPad*>()) {
    if (!pad->isVisible() || pad->window() != widget->window() || !pad->takes(key)) continue;
    event->accept();
    // A key that is held down would answer prompt after prompt.
    if (event->type() == QEvent::KeyPress && !press.isAutoRepeat()) pad->type(key);
    return true;
  }
  // A card's key at the wrong moment must not finish the board or start a new one.
  const bool is_astray = widget->window() == &window_ && session_.plan().own_dice && session_.status().next &&
                         (key == "N" || key == "F" || key == "B");
  if (!is_astray) return false;
  event->accept();
  emit hinted(prompt_ ? to_qt(instruction_for(*prompt_)) : tr("Press Space to go on."));
  return true;
}

}  // namespace terrain
