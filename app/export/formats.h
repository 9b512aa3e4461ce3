#pragma once

#include <QByteArray>
#include <QImage>
#include <QPageSize>
#include <QPagedPaintDevice>
#include <QString>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/plan/plan.h"

namespace terrain {

enum class Format : std::uint8_t { Plan, Png, Svg, Pdf, Csv };

/// The format that a file name's ending picks.
std::optional<Format> format_of(const QString& path);
/// "png".
QString ending_of(Format format);
/// Drawing needs a QGuiApplication, for the fonts.
bool is_drawn(Format format);

inline constexpr double kPageMarginMillimetres = 8;

struct ExportOptions {
  /// Pixels for each inch of table.
  double ppi = 40;
  QPageSize::PageSizeId paper = QPageSize::A4;
  bool bare = false;
  /// A PDF of the table at 1:1, over many pages.
  bool true_scale = false;
};

/// The usual pixels for each inch, or fewer where a large table would make an unwieldy picture.
double everyday_ppi(const Plan& plan);

/// A bare picture as large as Tabletop Simulator's custom board takes.
ExportOptions for_tabletop_simulator(const Plan& plan);

/// These throw ChoiceError for a picture or a PDF past the limits.
QImage map_image(const Plan& plan, const ExportOptions& options);
QByteArray encoded(const Plan& plan, Format format, const ExportOptions& options);

/// One page for each plan, unless it is at true scale.
QByteArray pdf_of(const std::vector<Plan>& plans, const ExportOptions& options);

/// The way round that gives this plan's map most room.
QPageLayout::Orientation orientation_for(const Plan& plan);
/// Paints one page for each plan on a printer or a PDF. Returns false if the device would not take them.
bool paint_pages(QPagedPaintDevice& device, const std::vector<Plan>& plans, bool bare);

}  // namespace terrain
