#include "app/export/text_decoding.h"

#include <QStringDecoder>
#include <algorithm>

namespace terrain {

std::optional<DecodedText> decoded_text(const QByteArray& bytes) {
  // Given the first character, Qt tells the wide encodings apart even with no byte order mark.
  const auto* const first = std::ranges::find_if(bytes, [](char byte) { return byte != 0; });
  const std::optional<QStringConverter::Encoding> marked =
      QStringConverter::encodingForData(bytes, first != bytes.end() ? static_cast<uchar>(*first) : u'\0');
  QStringDecoder unicode(marked.value_or(QStringConverter::Utf8), QStringConverter::Flag::Stateless);
  const QString text = unicode(bytes);
  if (!unicode.hasError()) return DecodedText{text.toStdString(), false};
  if (marked.value_or(QStringConverter::Utf8) != QStringConverter::Utf8) return std::nullopt;
  return DecodedText{QString(QStringDecoder("windows-1252")(bytes)).toStdString(), true};
}

}  // namespace terrain
