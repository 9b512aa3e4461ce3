#include "app/export/png.h"

#include <spng.h>
#include <algorithm>
#include <memory>
#include <string>
#include <utility>
#include <vector>
#include "core/base/errors.h"
#include "core/base/limits.h"

namespace terrain {
namespace {

void check_png(int status) {
  if (status != SPNG_OK && status != SPNG_EOI)
    throw FileError("The picture could not be encoded: " + std::string(spng_strerror(status)) + ".");
}

int append_to(spng_ctx* /*encoder*/, void* bytes, void* data, std::size_t length) {
  static_cast<QByteArray*>(bytes)->append(static_cast<const char*>(data), static_cast<qsizetype>(length));
  return SPNG_OK;
}

QByteArray text_read_so_far(spng_ctx& decoder, std::string_view key, std::string_view source) {
  std::uint32_t count = 0;
  const int status = spng_get_text(&decoder, nullptr, &count);
  if (status == SPNG_ECHUNK_LIMITS) refuse_as_too_large(source);
  std::vector<spng_text> texts(count);
  if (status != SPNG_OK || spng_get_text(&decoder, texts.data(), &count) != SPNG_OK) return {};
  const auto found =
      std::ranges::find(texts, key, [](const spng_text& text) { return std::string_view(std::data(text.keyword)); });
  return found == texts.end() ? QByteArray() : QByteArray(found->text, static_cast<qsizetype>(found->length));
}

/// Decodes the rows one at a time, and keeps none. Returns false for a picture that is damaged or past the limits.
bool pass_pixels(spng_ctx& decoder) {
  spng_ihdr header{};
  std::size_t size = 0;
  if (spng_get_ihdr(&decoder, &header) != SPNG_OK || std::cmp_greater(header.width, limits::kImageSide) ||
      static_cast<double>(header.width) * header.height > limits::kImagePixels ||
      spng_decoded_image_size(&decoder, SPNG_FMT_RAW, &size) != SPNG_OK)
    return false;
  std::vector<std::uint8_t> row(size / header.height);
  int status = spng_decode_image(&decoder, nullptr, 0, SPNG_FMT_RAW, SPNG_DECODE_PROGRESSIVE);
  while (status == SPNG_OK) status = spng_decode_scanline(&decoder, row.data(), row.size());
  return status == SPNG_EOI;
}

}  // namespace

QByteArray png_bytes(const QImage& image, const std::function<void(int)>& await_row) {
  const std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)> encoder(spng_ctx_new(SPNG_CTX_ENCODER), spng_ctx_free);
  QByteArray bytes;
  check_png(spng_set_png_stream(encoder.get(), append_to, &bytes));
  spng_ihdr header{};
  header.width = static_cast<std::uint32_t>(image.width());
  header.height = static_cast<std::uint32_t>(image.height());
  header.bit_depth = 8;
  header.color_type = SPNG_COLOR_TYPE_TRUECOLOR;
  check_png(spng_set_ihdr(encoder.get(), &header));
  spng_phys dots_in_metre{static_cast<std::uint32_t>(image.dotsPerMeterX()),
                          static_cast<std::uint32_t>(image.dotsPerMeterY()), 1};
  check_png(spng_set_phys(encoder.get(), &dots_in_metre));

  // The encoder keeps pointers to these.
  const QStringList keys = image.textKeys();
  std::vector<std::string> values(static_cast<std::size_t>(keys.size()));
  std::vector<spng_text> texts(values.size());
  for (std::size_t i = 0; i < texts.size(); ++i) {
    const QString& key = keys[static_cast<qsizetype>(i)];
    values[i] = image.text(key).toLatin1().toStdString();
    std::ranges::copy(key.toLatin1().left(sizeof(texts[i].keyword) - 1), std::begin(texts[i].keyword));
    texts[i].type = SPNG_ZTXT;
    texts[i].length = values[i].size();
    texts[i].text = values[i].data();
  }
  if (!texts.empty()) check_png(spng_set_text(encoder.get(), texts.data(), static_cast<std::uint32_t>(texts.size())));
  // The one filter that takes each row from the last is both the quickest and the smallest for a map, and a higher
  // level gains little for its time.
  check_png(spng_set_option(encoder.get(), SPNG_FILTER_CHOICE, SPNG_FILTER_CHOICE_UP));
  check_png(spng_set_option(encoder.get(), SPNG_IMG_COMPRESSION_LEVEL, 1));
  check_png(spng_encode_image(encoder.get(), nullptr, 0, SPNG_FMT_PNG, SPNG_ENCODE_PROGRESSIVE | SPNG_ENCODE_FINALIZE));
  for (int y = 0; y < image.height(); ++y) {
    if (await_row) await_row(y);
    const QImage row = image.copy(0, y, image.width(), 1).convertToFormat(QImage::Format_RGB888);
    check_png(spng_encode_row(encoder.get(), row.constBits(), 3 * static_cast<std::size_t>(image.width())));
  }
  return bytes;
}

QByteArray text_in_png(const QByteArray& png, std::string_view key, std::string_view source) {
  const std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)> decoder(spng_ctx_new(0), spng_ctx_free);
  // The decoder doubles its buffer as it unpacks, so it needs twice the room of the longest Base64.
  spng_set_chunk_limits(decoder.get(), 4 * limits::kTextBytes, 4 * limits::kTextBytes);
  spng_set_png_buffer(decoder.get(), png.constData(), static_cast<std::size_t>(png.size()));
  if (const QByteArray ahead = text_read_so_far(*decoder, key, source); !ahead.isEmpty()) return ahead;
  // Other programs write their texts after the pixels, which the decoder must go through first.
  const int status = pass_pixels(*decoder) ? spng_decode_chunks(decoder.get()) : SPNG_EOF;
  if (status == SPNG_ECHUNK_LIMITS) refuse_as_too_large(source);
  return text_read_so_far(*decoder, key, source);
}

}  // namespace terrain
