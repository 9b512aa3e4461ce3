#include "app/export/picture_plans.h"

#include <QBuffer>
#include <QImageReader>
#include <QXmlStreamReader>

#include "core/io/plan_file.h"

namespace terrain {
namespace {

constexpr const char* kTextKey = "terrain-planner-plan";
constexpr const char* kNamespace = "urn:terrain-planner";

QByteArray packed(const Plan& plan) { return QByteArray::fromStdString(write_plan(plan)).toBase64(); }

QString text_in_png(QByteArray png) {
  // libpng prints a complaint of its own about a file that ends before its pixels begin.
  if (!png.contains(kTextKey) || !png.contains("IDAT")) return {};
  QBuffer buffer(&png);
  return QImageReader(&buffer, "png").text(kTextKey);
}

QString text_in_svg(const QByteArray& svg) {
  QXmlStreamReader xml(svg);
  if (!xml.readNextStartElement() || xml.name() != QLatin1String("svg")) return {};
  while (!xml.atEnd()) {
    if (xml.readNext() == QXmlStreamReader::StartElement && xml.namespaceUri() == QLatin1String(kNamespace))
      return xml.readElementText();
  }
  return {};
}

}  // namespace

void put_plan_in(QImage& image, const Plan& plan) { image.setText(kTextKey, QString::fromLatin1(packed(plan))); }

void put_plan_in(QByteArray& svg, const Plan& plan) {
  const qsizetype inside_root = svg.indexOf('>', svg.indexOf("<svg")) + 1;
  svg.insert(inside_root,
             "\n<metadata><plan xmlns=\"" + QByteArray(kNamespace) + "\">" + packed(plan) + "</plan></metadata>");
}

std::optional<QByteArray> plan_in(const QByteArray& picture) {
  const QString text = picture.startsWith("\x89PNG") ? text_in_png(picture) : text_in_svg(picture);
  if (text.isEmpty()) return std::nullopt;
  return QByteArray::fromBase64(text.toLatin1());
}

}  // namespace terrain
