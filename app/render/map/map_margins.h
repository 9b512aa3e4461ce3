#pragma once

#include <QPainter>
#include <QString>
#include "app/render/paint/style.h"
#include "core/play/advice/status.h"

namespace terrain {

/// What stands round a map, in any units.

/// "✓" or "✕", so that a verdict never rests on colour alone.
QString sign_of(Verdict verdict);

/// The core's `obstacles_to_play`, each with a sign before it. A board that is not finished has none yet.
QStringList warnings_on(const Plan& plan);
/// The options that the seed was dealt under, or nothing where they are the usual ones.
QString options_of(const Plan& plan);

/// "✓ Even  ·  24% covered", with the worse verdict where the rule set gives any.
QString standing_of(const Plan& plan);
/// "Table 3", or "Table 3: The harbour".
QString table_name_of(const Plan& plan);

/// The player's title, or else the rule set's name.
QString heading_of(const Plan& plan);
/// "Seed 36, adjusted" and "table 48 × 36″", after the rule set's name where the heading is the player's.
QStringList particulars_of(const Plan& plan);
/// For a file's properties.
QString document_title(const Plan& plan);
QString credit_of(const Plan& plan);
/// The rule set's effects, and how to read the figures.
QStringList effects_of(const Plan& plan);

/// It reaches 2.3 units up from `middle`, and 1.6 each other way. Its letter is the caller's to place.
void paint_north_star(QPainter& painter, Point middle, double unit, Style style);

struct ScaleBar {
  Point start;
  /// The painter's units in an inch of table.
  double per_inch = 1;
  /// It is no longer than this.
  double room = 1;
  double text_size = 1;
};
void paint_scale_bar(QPainter& painter, const ScaleBar& bar, const Unit& unit, Style style);

}  // namespace terrain
