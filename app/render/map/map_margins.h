#pragma once

#include "app/render/paint/text_painter.h"
#include "core/play/advice/status.h"

namespace terrain {

/// What stands round a map, in any units.

/// "✓" or "✕", so that a verdict never rests on colour alone.
QString sign_of(Verdict verdict);

/// The core's `obstacles_to_play`, each with a sign before it. A board that is not finished has none yet.
QStringList warnings_on(const Plan& plan);
/// The options that the seed was dealt under, or nothing where they are the usual ones.
QString options_of(const Plan& plan);

/// "The table favours the top side", for a board whose even scores would otherwise pass it. It is empty for any other.
QString unfairness_of(const PlanStatus& status);
/// "✓ Even  ·  24% covered", with the worse verdict where the rule set gives any, or the side that is favoured.
QString standing_of(const Plan& plan);
/// "Table 3", or "Table 3: The harbour".
QString table_name_of(const Plan& plan);

/// What tells one plan's pages from another's: its table's name in an event, and otherwise its title and seed.
QString running_title(const Plan& plan);
/// The player's title, or else the rule set's name.
QString heading_of(const Plan& plan);
/// "Seed 36, adjusted" and "table 48 × 36″", after any scenario's name.
QStringList particulars_of(const Plan& plan);
/// The same, after the rule set's name where the heading is the player's.
QStringList particulars_under_heading(const Plan& plan);
/// For a file's properties.
QString document_title(const Plan& plan);
QString credit_of(const Plan& plan);
/// The rule set's effects, and how to read the figures.
QStringList effects_of(const Plan& plan);

/// It reaches 2.3 units up from `middle`, with its letter above that, and 1.6 each other way.
void paint_north_star(QPainter& painter, Point middle, double unit, Style style);

/// `per_inch` is the painter's units in an inch of table. The bar is no longer than `room`.
void paint_scale_bar(QPainter& painter, Point start, double room, double per_inch, const Unit& unit,
                     const Lettering& figures);

}  // namespace terrain
