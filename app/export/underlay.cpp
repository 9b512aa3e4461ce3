#include "app/export/underlay.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageReader>
#include <QPainter>

#include "core/base/errors.h"

namespace terrain {
namespace {

/// This gives about 25 pixels to the inch on the largest usual table.
constexpr QSize kLargestUnderlay(2000, 2000);

/// A picture is scaled as it is read, so that a large photograph takes little memory.
QImage read_within_limit(QImageReader& reader) {
  reader.setAutoTransform(true);
  if (const QSize size = reader.size(); size.boundedTo(kLargestUnderlay) != size)
    reader.setScaledSize(size.scaled(kLargestUnderlay, Qt::KeepAspectRatio).expandedTo({1, 1}));
  return reader.read();
}

}  // namespace

QImage open_picture_to_trace(const QString& path) {
  QImageReader reader(path);
  reader.setDecideFormatFromContent(true);
  const QImage picture = read_within_limit(reader);
  if (picture.isNull())
    throw FileError(QFileInfo(path).fileName().toStdString(),
                    QObject::tr("this is not a picture that can be read. Choose a PNG or a JPEG.").toStdString());
  QImage on_paper(picture.size(), QImage::Format_RGB32);
  on_paper.fill(Qt::white);
  QPainter(&on_paper).drawImage(on_paper.rect(), picture);
  return on_paper;
}

std::string underlay_of(const QImage& picture) {
  constexpr int kQuality = 70;
  QBuffer jpeg;
  picture.save(&jpeg, "jpeg", kQuality);
  return jpeg.data().toBase64().toStdString();
}

QImage underlay_picture(const Plan& plan) {
  if (!plan.underlay) return {};
  QBuffer jpeg;
  jpeg.setData(QByteArray::fromBase64(QByteArray::fromStdString(**plan.underlay)));
  QImageReader reader(&jpeg, "jpeg");
  reader.setAutoDetectImageFormat(false);
  return read_within_limit(reader);
}

}  // namespace terrain
