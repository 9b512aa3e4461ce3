#pragma once

#include "app/render/pages/flowed_pages.h"

/// The parts of a set-up sheet, made to suit its pages. `scale` is the map's points to an inch of table.
namespace terrain {

/// The room that the rulers and the square names take round the table, in points.
inline constexpr double kSheetMapRim = 24;

/// The title, the particulars, the scores and the verdicts.
Blocks heading_blocks(const Plan& plan, const FlowedPages& sheet);
/// The table inside rulers, with a numbered label for each piece.
Block map_block(const Plan& plan, const FlowedPages& sheet, Overlay overlay, double scale);
/// North, the scale bar, and a sample of each kind on the board.
Block legend_block(const Plan& plan, const FlowedPages& sheet, double scale);
/// What to fetch, how to measure, and each route from end to end.
Blocks opening_blocks(const Plan& plan, const FlowedPages& sheet);
/// The column headings, and then a row for each crossing and piece.
Blocks table_blocks(const Plan& plan, const FlowedPages& sheet);
/// The markers, the effects, and at sea the key to the cards and each ship's record.
Blocks closing_blocks(const Plan& plan, const FlowedPages& sheet);

}  // namespace terrain
