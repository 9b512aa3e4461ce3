#include "app/export/formats.h"

#include <QBuffer>
#include <QFileInfo>
#include <QFutureSynchronizer>
#include <QObject>
#include <QSvgGenerator>
#include <QtConcurrentRun>
#include <array>

#include "app/export/embedded_plan.h"
#include "app/export/file_io.h"
#include "app/export/pdf.h"
#include "app/export/png.h"
#include "app/render/map/map_margins.h"
#include "app/render/map/map_sheet.h"
#include "app/render/paint/palette.h"
#include "core/base/errors.h"
#include "core/base/find.h"
#include "core/base/limits.h"
#include "core/event/event.h"
#include "core/io/layout/layout.h"
#include "core/io/plan_file/document_file.h"
#include "core/io/plan_file/plan_file.h"
#include "core/io/reports/reports.h"
#include "core/io/typed_grid/typed_grid.h"
#include "core/play/as_shown.h"

namespace terrain {
namespace {

/// In the order of `Format`.
constexpr std::array kFormatEndings{"terrain", "png", "svg", "pdf", "csv", "terrain-event"};
constexpr double kInchesInMetre = 39.37008;

/// What a picture carries inside it, which is no more than it shows.
Plan carried_plan(const Plan& plan, const ExportOptions& options) {
  if (options.margins == Margins::None) return as_shown(plan);
  return as_shown(plan, options.margins == Margins::Full ? ShownWords::TitleAndNotes : ShownWords::Title);
}

QSize pixel_size(const MapSheet& sheet, double ppi) {
  const Box extent = sheet.extent();
  return {std::max(1, qRound(extent.width() * ppi)), std::max(1, qRound(extent.height() * ppi))};
}

/// Throws ChoiceError for a size past the limits.
QSize checked_size(const MapSheet& sheet, double ppi) {
  const Box extent = sheet.extent();
  const double most = std::min(std::sqrt(limits::kImagePixels / (extent.width() * extent.height())),
                               limits::kImageSide / std::max(extent.width(), extent.height()));
  if (ppi <= most) return pixel_size(sheet, ppi);
  throw ChoiceError(QObject::tr("At %1 pixels an inch the picture would pass the limit of %2 megapixels and %3 pixels "
                                "a side. The most for this table is %4.")
                        .arg(ppi)
                        .arg(limits::kImagePixels / 1e6)
                        .arg(limits::kImageSide)
                        .arg(std::floor(most))
                        .toStdString());
}

QImage blank_image(const MapSheet& sheet, double ppi) {
  QImage image(checked_size(sheet, ppi), QImage::Format_RGB32);
  if (image.isNull()) {
    throw FileError(QObject::tr("There is not enough memory for a picture that large. Ask for fewer pixels an inch.")
                        .toStdString());
  }
  image.setDotsPerMeterX(qRound(ppi * kInchesInMetre));
  image.setDotsPerMeterY(qRound(ppi * kInchesInMetre));
  return image;
}

/// Paints the first so many rows, while a thread of Qt's pool paints the rest. There are always two bands, so that the
/// picture does not depend on the number of cores. That thread keeps its fonts from one picture to the next, and does
/// not hand its fills to further threads.
QFuture<void> begin_painting(QImage& image, const MapSheet& sheet, const ExportOptions& options, int upper) {
  // The exact size, not the rounded one, keeps an inch of table exactly as many pixels as were asked for.
  const QRectF page(0, 0, sheet.extent().width() * options.ppi, sheet.extent().height() * options.ppi);
  const QColor paper =
      options.margins == Margins::None && options.style == Style::Colour ? palette::kGround : palette::kPaper;
  const auto paint_rows = [&sheet, page, paper, pixels = image.bits(), width = image.width(),
                           stride = image.bytesPerLine()](int first, int count) {
    QImage band(pixels + (first * stride), width, count, stride, QImage::Format_RGB32);
    band.fill(paper);
    QPainter painter(&band);
    sheet.paint(painter, page.translated(0, -first));
  };
  QFuture<void> lower = QtConcurrent::run(paint_rows, upper, image.height() - upper);
  if (upper > 0) paint_rows(0, upper);
  return lower;
}

QByteArray png_of(const Plan& plan, const ExportOptions& options) {
  const MapSheet sheet = options.map_of(plan);
  QImage image = blank_image(sheet, options.ppi);
  put_plan_in(image, carried_plan(plan, options));
  // The upper band is the smaller, as it is encoded too while the lower is painted.
  const int upper = image.height() * 3 / 8;
  QFutureSynchronizer<void> lower(begin_painting(image, sheet, options, upper));
  return png_bytes(image, [&](int row) {
    if (row == upper) lower.waitForFinished();
  });
}

QByteArray svg_of(const Plan& plan, const ExportOptions& options) {
  const MapSheet sheet = options.map_of(plan);
  const QSize size = pixel_size(sheet, options.ppi);
  QByteArray bytes;
  QBuffer buffer(&bytes);
  QSvgGenerator svg;
  svg.setOutputDevice(&buffer);
  svg.setResolution(96);
  svg.setSize(size);
  svg.setViewBox(QRect({}, size));
  const Plan carried = carried_plan(plan, options);
  // Qt escapes the title itself from 6.5 on.
  svg.setTitle(QT_VERSION < QT_VERSION_CHECK(6, 5, 0) ? document_title(carried).toHtmlEscaped()
                                                      : document_title(carried));
  svg.setDescription(QObject::tr("Made with Terrain Planner"));
  QPainter painter(&svg);
  sheet.paint(painter, QRectF({}, size));
  painter.end();
  put_plan_in(bytes, carried);
  return bytes;
}

}  // namespace

ExportOptions for_tabletop_simulator(const Plan& plan, Style style) {
  constexpr double kLongestSide = 4096;
  return {.ppi = kLongestSide / std::max(plan.board.table_size().width, plan.board.table_size().height),
          .margins = Margins::None,
          .style = style};
}

QString ending_of(Format format) { return kFormatEndings.at(static_cast<std::size_t>(format)); }

std::optional<Format> format_of(const QString& path) {
  const char* const* ending = find_in(kFormatEndings, QFileInfo(path).suffix().toLower());
  return ending != nullptr ? std::optional(static_cast<Format>(ending - kFormatEndings.data())) : std::nullopt;
}

bool is_drawn(Format format) { return format == Format::Png || format == Format::Svg || format == Format::Pdf; }

double everyday_ppi(const Plan& plan) {
  constexpr double kLongestSide = 5000;
  const Box extent = MapSheet(plan, Margins::Full).extent();
  return std::min(ExportOptions{}.ppi, std::floor(kLongestSide / std::max(extent.width(), extent.height())));
}

QImage map_image(const Plan& plan, const ExportOptions& options) {
  const MapSheet sheet = options.map_of(plan);
  QImage image = blank_image(sheet, options.ppi);
  begin_painting(image, sheet, options, image.height() / 2).waitForFinished();
  return image;
}

QSize picture_size(const Plan& plan, const ExportOptions& options) {
  return checked_size(options.map_of(plan), options.ppi);
}

QByteArray encoded(const Plan& plan, Format format, const ExportOptions& options) {
  switch (format) {
    case Format::Plan:
      return QByteArray::fromStdString(write_plan(plan));
    case Format::Event:
      return QByteArray::fromStdString(write_document(event_of({plan})));
    case Format::Png:
      return png_of(plan, options);
    case Format::Svg:
      return svg_of(plan, options);
    case Format::Pdf:
      return pdf_of(pages_of(plan, options, options.paper_size()), options.paper);
    case Format::Csv:
      return csv_bytes(plan.board.grid.has_squares() ? grid_csv(plan.board, plan.rules()) : layout_csv(plan));
  }
  return {};
}

}  // namespace terrain
