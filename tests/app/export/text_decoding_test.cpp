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

TEST(TextDecoding, ReadsUtf8OrWhatAByteOrderMarkNames) {
  using enum QStringConverter::Encoding;
  EXPECT_EQ(decoded_text("Kościół ⚓"), "Kościół ⚓");
  for (const QStringConverter::Encoding encoding : {Utf8, Utf16LE, Utf16BE, Utf32LE, Utf32BE}) {
    EXPECT_EQ(decoded_text(QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(QString("Île Тортуга ⚓"))),
              "Île Тортуга ⚓")
        << encoding;
  }
}

TEST(TextDecoding, SaysHowToSaveAnyOtherBytes) {
  const QByteArray unmarked = QStringEncoder(QStringConverter::Utf16LE)(QString("Hills,4"));
  for (const QByteArray& bytes :
       {QByteArray("Caf\xE9"), unmarked, QByteArray::fromStdString(fixture("collections/code-page-1250.csv"))})
    EXPECT_THAT(refusal_of(bytes), testing::AllOf(testing::HasSubstr("not UTF-8"), testing::HasSubstr("Save As")));
}

TEST(TextDecoding, OpensTheGridThatExcelSavesAsUnicodeText) {
  const QByteArray bytes = QByteArray::fromStdString(fixture("grids/unicode-text.txt"));
  EXPECT_EQ(codes(input_from(bytes, "grid", {}).document.plan()), codes(typed(kPublishedExample)));
}

TEST(TextDecoding, SaysWhatAFileIsWhenItIsNotText) {
  EXPECT_THAT(refusal_of("\x89PNG\r\n"), testing::HasSubstr("picture"));
  EXPECT_THAT(refusal_of("PK\x03\x04"), testing::HasSubstr("Save the sheet as CSV"));
  EXPECT_THAT(refusal_of("\x01\x02\x03"), testing::HasSubstr("not text"));
}

}  // namespace
}  // namespace terrain::test
