#pragma once

#include "app/render/pages/flowed_pages.h"
#include "app/render/paint/style.h"
#include "core/plan/plan.h"

namespace terrain {

/// The parts of a set-up sheet.

/// The title, the particulars, the scores and the verdicts.
Blocks heading_blocks(const Plan& plan, Style style, double width);
/// The notes that the player typed.
Blocks notes_blocks(const Plan& plan, Style style, double width);
/// North, the scale bar, and a sample of each kind on the board. `scale` is the map's points to an inch.
Blocks legend_blocks(const Plan& plan, Style style, double width, double scale);
/// What to fetch, how to measure, and each route from end to end.
Blocks opening_blocks(const Plan& plan, Style style, double width);
/// The column headings, and then a row for each crossing and piece.
Blocks table_blocks(const Plan& plan, Style style, double width);
/// The markers, the effects, and at sea the key to the cards and each ship's record.
Blocks closing_blocks(const Plan& plan, Style style, double width);

}  // namespace terrain
