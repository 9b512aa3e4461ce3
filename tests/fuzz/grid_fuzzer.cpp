#include "app/export/file_io.h"
#include "core/io/input.h"
#include "tests/fuzz/accepted.h"

using namespace terrain;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  const std::string_view text = test::as_text(bytes, size);
  test::try_reader([text] { return input_from(QByteArrayView(text).toByteArray(), "grid", {}).document.plan(); });
  return 0;
}
