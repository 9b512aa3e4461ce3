#include "core/io/text/text_encoding.h"

#include <algorithm>
#include <cstdint>

namespace terrain {
namespace {

using namespace std::string_view_literals;

struct WideEncoding {
  std::size_t unit_bytes;
  bool big_endian;
};

char32_t byte_at(std::string_view bytes, std::size_t index) { return static_cast<unsigned char>(bytes[index]); }

void append_utf8(std::string& text, char32_t character) {
  const auto push = [&text](char32_t byte) { text += static_cast<char>(byte); };
  if (character < 0x80) {
    push(character);
    return;
  }
  const unsigned following = 1U + (character >= 0x800 ? 1U : 0U) + (character >= 0x10000 ? 1U : 0U);
  push((0xFF80U >> following) | (character >> (6 * following)));
  for (unsigned left = following; left > 0; --left) push(0x80U | ((character >> (6 * (left - 1))) & 0x3FU));
}

bool is_utf8(std::string_view bytes) {
  for (std::size_t i = 0; i < bytes.size();) {
    const char32_t lead = byte_at(bytes, i++);
    if (lead < 0x80) continue;
    if (lead < 0xC2 || lead > 0xF4 || i == bytes.size()) return false;
    // These would spell a character the long way, half of a UTF-16 pair, or something past the last character.
    const char32_t start = (lead << 8U) | byte_at(bytes, i);
    if ((start >= 0xE000 && start < 0xE0A0) || (start >= 0xEDA0 && start < 0xEE00) ||
        (start >= 0xF000 && start < 0xF090) || start >= 0xF490)
      return false;
    for (int left = 1 + (lead >= 0xE0 ? 1 : 0) + (lead >= 0xF0 ? 1 : 0); left > 0; --left) {
      if (i == bytes.size() || (byte_at(bytes, i) & 0xC0U) != 0x80U) return false;
      ++i;
    }
  }
  return true;
}

/// Without a byte order mark, the zero bytes of the Latin letters give the encoding away.
std::optional<WideEncoding> wide_encoding(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE\0\0"sv)) return WideEncoding{4, false};
  if (bytes.starts_with("\0\0\xFE\xFF"sv)) return WideEncoding{4, true};
  if (bytes.starts_with("\xFF\xFE"sv)) return WideEncoding{2, false};
  if (bytes.starts_with("\xFE\xFF"sv)) return WideEncoding{2, true};
  std::size_t zeros = 0;
  std::size_t leading_zeros = 0;
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    zeros += bytes[i] == 0 ? 1U : 0U;
    leading_zeros += bytes[i] == 0 && i % 2 == 0 ? 1U : 0U;
  }
  if (zeros * 4 <= bytes.size()) return std::nullopt;
  return WideEncoding{zeros * 8 > bytes.size() * 5 ? 4U : 2U, leading_zeros * 2 > zeros};
}

std::optional<std::string> from_wide(std::string_view bytes, WideEncoding encoding) {
  if (bytes.size() % encoding.unit_bytes != 0) return std::nullopt;
  std::string text;
  char32_t first_half = 0;
  for (std::size_t start = 0; start < bytes.size(); start += encoding.unit_bytes) {
    char32_t unit = 0;
    for (std::size_t i = 0; i < encoding.unit_bytes; ++i) {
      unit = (unit << 8U) | byte_at(bytes, start + (encoding.big_endian ? i : encoding.unit_bytes - 1 - i));
    }
    const bool is_second_half = unit >= 0xDC00 && unit < 0xE000;
    if (unit > 0x10FFFF || is_second_half != (first_half != 0)) return std::nullopt;
    if (is_second_half) unit = 0x10000 + ((first_half - 0xD800) << 10U) + (unit - 0xDC00);
    first_half = unit >= 0xD800 && unit < 0xDC00 ? unit : 0;
    if (first_half == 0) append_utf8(text, unit);
  }
  return text;
}

std::string from_windows_1252(std::string_view bytes) {
  constexpr std::u32string_view kFrom0x80 = U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
  std::string text;
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    const char32_t byte = byte_at(bytes, i);
    append_utf8(text, byte >= 0x80 && byte < 0xA0 ? kFrom0x80[byte - 0x80] : byte);
  }
  return text;
}

std::string with_plain_line_ends(std::string_view text) {
  if (text.starts_with("\uFEFF")) text.remove_prefix("\uFEFF"sv.size());
  if (text.ends_with('\x1A')) text.remove_suffix(1);
  std::string plain;
  plain.reserve(text.size());
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '\r' && text.substr(i + 1).starts_with('\n')) continue;
    plain += text[i] == '\r' ? '\n' : text[i];
  }
  return plain;
}

}  // namespace

std::optional<std::string> decoded_text(std::string_view bytes) {
  std::optional<std::string> text;
  if (const std::optional<WideEncoding> wide = wide_encoding(bytes)) {
    text = from_wide(bytes, *wide);
  } else {
    text = is_utf8(bytes) ? std::string(bytes) : from_windows_1252(bytes);
  }
  if (!text || std::ranges::any_of(*text, [](char byte) { return byte >= 0 && byte < '\t'; })) return std::nullopt;
  return with_plain_line_ends(*text);
}

}  // namespace terrain
