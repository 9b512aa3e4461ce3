#include "app/window/state/starting_settings.h"

namespace terrain {

StartingSettings::StartingSettings(const Session& session, Preferences& preferences)
    : session_(session), preferences_(preferences) {
  connect(&session, &Session::changed, this, &StartingSettings::follow);
  follow();
}

void StartingSettings::choose_open_board() {
  starts_.at(session_.history().board_number()).is_chosen = true;
  follow();
}

void StartingSettings::follow() {
  const BoardSettings settings = settings_of(session_.document());
  const QVariantMap set_up = Preferences::stored_set_up(settings);
  const Start& start =
      starts_.try_emplace(session_.history().board_number(), Start{choices_, set_up, settings.own_dice}).first->second;
  QVariantMap choices = start.earlier_choices;
  if (start.is_chosen || set_up != start.set_up) choices.insert(set_up);
  if (settings.own_dice != start.own_dice) choices[Preferences::kOwnDiceKey] = settings.own_dice;

  for (const QString& key : choices.keys() + choices_.keys()) {
    if (choices.value(key) == choices_.value(key)) continue;
    if (!originals_.contains(key)) originals_[key] = preferences_.value(key);
    preferences_.setValue(key, choices.value(key, originals_[key]));
  }
  choices_ = choices;
}

}  // namespace terrain
