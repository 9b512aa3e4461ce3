#include "app/export/png.h"

#include <isa-l/crc.h>
#include <isa-l/igzip_lib.h>
#include <spng.h>
#include <zlib.h>
#include <QtConcurrentRun>
#include <QtEndian>
#include <algorithm>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>
#include "core/base/errors.h"
#include "core/base/limits.h"

namespace terrain {
namespace {

constexpr std::uint32_t kChunkBytes = 1U << 16U;

[[noreturn]] void refuse_to_encode(const std::string& cause) {
  throw FileError("The picture could not be encoded: " + cause + ".");
}

void check_png(int status) {
  if (status != SPNG_OK) refuse_to_encode(spng_strerror(status));
}

int append_to(spng_ctx* /*encoder*/, void* bytes, void* data, std::size_t length) {
  static_cast<QByteArray*>(bytes)->append(static_cast<const char*>(data), static_cast<qsizetype>(length));
  return SPNG_OK;
}

/// All that comes before the pixels.
QByteArray png_head(const QImage& image) {
  const std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)> encoder(spng_ctx_new(SPNG_CTX_ENCODER), spng_ctx_free);
  QByteArray bytes;
  check_png(spng_set_png_stream(encoder.get(), append_to, &bytes));
  spng_ihdr header{static_cast<std::uint32_t>(image.width()),
                   static_cast<std::uint32_t>(image.height()),
                   8,
                   SPNG_COLOR_TYPE_TRUECOLOR,
                   0,
                   0,
                   0};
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
  check_png(spng_encode_chunks(encoder.get()));
  return bytes;
}

void append_number(std::vector<std::uint8_t>& bytes, std::uint32_t number) {
  bytes.resize(bytes.size() + sizeof(number));
  qToBigEndian(number, std::span(bytes).last(sizeof(number)).data());
}

void append_chunk(QByteArray& png, std::string_view type, std::span<const std::uint8_t> data) {
  std::vector<std::uint8_t> chunk;
  append_number(chunk, static_cast<std::uint32_t>(data.size()));
  chunk.insert(chunk.end(), type.begin(), type.end());
  chunk.insert(chunk.end(), data.begin(), data.end());
  const std::span<const std::uint8_t> checked = std::span(chunk).last(type.size() + data.size());
  append_number(chunk, crc32_gzip_refl(0, checked.data(), checked.size()));
  png.append(QByteArrayView(chunk));
}

/// Fills `row` with the number of its filter, and then its reds, greens and blues. Flat colours pack best unfiltered.
void take_row(const QImage& image, int y, std::vector<std::uint8_t>& row) {
  const auto width = static_cast<std::size_t>(image.width());
  const std::span<const uchar> pixels(image.constScanLine(y), sizeof(QRgb) * width);
  row.resize(1 + (3 * width));
  const std::span<std::uint8_t> bytes(row);
  // From the right, since each pixel's four bytes start on the last of the pixel before.
  for (std::size_t x = width; x-- > 0;) qToBigEndian(qFromUnaligned<QRgb>(&pixels[sizeof(QRgb) * x]), &bytes[3 * x]);
  row.front() = 0;
}

/// Part of a deflate stream, which another part may follow.
struct PackedRows {
  std::vector<std::uint8_t> bytes;
  /// Adler-32 and the length of the rows before they were packed.
  std::uint32_t checksum = 1;
  z_off_t length = 0;
};

/// ISA-L takes a fifth of the time that zlib does, and libspng can use only zlib.
std::optional<PackedRows> packed_rows(const QImage& image, int first, int end) {
  std::vector<std::uint8_t> scratch(ISAL_DEF_LVL2_DEFAULT);
  const std::unique_ptr<isal_zstream> packer = std::make_unique<isal_zstream>();
  isal_deflate_init(packer.get());
  packer->level = 2;
  packer->level_buf = scratch.data();
  packer->level_buf_size = static_cast<std::uint32_t>(scratch.size());
  PackedRows packed;
  std::vector<std::uint8_t> row;
  std::vector<std::uint8_t> output(kChunkBytes);
  for (int y = first; y < end; ++y) {
    take_row(image, y, row);
    packed.checksum = isal_adler32(packed.checksum, row.data(), row.size());
    packed.length += static_cast<z_off_t>(row.size());
    packer->next_in = row.data();
    packer->avail_in = static_cast<std::uint32_t>(row.size());
    packer->end_of_stream = y + 1 == image.height() ? 1 : 0;
    // A flush ends the part on a whole byte.
    packer->flush = y + 1 == end && end < image.height() ? SYNC_FLUSH : NO_FLUSH;
    for (packer->avail_out = 0; packer->avail_out == 0 || packer->avail_in > 0;) {
      packer->next_out = output.data();
      packer->avail_out = kChunkBytes;
      if (isal_deflate(packer.get()) != COMP_OK) return std::nullopt;
      packed.bytes.insert(packed.bytes.end(), output.begin(), output.end() - packer->avail_out);
    }
  }
  return packed;
}

/// The zlib stream of all the rows, whose halves are packed at the same time.
std::vector<std::uint8_t> packed_pixels(const QImage& image) {
  const int middle = image.height() / 2;
  const QFuture<std::optional<PackedRows>> packing = QtConcurrent::run(packed_rows, image, middle, image.height());
  const std::optional<PackedRows> upper = packed_rows(image, 0, middle);
  const std::optional<PackedRows> lower = packing.result();
  if (!upper || !lower) refuse_to_encode("its pixels could not be packed");
  // Deflate with a window of 32 KiB, at its fastest.
  std::vector<std::uint8_t> stream{0x78, 0x01};
  stream.insert(stream.end(), upper->bytes.begin(), upper->bytes.end());
  stream.insert(stream.end(), lower->bytes.begin(), lower->bytes.end());
  append_number(stream, static_cast<std::uint32_t>(adler32_combine(upper->checksum, lower->checksum, lower->length)));
  return stream;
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

QByteArray png_bytes(const QImage& image) {
  QByteArray png = png_head(image);
  const std::vector<std::uint8_t> pixels = packed_pixels(image);
  for (std::size_t start = 0; start < pixels.size(); start += kChunkBytes)
    append_chunk(png, "IDAT",
                 std::span(pixels).subspan(start, std::min<std::size_t>(kChunkBytes, pixels.size() - start)));
  append_chunk(png, "IEND", {});
  return png;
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
