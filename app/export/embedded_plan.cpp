#include "app/export/embedded_plan.h"

#include <QXmlStreamReader>
#include <utility>
#include "app/export/png.h"
#include "core/base/errors.h"
#include "core/io/plan_file/plan_file.h"

namespace terrain {
namespace {

constexpr const char* kTextKey = "terrain-planner-plan";
constexpr const char* kNamespace = "urn:terrain-planner";

QByteArray packed(const Plan& plan) { return QByteArray::fromStdString(write_plan(plan)).toBase64(); }

QByteArray text_in_svg(const QByteArray& svg, std::string_view source) {
  QXmlStreamReader xml(svg);
  if (!xml.readNextStartElement() || xml.name() != QLatin1String("svg")) return {};
  for (int depth = 1; !xml.atEnd() && depth <= limits::kNesting;) {
    if (xml.readNext() == QXmlStreamReader::EndElement) --depth;
    if (!xml.isStartElement()) continue;
    ++depth;
    if (xml.namespaceUri() != QLatin1String(kNamespace)) continue;
    const QString text = xml.readElementText();
    if (!xml.hasError()) return text.toLatin1();
    if (svg.size() >= kPictureStart) refuse_as_too_large(source);
    throw FileError(std::string(source) + ": it is damaged or cut short.");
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

std::optional<Plan> plan_in(const QByteArray& picture, std::string_view source) {
  const std::string place = std::string(source) + ", the plan in it";
  const QByteArray saved = QByteArray::fromBase64(picture.startsWith("\x89PNG") ? text_in_png(picture, kTextKey, place)
                                                                                : text_in_svg(picture, place));
  if (saved.isEmpty()) return std::nullopt;
  if (std::cmp_greater(saved.size(), limits::kTextBytes)) refuse_as_too_large(place);
  return read_plan(saved.toStdString(), place);
}

}  // namespace terrain
