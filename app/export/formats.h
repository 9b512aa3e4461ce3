#pragma once

#include <QByteArray>
#include <QImage>
#include <QString>
#include <cstdint>
#include <optional>

#include "app/export/options.h"
#include "core/plan/plan.h"

namespace terrain {

enum class Format : std::uint8_t { Plan, Png, Svg, Pdf, Csv, Event };

/// The format that a file name's ending picks.
std::optional<Format> format_of(const QString& path);
/// "png".
QString ending_of(Format format);
/// Drawing needs a QGuiApplication, for the fonts.
bool is_drawn(Format format);

/// The usual pixels for each inch, or fewer where a large table would make an unwieldy picture.
double everyday_ppi(const Plan& plan);

/// A bare picture as large as Tabletop Simulator's custom board takes.
ExportOptions for_tabletop_simulator(const Plan& plan, Style style);
/// The size of the PNG or the SVG. Throws ChoiceError for one past the limits.
QSize picture_size(const Plan& plan, const ExportOptions& options);

/// Each function throws ChoiceError for a picture or a PDF past the limits.
QImage map_image(const Plan& plan, const ExportOptions& options);
QByteArray encoded(const Plan& plan, Format format, const ExportOptions& options);

}  // namespace terrain
