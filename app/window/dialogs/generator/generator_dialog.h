#pragma once

#include <QWidget>

#include "app/window/state/preferences.h"

namespace terrain {

/// Is given the generator that the player would use, and the seed of any board that they have picked.
using GeneratorTaker = std::function<void(const Shared<RuleSet>&, std::optional<Seed>)>;

/// Opens a generator's file beside six boards from it, or its mistake, or raises the dialog that has it open. That
/// follows each save, its own or any other editor's.
void show_generator_dialog(const QString& path, Preferences& preferences, QWidget& window, GeneratorTaker take);

}  // namespace terrain
