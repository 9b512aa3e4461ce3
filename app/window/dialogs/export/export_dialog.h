#pragma once

#include <QWidget>

#include "app/window/state/export_choices.h"
#include "core/play/actions.h"

namespace terrain {

struct ExportOrder {
  ExportChoices choices;
  SetTitle words;
  bool is_for_printer = false;
};

/// Asks what to export of a plan. It shows only the choices that count for what is picked.
std::optional<ExportOrder> ask_for_export(const Plan& plan, const ExportChoices& choices, QWidget& window);

}  // namespace terrain
