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
/// The column headings, and then a row for each piece and crossing.
Blocks table_blocks(const Plan& plan, Style style, double width);
/// The width that the table needs if only long names are to run on.
double least_table_width(const Plan& plan, Style style);
/// What to fetch, where the routes end, and the effects.
Blocks aside_blocks(const Plan& plan, Style style, double width);

}  // namespace terrain
