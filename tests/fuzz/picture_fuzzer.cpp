#include "app/export/embedded_plan.h"
#include "tests/fuzz/accepted.h"

using namespace terrain;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  const std::string_view text = test::as_text(bytes, size);
  test::try_reader([text] { return plan_in(QByteArrayView(text).toByteArray(), "picture"); });
  return 0;
}
