#include "app/export/file_io.h"

#include <gmock/gmock.h>

#include <QStringEncoder>

#include "core/base/errors.h"
#include "tests/support/boards.h"

namespace terrain::test {
namespace {

std::string refusal_of(const QByteArray& bytes) {
  return error_message_of<FileError>([&bytes] { input_from(bytes, "board.csv", {}); });
}

TEST(TextDecoding, ReadsEachFormOfUnicodeWithOrWithoutItsMark) {
  using enum QStringConverter::Encoding;
  for (const QStringConverter::Encoding encoding : {Utf8, Utf16LE, Utf16BE, Utf32LE, Utf32BE}) {
    for (const QStringConverter::Flag mark : {QStringConverter::Flag::Default, QStringConverter::Flag::WriteBom}) {
      const DecodedText text = value_or_fail(decoded_text(QStringEncoder(encoding, mark)(QString("Île Тортуга ⚓"))));
      EXPECT_EQ(text.utf8, "Île Тортуга ⚓") << encoding;
      EXPECT_FALSE(text.was_windows_1252);
    }
  }
}

TEST(TextDecoding, ReadsAnythingElseAsWindows1252AndSaysSo) {
  const DecodedText text = value_or_fail(decoded_text("\x96 For\xEAt \x80"));
  EXPECT_EQ(text.utf8, "– Forêt €");
  EXPECT_TRUE(text.was_windows_1252);
  EXPECT_EQ(value_or_fail(decoded_text("Caf\xE9")).utf8, "Café");
}

TEST(TextDecoding, OpensTheGridThatExcelSavesAsUnicodeText) {
  const QByteArray bytes = QByteArray::fromStdString(fixture("grids/unicode-text.txt"));
  EXPECT_EQ(codes(input_from(bytes, "grid", {}).plan), codes(typed(kPublishedExample)));
}

TEST(TextDecoding, SaysWhatAFileIsWhenItIsNotText) {
  EXPECT_THAT(refusal_of("\x89PNG\r\n"), testing::HasSubstr("picture"));
  EXPECT_THAT(refusal_of("PK\x03\x04"), testing::HasSubstr("Save the sheet as CSV"));
  EXPECT_THAT(refusal_of("\x01\x02\x03"), testing::HasSubstr("not text"));
}

}  // namespace
}  // namespace terrain::test
